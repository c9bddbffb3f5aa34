//! The XML parts of a zipped workbook.

use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::error::{FileError, broken};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Programs differ in the letter case and the slashes of a part's name.
pub fn find(archive: &Archive, part: &str) -> Option<usize> {
    let is_it =
        |name: &str| name.replace('\\', "/").trim_start_matches('/').eq_ignore_ascii_case(part);
    let differing = || archive.file_names().position(|name| name.is_ok_and(|name| is_it(&name)));
    archive.index_for_name(part).or_else(differing)
}

/// An empty element comes as a start and an end.
pub fn each_event(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(Event) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let index = find(archive, part).ok_or(FileError::OtherFormat)?;
    let entry = BufReader::new(archive.by_index(index).map_err(broken)?);
    let mut reader = quick_xml::Reader::from_reader(entry);
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(broken)? {
            Event::Eof => return Ok(()),
            event => visit(event)?,
        }
    }
}

pub fn each_tag(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Result<(), FileError> {
    each_event(archive, part, |event| {
        if let Event::Start(tag) = event {
            visit(&tag);
        }
        Ok(())
    })
}

/// By its name without a prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let found = attributes.flatten().find(|found| found.key.local_name().into_inner() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

pub fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}
