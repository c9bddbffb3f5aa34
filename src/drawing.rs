//! A draw that nobody watches: made, and counted for its group in the same step.

use crate::failure::Failure;
use crate::game::ladder::Draw;
use crate::game::seed::Seed;
use crate::play::{Past, PastDraw};
use crate::request::Order;
use crate::store::{Groups, History, Home, Record, StoreError};
use crate::text::Lang;

pub struct Drawn {
    pub draw: Draw,
    /// How many of the group still wait for their turn, and how many members it has.
    pub waiting: Option<(usize, usize)>,
    /// The result is shown all the same.
    pub unsaved: Option<StoreError>,
}

/// `home` is `None` under `--no-save`.
pub fn draw(order: &Order, seed: Seed, home: Option<&Home>, lang: Lang) -> Result<Drawn, Failure> {
    let Some(mut group) = order.group.clone() else {
        let draw = Draw::new(seed, order.everyone.clone())
            .map_err(|error| Failure::usage(&error, lang))?;
        return Ok(Drawn { draw, waiting: None, unsaved: None });
    };
    let mut made = None;
    // Under the lock, so that two draws at once cannot both pick from the same round.
    let counted = home.map_or(Ok(()), |home| {
        let groups = Groups::in_home(home)?;
        groups.edit_one(&group.name().clone(), |stored| {
            made = Some((
                stored.draw(&order.everyone, seed.clone(), order.terms.clone()),
                stored.clone(),
            ))
        })
    });
    let (draw, group) =
        made.unwrap_or_else(|| (group.draw(&order.everyone, seed, order.terms.clone()), group));
    let draw = draw.map_err(|error| Failure::usage(&error, lang))?;
    let stored = home.filter(|_| !draw.prizes().is_santa()).map_or(Ok(()), |home| {
        History::in_home(home)?
            .append(&Record::now(Past::Ladder(PastDraw::of(&draw, order.group_name()))), lang)
    });
    Ok(Drawn { waiting: group.turns_left(&draw), draw, unsaved: counted.and(stored).err() })
}
