//! Typed errors and notices put into words.

use super::lang::Lang;
use super::measure::excerpt;
use super::rules;
use crate::game::bridge::Length;
use crate::game::group::{GroupName, Ledger};
use crate::game::label::Forbidden;
use crate::game::ladder::{
    Culprit, Height, Private, Prize, PrizeError, Room, RoomError, RuleError, Weight,
};
use crate::game::names::{Name, NameError, NameLimit, Names, Players};
use crate::game::seed::{SeedError, Word};
use crate::input::InputError;
use crate::play::PlayError;

/// How many columns or skipped lines a message lists.
const LISTED: usize = 8;

pub trait Explain {
    /// The cause, in words that suit any front end.
    fn explain(&self, lang: Lang) -> String;

    /// The same for the command line, where a flag may be the way out.
    fn explain_with_flags(&self, lang: Lang) -> String {
        self.explain(lang)
    }
}

/// A cause that is in words already.
impl Explain for String {
    fn explain(&self, _lang: Lang) -> String {
        self.clone()
    }
}

impl Explain for Forbidden {
    fn explain(&self, lang: Lang) -> String {
        lang.forbidden(self.0.into())
    }
}

impl Explain for SeedError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.empty_seed().into(),
            Self::Forbidden(character) => character.explain(lang),
        }
    }
}

impl Explain for NameError {
    fn explain(&self, lang: Lang) -> String {
        let short = NameLimit::Short as usize;
        let long = NameLimit::Long as usize;
        match self {
            Self::Empty => lang.empty_name().into(),
            Self::Forbidden(character) => character.explain(lang),
            Self::TooLong(name, NameLimit::Short) => {
                lang.name_needs_long(&excerpt(name), short, long)
            }
            Self::TooLong(name, NameLimit::Long) => lang.name_too_long(&excerpt(name), long),
            Self::Reserved(name) => lang.reserved_name(name),
            Self::Duplicate(name) => lang.duplicate_name(name),
            Self::Garbled(name) => lang.only_question_marks(&excerpt(name)),
            Self::Count(count) => lang.name_count(Players::MIN, Names::MAX, *count),
            Self::Unknown(name) => lang.unknown_name(&excerpt(name)),
            Self::Ambiguous(name) => lang.ambiguous_name(&excerpt(name)),
            Self::Shared(labels) => lang.shared_name(&excerpt(&labels[0]), &excerpt(&labels[1])),
        }
    }
}

impl Explain for RoomError {
    fn explain(&self, lang: Lang) -> String {
        match *self {
            Self::Outside(seat, corner) => {
                lang.desk_is_outside(&seat.to_string(), &corner.to_string())
            }
            Self::TooFewDesks { desks, people } => lang.too_few_desks(desks, people),
            Self::FixedTwice(seat) => lang.desk_fixed_twice(&seat.to_string()),
            Self::FixedAndEmpty(seat) => lang.desk_fixed_and_empty(&seat.to_string()),
        }
    }
}

impl Explain for PrizeError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.empty_prize().into(),
            Self::Forbidden(character) => character.explain(lang),
            Self::TooLong(prize) => lang.prize_too_long(&excerpt(prize), Prize::MAX_CHARACTERS),
            Self::Room(error) => error.explain(lang),
            Self::TwoRests => lang.two_rests().into(),
            Self::Mismatch { names, prizes } => lang.count_mismatch(*names, *prizes),
            Self::Winners(most) => lang.wrong_winners(*most),
            Self::Teams(most) => lang.wrong_teams(*most),
            Self::TeamSize(most) => lang.wrong_team_size(*most),
            Self::TeamNames => lang.wrong_team_names().into(),
            Self::MoreTeamsThanPlayers { teams, players } => {
                lang.too_many_team_names(*teams, *players)
            }
        }
    }
}

impl Explain for InputError {
    fn explain_with_flags(&self, lang: Lang) -> String {
        match self {
            Self::Name(NameError::Garbled(_)) => {
                format!("{} {}", self.explain(lang), lang.advise_file())
            }
            _ => self.explain(lang),
        }
    }

    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Length => lang.wrong_length(Length::MIN, Length::MAX),
            Self::Height => lang.wrong_height(Height::MIN, Height::MAX),
            Self::Players => lang.wrong_players(Players::MIN, Players::MAX),
            Self::Rounds => lang.wrong_rounds().into(),
            Self::Choice { flag, text, valid } => lang.wrong_choice(flag, &excerpt(text), valid),
            Self::SetOfOne => lang.set_of_one().into(),
            Self::Weight(text) => lang.wrong_weight(&excerpt(text), Weight::MAX),
            Self::Filter(text) => lang.wrong_filter(&excerpt(text)),
            Self::Encoding(text) => lang.wrong_encoding(&excerpt(text)),
            Self::Cells(text) => lang.wrong_cells(&excerpt(text)),
            Self::Seed(error) => error.explain(lang),
            Self::Rename(text) => lang.wrong_rename(&excerpt(text)),
            Self::Teams => lang.teams_not_understood().into(),
            Self::Title => lang.wrong_title(GroupName::MAX_CHARACTERS),
            Self::GroupName => lang.wrong_group_name(GroupName::MAX_CHARACTERS),
            Self::Word => lang.wrong_word(Word::MAX_CHARACTERS),
            Self::Room(text) => lang.wrong_room(&excerpt(text), Room::MOST_ACROSS),
            Self::Seat(text) => lang.wrong_seat(&excerpt(text)),
            Self::Cell(text) => lang.wrong_cell(&excerpt(text)),
            Self::NotTwo(text) => lang.wrong_pair(&excerpt(text)),
            Self::Move => lang.wrong_move().into(),
            Self::Retry => lang.wrong_retry().into(),
            Self::Lowercase(capital) => lang.needs_capital(*capital),
            Self::Game => lang.wrong_game().into(),
            Self::EmptyEntry(place) => lang.empty_entry(*place),
            Self::UnclosedQuote => lang.unclosed_quote().into(),
            Self::AfterQuote(text) => lang.after_quote(&excerpt(text)),
            Self::Repeat(entry) => lang.wrong_repeat(&excerpt(entry), Names::MAX),
            Self::Forbidden(character) => character.explain(lang),
            Self::Name(error) => error.explain(lang),
            Self::Prize(error) => error.explain(lang),
            Self::NotUtf8 => lang.not_utf8().into(),
            Self::TooBig => lang.input_too_big().into(),
            Self::FieldFull(bytes) => lang.field_full(bytes >> 10),
        }
    }
}

