//! A ladder as a picture, with some of its paths traced and nothing moving.

use super::{Camera, Focus, Labels, LadderView, Traces};
use crate::game::ladder::{Paths, Rows};
use crate::tui::canvas::Canvas;

pub struct Still {
    rows: Rows,
    paths: Paths,
    labels: Labels,
    numbers: Vec<usize>,
}

impl Still {
    /// The paths of the first `traced` players are shown.
    pub fn new(rows: Rows, labels: Labels, traced: usize) -> Self {
        let numbers = (0..labels.rails()).map(|player| usize::from(player < traced)).collect();
        Self { paths: Paths::new(&rows, labels.rails()), rows, labels, numbers }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { rows, paths, labels, numbers } = self;
        let traces = Traces {
            rows: rows.as_slice(),
            paths,
            numbers,
            latest: 1,
            progress: 1.0,
            is_upward: false,
        };
        let camera = &Camera::default();
        LadderView {
            labels,
            traces: Some(traces),
            cover: None,
            choice: None,
            camera,
            focus: Focus::Free,
        }
        .draw(canvas);
    }
}
