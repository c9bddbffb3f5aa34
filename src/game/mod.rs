//! The rules of both games. Nothing here reads, prints or words anything.

pub mod bridge;
pub mod coin;
pub mod group;
pub mod label;
pub mod ladder;
pub mod names;
pub mod profiles;
pub mod seed;
