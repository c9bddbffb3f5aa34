//! The roster screen's lists to pick from, and all that its dialogs can answer.

use encoding_rs::Encoding;

use super::draft::Draft;
use crate::game::group::GroupName;
use crate::input::roster::{
    Answer, Blocks, Cause, CellRange, Doubt, Duplicates, Filter, OddRows, Offer, questions,
};
use crate::text::measure::excerpt;
use crate::text::{Explain, Lang, Phrase, roster};
use crate::tui::widget::picker::Picker;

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
    Answer(Answer),
    Join(String),
    Identifier(usize),
    PointAtCells,
    Cells(Vec<CellRange>),
    WeightColumn(Option<String>),
    FilterBy(usize),
    Filter(Option<Filter>),
    Encoding(&'static Encoding),
    HiddenRows,
    SaveOne,
    SaveAll,
    Saved(Vec<GroupName>),
    /// The name of the person at this place, or of a new one.
    Name(Option<usize>, String),
    Find(String),
    Nothing,
}

/// Each column as its number and its top cell.
fn columns(draft: &Draft, pick: impl Fn(usize) -> Pick) -> impl Iterator<Item = (String, Pick)> {
    draft.reading.headings.iter().enumerate().map(move |(column, heading)| {
        (format!("{}  {}", column + 1, excerpt(heading)), pick(column))
    })
}

fn offered(offer: &Offer, lang: Lang) -> (String, Pick) {
    let preview = roster::preview(offer, lang);
    let meaning = match offer.answer {
        Answer::Blocks(Blocks::All) => lang.all_blocks(),
        Answer::OddRows(OddRows::Skip) => lang.odd_rows_are_none(),
        Answer::OddRows(OddRows::Keep) => lang.odd_rows_are_people(),
        Answer::Duplicates(Duplicates::Merge) => lang.twins_are_one(),
        Answer::Duplicates(Duplicates::Keep) => lang.twins_are_two(),
        Answer::Sheet(_) | Answer::Blocks(_) | Answer::Columns(_) => {
            return (preview, Pick::Answer(offer.answer.clone()));
        }
    };
    (format!("{meaning} · {preview}"), Pick::Answer(offer.answer.clone()))
}

/// The first open question about the file. Which sheet to read is never asked, since the sheets
/// are always on the screen as tabs.
pub fn open_question(draft: &Draft, lang: Lang) -> Option<Picker<Pick>> {
    let asked = questions(&draft.roster.document, &draft.roster.choices, &draft.reading);
    asked.into_iter().find_map(|question| {
        let title: Phrase = match question.cause {
            Cause::Doubt(Doubt::Column) => Lang::ask_names_column,
            Cause::Doubt(Doubt::Block(_)) => Lang::ask_block,
            Cause::OddRows(_) => Lang::ask_odd_rows,
            Cause::Twins(_) => Lang::ask_twins,
            Cause::Doubt(_) => return None,
        };
        let mut entries = Vec::from_iter(question.offers.iter().map(|offer| offered(offer, lang)));
        let mut rows = Vec::new();
        if !matches!(question.cause, Cause::Doubt(_)) {
            rows.push(question.cause.explain(lang));
            entries.push((lang.decide_row_by_row().to_owned(), Pick::Nothing));
        }
        entries.push((lang.point_at_cells().to_owned(), Pick::PointAtCells));
        Some(Picker::new(title, entries).below(rows))
    })
}

pub fn join(draft: &Draft) -> Picker<Pick> {
    Picker::new(Lang::ask_join, columns(draft, |column| Pick::Join((column + 1).to_string())))
}

pub fn identifier(draft: &Draft) -> Picker<Pick> {
    Picker::new(Lang::ask_identifier, columns(draft, Pick::Identifier))
}

pub fn weights(draft: &Draft, lang: Lang) -> Picker<Pick> {
    let none = (lang.no_column().to_owned(), Pick::WeightColumn(None));
    Picker::new(
        Lang::ask_weight_column,
        [none]
            .into_iter()
            .chain(columns(draft, |column| Pick::WeightColumn(Some((column + 1).to_string())))),
    )
}

pub fn filter(draft: &Draft, lang: Lang) -> Picker<Pick> {
    Picker::new(
        Lang::ask_filter_column,
        [(lang.no_column().to_owned(), Pick::Filter(None))]
            .into_iter()
            .chain(columns(draft, Pick::FilterBy)),
    )
}

pub fn filter_values(draft: &Draft, column: usize) -> Picker<Pick> {
    let column = (column + 1).to_string();
    let mut values = draft.reading.values_in(&draft.roster.document, &column);
    values.sort_unstable();
    let entry = |value: &str| {
        let filter = Filter { column: column.clone(), value: value.to_owned(), keeps: true };
        (excerpt(value), Pick::Filter(Some(filter)))
    };
    Picker::new(Lang::ask_filter_value, values.into_iter().take(MOST_VALUES).chain([""]).map(entry))
}

pub fn encoding() -> Picker<Pick> {
    Picker::new(
        Lang::ask_encoding,
        ENCODINGS.map(|encoding| {
            (encoding.name().replace("EUC-KR", "CP949 (EUC-KR)"), Pick::Encoding(encoding))
        }),
    )
}

pub fn save(sheets: usize, lang: Lang) -> Picker<Pick> {
    Picker::new(
        Lang::key_save_group,
        [
            (lang.save_all_sheets(sheets), Pick::SaveAll),
            (lang.save_this_sheet().to_owned(), Pick::SaveOne),
        ],
    )
}
