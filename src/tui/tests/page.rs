//! A group's page over a term, and an event of several rounds.

use std::fs;

use super::driver::Driver;
use crate::testing::names;

const CLASS: &str = "번호,이름,성별,연락처\n1,김민준,남,010-1111-2222\n2,이서연,여,010-3333-4444\n3,김민준,남,010-5555-6666\n4,박도윤,남,010-7777-8888\n5,최지우,여,010-9999-0000\n";

/// On the page of the group `반`, which has the routine 발표 and has drawn nothing.
fn class() -> Driver {
    let mut dari = Driver::new("");
    dari.file("반.csv", CLASS).keys("o⏎s⏎").shows("● 성별").shows("○ 연락처");
    dari.keys("⏎⏎⏎⏎").shows("발표: 1명 뽑기 · 돌아가며").shows("5/5");
    dari
}

#[test]
fn each_routine_has_its_own_round_and_enter_stays_with_the_first() {
    let mut dari = class();
    dari.keys("⇥⏎청소⏎3⏎⏎✓").shows("2/5").keys("⎋⇥⏎모둠⏎⏎⏎✓⎋").shows("모둠: 1모둠, 2모둠");
    let mut next_lesson = dari.restart("");
    next_lesson.keys("4").shows("발표: 1명 뽑기").shows("5/5").shows("2/5");
    next_lesson.keys("⏎✓").shows("반 · 발표").shows("4/5");
}

#[test]
fn a_routine_starts_as_the_kind_that_its_name_says_and_its_form_spends_no_turn() {
    for (name, keys, stakes) in [
        ("자리", "⏎", "자리: 자리 2,2,2"),
        ("Weekly teams", "", "2팀으로 나누기"),
        ("과학 모둠", "3", "1모둠, 2모둠, 3모둠"),
        ("청소", "", "1명 뽑기 · 돌아가며"),
    ] {
        let mut dari = class();
        dari.keys("⇥⏎").keys(name).keys("⏎").keys(keys).keys("⏎").shows(stakes);
        assert_eq!((dari.group().routines.len(), dari.history().len()), (2, 0));
    }
    assert_eq!(class().keys("⇥⏎자리⏎⎋").group().routines.len(), 1);
}

#[test]
fn a_slip_is_undone_from_the_result_or_the_page_and_the_history_says_so() {
    let mut dari = class();
    dari.keys("⏎✓").action("이 추첨 취소").shows("추첨을 취소했습니다").shows("5/5");
    dari.keys("⏎✓⎋")
        .shows("지난 결과 · 2026-03-02")
        .action("마지막 추첨 취소")
        .keys("⏎")
        .shows("4/5");
    dari.action("마지막 추첨 취소").keys("↓⏎").shows("5/5").keys("⏎✓⎋⎋3…");
    assert_eq!(dari.screen().matches("[취소됨]").count(), 2);
    dari.keys("⏎").hides("취소됨").keys("⎋↓⏎").shows("취소됨").keys("c");
    let copied = dari.clipboard.unwrap();
    assert!(copied.starts_with("[취소됨] "), "{copied}");
}

#[test]
fn the_first_action_on_a_result_of_teams_takes_nothing_back() {
    let mut dari = class();
    dari.keys("⇥⏎모둠⏎⏎⏎✓+").shows("이 추첨 취소");
    dari.keys("⏎").hides("추첨을 취소했습니다").shows("반 · 모둠");
}

#[test]
fn a_title_typed_on_the_result_heads_the_screen_the_text_and_the_file() {
    let mut dari = class();
    dari.keys("⏎✓").action("제목 붙이기").keys("국어 quiz⏎").shows("국어 quiz");
    dari.action("자리에 없음").keys("⏎…⏎c").shows("국어 quiz");
    assert!(dari.clipboard.take().unwrap().starts_with("국어 quiz · 2026-03-02\n"));
    dari.keys("s⏎").shows("dari-국어_quiz-");
    dari.action("제목 붙이기").keys("^u⏎").hides("국어 quiz");
}

