//! The rules of the form, in a box of their own, so that a simple game never meets them.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use crate::game::ladder::{ListRule, Prizes, RuleError, RuleName, Rules, Stakes, Switch, Weight};
use crate::game::names::{Name, Names};
use crate::game::profiles::{Column, Profiles, Role};
use crate::input::{InputError, list, value};
use crate::text::{Lang, measure, rules};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::checklist::Checklist;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::field::{self, Field};
use crate::tui::widget::room_editor::{RoomEditor, RoomPlan};
use crate::tui::widget::sets::SetsEditor;

#[derive(Debug, Clone, Copy)]
enum Command {
    Move(isize),
    Toggle,
    Close,
}

/// What has been chosen for a rule.
enum Chosen {
    People(ListRule, Vec<Vec<Name>>),
    Columns(Vec<String>),
    Room(RoomPlan),
}

#[derive(Default)]
pub struct RulesPanel {
    /// All but the weights, which are typed.
    rules: Rules,
    weights: Field,
    /// A file's column, too long for the field.
    many_weights: Option<Vec<(Name, Weight)>>,
    /// Those that suit what is drawn. The others are kept, and not shown.
    offered: Vec<RuleName>,
    /// A place in `offered`.
    chosen: usize,
    editor: Modal<Chosen>,
    is_open: bool,
}

impl RulesPanel {
    pub fn new(rules: &Rules) -> Self {
        let mut panel = Self { rules: rules.clone(), ..Self::default() };
        panel.set_weights(&rules.weights);
        panel
    }

    /// While the prizes are not known, every rule is offered.
    pub fn open(&mut self, prizes: Option<&Prizes>, has_group: bool) {
        let suits = |rule: &RuleName| {
            let definition = rule.definition();
            prizes.is_none_or(definition.suits) && (has_group || !definition.needs_group)
        };
        self.offered = RuleName::ALL.into_iter().filter(suits).collect();
        self.chosen = 0;
        self.is_open = true;
    }

    pub fn is_open(&self) -> bool {
        self.is_open || self.editor.is_open()
    }

    /// Goes straight to the map, if these are seats.
    pub fn open_room(&mut self, stakes: &StakesField, people: &Names) -> bool {
        if let Ok(Stakes::Seats(room)) = stakes.stakes()
            && people.players().is_some()
        {
            self.editor
                .open_for(RoomEditor::new(room, people.clone(), self.rules.seats()), Chosen::Room);
        }
        self.editor.is_open()
    }

    pub fn set_switches(&mut self, switches: BTreeSet<Switch>) {
        self.rules.switches = switches;
    }

    fn chosen(&self) -> Option<RuleName> {
        self.offered.get(self.chosen).copied()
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
        Ok(Rules { weights, ..self.rules.clone() })
    }

    /// The rules, if everyone whom they name is among `names`. A routine also remembers the rules
    /// that do not suit its prizes today.
    pub fn checked(&self, names: &Names, context: &mut Context) -> Option<Rules> {
        let rules = self.rules().inspect_err(|error| context.refuse(error)).ok()?;
        rules.spelled_as(names).inspect_err(|error| context.refuse(error)).ok()
    }

    /// Those that are set and suit the prizes, as the class may see them.
    pub fn names(&self, prizes: impl Fn() -> Option<Prizes>, lang: Lang) -> Vec<String> {
        let Some(rules) = self.rules().ok().filter(|rules| !rules.is_empty()) else {
            return Vec::new();
        };
        rules::names(&prizes().map_or(rules.clone(), |prizes| rules.suiting(&prizes)), lang)
    }

    pub fn is_typing(&self) -> bool {
        !self.editor.is_open() && self.chosen() == Some(RuleName::Weights)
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
        self.editor.hints().unwrap_or_else(|| self.keymap().hints())
    }

    fn toggle(&mut self, people: Option<Profiles>, stakes: &StakesField, context: &mut Context) {
        let Some(rule) = self.chosen() else { return };
        match (rule, people) {
            (RuleName::Switch(switch), _) => {
                if !self.rules.switches.remove(&switch) {
                    self.rules.switches.insert(switch);
                }
            }
            (RuleName::Weights, _) => {}
            (_, None) => context.refuse(&Lang::names_first),
            (RuleName::List(list), Some(people)) => {
                let editor = SetsEditor::new(list, people.names(), self.rules.lists(list));
                self.editor.open_for(editor, move |sets| Chosen::People(list, sets));
            }
            (RuleName::Sit, Some(people)) => {
                if !self.open_room(stakes, people.names()) {
                    context.refuse(&RuleError::Misfit(rule));
                }
            }
            (RuleName::Balance, Some(people)) => {
                let balance = self.rules.columns();
                let is_ticked = |column: &Column| {
                    balance.iter().any(|heading| people.column(heading) == Ok(column))
                };
                let offered = people
                    .columns()
                    .iter()
                    .filter(|column| column.role == Role::Other || is_ticked(column));
                let checklist = Checklist::of_columns(Lang::rule_balance, offered, is_ticked);
                if checklist.is_empty() {
                    self.rules.set_columns(Vec::new());
                    context.refuse(&Lang::balance_needs_columns);
                } else {
                    self.editor.open_for(checklist, Chosen::Columns);
                }
            }
        }
    }

