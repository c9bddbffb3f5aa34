//! What is said about groups, their routines and events, in every front end.

messages! {
    help_for =>
        "그룹의 활동 (발표, 청소). 뽑을 것을 주면 만들거나 바꾸고, 없으면 지난번처럼 뽑습니다",
        "The group's routine. With prizes it is made or changed; without, it draws as last time";
    help_for_which =>
        "그룹의 활동. 없으면 이름 없는 활동",
        "The group's routine; else its unnamed one";
    help_keep =>
        "이 열을 CSV와 JSON 결과에 함께 넣기 (여러 번 가능)",
        "Add this column to the CSV and the JSON results (repeatable)";
    help_keep_in_group =>
        "이 열을 그룹에 함께 저장 (여러 번 가능)",
        "Store this column with the group (repeatable)";
    help_new_name =>
        "그룹의 새 이름. --for가 있으면 그 활동의 새 이름",
        "The group's new name, or with --for the routine's";
    help_rename =>
        "이름 고치기. 차례, 횟수, 규칙은 그대로입니다",
        "Correct a name; the turn, the wins and the rules follow it";
    help_add =>
        "새로 들어온 사람",
        "People who join";
    help_remove =>
        "나가는 사람",
        "People who leave";
    help_done =>
        "오늘 자원해서 차례를 마친 사람",
        "People who have volunteered for their turn today";
    help_waiting =>
        "다시 차례를 기다리는 것으로 표시",
        "Mark as waiting for their turn again";
    help_delete =>
        "--for의 활동 지우기",
        "Delete the routine given with --for";
    about_group_undo =>
        "마지막 추첨 취소하기",
        "Take back the last draw";
    about_group_edit =>
        "이름, 사람, 차례 고치기",
        "Change names, members and turns";
    wrong_rename(text: &str) =>
        "'{text}': 옛이름=새이름 꼴로 적어주세요.",
        "'{text}' must have the form OLD=NEW.";
    no_such_routine(name: &str, known: &str) =>
        "'{name}' 활동이 없습니다. 뽑을 것을 정해 주면 새로 만듭니다. 있는 활동: {known}",
        "There is no routine '{name}'. A draw with prizes makes one. Routines: {known}";
    name_taken(name: &str) =>
        "'{name}'은(는) 이미 쓰고 있는 이름입니다. 다른 이름을 주세요.",
        "The name '{name}' is taken. Give another.";
    nothing_to_undo(kept: usize) =>
        "이 활동에는 취소할 추첨이 없습니다. 마니또와 최근 {kept}개보다 오래된 추첨은 취소할 수 없습니다.",
        "This routine has no draw to take back. Secret Santa and all but the last {kept} cannot be.";
    advise_for(known: &str) =>
        "다른 활동은 --for로 골라주세요: {known}",
        "Name another with --for: {known}";
    no_columns(wanted: &str) =>
        "'{wanted}' 열이 없습니다. 이름만 있는 명단입니다. 열이 있는 파일을 열거나, 그 열과 함께 그룹을 저장해주세요.",
        "There is no column '{wanted}': these people have only names. Use a file that has it, or save the group with that column.";
    no_such_kept_column(wanted: &str, known: &str) =>
        "'{wanted}' 열이 없습니다. 이름 말고 있는 열: {known}",
        "There is no column '{wanted}'. Besides the names there are: {known}";
    no_locks(path: &str) =>
        "이 폴더의 파일 시스템은 파일 잠금을 지원하지 않아 그룹을 저장하지 않았습니다. DARI_HOME을 이 컴퓨터의 디스크에 있는 폴더로 정해주세요. ({path})",
        "The groups were not saved, because this folder's file system has no file locks. Set DARI_HOME to a folder on a local disk. ({path})";
    joining(count: usize, names: &str) =>
        "들어옴 {count}명: {names}",
        "Joining ({count}): {names}";
    returning(names: &str) =>
        "돌아옴 (예전 횟수가 이어집니다): {names}",
        "Back, with their old wins: {names}";
    leaving(count: usize, names: &str) =>
        "나감 {count}명: {names}",
        "Leaving ({count}): {names}";
    renamed(old: &str, new: &str) =>
        "'{old}' → '{new}'",
        "'{old}' is now '{new}'.";
    apart_saved(count: usize) =>
        "떼어 놓을 묶음 {count}개를 저장했습니다.",
        "Who is kept apart was saved. (Sets: {count})";
    marked_done(names: &str) =>
        "차례를 마쳤습니다: {names}",
        "Done for this round: {names}";
    marked_waiting(names: &str) =>
        "다시 차례를 기다립니다: {names}",
        "Waiting again: {names}";
    routine_made(name: &str) =>
        "'{name}' 활동을 새로 만들었습니다.",
        "'{name}' is a new routine.";
    routine_deleted(name: &str) =>
        "'{name}' 활동을 지웠습니다.",
        "The routine '{name}' was deleted.";
    draw_undone(routine: &str, what: &str) =>
        "'{routine}'의 추첨을 취소했습니다. ({what})",
        "A draw of '{routine}' was taken back. ({what})";
    routines_line(names: &str) =>
        "활동: {names}",
        "Routines: {names}";
    picks(count: usize) =>
        "{count}명 뽑기",
        "pick {count}";
    makes_teams(count: usize) =>
        "{count}팀으로 나누기",
        "{count} teams";
    makes_teams_of(size: usize) =>
        "{size}명씩 나누기",
        "teams of {size}";
    amended =>
        "바뀌기 전",
        "replaced";
    forfeited =>
        "포기",
        "Forfeited";
    shows_unnamed(known: &str) =>
        "이름 없는 활동의 기록입니다. 다른 활동은 --for로 봅니다: {known}",
        "These are the draws without a routine's name. --for shows another: {known}";
    undone =>
        "취소됨",
        "undone";
    todays_attendance =>
        "오늘 출석",
        "Here today";
    unnamed_routine =>
        "기본",
        "Default";
    new_routine =>
        "새 활동",
        "New routine";
    sample_routine =>
        "발표",
        "Presenter";
    ask_routine_name =>
        "활동 이름 (예: 발표, 청소, 모둠)",
        "The routine's name (like Cleaning or Teams)";
    makes_a_routine =>
        "발표, 청소, 모둠처럼 되풀이하는 추첨을 새로 만듭니다",
        "Set up a draw that recurs, like a presenter or cleaning";
    has_no_prizes_yet =>
        "무엇을 뽑을지 정하기",
        "choose what is drawn";
    last_picked(names: &str) =>
        "지난번: {names}",
        "Last time: {names}";
    page_legend =>
        "● 출석   ○ 결석   ★ 이번 바퀴에 차례를 마침   숫자는 차례 횟수",
        "● here   ○ away   ★ done in this round   a number counts their turns";
    guide_group =>
        "Enter는 고른 활동을 뽑습니다. 활동마다 뽑을 것, 규칙, 차례가 따로 있습니다. 결석은 오늘이 끝날 때까지 기억하고, 고친 것은 바로 저장됩니다.",
        "Enter draws the chosen routine. Each routine has its own prizes, rules and round. Absences last until the day ends, and every edit is saved at once.";
    key_routine =>
        "활동",
        "Routine";
    key_attendance =>
        "출석/결석",
        "Here/away";
    key_more =>
        "더 보기",
        "More";
    means_more =>
        "이 화면에서 할 수 있는 다른 일들",
        "This screen's other actions, by name";
    act_set_up =>
        "이 활동의 뽑을 것과 규칙 바꾸기",
        "Change this routine's prizes and rules";
    act_undo =>
        "마지막 추첨 취소",
        "Undo the last draw";
    act_undo_this =>
        "이 추첨 취소",
        "Undo this draw";
    act_done =>
        "자원해서 차례를 마침",
        "volunteered for a turn";
    act_waiting =>
        "다시 기다리는 것으로",
        "mark as waiting";
    act_rename =>
        "이름 고치기",
        "correct the name";
    act_remove =>
        "그룹에서 내보내기",
        "remove from the group";
    act_add =>
        "사람 추가",
        "Add people";
    act_apart =>
        "떼어 놓을 사람 고르기",
        "Choose who is kept apart";
    act_restart =>
        "이 활동의 차례를 처음부터",
        "Start a new round of this routine";
    act_name_routine =>
        "이 활동의 이름 바꾸기",
        "Rename this routine";
    act_make_usual =>
        "이 활동을 맨 위로",
        "Put this routine first";
    act_delete_routine =>
        "이 활동 지우기",
        "Delete this routine";
    act_new_roster =>
        "명단 파일에서 다시 읽기",
        "Update the members from a file";
    act_name_group =>
        "그룹 이름 바꾸기",
        "Rename the group";
    act_bridge =>
        "이 사람들로 다리 건너기",
        "Cross the bridge with these people";
    act_delete_group =>
        "그룹 지우기",
        "Delete the group";
    act_title =>
        "복사하고 저장할 제목 붙이기",
        "Give it a title, for copying and saving";
    ask_title =>
        "제목",
        "Title";
    act_next_round =>
        "다음 라운드: 뽑힌 사람을 빼고 새로 정해서",
        "Next round: new prizes, without the winners";
    act_forfeit =>
        "뽑힌 사람이 자리에 없음: 다음 사람에게",
        "A winner is not here: pass the prize on";
    offer_next_round =>
        "+: 다음 라운드",
        "+: next round";
    ask_new_people =>
        "새로 들어온 사람 (쉼표로 구분)",
        "Who joins (with commas between)";
    ask_new_group_name =>
        "그룹 이름",
        "The group's name";
    ask_find_group =>
        "그룹 찾기",
        "Find a group";
    ask_sure =>
        "정말로 할까요?",
        "Are you sure?";
    keep_it =>
        "아니요, 그대로 둡니다",
        "No, leave it as it is";
    nobody_matches(text: &str) =>
        "'{text}'이(가) 든 이름이 없습니다. 다른 글자로 찾아주세요.",
        "No name has '{text}' in it. Try other letters.";
    ask_columns_to_keep =>
        "그룹에 함께 저장할 열",
        "Columns to keep with the group";
    ask_columns_to_save =>
        "표에 함께 넣을 열",
        "Columns to add to the table";
    group_exists(name: &str) =>
        "'{name}' 그룹이 이미 있습니다.",
        "There is a group '{name}' already.";
    ask_replace =>
        "명단이 달라집니다",
        "The members would change";
    update_members =>
        "이대로 바꾸기 (남은 사람의 차례와 횟수는 이어집니다)",
        "Update them (those who stay keep their turns and wins)";
    save_elsewhere =>
        "다른 이름의 그룹으로 저장",
        "Save as a group with another name";
    same_person =>
        "나가는 사람과 들어오는 사람이 같은 사람입니다",
        "Someone who leaves and someone who joins are one person";
    same_person_as(old: &str, new: &str) =>
        "같은 사람입니다: {old} → {new}",
        "One person, renamed: {old} → {new}";
    ask_old_name =>
        "예전 이름",
        "Their old name";
    ask_new_name =>
        "새 이름",
        "Their new name";
    set_number(number: usize) =>
        "묶음 {number}",
        "Set {number}";
    new_set =>
        "+ 새 묶음",
        "+ New set";
    key_set =>
        "묶음",
        "Set";
    sets_hidden(count: usize) =>
        "● {count}묶음 (이름은 가렸습니다)",
        "● set (names hidden): {count}";
    choose_with_space =>
        "○ 없음 (Space로 고르기)",
        "○ none (Space chooses)";
    names_first =>
        "먼저 이름을 적어주세요. 그 가운데에서 고릅니다.",
        "Enter the names first. You then choose among them.";
    set_needs_two =>
        "한 묶음에는 두 사람 이상이 있어야 합니다. 한 사람을 더 고르거나 모두 빼주세요.",
        "A set needs two people or more. Pick another, or untick this one.";
    last_is_unrevealed =>
        "아직 공개하지 않았습니다. L로 이어서 공개합니다.",
        "It has not been revealed yet. L goes on with it.";
    chosen_person =>
        "고른 사람",
        "Chosen person";
    value_rule =>
        "규칙",
        "RULE";
    help_drop =>
        "기억해 둔 규칙 하나를 뺍니다 (예: apart)",
        "Remove a remembered rule, like apart";
    rules_removed(rules: &str) =>
        "뺀 규칙: {rules}",
        "Rules removed: {rules}";
    rules_thinned(rules: &str) =>
        "나가는 사람이 들어 있던 규칙이니 확인해주세요: {rules}",
        "Check these rules, which named someone who leaves: {rules}";
    no_such_rule(rule: &str) =>
        "이 활동에는 '{rule}' 규칙이 없습니다.",
        "This routine does not have the rule '{rule}'.";
    one_or_two(pairs: &str) =>
        "나가는 사람과 들어오는 사람의 번호나 이름이 같습니다: {pairs}. 같은 사람인가요?",
        "Someone who would leave has the number or the name of someone who would join: {pairs}. Are they one person?";
    advise_one_or_two(one: &str, two: &str) =>
        "같은 사람인 것만 골라 붙여주세요: {one}. 나머지는 나가는 사람으로 적어주세요: {two}",
        "Add those that are: {one}. Name the others as leavers: {two}";
    leaver_stays(name: &str) =>
        "'{name}' 이름이 새 명단에 있습니다. 빼려면 --without을 써주세요.",
        "The new roster has '{name}'. To leave them out, use --without.";
    help_rename_on_saving =>
        "새 명단의 이 이름은 같은 사람입니다",
        "A member, and their new name in this roster";
    help_remove_on_saving =>
        "새로 온 사람과 번호가 같지만 나가는 사람",
        "People who leave, though a newcomer has their number";
    away_and_drawn(names: &str) =>
        "오늘 빠졌지만 이 추첨에는 들어갑니다: {names}",
        "Away today, and in this draw all the same: {names}";
    away_today(names: &str) =>
        "오늘 빠짐: {names}",
        "Away today: {names}";
    santa_needs_a_way_out =>
        "마니또의 짝은 화면에 적지 않습니다. 쪽지를 담을 폴더를 --out으로 주거나, --json을 붙여주세요.",
        "Secret Santa's pairs are never printed as text. Give --out a folder for the notes, or add --json.";
    apart_dropped(group: &str) =>
        "'{group}' 그룹의 떼어 놓기를 모든 활동에서 뺐습니다.",
        "Nobody in '{group}' is kept apart any more, in any routine.";
    different_people =>
        "다른 사람입니다. 이대로 바꾸기",
        "Different people: update the members";
}
