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
        Question::NoSuchColumn { .. } | Question::Absentee(_) => return question.explain(lang),
    };
    let reading = |Alternative { answer, first }: &Alternative| {
        let first: Vec<String> = first.iter().map(|name| excerpt(name)).collect();
        format!("\n  {}  ({}, ...)", flag(name, answer), first.join(", "))
    };
    let every_block = matches!(question, Question::Block { .. })
        .then(|| format!("\n  {}", flag(flags::BLOCK.name, "all")));
    let readings: String = among.iter().map(reading).chain(every_block).collect();
    format!("{} {}{readings}", question.explain(lang), lang.choose_flag())
}

pub fn problems(reading: &Reading, lang: Lang) -> Vec<String> {
    let mut problems: Vec<String> =
        reading.questions.iter().map(|asked| question(asked, lang)).collect();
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
