//! The history screen.

use super::driver::{Driver, SPEC_LADDER};

#[test]
fn a_ladder_is_replayed_with_its_animation_and_not_stored_again() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("q⎋3").shows("1970-01-01 00:00  사다리  pobi : 꽝, honux : 3000");
    dari.keys("⏎").wait(1.0).shows("●").shows("다시 보기").wait(1.1).shows("시드: spec294");
    dari.keys("r").hides("시드: ").keys("s").shows("jk : 5000").keys("⎋").shows("지난 기록");
    assert_eq!(dari.history.len(), 1);
}

#[test]
fn a_bridge_is_replayed_with_every_fall() {
    let mut dari = Driver::new("bridge --length 3 --seed udd1");
    dari.keys("uurudd⎋3").shows("3칸 성공, 시도 2번").keys("⏎");
    let screens: Vec<String> = (0..80).map(|_| dari.wait(0.1).screen()).collect();
    let first = |text: &str| screens.iter().position(|screen| screen.contains(text)).unwrap();
    assert!(
        first("[ O | X ]") < first("시도 2 · 1/3")
            && first("시도 2 · 1/3") < first("게임 성공 여부: 성공")
    );
    assert_eq!((dari.history.len(), dari.is_moving), (1, false));
}

#[test]
fn the_tally_counts_the_games_of_one_line_up() {
    let mut dari = Driver::new("ladder --names a,b --prizes 커피*2");
    dari.keys("qrqrq⎋2,c⏎⌫3⏎⏎q⎋3").shows("집계 (1판)").shows("c  커피 ×1");
    dari.keys("↓")
        .shows("집계 (3판)")
        .shows("a  커피 ×3")
        .keys("t")
        .hides("1970")
        .shows("b  커피 ×3");
}

#[test]
fn an_empty_history_says_so() {
    Driver::new("")
        .keys("3")
        .shows("아직 기록이 없습니다.")
        .keys("↓⏎")
        .shows("[ERROR]")
        .keys("⎋")
        .shows("dari");
}
