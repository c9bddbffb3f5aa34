use std::fs;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};

use super::file::SaveError;
use super::*;
use crate::game::group::{Change, Edit, Group, GroupName, RoutineEdit};
use crate::game::ladder::{Draw, Room, Stakes};
use crate::game::names::Names;
use crate::game::seed::{Seed, Source};
use crate::play::{Past, PastDraw};
use crate::store::{self, History, Record};
use crate::testing::{Rule, drawn, listed, numbered, numbered_draw, routine, some, spec_draw};
use crate::text::Lang;

fn summary(draw: &Draw) -> Summary {
    Summary::new(draw.clone(), routine("../3반", None))
}

fn format(name: &str) -> Option<&'static FileFormat> {
    FileFormat::of(Path::new(name))
}

fn subject(draw: &Draw) -> Subject {
    Subject::Draw(summary(draw).into())
}

fn saved(draw: &Draw, name: &str) -> Vec<u8> {
    format(name).unwrap().bytes(&subject(draw), Lang::English).unwrap()
}

fn csv(draw: &Draw) -> String {
    String::from_utf8(saved(draw, "a.csv")).unwrap().replace('"', "")
}

/// The width, the height and the palette index of each pixel.
fn picture(draw: &Draw) -> (u32, u32, Vec<u8>) {
    let bytes = saved(draw, "a.png");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width, frame.height, pixels)
}

#[test]
fn the_table_puts_winners_first_and_no_cell_is_a_formula() {
    let draw = drawn("@a,=1+1,-c,d", listed("miss,+x,y,miss"), []);
    assert_eq!(csv(&draw), "\u{FEFF}name,prize\r\n'-c,'+x\r\n'=1+1,y\r\n'@a,miss\r\nd,miss\r\n");
}

#[test]
fn the_table_for_programs_changes_no_cell_that_cannot_run() {
    assert_eq!(
        csv(&drawn("007,010-1234-5678,-9.5,1조", Stakes::Places, [])),
        "\u{FEFF}name,prize\r\n007,1\r\n-9.5,2\r\n010-1234-5678,3\r\n1조,4\r\n"
    );
}

fn sheet(bytes: Vec<u8>) -> Vec<Vec<Data>> {
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    range.rows().map(<[Data]>::to_vec).collect()
}

#[test]
fn the_workbook_has_every_name_as_text_and_numbers_that_can_be_summed() {
    let rows = sheet(saved(&drawn("12,=1+1,c", listed("9.5,007,1234567890123456"), []), "a.xlsx"));
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        rows[1..5],
        [
            [text("name"), text("prize")],
            [text("12"), Data::Float(9.5)],
            [text("c"), text("007")],
            [text("=1+1"), text("1234567890123456")],
        ]
    );
}

#[test]
fn the_workbook_of_a_raffle_names_its_reserves() {
    let draw = drawn(&crate::testing::numbered(501), Stakes::Winners(1), []);
    let reserves = Vec::from_iter(draw.reserves().take(3).map(|player| draw.name(player).as_str()));
    let note = Data::String(format!("Reserves: {}", reserves.join(", ")));
    assert!(sheet(saved(&draw, "a.xlsx")).iter().any(|row| row[0] == note));
}

#[test]
fn the_workbook_of_a_room_is_its_map() {
    let draw = drawn("a,b,c", Stakes::Seats(Room::new(vec![1, 1]).unwrap()), []);
    let rows = sheet(saved(&draw, "a.xlsx"));
    let texts = |row: usize| Vec::from_iter(rows[row].iter().map(Data::to_string));
    assert_eq!([texts(1), texts(3), texts(5)], [["Board", "", ""], ["a", "", "c"], ["b", "", ""]]);
    let mut turned = summary(&draw);
    turned.is_turned = true;
    let rows = sheet(workbook::of_draw(&turned, Lang::English).unwrap());
    assert_eq!([&rows[1][2], &rows[3][0], &rows[5][0]].map(Data::to_string), ["b", "c", "Board"]);
}

#[test]
fn the_workbook_of_a_report_has_each_members_count_and_days() {
    let group = GroupName::new("c").unwrap();
    let mut groups = vec![Group::new(group.clone(), Names::new(some("a,b")).unwrap())];
    for day in [2, 2, 9] {
        let done = RoutineEdit::Done(some("b"), jiff::civil::date(2031, 3, day));
        Change::Edit(group.clone(), vec![Edit::Routine(None, done)]).apply(&mut groups).unwrap();
    }
    let report = TurnReport::of(&groups[0], jiff::civil::date(2031, 7, 1));
    let rows = sheet(workbook::of_turns(&report, Lang::English).unwrap());
    assert_eq!([&rows[2][1], &rows[3][1]], [&Data::Float(0.0), &Data::Float(2.0)]);
    assert_eq!(rows[3][2].to_string(), "03-02 volunteered, 03-09 volunteered");
}

