//! Files as people save them. Nearly all of them hold the same three people.

mod bytes;
mod doubts;
mod questions;
mod shapes;
mod shown;
mod workbooks;

use super::*;

const THREE: [&str; 3] = ["한가람", "오누리", "mina"];

fn reading(bytes: impl AsRef<[u8]>, choices: &Choices) -> Reading {
    Reading::new(&Document::from_bytes(bytes.as_ref(), None).unwrap(), choices)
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
    Document::from_bytes(bytes.as_ref(), None).unwrap_err()
}
