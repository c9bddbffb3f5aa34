//! Setup: typing, pasting, offers and errors.

use ratatui::layout::Position;

use super::driver::Driver;
use crate::game::ladder::{Room, Stakes, TeamNames};
use crate::tui::theme;

const COVERED: &str = "사다리는 가려져 있습니다";

#[test]
fn a_wrong_length_is_an_error_and_what_was_typed_stays() {
    for wrong in ["2", "21", "1e1", "99999999999999"] {
        let mut dari = Driver::new("bridge");
        dari.keys(wrong).keys("⏎").shows("[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.");
        dari.shows(&format!("┃ {wrong} ")).keys("⌫").hides("[ERROR]");
    }
}

#[test]
fn a_length_is_typed_counted_or_left_to_the_default() {
    for (keys, progress) in
        [("３", "0/3"), ("03", "0/3"), ("", "0/8"), ("↑↑↓", "0/9"), ("3↓", "0/3")]
    {
        Driver::new("bridge").keys(keys).keys("⏎").shows(progress);
    }
}

#[test]
fn each_ladder_field_is_checked_in_its_turn() {
    let mut dari = Driver::new("ladder");
    dari.keys("민수,민수,지영⏎").shows("[ERROR] '민수'").shows("민수,민수,지영");
    dari.keys("^upobi, honux⏎a,b,c").shows("결과 3개 / 2명");
    dari.keys("⏎").shows("[ERROR] 이름은 2명인데 결과는 3개입니다.");
    dari.keys("⌫⏎abc⏎").shows("[ERROR] 사다리 높이는").keys("⌫⌫⌫5⏎").shows(COVERED);
}

#[test]
fn a_refused_list_is_typed_anew_or_added_to_or_brought_back() {
    Driver::new("ladder")
        .keys("pobi⏎pobi,honuxx⏎pobi,jk,al⏎꽝⏎꽝,1,2⏎0⏎5⏎")
        .shows("│ pobi │")
        .shows("│ 2 │");
    Driver::new("ladder").keys("pobi⏎,jk⏎x,⏎y").shows("pobi,jk").shows("┃ x,y ");
    Driver::new("ladder").keys("a,b,a⏎x⌫^y").shows("┃ a,b,a ");
}

#[test]
fn enter_goes_back_to_a_wrong_field_that_tab_passed_over() {
    Driver::new("ladder").keys("a,all⇥x,y⇥⏎").shows("[ERROR] 'all'").keys("⌫⏎⏎⏎").shows(COVERED);
}

#[test]
fn a_long_name_takes_a_second_enter_unless_it_was_pasted_or_allowed() {
    Driver::new("ladder")
        .keys("Alexander,Bo⏎")
        .shows("[ERROR] 'Alexander'")
        .shows("Enter를 한 번 더")
        .keys("⏎↓⏎⏎")
        .shows(COVERED);
    Driver::new("ladder").paste("Alexander\nBo").keys("⏎↓⏎⏎").shows(COVERED);
    Driver::new("ladder --long-names").keys("Alexander,Bo⏎↓⏎⏎").shows(COVERED);
}

#[test]
fn the_real_cursor_follows_the_caret_in_cells_and_backspace_takes_a_syllable() {
    let mut dari = Driver::new("ladder");
    let start = dari.render().caret.unwrap();
    assert_eq!(dari.keys("가나다").render().caret, Some(Position::new(start.x + 6, start.y)));
    assert_eq!(dari.keys("←⌫").shows("┃ 가다 ").caret, Some(Position::new(start.x + 2, start.y)));
}

#[test]
fn a_paste_is_composed_split_and_never_run() {
    let decomposed = "\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}";
    Driver::new("ladder")
        .paste(&format!("{decomposed}\raq\rr\r"))
        .shows("민수, aq, r")
        .shows("3명");
    Driver::new("ladder").paste("번호\t이름\r1\t민수\r2\t지영").shows("┃ 민수, 지영 ");
    Driver::new("ladder").paste("a\tb").shows("┃ a, b ");
    Driver::new("ladder").keys("kept").paste("x\x1b[2Jy").shows("U+001B").shows("┃ kept ");
}

