//! The ladder in plain text: the spec's layout and result lines.

use super::{Lang, answer, measure};
use crate::game::ladder::{Draw, Ladder, RungRow};

/// The spec's layout holds labels of up to this many columns.
const NARROW: usize = 5;

/// Where the rails stand.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
}

impl Columns {
    fn row(self, row: &RungRow) -> String {
        let spans = [" ", "-"].map(|fill| fill.repeat(self.pitch - 1) + "|");
        let mut line = " ".repeat(self.first) + "|";
        line.extend(row.rungs().iter().map(|&rung| spans[usize::from(rung)].as_str()));
        line
    }

    /// Each label in its column, behind as many spaces as `indent` gives for its width.
    fn labels<'a>(
        self,
        labels: impl Iterator<Item = &'a str>,
        indent: impl Fn(usize) -> usize,
    ) -> String {
        let cell =
            |label| measure::pad(&(" ".repeat(indent(measure::width(label))) + label), self.pitch);
        labels.map(cell).collect::<String>().trim_end().to_owned()
    }
}

/// The names, the rows and the prizes, a line at a time: the largest picture is over 60 MB.
pub fn picture<'a>(
    draw: &Draw,
    ladder: &'a Ladder,
    lang: Lang,
) -> impl Iterator<Item = String> + use<'a> {
    let feet: Vec<_> =
        ladder.feet().into_iter().map(|player| lang.prize(draw.prize_of(player))).collect();
    let (tops, feet) = (
        ladder.tops().iter().map(|&player| draw.name(player).as_str()),
        feet.iter().map(|prize| &**prize),
    );
    let widest = measure::widest(tops.clone().chain(feet.clone()));
    let (columns, names, prizes);
    if widest <= NARROW {
        columns = Columns { first: NARROW - 1, pitch: NARROW + 1 };
        names = columns.labels(tops, |width| columns.first.saturating_sub(width));
        prizes = columns.labels(feet, |_| 0);
    } else {
        columns = Columns { first: widest / 2, pitch: widest + 2 };
        let centred = |width: usize| columns.first - width / 2;
        names = columns.labels(tops, centred);
        prizes = columns.labels(feet, centred);
    }
    let rows = ladder.rows().as_slice().iter().map(move |row| columns.row(row));
    [names].into_iter().chain(rows).chain([prizes])
}

pub fn result_line(name: &str, prize: &str) -> String {
    format!("{name} : {prize}")
}

/// Everyone in name order, or a raffle's winners and reserves. Then what the rules did.
pub fn results(draw: &Draw, lang: Lang) -> String {
    let players = if draw.recipe().is_raffle() {
        draw.winners()
    } else {
        (0..draw.names().count()).collect()
    };
    let line =
        |player: usize| result_line(draw.name(player).as_str(), &lang.prize(draw.prize_of(player)));
    let lines = players.into_iter().map(line).collect::<Vec<_>>().join("\n");
    let notes: Vec<String> = [answer::reserves(draw, lang), answer::leaders(draw, lang)]
        .into_iter()
        .flatten()
        .chain(answer::rule_notes(draw, lang))
        .collect();
    if notes.is_empty() { lines } else { format!("{lines}\n\n{}", notes.join("\n")) }
}

/// What stays in the terminal after a draw that others have watched. A replay command would name
/// those who were kept apart, and a raffle's would fill the screen.
pub fn exit_text(draw: &Draw, lang: Lang) -> String {
    let is_discreet = draw.recipe().is_raffle() || !draw.recipe().rules().apart.is_empty();
    let command = (!is_discreet).then(|| super::replay::ladder(draw, lang)).flatten();
    format!(
        "{}\n\n{}",
        results(draw, lang),
        command.unwrap_or_else(|| lang.seed_line(draw.seed().as_str()))
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Method;
    use crate::testing::{SPEC_LADDER, recipe, seed, spec_draw};

    fn drawn(draw: &Draw) -> Vec<String> {
        picture(draw, &Ladder::lay(draw).unwrap(), Lang::Korean).collect()
    }

    #[test]
    fn the_specs_ladder_in_columns_of_six() {
        let lines = [
            "pobi  honux crong   jk",
            "    |-----|     |-----|",
            "    |     |-----|     |",
            "    |-----|     |     |",
            "    |     |-----|     |",
            "    |-----|     |-----|",
            "꽝    5000  꽝    3000",
        ];
        assert_eq!(drawn(&spec_draw()), lines);
        assert_eq!(
            results(&spec_draw(), Lang::Korean),
            "pobi : 꽝\nhonux : 3000\ncrong : 꽝\njk : 5000"
        );
    }

    #[test]
    fn wide_labels_are_centred_on_their_rails() {
        let draw =
            Draw::new(seed(SPEC_LADDER), recipe("김철수,이영희", "꽝,x", 1, Method::Classic))
                .unwrap();
        assert_eq!(drawn(&draw), ["김철수  이영희", "   |-------|", "  꽝       x"]);
    }
}
