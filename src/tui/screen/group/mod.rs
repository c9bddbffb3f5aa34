//! A group's page: its routines, who is here today, the last result, and what Enter will draw.
//!
//! The page keeps nothing of the group itself. It shows the group as the context has it, and
//! every edit is a change that is saved at once.

mod actions;
mod form;
mod last;
mod newcomers;
mod screen;
mod turns;
mod view;

pub use screen::GroupScreen;
