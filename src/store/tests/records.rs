//! One record, as a line of JSON.

use std::time::Duration;

use jiff::civil::date;

use super::{coffee, ladder};
use crate::game::bridge::{Daily, Journey};

use crate::game::ladder::{Prize, RuleError, Stakes};

use crate::play::{Discrepancy, Past, PastBridge, PastDraw, PastJourney};
use crate::store::error::RecordError;
use crate::store::*;
use crate::testing::{
    Rule, bridge_game, drawn, listed, names, numbered, play, routine, seed, some, spec_draw,
    way_across,
};
use crate::text::Lang;

fn line(game: &Past) -> String {
    write(&Record::now(game.clone()), Lang::English)
}

fn redrawn(line: &str) -> Result<(), Discrepancy> {
    let Past::Ladder(past) = read(line).unwrap().game else { panic!("no draw: {line}") };
    past.redraw().map(drop)
}

fn raffle() -> Past {
    ladder(&numbered(501), Stakes::Winners(1), [])
}

fn journey() -> Past {
    let mut journey = Journey::new(seed("friday"));
    *journey.current_mut() = play(journey.current().clone(), &way_across(journey.current()));
    journey.advance();
    Past::Journey(PastJourney { journey, time: Duration::from_millis(1500) })
}

fn bridge(party: Option<&str>, moves: &str) -> Past {
    Past::Bridge(PastBridge {
        game: play(bridge_game(party.map(names)), moves),
        time: Some(Duration::from_millis(900)),
        daily: None,
    })
}

