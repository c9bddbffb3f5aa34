//! One name twice.

use super::*;
use crate::input::value;

#[test]
fn a_persons_identifier_tells_whether_a_name_twice_is_one_person() {
    for (text, people) in [
        ("no,name,mail\n1,Ida,i@example.com\n2,Ida,I@example.com\n", &["Ida"][..]),
        ("name,mail\nIda,i@example.com\nIda,j@example.com\n", &["Ida", "Ida (2)"]),
        ("이름,연락처\n가람,010-1111-2222\n가람,01011112222\n", &["가람"]),
        ("이름,연락처\n가람,+82 10-1111-2222\n가람,1011112222\n누리,1\n", &["가람", "누리"]),
        ("학급,번호,이름\n1,1,민준\n1,2,서연\n2,1,민준\n", &["민준", "서연", "민준 (2)"]),
        ("Student ID,Name,Class\n2031,Ann,Math\n2032,Ben,Math\n2031,Ann,Art\n", &["Ann", "Ben"]),
        ("name,Student ID\nIda,71\nSam,72\nIda,71\n", &["Ida", "Sam"]),
        ("번호,이름\n1,민준\n2,민준 (2)\n3,민준\n", &["민준", "민준 (2)", "민준 (3)"]),
        ("반,번호,이름\n1,1,민준\n1,2,서연\n2,1,민준\n", &["민준", "서연", "민준 (2)"]),
    ] {
        assert_eq!(settled(&read(text)), people, "{text}");
    }
}

#[test]
fn the_number_of_a_row_an_order_or_a_comment_tells_nothing() {
    let tables = ["No", "ID", "Order ID", "Comment ID", "주문번호"]
        .map(|heading| format!("{heading},name\n1,Ida\n2,Sam\n3,Ida\n"));
    for text in tables.iter().map(String::as_str).chain(["name\nIda\nSam\nIda\n"]) {
        assert_eq!(question(text).cause, Cause::Twins(vec![(4, "Ida".into())]), "{text}");
        let with = |answer| answered(text, Answer::Duplicates(answer));
        assert_eq!(settled(&with(Duplicates::Merge)), ["Ida", "Sam"]);
        assert_eq!(settled(&with(Duplicates::Keep)), ["Ida", "Sam", "Ida (2)"]);
    }
}

#[test]
fn the_answer_is_obeyed_whatever_the_identifiers_say() {
    let two = answered("학번,이름\n71,민준\n72,민준\n", Answer::Duplicates(Duplicates::Merge));
    assert_eq!(settled(&two), ["민준"]);
    let one = "name,mail\nIda,i@example.com\nIda,i@example.com\n";
    assert_eq!(settled(&answered(one, Answer::Duplicates(Duplicates::Keep))), ["Ida", "Ida (2)"]);
}

#[test]
fn merged_weights_add_up_as_far_as_the_limit() {
    let choices = Choices { weight_column: Some("n".into()), ..Choices::default() };
    let bought = |second: usize| {
        let text = format!("name,mail,n\nIda,i@x.org,2\nSam,s@x.org,1\nIda,i@x.org,{second}\n");
        reading(text, &choices)
    };
    assert_eq!(Ok(bought(3).weights()), value::weights("Ida=5"));
    assert_eq!(bought(99).faults().count(), 1);
}

#[test]
fn one_small_number_in_rows_that_differ_may_be_two_pupils() {
    let text = "소속,번호,이름\n해,12,민준\n해,13,서연\n달,12,민준\n";
    assert_eq!(question(text).cause, Cause::Twins(vec![(4, "민준".into())]));
}

#[test]
fn two_addresses_that_disagree_are_a_question() {
    let text =
        "Manager,Name,Email\nm@x.org,Ann,a@x.org\nn@x.org,Ann,a@x.org\nn@x.org,Ben,b@x.org\n";
    assert_eq!(question(text).cause, Cause::Twins(vec![(3, "Ann".into())]));
}