#[test]
fn the_name_of_someone_who_is_not_on_the_ladder_draws_nothing() {
    for name in ["Tara", "마루"] {
        let mut dari = class();
        dari.keys("⏎").keys(name).keys("…").shows(name).keys("⏎").shows("[ERROR]");
        assert!(dari.history().is_empty());
    }
}

#[test]
fn again_says_that_a_routines_draw_still_counts() {
    class().keys("⏎⏎…⎋").shows("이 결과는 그대로 남습니다").shows("Esc");
    class().keys("⏎r").shows("새 사다리").keys("⏎").shows("5/5");
}

#[test]
fn absences_and_edits_are_there_after_a_restart() {
    let mut dari = class();
    dari.keys("↓ ↓").action("자원해서").action("이름 고치기").keys("^u김민준B⏎");
    dari.action("사람 추가").keys("한가람⏎⏎/도윤⏎").action("내보내기").keys("↓⏎");
    let mut later = dari.restart("");
    later.keys("4").shows("○ 이서연").shows("김민준B ★").keys("⏎✓");
    assert_eq!(later.last_draw().names(), &names("김민준,최지우,한가람"));
}

#[test]
fn those_kept_apart_are_chosen_from_the_list_and_hold_in_a_later_routine() {
    let mut dari = class();
    dari.action("떼어 놓을 사람").keys(" ⏎").shows("[ERROR]").keys("↓ ⏎");
    dari.keys("⇥⏎모둠⏎⏎⏎✓");
    let draw = dari.last_draw();
    assert!(draw.recipe().has_private_input() && draw.prize_of(0) != draw.prize_of(1));
    // The list opens on a new set, and shows who is in the first one only on Tab.
    dari.keys("⎋").action("떼어 놓을 사람").shows("○ 이서연").keys("⇥").hides("○ 이서연");
}

#[test]
fn a_new_roster_asks_first_and_takes_a_leaver_and_a_joiner_as_one() {
    let mut dari = class();
    dari.keys("↓").action("자원해서").file("반.csv", CLASS.replace("이서연", "이서윤"));
    dari.action("명단 파일").keys("⏎⏎").shows("들어옴 1명: 이서윤").shows("나감 1명: 이서연");
    assert!(dari.keys("⎋").group().names().find("이서연").is_ok());
    dari.keys("⏎").shows("같은 사람인가요?").keys("⏎⏎").shows("이서윤 ★");
}

#[test]
fn another_grades_sheets_replace_no_group_unasked() {
    let mut dari = Driver::new("");
    dari.command("group save 1반 --names a,b,c").unwrap();
    dari.file("classes.xlsx", super::scenes::WORKBOOK).keys("⎋o⏎⎋⎋o⏎s⏎");
    dari.shows("'1반' 그룹이 이미 있습니다").keys("⏎2학년 1반⏎⏎").shows("2학년 1반");
    assert_eq!(dari.group().names(), &names("a,b,c"));
}

#[test]
fn the_twentieth_group_is_found_by_its_name() {
    let dari = Driver::new("");
    for number in 1..=20 {
        dari.command(&format!("group save {number}반 --names a{number},b")).unwrap();
    }
    dari.restart("").keys("/20⏎").shows("● a20");
}

#[test]
fn the_simple_game_gets_its_form_back_after_a_routine() {
    let mut dari = class();
    dari.keys("⎋2a,b⎋4⏎✓⎋⎋2").shows("a,b").hides("돌아가며").hides("김민준");
}

