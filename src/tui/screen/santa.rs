//! Secret Santa: each giver chooses their own name, looks, and hides it again.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::game::ladder::{Draw, Switch};
use crate::game::names::NameError;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::{Event, Job, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, action, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Route, Screen, ScreenId};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::grid::{self, Grid};
use crate::tui::widget::large::{self, Large};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Choosing,
    /// The others are asked to look away.
    Warning,
    Looking,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Go,
    Save,
    Back,
}

pub struct SantaScreen {
    /// The screen that it was drawn from.
    origin: ScreenId,
    draw: Draw,
    /// How many give to someone whom they had in an earlier year.
    repeats: Option<usize>,
    chosen: usize,
    /// The beginning of a name, which chooses it.
    typed: Field,
    step: Step,
    /// How often each note was opened, so that a peek at another's shows.
    looks: Vec<usize>,
}

impl SantaScreen {
    pub fn new(draw: Draw, origin: ScreenId) -> Self {
        Self {
            origin,
            looks: vec![0; draw.names().count()],
            repeats: draw.repeats(),
            draw,
            chosen: 0,
            typed: Field::default(),
            step: Step::Choosing,
        }
    }

    fn keymap(&self) -> Keymap<Command> {
        let go = [Lang::key_its_me, Lang::key_look_at_note, Lang::key_hide][self.step as usize];
        Keymap::new([
            bind(go, [(Key::ENTER, Command::Go), (Key::SPACE, Command::Go)]),
            bind(Lang::key_back, [(Key::ESC, Command::Back)]),
            action(Lang::means_save_notes, Command::Save),
        ])
    }

    fn giver_meant_by(&self, text: &str) -> Option<usize> {
        let names = self.draw.names();
        match names.meant_by(text)[..] {
            [only] => names.find(only.as_str()).ok(),
            _ => None,
        }
    }

    fn regions(&self, area: Rect) -> (Rect, Grid, Rect) {
        let grid = Grid::of_names(
            Rect { height: area.height - 5, ..area },
            self.looks.len(),
            measure::widest(self.draw.names().labels()),
            8,
        );
        let [words, list, notes] =
            Layout::vertical([2, grid.rows as u16, 1].map(Constraint::Length))
                .flex(Flex::Center)
                .spacing(1)
                .areas(area);
        (words, grid.within(list), notes)
    }

    fn render_list(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let (words, grid, notes) = self.regions(area);
        let advice =
            if self.looks.contains(&0) { lang.advise_santa() } else { lang.santa_is_done() };
        surface.centred_lines(surface::wrapped(advice, words.width, theme::STRONG), words);
        grid.render(surface, self.chosen, |giver| {
            let (mark, style) = if self.looks[giver] == 0 {
                ('○', theme::name(giver))
            } else {
                ('●', theme::MUTED)
            };
            let again = if self.looks[giver] > 1 {
                format!(" ×{}", self.looks[giver])
            } else {
                String::new()
            };
            let name = Span::styled(
                format!(" {mark} {} ", grid.clip(self.draw.name(giver).label())),
                if giver == self.chosen { style.reversed() } else { style },
            );
            Line::from(vec![name, Span::styled(again, theme::GOLD)])
        });
        if let Some(text) = self.typed.filled() {
            self.typed.render(
                surface,
                surface::middle(notes, surface::columns(text).saturating_add(4)),
                "",
                true,
            );
        } else if let Some(pairs @ 1..) = self.repeats {
            surface.caption(&lang.repeats_note(pairs), theme::GOLD, notes);
        } else if self.draw.recipe().has_private_input() {
            surface.caption(lang.rules_note(), theme::MUTED, notes);
        }
    }
}

impl Screen for SantaScreen {
    fn framing(&self, context: &Context) -> Framing {
        let looked = self.looks.iter().filter(|&&looks| looks > 0).count();
        let moves = if self.step == Step::Choosing { InBar::TwoKeys } else { InBar::Hidden };
        Framing {
            title: context.lang.santa(),
            status: vec![context.lang.have_looked(looked, self.looks.len())],
            hints: [self.keymap().hints(), grid::hints(moves)].concat(),
            about: Lang::guide_santa,
        }
    }

    fn types(&self, character: char) -> bool {
        let is_sign = letters::SIGNS.contains(&Key::char(character));
        match self.step {
            Step::Choosing => !is_sign || self.typed.filled().is_some(),
            // Any key hides a note, and the next giver may begin their name with it.
            _ => !is_sign && !self.draw.names().meant_by(&character.to_string()).is_empty(),
        }
    }