#[test]
fn six_kinds_are_offered_and_the_typed_list_comes_back() {
    let named = |names: &[&str]| Stakes::NamedTeams(TeamNames::new(names).unwrap());
    for (keys, stakes) in [
        ("↓→→", Stakes::Winners(3)),
        ("↓12⌫", Stakes::Winners(1)),
        ("↓↓", Stakes::Places),
        ("↓↓↓5", Stakes::Teams(5)),
        ("↓↓↓4명씩←", Stakes::Teams(3)),
        ("↓↓↓3 each→", Stakes::Teams(2)),
        ("↓↓↓2명", Stakes::Teams(3)),
        ("↓↓↓2조→", named(&["1조", "2조", "3조"])),
        ("↓↓↓Red, Blue", named(&["Red", "Blue"])),
        ("↑↑3,1", Stakes::Seats(Room::new(vec![3, 1]).unwrap())),
    ] {
        let mut dari = Driver::new("ladder");
        dari.keys("a,b,c,d,e,f,g⏎").keys(keys).keys("⏎⏎✓");
        assert_eq!(dari.last_draw().recipe().stakes(), &stakes, "{keys}");
    }
    for unclear in ["four", "4 groups", "3명 이하"] {
        Driver::new("ladder").keys("a,b,c,d⏎↓↓↓").keys(unclear).keys("⏎").shows("[ERROR] 팀 수(4)");
    }
    Driver::new("ladder")
        .keys("a,b⏎mine↓9⏎")
        .shows("[ERROR] 당첨자 수는 1부터 2")
        .keys("↑")
        .shows("┃ mine ");
}

/// The form with a file of three people, where one winner is suggested.
fn with_a_file() -> Driver {
    let mut dari = Driver::new("");
    dari.file("list.csv", "Ida\nSam\nRoy\n").keys("o⏎⏎").shows("1명 뽑기");
    dari
}

#[test]
fn prizes_that_are_typed_over_an_offer_keep_their_leading_digits() {
    for list in ["1등 TV, 꽝*", "30,000원, 0원*", "007, 1, 2", "123456789012345678901234원, 꽝*"]
    {
        with_a_file().keys(list).shows(&format!("┃ {list} "));
    }
    with_a_file().keys("1등 TV, 꽝*⏎✓").shows(" : 1등 TV");
    with_a_file().keys("12⌫").paste("등 TV").shows("┃ 1등 TV ");
    with_a_file().keys("2→1등").shows("┃ 1등 ");
    Driver::new("ladder").keys("a,b⏎mine↓1등").shows("┃ 1등 ");
}

#[test]
fn digits_alone_are_the_number_of_the_offer_and_start_anew_after_a_draw() {
    let mut dari = Driver::new("ladder");
    dari.keys("a,b,c,d,e,f,g⏎↓↓↓6⏎⏎✓");
    assert_eq!(dari.last_draw().recipe().stakes(), &Stakes::Teams(6));
    with_a_file().keys("2⏎").shows(COVERED).keys("⎋3").shows("3명 뽑기");
}

#[test]
fn the_list_that_a_group_remembers_is_replaced_by_typing_and_can_still_be_edited() {
    let mut first = Driver::new("");
    first.file("list.csv", "Ida\nSam\nRoy\n").keys("o⏎s⏎⏎⏎커피, 꽝*⏎⏎✓");
    let form = || {
        let mut dari = first.restart("");
        dari.keys("4").action("뽑을 것과 규칙").shows("┃ 커피, 꽝* ");
        dari
    };
    form().keys("1등 TV, 꽝*").shows("┃ 1등 TV, 꽝* ");
    form().keys("⌫, 차").shows("┃ 커피, 꽝, 차 ");
    form().keys("↓↑").shows("┃ 커피, 꽝* ");
    form().keys("⏎⏎✓").shows(" : 커피");
}

#[test]
fn clearing_a_rosters_filter_brings_everyone_back() {
    let mut dari = Driver::new("");
    dari.file("list.csv", "name,going\nIda,yes\nSam,no\nRoy,yes\n");
    dari.keys("o⏎")
        .action("거르기")
        .keys("↓↓⏎↓⏎")
        .shows("○ Sam")
        .action("거르기")
        .keys("⏎")
        .shows("● Sam");
    assert_eq!(dari.keys("⏎⏎✓").last_draw().names().count(), 3);
}

