//! A roster's problems, each with the flag that solves it.

use crate::input::list;
use crate::input::roster::{Alternative, Fault, Notice, Question, Reading};
use crate::text::measure::{excerpt, harmless};
use crate::text::shell::Shell;
use crate::text::{Explain, Lang, flags};

/// More lines than this would only push the first ones off the screen.
const MOST_FAULTS: usize = 100;

fn flag(name: &'static str, value: &str) -> String {
    harmless(&Shell::NATIVE.flags(&[(name, Some(value.to_owned()))]))
}

fn question(question: &Question, lang: Lang) -> String {
    let (name, among) = match question {
        Question::Sheet { among, .. } => (flags::SHEET.name, among),
        Question::Block { among, .. } => (flags::BLOCK.name, among),
        Question::Column(among) => (flags::COLUMN.name, among),
        Question::NoSuchColumn { .. } => {
            return format!("{} {}", question.explain(lang), lang.advise_cells());
        }
        Question::Absentee(_) => return question.explain(lang),
    };
    let reading = |Alternative { answer, others, first }: &Alternative| {
        let first: Vec<String> = first.iter().map(|name| excerpt(name)).collect();
        let flags: Vec<String> =
            [answer].into_iter().chain(others).map(|answer| flag(name, answer)).collect();
        format!("\n  {}  ({}, ...)", flags.join(" "), first.join(", "))
    };
    let every_block = matches!(question, Question::Block { .. })
        .then(|| format!("\n  {}", flag(flags::BLOCK.name, "all")));
    let readings: String = among.iter().map(reading).chain(every_block).collect();
    let pointing = if matches!(question, Question::Column(_)) {
        format!("\n{}", lang.advise_cells())
    } else {
        String::new()
    };
    format!("{} {}{readings}{pointing}", question.explain(lang), lang.choose_flag())
}

pub fn problems(reading: &Reading, lang: Lang) -> Vec<String> {
    let mut problems: Vec<String> =
        reading.questions.iter().map(|asked| question(asked, lang)).collect();
    // A wrong guess at the encoding may be the cause of it all.
    let encoding =
        reading.notices().into_iter().find(|notice| matches!(notice, Notice::GuessedEncoding(_)));
    if let (Some(encoding), Some(last)) = (encoding, problems.last_mut()) {
        *last += &format!("\n{}", notice(&encoding, lang));
    }
    // While the column is only a guess, what is wrong with its cells may not matter.
    let is_guessed = reading
        .questions
        .iter()
        .any(|asked| matches!(asked, Question::Column(_) | Question::NoSuchColumn { .. }));
    let mut faults = reading.faults().filter(|_| !is_guessed);
    for (person, fault) in faults.by_ref().take(MOST_FAULTS) {
        let cause = match fault {
            Fault::Twin(_) => format!(
                "'{}': {} {}",
                excerpt(&person.text),
                fault.explain(lang),
                lang.advise_duplicates()
            ),
            Fault::Value(error) => error.explain_with_flags(lang),
            Fault::ExtraCells | Fault::Overflow => fault.explain(lang),
        };
        problems.push(lang.on_line(person.line, &cause));
    }
    problems
        .extend(Some(faults.count()).filter(|&more| more > 0).map(|more| lang.more_problems(more)));
    problems
}

pub fn notice(notice: &Notice, lang: Lang) -> String {
    let advice = match notice {
        Notice::GuessedEncoding(_) => lang.advise_encoding().to_owned(),
        Notice::Doubtful(rows) if rows.len() <= 3 => lang.advise_without(&flag(
            flags::WITHOUT.name,
            &list::join(rows.iter().map(|(_, text)| text.as_str()), ","),
        )),
        _ => return notice.explain(lang),
    };
    format!("{} {advice}", notice.explain(lang))
}
