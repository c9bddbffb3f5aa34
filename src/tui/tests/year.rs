//! A year of turns: rotation, the room, swaps, the last result and the report, on both front ends.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};

use super::driver::Driver;
use crate::testing::numbered;

const CLASS: &str = "name,Sex\nAnn,F\nBen,M\nCho,F\nDan,M\nEve,F\nFay,F\n";

fn class() -> Driver {
    let mut dari = Driver::new("");
    dari.file("class.csv", CLASS);
    let roster = dari.path("class.csv");
    dari.command(&format!("group save c --names-file {} --keep Sex", roster.display())).unwrap();
    dari
}

fn of(people: usize) -> Driver {
    let dari = Driver::new("");
    dari.command(&format!("group save c --names {}", numbered(people))).unwrap();
    dari
}

#[track_caller]
fn json(dari: &Driver, command: &str) -> Value {
    serde_json::from_str(&dari.command(&format!("{command} --json")).unwrap()).unwrap()
}

/// Each name with its prize.
fn results(json: &Value) -> BTreeMap<String, String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    json["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| (text(&own["name"]), text(&own["prize"])))
        .collect()
}

#[track_caller]
fn week(dari: &Driver, flags: &str, week: usize) -> Value {
    json(dari, &format!("draw --group c --for r {flags} --seed week{week}"))
}

#[track_caller]
fn assert_verifies(dari: &Driver) -> Value {
    let record = dari.path("r.json");
    dari.command(&format!("group last c --for r --out {}", record.display())).unwrap();
    dari.command(&format!("verify {}", record.display())).unwrap();
    serde_json::from_slice(&fs::read(record).unwrap()).unwrap()
}

#[test]
fn six_people_do_each_of_six_chores_once_in_six_weeks_and_so_on() {
    for stakes in ["--prizes a,b,c,d,e,f --fresh", "--fresh"] {
        let dari = class();
        // The first draw gives the routine its prizes. Without any, that is an order.
        let target = if stakes == "--fresh" { "" } else { "--for r" };
        for round in 0..2 {
            let draw = |number: usize| {
                json(&dari, &format!("draw --group c {target} {stakes} --seed {round}-{number}"))
            };
            let had: BTreeSet<_> = (0..6).flat_map(|number| results(&draw(number))).collect();
            assert_eq!(had.len(), 36, "{stakes}");
        }
    }
}

#[test]
fn fresh_changes_which_duty_someone_gets_and_never_who_gets_one() {
    let [fresh, plain] = [of(12), of(12)];
    let mut differed = false;
    for number in 0..8 {
        let flags = "--prizes board,floor*2,bins,pass* --no-repeat";
        let [one, other] =
            [week(&fresh, &format!("{flags} --fresh"), number), week(&plain, flags, number)]
                .map(|json| results(&json));
        let busy = |results: &BTreeMap<String, String>| {
            Vec::from_iter(results.values().map(|prize| prize != "pass"))
        };
        assert_eq!(busy(&one), busy(&other));
        differed |= one != other;
    }
    assert!(differed);
    assert_verifies(&fresh);
}

#[test]
fn a_forfeit_of_a_rotated_duty_moves_nobody_else() {
    let dari = of(8);
    let flags = "--prizes a,b,c,pass* --fresh";
    let before = (0..5).map(|number| results(&week(&dari, flags, number))).last().unwrap();
    let leaver = before.iter().find(|(_, prize)| *prize == "b").unwrap().0;
    let after = results(&week(&dari, &format!("--forfeit {leaver}"), 4));
    assert_eq!(
        (
            after[leaver].as_str(),
            before.iter().zip(&after).filter(|(one, other)| one != other).count()
        ),
        ("pass", 2)
    );
    assert_eq!(results(&json(&dari, "group last c --for r")), after);
    assert_verifies(&dari);
}

