//! Every screen as a picture: snapshots, and what holds at every size and in every theme.

use super::picture;
use super::scenes::scenes;
use crate::environment::Colours;

/// Korean in colour at 80×24, and English without colour at 40×12.
#[test]
fn every_screen_looks_as_it_did() {
    for scene in scenes() {
        let usual = picture::styled(&scene.stage("", Colours::True).render().buffer);
        let smallest = scene.stage("", Colours::None).keys("^l").resize(40, 12).screen();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(scene.name, format!("{usual}\n{smallest}"));
        });
    }
}

#[test]
fn every_screen_is_drawn_at_any_size_and_is_usable_from_40_by_12() {
    let widths = (40..=130).step_by(3).map(|width| (width, 12 + width * 7 % 29));
    let sizes: Vec<(u16, u16)> = widths
        .chain([(0, 0), (1, 1), (39, 30), (80, 11), (40, 12), (40, 60), (200, 50), (300, 12)])
        .collect();
    for (scene, language) in scenes().iter().flat_map(|scene| [(scene, ""), (scene, "^l")]) {
        let mut dari = scene.stage("", Colours::True);
        let before = dari.keys(language).screen();
        for &(width, height) in &sizes {
            let wanted = if width >= 40 && height >= 12 {
                scene.readable
            } else if width > 1 {
                "40x12"
            } else {
                ""
            };
            let screen = dari.resize(width, height).screen();
            assert!(
                screen.contains(wanted),
                "{} at {width}x{height} lacks {wanted}:\n{screen}",
                scene.name
            );
        }
        assert_eq!(dari.resize(80, 24).screen(), before, "{}", scene.name);
    }
}

#[test]
fn ascii_leaves_nothing_but_ascii_and_words() {
    for scene in scenes() {
        let mut dari = scene.stage("--ascii", Colours::True);
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let screen = dari.resize(width, height).screen();
            let strays: String =
                screen.chars().filter(|c| !c.is_ascii() && !c.is_alphabetic()).collect();
            assert_eq!(strays, "", "{}", scene.name);
        }
    }
}

#[test]
fn the_help_lists_every_key_in_the_bar() {
    for scene in scenes().iter().filter(|scene| !["help", "bridge_drop"].contains(&scene.name)) {
        let mut dari = scene.stage("", Colours::True);
        let screen = dari.resize(160, 48).screen();
        let help = dari.keys("^t").screen();
        let help: Vec<&str> = help.lines().take(47).flat_map(str::split_whitespace).collect();
        for cap in screen
            .lines()
            .last()
            .unwrap()
            .split_whitespace()
            .filter(|word| word.is_ascii() && *word != "English")
        {
            assert!(help.contains(&cap), "{}: {cap}", scene.name);
        }
    }
}
