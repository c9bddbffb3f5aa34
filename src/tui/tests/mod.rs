//! The whole app without a terminal: keys in, and screens and effects out.

mod bridge;
mod driver;
mod forms;
mod history;
mod ladder;
mod looks;
mod random;
