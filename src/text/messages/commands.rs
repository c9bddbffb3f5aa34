//! The command line's help, and what the reports say.

messages! {
    about =>
        "다리 건너기와, 누구나 검증할 수 있는 공정한 사다리 타기",
        "The glass bridge, and an exactly fair ladder draw that anyone can check";
    about_bridge =>
        "다리 건너기: 칸마다 둘 중 하나만 버팁니다",
        "Cross a bridge where one of two panels holds at each step";
    about_ladder =>
        "사다리 타기",
        "Play the ladder (ghost leg)";
    about_draw =>
        "질문 없이 사다리를 한 번 타고 결과를 출력합니다",
        "Make one draw with no questions, and print it";
    about_odds =>
        "동전으로 만든 사다리의 정확한 확률을 보여줍니다",
        "Show the exact odds of a coin-flip ladder";
    about_completions =>
        "셸 자동 완성 스크립트를 출력합니다",
        "Print shell completions";
    examples =>
        "예시:",
        "Examples:";
    usage =>
        "사용법:",
        "Usage:";
    more_flags(command: &str) =>
        "자주 쓰는 옵션만 보였습니다. 전부 보려면: {command} --help",
        "These are the common flags. For all of them: {command} --help";
    heading_commands =>
        "명령",
        "Commands";
    heading_arguments =>
        "인자",
        "Arguments";
    heading_options =>
        "옵션",
        "Options";
    value_options =>
        "옵션",
        "OPTIONS";
    value_command =>
        "명령",
        "COMMAND";
    value_file =>
        "파일",
        "FILE";
    value_list =>
        "목록",
        "LIST";
    value_name =>
        "이름",
        "NAME";
    value_text =>
        "글",
        "TEXT";
    value_speed =>
        "속도",
        "SPEED";
    value_name_or_number =>
        "이름|N",
        "NAME|N";
    value_filter =>
        "열=값",
        "COLUMN=VALUE";
    value_encoding =>
        "인코딩",
        "LABEL";
    value_column =>
        "열",
        "COLUMN";
    value_new =>
        "새이름",
        "NEW";
    value_rename =>
        "옛이름=새이름",
        "OLD=NEW";
    value_shell =>
        "셸",
        "SHELL";
    about_help =>
        "도움말을 보여줍니다",
        "Print the help of dari or of a command";
    help_topic =>
        "도움말을 볼 명령",
        "The command to explain";
    help_help =>
        "도움말을 보여줍니다",
        "Print help";
    help_version =>
        "버전을 보여줍니다",
        "Print the version";
    help_roster =>
        "전체 화면에서 열 명단 (텍스트, CSV, 엑셀)",
        "A text, CSV or Excel roster to open full screen";
    roster_needs_screen(path: &str) =>
        "{path}: 명단을 열려면 전체 화면이 필요합니다. 터미널에서 --plain 없이 실행하거나, dari draw --names-file 뒤에 파일을 적어 바로 뽑아주세요.",
        "{path}: Opening a roster needs the full screen. Run this in a terminal without --plain, or draw at once with dari draw --names-file FILE.";
    help_seed =>
        "첫 게임의 시드. 시드가 같으면 게임도 같습니다",
        "The first game's seed; the same seed gives the same game";
    help_lang =>
        "언어",
        "The language";
    help_plain =>
        "전체 화면 대신 한 줄씩 묻고 답합니다",
        "Play by lines instead of full screen";
    help_ascii =>
        "그림을 ASCII 문자로만 그립니다",
        "Draw with ASCII characters only";
    help_speed =>
        "애니메이션 속도 (slow, normal, fast, instant)",
        "The pace of the animation (slow, normal, fast, instant)";
    help_length =>
        "다리 길이 (3-20)",
        "Steps on the bridge (3 to 20)";
    help_party =>
        "차례대로 건널 사람들, 쉼표로 구분",
        "Players who take turns, separated by commas";
    help_without =>
        "빼고 뽑을 사람. 그룹에서는 오늘 빠진 사람이며, 자리와 마니또에는 들어갑니다",
        "Names to leave out. In a group they are away today, and still get seats and Santas";
    help_prizes =>
        "상품, 쉼표로 구분. 커피*3은 세 개, 꽝*은 나머지 전부",
        "Prizes, separated by commas; tea*3 is three, miss* the rest";
    help_winners =>
        "N명만 당첨",
        "N players win and the rest miss";
    help_teams =>
        "N개 팀으로 고르게 나눕니다",
        "Split into N even teams";
    help_classic =>
        "가로줄마다 동전을 던집니다 (공정하지 않음)",
        "Flip a coin for each rung (not fair)";
    help_json =>
        "JSON으로 출력합니다",
        "Print JSON";
    help_players =>
        "인원 (2-500)",
        "Players (2 to 500)";
    help_clear =>
        "기록을 모두 지웁니다",
        "Delete the history";
    help_shell =>
        "셸 이름 (bash, zsh, fish, powershell, elvish)",
        "The shell (bash, zsh, fish, powershell, elvish)";
    odds_heading(players: usize, height: usize) =>
        "동전 사다리(--classic)의 정확한 확률: {players}명, 높이 {height}",
        "Exact odds of a coin-flip ladder (--classic): {players} players, height {height}";
    odds_axes =>
        "행은 출발한 줄, 열은 도착한 줄입니다. (단위: %)",
        "Rows are starting rails and columns are ending rails, in %.";
    odds_axes_grouped(rails: usize) =>
        "행은 출발한 줄, 열은 도착한 줄이고, 한 칸은 {rails}x{rails}줄의 평균입니다.",
        "Rows are starting rails and columns are ending rails; a cell averages {rails}x{rails} rails.";
    odds_axes_shaded =>
        "행은 출발한 줄, 열은 도착한 줄입니다.",
        "Rows are starting rails and columns are ending rails.";
    odds_legend =>
        "공정한 확률 대비:",
        "Against fair odds:";
    odds_best(start: usize, end: usize, chance: &str, times: f64) =>
        "최고: {start}번 줄에서 {end}번 줄로 {chance}% (공정한 확률의 {times:.2}배)",
        "Best: rail {start} to rail {end}, {chance}% ({times:.2} times fair)";
    odds_worst(start: usize, end: usize, chance: &str, times: f64) =>
        "최저: {start}번 줄에서 {end}번 줄로 {chance}% (공정한 확률의 {times:.2}배)",
        "Worst: rail {start} to rail {end}, {chance}% ({times:.2} times fair)";
    odds_fair(players: usize, chance: &str) =>
        "공정: dari의 기본 사다리는 모든 칸이 1/{players} = {chance}%입니다.",
        "Fair: on dari's own ladder every cell is 1/{players} = {chance}%.";
    ask_clear =>
        "기록을 모두 지울까요? 되돌릴 수 없습니다. (y/N)",
        "Delete the whole history? This cannot be undone. (y/N)";
    history_cleared =>
        "기록을 지웠습니다.",
        "The history was deleted.";
    history_kept =>
        "기록을 그대로 두었습니다.",
        "The history was kept.";
    about_history =>
        "지난 게임의 기록을 보여줍니다",
        "List past games";
    about_group =>
        "반이나 팀의 명단을 이름 붙여 저장합니다",
        "Keep a class or a team under a name";
    about_group_save =>
        "그룹을 만들거나 명단을 바꿉니다. 집계와 차례는 이어집니다",
        "Create a group or replace its members; its tally and round go on";
    about_group_list =>
        "그룹을 모두 보여줍니다",
        "List the groups";
    about_group_show =>
        "명단, 아직 안 뽑힌 사람, 차례 횟수를 보여줍니다",
        "Show the members, who is still waiting, and their turns";
    about_group_restart =>
        "돌아가며 뽑기를 처음부터 다시 시작합니다",
        "Start a new round of turns";
    about_group_remove =>
        "그룹을 지웁니다",
        "Delete a group";
    about_verify =>
        "저장한 추첨 기록을 다시 계산해 확인합니다",
        "Recompute a saved record of a draw";
    man_description =>
        "dari만 입력하면 전체 화면 메뉴가 열립니다. 다리 건너기에서는 칸마다 두 발판 중 하나만 버팁니다. 사다리 타기는 명단에서 발표자, 팀, 자리를 뽑습니다. dari draw는 같은 추첨을 아무것도 묻지 않고 합니다.",
        "Without a command, dari opens its full-screen menu. On the bridge, one of two panels holds at each step. The ladder draws presenters, teams or seats from a list of names. dari draw makes the same draw without asking anything.";
    man_keys =>
        "지금 쓸 수 있는 키는 맨 아랫줄에 나옵니다. ?는 그 화면의 모든 키를, +는 그 밖의 동작을 보여 줍니다.",
        "The bottom line shows the keys that matter now. ? lists all the keys of a screen, and + its other actions.";
    man_language =>
        "DARI_LANG은 --lang이 없을 때의 언어(ko 또는 en)입니다.",
        "DARI_LANG is the language, ko or en, when --lang is not given.";
    man_colours =>
        "NO_COLOR는 색을 끕니다.",
        "NO_COLOR turns colours off.";
    man_files =>
        "기록은 history.jsonl에, 그룹은 groups.json에 저장됩니다. 폴더는 $DARI_HOME이고, 없으면 ~/.local/share/dari(macOS는 ~/Library/Application Support/dari)입니다.",
        "Past games are kept in history.jsonl, and groups in groups.json. Their folder is $DARI_HOME, or else ~/.local/share/dari (on macOS, ~/Library/Application Support/dari).";
    about_man =>
        "man 페이지를 출력합니다",
        "Print the man page";
    heading_people =>
        "누가",
        "Who plays";
    heading_file =>
        "명단 파일",
        "Reading a roster";
    heading_prizes =>
        "무엇을",
        "What is drawn";
    heading_ladder =>
        "사다리",
        "The ladder";
    heading_bridge =>
        "다리",
        "The bridge";
    heading_output =>
        "출력",
        "Output";
    heading_general =>
        "공통",
        "General";
    help_no_save =>
        "기록과 그룹을 바꾸지 않습니다",
        "Change neither the history nor a group";
    help_names =>
        "이름, 쉼표로 구분",
        "Names, separated by commas";
    help_names_file =>
        "텍스트, CSV, 엑셀 명단 (-는 표준 입력)",
        "A text, CSV or Excel roster (- is standard input)";
    help_group =>
        "저장한 그룹",
        "A saved group";
    help_column =>
        "이름이 든 열. 여러 번 쓰면 이어 붙입니다",
        "The column of names; repeat it to join columns";
    help_sheet =>
        "통합 문서의 시트",
        "The sheet of a workbook";
    help_block =>
        "명단이 여러 개일 때 쓸 명단",
        "Which of several lists in the file";
    help_where =>
        "이 값이 든 줄만. 열!=값은 그 줄을 뺍니다 (여러 번 가능)",
        "Only rows with this value, or with != all others (repeatable)";
    help_duplicates =>
        "같은 이름을 한 사람(merge)이나 두 사람(keep)으로",
        "A name twice is one person (merge) or two (keep)";
    help_encoding =>
        "파일의 인코딩 (utf-8, cp949, …)",
        "The file's encoding (utf-8, cp949, …)";
    help_team_size =>
        "N명 이하의 팀으로 고르게 나눕니다",
        "Split into even teams of at most N";
    help_title =>
        "화면과 채팅 글, 그림에 붙일 제목",
        "A title for the screen, the chat text and the pictures";
    wrong_title(most: usize) =>
        "제목은 제어 문자 없이 1~{most}자로 적어주세요.",
        "Give a title of 1 to {most} characters, without control characters.";
    help_no_repeat =>
        "모두 한 번씩 뽑힐 때까지 당첨자는 쉽니다",
        "Winners sit out until all of the group have won";
    help_leaders =>
        "팀마다 팀장을 뽑습니다",
        "Give each team a leader";
    help_apart =>
        "서로 떼어 놓을 사람 (여러 번 가능)",
        "People to keep apart (repeatable)";
    help_weights =>
        "가중치. 3이면 번호표를 세 장 받습니다 (민수=3,지영=2)",
        "Weights; 3 holds three tickets (Ann=3,Ben=2)";
    help_forfeit =>
        "다음 사람에게 넘기는 당첨자. --seed가 필요합니다 (여러 번 가능)",
        "A winner who gives the prize up; needs --seed (repeatable)";
    help_outright =>
        "추첨 없이 당첨되는 사람 (한 바퀴의 마지막)",
        "Win without a draw, as the last of a round do";
    help_height =>
        "사다리 높이 (1-1000)",
        "Rows (1 to 1000)";
    help_long_names =>
        "입력하는 이름을 5자 대신 64자까지 허용합니다",
        "Allow typed names of 64 characters instead of 5";
    help_out =>
        ".png, .xlsx, .csv, .json, .gif로도 저장 (마니또는 폴더)",
        "Also save as .png, .xlsx, .csv, .json or .gif (--santa: a folder)";
    help_daily =>
        "오늘의 다리: 모두에게 같은 12칸",
        "Today's bridge: the same 12 steps for everyone";
    help_journey =>
        "여행: 목숨 셋으로 다리 여섯 개",
        "The journey: six bridges on three lives";
    help_rounds =>
        "줄 단위 모드에서 여럿이 겨룰 판 수",
        "Games that a party plays by lines";
    help_record =>
        "--out으로 저장한 .json 파일",
        "A .json file saved with --out";
    group_saved(name: &str, members: usize) =>
        "'{name}' 그룹을 저장했습니다. ({members}명)",
        "The group '{name}' was saved. (Members: {members})";
    group_restarted(name: &str) =>
        "'{name}' 그룹의 차례를 처음부터 다시 시작합니다.",
        "'{name}' starts a new round.";
    group_removed(name: &str) =>
        "'{name}' 그룹을 지웠습니다.",
        "The group '{name}' was deleted.";
    no_groups =>
        "아직 그룹이 없습니다. dari group save로 만들 수 있습니다.",
        "No groups yet. Make one with dari group save.";
    group_line(members: usize, waiting: usize) =>
        "{members}명, 안 뽑힌 사람 {waiting}명",
        "{members} members, {waiting} waiting";
    member_line(turns: usize) =>
        "차례 {turns}번",
        "turns: {turns}";
    still_waiting =>
        "대기",
        "waiting";
    verified(count: usize) =>
        "확인됨: {count}명의 결과가 모두 시드에서 나온 그대로입니다.",
        "Verified: all {count} results follow from the seed.";
    verify_limits =>
        "시드와 명단 순서를 결과를 모른 채 정했는지, 이것이 유일한 추첨이었는지는 증명하지 않습니다.",
        "This does not prove that the seed and the order of the names were fixed before anyone knew the result, or that this was the only draw.";
    does_not_follow(name: &str, stored: &str, drawn: &str) =>
        "'{name}'의 결과가 시드와 맞지 않습니다. 기록에는 '{stored}', 다시 계산하면 '{drawn}'입니다.",
        "The result of '{name}' does not follow from the seed: the record says '{stored}', and the draw gives '{drawn}'.";
    field_does_not_follow(field: &str) =>
        "기록의 '{field}' 값이 시드와 맞지 않습니다. 기록이 바뀌었습니다.",
        "The record's '{field}' does not follow from the seed. The record was changed.";
    verified_supplied_seed =>
        "기록에 따르면 시드는 누군가 지정한 것입니다. 그 사람은 결과를 미리 알 수 있었습니다.",
        "The record says that someone supplied the seed. They could have known the result in advance.";
    verified_random_seed =>
        "기록에 따르면 시드는 지정한 것이 아니라 dari가 무작위로 만든 것입니다.",
        "The record says that the seed was not supplied: dari made it at random.";
    man_exit_status =>
        "게임을 마치면 이기든 지든 0입니다. 파일을 읽거나 쓸 수 없거나, 입력이 도중에 끝나거나, 기록이 검증되지 않으면 1입니다. 인자가 틀렸거나, 규칙을 지킬 수 없거나, 명단에 물어볼 것이 있으면 2입니다. 시그널 n으로 끝나면 128+n입니다.",
        "0 after a finished game, won or lost. 1 if a file cannot be read or written, the input ends mid-game, or a record does not verify. 2 for a wrong argument, a rule that cannot hold, or a question about a roster. 128+n after signal n.";
}
