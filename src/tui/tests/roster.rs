//! The roster screen, and groups.

use super::driver::Driver;
use super::scenes::WORKBOOK;
use crate::game::names::Names;
use crate::store::{Home, Store};
use crate::testing::{names, numbered};
use crate::tui::key::Key;

fn opened(text: impl AsRef<[u8]>) -> Driver {
    let mut dari = Driver::new("");
    dari.file("list.csv", text).keys("o⏎");
    dari
}

/// Who is in the draw that Enter leads to.
fn drawn(dari: &mut Driver) -> Names {
    dari.keys("⏎⏎✓").last_draw().names().clone()
}

fn members(dari: &Driver) -> Vec<Names> {
    let groups = Store::new(Home::at(&dari.path(".home")), true).groups().unwrap();
    groups.iter().map(|group| group.names().clone()).collect()
}

#[test]
fn a_workbook_goes_from_the_file_to_a_draw_in_three_keys_and_a_tick() {
    let mut dari = opened(WORKBOOK);
    dari.shows("● 한가람")
        .shows("합계나 평균 줄")
        .keys("s⏎⏎")
        .shows("그룹 2개를 저장했습니다.")
        .keys("5⏎⏎⏎⏎✓");
    let mut next_day = dari.restart("");
    next_day.keys("5").click("이서연").shows("빠짐 1").keys("⏎✓");
    assert_eq!(next_day.last_draw().names(), &names("김민준,김민준 (2),Alexandra Montgomery"));
    assert_eq!(members(&next_day).iter().map(Names::count).collect::<Vec<_>>(), [3, 4]);
    next_day.keys("⎋⎋3…").shows("[2반 · 발표]");
}

#[test]
fn a_file_is_opened_by_its_path_or_by_dropping_it_and_a_missing_one_is_an_error() {
    let mut dari = Driver::new("ladder");
    let path = dari.file("우리 반.txt", "Ida\nSam\n").path("우리 반.txt");
    dari.keys("^onone.txt⏎")
        .shows("[ERROR]")
        .shows("none.txt")
        .keys("^u./우리 반.txt⏎")
        .shows("● Ida");
    dari.restart("").paste(&format!("\"{}\"", path.display())).shows("● Sam");
}

#[test]
fn the_column_is_changed_by_key_and_by_click() {
    let text = "name,city\nIda,Oslo\nSam,Lima\n";
    assert_eq!(drawn(opened(text).keys("→")), names("Oslo,Lima"));
    assert_eq!(drawn(opened(text).click("city")), names("Oslo,Lima"));
    assert_eq!(drawn(opened(text).action("이어 붙일").keys("↓⏎")), names("Ida Oslo,Sam Lima"));
}

#[test]
fn names_are_mended_added_and_struck_and_the_changes_outlast_another_column() {
    let mut dari = opened("no,name\n1,all\n2,Sam\n3,Roy\n");
    dari.keys("⏎")
        .shows("[ERROR] 2번째 줄: 'all'")
        .hides("--")
        .keys("e^uSam⏎")
        .shows("[ERROR] 'Sam'")
        .keys("^uAl⏎↓↓")
        .action("지우기")
        .action("사람 추가")
        .keys("Eve⏎←→");
    assert_eq!(drawn(&mut dari), names("Al,Sam,Eve"));
}

#[test]
fn a_doubtful_paste_opens_the_screen_and_asks_without_naming_a_flag() {
    let mut dari = Driver::new("ladder");
    dari.paste("Ida\nSam\nIda\n")
        .shows("같은 사람인가요?")
        .shows("서로 다른 사람 · 3명: Ida, Sam, Ida")
        .hides("--")
        .keys("↓⏎");
    assert_eq!(drawn(&mut dari), names("Ida,Sam,Ida (2)"));
}

#[test]
fn rows_are_filtered_and_weighted_by_their_columns() {
    let mut dari = opened("name,going,n\nIda,yes,3\nSam,no,1\nRoy,yes,1\n");
    dari.action("거르기")
        .keys("↓↓⏎↓⏎")
        .shows("조건에 안 맞음")
        .action("가중치")
        .keys("↓↓↓⏎")
        .shows("×3");
    assert_eq!(
        (drawn(&mut dari), dari.last_draw().recipe().weights()),
        (names("Ida,Roy"), vec![3, 1])
    );
}

#[test]
fn someone_among_thousands_is_found_and_ticked_off() {
    let mut dari = opened(numbered(5000).replace(',', "\n"));
    dari.shows("5000명")
        .press(Key::END)
        .shows("p5000")
        .keys("/p1234⏎ ")
        .shows("○ p1234")
        .shows("4999명");
    assert!(drawn(&mut dari).find("p1234").is_err());
}

#[test]
fn a_group_is_saved_with_those_who_are_away_and_typing_replaces_its_suggested_name() {
    let mut dari = opened("Ida\nSam\nRoy\n");
    dari.keys(" s../x⏎").shows(" ../x · 3명");
    assert_eq!(members(&dari), [names("Ida,Sam,Roy")]);
    assert_eq!(members(dari.action("그룹 지우기").keys("↓⏎")), []);
}

