//! The screens: each one's state, its transitions, and how it lays out its widgets.

mod bridge;
mod contract;
mod group;
mod history;
mod ladder;
mod menu;
mod names;
mod roster;
mod rules;
mod santa;
mod stakes;

pub use bridge::BridgeScreen;
pub use contract::{Framing, Handled, Mode, RosterSource, Route, Screen, ScreenId};
pub use group::GroupScreen;
pub use history::HistoryScreen;
pub use ladder::LadderScreen;
pub use menu::Menu;
pub use roster::RosterScreen;
pub use santa::SantaScreen;