#[test]
fn the_gif_opens_the_same_whoever_wins_and_whoever_has_forfeited() {
    let names = "Alexandria Johnson Smith,b,c,d";
    let first_frame = |stakes: &Stakes, seed: &str, forfeits: bool| {
        let recipe = drawn(names, stakes.clone(), []).recipe().clone();
        let mut draw = Draw::new(Seed::new(seed, Source::Supplied).unwrap(), recipe).unwrap();
        if forfeits {
            draw = draw.forfeited_by(draw.winners()[0]).unwrap();
        }
        // The grey rungs differ with the seed, and so may the height of the notes' empty room.
        let pixels = film(&draw).swap_remove(0).0;
        (draw.winners()[0], Vec::from_iter(pixels.into_iter().filter(|ink| ![0, 3].contains(ink))))
    };
    for (stakes, forfeits) in [(Stakes::Teams(2), false), (Stakes::Winners(1), true)] {
        let frames = ["a", "b", "c", "d"].map(|seed| first_frame(&stakes, seed, forfeits));
        assert!(frames.iter().any(|(winner, _)| *winner != frames[0].0));
        assert!(frames.iter().all(|(_, inked)| *inked == frames[0].1), "{stakes:?}");
    }
}

#[test]
fn the_cards_in_a_gif_do_not_tell_which_row_has_the_long_name() {
    let recipe = drawn("Alexandria Johnson Smith,b,c,d,e,f", Stakes::Teams(6), []).recipe().clone();
    let cards = |seed: &str| {
        let seed = Seed::new(seed, Source::Supplied).unwrap();
        let draw = Draw::new(seed, recipe.clone()).unwrap();
        let pixels = film(&draw).swap_remove(0).0;
        Vec::from_iter(pixels.into_iter().filter(|ink| ![0, 3].contains(ink)))
    };
    let first = cards("a");
    assert!(["b", "c", "d"].into_iter().all(|seed| cards(seed) == first));
}

#[test]
fn a_workbook_is_replaced_only_as_dari_wrote_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.xlsx");
    let claim = || OutFile::claim(&path, format("a.xlsx").unwrap());
    for _ in 0..2 {
        claim().unwrap().write(&subject(&spec_draw()), Lang::English).unwrap();
    }
    fs::copy("tests/fixtures/classes.xlsx", &path).unwrap();
    assert!(matches!(claim(), Err(SaveError::NotOurs(_))));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.json");
    std::os::unix::fs::symlink("target.json", &link).unwrap();
    let file = OutFile::claim(&link, format("a.json").unwrap()).unwrap();
    file.write(&subject(&spec_draw()), Lang::English).unwrap();
    assert!(link.is_symlink() && folder.path().join("target.json").is_file());
}

#[test]
fn a_rota_is_its_cards_alone() {
    let draw = drawn(&numbered(28), listed("board,floor*3,pass*"), []);
    let height = |routine| {
        let bytes = picture::png(&Summary::new(draw.clone(), routine), Lang::English).unwrap();
        png::Decoder::new(Cursor::new(bytes)).read_info().unwrap().info().height
    };
    assert!(height(routine("3-2", None)) < 700 && height(None) > 1400);
}

#[test]
fn the_table_says_who_leads_and_that_the_draw_was_weighted() {
    let table = csv(&drawn("a,b,c", Stakes::Teams(1), [Rule::Leaders, Rule::Weights("b=100")]));
    assert_eq!(
        table,
        "\u{FEFF}name,prize,leader,weight\r\nb,Team 1,leader,100\r\na,Team 1,,1\r\nc,Team 1,,1\r\n"
    );
}

#[test]
fn the_chat_text_answers_the_question_and_names_nobody_in_a_rule() {
    let chat = |draw: Draw| chat::text(&summary(&draw), Lang::English);
    assert_eq!(
        chat(drawn("a,b,c", listed("$1,000,$250,pass*"), [])),
        "$1,000: a\n$250: c\npass: b\nTotal $1,250\nSeed: friday\nRails in order: a, b, c"
    );
    assert_eq!(
        chat(drawn("a,b,c", Stakes::Places, [])),
        "1. a\n2. c\n3. b\nSeed: friday\nRails in order: a, b, c"
    );
    let unusual = chat(drawn("a,b", listed("miss,x"), [Rule::Weights("b=2")]));
    assert!(unusual.ends_with("Rails in order: a, b ×2\nPrizes in order: miss, x"), "{unusual}");
    let teams = drawn("a,b,c,d", Stakes::Teams(2), [Rule::Leaders, Rule::Apart(some("a,b"))]);
    assert_eq!(
        chat(teams),
        "Team 1: a (leader), c\nTeam 2: b (leader), d\nThis draw had rules.\nSeed: friday"
    );
    assert_eq!(
        chat(drawn(&numbered(600), Stakes::Winners(1), []))
            .lines()
            .map(|line| line.split(':').next().unwrap())
            .collect::<Vec<_>>(),
        ["win", "Reserves", "Seed"]
    );
}

