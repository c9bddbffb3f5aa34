//! Rules on the command line, and results that are saved and verified.

use std::fs;

use crate::home::{Home, dari, numbered};

#[test]
fn rules_that_cannot_hold_are_exit_2_with_their_cause() {
    for (flags, cause) in [
        ("--winners 1 --no-repeat", "needs a group"),
        ("--winners 1 --leaders", "needs teams"),
        ("--teams 2 --apart a,b,c", "--apart 'a, b, c' has too many people"),
        ("--teams 2 --apart a", "at least two"),
        ("--teams 2 --apart a,z", "'z'"),
        ("--winners 4 --forfeit a --seed x", "No reserve"),
        ("--winners 1 --forfeit a", "needs the --seed"),
        ("--winners 1 --weights a=101", "1 to 100"),
        ("--teams 2 --leaders --classic", "takes no rules"),
        ("--santa --out record.json", "never saved"),
        ("--out result.txt", ".png, .xlsx, .csv, .json"),
    ] {
        dari(&format!("draw --names a,b,c,d --lang en {flags}"), "").assert_refused(2, cause);
    }
}

#[test]
fn json_gains_the_leaders_and_the_attempt_and_a_raffle_has_no_rows() {
    let teams =
        dari("draw --names a,b,c,d --team-size 2 --leaders --apart a,c --seed friday --json", "")
            .json();
    assert_eq!(
        (teams["attempt"].as_u64(), teams["leaders"].as_array().map(Vec::len)),
        (Some(3), Some(2))
    );
    let arguments = format!(
        "draw --names {} --winners 2 --weights p7=9 --seed friday --lang en",
        numbered(501)
    );
    let (json, text) = (dari(&format!("{arguments} --json"), "").json(), dari(&arguments, "").out);
    assert_eq!(
        [&json["rows"], &json["results"]].map(|list| list.as_array().unwrap().len()),
        [0, 501]
    );
    assert!(
        json["weighted"] == true
            && text.contains("Weighted draw")
            && text.contains("Reserves: ")
            && !text.contains(" : miss"),
        "{text}"
    );
}

#[test]
fn secret_santa_notes_print_no_pair_and_store_nothing() {
    let home = Home::new();
    home.run("group save team --names Ida,Sam,Roy", "");
    let run = home.run("draw --group team --santa --out notes --lang en", "");
    assert_eq!(
        run.out.replace('\\', "/"),
        "notes/01-Ida.txt\nnotes/02-Sam.txt\nnotes/03-Roy.txt\n"
    );
    assert!(
        fs::read_to_string(home.path("notes/01-Ida.txt"))
            .unwrap()
            .starts_with("Ida, you are the Secret Santa of ")
    );
    assert!(!home.path("history.jsonl").exists());
}

