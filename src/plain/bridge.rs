//! The bridge by lines.

use std::io::{Read, Write};

use super::Console;
use crate::failure::Failure;
use crate::game::bridge::{BridgeGame, Plan, Status};
use crate::game::seed::Seed;
use crate::input::value::{self, Decision};
use crate::request::BridgeRequest;
use crate::text::bridge as layout;

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: BridgeRequest,
    seed: Seed,
) -> Result<(), Failure> {
    let lang = console.lang;
    console.paragraph(lang.bridge_starts())?;
    let length = match request.length {
        Some(length) => length,
        None => {
            let length = console.ask(lang.ask_length(), value::length)?;
            console.say("")?;
            length
        }
    };
    let mut game = BridgeGame::new(seed, Plan { length, party: request.party });
    while attempt(console, &mut game)? == Status::Fallen
        && console.ask(lang.ask_retry(), value::decision)? == Decision::Retry
    {
        game.retry();
    }
    console.say(&layout::result(&game, lang))?;
    if game.plan().party.is_some() {
        console.say(&layout::luck(&game, lang).join("\n"))?;
    }
    Ok(())
}

fn attempt(
    console: &mut Console<impl Read, impl Write>,
    game: &mut BridgeGame,
) -> Result<Status, Failure> {
    if let Some(turn) = layout::turn(game, console.lang) {
        console.say(&turn)?;
    }
    while game.status() == Status::Walking {
        game.step(console.ask(console.lang.ask_move(), value::side)?);
        console.paragraph(&layout::map(game))?;
    }
    Ok(game.status())
}
