//! What both the screens and plain mode say. The Korean prompts and result lines are the specs'.

messages! {
    ask_game => "게임을 선택해주세요. (다리 건너기: 1, 사다리 타기: 2)", "Choose a game. (bridge: 1, ladder: 2)";

    bridge_starts => "다리 건너기 게임을 시작합니다.", "The bridge game begins.";
    ask_length => "다리의 길이를 입력해주세요.", "Enter the length of the bridge.";
    ask_move => "이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose a panel. (up: U, down: D)";
    ask_retry => "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "Try again? (retry: R, quit: Q)";
    final_result => "최종 게임 결과", "Final result";
    success => "성공", "crossed";
    failure => "실패", "not crossed";
    verdict_line(verdict: &str) => "게임 성공 여부: {verdict}", "Outcome: {verdict}";
    attempts_line(count: usize) => "총 시도한 횟수: {count}", "Attempts: {count}";
    winner_line(name: &str) => "우승: {name}", "Winner: {name}";
    turn_line(name: &str, waiting: &str) => "차례: {name} (대기: {waiting})", "Turn: {name} (waiting: {waiting})";

    guesses_line(total: usize, wrong: usize) => "운: 처음 밟은 {total}칸 중 {wrong}칸 틀림", "Luck: {wrong} of {total} unseen panels guessed wrong";
    lucky => "운이 좋았습니다", "Lucky";
    even_luck => "평범한 운입니다", "Average luck";
    unlucky => "운이 나빴습니다", "Unlucky";
    chance_line(word: &str, right: usize, chance: &str) => "{word}: {right}칸 이상 맞힐 확률 {chance}", "{word}: the odds of {right} or more right are {chance}";
    mischance_line(word: &str, wrong: usize, chance: &str) => "{word}: {wrong}칸 이상 틀릴 확률 {chance}", "{word}: the odds of {wrong} or more wrong are {chance}";
    slips_line(slips: usize) => "기억: 아는 칸에서 실수 {slips}번", "Memory: slips on known panels: {slips}";
    no_record(length: usize) => "{length}칸 최고 기록: 아직 없음", "Record for {length} steps: none yet";
    first_record(length: usize, best: usize) => "{length}칸 첫 기록: {best}번 만에 성공!", "First record for {length} steps: attempt {best}!";
    broke_record(length: usize, best: usize, old: usize) => "{length}칸 신기록: {best}번! (이전 {old}번)", "New record for {length} steps: attempt {best}! (was {old})";
    tied_record(length: usize, best: usize) => "{length}칸 최고 기록과 동률: {best}번", "Tied the record for {length} steps: attempt {best}";
    record_stands(length: usize, best: usize) => "{length}칸 최고 기록: {best}번", "Record for {length} steps: attempt {best}";

    ask_names => "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)", "Enter the players' names, separated by commas.";
    ask_prizes => "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)", "Enter the prizes, separated by commas.";
    ask_height => "최대 사다리 높이는 몇 개인가요?", "How many rows high is the ladder?";
    ladder_heading => "사다리 결과", "The ladder";
    ask_whose => "결과를 보고 싶은 사람은?", "Whose result?";
    results_heading => "실행 결과", "Result";
    prizes_shuffled => "사다리가 인원보다 낮아서, 공정하도록 결과 자리를 섞었습니다.", "With fewer rows than players, the prizes were shuffled to keep it fair.";

    coffee => "커피", "coffee";
    winning_prize => "당첨", "win";
    no_prize => "꽝", "miss";
    team(number: usize) => "{number}팀", "Team {number}";

    bridge_short => "다리", "Bridge";
    ladder_short => "사다리", "Ladder";
    past_bridge(length: usize, outcome: &str, attempts: usize) => "{length}칸 {outcome}, 시도 {attempts}번", "{length} steps, {outcome}, attempt {attempts}";
    and_more(count: usize) => "외 {count}개", "and {count} more";
    no_history => "아직 기록이 없습니다. 전체 화면에서 한 게임이 여기에 남습니다.", "No games yet. Games played full screen are kept here.";
}
