//! The subcommands and flags. They are built at run time so that their help has a language.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::request::Speed;
use crate::text::Lang;
use crate::text::flags::*;

pub const SPEEDS: [(&str, Speed); 4] = [
    ("slow", Speed::Slow),
    ("normal", Speed::Normal),
    ("fast", Speed::Fast),
    ("instant", Speed::Instant),
];

const EXAMPLES: [&str; 24] = [
    "dari",
    "dari bridge --daily",
    "dari bridge --length 12 --names pobi,honux,crong",
    "dari ladder --names pobi,honux,crong,jk --prizes 'coffee,miss*'",
    "dari ladder --names-file class.xlsx --without jk --teams 3",
    "dari draw --group 3-2 --for talk --winners 1 --no-repeat",
    "dari draw --group 3-2 --for teams --teams 6 --balance level --fresh",
    "dari draw --group 3-2 --for seats --seats 2,2,2 --front jk --out seats.png",
    "dari draw --names-file team.txt --santa --out notes",
    "dari draw --names-file - --seed friday --json < names.txt",
    "dari group save 3-2 --names-file classes.xlsx --sheet 2",
    "dari group list",
    "dari group show 3-2 --json",
    "dari group undo 3-2 --for talk",
    "dari group edit 3-2 --rename Jon=John --add Mia",
    "dari group edit 3-2 --for talk --done Mia",
    "dari group restart 3-2",
    "dari group remove 3-2",
    "dari verify raffle.json",
    "dari odds --players 4 --height 5",
    "dari history --json",
    "dari history --clear",
    "dari completions zsh > ~/.zfunc/_dari",
    "dari man > ~/.local/share/man/man1/dari.1",
];

/// The general flags that the help of each kind of subcommand shows. All accept all of them.
const FOR_GAMES: &[&str] =
    &[SEED.name, LANG.name, PLAIN.name, ASCII.name, SPEED.name, NO_SAVE.name];
const FOR_DRAW: &[&str] = &[SEED.name, LANG.name, NO_SAVE.name];
const FOR_ODDS: &[&str] = &[LANG.name, ASCII.name];
const FOR_REPORTS: &[&str] = &[LANG.name];

/// The flags that say who plays, of which one may be given.
const PEOPLE: &str = "people";

pub fn dari(lang: Lang) -> Command {
    let subcommand = |name: &'static str,
                      about: &'static str,
                      shown: &[&str],
                      own: fn(Command, Lang) -> Command| {
        let examples = examples(&format!("dari {name}"), usize::MAX, lang);
        own(Command::new(name).about(about), lang).args(general(shown, lang)).after_help(examples)
    };
    Command::new("dari")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about())
        .after_help(examples("dari", 7, lang))
        .args_override_self(true)
        .args(general(FOR_GAMES, lang))
        .subcommands([
            subcommand("bridge", lang.about_bridge(), FOR_GAMES, bridge),
            subcommand("ladder", lang.about_ladder(), FOR_GAMES, ladder),
            subcommand("draw", lang.about_draw(), FOR_DRAW, draw),
            subcommand("group", lang.about_group(), FOR_REPORTS, group),
            subcommand("verify", lang.about_verify(), FOR_REPORTS, verify),
            subcommand("odds", lang.about_odds(), FOR_ODDS, odds),
            subcommand("history", lang.about_history(), FOR_REPORTS, history),
            subcommand("completions", lang.about_completions(), FOR_REPORTS, completions),
            subcommand("man", lang.about_man(), FOR_REPORTS, |command, _| command),
        ])
}

fn general(shown: &[&str], lang: Lang) -> [Arg; 7] {
    let flags = [
        once(&SEED, lang).allow_negative_numbers(true),
        once(&LANG, lang).value_parser(["ko", "en"]),
        once(&PLAIN, lang),
        once(&ASCII, lang),
        once(&SPEED, lang).value_parser(SPEEDS.map(|(name, _)| name)),
        once(&NO_SAVE, lang),
        once(&ESCAPED, lang),
    ];
    flags.map(|flag| {
        let is_shown = shown.contains(&flag.get_id().as_str());
        flag.global(true).hide(!is_shown).help_heading(lang.heading_general())
    })
}

