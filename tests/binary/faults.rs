//! What users and their terminals do to a running program.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::Session;

const BRIDGE: &str = "bridge --length 3 --seed udd1";

fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The column of the real cursor, once it is showing after `text`.
fn wait_for_caret(dari: &mut Session, column: u16) {
    dari.wait_until("the caret", |dari| {
        !dari.screen().hide_cursor() && dari.screen().cursor_position().1 == column
    });
}

#[test]
fn the_real_cursor_follows_korean_typing() {
    let home = Home::new();
    let mut dari = home.open("ladder");
    wait_for_caret(&mut dari, 3);
    wait_for_caret(dari.send("가나다").wait_for("가나다"), 9);
    wait_for_caret(dari.send("\x7f"), 7);
    assert!(dari.text().contains("┃ 가나 "));
}

#[test]
fn a_korean_keyboard_plays() {
    let home = Home::new();
    let mut dari = home.open(BRIDGE);
    assert_eq!(dari.send("ㅕㅇㅇ").wait_for("성공 여부: 성공").send("ㅂ").exit_code(), 0);
}

#[test]
fn pastes_are_composed_split_refused_and_never_run() {
    let home = Home::new();
    let mut dari = home.open("ladder");
    dari.send(paste("\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}\rq\rr\r")).wait_for("민수, q, r");
    dari.send(paste("x\ty")).wait_for("민수, q, r, x, y").wait_for("5명");
    dari.send(paste("\x1b[31mred")).wait_for("U+001B");
    assert!(dari.text().contains("┃ 민수, q, r, x, y "));
}

#[test]
fn emoji_names_keep_the_rails_straight() {
    let home = Home::new();
    let mut dari = home.open("ladder --names ♻️,👨‍👩‍👧,jk,al --winners 1");
    let mut column_of = |row: u16, glyph: &str| {
        (0..80)
            .rfind(|&column| dari.screen().cell(row, column).unwrap().contents() == glyph)
            .unwrap()
    };
    assert_eq!([column_of(2, "a"), column_of(3, "┬")], [column_of(4, "│"); 2]);
}

#[test]
fn modified_and_broken_keys_make_no_move() {
    let home = Home::new();
    let mut dari = home.open(BRIDGE);
    // Ctrl-D, Alt-D, a wrong letter to wait for, and an arrow whose pieces arrive apart.
    dari.send("\x04\x1bdx\x1b[").wait_for("[ERROR]").send("D");
    // An arrow so slow that its Esc counts as a key. That only asks, and its D is no move.
    dari.send("\x1b").wait_for("그만둘까요?").send("[").send("D").send("n");
    dari.send("udd").wait_for("총 시도한 횟수: 1").wait_for("성공 여부: 성공");
}

#[test]
fn a_burst_of_3000_keys_is_taken_whole() {
    let home = Home::new();
    home.open(BRIDGE).send("dr".repeat(1500) + "udd").wait_for("총 시도한 횟수: 1501");
}

#[test]
fn closing_the_window_ends_it_also_under_nohup() {
    for prelude in ["", "trap '' HUP;"] {
        let home = Home::new();
        let mut dari = home.shell_in_terminal(&format!("{prelude} exec dari {BRIDGE}"));
        dari.wait_for("도움말").close_window();
        assert_eq!(dari.exit_code(), 129);
    }
}

#[test]
fn a_signal_or_ctrl_c_leaves_a_working_shell() {
    let home = Home::new();
    for (signal, code) in
        [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129), (Signal::QUIT, 131)]
    {
        let mut dari = home.open(BRIDGE);
        assert!(!dari.is_restored());
        kill_process(Pid::from_raw(dari.pid() as i32).unwrap(), signal).unwrap();
        assert_eq!(dari.exit_code(), code);
        dari.assert_restored();
    }
    let mut dari = home.open("ladder");
    assert_eq!(dari.send("\x03").exit_code(), 130);
    dari.assert_restored();
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_repaints() {
    let home = Home::new();
    let mut shell = home.shell_in_terminal("PS1='ready> ' exec sh -i");
    shell.wait_for("ready>").send(format!("dari {BRIDGE}\r")).wait_for("도움말");
    shell.send("u").wait_for("1/3").send("\x1a").wait_for("Stopped");
    assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
    shell
        .send("echo $((6 * 7))\r")
        .wait_for("42\n")
        .send("fg\r")
        .wait_for("1/3")
        .wait_for("도움말");
    shell.send("dd").wait_for("성공 여부: 성공");
}

#[test]
fn a_window_that_shrinks_mid_animation_loses_nothing() {
    let home = Home::new();
    let mut dari = home.open("ladder --names a,b,c --prizes x,x,x");
    dari.send("\r").wait_for("건너뛰기").resize((10, 5)).wait_for("창이");
    for size in [(1, 1), (0, 0), (200, 1)] {
        dari.resize(size).read(Duration::from_millis(50));
    }
    dari.resize((100, 30)).wait_for("a : x").wait_for("도움말");
}

#[test]
fn a_wrong_argument_does_not_touch_the_screen() {
    let home = Home::new();
    let mut dari = home.shell_in_terminal("exec dari bridge --length 2");
    assert_eq!(
        (dari.exit_code(), dari.output.starts_with(b"[ERROR]"), dari.output.contains(&0x1b)),
        (2, true, false)
    );
}
