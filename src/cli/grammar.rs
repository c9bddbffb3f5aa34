//! The subcommands and flags. They are built at run time so that their help has a language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};
use clap_complete::Shell;

use crate::request::Speed;
use crate::text::{Lang, shell};

pub const SPEEDS: [(&str, Speed); 4] = [
    ("slow", Speed::Slow),
    ("normal", Speed::Normal),
    ("fast", Speed::Fast),
    ("instant", Speed::Instant),
];

const EXAMPLES: [&str; 20] = [
    "dari",
    "dari bridge --daily",
    "dari bridge --length 12 --names pobi,honux,crong",
    "dari ladder --names pobi,honux,crong,jk --prizes 'coffee,miss*'",
    "dari ladder --names-file class.xlsx --without jk --teams 3",
    "dari draw --group 3-2 --winners 1 --no-repeat",
    "dari draw --group 3-2 --teams 6 --leaders --apart pobi,jk --out teams.png",
    "dari draw --names-file team.txt --santa --out notes",
    "dari draw --names-file - --seed friday --json < names.txt",
    "dari group save 3-2 --names-file classes.xlsx --sheet 2",
    "dari group list",
    "dari group show 3-2 --json",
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
const FOR_GAMES: &[&str] = &["seed", "lang", "plain", "ascii", "speed", "no-save"];
const FOR_DRAW: &[&str] = &["seed", "lang", "no-save"];
const FOR_ODDS: &[&str] = &["lang", "ascii"];
const FOR_REPORTS: &[&str] = &["lang"];

pub fn dari(lang: Lang) -> Command {
    with_subcommands(|_| true, lang)
}

/// Only the subcommands that these arguments name. Building them all would slow each start.
pub fn for_arguments(arguments: &[OsString], lang: Lang) -> Command {
    with_subcommands(|name| arguments.iter().any(|argument| argument == name), lang)
}

fn with_subcommands(is_needed: impl Fn(&str) -> bool, lang: Lang) -> Command {
    let subcommand = |name: &'static str,
                      about: &'static str,
                      shown: &[&str],
                      build: &dyn Fn(Command) -> Command| {
        let examples = || examples(&format!("dari {name}"), usize::MAX, lang);
        is_needed(name).then(|| {
            build(Command::new(name).about(about)).args(general(shown, lang)).after_help(examples())
        })
    };
    let json = || switch("json", lang.help_json());
    let odds = || {
        [
            number("players", lang.help_players()).required(true),
            number("height", lang.help_height()),
            json(),
        ]
    };
    let shell = || {
        Arg::new("shell")
            .value_name("SHELL")
            .help(lang.help_shell())
            .required(true)
            .value_parser(value_parser!(Shell))
    };
    let record =
        || as_path(Arg::new("record").value_name("FILE").help(lang.help_record()).required(true));
    let output = || [json(), as_path(option("out", "FILE", lang.help_out()))];
    Command::new("dari")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about())
        .after_help(examples("dari", 7, lang))
        .args_override_self(true)
        .args(general(FOR_GAMES, lang))
        .subcommands(
            [
                subcommand("bridge", lang.about_bridge(), FOR_GAMES, &|command| {
                    bridge(command, lang)
                }),
                subcommand("ladder", lang.about_ladder(), FOR_GAMES, &|command| {
                    line_up(command, lang)
                }),
                subcommand("draw", lang.about_draw(), FOR_DRAW, &|command| {
                    let command =
                        line_up(command, lang).mut_group("roster", |roster| roster.required(true));
                    command
                        .mut_arg("long-names", |flag| flag.hide(true))
                        .next_help_heading(lang.heading_output())
                        .args(output())
                }),
                subcommand("group", lang.about_group(), FOR_REPORTS, &|command| {
                    group(command, lang)
                }),
                subcommand("verify", lang.about_verify(), FOR_REPORTS, &|command| {
                    command.arg(record())
                }),
                subcommand("odds", lang.about_odds(), FOR_ODDS, &|command| command.args(odds())),
                subcommand("history", lang.about_history(), FOR_REPORTS, &|command| {
                    command
                        .args([json(), switch("clear", lang.help_clear()).conflicts_with("json")])
                }),
                subcommand("completions", lang.about_completions(), FOR_REPORTS, &|command| {
                    command.arg(shell())
                }),
                subcommand("man", lang.about_man(), FOR_REPORTS, &|command| command),
            ]
            .into_iter()
            .flatten(),
        )
}

