//! The command line's help, and what the reports say.

messages! {
    about => "다리 건너기와, 누구나 검증할 수 있는 공정한 사다리 타기", "The glass bridge, and an exactly fair ladder draw that anyone can check";
    about_bridge => "다리 건너기: 칸마다 둘 중 하나만 버팁니다", "Cross a bridge where one of two panels holds at each step";
    about_ladder => "사다리 타기", "Play the ladder (ghost leg)";
    about_draw => "질문 없이 사다리를 한 번 타고 결과를 출력합니다", "Make one draw with no questions, and print it";
    about_odds => "동전으로 만든 사다리의 정확한 확률을 보여줍니다", "Show the exact odds of a coin-flip ladder";
    about_history => "전체 화면에서 한 게임의 기록을 보여줍니다", "List past full-screen games";
    about_completions => "셸 자동 완성 스크립트를 출력합니다", "Print shell completions";
    examples => "예시 (Examples):", "Examples:";
    help_seed => "첫 게임의 시드. 시드가 같으면 게임도 같습니다", "The first game's seed; the same seed gives the same game";
    help_lang => "언어", "The language";
    help_plain => "전체 화면 대신 한 줄씩 묻고 답합니다", "Play by lines instead of full screen";
    help_ascii => "그림을 ASCII 문자로만 그립니다", "Draw with ASCII characters only";
    help_speed => "애니메이션 속도", "The pace of the animation";
    help_no_save => "기록을 남기지 않습니다", "Keep this run out of the history";
    help_length => "다리 길이 (3-20)", "Steps on the bridge (3 to 20)";
    help_party => "차례대로 건널 사람들, 쉼표로 구분", "Players who take turns, separated by commas";
    help_names => "이름, 쉼표로 구분 (2-500명)", "Names, separated by commas (2 to 500)";
    help_names_file => "이름이 든 텍스트, CSV, TSV 파일 (draw에서 -는 표준 입력)", "A text, CSV or TSV file of names (for draw, - is standard input)";
    help_column => "이름이 든 열의 제목이나 번호", "The heading or number of the column with the names";
    help_without => "오늘 빠지는 사람", "Names to leave out today";
    help_prizes => "결과, 쉼표로 구분. 꽝*3은 세 개, 꽝*은 나머지 전부", "Prizes, separated by commas; miss*3 is three, and miss* is all the rest";
    help_winners => "N명만 당첨", "N players win and the rest miss";
    help_teams => "N개 팀으로 고르게 나눕니다", "Split into N even teams";
    help_height => "사다리 높이 (1-1000). 기본은 12와 인원 중 큰 수", "Rows (1 to 1000); by default 12, or the players if there are more";
    help_long_names => "이름을 5자 대신 20자까지 허용합니다", "Allow names of 20 characters instead of 5";
    help_classic => "가로줄마다 동전을 던집니다 (공정하지 않음)", "Flip a coin for each rung (not fair)";
    help_json => "JSON으로 출력합니다", "Print JSON";
    help_players => "인원 (2-500)", "Players (2 to 500)";
    help_clear => "기록을 모두 지웁니다", "Delete the history";
    help_shell => "셸 이름", "The shell";

    odds_heading(players: usize, height: usize) => "동전 사다리(--classic)의 정확한 확률: {players}명, 높이 {height}", "Exact odds of a coin-flip ladder (--classic): {players} players, height {height}";
    odds_axes => "행은 출발한 줄, 열은 도착한 줄입니다. (단위: %)", "Rows are starting rails and columns are ending rails, in %.";
    odds_axes_grouped(rails: usize) => "행은 출발한 줄, 열은 도착한 줄이고, 한 칸은 {rails}x{rails}줄의 평균입니다.", "Rows are starting rails and columns are ending rails; a cell averages {rails}x{rails} rails.";
    odds_axes_shaded => "행은 출발한 줄, 열은 도착한 줄입니다.", "Rows are starting rails and columns are ending rails.";
    odds_legend => "공정한 확률 대비:", "Against fair odds:";
    odds_best(start: usize, end: usize, chance: &str, times: f64) => "최고: {start}번 줄에서 {end}번 줄로 {chance}% (공정한 확률의 {times:.2}배)", "Best: rail {start} to rail {end}, {chance}% ({times:.2} times fair)";
    odds_worst(start: usize, end: usize, chance: &str, times: f64) => "최저: {start}번 줄에서 {end}번 줄로 {chance}% (공정한 확률의 {times:.2}배)", "Worst: rail {start} to rail {end}, {chance}% ({times:.2} times fair)";
    odds_fair(players: usize, chance: &str) => "공정: dari의 기본 사다리는 모든 칸이 1/{players} = {chance}%입니다.", "Fair: on dari's own ladder every cell is 1/{players} = {chance}%.";

    ask_clear => "기록을 모두 지울까요? 되돌릴 수 없습니다. (y/N)", "Delete the whole history? This cannot be undone. (y/N)";
    history_cleared => "기록을 지웠습니다.", "The history was deleted.";
    history_kept => "기록을 그대로 두었습니다.", "The history was kept.";
}
