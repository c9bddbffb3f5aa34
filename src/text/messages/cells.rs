//! What is said about pointing at a roster's cells.

messages! {
    help_cells =>
        "이름이 든 칸의 범위. 채워진 칸을 모두 읽음",
        "The cells with the names; each filled one counts";
    ask_identifier =>
        "동명이인을 구별할 열",
        "The column that tells namesakes apart";
    wrong_cells(text: &str) =>
        "'{text}'은(는) 칸의 범위가 아닙니다. B3 또는 B3:D20처럼 열 문자와 줄 번호로 적어주세요.",
        "'{text}' is not a range of cells. Write column letters and row numbers, as in B3 or B3:D20.";
    cells_are_empty(ranges: &str) =>
        "{ranges} 범위에 채워진 칸이 없습니다. 열 문자와 줄 번호를 확인해주세요.",
        "No cell in {ranges} is filled. Check the column letters and row numbers.";
    point_at_cells =>
        "이름이 든 칸 직접 고르기",
        "Select the cells with the names";
    key_corner =>
        "모서리",
        "Corner";
    key_unselect =>
        "선택 해제",
        "Unselect";
    advise_first_corner =>
        "첫 이름에서 Space를 누르거나 클릭하세요.",
        "Press Space on the first name, or click it.";
    advise_other_corner =>
        "마지막 이름에서 Space를 누르거나 클릭하세요.",
        "Press Space on the last name, or click it.";
    advise_taking_cells =>
        "Enter로 읽거나, 범위를 더 고르세요.",
        "Enter reads these, or select more.";
}
