//! What is said about workbooks.

messages! {
    help_with_hidden =>
        "시트에서 숨기거나 필터로 가린 행과 열도 읽습니다",
        "Also read the rows and columns that a sheet hides";
    hidden_rows(count: usize) =>
        "시트에서 숨겨진 행 {count}개를 뺐습니다. 넣으려면 --with-hidden을 쓰세요.",
        "Hidden rows of the sheet were left out: {count}. --with-hidden takes them.";
    file_is_markup =>
        "명단이 아니라 웹 페이지나 XML입니다. 스프레드시트에서 열어 xlsx로 저장해주세요.",
        "This is a web page or XML. In a spreadsheet, open it and save it as xlsx.";
    advise_hidden_rows(count: usize) =>
        "시트에서 숨겨진 행 {count}개를 뺐습니다. 넣으려면 +를 누르세요.",
        "Hidden rows of the sheet were left out: {count}. + takes them.";
    act_hidden_rows =>
        "숨겨진 행도 넣어서 다시 읽기",
        "Read again, with the hidden rows";
}
