//! A search for an arrangement of people that costs as little as it can.
//!
//! Here a *person* is a place in ticket order, so nothing below can tell a name or a rail. The
//! [`Layout`] says which *spots* there are: teams, desks, or places in Secret Santa's loop. Each
//! rule turns into a [`Demand`], which gives a cost to what it does not want, and the search swaps
//! people until the sum is as low as it can find.
//!
//! Every number and every order in this module is part of what a seed means.

mod arrangement;
mod demand;
mod layout;
mod search;
mod stir;

pub use demand::{Cost, Demand};
pub use layout::{Layout, Tie};
pub use search::improve;
pub use stir::stir;
