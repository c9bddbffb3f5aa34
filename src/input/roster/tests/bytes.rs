//! Encodings, and what is no list at all.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::testing::cases;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn utf16_is_read_by_its_mark_or_its_name_and_never_guessed() {
    let text = "한가람\r\n오누리\r\nmina\r\n";
    for encoding in [UTF_16LE, UTF_16BE] {
        let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        let marked = read(utf16(&format!("\u{FEFF}{text}"), unit));
        assert_eq!((settled(&marked), marked.notices()), (THREE.into(), Vec::new()));
        let named = opened(&utf16(text, unit), Some(encoding)).unwrap();
        assert_eq!(settled(&Reading::new(&named, &Choices::default())), THREE);
        assert_eq!(refusal(utf16(text, unit)), FileError::Binary);
    }
}

#[test]
fn a_stray_zero_in_a_note_spoils_nothing() {
    assert_eq!(settled(&read("번호,이름,메모\n1,한가람,늦음\0\n2,오누리,\n3,mina,\n")), THREE);
}

#[test]
fn an_old_encoding_is_guessed_and_the_guess_is_told() {
    for (encoding, people) in [
        (EUC_KR, ["한가람", "오누리"]),
        (WINDOWS_1252, ["José Muñoz", "Zoë Lefèvre"]),
        (SHIFT_JIS, ["山田さくら", "佐藤ひろし"]),
        (GBK, ["张伟", "王秀英"]),
    ] {
        let reading = read(encoding.encode(&people.join("\r\n")).0);
        assert_eq!(settled(&reading), people);
        assert_eq!(reading.notices(), [Notice::GuessedEncoding(encoding.name())]);
    }
}

#[test]
fn a_named_encoding_overrules_the_guess_and_a_wrong_one_is_refused_on_its_line() {
    let bytes = b"Ida\nJos\xe9\n";
    let named = Reading::new(&opened(bytes, Some(WINDOWS_1252)).unwrap(), &Choices::default());
    assert_eq!((settled(&named), named.notices()), (vec!["Ida", "José"], Vec::new()));
    assert_eq!(
        opened(bytes, Some(encoding_rs::UTF_8)).unwrap_err(),
        FileError::Encoding(2, "UTF-8")
    );
}

#[test]
fn what_is_not_a_list_is_refused_by_its_cause() {
    assert_eq!(refusal(b"\x7fELF\x02\x01\x01\0\0\0"), FileError::Binary);
    assert_eq!(refusal(b"%PDF-1.7\nabc\n"), FileError::Binary);
    assert_eq!(
        refusal(format!("a\n{}", "b".repeat(crate::input::MAX_BYTES + 1))),
        FileError::LongLine(2)
    );
    for empty in ["", " \n\n", "\u{FEFF}", "번호,이름,비고\n", ",,\n,,\n"] {
        assert_eq!(refusal(empty), FileError::Empty, "{empty:?}");
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_bytes_give_clean_names_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..48)) {
        if let Ok(document) = opened(&bytes, None) {
            let reading = Reading::new(&document, &Choices::default());
            prop_assert!(reading.present().all(|name| !name.as_str().contains(char::REPLACEMENT_CHARACTER)));
        }
    }

    #[test]
    fn any_table_places_everyone_on_a_real_line(
        text in "(이름|name|합계|1\\. |<a@b>|[ab가12,;\t|、\"\n\r -]|.){0,32}",
        column in prop::option::of("[0-3]|name|all|line|.{0,2}"),
    ) {
        if let Ok(document) = Document::from_text(&text) {
            let reading = Reading::new(&document, &columns(column.as_deref().as_slice()));
            let lines = 1..=text.split(['\n', '\r']).count();
            prop_assert!(reading.people.iter().all(|person| person.name().is_none() || lines.contains(&person.line)));
        }
    }

    #[test]
    fn nobody_in_a_plain_list_is_dropped_or_invented(people in prop::collection::btree_set("[김이박][가나다][라마바]|[A-Z][aeiou][xz]{2}", 2..30), end in "\n|\r\n|, ") {
        let people = Vec::from_iter(people);
        let reading = read(people.join(&end));
        prop_assert_eq!(settled(&reading), people);
    }
}