#[test]
fn the_picture_is_as_wide_as_a_phone_and_shows_whose_path_won() {
    let (width, _, pixels) = picture(&drawn("가,나,다,라", Stakes::Winners(1), []));
    let lower_half = &pixels[pixels.len() / 2..];
    assert_eq!(width, 1080);
    assert!(
        lower_half.iter().filter(|&&ink| ink == 5).count() > 2000,
        "the winner's path is in the first bright ink"
    );
    assert_ne!(pixels, picture(&drawn("나,가,다,라", Stakes::Winners(1), [])).2);
    assert_eq!(picture(&drawn(&numbered(28), Stakes::Teams(6), [])).0, 1080);
}

#[test]
fn a_picture_of_any_draw_has_a_size_that_can_be_opened() {
    let long = ["가".repeat(64), "👨‍👩‍👧".into()].join(",");
    for draw in [
        spec_draw(),
        drawn(&long, Stakes::Places, []),
        numbered_draw("x", 2, 1000),
        drawn(&numbered(501), Stakes::Winners(3), []),
        drawn(&numbered(60), Stakes::Pairs, []),
        drawn(&numbered(2000), Stakes::Teams(40), []),
    ] {
        let (width, height, _) = picture(&draw);
        assert!(width == 1080 && height < 8000, "{width}x{height}");
    }
}

#[test]
fn the_saved_record_gives_the_draw_again() {
    let draw = drawn("a,b,c,d", Stakes::Teams(2), [Rule::Apart(some("a,c"))]);
    let record = store::read(str::from_utf8(&saved(&draw, "a.json")).unwrap()).unwrap();
    assert!(matches!(record.game, Past::Ladder(past) if past.redraw() == Ok(draw)));
}

#[test]
fn a_new_file_stays_in_its_folder_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let save = |folder: &Path| {
        write_new(&subject(&spec_draw()), format("a.csv").unwrap(), folder, Lang::English)
    };
    let first = save(folder.path()).unwrap();
    fs::write(&first, "edited").unwrap();
    let second = save(folder.path()).unwrap();
    let name = second.file_name().unwrap().to_str().unwrap();
    assert!(
        second.parent() == Some(folder.path())
            && name.starts_with("dari-___3반-")
            && name.ends_with("-2.csv"),
        "{name}"
    );
    assert_eq!(fs::read_to_string(first).unwrap(), "edited");
    assert!(matches!(save(&folder.path().join("missing")), Err(SaveError::Write(..))));
    assert_eq!(
        ["a.PNG", "a.txt", "png"].map(|name| format(name).map(|format| format.extension)),
        [Some("png"), None, None]
    );
}

#[test]
fn each_giver_gets_a_note_whose_name_and_size_tell_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let draw = drawn("../x,bbbbbbbb,cccc", Stakes::Santa, []);
    let notes = write_notes(&draw, folder.path(), Lang::English).unwrap();
    assert_eq!(notes[0], folder.path().join("01-___x.txt"));
    let texts: Vec<String> = notes.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    for (text, (giver, prize)) in texts.iter().zip(draw.results()) {
        assert!(text.starts_with(&Lang::English.gives_to(giver, &Lang::English.prize(prize))));
    }
    assert_eq!(texts[0].len(), texts[2].len());
    assert!(matches!(claim_folder(folder.path()), Err(SaveError::NotEmpty(_))));
}

