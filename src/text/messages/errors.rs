//! What went wrong, and the way out.

messages! {
    wrong_length(min: usize, max: usize) => "다리 길이는 {min}부터 {max} 사이의 숫자여야 합니다.", "The bridge's length must be a number from {min} to {max}.";
    wrong_height(min: usize, max: usize) => "사다리 높이는 {min}부터 {max} 사이의 숫자여야 합니다.", "The ladder's height must be a number from {min} to {max}.";
    wrong_players(min: usize, max: usize) => "인원은 {min}부터 {max} 사이의 숫자여야 합니다.", "The players must be a number from {min} to {max}.";
    wrong_winners(most: usize) => "당첨자 수는 1부터 {most} 사이의 숫자여야 합니다. 인원보다 많을 수 없습니다.", "The winners must be a number from 1 to {most}, and no more than the players.";
    wrong_teams(most: usize) => "팀 수는 1부터 {most} 사이의 숫자여야 합니다. 인원보다 많을 수 없습니다.", "The teams must be a number from 1 to {most}, and no more than the players.";
    wrong_move => "이동할 칸은 U 또는 D여야 합니다.", "The move must be U or D.";
    wrong_retry => "재시도는 R, 종료는 Q를 입력해야 합니다.", "The answer must be R to retry or Q to quit.";
    needs_capital(capital: char) => "소문자는 쓸 수 없습니다. 대문자 {capital}로 입력해주세요.", "Only capitals count. Enter {capital}.";
    wrong_game => "다리 건너기는 1, 사다리 타기는 2를 입력해야 합니다.", "Enter 1 for the bridge or 2 for the ladder.";
    forbidden(code: u32) => "제어 문자(U+{code:04X})는 쓸 수 없습니다. 빼고 다시 입력해주세요.", "The control character U+{code:04X} is not allowed. Leave it out.";
    not_utf8 => "UTF-8 텍스트가 아닙니다. 터미널이나 입력의 인코딩을 UTF-8로 바꿔주세요.", "This is not UTF-8 text. Set the terminal or the input to UTF-8.";
    input_too_big => "입력이 1 MiB를 넘습니다. 더 짧게 입력해주세요.", "The input is over 1 MiB. Enter something shorter.";
    field_full(kibibytes: usize) => "입력란에는 {kibibytes} KiB까지 들어갑니다. 더 짧게 입력해주세요.", "A field holds up to {kibibytes} KiB. Enter something shorter.";
    input_ended => "게임이 끝나기 전에 입력이 끝났습니다. 질문마다 한 줄씩 답해주세요.", "The input ended before the game did. Give a line for each question.";
    empty_seed => "시드가 비어 있습니다. 아무 글자나 넣거나 --seed를 빼주세요.", "The seed is empty. Give any text, or leave --seed out.";

    empty_entry(place: usize) => "목록의 {place}번째 항목이 비어 있습니다. 남는 쉼표를 지워주세요.", "Entry {place} of the list is empty. Remove the extra separator.";
    unclosed_quote => "따옴표(\")가 닫히지 않았습니다. 닫거나 지워주세요.", "A quote (\") is never closed. Close it or remove it.";
    after_quote(text: &str) => "닫는 따옴표 뒤에 '{text}'이(가) 있습니다. 항목 전체를 따옴표로 감싸주세요.", "'{text}' follows a closing quote. Put the whole entry in the quotes.";
    wrong_repeat(entry: &str, most: usize) => "'{entry}': 반복 횟수는 1부터 {most}까지입니다. *를 글자로 쓰려면 따옴표로 감싸주세요.", "'{entry}': a repeat must be from 1 to {most}. Put it in quotes if the * is text.";

    empty_name => "이름이 비어 있습니다. 이름을 입력해주세요.", "The name is empty. Enter a name.";
    name_needs_long(name: &str, short: usize, long: usize) => "'{name}': 이름은 {short}자까지입니다. --long-names(전체 화면에서는 F3)로 {long}자까지 쓸 수 있습니다.", "'{name}' is over {short} characters. Allow {long} with --long-names (F3 in full screen).";
    name_too_long(name: &str, long: usize) => "'{name}': 긴 이름도 {long}자까지입니다. 줄여주세요.", "'{name}' is over {long} characters. Shorten it.";
    reserved_name(name: &str) => "'{name}': 전체 결과를 보는 말이라 이름으로 쓸 수 없습니다. 다른 이름을 써주세요.", "'{name}' asks for everyone's result, so it cannot be a name. Use another.";
    duplicate_name(name: &str) => "'{name}': 같은 이름이 두 번 있습니다. 숫자를 붙여 구별해주세요.", "'{name}' appears twice. Add a number to tell them apart.";
    name_count(min: usize, max: usize, count: usize) => "이름은 {min}명부터 {max}명까지 쉼표로 구분해 입력해주세요. (지금 {count}명)", "Give {min} to {max} names, separated by commas. (Now: {count})";
    unknown_name(name: &str) => "'{name}': 참가자 중에 없는 이름입니다. 명단에 있는 대로 입력해주세요.", "'{name}' is not a player. Enter the name as it is listed.";
    ambiguous_name(name: &str) => "'{name}': 대소문자만 다른 이름이 여럿입니다. 정확히 입력해주세요.", "'{name}' fits several names that differ in case. Enter one exactly.";

    empty_prize => "비어 있는 결과가 있습니다. 내용을 입력해주세요.", "A prize is empty. Give it some text.";
    prize_too_long(prize: &str, most: usize) => "'{prize}': 결과는 {most}자까지입니다. 줄여주세요.", "'{prize}' is over {most} characters. Shorten it.";
    two_rests => "'나머지 전부'를 뜻하는 *는 한 번만 쓸 수 있습니다. 하나에는 꽝*2처럼 개수를 붙여주세요.", "Only one prize can take all the rest. Give the other a count, like miss*2.";
    count_mismatch(names: usize, prizes: usize) => "이름은 {names}명인데 결과는 {prizes}개입니다. 개수를 맞춰주세요. (꽝*은 나머지 전부)", "Names: {names}, prizes: {prizes}. Make them equal (miss* fills the rest).";

    on_line(line: usize, cause: &str) => "{line}번째 줄: {cause}", "line {line}: {cause}";
    file_unreadable(cause: &str) => "파일을 읽을 수 없습니다. 경로와 권한을 확인해주세요. ({cause})", "The file cannot be read. Check its path and permissions. ({cause})";
    file_too_big => "파일이 1 MiB를 넘습니다. 이름만 따로 저장해주세요.", "The file is over 1 MiB. Save the names on their own.";
    file_is_workbook => "엑셀 등의 통합 문서는 읽을 수 없습니다. CSV로 저장해주세요.", "This is a workbook. Save it as CSV.";
    file_is_binary => "텍스트 파일이 아닙니다. 텍스트나 CSV로 저장해주세요.", "This is a binary file, not text. Save the names as text or CSV.";
    unknown_encoding => "UTF-8, UTF-16, CP949 어느 것으로도 읽히지 않습니다. UTF-8로 저장해주세요.", "The encoding is not UTF-8, UTF-16 or CP949. Save the file as UTF-8.";
    no_names => "이름이 없는 빈 명단입니다. 한 줄에 한 명씩 적어주세요.", "The list is empty. Write one name on each line.";
    needs_column(columns: &str) => "어느 열이 이름인지 알 수 없습니다. --column으로 고르거나 그 열만 복사해주세요. 열: {columns}", "It is unclear which column has the names. Pick it with --column, or copy it alone. Columns: {columns}";
    no_such_column(wanted: &str, columns: &str) => "'{wanted}' 열이 없습니다. --column에 제목이나 번호를 넣어주세요. 열: {columns}", "There is no column '{wanted}'. Give --column a heading or a number. Columns: {columns}";
    extra_cells => "제목 줄보다 칸이 많습니다. 쉼표가 든 칸은 따옴표로 감싸주세요.", "This row has more cells than the heading. Put quotes around a cell that has a comma.";
    guessed_encoding(encoding: &str) => "인코딩을 {encoding}(으)로 추정해 읽었습니다. 이름이 맞는지 확인해주세요.", "The encoding was guessed as {encoding}. Check that the names look right.";
    skipped_row(line: usize, text: &str) => "{line}번째 줄 '{text}'", "line {line} '{text}'";
    skipped_rows(rows: &str) => "이름이 아니라서 건너뛰었습니다: {rows}", "Skipped as not names: {rows}";
    no_heading(first: &str) => "제목 줄이 없다고 보고 '{first}'부터 이름으로 읽었습니다.", "No heading was found, so the names start with '{first}'.";
    dropped_markers => "이름 앞의 번호나 글머리 기호는 뺐습니다.", "The numbers or bullets before the names were dropped.";

    no_home => "기록을 둘 폴더를 찾지 못했습니다. DARI_HOME을 정해주세요.", "There is no folder for the history. Set DARI_HOME.";
    history_unread(path: &str, cause: &str) => "기록을 읽지 못했습니다. 파일이나 DARI_HOME을 확인해주세요. ({path}: {cause})", "The history cannot be read. Check the file or DARI_HOME. ({path}: {cause})";
    history_unwritten(path: &str, cause: &str) => "기록을 저장하지 못했습니다. 폴더나 DARI_HOME을 확인해주세요. ({path}: {cause})", "The history was not saved. Check the folder or DARI_HOME. ({path}: {cause})";
    lines_skipped(count: usize) => "읽을 수 없거나 새 버전이 쓴 기록 {count}줄은 건너뛰고 파일에 그대로 두었습니다.", "Damaged or newer history lines were skipped and left in the file: {count}";
    system_failure(cause: &str) => "입출력에 실패했습니다: {cause}", "Input or output failed: {cause}";

    unknown_argument(argument: &str) => "'{argument}': 알 수 없는 인자입니다.", "'{argument}' is not a known argument.";
    did_you_mean(guess: &str) => "혹시 {guess}인가요?", "Did you mean {guess}?";
    missing_argument(arguments: &str) => "필요한 인자가 없습니다: {arguments}.", "A required argument is missing: {arguments}.";
    missing_value(argument: &str) => "{argument}에 값이 필요합니다.", "{argument} needs a value.";
    wrong_value(value: &str, argument: &str, valid: &str) => "'{value}': {argument}에 쓸 수 있는 값은 {valid}입니다.", "'{value}' is not a value for {argument}. Use one of: {valid}.";
    conflicting_arguments(first: &str, second: &str) => "함께 쓸 수 없는 인자입니다: {first}, {second}. 하나만 남겨주세요.", "{first} cannot be used with {second}. Keep one.";
    wrong_arguments(argument: &str) => "인자가 올바르지 않습니다. {argument}", "The arguments are wrong. {argument}";
    see_help => "사용법은 --help로 볼 수 있습니다.", "See --help.";
    stdin_is_for_draw => "--names-file -는 dari draw에서만 쓸 수 있습니다. 파일 경로를 넣어주세요.", "--names-file - works only with dari draw. Give a file's path.";
}
