use proptest::prelude::*;

use super::*;
use crate::testing::{cases, names};

fn read(bytes: impl AsRef<[u8]>, column: Option<&str>) -> Result<Names, RosterError> {
    from_bytes(bytes.as_ref(), column)?.names(NameLimit::Short)
}

fn three() -> Result<Names, RosterError> {
    Ok(names("한가람,오누리,mina"))
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn lists_in_every_usual_form() {
    for text in [
        "한가람\n오누리\nmina\n",
        "\u{FEFF}한가람 \r\n\r\n오누리\r\nmina",
        "한가람\r오누리\rmina\r",
        "한가람, 오누리, mina,\n",
        "\u{1112}\u{1161}\u{11AB}가람、오누리、mina",
        "한가람,\n오누리,\nmina\n",
        "이름\n한가람\n오누리\nmina\n",
        "```text\n한가람\n오누리\nmina\n```\n",
        "1. 한가람\n2. 오누리\n3) mina\n",
        "1 한가람\n2 오누리\n3 mina\n",
        "- 한가람\n- 오누리\n• mina\n",
        "[\"한가람\", \"오누리\",\n \"mina\"]\n",
    ] {
        assert_eq!(read(text, None), three(), "{text:?}");
    }
}

#[test]
fn tables_in_every_usual_form() {
    for text in [
        "독서 모임,,\n,,\n순번,성 명,메모\n1,한가람,\"총무, 서기\"\n2,오누리,\n3,mina,\n,,\n",
        "참가자\n순번;이름\n1;한가람\n2;오누리\n3;mina\n합계;3\n",
        "sep=;\nTeam;NAME\na,b;한가람\nc,d;오누리\ne,f;mina\n",
        "Names\tNote\n한가람\t\"two\nlines\"\n오누리\t\nmina\t\n",
        "| no | name |\n|---|:--:|\n| 1 | 한가람 |\n| 2 | 오누리 |\n| 3 | mina |\n",
        "no, name\n1, \"한가람\"\nno, name\n2, \"오누리\"\n3, \"mina\"\n4,\n",
    ] {
        assert_eq!(read(text, None), three(), "{text:?}");
    }
}

#[test]
fn encodings_are_read_and_a_guess_is_told() {
    let text = "한가람\r\n오누리\r\nmina\r\n";
    let marked = format!("\u{FEFF}{text}");
    for (bytes, guess) in [
        (encoding_rs::EUC_KR.encode(text).0.into_owned(), Some("CP949")),
        (utf16(&marked, u16::to_le_bytes), None),
        (utf16(&marked, u16::to_be_bytes), None),
        (utf16(text, u16::to_le_bytes), Some("UTF-16")),
        (utf16(text, u16::to_be_bytes), Some("UTF-16")),
    ] {
        assert_eq!(read(&bytes, None), three());
        assert_eq!(
            from_bytes(&bytes, None).unwrap().notices,
            Vec::from_iter(guess.map(Notice::GuessedEncoding))
        );
    }
}

#[test]
fn a_column_is_chosen_by_number_or_by_heading() {
    let bare = "1;한가람;A\n2;오누리;A\n3;mina;B\n";
    let samples = vec!["1".to_owned(), "한가람".to_owned(), "A".to_owned()];
    let needed = Problem::NeedsColumn { samples: samples.clone(), is_even: true };
    assert_eq!(read(bare, None), Err(needed.at(1)));
    assert_eq!(read(bare, Some("2")), three());
    assert_eq!(from_text(bare, Some("2")).unwrap().notices, [Notice::NoHeading("한가람".into())]);
    assert_eq!(
        read(bare, Some("4")),
        Err(Problem::NoSuchColumn { wanted: "4".into(), samples }.into())
    );
    let headed = format!("no;별명;조\n{bare}");
    assert_eq!((read(&headed, Some("별명")), read(&headed, Some("2"))), (three(), three()));
}

#[test]
fn what_is_skipped_is_told() {
    let roster = from_text("3반\n\n번호,이름\n1,a\n2,\n3,b\n", None).unwrap();
    let cell = |line, text: &str| Cell { line, text: text.into() };
    assert_eq!(
        roster.notices,
        [Notice::Skipped(vec![cell(1, "3반"), cell(3, "번호, 이름"), cell(5, "2")])]
    );
}

#[test]
fn what_is_not_a_list_is_refused_by_its_cause() {
    let problem = |bytes: &[u8]| read(bytes, None).unwrap_err().problem;
    assert_eq!(problem(b"PK\x03\x04\x14\0"), Problem::Workbook);
    assert_eq!(problem(b"\xD0\xCF\x11\xE0\xA1"), Problem::Workbook);
    assert_eq!(problem(b"\x7fELF\x02\x01\x01\0\0\0"), Problem::Binary);
    assert_eq!(problem(b"%PDF-1.7\nabc\n"), Problem::Binary);
    assert_eq!(problem(&vec![b'a'; crate::input::MAX_BYTES + 1]), Problem::TooBig);
    for empty in ["", " \n\n", "\u{FEFF}", "이름\n", "번호,이름,비고\n", ",,\n,,\n"] {
        assert_eq!(problem(empty.as_bytes()), Problem::Empty, "{empty:?}");
    }
}

#[test]
fn a_fault_is_placed_on_its_line() {
    let line = |bytes: &[u8]| read(bytes, None).unwrap_err().line;
    assert_eq!(line(b"a\n\n\ntoo long\nb\n"), Some(4));
    assert_eq!(line(b"a\nb\na\n"), Some(3));
    assert_eq!(line(b"a\nb\x1b\n"), Some(2));
    assert_eq!(line(b"a\nJos\xe9\n"), Some(2));
    assert_eq!(line(b"team,name\nx,a\ny,z,b\n"), Some(3));
    assert_eq!(line(b"name,note\na,\nb,\"open\nc,\n"), Some(3));
    assert_eq!(line("이름,name\n가,a\n나,b\n".as_bytes()), Some(1));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_bytes_give_names_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..48)) {
        if let Ok(names) = read(&bytes, None) {
            prop_assert!(names.iter().all(|name| !name.contains(char::REPLACEMENT_CHARACTER)));
        }
    }

    #[test]
    fn any_table_gives_names_or_an_error_on_a_real_line(
        text in "(이름|name|합계|1\\. |[ab가12,;\t|、\"\n\r -]|.){0,32}",
        column in prop::option::of("[0-3]|name|.{0,2}"),
    ) {
        let lines = text.split(['\n', '\r']).count();
        let line = read(&text, column.as_deref()).err().and_then(|error| error.line);
        prop_assert!(line.is_none_or(|line| (1..=lines).contains(&line)));
    }
}
