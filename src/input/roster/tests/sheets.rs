//! A file is read as its own program shows it.

use super::*;
use crate::testing::workbook;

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
    assert_eq!(document.cells(0, 2).collect::<Vec<_>>(), ["Sales", "Cy", "=?"]);
}

#[test]
fn markup_is_refused_and_a_replacement_mark_is_a_character() {
    assert_eq!(refusal("<head></head>"), FileError::Markup);
    assert_eq!(settled(&read("name,note\nAnn,\u{fffd}\nBen,x")), ["Ann", "Ben"]);
}
