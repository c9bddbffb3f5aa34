//! Workbooks: the fixtures hold two classes in each of the three formats.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

const XLSX: &[u8] = include_bytes!("../../../../tests/fixtures/classes.xlsx");
const XLS: &[u8] = include_bytes!("../../../../tests/fixtures/classes.xls");
const ODS: &[u8] = include_bytes!("../../../../tests/fixtures/classes.ods");
/// One sheet with hidden rows, a hidden column of old names, a merged cell and number formats.
const SHOWN: [&[u8]; 3] = [
    include_bytes!("../../../../tests/fixtures/shown.xlsx"),
    include_bytes!("../../../../tests/fixtures/shown.xls"),
    include_bytes!("../../../../tests/fixtures/shown.ods"),
];

fn sheet(wanted: &str) -> Choices {
    Choices { sheet: Some(wanted.into()), ..Choices::default() }
}

/// The same zip with `from` replaced by `to` in every part.
fn edited(workbook: &[u8], from: &str, to: &str) -> Vec<u8> {
    repacked(workbook, |name, text| (name.to_owned(), text.replacen(from, to, 1)))
}

/// The same zip with another name and text for each part.
fn repacked(workbook: &[u8], edit: impl Fn(&str, &str) -> (String, String)) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut part = old.by_index(index).unwrap();
        let mut text = String::new();
        part.read_to_string(&mut text).unwrap();
        let (name, text) = edit(&part.name().unwrap(), &text);
        new.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        new.write_all(text.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn several_filled_sheets_are_asked_about_and_chosen_by_name_or_number() {
    for workbook in [XLSX, XLS, ODS] {
        let offers = question(workbook).offers;
        assert_eq!(offers[0].first, THREE);
        let sheets = ["1반", "2반"].map(|name| Answer::Sheet(name.into()));
        assert_eq!(Vec::from_iter(offers.into_iter().map(|offer| offer.answer)), sheets);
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
    assert_eq!(refusal(edited(ODS, "</table:table>", repeated)), FileError::TooBig);
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(refusal(edited(XLSX, "<sheets>", &" ".repeat(MAX_FILE_BYTES))), FileError::TooBig);
}

#[test]
fn a_workbook_that_is_cut_anywhere_is_refused_or_read_right() {
    for workbook in [XLSX, XLS, ODS] {
        for cut in (8..workbook.len()).step_by(61) {
            match opened(&workbook[..cut], None) {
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

#[test]
fn every_format_gives_what_its_sheet_displays() {
    for workbook in SHOWN {
        let document = opened(workbook, None).unwrap();
        let rows = (1..4).map(|row| Vec::from_iter(document.sheets[0].row(row).cells()).join(" "));
        assert_eq!(
            Vec::from_iter(rows),
            [
                "가 한가람 1반 00101 95% 09:30 3",
                "가 오누리 2반 00103 80% 13:05 1",
                "나 mina 2반 00105 100% 10:00 202712345678"
            ]
        );
        let reading = read(workbook);
        assert_eq!(
            (settled(&reading), reading.notices()),
            (THREE.into(), vec![Notice::HiddenRows(2)])
        );
    }
}

#[test]
fn what_a_sheet_hides_can_be_taken_in() {
    for workbook in SHOWN {
        let all = Document::opened(workbook, Opening { with_hidden: true, ..Opening::default() });
        let old_names = Reading::new(&all.unwrap(), &columns(&["성명"]));
        assert_eq!(settled(&old_names), ["옛 1", "옛 2", "옛 3", "옛 4", "옛 5"]);
    }
}

#[test]
fn rows_are_hidden_whatever_the_case_and_the_slashes_of_a_parts_name() {
    let respellings: [fn(&str) -> String; 2] =
        [|name| name.replace('/', "\\"), |name| name.replace("sheet1", "Sheet1")];
    for respelled in respellings {
        let workbook = repacked(SHOWN[0], |name, text| (respelled(name), text.to_owned()));
        assert_eq!(settled(&read(workbook)), THREE);
    }
}

#[test]
fn no_damage_to_an_xls_file_is_a_panic() {
    let refused = (512..SHOWN[1].len()).step_by(3).filter(|&at| {
        let mut damaged = SHOWN[1].to_vec();
        damaged[at] ^= 0x1F;
        opened(&damaged, None).is_err()
    });
    assert!(refused.count() > 0);
}

#[test]
fn a_whole_file_of_another_kind_is_not_called_broken() {
    let xlsb = repacked(XLSX, |name, text| (name.replace(".xml", ".bin"), text.to_owned()));
    assert_eq!(refusal(xlsb), FileError::OtherFormat);
    let hwpx = edited(ODS, "vnd.oasis.opendocument.spreadsheet", "hwp+zip");
    assert_eq!(refusal(hwpx), FileError::OtherFormat);
}

#[test]
fn a_comment_a_text_box_and_a_million_spaces_are_nobody() {
    let row = |rows: usize, cell: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="1000">{cell}</table:table-cell></table:table-row></table:table>"#
        );
        edited(ODS, "</table:table>", &row)
    };
    for workbook in [
        row(1, "<office:annotation><text:p>Ask Eve</text:p></office:annotation>"),
        row(
            1,
            "<draw:frame><draw:text-box><text:p>Bring lunch</text:p></draw:text-box></draw:frame>",
        ),
        row(1_000_000, "<text:p><text:s/></text:p>"),
    ] {
        let reading = reading(workbook, &sheet("1"));
        assert_eq!(reading.people, super::reading(ODS, &sheet("1")).people);
    }
}
