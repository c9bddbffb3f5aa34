//! Stepping through recent line-ups from a names field, as a shell steps through its history.

use super::form::Form;
use crate::game::names::NameLimit;
use crate::history::Digest;
use crate::input::list;
use crate::input::paste::Content;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Effect;

#[derive(Default)]
pub struct Recall {
    /// 0 is what the user typed, and 1 the newest line-up.
    place: usize,
    wanted: usize,
    /// The typed names and prizes, kept while a line-up stands in their fields.
    draft: [String; 2],
}

impl Recall {
    const FIELDS: [Content; 2] = [Content::Names, Content::Prizes];

    /// Asks for the line-up `step` further back. [`Self::show`] takes the answer.
    pub fn ask(&mut self, step: isize, context: &mut Context) {
        self.wanted = self.place.saturating_add_signed(step);
        context.effects.push(Effect::Recall);
    }

    /// An edit makes whatever is in the fields the user's own text.
    pub fn adopt(&mut self) {
        self.place = 0;
    }

    /// Says whether a line-up now stands in the fields.
    pub fn show(&mut self, digest: &Digest, form: &mut Form, context: &mut Context) -> bool {
        if self.place == 0 {
            self.draft = Self::FIELDS.map(|content| form.text(content).to_owned());
        }
        let texts = match self.wanted.checked_sub(1).map(|age| digest.line_ups().nth(age)) {
            None => self.draft.clone(),
            Some(None) => {
                context.tell(&Lang::no_older_line_up);
                return false;
            }
            Some(Some(line_up)) => {
                if line_up.names().limit() == NameLimit::Long {
                    form.limit = NameLimit::Long;
                }
                let names = list::join(line_up.names().iter(), ", ");
                [names, list::join_runs(line_up.prizes().iter(), ", ")]
            }
        };
        self.place = self.wanted;
        Self::FIELDS.into_iter().zip(texts).for_each(|(content, text)| form.set(content, text));
        self.place > 0
    }
}
