//! Each private rule is given marked input, and everything that comes out is searched for it.
//!
//! Only the groups' file and a saved record may have it.

use std::fs;

use super::driver::Driver;
use crate::game::ladder::RuleName;
use crate::report;
use crate::request::Format;
use crate::store::{Home, Store};
use crate::testing::numbered;
use crate::text::Lang;

/// The heading and the cells of the second column are marked.
const CLASS: &str =
    "name,Qheading\nAnn,Qhigh\nBen,Qhigh\nCho,Qhigh\nDan,Qlow\nEve,Qlow\nFay,Qlow\n";
/// Everyone is in the result, so those whom a rule names must only come up no more often than others.
const PAIR: &str = "Cho,Fay";
const NAMES: [&str; 5] = ["Ben", "Cho", "Dan", "Eve", "Fay"];

fn class() -> Driver {
    let mut dari = Driver::new("");
    dari.file("class.csv", CLASS);
    let roster = dari.path("class.csv");
    dari.command(&format!("group save c --names-file {} --keep Qheading", roster.display()))
        .unwrap();
    dari
}

/// Everything that one draw of a routine with this rule shows, prints and stores, and its record.
fn outputs(flags: &str) -> (String, String) {
    let dari = class();
    let mut seen = String::new();
    let read = |name: &str| fs::read_to_string(dari.path(name)).unwrap();
    let out = |name: &str| format!("--for r --out {}", dari.path(name).display());
    let first = format!("--for r --seats 2,2 --fresh {flags}");
    for flags in [first, "--for r --json".into(), out("t.csv"), out("r.json")] {
        seen += &dari.command(&format!("draw --group c {flags}")).unwrap();
    }
    for command in [
        "group list",
        "group list --json",
        "group show c --for r",
        "group show c --json",
        "group last c --for r",
        "group last c --for r --json",
        "group report c",
        "group report c --json",
    ] {
        seen += &dari.command(command).unwrap();
    }

    let mut window = dari.restart("--speed instant");
    window.resize(200, 50);
    // The page, the cover, the result in its three views, the same from the page and the history, and the report.
    for keys in
        ["4", "⏎", "⏎…", "⇥", "⇥", "v", "c", "⎋", "l", "v", "c", "e", "⎋⎋t", "⎋⎋3", "⏎", "v", "c"]
    {
        seen += &window.keys(keys).screen();
        seen.extend(window.clipboard.take());
    }
    seen += &window.app.exit_text().unwrap();

    seen += &(read("t.csv") + &read(".home/history.jsonl"));
    (seen, read("r.json"))
}

fn assert_has_no_field(seen: &str) {
    let private = RuleName::ALL.into_iter().filter(|rule| rule.is_private()).map(RuleName::key);
    for key in private.chain(["background", "mates", "gifts", "secret"]) {
        assert!(
            !seen.contains(&format!("\"{key}\"")) && !seen.contains(&format!("--{key}")),
            "{key}\n{seen}"
        );
    }
}

#[test]
fn no_private_rule_reaches_an_output_a_screen_or_the_history() {
    for rule in RuleName::ALL.into_iter().filter(|rule| rule.is_private()) {
        let given = match rule {
            RuleName::Balance => "Qheading",
            RuleName::Sit => "Cho=1-2 --sit Fay=2-4",
            _ => PAIR,
        };
        let (seen, record) = outputs(&format!("--{} {given}", rule.key()));
        assert_has_no_field(&seen);
        assert!(!seen.contains("Qh") && !seen.contains("Qlow"), "{seen}");
        let mentions = NAMES.map(|name| seen.matches(name).count());
        assert_eq!(mentions, [mentions[0]; 5], "{rule:?}");
        assert!(seen.contains("This draw had rules") && seen.contains("dari verify"));
        assert!(record.contains(&format!("\"{}\"", rule.key())) && record.contains("\"mates\""));
        assert!(!record.contains("Qhigh"));
    }
}

#[test]
fn the_past_of_a_fresh_draw_is_private_without_any_other_rule() {
    let (seen, record) = outputs("");
    assert_has_no_field(&seen);
    assert!(!seen.contains("dari draw") && record.contains("\"mates\""), "{seen}");
}

