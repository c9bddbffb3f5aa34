//! Where each record of the history is, so that only those on screen need to be in memory.

use std::num::NonZero;
use std::ops::{ControlFlow, Range};

use super::error::StoreError;
use super::format::{self, Line, Skimmed};
use super::highlights::Highlights;
use super::history_file::HistoryFile;
use super::record::{Fate, Record};
use super::tally::{Tally, TallyKey, unordered_key};

#[derive(Debug, Clone, Copy)]
struct Place {
    start: u64,
    length: u32,
    /// Hashes, by which a later line finds the draw that it speaks of.
    seed: u32,
    routine: Option<NonZero<u16>>,
    fate: Fate,
    key: Option<TallyKey>,
}

#[derive(Debug, Default)]
pub struct Index {
    /// Oldest first.
    places: Vec<Place>,
    end: u64,
    pub highlights: Highlights,
}

impl Place {
    fn bytes(&self) -> Range<u64> {
        self.start..self.start + u64::from(self.length)
    }
}

fn unless(stops: bool) -> ControlFlow<()> {
    if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

impl Index {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Reads what was added since the last time, and says how many lines it had to skip.
    pub fn catch_up(
        &mut self,
        history: &HistoryFile,
        gives_up: impl Fn() -> bool,
    ) -> Result<usize, StoreError> {
        if history.length()? < self.end {
            *self = Self::default();
        }
        let scanned = history.scan(self.end, |found| {
            let Line { record, seed, routine, amends } = found.line;
            let game = record.as_ref().and_then(Skimmed::game);
            let place = Place {
                start: found.bytes.start,
                length: (found.bytes.end - found.bytes.start) as u32,
                seed: unordered_key([seed.as_str()].into_iter()) as u32,
                routine: routine
                    .and_then(|key| NonZero::new(unordered_key([key].into_iter()) as u16 | 1)),
                fate: Fate::Counts,
                key: game.and_then(TallyKey::of),
            };
            if record.is_none() || amends {
                self.mark_earlier(&place, if amends { Fate::Amended } else { Fate::Undone });
            }
            if let Some(game) = game {
                self.highlights.add(game);
            }
            if record.is_some() {
                self.places.push(place);
            }
            unless(gives_up())
        })?;
        self.end = scanned.end;
        Ok(scanned.skipped)
    }

    /// The draw that `later` speaks of stays listed, and counts no more.
    fn mark_earlier(&mut self, later: &Place, fate: Fate) {
        let has_seed = |earlier: &Place| {
            earlier.seed == later.seed
                && earlier.fate == Fate::Counts
                && earlier.routine.is_some() == later.routine.is_some()
        };
        let is_same = |earlier: &Place| has_seed(earlier) && earlier.routine == later.routine;
        // The group or the routine may have had another name then.
        let earlier = self
            .places
            .iter()
            .rposition(is_same)
            .or_else(|| self.places.iter().rposition(has_seed));
        if let Some(earlier) = earlier {
            self.places[earlier].fate = fate;
            self.places[earlier].key = None;
        }
    }

    /// Oldest first.
    pub fn fates(&self) -> impl Iterator<Item = Fate> {
        self.places.iter().map(|place| place.fate)
    }

    fn newest_first(&self) -> impl Iterator<Item = &Place> + Clone {
        self.places.iter().rev()
    }

    /// The records of these ages, of which 0 is the newest.
    pub fn page(
        &self,
        history: &HistoryFile,
        ages: Range<usize>,
    ) -> Result<Vec<Skimmed>, StoreError> {
        let mut page = Vec::new();
        let places = self.newest_first().skip(ages.start).take(ages.len());
        let mut fates = places.clone().map(|place| place.fate);
        history.read_lines(places.map(Place::bytes), |text| {
            let record = format::skim(text).ok().and_then(|line| line.record);
            let is_gone = record.is_none();
            page.extend(record.zip(fates.next()).map(|(record, fate)| record.with_fate(fate)));
            unless(is_gone)
        })?;
        Ok(page)
    }

    pub fn whole(&self, history: &HistoryFile, age: usize) -> Result<Option<Record>, StoreError> {
        let Some(place) = self.newest_first().nth(age) else { return Ok(None) };
        let mut record = None;
        history.read_lines([place.bytes()].into_iter(), |text| {
            record = format::read(text).ok().map(|record| Record { fate: place.fate, ..record });
            ControlFlow::Break(())
        })?;
        Ok(record)
    }

    /// `None` if it was given up.
    pub fn tally(
        &self,
        history: &HistoryFile,
        key: TallyKey,
        mut gives_up: impl FnMut() -> bool,
    ) -> Result<Option<Tally>, StoreError> {
        let mut tally = Some(Tally::default());
        history.read_lines(
            self.newest_first().filter(|place| place.key == Some(key)).map(Place::bytes),
            |text| {
                if let (Some(tally), Ok(record)) = (&mut tally, format::read(text)) {
                    tally.add(&record.game);
                }
                unless(tally.take_if(|_| gives_up()).is_some())
            },
        )?;
        Ok(tally)
    }
}
