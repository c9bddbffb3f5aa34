//! The rules of the form, in a box of their own, so that a simple game never meets them.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use crate::game::ladder::{Rules, Weight};
use crate::game::names::{Name, Names};
use crate::input::{InputError, list, value};
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::field::{self, Field};
use crate::tui::widget::picker::Picked;
use crate::tui::widget::sets::SetsEditor;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Setting {
    #[default]
    NoRepeat,
    Leaders,
    Apart,
    Weights,
}

/// Each with its label and its advice.
const SETTINGS: [(Setting, Phrase, Phrase); 4] = [
    (Setting::NoRepeat, Lang::rule_no_repeat, Lang::advise_no_repeat),
    (Setting::Leaders, Lang::rule_leaders, Lang::advise_leaders),
    (Setting::Apart, Lang::rule_apart, Lang::advise_apart),
    (Setting::Weights, Lang::rule_weights, Lang::advise_weights),
];

#[derive(Debug, Clone, Copy)]
enum Command {
    Move(isize),
    Toggle,
    Close,
}

#[derive(Default)]
pub struct RulesPanel {
    no_repeat: bool,
    leaders: bool,
    apart: Vec<Vec<Name>>,
    weights: Field,
    /// A file's column, too long for the field.
    many_weights: Option<Vec<(Name, Weight)>>,
    chosen: Setting,
    /// While people are being chosen for the chosen rule.
    editor: Option<SetsEditor>,
}

/// The names of the rules that hold, and never of whom they concern.
pub fn rule_names(rules: &Rules, lang: Lang) -> Vec<String> {
    let Rules { no_repeat, leaders, apart, weights: _ } = rules;
    let holds = [*no_repeat, *leaders, !apart.is_empty(), rules.is_weighted()];
    SETTINGS
        .iter()
        .zip(holds)
        .filter(|(_, holds)| *holds)
        .map(|((_, label, _), _)| label(lang).to_owned())
        .collect()
}

impl RulesPanel {
    pub fn new(rules: &Rules) -> Self {
        let Rules { no_repeat, leaders, apart, weights } = rules;
        let mut panel = Self {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.clone(),
            ..Self::default()
        };
        panel.set_weights(weights);
        panel
    }

    pub fn set_weights(&mut self, weights: &[(Name, Weight)]) {
        let text = list::join_weights(weights, ", ");
        self.many_weights = (text.len() > field::MAX_BYTES / 64).then(|| weights.to_vec());
        self.weights = Field::new(if self.many_weights.is_some() { String::new() } else { text });
    }

    pub fn rules(&self) -> Result<Rules, InputError> {
        let weights = match &self.many_weights {
            Some(weights) => weights.clone(),
            None => value::weights(self.weights.text())?,
        };
        Ok(Rules {
            no_repeat: self.no_repeat,
            leaders: self.leaders,
            apart: self.apart.clone(),
            weights,
        })
    }

    pub fn is_typing(&self) -> bool {
        self.chosen == Setting::Weights
    }

