//! Every message in Korean and English, and the plain layouts of both games.

/// Declares messages as methods of [`Lang`], each with its Korean and its English, so that a
/// missing translation does not compile.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? => $korean:literal, $english:literal;)+) => {
        impl $crate::text::Lang {
            $(messages!(@method $name $(($($argument: $kind),+))? $korean $english);)+
        }
    };
    (@method $name:ident $korean:literal $english:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::Korean => $korean,
                Self::English => $english,
            }
        }
    };
    (@method $name:ident ($($argument:ident: $kind:ty),+) $korean:literal $english:literal) => {
        pub fn $name(self, $($argument: $kind),+) -> String {
            match self {
                Self::Korean => format!($korean),
                Self::English => format!($english),
            }
        }
    };
}

pub mod bridge;
mod explain;
pub mod flags;
pub mod glyphs;
pub mod group;
pub mod ladder;
mod lang;
pub mod measure;
mod messages;
pub mod prize;
pub mod replay;
pub mod roster;
pub mod rules;
pub mod shell;

pub use explain::{Explain, error_line, listing, people};
pub use lang::{Lang, Phrase};
