//! `dari group`, and draws among a group.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, numbered};

fn with_class(members: &str) -> Home {
    let home = Home::new();
    assert_eq!(home.run(&format!("group save ../3반 --names {members}"), "").code, 0);
    home
}

fn shown(home: &Home) -> Value {
    home.run("group show ../3반 --json", "").json()
}

fn presenter(home: &Home, flags: &str) -> String {
    let draw =
        home.run(&format!("draw --group ../3반 --winners 1 --no-repeat --json {flags}"), "").json();
    let winner =
        draw["results"].as_array().unwrap().iter().find(|result| result["prize"] == "당첨");
    winner.unwrap()["name"].as_str().unwrap().to_owned()
}

#[test]
fn a_group_keeps_its_tally_and_its_round_through_absences_and_new_members() {
    let home = with_class("a,b,c");
    assert_eq!([presenter(&home, "--seed friday"), presenter(&home, "--without b")], ["a", "c"]);
    home.run("group save ../3반 --names a,b,c,d", "");
    assert_eq!(
        shown(&home),
        json!({"name": "../3반", "members": ["a", "b", "c", "d"], "waiting": ["b", "d"], "wins": {"a": 1, "b": 0, "c": 1, "d": 0}, "routines": []})
    );
    home.run("group restart ../3반", "");
    assert_eq!(
        (&shown(&home)["waiting"], &shown(&home)["wins"]["a"]),
        (&json!(["a", "b", "c", "d"]), &json!(1))
    );
    assert_eq!(home.run("history --json", "").json().as_array().unwrap().len(), 2);
    home.run("group remove ../3반", "");
    assert_eq!(home.run("group list --json", "").json(), json!([]));
    home.run("draw --group ../3반", "").assert_refused(2, "'../3반'");
}

#[test]
fn no_save_changes_neither_the_group_nor_the_history() {
    let home = with_class("a,b,c");
    let before = shown(&home);
    presenter(&home, "--no-save");
    assert!(shown(&home) == before && !home.path("history.jsonl").exists());
}

#[test]
fn eight_draws_at_once_pick_nobody_twice_and_lose_no_win() {
    let home = with_class(&numbered(25));
    let picked: HashSet<String> = std::thread::scope(|scope| {
        let copies: Vec<_> =
            (0..8).map(|_| scope.spawn(|| [(); 3].map(|()| presenter(&home, "")))).collect();
        copies.into_iter().flat_map(|copy| copy.join().unwrap()).collect()
    });
    assert_eq!((picked.len(), shown(&home)["waiting"].as_array().unwrap().len()), (24, 1));
    assert_eq!(home.run("history --json", "").json().as_array().unwrap().len(), 24);
}

