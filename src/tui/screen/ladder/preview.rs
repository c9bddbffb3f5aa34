//! The ladder that a half-filled form describes.

use std::iter::repeat_n;

use crate::game::label;
use crate::game::ladder::Share;
use crate::game::names::Players;
use crate::input::{list, value};
use crate::tui::canvas::Canvas;
use crate::tui::widget::ladder::{Camera, Cover, Focus, Labels, LadderView};

const UNKNOWN: &str = "?";

pub struct Preview {
    pub names: usize,
    pub prizes: usize,
    labels: Labels,
    camera: Camera,
}

impl Preview {
    /// A list that cannot be read yet counts as empty. Enter is what says why.
    pub fn new(names: &str, prizes: &str) -> Self {
        let names = list::texts(names).unwrap_or_default();
        let shares = value::shares(prizes).unwrap_or_default();
        let total = Share::total(&shares, names.len()).unwrap_or(0);
        let rails = if names.len() < Players::MIN {
            Players::SAMPLE.get()
        } else {
            names.len().min(Players::MAX)
        };
        let padded = |labels: Vec<String>| {
            labels.into_iter().chain(repeat_n(UNKNOWN.to_owned(), rails)).take(rails)
        };
        let prizes =
            Share::spread(&shares, names.len()).take(rails).map(|prize| prize.as_str().to_owned());
        let labels = Labels::new(
            padded(names.iter().map(|name| label::compose(name)).collect()),
            padded(prizes.collect()),
        );
        Self { names: names.len(), prizes: total, labels, camera: Camera::default() }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (labels, camera) = (&self.labels, &self.camera);
        let cover = Some(Cover { caption: &[], lifted: 0.0, is_upward: false });
        LadderView { labels, traces: None, cover, choice: None, camera, focus: Focus::Free }
            .draw(canvas);
    }
}
