//! The subcommands and flags. They are built at run time so that their help has a language.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::game::ladder::{RuleName, Switch};
use crate::request::Speed;
use crate::text::flags::*;
use crate::text::{Lang, Phrase, rules};

pub const SPEEDS: [(&str, Speed); 4] = [
    ("slow", Speed::Slow),
    ("normal", Speed::Normal),
    ("fast", Speed::Fast),
    ("instant", Speed::Instant),
];

/// The general flags that the help of each kind of subcommand shows. All accept all of them.
const FOR_GAMES: &[&str] =
    &[SEED.name, LANG.name, PLAIN.name, ASCII.name, SPEED.name, NO_SAVE.name];
const FOR_DRAW: &[&str] = &[SEED.name, LANG.name, NO_SAVE.name];
const FOR_ODDS: &[&str] = &[LANG.name, ASCII.name];
const FOR_REPORTS: &[&str] = &[LANG.name];

/// The flags that say who plays, of which one may be given.
const PEOPLE: &str = "people";

/// The subcommand that prints the help of the others.
pub const HELP: &str = "help";

struct Subcommand {
    name: &'static str,
    about: Phrase,
    /// The general flags that its help shows.
    shown: &'static [&'static str],
    /// Adds its own flags.
    own: fn(Command, Lang) -> Command,
}

const SUBCOMMANDS: [Subcommand; 10] = [
    Subcommand { name: "bridge", about: Lang::about_bridge, shown: FOR_GAMES, own: bridge },
    Subcommand { name: "ladder", about: Lang::about_ladder, shown: FOR_GAMES, own: ladder },
    Subcommand { name: "draw", about: Lang::about_draw, shown: FOR_DRAW, own: draw },
    Subcommand { name: "group", about: Lang::about_group, shown: FOR_REPORTS, own: group },
    Subcommand { name: "verify", about: Lang::about_verify, shown: FOR_REPORTS, own: verify },
    Subcommand { name: "odds", about: Lang::about_odds, shown: FOR_ODDS, own: odds },
    Subcommand { name: "history", about: Lang::about_history, shown: FOR_REPORTS, own: history },
    Subcommand {
        name: "completions",
        about: Lang::about_completions,
        shown: FOR_REPORTS,
        own: shell_name,
    },
    Subcommand { name: "man", about: Lang::about_man, shown: FOR_REPORTS, own: |man, _| man },
    Subcommand { name: HELP, about: Lang::about_help, shown: FOR_REPORTS, own: topic },
];

pub fn dari(lang: Lang) -> Command {
    with_subcommands(|_| true, lang)
}

/// Building all of them takes a quarter of a short run, so a run asks for the one that it names.
pub fn with_subcommands(is_wanted: impl Fn(&str) -> bool, lang: Lang) -> Command {
    let mut dari = bare(lang);
    for Subcommand { name, about, shown, own } in SUBCOMMANDS {
        if is_wanted(name) {
            let command = own(Command::new(name).about(about(lang)), lang);
            dari = dari.subcommand(command.args(general(shown, lang)));
        }
    }
    dari
}

/// The program and its general flags, without a subcommand.
fn bare(lang: Lang) -> Command {
    // The parser's long help takes three lines for each flag, so the short layout serves for both.
    let help_flag = Arg::new(HELP)
        .short('h')
        .long(HELP)
        .help(lang.help_help())
        .action(ArgAction::HelpShort)
        .display_order(usize::MAX)
        .global(true);
    let version_flag = Arg::new("version")
        .short('V')
        .long("version")
        .help(lang.help_version())
        .action(ArgAction::Version);
    Command::new("dari")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about())
        // The parser's own help and version are described in English only.
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .args(general(FOR_GAMES, lang))
        .next_help_heading(lang.heading_general())
        .args([help_flag, version_flag])
}