fn general(shown: &[&str], lang: Lang) -> [Arg; 7] {
    let flags = [
        option("seed", "TEXT", lang.help_seed()).allow_negative_numbers(true),
        option("lang", "LANG", lang.help_lang()).value_parser(["ko", "en"]),
        switch("plain", lang.help_plain()),
        switch("ascii", lang.help_ascii()),
        option("speed", "SPEED", lang.help_speed()).value_parser(SPEEDS.map(|(name, _)| name)),
        switch("no-save", lang.help_no_save()),
        switch(shell::ESCAPED, ""),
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
            number("length", lang.help_length()),
            switch("daily", lang.help_daily()).conflicts_with_all(["length", "roster", "journey"]),
            switch("journey", lang.help_journey()).conflicts_with_all(["length", "roster"]),
        ])
        .next_help_heading(lang.heading_people())
        .args([
            list("names", lang.help_party()),
            option("group", "NAME", lang.help_group()),
            without(lang),
            number("rounds", lang.help_rounds()).requires("roster"),
            switch("long-names", lang.help_long_names()),
        ])
        .group(ArgGroup::new("roster").args(["names", "group"]))
}

fn without(lang: Lang) -> Arg {
    list("without", lang.help_without()).requires("roster").action(ArgAction::Append)
}

/// The flags that give a list of people. `others` are further ways to give them.
fn roster(command: Command, others: Vec<Arg>, lang: Lang) -> Command {
    let sources =
        ArgGroup::new("roster").args(["names", "names-file"]).args(others.iter().map(Arg::get_id));
    let reading = [
        option("sheet", "NAME|N", lang.help_sheet()),
        option("block", "N|all", lang.help_block()),
        option("column", "NAME|N", lang.help_column()).action(ArgAction::Append),
        option("where", "COLUMN=VALUE", lang.help_where()).action(ArgAction::Append),
        option("duplicates", "merge|keep", lang.help_duplicates())
            .value_parser(["merge", "keep"])
            .hide_possible_values(true),
        option("encoding", "LABEL", lang.help_encoding()),
    ];
    let reading = reading.map(|flag| {
        flag.requires("names-file")
            .conflicts_with("names")
            .conflicts_with_all(others.iter().map(Arg::get_id))
    });
    command
        .next_help_heading(lang.heading_people())
        .args([
            list("names", lang.help_names()),
            as_path(option("names-file", "FILE", lang.help_names_file())),
        ])
        .args(others)
        .arg(without(lang))
        .next_help_heading(lang.heading_file())
        .args(reading)
        .group(sources)
}

fn line_up(command: Command, lang: Lang) -> Command {
    roster(command, vec![option("group", "NAME", lang.help_group())], lang)
        .next_help_heading(lang.heading_prizes())
        .args([
            list("prizes", lang.help_prizes()),
            number("winners", lang.help_winners()),
            number("teams", lang.help_teams()),
            number("team-size", lang.help_team_size()),
            switch("santa", lang.help_santa()),
        ])
        .group(ArgGroup::new("stakes").args(["prizes", "winners", "teams", "team-size", "santa"]))
        .next_help_heading(lang.heading_rules())
        .args([
            switch("no-repeat", lang.help_no_repeat()),
            switch("leaders", lang.help_leaders()),
            list("apart", lang.help_apart()).action(ArgAction::Append),
            list("weights", lang.help_weights()),
            option("weight-column", "NAME|N", lang.help_weight_column())
                .requires("names-file")
                .conflicts_with_all(["names", "group", "weights"]),
            list("forfeit", lang.help_forfeit()).value_name("NAME").action(ArgAction::Append),
            list("outright", lang.help_outright()).conflicts_with("no-repeat"),
        ])
        .next_help_heading(lang.heading_ladder())
        .args([
            number("height", lang.help_height()),
            switch("classic", lang.help_classic()),
            switch("long-names", lang.help_long_names()),
        ])
}

fn group(command: Command, lang: Lang) -> Command {
    let named = |action: &'static str, about: &'static str| {
        Command::new(action)
            .about(about)
            .arg(Arg::new("name").value_name("NAME").help(lang.help_group_name()).required(true))
    };
    let json = || switch("json", lang.help_json());
    let save = roster(named("save", lang.about_group_save()), Vec::new(), lang)
        .mut_group("roster", |roster| roster.required(true));
    command.subcommands([
        save.arg(switch("long-names", "").hide(true)),
        Command::new("list").about(lang.about_group_list()).arg(json()),
        named("show", lang.about_group_show()).arg(json()),
        named("restart", lang.about_group_restart()),
        named("remove", lang.about_group_remove()),
    ])
}

fn examples(prefix: &str, most: usize, lang: Lang) -> String {
    let lines = EXAMPLES.into_iter().filter(|example| example.starts_with(prefix)).take(most);
    lines.fold(lang.examples().to_owned(), |text, example| text + "\n  " + example)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// The hint makes bash keep a file name with a space in one piece.
fn as_path(flag: Arg) -> Arg {
    flag.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}

/// Taken as text, so that `-1` and `３` meet the same rule as in a form.
fn number(name: &'static str, help: &'static str) -> Arg {
    option(name, "N", help).allow_negative_numbers(true)
}

/// A list may start with an entry like `-1000`.
fn list(name: &'static str, help: &'static str) -> Arg {
    option(name, "LIST", help).allow_hyphen_values(true)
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
