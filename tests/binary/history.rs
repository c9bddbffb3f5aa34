//! The stored history, as the running program keeps it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::home::Home;

const LADDER: &str = "ladder --names a,b --winners 1";
const VERSION_1: &str = include_str!("../fixtures/history-v1.jsonl");

fn with_version_1() -> Home {
    let home = Home::new();
    fs::write(home.path("history.jsonl"), VERSION_1).unwrap();
    home
}

fn stored(home: &Home) -> Vec<serde_json::Value> {
    home.run("history --json", "").json().as_array().unwrap().clone()
}

#[test]
fn only_full_screen_games_are_stored_and_the_file_is_private() {
    let home = Home::new();
    home.run("draw --names a,b", "");
    home.run(LADDER, "all\n");
    home.open(&format!("{LADDER} --no-save")).send(" \tq\rq").exit_code();
    assert!(stored(&home).is_empty() && !home.path("history.jsonl").exists());

    home.open(&format!("{LADDER} --seed friday")).send("\r\x03").exit_code();
    assert_eq!(stored(&home)[0]["results"][0], serde_json::json!({"name": "a", "prize": "당첨"}));
    assert_eq!(stored(&home)[0]["unrevealed"], true);
    let listed = home.run("history", "").out;
    assert!(listed.ends_with("2명, 아직 공개하지 않음  (--seed friday)  [지정한 시드]\n"));
    assert_eq!(
        fs::metadata(home.path("history.jsonl")).unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn a_version_1_file_is_printed_recalled_and_replayed() {
    let home = with_version_1();
    let lines: Vec<serde_json::Value> =
        VERSION_1.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(stored(&home), lines);
    let mut dari = home.open("--speed instant");
    dari.send("3\r").wait_for("시드: spec294").send("\x1b").wait_for("지난 기록");
    dari.send("\x1b")
        .wait_for("사다리 타기")
        .send("2\x1b[A")
        .wait_for("pobi, honux, crong, jk")
        .wait_for("꽝, 5000, 꽝, 3000");
    assert_eq!(fs::read_to_string(home.path("history.jsonl")).unwrap(), VERSION_1);
}

#[test]
fn eight_copies_at_once_lose_nothing() {
    let home = Home::new();
    let mut copies: Vec<_> = (0..8).map(|_| home.open(LADDER)).collect();
    copies.iter_mut().for_each(|dari| _ = dari.send(" \tq\rr".repeat(24) + " \tq\rq"));
    assert!(copies.iter_mut().all(|dari| dari.exit_code() == 0));
    assert_eq!((stored(&home).len(), home.run("history", "").err), (8 * 25, String::new()));
}

#[test]
fn a_kill_among_writes_loses_no_earlier_entry() {
    let home = with_version_1();
    // Dropping the session is a `kill -9`.
    home.open(LADDER)
        .send(" \tq\rr".repeat(500))
        .wait_until("a write", |_| stored(&home).len() > 6);
    let before = stored(&home);
    home.open(&format!("{LADDER} --seed last")).send(" \tq\rq").exit_code();
    let after = stored(&home);
    assert!(after.starts_with(&before) && after.last().unwrap()["seed"] == "last");
}

#[test]
fn torn_and_newer_lines_give_a_notice_and_stay() {
    let home = Home::new();
    let damaged = format!("{VERSION_1}{{\"v\":2,\"game\":\"maze\"}}\n{{\"v\":1,\"ti");
    fs::write(home.path("history.jsonl"), &damaged).unwrap();
    home.open(LADDER)
        .send(" \tq\r\x1b")
        .wait_for("지난 기록")
        .send("3")
        .wait_for("기록 2줄")
        .wait_for("1/7");
    assert!(home.run("history", "").err.contains("기록 2줄"));
    assert!(fs::read_to_string(home.path("history.jsonl")).unwrap().starts_with(&damaged));
}

#[test]
fn a_full_disk_or_an_unwritable_folder_stops_no_game() {
    for obstacle in ["ulimit -f 1;", "DARI_HOME=$DARI_HOME/history.jsonl/below"] {
        let home = with_version_1();
        let mut dari = home.shell_in_terminal(&format!("{obstacle} exec dari {LADDER}"));
        dari.wait_for("도움말")
            .send(" ")
            .wait_for("기록을 저장하지 못했습니다")
            .send("\tr\r")
            .wait_for("2번째 추첨");
        assert_eq!(dari.send(" \tq\rq").exit_code(), 0);
        assert_eq!(fs::read_to_string(home.path("history.jsonl")).unwrap(), VERSION_1);
    }
}

#[test]
fn a_stored_seed_is_printed_as_text() {
    let home = Home::new();
    let line = VERSION_1
        .lines()
        .next()
        .unwrap()
        .replace("zep8-ytp9-rrsh\"", "$(id) x\",\"note\":\"\u{202E}\u{9B}\"");
    fs::write(home.path("history.jsonl"), line).unwrap();
    assert!(home.run("history", "").out.contains("(--seed '$(id) x')"));
    assert!(home.run("history --json", "").out.contains(r#""note":"\u202e\u009b""#));
}

#[test]
fn the_bridges_new_games_are_stored_when_played_by_lines_too() {
    let home = Home::new();
    let journey = home.run("bridge --journey --seed udd1", "U\nU\nR\nD\nR\nD\nR\nD\n").out;
    assert!(journey.contains("남은 목숨 1") && journey.contains("거리: 1/64칸"), "{journey}");
    assert!(home.run("bridge --daily", &"U\nQ\n".repeat(12)).out.contains("dari 오늘의 다리 20"));
    let party = home
        .run(
            "bridge --length 3 --names a,b --rounds 2 --seed udd1",
            &format!("D\nR\nU\nD\nD\n{}", "U\nQ\n".repeat(3)),
        )
        .out;
    assert!(party.contains("점수: b 6, a 0\n\n차례: b"), "{party}");
    assert_eq!(
        Vec::from_iter(stored(&home).iter().map(|record| record["game"].clone())),
        ["journey", "bridge", "bridge", "bridge"]
    );
}

#[test]
fn no_save_keeps_the_history_even_from_clear() {
    let home = with_version_1();
    let run = home.run("history --clear --no-save --lang en", "");
    assert_eq!((run.code, run.err.trim()), (0, "The history was kept."));
    assert_eq!(stored(&home).len(), 6);
}

#[test]
fn clear_asks_first_on_a_terminal() {
    let home = with_version_1();
    for (answer, left) in [("\r", 6), ("y\r", 0)] {
        home.shell_in_terminal("exec dari history --clear")
            .wait_for("y/N")
            .send(answer)
            .exit_code();
        assert_eq!(stored(&home).len(), left);
    }
    let home = with_version_1();
    assert_eq!((home.run("history --clear", "").code, stored(&home).len()), (0, 0));
}
