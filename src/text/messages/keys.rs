//! What each key does, in a word for the key bar, and at more length for the help.

messages! {
    key_help =>
        "도움말",
        "Help";
    key_language =>
        "English",
        "한국어";
    key_suspend =>
        "잠시 셸로 나가기",
        "Suspend to the shell";
    key_quit =>
        "종료",
        "Quit";
    key_close =>
        "닫기",
        "Close";
    key_back =>
        "뒤로",
        "Back";
    key_menu =>
        "메뉴",
        "Menu";
    key_choose =>
        "선택",
        "Choose";
    key_confirm =>
        "확인",
        "OK";
    key_cancel =>
        "취소",
        "Cancel";
    key_done =>
        "완료",
        "Done";
    key_open =>
        "시작",
        "Open";
    key_shortcut =>
        "바로 가기",
        "Go straight there";
    key_keep_playing =>
        "계속하기",
        "Keep playing";
    key_drop =>
        "나가기",
        "Leave";
    key_move =>
        "이동",
        "Move";
    key_page =>
        "한 화면씩",
        "A page at a time";
    key_ends =>
        "처음과 끝",
        "First and last";
    key_next =>
        "다음",
        "Next";
    key_start =>
        "시작",
        "Start";
    key_switch_field =>
        "칸 이동",
        "Field";
    key_count =>
        "조절",
        "Adjust";
    key_offers =>
        "종류",
        "Kind";
    key_recall =>
        "최근",
        "Recent";
    key_rules =>
        "규칙",
        "Rules";
    key_toggle =>
        "켜고 끄기",
        "On/off";
    key_up =>
        "위",
        "Up";
    key_down =>
        "아래",
        "Down";
    key_retry =>
        "재시도",
        "Retry";
    key_next_turn =>
        "다음 차례",
        "Next turn";
    key_reveal =>
        "공개",
        "Reveal";
    key_skip =>
        "건너뛰기",
        "Skip";
    key_ask =>
        "찾기",
        "Find";
    key_look =>
        "위아래 둘러보기",
        "Look up and down";
    key_add_word =>
        "단어 넣기",
        "Add the word";
    key_its_me =>
        "나예요",
        "That's me";
    key_look_at_note =>
        "보기",
        "Look";
    key_hide =>
        "가리기",
        "Hide";
    key_again =>
        "다시",
        "Again";
    key_copy =>
        "복사",
        "Copy";
    key_save =>
        "저장",
        "Save";
    key_copy_replay =>
        "재현 명령 복사",
        "Copy the replay command";
    key_open_file =>
        "열기",
        "Open";
    key_tick =>
        "넣고 빼기",
        "Tick";
    key_tick_all =>
        "모두 넣거나 모두 빼기",
        "Tick or untick everyone";
    key_draw =>
        "뽑기",
        "Draw";
    key_sheet =>
        "시트",
        "Sheet";
    key_column =>
        "열",
        "Column";
    key_save_group =>
        "그룹 저장",
        "Save group";
    means_language =>
        "Switch to English",
        "한국어로 바꾸기";
    means_interrupt =>
        "바로 종료",
        "Quit at once";
    means_count =>
        "하나 늘리기, 하나 줄이기",
        "One more, one fewer";
    means_recall =>
        "최근 명단 불러오기",
        "Recall a recent line-up";
    means_offers =>
        "직접 입력, 당첨, 순서, 팀, 자리, 마니또 중에서 고르기",
        "Typed prizes, winners, an order, teams, seats or Secret Santa";
    means_roster =>
        "파일 열기, 출석 확인, 그룹 저장",
        "Open a file, take attendance, or save a group";
    means_rules =>
        "돌아가며 뽑기, 팀장, 떼어 놓기, 가중치",
        "No repeats, leaders, keeping apart, weights";
    means_switch_field =>
        "다음 칸, 이전 칸",
        "Next field, previous field";
    means_choose =>
        "이름이나 결과 고르기",
        "Choose a name or a prize";
    means_switch_end =>
        "이름과 결과 오가기",
        "Switch between names and prizes";
    means_reveal =>
        "결과를 마지막 것부터 하나씩 공개",
        "Reveal the prizes one by one, from the last to the first";
    means_trace_all =>
        "모두 한꺼번에 타기",
        "Trace everyone at once";
    means_new_ladder =>
        "같은 명단으로 새 사다리",
        "A new ladder for this line-up";
    means_without_winners =>
        "뽑힌 사람을 빼고 한 번 더",
        "Draw again, without the winners";
    means_chat =>
        "채팅에 붙일 결과 복사",
        "Copy the result for a chat";
    means_share =>
        "정답 없이 결과 복사",
        "Copy the result without the solution";
    means_save =>
        "그림, 영상, 표, 기록으로 저장",
        "Save a picture, a GIF, a table or the record";
    means_tickets =>
        "검증: 번호표와 확인 명령 보기",
        "Check the draw: show its tickets";
    means_ladder_view =>
        "결과, 이름순 목록, 사다리 오가기",
        "Switch between the answer, everyone by name, and the ladder";
    means_path =>
        "한 사람의 길만 보기",
        "Light one name's path alone";
    means_leave =>
        "결과를 터미널에 남기고 종료",
        "Quit, leaving the result in the terminal";
    means_tick =>
        "오늘 추첨에 넣거나 빼기",
        "In or out of today's draw";
    means_go =>
        "표시한 사람들로 뽑기",
        "Go on with those who are ticked";
    means_column =>
        "이름이 든 열 바꾸기",
        "Take the names from another column";
    means_save_group =>
        "이 명단을 그룹으로 저장 (오늘 빠진 사람 포함)",
        "Keep this list as a group, with those who are away today";
    means_save_notes =>
        "한 사람에 하나씩 쪽지 파일로 저장",
        "Save a note for each giver, to send unread";
    key_show_cells =>
        "값 보기",
        "Show cells";
    key_hide_cells =>
        "값 가리기",
        "Hide cells";
}