#[test]
fn each_team_is_led_by_one_of_those_who_have_led_least() {
    let dari = of(12);
    let mut leads: BTreeMap<String, usize> = BTreeMap::new();
    for number in 0..6 {
        let drawn = week(&dari, "--teams 3 --leaders --fresh", number);
        let teams = results(&drawn);
        let leaders: Vec<String> = serde_json::from_value(drawn["leaders"].clone()).unwrap();
        for leader in &leaders {
            let mates = teams.iter().filter(|(_, team)| **team == teams[leader]);
            assert_eq!(mates.map(|(name, _)| leads.get(name)).min(), Some(leads.get(leader)));
        }
        leaders.into_iter().for_each(|leader| *leads.entry(leader).or_default() += 1);
    }
    assert_verifies(&dari);
}

#[test]
fn a_fresh_santa_never_repeats_and_keeps_its_pairs_to_itself() {
    for (rule, years) in [("", 5), ("--one-loop", 3), ("--apart Ann,Ben", 3)] {
        let dari = class();
        let flags = format!("--santa --fresh {rule}");
        let gifts: BTreeSet<_> =
            (0..years).flat_map(|year| results(&week(&dari, &flags, year))).collect();
        assert_eq!(gifts.len(), 6 * years, "{rule}");
        assert!(gifts.iter().all(|(from, to)| from != to));
        assert!(!rule.contains("Ann") || !gifts.contains(&("Ann".into(), "Ben".into())));
        for flag in ["", "--json"] {
            assert!(
                dari.command(&format!("group last c --for r {flag}"))
                    .unwrap_err()
                    .contains("never printed")
            );
        }
        assert_eq!(json(&dari, "group report c")["members"][0]["turns"], json!([]));
        dari.command("group undo c --for r").unwrap();
        assert!(!dari.path(".home/history.jsonl").exists());
    }
    let plain = class();
    week(&plain, "--santa", 0);
    assert!(!fs::read_to_string(plain.path(".home/groups.json")).unwrap().contains("week0"));
}

#[test]
fn a_stored_santa_says_so_first_and_reopens_on_its_look_away_screen() {
    let mut dari = class().restart("");
    dari.keys("4⏎santa⏎⏎").hides("저장합니다");
    dari.action("뽑을 것과 규칙").keys("^r ⏎⏎").shows("짝을 그룹에 저장합니다");
    let note = dari.keys("⏎Eve⏎⏎").screen();
    dari.keys("⏎⎋").shows("쪽지가 저장되어");
    assert_eq!(dari.restart("").keys("4lEve⏎⏎").screen(), note);
}

#[test]
fn a_room_has_its_empty_and_fixed_desks_and_its_routine_remembers_them() {
    let dari = class();
    let first =
        week(&dari, "--seats 2,2 --empty 1-1 --sit Ann=2-4 --sit Dan=1-2 --front Ben,Cho", 0);
    for drawn in [first, week(&dari, "", 1), week(&dari, "--seats 2,2 --fresh", 2)] {
        let seats = &drawn["seats"];
        assert_eq!(
            [&seats[0][0], &seats[0][1], &seats[1][2], &seats[1][3]],
            [&Value::Null, &json!("Dan"), &Value::Null, &json!("Ann")]
        );
        assert_eq!(
            BTreeSet::from([seats[0][2].to_string(), seats[0][3].to_string()])
                .into_iter()
                .collect::<String>(),
            r#""Ben""Cho""#
        );
    }
    assert_eq!(dari.last_draw().prizes().desks(), [1, 2, 3, 4, 5, 7]);
    assert_verifies(&dari);
    assert_eq!(week(&dari, "--sit Ann=2-1", 3)["seats"][1][0], "Ann");
    dari.command("group undo c --for r").unwrap();
    assert_eq!(week(&dari, "", 4)["seats"][1][3], "Ann");
}