    /// Only a routine under fresh stores its pairs.
    fn is_at_stake(&self) -> bool {
        !self.draw.recipe().rules().is_on(Switch::Fresh)
    }

    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let (_, grid, _) = self.regions(context.area);
        let moved = grid.moved(event, self.chosen);
        let is_letter = matches!(event, Event::Key(key) if key.character().is_some_and(|typed| self.types(typed)));
        if is_letter {
            self.step = Step::Choosing;
        }
        let is_edit = is_letter || matches!(event, Event::Key(Key::BACKSPACE));
        if is_edit
            && self.step == Step::Choosing
            && self.typed.update(event, context) == Edit::Changed
        {
            self.chosen = self.giver_meant_by(self.typed.text()).unwrap_or(self.chosen);
            return Handled::Consumed;
        } else if moved.is_some() {
            self.typed = Field::default();
        }
        match (self.step, self.keymap().command(event), moved, event) {
            (.., Event::Dropped) => return Handled::Go(Route::To(self.origin)),
            (Step::Looking, .., Event::Key(_) | Event::Paste(_) | Event::Click(_)) => {
                self.step = Step::Choosing;
                self.chosen =
                    self.looks.iter().position(|&looks| looks == 0).unwrap_or(self.chosen);
            }
            (Step::Warning, Some(Command::Go), ..) => {
                self.step = Step::Looking;
                self.looks[self.chosen] += 1;
            }
            (Step::Warning, .., Event::Key(_)) => self.step = Step::Choosing,
            (Step::Choosing, Some(Command::Go), ..) => {
                let typed = std::mem::take(&mut self.typed);
                match typed.filled() {
                    Some(text) if self.giver_meant_by(text).is_none() => {
                        let meant = self.draw.names().meant_by(text);
                        let labels = Vec::from_iter(meant.iter().map(|name| name.label().into()));
                        context.refuse(&if labels.is_empty() {
                            NameError::Unknown(text.to_owned())
                        } else {
                            NameError::Shared(labels)
                        })
                    }
                    _ => self.step = Step::Warning,
                }
            }
            (Step::Choosing, .., Event::Click(Target::Item(giver))) => {
                self.chosen = (*giver).min(self.looks.len() - 1);
                self.step = Step::Warning;
            }
            (_, Some(Command::Save), ..) => {
                context.ask(Job::ExportNotes(Box::new(self.draw.clone()), context.lang))
            }
            // Even after everyone has looked, leaving cannot be undone.
            (Step::Choosing, Some(Command::Back), ..) if self.is_at_stake() => {
                return Handled::Go(Route::AskToDrop(Lang::ask_leave_santa));
            }
            (Step::Choosing, Some(Command::Back), ..) => {
                return Handled::Go(Route::To(self.origin));
            }
            (Step::Choosing, _, Some(giver), _) => self.chosen = giver,
            _ => return Handled::Ignored,
        }
        Handled::Consumed
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let giver = self.draw.name(self.chosen).label();
        let words = match self.step {
            Step::Choosing => return self.render_list(surface, area),
            Step::Warning => lang.only_for(giver),
            Step::Looking => {
                lang.gives_to(giver, self.draw.name(self.draw.places()[self.chosen]).label())
            }
        };
        // Large letters call the giver. The secret itself stays small, against a glance from afar.
        let large = Large::fit(
            giver,
            Size::new(area.width, (area.height - 5).min(2 * large::ROWS + 1)),
            surface.context.theme,
        )
        .filter(|_| self.step == Step::Warning);
        let lines = surface::wrapped(&words, area.width - 8, theme::STRONG);
        let [letters, note] = Layout::vertical(
            [large.as_ref().map_or(0, Large::rows), lines.len() as u16 + 4].map(Constraint::Length),
        )
        .flex(Flex::Center)
        .areas(area);
        if let Some(large) = &large {
            surface.show(large, surface::middle(letters, large.columns()));
        }
        let note =
            surface::middle(note, lines.iter().map(surface::line_columns).max().unwrap_or(0) + 8);
        surface.show(
            surface::card(
                lang.santa(),
                if self.step == Step::Looking { theme::GOOD } else { theme::GOLD },
            ),
            note,
        );
        let inside = note.centered_vertically(Constraint::Length(lines.len() as u16));
        surface.centred_lines(lines, inside);
        surface.hotspot(area, Target::Key(Key::ENTER));
    }
}
