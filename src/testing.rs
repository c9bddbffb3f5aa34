//! Games and settings that the unit tests share.

use std::io::{Cursor, Write};

use proptest::test_runner::{Config, RngSeed};

use crate::game::bridge::{BridgeGame, Length, Plan, Side};
use crate::game::coin::Coin;
use crate::game::group::{Group, Routine, TurnKind};
use crate::game::group::{GroupName, RoutineKey};
use crate::game::ladder::{
    Draw, Exceptions, Height, ListRule, Method, Private, Prize, Prizes, Recipe, Rows, RuleError,
    Rules, RungRow, Stakes, Switch,
};
use crate::game::names::Name;
use crate::game::names::{NameLimit, Names};
use crate::game::profiles::Profiles;
use crate::game::seed::{Seed, Source};
use crate::input::roster::{Choices, Document, Reading};
use crate::input::value;
use crate::text::Lang;

/// A seed whose coins start 1, 0, 0: the bridge of the spec's transcripts.
pub const UDD: &str = "udd1";
/// A seed whose classic ladder is the one in the spec's transcript.
pub const SPEC_LADDER: &str = "spec294";

/// A seeded property test. `DARI_TEST_SCALE=1000` runs a thousand times the cases.
pub fn cases(count: u32) -> Config {
    let scale = std::env::var("DARI_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    Config {
        cases: count * scale,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

thread_local! {
    /// How often this test has searched for an arrangement that keeps the rules.
    pub static SEARCHES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub fn seed(text: &str) -> Seed {
    Seed::new(text, Source::Supplied).unwrap()
}

pub fn names(list: &str) -> Names {
    Names::from_texts(&list.split(',').collect::<Vec<_>>(), NameLimit::Long).unwrap()
}

pub fn routine(group: &str, routine: Option<&str>) -> Option<RoutineKey> {
    Some(RoutineKey { group: GroupName::new(group)?, routine: routine.and_then(GroupName::new) })
}

/// The people of a CSV.
pub fn profiles(csv: &str) -> Profiles {
    let document = Document::from_text(csv).unwrap();
    Reading::new(&document, &Choices::default()).present_profiles(&document).unwrap()
}

pub fn bridge_game(party: Option<Names>) -> BridgeGame {
    BridgeGame::new(seed(UDD), Plan { length: Length::new(3).unwrap(), party })
}

/// Plays a string of `U`, `D` and `R`.
pub fn play(mut game: BridgeGame, letters: &str) -> BridgeGame {
    for letter in letters.chars() {
        match Side::from_letter(letter) {
            Some(side) => drop(game.step(side)),
            None => game.retry(),
        }
    }
    game
}

/// The moves that cross this game's bridge.
pub fn way_across(game: &BridgeGame) -> String {
    let mut coin = game.seed().coin();
    (0..game.plan().length.get()).map(|_| if coin.flip() { 'U' } else { 'D' }).collect()
}

pub fn some(list: &str) -> Vec<Name> {
    list.split(',').map(|text| Name::restore(text).unwrap()).collect()
}

/// `p1,p2,…` up to `count`.
pub fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("p{number}")).collect::<Vec<_>>().join(",")
}

pub fn listed(list: &str) -> Stakes {
    Stakes::Listed(value::prize_list(list).unwrap())
}

pub fn prizes(list: &str) -> Prizes {
    Prizes::new(list.split(',').map(|text| Prize::typed(text).unwrap()).collect()).unwrap()
}

pub fn words(prizes: &[Prize]) -> Vec<String> {
    prizes.iter().map(|prize| Lang::English.prize(prize).into_owned()).collect()
}

pub fn recipe(name_list: &str, prize_list: &str, height: usize, method: Method) -> Recipe {
    Recipe::new(names(name_list), listed(prize_list), Height::new(height).unwrap(), method).unwrap()
}

/// Lets a test list just the rules that it is about.
#[derive(Clone)]
pub enum Rule {
    NoRepeat,
    Leaders,
    Fresh,
    OneLoop,
    Apart(Vec<Name>),
    Together(Vec<Name>),
    Front(Vec<Name>),
    Sit(&'static str),
    Balance(&'static str),
    Weights(&'static str),
    Outright(Vec<Name>),
    Forfeit(Name),
}

fn gathered(listed: impl IntoIterator<Item = Rule>) -> (Rules, Exceptions) {
    let mut rules = Rules::default();
    let mut exceptions = Exceptions::default();
    for rule in listed {
        match rule {
            Rule::NoRepeat => _ = rules.switches.insert(Switch::NoRepeat),
            Rule::Leaders => _ = rules.switches.insert(Switch::Leaders),
            Rule::Fresh => _ = rules.switches.insert(Switch::Fresh),
            Rule::OneLoop => _ = rules.switches.insert(Switch::OneLoop),
            Rule::Apart(names) => rules.private.push(Private::List(ListRule::Apart, names)),
            Rule::Together(names) => rules.private.push(Private::List(ListRule::Together, names)),
            Rule::Front(names) => rules.set_lists(ListRule::Front, vec![names]),
            Rule::Sit(text) => rules.set_seats(vec![value::sitter(text).unwrap()]),
            Rule::Balance(heading) => rules.private.push(Private::Balance(heading.to_owned())),
            Rule::Weights(text) => rules.weights = value::weights(text).unwrap(),
            Rule::Outright(names) => exceptions.outright = names,
            Rule::Forfeit(name) => exceptions.forfeits.push(name),
        }
    }
    (rules, exceptions)
}

pub fn rules(listed: impl IntoIterator<Item = Rule>) -> Rules {
    gathered(listed).0
}

pub fn ruled(
    name_list: &str,
    stakes: Stakes,
    rules: impl IntoIterator<Item = Rule>,
) -> Result<Recipe, RuleError> {
    let names = names(name_list);
    let height = Height::default_for(names.players());
    let (rules, exceptions) = gathered(rules);
    Recipe::new(names, stakes, height, Method::Fair)?.with_rules(&rules, &exceptions)
}

pub fn drawn(name_list: &str, stakes: Stakes, rules: impl IntoIterator<Item = Rule>) -> Draw {
    Draw::new(seed("friday"), ruled(name_list, stakes, rules).unwrap()).unwrap()
}

pub fn spec_rows() -> Rows {
    let rows = [[1, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1]];
    rows.into_iter().map(|row| RungRow::new(row.map(|rung| rung == 1).to_vec()).unwrap()).collect()
}

pub fn spec_draw() -> Draw {
    let recipe = recipe("pobi,honux,crong,jk", "꽝,5000,꽝,3000", 5, Method::Classic);
    Draw::new(seed(SPEC_LADDER), recipe).unwrap()
}

/// A fair draw whose names are `p0`, `p1`, ... and whose prizes are `0`, `1`, ...
pub fn numbered_draw(seed_text: &str, players: usize, height: usize) -> Draw {
    let list =
        |prefix: &str| (0..players).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join(",");
    Draw::new(seed(seed_text), recipe(&list("p"), &list(""), height, Method::Fair)).unwrap()
}

/// A workbook of one sheet, whose third row is hidden. A cell that starts with `=` is a formula.
pub fn workbook(rows: &[&str], merges: &str) -> Vec<u8> {
    let mut sheet = String::from("<worksheet><sheetData>");
    for (row, line) in rows.iter().zip(1..) {
        sheet += &format!(r#"<row r="{line}" hidden="{}">"#, line == 3);
        for cell in row.split(',') {
            sheet += &match cell.strip_prefix('=') {
                Some(formula) => format!("<c><f>{formula}</f></c>"),
                None if cell.is_empty() => "<c/>".to_owned(),
                None => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
            };
        }
        sheet += "</row>";
    }
    sheet += &format!("</sheetData><mergeCells>{merges}</mergeCells></worksheet>");
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#;
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/s.xml")),
        ("xl/workbook.xml", book.to_owned()),
        ("xl/worksheets/s.xml", sheet),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub const DAY: jiff::civil::Date = jiff::civil::date(2026, 3, 2);

/// How often each member has won in this routine.
pub fn wins(group: &Group, routine: &Routine) -> Vec<usize> {
    let wins = routine.tally(|kind| kind == TurnKind::Won);
    group.members().iter().map(|(id, _)| wins(id)).collect()
}
