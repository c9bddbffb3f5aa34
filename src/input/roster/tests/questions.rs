//! Where structure does not decide, and what is wrong on which line.

use super::*;

#[test]
fn each_offered_column_gives_the_people_that_it_showed() {
    for text in [
        "Ida,Oslo\nSam,Lima\nRoy,Pune\nEve,Kyiv\n",
        "멘토,멘티,점수\n한가람,김하나,1\n오누리,이두리,2\n",
        "이름,name\n가,a\n나,b\n",
    ] {
        let Question { cause, offers } = question(text);
        assert!(cause == Cause::Doubt(Doubt::Column) && offers.len() >= 2, "{text}");
        for Offer { answer, first, .. } in offers {
            let reading = answered(text, answer.clone());
            let people = reading.people.iter().filter(|person| person.is_candidate());
            assert!(people.take(first.len()).map(|person| &*person.text).eq(&first), "{answer:?}");
        }
    }
}

#[test]
fn the_notes_of_a_table_without_names_are_not_taken_for_them() {
    for text in ["번호,성명,메모\n1,,반장\n2,,전학\n", "no,remarks\n1,late\n2,\n3,moved\n4,\n"]
    {
        assert_eq!(question(text).cause, Cause::Doubt(Doubt::Column), "{text}");
    }
}

#[test]
fn a_column_by_number_never_draws_the_heading() {
    let table = "no;별명;조\n1;한가람;A\n2;오누리;A\n3;mina;B\n";
    assert_eq!(settled(&reading(table, &columns(&["2"]))), THREE);
    let headings = ["no", "별명", "조"].map(String::from).into();
    assert_eq!(
        reading(table, &columns(&["4"])).doubts,
        [Doubt::NoSuchColumn { wanted: "4".into(), headings }]
    );
}

#[test]
fn two_lists_in_one_file_are_asked_about() {
    let text = "참석 (2)\nIda\nSam\n\n불참 (2)\nRoy\nEve\n";
    let firsts = question(text).offers.into_iter().map(|offer| offer.first.join(" "));
    assert_eq!(Vec::from_iter(firsts), ["Ida Sam", "Roy Eve", "Ida Sam Roy"]);
    let answered = |blocks| reading(text, &Choices { blocks: Some(blocks), ..Choices::default() });
    assert_eq!(settled(&answered(Blocks::Only(2))), ["Roy", "Eve"]);
    assert_eq!(settled(&answered(Blocks::All)).len(), 4);
}

#[test]
fn every_fault_is_placed_on_its_line() {
    let lines = |text: &str| Vec::from_iter(read(text).faults().map(|(person, _)| person.line));
    assert_eq!(lines(&format!("a\n\n\n{}\nb\x1b\nall\n", "x".repeat(65))), [4, 5, 6]);
    assert_eq!(lines("team,name\nx,a\ny,z,b\n"), [3]);
    assert!(matches!(refusal("name,note\na,\nb,\"open\nc,\n"), FileError::Syntax(3, _)));
}

#[test]
fn the_offers_are_of_the_chosen_block_and_count_only_a_list_that_was_read_whole() {
    let second = Choices { blocks: Some(Blocks::Only(2)), ..Choices::default() };
    let text = "Attendees:\nAl\nBo\n\nAbsent:\nIda,Oslo\nSam,Lima\nRoy,Pune\n";
    let offer = &asked(text, &second)[0].offers[1];
    assert_eq!((offer.first.join(" ").as_str(), offer.count), ("Ida Sam Roy", Some(3)));
    assert_eq!(question("Ida,Oslo\nSam,Lima\n".repeat(200)).offers[0].count, None);
}
