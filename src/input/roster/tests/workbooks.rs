//! Workbooks: the fixtures hold two classes in each of the three formats.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

const XLSX: &[u8] = include_bytes!("../../../../tests/fixtures/classes.xlsx");
const XLS: &[u8] = include_bytes!("../../../../tests/fixtures/classes.xls");
const ODS: &[u8] = include_bytes!("../../../../tests/fixtures/classes.ods");

fn sheet(wanted: &str) -> Choices {
    Choices { sheet: Some(wanted.into()), ..Choices::default() }
}

/// The same zip with `from` replaced by `to` in every part.
fn edited(workbook: &[u8], from: &str, to: &str) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut part = old.by_index(index).unwrap();
        let mut text = String::new();
        part.read_to_string(&mut text).unwrap();
        new.start_file(
            part.name().unwrap(),
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        new.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn several_filled_sheets_are_asked_about_and_chosen_by_name_or_number() {
    for workbook in [XLSX, XLS, ODS] {
        let questions = read(workbook).questions;
        let [Question::Sheet { among, .. }] = questions.as_slice() else { panic!("{questions:?}") };
        assert_eq!(Vec::from_iter(among.iter().map(|sheet| sheet.answer.as_str())), ["1반", "2반"]);
        assert_eq!(settled(&reading(workbook, &sheet("1반"))), THREE);
        assert_eq!(
            settled(&reading(workbook, &sheet("2"))),
            ["김민준", "이서연", "김민준 (2)", "Alexandra Montgomery"]
        );
    }
}

#[test]
fn a_stray_far_cell_costs_nothing_or_is_refused_at_once() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    assert_eq!(settled(&reading(edited(XLSX, "</sheetData>", far), &sheet("1"))), THREE);
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/></table:table-row></table:table>"#;
    assert_eq!(refusal(edited(ODS, "</table:table>", repeated)), FileError::Sprawling);
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(refusal(edited(XLSX, "<sheets>", &" ".repeat(MAX_FILE_BYTES))), FileError::TooBig);
}

#[test]
fn a_workbook_that_is_cut_anywhere_is_refused_or_read_right() {
    for workbook in [XLSX, XLS, ODS] {
        for cut in (8..workbook.len()).step_by(61) {
            match Document::from_bytes(&workbook[..cut], None) {
                Ok(document) => assert_eq!(settled(&Reading::new(&document, &sheet("1"))), THREE),
                Err(error) => assert_eq!(error, FileError::BrokenWorkbook),
            }
        }
    }
}

#[test]
fn an_encrypted_workbook_says_so() {
    let sealed = r#"manifest:full-path="content.xml" manifest:media-type="text/xml"><manifest:encryption-data></manifest:encryption-data></manifest:file-entry><manifest:file-entry manifest:full-path="x""#;
    assert_eq!(
        refusal(edited(ODS, r#"manifest:full-path="content.xml""#, sealed)),
        FileError::Encrypted
    );
}
