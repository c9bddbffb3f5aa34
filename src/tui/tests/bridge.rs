//! The bridge, full screen. The seed `udd1` starts U, D, D.

use crossterm::event::KeyModifiers;

use super::driver::Driver;
use crate::game::bridge::{Bridge, Length, Side};
use crate::game::seed::Seeds;
use crate::tui::event::Exit;
use crate::tui::keymap::Key;

const MOVE: &str = "이동할 칸을 선택해주세요. (위: U, 아래: D)";
const RETRY: &str = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";

fn short_bridge() -> Driver {
    Driver::new("bridge --length 3 --seed udd1")
}

#[test]
fn the_specs_game_runs_through_all_four_states() {
    let mut dari = Driver::new("--seed udd1");
    dari.keys("1").shows("다리 건너기 게임을 시작합니다.").shows("다리의 길이를 입력해주세요.");
    dari.keys("3⏎").shows(MOVE).keys("UU").shows("[ O | X ]").shows(RETRY);
    dari.keys("R").shows("시도 2 · 0/3").hides("[ O").keys("UDD");
    dari.shows("최종 게임 결과").shows("[ O |   |   ]").shows("[   | O | O ]");
    dari.shows("게임 성공 여부: 성공").shows("총 시도한 횟수: 2").shows("시드: udd1");
    assert_eq!(dari.keys("q").exit, Some(Exit::Quit));
    assert!(
        dari.app.last_result().unwrap().ends_with("횟수: 2\n\ndari bridge --length 3 --seed udd1")
    );
}

#[test]
fn arrows_either_case_and_a_korean_keyboard_all_move() {
    for keys in ["↑↓↓", "uDd", "ㅕㅇㅇ", "ㅕ여ㄱㅕㅇㅇ"] {
        Driver::new("bridge --length 3 --seed udd1").keys(keys).shows("게임 성공 여부: 성공");
    }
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
    dari.press(Key::control('d')).press(Key::char('d').with(KeyModifiers::ALT)).paste("dq");
    dari.shows("[ERROR]").shows("0/3").shows(MOVE);
}

#[test]
fn the_retry_buttons_answer_to_arrows_and_to_clicks() {
    short_bridge().keys("d⏎").shows("시도 2").keys("d→⏎").shows("게임 성공 여부: 실패");
    short_bridge().click("┃    D").shows(RETRY).click("R 재시도").shows("시도 2");
}

#[test]
fn esc_asks_before_it_drops_a_game_and_never_quits() {
    let mut dari = short_bridge();
    dari.keys("u⎋").shows("하던 게임을 그만둘까요?").keys("⎋").shows("1/3");
    dari.keys("⎋y").shows("다리의 길이를").keys("⎋⎋⎋").shows("지난 기록");
    assert_eq!((dari.exit, dari.history.len()), (None, 0));
}

#[test]
fn the_picture_catches_up_with_a_burst_and_then_rests() {
    let mut dari = Driver::new("bridge --length 20 --seed friday");
    dari.keys("DDDUUUDUUUUUDUDUDUDD").shows("게임 성공 여부: 성공");
    assert!(dari.is_moving);
    assert!(!dari.wait(4.0).draw().is_moving);
    assert!(!Driver::new("bridge --length 3 --speed instant").keys("u").draw().is_moving);
}

#[test]
fn a_fall_passes_the_turn_and_whoever_crosses_wins() {
    let mut dari = Driver::new("bridge --names 민수,지영,철수 --seed udd1");
    dari.keys("3⏎").shows("차례 [민수]   대기 지영 → 철수");
    dari.keys("dr").shows("차례 [지영]   대기 철수 → 민수").keys("udd").shows("우승: 지영");
}

#[test]
fn the_result_tells_luck_from_memory_and_a_supplied_seed_sets_no_record() {
    let mut dari = short_bridge();
    dari.keys("uurdrudd").shows("처음 밟은 3칸 중 1칸 틀림").shows("2칸 이상 맞힐 확률 50.0%");
    dari.shows("아는 칸에서 실수 1번").shows("지정한 시드는 기록에 넣지 않습니다.");
}

#[test]
fn bad_luck_is_told_by_the_odds_of_as_many_wrong() {
    short_bridge().keys("druuruduq").shows("운이 나빴습니다: 3칸 이상 틀릴 확률 12.5%");
}

#[test]
fn a_record_is_set_stands_and_falls() {
    // The driver's entropy, so that the test knows the bridges that the app will build.
    let mut seeds = Seeds::new(None, [7; 32]);
    let mut dari = Driver::new("bridge --length 3");
    for (falls, line) in [
        (1, "첫 기록: 2번"),
        (2, "최고 기록: 2번"),
        (1, "동률: 2번"),
        (0, "신기록: 1번! (이전 2번)"),
    ] {
        let bridge = Bridge::build(Length::new(3).unwrap(), &mut seeds.take().coin());
        let way: String =
            (0..3).map(|step| if bridge.holds(step, Side::Up) { 'u' } else { 'd' }).collect();
        let fall = if way.starts_with('u') { "dr" } else { "ur" };
        dari.keys(&fall.repeat(falls)).keys(&way).shows(line).keys("r");
    }
}
