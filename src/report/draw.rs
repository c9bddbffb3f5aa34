//! `dari draw`.

use std::io::{self, Write};
use std::path::Path;

use super::json;
use crate::environment;
use crate::failure::{Failure, notify};
use crate::game::ladder::{Draw, Ladder};
use crate::game::seed::Seed;
use crate::output::json::Json;
use crate::output::{self, OutFile, Subject, Summary, lines};
use crate::play::DrawStep;
use crate::request::{DrawRequest, Format, Out};
use crate::store::Store;
use crate::text::{Explain, Lang, ladder as layout, measure, people, replay};

/// Once the draw is made, what cannot be saved is told after the result and never instead of it.
pub fn draw(
    output: &mut impl Write,
    mut request: DrawRequest,
    seed: Seed,
    store: &mut Store,
    lang: Lang,
) -> Result<(), Failure> {
    // First, so that a wrong path costs nobody their turn.
    let file = claim(request.out.as_ref(), lang)?;
    if request.series.keeps_pairs() && store.saves() {
        notify(lang.keeps_pairs());
    }
    let new_routine = request.series.opens_routine();
    let played = store.play(&mut request.series, DrawStep::Draw(seed), lang);
    let (draw, unsaved) = played.map_err(|error| Failure::usage(&error, lang))?;
    let profiles = request.series.line_up().profiles();
    let mut summary = Summary::new(draw, request.series.routine()).on(environment::today().0);
    summary.title = request.series.title();
    summary.keep(profiles, &request.keep);
    // Before the printing, so that a reader who closes the pipe early still gets the file.
    let written = file.map(|file| file.write(&Subject::Draw(summary.clone().into()), lang));
    match &request.out {
        Some(Out::Notes(folder)) => hand_out(output, &summary.draw, folder, request.format, lang)?,
        Some(Out::File(..)) | None => print(output, &summary, &request, lang)?,
    }
    output.flush()?;
    if let Some(Ok(Some(caveat))) = &written {
        notify(&caveat.explain(lang));
    }
    let away = request.series.line_up().away();
    if !away.is_empty() {
        let say = if request.series.stakes().outlasts_the_day() {
            Lang::away_and_drawn
        } else {
            Lang::away_today
        };
        notify(&say(lang, &people(&away, lang)));
    }
    if let Some(name) = new_routine
        && unsaved.is_none()
        && store.saves()
    {
        notify(&lang.routine_made(name.as_str()));
    }
    if let Some(left) = request.series.turns_left(summary.draw.recipe())
        && unsaved.is_none()
    {
        notify(&layout::turns_left(left, lang));
    }
    // The program ends here, and need not free a raffle's names one by one.
    std::mem::forget((summary, request));
    written.transpose().map_err(|error| Failure::stopped(&error, lang))?;
    unsaved.map_or(Ok(()), |error| Err(Failure::stopped(&error, lang)))
}

/// Makes sure that it can be written. Notes have a folder, and no file yet.
pub(super) fn claim(out: Option<&Out>, lang: Lang) -> Result<Option<OutFile>, Failure> {
    let claimed = match out {
        Some(Out::File(path, format)) => OutFile::claim(path, format).map(Some),
        Some(Out::Notes(folder)) => output::claim_folder(folder).map(|()| None),
        None => Ok(None),
    };
    claimed.map_err(|error| Failure::stopped(&error, lang))
}

pub(super) fn hand_out(
    output: &mut impl Write,
    draw: &Draw,
    folder: &Path,
    format: Format,
    lang: Lang,
) -> Result<(), Failure> {
    let notes =
        output::write_notes(draw, folder, lang).map_err(|error| Failure::stopped(&error, lang))?;
    if let Some(pairs @ 1..) = draw.repeats() {
        notify(&lang.repeats_note(pairs));
    }
    let notes: Vec<String> = notes.iter().map(|path| measure::path(path)).collect();
    Ok(match format {
        Format::Text => writeln!(output, "{}", notes.join("\n")),
        Format::Json => json::line(output, &serde_json::json!({ "files": notes })),
    }?)
}

fn print(
    output: &mut impl Write,
    summary: &Summary,
    request: &DrawRequest,
    lang: Lang,
) -> io::Result<()> {
    let draw = &summary.draw;
    let is_raffle = draw.recipe().is_raffle();
    let has_ladder = request.format == Format::Json || !draw.recipe().is_crowd();
    let ladder = if has_ladder { Ladder::lay(draw) } else { None };
    if has_ladder && draw.recipe().shuffles_prizes() {
        notify(lang.prizes_shuffled());
    }
    if request.format == Format::Json {
        return json::line(output, &Json::new(summary, ladder.as_ref(), lang));
    }
    // A room's picture is its map.
    if let Some(ladder) = ladder.as_ref().filter(|_| draw.prizes().room().is_none()) {
        layout::picture(draw, ladder, lang).try_for_each(|line| writeln!(output, "{line}"))?;
        writeln!(output)?;
    }
    let command = match request.file_flags.clone() {
        Some(flags) if is_raffle => replay::ladder_from(flags, draw, lang),
        // The file stands in for names that would make the line too long.
        Some(flags) => {
            replay::ladder(draw, lang).or_else(|| replay::ladder_from(flags, draw, lang))
        }
        None => replay::ladder(draw, lang),
    };
    let without_command = || replay::in_place_of_command(draw, lang);
    writeln!(
        output,
        "{}\n\n{}",
        lines::text(summary, lang),
        command.unwrap_or_else(without_command)
    )
}
