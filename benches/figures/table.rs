//! Sampling, and the rows of the printed table.

pub const DARI: &str = env!("CARGO_BIN_EXE_dari");

/// `p1,p2,…` up to `count`.
pub fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("p{number}")).collect::<Vec<_>>().join(",")
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The median of each subject. They take turns, so that a busy moment slows all alike.
pub fn interleaved<S, const N: usize>(
    rounds: usize,
    subjects: &mut [S; N],
    mut sample: impl FnMut(&mut S) -> f64,
) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| subjects.each_mut().map(&mut sample)).collect();
    std::array::from_fn(|subject| median(rounds.iter().map(|round| round[subject]).collect()))
}

fn figure(value: f64, unit: &str) -> String {
    let decimals = if value == 0.0 {
        0
    } else {
        [100.0, 10.0, 1.0].iter().filter(|&&step| value < step).count()
    };
    format!("{value:.decimals$} {unit}").trim_end().to_owned()
}

/// One row of the table, which is whole once it is printed.
#[must_use]
pub struct Row {
    cells: String,
}

impl Row {
    pub fn print(self) {
        println!("{} |", self.cells);
    }

    /// The target is a limit on the ratio if the row has one, and on dari's figure otherwise.
    pub fn print_with_target(self, target: &str) {
        println!("{} {target} |", self.cells);
    }
}

pub fn alone(measure: &str, value: f64, unit: &str) -> Row {
    Row { cells: format!("| {measure} | {} | | | |", figure(value, unit)) }
}

pub fn compared(measure: &str, ours: f64, against: &str, theirs: f64, unit: &str) -> Row {
    let ratio = ours / theirs;
    let ours = figure(ours, unit);
    let theirs = figure(theirs, unit);
    Row { cells: format!("| {measure} | {ours} | {against} | {theirs} | {ratio:.2} |") }
}