#[test]
fn verify_names_what_is_wrong_with_a_record() {
    let home = Home::new();
    home.run("draw --names a,b,c --prizes x,y,z --seed friday --out saved.json", "");
    assert!(
        home.run("verify saved.json --lang en", "")
            .out
            .contains("Verified: all 3 results follow from the seed.\nThis does not prove")
    );
    let record = fs::read_to_string(home.path("saved.json")).unwrap();
    for (text, cause) in [
        (record.replace(r#""b","prize":"z""#, r#""b","prize":"x""#), "'b' does not follow"),
        (record.replace("\"v\":4", "\"v\":5"), "newer"),
        (record[..50].to_owned(), "damaged"),
    ] {
        fs::write(home.path("edited.json"), text).unwrap();
        home.run("verify edited.json --lang en", "").assert_refused(1, cause);
    }
}

#[cfg(unix)]
mod agreement {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    const RULES: [&str; 7] = [
        "--winners 2 --no-repeat",
        "--prizes '30,000원,x,pass*' --no-repeat --weights p2=5",
        "--prizes 'x,y,miss*' --outright p1",
        "--teams 2 --leaders --apart p1,p2",
        "--team-size 2 --weights p1=3,p3=100",
        "--without p2",
        "--winners 1 --classic",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_text_the_files_the_history_and_the_replay_command_agree(players in 4..9_usize, rules in select(&RULES[..]), earlier in 0..4, seed in "[a-z]{4}") {
            let home = Home::new();
            home.run(&format!("group save g --names {}", numbered(players)), "");
            let draw = |flags: &str| home.shell(&format!("dari draw --group g {rules} {flags}"));
            (0..earlier).for_each(|day| drop(draw(&format!("--seed {day}"))));
            let printed = draw(&format!("--seed {seed} --no-save --out t.csv")).out;
            prop_assert_eq!(&draw(&format!("--seed {seed} --out r.json")).out, &printed);
            let (result, command) = printed.rsplit_once("\n\n").unwrap();
            if rules.contains("--apart") {
                prop_assert!(command.contains("dari verify") && !command.contains("--apart"));
            } else {
                prop_assert!(Home::new().shell(command).out.starts_with(result), "{printed}");
            }

            let record: serde_json::Value = serde_json::from_slice(&fs::read(home.path("r.json")).unwrap()).unwrap();
            let (table, verified) = (fs::read_to_string(home.path("t.csv")).unwrap(), home.run("verify r.json", ""));
            prop_assert_eq!(&home.run("history --json", "").json()[earlier as usize]["results"], &record["results"]);
            prop_assert_eq!(verified.code, 0);
            for result in record["results"].as_array().unwrap() {
                let [name, prize] = ["name", "prize"].map(|field| result[field].as_str().unwrap());
                let (line, row) = (format!("\n{name} : {prize}\n"), format!("\n\"{name}\",\"{prize}\""));
                prop_assert!(printed.contains(&line) && table.contains(&row));
            }
        }
    }
}

#[test]
fn out_refuses_the_roster_and_daris_own_files() {
    let home = Home::new();
    let roster = home.path("class.csv");
    fs::write(&roster, "a\nb\n").unwrap();
    home.run("group save c --names a,b", "");
    let draw = |flags: String| home.run(&format!("draw --lang en {flags}"), "");
    let (roster_path, folder) = (roster.display(), home.path("").display().to_string());
    draw(format!("--names-file {roster_path} --out {folder}/./class.csv"))
        .assert_refused(2, "roster");
    draw(format!("--group c --out {folder}/groups.json")).assert_refused(2, "keeps its groups");
    assert_eq!(fs::read_to_string(roster).unwrap(), "a\nb\n");
}

#[test]
fn out_replaces_only_a_table_that_dari_wrote() {
    let home = Home::new();
    home.run("group save c --names a,b,c,d", "");
    let unspent = home.run("group show c --json", "").json();
    let table = home.path("mine.csv");
    let quoted = "\u{FEFF}\"name\",\"class\"\r\n\"a\",\"1\"\r\n";
    for theirs in ["a\nb\n", quoted, "\u{FEFF}Name,Prize,Paid\r\na,win,yes\r\n"] {
        fs::write(&table, theirs).unwrap();
        home.run("draw --lang en --group c --winners 1 --no-repeat --out mine.csv", "")
            .assert_refused(1, "dari did not write");
        assert_eq!(fs::read_to_string(&table).unwrap(), theirs);
    }
    assert_eq!(home.run("group show c --json", "").json(), unspent);

    // An empty file gives way, and then each kind of table to the next, in either language.
    fs::write(&table, "").unwrap();
    for flags in
        ["--lang ko", "--lang en", "--seats 2 --lang ko", "--seats 2 --lang en", "--teams 2"]
    {
        let before = fs::read(&table).unwrap();
        let run = home.run(&format!("draw --names a,b,c,d --out mine.csv {flags}"), "");
        assert_eq!(run.code, 0, "{flags}: {}", run.err);
        assert_ne!(fs::read(&table).unwrap(), before);
    }
}

#[cfg(unix)]
#[test]
fn a_wrong_out_spends_no_turn_and_a_failed_one_leaves_the_old_file() {
    let home = Home::new();
    home.run("group save c --names a,b", "");
    let before = home.run("group show c --json", "").json();
    home.run("draw --group c --winners 1 --no-repeat --out no/such/folder.csv", "")
        .assert_refused(1, "folder.csv");
    assert_eq!(home.run("group show c --json", "").json(), before);

    let old = home.path("old.png");
    fs::write(&old, "old").unwrap();
    let files = || fs::read_dir(home.path("")).unwrap().count();
    let before = files();
    let run = home.shell(&format!("ulimit -f 1; dari draw --names a,b --out {}", old.display()));
    assert_eq!((run.code, fs::read_to_string(old).unwrap().as_str(), files()), (1, "old", before));
}

#[test]
fn saving_a_picture_names_what_its_font_cannot_write() {
    let home = Home::new();
    let told = |file: &str| {
        let run = home.run(&format!("draw --lang en --names Đức,محمد,🐱 --out {file}"), "");
        assert_eq!(run.code, 0, "{}", run.err);
        run.err
    };
    for file in ["a.png", "a.gif"] {
        let told = told(file);
        assert!(told.contains("محمد") && told.contains('🐱') && !told.contains("Đức"), "{told}");
    }
    assert_eq!(told("a.csv"), "");
}

#[test]
fn scores_with_a_unit_are_balanced_and_texts_that_all_differ_are_refused() {
    let home = Home::new();
    let roster = "name,score,pet\nAnn,95점,cat\nBo,90점,dog\nCy,15점,eel\nDi,10점,fox\n";
    fs::write(home.path("class.csv"), roster).unwrap();
    let draw = |rest: &str| {
        home.run(&format!("draw --names-file class.csv --teams 2 --lang en {rest}"), "")
    };
    for seed in 0..12 {
        let results =
            draw(&format!("--balance score --json --seed {seed}")).json()["results"].clone();
        assert_ne!(results[0]["prize"], results[1]["prize"], "the two best share a team");
    }
    draw("--balance pet").assert_refused(2, "Nearly everyone differs in 'pet'");
}

#[test]
fn a_files_namesakes_are_named_by_their_tags_and_never_by_their_bare_name() {
    let home = Home::new();
    fs::write(home.path("c.csv"), "번호,이름,표\n3,Al,2\n4,Bo,1\n5,Cy,1\n17,Al,5\n").unwrap();
    let draw =
        |flags: &str| home.shell(&format!("dari draw --names-file c.csv --json --lang en {flags}"));
    for (typed, left) in [
        ("Al (3번)", ["Bo", "Cy", "Al (2)"]),
        ("al (1)", ["Bo", "Cy", "Al (2)"]),
        ("Al (17번)", ["Al", "Bo", "Cy"]),
        ("Al (2)", ["Al", "Bo", "Cy"]),
        ("al (17번)", ["Al", "Bo", "Cy"]),
    ] {
        assert_eq!(draw(&format!("--without '{typed}'")).json()["names"], serde_json::json!(left));
    }
    let alone = draw("--without 'Al (17번)' --winners 1 --weights 'Al (3번)=3'").json();
    assert_eq!(alone["rules"]["weights"], serde_json::json!({"Al": 3}));
    for flags in [
        "--without Al",
        "--without al",
        "--without 'Al (1)' --teams 2 --together Al,Bo",
        "--winners 1 --outright Al",
        "--winners 1 --seed x --forfeit Al",
        "--teams 2 --apart Al,Bo",
        "--winners 1 --weights Al=3",
    ] {
        draw(flags).assert_refused(2, "'Al (3번)' or 'Al (17번)'");
    }
    let weights =
        |flags: &str| draw(&format!("--winners 1 {flags}")).json()["rules"]["weights"].clone();
    assert_eq!(weights("--weights 'Al (17번)=3'"), serde_json::json!({"Al (2)": 3}));
    assert_eq!(weights("--weight-column 표"), serde_json::json!({"Al": 2, "Al (2)": 5}));
}

#[cfg(unix)]
#[test]
fn the_day_of_a_draw_is_that_of_the_zone_which_tz_names() {
    let home = Home::new();
    home.run("group save c --names a,b", "");
    let day = |zone: &str| {
        let script =
            format!("export TZ={zone}; dari draw --group c >/dev/null; dari group last c --json");
        home.shell(&script).json()["date"].as_str().unwrap().to_owned()
    };
    // These are 26 hours apart, so never on the same day.
    assert!(day("WWW+12") < day("EEE-14"));
}

#[cfg(unix)]
#[test]
fn a_raffles_replay_command_names_a_namesake_by_their_tag() {
    let home = Home::new();
    let rows = String::from_iter((3..=600).map(|number| format!("{number},p{number}\n")));
    fs::write(home.path("c.csv"), format!("번호,이름\n1,Al\n2,Al\n{rows}")).unwrap();
    let first = home.shell("dari draw --names-file c.csv --winners 2 --outright 'Al (1)'").out;
    let command = first.lines().last().unwrap();
    assert!(command.contains("--outright 'Al (1번)'"), "{command}");
    assert_eq!(home.shell(command).out, first);
}