#[test]
fn a_damaged_or_newer_file_is_an_error_and_stays() {
    for (text, cause) in [("{\"v\":1,\"gro", "damaged"), ("{\"v\":4}", "newer")] {
        let home = Home::new();
        fs::write(home.path("groups.json"), text).unwrap();
        home.run("group save x --names a,b --lang en", "").assert_refused(1, cause);
        assert_eq!(fs::read_to_string(home.path("groups.json")).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_neither_the_groups_nor_the_result() {
    let home = with_class(&numbered(200));
    let before = shown(&home);
    let run = home.shell("ulimit -f 1; dari draw --group ../3반 --winners 1 --lang en");
    assert!(
        run.code == 1 && run.out.contains(" : win") && run.err.contains("are as before"),
        "{}",
        run.err
    );
    assert_eq!(shown(&home), before);
}

#[cfg(unix)]
#[test]
fn a_kill_among_writes_leaves_a_whole_private_file() {
    use std::os::unix::fs::PermissionsExt;

    let home = with_class(&numbered(50));
    let wins = || {
        shown(&home)["wins"].as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>()
    };
    for _ in 0..3 {
        let before = wins();
        // Dropping the session is a `kill -9`.
        home.open("ladder --group ../3반 --winners 1")
            .send(" \tq\rr".repeat(200))
            .wait_until("a write", |_| wins() > before);
        assert!(wins() > before && shown(&home)["members"].as_array().unwrap().len() == 50);
    }
    assert_eq!(fs::metadata(home.path("groups.json")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn routines_are_drawn_undone_and_edited_by_name() {
    let home = with_class("a,b,c,d");
    let run = |command: &str| home.run(&format!("{command} --lang en"), "");
    let waiting = |name: &str| {
        run(&format!("group show ../3반 --for {name} --json")).json()["waiting"].clone()
    };
    assert!(
        run("draw --group ../3반 --for talk --winners 1 --no-repeat --seed friday")
            .err
            .contains("new routine")
    );
    run("draw --group ../3반 --for ../청소 --winners 2 --no-repeat --seed friday");
    run("draw --group ../3반 --for Talk --seed friday");
    assert_eq!([waiting("talk"), waiting("../청소")], [json!(["c", "d"]), json!(["b", "d"])]);
    run("draw --group ../3반 --for tlak").assert_refused(2, "talk, ../청소");
    run("group undo ../3반").assert_refused(2, "talk, ../청소");

    assert!(run("group undo ../3반 --for talk").err.contains("(b)"));
    let history = run("history --json").json();
    assert_eq!(
        Vec::from_iter(history.as_array().unwrap().iter().map(|record| record["undone"] == true)),
        [false, false, true]
    );
    run("group edit ../3반 --for talk --rename c=C --add e --remove d --done b --waiting a");
    assert_eq!(waiting("talk"), json!(["a", "C", "e"]));
    run("group edit ../3반 --for talk --delete");
    assert_eq!(shown(&home)["routines"], json!(["../청소"]));
}

#[test]
fn a_kept_column_reaches_the_table_and_the_json_and_never_the_history() {
    let home = Home::new();
    fs::write(home.path("list.csv"), "name,email\nAnn,ann@example.com\nBen,ben@example.com\n")
        .unwrap();
    home.run("group save g --names-file list.csv", "");
    home.run("draw --group g --keep email", "").assert_refused(2, "'email'");
    home.run("group save g --names-file list.csv --keep Email", "");
    for source in ["--group g", "--names-file list.csv"] {
        let draw = home.run(
            &format!("draw {source} --winners 1 --seed friday --keep email --json --out t.csv"),
            "",
        );
        assert_eq!(draw.json()["results"][1]["email"], "ben@example.com");
        assert!(
            fs::read_to_string(home.path("t.csv"))
                .unwrap()
                .contains("\"Ann\",\"당첨\",\"ann@example.com\"")
        );
    }
    assert!(!fs::read_to_string(home.path("history.jsonl")).unwrap().contains('@'));
}

#[test]
fn whoever_is_marked_away_today_cannot_win_on_the_command_line() {
    let home = Home::new();
    home.run("group save c --names a,b,c", "");
    let away =
        format!(r#""absences":{{"day":"{}","away":[1]}}"#, jiff::ZonedDateTime::now().date());
    let stored = fs::read_to_string(home.path("groups.json")).unwrap();
    fs::write(home.path("groups.json"), stored.replace(r#""absences":null"#, &away)).unwrap();
    let run = home.run("draw --group c --winners 1 --json --lang en", "");
    assert_eq!(run.json()["names"], serde_json::json!(["a", "c"]));
    assert!(run.err.contains("Away today: b"), "{}", run.err);
    assert_eq!(home.run("draw --group c --seats 3 --json", "").json()["names"][1], "b");
}

#[test]
fn a_leaver_and_a_joiner_with_one_number_are_answered_by_the_flags_that_the_question_gives() {
    let home = Home::new();
    let save = |name: &str, flags: &str| {
        fs::write(home.path("c.csv"), format!("No,Name\n1,{name}\n2,Bo\n3,Cy\n")).unwrap();
        home.run(&format!("group save c --names-file c.csv --lang en {flags}"), "")
    };
    save("Jon", "");
    home.run("draw --group c --teams 2 --apart Jon,Bo", "");
    save("John", "").assert_refused(2, "as leavers: --remove Jon");
    assert!(!save("John", "--rename Jon=John").err.contains("Keep apart"));
    assert!(save("Mia", "--remove John").err.contains("someone who leaves: Keep apart"));
    home.run("group edit c --drop apartt --lang en", "").assert_refused(2, "no-repeat, balance");
    assert!(home.run("group edit c --drop apart --lang en", "").err.contains("in any routine"));
}
