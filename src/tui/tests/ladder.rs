//! The keys of the ladder. The tickets of `friday` give the first four rails the prizes 1, 3, 2, 4.

use super::driver::{Driver, SPEC_LADDER};
use crate::testing::numbered;
use crate::text::measure;
use crate::tui::event::Event;
use crate::tui::key::Key;

const FOUR: &str = "ladder --names a,b,c,d --prizes 1,2,3,4 --seed friday";

#[test]
fn a_name_is_traced_and_the_choice_moves_on() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.shows("▶ pobi").hides("├").keys("⏎").shows("▶ honux");
    assert!(
        !dari.wait(2.9).hides("pobi : 꽝").wait(0.2).shows("실행 결과  pobi : 꽝").app.is_moving()
    );
    dari.keys("←←⏎ ⇥").shows("jk : 5000");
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
fn slash_takes_a_name_or_all_and_keeps_an_unknown_one() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("/quux⏎").shows("[ERROR] 'quux'").shows("결과를 보고 싶은 사람은? ▶ quux");
    dari.keys("⌫⌫⌫⌫HONUX⏎ ").shows("honux : 3000").keys("/all⏎").hides("시드: ").keys("…");
    dari.shows("pobi : 꽝")
        .shows("honux : 3000")
        .shows("crong : 꽝")
        .shows("jk : 5000")
        .shows("시드: spec294");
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
    dari.keys(">⏎>").keys("aqc").shows("b : 1").shows("a : 3");
    assert_eq!(
        dari.clipboard.as_deref(),
        Some("사다리 결과 · 2026-03-02\n1: b\n2: c\n3: a\n4: d\n시드: friday")
    );
    let command = dari.keys("vc").clipboard.clone().unwrap();
    assert!(command.contains("b,a,c,d"));
    assert_eq!(dari.app.exit_text(), Some(format!("b : 1\na : 3\nc : 2\nd : 4\n\n{command}")));
}

#[test]
fn the_header_counts_every_draw_and_marks_only_a_supplied_seed() {
    let mut dari = Driver::new("ladder --names a,b --winners 1 --seed friday");
    dari.shows("1번째 추첨 · 지정한 시드").hides("friday");
    dari.keys("r").shows("새 사다리를 만들까요?").keys("⎋").shows("1번째 추첨");
    dari.keys("rr").shows("2번째 추첨").hides("지정한 시드");
    dari.keys("⎋⏎⏎⏎").shows("2번째 추첨").keys("⏎rqr").shows("3번째 추첨");
}

#[test]
fn a_draw_is_stored_once_and_as_soon_as_any_of_it_is_seen() {
    let mut dari = Driver::new(SPEC_LADDER);
    let stored = ["rr", "⏎", "⏎⎋y", "⏎⏎⏎aq"].map(|keys| dari.keys(keys).history().len());
    assert_eq!(stored, [0, 1, 1, 2]);
}

#[test]
fn the_question_about_dropping_goes_when_the_game_ends_by_itself() {
    Driver::new(FOUR)
        .keys("a⎋")
        .shows("나갈까요?")
        .keys("…")
        .hides("나갈까요?")
        .shows("시드: friday");
}

#[test]
fn a_large_ladder_scrolls_and_a_page_is_the_same_with_or_without_a_frame_before_it() {
    let arguments = format!("ladder --names {} --teams 2 --height 1000 --classic", numbered(500));
    let mut seen = Driver::new(&arguments);
    let mut unseen = Driver::new(&arguments);
    seen.shows("p1 ")
        .hides("p500")
        .press(Key::END)
        .shows("p500")
        .keys("⏎")
        .render()
        .keys(" ")
        .render();
    unseen.press(Key::END).keys("⏎ ");
    let before = seen.screen();
    assert_eq!(seen.press(Key::PAGE_UP).screen(), unseen.press(Key::PAGE_UP).screen());
    assert_ne!(seen.screen(), before);
    seen.keys("aq").shows("1팀").hides(" : 2팀");
    (0..40).for_each(|_| _ = seen.send(Event::Wheel(1)));
    seen.shows(" : 2팀");
}

#[test]
fn names_and_prizes_are_clicked_and_the_result_leaves_the_mouse_alone() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.click("crong").keys(" ").shows("crong : 꽝").click("3000").keys(" ").shows("honux : 3000");
    assert!(dari.app.takes_mouse());
    assert!(!dari.click("Q 종료").shows("시드: ").app.takes_mouse());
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
fn enter_after_the_last_prize_goes_to_the_result() {
    let mut dari = Driver::new("ladder --names a,b,c --winners 1 --title Friday");
    dari.shows("Friday").keys(" …").shows("Enter 결과").keys("⏎").shows("시드: ");
}

#[test]
fn q_on_a_covered_ladder_draws_nothing() {
    for keys in ["qq", "rq"] {
        let mut dari = Driver::new(FOUR);
        dari.keys("q").shows("아직 아무것도 뽑지 않았습니다").keys("n").shows("가려져 있습니다");
        assert!(dari.keys(keys).exit.is_some());
        assert_eq!((dari.history().len(), dari.app.exit_text()), (0, None));
    }
}

#[test]
fn esc_asks_only_where_something_would_be_lost() {
    Driver::new(FOUR).keys("⎋").shows("참여할 사람");
    Driver::new(FOUR).keys("-⎋").shows("그만둘까요?");
    Driver::new(FOUR).keys("⏎⎋").shows("이미 뽑은 것으로 칩니다");
}

#[test]
fn the_specs_answers_can_be_typed_without_a_slash() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("pobi⏎…").shows("pobi : 꽝").keys("all⏎");
    dari.shows("pobi : 꽝").shows("honux : 3000").shows("crong : 꽝").shows("jk : 5000");
    Driver::new("ladder --names 민수,지영 --prizes 1,2")
        .keys("민수⏎…")
        .shows("민수 : ")
        .hides("지영 : ");
}
