//! The games by lines, for scripts and screen readers. The output is the specs' transcripts.

mod bridge;
mod console;
mod ladder;

use std::io::{Read, Write};

pub use console::Console;

use crate::failure::Failure;
use crate::game::seed::Seed;
use crate::input::{InputError, value};
use crate::request::{BridgeRequest, Game, LadderRequest};

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    game: Game,
    seed: Seed,
) -> Result<(), Failure> {
    match game {
        Game::Bridge(request) => bridge::play(console, request, seed),
        Game::Ladder(request) => ladder::play(console, request, seed),
        Game::Menu => {
            let chosen =
                console.ask(console.lang.ask_game(), |text| match value::number(text) {
                    Some(1) => Ok(Game::Bridge(BridgeRequest::default())),
                    Some(2) => Ok(Game::Ladder(LadderRequest::default())),
                    _ => Err(InputError::Game),
                })?;
            console.say("")?;
            play(console, chosen, seed)
        }
    }
}
