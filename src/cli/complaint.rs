//! The parser's errors in our words and the user's language.

use clap::error::{ContextKind, Error, ErrorKind};

use crate::text::Lang;
use crate::text::measure::{excerpt, harmless};

pub fn explain(error: &Error, lang: Lang) -> String {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => lang.unknown_argument(&excerpt(&argument)),
        ErrorKind::InvalidSubcommand => {
            lang.unknown_argument(&excerpt(&context(ContextKind::InvalidSubcommand)))
        }
        ErrorKind::MissingRequiredArgument => lang.missing_argument(&argument),
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(&argument),
        ErrorKind::InvalidValue => {
            lang.wrong_value(&excerpt(&value), &argument, &context(ContextKind::ValidValue))
        }
        ErrorKind::ArgumentConflict => {
            lang.conflicting_arguments(&argument, &context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => lang.not_utf8().to_owned(),
        _ => lang.wrong_arguments(&argument),
    };
    let guess = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    let way_out =
        if guess.is_empty() { lang.see_help().to_owned() } else { lang.did_you_mean(&guess) };
    harmless(&format!("{cause} {way_out}"))
}
