//! The ladder, full screen.

use crossterm::event::KeyModifiers;

use super::driver::{Driver, SPEC_LADDER, numbered};
use crate::tui::event::Event;
use crate::tui::keymap::Key;

const SHIFT_RIGHT: Key = Key::RIGHT.with(KeyModifiers::SHIFT);

#[test]
fn a_name_is_traced_in_two_seconds_and_the_choice_moves_on() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.shows("[pobi]").hides("├").keys("⏎").shows("[honux]");
    dari.wait(1.9).shows("●").hides("pobi : 꽝").wait(0.2).shows("실행 결과  pobi : 꽝");
    assert!(!dari.is_moving);
    dari.keys("←← s").shows("jk : 5000").shows("[honux]");
}

#[test]
fn slash_takes_a_name_or_all_and_keeps_an_unknown_one() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("/quux⏎").shows("[ERROR] 'quux'").shows("결과를 보고 싶은 사람은? ▶ quux");
    dari.keys("⌫⌫⌫⌫HONUX⏎s").shows("honux : 3000").keys("/all⏎").hides("시드: ").wait(2.1);
    dari.shows("pobi : 꽝")
        .shows("honux : 3000")
        .shows("crong : 꽝")
        .shows("jk : 5000")
        .shows("시드: spec294");
}

#[test]
fn a_prize_traces_up_to_its_winner_also_on_a_low_ladder() {
    for height in [1, 30] {
        let mut dari = Driver::new(&format!(
            "ladder --names {} --prizes 커피,꽝* --height {height}",
            numbered(30)
        ));
        dari.keys("↓⏎s");
        let result = dari.app.last_result().unwrap();
        dari.shows(result.lines().find(|line| line.ends_with(" : 커피")).unwrap());
    }
}

#[test]
fn the_cover_gives_nothing_away() {
    let covered = |seed: &str| {
        Driver::new(&format!("ladder --names a,b,c,d --prizes 1,2,3,4 --height 1 --seed {seed}"))
            .screen()
    };
    assert!(["b", "c", "d", "e"].iter().all(|seed| covered(seed) == covered("a")));
}

#[test]
fn moved_names_are_in_the_copy_and_in_what_leaving_prints() {
    // The tickets of `friday` give the prizes 1, 3, 2 and 4 to the rails.
    let mut dari = Driver::new("ladder --names a,b,c,d --prizes 1,2,3,4 --seed friday");
    dari.press(SHIFT_RIGHT).keys("⏎").press(SHIFT_RIGHT).shows("[ERROR] 사다리가 공개된 뒤에는");
    dari.keys("qc").shows("b : 1").shows("a : 3");
    let text = "b : 1\na : 3\nc : 2\nd : 4\n\ndari draw --names 'b,a,c,d' --prizes '1,2,3,4' --height 12 --seed friday";
    assert_eq!([dari.clipboard.as_deref(), dari.app.last_result().as_deref()], [Some(text); 2]);
}

#[test]
fn the_header_counts_every_draw_and_marks_only_a_supplied_seed() {
    let mut dari = Driver::new("ladder --names a,b --winners 1 --seed friday");
    dari.shows("1번째 추첨 · 지정한 시드").hides("friday");
    dari.keys("r").shows("새 사다리를 만들까요?").keys("⎋").shows("1번째 추첨");
    dari.keys("rr").shows("2번째 추첨").hides("지정한 시드");
    dari.keys("⎋y⏎⏎⏎").shows("3번째 추첨").keys("rqr").shows("4번째 추첨");
}

#[test]
fn a_draw_is_stored_once_and_as_soon_as_any_of_it_is_seen() {
    let mut dari = Driver::new(SPEC_LADDER);
    assert_eq!(dari.keys("rr").history.len(), 0);
    assert_eq!(dari.keys("⏎").history.len(), 1);
    assert_eq!(dari.keys("⏎⎋y").history.len(), 1);
    assert_eq!(dari.keys("⏎⏎⏎q").history.len(), 2);
}

#[test]
fn a_large_ladder_scrolls_with_its_labels_pinned_and_its_edges_counted() {
    let mut dari =
        Driver::new(&format!("ladder --names {} --teams 2 --height 1000", numbered(500)));
    dari.shows("[p1]").shows("489→").press(Key::END).shows("[p500]").shows("←489");
    dari.keys("⏎").wait(1.0).shows("●").shows("↑").shows("↓").shows("팀");
    dari.keys("q").shows("p1 : ").hides("p125 : ");
    (0..40).for_each(|_| _ = dari.send(Event::Wheel(1)));
    dari.hides("p1 : ").press(Key::END).shows("p4");
}

#[test]
fn names_and_prizes_are_clicked_and_the_result_leaves_the_mouse_alone() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.click("crong").keys("s").shows("crong : 꽝").click("3000").keys("s").shows("honux : 3000");
    assert!(dari.frame.takes_mouse);
    assert!(!dari.click("Q 결과").shows("시드: ").frame.takes_mouse);
}

#[test]
fn labels_of_any_width_stand_over_straight_rails() {
    let mut dari = Driver::new("ladder --names 김철수,♻️,👨‍👩‍👧,jk --prizes 1,2,3,4");
    for (name, half) in [("김철수", 3), ("♻️", 1), ("👨‍👩‍👧", 1), ("jk", 1)] {
        let label = dari.find(name);
        assert_eq!(dari.frame.buffer[(label.x + half, label.y + 1)].symbol(), "│", "{name}");
    }
}
