//! The ladder in plain text: the spec's layout and result lines.

use super::{Lang, measure};
use crate::game::group::TurnsLeft;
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
    let tops = ladder.tops().iter().map(|&player| draw.name(player).label());
    let feet = feet.iter().map(|prize| &**prize);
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

/// How many of a group's members still wait for their turn, after a draw.
pub fn turns_left(TurnsLeft { waiting, members }: TurnsLeft, lang: Lang) -> String {
    if waiting == members {
        lang.round_is_over().to_owned()
    } else {
        lang.left_in_round(waiting, members)
    }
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
    }

    #[test]
    fn wide_labels_are_centred_on_their_rails() {
        let draw =
            Draw::new(seed(SPEC_LADDER), recipe("김철수,이영희", "꽝,x", 1, Method::Classic))
                .unwrap();
        assert_eq!(drawn(&draw), ["김철수  이영희", "   |-------|", "  꽝       x"]);
    }
}