/// A class may be watching the screen, so people are named only to a command that has just given
/// their list.
impl Explain for Culprit {
    fn explain(&self, lang: Lang) -> String {
        let rule = lang.rule(self.rule.name());
        match &self.rule {
            Private::List(list, _) if list.has_sets() => {
                format!("{rule} ({})", lang.set_number(self.number))
            }
            Private::List(..) | Private::Sit(..) => rule.to_owned(),
            Private::Balance(heading) => format!("{rule} ({})", excerpt(heading)),
        }
    }

    fn explain_with_flags(&self, lang: Lang) -> String {
        let given = match &self.rule {
            _ if self.is_remembered => return self.explain(lang),
            Private::List(_, names) => people(names, lang),
            Private::Sit(name, seat) => format!("{}={seat}", name.label()),
            Private::Balance(heading) => excerpt(heading),
        };
        format!("--{} '{given}'", self.rule.name().key())
    }
}

impl Explain for RuleError {
    fn explain_with_flags(&self, lang: Lang) -> String {
        let cause = match self {
            Self::SetTooLarge(set, most) => {
                lang.set_too_large(&set.explain_with_flags(lang), *most)
            }
            Self::InTheWay(culprits) => {
                let culprits = culprits.iter().map(|one| one.explain_with_flags(lang));
                lang.rules_in_the_way(&listing(culprits, lang))
            }
            _ => return self.explain(lang),
        };
        format!("{cause} {}", lang.advise_drop())
    }

    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Name(error) => error.explain(lang),
            Self::Prize(error) => error.explain(lang),
            Self::Classic => lang.classic_takes_no_rules().into(),
            Self::ClassicRaffle => lang.classic_is_small(Players::MAX),
            Self::Misfit(rule) => {
                lang.rule_misfits(lang.rule(*rule), (rules::words(*rule).suits)(lang))
            }
            Self::SetTooLarge(set, most) => lang.set_too_large(&set.explain(lang), *most),
            Self::InTheWay(culprits) => {
                let mut named: Vec<String> = culprits.iter().map(|one| one.explain(lang)).collect();
                named.dedup();
                lang.rules_in_the_way(&listing(named.into_iter(), lang))
            }
            Self::Partial => lang.private_input_is_gone().into(),
            Self::TooManyToArrange => lang.too_many_to_arrange(Players::MAX),
            Self::TooManyColumns(most) => lang.too_many_columns(*most),
            Self::TooManyOutright => lang.too_many_outright().into(),
            Self::Unmet(attempts) => lang.rules_unmet(*attempts),
            Self::NothingToSwap => lang.nothing_to_swap().into(),
            Self::SameTeam => lang.same_team().into(),
            Self::WeightedBlankFirst => lang.weighted_blank_first().into(),
            Self::NotAWinner(name) => lang.not_a_winner(name.label()),
            Self::NoReserve(name) => lang.no_reserve(name.label()),
            Self::TooFewLeft(names) if names.is_empty() => lang.nobody_left().into(),
            Self::TooFewLeft(names) => lang.too_few_left(&people(names, lang)),
        }
    }
}

impl Explain for PlayError {
    fn explain_with_flags(&self, lang: Lang) -> String {
        if let Self::Rule(error) = self {
            error.explain_with_flags(lang)
        } else {
            self.explain(lang)
        }
    }

    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Rule(error) => error.explain(lang),
            Self::Column(error) => error.explain(lang),
            Self::AllDifferent(heading) => lang.all_different(&excerpt(heading)),
            Self::NotCounted(seed) => lang.not_counted(&excerpt(seed.as_str()), Ledger::DRAWS),
            Self::OtherPrizes(seed) => lang.other_prizes(&excerpt(seed.as_str())),
            Self::GroupChanged => lang.group_changed().into(),
        }
    }
}

/// The first few items, and how many more there are.
pub fn listing(mut items: impl Iterator<Item = String>, lang: Lang) -> String {
    let mut shown: Vec<String> = items.by_ref().take(LISTED).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| lang.and_more(more)));
    shown.join(", ")
}

pub fn people(names: &[Name], lang: Lang) -> String {
    listing(names.iter().map(|name| name.label().to_owned()), lang)
}

pub fn error_line(message: &str) -> String {
    format!("[ERROR] {message}")
}

/// A message that needs no type of its own, like `Lang::no_home`.
impl<S: Into<String>, F: Fn(Lang) -> S> Explain for F {
    fn explain(&self, lang: Lang) -> String {
        self(lang).into()
    }
}
