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
    let document = opened(&bytes, None).unwrap();
    assert_eq!(document.sheets[0].row(2).cells().collect::<Vec<_>>(), ["Sales", "Cy", "=?"]);
}

#[test]
fn markup_is_refused_and_a_replacement_mark_is_a_character() {
    assert_eq!(refusal("<head></head>"), FileError::Markup);
    assert_eq!(settled(&read("name,note\nAnn,\u{fffd}\nBen,x")), ["Ann", "Ben"]);
}

#[test]
fn a_cell_that_is_merged_over_columns_has_its_value_in_each_and_counts_once() {
    let rows = ["name,year,class", "Ann,Staff,", "Ben,2,1", "Cy,Staff,", "Di,1,Staff"];
    let bytes = workbook(&rows, r#"<mergeCell ref="B2:C2"/>"#);
    let staff = Choices { filters: vec!["class=staff".parse().unwrap()], ..Choices::default() };
    assert_eq!(settled(&reading(&bytes, &staff)), ["Ann", "Di"]);
    let cells = Choices { cells: vec!["A2:C2".parse().unwrap()], ..Choices::default() };
    assert_eq!(settled(&reading(&bytes, &cells)), ["Ann", "Staff"]);
}
