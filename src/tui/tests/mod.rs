//! The whole app without a terminal: keys in, and screens, effects and files out.

mod bridge;
mod driver;
mod forms;
mod history;
mod jobs;
mod ladder;
mod looks;
mod picture;
mod random;
mod roster;
mod scenes;
mod show;