fn bridge(command: Command, lang: Lang) -> Command {
    command
        .next_help_heading(lang.heading_bridge())
        .args([
            once(&LENGTH, lang),
            once(&DAILY, lang).conflicts_with_all([LENGTH.name, PEOPLE, JOURNEY.name]),
            once(&JOURNEY, lang).conflicts_with_all([LENGTH.name, PEOPLE]),
        ])
        .next_help_heading(lang.heading_people())
        .args([
            once(&NAMES, lang).help(lang.help_party()),
            once(&GROUP, lang),
            repeatable(&WITHOUT, lang).requires(PEOPLE),
            once(&ROUNDS, lang).requires(PEOPLE),
            once(&LONG_NAMES, lang),
        ])
        .group(ArgGroup::new(PEOPLE).args([NAMES.name, GROUP.name]))
}

/// The flags that give a list of people. `others` are further ways to give them.
fn people(command: Command, others: Vec<Arg>, lang: Lang) -> Command {
    let sources = ArgGroup::new(PEOPLE)
        .args([NAMES.name, NAMES_FILE.name])
        .args(others.iter().map(Arg::get_id));
    let reading = [
        once(&SHEET, lang),
        once(&BLOCK, lang),
        repeatable(&COLUMN, lang),
        repeatable(&CELLS, lang).conflicts_with_all([BLOCK.name, COLUMN.name, WHERE.name]),
        repeatable(&WHERE, lang),
        once(&DUPLICATES, lang),
        once(&WITH_HIDDEN, lang),
        once(&ENCODING, lang),
    ];
    let reading = reading.map(|flag| {
        flag.requires(NAMES_FILE.name)
            .conflicts_with(NAMES.name)
            .conflicts_with_all(others.iter().map(Arg::get_id))
    });
    command
        .next_help_heading(lang.heading_people())
        .args([once(&NAMES, lang), once(&NAMES_FILE, lang)])
        .args(others)
        .arg(repeatable(&WITHOUT, lang).requires(PEOPLE))
        .next_help_heading(lang.heading_file())
        .args(reading)
        .group(sources)
}

fn ladder(command: Command, lang: Lang) -> Command {
    let stakes = [
        once(&PRIZES, lang),
        once(&WINNERS, lang),
        once(&TEAMS, lang),
        once(&TEAM_SIZE, lang),
        once(&PAIRS, lang),
        once(&TEAM_NAMES, lang),
        once(&SEATS, lang),
        once(&SANTA, lang),
    ];
    people(command, vec![once(&GROUP, lang)], lang)
        .next_help_heading(lang.heading_prizes())
        .arg(
            once(&FOR, lang).requires(GROUP.name).conflicts_with_all([NAMES.name, NAMES_FILE.name]),
        )
        .group(ArgGroup::new("stakes").args(stakes.iter().map(Arg::get_id)))
        .args(stakes)
        .next_help_heading(lang.heading_rules())
        .args([
            once(&NO_REPEAT, lang),
            once(&LEADERS, lang),
            repeatable(&BALANCE, lang),
            once(&FRESH, lang),
            repeatable(&APART, lang),
            repeatable(&TOGETHER, lang),
            repeatable(&FRONT, lang),
            once(&ONE_LOOP, lang),
            once(&WEIGHTS, lang),
            once(&WEIGHT_COLUMN, lang).requires(NAMES_FILE.name).conflicts_with_all([
                NAMES.name,
                GROUP.name,
                WEIGHTS.name,
                CELLS.name,
            ]),
            repeatable(&FORFEIT, lang),
            once(&OUTRIGHT, lang).conflicts_with(NO_REPEAT.name),
        ])
        .next_help_heading(lang.heading_ladder())
        .args([
            once(&TITLE, lang),
            once(&HEIGHT, lang),
            once(&CLASSIC, lang),
            once(&LONG_NAMES, lang),
        ])
}

