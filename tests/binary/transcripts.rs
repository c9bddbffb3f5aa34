//! The specs' three transcripts on the full screen, key for key and with every Enter.

use crate::home::Home;
use crate::pty::Session;

/// An answer, and what the screen then shows in Korean and in English.
type Exchange = (&'static str, [&'static str; 2]);

const MOVE: [&str; 2] = ["이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose a panel."];
const RETRY: [&str; 2] = ["게임을 다시 시도할지 여부를 입력해주세요.", "Try again?"];

/// The same in both languages.
const fn both(text: &str) -> [&str; 2] {
    [text, text]
}

/// Plays it slowly and in one burst, in both languages. `ending` are the last screen's texts, from
/// the top. A burst may pass over the bridge's screens, but `seen` must come up on the way.
fn play(arguments: &str, exchanges: &[Exchange], seen: &[&str], ending: &[[&str; 2]]) {
    for (language, code) in ["ko", "en"].into_iter().enumerate() {
        for is_burst in [false, true] {
            let home = Home::new();
            let mut dari = home.shell_in_terminal(&format!("exec dari {arguments} --lang {code}"));
            dari.wait_for("Ctrl-T");
            if is_burst {
                let keys: String =
                    exchanges.iter().map(|(answer, _)| format!("{answer}\r")).collect();
                dari.send(keys);
                seen.iter().for_each(|text| _ = dari.wait_for(text));
            } else {
                for (answer, shown) in exchanges {
                    type_slowly(&mut dari, answer).wait_for(shown[language]);
                }
            }
            let ending: Vec<&str> = ending.iter().map(|texts| texts[language]).collect();
            dari.wait_until("the result", |dari| {
                ending.iter().all(|text| dari.text().contains(text))
            });
            let screen = dari.text();
            assert!(ending.iter().map(|text| screen.find(text)).is_sorted(), "{screen}");
            assert!(!screen.contains("[ERROR]"), "{screen}");
            assert_eq!(dari.send("Q\r").exit_code(), 0);
            assert_eq!(home.run("history --json", "").json().as_array().unwrap().len(), 1);
        }
    }
}

/// Each key waits for the frame that the one before has brought.
fn type_slowly<'a>(dari: &'a mut Session, answer: &str) -> &'a mut Session {
    for key in answer.chars().chain(['\r']) {
        let written = dari.output.len();
        dari.send(key.to_string()).wait_until("a frame", |dari| dari.output.len() > written);
    }
    dari
}

#[test]
fn the_bridge_is_crossed_at_the_second_attempt() {
    let exchanges = [
        ("3", MOVE),
        ("U", both("[ O ]")),
        ("U", RETRY),
        ("R", MOVE),
        ("U", both("[ O ]")),
        ("D", both("[   | O ]")),
        ("D", both("[   | O | O ]")),
    ];
    let ending = [
        ["최종 게임 결과", "Final result"],
        both("[ O |   |   ]"),
        both("[   | O | O ]"),
        ["게임 성공 여부: 성공", "Outcome: crossed"],
        ["총 시도한 횟수: 2", "Attempts: 2"],
    ];
    play("bridge --seed udd1", &exchanges, &[], &ending);
}

#[test]
fn the_bridge_is_given_up_after_one_fall() {
    let exchanges = [("3", MOVE), ("U", both("[ O ]")), ("U", RETRY), ("Q", both("[ O | X ]"))];
    let ending = [
        ["최종 게임 결과", "Final result"],
        both("[ O | X ]"),
        both("[   |   ]"),
        ["게임 성공 여부: 실패", "Outcome: not crossed"],
        ["총 시도한 횟수: 1", "Attempts: 1"],
    ];
    play("bridge --seed udd1", &exchanges, &[], &ending);
}

#[test]
fn the_ladder_gives_one_result_and_then_all() {
    let exchanges = [
        ("pobi,honux,crong,jk", ["┏ 실행 결과를 입력하세요.", "┏ Enter the prizes"]),
        ("꽝,5000,꽝,3000", ["┏ 최대 사다리 높이는", "┏ How many rows"]),
        ("5", ["결과를 보고 싶은 사람은?", "Whose result?"]),
        ("pobi", both("pobi : 꽝")),
        ("all", both("jk : 5000")),
    ];
    let ending = ["pobi : 꽝", "honux : 3000", "crong : 꽝", "jk : 5000"].map(both);
    // The gauges of both runs, with the first result between them.
    let seen = ["pobi ━", "pobi : 꽝", "━─"];
    play("ladder --classic --seed spec294 --speed fast", &exchanges, &seen, &ending);
}
