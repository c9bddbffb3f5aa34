//! What only the full screen says.

messages! {
    too_small(width: i32, height: i32) => "창이 너무 작습니다. {width}x{height} 이상으로 늘려주세요.", "The window is too small. Make it {width}x{height} or larger.";
    no_such_key => "여기서는 쓰지 않는 키입니다. F1을 누르면 쓸 수 있는 키가 나옵니다.", "That key does nothing here. F1 lists the keys.";
    close_help_first => "먼저 Esc로 도움말을 닫아주세요.", "Close the help with Esc first.";
    ask_drop => "하던 게임을 그만둘까요?", "Drop the game in progress?";
    yes_or_no => "계속하려면 N, 그만두려면 Y입니다.", "Press N to keep playing or Y to drop it.";

    bridge_title => "다리 건너기", "Bridge";
    ladder_title => "사다리 타기", "Ladder";
    history_title => "지난 기록", "History";
    bridge_pitch => "두 칸 중 한 칸만 버팁니다.", "Of two panels, only one holds.";
    ladder_pitch => "커피 내기, 순서 정하기를 공정하게.", "Who buys coffee? Settle it fairly.";
    history_pitch => "다시 보고, 누가 몇 번인지 셉니다.", "Replay games and see who got what.";
    guide_menu => "다리 건너기는 기억력과 운으로 하는 게임이고, 사다리 타기는 누구나 검증할 수 있는 공정한 추첨입니다.", "The bridge is a game of luck and memory. The ladder is a fair draw that anyone can check.";
    wrong_entry => "1, 2, 3, Q 중에서 눌러주세요.", "Press 1, 2, 3 or Q.";

    people(count: usize) => "{count}명", "names: {count}";
    prizes_of(prizes: usize, names: usize) => "결과 {prizes}개 / {names}명", "prizes: {prizes} / names: {names}";
    long_names_on => "긴 이름", "long names";
    ask_party => "함께 할 사람 이름 (혼자면 비워 두세요)", "Players who take turns (optional)";
    sample_names => "예: 민수, 지영, 철수", "like Ann, Ben, Cho";
    sample_prizes => "예: 커피*2, 꽝*", "like coffee*2, miss*";
    advise_length(min: usize, max: usize) => "{min}칸부터 {max}칸까지. Enter를 누르면 바로 시작합니다.", "From {min} to {max} steps. Enter starts the game.";
    advise_party => "떨어지면 다음 사람 차례이고, 먼저 건너는 사람이 이깁니다.", "A fall passes the turn, and whoever crosses wins.";
    advise_names => "명단을 붙여 넣어도 됩니다. ↑를 누르면 최근 명단이 나옵니다.", "You can paste a list. ↑ recalls recent line-ups.";
    advise_prizes => "↑↓로 커피, 당첨, 순서, 팀을 고를 수 있습니다. 꽝*은 나머지 전부입니다.", "↑↓ offer coffee, winners, places and teams. miss* fills the rest.";
    advise_height => "높이가 얼마든 확률은 모두에게 같습니다.", "At any height, everyone has the same odds.";
    advise_classic => "가로줄마다 동전을 던지는 방식이라 확률이 고르지 않습니다.", "A coin decides each rung, so the odds are uneven.";
    no_older_line_up => "더 불러올 명단이 없습니다.", "There is no earlier line-up.";
    guide_bridge_setup => "다리 길이를 정하고 Enter를 누르세요. 여럿이 하려면 Tab으로 내려가 이름을 적습니다.", "Set the length and press Enter. To take turns, go down with Tab and enter names.";
    guide_ladder_setup => "이름과 결과를 쉼표로 구분해 적습니다. 커피*2는 커피 두 개, 꽝*은 나머지 전부이고, 쉼표가 든 항목은 따옴표로 감쌉니다.", "Separate names and prizes with commas. coffee*2 is two coffees, miss* is all the rest, and an entry with a comma goes in quotes.";

    attempt(count: usize) => "시도 {count}", "Attempt {count}";
    supplied_seed => "지정한 시드", "supplied seed";
    turn => "차례", "Turn";
    waiting => "대기", "Waiting";
    seed_line(seed: &str) => "시드: {seed}", "Seed: {seed}";
    sets_no_record => "지정한 시드는 기록에 넣지 않습니다.", "A supplied seed sets no record.";
    guide_bridge => "칸마다 위아래 중 하나만 버팁니다. 떨어져도 다리는 그대로이니, 밟았던 칸을 기억해 다시 건너세요. 외운 길은 빠르게 이어 쳐도 됩니다.", "At each step one of two panels holds. The bridge stays the same after a fall, so remember it and cross again. A known stretch can be typed in one burst.";

    draw_number(count: usize) => "{count}번째 추첨", "Draw {count}";
    players(count: usize) => "{count}명", "{count} players";
    classic => "동전 방식", "classic";
    covered => "사다리는 가려져 있습니다", "The ladder is covered";
    covered_trace => "Enter  열고 출발하기", "Enter  lifts the cover";
    covered_move => "Shift ← →  이름 자리 옮기기", "Shift ← →  moves a name";
    covered_prize => "↓  결과부터 거꾸로 타기", "↓  picks a prize to trace up";
    name_or_all => "이름 또는 all", "a name, or all";
    ask_which_prize => "누가 받는지 볼 결과는?", "Who gets which prize?";
    all_traced => "모두 확인했습니다. Q를 누르면 전체 결과가 나옵니다.", "Everyone is traced. Q shows the whole result.";
    everyone => "모두", "Everyone";
    ask_new_ladder => "같은 명단으로 새 사다리를 만들까요? (새로: R, 결과: Q)", "Draw a new ladder for this line-up? (new: R, result: Q)";
    cover_is_off => "사다리가 공개된 뒤에는 자리를 옮길 수 없습니다.", "Names stay put once the cover is off.";
    prizes_stay => "옮길 수 있는 것은 이름뿐입니다. ↑로 이름을 골라주세요.", "Only names move. Choose one with ↑.";
    by_prize => "결과별로 보기", "By prize";
    guide_ladder => "이름을 골라 내려가거나, 결과를 골라 거꾸로 올라갑니다. 결과는 시드가 이미 정해 두었고, 어느 자리든 확률은 같습니다.", "Trace down from a name, or up from a prize. The seed has already decided, and every rail has the same odds.";
    guide_classic => "이름을 골라 내려가거나, 결과를 골라 거꾸로 올라갑니다. 동전 방식에서는 자기 바로 아래의 결과가 나오기 쉽습니다.", "Trace down from a name, or up from a prize. A classic ladder favours the prizes near one's own rail.";

    copied => "결과를 터미널 클립보드로 보냈습니다.", "The result was sent to the terminal's clipboard.";
    guide_result => "같은 시드는 언제나 같은 게임이 됩니다. 종료하면 결과와, 그 게임을 재현하는 명령이 터미널에 남습니다.", "A seed always gives the same game. On leaving, the result stays in the terminal with the command that replays it.";

    replaying => "다시 보기", "replay";
    tally_heading(games: usize) => "이 명단의 집계 ({games}판)", "Tally for this line-up (games: {games})";
    bridge_win => "우승", "wins";
    no_tally => "혼자 한 게임에는 집계가 없습니다. 명단이 있는 게임을 골라주세요.", "A solo game has no tally. Choose a game with names.";
    cannot_replay => "저장된 결과가 시드와 맞지 않아 다시 볼 수 없습니다.", "The stored result does not match its seed, so it cannot be replayed.";
    guide_history => "전체 화면에서 한 게임이 최근 것부터 나옵니다. 집계는 같은 사람들끼리 한 게임을 모두 셉니다.", "Games played full screen, newest first. The tally counts every game among the same people.";
}
