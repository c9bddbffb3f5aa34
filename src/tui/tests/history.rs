//! The history screen.

use std::fs;

use super::driver::{Driver, SPEC_LADDER};
use crate::tui::key::Key;

/// The window has closed on an event whose third prize is out, and whose first two are not.
fn left_in_mid_event(arguments: &str) -> Driver {
    let dari = Driver::new("");
    dari.command("group save c --names Ann,Ben,Cho,Dan,Eve,Fay,Gus").unwrap();
    dari.restart(&format!("ladder {arguments} --prizes 금,은,동,꽝* --seed friday")).keys(" …");
    dari.restart("")
}

const PLAYERS: [&str; 2] = ["--names Ann,Ben,Cho,Dan,Eve,Fay,Gus", "--group c --for event"];

#[test]
fn a_draw_that_was_left_names_no_winner_and_opens_covered_until_it_is_revealed() {
    for players in PLAYERS {
        let mut dari = left_in_mid_event(players);
        let draw = dari.last_draw();
        dari.keys("3")
            .shows("7명, 아직 공개하지 않음")
            .hides("Ann")
            .keys("⏎")
            .shows("가려져 있습니다");
        // It counts already, so the players have no more say in it.
        dari.keys("«가로줄»⎋«오른쪽»⎋«비밀 단어»").shows("지금은 할 수 없는").keys("⎋ ……");
        dari.restart("").keys("3").shows("아직 공개하지 않음");
        dari.keys(" … …").shows("Ann : 금").keys("⏎⎋").shows("Ann : 금, ").hides("아직 공개");
        assert_eq!((dari.history().len(), dari.last_draw()), (1, draw));
    }
}

#[test]
fn a_past_draw_is_forfeited_continued_and_saved_like_a_live_one() {
    for players in PLAYERS {
        let mut dari = left_in_mid_event(players);
        let first = dari.last_draw();
        let heir = first.name(first.reserves().next().unwrap()).as_str();
        dari.keys("3⏎✓⎋⏎«자리에 없음»⏎");
        dari.restart("").keys("3").hides(heir);
        dari.keys("…").shows(&format!("{heir} : 금")).keys("⏎s⏎").shows("저장했습니다");
        dari.keys("«다음 라운드»").shows("남은 3명").keys("머그,꽝*⏎✓").shows(" : 머그");
        let second = dari.last_draw();
        assert_eq!(second.names().count(), 3);
        assert!(second.names().find("Ann").is_err() && second.names().find(heir).is_err());

        // The second round goes on among its own players, and an amended draw is closed.
        dari.keys("⎋⏎«빼고 한 번 더»")
            .shows("2명")
            .keys("⎋↓↓⏎«자리에 없음»")
            .shows("지금은 할 수 없는");
    }
}

#[test]
fn a_forfeit_in_a_past_draw_moves_the_win_in_its_group_also_under_a_new_name() {
    let mut dari = left_in_mid_event(PLAYERS[1]);
    dari.command("group edit c --name d").unwrap();
    dari.keys("3⏎✓«자리에 없음»⏎…").hides("[ERROR]");
    let shown = dari.command("group show d --for event --json").unwrap();
    assert!(shown.contains(r#""Ann":0"#), "{shown}");
}

#[test]
fn a_groups_page_names_no_winner_who_is_still_hidden() {
    let mut dari = left_in_mid_event("--group c --for event --no-repeat");
    dari.keys("4")
        .shows("공개하지 않았")
        .hides("Ann ★")
        .hides("  Ann")
        .keys("t")
        .hides("03-02")
        .keys("⎋");
    dari.keys("⎋3⏎✓⎋⎋4").shows("Ann ★").shows("  Ann");
}

#[test]
fn revealing_one_past_draw_uncovers_no_other_of_its_seed() {
    let mut dari = left_in_mid_event(PLAYERS[0]);
    dari.restart("ladder --names x,y,z --winners 2 --seed friday").keys(" ");
    dari.keys("3↓⏎✓");
    assert_eq!(Vec::from_iter(dari.rows().iter().map(|row| row.is_unrevealed)), [false, true]);
}

#[test]
fn a_past_draw_goes_on_with_its_rules_and_is_closed_once_its_routine_is_gone() {
    let mut dari = left_in_mid_event("--names Ann,Ben,Cho,Dan --weights Ben=3");
    assert_eq!(dari.keys("3⏎✓r✓").last_draw().recipe().weights(), [1, 3, 1, 1]);
    let mut dari = left_in_mid_event(PLAYERS[1]);
    dari.command("group remove c").unwrap();
    dari.keys("3⏎✓«자리에 없음»").shows("지금은 할 수 없는");
}

#[test]
fn a_past_draw_opens_on_its_result_and_is_revealed_again_without_being_stored_again() {
    let mut dari = Driver::new(SPEC_LADDER);
    dari.keys("✓⎋3").shows("사다리  jk : 5000, honux : 3000 [지정한 시드] [동전 방식]");
    dari.keys("⏎").shows("시드: spec294").keys("«다시 공개»").shows("가려져 있습니다");
    dari.keys("all⏎…").shows("jk : 5000").keys("⎋").shows("지난 기록");
    assert_eq!(dari.history().len(), 1);
}

#[test]
fn a_row_against_the_rules_is_listed_as_unreadable_and_does_not_open() {
    let mut dari = Driver::new(SPEC_LADDER);
    let path = dari.keys("✓").path(".home/history.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"height\":5", "\"height\":0"))
        .unwrap();
    dari.keys("⎋3").shows("읽을 수 없는 기록").keys("⏎").shows("[ERROR]");
}

#[test]
fn a_replay_is_shared_with_the_day_on_which_it_was_drawn() {
    let mut dari = Driver::new(SPEC_LADDER);
    let path = dari.keys("✓").path(".home/history.jsonl");
    let mut record: serde_json::Value =
        serde_json::from_str(fs::read_to_string(&path).unwrap().lines().next().unwrap()).unwrap();
    record["staged"] = false.into();
    record["time"] = "2019-06-15T12:00:00Z".into();
    fs::write(path, format!("{record}\n")).unwrap();
    let mut later = dari.restart("");
    let copied = later.keys("3⏎c").clipboard.clone().unwrap();
    assert!(copied.contains("· 2019-06-1"), "{copied}");
}

#[test]
fn a_replay_does_not_replace_what_leaving_prints() {
    let mut dari = Driver::new(SPEC_LADDER);
    let mut today = dari.keys("✓").restart("ladder --names a,b --winners 1");
    let printed = today.keys("✓").app.exit_text();
    assert_eq!(today.keys("⎋3↓⏎").shows("시드: spec294").keys("q").app.exit_text(), printed);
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
    let path = dari.keys("✓").path(".home/history.jsonl");
    let line = fs::read_to_string(&path).unwrap();
    fs::write(
        path,
        (1..=500)
            .map(|number| line.replace("\"jk\"", &format!("\"n{number}\"")))
            .collect::<String>(),
    )
    .unwrap();
    dari.keys("⎋3").shows("n500 : 5000").press(Key::END).shows("500/500").shows("n1 : 5000");
    dari.keys(&"↑".repeat(150)).shows("n151 : 5000").keys("⏎").shows("n151");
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