#[test]
fn a_line_of_the_history_says_who_won_and_what_was_unusual() {
    let line = |draw: Draw, is_staged: bool| {
        let past = Past::Ladder(PastDraw { is_staged, ..PastDraw::whole(&draw, None) });
        let mut history = History::default();
        history.add(&store::write(&Record::now(past), Lang::English));
        history_line::HistoryLine::of(&history.rows[0], Lang::English).unwrap()
    };
    assert_eq!(line(spec_draw(), false).marks, ["supplied seed", "classic"]);
    for (draw, outcome) in [
        (spec_draw(), "jk : 5000, honux : 3000"),
        (drawn("a,b,c", Stakes::Places, []), "a : 1, c : 2, b : 3"),
        (drawn("a,b,c", Stakes::Teams(2), []), "Team 1 (a, c), Team 2 (b)"),
    ] {
        assert_eq!(line(draw, false).outcome, outcome);
    }
    for players in [3, 600] {
        let draw = drawn(&crate::testing::numbered(players), Stakes::Winners(1), []);
        assert_eq!(line(draw, true).outcome, format!("{players} players, not revealed yet"));
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.json");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    let file = OutFile::claim(&path, format("a.json").unwrap()).unwrap();
    file.write(&subject(&spec_draw()), Lang::English).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn the_table_tells_who_forfeited_from_who_won_nothing() {
    let draw = drawn("a,b,c", Stakes::Winners(1), []).forfeited_by(0).unwrap();
    assert!(csv(&draw).contains("a,miss,Forfeited\r\n") && csv(&draw).contains("b,miss,\r\n"));
}

/// Each frame as it is seen, and its hundredths of a second.
fn film(draw: &Draw) -> Vec<(Vec<u8>, u16)> {
    let bytes = saved(draw, "a.gif");
    let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
    let mut canvas = vec![0; raster::WIDTH * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            let shown = &mut canvas[y * raster::WIDTH + usize::from(frame.left)..];
            for (shown, &ink) in shown.iter_mut().zip(row) {
                *shown = if Some(ink) == frame.transparent { *shown } else { ink };
            }
        }
        frames.push((canvas.clone(), frame.delay));
    }
    frames
}

#[test]
fn the_gif_gives_nothing_away_runs_smoothly_in_colours_that_stay_and_holds_the_result() {
    let draw = drawn("a,b,c", Stakes::Winners(1), []);
    let frames = film(&draw);
    let [(first, _), running @ .., (last, held)] = &frames[..] else { panic!() };
    // The answer stands in the top fifth, and the ladder in the middle.
    let top = ..first.len() / 5;
    let other_winner = film(&drawn("b,a,c", Stakes::Winners(1), []));
    assert!(first[top] == other_winner[0].0[top] && last[top] != other_winner[101].0[top]);
    assert!(running.iter().all(|(frame, delay)| frame[top] == first[top] && *delay <= 4));
    assert!(running.windows(2).all(|two| two[0].0 != two[1].0));
    let middle = first.len() * 2 / 5..first.len() * 3 / 5;
    assert!(running[99].0[middle.clone()] == last[middle] && *held >= 500);
}

#[test]
fn a_picture_shows_its_title_and_its_date() {
    let png = |title: &str, day: i8| {
        let mut summary = summary(&spec_draw()).on(jiff::civil::date(2031, 3, day));
        summary.title = Some(title.to_owned());
        picture::png(&summary, Lang::English).unwrap()
    };
    assert!(png("talk", 2) != png("quiz", 2) && png("talk", 2) != png("talk", 3));
}

#[test]
fn a_picture_does_not_tell_one_private_rule_from_another() {
    // The last two lines are the note on the rules, and the seed.
    let notes = |rule: Option<Rule>| {
        let (width, _, pixels) = picture(&drawn("a,b,c,d,e,f", Stakes::Teams(2), rule));
        let rows = raster::MARGIN + 2 * raster::line_height(26);
        pixels[pixels.len() - rows * width as usize..].to_vec()
    };
    let apart = notes(Some(Rule::Apart(some("a,b"))));
    assert!(apart == notes(Some(Rule::Together(some("a,b")))) && apart != notes(None));
}

#[test]
fn a_title_and_the_date_head_the_chat_text() {
    let mut summary = summary(&spec_draw()).on(jiff::civil::date(2031, 3, 2));
    summary.title = Some("Friday".to_owned());
    assert!(chat::text(&summary, Lang::English).starts_with("Friday · 2031-03-02\n"));
}

#[test]
fn the_chat_text_names_a_presenter_alone_and_by_the_routines_word() {
    let draw = drawn("a,b,c", Stakes::Winners(1), []);
    let summary = Summary::new(draw, routine("3-2", Some("talk")));
    assert_eq!(
        chat::text(&summary, Lang::English),
        "talk: a\nSeed: friday\nRails in order: a, b, c"
    );
}

#[test]
fn a_weighted_draw_says_so_in_a_chat_and_in_the_terminal() {
    let summary = Summary::new(drawn("a,b", Stakes::Winners(1), [Rule::Weights("a=3")]), None);
    assert!(chat::text(&summary, Lang::Korean).contains("가중치가 큰 사람"));
    assert!(lines::exit_text(&summary, Lang::Korean).contains("가중치가 큰 사람"));
}
