//! A roster's problems, each with the flag that solves it.

use crate::input::roster::{
    Answer, Blocks, Cause, Doubt, Duplicates, Notice, OddRows, Offer, Question, Reading,
};
use crate::text::measure::harmless;
use crate::text::shell::{Argument, Shell};
use crate::text::{Explain, Lang, flags, roster};

/// More lines than this would only push the first ones off the screen.
const MOST_FAULTS: usize = 100;

fn arguments(answer: &Answer) -> Vec<Argument> {
    match answer {
        Answer::Sheet(sheet) => vec![flags::SHEET.with(sheet)],
        Answer::Blocks(Blocks::Only(number)) => vec![flags::BLOCK.with(number)],
        Answer::Blocks(Blocks::All) => vec![flags::BLOCK.with("all")],
        Answer::Columns(columns) => {
            columns.iter().map(|column| flags::COLUMN.with(column)).collect()
        }
        Answer::OddRows(OddRows::Skip) => vec![flags::ODD_ROWS.with("skip")],
        Answer::OddRows(OddRows::Keep) => vec![flags::ODD_ROWS.with("keep")],
        Answer::Duplicates(Duplicates::Merge) => vec![flags::DUPLICATES.with("merge")],
        Answer::Duplicates(Duplicates::Keep) => vec![flags::DUPLICATES.with("keep")],
    }
}

fn question(Question { cause, offers }: &Question, lang: Lang) -> String {
    let offer = |offer: &Offer| {
        let flags = harmless(&Shell::NATIVE.flags(&arguments(&offer.answer)));
        format!("\n  {flags}  ({})", roster::preview(offer, lang))
    };
    let mut text = cause.explain(lang);
    if !offers.is_empty() {
        text += &format!(" {}{}", lang.choose_flag(), String::from_iter(offers.iter().map(offer)));
    }
    match cause {
        Cause::Doubt(Doubt::Absentee(_) | Doubt::TooMany) => text,
        Cause::OddRows(_) => format!("{text}\n{} {}", lang.advise_without(), lang.advise_cells()),
        _ => format!("{text}\n{}", lang.advise_cells()),
    }
}

pub fn problems(reading: &Reading, questions: &[Question], lang: Lang) -> Vec<String> {
    let mut problems = Vec::from_iter(questions.iter().map(|asked| question(asked, lang)));
    // While the column is not known, what is wrong with its cells may not matter.
    let mut faults = reading.faults().filter(|_| !reading.lacks_column());
    for (person, fault) in faults.by_ref().take(MOST_FAULTS) {
        problems.push(lang.on_line(person.line, &fault.explain_with_flags(lang)));
    }
    problems
        .extend(Some(faults.count()).filter(|&more| more > 0).map(|more| lang.more_problems(more)));
    // A wrong guess at the encoding may be the cause of it all.
    let encoding =
        reading.notices().into_iter().find(|notice| matches!(notice, Notice::GuessedEncoding(_)));
    if let (Some(encoding), Some(last)) = (encoding, problems.last_mut()) {
        *last += &format!("\n{}", notice(&encoding, lang));
    }
    problems
}

pub fn notice(notice: &Notice, lang: Lang) -> String {
    match notice {
        Notice::GuessedEncoding(_) => {
            format!("{} {}", notice.explain(lang), lang.advise_encoding())
        }
        _ => notice.explain(lang),
    }
}
