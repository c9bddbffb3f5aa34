//! What is said about rooms, swaps, last results and reports, in every front end.

messages! {
    help_empty =>
        "비워 둘 책상. 앞줄 왼쪽부터 줄-자리 (예: 5-1,5-2)",
        "Desks that stay empty, as ROW-PLACE from the front left, like 5-1,5-2";
    help_sit =>
        "이 사람은 이 책상에 (예: 민수=1-3, 여러 번 가능)",
        "A fixed desk, like Ann=1-3 (repeatable)";
    value_sitter =>
        "이름=줄-자리",
        "NAME=ROW-PLACE";
    rule_sit =>
        "교실 배치",
        "Desks";
    advise_sit =>
        "배치도에서 비워 둘 책상과 정해진 자리를 고릅니다.",
        "On the room's map, leave desks empty, or give someone a fixed one.";
    wrong_seat(text: &str) =>
        "'{text}': 책상은 앞줄 왼쪽부터 세어 1-3처럼, 정해진 자리는 민수=1-3처럼 적어주세요.",
        "'{text}' names no desk. Write ROW-PLACE from the front left, like 1-3, and a fixed desk like Ann=1-3.";
    desk_is_outside(seat: &str, corner: &str) =>
        "{seat} 책상은 교실 밖입니다. 1-1부터 {corner} 사이에서 골라주세요.",
        "Desk {seat} is outside the room. Choose one from 1-1 to {corner}.";
    too_few_desks(desks: usize, people: usize) =>
        "{people}명인데 책상은 {desks}개입니다. 빈자리를 줄여주세요. 반 화면에서는 +의 교실 배치에서, 명령에서는 --empty로 바꿉니다. --empty \"\"는 빈자리를 없앱니다.",
        "There are {people} people and {desks} desks. Leave fewer empty: on the room's map under +, or with --empty. --empty \"\" leaves none.";
    desk_fixed_twice(seat: &str) =>
        "{seat} 책상에 두 사람이 정해져 있습니다. 한 사람에게 다른 책상을 주세요.",
        "Two people are fixed to desk {seat}. Give one of them another desk.";
    desk_fixed_and_empty(seat: &str) =>
        "{seat} 책상은 비워 두기로 했는데 앉을 사람이 정해져 있습니다. 둘 중 하나를 바꿔주세요.",
        "Desk {seat} is to stay empty, and someone is fixed to it. Change one of the two.";
    empty_needs_seats =>
        "--empty는 자리 뽑기에서만 쓸 수 있습니다. --seats 2,2,2처럼 교실을 알려주세요.",
        "--empty needs seats. Give the room, like --seats 2,2,2.";
    help_swap =>
        "지난 팀이나 자리에서 두 사람 맞바꾸기",
        "Two people change places in the last teams or seats";
    wrong_pair(text: &str) =>
        "'{text}': 맞바꿀 두 사람을 민수,지영처럼 적어주세요.",
        "'{text}' is not two people. Name both, like Ann,Ben.";
    nothing_to_swap =>
        "맞바꾸기는 팀과 자리에서만 됩니다. 당첨을 넘기려면 포기를 써주세요.",
        "Only teams and seats can be swapped. To pass a prize on, forfeit it.";
    not_in_the_draw(name: &str) =>
        "지난 추첨에 '{name}' 이름이 없습니다. dari group last로 누가 있었는지 확인해주세요.",
        "'{name}' was not in the last draw. dari group last shows who was.";
    changed_by_hand =>
        "손으로 바꿈",
        "changed by hand";
    swaps_by_hand(pairs: &str) =>
        "손으로 바꿈: {pairs}",
        "Changed by hand: {pairs}";
    swap_breaks_a_rule =>
        "이렇게 바꾸면 이 추첨의 규칙 하나가 깨집니다.",
        "This swap breaks one of the draw's rules.";
    swap_broke_a_rule =>
        "이 추첨의 규칙 하나가 깨졌습니다. 같은 명령을 한 번 더 쓰면 되돌아갑니다.",
        "That broke one of the draw's rules. The same command swaps them back.";
    replay_after_swaps =>
        "손으로 바꾼 결과에는 재현 명령이 없습니다. 저장한 기록(.json)을 dari verify로 확인해주세요.",
        "No command replays a draw that was changed by hand. Check a saved record (.json) with dari verify.";
    about_group_last =>
        "지난 결과를 다시 보여주거나 저장합니다",
        "Show or save the last result again";
    about_group_report =>
        "사람마다 언제 차례였는지 보여줍니다",
        "Each member's turns, with their dates";
    no_draw_yet =>
        "이 활동은 아직 뽑은 적이 없습니다. 먼저 뽑아주세요.",
        "This routine has no draw yet. Draw it first.";
    last_is_secret =>
        "저장된 마니또의 짝은 적지 않습니다. 쪽지를 담을 폴더를 --out으로 주거나, 그룹 화면에서 열어주세요.",
        "A stored Secret Santa's pairs are never printed. Give --out a folder for the notes, or open it on the group's page.";
    record_is_gone =>
        "그 뒤로 명단이나 지난 추첨이 바뀌어, 이 추첨의 기록을 다시 만들 수 없습니다. 표나 그림으로 저장해주세요.",
        "The roster or an earlier draw has changed since, so this draw's record cannot be made again. Save a table or a picture.";
    keeps_pairs =>
        "같은 짝을 피하려고 짝을 그룹에 저장합니다. 지난 기록에는 남기지 않습니다.",
        "To avoid them next time, the pairs are stored in the group. The history does not get them.";
    help_routines_from =>
        "이 그룹의 활동 복사하기. 사람과 지난 기록은 빼고",
        "Copy this group's routines, without their people or their past";
    routines_copied(names: &str) =>
        "복사했습니다: {names}",
        "Copied: {names}";
    routines_not_copied(names: &str) =>
        "이미 있어 그대로 두었습니다: {names}",
        "Left as they are, since they exist: {names}";
    no_routines(group: &str) =>
        "'{group}' 그룹에는 복사할 활동이 없습니다. 다른 그룹을 골라주세요.",
        "'{group}' has no routine to copy. Choose another group.";
    help_value =>
        "새로 들어온 사람의 열 값 (예: 성별=여, 여러 번 가능)",
        "What those who join have in a column, like Sex=F (repeatable)";
    wrong_cell(text: &str) =>
        "'{text}': 성별=여처럼 열과 값을 적어주세요.",
        "'{text}' is no column with a value. Write it like Sex=F.";
    needs_value(heading: &str) =>
        "'{heading}' 열로 고르게 섞는 활동이 있어, 새로 들어온 사람의 값이 필요합니다.",
        "A routine balances '{heading}', so those who join need a value there.";
    advise_value(flag: &str) =>
        "{flag} 뒤에 값을 붙여주세요. 비워 두면 빈칸이 됩니다.",
        "Add {flag} with the value, or with nothing for a blank.";
    turns_heading =>
        "차례 기록",
        "Turns";
    volunteered =>
        "자원",
        "volunteered";
    undated_turns(count: usize) =>
        "날짜 없음 {count}번",
        "{count} undated";
    no_turns =>
        "아직 없음",
        "none yet";
    column_routine =>
        "활동",
        "routine";
    column_date =>
        "날짜",
        "date";
    help_out_report =>
        ".xlsx, .png, .csv, .json으로도 저장합니다",
        "Also save as .xlsx, .png, .csv or .json";
    key_leave_empty =>
        "비우기",
        "Empty";
    key_fix_desk =>
        "사람 정하기",
        "Fix someone";
    key_aisle =>
        "통로",
        "Aisle";
    key_block_width =>
        "분단 너비",
        "Block width";
    key_show_names =>
        "이름 보기",
        "Show names";
    fixed_desk =>
        "고정",
        "fixed";
    ask_who_sits =>
        "이 책상에는 누가 앉나요?",
        "Who sits at this desk?";
    anyone_sits =>
        "뽑힌 사람",
        "Whoever is drawn";
    nobody_sits =>
        "비워 두기",
        "Nobody: leave it empty";
    room_status(seat: &str, desks: usize, people: &str) =>
        "{seat}  ·  책상 {desks}개  ·  {people}",
        "{seat}  ·  desks: {desks}  ·  {people}";
    act_room =>
        "교실 배치 바꾸기",
        "Change the room";
    act_routines_from =>
        "다른 그룹의 활동 복사",
        "Copy another group's routines";
    ask_routines_from =>
        "어느 그룹의 활동을 가져올까요?",
        "Whose routines?";
    key_swap =>
        "맞바꾸기",
        "Swap";
    key_pick =>
        "고르기",
        "Pick";
    pick_one =>
        "자리를 바꿀 첫 사람을 고르세요.",
        "Pick one of the two who change places.";
    pick_the_other(name: &str) =>
        "{name} ↔ 누구와 바꿀까요?",
        "{name} ↔ whom?";
    swap_anyway =>
        "그래도 바꾸기",
        "Swap all the same";
    key_large =>
        "크게 보기",
        "Show large";
    key_change =>
        "바꾸기",
        "Change";
    last_result =>
        "지난 결과",
        "Last result";
    nothing_drawn_yet =>
        "아직 뽑은 적이 없습니다.",
        "Nothing has been drawn yet.";
    notes_are_stored =>
        "쪽지가 저장되어 있습니다. 잊은 사람은 L로 혼자 다시 봅니다.",
        "The notes are stored. L lets someone look at their own again.";
    ask_value =>
        "새로 온 사람",
        "Someone new";
    leave_blank =>
        "비워 두기",
        "Leave it blank";
    draws_anew =>
        "새로 뽑습니다.",
        "Draws anew.";
    lacks_column(routine: &str, heading: &str) =>
        "'{routine}' 활동은 '{heading}' 열로 고르게 섞는데, 이 그룹에는 그 열이 없습니다. 그 열과 함께(--keep) 명단을 다시 저장해주세요.",
        "'{routine}' balances the column '{heading}', which this group lacks. Save its roster again with that column (--keep).";
    help_only =>
        "이 사람들의 차례만",
        "Only these members' turns";
    key_save_one =>
        "이 사람만 저장",
        "Save this person's";
    key_save_all =>
        "모두 저장",
        "Save all";
    santa_is_drawn =>
        "이미 뽑은 마니또가 있습니다.",
        "Secret Santa has been drawn already.";
    reopen_notes =>
        "그 쪽지 다시 보기",
        "Open those notes again";
    draw_new_pairs =>
        "새로 뽑기",
        "Draw new pairs";
    room_needs_large =>
        "자리표가 이 칸보다 큽니다. L을 눌러 크게 보세요.",
        "The plan does not fit here. L shows it large.";
    same_team =>
        "두 사람은 이미 같은 팀입니다. 다른 팀 사람을 골라주세요.",
        "These two are in the same team already. Pick someone from another team.";
}
