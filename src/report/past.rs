//! What a group has drawn: `dari group last`, `group report` and `group edit --swap`.

use std::io::Write;

use jiff::civil::Date;
use serde::Serialize;

use super::{draw, json};
use crate::environment;
use crate::failure::{Failure, notify};
use crate::game::group::{Group, RoutineName};
use crate::game::ladder::{Draw, Ladder};
use crate::game::names::{Name, NameError};
use crate::output::json::Json;
use crate::output::{OutFile, Subject, Summary, TurnReport, chat};
use crate::play::{self, DrawSeries, DrawSetup, DrawStep, LineUp, Medium};
use crate::request::{Format, Out};
use crate::store::Store;
use crate::text::{Explain, Lang};

#[derive(Serialize)]
struct Dated<'a> {
    date: Option<Date>,
    #[serde(flatten)]
    draw: Json<'a>,
}

/// The routine's last draw, and its day.
fn last_draw(
    group: &Group,
    name: Option<&RoutineName>,
    lang: Lang,
) -> Result<(Draw, Option<Date>), Failure> {
    let (routine, counted) = group.last_draw(name).map_err(|error| Failure::usage(&error, lang))?;
    let draw = play::bring_back(group, routine, counted);
    Ok((draw.map_err(|error| Failure::stopped(&error, lang))?, counted.date))
}

fn save(file: Option<OutFile>, subject: Subject, lang: Lang) -> Result<(), Failure> {
    let Some(file) = file else { return Ok(()) };
    if let Some(caveat) =
        file.write(&subject, lang).map_err(|error| Failure::stopped(&error, lang))?
    {
        notify(&caveat.explain(lang));
    }
    Ok(())
}

pub fn last(
    output: &mut impl Write,
    (group, routine): (&Group, Option<&RoutineName>),
    format: Format,
    out: Option<Out>,
    lang: Lang,
) -> Result<(), Failure> {
    let (draw, date) = last_draw(group, routine, lang)?;
    let is_santa = draw.prizes().is_santa();
    let mut summary = Summary::new(draw, Some(group.key(routine)));
    summary.date = date;
    let refusal = match &out {
        Some(Out::File(_, format)) if !is_santa && !format.can_hold(&summary) => {
            Some(lang.record_is_gone().to_owned())
        }
        Some(out) => out.misfit(is_santa, lang),
        None => is_santa.then(|| lang.last_is_secret().to_owned()),
    };
    if let Some(refusal) = refusal {
        return Err(Failure::usage(&refusal, lang));
    }
    save(draw::claim(out.as_ref(), lang)?, Subject::Draw(summary.clone().into()), lang)?;
    match (out, format) {
        (Some(Out::Notes(folder)), _) => {
            draw::hand_out(output, &summary.draw, &folder, format, lang)?
        }
        (_, Format::Text) => writeln!(output, "{}", chat::text(&summary, lang))?,
        (_, Format::Json) => {
            let ladder = Ladder::lay(&summary.draw);
            json::line(output, &Dated { date, draw: Json::new(&summary, ladder.as_ref(), lang) })?
        }
    }
    Ok(())
}

pub fn turns(
    output: &mut impl Write,
    (group, only): (&Group, &[Name]),
    format: Format,
    out: Option<Out>,
    lang: Lang,
) -> Result<(), Failure> {
    let mut report = TurnReport::of(group, environment::today().0);
    let only = group.members().find_all(only).map_err(|error| Failure::usage(&error, lang))?;
    if !only.is_empty() {
        report.members.retain(|member| only.contains(&member.id));
    }
    save(draw::claim(out.as_ref(), lang)?, Subject::Turns(report.clone()), lang)?;
    Ok(match format {
        Format::Text => writeln!(output, "{}", report.text(lang)),
        Format::Json => json::line(output, &report.json(lang)),
    }?)
}

/// Prints the result as it then is.
pub fn swap(
    output: &mut impl Write,
    (group, routine): (&Group, Option<&RoutineName>),
    pairs: &[[Name; 2]],
    store: &mut Store,
    lang: Lang,
) -> Result<(), Failure> {
    let (last, date) = last_draw(group, routine, lang)?;
    let player = |name: &Name| match last
        .names()
        .check_told_apart([name])
        .and_then(|()| last.names().find(name.as_str()))
    {
        Err(NameError::Unknown(name)) => Err(Failure::usage(&lang.not_in_the_draw(&name), lang)),
        found => found.map_err(|error| Failure::usage(&error, lang)),
    };
    let mut players = Vec::new();
    for [one, other] in pairs {
        players.push([player(one)?, player(other)?]);
    }
    let line_up = LineUp::of_group(group.clone(), routine, environment::today().0);
    let mut series = DrawSeries::new(line_up, DrawSetup::default(), Medium::Text);
    let played = store.play(&mut series, DrawStep::Swap(last.clone(), players), lang);
    let (draw, unsaved) = played.map_err(|error| Failure::usage(&error, lang))?;
    if let Some(error) = unsaved {
        return Err(Failure::stopped(&error, lang));
    }
    if series.breaks_a_rule(&last, &draw) {
        notify(lang.swap_broke_a_rule());
    }
    if !store.saves() {
        notify(lang.not_saving());
    }
    let mut summary = Summary::new(draw, series.routine());
    summary.date = date;
    Ok(writeln!(output, "{}", chat::text(&summary, lang))?)
}
