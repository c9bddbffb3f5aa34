//! What a draw may have besides its tickets.
//!
//! Each rule has a file with its [`Definition`](definition::Definition): which prizes it suits, and
//! what a breach of it costs. [`RuleName`] lists them by what they are given, and that also settles
//! who may see them. A [`Switch`] and the weights are open to all. A rule that is given people or a
//! column can only be held as a [`Private`], and no output but a saved record is handed those.

pub(super) mod apart;
mod back;
pub(super) mod balance;
pub(super) mod definition;
mod error;
mod exceptions;
pub(super) mod fresh;
mod front;
pub(super) mod leaders;
mod name;
mod no_repeat;
pub(super) mod one_loop;
mod set;
mod sit;
mod together;
mod weights;

pub use error::{Culprit, RuleError};
pub use exceptions::Exceptions;
pub use name::{ListRule, Private, RuleName, Switch};
pub use set::Rules;
pub use weights::Weight;
