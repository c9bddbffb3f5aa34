//! The offers for a table whose column of names is not plain.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::question::{Answer, Offer};
use crate::input::roster::cells;
use crate::input::roster::plain::{Choices, Reading};
use crate::input::roster::shown::{RosterTable, labelled};

/// So many columns are tried, and so many readings offered.
const TRIED: usize = 40;
const OFFERED: usize = 14;

/// How many different names it seems to have. It is crude, since it decides nothing.
fn likeness(reading: &Reading) -> usize {
    let texts = reading.candidates().map(|person| &*person.text);
    let names = texts.filter(|text| cells::is_short_name(text) && !cells::is_sentence(text));
    names.collect::<HashSet<_>>().len()
}

/// `top` is the first rows of the list that `reading` is about.
pub fn offers(top: &RosterTable, reading: &Reading) -> Vec<Offer> {
    let headings = &reading.headings[..reading.headings.len().min(TRIED)];
    let read = |columns: &[String]| {
        Reading::of_table(top, &Choices { columns: columns.to_vec(), ..Choices::default() })
    };
    let numbers = |pick: &[usize]| Vec::from_iter(pick.iter().map(|at| (at + 1).to_string()));

    // Each column alone, and two neighbours with a word each as the halves of a name.
    let is_half = |column: usize| {
        let alone = read(&numbers(&[column]));
        let is_whole = |text: &str| {
            text.contains(' ') || (cells::is_east_asian(text) && text.len() > "가나".len())
        };
        alone.candidates().filter(|person| is_whole(&person.text)).count() * 2 < likeness(&alone)
    };
    let mut picks = Vec::from_iter((0..headings.len()).map(|column| vec![column]));
    for right in (1..headings.len()).filter(|&at| is_half(at - 1) && is_half(at)).take(2) {
        picks.extend([vec![right - 1, right], vec![right, right - 1]]);
    }
    picks.sort_by_cached_key(|pick| Reverse(likeness(&read(&numbers(pick)))));

    // Where nothing tells whether the first row is a heading, both readings are offered.
    let may_be_headed =
        !reading.has_heading && headings.iter().all(|cell| cells::looks_like_a_name(cell));
    let mut answers: Vec<Vec<String>> = Vec::new();
    for pick in picks {
        answers.push(numbers(&pick));
        answers
            .extend(may_be_headed.then(|| pick.iter().map(|&at| headings[at].clone()).collect()));
    }
    answers.truncate(OFFERED);
    if !reading.has_heading {
        // Where rows differ in length, or are no table at all, a column is not the likeliest answer.
        let is_even = top.all_rows().all(|row| row.filled().count() == headings.len());
        let has_labels = top.all_rows().any(|row| row.cells().any(|cell| labelled(cell).is_some()));
        let is_table = !has_labels && headings.len() > 1;
        let mut words = vec!["all"];
        if !is_table {
            words.splice(
                ..0,
                ["unlabelled", "words", "labels"].into_iter().skip((!has_labels).into()),
            );
        }
        let place = usize::from(is_even && is_table).min(answers.len());
        answers.splice(place..place, words.into_iter().map(|word| vec![word.to_owned()]));
        answers.push(vec!["line".to_owned()]);
    }

    let readings = answers.into_iter().map(|columns| (read(&columns), Answer::Columns(columns)));
    let possible = readings.filter(|(reading, _)| !reading.lacks_column());
    let offers = possible.map(|(reading, answer)| Offer::glanced(top, &reading, answer));
    let mut seen = HashSet::new();
    offers.filter(|offer| offer.first.len() > 1 && seen.insert(offer.first.clone())).collect()
}
