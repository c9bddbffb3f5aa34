//! 결과를 보고 싶은 사람은? The field in which every letter types, and what its text means.

use super::show::Request;
use crate::game::label;
use crate::game::names::{self, Directory, Name, NameError, Names};
use crate::text::people;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::hangul;
use crate::tui::widget::field::{Edit, Field};

#[derive(Default)]
pub struct Question {
    pub field: Field,
    pub meaning: Meaning,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Empty,
    Request(Request),
    /// The text begins all of these names.
    Several(Vec<Name>),
    Unknown,
}

impl Meaning {
    /// A whole name comes first, then the spec's words, and then the beginning of a name.
    fn of(text: &str, names: &Names) -> Self {
        if label::trim(text).is_empty() {
            return Self::Empty;
        }
        let meant = names.meant_by(text);
        // With the Korean keyboard on, r arrives as ㄱ.
        let keys: String = label::trim(text).chars().flat_map(hangul::keystrokes).collect();
        let player = |name: &Name| Self::Request(Request::Player(name.clone()));
        match &meant[..] {
            [only] if Directory::of([*only]).find(text).is_ok() => player(only),
            _ if names::means_everyone(text) => Self::Request(Request::All),
            _ if keys == "r" => Self::Request(Request::Again),
            _ if keys == "q" => Self::Request(Request::Quit),
            [] if names::means_everyone(&keys) => Self::Request(Request::All),
            [] => Self::Unknown,
            [only] => player(only),
            _ => Self::Several(meant.into_iter().cloned().collect()),
        }
    }

    /// The names that are lit while the text is typed.
    pub fn names(&self) -> &[Name] {
        match self {
            Self::Request(Request::Player(name)) => std::slice::from_ref(name),
            Self::Several(names) => names,
            Self::Empty | Self::Request(_) | Self::Unknown => &[],
        }
    }
}

impl Question {
    pub fn is_empty(&self) -> bool {
        self.meaning == Meaning::Empty
    }

    /// Says whether the text has changed.
    pub fn edit(&mut self, event: &Event, names: &Names, context: &mut Context) -> bool {
        let has_changed = self.field.update(event, context) == Edit::Changed;
        if has_changed {
            self.meaning = Meaning::of(self.field.text(), names);
        }
        has_changed
    }

    /// Empties the field for what it asks. Text that asks for nothing is an error, and stays.
    pub fn submit(&mut self, context: &mut Context) -> Option<Request> {
        let text = label::trim(self.field.text()).to_owned();
        match &self.meaning {
            Meaning::Empty | Meaning::Request(_) => {
                let Meaning::Request(request) = std::mem::take(self).meaning else {
                    return Some(Request::Usual);
                };
                return Some(request);
            }
            Meaning::Several(names) => {
                let text = measure::excerpt(&text);
                context.refuse(&|lang: Lang| lang.several_begin(&text, &people(names, lang)));
            }
            Meaning::Unknown => context.refuse(&NameError::Unknown(text)),
        }
        // As in the spec, what is typed next is a new answer.
        self.field.select();
        None
    }
}
