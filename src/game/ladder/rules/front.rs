//! Front: these people sit in the first row, and in the next once that is full.

use super::error::RuleName;
use crate::game::ladder::arrange::{Cost, Demand, Layout, TicketOrder};
use crate::game::names::Name;

pub(in crate::game::ladder) fn demand(
    names: &[Name],
    order: &TicketOrder,
    layout: &Layout,
) -> Demand {
    let mut demand = Demand::of(RuleName::Front);
    let Layout::Room { room, desks } = layout else { return demand };
    let cost = |desk: usize| room.row_of(desk) as Cost * Demand::MUST;
    let people = order.all(names);
    for &person in &people {
        for desk in 0..*desks {
            demand.charge_spot(person, desk, cost(desk));
        }
    }
    demand.least = (0..people.len()).map(cost).sum();
    demand
}