#[test]
fn amounts_are_one_prize_each_and_their_sum_is_shown() {
    Driver::new("ladder")
        .keys("a,b⏎30,000원,12,500원")
        .shows("합계 42,500원")
        .keys("⏎⏎all⏎…")
        .shows(" : 12,500원")
        .shows("합계 42,500원");
}

#[test]
fn what_flags_give_is_not_asked_for_again() {
    Driver::new("ladder --names a,b --height 3").keys("x,y⏎").shows(COVERED);
    Driver::new("ladder --teams 2").keys("a,b,c⏎⏎").shows("2팀").shows(COVERED);
    Driver::new("ladder --winners 3").keys("a,b⏎").shows("[ERROR] 당첨자 수는 1부터 2");
}

#[test]
fn a_form_keeps_its_text_when_it_is_left() {
    Driver::new("ladder").keys("a,b⏎x⎋2").shows("a,b").shows("┃ x ");
}

#[test]
fn up_recalls_recent_line_ups_with_their_prizes() {
    let mut dari = Driver::new("ladder --names Alexander,Bo --prizes 커피,쉼");
    dari.keys("✓").restart("ladder --names c,d --prizes x,y").keys("✓");
    let mut dari = dari.restart("ladder");
    dari.keys("e↑").shows("c, d").keys("↑").shows("Alexander, Bo").shows("커피, 쉼");
    dari.keys("↑").shows("더 불러올 명단이 없습니다.").keys("↓↓").shows("┃ e ");
    dari.keys("↑↑⏎⏎⏎").shows("Alexander").shows(COVERED);
}

#[test]
fn typing_replaces_recalled_or_played_text_and_a_comma_adds_to_it() {
    let mut dari = Driver::new("ladder --names a,b --prizes 커피,쉼");
    let recalled = || dari.restart("ladder");
    recalled().keys("a,b⏎커피,쉼⏎⏎✓");
    recalled().keys("↑⏎차,빵").shows("┃ 차,빵 ");
    recalled().keys("↑,c⏎,차").shows("a, b,c").shows("┃ 커피, 쉼,차 ");
    recalled().keys("⇥mine⇥⇥↑").shows("a, b").shows("mine");
    dari.keys("⎋c,d⏎x,y⏎3⏎⎋e,f⏎v,w⏎4⏎✓");
    let draw = dari.last_draw();
    assert_eq!((draw.names().at(0), draw.recipe().height().get()), ("e", 4));
}

#[test]
fn a_click_opens_a_menu_entry_focuses_a_field_and_takes_an_offer() {
    Driver::new("").click("사다리 타기").click("최대 사다리").keys("7").shows("┃ 7 ");
    Driver::new("ladder").keys("a,b,c⏎").click(" 팀 ").keys("→").shows("3팀으로");
}

#[test]
fn the_sample_path_is_one_piece_from_its_name_to_its_prize() {
    let colour = theme::player(0);
    for (width, height) in [(60, 22), (80, 24), (80, 26), (100, 30), (120, 36), (160, 48)] {
        let mut dari = Driver::new("ladder");
        let screen = dari.resize(width, height).screen();
        let mut unreached: Vec<Position> = dari.buffer.area.positions().collect();
        unreached.retain(|&at| dari.buffer[at].fg == colour || dari.buffer[at].bg == colour);
        assert!(unreached.contains(&dari.find("★")), "{screen}");
        let mut ends = vec![dari.find("A")];
        while let Some(end) = ends.pop() {
            let touches = |at: &mut Position| at.x.abs_diff(end.x) + at.y.abs_diff(end.y) <= 1;
            ends.extend(unreached.extract_if(.., touches));
        }
        assert_eq!(unreached, [], "{screen}");
    }
}

#[test]
fn too_few_prizes_are_filled_with_blanks_by_a_second_enter_in_a_row() {
    for (typed, filled) in [("커피", "커피, 꽝*"), ("30,000원, 차,", "30,000원, 차, 꽝*")]
    {
        let mut dari = Driver::new("ladder");
        dari.keys("a,b,c,d⏎").keys(typed).keys("⏎").shows("[ERROR] 이름은 4명인데");
        dari.keys("←→⏎").shows("Enter를 한 번 더").keys("⏎").shows(filled).keys("⏎✓");
        assert_eq!(dari.last_draw().winners().len(), typed.matches(", ").count() + 1);
    }
}
