//! The bridge, full screen. The seed `udd1` starts U, D, D.

use crossterm::event::KeyModifiers;

use super::driver::{Driver, ENTROPY, TODAY};
use crate::game::bridge::{BridgeGame, Journey, Length, Plan};
use crate::game::seed::Seeds;
use crate::play::Past;
use crate::testing::{play, seed, way_across};
use crate::tui::event::Exit;
use crate::tui::key::Key;

const MOVE: &str = "이동할 칸을 선택해주세요. (위: U, 아래: D)";
const RETRY: &str = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";

fn short_bridge() -> Driver {
    Driver::new("bridge --length 3 --seed udd1")
}

/// The keys of a fall at the first step, and of the retry after it.
fn fall(way: &str) -> &'static str {
    if way.starts_with('U') { "dr" } else { "ur" }
}

#[test]
fn the_specs_game_runs_through_all_four_states() {
    let mut dari = Driver::new("--seed udd1");
    dari.keys("1").shows("다리 건너기 게임을 시작합니다.").shows("다리의 길이를 입력해주세요.");
    dari.keys("3⏎").shows(MOVE).keys("UU").shows("[ O | X ]").shows(RETRY);
    dari.keys("R").shows("시도 2 · 0/3").hides("[ O").keys("UDD");
    dari.shows("최종 게임 결과").shows("[ O |   |   ]").shows("[   | O | O ]");
    dari.shows("게임 성공 여부: 성공").shows("총 시도한 횟수: 2");
    assert_eq!(dari.keys("⏎").hides("[ERROR]").keys("q").exit, Some(Exit::Quit));
    assert!(dari.app.exit_text().unwrap().contains("횟수: 2\n\ndari bridge --length 3 --seed "));
}

#[test]
fn arrows_either_case_and_a_korean_keyboard_all_move() {
    for keys in ["↑↓↓", "uDd", "ㅕㅇㅇ…", "ㅕ여ㄱㅕㅇㅇ…"] {
        short_bridge().keys(keys).shows("게임 성공 여부: 성공");
    }
}

#[test]
fn a_held_korean_letter_is_explained_once_and_makes_no_second_move_with_an_arrow() {
    short_bridge().keys("ㅕ…").shows("한/영").shows("1/3").keys("ㅇ…").shows("2/3").hides("한/영");
    short_bridge().keys("ㅕ↑…").shows("1/3").shows(MOVE);
}

#[test]
fn a_wrong_key_raises_a_banner_that_moves_nothing_and_the_next_key_clears() {
    let mut dari = short_bridge();
    let prompt = dari.find(MOVE);
    dari.keys("x").shows("[ERROR] 이동할 칸은 U 또는 D여야 합니다.");
    assert_eq!(dari.find(MOVE), prompt);
    dari.press(Key::function(2))
        .shows("[ERROR] The move must be U or D.")
        .keys("u")
        .hides("[ERROR]");
    dari.keys("ux").shows("[ERROR] The answer must be R to retry or Q to quit.");
}

#[test]
fn held_control_or_alt_and_a_paste_make_no_move() {
    let mut dari = short_bridge();
    dari.keys("^d").press(Key::char('d').with(KeyModifiers::ALT)).paste("dq");
    dari.shows("[ERROR]").shows("0/3").shows(MOVE);
}

#[test]
fn the_retry_buttons_answer_to_arrows_and_to_clicks() {
    short_bridge().keys("↓⏎").shows("시도 2").keys("↓→⏎").shows("게임 성공 여부: 실패");
    short_bridge().click("D").shows(RETRY).click("R 재시도").shows("시도 2");
}

#[test]
fn an_enter_straight_after_a_letter_belongs_to_it_and_the_next_is_its_own() {
    let mut dari = short_bridge();
    dari.keys("D⏎").shows(RETRY).keys("x⏎").shows("[ERROR]").shows(RETRY).keys("⏎").shows("시도 2");
    dari.keys("x…⏎").shows("[ERROR]").keys("ㅇ⏎…").shows(RETRY);
}

#[test]
fn a_refused_length_is_answered_anew() {
    Driver::new("bridge").keys("2⏎").shows("[ERROR]").keys("3⏎").shows("0/3");
}

#[test]
fn the_grid_has_all_twenty_steps_in_the_usual_window_and_in_the_smallest() {
    let mut dari = Driver::new("bridge --length 20 --seed friday");
    dari.keys("DDDUUUDUUUUUDUDUDUD")
        .shows("[ O | O | O |   |")
        .shows("|   | O ] ·")
        .shows(" 19  20");
    dari.keys("D").shows("[ O | O | O |   |").shows("|   | O | O]");
    dari.resize(40, 12).shows("O|O|O| | | |O| | | | | |O| |O| |O| |O|O]");
}

