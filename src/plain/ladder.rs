//! The ladder by lines.

use std::io::{Read, Write};

use super::console::Console;
use crate::drawing::{self, Drawn};
use crate::failure::Failure;
use crate::game::ladder::{Ladder, Query, Stakes};
use crate::game::seed::Seed;
use crate::input::value;
use crate::request::{LadderRequest, Order};
use crate::store::Home;
use crate::text::{Explain, answer, ladder as layout, replay};

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: LadderRequest,
    seed: Seed,
    home: Option<&Home>,
) -> Result<(), Failure> {
    let lang = console.lang;
    let Drawn { draw, waiting, unsaved } =
        drawing::draw(&set_up(console, &request)?, seed, home, lang)?;
    if let Some(ladder) = (!draw.recipe().is_raffle()).then(|| Ladder::lay(&draw)).flatten() {
        console.paragraph(lang.ladder_heading())?;
        layout::picture(&draw, &ladder, lang).try_for_each(|line| console.say(&line))?;
        console.say("")?;
    }
    let shuffled = draw.recipe().shuffles_prizes().then(|| lang.prizes_shuffled().to_owned());
    let notices = [
        shuffled,
        draw.recipe().rules().is_weighted().then(|| lang.weighted_note().to_owned()),
        unsaved.map(|error| error.explain(lang)),
    ];
    notices.iter().flatten().try_for_each(|notice| console.notify(notice))?;
    while let Some(query) = console.ask_or_end(lang.ask_whose(), |text| Ok(draw.query(text)?))? {
        console.say("")?;
        console.say(lang.results_heading())?;
        match query {
            Query::Player(player) => console.paragraph(&lang.prize(draw.prize_of(player)))?,
            Query::Everyone => {
                console.paragraph(&layout::results(&draw, lang))?;
                break;
            }
        }
    }
    let command = (!draw.seed().is_supplied()).then(|| {
        replay::ladder(&draw, lang).unwrap_or_else(|| lang.seed_line(draw.seed().as_str()))
    });
    Ok(waiting
        .map(|waiting| answer::turns_left(waiting, lang))
        .into_iter()
        .chain(command)
        .try_for_each(|line| console.notify(&line))?)
}

fn set_up(
    console: &mut Console<impl Read, impl Write>,
    request: &LadderRequest,
) -> Result<Order, Failure> {
    let (lang, names) = (console.lang, |text: &str| value::names(text, request.limit));
    let mut order = match (request.names.clone(), request.stakes.clone()) {
        (Some(names), Some(stakes)) => {
            return request.order(names, stakes).map_err(|error| Failure::usage(&error, lang));
        }
        (None, Some(stakes)) => console
            .ask_and_part(lang.ask_names(), |text| request.order(names(text)?, stakes.clone()))?,
        (given, None) => {
            let names = given.map_or_else(|| console.ask_and_part(lang.ask_names(), names), Ok)?;
            console.ask_and_part(lang.ask_prizes(), |text| {
                request.order(names.clone(), Stakes::Listed(value::prize_list(text)?))
            })?
        }
    };
    if request.height.is_none() {
        order.everyone =
            order.everyone.with_height(console.ask_and_part(lang.ask_height(), value::height)?);
    }
    Ok(order)
}
