//! `dari odds`.

use crate::home::dari;

#[test]
fn json_holds_the_exact_odds() {
    let odds = dari("odds --players 4 --height 5 --json", "").json();
    assert_eq!(
        [&odds["players"], &odds["height"], &odds["fair"]].map(|value| value.as_f64().unwrap()),
        [4.0, 5.0, 0.25]
    );
    let first_rail = odds["classic"][0].as_array().unwrap().iter();
    let percents: Vec<String> =
        first_rail.map(|chance| format!("{:.3}", chance.as_f64().unwrap() * 100.0)).collect();
    assert_eq!(percents, ["37.695", "33.105", "17.920", "11.279"]);
}

#[test]
fn the_heat_map_is_shaded_without_colour_and_names_its_extremes() {
    let map = dari("odds --players 4 --height 5 --lang en", "").out;
    assert!(
        map.contains("37.695██ 33.105▓▓ 17.920░░ 11.279░░") && !map.contains('\u{1b}'),
        "{map}"
    );
    assert!(map.contains("Best: rail 4 to rail 4") && map.contains("Worst: rail 1 to rail 4"));
    assert!(dari("odds --players 4 --lang en --ascii", "").out.is_ascii());
}

#[test]
fn a_large_table_is_summarised_to_fit_a_terminal() {
    let map = dari("odds --players 100 --height 20 --lang en", "").out;
    assert!(
        map.lines().count() < 40 && map.lines().all(|line| line.chars().count() <= 80),
        "{map}"
    );
}
