//! Each rule in words: its name, its flag, and what is said about it.

use super::flags::{self, Flag};
use super::lang::{Lang, Phrase};
use crate::game::ladder::{ListRule, RuleName, Rules, Switch};
use crate::game::names::Name;

pub struct RuleWords {
    pub name: Phrase,
    /// The help of its flag.
    pub help: Phrase,
    /// What the form says about it.
    pub advice: Phrase,
    /// The kinds of draw that it suits.
    pub suits: Phrase,
    /// Whether the short help has it.
    pub is_common: bool,
}

pub fn words(rule: RuleName) -> RuleWords {
    let rare = |name: Phrase, help: Phrase, advice: Phrase, suits: Phrase| RuleWords {
        name,
        help,
        advice,
        suits,
        is_common: false,
    };
    let common = |name: Phrase, help: Phrase, advice: Phrase, suits: Phrase| RuleWords {
        is_common: true,
        ..rare(name, help, advice, suits)
    };
    match rule {
        RuleName::Switch(Switch::NoRepeat) => common(
            Lang::rule_no_repeat,
            Lang::help_no_repeat,
            Lang::advise_no_repeat,
            Lang::suits_winners,
        ),
        RuleName::Switch(Switch::Fresh) => {
            common(Lang::rule_fresh, Lang::help_fresh, Lang::advise_fresh, Lang::suits_fresh)
        }
        RuleName::Switch(Switch::Leaders) => {
            rare(Lang::rule_leaders, Lang::help_leaders, Lang::advise_leaders, Lang::suits_teams)
        }
        RuleName::Switch(Switch::OneLoop) => {
            rare(Lang::rule_one_loop, Lang::help_one_loop, Lang::advise_one_loop, Lang::santa)
        }
        RuleName::Weights => {
            rare(Lang::rule_weights, Lang::help_weights, Lang::advise_weights, Lang::suits_no_santa)
        }
        RuleName::List(ListRule::Apart) => common(
            Lang::rule_apart,
            Lang::help_apart,
            Lang::advise_apart,
            Lang::suits_mates_or_santa,
        ),
        RuleName::List(ListRule::Together) => {
            rare(Lang::rule_together, Lang::help_together, Lang::advise_together, Lang::suits_mates)
        }
        RuleName::List(ListRule::Front) => {
            rare(Lang::rule_front, Lang::help_front, Lang::advise_front, Lang::suits_seats)
        }
        RuleName::List(ListRule::Back) => {
            rare(Lang::rule_back, Lang::help_back, Lang::advise_back, Lang::suits_seats)
        }
        RuleName::Sit => rare(Lang::rule_sit, Lang::help_sit, Lang::advise_sit, Lang::suits_seats),
        RuleName::Balance => {
            common(Lang::rule_balance, Lang::help_balance, Lang::advise_balance, Lang::suits_mates)
        }
    }
}

impl Lang {
    pub fn rule(self, rule: RuleName) -> &'static str {
        (words(rule).name)(self)
    }
}

pub fn switch_flag(switch: Switch) -> Flag<()> {
    let rule = RuleName::Switch(switch);
    flags::switch(rule.key(), words(rule).help)
}

pub fn list_flag(list: ListRule) -> Flag<Vec<Name>> {
    let rule = RuleName::List(list);
    let flag = if list.has_sets() { flags::set } else { flags::people };
    flag(rule.key(), words(rule).help)
}

/// The rules that hold, as a class may see them: the private ones go by one word.
pub fn names(rules: &Rules, lang: Lang) -> Vec<String> {
    let mut names = Vec::new();
    for rule in rules.names().filter(|rule| !rule.is_private()) {
        if rule != RuleName::Weights || rules.is_weighted() {
            names.push(lang.rule(rule).to_owned());
        }
    }
    names.extend((!rules.private.is_empty()).then(|| lang.has_rules().to_owned()));
    names
}
