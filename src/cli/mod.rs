//! Arguments to a checked command. Nothing is played or drawn until all of them are right.

mod advice;
mod complaint;
mod given;
mod grammar;
mod group;
mod help;
mod invocation;
mod ladder;
mod manual;
mod people;
mod words;

pub use invocation::{Command, Invocation, Languages, Options, parse};
