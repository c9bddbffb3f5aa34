//! The keys of the ladder. The tickets of `friday` give the first four rails the prizes 1, 3, 2, 4.

use proptest::prelude::*;
use ratatui::style::Modifier;

use super::driver::{Driver, SPEC_LADDER};
use crate::testing::{SEARCHES, cases, numbered};
use crate::text::measure;
use crate::tui::event::Event;
use crate::tui::key::Key;

const FOUR: &str = "ladder --names a,b,c,d --prizes 1,2,3,4 --seed friday";
/// Each of these names begins with a letter that is a command on some screen.
const COMMANDING: &str = "ladder --names Ann,Dan,Ruth,Quinn,Will,Mia --prizes 1,2,3,4,5,6";
const COVERED: &str = "사다리는 가려져 있습니다";

fn is_lit(dari: &mut Driver, name: &str) -> bool {
    let place = dari.find(name);
    dari.buffer[place].modifier.contains(Modifier::REVERSED)
}

/// The `name : prize` lines on the screen, from the top.
fn results(dari: &mut Driver) -> Vec<String> {
    let screen = dari.screen();
    let words: Vec<&str> = screen.split_whitespace().collect();
    words.windows(3).filter(|three| three[1] == ":").map(|three| three.join(" ")).collect()
}

#[test]
fn the_specs_answers_give_the_specs_results() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("pobi⏎…").shows("실행 결과  pobi : 꽝").keys("all⏎").wait(1.0).hides("시드: ");
    assert_eq!(results(dari.keys("…")), ["pobi : 꽝", "honux : 3000", "crong : 꽝", "jk : 5000"]);
    dari.shows("│ pobi │");
}

#[test]
fn every_letter_types_also_while_a_path_runs_or_a_winner_is_shown() {
    let mut dari = Driver::new(COMMANDING);
    for name in ["Ann", "Dan", "Ruth", "Quinn", "Will", "Mia"] {
        let shown = results(dari.keys(name).keys("⏎…"));
        assert!(shown.len() == 1 && shown[0].starts_with(name), "{shown:?}");
    }
    assert_eq!(dari.history().len(), 1);
    let mut dari = Driver::new("ladder --names Ann,Ruth,Quinn --winners 1 --seed friday");
    dari.keys("Ann⏎Ru").shows("┃ Ru ").keys("…").shows("Ann : 당첨").hides("Quinn");
    dari.keys("th").shows("Quinn").keys("⏎…").shows("Ruth : 꽝");
}

#[test]
fn the_name_that_the_text_begins_is_lit_and_the_field_says_what_enter_will_do() {
    let mut dari = Driver::new("ladder --names Ann,Anna,Ruth,Al --prizes 1,2,3,4");
    dari.keys("an").shows("2명이 이렇게 시작");
    assert_eq!(
        ["Ann", "Anna", "Ruth", "Al "].map(|name| is_lit(&mut dari, name)),
        [true, true, false, false]
    );
    dari.keys("⏎").shows("[ERROR] 'an'").shows(COVERED).keys("ann").shows("Enter: Ann 타기");
    dari.keys("⎋al").shows("Enter: Al 타기").keys("l").shows("Enter: 모두 타기");
    dari.keys("⎋q").shows("Enter: dari 종료").keys("⌫R").shows("Enter: 새 사다리");
    dari.keys("u").shows("Enter: Ruth 타기").keys("⏎…").shows("Ruth : ");
    dari.keys("q").shows("Enter: 전체 결과 보기");
}

#[test]
fn an_unknown_name_is_an_error_that_the_next_answer_replaces() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("quux⏎").shows("[ERROR] 'quux'").shows("┃ quux ").keys("⏎").shows(COVERED);
    dari.keys("HONUX⏎…").shows("honux : 3000");
}

#[test]
fn a_lone_r_or_q_is_a_command_unless_a_player_has_that_name() {
    for again in ["r⏎", "R⏎", "ㄱ⏎"] {
        Driver::new(FOUR).keys("a⏎…").keys(again).shows("2번째 추첨").shows(COVERED);
    }
    Driver::new(FOUR).keys("a⏎…q⏎").shows("시드: friday");
    let mut dari = Driver::new("ladder --names R,q --prizes 1,2 --seed friday");
    dari.keys("r⏎…").shows("R : 1").keys("q⏎…").shows("q : 2").hides("시드: ");
}