#[test]
fn the_back_row_fills_first_and_then_the_one_before() {
    let dari = class();
    for number in 0..6 {
        // The last row has two desks, so one of the three sits in the first.
        let seats = &week(&dari, "--seats 2,2 --back Ann,Ben,Cho", number)["seats"];
        for desk in [&seats[1][0], &seats[1][1]] {
            assert!(["Ann", "Ben", "Cho"].contains(&desk.as_str().unwrap()), "{seats}");
        }
    }
    assert_verifies(&dari);
    let refusal = dari.command("draw --group c --for r --front Ann,Ben").unwrap_err();
    assert!(refusal.contains("Back row, --front"), "{refusal}");
}

#[test]
fn a_room_with_empty_desks_is_replayed() {
    let dari = Driver::new("");
    let printed = dari.command("draw --names a,b,c,d --seats 2,1 --empty 1-2 --seed s").unwrap();
    let replay = printed.lines().last().unwrap().strip_prefix("dari ").unwrap().replace('\'', "");
    assert_eq!(dari.command(&replay).unwrap(), printed);
    assert!(!printed.contains("row 1 seat 2") && printed.contains("row 2 seat 2"));
}

#[test]
fn bad_input_names_its_cause_and_spends_no_turn() {
    let dari = class();
    dari.command("draw --group c --for r --teams 2 --balance Sex --without Fay").unwrap();
    dari.command("draw --group c --for talk --winners 1").unwrap();
    dari.command("group save d --names x,y").unwrap();
    let stored = || {
        [".home/groups.json", ".home/history.jsonl"].map(|name| fs::read(dari.path(name)).unwrap())
    };
    let before = stored();
    let seats = "draw --group c --for s --seats 2,2";
    for (command, cause) in [
        (format!("{seats} --sit Ann=1-5"), "Desk 1-5 is outside the room"),
        (format!("{seats} --sit Ann=4-1"), "from 1-1 to 3-4"),
        (format!("{seats} --empty 9-1"), "Desk 9-1 is outside"),
        (format!("{seats} --empty 0-1"), "names no desk"),
        (format!("{seats} --sit Ann=1-1 --sit Ben=1-1"), "Two people are fixed to desk 1-1"),
        (format!("{seats} --sit Ann=1-1 --sit Ann=1-2"), "Ann"),
        (format!("{seats} --sit Ann=1-1 --empty 1-1"), "is to stay empty"),
        (format!("{seats} --empty 2-1,2-2,2-3"), "6 people and 5 desks"),
        (format!("{seats} --sit Ann=2-1 --front Ann"), "Ann=2-1"),
        ("draw --group c --teams 2 --empty 1-1".into(), "--empty needs seats"),
        ("group edit c --for r --swap Ann,Fay".into(), "'Fay' was not in the last draw"),
        ("group edit c --for r --swap Ann,ann".into(), "Ann"),
        ("group edit c --for r --swap Ann".into(), "not two people"),
        ("group edit c --for talk --swap Ann,Ben".into(), "Only teams and seats"),
        ("group edit c --swap Ann,Ben".into(), "no draw yet"),
        ("group last d".into(), "no draw yet"),
        ("group edit d --routines-from c".into(), "balances the column 'Sex'"),
        ("group edit c --routines-from d".into(), "no routine to copy"),
        ("group edit c --add Gus".into(), "--value"),
        ("group edit c --for r --swap Ann,Ann".into(), "not two people"),
        ("group edit c --for r --swap Ann,Ben,Ben".into(), "Ben"),
        ("draw --group c --prizes miss*,TV --weights Ben=9".into(), "misses last"),
        ("group report c --only Gus".into(), "Gus"),
        ("group report c --out x.gif".into(), ".png, .xlsx, .csv"),
    ] {
        let refusal = dari.command(&command).unwrap_err();
        assert!(refusal.contains(cause), "{command}: {refusal}");
    }
    assert!(stored() == before);
}

