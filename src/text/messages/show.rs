//! What the full screen says around a draw.

messages! {
    the_game_in_a_line =>
        "내 줄을 따라 내려가다가, 가로줄을 만나면 꼭 건너갑니다.",
        "Follow your line down, and cross at every rung.";
    prizes_of(prizes: usize, names: usize) =>
        "결과 {prizes}개 / {names}명",
        "prizes: {prizes} / names: {names}";
    sample_prizes =>
        "예: 커피, 꽝, 꽝",
        "like coffee, miss, miss";
    advise_names =>
        "명단을 붙여 넣거나 파일을 끌어다 놓아도 됩니다. Ctrl-O는 파일 열기입니다.",
        "You can paste a list or drop a file here. Ctrl-O opens one.";
    advise_prizes =>
        "↑↓로 당첨, 순서, 팀, 자리, 마니또를 고릅니다. 적을 때 꽝*은 나머지 전부입니다.",
        "↑↓ offer winners, an order, teams and more. Typed, miss* fills the rest.";
    advise_number =>
        "←→나 숫자로 수를 바꾸고, ↑↓로 다른 것을 고릅니다.",
        "←→ or digits change the number, and ↑↓ offer something else.";
    advise_height =>
        "높이가 얼마든 확률은 모두에게 같습니다.",
        "At any height, everyone has the same odds.";
    advise_classic =>
        "가로줄마다 동전을 던지는 방식이라 확률이 고르지 않습니다.",
        "A coin decides each rung, so the odds are uneven.";
    guide_ladder_setup =>
        "이름과 결과를 쉼표로 구분해 적습니다. 커피*2는 커피 두 개, 꽝*은 나머지 전부이고, 쉼표가 든 항목은 따옴표로 감쌉니다. 30,000원 같은 금액은 그대로 적으면 됩니다.",
        "Separate names and prizes with commas. coffee*2 is two coffees, miss* is all the rest, and an entry with a comma goes in quotes. An amount like $1,000 needs none.";
    offer_typed =>
        "직접 입력",
        "Typed";
    offer_winners =>
        "당첨",
        "Winners";
    offer_coffee =>
        "커피",
        "Coffee";
    offer_places =>
        "순서",
        "Order";
    offer_teams =>
        "팀",
        "Teams";
    santa =>
        "마니또",
        "Secret Santa";
    places_pitch =>
        "1번부터 순서 정하기",
        "Everyone gets a place, from 1";
    santa_pitch =>
        "각자 선물할 사람을 몰래 뽑기",
        "Everyone secretly draws someone to give to";
    rule_no_repeat =>
        "돌아가며",
        "No repeats";
    rule_leaders =>
        "팀장",
        "Leaders";
    rule_apart =>
        "떼어 놓기",
        "Keep apart";
    rule_weights =>
        "가중치",
        "Weights";
    on =>
        "켬",
        "on";
    off =>
        "끔",
        "off";
    advise_no_repeat =>
        "당첨자를 뽑을 때: 모두 한 번씩 뽑힐 때까지 이미 뽑힌 사람은 쉽니다. 그룹은 다음에 켜도 기억합니다.",
        "With winners: whoever has been picked sits out until everyone has been. A group remembers that from day to day.";
    advise_leaders =>
        "팀을 나눌 때: 팀마다 한 명을 팀장으로 뽑습니다.",
        "With teams: one member of each is drawn as its leader.";
    advise_apart =>
        "서로 떼어 놓을 사람을 고릅니다. 고르는 화면 밖에서는 이름이 보이지 않습니다.",
        "Choose who is kept apart. Their names show only while you choose.";
    advise_weights =>
        "가중치가 3이면 세 번 응모한 것과 같습니다. 1부터 100까지이고, 결과에 가중치 추첨이라고 표시됩니다.",
        "A weight of 3 is like entering three times. It is from 1 to 100, and the result says that the draw was weighted.";
    sample_weights =>
        "예: 민수=3, 지영=2",
        "like Ann=3, Ben=2";
    weights_from_file =>
        "● 파일의 열에서 읽음 (Backspace로 지우기)",
        "● from the file (Backspace clears them)";
    draw_number(count: usize) =>
        "{count}번째 추첨",
        "Draw {count}";
    covered =>
        "사다리는 가려져 있습니다",
        "The ladder is covered";
    cover_words =>
        "시드에 비밀 단어 넣기",
        "Hide your own words in the seed";
    cover_rung =>
        "내 가로줄 놓기",
        "Lay a rung of your own";
    drawing_from(count: usize) =>
        "{count}명 중에서 뽑는 중",
        "Drawing from {count} entrants";
    finalists_advice =>
        "최종 후보입니다.",
        "These are the finalists.";
    left_to_win =>
        "남은 것",
        "Still hidden:";
    prize_count(count: usize) =>
        "{count}개",
        "{count} prizes";
    name_or_all =>
        "이름 또는 all",
        "a name, or all";
    everyone =>
        "모두",
        "Everyone";
    ask_new_ladder =>
        "같은 명단으로 새 사다리를 만들까요? (다시: R, 종료: Q)",
        "Draw a new ladder for this line-up? (again: R, quit: Q)";
    ask_next_draw =>
        "이 결과는 그대로 남습니다. 한 번 더 뽑을까요? (다시: R, 종료: Q)",
        "This result still counts. Draw once more? (again: R, quit: Q)";
    prizes_stay =>
        "옮길 수 있는 것은 이름뿐입니다. ↑로 이름을 골라주세요.",
        "Only names move. Choose one with ↑.";
    no_room_for_rung =>
        "양옆에 가로줄이 있어 자리가 없습니다. 다른 칸을 골라주세요.",
        "The rungs on both sides leave no room. Choose another gap.";
    guide_ladder =>
        "내 줄을 따라 내려가다가 가로줄을 만나면 꼭 건너갑니다. 이름을 적거나 화살표로 골라 Enter를 누르세요. 어느 자리든 확률은 같습니다.",
        "Follow your line down, and cross at every rung. Type a name or choose one with the arrows, and press Enter. Every rail has the same odds.";
    guide_classic =>
        "이름을 적거나 화살표로 골라 Enter를 누르세요. 동전 방식에서는 자기 바로 아래의 결과가 나오기 쉽습니다.",
        "Type a name or choose one with the arrows, and press Enter. A classic ladder favours the prizes near one's own rail.";
    words_title =>
        "모두의 시드",
        "Everyone's seed";
    advise_words =>
        "두 명 이상이 남몰래 단어를 하나씩 넣습니다. 결과의 시드에서 자기 단어를 찾으면, 진행자가 결과를 고를 수 없었다는 뜻입니다.",
        "Two or more of you each type a word unseen. If you find yours in the result's seed, the host cannot have chosen the outcome.";
    word_number(number: usize) =>
        "{number}번째 단어",
        "Word {number}";
    needs_two_words =>
        "단어는 두 개 이상이어야 합니다. 한 사람이 더 넣어주세요.",
        "It takes two words or more. Let someone else add one.";
    words_added(count: usize) =>
        "시드에 단어 {count}개를 넣었습니다. 결과와 함께 공개됩니다.",
        "{count} words are in the seed. It is shown with the result.";
    seed_replaced =>
        "이미 보인 시드는 버리고 새 시드로 바꿨습니다.",
        "The seed had been seen, so a new one has taken its place.";
    guide_result =>
        "같은 시드는 언제나 같은 결과가 됩니다. 종료하면 결과가 터미널에 남습니다.",
        "A seed always gives the same result. On leaving, the result stays in the terminal.";
    advise_path =>
        "←→ 한 사람의 길만 보기",
        "←→ light one path alone.";
    tickets_rule =>
        "i번째 줄의 번호표는 '시드:i'의 SHA-256이고, 가장 작은 번호표가 첫 번째 결과를 받습니다.",
        "Rail i holds the SHA-256 of SEED:i. The smallest takes the first prize.";
    command_too_long =>
        "확인 명령이 깁니다. 기록(.json)을 저장하면 dari verify가 보여줍니다.",
        "The shell line is long. Save the record (.json), and dari verify prints it.";
    column_ticket =>
        "번호표 (작은 것부터)",
        "Ticket";
    ask_save =>
        "무엇으로 저장할까요?",
        "Save as";
    save_picture =>
        "그림 (.png)   휴대폰으로 보내기",
        "Picture (.png)   for a phone";
    save_table =>
        "데이터 (.csv) 다른 프로그램에 넘기기",
        "Data (.csv)      for other programs";
    save_record =>
        "기록 (.json)  dari verify로 검증",
        "Record (.json)   for dari verify";
    save_film =>
        "영상 (.gif)   채팅방에 올리기",
        "Animation (.gif) for a chat";
    ask_forfeit =>
        "누구 대신 다음 사람을 뽑을까요?",
        "Whose place goes to the next in line?";
    advise_santa =>
        "한 사람씩 나와 자기 이름을 적거나 고르세요. 따로 보낼 쪽지는 +에서 저장합니다.",
        "Come up one by one, and type or choose your name. + saves notes to send instead.";
    santa_is_done =>
        "모두 확인했습니다. 마니또는 기록에 남지 않습니다.",
        "Everyone has looked. Secret Santa leaves nothing in the history.";
    only_for(giver: &str) =>
        "{giver} 님만 보세요. 다른 사람이 돌아서면 Enter를 누르세요.",
        "For {giver} only. Press Enter when the others look away.";
    have_looked(count: usize, all: usize) =>
        "{count}/{all}명 확인",
        "{count} of {all} have looked";
    guide_santa =>
        "각자 자기 이름을 골라 선물할 사람을 보고, 아무 키나 눌러 다시 가립니다. 두 번 이상 연 쪽지에는 횟수가 표시됩니다.",
        "Each giver chooses their own name, looks, and hides it again with any key. A note that was opened twice says so.";
    roster_title =>
        "명단",
        "Roster";
    names_heading =>
        "명단",
        "Names";
    absent_count(count: usize) =>
        "빠짐 {count}",
        "{count} away";
    fault_count(count: usize) =>
        "고칠 줄 {count}",
        "{count} to mend";
    may_be_no_person =>
        "사람이 맞나요?",
        "is this a person?";
    needs_mending =>
        "고쳐야 함",
        "needs mending";
    sample_path =>
        "이름의 일부나 경로",
        "part of a name, or a path";
    advise_browser =>
        "엑셀, CSV, 텍스트 명단을 고르세요. 경로를 적거나 창에 끌어다 놓아도 됩니다.",
        "Choose an Excel, CSV or text roster, type its path, or drop it on the window.";
    advise_table =>
        "●만 추첨에 들어갑니다. Space로 넣고 빼고, S로 그룹에 저장합니다.",
        "Only ● are drawn. Space ticks and unticks, and S saves the list as a group.";
    advise_mending =>
        "E로 고치거나 Space로 빼주세요.",
        "Mend it with E, or leave it out with Space.";
    advise_other_encoding =>
        "깨져 보이면 +에서 바꿉니다.",
        "If it looks garbled, + offers another.";
    guide_roster =>
        "●는 추첨에 들어가는 사람, ○는 빠지는 줄입니다. 여기서 고쳐도 파일은 바뀌지 않습니다.",
        "● is in the draw, and ○ is left out. Nothing here changes the file.";
    ask_names_column =>
        "어느 쪽이 이름인가요?",
        "Which of these are the names?";
    ask_block =>
        "어느 명단을 쓸까요?",
        "Which of the file's lists?";
    all_blocks =>
        "모두 합쳐서",
        "All of them together";
    ask_join =>
        "이름 뒤에 이어 붙일 열",
        "A column to join to the name";
    ask_weight_column =>
        "가중치가 든 열",
        "The column with each person's weight";
    ask_filter_column =>
        "열의 값으로 사람 거르기",
        "Keep only rows with a value in a column";
    ask_filter_value =>
        "남길 값",
        "The value to keep";
    no_column =>
        "없음",
        "None";
    ask_twins =>
        "같은 사람인가요?",
        "Is it the same person?";
    twins_are_two =>
        "서로 다른 사람",
        "Different people";
    twins_are_one =>
        "한 사람",
        "One person";
    ask_encoding =>
        "다른 인코딩으로 읽기",
        "Read in another encoding";
    save_all_sheets(count: usize) =>
        "시트 {count}개를 각각 그룹으로",
        "All {count} sheets, each as a group";
    save_this_sheet =>
        "이 시트만",
        "Only this sheet";
    groups_saved(count: usize) =>
        "그룹 {count}개를 저장했습니다.",
        "{count} groups were saved.";
    ask_one_name =>
        "이름",
        "Name";
    ask_find =>
        "이름으로 찾기",
        "Find a name";
    ask_quit_roster =>
        "명단에서 고친 내용이 저장되지 않았습니다. 종료할까요?",
        "Your changes to this list have not been saved. Quit dari?";
    ask_which_kind =>
        "무엇을 뽑을까요?",
        "What is to be drawn?";
    ask_leave_santa =>
        "나가면 이 마니또는 다시 볼 수 없습니다. 나갈까요?",
        "Once you leave, this Secret Santa cannot be shown again. Leave?";
    act_weights =>
        "열에서 가중치 가져오기",
        "Take weights from a column";
    act_strike_row =>
        "명단에서 지우기",
        "take off the list";
    act_add_row =>
        "사람 추가",
        "Add a person";
    act_block =>
        "파일 안의 다른 명단 고르기",
        "Choose another of the file's lists";
    act_other_file =>
        "다른 파일 열기",
        "Open another file";
    prizes_need_enter(names: usize, prizes: usize) =>
        "이름은 {names}명인데 결과는 {prizes}개입니다. Enter를 한 번 더 누르면 나머지를 꽝으로 채웁니다.",
        "Names: {names}, prizes: {prizes}. Press Enter again, and everyone else gets a miss.";
    notes_saved_in(folder: &str) =>
        "쪽지를 저장했습니다. 열지 말고 한 사람씩 보내주세요: {folder}",
        "The notes were saved. Send each to its giver unread: {folder}";
    enter_traces(name: &str) =>
        "Enter: {name} 타기",
        "Enter traces {name}";
    enter_traces_back(prize: &str) =>
        "Enter: {prize}에서 거꾸로 타기",
        "Enter traces back from {prize}";
    enter_traces_everyone =>
        "Enter: 모두 타기",
        "Enter traces everyone";
    enter_reveals =>
        "Enter: 다음 결과 공개",
        "Enter reveals the next prize";
    enter_rolls =>
        "Enter: 추첨 시작",
        "Enter starts the draw";
    enter_finishes =>
        "Enter: 전체 결과 보기",
        "Enter shows the whole result";
    enter_lays_anew =>
        "Enter: 새 사다리",
        "Enter lays a new ladder";
    enter_quits =>
        "Enter: dari 종료",
        "Enter quits dari";
    so_many_begin(count: usize) =>
        "{count}명이 이렇게 시작합니다",
        "{count} names begin like this";
    several_begin(text: &str, names: &str) =>
        "'{text}': 이렇게 시작하는 이름이 여럿입니다({names}). 이름을 끝까지 입력해주세요.",
        "'{text}' begins several names ({names}). Enter the whole name.";
    means_answer =>
        "적은 이름이나 고른 곳에서 타기. all은 모두, r은 새 사다리, q는 끝내기",
        "Trace the name that is typed or chosen. all is everyone, r a new ladder, and q ends the game";
    key_clear =>
        "지우기",
        "Clear";
    key_stop =>
        "그만",
        "Stop";
    key_move_left =>
        "이름을 왼쪽으로",
        "move one rail left";
    key_move_right =>
        "이름을 오른쪽으로",
        "move one rail right";
    act_reveal_again =>
        "가렸다가 다시 공개하기",
        "Cover it, and reveal it again";
    key_view =>
        "보기",
        "View";
    next_round_title(count: usize) =>
        "다음 라운드: 남은 {count}명",
        "Next round, among the {count} who are left";
    blank_count(prize: &str, count: usize) =>
        "{prize} {count}명",
        "{prize}: the other {count}";
    save_workbook =>
        "표 (.xlsx)    엑셀에서 열고 인쇄하기",
        "Table (.xlsx)    for Excel, ready to print";
    names_in_order(names: &str) =>
        "줄 순서: {names}",
        "Rails in order: {names}";
    prizes_in_order(prizes: &str) =>
        "결과 순서: {prizes}",
        "Prizes in order: {prizes}";
    rungs_changed_rails =>
        "직접 놓은 가로줄이 줄 번호 i를 바꿨습니다. 아래가 바뀐 번호입니다.",
        "Your own rungs changed who is on rail i. The table has the rails that counted.";
}