#[test]
fn r_never_asks_and_esc_does_once_the_cover_is_off() {
    for seconds in [0.0, 2.9, 3.5, 60.0] {
        Driver::new(FOUR)
            .keys("all⏎")
            .wait(seconds)
            .wait(0.0)
            .keys("r⏎…")
            .shows("2번째 추첨")
            .shows(COVERED);
    }
    let asked = || {
        let mut dari = Driver::new(FOUR);
        dari.keys("⏎⎋").shows("새 사다리를 만들까요?");
        dari
    };
    asked().keys("⎋…").shows("a : 1");
    asked().keys("R⏎").shows("2번째 추첨").shows(COVERED);
    asked().keys("Q⏎").shows("시드: friday");
    asked().keys("→⏎").shows("시드: friday");
}

#[test]
fn q_on_a_covered_ladder_draws_nothing() {
    let mut dari = Driver::new(FOUR);
    assert!(dari.keys("q").exit.is_none() && dari.keys("⏎").exit.is_some());
    assert_eq!((dari.history().len(), dari.app.exit_text()), (0, None));
}

#[test]
fn answers_that_are_typed_ahead_each_get_their_whole_path_and_a_pause() {
    let mut dari = Driver::new(FOUR);
    dari.keys("b⏎d⏎all⏎q⏎");
    let mut seen: Vec<(Vec<String>, usize)> = Vec::new();
    while dari.wait(0.1).exit.is_none() {
        let shown = results(&mut dari);
        match seen.last_mut() {
            Some((last, tenths)) if *last == shown => *tenths += 1,
            _ => seen.push((shown, 1)),
        }
    }
    let order: Vec<String> = seen.iter().map(|(shown, _)| shown.concat()).collect();
    assert_eq!(order, ["", "b : 3", "", "d : 4", ""]);
    assert!(
        seen.iter().all(|(shown, tenths)| *tenths >= if shown.is_empty() { 29 } else { 11 }),
        "{seen:?}"
    );
    assert!(dari.app.exit_text().unwrap().starts_with("a : 1\nb : 3"));
}

#[test]
fn a_name_that_is_half_typed_keeps_the_result_waiting() {
    let mut dari = Driver::new(COMMANDING);
    dari.keys("all⏎Ru…").hides("시드: ").keys("th⏎…").shows("시드: ");
    assert_eq!((results(&mut dari).len(), dari.history().len()), (6, 1));
}

#[test]
fn an_enter_that_waits_does_not_hand_half_a_name_to_the_result() {
    let mut dari = Driver::new("ladder --names Ann,Ben,Mark,Karl --winners 1");
    dari.keys("⏎⏎Ma…")
        .hides("시드: ")
        .keys("rk⏎")
        .wait(3.1)
        .shows("Mark : ")
        .keys("…")
        .shows("시드: ");
    assert_eq!(dari.history().len(), 1);
}

#[test]
fn what_is_typed_after_a_waiting_r_or_q_goes_to_the_next_screen() {
    let mut dari = Driver::new(FOUR);
    dari.keys("a⏎r⏎b⏎r⏎c⏎…").shows("3번째 추첨").shows("c : ");
    assert!(dari.keys("a⏎q⏎q⏎r…").exit.is_some());
    assert_eq!(dari.history().len(), 3);
    dari.shows("시드: ");
}

#[test]
fn a_question_over_the_ladder_stops_what_waits() {
    Driver::new(FOUR).keys("a⏎b⏎⎋…⎋").shows("a : 1");
    let mut dari = Driver::new("ladder --names a,b,c,d --winners 1 --seed friday");
    dari.keys("a⏎…all⏎«자리에 없음»…").shows("누구 대신").keys("⎋").shows("시드: ");
}

#[test]
fn a_double_click_traces_one_player() {
    Driver::new(SPEC_LADDER).click("pobi").wait(0.15).click("pobi").keys("…").shows("pobi : 꽝");
}

#[test]
fn a_forfeit_hides_its_heir_until_the_path_arrives_and_leaves_the_names_where_they_stand() {
    let mut dari = Driver::new("ladder --names Ann,Ben,Cho,Dan --winners 1 --seed friday");
    let order =
        |dari: &mut Driver| ["│ Ann", "│ Ben", "│ Cho", "│ Dan"].map(|name| dari.find(name).x);
    let before = order(&mut dari);
    dari.keys("-Cho⏎…Ben⏎…«자리에 없음»⏎").wait(1.0);
    assert_eq!(order(&mut dari), before);
    assert!(dari.rows()[1].is_unrevealed && dari.app.exit_text().is_none());
    dari.keys("…").shows("Cho : 당첨");
    assert!(!dari.rows()[1].is_unrevealed && dari.app.exit_text().unwrap().contains("Cho : 당첨"));
    assert_eq!(results(dari.keys("all⏎…")), ["Ann : 꽝", "Ben : 꽝", "Cho : 당첨", "Dan : 꽝"]);
    dari.keys("«다시 공개»r⏎").shows("3명");
}

