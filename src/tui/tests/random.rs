//! Random keys, pastes, clicks, resizes and clock jumps against the whole app.

use crossterm::event::{KeyCode, KeyModifiers};
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;

use super::driver::{Driver, SPEC_LADDER, numbered};
use crate::game::ladder::Draw;
use crate::history::Past;
use crate::testing::cases;
use crate::text::{self, Lang, measure};
use crate::tui::event::Event;
use crate::tui::keymap::Key;

#[derive(Debug, Clone)]
enum Action {
    Keys(String),
    Press(Key),
    Paste(String),
    Click(u16, u16),
    Wheel(i32),
    Resize(u16, u16),
    Wait(f32),
}

fn key() -> impl Strategy<Value = Key> {
    use KeyCode::*;
    let named =
        vec![Left, Right, Up, Down, Home, End, PageUp, PageDown, BackTab, Delete, F(1), F(2), F(3)];
    let code = prop_oneof![3 => select(named), 1 => any::<char>().prop_map(Char), 1 => select(vec![Char('w'), Char('y'), Char('k'), Char('u')])];
    let modifiers = select(vec![
        KeyModifiers::NONE,
        KeyModifiers::NONE,
        KeyModifiers::SHIFT,
        KeyModifiers::CONTROL,
        KeyModifiers::ALT,
    ]);
    (code, modifiers).prop_map(|(code, modifiers)| Key { code, modifiers })
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => "[udrqascty123/?,*⏎⏎⏎⎋⇥⌫↑↓←→ㅕ가 ]{1,3}".prop_map(Action::Keys),
        1 => select(vec!["a,b,c⏎↓⏎⏎", "/all⏎", "⎋y⎋3⏎"]).prop_map(|keys| Action::Keys(keys.into())),
        3 => key().prop_map(Action::Press),
        1 => prop_oneof![".{0,12}", "[a-c가♻\u{fe0f}\u{200d}\u{301}\"*,\t\r2]{0,24}"].prop_map(Action::Paste),
        2 => (0..80_u16, 0..24_u16).prop_map(|(x, y)| Action::Click(x, y)),
        1 => (-1..=1).prop_map(Action::Wheel),
        1 => (0..130_u16, 0..45_u16).prop_map(|(width, height)| Action::Resize(width, height)),
        2 => prop_oneof![0.0..1.5_f32, Just(1e6)].prop_map(Action::Wait),
    ]
}

fn start() -> impl Strategy<Value = String> {
    let fixed = [
        "",
        "ladder",
        "ladder --teams 3 --ascii",
        "bridge --length 3 --speed instant",
        "bridge --length 20 --names a,b",
        SPEC_LADDER,
    ];
    let drawn = (2..14_usize, 1..40).prop_map(|(players, height)| {
        format!("ladder --names {} --winners 1 --height {height}", numbered(players))
    });
    prop_oneof![2 => select(fixed.to_vec()).prop_map(String::from), 1 => drawn]
}

fn perform(dari: &mut Driver, action: &Action) {
    match action {
        Action::Keys(keys) => dari.keys(keys),
        Action::Press(key) => dari.press(*key),
        Action::Paste(text) => dari.paste(text),
        Action::Click(x, y) => dari.click_at(Position::new(*x, *y)),
        Action::Wheel(notches) => dari.send(Event::Wheel(*notches)),
        Action::Resize(width, height) => dari.resize(*width, *height),
        Action::Wait(seconds) => dari.wait(*seconds),
    }
    .draw();
}

/// What the rules give for a stored game, and the lines of it that a result screen shows.
fn by_the_rules(game: &Past, lang: Lang) -> (String, Vec<String>) {
    match game {
        Past::Bridge(game) => {
            (text::bridge::summary(game, lang), text::bridge::verdict(game, lang))
        }
        Past::Ladder(past) => {
            let draw = Draw::new(past.seed.clone(), past.recipe.clone());
            let lines = draw
                .names()
                .iter()
                .enumerate()
                .map(|(rail, name)| format!("{name} : {}", draw.prize_of(rail)));
            (text::ladder::summary(&draw), lines.collect())
        }
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn nothing_panics_and_the_screen_agrees_with_the_model(start in start(), actions in prop::collection::vec(action(), 0..40)) {
        let mut dari = Driver::new(&start);
        actions.iter().for_each(|action| perform(&mut dari, action));

        let lang = dari.app.lang();
        let Some(printed) = dari.app.last_result() else {
            prop_assert!(dari.history.is_empty());
            return Ok(());
        };
        let mut games = dari.history.iter().map(|entry| by_the_rules(&entry.game, lang));
        let (_, lines) = games.rfind(|(summary, _)| *summary == printed).expect("what is printed was stored");
        let screen = dari.resize(200, 60).screen();
        let is_result = !dari.frame.takes_mouse;
        if is_result && !screen.contains(lang.key_close()) {
            for line in lines {
                // A character of no width takes no cell.
                let line: String = measure::glyphs(&line).filter(|&(_, width)| width > 0).map(|(glyph, _)| glyph).collect();
                prop_assert!(screen.contains(&line), "{line} is not in\n{screen}");
            }
        }
    }

    #[test]
    fn a_traced_result_is_the_models(players in 2..40_usize, height in 1..60_usize, keys in "[←→↑↓⏎]{0,12}", seed in "[a-z]{4}") {
        let mut dari = Driver::new(&format!("ladder --names {0} --prizes {0} --height {height} --seed {seed}", numbered(players)));
        let screen = dari.keys(&keys).keys("⏎").wait(2.1).screen();
        let shown = screen.split("실행 결과").nth(1).unwrap().split('│').next().unwrap().trim();
        prop_assert!(by_the_rules(&dari.history[0].game, Lang::Korean).1.iter().any(|line| line == shown), "{shown}");
    }
}
