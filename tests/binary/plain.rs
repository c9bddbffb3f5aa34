//! The games by lines.

use crate::home::{DARI, Home, dari, finish};

/// In a transcript, a line that starts with `> ` is typed, and the rest is output.
fn assert_transcript(arguments: &str, transcript: &str) {
    let (typed, shown): (Vec<&str>, Vec<&str>) =
        transcript.split_inclusive('\n').partition(|line| line.starts_with("> "));
    let run = dari(arguments, &typed.concat().replace("> ", ""));
    assert_eq!((run.code, run.out, run.err), (0, shown.concat(), String::new()));
}

#[test]
fn the_specs_three_transcripts_byte_for_byte() {
    assert_transcript("bridge --seed udd1", include_str!("../fixtures/bridge-crossed.txt"));
    assert_transcript("bridge --seed udd1", include_str!("../fixtures/bridge-fallen.txt"));
    assert_transcript("ladder --classic --seed spec294", include_str!("../fixtures/ladder.txt"));
}

/// The errors of a finished run, each of which stood between two askings of one question.
fn errors(arguments: &str, input: &str) -> Vec<String> {
    let run = dari(arguments, input);
    assert_eq!(run.code, 0, "{run:?}");
    let lines: Vec<&str> = run.out.lines().collect();
    let errors = lines.windows(3).filter(|three| three[1].starts_with("[ERROR] "));
    errors
        .inspect(|three| assert_eq!(three[0], three[2]))
        .map(|three| three[1].to_owned())
        .collect()
}

#[test]
fn wrong_bridge_values_are_asked_for_again() {
    let errors = errors("bridge --seed udd1", "99999999999999\n1e1\n\n３\nu\nX\nD\nr\n?\nQ\n");
    assert_eq!(errors[..3], ["[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."; 3]);
    assert!(errors[3].contains("대문자 U") && errors[5].contains("대문자 R") && errors.len() == 7);
}

#[test]
fn wrong_ladder_values_are_asked_for_again() {
    let errors = errors("ladder", "민수,민수,지영\na,ALL\nabcdef,b\na,b,\nx\nx,y\nabc\n03\nc\nall");
    let causes = ["'민수'", "'ALL'", "--long-names", "2명인데 결과는 1개", "사다리 높이", "'c'"];
    assert_eq!(errors.len(), causes.len());
    errors.iter().zip(causes).for_each(|(error, cause)| assert!(error.contains(cause), "{error}"));
}

#[test]
fn windows_line_ends_and_a_bom_change_nothing() {
    assert_eq!(
        dari("bridge --seed udd1", "\u{FEFF}03\r\nU\r\n D \r\nD"),
        dari("bridge --seed udd1", "3\nU\nD\nD\n")
    );
}

#[test]
fn korean_names_stand_over_their_rails() {
    let run = dari("ladder --classic --seed udd1", "김철수,이영희\n커피,꽝\n1\n");
    assert!(run.out.contains("\n김철수  이영희\n   |-------|\n 커피     꽝\n"), "{}", run.out);
}

#[test]
fn the_end_of_input_ends_a_ladder_and_fails_an_unfinished_game() {
    assert_eq!(dari("ladder --names a,b --winners 1", "a\n").code, 0);
    for (arguments, input) in [("", ""), ("bridge --seed udd1", "3\nU\n"), ("ladder", "a,b\n")] {
        let run = dari(arguments, input);
        assert!(run.code == 1 && run.err.starts_with("[ERROR] "), "{run:?}");
    }
}

#[test]
fn the_menu_asks_for_a_game() {
    assert!(dari("--seed udd1", "3\n1\n3\nU\nD\nD\n").out.ends_with("총 시도한 횟수: 1\n"));
    assert!(dari("", "2\na,b\nx,x\n1\nall\n").out.ends_with("a : x\nb : x\n\n"));
}

#[test]
fn a_party_is_told_whose_turn_it_is() {
    let out = dari("bridge --length 3 --names a,b,c --seed udd1", "D\nR\nU\nD\nD\n").out;
    assert!(
        ["차례: a (대기: b, c)", "차례: b (대기: c, a)", "우승: b"]
            .iter()
            .all(|line| out.contains(line)),
        "{out}"
    );
}

#[test]
fn a_seed_gives_the_same_bridge_for_good() {
    for (seed, way) in [("friday", "DDDUUUDUUUUUDUDUDUDD"), ("금요일", "UUDUUDDDDUDDDUDUUUUU")] {
        let moves: String = way.chars().flat_map(|letter| [letter, '\n']).collect();
        let run = dari(&format!("bridge --length 20 --seed {seed}"), &moves);
        assert!(run.out.ends_with("게임 성공 여부: 성공\n총 시도한 횟수: 1\n"), "{run:?}");
    }
}

#[test]
fn plain_games_ignore_the_locale_but_not_a_chosen_language() {
    let home = Home::new();
    let first_line = |variable: &str, value: &str| {
        let run = finish(home.command(DARI).arg("bridge").env(variable, value));
        run.out.lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line("LC_ALL", "en_US.UTF-8"), "다리 건너기 게임을 시작합니다.");
    assert_eq!(first_line("DARI_LANG", "en"), "The bridge game begins.");
    assert!(dari("bridge --lang en", "").out.starts_with("The bridge game begins."));
}
