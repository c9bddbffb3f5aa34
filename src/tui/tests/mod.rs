//! The whole app without a terminal: keys in, and screens, effects and files out.

mod bridge;
mod calm;
mod driver;
mod forms;
mod groups;
mod history;
mod jobs;
mod ladder;
mod looks;
mod model;
mod page;
mod picture;
mod privacy;
mod random;
mod roster;
mod scenes;
mod show;
mod teams;
mod year;
