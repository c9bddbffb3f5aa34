//! Which game is played by lines.

use std::io::{Read, Write};

use super::console::Console;
use super::{bridge, ladder};
use crate::failure::Failure;
use crate::game::seed::Seeds;
use crate::input::{InputError, value};
use crate::request::{BridgeRequest, Game};
use crate::store::Store;

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    game: Game,
    seeds: &mut Seeds,
    store: &mut Store,
) -> Result<(), Failure> {
    match game {
        Game::Bridge(request) => bridge::play(console, request, seeds, store),
        Game::Ladder(request) => ladder::play(console, *request, seeds.take(), store),
        Game::Menu | Game::Roster(_) => {
            let chosen =
                console.ask(console.lang.ask_game(), |text| match value::number(text) {
                    Some(1) => Ok(Game::Bridge(BridgeRequest::default())),
                    Some(2) => Ok(Game::Ladder(Box::default())),
                    _ => Err(InputError::Game),
                })?;
            console.say("")?;
            play(console, chosen, seeds, store)
        }
    }
}