#[test]
fn a_swap_shows_in_every_output_and_the_past_follows_it() {
    let dari = class();
    let before = results(&week(&dari, "--pairs --fresh", 0));
    let other = before.iter().find(|(_, team)| **team != before["Ann"]).unwrap().0;
    let printed = dari.command(&format!("group edit c --for r --swap Ann,{other}")).unwrap();
    let last = json(&dari, "group last c --for r");
    let after = results(&last);
    assert_eq!((&after["Ann"], &after[other]), (&before[other], &before["Ann"]));
    assert!(printed.contains("Changed by hand") && last["changed_by_hand"] == true);
    assert_eq!(assert_verifies(&dari)["rules"]["swaps"], json!([["Ann", other]]));
    dari.command(&format!("group last c --for r --out {}", dari.path("t.csv").display())).unwrap();
    assert_eq!(
        fs::read_to_string(dari.path("t.csv")).unwrap().matches("changed by hand").count(),
        3
    );
    dari.restart("").keys("3").shows("손으로 바꿈").keys("⏎").shows(&format!("Ann ↔ {other}"));

    let group = dari.group();
    let remembered =
        group.routines[0].ledger.now().past[0].map(|&id| Some(group.members().name(id).as_str()));
    assert!(remembered.pairs().all(|(one, other)| after[*one] == after[*other]));
}

#[test]
fn the_last_result_is_the_draw_again_with_todays_names_and_draws_nothing() {
    let dari = class();
    week(&dari, "--teams 2 --balance Sex --fresh --leaders", 0);
    let mut drawn = week(&dari, "", 1);
    let stored = fs::read(dari.path(".home/groups.json")).unwrap();
    drawn["date"] = json!(crate::environment::today().0);
    assert_eq!(json(&dari, "group last c --for r"), drawn);
    assert!(fs::read(dari.path(".home/groups.json")).unwrap() == stored);

    // Without Ann's value the draw cannot be made again, but it can still be shown.
    dari.command("group edit c --rename Ben=Bo --remove Ann").unwrap();
    let last = results(&json(&dari, "group last c --for r"));
    assert_eq!((&last["Bo"], &last["Ann"]), (&results(&drawn)["Ben"], &results(&drawn)["Ann"]));
}

#[test]
fn a_report_has_every_turn_with_its_day_and_a_volunteer_counts() {
    let mut dari = class();
    for _ in 0..15 {
        dari.command("draw --group c --for talk --prizes talk,pass* --outright Ann").unwrap();
    }
    let mut window = dari.restart("");
    window.keys("4↓").action("자원해서").shows("Ben ★1").keys("t").shows("talk 1: 03-02 자원");
    window.keys("s↓↓⏎").shows("저장");
    let turn = json!({ "routine": "talk", "date": "2026-03-02", "prize": "volunteered", "volunteered": true });
    let members = json(&dari, "group report c")["members"].take();
    assert_eq!(
        (members[0]["turns"].as_array().unwrap().len(), &members[1]["turns"]),
        (15, &json!([turn]))
    );
    assert_eq!(members[0]["turns"][0]["prize"], "talk");

    dari.command("group edit c --for talk --waiting Ben").unwrap();
    let save = format!("group report c --out {}", dari.path("r.csv").display());
    dari.command(&save).and_then(|_| dari.command(&save)).unwrap();
    assert!(fs::read_to_string(dari.path("r.csv")).unwrap().contains("\"Ben\",\"\",\"\",\"\""));

    dari.file(".home/groups.json", include_str!("../../../tests/fixtures/groups-v2.json"));
    let old = json(&dari, "group report 3-2");
    let turns =
        old["members"].as_array().unwrap().iter().flat_map(|own| own["turns"].as_array().unwrap());
    assert!(turns.clone().count() > 0 && turns.clone().all(|turn| turn["date"].is_null()));
}

