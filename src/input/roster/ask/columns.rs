//! The offers for a table whose column of names is not plain.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::question::{Answer, Offer};
use crate::input::roster::plain::{Choices, Person, Reading, WORDS};
use crate::input::roster::shown::{RosterTable, labelled};
use crate::input::roster::{cells, headings};

/// So many columns are tried, and so many readings offered.
const TRIED: usize = 40;
const OFFERED: usize = 14;

/// How much a reading looks like a list of people. It is crude, since it decides nothing.
fn likeness(people: &[Person]) -> usize {
    let is_like = |person: &&Person| {
        person.name().is_some()
            && cells::is_short_name(&person.text)
            && !cells::is_sentence(&person.text)
    };
    people.iter().filter(is_like).map(|person| &person.text).collect::<HashSet<_>>().len()
}

/// `top` is the first rows of the list that `reading` is about.
pub fn offers(top: &RosterTable, reading: &Reading) -> Vec<Offer> {
    let headings = &reading.headings[..reading.headings.len().min(TRIED)];
    let read = |columns: &[String]| {
        Reading::of_table(top, &Choices { columns: columns.to_vec(), ..Choices::default() })
    };
    let number = |column: usize| (column + 1).to_string();

    // Each column alone, and two neighbours with a word each as the halves of a name.
    let mut likely: Vec<(usize, Reading)> =
        (0..headings.len()).map(|column| (column, read(&[number(column)]))).collect();
    let is_half: Vec<bool> = likely
        .iter()
        .map(|(_, alone)| {
            likeness(&alone.people) > 0
                && alone.present().filter(|name| name.as_str().contains(' ')).count() * 2
                    < alone.present().count()
        })
        .collect();
    let says_name =
        |column: usize| reading.has_heading && headings::says(&headings[column]).is_some();
    likely.sort_by_key(|(column, alone)| Reverse((likeness(&alone.people), says_name(*column))));
    let halves = (1..headings.len()).filter(|&right| is_half[right - 1] && is_half[right]).take(2);
    let mut picks: Vec<Vec<usize>> = likely.iter().map(|(column, _)| vec![*column]).collect();
    let after_best = picks.len().min(3);
    picks.splice(
        after_best..after_best,
        halves.flat_map(|right| [vec![right - 1, right], vec![right, right - 1]]),
    );

    // Where nothing tells whether the first row is a heading, both readings are offered.
    let may_have_heading =
        !reading.has_heading && headings.iter().all(|cell| cells::looks_like_a_name(cell));
    let mut answers: Vec<Vec<String>> = Vec::new();
    for pick in picks {
        answers.push(pick.iter().map(|&column| number(column)).collect());
        answers.extend(
            may_have_heading.then(|| pick.iter().map(|&column| headings[column].clone()).collect()),
        );
    }
    answers.truncate(OFFERED);
    if !reading.has_heading {
        let has_labels = top.rows(0..top.len()).any(|row| labelled(row.cell(0)).is_some());
        let words = WORDS
            .iter()
            .take(if has_labels { WORDS.len() } else { 2 })
            .map(|&word| vec![word.to_owned()]);
        let is_ragged = top.rows(0..top.len()).any(|row| row.filled_count() != headings.len());
        let place = if has_labels || is_ragged { 0 } else { answers.len() };
        answers.splice(place..place, words);
        if has_labels {
            answers[..WORDS.len()].rotate_left(2);
        }
    }

    let mut offers: Vec<Offer> = Vec::new();
    let mut seen = HashSet::new();
    for columns in answers {
        let people = read(&columns).people;
        let texts = Vec::from_iter(
            people.iter().filter(|person| person.is_candidate()).map(|person| person.text.clone()),
        );
        if !texts.is_empty() && seen.insert(texts) {
            offers.push(Offer {
                count: None,
                ..Offer::new(Answer::Columns(columns), &people, Person::is_candidate)
            });
        }
    }
    offers
}
