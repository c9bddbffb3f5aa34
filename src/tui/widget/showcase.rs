//! A picture of each game for the menu, drawn by the games' own widgets.

use super::bridge::BridgeScene;
use super::ladder::{Labels, Still};
use crate::game::bridge::{Side, Step};
use crate::game::ladder::{Height, Rows};
use crate::game::names::Players;
use crate::game::seed::{Seed, Source};
use crate::tui::canvas::Canvas;
use crate::tui::event::Target;
use crate::tui::keymap::Key;
use crate::tui::theme;

const NAMES: [&str; Players::SAMPLE.get()] = ["A", "B", "C", "D"];
const TRAIL: [Step; 2] =
    [Step { side: Side::Up, held: true }, Step { side: Side::Down, held: true }];
/// Chosen for a first path that crosses the whole ladder.
const SEED: &str = "dari25";
const HEIGHT: usize = 5;

pub struct Showcase {
    ladder: Still,
}

impl Default for Showcase {
    fn default() -> Self {
        let seed = Seed::new(SEED, Source::Supplied).expect("the seed is plain text");
        let height = Height::new(HEIGHT).expect("the height is in range");
        let rows = Rows::flip(Players::SAMPLE, height, &mut seed.coin());
        let winning = rows.follow(0);
        let prizes = (0..NAMES.len()).map(|rail| if rail == winning { "★" } else { "·" });
        Self { ladder: Still::new(rows, Labels::new(NAMES, prizes), 1) }
    }
}

impl Showcase {
    pub const LOWEST: i32 = BridgeScene::FULL;

    pub fn draw(&self, canvas: &mut Canvas) {
        let ladder_columns = if canvas.width < 70 { 0 } else { canvas.width * 3 / 10 };
        let mut bridge = canvas.part(0, 0, canvas.width - ladder_columns, canvas.height);
        let length = if bridge.width < 100 { 4 } else { 5 };
        BridgeScene {
            trail: &TRAIL,
            position: 2.0,
            ..BridgeScene::waiting(length, theme::player(0))
        }
        .draw(&mut bridge);
        bridge.hotspot(Target::Key(Key::char('1')));

        let mut ladder =
            canvas.part(canvas.width - ladder_columns, 1, ladder_columns, canvas.height - 1);
        self.ladder.draw(&mut ladder);
        ladder.hotspot(Target::Key(Key::char('2')));
    }
}
