//! Every flag, with its name, its help and how its value is read.
//!
//! The parser, the advice and the replay commands all refer to these constants, so a mistyped
//! flag does not compile.

use std::collections::BTreeSet;
use std::path::PathBuf;

use encoding_rs::Encoding;

use super::shell::{self, Argument};
use super::{Lang, Phrase};
use crate::game::bridge::Length;
use crate::game::group::{GroupName, RoutineName};
use crate::game::ladder::{Height, PrizeList, Room, RuleName, Seat, TeamNames, Weight};
use crate::game::names::{Name, NameLimit, Names, Players};
use crate::game::seed::Seed;
use crate::input::roster::{Blocks, CellRange, Duplicates, Filter, OddRows};
use crate::input::{InputError, list, value};

pub struct Flag<T> {
    pub name: &'static str,
    pub takes: Takes,
    pub help: Phrase,
    pub read: fn(&str) -> Result<T, InputError>,
}

/// What follows a flag. The phrase is what the help calls it.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Text(Phrase),
    /// It is taken as text, so that `-1` and `３` meet the same rule as in a form.
    Number,
    /// It may start with an entry like `-1000`.
    List(Phrase),
    Path,
}

impl<T> Flag<T> {
    /// As it stands in a printed command.
    pub fn with(&self, value: impl ToString) -> Argument {
        (self.name, Some(value.to_string()))
    }
}

impl Flag<()> {
    pub fn on(&self) -> Argument {
        (self.name, None)
    }
}

const fn flag<T>(
    name: &'static str,
    takes: Takes,
    help: Phrase,
    read: fn(&str) -> Result<T, InputError>,
) -> Flag<T> {
    Flag { name, takes, help, read }
}

pub(super) const fn switch(name: &'static str, help: Phrase) -> Flag<()> {
    flag(name, Takes::Nothing, help, |_| Ok(()))
}

const fn path(name: &'static str, help: Phrase) -> Flag<PathBuf> {
    flag(name, Takes::Path, help, |text| Ok(text.into()))
}

const fn text(name: &'static str, value: Phrase, help: Phrase) -> Flag<String> {
    flag(name, Takes::Text(value), help, |text| Ok(value::tidy(text)))
}

/// What is no number counts as 0, so that the error can name the range for these players.
const fn count(name: &'static str, help: Phrase) -> Flag<usize> {
    flag(name, Takes::Number, help, |text| Ok(value::number(text).unwrap_or(0)))
}

pub(super) const fn people(name: &'static str, help: Phrase) -> Flag<Vec<Name>> {
    flag(name, LIST, help, |text| value::some_names(&list::texts(text)?))
}

pub(super) const fn set(name: &'static str, help: Phrase) -> Flag<Vec<Name>> {
    flag(name, LIST, help, value::set)
}

const LIST: Takes = Takes::List(Lang::value_list);
const NAME: Takes = Takes::Text(Lang::value_name);

// For every command.
pub const SEED: Flag<Seed> =
    flag("seed", Takes::Text(Lang::value_text), Lang::help_seed, value::seed);
pub const LANG: Flag<String> = text("lang", |_| "ko|en", Lang::help_lang);
pub const PLAIN: Flag<()> = switch("plain", Lang::help_plain);
pub const ASCII: Flag<()> = switch("ascii", Lang::help_ascii);
pub const SPEED: Flag<String> = text("speed", Lang::value_speed, Lang::help_speed);
pub const NO_SAVE: Flag<()> = switch("no-save", Lang::help_no_save);
pub const ESCAPED: Flag<()> = switch(shell::ESCAPED, |_| "");

// Who plays.
pub const NAMES: Flag<Names> =
    flag("names", LIST, Lang::help_names, |text| value::names(text, NameLimit::Long));
pub const NAMES_FILE: Flag<PathBuf> = path("names-file", Lang::help_names_file);
pub const GROUP: Flag<GroupName> = flag("group", NAME, Lang::help_group, value::group_name);
pub const FOR: Flag<RoutineName> = flag("for", NAME, Lang::help_for, value::group_name);
pub const WITHOUT: Flag<Vec<String>> = flag("without", LIST, Lang::help_without, list::texts);
pub const LONG_NAMES: Flag<()> = switch("long-names", Lang::help_long_names);

// How a file is read.
pub const SHEET: Flag<String> = text("sheet", Lang::value_name_or_number, Lang::help_sheet);
pub const BLOCK: Flag<Blocks> =
    flag("block", Takes::Text(|_| "N|all"), Lang::help_block, |text| match value::number(text) {
        Some(number) => Ok(Blocks::Only(number)),
        None => value::one_of(
            "block",
            text,
            &[("1", Blocks::Only(1)), ("2", Blocks::Only(2)), ("all", Blocks::All)],
        ),
    });
pub const CELLS: Flag<CellRange> =
    flag("cells", Takes::Text(|_| "B3:D20"), Lang::help_cells, str::parse);
pub const COLUMN: Flag<String> = text("column", Lang::value_name_or_number, Lang::help_column);
pub const WHERE: Flag<Filter> =
    flag("where", Takes::Text(Lang::value_filter), Lang::help_where, str::parse);
pub const DUPLICATES: Flag<Duplicates> =
    flag("duplicates", Takes::Text(|_| "merge|keep"), Lang::help_duplicates, |text| {
        value::one_of(
            "duplicates",
            text,
            &[("merge", Duplicates::Merge), ("keep", Duplicates::Keep)],
        )
    });