#[test]
fn routines_are_copied_without_their_people_or_their_past() {
    let dari = class();
    week(&dari, "--seats 2,2 --empty 1-1 --sit Ann=1-2 --balance Sex --fresh --apart Ben,Dan", 0);
    let save = format!("group save d --names-file {} --keep Sex", dari.path("class.csv").display());
    dari.command(&save).unwrap();
    dari.restart("")
        .keys("5")
        .action("활동 복사")
        .keys("⏎")
        .shows("복사했습니다: d · r")
        .shows("아직 뽑은 적이");
    let record = dari.path("r.json");
    dari.command(&format!("draw --group d --for r --out {}", record.display())).unwrap();
    let record: Value = serde_json::from_slice(&fs::read(record).unwrap()).unwrap();
    assert_eq!(
        (&record["rules"], &record["empty"]),
        (&json!({ "fresh": true, "balance": ["Sex"] }), &json!(["1-1"]))
    );
    assert_eq!(record["background"]["past"], json!([]));
}

#[test]
fn someone_who_is_added_by_hand_is_asked_for_their_values() {
    let dari = class();
    dari.command("draw --group c --for r --teams 2 --balance Sex").unwrap();
    dari.command("group edit c --add Gus --value sex=M").unwrap();
    dari.restart("")
        .keys("4")
        .action("사람 추가")
        .keys("Hal,Ivy⏎")
        .shows("Hal: Sex")
        .keys("↓⏎⏎")
        .shows("Ivy");
    assert_eq!(dari.group().members().columns()[0].cells[6..], ["M", "M", "F"]);
}

#[test]
fn a_room_is_set_up_on_its_map_and_hides_whose_desks_are_fixed() {
    let mut dari = class().restart("--speed instant");
    dari.keys("4⏎자리⏎2,2⏎").shows("책상 8개").keys(" →e").click("Eve").shows("Eve");
    dari.keys("↓ → ⏎").shows("[ERROR]").shows("책상은 5개").keys(" ⏎").shows("자리 2,2");
    dari.keys("⏎✓").keys("⎋");
    let last = json(&dari, "group last c --for 자리");
    assert_eq!(
        [&last["seats"][0][0], &last["seats"][0][1], &last["seats"][1][1]],
        [&Value::Null, &json!("Eve"), &Value::Null]
    );
    dari.action("교실 배치").shows("고정").hides("Eve").keys("p").shows("Eve");
    dari.keys("|>⏎").shows("자리 2,1,2");
}

#[test]
fn the_page_shows_the_last_result_one_key_from_being_changed_or_saved() {
    let dari = class();
    let seats = week(&dari, "--seats 3 --sit Ann=1-1", 0)["seats"].take();
    let name = |row: usize, place: usize| seats[row][place].as_str().unwrap();
    let mut window = dari.restart("");
    window.keys("4").shows("지난 결과").keys("l").shows("칠판").keys("⎋s⏎").shows("저장").keys("⎋");
    window.keys("e→⏎↓⏎").shows(&format!("{} ↔ {}", name(0, 1), name(1, 1)));
    window
        .keys("e")
        .click("Ann")
        .click(name(1, 2))
        .shows("규칙 하나가 깨집니다")
        .keys("⏎")
        .hides("Ann ↔");
    window
        .keys("e")
        .click("Ann")
        .click(name(1, 2))
        .keys("↓⏎")
        .shows("Ann ↔")
        .keys("⎋")
        .shows("손으로 바꿈");
    assert_eq!(
        json(&dari, "group last c --for r")["seats"][1],
        json!([name(1, 0), name(0, 1), "Ann"])
    );
    assert_eq!(dari.group().routines[0].ledger.now().past.len(), 1);
}

#[test]
fn one_long_name_hides_nobody() {
    let dari = of(27);
    dari.command("group edit c --add Alexandra_Montgomery-Featherstonehaugh").unwrap();
    dari.command("draw --group c --for r --teams 7").unwrap();
    let screen = dari.restart("").keys("4").screen();
    assert!((1..=27).all(|number| screen.contains(&format!("● p{number} "))), "{screen}");
}

#[test]
fn a_new_routine_on_the_screen_is_fresh_and_r_replaces_the_days_chores() {
    let mut dari = class().restart("--speed instant");
    dari.keys("4⏎chores⏎a,b,c,d,e,f⏎").shows("지난번과 다르게").keys("⏎✓r✓");
    assert_eq!(json(&dari, "group report c")["members"][0]["turns"].as_array().unwrap().len(), 1);
}

