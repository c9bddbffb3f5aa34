//! The third step: what is not plain is asked, with the likely readings and their first names.
//!
//! Each offer is found by reading the table with that answer. A guess only puts them in order.

mod columns;
mod question;

use question::GLANCED_ROWS;
pub use question::{Answer, Cause, Offer, Question};

use super::plain::{Blocks, Choices, Doubt, Duplicates, OddRows, Reading, Status};
use super::shown::Document;

/// A question offers so many of a file's blocks.
const MOST_BLOCKS: usize = 12;

/// All that has to be answered before the reading can be drawn from. Its people may have been
/// changed by hand.
pub fn questions(document: &Document, choices: &Choices, reading: &Reading) -> Vec<Question> {
    let table = &document.sheets[reading.sheet];
    let sheet = |sheet: usize| {
        let top = document.sheets[sheet].excerpt(0, GLANCED_ROWS);
        let reading = Reading::of_table(&top, &Choices::default());
        Offer::glanced(&top, &reading, Answer::Sheet(top.name.clone()))
    };
    let block = |blocks: Blocks| {
        let choices = Choices { blocks: Some(blocks), ..choices.clone() };
        Offer::new(Reading::of_table(table, &choices).candidates(), Answer::Blocks(blocks))
    };
    let mut questions = Vec::new();
    for doubt in &reading.doubts {
        let blocks = (1..=reading.blocks.min(MOST_BLOCKS)).map(Blocks::Only);
        let offers = match doubt {
            Doubt::Sheet(_) => document.filled_sheets().map(sheet).collect(),
            Doubt::Block(_) => blocks.chain([Blocks::All]).map(block).collect(),
            Doubt::Column => {
                columns::offers(&table.excerpt(reading.first_row, GLANCED_ROWS), reading)
            }
            // While the column is not known, neither is who is missing, nor what is odd about a row.
            Doubt::Absentee(_) if reading.lacks_column() => continue,
            Doubt::NoSuchColumn { .. } | Doubt::Absentee(_) | Doubt::TooMany => Vec::new(),
        };
        questions.push(Question { cause: Cause::Doubt(doubt.clone()), offers });
    }
    if !reading.lacks_column() {
        let answers = [OddRows::Skip, OddRows::Keep].map(Answer::OddRows);
        questions.extend(about_rows(reading, |row| *row == Status::Odd, Cause::OddRows, answers));
        let answers = [Duplicates::Merge, Duplicates::Keep].map(Answer::Duplicates);
        questions.extend(about_rows(
            reading,
            |row| matches!(row, Status::Twin(_)),
            Cause::Twins,
            answers,
        ));
    }
    questions
}

/// Whether the rows in doubt go or stay.
fn about_rows(
    reading: &Reading,
    is_in_doubt: fn(&Status) -> bool,
    cause: fn(Vec<(usize, String)>) -> Cause,
    [go, stay]: [Answer; 2],
) -> Option<Question> {
    let cause = cause(reading.rows_with(is_in_doubt)?);
    let others = reading.candidates().filter(|person| !is_in_doubt(&person.status));
    Some(Question {
        cause,
        offers: vec![Offer::new(others, go), Offer::new(reading.candidates(), stay)],
    })
}
