//! What people come for, each from the form to its result without a flag.

use std::collections::HashSet;
use std::fs;

use super::driver::Driver;
use crate::game::ladder::Draw;
use crate::testing::{names, numbered};

fn winners(draw: &Draw) -> Vec<String> {
    draw.winners().into_iter().map(|player| draw.name(player).as_str().to_owned()).collect()
}

#[test]
fn nobody_presents_twice_over_restarts_and_absences() {
    let mut dari = Driver::new("");
    dari.file("class.txt", "a\nb\nc\nd\ne\n").keys("o⏎s⏎⏎⏎⏎⏎✓").shows("안 뽑힌 사람 4/5명");
    let mut picked = winners(&dari.last_draw());
    for left in ["3/5", "2/5", "1/5", "모두 한 번씩 뽑혔습니다"] {
        dari = dari.restart("");
        dari.keys("4").click(&format!(" {} ★", picked[0])).keys("⏎✓").shows(left);
        picked.extend(winners(&dari.last_draw()));
    }
    assert_eq!(picked.iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_result_draws_again_without_its_winners_even_without_a_group() {
    let mut dari = Driver::new("ladder");
    dari.keys("a,b,c,d,e,f⏎↓→⏎⏎");
    let mut picked: HashSet<String> = winners(&dari.keys("✓").last_draw()).into_iter().collect();
    for _ in 0..2 {
        picked.extend(winners(&dari.action("빼고 한 번 더").keys("✓").last_draw()));
    }
    assert_eq!(picked.len(), 6);
}

#[test]
fn teams_have_leaders_and_nothing_shown_names_those_kept_apart() {
    let mut dari = Driver::new("ladder");
    dari.keys("a,b,c,d,e,f⏎↓↓↓^r↓↓↓ ↑↑  ↓ ⏎")
        .shows("이름은 가렸습니다")
        .keys("⏎⏎⏎")
        .shows("규칙 있음")
        .hides("떼어 놓기")
        .keys("✓");
    let draw = dari.shows("규칙이 있는 추첨입니다.").last_draw();
    assert_ne!(draw.prize_of(0), draw.prize_of(1));
    for leader in draw.leaders() {
        dari.shows(&format!("{} ★", draw.name(leader).as_str()));
    }
    dari.keys("v").shows("기록(.json)에만").hides("떼어 놓기");
    assert_eq!(draw.leaders().len(), 2);
    let left_behind = dari.app.exit_text().unwrap();
    assert!(left_behind.contains("규칙이 있는 추첨입니다."), "{left_behind}");
    assert!(!left_behind.contains("--apart") && !left_behind.contains("떼어"), "{left_behind}");
}

#[test]
fn a_rule_that_cannot_hold_opens_the_rules_with_its_cause() {
    for (keys, cause) in [("↓↓↓z=2", "'z'"), ("  ↓ ↓ ⏎", "떼어 놓기 (묶음 1): 여기서는 2명까지")]
    {
        let mut dari = Driver::new("ladder");
        dari.keys("a,b,c,d⏎↓↓↓^r↓")
            .keys(keys)
            .keys("⏎⏎⏎")
            .shows("[ERROR]")
            .shows(cause)
            .shows("팀장");
    }
}

#[test]
fn each_secret_santa_sees_only_their_own_and_nothing_is_kept() {
    let mut dari = Driver::new("ladder");
    dari.keys("^la,b,c,d,e,f,g,h,i⏎↑^r  ↓ ⏎⏎⏎");
    let mut recipients = HashSet::new();
    for giver in 'a'..='i' {
        let note = format!("{giver}, you are the Secret Santa of ");
        let screen = dari.hides("you are").keys("⏎").hides("you are").keys("⏎").screen();
        let recipient = screen.split(&note).nth(1).unwrap().chars().next().unwrap();
        assert!(
            recipient != giver
                && !(giver <= 'b' && recipient <= 'b')
                && recipients.insert(recipient)
        );
        dari.keys("x");
    }
    dari.shows("9 of 9 have looked").hides("Seed");
    assert_eq!((dari.history().len(), dari.app.exit_text()), (0, None));
}

#[test]
fn secret_santa_names_no_rule_and_asks_before_its_pairs_are_lost() {
    let mut dari = Driver::new("ladder --names a,b,c,d --santa --apart a,b");
    dari.shows("규칙이 있는 추첨입니다.").hides("떼어 놓기");
    dari.keys("⎋")
        .shows("다시 볼 수 없습니다")
        .keys("n")
        .shows("0/4명 확인")
        .keys("⎋y")
        .shows("참여할 사람");
}

#[test]
fn a_giver_types_their_name_and_opens_no_other_note_and_saves_nothing() {
    let mut dari = Driver::new("ladder --names Ann,Sam,Sara,Quinn --santa");
    dari.keys("Sam⏎").shows("Sam 님만").keys("⎋qu⏎").shows("Quinn 님만");
    dari.keys("⎋Sa⏎").shows("[ERROR]").keys("Zed⏎").shows("[ERROR]").shows("0/4명 확인");
    assert_eq!(fs::read_dir(dari.path("")).unwrap().count(), 0);
}

#[test]
fn hidden_words_change_a_draw_that_was_searched_at_the_cover() {
    let mut dari = Driver::new("ladder --names a,b,c,d --teams 2 --together a,d --seed friday");
    assert_eq!(dari.keys("«비밀 단어»x⏎y⏎⏎✓").last_draw().seed().as_str(), "friday+x+y");
}

#[test]
fn saving_a_picture_on_the_screen_warns_of_a_name_that_it_cannot_draw() {
    let mut dari = Driver::new("ladder --names Ann,علي --winners 1");
    dari.resize(160, 48).keys("✓").hides("글꼴").keys("s⏎").shows("글꼴");
}

#[test]
fn what_stays_in_the_terminal_has_the_words_of_the_screen() {
    let dari = Driver::new("");
    dari.command("group save c --names Ann,Ben").unwrap();
    let mut dari = dari.restart("ladder --group c --for talk --winners 1");
    let left_behind = dari.keys("✓").app.exit_text().unwrap();
    assert!(left_behind.contains(" : talk\n") && left_behind.contains(" : 꽝\n"), "{left_behind}");
}

#[test]
fn a_raffles_winner_forfeits_and_the_other_two_keep_their_prizes() {
    let mut dari = Driver::new("");
    dari.file("entrants.txt", numbered(2000).replace(',', "\n")).keys("o⏎⏎");
    dari.keys("⌫^u1등,2등,3등,꽝*⏎")
        .shows("응모 2000명")
        .keys("⏎")
        .shows("뽑는 중")
        .keys("…")
        .shows("최종 후보");
    let draw = dari.last_draw();
    let before = winners(&dari.last_draw());
    for place in [3, 2, 1] {
        dari.keys(" …").shows(&format!("{} : {place}등", before[place - 1]));
    }
    let heir = draw.name(draw.reserves().next().unwrap()).as_str();
    dari.keys(" ")
        .action("자리에 없음")
        .keys("↓⏎…")
        .shows(&format!("{heir} : 2등"))
        .keys("⏎")
        .shows(&format!("포기: {}", before[1]));
    assert_eq!(winners(&dari.last_draw()), [&before[0], heir, &before[2]]);
}

#[test]
fn a_forfeit_without_a_reserve_is_an_error_that_loses_nothing() {
    Driver::new("ladder --names a,b --winners 2")
        .keys("✓")
        .action("자리에 없음")
        .keys("⏎")
        .shows("[ERROR]")
        .shows("예비 당첨자가 없습니다")
        .shows("╭ 당첨");
}

#[test]
fn a_sceptic_lays_a_rung_hides_a_word_and_checks_the_tickets() {
    let mut dari = Driver::new("ladder --names a,b,c --winners 1 --seed friday");
    dari.keys("-«비밀 단어»")
        .shows("시드: friday")
        .keys("pear⏎⏎")
        .shows("[ERROR]")
        .keys("plum")
        .hides("pear")
        .hides("plum")
        .keys("⏎⏎✓");
    let draw = dari.shows("시드: friday+pear+plum").last_draw();
    assert_eq!(draw.names(), &names("b,a,c"));
    dari.keys("v").shows("sha256sum").shows(&draw.tickets(0).next().unwrap().0.to_string()[..20]);
}

#[test]
fn a_seed_that_was_shown_and_got_no_words_is_not_played() {
    Driver::new("ladder --names a,b --winners 1 --seed friday")
        .keys("«비밀 단어»⎋✓")
        .shows("시드: ")
        .hides("friday");
}

#[test]
fn a_result_is_saved_three_ways_and_again_without_overwriting() {
    let mut dari = Driver::new("ladder --names a,b --winners 1");
    dari.keys("✓s⏎").shows("저장했습니다").keys("s↓↓⏎s↓↓↓⏎s↓↓↓⏎");
    let files: Vec<_> = fs::read_dir(dari.path(""))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .collect();
    let table = files.iter().find(|path| path.extension().unwrap() == "csv").unwrap();
    assert_eq!(files.len(), 4);
    assert!(
        fs::read_to_string(table)
            .unwrap()
            .contains(&format!("\"{}\",\"당첨\"", winners(&dari.last_draw())[0]))
    );
}

#[test]
fn a_file_that_cannot_be_written_loses_no_result() {
    let mut dari = Driver::new("ladder --names a,b --winners 1 --no-save");
    fs::remove_dir_all(dari.path("")).unwrap();
    dari.keys("✓s⏎").shows("[ERROR] 파일을 저장하지 못했습니다").keys("⏎").shows(" : 당첨");
}

#[test]
fn secret_santas_notes_are_saved_unseen_and_never_among_those_of_another_draw() {
    let mut dari = Driver::new("ladder --names 민수,지영,철수 --santa");
    dari.keys("«쪽지 파일»«쪽지 파일»").shows("쪽지를 저장했습니다").hides("마니또입니다");
    let folders: Vec<_> =
        fs::read_dir(dari.path("")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(folders.len(), 2);
    for folder in folders {
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        let note = fs::read_to_string(folder.join("01-민수.txt")).unwrap();
        dari.keys("↑↑⏎⏎").shows(note.lines().next().unwrap()).keys("⏎");
    }
}

#[test]
fn the_next_giver_can_type_their_name_while_a_note_is_open() {
    let mut dari = Driver::new("ladder --names 민수,지영,철수 --santa");
    dari.keys("민수⏎⏎지영⏎").shows("지영 님만").keys("철수⏎").shows("철수 님만");
    // A syllable that begins no name only hides the note.
    dari.keys("⏎가").wait(0.1).keys("민수⏎").shows("민수 님만");
}

#[test]
fn a_swap_within_a_team_is_refused_unless_it_passes_the_lead_on() {
    let teams = |flags: &str| {
        let mut dari =
            Driver::new(&format!("ladder --names a,b,c,d --teams 2 --speed instant {flags}"));
        dari.keys("⏎e⏎↓⏎");
        dari
    };
    teams("").shows("이미 같은 팀").keys("↓⏎").shows("손으로 바꿈");
    teams("--leaders").shows("손으로 바꿈");
}

#[test]
fn the_smallest_window_shows_the_whole_error_of_a_next_round() {
    let mut dari = Driver::new("ladder --names a,b,c,d --prizes x,miss* --speed instant");
    dari.keys("all⏎").action("다음 라운드").resize(40, 12).keys("a*5000⏎").shows("[ERROR]");
}

#[test]
fn the_roster_cuts_a_long_name_only_to_show_other_columns() {
    let name = "Alexandra Montgomery Smith Jones";
    let open = |text: String| {
        let mut dari = Driver::new("");
        dari.file("a.csv", text).keys("o⏎");
        dari
    };
    open(format!("name\n{name}\nBo\n")).shows(name);
    open(format!("name,level\n{name},1\nBo,2\n")).shows("level");
}
