//! The ladder in plain text: the spec's layout and result lines.

use super::{measure, replay};
use crate::game::ladder::{Draw, Row};

/// The spec's layout holds labels of up to this many columns.
const NARROW: usize = 5;

/// Where the rails stand.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
}

impl Columns {
    fn row(self, row: &Row) -> String {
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

/// The names, the rows and the prizes, a line at a time: the largest picture is 40 MB.
pub fn picture(draw: &Draw) -> impl Iterator<Item = String> {
    let widest = measure::widest(draw.names().iter().chain(draw.foot()));
    let (columns, names, prizes);
    if widest <= NARROW {
        columns = Columns { first: NARROW - 1, pitch: NARROW + 1 };
        names = columns.labels(draw.names().iter(), |width| columns.first.saturating_sub(width));
        prizes = columns.labels(draw.foot(), |_| 0);
    } else {
        columns = Columns { first: widest / 2, pitch: widest + 2 };
        let centred = |width: usize| columns.first - width / 2;
        names = columns.labels(draw.names().iter(), centred);
        prizes = columns.labels(draw.foot(), centred);
    }
    let rows = draw.rows().as_slice().iter().map(move |row| columns.row(row));
    [names].into_iter().chain(rows).chain([prizes])
}

pub fn result_line(name: &str, prize: &str) -> String {
    format!("{name} : {prize}")
}

pub fn results(draw: &Draw) -> String {
    let lines = draw.results().into_iter().map(|(name, prize)| result_line(name, prize));
    lines.collect::<Vec<_>>().join("\n")
}

/// The results and the command that replays them.
pub fn summary(draw: &Draw) -> String {
    format!("{}\n\n{}", results(draw), replay::ladder(draw))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Method;
    use crate::testing::{SPEC_LADDER, recipe, seed, spec_draw};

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
        assert_eq!(picture(&spec_draw()).collect::<Vec<_>>(), lines);
        assert_eq!(results(&spec_draw()), "pobi : 꽝\nhonux : 3000\ncrong : 꽝\njk : 5000");
    }

    #[test]
    fn wide_labels_are_centred_on_their_rails() {
        let draw =
            Draw::new(seed(SPEC_LADDER), recipe("김철수,이영희", "꽝,x", 1, Method::Classic));
        assert_eq!(
            picture(&draw).collect::<Vec<_>>(),
            ["김철수  이영희", "   |-------|", "  꽝       x"]
        );
    }
}
