//! Memory and wake-ups, as Linux reports them.

use std::time::Duration;

use crate::home::Home;

const CAP: &str = "ulimit -v 262144;";

#[test]
fn endless_input_is_refused_under_256_mib() {
    for command in [
        "dari",
        "dari bridge",
        "dari ladder",
        "dari draw --names-file -",
        "dari draw --names-file /dev/zero",
        "dari verify /dev/zero",
    ] {
        let run = Home::new().shell(&format!("{CAP} {command} </dev/zero"));
        assert!(
            run.code == 1 && run.err.starts_with("[ERROR]") && run.err.contains(" MiB"),
            "{run:?}"
        );
    }
}

#[test]
fn too_many_rows_or_names_are_refused_under_256_mib() {
    for (text, flags) in [
        ("a\n".repeat(1_000_000), ""),
        (format!("{}\n", "a,".repeat(1000)).repeat(2000), "--column all --duplicates merge"),
    ] {
        let home = Home::new();
        std::fs::write(home.path("list"), text).unwrap();
        let run = home.shell(&format!("{CAP} dari draw --names-file list {flags}"));
        assert!(
            run.code > 0 && run.err.starts_with("[ERROR]") && run.err.contains("250000"),
            "{run:?}"
        );
    }
}

#[test]
fn a_wide_row_over_many_short_ones_is_read_under_256_mib() {
    let home = Home::new();
    std::fs::write(
        home.path("wide.csv"),
        format!("name{}\na\nb\n{}", ",".repeat(208_000), ",\n".repeat(208_000)),
    )
    .unwrap();
    assert_eq!(
        home.shell(&format!("{CAP} dari draw --names-file wide.csv --json")).json()["names"],
        serde_json::json!(["a", "b"])
    );
}

#[test]
fn an_over_long_paste_is_refused_before_it_ends_and_the_field_keeps_its_text() {
    let home = Home::new();
    let mut dari = home.shell_in_terminal(&format!("{CAP} exec dari ladder"));
    dari.wait_for("도움말").send("kept\x1b[200~").send("q\r".repeat(600_000)).wait_for("1 MiB");
    let peak = dari.peak_kibibytes();
    dari.send("q\r".repeat(2_000_000)).send("\x1b[201~!").wait_for("┃ kept! ");
    assert!(dari.peak_kibibytes() < peak + 1024);
}

#[test]
fn a_hundred_thousand_retries_or_traces_do_not_grow_memory() {
    for (game, keys) in
        [("bridge --length 3 --seed udd1", "dr"), ("ladder --names a,b,c,d --winners 1", "\r")]
    {
        let home = Home::new();
        let mut dari = home.open(game);

        let early = dari.send(keys.repeat(5_000)).send("?").wait_for("닫기").peak_kibibytes();
        dari.send("?").send(keys.repeat(100_000)).send("\x1bOQ").wait_for("Help");
        assert!(
            dari.peak_kibibytes() < early + 1024,
            "{game}: {early} to {} KiB",
            dari.peak_kibibytes()
        );
    }
}

#[test]
fn an_idle_screen_never_wakes_and_writes_nothing() {
    let home = Home::new();
    let mut dari = home.open("ladder --names a,b --winners 1 --speed fast");
    dari.send(" ").wait_for(" : 당첨");
    // Any timer would strike in every stretch, so one quiet stretch shows that there is none.
    dari.wait_until("a quiet second", |dari| {
        let before = dari.status_of_threads("voluntary_ctxt_switches");
        dari.read(Duration::from_secs(1)) == 0
            && dari.status_of_threads("voluntary_ctxt_switches") == before
    });
}
