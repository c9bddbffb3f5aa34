//! Teams and seats, through the command line and on screen.

use serde_json::{Value, json};

use super::driver::Driver;
use crate::store::Fate;

const CLASS: &str = "이름,성별\n가온,여\n나래,여\n다인,여\n라희,여\n마준,남\n바다,남\n사랑,남\n";

fn class() -> Driver {
    let mut driver = Driver::new("");
    driver.file("class.csv", CLASS);
    let roster = driver.path("class.csv");
    driver.command(&format!("group save c --names-file {} --keep 성별", roster.display())).unwrap();
    driver
}

fn drawn(driver: &Driver, flags: &str) -> Value {
    serde_json::from_str(&driver.command(&format!("draw --group c --json {flags}")).unwrap())
        .unwrap()
}

#[test]
fn a_record_verifies_without_the_values_and_fails_with_other_ones() {
    let driver = class();
    let path = driver.path("draw.json");
    for stakes in ["--team-names 해,달 --leaders", "--seats 2,1 --front 사랑", "--pairs"] {
        for _ in 0..2 {
            drawn(
                &driver,
                &format!("{stakes} --balance 성별 --fresh --seed a --out {}", path.display()),
            );
        }
        driver.command(&format!("verify {}", path.display())).unwrap();
    }
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(!text.contains('여') && !text.contains('남') && text.contains(r#""v":4"#));
    std::fs::write(&path, text.replace(r#"["A","A","A","A","B""#, r#"["B","A","B","A","A""#))
        .unwrap();
    assert!(driver.command(&format!("verify {}", path.display())).is_err());
}

#[test]
fn past_teams_follow_a_renamed_member_and_forget_an_undone_or_refused_draw() {
    let driver = class();
    let again = || drawn(&driver, "--teams 1 --fresh --without 가온")["repeats"].clone();
    assert_eq!(again(), 0);
    driver.command("group undo c").unwrap();
    driver.command("draw --group c --teams 1 --fresh --balance 키").unwrap_err();
    assert_eq!(again(), 0);
    driver.command("group edit c --rename 나래=나라 --add 아인").unwrap();
    assert_eq!(again(), 15);
    assert_eq!(
        drawn(&driver, "--teams 1 --fresh --without 가온 --together 나라,아인")["repeats"],
        20
    );
}

#[test]
fn the_json_and_the_table_are_the_map() {
    let driver = class();
    let path = driver.path("seats.csv");
    let seats = &drawn(&driver, &format!("--seats 2,1 --out {}", path.display()))["seats"];
    assert_eq!((&seats[2][1], &seats[2][2]), (&json!(null), &json!(null)));
    let table = std::fs::read_to_string(path).unwrap();
    let lines: Vec<&str> = table.lines().collect();
    assert!(lines[0].contains("Board"));
    assert_eq!(lines[1], format!("{},{},\"\",{}", seats[0][0], seats[0][1], seats[0][2]));
}

#[test]
fn seats_appear_one_by_one_and_the_map_turns_round() {
    let mut driver = class().restart("ladder  --speed instant --group c --seats 2,2 --front 사랑");
    driver.keys(" ").shows("칠판").shows("?").hides("사랑");
    driver.keys("⏎").hides("앞줄");
    assert!(driver.find("칠판").y < driver.find("사랑").y);
    driver.keys("f");
    assert!(driver.find("칠판").y > driver.find("사랑").y);
}

#[test]
fn the_form_offers_the_rules_that_suit_and_a_column_from_a_list() {
    let mut driver = class().restart("ladder  --speed instant --group c");
    driver.keys("↓↓↓3모둠^r");
    driver
        .shows("지난번과 다르게")
        .hides("돌아가며")
        .hides("앞줄")
        .keys(" ")
        .shows("성별")
        .keys(" ⏎⏎⏎⏎⏎…")
        .shows("3모둠");
    assert_eq!(driver.group().rules_for(None).columns(), ["성별"]);
}

#[test]
fn teams_are_remembered_long_after_they_can_be_undone() {
    let driver = class();
    drawn(&driver, "--teams 1");
    for _ in 0..14 {
        drawn(&driver, "--teams 7");
    }
    assert_eq!(drawn(&driver, "--teams 1 --fresh")["repeats"], 21);
}

#[test]
fn r_replaces_the_teams_of_the_day_and_not_those_of_an_earlier_one() {
    let mut driver = class().restart("ladder --speed instant --group c --teams 2 --fresh");
    driver.keys("⏎…r").keys("r⏎").keys("⏎…");
    let weeks = |driver: &Driver| driver.group().routine(None).ledger.now().past.len();
    let fates = Vec::from_iter(driver.rows().iter().map(|row| row.fate));
    assert_eq!((weeks(&driver), fates), (1, vec![Fate::Undone, Fate::Counts]));
    // The history has the real time, which is not the driver's day.
    driver.restart("--speed instant").keys("3⏎r⏎⏎…");
    assert_eq!(weeks(&driver), 2);
}

#[test]
fn namesakes_are_shown_with_their_numbers_and_programs_get_their_names() {
    let mut driver = Driver::new("");
    driver.file("class.csv", "번호,이름\n3,김민준\n4,이서연\n17,김민준\n");
    let roster = format!("--names-file {}", driver.path("class.csv").display());
    driver.command(&format!("group save c {roster}")).unwrap();
    let has_both =
        |text: &str| text.contains("(3번)") && text.contains("(17번)") && !text.contains("(2) :");
    for command in [&format!("draw {roster} --teams 2"), "draw --group c --seats 2", "group show c"]
    {
        assert!(has_both(&driver.command(command).unwrap()), "{command}");
    }
    assert_eq!(
        drawn(&driver, "--teams 2 --without 김민준_(3번)")["names"],
        json!(["이서연", "김민준 (2)"])
    );

    let mut window = driver.restart("--speed instant");
    for keys in ["4", "«떼어 놓을 사람»", "⎋⏎", "⏎…", "⇥", "⎋⎋3", "⏎", "⎋⎋4«다리 건너기»"]
    {
        let screen = window.keys(keys).screen();
        assert!(has_both(&screen) && !screen.contains("(2)"), "{keys}\n{screen}");
    }
    let mut asked = driver.restart("ladder --group c --prizes x,y,z");
    asked.keys("김민준⏎").shows("[ERROR]").keys("김민준 (1⏎…").shows("김민준 (17번) : ");
}

#[test]
fn undo_gives_back_the_weight_that_its_draw_replaced() {
    let driver = class();
    for weight in [2, 9] {
        drawn(&driver, &format!("--for r --winners 1 --weights 가온={weight}"));
    }
    driver.command("group undo c --for r").unwrap();
    assert_eq!(drawn(&driver, "--for r")["rules"]["weights"], json!({"가온": 2}));
}
