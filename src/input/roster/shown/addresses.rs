//! A mail's To: line, like `Holt, Mira <m@example.com>; o@example.com`.

use super::error::FileError;
use super::table::RosterTable;
use crate::input::roster::cells;

/// Names and addresses under a heading, or `None` if the text is anything else.
pub fn table(text: &str) -> Option<Result<RosterTable, FileError>> {
    let first = text.lines().find(|line| !line.trim().is_empty())?;
    first.contains('<').then_some(())?;
    // Where commas part the people, a comma that is part of a name stands in quotes.
    let parts_by_commas = text.contains(">,") && !text.contains(">;");
    let mut table = RosterTable::default();
    let mut outcome = table.push(0, ["name", "e-mail"]);
    for (line, number) in text.lines().zip(1..) {
        let field = line.split_once(':').filter(|(label, _)| is_field(label));
        let line = field.map_or(line, |(_, rest)| rest);
        let mut is_quoted = false;
        let entries = line.split(|character| {
            is_quoted ^= character == '"';
            !is_quoted && (character == ';' || (parts_by_commas && character == ','))
        });
        for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
            let (name, address) =
                match entry.strip_suffix('>').and_then(|rest| rest.rsplit_once('<')) {
                    Some((name, address)) if !name.contains(['\t', '<']) => {
                        (name.trim().trim_matches(['"', '\'']), address)
                    }
                    _ if cells::is_address(entry) => ("", entry),
                    _ if entry.contains(['<', '\t']) => return None,
                    _ => (entry, ""),
                };
            (address.is_empty() || cells::is_address(address)).then_some(())?;
            let name = if name.is_empty() { address } else { name };
            outcome = outcome.and_then(|()| table.push(number, [name, address]));
        }
    }
    let addressed = table.all_rows().skip(1).filter(|row| !row.cell(1).is_empty()).count();
    (addressed * 2 >= table.row_count()).then(|| outcome.map(|()| table))
}

fn is_field(label: &str) -> bool {
    ["to", "cc", "bcc", "받는사람", "참조"]
        .contains(&label.replace(' ', "").to_lowercase().as_str())
}
