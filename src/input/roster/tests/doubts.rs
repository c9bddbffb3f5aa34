//! Files that a guess would misread: each is read rightly, or the doubt is told.

use super::*;
use crate::input::value;

#[test]
fn the_shape_of_a_file_decides_where_a_word_would_mislead() {
    for (text, people) in [
        ("Name,Surname\nIda,Berg\nSam,Cole\n", &["Ida Berg", "Sam Cole"][..]),
        ("Name,Surname\nIda Berg,Berg\nSam Cole,Cole\n", &["Ida Berg", "Sam Cole"]),
        ("오늘 온 사람：한가람, 오누리, mina", &THREE),
        ("1조\n2조\n사랑조\n희망조\n우정조\n", &["1조", "2조", "사랑조", "희망조", "우정조"]),
        ("name,pet\nIda,cat\nSam,dog\nMean,fish\n", &["Ida", "Sam", "Mean"]),
        ("name,teamname\nIda,Red\nSam,Blue\n", &["Ida", "Sam"]),
        ("Name,Surname\nAna Muñoz,Munoz\nLi Pérez,Perez\n", &["Ana Muñoz", "Li Pérez"]),
        ("Name,Surname\nJulian,Li\nJohn,Oh\n", &["Julian Li", "John Oh"]),
        ("Stage name\nIda\nSam\n", &["Ida", "Sam"]),
        ("Prénom,Oral,Écrit\nIda,,\nSam,,\n", &["Ida", "Sam"]),
        ("sep=^\nname^note\nIda^a,b\nSam^c,d\n", &["Ida", "Sam"]),
        ("sep=§\nname§note\nIda§a,b\nSam§c,d\n", &["Ida", "Sam"]),
        ("|name|x|\n|---|---|\n|[**Ida**](https://a.example)|1|\n|**Sam**|2|\n", &["Ida", "Sam"]),
        ("name,prize\n'=Ida,win\n'-Sam,miss\n'Roy,miss\n", &["=Ida", "-Sam", "'Roy"]),
    ] {
        assert_eq!(settled(&read(text)), people, "{text}");
    }
}

#[test]
fn a_question_offers_the_right_reading() {
    for (text, first) in [
        ("Nachname,Name\nBerg,Ida\nCole,Sam\n", "Ida Berg"),
        ("Given,Family,ID\nIda,Berg,1\nSam,Cole,2\n", "Ida Berg"),
        ("가 팀: 한가람 오누리\n나 팀: 김하나 이두리\n", "한가람"),
        ("Red: Ida Berg, Sam Cole\nBlue: Roy Dunn, Eve Fox\n", "Ida Berg"),
        ("Berg, Ida; Cole, Sam", "Berg, Ida"),
        ("Ida: vegan\nSam: late\n", "Ida"),
        ("who2,text\nida#1234,Pick me please\nsam#5678,Hello there\n", "ida#1234"),
        ("login,name\nIda Berg,\nSam Cole,Sam Cole\nRoy Dunn,Roy\n", "Ida Berg"),
    ] {
        let questions = read(text).questions;
        let [Question::Column(among)] = questions.as_slice() else {
            panic!("{text}: {questions:?}")
        };
        assert!(among.iter().any(|reading| reading.first[0] == first), "{text}: {among:?}");
    }
}

#[test]
fn a_row_with_nothing_but_its_name_stays_in_and_is_the_only_notice() {
    let reading = read("name,room\nIda,1\nFloor two,\nSam,2\nRoy,3\n");
    assert_eq!(reading.notices(), [Notice::Doubtful(vec![(3, "Floor two".into())])]);
    assert_eq!(settled(&reading).len(), 4);
}

#[test]
fn a_filter_can_leave_rows_out_and_tells_the_values_that_there_are() {
    let document = Document::from_text("name,state\nIda,in\nSam,Gone\nRoy,new\nEve,in\n").unwrap();
    let mut choices = Choices::default();
    choices.add_filter(value::filter("state != gone").unwrap());
    let reading = Reading::new(&document, &choices);
    assert_eq!(settled(&reading), ["Ida", "Roy", "Eve"]);
    assert_eq!(reading.values_in(&document, "State"), ["in", "Gone", "new"]);
    assert_eq!(reading.notices(), []);
    choices.add_filter(value::filter("state!=nwe").unwrap());
    assert_eq!(
        Reading::new(&document, &choices).notices(),
        [Notice::UnusedExclusion("nwe".into())]
    );
}

#[test]
fn a_heading_alone_is_an_empty_file() {
    assert_eq!(refusal("name,team,score\n"), FileError::Empty);
}

#[test]
fn a_stray_zero_does_not_make_a_file_utf16() {
    assert_eq!(
        refusal("번호,이름,성별\n1,한가람\0,여\n2,오누리,남\n3,김하나,여\n"),
        FileError::Binary
    );
}

#[test]
fn an_entry_of_another_shape_than_the_rest_is_told() {
    for (text, doubtful) in [
        ("Blue side\nIda\nSam\n\nRed side\nRoy\nEve\n", &["Blue side", "Red side"][..]),
        ("Ida Berg\ni@x.org\nSam Cole\ns@x.org\n", &["i@x.org", "s@x.org"]),
        ("Ida, Sam, Roy and Eve", &["Roy and Eve"]),
    ] {
        let notices = read(text).notices();
        let [Notice::Doubtful(rows)] = notices.as_slice() else { panic!("{text}: {notices:?}") };
        assert!(rows.iter().map(|(_, text)| text).eq(doubtful), "{rows:?}");
    }
}

#[test]
fn a_korean_user_gets_cp949_although_its_marks_look_japanese() {
    let (bytes, ..) = encoding_rs::EUC_KR
        .encode("번호,성명,출석\n1,한가람,ㅇ\n2,오누리,ㅇ\n3,김하나,ㅇ\n4,이두리,ㅇ\n");
    let (_, guessed) = crate::input::roster::shown::decode::decode(
        &bytes,
        Opening { is_korean: true, ..Opening::default() },
    )
    .unwrap();
    assert_eq!(guessed, Some(encoding_rs::EUC_KR));
}
