//! Two Korean games for the terminal: the bridge (다리) and the ladder (사다리).

mod game;
mod history;
mod input;
#[cfg(test)]
mod testing;
mod text;
