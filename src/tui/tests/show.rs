//! A draw that a class watches.

use std::collections::HashSet;

use ratatui::layout::Position;
use ratatui::style::Color;

use super::driver::Driver;
use super::scenes::class;
use crate::environment::Colours;
use crate::text::measure;
use crate::tui::key::Key;
use crate::tui::theme;

fn of_class(count: usize, flags: &str) -> Driver {
    Driver::new(&format!("ladder --names {} {flags}", class(count).join(",")))
}

fn winner(dari: &Driver, place: usize) -> String {
    let draw = dari.last_draw();
    draw.name(draw.winners()[place]).as_str().to_owned()
}

/// The cells above the confetti that have pixels.
fn painted(dari: &mut Driver) -> usize {
    dari.render().buffer.content[..80 * 18]
        .iter()
        .filter(|cell| cell.bg != Color::Reset || ["▀", "▄"].contains(&cell.symbol()))
        .count()
}

#[test]
fn twenty_eight_korean_names_stand_whole_over_their_rails_at_80_by_24() {
    let mut dari = of_class(28, "--winners 1");
    let top = dari.find("김").y;
    let buffer = &dari.buffer;
    let rails = (0..80).filter(|&x| buffer[(x, top + 3)].symbol() == "│");
    let names: Vec<String> =
        rails.map(|x| (top..top + 3).map(|y| buffer[(x, y)].symbol()).collect()).collect();
    assert_eq!(names, class(28));
}

#[test]
fn twenty_eight_english_full_names_are_whole_at_160_by_48() {
    let names: Vec<String> = ('A'..='Z')
        .chain(['Å', 'É'])
        .map(|letter| format!("{letter}ristopher_{letter}ontgomery"))
        .collect();
    let screen = Driver::new(&format!("ladder --names {} --winners 1", names.join(",")))
        .resize(160, 48)
        .screen();
    assert!(
        names.iter().flat_map(|name| name.split('_')).all(|word| screen.contains(word)),
        "{screen}"
    );
}

#[test]
fn a_fresh_ladder_is_low_with_its_prizes_face_down_and_a_supplied_seed_keeps_its_height() {
    let mut dari = of_class(28, "--winners 1");
    dari.shows("당첨 ×1  꽝 ×27").keys("→⏎…");
    assert_eq!(
        dari.screen().matches('?').count(),
        27 + 2,
        "27 prizes, the question and the help key"
    );
    assert_eq!(dari.last_draw().recipe().height().get(), 12);
    assert_eq!(
        of_class(28, "--winners 1 --seed x").keys("✓").last_draw().recipe().height().get(),
        28
    );
}

#[test]
fn a_prize_climbs_in_a_neutral_colour_and_slows_before_the_names() {
    let mut dari = of_class(28, "--winners 1");
    let rows = [0.4, 0.6, 1.0, 0.95]
        .map(|seconds| dari.keys(if seconds == 0.4 { " " } else { "" }).wait(seconds).find("▲").y);
    assert!(
        rows[0] > rows[1] && rows[1] > rows[2] && rows[0] - rows[1] > rows[2] - rows[3],
        "{rows:?}"
    );
    let path: HashSet<Color> = dari
        .buffer
        .content
        .iter()
        .filter(|cell| ["┃", "━", "▲"].contains(&cell.symbol()))
        .map(|cell| cell.fg)
        .collect();
    assert_eq!(path, [theme::SKY].into());
}

