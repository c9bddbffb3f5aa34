//! What has happened in a routine, and the round and the tally that follow from it.
//!
//! Neither is ever edited. They are added up from a list of entries, so a forfeit or an undo only has to
//! change its own draw's entry, however many draws other windows have made since. Old entries are
//! folded into a starting point, which keeps the list short over years.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::counted::CountedDraw;
use super::members::MemberId;
use super::turn::{Turn, TurnKind};
use crate::game::ladder::{Draw, Placement, RuleName, Stakes, Switch};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LedgerEntry {
    Draw(Box<CountedDraw>),
    /// From here on these are the members. A round ends when each of them has had a turn.
    Members(BTreeSet<MemberId>),
    /// They have had their turn without a draw, on this day.
    Done(BTreeSet<MemberId>, Option<Date>),
    /// They wait for a turn again. If they were marked as volunteers in this round, that mark was a
    /// mistake and goes.
    Waiting(BTreeSet<MemberId>),
    Restart,
}

/// The round, the turns and the past teams at one moment.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standing {
    pub members: BTreeSet<MemberId>,
    pub had_turn: BTreeSet<MemberId>,
    /// The latest is last, here and in `past`.
    pub turns: Vec<Turn>,
    pub past: Vec<Placement<MemberId>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ledger {
    start: Standing,
    entries: Vec<LedgerEntry>,
    /// What `entries` make of `start`.
    now: Standing,
}

impl LedgerEntry {
    fn draw(&self) -> Option<&CountedDraw> {
        if let Self::Draw(draw) = self { Some(draw) } else { None }
    }
}

impl Standing {
    fn add(&mut self, entry: &LedgerEntry) {
        match entry {
            LedgerEntry::Draw(draw) => self.count(draw),
            LedgerEntry::Members(members) => self.members.clone_from(members),
            LedgerEntry::Done(members, date) => {
                self.had_turn.extend(members);
                let turn = |&member: &MemberId| Turn::new(member, *date, TurnKind::Volunteered);
                // Marking someone twice on one day is one turn.
                let today = self.turns.iter().rev().take_while(|turn| turn.date == *date);
                let volunteered = today.filter(|turn| turn.kind == TurnKind::Volunteered);
                let marked = BTreeSet::from_iter(volunteered.map(|turn| turn.member));
                self.turns.extend(members.difference(&marked).map(turn));
            }
            LedgerEntry::Waiting(members) => members.iter().for_each(|&member| self.wait(member)),
            LedgerEntry::Restart => self.had_turn.clear(),
        }
        // While a member who was away still waits, the round stays open for them.
        if self.members.is_subset(&self.had_turn) {
            self.had_turn.clear();
        }
    }

    fn wait(&mut self, member: MemberId) {
        if self.had_turn.remove(&member)
            && let Some(last) = self.turns.iter().rposition(|turn| turn.member == member)
            && self.turns[last].kind == TurnKind::Volunteered
        {
            self.turns.remove(last);
        }
    }

    fn count(&mut self, draw: &CountedDraw) {
        self.past.extend(draw.placement.clone());
        self.past.drain(..self.past.len().saturating_sub(Ledger::PLACEMENTS));
        self.turns.extend_from_slice(&draw.turns);
        if !draw.rules.is_on(Switch::NoRepeat) {
            return;
        }
        let outright: BTreeSet<MemberId> = draw.exceptions.outright.iter().copied().collect();
        let winners: BTreeSet<MemberId> = draw.winners().collect();
        // Those who were the last to wait win without a ticket, which ends the round. Any other
        // winner of that draw has had their turn in the next round.
        let by_ticket = &winners - &outright;
        if draw.opens_round && !by_ticket.is_empty() {
            self.had_turn = by_ticket;
        } else {
            self.had_turn.extend(winners);
        }
    }
}

impl Ledger {
    /// So many of the latest draws can still be undone, or changed by a forfeit or a swap.
    pub const DRAWS: usize = 12;
    /// The rule `fresh` looks back over so many draws, which is a school year of weekly ones.
    pub const PLACEMENTS: usize = 40;
    const ENTRIES: usize = 200;

    pub fn new(start: Standing, entries: Vec<LedgerEntry>) -> Self {
        let mut ledger = Self { start, entries, now: Standing::default() };
        ledger.add_up();
        ledger
    }

    pub fn start(&self) -> &Standing {
        &self.start
    }

    pub fn entries(&self) -> &[LedgerEntry] {
        &self.entries
    }

