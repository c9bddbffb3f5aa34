//! Every screen as a picture: snapshots, and what holds at every size and in every theme.

use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::driver::{Driver, SPEC_LADDER, numbered};
use crate::environment::Colours;
use crate::tui::keymap::Key;

/// A name, arguments, keys, the seconds that then pass, and a text that must be readable.
type Scene = (&'static str, String, &'static str, f32, &'static str);

fn scenes() -> Vec<Scene> {
    let bridge = || "bridge --length 20 --seed friday".to_owned();
    let party = || "bridge --length 5 --names 민수,지영,철수 --seed udd1".to_owned();
    let class = || format!("ladder --names {} --teams 4 --height 100 --seed friday", numbered(30));
    vec![
        ("menu", String::new(), "", 0.0, "Ladder"),
        ("bridge_setup", "bridge".into(), "99⏎", 0.0, "[ERROR]"),
        ("bridge_hop", bridge(), "ddduuuduuuuu", 0.5, "O | O"),
        ("bridge_fall", party(), "uu", 1.1, "| X ]"),
        ("bridge_drop", party(), "u⎋", 1.0, "[ N "),
        ("bridge_result", bridge(), "urddduuuduuuuududududd", 2.0, "O | O"),
        ("ladder_setup", "ladder".into(), "김철수,이영희,jk⏎↑", 0.0, "*1"),
        ("ladder_covered", SPEC_LADDER.into(), "", 0.0, "[pobi]"),
        ("ladder_trace", SPEC_LADDER.into(), "⏎s⏎", 1.0, "●"),
        ("ladder_query", SPEC_LADDER.into(), "/x⏎", 0.0, "[ERROR]"),
        ("ladder_retry", SPEC_LADDER.into(), "⏎r", 3.0, "[ R "),
        ("ladder_help", SPEC_LADDER.into(), "?", 0.0, "← →"),
        ("ladder_result", SPEC_LADDER.into(), "q", 0.0, "jk : 5000"),
        ("class_all", class(), "a", 1.0, "p1"),
        ("class_result", class(), "q", 0.0, "friday"),
        ("history", SPEC_LADDER.into(), "qrq⎋1⏎q⎋3↓", 0.0, "01-01"),
        ("history_tally", SPEC_LADDER.into(), "q⎋3t", 0.0, "honux"),
        ("history_replay", party(), "uuq⎋3⏎", 0.5, "[ O ]"),
    ]
}

fn stage((_, arguments, keys, seconds, _): &Scene, is_english: bool) -> Driver {
    let mut dari = Driver::new(arguments);
    dari.keys(keys).wait(*seconds);
    if is_english {
        dari.press(Key::function(2));
    }
    dari
}

fn backend(dari: &mut Driver) -> TestBackend {
    let buffer = &dari.draw().frame.buffer;
    let mut terminal =
        Terminal::new(TestBackend::new(buffer.area.width, buffer.area.height)).unwrap();
    terminal.draw(|frame| frame.buffer_mut().merge(buffer)).unwrap();
    terminal.backend().clone()
}

#[test]
fn every_screen_looks_as_it_did() {
    for scene in scenes() {
        let pictures = [(false, 80, 24), (true, 40, 12)].map(|(is_english, width, height)| {
            let mut dari = stage(&scene, is_english);
            // Line art, because a snapshot has no colours to show pixels with.
            dari.resize(width, height).theme.colours = Colours::None;
            let picture = backend(&mut dari).to_string();
            picture
                .lines()
                .map(|line| line.split(" Hidden by").next().unwrap())
                .collect::<Vec<_>>()
                .join("\n")
        });
        insta::assert_snapshot!(scene.0, pictures.join("\n\n"));
    }
}

#[test]
fn every_screen_draws_at_every_size_and_is_usable_from_40_by_12() {
    let small = (0..=41).flat_map(|width| (0..=13).map(move |height| (width, height)));
    let widths = (42..=112).map(|width| (width, 12 + width % 29));
    let sizes: Vec<(u16, u16)> =
        small.chain(widths).chain([(40, 60), (160, 48), (300, 12)]).collect();
    for (scene, is_english) in scenes().iter().flat_map(|scene| [(scene, false), (scene, true)]) {
        let mut dari = stage(scene, is_english);
        let before = dari.screen();
        for &(width, height) in &sizes {
            dari.resize(width, height).draw();
            if width >= 40 && height >= 12 {
                dari.shows(scene.4);
            } else if width >= 20 && height >= 5 {
                dari.shows("40x12");
            }
        }
        // A camera keeps the place to which a small window drove it.
        if !scene.0.starts_with("class") {
            assert_eq!(dari.resize(80, 24).screen(), before, "{}", scene.0);
        }
    }
}

#[test]
fn ascii_leaves_nothing_but_ascii_and_words() {
    for scene in scenes() {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let mut dari = stage(&scene, false);
            dari.resize(width, height).theme.ascii = true;
            let strays: String =
                dari.screen().chars().filter(|c| !c.is_ascii() && !c.is_alphabetic()).collect();
            assert_eq!(strays, "", "{}", scene.0);
        }
    }
}

#[test]
fn the_help_lists_every_key_in_the_bar() {
    for scene in scenes().iter().filter(|scene| !["ladder_help", "bridge_drop"].contains(&scene.0))
    {
        let mut dari = stage(scene, false);
        let screen = dari.resize(160, 48).screen();
        let bar = screen.lines().last().unwrap();
        let help = dari.press(Key::function(1)).screen();
        let help: Vec<&str> = help.lines().take(47).flat_map(str::split_whitespace).collect();
        for cap in bar.split_whitespace().filter(|word| word.is_ascii() && *word != "English") {
            assert!(help.contains(&cap), "{}: {cap}", scene.0);
        }
    }
}
