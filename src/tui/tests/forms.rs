//! Setup: typing, pasting, offers and errors.

use ratatui::layout::Position;

use super::driver::Driver;
use crate::tui::keymap::Key;

const COVERED: &str = "사다리는 가려져 있습니다";

#[test]
fn a_wrong_length_is_an_error_and_what_was_typed_stays() {
    for wrong in ["2", "21", "1e1", "99999999999999"] {
        let mut dari = Driver::new("bridge");
        dari.keys(wrong).keys("⏎").shows("[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.");
        dari.shows(&format!("┃  {wrong} ")).keys("⌫").hides("[ERROR]");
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
    dari.press(Key::control('u')).keys("pobi, honux⏎a,b,c").shows("결과 3개 / 2명");
    dari.keys("⏎").shows("[ERROR] 이름은 2명인데 결과는 3개입니다.");
    dari.keys("⌫⏎abc⏎").shows("[ERROR] 사다리 높이는").keys("⌫⌫⌫5⏎").shows(COVERED);
}

#[test]
fn enter_goes_back_to_a_wrong_field_that_tab_passed_over() {
    Driver::new("ladder").keys("a,all⇥x,y⇥⏎").shows("[ERROR] 'all'").keys("⌫⏎⏎⏎").shows(COVERED);
}

#[test]
fn f3_allows_long_names() {
    let mut dari = Driver::new("ladder");
    dari.keys("Alexander,Bo⏎").shows("[ERROR] 'Alexander'").press(Key::function(3));
    dari.keys("⏎↓⏎⏎").shows("[Alexander]");
}

#[test]
fn the_real_cursor_follows_the_caret_in_cells_and_backspace_takes_a_syllable() {
    let mut dari = Driver::new("ladder");
    let start = dari.draw().frame.caret.unwrap();
    assert_eq!(dari.keys("가나다").draw().frame.caret, Some(Position::new(start.x + 6, start.y)));
    assert_eq!(
        dari.keys("←⌫").shows("┃  가다 ").frame.caret,
        Some(Position::new(start.x + 2, start.y))
    );
}

#[test]
fn a_paste_is_composed_split_and_never_run() {
    let decomposed = "\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}";
    Driver::new("ladder").paste(&format!("{decomposed}\rq\r?\r")).shows("민수, q, ?").shows("3명");
    Driver::new("ladder").paste("번호\t이름\r1\t민수\r2\t지영").shows("┃  민수, 지영 ");
    Driver::new("ladder").paste("a\tb").shows("┃  a, b ");
    Driver::new("ladder").keys("kept").paste("x\x1b[2Jy").shows("U+001B").shows("┃  kept ");
}

#[test]
fn offers_are_editable_text_that_follows_the_names_and_gives_the_draft_back() {
    let mut dari = Driver::new("ladder");
    dari.keys("a,b,c,d,e,f,g⏎mine↓").shows("커피,꽝*").shows("결과 7개 / 7명");
    dari.keys("↑").shows("┃  mine ").keys("↑↑").shows("1팀*3,2팀*2,3팀*2");
    dari.keys("⇥⇥,h").shows("1팀*3,2팀*3,3팀*2").keys("⇥⌫9").shows("결과 15개 / 8명");
}

#[test]
fn an_offer_is_edited_where_the_caret_is() {
    Driver::new("ladder").keys("a,b,c⏎↓←←").draw().keys("x").shows("┃  커피,x꽝* ");
}

#[test]
fn what_flags_give_is_not_asked_for_again() {
    Driver::new("ladder --names a,b --height 3").keys("x,y⏎").shows(COVERED);
    Driver::new("ladder --teams 2").keys("a,b,c⏎⏎").shows("2팀").shows(COVERED);
    Driver::new("ladder --teams 2").keys("↑a,b,c⏎⏎").shows(COVERED);
    Driver::new("ladder --names a,b --teams 2").keys("⎋y⏎").shows("┃  1팀*1,2팀*1 ");
    Driver::new("ladder --winners 3").keys("a,b⏎").shows("[ERROR] 당첨자 수는 1부터 2");
}

#[test]
fn a_form_keeps_its_text_when_it_is_left() {
    Driver::new("ladder").keys("a,b⏎x⎋2").shows("a,b").shows("┃  x ");
}

#[test]
fn up_recalls_recent_line_ups_with_their_prizes() {
    let mut dari = Driver::new("ladder --names Alexander,Bo --long-names --prizes 커피,꽝");
    dari.keys("q⎋2").press(Key::function(3)).press(Key::control('u')).keys("c,d⏎⏎⏎q⎋2,e");
    dari.keys("↑").shows("c, d").keys("↑").shows("Alexander, Bo").shows("커피, 꽝");
    dari.keys("↑").shows("더 불러올 명단이 없습니다.").keys("↓↓").shows("c,d,e");
    dari.keys("↑↑⏎⏎⏎").shows("[Alexander]");
}

#[test]
fn a_click_opens_a_menu_entry_and_focuses_a_field() {
    Driver::new("").click("사다리 타기").click("최대 사다리").keys("7").shows("┃  7 ");
}