#[test]
fn every_kind_of_game_reads_back_as_it_was_in_either_language() {
    let day = Daily(date(2026, 12, 25));
    let forfeited = drawn("a,b,c", Stakes::Winners(1), [Rule::NoRepeat]).forfeited_by(0).unwrap();
    let games = [
        Past::Ladder(PastDraw::whole(&spec_draw(), None)),
        ladder("\"q\",a\\b,c,d", listed("👨‍👩‍👧,pass*,x"), []),
        ladder("a,b,c", listed("win,miss,miss"), []),
        ladder("a,b,c", Stakes::Places, []),
        coffee("a,b"),
        bridge(Some("a,b"), "UURDRUDD"),
        bridge(None, ""),
        Past::Bridge(PastBridge { game: day.game(), time: None, daily: Some(day) }),
        ladder("a,b,c,d", Stakes::Teams(2), [Rule::Leaders, Rule::Apart(some("a,c"))]),
        ladder("a,b,c", Stakes::Winners(2), [Rule::Weights("a=2"), Rule::Outright(some("c"))]),
        Past::Ladder(PastDraw {
            amends: true,
            ..PastDraw::whole(&forfeited, routine("../3반", Some("발표")))
        }),
        ladder(&numbered(501), listed("1st,2nd,pass*"), []),
        journey(),
    ];
    for (game, lang) in games.iter().flat_map(|game| [(game, Lang::Korean), (game, Lang::English)])
    {
        let record = Record::now(game.clone());
        let line = write(&record, lang);
        assert_eq!(write(&read(&line).unwrap(), lang), line);
        assert!(line.starts_with(r#"{"v":4,"#), "{line}");
        assert!(!matches!(game, Past::Ladder(_)) || redrawn(&line).is_ok(), "{line}");
    }
}

#[test]
fn each_released_fixture_opens_whole_and_keeps_every_field() {
    let fixtures = [
        include_str!("../../../tests/fixtures/history-v1.jsonl"),
        include_str!("../../../tests/fixtures/history-v2.jsonl"),
    ];
    for line in fixtures.into_iter().flat_map(str::lines) {
        let record = read(line).unwrap();
        let [old, new] = [line, &write(&record, Lang::Korean)]
            .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
        assert!(
            old.as_object()
                .unwrap()
                .iter()
                .all(|(field, value)| field == "v" || new[field] == *value),
            "{line}\n{new}"
        );
        assert!(!matches!(record.game, Past::Ladder(_)) || redrawn(line).is_ok(), "{line}");
    }
}

#[test]
fn the_ready_made_prizes_of_version_1_are_known_by_their_words() {
    let roles = |game: Past, lang: Lang| {
        let mut line: serde_json::Value =
            serde_json::from_str(&write(&Record::now(game), lang)).unwrap();
        line.as_object_mut().unwrap().remove("stakes");
        let Past::Ladder(past) = read(&line.to_string()).unwrap().game else { unreachable!() };
        past.recipe.prizes().at(0).clone()
    };
    assert_eq!(roles(coffee("a,b"), Lang::Korean), Prize::Coffee);
    assert_eq!(roles(ladder("a,b,c", Stakes::Teams(2), []), Lang::English), Prize::Team(1));
    assert_eq!(
        roles(ladder("a,b", listed("win,x"), []), Lang::English),
        Prize::typed("win").unwrap()
    );
}

#[test]
fn an_edited_record_names_the_first_thing_that_does_not_follow() {
    let teams =
        line(&ladder("a,b,c,d", Stakes::Teams(2), [Rule::Leaders, Rule::Apart(some("a,b"))]));
    let edited = |from: &str, to: &str| redrawn(&teams.replace(from, to)).unwrap_err();
    let name = some("b").remove(0);
    let stored = Prize::Team(1);
    let drawn = Prize::Team(2);
    assert_eq!(
        edited(r#""b","prize":"Team 2""#, r#""b","prize":"Team 1""#),
        Discrepancy::Result { name, stored, drawn }
    );
    assert_eq!(edited("\"attempt\":1", "\"attempt\":2"), Discrepancy::Field("attempt"));
    assert_eq!(edited("\"leaders\":[\"a\"", "\"leaders\":[\"c\""), Discrepancy::Field("leaders"));
    let raffle = line(&ladder(&numbered(501), Stakes::Winners(1), []));
    assert_eq!(
        redrawn(&raffle.replace("\"first\":[[\"p", "\"first\":[[\"q")),
        Err(Discrepancy::Field("raffle"))
    );
    let forfeit = line(&ladder("a,b", Stakes::Winners(1), [Rule::Forfeit(some("a").remove(0))]));
    assert!(matches!(
        redrawn(&forfeit.replace("[\"a\"]", "[\"b\"]")),
        Err(Discrepancy::Rules(RuleError::NotAWinner(_)))
    ));
}

#[test]
fn a_record_against_the_rules_of_its_game_is_damaged_in_the_field_that_says_so() {
    for (game, from, to, field) in [
        (coffee("a,b"), "\"v\":4", "\"v\":0", "v"),
        (coffee("a,b"), "\"ladder\"", "\"maze\"", "game"),
        (coffee("a,b"), "\"b\"", "\"a\"", "names"),
        (coffee("a,b"), "\"a\"", "\"\\u001b\"", "names"),
        (coffee("a,b"), "\"height\":12", "\"height\":0", "height"),
        (coffee("a,b"), "\"name\":\"a\"", "\"name\":\"z\"", "results"),
        (coffee("a,b"), "\"friday\"", "\"\"", "seed"),
        (raffle(), "\"entrants\":501", "\"entrants\":9", "raffle"),
        (raffle(), "\"winning\":1", "\"winning\":2", "raffle"),
        (raffle(), "\"weighted\":false", "\"weighted\":true", "raffle"),
        (raffle(), "\"win\"]]", "\"a car\"]]", "raffle"),
        (
            coffee("a,b"),
            "\"height\"",
            r#""raffle":{"entrants":2,"winning":1,"weighted":false,"first":[]},"height""#,
            "raffle",
        ),
        (bridge(None, "UDD"), "\"UDD\"", "\"DDD\"", "tries"),
        (bridge(None, "UDD"), "\"crossed\":true", "\"crossed\":false", "crossed"),
        (journey(), "\"length\":5", "\"length\":6", "stages"),
    ] {
        assert_eq!(
            read(&line(&game).replace(from, to)),
            Err(RecordError::Damaged(format!("`{field}`"))),
            "{to}"
        );
    }
    assert_eq!(read(r#"{"v":5,"game":"maze"}"#), Err(RecordError::Newer(5)));
}

#[test]
fn draws_of_version_3_verify_by_their_own_method_also_once_they_are_saved_anew() {
    let lines = include_str!("../../../tests/fixtures/history-v3.jsonl").lines();
    let mut differing = 0;
    for line in lines.filter(|line| line.contains("\"ladder\"")) {
        assert_eq!(redrawn(line), Ok(()), "{line}");
        assert_eq!(redrawn(&write(&read(line).unwrap(), Lang::English)), Ok(()), "{line}");
        differing += usize::from(redrawn(&line.replace("\"v\":3", "\"v\":4")).is_err());
    }
    assert_eq!(differing, 5);
}