    /// `people` gives those whom a rule may name. Says whether a room that was opened alone is done.
    pub fn update(
        &mut self,
        event: &Event,
        people: impl Fn() -> Option<Profiles>,
        stakes: &mut StakesField,
        context: &mut Context,
    ) -> bool {
        if self.editor.is_open() {
            match self.editor.update(event, context) {
                Some(Chosen::People(list, sets)) => self.rules.set_lists(list, sets),
                Some(Chosen::Columns(headings)) => self.rules.set_columns(headings),
                Some(Chosen::Room(plan)) => {
                    stakes.set_room(&plan.room);
                    self.rules.set_seats(plan.fixed);
                    return plan.is_done && !self.is_open;
                }
                None => {}
            }
            return false;
        }
        match (self.keymap().command(event), event) {
            (Some(Command::Close), _) => self.is_open = false,
            (Some(Command::Move(step)), _) => {
                self.chosen = cursor::around(self.chosen, step, self.offered.len())
            }
            (Some(Command::Toggle), _) => self.toggle(people(), stakes, context),
            (None, Event::Click(Target::Item(place))) => {
                self.chosen = *place;
                self.toggle(people(), stakes, context);
            }
            _ if !self.is_typing() => {}
            _ if self.many_weights.is_none() => _ = self.weights.update(event, context),
            (None, Event::Key(Key::BACKSPACE | Key::DELETE)) => self.many_weights = None,
            _ => {}
        }
        false
    }

    /// The projector may be on, so names show only while they are being chosen. `None` is a field.
    fn setting(&self, rule: RuleName, lang: Lang) -> Option<Span<'static>> {
        let switch = |is_on: bool| {
            if is_on {
                Span::styled(format!("● {}", lang.on()), theme::GOOD)
            } else {
                Span::styled(format!("○ {}", lang.off()), theme::MUTED)
            }
        };
        let rules = &self.rules;
        let chosen = |words: String| {
            if rules.has(rule) {
                Span::styled(words, theme::GOOD)
            } else {
                Span::styled(lang.choose_with_space(), theme::MUTED)
            }
        };
        Some(match rule {
            RuleName::Switch(_) => switch(rules.has(rule)),
            RuleName::Balance => chosen(format!("● {}", rules.columns().join(", "))),
            RuleName::List(list) if list.has_sets() => {
                chosen(lang.sets_hidden(rules.lists(list).len()))
            }
            RuleName::List(list) => chosen(lang.people_hidden(rules.lists(list).len())),
            RuleName::Sit => chosen(lang.people_hidden(rules.seats().len())),
            RuleName::Weights => {
                self.many_weights.as_ref()?;
                Span::styled(lang.weights_from_file(), theme::GOOD)
            }
        })
    }

    pub fn render(&self, surface: &mut Surface) {
        if self.editor.is_open() {
            return self.editor.render(surface);
        }
        let lang = surface.lang;
        let rows = self.offered.len() as u16 + 1;
        let inside = surface.popup(lang.key_rules(), (70, rows + 3));
        let [list, advice] =
            Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(inside);
        let indent =
            measure::widest(RuleName::ALL.into_iter().map(|rule| lang.rule(rule))) as u16 + 4;
        let skipped = (self.chosen + 1).saturating_sub(list.height.into());
        for (row, (place, &rule)) in list.rows().zip(self.offered.iter().enumerate().skip(skipped))
        {
            let [name, entry] =
                Layout::horizontal([Constraint::Length(indent), Constraint::Fill(1)]).areas(row);
            let is_chosen = place == self.chosen;
            let label = Line::from(vec![
                Span::styled(if is_chosen { "▶ " } else { "  " }, theme::ACCENT),
                Span::styled(
                    lang.rule(rule),
                    if is_chosen { theme::SELECTED } else { theme::STRONG },
                ),
            ]);
            surface.show(label, name);
            match self.setting(rule, lang) {
                Some(setting) => surface.show(setting, entry),
                None => self.weights.render(surface, entry, lang.sample_weights(), is_chosen),
            }
            surface.hotspot(row, Target::Item(place));
        }
        let words = self.chosen().map_or("", |rule| (rules::words(rule).advice)(lang));
        surface.advise(words, theme::MUTED, advice);
    }
}
