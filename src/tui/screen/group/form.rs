//! A routine's form: what it draws, and its rules. Seats go on to the room's map.

use crate::game::group::{Change, Group, RoutineEdit, RoutineKey};
use crate::game::ladder::Prizes;
use crate::play::{DrawSeries, DrawSetup, Medium};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, Keymap, bind};
use crate::tui::screen::rules::RulesPanel;
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::Surface;
use crate::tui::widget::dialog::{Dialog, Outcome};

pub struct RoutineForm {
    key: RoutineKey,
    stakes: StakesField,
    rules: RulesPanel,
    /// Until the user has seen the rules of a new routine, they follow what it draws.
    has_default_rules: bool,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Save,
    Rules,
    Cancel,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_save, [(Key::ENTER, Command::Save)]),
        bind(Lang::key_rules, [(Key::control('r'), Command::Rules)]).meaning(Lang::means_rules),
        bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
    ])
}

impl RoutineForm {
    /// The routine need not be there yet.
    pub fn new(group: &Group, key: RoutineKey, lang: Lang) -> Self {
        let routine = group.routine(key.routine.as_ref());
        let name = key.routine.as_ref().map_or("", |name| name.as_str());
        let mut form = Self {
            stakes: match &routine.stakes {
                Some(stakes) => StakesField::of(stakes, lang),
                None => StakesField::suiting(name, group.names().count()),
            },
            rules: RulesPanel::new(&group.rules_for(key.routine.as_ref())),
            has_default_rules: routine.stakes.is_none(),
            key,
        };
        form.follow_stakes(group);
        form
    }

    /// It opens on the map, if it is for seats.
    pub fn at_room(mut self, group: &Group) -> Self {
        self.rules.open_room(&self.stakes, group.names());
        self
    }

    fn follow_stakes(&mut self, group: &Group) {
        if let Some(stakes) = self.stakes.stakes().ok().filter(|_| self.has_default_rules) {
            self.rules
                .set_switches(Medium::Screen.default_switches(&stakes, group.names().count()));
        }
    }

    fn open_rules(&mut self, group: &Group) {
        self.has_default_rules = false;
        self.rules.open(self.prizes(group).as_ref(), true);
    }

    fn prizes(&self, group: &Group) -> Option<Prizes> {
        self.stakes.stakes().ok()?.prizes(group.names()).ok()
    }

    /// Says whether it has been saved. Rules that cannot hold for the whole group are refused.
    fn save(&mut self, group: Group, context: &mut Context) -> bool {
        let names = group.names().clone();
        let Some(stakes) = self.stakes.submit(&names, context) else { return false };
        let Ok(prizes) = stakes.prizes(&names) else { return false };
        let rules = self.rules.checked(&names, context).filter(|rules| {
            let setup = DrawSetup {
                stakes: Some(stakes.clone()),
                rules: rules.suiting(&prizes),
                ..DrawSetup::default()
            };
            let series = DrawSeries::new(group.members().profiles().into(), setup, Medium::Screen);
            series.check().inspect_err(|error| context.refuse(error)).is_ok()
        });
        let Some(rules) = rules else {
            self.open_rules(&group);
            return false;
        };
        context
            .change_groups(Change::of_routine(self.key.clone(), RoutineEdit::SetUp(stakes, rules)))
    }
}

/// It saves the routine, and answers with its key.
impl Dialog for RoutineForm {
    type Answer = RoutineKey;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<RoutineKey> {
        if matches!(event, Event::Tick) {
            return Outcome::Open;
        }
        let Some(group) = context.group(&self.key.group).cloned() else {
            return Outcome::Cancelled;
        };
        let mut is_done = false;
        if self.rules.is_open() {
            let people = || Some(group.members().profiles());
            is_done = self.rules.update(event, people, &mut self.stakes, context);
        } else {
            match keymap().command(event) {
                Some(Command::Save) => is_done = !self.rules.open_room(&self.stakes, group.names()),
                Some(Command::Rules) => self.open_rules(&group),
                Some(Command::Cancel) => return Outcome::Cancelled,
                None => self.stakes.update(event, context),
            }
            self.follow_stakes(&group);
        }
        if is_done && self.save(group, context) {
            Outcome::Answered(self.key.clone())
        } else {
            Outcome::Open
        }
    }

    fn hints(&self) -> Vec<Hint> {
        if self.rules.is_open() {
            self.rules.hints()
        } else {
            [keymap().hints(), self.stakes.hints()].concat()
        }
    }

    fn render(&self, surface: &mut Surface) {
        let Some(group) = surface.context.group(&self.key.group) else { return };
        if self.rules.is_open() {
            return self.rules.render(surface);
        }
        let mut title = vec![self.key.title()];
        title.extend(self.rules.names(|| self.prizes(group), surface.lang));
        self.stakes.render_alone(&title.join(" · "), group.names(), surface);
    }

    fn is_typing(&self) -> bool {
        !self.rules.is_open() || self.rules.is_typing()
    }
}