#[test]
fn neighbours_have_different_colours() {
    let mut dari = of_class(28, "--winners 1");
    let Position { y, .. } = dari.find("김");
    let colours: Vec<Color> = (0..80)
        .map(|x| &dari.buffer[(x, y)])
        .filter(|cell| measure::width(cell.symbol()) == 2)
        .map(|cell| cell.fg)
        .collect();
    assert!(colours.len() == 28 && colours.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn one_key_reveals_third_second_and_first_and_then_the_result() {
    let mut dari = of_class(28, "--prizes 1등,2등,3등,꽝*");
    for place in [3, 2, 1] {
        let line = format!("{} : {place}등", winner(dari.keys(" ").hides(" : "), place - 1));
        dari.keys("…").shows(&line);
    }
    dari.keys(" ").shows("꽝 25명");
    assert!(["╭ 1등", "╭ 2등", "╭ 3등"].map(|prize| dari.find(prize).x).is_sorted());
}

#[test]
fn the_winner_fills_the_screen_comes_to_rest_and_eats_no_key() {
    let mut dari = of_class(28, "--winners 1");
    assert!(dari.keys(" ").wait(4.0).app.is_moving() && !dari.keys("…").app.is_moving());
    assert!(painted(&mut dari) > 50);
    dari.keys("✓").shows("시드: ");
}

#[test]
fn the_moment_has_a_form_for_every_terminal() {
    let arguments =
        |flags: &str| format!("ladder --names 김민준,이서연 --winners 1 --seed friday {flags}");
    assert!(
        !Driver::new(&arguments("--speed instant"))
            .keys(" ")
            .shows("김민준 : 당첨")
            .app
            .is_moving()
    );
    Driver::new(&arguments("--ascii")).keys(" …").shows("* 김민준 : 당첨 *").shows("+----");
    Driver::new(&arguments("")).keys(" …").resize(40, 12).shows("★ 김민준 : 당첨 ★").shows("╰───");
    Driver::with_colours(&arguments(""), Colours::None).keys(" …").shows("█");
}

#[test]
fn past_sixty_the_names_roll_and_the_finalists_run_or_the_teams_cards_appear() {
    let crowd = |count: usize, flags: &str| {
        Driver::new(&format!("ladder --names {} {flags}", crate::testing::numbered(count)))
    };
    crowd(60, "--winners 1").shows("가려져 있습니다");
    for count in [61, 300] {
        let mut dari = crowd(count, "--winners 1");
        dari.shows(&format!("응모 {count}명"))
            .keys("⏎")
            .shows("뽑는 중")
            .keys("…")
            .shows("최종 후보");
        let name = winner(&dari, 0);
        let draw = dari.last_draw();
        let last = draw.name(draw.ranking()[count - 1]).as_str();
        dari.shows(&name).hides("…").keys(last).keys("⏎").shows(&format!("{last} : 꽝"));
        dari.keys("⏎…")
            .shows(&format!("{name} : 당첨"))
            .keys("⏎")
            .shows(&format!("꽝 {}명", count - 1));
    }
    let mut dari = crowd(300, "--teams 6");
    dari.keys("⏎").shows("뽑는 중").keys("…").shows("╭ 1팀").press(Key::END).shows("╭ 6팀");
}

#[test]
fn up_to_eight_players_have_a_thick_path_and_a_runner_and_earlier_paths_stay() {
    for (count, flags) in (2..=8).flat_map(|count| [(count, ""), (count, "--seed x")]) {
        let mut dari = of_class(count, &format!("--prizes 커피* {flags}"));
        dari.hides("?  ").keys("⏎…⏎").wait(1.0).render();
        let cells = &dari.buffer.content[80 * 4..80 * 18];
        assert!(
            cells.iter().filter(|cell| cell.bg == theme::player(1)).count() >= 4,
            "{count} {flags}"
        );
        assert!(
            cells.iter().any(|cell| [cell.fg, cell.bg].contains(&theme::EYE)),
            "{count} {flags}"
        );
        assert!(cells.iter().any(|cell| cell.fg == theme::player(0)), "{count} {flags}");
    }
}

#[test]
fn the_default_height_follows_the_window_and_is_enough_for_the_players() {
    for (count, window, height) in [(4, 24, 6), (8, 24, 8), (4, 48, 12), (28, 24, 12)] {
        let mut dari = Driver::new("ladder");
        dari.resize(80, window)
            .keys(&class(count).join(","))
            .keys("⏎↓⏎")
            .shows(&format!("┃ {height} "));
        assert_eq!(dari.keys("⏎✓").last_draw().recipe().height().get(), height);
    }
}

#[test]
fn the_winner_and_the_prize_are_both_in_large_letters() {
    for prize in ["커피", "아이스_아메리카노", "Free_lunch_voucher"] {
        let mut dari = of_class(4, &format!("--prizes {prize},꽝*"));
        for keys in [" …", "⏎"] {
            let cells = &dari.keys(keys).render().buffer.content;
            for plate in [theme::PLATE, theme::PANE] {
                let inked = cells.iter().filter(|cell| cell.fg == theme::EYE && cell.bg == plate);
                assert!(inked.count() > 20, "{prize}");
            }
        }
    }
}

#[test]
fn choosing_a_name_on_the_result_lights_its_path_alone() {
    let mut dari = of_class(28, "--teams 4");
    let heavy = |dari: &mut Driver| -> HashSet<Color> {
        dari.render()
            .buffer
            .content
            .iter()
            .filter(|cell| cell.symbol() == "━")
            .map(|cell| cell.fg)
            .collect()
    };
    assert_eq!(heavy(dari.keys("✓⇥⇥")).len(), 4);
    assert_eq!(heavy(dari.keys("→").shows("김민준 : ")).len(), 1);
}

#[test]
fn santas_recipient_is_nowhere_on_the_screen_while_the_others_look_away() {
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        let look_away = |names: &str| {
            let mut dari = Driver::new(&format!("ladder --names {names} --santa"));
            dari.resize(width, height).keys("⏎").shows("민수").render();
            dari
        };
        // Large letters are no text, so two screens that differ only in the secret are compared.
        let mut dari = look_away("민수,지영");
        assert_eq!(dari.buffer, look_away("민수,철호").buffer);
        dari.hides("지영").keys("⏎").shows("지영");
    }
}

#[test]
fn a_result_says_each_name_once_and_past_twelve_counts_its_blanks_except_after_all() {
    for (count, flags, keys, named) in [
        (28, "--winners 1", "✓", 1),
        (28, "--winners 3", "✓", 3),
        (28, "--winners 16", "✓", 28),
        (28, "--winners 15", "✓", 15),
        (28, "--teams 7", "✓", 28),
        (28, "--prizes 커피,꽝*", "✓", 1),
        (28, "--prizes 커피,꽝*", "all⏎…", 28),
        (28, "--prizes 칠판,바닥*3,창문*24", "✓", 28),
        (13, "--prizes 커피,꽝*", "✓", 13),
    ] {
        let screen = of_class(count, flags).keys(keys).screen();
        let said: Vec<usize> =
            class(count).iter().map(|name| screen.matches(name).count()).collect();
        assert_eq!((said.iter().max(), said.iter().sum()), (Some(&1), named), "{screen}");
        assert_eq!(screen.contains(&format!("꽝 {}명", count - named)), named < count, "{screen}");
    }
}
