//! The letters and signs that are commands, wherever they are not typed into a field.
//!
//! A screen takes its letters from here. What is too rare for a letter is an
//! [`action`](super::keymap::action), which [`MORE`] lists by name.

use super::key::Key;

pub const UP: Key = Key::char('u');
pub const DOWN: Key = Key::char('d');
pub const AGAIN: Key = Key::char('r');
/// It ends the game, which then shows its result. Where there is none to show, it ends dari.
pub const QUIT: Key = Key::char('q');
/// What the specs' questions are answered with.
pub const ANSWERS: [Key; 4] = [UP, DOWN, AGAIN, QUIT];

pub const ALL: Key = Key::char('a');
pub const COPY: Key = Key::char('c');
pub const SAVE: Key = Key::char('s');
pub const FIND: Key = Key::char('/');
pub const HELP: Key = Key::char('?');
/// It is no letter, so that it also works beside a field.
pub const MORE: Key = Key::char('+');
/// Where a name is asked for, these are commands while the field is empty.
pub const SIGNS: [Key; 3] = [Key::SPACE, HELP, MORE];

pub const EDIT: Key = Key::char('e');
pub const FLIP: Key = Key::char('f');
pub const LARGE: Key = Key::char('l');
pub const TURNS: Key = Key::char('t');
pub const AISLE: Key = Key::char('|');
pub const OPEN: Key = Key::char('o');
pub const VERIFY: Key = Key::char('v');
pub const PEEK: Key = Key::char('p');
pub const RUNG: Key = Key::char('-');
pub const MOVE_LEFT: Key = Key::char('<');
pub const MOVE_RIGHT: Key = Key::char('>');

pub const YES: Key = Key::char('y');
pub const NO: Key = Key::char('n');
