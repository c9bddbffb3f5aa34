//! Turns the terminal's bytes into inputs, wherever the stream is cut and in bounded memory.

use std::time::{Duration, Instant};

use super::input::Input;
use super::sequence::{self, ESC, Parsed};
use crate::input::MAX_BYTES;
use crate::tui::event::Event;
use crate::tui::key::Key;

const PASTE_END: &[u8] = b"\x1b[201~";
/// How a terminal's answer starts. Alt-] sends the same, and then nothing more.
const ANSWER: &[u8] = b"\x1b]";
/// An Esc with nothing behind it for this long is the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// How long a slow line may take over the rest of an arrow key or of a paste.
const LINE_TIMEOUT: Duration = Duration::from_secs(2);
/// The same for a function key. It is shorter, because its `O` also starts names.
const FUNCTION_TIMEOUT: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Keys,
    /// Esc was reported, and may yet turn out to have been the start of another key.
    AfterEsc,
    /// It was. The rest of that key is dropped, so that its `D` is not taken for a move.
    LateTail,
    Paste,
    /// A paste that was refused, and whose end is still to come.
    Overflow,
}

pub struct Decoder {
    state: State,
    pending: Vec<u8>,
    last_byte: Option<Instant>,
}

impl Decoder {
    pub fn new() -> Self {
        Self { state: State::Keys, pending: Vec::new(), last_byte: None }
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.state == State::AfterEsc {
            if self.is_late_tail(bytes, now) {
                self.state = State::LateTail;
                self.pending.push(ESC);
            } else {
                self.state = State::Keys;
            }
        }
        self.last_byte = Some(now);
        for &byte in bytes {
            match self.state {
                State::Paste | State::Overflow => self.paste_byte(byte, &mut inputs),
                State::Keys | State::AfterEsc | State::LateTail => self.key_byte(byte, &mut inputs),
            }
        }
        inputs
    }

    /// Whether these bytes continue the Esc that was already reported as a key.
    fn is_late_tail(&self, bytes: &[u8], now: Instant) -> bool {
        let Some(last_byte) = self.last_byte else { return false };
        let silence = now.saturating_duration_since(last_byte);
        match bytes.first() {
            Some(b'[') => silence < LINE_TIMEOUT,
            Some(b'O') => silence < FUNCTION_TIMEOUT,
            _ => false,
        }
    }

    fn key_byte(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        self.pending.push(byte);
        let parsed = sequence::parse(&self.pending);
        if matches!(parsed, Parsed::Incomplete) {
            return;
        }
        let is_late = self.state == State::LateTail;
        let before = &self.pending[..self.pending.len() - 1];
        let lone_escapes = if before.iter().all(|&byte| byte == ESC) { before.len() } else { 0 };
        self.state = State::Keys;
        self.pending.clear();
        match parsed {
            Parsed::Whole(input) if !is_late => inputs.push(input),
            Parsed::PasteStart => self.state = State::Paste,
            Parsed::Broken => {
                push_escapes(lone_escapes, inputs);
                self.key_byte(byte, inputs);
            }
            Parsed::Whole(_) | Parsed::Unknown | Parsed::Incomplete => {}
        }
    }

    fn paste_byte(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        self.pending.push(byte);
        if byte == b'~' && self.pending.ends_with(PASTE_END) {
            self.pending.truncate(self.pending.len() - PASTE_END.len());
            self.end_paste(inputs);
        } else if self.pending.len() >= MAX_BYTES + PASTE_END.len() {
            // Only enough to recognise the end is kept.
            self.pending.drain(..MAX_BYTES);
            if self.state == State::Paste {
                inputs.push(Input::PasteTooBig);
            }
            self.state = State::Overflow;
        }
    }

    fn end_paste(&mut self, inputs: &mut Vec<Input>) {
        let bytes = std::mem::take(&mut self.pending);
        if self.state == State::Paste {
            let text = String::from_utf8_lossy(&bytes).into_owned();
            inputs.push(Input::Event(Event::Paste(text)));
        }
        self.state = State::Keys;
    }

    /// When silence will settle what is pending.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match self.state {
            State::Paste | State::Overflow => LINE_TIMEOUT,
            State::Keys if matches!(self.pending[..], [ESC] | [ESC, ESC]) => ESC_TIMEOUT,
            State::Keys if self.pending.starts_with(ANSWER) => FUNCTION_TIMEOUT,
            State::Keys | State::AfterEsc | State::LateTail => return None,
        };
        Some(self.last_byte? + timeout)
    }

    /// Once the deadline has passed, a pending Esc is the Esc key and a pending paste is over.
    pub fn expire(&mut self, now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return inputs;
        }
        if self.state == State::Keys && self.pending.starts_with(ANSWER) {
            self.pending.clear();
        } else if self.state == State::Keys {
            push_escapes(self.pending.len(), &mut inputs);
            self.pending.clear();
            self.state = State::AfterEsc;
        } else {
            self.end_paste(&mut inputs);
        }
        inputs
    }
}

