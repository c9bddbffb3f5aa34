//! The command that gives a game again, with no stored state.

use super::shell::{Argument, Shell};
use super::{Lang, flags, prize, rules};
use crate::game::bridge::{BridgeGame, Journey};
use crate::game::ladder::{Draw, Exceptions, PublicDraw, Recipe, RuleName, Stakes, Switch};
use crate::game::names::{Name, Names};
use crate::input::list;

fn names(names: &Names) -> Argument {
    flags::NAMES.with(list::join(names.iter(), ","))
}

fn command(subcommand: &str, flags: &[Argument]) -> String {
    format!("dari {subcommand} {}", Shell::NATIVE.flags(flags))
}

/// Why there is no command, and what to do instead.
pub fn why_none(draw: &PublicDraw, lang: Lang) -> &'static str {
    match draw.recipe() {
        recipe if recipe.is_partial() => lang.replay_needs_record(),
        recipe if recipe.exceptions().swaps.is_empty() => lang.too_long_to_replay(),
        _ => lang.replay_after_swaps(),
    }
}

pub fn in_place_of_command(draw: &PublicDraw, lang: Lang) -> String {
    format!("{}\n{}", lang.seed_line(draw.seed().as_str()), why_none(draw, lang))
}

/// `None` if the names are too many for a command line, or the draw had private input.
pub fn ladder(draw: &PublicDraw, lang: Lang) -> Option<String> {
    let rules = draw.recipe().rules();
    let weights =
        rules.is_weighted().then(|| flags::WEIGHTS.with(list::join_weights(&rules.weights, ",")));
    let people = [names(draw.names())].into_iter().chain(weights).collect();
    with_people(people, Name::as_str, draw, lang)
}

/// Ready-made prizes are worded in the language of the day.
fn stakes(recipe: &Recipe, lang: Lang) -> Option<Vec<Argument>> {
    let worded = |flag: Argument| vec![flag, flags::LANG.with(lang.code())];
    Some(match recipe.stakes() {
        Stakes::Listed(_) | Stakes::Coffee(_) => {
            vec![flags::PRIZES.with(prize::as_list(recipe.prizes().as_slice(), lang)?.text())]
        }
        Stakes::Winners(count) => worded(flags::WINNERS.with(count)),
        Stakes::Places => Vec::new(),
        Stakes::Teams(count) => worded(flags::TEAMS.with(count)),
        Stakes::TeamSize(size) => worded(flags::TEAM_SIZE.with(size)),
        Stakes::Pairs => worded(flags::PAIRS.on()),
        Stakes::NamedTeams(teams) => vec![flags::TEAM_NAMES.with(list::join(teams.iter(), ","))],
        Stakes::Seats(room) => worded(flags::SEATS.with(prize::room(room))),
        Stakes::Santa => vec![flags::SANTA.on()],
    })
}

/// `flags` read the people from their file, whose namesakes are named by their tags.
pub fn ladder_from(flags: Vec<Argument>, draw: &PublicDraw, lang: Lang) -> Option<String> {
    with_people(flags, Name::label, draw, lang)
}

/// `flags` give the names and their weights, and `spell` is how a further flag finds one of them.
fn with_people(
    mut flags: Vec<Argument>,
    spell: fn(&Name) -> &str,
    draw: &PublicDraw,
    lang: Lang,
) -> Option<String> {
    let recipe = draw.recipe();
    let Exceptions { outright, forfeits, swaps } = recipe.exceptions();
    if recipe.is_partial() || !swaps.is_empty() {
        return None;
    }
    flags.extend(stakes(recipe, lang)?);
    if let Some(room) = recipe.prizes().room().filter(|room| !room.empty().is_empty()) {
        let seats = Vec::from_iter(room.empty().iter().map(ToString::to_string));
        flags.push(flags::EMPTY.with(seats.join(",")));
    }
    // The names are those who did not sit out, and a fresh draw that is not private had no past.
    let needs_no_group = |&&switch: &&Switch| !RuleName::Switch(switch).definition().needs_group;
    let switches = recipe.rules().switches.iter().filter(needs_no_group);
    flags.extend(switches.map(|&switch| rules::switch_flag(switch).on()));
    flags.extend(
        outright.first().map(|_| flags::OUTRIGHT.with(list::join(outright.iter().map(spell), ","))),
    );
    flags.extend(forfeits.iter().map(|name| flags::FORFEIT.with(spell(name))));
    flags.extend((!recipe.is_raffle()).then(|| flags::HEIGHT.with(recipe.height().get())));
    flags.extend(recipe.is_classic().then_some(flags::CLASSIC.on()));
    flags.push(flags::SEED.with(draw.seed().as_str()));
    Shell::NATIVE.takes(&flags).then(|| command("draw", &flags))
}

/// A shell line that prints the tickets, smallest first, each with its rail.
pub fn tickets(draw: &Draw) -> String {
    let seed = draw.ticket_seed();
    let seed = Shell::Posix.quote(seed.as_str());
    let mut rails = format!("$(seq {})", draw.names().count());
    for (rail, weight) in (1..).zip(draw.recipe().weights()).filter(|&(_, weight)| weight > 1) {
        rails += &format!(" $(seq -f {rail}:%g 2 {weight})");
    }
    format!("for i in {rails}; do echo $(printf %s {seed}:$i | sha256sum) $i; done | sort")
}

pub fn bridge(game: &BridgeGame) -> String {
    let mut flags = vec![flags::LENGTH.with(game.plan().length.get())];
    flags.extend(game.plan().party.iter().map(names));
    flags.push(flags::SEED.with(game.seed().as_str()));
    command("bridge", &flags)
}

pub fn journey(journey: &Journey) -> String {
    command("bridge", &[flags::JOURNEY.on(), flags::SEED.with(journey.seed().as_str())])
}
