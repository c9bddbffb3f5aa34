//! What holds for the keys of every screen.

use std::collections::{BTreeMap, BTreeSet};

use crossterm::event::{KeyCode, KeyModifiers};

use super::scenes::scenes;
use crate::environment::Colours;
use crate::text::Lang;
use crate::tui::key::Key;

/// Each letter with all the labels that it may have, which are one meaning in different places.
const MEANINGS: [(char, &[&str]); 15] = [
    ('a', &["Tick or untick everyone"]),
    ('c', &["Copy", "Copy the replay command"]),
    ('d', &["Down", "Choose", "Move"]),
    (
        'e',
        &[
            "correct the name",
            "Change",
            "Swap",
            "Fix someone",
            "A winner is not here: pass the prize on",
        ],
    ),
    ('f', &["Turn round"]),
    ('l', &["Show large"]),
    ('n', &["Keep playing"]),
    ('o', &["Go straight there", "Open another file"]),
    ('p', &["Show cells", "Show names"]),
    ('q', &["Quit"]),
    ('r', &["Again", "Retry", "Next turn"]),
    ('s', &["Save", "Save all", "Save group"]),
    ('t', &["Turns"]),
    ('u', &["Up", "Choose", "Move"]),
    ('v', &["Check the draw: show its tickets"]),
];

#[test]
fn a_letter_means_the_same_on_every_screen() {
    let mut labels: BTreeMap<char, BTreeSet<&str>> = BTreeMap::new();
    for scene in scenes() {
        for hint in scene.stage("", Colours::True).app.framing().hints {
            for key in &hint.keys {
                if let (KeyCode::Char(letter @ 'a'..='z'), KeyModifiers::NONE) =
                    (key.code, key.modifiers)
                {
                    labels.entry(letter).or_default().insert((hint.label)(Lang::English));
                }
            }
        }
    }
    assert!(labels.len() > 9, "{labels:?}");
    for (letter, found) in labels {
        let allowed = MEANINGS
            .iter()
            .find(|(known, _)| *known == letter)
            .map_or(&[][..], |(_, labels)| labels);
        assert!(found.iter().all(|label| allowed.contains(label)), "{letter}: {found:?}");
    }
}

#[test]
fn a_harmless_key_is_no_error_on_any_screen() {
    let keys = [Key::LEFT, Key::RIGHT, Key::HOME, Key::PAGE_DOWN, Key::TAB, Key::function(5)];
    for scene in scenes() {
        let mut dari = scene.stage("", Colours::True);
        for key in keys {
            let screen = dari.press(key).screen();
            assert!(!screen.contains("[ERROR]"), "{}, {key:?}:\n{screen}", scene.name);
        }
    }
}

#[test]
fn the_key_bar_shows_few_keys_even_where_there_is_room() {
    for scene in scenes() {
        let hints = scene.stage("", Colours::True).app.framing().hints;
        let shown = hints.iter().filter(|hint| hint.is_in_bar()).count();
        assert!(shown <= 8, "{}: {shown}", scene.name);
    }
}
