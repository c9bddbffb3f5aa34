//! Lines read with a limit, so that endless input cannot fill the memory.

use std::io::{self, BufRead, Read};

/// The most that a line or a paste may hold.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum NextLine<'a> {
    /// With its line end, if it has one.
    Whole(&'a [u8]),
    /// The rest of this line is still unread.
    TooLong,
    End,
}

pub fn read<'a>(
    source: &mut impl BufRead,
    limit: usize,
    buffer: &'a mut Vec<u8>,
) -> io::Result<NextLine<'a>> {
    buffer.clear();
    source.take(limit as u64 + 1).read_until(b'\n', buffer)?;
    Ok(match buffer.last() {
        None => NextLine::End,
        Some(&last) if last != b'\n' && buffer.len() > limit => NextLine::TooLong,
        Some(_) => NextLine::Whole(buffer),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_line_needs_no_line_end() {
        let mut source = &b"abc\nde"[..];
        let mut buffer = Vec::new();
        assert_eq!(read(&mut source, 3, &mut buffer).unwrap(), NextLine::Whole(b"abc\n"));
        assert_eq!(read(&mut source, 3, &mut buffer).unwrap(), NextLine::Whole(b"de"));
        assert_eq!(read(&mut source, 3, &mut buffer).unwrap(), NextLine::End);
    }

    #[test]
    fn an_endless_line_is_not_read_whole() {
        let mut endless = io::BufReader::new(io::repeat(0));
        assert_eq!(read(&mut endless, 100, &mut Vec::new()).unwrap(), NextLine::TooLong);
    }
}