#[test]
fn an_event_has_two_rounds_an_absent_winner_and_a_table_with_each_winners_mail() {
    let row = |number: usize| format!("강은서,guest{number}@example.com\n");
    let entrants: String = (1..=600).map(row).collect();
    let mut dari = Driver::new("");
    dari.file("entrants.csv", format!("이름,이메일\n{entrants}")).keys("o⏎⏎1등,2등,꽝*⏎⏎… …");
    let first = dari.shows("@example.com) : 2등").hides("guest").last_draw();
    dari.action("자리에 없음").keys("⏎…").shows(") : 2등").hides(": 1등");
    let amended = dari.last_draw();
    assert_eq!(amended.winners(), [first.winners()[0], first.reserves().next().unwrap()]);

    dari.keys("✓").action("다음 라운드").shows("597명").keys("머그*2,꽝*⏎✓");
    let second = dari.last_draw();
    for gone in first.winners().into_iter().chain(amended.winners()) {
        assert!(second.names().find(first.name(gone).as_str()).is_err());
    }
    dari.keys("s↓↓⏎").shows("○ 이메일").keys(" ⏎");
    let files = fs::read_dir(dari.path("")).unwrap().map(|entry| entry.unwrap().path());
    let table = files
        .filter(|path| path.to_string_lossy().contains("dari-"))
        .flat_map(fs::read_to_string)
        .next()
        .unwrap();
    for winner in second.winners() {
        let name = second.name(winner).as_str();
        let number: usize =
            name.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap_or(1);
        assert!(table.contains(&format!("@example.com)\",\"머그\",\"guest{number}@example.com\"")));
    }
    assert!(!fs::read_to_string(dari.path(".home/history.jsonl")).unwrap().contains('@'));
}

#[test]
fn a_routine_has_its_own_word_for_winning_and_its_own_count_of_draws() {
    let mut dari = class();
    dari.keys("⏎").shows("│ 발표 │").hides("당첨").keys(" …").shows(" : 발표");
    dari.keys("⏎").shows("발표").hides("당첨").keys("r").shows("2번째 추첨");
    dari.keys("⎋⇥⏎청소⏎⏎⏎").shows("1번째 추첨");
}

#[test]
fn the_actions_keep_their_places_and_name_the_chosen_person() {
    let mut dari = class();
    let places = |dari: &mut Driver| {
        dari.keys("+").shows("이서연: 이름 고치기");
        let places = ["마지막 추첨 취소", "자원해서", "내보내기"].map(|label| dari.find(label));
        dari.keys("⎋");
        places
    };
    let before = places(dari.keys("↓"));
    dari.action("마지막 추첨 취소").shows("지금은 할 수 없는").keys("⎋");
    assert_eq!(places(dari.action("자원해서")), before);
    dari.keys("↑").action("다시 기다리는").shows("지금은 할 수 없는");
}

#[test]
fn a_routine_whose_rules_cannot_hold_is_not_saved() {
    let mut dari = class();
    dari.keys("«떼어 놓을 사람» ↓ ↓ ⏎⇥⏎모둠⏎⏎").shows("[ERROR]").shows("팀장");
    assert_eq!(dari.group().routines.len(), 1);
}

#[test]
fn a_groups_new_roster_opens_on_the_sheet_of_its_name() {
    let dari = Driver::new("");
    dari.command("group save 2반 --names a,b,c").unwrap();
    let mut dari = dari.restart("");
    dari.file("classes.xlsx", super::scenes::WORKBOOK).keys("4").action("명단 파일").keys("⏎");
    dari.shows("이서연").hides("한가람");
}

#[test]
fn a_search_that_finds_no_group_stays_to_be_corrected() {
    let dari = Driver::new("");
    for number in 1..=20 {
        dari.command(&format!("group save {number}반 --names a{number},b")).unwrap();
    }
    dari.restart("").keys("/20x⏎").shows("[ERROR]").keys("⌫⏎").shows("● a20");
}

#[test]
fn a_name_that_the_group_refuses_stays_to_be_corrected() {
    let mut dari = class();
    dari.keys("↓«이름 고치기»^u박도윤⏎").shows("[ERROR]").keys("B⏎");
    assert!(dari.group().names().find("박도윤B").is_ok());
}

#[test]
fn a_title_that_is_too_long_stays_to_be_corrected() {
    let mut dari = class();
    dari.keys("⏎✓«제목 붙이기»").keys(&"x".repeat(200)).keys("⏎");
    dari.shows("[ERROR]").shows("xxx").keys("^uquiz⏎").shows("quiz");
}