pub const ODD_ROWS: Flag<OddRows> =
    flag("odd-rows", Takes::Text(|_| "skip|keep"), Lang::help_odd_rows, |text| {
        value::one_of("odd-rows", text, &[("skip", OddRows::Skip), ("keep", OddRows::Keep)])
    });
pub const WITH_HIDDEN: Flag<()> = switch("with-hidden", Lang::help_with_hidden);
pub const ENCODING: Flag<&Encoding> =
    flag("encoding", Takes::Text(Lang::value_encoding), Lang::help_encoding, value::encoding);

// What is played for.
pub const PRIZES: Flag<PrizeList> = flag("prizes", LIST, Lang::help_prizes, value::prize_list);
pub const WINNERS: Flag<usize> = count("winners", Lang::help_winners);
pub const TEAMS: Flag<usize> = count("teams", Lang::help_teams);
pub const TEAM_SIZE: Flag<usize> = count("team-size", Lang::help_team_size);
pub const PAIRS: Flag<()> = switch("pairs", Lang::help_pairs);
pub const TEAM_NAMES: Flag<TeamNames> =
    flag("team-names", LIST, Lang::help_team_names, value::team_names);
pub const SEATS: Flag<Room> =
    flag("seats", Takes::List(|_| "N,N,N"), Lang::help_seats, value::room);
pub const EMPTY: Flag<BTreeSet<Seat>> = flag("empty", LIST, Lang::help_empty, |text| {
    list::texts(text)?.iter().map(|text| value::seat(text)).collect()
});
pub const SANTA: Flag<()> = switch("santa", Lang::santa);

// Rules and exceptions. The switches and the lists of people are in `rules`.
pub const BALANCE: Flag<String> = text("balance", Lang::value_column, Lang::help_balance);
pub const SIT: Flag<(Name, Seat)> =
    flag("sit", Takes::List(Lang::value_sitter), Lang::help_sit, value::sitter);
pub const WEIGHTS: Flag<Vec<(Name, Weight)>> =
    flag("weights", LIST, Lang::help_weights, value::weights);
pub const WEIGHT_COLUMN: Flag<String> =
    text("weight-column", Lang::value_name_or_number, Lang::ask_weight_column);
pub const FORFEIT: Flag<Name> =
    flag("forfeit", Takes::List(Lang::value_name), Lang::help_forfeit, |text| {
        Ok(Name::restore(text)?)
    });
pub const OUTRIGHT: Flag<Vec<Name>> = people("outright", Lang::help_outright);

// The ladder.
pub const HEIGHT: Flag<Height> = flag("height", Takes::Number, Lang::help_height, value::height);
pub const CLASSIC: Flag<()> = switch("classic", Lang::help_classic);
pub const PLAYERS: Flag<Players> =
    flag("players", Takes::Number, Lang::help_players, value::players);

// The bridge.
pub const LENGTH: Flag<Length> = flag("length", Takes::Number, Lang::help_length, value::length);
pub const DAILY: Flag<()> = switch("daily", Lang::help_daily);
pub const JOURNEY: Flag<()> = switch("journey", Lang::help_journey);
pub const ROUNDS: Flag<usize> = flag("rounds", Takes::Number, Lang::help_rounds, value::rounds);

// Output.
pub const TITLE: Flag<String> =
    flag("title", Takes::Text(Lang::value_text), Lang::help_title, value::title);
pub const JSON: Flag<()> = switch("json", Lang::help_json);
pub const OUT: Flag<PathBuf> = path("out", Lang::help_out);
pub const KEEP: Flag<String> = text("keep", Lang::value_column, Lang::help_keep);
pub const CLEAR: Flag<()> = switch("clear", Lang::help_clear);

// Edits of a group.
pub const NEW_NAME: Flag<GroupName> =
    flag("name", Takes::Text(Lang::value_new), Lang::help_new_name, value::group_name);
pub const RENAME: Flag<(Name, Name)> =
    flag("rename", Takes::List(Lang::value_rename), Lang::help_rename, value::rename);
pub const ADD: Flag<Vec<Name>> = flag("add", LIST, Lang::help_add, value::new_names);
pub const VALUE: Flag<(String, String)> =
    flag("value", Takes::Text(Lang::value_filter), Lang::help_value, value::cell);
pub const REMOVE: Flag<Vec<Name>> = people("remove", Lang::help_remove);
pub const ONLY: Flag<Vec<Name>> = people("only", Lang::help_only);
pub const DONE: Flag<Vec<Name>> = people("done", Lang::help_done);
pub const WAITING: Flag<Vec<Name>> = people("waiting", Lang::help_waiting);
pub const DROP: Flag<RuleName> =
    flag("drop", Takes::Text(Lang::value_rule), Lang::help_drop, |text| {
        value::one_of("drop", text, &RuleName::ALL.map(|rule| (rule.key(), rule)))
    });
pub const SWAP: Flag<[Name; 2]> = flag("swap", Takes::List(|_| "A,B"), Lang::help_swap, value::two);
pub const ROUTINES_FROM: Flag<GroupName> =
    flag("routines-from", NAME, Lang::help_routines_from, value::group_name);
pub const DELETE: Flag<()> = switch("delete", Lang::help_delete);

// These stand alone, without their names.
pub const GROUP_NAME: Flag<GroupName> =
    flag("group-name", NAME, Lang::ask_new_group_name, value::group_name);
pub const ROSTER: Flag<PathBuf> = path("roster", Lang::help_roster);
pub const TOPIC: Flag<String> = text("topic", Lang::value_command, Lang::help_topic);
pub const RECORD: Flag<PathBuf> = path("record", Lang::help_record);
pub const SHELL: Flag<String> = text("shell", Lang::value_shell, Lang::help_shell);
