//! The third step: what is not plain is asked, with the likely readings and their first names.
//!
//! Each offer is found by reading the table with that answer. A guess only puts them in order.

mod columns;
mod question;

pub use question::{Answer, Cause, Offer, Question};

use super::plain::{Blocks, Choices, Doubt, Duplicates, OddRows, Person, Reading, Status};
use super::shown::Document;

/// A question offers so many of a file's blocks.
const MOST_BLOCKS: usize = 12;
/// An offer is made from so many rows, where the first ones are enough.
const GLANCED_ROWS: usize = 300;

/// All that has to be answered before the reading can be drawn from. Its people may have been
/// changed by hand.
pub fn questions(document: &Document, choices: &Choices, reading: &Reading) -> Vec<Question> {
    let table = document.table(reading.sheet);
    let ask = |doubt: &Doubt| {
        let offers = match doubt {
            Doubt::Sheet(_) => document
                .filled_sheets()
                .map(|sheet| {
                    let glance = Reading::of_table(
                        &document.table(sheet).excerpt(0, GLANCED_ROWS),
                        &Choices::default(),
                    );
                    let answer = Answer::Sheet(document.sheet_name(sheet).to_owned());
                    Offer {
                        count: None,
                        ..Offer::new(answer, &glance.people, Person::is_candidate)
                    }
                })
                .collect(),
            Doubt::Block(_) => (1..=reading.blocks.min(MOST_BLOCKS))
                .map(Blocks::Only)
                .chain([Blocks::All])
                .map(|blocks| {
                    let answered = Reading::of_table(
                        table,
                        &Choices { blocks: Some(blocks), ..choices.clone() },
                    );
                    Offer::new(Answer::Blocks(blocks), &answered.people, Person::is_candidate)
                })
                .collect(),
            Doubt::Column => {
                columns::offers(&table.excerpt(reading.first_row, GLANCED_ROWS), reading)
            }
            Doubt::NoSuchColumn { .. } | Doubt::Absentee(_) | Doubt::TooMany => Vec::new(),
        };
        Question { cause: Cause::Doubt(doubt.clone()), offers }
    };
    // While the column is not known, neither is who is missing, nor what is odd about a row.
    let lacks_column = reading.lacks_column();
    let doubts = reading
        .doubts
        .iter()
        .filter(|doubt| !(lacks_column && matches!(doubt, Doubt::Absentee(_))));
    let mut questions: Vec<Question> = doubts.map(ask).collect();
    if !lacks_column {
        questions.extend(odd_rows(&reading.people));
        questions.extend(twins(&reading.people));
    }
    questions
}

fn rows(people: &[Person], is_meant: fn(&Status) -> bool) -> Option<Vec<(usize, String)>> {
    let rows = people.iter().filter(|person| is_meant(&person.status)).map(Person::quoted);
    Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty())
}

fn odd_rows(people: &[Person]) -> Option<Question> {
    let cause = Cause::OddRows(rows(people, |status| *status == Status::Odd)?);
    let is_regular = |person: &Person| person.is_candidate() && person.status != Status::Odd;
    let offers = vec![
        Offer::new(Answer::OddRows(OddRows::Skip), people, is_regular),
        Offer::new(Answer::OddRows(OddRows::Keep), people, Person::is_candidate),
    ];
    Some(Question { cause, offers })
}

fn twins(people: &[Person]) -> Option<Question> {
    let cause = Cause::Twins(rows(people, |status| matches!(status, Status::Twin(_)))?);
    let is_first =
        |person: &Person| person.is_candidate() && !matches!(person.status, Status::Twin(_));
    let offers = vec![
        Offer::new(Answer::Duplicates(Duplicates::Merge), people, is_first),
        Offer::new(Answer::Duplicates(Duplicates::Keep), people, Person::is_candidate),
    ];
    Some(Question { cause, offers })
}
