//! A table of odds shaded by how far each cell is from fair. Colour only repeats the shade.

use crate::environment::Colours;
use crate::game::ladder::Odds;
use crate::text::Lang;

/// Up to this many rails fit in 80 columns with their figures.
const MAX_FIGURES: usize = 8;
/// Up to this many fit as shades alone. More are averaged in square groups.
const MAX_SHADES: usize = 32;

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub ascii: bool,
    pub colours: Colours,
}

struct Shade {
    /// This shade is for cells under so many times the fair odds.
    below: f64,
    legend: &'static str,
    glyph: &'static str,
    ascii: &'static str,
    colour: u8,
}

const SHADES: [Shade; 5] = [
    Shade { below: 0.1, legend: "<0.1x", glyph: "··", ascii: "..", colour: 34 },
    Shade { below: 0.8, legend: "<0.8x", glyph: "░░", ascii: "--", colour: 36 },
    Shade { below: 1.25, legend: "~1x", glyph: "▒▒", ascii: "==", colour: 32 },
    Shade { below: 1.5, legend: ">1.25x", glyph: "▓▓", ascii: "**", colour: 33 },
    Shade { below: f64::INFINITY, legend: ">1.5x", glyph: "██", ascii: "##", colour: 31 },
];

impl Shade {
    fn of(times_fair: f64) -> &'static Self {
        SHADES.iter().find(|shade| times_fair < shade.below).unwrap_or(&SHADES[0])
    }

    fn paint(&self, look: Look) -> String {
        let glyph = if look.ascii { self.ascii } else { self.glyph };
        if look.colours == Colours::None {
            glyph.to_owned()
        } else {
            format!("\x1b[{}m{glyph}\x1b[m", self.colour)
        }
    }
}

pub fn lines(odds: &Odds, look: Look) -> Vec<String> {
    let mut lines = if odds.rows().len() <= MAX_FIGURES {
        with_figures(odds, look)
    } else {
        shades_alone(odds, look)
    };
    let legend = SHADES.each_ref().map(|shade| format!("{} {}", shade.paint(look), shade.legend));
    lines.extend([String::new(), format!("{} {}", look.lang.odds_legend(), legend.join("  "))]);
    lines
}

fn with_figures(odds: &Odds, look: Look) -> Vec<String> {
    let cell = |&chance: &f64| {
        format!("{:>7.3}{}", chance * 100.0, Shade::of(chance / odds.fair()).paint(look))
    };
    let heading: String = (1..=odds.rows().len()).map(|end| format!("{end:>7}  ")).collect();
    let rows = odds.rows().iter().zip(1..);
    let rows = rows
        .map(|(ends, start)| format!("{start:>3} {}", ends.iter().map(cell).collect::<String>()));
    [look.lang.odds_axes().into(), String::new(), format!("    {}", heading.trim_end())]
        .into_iter()
        .chain(rows)
        .collect()
}

fn shades_alone(odds: &Odds, look: Look) -> Vec<String> {
    let rails = odds.rows().len();
    let group = rails.div_ceil(MAX_SHADES);
    let axes = if group == 1 {
        look.lang.odds_axes_shaded().into()
    } else {
        look.lang.odds_axes_grouped(group)
    };
    let heading: String = (1..=rails).step_by(group * 4).map(|end| format!("{end:<8}")).collect();
    let rows = odds.rows().chunks(group).zip((1..).step_by(group)).map(|(starts, first)| {
        let cell = |left: usize| {
            let chances: Vec<f64> =
                starts.iter().flat_map(|ends| ends[left..].iter().take(group)).copied().collect();
            Shade::of(chances.iter().sum::<f64>() / chances.len() as f64 / odds.fair()).paint(look)
        };
        format!("{first:>3} {}", (0..rails).step_by(group).map(cell).collect::<String>())
    });
    [axes, String::new(), format!("    {}", heading.trim_end())].into_iter().chain(rows).collect()
}
