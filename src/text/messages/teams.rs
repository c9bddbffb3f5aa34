//! What is said about teams, seats and their rules, in every front end.

messages! {
    help_pairs =>
        "둘씩 짝 짓기. 홀수면 한 팀은 셋",
        "Twos, and one three if the count is odd";
    help_team_names =>
        "이 이름들로 고르게 팀 나누기",
        "As many even teams as these names";
    help_seats =>
        "자리 뽑기. 분단마다 가로로 놓인 책상 수 (예: 2,2,2)",
        "Seats, with so many desks across in each block, like 2,2,2";
    help_balance =>
        "이 열의 값을 팀마다 고르게, 짝끼리는 다르게 (여러 번 가능)",
        "Spread this column evenly over teams, or mix desk-mates (repeatable)";
    help_fresh =>
        "지난번과 다르게: 팀원, 짝, 자리, 당번, 팀장, 마니또 (그룹 필요)",
        "Not what they had before: mates, desks, duties, leads, Santas (needs a group)";
    help_together =>
        "이 사람들은 같은 팀이나 짝으로 (여러 번 가능)",
        "These share a team, or are desk-mates (repeatable)";
    help_front =>
        "이 사람들은 앞줄에",
        "These sit in the front row";
    help_one_loop =>
        "마니또를 고리 하나로 잇기",
        "Secret Santa in one loop";
    rules_in_the_way(rules: &str) =>
        "다음 규칙을 모두 지키는 배치를 찾지 못했습니다: {rules}. 하나를 빼거나 팀 수나 자리를 바꿔주세요.",
        "No arrangement was found in which these rules all hold: {rules}. Drop one, or change the teams or the room.";
    too_many_to_arrange(most: usize) =>
        "자리 뽑기와 고르게 섞기, 함께 두기, 지난번과 다르게는 {most}명까지 됩니다. 명단을 나눠주세요.",
        "Seats, balance, together and fresh work for up to {most} people. Split the list.";
    too_many_columns(most: usize) =>
        "고르게 섞을 열은 {most}개까지입니다. 열을 줄여주세요.",
        "Up to {most} columns can be balanced. Choose fewer.";
    wrong_room(text: &str, most: usize) =>
        "'{text}': 분단마다 책상 수를 1 이상으로, 2,2,2처럼 적어주세요. 한 줄은 {most}자리까지입니다.",
        "'{text}' is no room. Give each block's desks, at least 1, like 2,2,2. A row has up to {most}.";
    wrong_team_names =>
        "팀 이름은 서로 다르게, 쉼표로 나눠 적어주세요.",
        "Give each team a name of its own, with commas between them.";
    too_many_team_names(teams: usize, players: usize) =>
        "팀 이름은 {teams}개인데 사람은 {players}명입니다. 이름을 줄여주세요.",
        "There are {teams} team names for {players} people. Give fewer.";
    replay_needs_record =>
        "이 추첨의 규칙은 기록(.json)에만 담기므로 재현 명령이 없습니다. 저장한 기록을 dari verify로 확인해주세요.",
        "No command replays this draw, since only its record (.json) holds its rules. Check a saved record with dari verify.";
    desk(row: usize, column: usize) =>
        "{row}줄 {column}번",
        "row {row} seat {column}";
    board =>
        "칠판",
        "Board";
    seats_heading =>
        "자리 배치",
        "Seats";
    rules_note =>
        "규칙이 있는 추첨입니다.",
        "This draw had rules.";
    no_repeats_note =>
        "다시 만난 사이가 없습니다.",
        "Nobody meets again.";
    repeats_note(pairs: usize) =>
        "다시 만난 사이: {pairs}쌍",
        "Pairs who meet again: {pairs}";
    offer_pairs =>
        "둘씩",
        "Pairs";
    offer_seats =>
        "자리",
        "Seats";
    ask_room =>
        "분단마다 책상이 가로로 몇 개인가요?",
        "How many desks stand across in each block?";
    advise_room =>
        "2,2,2는 둘씩 앉는 세 분단입니다. 줄 수는 인원에 맞춥니다.",
        "2,2,2 is three blocks of two. There are as many rows as needed.";
    key_turn_room =>
        "교탁에서 보기",
        "Turn round";
    has_rules =>
        "규칙 있음",
        "With rules";
    rule_balance =>
        "고르게 섞기",
        "Balance";
    advise_balance =>
        "고른 열의 값이 팀마다 고르게, 짝끼리는 다르게 됩니다. 값은 어디에도 보이지 않습니다.",
        "Each value of the chosen columns is spread over the teams, and desk-mates differ. No value is ever shown.";
    balance_needs_columns =>
        "이 명단에는 이름 말고 다른 열이 없습니다. 열이 있는 파일을 열거나, 그 열과 함께 그룹을 저장해주세요.",
        "These people have only names. Open a file with more columns, or save the group with them.";
    rule_fresh =>
        "지난번과 다르게",
        "Fresh";
    advise_fresh =>
        "이 활동에서 겪은 팀원과 짝, 자리, 당번, 팀장을 되도록 피합니다. 마니또라면 그 짝을 그룹에 저장합니다.",
        "Avoids the mates, desks, duties and leads that each has had here. For Secret Santa, the pairs are then stored.";
    rule_together =>
        "함께 두기",
        "Together";
    advise_together =>
        "같은 팀이나 짝이 될 사람을 고릅니다.",
        "Choose who shares a team, or sits side by side.";
    rule_front =>
        "앞줄",
        "Front row";
    advise_front =>
        "앞줄에 앉을 사람을 고릅니다. 첫 줄이 차면 다음 줄에 앉습니다.",
        "Choose who sits in the first row, and in the next once that is full.";
    people_hidden(count: usize) =>
        "● {count}명 (이름은 가렸습니다)",
        "● people (names hidden): {count}";
    rule_one_loop =>
        "고리 하나",
        "One loop";
    advise_one_loop =>
        "모두를 고리 하나로 이어, 둘이 서로 주고받는 일이 없습니다.",
        "Everyone is in one loop, so no two give to each other.";
    ask_teams =>
        "팀을 어떻게 나눌까요?",
        "How many teams, how large, or called what?";
    advise_teams =>
        "4는 네 팀, 4명씩은 인원, 4모둠은 1모둠부터. 팀 이름을 적어도 됩니다.",
        "4 is four teams, and 4 each is their size. Or name them: Red, Blue.";
    teams_of(size: usize) =>
        "{size}명씩",
        "{size} each";
    santa_short =>
        "마니또",
        "Santa";
    ask_winners =>
        "몇 명을 뽑을까요?",
        "How many win?";
    teams_not_understood =>
        "팀 수(4), 인원(4명씩), 또는 팀 이름(청팀, 백팀)으로 적어주세요.",
        "Give a count (4), a size (4 each), or names (Red, Blue).";
    rule_needs_group(flag: &str) =>
        "--{flag} 규칙은 지난 추첨을 기억할 그룹이 있어야 합니다. dari group save로 만들고 --group을 붙여주세요.",
        "--{flag} needs a group to remember earlier draws. Make one with dari group save, and give --group.";
    rule_misfits(rule: &str, suits: &str) =>
        "'{rule}' 규칙은 {suits}에서만 쓸 수 있습니다. 뽑을 것을 바꾸거나 규칙을 빼주세요.",
        "'{rule}' needs {suits}. Change what is drawn, or drop the rule.";
    suits_winners =>
        "당첨과 꽝이 있는 추첨",
        "winners and blanks";
    suits_teams =>
        "팀 나누기",
        "teams";
    suits_seats =>
        "자리 뽑기",
        "seats";
    suits_mates =>
        "팀 나누기와 자리 뽑기",
        "teams or seats";
    suits_mates_or_santa =>
        "팀 나누기와 자리 뽑기, 마니또",
        "teams, seats or Secret Santa";
    suits_no_santa =>
        "마니또가 아닌 추첨",
        "a draw other than Secret Santa";
    set_of_one =>
        "함께 두거나 떼어 놓을 사람은 두 명 이상 적어주세요.",
        "Name at least two people to keep together or apart.";
    set_too_large(set: &str, most: usize) =>
        "{set}: 여기서는 {most}명까지만 됩니다. 사람을 줄이거나 팀 수나 자리를 바꿔주세요.",
        "{set} has too many people: this draw allows {most}. Name fewer, or change the teams or the room.";
    advise_drop =>
        "그룹이 기억하는 규칙은 dari group edit --drop으로 뺍니다.",
        "dari group edit --drop removes a rule that a group remembers.";
    private_input_is_gone =>
        "이 추첨의 비공개 규칙은 지난 게임 목록에 남지 않습니다. 추첨할 때 저장한 기록(.json)에만 있습니다.",
        "The history does not keep this draw's private rules. Only a record (.json) that was saved with the draw has them.";
    swaps_note =>
        "번호표 순서로 나눈 뒤, 규칙에 맞을 때까지 맞바꿨습니다.",
        "People were dealt in ticket order, and then swapped until the rules held.";
    suits_fresh =>
        "팀, 자리, 순서, 마니또, 또는 서로 다른 당번이 있는 500명 이하의 추첨",
        "teams, seats, an order, Secret Santa, or different duties for up to 500 people";
    help_back =>
        "이 사람들은 뒷줄에",
        "These sit in the back row";
    rule_back =>
        "뒷줄",
        "Back row";
    advise_back =>
        "뒷줄에 앉을 사람을 고릅니다. 마지막 줄이 차면 그 앞줄에 앉습니다.",
        "Choose who sits in the last row, and in the one before once that is full.";
}