    fn keymap(&self) -> Keymap<Command> {
        Keymap::new([
            bind(Lang::key_toggle, [(Key::SPACE, Command::Toggle)]).only_if(!self.is_typing()),
            bind(
                Lang::key_move,
                [(Key::UP, -1), (Key::DOWN, 1), (Key::TAB, 1), (Key::BACK_TAB, -1)]
                    .map(|(key, step)| (key, Command::Move(step))),
            )
            .in_bar(InBar::TwoKeys),
            bind(
                Lang::key_done,
                [Key::ENTER, Key::ESC, Key::control('r')].map(|key| (key, Command::Close)),
            ),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.editor.as_ref().map_or_else(|| self.keymap().hints(), SetsEditor::hints)
    }

    fn toggle(&mut self, people: Option<Names>, context: &mut Context) {
        match (self.chosen, people) {
            (Setting::NoRepeat, _) => self.no_repeat = !self.no_repeat,
            (Setting::Leaders, _) => self.leaders = !self.leaders,
            (Setting::Apart, Some(people)) => {
                self.editor = Some(SetsEditor::new(Lang::rule_apart, &people, &self.apart))
            }
            (Setting::Apart, None) => context.refuse(&Lang::names_first),
            (Setting::Weights, _) => {}
        }
    }

    /// Says whether the panel stays open. `people` gives those whom a rule may name.
    pub fn update(
        &mut self,
        event: &Event,
        people: impl Fn(&Context) -> Option<Names>,
        context: &mut Context,
    ) -> bool {
        if let Some(editor) = &mut self.editor {
            if let Picked::Entry(sets) = editor.update(event, context) {
                self.apart = sets;
                self.editor = None;
            }
            return true;
        }
        match (self.keymap().command(event), self.chosen, event) {
            (Some(Command::Close), ..) => return false,
            (Some(Command::Move(step)), ..) => {
                self.chosen = SETTINGS[cursor::around(self.chosen as usize, step, SETTINGS.len())].0
            }
            (Some(Command::Toggle), ..) => self.toggle(people(context), context),
            (.., Event::Click(Target::Item(place))) => {
                self.chosen = SETTINGS[place % SETTINGS.len()].0;
                self.toggle(people(context), context);
            }
            (_, Setting::Weights, Event::Key(Key::BACKSPACE | Key::DELETE))
                if self.many_weights.is_some() =>
            {
                self.many_weights = None
            }
            (_, Setting::Weights, _) if self.many_weights.is_none() => {
                _ = self.weights.update(event, context)
            }

            _ if event.is_typed() => context.refuse(&Lang::no_such_key),
            _ => {}
        }
        true
    }

    pub fn render(&self, surface: &mut Surface) {
        if let Some(editor) = &self.editor {
            return editor.render(surface);
        }
        let lang = surface.lang;
        let inside = surface.popup(lang.key_rules(), (70, 8));
        let [list, advice] =
            Layout::vertical([Constraint::Length(SETTINGS.len() as u16 + 1), Constraint::Fill(1)])
                .areas(inside);
        let indent = measure::widest(SETTINGS.iter().map(|(_, label, _)| label(lang))) as u16 + 4;
        for (row, (setting, label, _)) in list.rows().zip(SETTINGS) {
            let [name, entry] =
                Layout::horizontal([Constraint::Length(indent), Constraint::Fill(1)]).areas(row);
            let is_chosen = setting == self.chosen;
            surface.show(
                Line::from(vec![
                    Span::styled(if is_chosen { "▶ " } else { "  " }, theme::ACCENT),
                    Span::styled(
                        label(lang),
                        if is_chosen { theme::SELECTED } else { theme::STRONG },
                    ),
                ]),
                name,
            );
            let switch = |is_on: bool| {
                if is_on {
                    Span::styled(format!("● {}", lang.on()), theme::GOOD)
                } else {
                    Span::styled(format!("○ {}", lang.off()), theme::MUTED)
                }
            };
            match setting {
                Setting::NoRepeat => surface.show(switch(self.no_repeat), entry),
                Setting::Leaders => surface.show(switch(self.leaders), entry),
                // The projector may be on, so the names show only while they are being edited.
                Setting::Apart if self.apart.is_empty() => {
                    surface.show(Span::styled(lang.choose_with_space(), theme::MUTED), entry)
                }
                Setting::Apart => surface
                    .show(Span::styled(lang.sets_hidden(self.apart.len()), theme::GOOD), entry),
                Setting::Weights if self.many_weights.is_some() => {
                    surface.show(Span::styled(lang.weights_from_file(), theme::GOOD), entry)
                }
                Setting::Weights => {
                    self.weights.render(surface, entry, lang.sample_weights(), is_chosen)
                }
            }
            surface.hotspot(row, Target::Item(setting as usize));
        }
        if surface.banner.is_none() {
            surface.centred_lines(
                surface::wrapped(
                    SETTINGS[self.chosen as usize].2(lang),
                    advice.width,
                    theme::MUTED,
                ),
                advice,
            );
        }
        surface.show_banner(advice);
    }
}