#[test]
fn a_name_in_other_capitals_asks_before_it_changes_that_group() {
    let mut dari = opened("Ida\nSam\nRoy\n");
    dari.keys("sClass⏎");
    dari.file("list.csv", "Ida\nSam\nEve\n").press(Key::ESC).keys("o⏎sclass⏎").shows("Roy");
    assert_eq!(members(&dari), [names("Ida,Sam,Roy")]);
    dari.keys("⏎").shows("Class · 3명");
    assert_eq!(members(&dari), [names("Ida,Sam,Eve")]);
}

#[test]
fn cells_are_selected_by_keys_or_by_clicks() {
    let text = "team,name,partner\n1,Ida,Sam\n2,Ben,Eve\n";
    let mut dari = opened(text);
    dari.action("칸").keys("↓→ ↓→ ").shows("B2:C3").keys("⏎");
    assert_eq!(drawn(&mut dari), names("Ida,Sam,Ben,Eve"));
    let mut dari = opened(text);
    dari.action("칸").click("Eve").click("Sam").shows("C2:C3").keys("⏎");
    assert_eq!(drawn(&mut dari), names("Sam,Eve"));
}

#[test]
fn a_chosen_column_tells_namesakes_apart() {
    let mut dari = opened("name,town\nIda,Oslo\nSam,Rome\nIda,Bern\nIda,Oslo\n");
    dari.press(Key::ESC).action("동명이인을 구별할 열").keys("↓⏎");
    assert_eq!(drawn(&mut dari), names("Ida,Sam,Ida (2)"));
}

#[test]
fn hidden_rows_are_named_and_can_be_taken() {
    let mut dari = Driver::new("");
    dari.file("list.xlsx", crate::testing::workbook(&["name", "Ida", "Sam", "Roy"], ""));
    dari.keys("o⏎").shows("숨겨진 행 1개").hides("Sam").hides("--with-hidden");
    dari.action("숨겨진 행도").hides("숨겨진 행");
    assert_eq!(drawn(&mut dari), names("Ida,Sam,Roy"));
}

#[test]
fn changes_outlast_reading_the_hidden_rows_and_stay_with_their_person() {
    let mut dari = Driver::new("");
    dari.file("list.xlsx", crate::testing::workbook(&["name", "Ida", "Sam", "Roy", "Kim"], ""));
    dari.keys("o⏎/Roy⏎ /Kim⏎e^uKit⏎").action("사람 추가").keys("Zoe⏎").action("숨겨진 행도");
    assert_eq!(drawn(&mut dari), names("Ida,Sam,Kit,Zoe"));
}

#[test]
fn another_file_inherits_no_choice_of_the_one_before() {
    let mut dari = Driver::new("");
    dari.file("a.csv", "name,pet\nIda,cat\nSam,dog\n")
        .file("b.csv", "name,pet\nRoy,fox\nKim,owl\n");
    let other = dari.path("b.csv");
    dari.keys("o⏎→").shows("● cat").paste(other.to_str().unwrap());
    assert_eq!(drawn(&mut dari), names("Roy,Kim"));
}

#[test]
fn q_leaves_a_roster_and_asks_first_if_it_was_changed() {
    for (keys, has_left) in [("q", true), (" q", false), (" qq", true)] {
        let mut dari = Driver::new("");
        dari.file("a.txt", "Ida\nSam\nRoy\n").keys("o⏎").keys(keys);
        assert_eq!(dari.exit.is_some(), has_left, "{keys}: {}", dari.screen());
    }
}

#[test]
fn an_odd_row_is_one_choice_that_shows_who_is_left() {
    let text = "no,name\n1,Ida\n2,Total\n3,Sam\n";
    let mut dari = opened(text);
    dari.shows("'Total'").shows("2명: Ida, Sam").keys("⏎");
    assert_eq!(drawn(&mut dari), names("Ida,Sam"));
    assert_eq!(drawn(opened(text).keys("↓⏎")), names("Ida,Total,Sam"));
}

#[test]
fn a_refused_group_name_stays_as_it_was_typed() {
    let mut dari = opened("Ida\nSam\nRoy\n");
    dari.keys("s").keys(&"x".repeat(200)).keys("⏎").shows("[ERROR]").keys("←").shows("xxx");
}

#[test]
fn a_click_on_a_tab_opens_its_sheet_though_an_empty_one_comes_before() {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet();
    for (title, people) in [("East", ["Ida", "Sam"]), ("West", ["Roy", "Kim"])] {
        book.add_worksheet().set_name(title).unwrap().write_column(0, 0, people).unwrap();
    }
    let mut dari = Driver::new("");
    dari.file("list.xlsx", book.save_to_buffer().unwrap()).keys("o⏎").shows("● Ida");
    dari.click("West").shows("● Roy");
}

#[test]
fn the_cells_to_point_at_cover_the_list() {
    opened("name\nIda\nSam\nRoy\n").shows("●").action("칸").hides("●");
}
