//! The second step: is the table plain, and who stands in it?
//!
//! A table is plain if all of these hold. Whichever does not is a doubt.
//!
//! | File | What must hold |
//! |---|---|
//! | [`parts`] | It has one list of people, under any titles and blank rows |
//! | [`columns`] | One column is headed as names, or is the only one with words |
//! | [`shape`] | Its rows have one shape |
//! | [`twins`] | No name stands twice, unless a person's identifier says whether that is one person |

mod beside;
mod choices;
mod columns;
mod findings;
mod markers;
mod part;
mod parts;
mod pick;
mod profiles;
mod reading;
mod rows;
mod shape;
mod sheet;
mod twins;

pub use choices::{Blocks, Choices, Duplicates, Filter, OddRows};
pub use findings::{Doubt, Fault, Notice, Person, Reason, Status};
pub use reading::Reading;
