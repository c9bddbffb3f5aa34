//! The command that gives a game again, quoted for a POSIX shell.

use crate::game::bridge::BridgeGame;
use crate::game::ladder::{Draw, Method};
use crate::game::names::{NameLimit, Names};
use crate::input::list;

pub fn ladder(draw: &Draw) -> String {
    let recipe = draw.recipe();
    let mut words = vec!["dari draw".to_owned(), names(draw.names())];
    words.push(option("prizes", &list::join_runs(recipe.line_up.prizes().iter(), ",")));
    words.push(format!("--height {}", recipe.style.height.get()));
    words.extend((recipe.style.method == Method::Classic).then(|| "--classic".to_owned()));
    words.push(option("seed", draw.seed().as_str()));
    words.join(" ")
}

pub fn bridge(game: &BridgeGame) -> String {
    let mut words = vec![format!("dari bridge --length {}", game.plan().length.get())];
    words.extend(game.plan().party.as_ref().map(names));
    words.push(option("seed", game.seed().as_str()));
    words.join(" ")
}

fn names(names: &Names) -> String {
    let long = if names.limit() == NameLimit::Long { " --long-names" } else { "" };
    option("names", &list::join(names.iter(), ",")) + long
}

fn option(name: &str, value: &str) -> String {
    // Only `=` keeps a value that starts with a hyphen from looking like a flag.
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    let quoted = shlex::try_quote(value).expect("checked text holds no NUL");
    format!("--{name}{joint}{quoted}")
}
