//! Files that a guess would misread: each is read rightly, or the doubt is told.

use super::*;

#[test]
fn the_shape_of_a_file_decides_where_a_word_would_mislead() {
    for (text, people) in [
        ("Name,Surname\nIda,Berg\nSam,Cole\n", &["Ida Berg", "Sam Cole"][..]),
        ("Name,Surname\nIda Berg,Berg\nSam Cole,Cole\n", &["Ida Berg", "Sam Cole"]),
        ("오늘 온 사람：한가람, 오누리, mina", &THREE),
        ("1조\n2조\n사랑조\n희망조\n우정조\n", &["1조", "2조", "사랑조", "희망조", "우정조"]),
        ("한가람 (반장)\n오누리\n김하나\n", &["한가람 (반장)", "오누리", "김하나"]),
        ("p8\np9\np10\nIda\nkt4821\n", &["p8", "p9", "p10", "Ida", "kt4821"]),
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
        ("Name,Billing Name\n#1001,Ida Berg\n#1002,Sam Cole\n", "Ida Berg"),
        ("응모자,,이름\n한가람,,김하나\n오누리,,\n이두리,,\n", "한가람"),
        ("[한가람] [오후 3:01] 저요!\n[오누리] [오후 3:02] 참여\n", "한가람"),
        ("한가람 오누리 김하나\n이두리 박세찌 최네찌\n", "한가람"),
        ("한가람 / 오누리 / mina", "한가람"),
        ("3월 4일 3:01, 한가람 : 저요\n3월 4일 3:02, 오누리 : 참여\n", "한가람"),
        ("Ida: vegan\nSam: late\n", "Ida"),
        ("who2,text\nida#1234,Pick me please\nsam#5678,Hello there\n", "ida#1234"),
        ("login,name\nIda Berg,\nSam Cole,Sam Cole\nRoy Dunn,Roy\n", "Ida Berg"),
    ] {
        let Question { cause, offers } = question(text);
        assert_eq!(cause, Cause::Doubt(Doubt::Column), "{text}");
        assert!(offers.iter().any(|offer| offer.first[0] == first), "{text}: {offers:?}");
    }
}

#[test]
fn a_filter_can_leave_rows_out_and_tells_the_values_that_there_are() {
    let document = Document::from_text("name,state\nIda,in\nSam,Gone\nRoy,new\nEve,in\n").unwrap();
    let mut choices = Choices::default();
    choices.filters.push("state != gone".parse().unwrap());
    let reading = Reading::new(&document, &choices);
    assert_eq!(settled(&reading), ["Ida", "Roy", "Eve"]);
    assert_eq!(reading.values_in(&document, "State"), ["in", "Gone", "new"]);
    assert_eq!(reading.notices(), []);
    choices.filters.push("state!=nwe".parse().unwrap());
    assert_eq!(
        Reading::new(&document, &choices).notices(),
        [Notice::UnusedExclusion("nwe".into())]
    );
}

#[test]
fn a_heading_alone_is_an_empty_file() {
    for text in ["name,team,score\n", "姓名,班级\n", "\n氏名\t組\n\t\n"] {
        assert_eq!(refusal(text), FileError::Empty, "{text}");
    }
}

#[test]
fn a_row_of_another_shape_than_the_rest_is_asked_about() {
    for (text, odd, others) in [
        ("Blue side\nIda\nSam\n\nRed side\nRoy\nEve\n", &["Blue side", "Red side"][..], 4),
        ("Ida Berg\ni@x.org\nSam Cole\nRoy Dunn\n", &["i@x.org"], 3),
        ("1반\n2반\n과학실\n보건실\n", &["1반", "2반"], 2),
        ("햇살반\n\n한가람\n오누리\n김하나\n", &["햇살반"], 3),
        ("한가람\n오누리\n김하나\n이상입니다\n", &["이상입니다"], 3),
        ("한가람\n2. 오누리\n3. 김하나\n", &["한가람"], 2),
        ("Emily List\nIda Berg\nSam Cole\n", &["Emily List"], 2),
        ("Ann\nBob\n- Cy\n- Di\n- Ed\n", &["Ann", "Bob"], 3),
        ("Ann\nBob,3\nCy,4\nDi,5\n", &["Ann"], 3),
        ("한가람(2반)\n오누리\n김하나\n", &["한가람(2반)"], 2),
        ("Ann: vegan\nBob\nCy\nDi\n", &["Ann: vegan"], 3),
        ("no,name\n1,Ida\n2,Sam\n3,Eve\n\n,Came in late\n,Roy\n", &["Came in late", "Roy"], 3),
        ("Ida, Sam, Roy and Eve", &["Roy and Eve"], 2),
        ("name,room\nIda,1\nFloor two,\nSam,2\nRoy,3\n", &["Floor two"], 3),
        ("no,name\n1,Ida\n2,Total\n3,Sam\n", &["Total"], 2),
        ("no,name\n1,Ida\n2,Sam\n,Guest\n", &["Guest"], 2),
        ("번호,이름,반\n1,한가람,1\n2,오누리,2\n3,김하나,1\n,끝,\n", &["끝"], 3),
    ] {
        assert!(!read(text).is_settled(), "{text}");
        let Question { cause: Cause::OddRows(rows), offers } = question(text) else {
            panic!("{text}")
        };
        assert!(rows.iter().map(|(_, text)| text).eq(odd), "{rows:?}");
        let sizes = offers.into_iter().map(|offer| {
            let size = settled(&answered(text, offer.answer)).len();
            assert_eq!(offer.count, Some(size), "{text}");
            size
        });
        assert_eq!(Vec::from_iter(sizes), [others, others + odd.len()], "{text}");
    }
}

#[test]
fn a_column_headed_name_is_the_names_whatever_they_look_like() {
    for heading in ["name", "이름", "姓名", "氏名", "名前"] {
        let reading = read(format!("{heading},x\nP01,late\n@kt4821,new\nP02,away\nIda,here\n"));
        assert_eq!(settled(&reading), ["P01", "@kt4821", "P02", "Ida"]);
        assert_eq!(reading.notices(), []);
    }
}

#[test]
fn a_korean_user_gets_cp949_although_its_marks_look_japanese() {
    let (bytes, ..) = encoding_rs::EUC_KR
        .encode("번호,성명,출석\n1,한가람,ㅇ\n2,오누리,ㅇ\n3,김하나,ㅇ\n4,이두리,ㅇ\n");
    let document = Document::opened(&bytes, Opening { is_korean: true, ..Opening::default() });
    assert_eq!(document.unwrap().guessed_encoding, Some(encoding_rs::EUC_KR));
}
