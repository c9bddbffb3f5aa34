//! `--names-file` and `--column`.

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::home::{Home, Run, dari};

fn draw_from(bytes: impl AsRef<[u8]>, flags: &str) -> Run {
    let home = Home::new();
    std::fs::write(home.path("list"), bytes).unwrap();
    home.run(&format!("draw --names-file list --json --lang en {flags}"), "")
}

#[test]
fn lists_as_editors_and_spreadsheets_save_them() {
    let table = "3반 명단,,\r\n,,\r\n번호,성명,비고\r\n1,한가람,\"반장, 총무\"\r\n2,오누리,\r\n3,Max,\r\n,,\r\n";
    let utf16 = "\u{FEFF}No\tName\r\n1\t한가람\r\n2\t오누리\r\n3\tMax\r\n".encode_utf16();
    let files: [Vec<u8>; 5] = [
        "한가람\n오누리\nMax\n".into(),
        "\u{FEFF}한가람 \r\n\r\n오누리\r\nMax".into(),
        "한가람, 오누리, Max,\n".nfd().collect::<String>().into(),
        encoding_rs::EUC_KR.encode(table).0.into(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ];
    for file in &files {
        assert_eq!(draw_from(file, "").json()["names"], json!(["한가람", "오누리", "Max"]));
    }
    let notices = draw_from(&files[3], "").err;
    assert!(notices.contains("CP949") && notices.lines().count() == 1, "{notices}");
}

#[test]
fn a_table_without_a_heading_needs_a_column() {
    let table = "1;Ann;red\n2;Ben;blue\n";
    draw_from(table, "").assert_refused(2, "--column 2  (2 people: Ann, Ben");
    assert_eq!(draw_from(table, "--column 2").json()["names"], json!(["Ann", "Ben"]));
}

#[test]
fn what_is_no_list_is_refused_by_its_cause() {
    draw_from(b"PK\x03\x04\x14\0", "").assert_refused(1, "damaged");
    draw_from(b"\x7fELF\x02\x01\x01\0\0\0", "").assert_refused(1, "binary");
    draw_from("\n \n", "").assert_refused(1, "empty");
    draw_from("a".repeat(1_100_000), "").assert_refused(1, "1 MiB");
    draw_from("a\nb\n\na\n", "").assert_refused(2, "line 4");
    dari("draw --names-file missing.txt", "").assert_refused(1, "missing.txt");
}

#[test]
fn every_problem_is_told_at_once_with_its_line() {
    let run = draw_from("a\nall\nb\n??\na\n", "");
    ["line 2", "line 4", "--names-file FILE", "line 5", "--duplicates keep"]
        .iter()
        .for_each(|cause| run.assert_refused(2, cause));
}

#[cfg(unix)]
#[test]
fn each_flag_that_a_question_offers_then_gives_the_people_that_it_showed() {
    let files: [&[u8]; 5] = [
        include_bytes!("../fixtures/classes.xlsx"),
        b"Mentor one,Mentee one\nIda,Sam\nRoy,Eve\nAl,Bo\n",
        b"Ida\nSam\nIda\n",
        b"no,name\n1,Ida\n2,Total\n3,Sam\n",
        b"Going:\nIda\nSam\n\nAway:\nRoy\nEve\n",
    ];
    for file in files {
        let home = Home::new();
        std::fs::write(home.path("list"), file).unwrap();
        let asked = home.run("draw --names-file list", "");
        let offers: Vec<_> = asked
            .err
            .lines()
            .filter_map(|line| line.strip_suffix(')')?.split_once("  ("))
            .collect();
        assert!(asked.code == 2 && offers.len() >= 2, "{asked:?}");
        for (flag, first) in offers {
            let names: Vec<String> = serde_json::from_value(
                home.shell(&format!("dari draw --names-file list --json {flag}")).json()["names"]
                    .take(),
            )
            .unwrap();
            let first = first.rsplit(": ").next().unwrap().trim_end_matches(", ...");
            assert!(names.join(", ").starts_with(&first.replace(" / ", ", ")), "{flag}: {names:?}");
        }
    }
}

#[test]
fn draw_reads_standard_input() {
    assert_eq!(dari("draw --names-file - --json", "a\nb\n").json()["names"], json!(["a", "b"]));
}
