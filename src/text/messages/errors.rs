//! What went wrong, and the way out.

messages! {
    wrong_length(min: usize, max: usize) =>
        "다리 길이는 {min}부터 {max} 사이의 숫자여야 합니다.",
        "The bridge's length must be a number from {min} to {max}.";
    wrong_height(min: usize, max: usize) =>
        "사다리 높이는 {min}부터 {max} 사이의 숫자여야 합니다.",
        "The ladder's height must be a number from {min} to {max}.";
    wrong_players(min: usize, max: usize) =>
        "인원은 {min}부터 {max} 사이의 숫자여야 합니다.",
        "The players must be a number from {min} to {max}.";
    wrong_winners(most: usize) =>
        "당첨자 수는 1부터 {most} 사이의 숫자여야 합니다. 인원보다 많을 수 없습니다.",
        "The winners must be a number from 1 to {most}, and no more than the players.";
    wrong_teams(most: usize) =>
        "팀 수는 1부터 {most} 사이의 숫자여야 합니다. 인원보다 많을 수 없습니다.",
        "The teams must be a number from 1 to {most}, and no more than the players.";
    wrong_move =>
        "이동할 칸은 U 또는 D여야 합니다.",
        "The move must be U or D.";
    wrong_retry =>
        "재시도는 R, 종료는 Q를 입력해야 합니다.",
        "The answer must be R to retry or Q to quit.";
    needs_capital(capital: char) =>
        "소문자는 쓸 수 없습니다. 대문자 {capital}로 입력해주세요.",
        "Only capitals count. Enter {capital}.";
    wrong_game =>
        "다리 건너기는 1, 사다리 타기는 2를 입력해야 합니다.",
        "Enter 1 for the bridge or 2 for the ladder.";
    forbidden(code: u32) =>
        "제어 문자(U+{code:04X})는 쓸 수 없습니다. 빼고 다시 입력해주세요.",
        "The control character U+{code:04X} is not allowed. Leave it out.";
    not_utf8 =>
        "UTF-8 텍스트가 아닙니다. 터미널이나 입력의 인코딩을 UTF-8로 바꿔주세요.",
        "This is not UTF-8 text. Set the terminal or the input to UTF-8.";
    input_too_big =>
        "입력이 1 MiB를 넘습니다. 더 짧게 입력해주세요.",
        "The input is over 1 MiB. Enter something shorter.";
    field_full(kibibytes: usize) =>
        "입력란에는 {kibibytes} KiB까지 들어갑니다. 더 짧게 입력해주세요.",
        "A field holds up to {kibibytes} KiB. Enter something shorter.";
    input_ended =>
        "게임이 끝나기 전에 입력이 끝났습니다. 질문마다 한 줄씩 답해주세요.",
        "The input ended before the game did. Give a line for each question.";
    empty_seed =>
        "시드가 비어 있습니다. 아무 글자나 넣거나 --seed를 빼주세요.",
        "The seed is empty. Give any text, or leave --seed out.";
    empty_entry(place: usize) =>
        "목록의 {place}번째 항목이 비어 있습니다. 남는 쉼표를 지워주세요.",
        "Entry {place} of the list is empty. Remove the extra separator.";
    unclosed_quote =>
        "따옴표(\")가 닫히지 않았습니다. 닫거나 지워주세요.",
        "A quote (\") is never closed. Close it or remove it.";
    after_quote(text: &str) =>
        "닫는 따옴표 뒤에 '{text}'이(가) 있습니다. 항목 전체를 따옴표로 감싸주세요.",
        "'{text}' follows a closing quote. Put the whole entry in the quotes.";
    wrong_repeat(entry: &str, most: usize) =>
        "'{entry}': 반복 횟수는 1부터 {most}까지입니다. *를 글자로 쓰려면 따옴표로 감싸주세요.",
        "'{entry}': a repeat must be from 1 to {most}. Put it in quotes if the * is text.";
    empty_name =>
        "이름이 비어 있습니다. 이름을 입력해주세요.",
        "The name is empty. Enter a name.";
    name_too_long(name: &str, long: usize) =>
        "'{name}': 긴 이름도 {long}자까지입니다. 줄여주세요.",
        "'{name}' is over {long} characters. Shorten it.";
    reserved_name(name: &str) =>
        "'{name}': 전체 결과를 보는 말이라 이름으로 쓸 수 없습니다. 다른 이름을 써주세요.",
        "'{name}' asks for everyone's result, so it cannot be a name. Use another.";
    duplicate_name(name: &str) =>
        "'{name}': 같은 이름이 두 번 있습니다. 숫자를 붙여 구별해주세요.",
        "'{name}' appears twice. Add a number to tell them apart.";
    name_count(min: usize, max: usize, count: usize) =>
        "이름은 {min}명부터 {max}명까지 쉼표로 구분해 입력해주세요. (지금 {count}명)",
        "Give {min} to {max} names, separated by commas. (Now: {count})";
    unknown_name(name: &str) =>
        "'{name}': 참가자 중에 없는 이름입니다. 명단에 있는 대로 입력해주세요.",
        "'{name}' is not a player. Enter the name as it is listed.";
    ambiguous_name(name: &str) =>
        "'{name}': 대소문자만 다른 이름이 여럿입니다. 정확히 입력해주세요.",
        "'{name}' fits several names that differ in case. Enter one exactly.";
    empty_prize =>
        "비어 있는 결과가 있습니다. 내용을 입력해주세요.",
        "A prize is empty. Give it some text.";
    prize_too_long(prize: &str, most: usize) =>
        "'{prize}': 결과는 {most}자까지입니다. 줄여주세요.",
        "'{prize}' is over {most} characters. Shorten it.";
    two_rests =>
        "'나머지 전부'를 뜻하는 *는 한 번만 쓸 수 있습니다. 하나에는 꽝*2처럼 개수를 붙여주세요.",
        "Only one prize can take all the rest. Give the other a count, like miss*2.";
    count_mismatch(names: usize, prizes: usize) =>
        "이름은 {names}명인데 결과는 {prizes}개입니다. 개수를 맞춰주세요. (꽝*은 나머지 전부)",
        "Names: {names}, prizes: {prizes}. Make them equal (miss* fills the rest).";
    system_failure(cause: &str) =>
        "입출력에 실패했습니다: {cause}",
        "Input or output failed: {cause}";
    enter_closes_window =>
        "Enter를 누르면 창이 닫힙니다.",
        "Press Enter to close this window.";
    unknown_argument(argument: &str) =>
        "'{argument}': 알 수 없는 인자입니다.",
        "'{argument}' is not a known argument.";
    did_you_mean(guess: &str) =>
        "혹시 {guess}인가요?",
        "Did you mean {guess}?";
    missing_argument(arguments: &str) =>
        "필요한 인자가 없습니다: {arguments}.",
        "A required argument is missing: {arguments}.";
    missing_value(argument: &str) =>
        "{argument}에 값이 필요합니다.",
        "{argument} needs a value.";
    wrong_value(value: &str, argument: &str, valid: &str) =>
        "'{value}': {argument}에 쓸 수 있는 값은 {valid}입니다.",
        "'{value}' is not a value for {argument}. Use one of: {valid}.";
    conflicting_arguments(first: &str, second: &str) =>
        "함께 쓸 수 없는 인자입니다: {first}, {second}. 하나만 남겨주세요.",
        "{first} cannot be used with {second}. Keep one.";
    wrong_arguments(argument: &str) =>
        "인자가 올바르지 않습니다. {argument}",
        "The arguments are wrong. {argument}";
    see_help =>
        "사용법은 --help로 볼 수 있습니다.",
        "See --help.";
    stdin_is_for_draw =>
        "--names-file -는 dari draw에서만 쓸 수 있습니다. 파일 경로를 넣어주세요.",
        "--names-file - works only with dari draw. Give a file's path.";
    name_needs_long(name: &str, short: usize, long: usize) =>
        "'{name}': 이름은 {short}자까지입니다. --long-names로 {long}자까지 쓸 수 있습니다.",
        "'{name}' is over {short} characters. Allow {long} with --long-names.";
    only_question_marks(name: &str) =>
        "'{name}': 글자가 깨져 물음표만 남은 이름입니다.",
        "'{name}' is nothing but question marks: its letters were lost on the way.";
    advise_file =>
        "파이프 대신 파일(--names-file FILE)로 넣어주세요.",
        "Give a file (--names-file FILE) instead of a pipe.";
    wrong_team_size(most: usize) =>
        "한 팀의 인원은 1부터 {most} 사이의 숫자여야 합니다.",
        "A team's size must be a number from 1 to {most}.";
    wrong_rounds =>
        "판 수는 1 이상의 숫자여야 합니다.",
        "The rounds must be a number from 1.";
    wrong_weight(text: &str, most: usize) =>
        "'{text}': 가중치는 민수=3처럼 1부터 {most}까지입니다.",
        "'{text}' is no weight. Give a number from 1 to {most}, as in Ann=3.";
    wrong_filter(text: &str) =>
        "'{text}': 조건은 반=3처럼 열=값으로 적어주세요.",
        "'{text}' is no filter. Write COLUMN=VALUE, as in class=3.";
    wrong_encoding(text: &str) =>
        "'{text}': 모르는 인코딩입니다. utf-8, cp949, windows-1252 같은 이름을 써주세요.",
        "'{text}' is not a known encoding. Use a label like utf-8, cp949 or windows-1252.";
    wrong_group_name(most: usize) =>
        "그룹이나 활동의 이름은 제어 문자 없이 1자부터 {most}자까지 적어주세요.",
        "The name of a group or a routine must have 1 to {most} characters, and no control character.";
    wrong_word(most: usize) =>
        "단어는 + 없이 1자부터 {most}자까지 적어주세요.",
        "A word must have 1 to {most} characters, and no +.";
    classic_takes_no_rules =>
        "동전 방식(classic)에는 추첨 규칙을 쓸 수 없습니다. 둘 중 하나를 빼주세요.",
        "A classic ladder takes no rules. Leave out one or the other.";
    classic_is_small(most: usize) =>
        "동전 방식(classic)은 {most}명까지입니다. 기본 추첨을 써주세요.",
        "A classic ladder holds up to {most} players. Use the fair draw.";
    too_many_outright =>
        "바로 당첨되는 사람이 당첨 자리보다 많거나, 팀이나 마니또입니다. 이름을 줄여주세요.",
        "More win outright than there are winning prizes, or the draw is teams or Secret Santa. Name fewer.";
    rules_unmet(attempts: usize) =>
        "{attempts}번 뽑아도 떼어 놓기 규칙을 모두 지킬 수 없었습니다. 규칙이 서로 어긋나거나 너무 빡빡하니 하나를 빼주세요.",
        "None of {attempts} attempts kept everyone apart. The rules contradict each other or are too tight: drop one.";
    not_a_winner(name: &str) =>
        "'{name}': 당첨자가 아니라서 포기할 것이 없습니다. 당첨자를 골라주세요.",
        "'{name}' has won nothing to forfeit. Name a winner.";
    no_reserve(name: &str) =>
        "'{name}' 대신 뽑힐 예비 당첨자가 없습니다. 꽝이면서 오늘 와 있고 아직 차례가 남은 사람이 있어야 합니다.",
        "No reserve is left to take the prize of '{name}'. That takes someone with a blank who is present and still has a turn.";
    santa_needs_secrecy =>
        "줄 단위 모드는 마니또를 감출 수 없습니다. dari draw --santa --out FOLDER를 써주세요.",
        "Playing by lines cannot keep Secret Santa secret. Use dari draw --santa --out FOLDER.";
    santa_needs_folder =>
        "마니또는 기록으로 남기지 않습니다. --out에 폴더 이름을 넣어주세요.",
        "Secret Santa is never saved as a record. Give --out a folder.";
    wrong_extension(path: &str, extensions: &str) =>
        "'{path}': 파일 이름은 {extensions} 중 하나로 끝나야 합니다.",
        "'{path}' must end in one of {extensions}.";
    wrong_choice(flag: &str, text: &str, valid: &str) =>
        "'{text}': --{flag}에 쓸 수 있는 값은 {valid}입니다.",
        "'{text}' is not a value for --{flag}. Use {valid}.";
    nobody_left =>
        "모두 뽑혀서 더 뽑을 사람이 없습니다. 메뉴에서 새로 시작해주세요.",
        "Nobody is left to draw from. Start anew from the menu.";
    too_few_left(names: &str) =>
        "남은 사람이 너무 적어 더 뽑을 수 없습니다: {names}. 메뉴에서 새로 시작해주세요.",
        "Too few are left for another draw: {names}. Start anew from the menu.";
    forfeit_needs_seed =>
        "--forfeit에는 그 추첨의 --seed가 필요합니다. 시드는 결과의 끝 줄과 dari history에 있습니다.",
        "--forfeit needs the --seed of its draw, which is in the result's last line and in dari history.";
    not_counted(seed: &str, kept: usize) =>
        "이 그룹의 최근 추첨 {kept}개에는 시드가 '{seed}'인 것이 없습니다. dari history에서 시드를 확인해주세요.",
        "None of this group's last {kept} draws has the seed '{seed}'. Look the seed up in dari history.";
    other_prizes(seed: &str) =>
        "시드가 '{seed}'인 추첨은 뽑은 것이나 규칙이 달랐습니다. 그때와 같이 주거나 아예 빼주세요.",
        "The draw with the seed '{seed}' had other prizes or rules. Give the same ones, or none.";
    group_changed =>
        "그 사이에 다른 창에서 이 그룹이 바뀌어 사다리를 새로 놓았습니다.",
        "Another window has changed this group meanwhile, so the ladder was laid anew.";
    all_different(heading: &str) =>
        "'{heading}' 열은 거의 모두 값이 달라 고르게 나눌 수 없습니다. 점수나 여럿이 같은 값을 가진 열을 골라주세요.",
        "Nearly everyone differs in '{heading}', so it cannot be balanced. Choose a column of scores or of shared values.";
    shared_name(first: &str, second: &str) =>
        "맞는 사람이 여럿입니다. '{first}', '{second}'처럼 누구인지 적어주세요.",
        "That fits several people. Say which one, as in '{first}' or '{second}'.";
    weighted_blank_first =>
        "가중치가 큰 사람은 앞에 적은 결과를 받기 쉬운데, 꽝이 앞에 있습니다. 'TV,꽝*'처럼 꽝을 맨 뒤에 적어주세요.",
        "A greater weight tends to take an earlier prize, and a miss comes first here. Put the misses last, as in 'TV,miss*'.";
}
