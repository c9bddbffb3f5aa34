//! Who won, said as people ask it: winners first, each team, or the order from 1.

use std::collections::HashSet;

use super::{Lang, prize};
use crate::game::group::TurnsLeft;
use crate::game::ladder::{Award, Draw, Prize};
use crate::game::names::Name;

/// How many reserves are named.
pub const RESERVES: usize = 3;

fn joined<'a>(names: impl Iterator<Item = &'a Name>) -> Option<String> {
    Some(names.map(Name::as_str).collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
}

/// One line for each prize, like `1팀: 민수 (팀장), 지영`. A raffle's blanks give way to its reserves.
pub fn lines(draw: &Draw, lang: Lang) -> Vec<String> {
    let leaders: HashSet<usize> = draw.leaders().into_iter().collect();
    let member = |player: &usize| match draw.name(*player).as_str() {
        name if leaders.contains(player) => format!("{name} ({})", lang.leader()),
        name => name.to_owned(),
    };
    let line = |award: Award| {
        let names = award.players.iter().map(member).collect::<Vec<_>>().join(", ");
        let joint = if matches!(award.prize, Prize::Place(_)) { "." } else { ":" };
        format!("{}{joint} {names}", lang.prize(award.prize))
    };
    let awards = draw
        .awards()
        .into_iter()
        .filter(|award| !(draw.recipe().is_raffle() && award.prize.is_blank()));
    awards.map(line).chain(reserves(draw, lang)).collect()
}

pub fn reserves(draw: &Draw, lang: Lang) -> Option<String> {
    let named = if draw.recipe().is_raffle() { RESERVES } else { 0 };
    let names = joined(draw.reserves().take(named).map(|player| draw.name(player)))?;
    Some(format!("{}: {names}", lang.reserves()))
}

/// What the rules did. It says that people were kept apart, and never who.
pub fn rule_notes(draw: &Draw, lang: Lang) -> Vec<String> {
    let rules = draw.recipe().rules();
    let exceptions = draw.recipe().exceptions();
    let notes = [
        rules.is_weighted().then(|| lang.weighted_note().to_owned()),
        rules.apart.first().map(|_| lang.apart_note().to_owned()),
        joined(exceptions.outright.iter()).map(|names| lang.outright_note(&names)),
        joined(exceptions.forfeits.iter()).map(|names| lang.forfeit_note(&names)),
    ];
    notes.into_iter().flatten().collect()
}

pub fn leaders(draw: &Draw, lang: Lang) -> Option<String> {
    joined(draw.leaders().into_iter().map(|player| draw.name(player)))
        .map(|names| lang.leaders_note(&names))
}

/// All that stands below a result: the sum, the rules and, last, the seed.
pub fn notes(draw: &Draw, lang: Lang) -> Vec<String> {
    let mut notes = Vec::from_iter(prize::total(draw.prizes().as_slice(), lang));
    notes.extend(draw.recipe().is_classic().then(|| lang.classic_note().to_owned()));
    notes.extend(rule_notes(draw, lang));
    notes.push(lang.seed_line(draw.seed().as_str()));
    notes
}

/// The text for a chat.
pub fn chat(draw: &Draw, lang: Lang) -> String {
    [lines(draw, lang), notes(draw, lang)].concat().join("\n")
}

/// A shell line that prints the tickets, smallest first, each with its rail.
pub fn ticket_command(draw: &Draw) -> String {
    let seed = draw.ticket_seed();
    let (seed, count) = (super::shell::Shell::Posix.quote(seed.as_str()), draw.names().count());
    let weights = draw.recipe().weights().into_iter().zip(1..);
    let extra: String = weights
        .filter(|&(weight, _)| weight > 1)
        .map(|(weight, rail): (u8, usize)| format!(" $(seq -f {rail}:%g 2 {weight})"))
        .collect();
    format!(
        "for i in $(seq {count}){extra}; do echo $(printf %s {seed}:$i | sha256sum) $i; done | sort"
    )
}

/// How many of a group's members still wait for their turn.
pub fn turns_left(TurnsLeft { waiting, members }: TurnsLeft, lang: Lang) -> String {
    if waiting == members {
        lang.round_is_over().to_owned()
    } else {
        lang.left_in_round(waiting, members)
    }
}
