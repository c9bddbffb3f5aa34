//! Files as people save them. Nearly all of them hold the same three people.

mod bytes;
mod doubts;
mod questions;
mod shapes;
mod sheets;
mod twins;
mod workbooks;

use encoding_rs::Encoding;

use super::*;

const THREE: [&str; 3] = ["한가람", "오누리", "mina"];

fn opened(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Document, FileError> {
    Document::opened(bytes, Opening { encoding, ..Opening::default() })
}

fn reading(bytes: impl AsRef<[u8]>, choices: &Choices) -> Reading {
    Reading::new(&opened(bytes.as_ref(), None).unwrap(), choices)
}

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    reading(bytes, &Choices::default())
}

/// The people of a reading that has nothing to ask.
#[track_caller]
fn settled(reading: &Reading) -> Vec<&str> {
    assert!(reading.is_settled(), "{reading:?}");
    reading.present().map(|name| name.as_str()).collect()
}

fn columns(wanted: &[&str]) -> Choices {
    Choices { columns: wanted.iter().map(|&column| column.into()).collect(), ..Choices::default() }
}

fn refusal(bytes: impl AsRef<[u8]>) -> FileError {
    opened(bytes.as_ref(), None).unwrap_err()
}

fn asked(bytes: impl AsRef<[u8]>, choices: &Choices) -> Vec<Question> {
    let document = opened(bytes.as_ref(), None).unwrap();
    super::questions(&document, choices, &Reading::new(&document, choices))
}

/// The one thing that a file leaves open.
#[track_caller]
fn question(bytes: impl AsRef<[u8]>) -> Question {
    let [question] = <[Question; 1]>::try_from(asked(bytes, &Choices::default())).unwrap();
    question
}

fn answered(bytes: impl AsRef<[u8]>, answer: Answer) -> Reading {
    let mut choices = Choices::default();
    answer.give(&mut choices);
    reading(bytes, &choices)
}
