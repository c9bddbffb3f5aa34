//! The ways in which names can be taken from a row.

use std::borrow::Cow;

use crate::input::roster::cells::is_east_asian;
use crate::input::roster::shown::{RosterRow, labelled};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pick {
    /// One column, or several that make one name.
    Joined(Vec<usize>),
    /// First name and last name, which East Asian names have the other way round.
    FirstAndLast(usize, usize),
    /// Tables side by side, read one after the other.
    SideBySide(Vec<usize>),
    EveryCell,
    WholeLine,
    /// Every cell, without a label like `청팀 :`.
    AfterLabels,
    /// The same, where spaces part the names.
    EveryWord,
    /// What stands before the colon, as in `Ann: vegan`, or in the first brackets.
    Labels,
}

impl Pick {
    /// What `--column` takes besides a heading or a number.
    pub fn called(word: &str) -> Option<Self> {
        Some(match word {
            "all" => Self::EveryCell,
            "line" => Self::WholeLine,
            "unlabelled" => Self::AfterLabels,
            "words" => Self::EveryWord,
            "labels" => Self::Labels,
            _ => return None,
        })
    }

    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::Joined(columns) | Self::SideBySide(columns) => columns.clone(),
            Self::FirstAndLast(first, last) => vec![*first, *last],
            _ => Vec::new(),
        }
    }

    /// Hands on each name of the row, and which of several tables side by side it is in.
    pub fn each_name<'a>(&self, row: RosterRow<'a>, mut take: impl FnMut(usize, Cow<'a, str>)) {
        let cells = row.filled().map(|(_, cell)| cell);
        let unlabelled = |cell: &'a str| labelled(cell).map_or(cell, |(_, rest)| rest);
        match self {
            Self::Joined(columns) => take(0, join(columns.iter().map(|&column| row.cell(column)))),
            Self::FirstAndLast(first, last) => {
                let mut parts = [row.cell(*first), row.cell(*last)];
                if parts.iter().all(|part| is_east_asian(part)) {
                    parts.reverse();
                }
                take(0, join(parts.into_iter()));
            }
            Self::SideBySide(columns) => {
                for (column, cell) in row.filled() {
                    if let Ok(side) = columns.binary_search(&column) {
                        take(side, cell.into());
                    }
                }
            }
            Self::EveryCell => cells.for_each(|cell| take(0, cell.into())),
            Self::WholeLine => take(0, row.joined().into()),
            Self::AfterLabels => cells.for_each(|cell| take(0, unlabelled(cell).into())),
            Self::EveryWord => cells
                .flat_map(|cell| unlabelled(cell).split([' ', '/']))
                .for_each(|word| take(0, word.into())),
            Self::Labels => take(0, speaker(row).into()),
        }
    }
}

fn speaker(row: RosterRow<'_>) -> &str {
    let line = row.cells().find(|cell| labelled(cell).is_some()).unwrap_or(row.cell(0));
    line.trim_start_matches('[').split([':', '：', ']']).next().unwrap_or_default().trim()
}

fn join<'a>(parts: impl Iterator<Item = &'a str>) -> Cow<'a, str> {
    parts.filter(|part| !part.is_empty()).fold(Cow::from(""), |name, part| match &*name {
        "" => part.into(),
        _ if is_east_asian(&name) && is_east_asian(part) => format!("{name}{part}").into(),
        _ => format!("{name} {part}").into(),
    })
}
