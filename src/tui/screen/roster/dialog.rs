//! What the roster screen asks in a box: something to pick, or something to type.

use encoding_rs::Encoding;
use ratatui::layout::Rect;

use super::draft::Draft;
use super::saving::Saving;
use super::sheet::SheetGrid;
use crate::input::roster::Reason;
use crate::input::roster::Status;
use crate::input::roster::{Alternative, Blocks, CellRange, Duplicates, Question};
use crate::text::measure::excerpt;
use crate::text::{Lang, Phrase};

use crate::tui::keymap::Hint;
use crate::tui::surface::Surface;
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt::{self, Prompt};

/// A filter offers this many of a column's values.
const MOST_VALUES: usize = 200;
const ENCODINGS: [&Encoding; 7] = [
    encoding_rs::UTF_8,
    encoding_rs::EUC_KR,
    encoding_rs::WINDOWS_1252,
    encoding_rs::WINDOWS_1250,
    encoding_rs::SHIFT_JIS,
    encoding_rs::GBK,
    encoding_rs::BIG5,
];

#[derive(Debug, Clone)]
pub enum Pick {
    /// Several are joined.
    Columns(Vec<String>),
    Join(String),
    Identifier(usize),
    PointAtCells,
    Cells(Vec<CellRange>),
    Blocks(Blocks),
    Duplicates(Duplicates),
    WeightColumn(Option<String>),
    FilterBy(usize),
    Filter(Option<(String, String)>),
    Encoding(&'static Encoding),
    HiddenRows,
    SaveOne,
    SaveAll,
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Of the person at this place, or of a new one.
    Name(Option<usize>),
    Find,
}

pub enum Dialog {
    Picking(Picker<Pick>),
    Typing(Entry, Prompt),
    Saving(Saving),
    Pointing(SheetGrid),
}

fn picking(title: Phrase, entries: impl IntoIterator<Item = (String, Pick)>) -> Dialog {
    Dialog::Picking(Picker::new(title, entries))
}

/// Each column as its number and its top cell.
fn columns(draft: &Draft, pick: impl Fn(usize) -> Pick) -> impl Iterator<Item = (String, Pick)> {
    draft.reading.headings.iter().enumerate().map(move |(column, heading)| {
        (format!("{}  {}", column + 1, excerpt(heading)), pick(column))
    })
}

fn preview(alternative: &Alternative) -> String {
    alternative.first.iter().map(|name| excerpt(name)).collect::<Vec<_>>().join(", ") + ", …"
}

impl Dialog {
    /// The reading's own question about columns or blocks. The sheets are always in sight.
    pub fn open_question(draft: &Draft, lang: Lang) -> Option<Self> {
        draft.reading.questions.iter().find_map(|question| match question {
            Question::Column(among) => Some(picking(
                Lang::ask_names_column,
                among
                    .iter()
                    .map(|reading| {
                        (
                            preview(reading),
                            Pick::Columns(
                                [vec![reading.answer.clone()], reading.others.clone()].concat(),
                            ),
                        )
                    })
                    .chain([(lang.point_at_cells().to_owned(), Pick::PointAtCells)]),
            )),
            Question::Block { among, .. } => {
                let blocks = among.iter().zip(1..).map(|(reading, number)| {
                    (preview(reading), Pick::Blocks(Blocks::Only(number)))
                });
                Some(picking(
                    Lang::ask_block,
                    blocks.chain([(lang.all_blocks().to_owned(), Pick::Blocks(Blocks::All))]),
                ))
            }
            Question::Sheet { .. } | Question::NoSuchColumn { .. } | Question::Absentee(_) => None,
        })
    }

    pub fn join(draft: &Draft) -> Self {
        picking(Lang::ask_join, columns(draft, |column| Pick::Join((column + 1).to_string())))
    }

    pub fn identifier(draft: &Draft) -> Self {
        picking(Lang::ask_identifier, columns(draft, Pick::Identifier))
    }

    pub fn weights(draft: &Draft, lang: Lang) -> Self {
        let none = (lang.no_column().to_owned(), Pick::WeightColumn(None));
        picking(
            Lang::ask_weight_column,
            [none]
                .into_iter()
                .chain(columns(draft, |column| Pick::WeightColumn(Some((column + 1).to_string())))),
        )
    }

    pub fn filter(draft: &Draft, lang: Lang) -> Self {
        picking(
            Lang::ask_filter_column,
            [(lang.no_column().to_owned(), Pick::Filter(None))]
                .into_iter()
                .chain(columns(draft, Pick::FilterBy)),
        )
    }

    pub fn filter_values(draft: &Draft, column: usize) -> Self {
        let rows = draft.people().iter().filter(|person| {
            person.line > 0
                && !matches!(person.status, Status::Out(Reason::Heading | Reason::Title))
        });
        let cells = rows.filter_map(|person| {
            draft.roster.document.cells(draft.reading.sheet, person.row).nth(column)
        });
        let values: std::collections::BTreeSet<&str> = cells.collect();
        picking(
            Lang::ask_filter_value,
            values.into_iter().take(MOST_VALUES).map(|value| {
                (excerpt(value), Pick::Filter(Some(((column + 1).to_string(), value.to_owned()))))
            }),
        )
    }

    pub fn twins(lang: Lang) -> Self {
        picking(
            Lang::ask_twins,
            [(lang.twins_are_two(), Duplicates::Keep), (lang.twins_are_one(), Duplicates::Merge)]
                .map(|(label, answer)| (label.to_owned(), Pick::Duplicates(answer))),
        )
    }

    pub fn encoding() -> Self {
        picking(
            Lang::ask_encoding,
            ENCODINGS.map(|encoding| {
                (encoding.name().replace("EUC-KR", "CP949 (EUC-KR)"), Pick::Encoding(encoding))
            }),
        )
    }

    pub fn save(sheets: usize, lang: Lang) -> Self {
        picking(
            Lang::key_save_group,
            [
                (lang.save_all_sheets(sheets), Pick::SaveAll),
                (lang.save_this_sheet().to_owned(), Pick::SaveOne),
            ],
        )
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Picking(picker) => picker.hints(),
            Self::Typing(..) => prompt::hints(),
            Self::Saving(saving) => saving.hints(),
            Self::Pointing(grid) => grid.hints(),
        }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        match self {
            Self::Picking(picker) => picker.render(surface),
            Self::Typing(_, prompt) => prompt.render(surface),
            Self::Saving(saving) => saving.render(surface),
            Self::Pointing(grid) => grid.render(surface, area),
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::Picking(_) | Self::Pointing(_) => false,
            Self::Typing(..) => true,
            Self::Saving(saving) => saving.is_typing(),
        }
    }
}