#[test]
fn the_arrows_alone_play_and_the_choice_moves_on_only_after_the_arrival() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.shows("Enter: pobi 타기").hides("├").keys("→→⏎").wait(2.9).hides("Enter: ").hides(" : ");
    assert!(is_lit(&mut dari, "crong") && !is_lit(&mut dari, "jk"));
    dari.shows("Tab 건너뛰기")
        .wait(0.2)
        .shows("crong : 꽝")
        .shows("Enter: jk 타기")
        .hides("건너뛰기");
    assert!(!dari.app.is_moving());
    dari.keys("↓").shows("3000에서 거꾸로").keys("⏎…").shows("honux : 3000");
    dari.keys("↑⏎…⏎…").shows("Enter: 전체 결과").keys("⏎").shows("시드: spec294");
}

#[test]
fn two_enters_in_a_row_trace_two_names() {
    Driver::new(FOUR).keys("⏎⏎…").shows("b : 3");
    Driver::new(FOUR).keys("→⏎⏎…").shows("c : 2");
    Driver::new(FOUR).keys("←⏎←⏎←").wait(3.1).shows("d : 4").keys("…").shows("c : 2");
}

#[test]
fn until_something_is_chosen_enter_does_what_the_draw_is_for() {
    let entered = |stakes: &str| {
        let mut dari = Driver::new(&format!("ladder --names a,b,c,d --seed friday {stakes}"));
        dari.keys("⏎…");
        dari
    };
    assert_eq!(results(&mut entered("--prizes x,y,z,w")), ["a : x"]);
    assert_eq!(results(&mut entered("--winners 2")), ["c : 당첨"]);
    entered("--winners 1").shows("Enter: 전체 결과").keys("⏎").shows("시드: ");
    entered("--teams 2").shows("╭ 2팀").shows("시드: ");
    entered("--seats 2").shows("칠판").shows("시드: ");
}

#[test]
fn each_speed_has_its_own_pace() {
    for (speed, seconds) in [("slow", 6.0), ("normal", 3.0), ("fast", 1.2)] {
        let mut dari = Driver::new(&format!("{SPEC_LADDER} --speed {speed}"));
        dari.keys("⏎").wait(seconds - 0.05).hides("pobi : ").wait(0.1).shows("pobi : ");
    }
    Driver::new(&format!("{SPEC_LADDER} --speed instant")).keys("⏎").shows("pobi : ");
}

#[test]
fn the_cover_gives_nothing_away() {
    let covered = |seed: &str| {
        Driver::new(&format!("ladder --names a,b,c,d --prizes 1,2,3,long --height 1 --seed {seed}"))
            .render()
            .buffer
            .clone()
    };
    assert!(["b", "c", "d", "e"].iter().all(|seed| covered(seed) == covered("a")));
}

#[test]
fn moved_names_are_in_the_copy_and_in_what_leaving_prints() {
    let mut dari = Driver::new(FOUR);
    dari.keys(">all⏎…c").shows("b : 1").shows("a : 3");
    assert_eq!(
        dari.clipboard.as_deref(),
        Some("사다리 결과 · 2026-03-02\n1: b\n2: c\n3: a\n4: d\n시드: friday\n줄 순서: b, a, c, d")
    );
    let command = dari.keys("v").hides("줄 번호 i를").keys("c").clipboard.clone().unwrap();
    assert!(command.contains("b,a,c,d"));
    assert_eq!(dari.app.exit_text(), Some(format!("b : 1\na : 3\nc : 2\nd : 4\n\n{command}")));
}

#[test]
fn a_typed_name_is_traced_from_where_it_stands_above_its_own_rung() {
    Driver::new(FOUR).keys("-a⏎…").shows("a : 3").keys("b⏎…").shows("b : 1");
    Driver::new(FOUR).keys("-✓v").shows("줄 번호 i를 바꿨습니다");
}

#[test]
fn the_header_counts_every_draw_and_marks_only_a_supplied_seed() {
    let mut dari = Driver::new("ladder --names a,b --winners 1 --seed friday");
    dari.shows("1번째 추첨 · 지정한 시드").hides("friday");
    dari.keys("⏎⎋r").shows("2번째 추첨").hides("지정한 시드");
    dari.keys("⎋⏎⏎⏎").shows("2번째 추첨").keys("✓r").shows("3번째 추첨");
}

#[test]
fn a_draw_is_stored_once_and_as_soon_as_any_of_it_is_seen() {
    let mut dari = Driver::new(SPEC_LADDER);
    let stored = ["r⏎", "⏎", "⏎…⎋r", "✓"].map(|keys| dari.keys(keys).history().len());
    assert_eq!(stored, [0, 1, 1, 2]);
}

