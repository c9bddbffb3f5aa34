//! Every screen, and the way to it.

use super::driver::{Driver, SPEC_LADDER};
use crate::environment::Colours;
use crate::testing::numbered;

pub const WORKBOOK: &[u8] = include_bytes!("../../../tests/fixtures/classes.xlsx");

pub struct Scene {
    pub name: &'static str,
    arguments: String,
    keys: &'static str,
    /// The time that passes after the keys.
    seconds: f32,
    /// It is on the screen at any size and in either language.
    pub readable: &'static str,
}

/// Names of three syllables.
pub fn class(count: usize) -> Vec<String> {
    let given = ["민준", "서연", "도윤", "지우", "하준", "수아", "예린"].into_iter();
    "김이박최정강조윤장임한오서신권"
        .chars()
        .cycle()
        .zip(given.cycle())
        .map(|(family, given)| format!("{family}{given}"))
        .take(count)
        .collect()
}

pub fn scenes() -> Vec<Scene> {
    let scene = |name, arguments: &str, keys, seconds, readable| Scene {
        name,
        arguments: arguments.to_owned(),
        keys,
        seconds,
        readable,
    };
    let (bridge, party) = (
        "bridge --length 20 --seed friday",
        "bridge --length 5 --names 민수,지영,철수 --seed udd1",
    );
    let class = |flags: &str| format!("ladder --names {} {flags}", class(28).join(","));
    let one = class("--winners 1");
    let teams = class("--teams 6 --leaders");
    let raffle =
        format!("ladder --names {} --prizes gold,silver,pass* --seed friday", numbered(600));
    let four = "ladder --names 민수,지영,철수,jk --winners 1 --seed friday";
    let santa = "ladder --names 민수,지영,철수,jk --santa --seed friday";
    vec![
        scene("menu", "", "", 0.0, "Ladder"),
        scene("menu_groups", "", "oclasses⏎s⏎⏎↑↑↑↑↑", 0.0, "1반"),
        scene("help", SPEC_LADDER, "?", 0.0, "Esc"),
        scene("bridge_setup", "bridge", "99⏎", 0.0, "[ERROR]"),
        scene("bridge_hop", bridge, "ddduuuduuuuu", 0.5, "O"),
        scene("bridge_shatter", party, "uu", 0.95, "X"),
        scene("bridge_drop", party, "u⎋", 1.0, "[ N "),
        scene("bridge_result", bridge, "urddduuuduuuuududududd", 2.0, "O"),
        scene("daily_result", "bridge --daily", "q", 0.0, "0/12"),
        scene("journey", "bridge --journey --seed udd1", "udd…u", 1.0, "O"),
        scene("ladder_setup", "ladder", "김철수,이영희,jk⏎↓→", 0.0, "2"),
        scene("ladder_rules", "ladder", "^r↑a=2", 0.0, "a=2"),
        scene("ladder_covered", four, "→→-", 0.0, "Enter"),
        scene("ladder_actions", four, "→→+", 0.0, "지영: "),
        scene("ladder_words", four, "«비밀 단어»abc⏎de", 0.0, "friday+"),
        scene("ladder_trace", SPEC_LADDER, "⏎…⏎cr", 0.5, "honux"),
        scene("ladder_unknown", SPEC_LADDER, "x⏎", 0.0, "[ERROR]"),
        scene("ladder_winner", four, " ⇥", 1.4, "민수 : "),
        scene("ladder_retry", SPEC_LADDER, "⏎⎋", 3.0, "[ R "),
        scene("ladder_answer", four, "✓", 0.0, "민수"),
        scene("ladder_result", SPEC_LADDER, "all⏎…", 0.0, "jk : 5000"),
        scene("ladder_tickets", four, "✓v", 0.0, "304e5c"),
        scene("ladder_save", four, "✓s", 0.0, ".png"),
        scene("ladder_next_round", four, "✓«다음 라운드»", 0.0, "3"),
        scene("class_upward", &one, " ", 0.6, "?"),
        scene("class_all", &one, "all⏎", 0.6, "●"),
        scene("class_result", &one, "✓", 0.0, "27"),
        scene("class_teams", &teams, "⏎…", 0.0, "1"),
        scene("class_seats", &class("--seats 2,2,2"), "⏎…", 0.0, "28"),
        scene("class_desk", &class("--seats 2,2,2"), " … ⇥", 1.0, " : "),
        scene("class_swap", &teams, "⏎…e⏎→", 0.0, "↔"),
        scene("class_swap_desks", &class("--seats 2,2,2 --empty 5-1,5-2"), "⏎…e⏎↓", 0.0, "↔"),
        scene("class_order", "ladder", "a,b,c,d,e⏎↓↓⏎⏎⏎…", 0.0, "1"),
        scene("raffle_roll", &raffle, "⏎", 1.0, "600"),
        scene("raffle_result", &raffle, "✓", 0.0, "gold"),
        scene("santa", santa, "⏎⏎⏎", 0.0, "● 민수"),
        scene("santa_note", santa, "⏎⏎", 0.0, "민수"),
        scene("roster_table", "", "oclasses⏎⇥↓ ", 0.0, "○ 이서연"),
        scene("roster_question", "", "ocities⏎", 0.0, "Ida, Sam"),
        scene("group_page", "", "oclasses⏎s⏎⏎5⏎⏎⏎⏎✓⎋ ", 0.0, "○ 김민준"),
        scene("group_routine", "", "oclasses⏎s⏎⏎5⏎모둠⏎", 0.0, "2모둠"),
        scene("group_apart", "", "oclasses⏎s⏎⏎5«떼어 놓을» ↓ ", 0.0, "● 이서연"),
        scene("group_room", "", "oclasses⏎s⏎⏎5⏎자리⏎2,1⏎ →e↓↓⏎", 0.0, "1-2"),
        scene("group_turns", "", "oclasses⏎s⏎⏎5⏎⏎⏎⏎✓⎋t", 0.0, "김민준"),
        scene("history", "", "3↓", 0.0, "2/6"),
        scene("history_replay", party, "uuq⎋3⏎", 0.5, "O"),
    ]
}

impl Scene {
    pub fn stage(&self, flags: &str, colours: Colours) -> Driver {
        let mut dari = Driver::with_colours(&format!("{} {flags}", self.arguments), colours);
        dari.file("classes.xlsx", WORKBOOK).file("cities.csv", "Ida,Oslo\nSam,Lima\nRoy,Pune\n");
        if self.name == "history" {
            std::fs::create_dir(dari.path(".home")).unwrap();
            dari.file(
                ".home/history.jsonl",
                include_str!("../../../tests/fixtures/history-v1.jsonl"),
            );
        }
        dari.keys(self.keys).wait(self.seconds);
        dari
    }
}
