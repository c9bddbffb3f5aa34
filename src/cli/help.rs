//! The grammar dressed for reading: its usage lines, headings and examples in the user's language.
//!
//! `--help` and the man page show every flag, and `-h` leaves out the rare ones.

use clap::{Arg, Command};

use super::grammar;
use crate::game::ladder::RuleName;
use crate::text::flags::*;
use crate::text::{Lang, rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Common,
    All,
}

const RARE: [&str; 19] = [
    EMPTY.name,
    BLOCK.name,
    CELLS.name,
    WHERE.name,
    DUPLICATES.name,
    ODD_ROWS.name,
    WITH_HIDDEN.name,
    ENCODING.name,
    TEAM_SIZE.name,
    TEAM_NAMES.name,
    WEIGHT_COLUMN.name,
    FORFEIT.name,
    OUTRIGHT.name,
    HEIGHT.name,
    CLASSIC.name,
    LONG_NAMES.name,
    ROUNDS.name,
    KEEP.name,
    NO_SAVE.name,
];

/// The commands that draw have dozens of flags. Each of the others fits a screen as it is.
const CROWDED: [&str; 2] = ["dari ladder", "dari draw"];

/// Only double quotes mean the same in cmd, PowerShell and a POSIX shell.
const EXAMPLES: [&str; 29] = [
    "dari",
    "dari class.xlsx",
    "dari bridge --daily",
    "dari bridge --length 12 --names pobi,honux,crong",
    "dari ladder --names pobi,honux,crong,jk --prizes \"coffee,miss*\"",
    "dari ladder --names-file class.xlsx --without jk --teams 3",
    "dari draw --names-file class.xlsx --teams 6 --out teams.gif",
    "dari draw --group 3-2 --for talk --winners 1 --no-repeat",
    "dari draw --group 3-2 --for teams --teams 6 --balance level --fresh",
    "dari draw --group 3-2 --for seats --seats 2,2,2 --out seats.png",
    "dari draw --names-file team.txt --santa --out notes",
    "dari draw --names-file names.txt --seed friday --json",
    "dari group save 3-2 --names-file classes.xlsx --sheet 2",
    "dari group list",
    "dari group show 3-2 --json",
    "dari group last 3-2 --for seats --out seats.xlsx",
    "dari group report 3-2 --only Mia",
    "dari group undo 3-2 --for talk",
    "dari group edit 3-2 --rename Jon=John --add Mia",
    "dari group edit 3-2 --for talk --done Mia",
    "dari group edit 3-3 --routines-from 3-2",
    "dari group restart 3-2",
    "dari group remove 3-2",
    "dari verify raffle.json",
    "dari odds --players 4 --height 5",
    "dari history --json",
    "dari history --clear",
    "dari completions zsh > _dari",
    "dari man > dari.1",
];
/// The first page shows the games, and a longer list would push its commands off the screen.
const MOST_EXAMPLES: usize = 8;

/// The words of the examples that a user would choose, as a Korean user would.
const KOREAN_WORDS: [(&str, &str); 9] = [
    ("coffee,miss", "커피,꽝"),
    ("class.xlsx", "명단.xlsx"),
    ("--for talk", "--for 발표"),
    ("--for teams", "--for 모둠"),
    ("--for seats", "--for 자리"),
    ("level", "수준"),
    ("friday", "금요일"),
    ("Jon=John", "김민주=김민준"),
    ("Mia", "이서연"),
];

pub fn grammar(detail: Detail, lang: Lang) -> Command {
    dressed(grammar::dari_with_roster(lang), "dari", detail, lang)
}

fn is_rare(flag: &str) -> bool {
    let rule = RuleName::ALL.into_iter().find(|rule| rule.key() == flag);
    rule.map_or(RARE.contains(&flag), |rule| !rules::words(rule).is_common)
}

/// `path` is the command as it is typed, like `dari group save`.
fn dressed(command: Command, path: &str, detail: Detail, lang: Lang) -> Command {
    let hides_rare = detail == Detail::Common && CROWDED.contains(&path);
    let mut closing = Vec::from_iter(examples(path, lang));
    if hides_rare {
        closing.push(lang.more_flags(path));
    }
    let usage = usage(&command, path, lang);
    let mut command = command
        .override_usage(usage)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            lang.usage()
        ))
        .subcommand_help_heading(lang.heading_commands())
        .subcommand_value_name(lang.value_command())
        .mut_args(|arg| {
            let is_hidden = arg.is_hide_set() || (hides_rare && is_rare(arg.get_id().as_str()));
            headed(arg, lang).hide(is_hidden)
        })
        .mut_subcommands(|subcommand| {
            let path = format!("{path} {}", subcommand.get_name());
            dressed(subcommand, &path, detail, lang)
        });
    if !closing.is_empty() {
        command = command.after_help(closing.join("\n\n"));
    }
    command
}

/// Without a heading of ours, the parser would give it an English one.
fn headed(arg: Arg, lang: Lang) -> Arg {
    if arg.get_help_heading().is_some() {
        arg
    } else if arg.is_positional() {
        arg.help_heading(lang.heading_arguments())
    } else {
        arg.help_heading(lang.heading_options())
    }
}

/// `dari group save <NAME> <--names|--names-file> [OPTIONS]`
fn usage(command: &Command, path: &str, lang: Lang) -> String {
    let mut words = vec![path.to_owned()];
    let mut optional = Vec::from_iter(command.has_subcommands().then(|| lang.value_command()));
    for arg in command.get_arguments() {
        let Some([value]) = arg.get_value_names() else { continue };
        match (arg.get_long(), arg.is_required_set()) {
            (Some(flag), true) => words.push(format!("--{flag} <{value}>")),
            (None, true) => words.push(format!("<{value}>")),
            (None, false) => optional.push(value.as_str()),
            (Some(_), false) => {}
        }
    }
    for group in command.get_groups().filter(|group| group.is_required_set()) {
        let flags: Vec<String> = group.get_args().map(|flag| format!("--{flag}")).collect();
        words.push(format!("<{}>", flags.join("|")));
    }
    if !optional.is_empty() {
        words.push(format!("[{}]", optional.join("|")));
    }
    words.push(format!("[{}]", lang.value_options()));
    words.join(" ")
}

pub fn all_examples(lang: Lang) -> impl Iterator<Item = String> {
    EXAMPLES.into_iter().map(move |line| worded(line, lang))
}

fn examples(path: &str, lang: Lang) -> Option<String> {
    let examples = EXAMPLES.into_iter().filter(|example| example.starts_with(path));
    let lines: Vec<String> = examples.take(MOST_EXAMPLES).map(|line| worded(line, lang)).collect();
    (!lines.is_empty()).then(|| format!("{}\n  {}", lang.examples(), lines.join("\n  ")))
}

fn worded(example: &str, lang: Lang) -> String {
    let mut example = example.to_owned();
    if lang == Lang::Korean {
        for (english, korean) in KOREAN_WORDS {
            example = example.replace(english, korean);
        }
    }
    example
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_parses_and_has_nothing_that_cmd_reads_differently() {
        for lang in [Lang::Korean, Lang::English] {
            for example in EXAMPLES.map(|example| worded(example, lang)) {
                let words = shlex::split(example.split('>').next().unwrap()).unwrap();
                let parsed = grammar(Detail::All, lang).try_get_matches_from(words);
                assert!(parsed.is_ok(), "{example}");
                assert!(!example.contains(['\'', '~', '$', '%']), "{example}");
            }
        }
    }
}
