//! A group's page: its routines, today's line_up, and what Enter will draw.
//!
//! The page keeps nothing of the group itself. It shows the group as the context has it, and
//! every edit is a change that is saved at once.

mod actions;
mod form;
mod screen;
mod view;

pub use screen::GroupScreen;
