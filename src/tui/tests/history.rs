//! The history screen.

use std::fs;

use super::driver::{Driver, SPEC_LADDER};
use crate::tui::key::Key;

#[test]
fn a_ladder_is_replayed_with_its_animation_and_not_stored_again() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("aq⎋3").shows("사다리  jk : 5000, honux : 3000 [지정한 시드] [동전 방식]");
    dari.keys("⏎").wait(1.0).shows("모두").shows("다시 보기").keys("…").shows("시드: spec294");
    dari.keys("r").hides("시드: ").keys(" ").shows("jk : 5000").keys("⎋").shows("지난 기록");
    assert_eq!(dari.history().len(), 1);
}

#[test]
fn a_replay_is_shared_with_the_day_on_which_it_was_drawn() {
    let mut dari = Driver::new(SPEC_LADDER);
    let path = dari.keys("aq").path(".home/history.jsonl");
    let mut record: serde_json::Value =
        serde_json::from_str(fs::read_to_string(&path).unwrap().lines().next().unwrap()).unwrap();
    record["time"] = "2019-06-15T12:00:00Z".into();
    fs::write(path, format!("{record}\n")).unwrap();
    let mut later = dari.restart("");
    let copied = later.keys("3⏎ c").clipboard.clone().unwrap();
    assert!(copied.contains("· 2019-06-1"), "{copied}");
}

#[test]
fn a_replay_does_not_replace_what_leaving_prints() {
    let mut dari = Driver::new(SPEC_LADDER);
    let mut today = dari.keys("aq").restart("ladder --names a,b --winners 1");
    let printed = today.keys("aq").app.exit_text();
    assert_eq!(today.keys("⎋3↓⏎ ").shows("시드: spec294").keys("q").app.exit_text(), printed);
}

#[test]
fn a_bridge_is_replayed_with_every_fall() {
    let mut dari = Driver::new("bridge --length 3 --seed udd1");
    dari.keys("uurudd⎋3").shows("3칸 성공, 시도 2번").keys("⏎");
    let screens: Vec<String> = (0..80).map(|_| dari.wait(0.1).screen()).collect();
    let first = |text: &str| screens.iter().position(|screen| screen.contains(text)).unwrap();
    assert!(first("게임 성공 여부: 성공") < first("X") && !screens[79].contains('X'));
    assert_eq!((dari.history().len(), dari.app.is_moving()), (1, false));
}

#[test]
fn any_part_of_a_long_history_is_reached() {
    let mut dari = Driver::new(SPEC_LADDER);
    let path = dari.keys("aq").path(".home/history.jsonl");
    let line = fs::read_to_string(&path).unwrap();
    fs::write(
        path,
        (1..=500)
            .map(|number| line.replace("\"jk\"", &format!("\"n{number}\"")))
            .collect::<String>(),
    )
    .unwrap();
    dari.keys("⎋3").shows("n500 : 5000").press(Key::END).shows("500/500").shows("n1 : 5000");
    dari.keys(&"↑".repeat(150)).shows("n151 : 5000").keys("⏎ ").shows("n151 : 5000");
}

#[test]
fn an_empty_history_says_so() {
    Driver::new("")
        .keys("3")
        .shows("아직 기록이 없습니다.")
        .keys("↓⏎")
        .hides("[ERROR]")
        .keys("⎋")
        .shows("dari");
}

#[test]
fn the_list_uses_the_routines_own_word() {
    let mut dari = Driver::new("");
    dari.command("group save 3-2 --names Ida,Sam").unwrap();
    dari.command("draw --group 3-2 --for 발표 --winners 1").unwrap();
    dari.keys("3").shows(" : 발표").hides("당첨");
}
