use std::fs;
use std::io::Cursor;
use std::path::Path;

use super::file::SaveError;
use super::*;

use crate::game::ladder::{Draw, Stakes};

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
fn a_name_that_a_spreadsheet_would_rewrite_stays_text_and_a_place_stays_a_number() {
    assert_eq!(
        csv(&drawn("007,3-2,12,1조", Stakes::Places, [])),
        "\u{FEFF}name,prize\r\n'007,1\r\n12,2\r\n'3-2,3\r\n1조,4\r\n"
    );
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
        "$1,000: a\n$250: c\npass: b\nTotal $1,250\nSeed: friday"
    );
    assert_eq!(chat(drawn("a,b,c", Stakes::Places, [])), "1. a\n2. c\n3. b\nSeed: friday");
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

#[test]
fn the_gif_opens_and_ends_on_the_picture_and_the_paths_run_between() {
    let draw = drawn("a,b,c", Stakes::Winners(1), []);
    let (width, _, finished) = picture(&draw);
    let bytes = saved(&draw, "a.gif");
    let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
    let mut canvas = vec![0; finished.len()];
    let mut frames = Vec::new();
    let mut hundredths = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        hundredths += frame.delay;
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            let start = y * width as usize + usize::from(frame.left);
            canvas[start..start + row.len()].copy_from_slice(row);
        }
        frames.push(canvas.clone());
    }
    assert!(frames[0] == finished && frames[frames.len() - 1] == finished);
    assert!(frames[5] != finished && frames[5] != frames[10]);
    assert!((1100..1200).contains(&hundredths), "{hundredths}");
    // The answer stands in the top fifth, and must wait until the paths have run.
    let top = finished.len() / 5;
    assert!(frames[5][..top] != finished[..top] && frames[5][..top] == frames[10][..top]);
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
        let rows = raster::MARGIN + 2 * raster::line_height(raster::SCALE);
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
    assert_eq!(chat::text(&summary, Lang::English), "talk: a\nSeed: friday");
}

#[test]
fn a_weighted_draw_says_so_in_a_chat_and_in_the_terminal() {
    let summary = Summary::new(drawn("a,b", Stakes::Winners(1), [Rule::Weights("a=3")]), None);
    assert!(chat::text(&summary, Lang::Korean).contains("가중치가 큰 사람"));
    assert!(lines::exit_text(&summary, Lang::Korean).contains("가중치가 큰 사람"));
}
