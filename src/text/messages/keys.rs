//! What each key does, in a word for the key bar, and at more length for the help.

messages! {
    key_help => "도움말", "Help";
    key_language => "English", "한국어";
    key_suspend => "잠시 셸로 나가기", "Suspend to the shell";
    key_quit => "종료", "Quit";
    key_close => "닫기", "Close";
    key_back => "뒤로", "Back";
    key_menu => "메뉴", "Menu";
    key_choose => "선택", "Choose";
    key_confirm => "확인", "OK";
    key_open => "시작", "Open";
    key_shortcut => "바로 가기", "Go straight there";
    key_keep_playing => "계속하기", "Keep playing";
    key_drop => "그만두기", "Drop it";
    key_scroll => "스크롤", "Scroll";
    key_page => "한 화면씩", "A page at a time";
    key_ends => "처음과 끝", "First and last";

    key_next => "다음", "Next";
    key_start => "시작", "Start";
    key_switch_field => "칸 이동", "Field";
    key_count => "조절", "Adjust";
    key_offers => "추천", "Presets";
    key_recall => "최근", "Recent";
    key_long_names => "긴 이름", "Long names";

    key_up => "위", "Up";
    key_down => "아래", "Down";
    key_give_up => "포기", "Give up";
    key_retry => "재시도", "Retry";
    key_next_turn => "다음 차례", "Next turn";

    key_trace => "타기", "Trace";
    key_trace_all => "전체", "All";
    key_skip => "건너뛰기", "Skip";
    key_ask => "찾기", "Find";
    key_switch_end => "이름/결과", "Name/prize";
    key_move_name => "이름 자리 옮기기", "Move a name to another rail";
    key_look => "위아래 둘러보기", "Look up and down";
    key_sideways => "사다리 좌우로 보기", "Look along the ladder";
    key_new_ladder => "새로", "New";
    key_result => "결과", "Result";

    key_again => "한 판 더", "Again";
    key_copy => "복사", "Copy";
    key_replay => "다시 보기", "Replay";
    key_tally => "집계", "Tally";

    means_language => "Switch to English", "한국어로 바꾸기";
    means_interrupt => "바로 종료", "Quit at once";
    means_count => "하나 늘리기, 하나 줄이기", "One more, one fewer";
    means_recall => "최근 명단 불러오기", "Recall a recent line-up";
    means_offers => "커피, 당첨, 순서, 팀 중에서 고르기", "Offer coffee, winners, places or teams";
    means_long_names => "긴 이름 허용 켜고 끄기", "Allow long names, or not";
    means_switch_field => "다음 칸, 이전 칸", "Next field, previous field";
    means_choose => "이름이나 결과 고르기", "Choose a name or a prize";
    means_switch_end => "이름과 결과 오가기", "Switch between names and prizes";
    means_trace => "고른 곳에서 사다리 타기", "Trace from the choice";
    means_trace_all => "모두 한꺼번에 타기", "Trace everyone at once";
    means_result => "전체 결과 바로 보기", "Go straight to the result";
    means_ask => "이름이나 all을 입력해서 타기", "Type a name, or all";
    means_new_ladder => "같은 명단으로 새 사다리", "A new ladder for this line-up";
    means_copy => "결과와 재현 명령 복사", "Copy the result and its replay command";
    means_leave => "결과를 터미널에 남기고 종료", "Quit, leaving the result in the terminal";
}
