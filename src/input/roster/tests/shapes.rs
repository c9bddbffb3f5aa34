//! What structure decides without a question.

use super::*;

#[track_caller]
fn assert_people(text: &str, people: &[&str]) {
    assert_eq!(settled(&read(text)), people, "{text}");
}

#[test]
fn lists_in_every_usual_form() {
    for text in [
        "한가람\n오누리\nmina\n",
        "\u{FEFF}한가람 \r\n\r\n오누리\r\nmina",
        "한가람\r오누리\rmina\r",
        "한가람, 오누리, mina,\n",
        "\u{1112}\u{1161}\u{11AB}가람、오누리、mina",
        "한가람,\n오누리,\nmina\n",
        "이름\n한가람\n오누리\nmina\n",
        "독서 모임 명단\n\n한가람\n오누리\nmina\n",
        "참석 (3)\n한가람\n오누리\nmina\n",
        "```text\n한가람\n오누리\nmina\n```\n",
        "1. 한가람\n2. 오누리\n3) mina\n",
        "금요일 점심\n1 한가람\n2 오누리\n3 mina\n",
        "- [한가람](https://example.com/0)\n- [오누리](https://example.com/1)\n- **mina**\n",
        "- 한가람\n- 오누리\n• mina\n",
        "[\"한가람\", \"오누리\",\n \"mina\"]\n",
        "To: 한가람 <a@example.com>, \"오누리\" <b@example.com>, mina <c@example.com>",
    ] {
        assert_people(text, &THREE);
    }
}

#[test]
fn tables_in_every_usual_form() {
    for text in [
        "독서 모임,,\n,,\n순번,성 명,메모\n1,한가람,\"총무, 서기\"\n2,오누리,\n3,mina,\n,,\n",
        "참가자\n순번;이름\n1;한가람\n2;오누리\n3;mina\n합계;3\n",
        "sep=;\nTeam;NAME\na,b;한가람\nc,d;오누리\ne,f;mina\n",
        "Names\tNote\n한가람\t\"two\nlines\"\n오누리\t\nmina\t\n",
        "| no | name |\n|---|:--:|\n| 1 | 한가람 |\n| 2 | 오누리 |\n| 3 | mina |\n",
        "no, name\n1, \"한가람\"\nno, name\n2, \"오누리\"\n3, \"mina\"\n4,\n",
        "1;한가람;90\n2;오누리;80\n3;mina;70\n",
        "Timestamp,Team name,What is your name?\n9:01,Red,한가람\n9:02,Blue,오누리\n9:03,Gold,mina\n",
        "타임스탬프,보호자 성명,성함을 적어주세요\n9:01,김하나,한가람\n9:02,이두리,오누리\n9:03,박세찌,mina\n",
        "시각,1. 소속 부서,2. 성함을 적어주세요.\n9:01,개발,한가람\n9:02,영업,오누리\n9:03,총무,mina\n",
        "반,번호,성명\n2,1,한가람\n2,2,오누리\n2,3,mina\n,,남 1명 여 2명\n",
        "Student,ID,Quiz\nPoints Possible,,10\n한가람,71,9\n오누리,72,8\nmina,73,7\n",
        "번호,성명,국어\n1,한가람,90\n2,오누리,80\n3,mina,70\n,평균,80\n",
        "Topic,Minutes\nWeekly call,45\n\nName (original name),Email\n한가람,a@example.com\n오누리,b@example.com\nmina,c@example.com\n",
        "사진명렬표,,\n담임 : 정하나,,2031.03.02.\n,,\n1번  한가람,2번  오누리\n,,\n3번  mina,,\n",
        "번호,이름,번호,이름\n1,한가람,3,mina\n2,오누리,,\n",
    ] {
        assert_people(text, &THREE);
    }
}

#[test]
fn only_the_top_of_a_plain_list_can_be_a_title() {
    assert_people("민수\n지영\n학생\n이름\n영희\n", &["민수", "지영", "학생", "이름", "영희"]);
}

#[test]
fn a_surname_with_a_comma_is_one_person() {
    assert_people(
        "Vale, Ida <i@example.com>; Roy, Sam <s@example.com>;",
        &["Vale, Ida", "Roy, Sam"],
    );
    assert_people("Name,ID\n\"Vale, Ida\",1\n\"Roy, Sam\",2\n", &["Vale, Ida", "Roy, Sam"]);
}

#[test]
fn first_and_last_names_are_joined_and_korean_ones_without_a_space() {
    assert_people("Last name,First name\nVale,Ida\n한,가람\n", &["Ida Vale", "한가람"]);
    assert_people("성,이름\n한,가람\n오,누리\n", &["한가람", "오누리"]);
    assert_eq!(
        settled(&reading("a,b,no\nIda,Vale,1\nSam,Roy,2\n", &columns(&["2", "a"]))),
        ["Vale Ida", "Roy Sam"]
    );
}

#[test]
fn what_is_skipped_is_told_with_its_line() {
    let skipped = [(5, "2")].map(|(line, text)| (line, text.to_owned()));
    assert_eq!(
        read("3반\n\n번호,이름\n1,a\n2,\n3,b\n").notices(),
        [Notice::Skipped(skipped.into())]
    );
}

#[test]
fn filters_and_absences_apply_before_names_are_checked() {
    let choices = Choices {
        filters: vec!["going=yes".parse().unwrap()],
        without: vec!["all".into()],
        ..Choices::default()
    };
    assert_eq!(
        settled(&reading("name,going\nIda,Yes\nIda,no\nall,yes\nSam,yes\n", &choices)),
        ["Ida", "Sam"]
    );
}

#[test]
fn a_column_gives_the_weights_and_a_blank_is_one_ticket() {
    let choices = Choices { weight_column: Some("n".into()), ..Choices::default() };
    assert_eq!(
        Ok(reading("name,n\nIda,3.0\nSam,\nRoy,1\n", &choices).weights()),
        crate::input::value::weights("Ida=3")
    );
    assert_eq!(reading("name,n\nIda,0\nSam,101\n", &choices).faults().count(), 2);
}
