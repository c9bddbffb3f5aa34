//! Both games from the menu to the scrollback, and each kind of terminal.

use crate::home::Home;

#[test]
fn the_bridge_from_the_menu_to_the_scrollback() {
    let home = Home::new();
    let mut dari = home.open("--seed udd1");
    dari.send("\r").wait_for("다리의 길이를 입력해주세요.").send("2\r").wait_for("[ERROR]");
    dari.send("\x7f3\r\x1b[A\x1b[A")
        .wait_for("[ O | X ]")
        .send("rUdd")
        .wait_for("게임 성공 여부: 성공");
    assert_eq!(dari.send("q").exit_code(), 0);
    dari.assert_restored();
    let result =
        "최종 게임 결과\n[ O |   |   ]\n[   | O | O ]\n\n게임 성공 여부: 성공\n총 시도한 횟수: 2";
    assert_eq!(dari.text(), format!("{result}\n\ndari bridge --length 3 --seed udd1"));
}

#[test]
fn a_file_opens_as_a_roster_over_the_menu() {
    let home = Home::new();
    std::fs::write(home.path("our class.csv"), "name,level\nIda,A\nSam,B\n").unwrap();
    let mut dari = home.open("'our class.csv'");
    dari.wait_for("our class.csv").wait_for("Sam").send("\x1b").wait_for("다리 건너기");
    assert_eq!(dari.send("q").exit_code(), 0);
}

#[test]
fn the_ladder_from_the_menu_to_the_clipboard_and_the_replay_command() {
    let home = Home::new();
    let mut dari = home.open("--speed fast");
    dari.send("2it's,$(id),-x\r\"5,000\",\"a*2\",-x\r\r").wait_for("가려져 있습니다");
    dari.send("\x1b[1;2C\r").wait_for("it's : ").send("all\r").wait_for("시드: ");
    let screen = dari.text();
    dari.send("vc").wait_for("복사를 요청");
    assert_eq!(dari.send("q").exit_code(), 0);

    let left = dari.text();
    let (results, command) = left.split_once("\n\n").unwrap();
    assert!(results.starts_with("$(id) : ") && results.lines().all(|line| screen.contains(line)));
    assert!(home.shell(command).out.ends_with(&format!("\n{left}\n")));
    let output = String::from_utf8(dari.output.clone()).unwrap();
    let copied = output.split("\x1b]52;c;").nth(1).unwrap().split('\x1b').next().unwrap();
    assert_eq!(home.shell(&format!("echo {copied} | base64 -d")).out, command);
}

#[test]
fn clicks_and_the_wheel_work_without_motion_reports() {
    let home = Home::new();
    let mut dari = home.open("");
    assert_eq!(dari.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    let row = dari.text().lines().position(|line| line.contains("Bridge")).unwrap() + 1;
    dari.send("\x1b[<65;1;1M").wait_for("▶ 2");
    dari.send(format!("\x1b[<0;50;{row}M\x1b[<0;50;{row}m")).wait_for("다리의 길이를");
    dari.send("\rq").wait_for("최종 게임 결과");
    assert_eq!(dari.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

/// All that the menu writes, and whether its chosen entry stands out by more than colour.
fn menu_under(environment: &str, flags: &str) -> String {
    let home = Home::new();
    let mut dari = home.shell_in_terminal(&format!("{environment} exec dari {flags}"));
    let row =
        dari.wait_for("도움말").text().lines().position(|line| line.contains("Bridge")).unwrap();
    assert!(dari.screen().cell(row as u16, 44).unwrap().inverse(), "{environment}");
    String::from_utf8_lossy(&dari.output).into_owned()
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    let kinds = |environment: &str| {
        let output = menu_under(environment, "");
        ["38;2;", "38;5;", "[36;49m"].map(|code| output.contains(code))
    };
    assert!(kinds("COLORTERM=truecolor")[0]);
    assert_eq!(kinds("TERM=xterm-256color")[..2], [false, true]);
    assert_eq!(kinds("TERM=xterm-kitty")[..2], [false, true]);
    assert_eq!(kinds("TERM=xterm"), [false, false, true]);
    assert_eq!(kinds("COLORTERM=truecolor NO_COLOR=1"), [false, false, false]);
}

#[test]
fn ascii_sends_nothing_but_ascii_and_words() {
    assert!(menu_under("", "--ascii").chars().all(|c| c.is_ascii() || c.is_alphabetic()));
}

#[test]
fn a_dumb_terminal_and_plain_play_by_lines() {
    for command in ["TERM=dumb dari", "dari --plain"] {
        let home = Home::new();
        let mut dari = home.shell_in_terminal(&format!("{command} bridge --seed udd1"));
        dari.wait_for("길이를 입력해주세요.").send("3\nU\nD\nD\n").wait_for("성공 여부: 성공");
        assert_eq!((dari.exit_code(), dari.output.contains(&0x1b)), (0, false));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_is_claimed_only_if_the_systems_clipboard_has_taken_it() {
    let home = Home::new();
    for (xclip, told) in
        [("cat >copied", "Copied."), ("exit 1", "was asked"), ("exec sleep 60", "was asked")]
    {
        std::fs::write(home.path("xclip"), format!("#!/bin/sh\n{xclip}\n")).unwrap();
        let mut dari = home.shell_in_terminal(
            "chmod +x xclip; DISPLAY=none PATH=$PWD:$PATH exec dari ladder --lang en \
             --names 가,나 --winners 1 --seed friday --speed instant",
        );
        dari.send("all\r").wait_for("Seed: ").send("c").wait_for(told);
        assert_eq!(dari.send("q").exit_code(), 0);
    }
    assert!(std::fs::read_to_string(home.path("copied")).unwrap().contains("win: 가"));
}
