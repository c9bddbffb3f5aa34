//! The messages themselves, by where they appear.

mod commands;
mod errors;
mod games;
mod keys;
mod screens;
