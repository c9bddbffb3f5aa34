//! What only the full screen says: everywhere, on the menu, on the bridge and in the history.

messages! {
    too_small(width: u16, height: u16) =>
        "창이 너무 작습니다. {width}x{height} 이상으로 늘려주세요.",
        "The window is too small. Make it {width}x{height} or larger.";
    no_such_key =>
        "이 화면에서는 쓰지 않는 키입니다. ?를 누르면 키 목록이 나옵니다.",
        "That key does nothing here. Press ? for the keys.";
    ask_drop =>
        "하던 게임을 그만둘까요?",
        "Drop the game in progress?";
    press_a_button =>
        "단추에 적힌 키 가운데 하나를 눌러주세요.",
        "Press the key of one of the two buttons.";
    korean_keyboard =>
        "한글 입력 상태에서는 키가 한 박자 늦습니다. 한/영을 누르거나 화살표를 쓰세요.",
        "A Korean input method holds each letter back. Press 한/영, or use the arrows.";
    copied =>
        "복사했습니다.",
        "Copied.";
    not_saving =>
        "--no-save 상태라서 그룹은 이번 실행에만 남습니다.",
        "Under --no-save, the change to the group lasts only for this run.";
    several_people(count: usize) =>
        "{count}명",
        "{count} people";
    bridge_title =>
        "다리 건너기",
        "Bridge";
    ladder_title =>
        "사다리 타기",
        "Ladder";
    history_title =>
        "지난 기록",
        "History";
    open_title =>
        "명단 열기",
        "Open a roster";
    groups_title =>
        "그룹",
        "Groups";
    bridge_pitch =>
        "두 칸 중 한 칸만 버팁니다. 혼자서도, 여럿이서도.",
        "Of two panels, only one holds. Alone, or as a party.";
    ladder_pitch =>
        "커피 내기, 발표 순서, 팀 나누기를 공정하게.",
        "Who buys coffee, who presents, which teams? Settle it fairly.";
    history_pitch =>
        "지난 게임을 다시 열고, 하다 만 추첨을 이어서 합니다.",
        "Open a past game, or go on with a draw that was left.";
    open_pitch =>
        "엑셀, CSV, 텍스트 명단을 그대로 열어 그룹으로 저장합니다.",
        "Open an Excel, CSV or text list as it is, and keep it as a group.";
    daily_pitch =>
        "오늘은 모두가 같은 12칸. 며칠 연속일까요?",
        "The same 12 steps for everyone. Keep a streak.";
    journey_pitch =>
        "목숨 셋으로 다리 여섯 개. 잊으면 목숨 하나.",
        "Six bridges, three lives. Forgetting costs one.";
    group_pitch =>
        "빠진 사람만 표시하고 지난번처럼 뽑습니다.",
        "Tick off who is away, and draw as last time.";
    guide_menu =>
        "다리 건너기는 기억력과 운으로 하는 게임이고, 사다리 타기는 누구나 검증할 수 있는 공정한 추첨입니다. 명단 파일은 창에 끌어다 놓아도 열립니다.",
        "The bridge is a game of luck and memory. The ladder is a fair draw that anyone can check. A roster file also opens when it is dropped on the window.";
    wrong_entry =>
        "메뉴에 적힌 키나 Q를 눌러주세요.",
        "Press one of the menu's keys, or Q.";
    sample_names =>
        "예: 민수, 지영, 철수",
        "like Ann, Ben, Cho";
    name_needs_enter(name: &str, short: usize) =>
        "'{name}': 이름은 {short}자까지입니다. 그대로 쓰려면 Enter를 한 번 더 누르세요.",
        "'{name}' is over {short} characters. Press Enter again to allow long names.";
    list_is_fixed =>
        "이 명단은 Ctrl-O로 고치고, Backspace로 비웁니다.",
        "Ctrl-O changes this list, and Backspace clears it.";
    typed_list =>
        "입력한 명단",
        "Typed list";
    pasted_list =>
        "붙여 넣은 명단",
        "Pasted list";
    no_older_line_up =>
        "더 불러올 명단이 없습니다.",
        "There is no earlier line-up.";
    ask_party =>
        "함께 할 사람 이름 (혼자면 비워 두세요)",
        "Players who take turns (optional)";
    advise_length(min: usize, max: usize) =>
        "{min}칸부터 {max}칸까지. Enter는 시작, Tab은 아래 항목입니다.",
        "From {min} to {max} steps. Enter starts, and Tab goes down.";
    advise_party =>
        "떨어지면 다음 사람 차례입니다. 새 칸은 1점, 건너면 3점, 실수는 -1점.",
        "A fall passes the turn. A new panel is 1 point, the crossing 3, a slip -1.";
    guide_bridge_setup =>
        "다리 길이를 정하고 Enter를 누르세요. 여럿이 하려면 Tab으로 내려가 이름을 적습니다. 그 아래는 오늘의 다리와 여행입니다.",
        "Set the length and press Enter. To take turns, go down with Tab and enter names. Below those are the daily bridge and the journey.";
    guide_bridge =>
        "칸마다 위아래 중 하나만 버팁니다. 떨어져도 다리는 그대로이니, 밟았던 칸을 기억해 다시 건너세요. 시간은 첫 걸음부터 재고, 외운 길은 빠르게 이어 쳐도 됩니다.",
        "At each step one of two panels holds. The bridge stays the same after a fall, so remember it and cross again. The time runs from the first move, and a known stretch can be typed in one burst.";
    guide_daily =>
        "오늘은 모두가 같은 12칸을 건넙니다. 그날의 첫 판을 건너면 연속 기록이 이어집니다.",
        "Everyone crosses the same 12 steps today. Crossing in the day's first game keeps the streak going.";
    guide_party =>
        "떨어지면 다음 사람 차례입니다. 처음 넘은 칸마다 1점, 다 건너면 3점, 이미 나온 칸에서 틀리면 -1점입니다. 점수는 다음 판으로 이어지고, 시작하는 사람은 돌아갑니다.",
        "A fall passes the turn. Being first across a panel is 1 point, the crossing is 3, and a slip on a known panel is -1. Points run over rematches, and the starter rotates.";
    guide_journey =>
        "3, 5, 8, 12, 16, 20칸 다리를 차례로 건넙니다. 처음 밟는 칸은 틀려도 괜찮지만, 이미 아는 칸에서 틀리면 목숨 하나를 잃습니다.",
        "Cross bridges of 3, 5, 8, 12, 16 and 20 steps. A wrong guess is free, but a slip on a known panel costs one of three lives.";
    guide_bridge_result =>
        "같은 시드는 언제나 같은 다리가 됩니다. C로 복사하는 글에는 정답이 없어서 그대로 나눠도 됩니다.",
        "A seed always gives the same bridge. The text that C copies gives no panel away, so it is safe to share.";
    turn =>
        "차례",
        "Turn";
    waiting =>
        "대기",
        "Waiting";
    points(points: i64) =>
        "{points}점",
        "{points} pt";
    game_number(number: usize) =>
        "{number}판째",
        "Game {number}";
    lives(marks: &str) =>
        "목숨 {marks}",
        "Lives {marks}";
    next_bridge =>
        "건넜습니다! 다음 다리로 갑니다.",
        "Across! On to the next bridge.";
    meadow =>
        "들판",
        "Meadow";
    forest =>
        "숲",
        "Forest";
    canyon =>
        "협곡",
        "Canyon";
    glacier =>
        "빙하",
        "Glacier";
    volcano =>
        "화산",
        "Volcano";
    night_sea =>
        "밤바다",
        "Night sea";
    attempts_score(attempts: usize) =>
        "{attempts}번 만에 성공",
        "attempt {attempts}";
    broke_record(score: &str) =>
        "★ 신기록: {score}",
        "★ New record: {score}";
    record_stands(score: &str) =>
        "최고 기록: {score}",
        "Record: {score}";
    daily_is_practice(streak: &str) =>
        "{streak} (오늘의 첫 판만 셉니다)",
        "{streak} (only the day's first game counts)";
    cannot_replay =>
        "저장된 결과가 시드와 맞지 않아 열 수 없습니다.",
        "The stored result does not match its seed, so it cannot be opened.";
    guide_history =>
        "지난 게임이 최근 것부터 나옵니다. 추첨을 열면 방금 뽑은 것처럼 공개하고, 넘기고, 저장할 수 있습니다.",
        "Past games, newest first. A draw opens as if it had just been made: reveal it, pass a prize on, or save it.";
    one_person =>
        "1명",
        "1 person";
    row_is_damaged =>
        "읽을 수 없는 기록",
        "This record cannot be read";
    does_not_apply =>
        "지금은 할 수 없는 일입니다.",
        "That does not apply now.";
    advise_course =>
        "Enter를 누르면 바로 시작합니다.",
        "Enter starts it.";
    copied_to_tmux =>
        "tmux의 버퍼에 복사했습니다. 바깥 터미널이 받았는지는 알 수 없습니다.",
        "Copied to tmux's buffer. Whether the terminal around it took it is not known.";
    copy_asked =>
        "터미널에 복사를 요청했습니다. 붙여 넣어지지 않으면 화면의 글을 직접 선택하세요.",
        "The terminal was asked to copy. If nothing pastes, select the text on the screen.";
}
