//! The chosen routine's last result, as the group's page shows it.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::game::group::{Group, Routine};
use crate::game::ladder::{Draw, Prize};
use crate::output::{Holder, Summary};
use crate::text::{Lang, measure};
use crate::tui::event::Target;
use crate::tui::surface::{self, Surface};
use crate::tui::widget::grid::Grid;
use crate::tui::widget::room::{self, Look};
use crate::tui::{letters, theme};

/// It is made when the group or the choice of a routine changes, since a large draw takes time.
pub struct LastResult {
    summary: Summary,
    is_unrevealed: bool,
}

impl LastResult {
    pub fn of(group: &Group, routine: &Routine, is_unrevealed: bool) -> Option<Self> {
        let counted = routine.ledger.last_draw()?;
        let draw = counted.result(group.members()).ok()?;
        let mut summary = Summary::new(draw, Some(group.key(routine.name.as_ref())));
        summary.date = counted.date;
        Some(Self { summary, is_unrevealed })
    }

    fn draw(&self) -> &Draw {
        &self.summary.draw
    }

    pub fn can_be_saved(&self) -> bool {
        !self.is_unrevealed && !self.draw().prizes().is_santa()
    }

    /// By a swap or a forfeit.
    pub fn can_be_changed(&self) -> bool {
        let recipe = self.draw().recipe();
        !self.is_unrevealed && (recipe.can_swap() || recipe.can_forfeit())
    }

    fn title(&self, lang: Lang) -> String {
        let day = self.summary.date.map(|date| date.to_string());
        let by_hand = self.summary.is_changed_by_hand().then(|| lang.changed_by_hand().to_owned());
        Vec::from_iter([Some(lang.last_result().to_owned()), day, by_hand].into_iter().flatten())
            .join(" · ")
    }

    fn keys(&self, lang: Lang) -> Line<'static> {
        let keys = [
            (" L ", lang.key_large(), true),
            (" E ", lang.key_change(), self.can_be_changed()),
            (" S ", lang.key_save(), self.can_be_saved()),
        ];
        let spans =
            keys.into_iter().filter(|(.., applies)| *applies).flat_map(|(key, label, _)| {
                [Span::styled(key, theme::ACCENT), Span::styled(format!("{label} "), theme::PLAIN)]
            });
        Line::from_iter(spans).right_aligned()
    }

    fn render_inside(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        if self.is_unrevealed {
            return surface.say(lang.last_is_unrevealed(), theme::MUTED, area);
        } else if self.draw().prizes().is_santa() {
            return surface.say(lang.notes_are_stored(), theme::MUTED, area);
        } else if let Some(map) = self.summary.seat_map() {
            if map.rows.len() > usize::from(area.height) {
                return surface.say(lang.room_needs_large(), theme::MUTED, area);
            }
            return room::render(&map, |_| Look::Plain, surface, area);
        }
        let awards = Vec::from_iter(self.summary.awards().filter(|own| !own[0].prize.is_blank()));
        let words = self.summary.words();
        // A team's number says enough, and leaves more room for the names.
        let prizes = Vec::from_iter(awards.iter().map(|own| match own[0].prize {
            Prize::Team(number) => number.to_string().into(),
            ref prize => words.shown(prize, lang),
        }));
        let label = measure::widest(prizes.iter().map(AsRef::as_ref)) + 1;
        let joint =
            if self.draw().names().labels().all(|name| !name.is_ascii() && !name.contains(' ')) {
                " "
            } else {
                ", "
            };
        let names = Vec::from_iter(
            awards.iter().map(|own| Vec::from_iter(own.iter().map(Holder::starred)).join(joint)),
        );
        let grid = Grid::of_names(
            area,
            awards.len(),
            measure::widest(names.iter().map(String::as_str)),
            label + 1,
        );
        let room = usize::from(grid.entry_width).saturating_sub(label + 1);
        grid.within(area.centered_vertically(Constraint::Length(grid.rows as u16))).render(
            surface,
            0,
            |place| {
                Line::from(vec![
                    Span::styled(measure::pad(&prizes[place], label + 1), theme::name(place)),
                    Span::styled(measure::clip(&names[place], room), theme::STRONG),
                ])
            },
        );
    }
}

pub fn render(last: Option<&LastResult>, surface: &mut Surface, area: Rect) {
    let lang = surface.lang;
    let inside = area.inner(Margin::new(1, 1));
    let Some(last) = last else {
        surface.show(surface::card(lang.last_result(), theme::MUTED), area);
        return surface.say(lang.nothing_drawn_yet(), theme::MUTED, inside);
    };
    surface
        .show(surface::card(&last.title(lang), theme::ACCENT).title_bottom(last.keys(lang)), area);
    last.render_inside(surface, inside);
    surface.hotspot(area, Target::Key(letters::LARGE));
}
