//! The subcommands and flags. They are built at run time so that their help has a language.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};
use clap_complete::Shell;

use crate::request::Speed;
use crate::text::Lang;

pub const SPEEDS: [(&str, Speed); 4] = [
    ("slow", Speed::Slow),
    ("normal", Speed::Normal),
    ("fast", Speed::Fast),
    ("instant", Speed::Instant),
];

const EXAMPLES: [&str; 11] = [
    "dari",
    "dari bridge --length 8",
    "dari bridge --length 12 --names pobi,honux,crong",
    "dari ladder --names pobi,honux,crong,jk --prizes 'coffee,miss*'",
    "dari ladder --names-file class.csv --without jk --teams 3",
    "dari draw --names pobi,honux,crong --winners 1",
    "dari draw --names-file - --seed friday --json < names.txt",
    "dari odds --players 4 --height 5",
    "dari history --json",
    "dari history --clear",
    "dari completions zsh > ~/.zfunc/_dari",
];

pub fn dari(lang: Lang) -> Command {
    let subcommand = |name: &'static str, about: &'static str| {
        Command::new(name).about(about).after_help(examples(&format!("dari {name}"), lang))
    };
    let json = || switch("json", lang.help_json());
    let bridge = [
        number("length", lang.help_length()),
        list("names", lang.help_party()),
        switch("long-names", lang.help_long_names()),
    ];
    let odds = [
        number("players", lang.help_players()).required(true),
        number("height", lang.help_height()),
        json(),
    ];
    let shell = Arg::new("shell").value_name("SHELL").help(lang.help_shell()).required(true);
    Command::new("dari")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about())
        .after_help(examples("dari", lang))
        .args_override_self(true)
        .args(options(lang).map(|option| option.global(true).display_order(100)))
        .subcommands([
            subcommand("bridge", lang.about_bridge()).args(bridge),
            line_up(subcommand("ladder", lang.about_ladder()), lang),
            line_up(subcommand("draw", lang.about_draw()), lang)
                .mut_group("roster", |roster| roster.required(true))
                .arg(json()),
            subcommand("odds", lang.about_odds()).args(odds),
            subcommand("history", lang.about_history())
                .args([json(), switch("clear", lang.help_clear()).conflicts_with("json")]),
            subcommand("completions", lang.about_completions())
                .arg(shell.value_parser(value_parser!(Shell))),
        ])
}

fn options(lang: Lang) -> [Arg; 6] {
    [
        option("seed", "TEXT", lang.help_seed()).allow_negative_numbers(true),
        option("lang", "LANG", lang.help_lang()).value_parser(["ko", "en"]),
        switch("plain", lang.help_plain()),
        switch("ascii", lang.help_ascii()),
        option("speed", "SPEED", lang.help_speed()).value_parser(SPEEDS.map(|(name, _)| name)),
        switch("no-save", lang.help_no_save()),
    ]
}

fn line_up(command: Command, lang: Lang) -> Command {
    command
        .args([
            list("names", lang.help_names()),
            option("names-file", "FILE", lang.help_names_file())
                .value_parser(value_parser!(PathBuf)),
            option("column", "NAME|N", lang.help_column())
                .requires("names-file")
                .conflicts_with("names"),
            list("without", lang.help_without()).requires("roster").action(ArgAction::Append),
            list("prizes", lang.help_prizes()),
            number("winners", lang.help_winners()),
            number("teams", lang.help_teams()),
            number("height", lang.help_height()),
            switch("long-names", lang.help_long_names()),
            switch("classic", lang.help_classic()),
        ])
        .group(ArgGroup::new("roster").args(["names", "names-file"]))
        .group(ArgGroup::new("stakes").args(["prizes", "winners", "teams"]))
}

fn examples(prefix: &str, lang: Lang) -> String {
    let lines = EXAMPLES.into_iter().filter(|example| example.starts_with(prefix));
    lines.fold(lang.examples().to_owned(), |text, example| text + "\n  " + example)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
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