#[test]
fn the_shown_seed_of_a_private_draw_does_not_tell_a_right_guess_at_its_rules() {
    let dari = Driver::new("");
    let record = dari.path("r.json");
    let results = |flags: &str| {
        let printed =
            dari.command(&format!("draw --names {} --teams 3 --json {flags}", numbered(12)));
        let json: serde_json::Value = serde_json::from_str(&printed.unwrap()).unwrap();
        (json["results"].clone(), json["seed"].as_str().unwrap().to_owned())
    };
    for (rule, is_repeated) in
        [("--apart p1,p2", false), ("--together p1,p2", false), ("--leaders", true)]
    {
        let (drawn, seed) = results(&format!("{rule} --out {}", record.display()));
        assert_eq!(results(&format!("{rule} --seed {seed}")).0 == drawn, is_repeated, "{rule}");
        dari.command(&format!("verify {}", record.display())).unwrap();
    }
}

#[test]
fn the_json_of_an_earlier_history_has_no_private_input_either() {
    let dari = class();
    let stored = include_str!("../../../tests/fixtures/history-v3.jsonl");
    fs::write(dari.path(".home/history.jsonl"), stored).unwrap();
    let mut printed = Vec::new();
    let store = Store::new(Home::at(&dari.path(".home")), false);
    report::history(&mut printed, Format::Json, &store, Lang::English).unwrap();
    let printed = String::from_utf8(printed).unwrap();
    assert_has_no_field(&printed);
    assert_eq!((printed.matches("\"private\":true").count(), printed.lines().count()), (6, 8));
    assert!(stored.contains("점수") && !printed.contains("점수"));
}

#[test]
fn a_past_draw_without_its_rules_opens_as_it_was_and_gives_no_record_and_no_other_draw() {
    let mut dari =
        Driver::new("ladder --speed instant --names a,b,c,d,e --teams 2 --leaders --together a,b");
    let on_the_day = dari.keys("⏎…c").clipboard.take().unwrap();
    let mut later = dari.restart("");
    let reopened = later.keys("3⏎c").clipboard.take().unwrap();
    // The first line has the date.
    assert!(reopened.lines().skip(1).eq(on_the_day.lines().skip(1)), "{reopened}");
    later
        .keys("s↓↓↓⏎")
        .shows("[ERROR]")
        .shows("비공개 규칙")
        .keys("r")
        .shows("[ERROR]")
        .shows("비공개 규칙");

    let line = dari.path(".home/history.jsonl");
    let first = fs::read_to_string(&line).unwrap().lines().next().unwrap().to_owned();
    fs::write(&line, first).unwrap();
    assert!(
        dari.command(&format!("verify {}", line.display())).unwrap_err().contains("private rules")
    );
}

#[test]
fn a_list_in_the_way_goes_by_its_number_unless_the_command_has_just_given_it() {
    let dari = class();
    dari.command("draw --group c --for r --teams 3 --apart Ann,Ben --apart Dan,Eve,Fay").unwrap();
    let refused = dari.command("draw --group c --teams 2").unwrap_err();
    assert!(
        refused.contains("(Set 2)") && refused.contains("--drop") && !refused.contains("Dan"),
        "{refused}"
    );
    assert!(
        dari.command("draw --group c --teams 3 --apart Ann,Cho,Dan,Eve")
            .unwrap_err()
            .contains("Ann, Cho, Dan, Eve")
    );
    let mut window = dari.restart("ladder --group c");
    let screen = window.keys("↓↓↓2⏎⏎").shows("떼어 놓기 (묶음 2)").screen();
    assert!(!screen.contains("'Dan"), "{screen}");
}

#[test]
fn a_roster_opens_on_its_names_and_numbers_and_shows_the_rest_on_a_key() {
    let mut dari = Driver::new("");
    dari.file("class.csv", "번호,이름,수준\n11,가온,최상\n12,나래,최하\n13,다인,최상\n");
    dari.keys("o⏎").shows("12").shows("나래").shows("수준").hides("최하");
    dari.keys("p").shows("최하").keys("p").hides("최하");
}

#[test]
fn secret_santa_prints_no_pair_as_text() {
    let dari = class();
    dari.command("draw --group c --for gifts --santa --json").unwrap();
    for flags in ["--santa", "--for gifts"] {
        assert!(dari.command(&format!("draw --group c {flags}")).unwrap_err().contains("--out"));
    }
}

#[test]
fn an_opened_roster_shows_no_phone_number() {
    let mut dari = Driver::new("");
    dari.file("class.csv", "번호,이름,전화\n1,김가온,010-1234-0001\n2,김나래,010-1234-0002\n");
    dari.keys("oclass⏎").shows("김나래").hides("0002").keys("p").shows("010-1234-0002");
}
