//! How many pairs meet again over a season of fresh teams, how well duties and leads go round, and
//! how long such a draw takes.

use std::collections::{HashMap, HashSet};
use std::fs;

use serde_json::Value;

use crate::groups::run_in;
use crate::table::{alone, numbered};

const SEASONS: usize = 5;

/// The repeats of all weeks together, and the milliseconds of the last week's draw.
fn season(people: usize, flags: &str, weeks: usize, number: usize) -> (f64, f64) {
    let home = tempfile::tempdir().unwrap();
    let roster = home.path().join("class.csv");
    let rows: String = (0..people).map(|n| format!("p{n},{}\n", ["F", "M"][n % 2])).collect();
    fs::write(&roster, format!("name,gender\n{rows}")).unwrap();
    run_in(
        home.path(),
        &format!("group save c --names-file {} --column name --keep gender", roster.display()),
    );
    let mut repeats = 0.0;
    let mut last = 0.0;
    for week in 0..weeks {
        let arguments = format!("draw --group c {flags} --fresh --json --seed {number}-{week}");
        let (output, time) = run_in(home.path(), &arguments);
        let json: Value = serde_json::from_slice(&output).unwrap();
        repeats += json["repeats"].as_f64().unwrap();
        last = time;
    }
    (repeats, last)
}

/// The output of each week's draw among `people`, as JSON.
fn weeks(people: usize, flags: &str, count: usize, season: usize) -> Vec<Value> {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), &format!("group save c --names {}", numbered(people)));
    let draw = |week: usize| {
        let arguments = format!("draw --group c {flags} --fresh --json --seed {season}-{week}");
        serde_json::from_slice(&run_in(home.path(), &arguments).0).unwrap()
    };
    (0..count).map(draw).collect()
}

/// How many people got a prize that they had had before.
fn repeaters(weeks: &[Value]) -> f64 {
    let results = weeks.iter().flat_map(|week| week["results"].as_array().unwrap());
    let mut had = HashSet::new();
    let again = results.filter(|own| own["prize"] != "miss" && !had.insert(own.to_string()));
    again.map(|own| own["name"].to_string()).collect::<HashSet<_>>().len() as f64
}

fn measure_rotation() {
    const MANY: usize = 40;
    let duties = "--prizes board,floor*3,bins*2,miss* --no-repeat";
    for (label, people, flags, count, target) in [
        ("6 chores for 6, 6 weeks", 6, "--prizes a,b,c,d,e,f", 6, "0"),
        ("6 duties among 28, 10 weeks", 28, duties, 10, "≤ 5"),
        ("Secret Santa for 6, 3 years", 6, "--santa", 3, "0"),
    ] {
        let all: f64 =
            (0..MANY).map(|season| repeaters(&weeks(people, flags, count, season))).sum();
        alone(&format!("The same again, {label}"), all / MANY as f64, "people")
            .print_with_target(target);
    }
    let (mut never, mut most) = (0, 0);
    for season in 0..MANY {
        let mut leads: HashMap<String, usize> = HashMap::new();
        for week in weeks(28, "--teams 7 --leaders", 8, season) {
            for leader in week["leaders"].as_array().unwrap() {
                *leads.entry(leader.to_string()).or_default() += 1;
            }
        }
        never = never.max(28 - leads.len());
        most = leads.into_values().fold(most, usize::max);
    }
    let label = "28 in 7 teams, the worst of 40 seasons of 8 weeks";
    alone(&format!("Never led, {label}"), never as f64, "people").print_with_target("0");
    alone(&format!("Most leads, {label}"), most as f64, "leads").print_with_target("≤ 3");
}

pub fn measure() {
    measure_rotation();
    for (label, people, flags, weeks, target) in [
        ("28 in 7 teams, 9 weeks", 28, "--teams 7", 9, "≤ 31"),
        ("30 in 6 teams, 6 weeks", 30, "--teams 6", 6, "≤ 15"),
        ("20 in pairs, 19 weeks", 20, "--pairs", 19, "≤ 2"),
        ("28 in 7 balanced teams, 5 weeks", 28, "--teams 7 --balance gender", 5, "≤ 1"),
    ] {
        let repeats: f64 = (0..SEASONS).map(|number| season(people, flags, weeks, number).0).sum();
        alone(&format!("Repeats, {label}"), repeats / SEASONS as f64, "pairs")
            .print_with_target(target);
    }
    let flags = "--teams 7 --balance gender";
    alone("A fresh, balanced draw of 28, week 9", season(28, flags, 9, 0).1, "ms")
        .print_with_target("< 50 ms");
    alone("The same for 500, week 3", season(500, flags, 3, 0).1, "ms").print_with_target("< 2 s");
}