fn turns_of(dari: &Driver, name: &str) -> usize {
    let report = json(dari, &format!("group report c --only {name}"));
    assert_eq!(report["members"].as_array().unwrap().len(), 1);
    report["members"][0]["turns"].as_array().unwrap().len()
}

#[test]
fn a_mark_counts_once_and_only_a_mark_can_be_taken_back() {
    let dari = of(3);
    dari.command("draw --group c --winners 1 --no-repeat --seed friday").unwrap();
    for edit in ["--done p2", "--done p2", "--done p3", "--waiting p3"] {
        dari.command(&format!("group edit c {edit}")).unwrap();
    }
    assert_eq!(json(&dari, "group show c")["waiting"], json!(["p3"]));
    dari.command("group edit c --waiting p1").unwrap();
    assert_eq!(["p1", "p2", "p3"].map(|name| turns_of(&dari, name)), [1, 1, 0]);
}

#[test]
fn undoing_a_routines_first_draw_leaves_people_taking_turns() {
    let dari = of(6);
    week(&dari, "--winners 1 --no-repeat", 0);
    dari.command("group undo c --for r").unwrap();
    week(&dari, "", 1);
    assert_eq!(json(&dari, "group show c --for r")["waiting"].as_array().unwrap().len(), 5);
}

#[test]
fn the_bare_name_of_namesakes_is_a_question() {
    let mut dari = Driver::new("");
    dari.file("class.csv", "번호,이름\n5,Al\n6,Al\n7,Bo\n8,Cy\n");
    let roster = dari.path("class.csv");
    dari.command(&format!("group save c --names-file {}", roster.display())).unwrap();
    dari.command("draw --group c --seats 2").unwrap();
    let edits = ["--remove Al", "--done Al", "--rename Al=Ed", "--swap Al,Bo"];
    let draws =
        ["--without Al", "--sit Al=1-1", "--apart Al,Bo", "--weights Al=2", "--outright Al"];
    let edits = edits.map(|flags| format!("group edit c {flags}"));
    for command in edits.into_iter().chain(draws.map(|flags| format!("draw --group c {flags}"))) {
        assert!(dari.command(&command).unwrap_err().contains("Al (6번)"), "{command}");
    }
    dari.restart("").keys("4 ").shows("○ Al (5번)");
}

#[test]
fn a_santa_counts_its_repeats_and_forgets_its_pairs_with_fresh() {
    let dari = of(2);
    assert_eq!(week(&dari, "--santa --fresh", 0)["repeats"], 0);
    assert_eq!(week(&dari, "", 1)["repeats"], 2);
    let stored = || fs::read(dari.path(".home/groups.json")).unwrap();
    let before = stored();
    dari.restart("").keys("4⏎").shows("이미 뽑은 마니또").keys("⏎").hides("이미 뽑은 마니또");
    dari.restart("").keys("4l").shows("다시 만난 사이: 2쌍");
    assert_eq!(stored(), before);
    // The oldest of these are no longer entries of their own.
    (2..14).for_each(|year| drop(week(&dari, "", year)));
    dari.command("group edit c --for r --drop fresh").unwrap();
    assert!(dari.command("group last c --for r").unwrap_err().contains("no draw yet"));
    assert!(!fs::read_to_string(dari.path(".home/groups.json")).unwrap().contains("gifts"));
}

#[test]
fn a_room_is_as_deep_as_its_empty_and_fixed_desks_say() {
    let room = "--seats 2,2,2 --empty 5-1,5-2";
    assert!(of(30).command(&format!("draw --group c {room}")).unwrap_err().contains("28 desks"));
    assert_eq!(week(&of(24), "--seats 2,2,2 --sit p1=5-1", 0)["seats"][4][0], "p1");
    week(&of(14), "--seats 2,2,2 --back p1,p2,p3 --sit p4=3-1", 0);

    let dari = of(24);
    let record = dari.path("r.json").display().to_string();
    week(&dari, &format!("--seats 2,2,2 --empty 1-1 --sit p1=5-1 --sit p2=5-2 --out {record}"), 0);
    dari.command(&format!("verify {record}")).unwrap();
}

