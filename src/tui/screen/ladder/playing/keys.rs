//! What the keys do while a ladder is in play. No letter is among them, since every letter types.

use crossterm::event::KeyModifiers;

use super::Playing;
use super::show::Request;
use crate::game::ladder::{End, Say, Stage};
use crate::text::Lang;
use crate::tui::cursor::Motion;
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, action, bind};
use crate::tui::letters;

/// Until the cover is off, these join [`letters::SIGNS`]. A sign that begins a name is typed.
const SIGNS_UNDER_COVER: [Key; 3] = [letters::RUNG, letters::MOVE_LEFT, letters::MOVE_RIGHT];

#[derive(Debug, Clone)]
pub enum Command {
    Submit,
    Ask(Request),
    Skip,
    Clear,
    Leave,
    Choose(isize),
    Jump(usize),
    Switch(End),
    Look(Motion),
    Move(isize),
    Rung,
    Words,
    Forfeit,
}

impl Playing {
    pub fn types(&self, character: char) -> bool {
        let key = Key::char(character);
        let is_sign = letters::SIGNS.contains(&key)
            || (self.stage.showing().is_none() && SIGNS_UNDER_COVER.contains(&key));
        let begins_a_name =
            || self.stage.recipe().names().iter().any(|name| name.starts_with(character));
        if self.dialog.is_open() {
            return self.dialog.is_typing();
        }
        !is_sign || !self.question.is_empty() || begins_a_name()
    }

    pub(super) fn keymap(&self, is_busy: bool) -> Keymap<Command> {
        let is_empty = self.question.is_empty();
        let can_choose = is_empty && self.stage.rails() > 0;
        let (say, has_strip) = match &self.stage {
            Stage::Covered(covered) => (covered.say(), covered.own_rungs().is_some()),
            Stage::Revealing(_) => (Say::Closed, false),
        };
        let can_move = say != Say::Closed && self.stage.rails() > 0;
        let can_forfeit = self.occasion.can_forfeit(self.stage.recipe())
            && self.stage.showing().is_some_and(|showing| !showing.seen_winners().is_empty());
        let leave = if self.stage.showing().is_some() { Lang::key_stop } else { Lang::key_back };
        let choose = [(Key::LEFT, Command::Choose(-1)), (Key::RIGHT, Command::Choose(1))];
        let switch =
            [(Key::UP, Command::Switch(End::Names)), (Key::DOWN, Command::Switch(End::Prizes))];
        let jump = [(Key::HOME, Command::Jump(0)), (Key::END, Command::Jump(usize::MAX))];
        let look = [(Key::PAGE_UP, -1), (Key::PAGE_DOWN, 1)]
            .map(|(key, pages)| (key, Command::Look(Motion::Pages(pages))));
        let moves = |sign: Key, arrow: Key, step: isize| {
            [sign, arrow.with(KeyModifiers::SHIFT)].map(|key| (key, Command::Move(step)))
        };
        Keymap::new([
            bind(Lang::key_skip, [(Key::TAB, Command::Skip)]).only_if(is_busy),
            bind(Lang::key_confirm, [(Key::ENTER, Command::Submit)])
                .meaning(Lang::means_answer)
                .in_bar(if is_empty { InBar::Hidden } else { InBar::FirstKey }),
            bind(Lang::key_choose, choose)
                .meaning(Lang::means_choose)
                .in_bar(InBar::TwoKeys)
                .only_if(can_choose),
            bind(Lang::key_reveal, [(Key::SPACE, Command::Ask(Request::NextPrize))])
                .meaning(Lang::means_reveal)
                .only_if(is_empty),
            bind(Lang::key_clear, [(Key::ESC, Command::Clear)]).only_if(!is_empty),
            bind(leave, [(Key::ESC, Command::Leave)]).only_if(is_empty),
            bind(Lang::means_switch_end, switch).in_bar(InBar::Hidden).only_if(can_choose),
            bind(Lang::key_ends, jump).in_bar(InBar::Hidden).only_if(can_choose),
            bind(Lang::key_look, look).in_bar(InBar::Hidden),
            action(Lang::act_forfeit, Command::Forfeit).only_if(can_forfeit),
            action(Lang::cover_words, Command::Words).only_if(say < Say::Worded),
            bind(Lang::cover_rung, [(letters::RUNG, Command::Rung)])
                .in_bar(InBar::Actions)
                .only_if(has_strip),
            bind(Lang::key_move_left, moves(letters::MOVE_LEFT, Key::LEFT, -1))
                .in_bar(InBar::Actions)
                .personal(true)
                .only_if(can_move),
            bind(Lang::key_move_right, moves(letters::MOVE_RIGHT, Key::RIGHT, 1))
                .in_bar(InBar::Actions)
                .personal(true)
                .only_if(can_move),
            // It comes last, so that a hasty Enter never gives everything away.
            action(Lang::means_trace_all, Command::Ask(Request::All)),
        ])
    }
}