fn draw(command: Command, lang: Lang) -> Command {
    ladder(command, lang)
        .mut_group(PEOPLE, |people| people.required(true))
        .mut_arg(LONG_NAMES.name, |flag| flag.hide(true))
        .next_help_heading(lang.heading_output())
        .args([once(&JSON, lang), once(&OUT, lang), repeatable(&KEEP, lang)])
}

fn group(command: Command, lang: Lang) -> Command {
    let named = |action: &'static str, about: &'static str| {
        Command::new(action).about(about).arg(alone(&GROUP_NAME, lang))
    };
    let save = people(named("save", lang.about_group_save()), Vec::new(), lang)
        .mut_group(PEOPLE, |people| people.required(true))
        .arg(repeatable(&KEEP, lang).help(lang.help_keep_in_group()))
        .arg(once(&LONG_NAMES, lang).hide(true));
    let routine = || once(&FOR, lang).help(lang.help_for_which());
    let edits = [
        once(&NEW_NAME, lang),
        repeatable(&RENAME, lang),
        repeatable(&ADD, lang),
        repeatable(&REMOVE, lang),
        repeatable(&DONE, lang),
        repeatable(&WAITING, lang),
        once(&DELETE, lang).requires(FOR.name).conflicts_with(NEW_NAME.name),
    ];
    let edit = named("edit", lang.about_group_edit())
        .group(
            ArgGroup::new("edits")
                .args(edits.iter().map(Arg::get_id))
                .multiple(true)
                .required(true),
        )
        .arg(routine())
        .args(edits);
    command.subcommands([
        save,
        Command::new("list").about(lang.about_group_list()).arg(once(&JSON, lang)),
        named("show", lang.about_group_show()).args([routine(), once(&JSON, lang)]),
        named("undo", lang.about_group_undo()).arg(routine()),
        edit,
        named("restart", lang.about_group_restart()).arg(routine()),
        named("remove", lang.about_group_remove()),
    ])
}

fn verify(command: Command, lang: Lang) -> Command {
    command.arg(alone(&RECORD, lang))
}

fn odds(command: Command, lang: Lang) -> Command {
    command.args([once(&PLAYERS, lang).required(true), once(&HEIGHT, lang), once(&JSON, lang)])
}

fn history(command: Command, lang: Lang) -> Command {
    command.args([once(&JSON, lang), once(&CLEAR, lang).conflicts_with(JSON.name)])
}

fn completions(command: Command, lang: Lang) -> Command {
    command.arg(alone(&SHELL, lang).value_parser(value_parser!(Shell)))
}

fn examples(prefix: &str, most: usize, lang: Lang) -> String {
    let lines = EXAMPLES.into_iter().filter(|example| example.starts_with(prefix)).take(most);
    lines.fold(lang.examples().to_owned(), |text, example| text + "\n  " + example)
}

/// A flag of which the last one counts.
fn once<T>(flag: &Flag<T>, lang: Lang) -> Arg {
    let arg = Arg::new(flag.name).long(flag.name).help((flag.help)(lang));
    match flag.takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        Takes::Text(value) => arg.value_name(value),
        Takes::Number => arg.value_name("N").allow_negative_numbers(true),
        Takes::List(value) => arg.value_name(value).allow_hyphen_values(true),
        // The hint makes bash keep a file name with a space in one piece.
        Takes::Path => arg
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
    }
}

fn repeatable<T>(flag: &Flag<T>, lang: Lang) -> Arg {
    once(flag, lang).action(ArgAction::Append)
}

/// A value that must stand after its subcommand, without a name.
fn alone<T>(flag: &Flag<T>, lang: Lang) -> Arg {
    once(flag, lang).long(None).required(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_parses() {
        for example in EXAMPLES {
            let command = example.split(['<', '>']).next().unwrap();
            let parsed = dari(Lang::English).try_get_matches_from(shlex::split(command).unwrap());
            assert!(parsed.is_ok(), "{example}");
        }
    }
}