#[test]
fn a_fall_that_was_typed_past_is_still_seen() {
    let mut dari = short_bridge();
    dari.keys("U⏎U⏎R⏎U⏎D⏎D⏎");
    // The grid is that of the crossing already, so only the picture can show an X.
    assert!((0..100).any(|_| dari.wait(1.0 / 60.0).screen().contains('X')));
}

#[test]
fn esc_asks_before_it_drops_a_game_and_never_quits() {
    let mut dari = short_bridge();
    dari.keys("u⎋").shows("하던 게임을 그만둘까요?").keys("⎋").shows("1/3");
    dari.keys("⎋y").shows("다리의 길이를").keys("⎋⎋⎋").shows("지난 기록");
    assert_eq!((dari.exit, dari.history().len()), (None, 0));
}

#[test]
fn the_picture_catches_up_with_a_burst_and_then_rests() {
    let mut dari = Driver::new("bridge --length 20 --seed friday");
    assert!(dari.keys("DDDUUUDUUUUUDUDUDUDD").shows("게임 성공 여부: 성공").app.is_moving());
    assert!(!dari.wait(4.0).app.is_moving());
    assert!(!Driver::new("bridge --length 3 --speed instant").keys("u").app.is_moving());
}

#[test]
fn the_time_runs_from_the_first_move_to_the_last_and_never_ticks() {
    let mut dari = short_bridge();
    dari.keys("…u").hides("시간").wait(1.5).keys("u…").hides("시간");
    dari.keys("rudd…").shows("시간: 11.5초");
}

#[test]
fn a_party_scores_over_rematches_and_the_starter_rotates() {
    let mut dari = Driver::new("bridge --length 3 --names 민수,지영,철수 --seed udd1");
    dari.shows("차례 [민수] 0점   대기 지영 0점 → 철수 0점");
    dari.keys("uurdr").shows("차례 [철수] 0점   대기 민수 1점 → 지영 -1점");
    dari.keys("udd").shows("우승: 철수").shows("점수: 철수 5, 민수 1, 지영 -1");
    dari.keys("r").shows("2판째").shows("차례 [지영] -1점   대기 철수 5점");
}

#[test]
fn a_supplied_seed_sets_no_record() {
    short_bridge().keys("udd").shows("성공").hides("기록");
}

#[test]
fn a_record_is_set_stands_and_falls_within_a_run_whether_or_not_it_is_saved() {
    for flag in ["", "--no-save"] {
        let mut seeds = Seeds::new(None, ENTROPY);
        let mut dari = Driver::new(&format!("bridge --length 3 {flag}"));
        for (falls, line) in [
            (1, "신기록: 2번 만에 성공, 0.0초"),
            (2, "최고 기록: 2번"),
            (1, "최고 기록: 2번"),
            (0, "신기록: 1번 만에 성공 "),
        ] {
            let way = way_across(&BridgeGame::new(
                seeds.take(),
                Plan { length: Length::new(3).unwrap(), party: None },
            ));
            dari.keys(&fall(&way).repeat(falls)).keys(&way).shows(line).keys("r");
        }
    }
}

#[test]
fn the_days_first_game_counts_and_its_copy_gives_no_panel_away() {
    let mut dari = Driver::new("");
    let way = way_across(&TODAY.game());
    dari.keys("1⇥⇥")
        .shows("같은 12칸")
        .keys("⏎")
        .keys(fall(&way))
        .keys(&way)
        .shows("1일 연속")
        .hides("첫 판만")
        .keys("c");
    let rows = format!("🟥{}\n{}", "⬜".repeat(11), "🟩".repeat(12));
    assert_eq!(
        dari.clipboard,
        Some(format!(
            "dari 오늘의 다리 2026-03-02\n{rows}\n성공 · 시도 2 · 0.0초\ndari bridge --daily"
        ))
    );
    dari.restart("bridge --daily").keys("q").shows("1일 연속").shows("첫 판만");
}

#[test]
fn a_journey_passes_through_six_landscapes_and_is_stored() {
    let mut dari = Driver::new("--seed udd1");
    let mut journey = Journey::new(seed("udd1"));
    dari.keys("1←⏎");
    for landscape in ["들판", "숲", "협곡", "빙하", "화산", "밤바다"] {
        let way = way_across(journey.current());
        dari.shows(landscape).keys(fall(&way)).shows("●●●").keys(&way).keys("…");
        *journey.current_mut() = play(journey.current().clone(), &way);
        journey.advance();
    }
    dari.shows("거리: 64/64칸");
    assert!(
        matches!(dari.history().as_slice(), [Past::Journey(past)] if past.journey.is_complete())
    );
}

#[test]
fn the_third_slip_ends_a_journey() {
    Driver::new("bridge --journey --seed udd1")
        .keys("uurdr")
        .shows("●●○")
        .keys("drd")
        .shows("거리: 1/64칸");
}