    pub fn now(&self) -> &Standing {
        &self.now
    }

    /// The latest draw of this seed.
    pub fn find(&self, seed: &Seed) -> Option<&CountedDraw> {
        self.entries[self.place_of(seed)?].draw()
    }

    pub fn last_draw(&self) -> Option<&CountedDraw> {
        self.entries.iter().rev().find_map(LedgerEntry::draw)
    }

    /// How things stood before the draw of this seed.
    pub fn before(&self, seed: &Seed) -> Standing {
        let place = self.place_of(seed).unwrap_or(self.entries.len());
        Self::new(self.start.clone(), self.entries[..place].to_vec()).now
    }

    /// Who else has had a turn in the round of the draw of this seed: before it, or since.
    pub fn turns_around(&self, seed: &Seed) -> BTreeSet<MemberId> {
        let mut turns = BTreeSet::new();
        let Some(place) = self.place_of(seed) else { return turns };
        // A forfeit in an earlier draw may have given one of this draw's players their turn.
        if self.entries[place].draw().is_some_and(|draw| !draw.opens_round) {
            turns = self.before(seed).had_turn;
        }
        for entry in &self.entries[place + 1..] {
            match entry {
                LedgerEntry::Draw(draw) if draw.rules.is_on(Switch::NoRepeat) => {
                    turns.extend(draw.winners())
                }
                LedgerEntry::Done(members, _) => turns.extend(members),
                LedgerEntry::Waiting(members) => turns.retain(|id| !members.contains(id)),
                LedgerEntry::Restart => break,
                LedgerEntry::Draw(_) | LedgerEntry::Members(_) => {}
            }
        }
        turns
    }

    /// The user has set these rules by hand, so no undo may take them back.
    pub(super) fn settle_rules(&mut self, is_settled: impl Fn(RuleName) -> bool) {
        for entry in &mut self.entries {
            if let LedgerEntry::Draw(draw) = entry {
                draw.learned.added.retain(|rule| !is_settled(rule));
                draw.learned.displaced.retain(|rule| !is_settled(rule));
            }
        }
    }

    /// Takes out the draw of this seed.
    pub fn undo(&mut self, seed: &Seed) -> Option<CountedDraw> {
        let place = self.place_of(seed)?;
        let undone = self.entries.remove(place);
        self.add_up();
        undone.draw().cloned()
    }

    fn place_of(&self, seed: &Seed) -> Option<usize> {
        let has_seed = |draw: &CountedDraw| draw.seed.as_str() == seed.as_str();
        self.entries.iter().rposition(|entry| entry.draw().is_some_and(has_seed))
    }

    /// Lets these members wait for a turn again. If the last entry says that they volunteered, they
    /// are taken out of it, which reopens a round that it had ended.
    pub(super) fn let_wait(&mut self, members: BTreeSet<MemberId>) {
        if let Some(LedgerEntry::Done(marked, _)) = self.entries.last_mut() {
            *marked = &*marked - &members;
        }
        self.push(LedgerEntry::Waiting(members));
    }

    /// Deletes every Secret Santa's pairs, and the seeds that give them.
    pub(super) fn forget_gifts(&mut self) {
        self.entries.retain(|entry| entry.draw().is_none_or(|draw| draw.stakes != Stakes::Santa));
        self.start.past.retain(|placement| placement.gifts.is_empty());
        self.add_up();
    }

    pub(super) fn push(&mut self, entry: LedgerEntry) {
        self.entries.push(entry);
        while self.can_fold_oldest() {
            self.start.add(&self.entries.remove(0));
        }
        self.add_up();
    }

    /// An edit stays a separate entry while it is the latest, or while a draw before it can be
    /// undone.
    fn can_fold_oldest(&self) -> bool {
        let [oldest, _, ..] = &self.entries[..] else { return false };
        let draws = self.entries.iter().filter_map(LedgerEntry::draw).count();
        oldest.draw().is_none() || draws > Self::DRAWS || self.entries.len() > Self::ENTRIES
    }

    pub(super) fn amend(&mut self, amended: &Draw) {
        if let Some(place) = self.place_of(amended.seed())
            && let LedgerEntry::Draw(draw) = &mut self.entries[place]
        {
            draw.store_result(amended);
            self.add_up();
        }
    }

    fn add_up(&mut self) {
        self.now = self.start.clone();
        for entry in &self.entries {
            self.now.add(entry);
        }
    }
}
