//! Questions and answers over a reader and a writer.

use std::io::{self, BufReader, Read, Write};

use crate::failure::{self, Failure};
use crate::input::line::{self, NextLine};
use crate::input::{InputError, MAX_BYTES};
use crate::text::{self, Explain, Lang};

pub struct Console<R, W> {
    input: BufReader<R>,
    output: W,
    pub lang: Lang,
}

impl<R: Read, W: Write> Console<R, W> {
    pub fn new(input: R, output: W, lang: Lang) -> Self {
        Self { input: BufReader::new(input), output, lang }
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Says something and leaves a blank line after it.
    pub fn paragraph(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}\n")
    }

    /// Tells something that is not part of the transcript, on standard error and in its place.
    pub fn notify(&mut self, line: &str) -> io::Result<()> {
        self.output.flush().map(|()| failure::notify(line))
    }

    /// Asks until the answer is right. The game cannot go on without one.
    pub fn ask<T, E: Explain>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Failure> {
        self.ask_or_end(question, read)?
            .ok_or_else(|| Failure::Stopped(self.lang.input_ended().into()))
    }

    /// A question of the set-up, whose answer a blank line follows.
    pub fn ask_and_part<T, E: Explain>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let answer = self.ask(question, read)?;
        self.say("")?;
        Ok(answer)
    }

    /// Asks until the answer is right, or gives `None` at the end of the input.
    pub fn ask_or_end<T, E: Explain>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        let mut buffer = Vec::new();
        loop {
            self.say(question)?;
            // A script's answers are already here. Only a wait needs the question shown.
            if !self.input.buffer().contains(&b'\n') {
                self.output.flush()?;
            }
            let answer = match line::read(&mut self.input, MAX_BYTES, &mut buffer)? {
                NextLine::End => return Ok(None),
                // The line may never end, so there is no next answer to wait for.
                NextLine::TooLong => {
                    return Err(Failure::Stopped(InputError::TooBig.explain(self.lang)));
                }
                NextLine::Whole(bytes) => match str::from_utf8(bytes) {
                    Ok(text) => read(text).map_err(|error| error.explain_with_flags(self.lang)),
                    Err(_) => Err(InputError::NotUtf8.explain(self.lang)),
                },
            };
            match answer {
                Ok(value) => return Ok(Some(value)),
                Err(cause) => self.say(&text::error_line(&cause))?,
            }
        }
    }
}