/// The same with a roster in place of a subcommand. This one would take a mistyped subcommand for
/// a file, so it is tried second.
pub fn dari_with_roster(lang: Lang) -> Command {
    let roster = alone(&ROSTER, lang).required(false).help_heading(lang.heading_arguments());
    dari(lang).arg(roster)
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
        once(&ODD_ROWS, lang),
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
        .arg(repeatable(&EMPTY, lang))
        .next_help_heading(lang.key_rules())
        .args(RuleName::ALL.map(|name| rule(name, lang)))
        .args([
            once(&WEIGHT_COLUMN, lang).requires(NAMES_FILE.name).conflicts_with_all([
                NAMES.name,
                GROUP.name,
                WEIGHTS.name,
                CELLS.name,
            ]),
            repeatable(&FORFEIT, lang),
            once(&OUTRIGHT, lang).conflicts_with(RuleName::Switch(Switch::NoRepeat).key()),
        ])
        .next_help_heading(lang.heading_ladder())
        .args([
            once(&TITLE, lang),
            once(&HEIGHT, lang),
            once(&CLASSIC, lang),
            once(&LONG_NAMES, lang),
        ])
}

fn rule(rule: RuleName, lang: Lang) -> Arg {
    match rule {
        RuleName::Switch(switch) => once(&rules::switch_flag(switch), lang),
        RuleName::List(list) => repeatable(&rules::list_flag(list), lang),
        RuleName::Sit => repeatable(&SIT, lang),
        RuleName::Balance => repeatable(&BALANCE, lang),
        RuleName::Weights => once(&WEIGHTS, lang),
    }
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
        .arg(repeatable(&RENAME, lang).help(lang.help_rename_on_saving()))
        .arg(repeatable(&REMOVE, lang).help(lang.help_remove_on_saving()));
    let routine = || once(&FOR, lang).help(lang.help_for_which());
    let edits = [
        once(&NEW_NAME, lang),
        repeatable(&RENAME, lang),
        repeatable(&ADD, lang),
        repeatable(&REMOVE, lang),
        repeatable(&DONE, lang),
        repeatable(&WAITING, lang),
        repeatable(&DROP, lang),
        once(&ROUTINES_FROM, lang).conflicts_with(FOR.name),
        once(&DELETE, lang).requires(FOR.name).conflicts_with(NEW_NAME.name),
    ];
    let swap = repeatable(&SWAP, lang).conflicts_with_all(edits.iter().map(Arg::get_id));
    let edit = named("edit", lang.about_group_edit())
        .group(
            ArgGroup::new("edits")
                .args(edits.iter().chain([&swap]).map(Arg::get_id))
                .multiple(true)
                .required(true),
        )
        .arg(routine())
        .args(edits)
        .args([swap, repeatable(&VALUE, lang).requires(ADD.name)]);
    command.subcommands([
        save,
        Command::new("list").about(lang.about_group_list()).arg(once(&JSON, lang)),
        named("show", lang.about_group_show()).args([routine(), once(&JSON, lang)]),
        named("last", lang.about_group_last()).args([
            routine(),
            once(&JSON, lang),
            once(&OUT, lang),
        ]),
        named("report", lang.about_group_report()).args([
            once(&ONLY, lang),
            once(&JSON, lang),
            once(&OUT, lang).help(lang.help_out_report()),
        ]),
        named("undo", lang.about_group_undo()).arg(routine()),
        edit,
        named("restart", lang.about_group_restart()).arg(routine()),
        named("remove", lang.about_group_remove()),
        topic(Command::new(HELP).about(lang.about_help()), lang),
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

fn shell_name(command: Command, lang: Lang) -> Command {
    command.arg(alone(&SHELL, lang).value_parser(value_parser!(Shell)))
}

fn topic(command: Command, lang: Lang) -> Command {
    command.arg(alone(&TOPIC, lang).required(false).num_args(1..))
}

/// A flag of which the last one counts.
fn once<T>(flag: &Flag<T>, lang: Lang) -> Arg {
    let arg = Arg::new(flag.name).long(flag.name).help((flag.help)(lang));
    // Without a hint, a shell would offer file names for any value.
    let arg = if let Takes::Nothing = flag.takes { arg } else { arg.value_hint(ValueHint::Other) };
    // The values are in the flag's own help, where the words around them have a language.
    let named = |arg: Arg, value: Phrase| arg.value_name(value(lang)).hide_possible_values(true);
    match flag.takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        Takes::Text(value) => named(arg, value),
        Takes::Number => arg.value_name("N").allow_negative_numbers(true),
        Takes::List(value) => named(arg, value).allow_hyphen_values(true),
        // The hint makes bash keep a file name with a space in one piece.
        Takes::Path => arg
            .value_name(lang.value_file())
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
