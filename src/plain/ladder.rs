//! The ladder by lines.

use std::io::{Read, Write};

use super::console::Console;
use crate::failure::Failure;
use crate::game::ladder::{Draw, Ladder, PublicDraw, Query, Stakes};
use crate::game::seed::Seed;
use crate::input::value;
use crate::output::{Summary, lines};
use crate::play::{DrawSeries, DrawSetup, DrawStep, LineUp, Medium};
use crate::request::LadderRequest;
use crate::store::Store;
use crate::text::{Explain, Lang, ladder as layout, replay};

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: LadderRequest,
    seed: Seed,
    store: &mut Store,
) -> Result<(), Failure> {
    let lang = console.lang;
    let mut series = set_up(console, request)?;
    let played = store.play(&mut series, DrawStep::Draw(seed), lang);
    let (draw, unsaved) = played.map_err(|error| Failure::usage(&error, lang))?;
    show(console, &draw)?;
    if let Some(error) = unsaved {
        console.notify(&error.explain(lang))?;
    }
    answer_questions(console, &draw)?;
    if let Some(left) = series.turns_left(draw.recipe()) {
        console.notify(&layout::turns_left(left, lang))?;
    }
    if !draw.seed().is_supplied() {
        let draw = PublicDraw::of(&draw);
        let command = replay::ladder(&draw, lang);
        console.notify(&command.unwrap_or_else(|| replay::in_place_of_command(&draw, lang)))?;
    }
    Ok(())
}

/// Asks for what the flags have left out. An answer that does not fit the rest is asked for again.
fn set_up(
    console: &mut Console<impl Read, impl Write>,
    request: LadderRequest,
) -> Result<DrawSeries, Failure> {
    let lang = console.lang;
    let is_complete = request.complete().is_some();
    let LadderRequest { line_up, mut setup, limit, .. } = request;
    let line_up = match line_up {
        Some(line_up) => line_up,
        None => console.ask_and_part(lang.ask_names(), |text| {
            let names =
                value::names(text, limit).map_err(|error| error.explain_with_flags(lang))?;
            let line_up = LineUp::from(names);
            check(&line_up, setup.clone(), lang).map(|()| line_up)
        })?,
    };
    if !setup.has_stakes(&line_up) {
        setup.stakes = console.ask_and_part(lang.ask_prizes(), |text| {
            let list = value::prize_list(text).map_err(|error| error.explain(lang))?;
            let stakes = Some(Stakes::Listed(list));
            check(&line_up, DrawSetup { stakes: stakes.clone(), ..setup.clone() }, lang)
                .map(|()| stakes)
        })?;
    }
    if !is_complete && setup.height.is_none() {
        setup.height = Some(console.ask_and_part(lang.ask_height(), value::height)?);
    }
    Ok(DrawSeries::new(line_up, setup, Medium::Text))
}

/// Until there are prizes, any names will do.
fn check(line_up: &LineUp, setup: DrawSetup, lang: Lang) -> Result<(), String> {
    if setup.stakes.is_none() {
        return Ok(());
    }
    DrawSeries::new(line_up.clone(), setup, Medium::Text)
        .check()
        .map_err(|error| error.explain(lang))
}

fn show(console: &mut Console<impl Read, impl Write>, draw: &Draw) -> Result<(), Failure> {
    let lang = console.lang;
    if let Some(ladder) = Ladder::lay(draw) {
        console.paragraph(lang.ladder_heading())?;
        for line in layout::picture(draw, &ladder, lang) {
            console.say(&line)?;
        }
        console.say("")?;
    }
    if draw.recipe().shuffles_prizes() {
        console.notify(lang.prizes_shuffled())?;
    }
    if draw.recipe().rules().is_weighted() {
        console.notify(lang.weighted_note())?;
    }
    Ok(())
}

/// Gives one result after the other, until `all` or the end of the input.
fn answer_questions(
    console: &mut Console<impl Read, impl Write>,
    draw: &Draw,
) -> Result<(), Failure> {
    let lang = console.lang;
    while let Some(query) = console.ask_or_end(lang.ask_whose(), |text| draw.query(text))? {
        console.say("")?;
        console.say(lang.results_heading())?;
        match query {
            Query::Player(player) => console.paragraph(&lang.prize(draw.prize_of(player)))?,
            Query::Everyone => {
                return Ok(
                    console.paragraph(&lines::text(&Summary::new(draw.clone(), None), lang))?
                );
            }
        }
    }
    Ok(())
}
