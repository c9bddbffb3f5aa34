//! `dari draw`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::json;
use crate::failure::{Failure, notify};
use crate::game::ladder::{Draw, Ladder, RungRow};
use crate::game::seed::Seed;
use crate::output::{self, Export};
use crate::play::Step;
use crate::request::{DrawRequest, Format, Out};
use crate::store::{NamedPrize, Store, StoredRules};
use crate::text::{Lang, answer, ladder as layout, measure, replay};

#[derive(Serialize)]
struct Json<'a> {
    seed: &'a str,
    classic: bool,
    names: Vec<&'a str>,
    prizes: Vec<Cow<'a, str>>,
    rows: Vec<&'a [bool]>,
    results: Vec<NamedPrize<'a>>,
    #[serde(skip_serializing_if = "StoredRules::is_empty")]
    rules: StoredRules,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    weighted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    leaders: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reserves: Vec<&'a str>,
}

///  What cannot be saved is told after the result, never instead.
pub fn draw(
    output: &mut impl Write,
    mut request: DrawRequest,
    seed: Seed,
    store: &mut Store,
    lang: Lang,
) -> Result<(), Failure> {
    let played = store.play(&mut request.series, Step::Draw(seed), lang);
    let (draw, unsaved) = played.map_err(|error| Failure::usage(&error, lang))?;
    let mut exported = Ok(());
    match &request.out {
        Some(Out::Notes(folder)) => hand_out(output, &draw, folder, request.format, lang)?,
        out => {
            // First, so that a reader who closes the pipe early still gets the file.
            if let Some(Out::File(path, kind)) = out {
                exported = Export {
                    draw: draw.clone(),
                    group: request.series.group_name().cloned(),
                    kind: *kind,
                    lang,
                }
                .write_to(path);
            }
            print(output, &draw, &request, lang)?;
        }
    }
    output.flush()?;
    if let Some(left) = request.series.turns_left() {
        notify(&answer::turns_left(left, lang));
    }
    exported.map_err(|error| Failure::stopped(&error, lang))?;
    unsaved.map_or(Ok(()), |error| Err(Failure::stopped(&error, lang)))
}

fn hand_out(
    output: &mut impl Write,
    draw: &Draw,
    folder: &Path,
    format: Format,
    lang: Lang,
) -> Result<(), Failure> {
    let notes =
        output::write_notes(draw, folder, lang).map_err(|error| Failure::stopped(&error, lang))?;
    let notes: Vec<String> = notes.iter().map(|path| measure::path(path)).collect();
    Ok(match format {
        Format::Text => writeln!(output, "{}", notes.join("\n")),
        Format::Json => json::line(output, &serde_json::json!({ "files": notes })),
    }?)
}

fn print(
    output: &mut impl Write,
    draw: &Draw,
    request: &DrawRequest,
    lang: Lang,
) -> io::Result<()> {
    if draw.recipe().shuffles_prizes() {
        notify(lang.prizes_shuffled());
    }
    let is_raffle = draw.recipe().is_raffle();
    let ladder = Ladder::for_everyone(draw);
    if request.format == Format::Json {
        return json::line(output, &as_json(draw, ladder.as_ref(), lang));
    }
    if let Some(ladder) = &ladder {
        layout::picture(draw, ladder, lang).try_for_each(|line| writeln!(output, "{line}"))?;
        writeln!(output)?;
    }
    let command = match request.file_flags.clone().filter(|_| is_raffle) {
        Some(flags) => replay::ladder_from(flags, draw, lang),
        None => replay::ladder(draw, lang),
    };
    let without_command =
        || format!("{}\n{}", lang.seed_line(draw.seed().as_str()), lang.too_long_to_replay());
    writeln!(
        output,
        "{}\n\n{}",
        layout::results(draw, lang),
        command.unwrap_or_else(without_command)
    )
}

fn as_json<'a>(draw: &'a Draw, ladder: Option<&'a Ladder>, lang: Lang) -> Json<'a> {
    let (recipe, name) = (draw.recipe(), |player: usize| draw.name(player).as_str());
    Json {
        seed: draw.seed().as_str(),
        classic: recipe.is_classic(),
        names: draw.names().iter().collect(),
        prizes: match ladder {
            Some(ladder) => {
                ladder.feet().into_iter().map(|player| lang.prize(draw.prize_of(player))).collect()
            }
            None => draw.prizes().as_slice().iter().map(|prize| lang.prize(prize)).collect(),
        },
        rows: ladder
            .iter()
            .flat_map(|ladder| ladder.rows().as_slice())
            .map(RungRow::rungs)
            .collect(),
        results: draw.results().map(|result| NamedPrize::new(result, lang)).collect(),
        rules: StoredRules::of(recipe.rules(), recipe.exceptions()),
        weighted: recipe.rules().is_weighted(),
        attempt: draw.attempt(),
        leaders: draw.leaders().into_iter().map(name).collect(),
        reserves: if recipe.is_raffle() {
            draw.reserves().take(answer::RESERVES).map(name).collect()
        } else {
            Vec::new()
        },
    }
}
