//! What is said about rosters, and about the files that dari keeps and writes.

messages! {
    on_line(line: usize, cause: &str) =>
        "{line}번째 줄: {cause}",
        "line {line}: {cause}";
    file_unreadable(cause: &str) =>
        "파일을 읽을 수 없습니다. 경로와 권한을 확인해주세요. ({cause})",
        "The file cannot be read. Check its path and permissions. ({cause})";
    file_too_big(mebibytes: usize) =>
        "파일이 너무 큽니다. 압축을 풀어 {mebibytes} MiB까지 읽으니, 이름만 따로 저장해주세요.",
        "The file is too large: the limit is {mebibytes} MiB, unpacked too. Save the names on their own.";
    too_many_rows(most: usize) =>
        "줄이나 이름이 {most}개를 넘습니다. 필요한 사람만 따로 저장해주세요.",
        "The file has over {most} rows or names. Save only those who take part.";
    line_too_long =>
        "한 줄이 1 MiB를 넘습니다. 한 줄에 한 명씩 적어주세요.",
        "The line is over 1 MiB. Write one name on each line.";
    file_is_binary =>
        "명단이 아닌 이진 파일이거나 BOM 없는 UTF-16입니다. 명단을 UTF-8 텍스트, CSV, 통합 문서로 저장해주세요.",
        "This is a binary file, or UTF-16 without its mark. Save the names as UTF-8 text, CSV or a workbook.";
    not_in_encoding(encoding: &str) =>
        "{encoding} 인코딩으로 읽히지 않는 글자가 있습니다. UTF-8로 다시 저장해주세요.",
        "Some bytes are not text in the encoding {encoding}. Save the file again as UTF-8.";
    broken_workbook =>
        "통합 문서가 손상되었습니다. 다시 저장하거나 CSV로 저장해주세요.",
        "The workbook is damaged. Save it again, or as CSV.";
    encrypted_workbook =>
        "암호가 걸린 통합 문서입니다. 암호 없이 다시 저장해주세요.",
        "The workbook is encrypted. Save a copy without the password.";
    sprawling_workbook =>
        "시트의 칸이 너무 멀리 흩어져 있습니다. xlsx나 CSV로 저장해주세요.",
        "The sheet's cells lie too far apart to open. Save it as xlsx or CSV.";
    no_names =>
        "이름이 없는 빈 명단입니다. 한 줄에 한 명씩 적어주세요.",
        "The list is empty. Write one name on each line.";
    extra_cells =>
        "제목 줄보다 칸이 많습니다. 쉼표가 든 칸은 따옴표로 감싸주세요.",
        "This row has more cells than the heading. Put quotes around a cell that has a comma.";
    twin(line: usize) =>
        "{line}번째 줄과 같은 이름",
        "same name as line {line}";
    more_problems(count: usize) =>
        "문제가 {count}개 더 있습니다.",
        "There are {count} more problems.";
    which_sheet =>
        "명단이 든 시트가 여러 개입니다.",
        "Several sheets are filled.";
    no_such_sheet(wanted: &str) =>
        "'{wanted}' 시트가 없습니다.",
        "There is no sheet '{wanted}'.";
    which_block =>
        "파일에 명단이 여러 개 있습니다.",
        "The file holds several lists.";
    no_such_block(wanted: usize) =>
        "{wanted}번째 명단은 없습니다.",
        "There is no list {wanted}.";
    which_column =>
        "어느 열이 이름인지 알 수 없습니다.",
        "It is unclear which column has the names.";
    no_such_column(wanted: &str, columns: &str) =>
        "'{wanted}' 열이 없습니다. 제목이나 번호로 골라주세요. 열: {columns}",
        "There is no column '{wanted}'. Give a heading or a number. Columns: {columns}";
    advise_cells =>
        "또는 --cells B3:D20처럼 이름이 든 칸을 가리켜주세요.",
        "Or point at the cells with the names, as in --cells B3:D20.";
    filter_leaves_too_few(left: usize, column: &str, values: &str) =>
        "조건에 맞는 사람이 {left}명뿐입니다. 조건을 바꿔주세요. '{column}' 열에 있는 값: {values}",
        "The filter leaves too few people ({left}). Change it. The column '{column}' has: {values}";
        unused_exclusion(value: &str) =>
        "'{value}' 값이 든 줄이 없어 아무도 빼지 않았습니다. 철자를 확인해주세요.",
        "No row has the value '{value}', so it left nobody out. Check its spelling.";
    choose_flag =>
        "하나를 골라 붙여주세요:",
        "Add one of these:";
    advise_without =>
        "몇 줄만 빼려면 --without에 적어주세요.",
        "--without leaves out only some of them.";
    advise_encoding =>
        "다른 인코딩이면 --encoding으로 알려주세요.",
        "--encoding LABEL names another encoding.";
    guessed_encoding(encoding: &str) =>
        "인코딩을 {encoding}(으)로 추정해 읽었습니다. 이름이 맞는지 확인해주세요.",
        "The encoding was guessed as {encoding}. Check that the names look right.";
    quoted_row(line: usize, text: &str) =>
        "{line}번째 줄 '{text}'",
        "line {line} '{text}'";
    skipped_rows(rows: &str) =>
        "이름이 아니라서 건너뛰었습니다: {rows}",
        "Skipped as not names: {rows}";
    merged_rows(rows: &str) =>
        "앞에 나온 사람과 같아서 한 번만 넣었습니다: {rows}",
        "Counted once, as the same person as above: {rows}";
    numbered_rows(rows: &str) =>
        "동명이인에 번호를 붙였습니다: {rows}",
        "Namesakes were numbered: {rows}";
    out_title =>
        "제목",
        "title";
    out_heading =>
        "제목 줄",
        "heading";
    out_summary =>
        "합계나 평균 줄",
        "a total or an average";
    out_no_name =>
        "이름 없음",
        "no name";
    out_aside =>
        "명단 밖의 줄",
        "outside the list";
    out_filtered =>
        "조건에 안 맞음",
        "filtered out";
    out_repeat(line: usize) =>
        "{line}번째 줄과 같은 사람",
        "same as line {line}";
    out_absent =>
        "빠짐",
        "absent";
    no_home =>
        "기록을 둘 폴더를 찾지 못했습니다. DARI_HOME을 정해주세요.",
        "There is no folder for the history and the groups. Set DARI_HOME.";
    store_unread(path: &str, cause: &str) =>
        "읽지 못했습니다. 파일이나 DARI_HOME을 확인해주세요. ({path}: {cause})",
        "A stored file cannot be read. Check it or DARI_HOME. ({path}: {cause})";
    history_unwritten(path: &str, cause: &str) =>
        "기록을 저장하지 못했습니다. 폴더나 DARI_HOME을 확인해주세요. ({path}: {cause})",
        "The history was not saved. Check the folder or DARI_HOME. ({path}: {cause})";
    history_undeleted(path: &str, cause: &str) =>
        "기록을 지우지 못했습니다. 경로를 확인하고 직접 지워주세요. ({path}: {cause})",
        "The history was not deleted. Check the path, and remove it yourself. ({path}: {cause})";
    groups_unwritten(path: &str, cause: &str) =>
        "그룹을 저장하지 못해 이전 그대로입니다. 디스크 공간과 폴더를 확인해주세요. ({path}: {cause})",
        "The groups were not saved, and are as before. Check the disk and the folder. ({path}: {cause})";
    groups_busy =>
        "다른 dari가 그룹 파일을 쓰고 있습니다. 그쪽을 끝낸 뒤 다시 해주세요.",
        "Another dari holds the groups. Let it finish, and try again.";
    groups_damaged(path: &str, cause: &str) =>
        "그룹 파일이 손상되어 그대로 두었습니다. 고치거나 다른 곳으로 옮겨주세요. ({path}: {cause})",
        "The groups file is damaged, and was left as it is. Mend it or move it away. ({path}: {cause})";
    groups_newer(path: &str, version: u64) =>
        "새 버전의 dari가 쓴 그룹 파일(버전 {version})이라 그대로 두었습니다. dari를 업데이트해주세요. ({path})",
        "The groups file is from a newer dari (version {version}), and was left as it is. Update dari. ({path})";
    no_such_group(name: &str, known: &str) =>
        "'{name}' 그룹이 없습니다. 먼저 저장해주세요. 있는 그룹: {known}",
        "There is no group '{name}'. Save it first. Groups: {known}";
    lines_skipped(count: usize) =>
        "읽을 수 없거나 새 버전이 쓴 기록 {count}줄은 건너뛰고 파일에 그대로 두었습니다.",
        "Damaged or newer history lines were skipped and left in the file: {count}";
    record_damaged(cause: &str) =>
        "손상되었거나 dari의 기록이 아닙니다. --out FILE.json으로 저장한 파일을 넣어주세요. ({cause})",
        "The record is damaged, or is no record. Give a file saved with --out FILE.json. ({cause})";
    record_newer(version: u64) =>
        "새 버전의 dari가 쓴 기록(버전 {version})입니다. dari를 업데이트해주세요.",
        "The record is from a newer dari (version {version}). Update dari.";
    record_too_big(mebibytes: usize) =>
        "기록이 너무 큽니다. 추첨 기록은 {mebibytes} MiB를 넘지 않으니 파일을 확인해주세요.",
        "The file is too large: no record is over {mebibytes} MiB. Check that it is the right one.";
    record_is_no_draw =>
        "다리 건너기의 기록입니다. 사다리 추첨의 기록을 넣어주세요.",
        "This is the record of a bridge. Give that of a draw.";
    file_unwritten(path: &str, cause: &str) =>
        "파일을 저장하지 못했습니다. 폴더와 디스크 공간을 확인해주세요. ({path}: {cause})",
        "The file was not saved. Check the folder and the disk. ({path}: {cause})";
    folder_not_empty(path: &str) =>
        "'{path}' 폴더에 이미 파일이 있습니다. 예전 쪽지와 섞이지 않게 새 폴더를 넣어주세요.",
        "The folder '{path}' is not empty. Give a new one, so that old notes do not mix in.";
    misdrawn(texts: &str) =>
        "그림의 글꼴로는 제대로 쓸 수 없는 글자가 있습니다: {texts}. 글이나 엑셀 표도 함께 보내주세요.",
        "The picture's font cannot write these properly: {texts}. Send the text or a table with it.";
    picture_is_cut =>
        "… 그림에 다 담지 못했습니다. 전체 결과는 CSV로 저장해주세요.",
        "… The rest do not fit in a picture. A CSV holds everyone.";
    file_saved(path: &str) =>
        "저장했습니다: {path}",
        "Saved: {path}";
    out_is_roster(path: &str) =>
        "'{path}'은(는) 방금 읽은 명단이라 덮어쓰지 않습니다. --out에 다른 이름을 주세요.",
        "'{path}' is the roster that was read, so it is not overwritten. Give --out another name.";
    out_is_own(path: &str) =>
        "'{path}'은(는) dari가 그룹이나 기록을 두는 파일입니다. --out에 다른 이름을 주세요.",
        "'{path}' is where dari keeps its groups or its history. Give --out another name.";
    out_is_not_ours(path: &str) =>
        "'{path}'은(는) dari가 쓴 그대로의 표가 아니라서 덮어쓰지 않습니다. --out에 다른 이름을 주세요.",
        "'{path}' is a table that dari did not write, or that has been saved since, so it is not overwritten. Give --out another name.";
    other_format =>
        "xlsx, xls, ods가 아닌 파일입니다(xlsb, hwp, docx 등). 명단을 xlsx나 CSV로 저장해주세요.",
        "This is no xlsx, xls or ods file, but another kind, such as xlsb, hwp or docx. Save the names as xlsx or CSV.";
    out_odd =>
        "모양이 다른 줄",
        "unlike the rest";
    odd_rows(rows: &str) =>
        "다른 줄과 모양이 달라 사람이 아닐 수 있습니다: {rows}.",
        "These rows are unlike the rest, and may not be people: {rows}.";
    twins(rows: &str) =>
        "같은 이름이 두 번 나오는데, 한 사람인지 알 수 없습니다: {rows}.",
        "These names appear twice, and nothing says whether they are one person: {rows}.";
    help_odd_rows =>
        "모양이 다른 줄을 빼거나(skip) 넣습니다(keep)",
        "Rows unlike the rest are left out (skip) or are people (keep)";
    ask_odd_rows =>
        "이 줄도 사람인가요?",
        "Are these people?";
    odd_rows_are_none =>
        "아니요, 뺍니다",
        "No, leave them out";
    odd_rows_are_people =>
        "네, 넣습니다",
        "Yes, take them";
    decide_row_by_row =>
        "한 줄씩 정하기 (Space)",
        "Decide row by row, with Space";
}
