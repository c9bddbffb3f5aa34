//! The parts that screens are made of.

pub mod buttons;
pub mod checklist;
pub mod chrome;
pub mod dialog;
pub mod field;
pub mod form;
pub mod grid;
pub mod large;
pub mod list;
pub mod picker;
pub mod picture;
pub mod plaque;
pub mod prompt;
pub mod room;
pub mod room_editor;
pub mod scrollbar;
pub mod sets;
pub mod tabs;