#[test]
fn the_last_teams_stay_when_the_values_that_they_were_balanced_by_change() {
    let mut dari = class();
    let drawn = results(&week(&dari, "--teams 2 --balance Sex", 0));
    dari.file("class.csv", "name,Sex\nAnn,M\nBen,M\nCho,M\nDan,F\nEve,F\nFay,X\n");
    let roster = dari.path("class.csv");
    dari.command(&format!("group save c --names-file {}", roster.display())).unwrap();
    assert_eq!(results(&json(&dari, "group last c --for r")), drawn);
}

#[test]
fn among_chores_had_equally_often_nobody_gets_last_weeks() {
    let dari = of(4);
    let mut before = results(&week(&dari, "--prizes a,b,c,d --fresh", 0));
    for number in 1..25 {
        let now = results(&week(&dari, "", number));
        assert!(now.iter().all(|(name, chore)| before[name] != *chore), "week {number}");
        before = now;
    }
}

#[test]
fn a_newcomer_may_be_given_a_blank_on_purpose() {
    let dari = class();
    week(&dari, "--teams 2 --balance Sex", 0);
    dari.command("group edit c --add Gus --value Sex=").unwrap();
    assert!(results(&week(&dari, "", 1)).contains_key("Gus"));
}

#[test]
fn a_mark_that_ended_a_round_is_taken_back_in_a_routine_without_draws_too() {
    let dari = of(3);
    for edit in ["--done p1", "--done p2", "--done p3", "--waiting p3"] {
        dari.command(&format!("group edit c {edit}")).unwrap();
    }
    assert_eq!(
        (json(&dari, "group show c")["waiting"].clone(), turns_of(&dari, "p3")),
        (json!(["p3"]), 0)
    );
}

#[test]
fn enter_on_the_report_saves_the_chosen_member_alone() {
    let dari = of(3);
    dari.command("group edit c --done p2").unwrap();
    dari.restart("").keys("4t↓⏎↓↓⏎").shows("dari-c_p2-");
    let files = fs::read_dir(dari.path("")).unwrap().map(|entry| entry.unwrap().path());
    let table = files.flat_map(fs::read_to_string).next().unwrap();
    assert!(table.lines().count() == 2 && table.contains("p2"), "{table}");
}

#[test]
fn esc_at_a_newcomers_value_adds_nobody_and_leads_back_to_the_page() {
    let dari = class();
    dari.command("draw --group c --for r --teams 2 --balance Sex").unwrap();
    dari.restart("").keys("4«사람 추가»Hal⏎").shows("Hal: Sex").keys("⎋ ").shows("○ Ann");
    assert!(dari.group().names().find("Hal").is_err());
}

#[test]
fn esc_on_the_map_keeps_the_changes_to_the_room() {
    class().restart("").keys("4⏎자리⏎2,2⏎>⎋").shows("3,2");
}

#[test]
fn whoever_is_picked_twice_for_a_swap_is_let_go() {
    let dari = class();
    let seats = week(&dari, "--seats 3", 0)["seats"].take();
    let name = |place: usize| seats[0][place].as_str().unwrap();
    dari.restart("").keys("4e⏎⏎→⏎→⏎").shows(&format!("{} ↔ {}", name(1), name(2)));
}

#[test]
fn a_report_is_saved_in_the_language_of_the_moment() {
    let dari = class();
    week(&dari, "--winners 1", 0);
    let mut dari = dari.restart("");
    dari.keys("4ts^l↓↓⏎");
    let files = fs::read_dir(dari.path("")).unwrap().map(|entry| entry.unwrap().path());
    let mut saved = files.filter(|path| path.to_string_lossy().contains("dari-c"));
    assert!(fs::read_to_string(saved.next().unwrap()).unwrap().contains("routine"));
}
