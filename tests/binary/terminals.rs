//! Terminals and shells that differ.

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;

#[test]
fn keys_that_other_terminals_send_differently_drop_no_game_and_type_nothing() {
    let home = Home::new();
    let mut dari = home.open("ladder");
    // Alt-←, Alt-Enter, rxvt's Shift-Home and Ctrl-→, and a click past column 95 in the old report.
    dari.send(b"a\x1b\x1b[D\x1b\r\x1b[7$\x05b\x1bOc\x1b[M \xe8\x30c").wait_for("┃ abc ");
    // The Linux console's Shift-Tab.
    dari.send("\x1b\t7").wait_for("┃ 7 ");
}

#[test]
fn a_line_that_reports_no_size_gets_the_stated_one_or_80_by_24() {
    for (environment, columns) in [("", 80), ("COLUMNS=60 LINES=20", 60)] {
        let home = Home::new();
        let mut dari =
            home.shell_in_terminal(&format!("stty rows 0 cols 0; {environment} exec dari"));
        assert_eq!(dari.wait_for("도움말").text().lines().next().unwrap().chars().count(), columns);
    }
}

#[test]
fn without_an_alternate_screen_only_the_result_stays() {
    let home = Home::new();
    let mut dari = home.open("ladder --names a,b --prizes x,x --seed s");
    dari.send(" \tq\r").wait_for("시드: s").send("q").exit_code();
    let output =
        String::from_utf8_lossy(&dari.output).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut console = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    console.process(output.as_bytes());
    assert_eq!(console.screen().contents(), dari.text());
    assert!(dari.text().starts_with("a : x\nb : x\n\ndari draw"));
}

#[test]
fn a_copy_in_the_background_ends_on_kill_and_plays_after_fg() {
    let home = Home::new();
    let mut shell = home.shell_in_terminal("PS1='ready> ' exec sh -i");
    // bash sends both signals for `kill %1`.
    shell.wait_for("ready>").send("dari & wait %1; kill %1; kill -CONT %1\r");
    shell.wait_until("the end of the job", |shell| {
        shell.send("jobs\r").text().contains("Terminated")
    });
    shell.send("dari & wait $!; fg\r").wait_for("도움말").send("2").wait_for("참여할 사람");
}

#[test]
fn a_copy_that_was_suspended_ends_on_kill() {
    let home = Home::new();
    let mut shell = home.shell_in_terminal("PS1='ready> ' exec sh -i");
    shell.wait_for("ready>").send("dari\r").wait_for("도움말").send("\x1a").wait_for("Stopped");
    shell.send("kill %1; kill -CONT %1\r");
    shell.wait_until("the end of the job", |shell| shell.send("jobs\r").text().contains("143"));
    shell.assert_restored();
}

/// In a script, `timeout` puts its command in the background.
#[cfg(target_os = "linux")]
#[test]
fn timeout_ends_it() {
    let home = Home::new();
    let mut shell = home.shell_in_terminal("timeout 1 dari; exit $?");
    assert_eq!(shell.exit_code(), 124);
    shell.assert_restored();
}

#[test]
fn no_example_has_the_single_quotes_that_cmd_passes_on() {
    for command in ["", "bridge", "ladder", "draw", "group", "group save", "group edit"] {
        let help = crate::home::dari(&format!("{command} --help"), "").out;
        let examples: Vec<&str> =
            help.lines().filter(|line| line.trim_start().starts_with("dari ")).collect();
        assert!(!examples.is_empty() && !examples.concat().contains('\''), "{help}");
    }
}

#[test]
fn a_replay_too_long_for_a_command_line_names_the_file_or_the_record() {
    let home = Home::new();
    let names: String = (0..500).map(|number| format!("{}{number}\n", "😀".repeat(61))).collect();
    std::fs::write(home.path("names.txt"), &names).unwrap();
    let from_file = home.run("draw --names-file names.txt --winners 1", "").out;
    let command = from_file.lines().last().unwrap();
    assert!(command.starts_with("dari draw --names-file names.txt "), "{command}");
    assert!(home.shell(command).out == from_file);
    let from_pipe = home.run("draw --names-file - --winners 1", &names).out;
    assert!(from_pipe.lines().last().unwrap().contains("dari verify"));
}

#[test]
fn a_terminal_that_stops_reading_does_not_keep_a_signal_waiting() {
    let home = Home::new();
    let mut dari = home.open("");
    let pid = Pid::from_raw(dari.pid() as i32).unwrap();
    // Each change of size repaints everything, and nobody reads it.
    for width in (100..140).cycle().take(100) {
        dari.resize((width, 50));
        std::thread::sleep(std::time::Duration::from_millis(3));
    }
    kill_process(pid, Signal::TERM).unwrap();
    assert_eq!(dari.exit_code_unread(), 143);
}
