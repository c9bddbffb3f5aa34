//! A file is read as its own program shows it.

use std::io::{Cursor, Write};

use super::*;

/// A workbook of one sheet, whose third row is hidden. A cell that starts with `=` is a formula.
fn workbook(rows: &[&str], merges: &str) -> Vec<u8> {
    let mut sheet = String::from("<worksheet><sheetData>");
    for (row, line) in rows.iter().zip(1..) {
        sheet += &format!(r#"<row r="{line}" hidden="{}">"#, line == 3);
        for cell in row.split(',') {
            sheet += &match cell.strip_prefix('=') {
                Some(formula) => format!("<c><f>{formula}</f></c>"),
                None if cell.is_empty() => "<c/>".to_owned(),
                None => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
            };
        }
        sheet += "</row>";
    }
    sheet += &format!("</sheetData><mergeCells>{merges}</mergeCells></worksheet>");
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#;
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/s.xml")),
        ("xl/workbook.xml", book.to_owned()),
        ("xl/worksheets/s.xml", sheet),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn hidden_rows_are_left_out_unless_they_are_wanted() {
    let bytes = workbook(&["name", "Ann", "Ben", "Cy"], "");
    assert_eq!(settled(&read(&bytes)), ["Ann", "Cy"]);
    assert!(read(&bytes).notices().contains(&Notice::HiddenRows(1)));
    let all = Document::opened(&bytes, Opening { with_hidden: true, ..Opening::default() });
    assert_eq!(settled(&Reading::new(&all.unwrap(), &Choices::default())), ["Ann", "Ben", "Cy"]);
}

#[test]
fn a_merged_cell_fills_its_rows_and_a_formula_is_no_blank() {
    let rows = ["dept,name,tickets", "Sales,Ann,1", ",Ben,1", ",Cy,=B2/10"];
    let bytes = workbook(&rows, r#"<mergeCell ref="A2:A4"/>"#);
    let document = Document::from_bytes(&bytes, None).unwrap();
    assert_eq!(document.cells(0, 2).collect::<Vec<_>>(), ["Sales", "Cy", "=B2/10"]);
}

#[test]
fn markup_is_refused_and_a_replacement_mark_is_a_character() {
    assert_eq!(refusal("<head></head>"), FileError::Markup);
    assert_eq!(settled(&read("name,note\nAnn,\u{fffd}\nBen,x")), ["Ann", "Ben"]);
}
