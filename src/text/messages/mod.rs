//! The messages themselves, by where they appear.

mod cells;
mod commands;
mod errors;
mod files;
mod games;
mod groups;
mod keys;
mod screens;
mod show;
mod teams;
mod turns;
mod workbooks;
