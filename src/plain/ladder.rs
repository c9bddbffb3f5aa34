//! The ladder by lines.

use std::io::{Read, Write};

use super::Console;
use crate::failure::Failure;
use crate::game::ladder::{Draw, Query, Recipe};
use crate::game::seed::Seed;
use crate::input::{InputError, value};
use crate::request::LadderRequest;
use crate::text::{ladder as layout, replay};

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: LadderRequest,
    seed: Seed,
) -> Result<(), Failure> {
    let lang = console.lang;
    let draw = Draw::new(seed, set_up(console, request)?);
    console.paragraph(lang.ladder_heading())?;
    layout::picture(&draw).try_for_each(|line| console.say(&line))?;
    console.say("")?;
    if draw.recipe().shuffles_prizes() {
        console.notify(lang.prizes_shuffled())?;
    }
    while let Some(query) = console.ask_or_end(lang.ask_whose(), |text| Ok(draw.query(text)?))? {
        console.say("")?;
        console.say(lang.results_heading())?;
        match query {
            Query::Rail(rail) => console.paragraph(draw.prize_of(rail))?,
            Query::Everyone => {
                console.paragraph(&layout::results(&draw))?;
                break;
            }
        }
    }
    if !draw.seed().is_supplied() {
        console.notify(&replay::ladder(&draw))?;
    }
    Ok(())
}

fn set_up(
    console: &mut Console<impl Read, impl Write>,
    request: LadderRequest,
) -> Result<Recipe, Failure> {
    let lang = console.lang;
    if let Some(recipe) = request.recipe(lang) {
        return Ok(recipe);
    }
    let LadderRequest { names, prizes, height, limit, method } = request;
    let line_up = match (names, prizes) {
        (_, Some(prizes)) => {
            ask(console, lang.ask_names(), |text| prizes.line_up(value::names(text, limit)?, lang))?
        }
        (names, None) => {
            let names = names.map_or_else(
                || ask(console, lang.ask_names(), |text| value::names(text, limit)),
                Ok,
            )?;
            ask(console, lang.ask_prizes(), |text| value::line_up(names.clone(), text))?
        }
    };
    let height = match height {
        None => Some(ask(console, lang.ask_height(), value::height)?),
        given => given,
    };
    Ok(Recipe::new(line_up, height, method))
}

/// A blank line follows each answer of the set-up.
fn ask<T>(
    console: &mut Console<impl Read, impl Write>,
    question: &str,
    read: impl Fn(&str) -> Result<T, InputError>,
) -> Result<T, Failure> {
    let answer = console.ask(question, read)?;
    console.say("")?;
    Ok(answer)
}
