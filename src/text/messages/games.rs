//! What both the screens and plain mode say. The Korean prompts and result lines are the specs'.

messages! {
    ask_game =>
        "게임을 선택해주세요. (다리 건너기: 1, 사다리 타기: 2)",
        "Choose a game. (bridge: 1, ladder: 2)";
    bridge_starts =>
        "다리 건너기 게임을 시작합니다.",
        "The bridge game begins.";
    ask_length =>
        "다리의 길이를 입력해주세요.",
        "Enter the length of the bridge.";
    ask_move =>
        "이동할 칸을 선택해주세요. (위: U, 아래: D)",
        "Choose a panel. (up: U, down: D)";
    ask_retry =>
        "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
        "Try again? (retry: R, quit: Q)";
    final_result =>
        "최종 게임 결과",
        "Final result";
    success =>
        "성공",
        "crossed";
    failure =>
        "실패",
        "not crossed";
    verdict_line(verdict: &str) =>
        "게임 성공 여부: {verdict}",
        "Outcome: {verdict}";
    attempts_line(count: usize) =>
        "총 시도한 횟수: {count}",
        "Attempts: {count}";
    winner_line(name: &str) =>
        "우승: {name}",
        "Winner: {name}";
    turn_line(name: &str, waiting: &str) =>
        "차례: {name} (대기: {waiting})",
        "Turn: {name} (waiting: {waiting})";
    guesses_line(total: usize, wrong: usize) =>
        "운: 처음 밟은 {total}칸 중 {wrong}칸 틀림",
        "Luck: {wrong} of {total} unseen panels guessed wrong";
    lucky =>
        "운이 좋았습니다",
        "Lucky";
    even_luck =>
        "평범한 운입니다",
        "Average luck";
    unlucky =>
        "운이 나빴습니다",
        "Unlucky";
    chance_line(word: &str, right: usize, chance: &str) =>
        "{word}: {right}칸 이상 맞힐 확률 {chance}",
        "{word}: the odds of {right} or more right are {chance}";
    mischance_line(word: &str, wrong: usize, chance: &str) =>
        "{word}: {wrong}칸 이상 틀릴 확률 {chance}",
        "{word}: the odds of {wrong} or more wrong are {chance}";
    slips_line(slips: usize) =>
        "기억: 아는 칸에서 실수 {slips}번",
        "Memory: slips on known panels: {slips}";
    ask_names =>
        "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
        "Enter the players' names, separated by commas.";
    ask_prizes =>
        "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)",
        "Enter the prizes, separated by commas.";
    ask_height =>
        "최대 사다리 높이는 몇 개인가요?",
        "How many rows high is the ladder?";
    ladder_heading =>
        "사다리 결과",
        "The ladder";
    ask_whose =>
        "결과를 보고 싶은 사람은?",
        "Whose result?";
    results_heading =>
        "실행 결과",
        "Result";
    prizes_shuffled =>
        "사다리가 인원보다 낮아서, 공정하도록 결과 자리를 섞었습니다.",
        "With fewer rows than players, the prizes were shuffled to keep it fair.";
    coffee =>
        "커피",
        "coffee";
    winning_prize =>
        "당첨",
        "win";
    no_prize =>
        "꽝",
        "miss";
    team(number: usize) =>
        "{number}팀",
        "Team {number}";
    bridge_short =>
        "다리",
        "Bridge";
    ladder_short =>
        "사다리",
        "Ladder";
    past_bridge(length: usize, outcome: &str, attempts: usize) =>
        "{length}칸 {outcome}, 시도 {attempts}번",
        "{length} steps, {outcome}, attempt {attempts}";
    and_more(count: usize) =>
        "외 {count}",
        "and {count} more";
    no_history =>
        "아직 기록이 없습니다. 한 게임이 여기에 남습니다.",
        "No games yet. The games that you play are kept here.";
    seed_line(seed: &str) =>
        "시드: {seed}",
        "Seed: {seed}";
    supplied_seed =>
        "지정한 시드",
        "supplied seed";
    classic =>
        "동전 방식",
        "classic";
    players(count: usize) =>
        "{count}명",
        "{count} players";
    leader =>
        "팀장",
        "leader";
    reserves =>
        "예비",
        "Reserves";
    entrants(count: usize) =>
        "응모 {count}명",
        "{count} entrants";
    weighted =>
        "가중치 추첨",
        "weighted";
    weighted_note =>
        "가중치 추첨: 가중치가 큰 사람이 더 잘 뽑힙니다.",
        "Weighted draw: a greater weight has a greater chance.";
    classic_note =>
        "동전 방식: 확률이 고르지 않습니다.",
        "Classic ladder: the odds are uneven.";
    leaders_note(names: &str) =>
        "팀장: {names}",
        "Leaders: {names}";
    forfeit_note(names: &str) =>
        "포기: {names}",
        "Forfeited: {names}";
    outright_note(names: &str) =>
        "이번 바퀴의 마지막이라 바로 당첨: {names}",
        "Last of the round, so won outright: {names}";
    total_note(sum: &str) =>
        "합계 {sum}",
        "Total {sum}";
    left_in_round(waiting: usize, members: usize) =>
        "안 뽑힌 사람 {waiting}/{members}명",
        "{waiting} of {members} left to pick";
    round_is_over =>
        "모두 한 번씩 뽑혔습니다. 다음부터 새 바퀴입니다.",
        "Everyone has been picked. The next draw opens a new round.";
    too_long_to_replay =>
        "명단이 길어 재현 명령이 없습니다. 기록(.json)을 저장해 dari verify로 확인해주세요.",
        "The list is too long for a replay command. Save the record (.json), and check it with dari verify.";
    gives_to(giver: &str, recipient: &str) =>
        "{giver} 님은 {recipient} 님의 마니또입니다.",
        "{giver}, you are the Secret Santa of {recipient}.";
    keep_secret =>
        "아무에게도 말하지 마세요.",
        "Keep it to yourself.";
    column_name =>
        "이름",
        "name";
    column_prize =>
        "결과",
        "prize";
    column_weight =>
        "응모권",
        "weight";
    seconds(whole: u64, tenths: u32) =>
        "{whole}.{tenths}초",
        "{whole}.{tenths} s";
    time_line(time: &str) =>
        "시간: {time}",
        "Time: {time}";
    attempt(count: usize) =>
        "시도 {count}",
        "Attempt {count}";
    steps(count: usize) =>
        "{count}칸",
        "{count} steps";
    daily_title =>
        "오늘의 다리",
        "Daily bridge";
    daily_short =>
        "오늘",
        "Daily";
    journey_title =>
        "여행",
        "Journey";
    streak_line(days: usize) =>
        "{days}일 연속",
        "Streak: {days}";
    stage_line(stage: usize, stages: usize, steps: usize, lives: usize) =>
        "다리 {stage}/{stages}: {steps}칸, 남은 목숨 {lives}",
        "Bridge {stage} of {stages}: {steps} steps, lives: {lives}";
    distance_line(steps: usize, whole: usize) =>
        "거리: {steps}/{whole}칸",
        "Distance: {steps} of {whole} steps";
    points_line(table: &str) =>
        "점수: {table}",
        "Points: {table}";
    unrevealed(players: usize) =>
        "{players}명, 아직 공개하지 않음",
        "{players} players, not revealed yet";
    forfeits_note(names: &str) =>
        "포기하거나 건너뜀: {names}",
        "Forfeited or passed over: {names}";
}
