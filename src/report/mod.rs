//! The commands that ask nothing and print a result, as text or as JSON.

mod draw;
mod group;
mod heat_map;
mod history;
mod json;
mod odds;
mod past;
mod verify;

pub use draw::draw;
pub use group::group;
pub use heat_map::Look;
pub use history::{clear_history, history};
pub use odds::odds;
pub use verify::verify;
