//! Random keys, pastes, clicks, resizes and clock jumps against the whole app.

use crossterm::event::{KeyCode, KeyModifiers};
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;

use super::driver::{Driver, SPEC_LADDER};
use super::scenes::WORKBOOK;
use crate::output::{Summary, chat, lines};
use crate::play::Past;
use crate::testing::{cases, numbered};
use crate::text::{self, Lang};
use crate::tui::event::Event;
use crate::tui::key::Key;

#[derive(Debug, Clone)]
enum Action {
    Keys(String),
    Press(Key),
    Paste(String),
    Click(u16, u16),
    Wheel(isize),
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
        8 => "[a-y1-5/?+,*<>⏎⏎⏎⏎⏎⎋⎋⇥⌫↑↓←→ㅕ가…    -]{1,3}".prop_map(Action::Keys),
        1 => select(vec!["a,b,c⏎↓⏎⏎", "all⏎", "r⏎", "+⏎", "+↓⏎", "⎋y⎋3⏎", "^o", "^r", "⎋y⎋oclasses⏎", "s⏎4", "✓+↓↓↓⏎⏎", "+↓⏎a⏎b⏎⏎"]).prop_map(|keys| Action::Keys(keys.into())),
        3 => key().prop_map(Action::Press),
        1 => prop_oneof![".{0,12}", "[a-c가♻\u{fe0f}\u{200d}\u{301}\"*,\t\r2]{0,24}"].prop_map(Action::Paste),
        2 => (0..80_u16, 0..24_u16).prop_map(|(x, y)| Action::Click(x, y)),
        1 => (-1..=1_isize).prop_map(Action::Wheel),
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
        "bridge --journey",
        "ladder --names a,b,c --santa",
        SPEC_LADDER,
    ];
    let drawn =
        (prop_oneof![9 => 2..34_usize, 1 => Just(501)], 1..40).prop_map(|(players, height)| {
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
    .render();
}

/// What leaving prints of a stored game.
fn exit_text(game: &Past, lang: Lang) -> String {
    match game {
        Past::Ladder(past) => {
            lines::exit_text(&Summary::new(past.redraw().unwrap(), past.routine.clone()), lang)
        }
        Past::Journey(past) => text::bridge::shared_journey(&past.journey, past.time, lang),
        Past::Bridge(past) if past.daily.is_some() => {
            text::bridge::shared(&past.game, past.daily, past.time, lang)
        }
        Past::Bridge(past) => text::bridge::summary(&past.game, lang),
    }
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn nothing_panics_and_leaving_prints_only_a_game_that_is_stored_and_revealed(start in start(), actions in prop::collection::vec(action(), 0..40)) {
        let mut dari = Driver::new(&start);
        dari.file("classes.xlsx", WORKBOOK);
        actions.iter().for_each(|action| perform(&mut dari, action));
        let rows = dari.rows();
        let revealed = rows.iter().filter(|row| !row.is_unrevealed);
        let texts: Vec<String> = revealed.map(|row| exit_text(&row.game().unwrap(), dari.app.lang())).collect();
        prop_assert!(dari.app.exit_text().is_none_or(|text| texts.contains(&text)));
    }

    #[test]
    fn the_trace_the_result_and_the_chat_text_are_the_stored_draw(players in 2..40_usize, height in 1..60_usize, keys in "[←→<>-]{0,8}[↑↓←]{0,6}", seed in "[a-z]{4}") {
        let mut dari = Driver::new(&format!("ladder --names {0} --prizes {0} --height {height} --seed {seed}", numbered(players)));
        let traced = dari.keys(&keys).keys("⏎…").screen();
        let result = dari.keys("all⏎…c").resize(200, 60).screen();
        let draw = dari.last_draw();
        let lines = lines::text(&Summary::new(draw.clone(), None), Lang::Korean);
        prop_assert!(lines.lines().any(|line| traced.contains(&format!(" {line} "))), "{traced}");
        prop_assert!(lines.lines().all(|line| result.contains(&format!(" {line} "))), "{result}");
        prop_assert_eq!(dari.clipboard.clone(), Some(chat::text(&Summary::new(draw.clone(), None).on(jiff::civil::date(2026, 3, 2)), Lang::Korean)));
    }
}