fn push_escapes(count: usize, inputs: &mut Vec<Input>) {
    for _ in 0..count {
        inputs.push(Input::Event(Event::Key(Key::ESC)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cases;

    fn names(inputs: impl IntoIterator<Item = Input>) -> Vec<String> {
        let name = |input: Input| match input {
            Input::Event(Event::Key(key))
                if key.modifiers == crossterm::event::KeyModifiers::ALT =>
            {
                format!("Alt-{}", key.cap())
            }
            Input::Event(Event::Key(key)) => key.cap(),
            Input::Event(Event::Paste(text)) => format!("paste {text}"),
            Input::Event(Event::Wheel(notches)) => format!("wheel {notches}"),
            Input::Click(position) => format!("click {position}"),
            other => format!("{other:?}"),
        };
        inputs.into_iter().map(name).collect()
    }

    fn decode(bytes: &[u8]) -> Vec<String> {
        names(Decoder::new().feed(bytes, Instant::now()))
    }

    #[test]
    fn keys_of_the_usual_terminals() {
        assert_eq!(decode("u가\r\x03\x1bd".as_bytes()), ["U", "가", "Enter", "Ctrl-C", "Alt-D"]);
        assert_eq!(
            decode(b"\x1b[A\x1bOB\x1b[1;2C\x1b[d\x1b[Z"),
            ["↑", "↓", "Shift-→", "Shift-←", "Shift-Tab"]
        );
        assert_eq!(decode(b"\x1bOQ\x1b[12~\x1b[[B\x1b[6~"), ["F2", "F2", "F2", "PgDn"]);
    }

    #[test]
    fn a_terminals_answer_types_nothing_and_the_keypad_has_an_enter() {
        assert_eq!(decode(b"\x1b]11;rgb:dddd/0000/0000\x07u\x1b]10;d\x1b\\\x1bOM"), ["U", "Enter"]);
        assert_eq!(decode(b"\x1b]5\r\x1b]u"), ["Enter", "U"]);
        let (mut decoder, now) = (Decoder::new(), Instant::now());
        decoder.feed(b"\x1b]", now);
        assert!(decoder.expire(now + FUNCTION_TIMEOUT).is_empty());
        assert_eq!(names(decoder.feed(b"1q", now + FUNCTION_TIMEOUT)), ["1", "Q"]);
    }

    #[test]
    fn keys_that_start_like_esc_are_not_esc() {
        assert_eq!(decode(b"\x1b\t\x1b\x1b[D\x1b\ru"), ["Shift-Tab", "Alt-←", "Alt-Enter", "U"]);
        assert_eq!(decode(b"\x1b\x1bu"), ["Esc", "Esc", "U"]);
    }

    #[test]
    fn rxvts_keys_and_a_far_legacy_click_swallow_nothing_and_type_nothing() {
        assert_eq!(decode(b"\x1b[7$u\x1bOcd"), ["U", "Ctrl-→", "D"]);
        assert_eq!(decode(b"\x1b[M \xc3\xa9u"), ["click (162, 136)", "U"]);
    }

    #[test]
    fn a_click_counts_once_and_from_zero() {
        assert_eq!(decode(b"\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<65;1;1M"), ["click (4, 6)", "wheel 1"]);
        assert_eq!(decode(b"\x1b[<0;0;0M\x1b[M %'"), ["click (0, 0)", "click (4, 6)"]);
    }

    #[test]
    fn half_a_sequence_does_not_swallow_ctrl_c() {
        assert_eq!(decode(b"\x1b[1;\x03\xea\x03\x1b\x03"), ["Ctrl-C", "Ctrl-C", "Esc", "Ctrl-C"]);
    }

    #[test]
    fn the_late_tail_of_an_arrow_is_no_letter() {
        let mut decoder = Decoder::new();
        let start = Instant::now();
        assert!(decoder.feed(b"\x1b", start).is_empty());
        assert_eq!(names(decoder.expire(start + ESC_TIMEOUT)), ["Esc"]);
        assert!(decoder.feed(b"[", start + ESC_TIMEOUT * 4).is_empty());
        assert_eq!(decoder.deadline(), None);
        assert_eq!(names(decoder.feed(b"Du", start + LINE_TIMEOUT * 9)), ["U"]);
    }

    #[test]
    fn a_paste_is_one_input_up_to_the_limit() {
        assert_eq!(decode(b"\x1b[200~q\r\x1b[A\x1b[201~q"), ["paste q\r\x1b[A", "Q"]);
        let paste =
            |size: usize| decode(&[b"\x1b[200~", &vec![b'q'; size][..], PASTE_END, b"u"].concat());
        assert_eq!(paste(MAX_BYTES)[0].len(), "paste ".len() + MAX_BYTES);
        for size in [MAX_BYTES + 1, MAX_BYTES + 4, 3 * MAX_BYTES] {
            assert_eq!(paste(size), ["PasteTooBig", "U"]);
        }
    }

    #[test]
    fn a_paste_that_never_ends_gives_the_keys_back() {
        let mut decoder = Decoder::new();
        let start = Instant::now();
        decoder.feed(b"\x1b[200~abc", start);
        assert_eq!(names(decoder.expire(start + LINE_TIMEOUT)), ["paste abc"]);
        assert_eq!(names(decoder.feed(b"\x03", start + LINE_TIMEOUT)), ["Ctrl-C"]);
    }

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn where_the_stream_is_cut_does_not_matter(
            bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[[O<;012~MD"[..])], 0..40),
            piece in 1..5_usize,
        ) {
            let mut decoder = Decoder::new();
            let now = Instant::now();
            prop_assert_eq!(names(bytes.chunks(piece).flat_map(|piece| decoder.feed(piece, now))), decode(&bytes));
        }
    }
}