#[test]
fn a_ruled_draw_is_searched_once() {
    let mut dari = Driver::new("ladder --names a,b,c,d --teams 2 --together a,d");
    assert_eq!(SEARCHES.get(), 1);
    dari.keys("⏎…").shows("시드: ");
    assert_eq!(SEARCHES.get(), 1);
}

#[test]
fn a_large_ladder_scrolls_and_a_page_is_the_same_with_or_without_a_frame_before_it() {
    let arguments = format!("ladder --names {} --teams 2 --height 1000 --classic", numbered(60));
    let mut seen = Driver::new(&arguments);
    let mut unseen = Driver::new(&arguments);
    seen.shows("p1 ").hides("p60").keys("p60").shows("p59").keys("⏎").render().keys("⇥").render();
    unseen.keys("p60⏎⇥");
    let before = seen.shows("┆").screen();
    assert_eq!(seen.press(Key::PAGE_UP).screen(), unseen.press(Key::PAGE_UP).screen());
    assert_ne!(seen.screen(), before);
    seen.keys("all⏎…").resize(40, 12).shows("p1 : ").hides("p60 : ");
    (0..40).for_each(|_| _ = seen.send(Event::Wheel(1)));
    seen.shows("p60 : ");
}

#[test]
fn names_and_prizes_are_clicked_and_the_result_leaves_the_mouse_alone() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.click("crong").keys("…").shows("crong : 꽝").click("3000").keys("…").shows("honux : 3000");
    assert!(dari.app.takes_mouse());
    assert!(!dari.click("Esc 그만").click("Q 종료").shows("시드: ").app.takes_mouse());
}

#[test]
fn labels_of_any_width_stand_over_straight_rails() {
    let mut dari = Driver::new("ladder --names 김철수,♻️,👨‍👩‍👧,ｶﾞ --prizes 1,2,3,4");
    for (name, half) in
        [("김철수", 2), ("♻️", 0), ("👨‍👩‍👧", 0), ("ｶﾞ", (measure::width("ｶﾞ") as u16 - 1) / 2)]
    {
        let label = dari.find(name);
        assert_eq!(dari.buffer[(label.x + half, label.y + 2)].symbol(), "│", "{name}");
    }
}

#[test]
fn esc_under_the_cover_asks_only_where_something_would_be_lost() {
    Driver::new(FOUR).keys("⎋").shows("참여할 사람");
    Driver::new(FOUR).keys("-⎋").shows("그만둘까요?").keys("y").shows("참여할 사람");
}

/// Short, and from so few characters that names begin alike, and with every key that is a command.
fn text() -> impl Strategy<Value = String> {
    "[aAlrRqQdw가ㄱ/?+<>-][alrq가 ?+-]{0,2}[a가]?"
        .prop_map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn a_name_reveals_that_player_alone_and_other_text_reveals_and_spends_nothing(
        names in prop::collection::btree_set(text(), 2..7),
        other in text(),
        chosen in any::<prop::sample::Index>(),
    ) {
        let names: Vec<String> = names.into_iter().collect();
        let dari = Driver::new("");
        let prizes: Vec<String> = (0..names.len()).map(|place| format!("prize{place}")).collect();
        let saved = dari.command(&format!("group save c --names={}", names.join(",").replace(' ', "_")));
        prop_assume!(saved.is_ok());
        let mut dari = dari.restart(&format!("ladder --group c --prizes {} --height 1", prizes.join(",")));
        let group = dari.group();

        // A sign in the empty field is a key, and the beginning of one name stands for that name.
        let folded = other.to_lowercase();
        let begun = names.iter().filter(|name| name.to_lowercase().starts_with(&folded));
        let is_answer = begun.clone().count() == 1
            || begun.clone().any(|name| name.to_lowercase() == folded)
            || ["r", "ㄱ", "q", "all"].contains(&folded.as_str());
        if !is_answer && !other.starts_with(['?', '+', '<', '>', '-']) {
            dari.keys(&other).keys("⏎…").shows("[ERROR]").shows(COVERED).hides(" : prize").keys("⎋");
            prop_assert_eq!((dari.history().len(), dari.group(), dari.exit), (0, group, None));
        }

        let name = chosen.get(&names);
        dari.keys(name).keys("⏎…");
        let draw = dari.last_draw();
        let prize = crate::text::Lang::Korean.prize(draw.prize_of(draw.names().find(name).unwrap()));
        let screen = dari.shows(&format!("실행 결과  {name} : {prize} ")).screen();
        // The prizes lie face down, and the others must still do so.
        let turned = prizes.iter().filter(|other| screen.lines().any(|line| line.contains(&format!("│ {other} │"))));
        prop_assert_eq!(Vec::from_iter(turned), [&prize]);
        prop_assert_eq!(dari.history().len(), 1);
    }
}
