//! Groups put into words: what a change did, what a routine draws, and what went wrong.

use super::measure::excerpt;
use super::shell::Shell;
use super::{Explain, Lang, flags, listing, people};
use crate::game::group::{
    Change, Changed, Edit, GroupError, GroupName, Ledger, RoutineEdit, RoutineKey, RoutineName,
    Turnover,
};
use crate::game::ladder::{ListRule, RuleName, Stakes};
use crate::game::names::Name;
use crate::game::profiles::NoSuchColumn;
use crate::input::list;

/// All of them, since the one that was meant may be any.
fn choices(names: &[GroupName]) -> String {
    if names.is_empty() {
        return "-".to_owned();
    }
    names.iter().map(GroupName::as_str).collect::<Vec<_>>().join(", ")
}

fn rule_list(rules: &[RuleName], lang: Lang) -> String {
    let listed = RuleName::ALL.into_iter().filter(|rule| rules.contains(rule));
    listing(listed.map(|rule| lang.rule(rule).to_owned()), lang)
}

/// A line for those who join, one for those who leave, and so on.
pub fn turnover(turnover: &Turnover, lang: Lang) -> Vec<String> {
    let Turnover { joining, returning, leaving, renamed, doubtful: _, thinned } = turnover;
    let mut lines = Vec::new();
    if !joining.is_empty() {
        lines.push(lang.joining(joining.len(), &people(joining, lang)));
    }
    if !returning.is_empty() {
        lines.push(lang.returning(&people(returning, lang)));
    }
    if !leaving.is_empty() {
        lines.push(lang.leaving(leaving.len(), &people(leaving, lang)));
    }
    lines.extend(renamed.iter().take(8).map(|(old, new)| lang.renamed(old.label(), new.label())));
    if !thinned.is_empty() {
        lines.push(lang.rules_thinned(&rule_list(thinned, lang)));
    }
    lines
}

/// What is said once a change has been made.
pub fn changed(change: &Change, changed: &Changed, lang: Lang) -> Vec<String> {
    let mut lines = match change {
        Change::Save(name, enrolment) => {
            let name = changed.saved.as_ref().unwrap_or(name);
            vec![lang.group_saved(name.as_str(), enrolment.profiles.names().count())]
        }
        Change::Edit(name, edits) => {
            edits.iter().filter_map(|edit| edited(name, edit, lang)).collect()
        }
        Change::Remove(name) => vec![lang.group_removed(name.as_str())],
    };
    lines.extend(turnover(&changed.turnover, lang));
    let titles = |keys: &[RoutineKey]| {
        (!keys.is_empty()).then(|| listing(keys.iter().map(RoutineKey::title), lang))
    };
    lines.extend(titles(&changed.copied).map(|titles| lang.routines_copied(&titles)));
    lines.extend(titles(&changed.not_copied).map(|titles| lang.routines_not_copied(&titles)));
    if let Some(undone) = &changed.undone {
        let what = match undone.winners[..] {
            _ if undone.is_secret => lang.santa().to_owned(),
            [] => lang.seed_line(undone.seed.as_str()),
            _ => people(&undone.winners, lang),
        };
        lines.push(lang.draw_undone(&undone.routine.title(), &what));
        if !undone.rules.is_empty() {
            lines.push(lang.rules_removed(&rule_list(&undone.rules, lang)));
        }
    }
    lines
}

/// `None` where the screen shows it already, or [`Changed`] tells it.
fn edited(group: &GroupName, edit: &Edit, lang: Lang) -> Option<String> {
    Some(match edit {
        Edit::Name(new) => lang.renamed(group.as_str(), new.as_str()),
        Edit::Rename { old, new } => lang.renamed(old.as_str(), new.as_str()),
        Edit::Apart(lists) => lang.apart_saved(lists.len()),
        Edit::Drop(_, RuleName::List(ListRule::Apart)) => lang.apart_dropped(group.as_str()),
        Edit::Drop(_, rule) => lang.rules_removed(lang.rule(*rule)),
        Edit::Add(..) | Edit::Remove(_) | Edit::Attendance { .. } | Edit::RoutinesFrom(_) => {
            return None;
        }
        Edit::Routine(routine, edit) => {
            let name = routine.as_ref().unwrap_or(group).as_str();
            match edit {
                RoutineEdit::Name(new) => lang.renamed(name, new.as_str()),
                RoutineEdit::Done(names, _) => lang.marked_done(&people(names, lang)),
                RoutineEdit::Waiting(names) => lang.marked_waiting(&people(names, lang)),
                RoutineEdit::Restart => lang.group_restarted(name),
                RoutineEdit::Delete => lang.routine_deleted(name),
                RoutineEdit::SetUp(..) | RoutineEdit::Undo(_) | RoutineEdit::MakeUsual => {
                    return None;
                }
            }
        }
    })
}

pub fn routine_name(name: Option<&RoutineName>, lang: Lang) -> &str {
    name.map_or(lang.unnamed_routine(), RoutineName::as_str)
}

/// `1명 뽑기`, `6 teams`.
pub fn stakes(stakes: &Stakes, lang: Lang) -> String {
    match stakes {
        Stakes::Listed(list) => excerpt(list.text()),
        Stakes::Winners(count) => lang.picks(*count),
        Stakes::Coffee(count) => format!("{} ×{count}", lang.offer_coffee()),
        Stakes::Places => lang.offer_places().to_owned(),
        Stakes::Teams(count) => lang.makes_teams(*count),
        Stakes::TeamSize(size) => lang.makes_teams_of(*size),
        Stakes::Pairs => lang.offer_pairs().to_owned(),
        Stakes::NamedTeams(names) => excerpt(&names.iter().collect::<Vec<_>>().join(", ")),
        Stakes::Seats(room) => format!("{} {}", lang.offer_seats(), super::prize::room(room)),
        Stakes::Santa => lang.santa().to_owned(),
    }
}

impl Explain for GroupError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::NoSuchGroup { wanted, known } => {
                lang.no_such_group(wanted.as_str(), &choices(known))
            }
            Self::NoSuchRoutine { wanted, known } => {
                lang.no_such_routine(wanted.as_str(), &choices(known))
            }
            Self::NameTaken(name) => lang.name_taken(name.as_str()),
            Self::NothingToUndo(_) => lang.nothing_to_undo(Ledger::DRAWS),
            Self::NoSuchRule(rule, _) => lang.no_such_rule(lang.rule(*rule)),
            Self::OneOrTwo(pairs) => {
                let pair = |(old, new): &(Name, Name)| format!("{} → {}", old.label(), new.label());
                lang.one_or_two(&listing(pairs.iter().map(pair), lang))
            }
            Self::NeedsValue(heading) => lang.needs_value(&excerpt(heading)),
            Self::Column(error) => error.explain(lang),
            Self::LacksColumn(key, heading) => lang.lacks_column(&key.title(), &excerpt(heading)),
            Self::NoRoutines(group) => lang.no_routines(group.as_str()),
            Self::NoDrawYet(_) => lang.no_draw_yet().into(),
            Self::Stays(name) => lang.leaver_stays(name.as_str()),
            Self::Name(error) => error.explain(lang),
        }
    }

    fn explain_with_flags(&self, lang: Lang) -> String {
        match self {
            Self::OneOrTwo(pairs) => {
                let rename = |(old, new): &(Name, Name)| {
                    flags::RENAME.with(format!(
                        "{}={}",
                        list::quote(old.label()),
                        list::quote(new.label())
                    ))
                };
                let one = Shell::NATIVE.flags(&Vec::from_iter(pairs.iter().map(rename)));
                let mut leavers = Vec::from_iter(pairs.iter().map(|(old, _)| old.label()));
                leavers.dedup();
                let leavers = list::join(leavers.into_iter(), ",");
                let two = Shell::NATIVE.flags(&[flags::REMOVE.with(leavers)]);
                format!("{} {}", self.explain(lang), lang.advise_one_or_two(&one, &two))
            }
            Self::NeedsValue(heading) => {
                let flag = Shell::NATIVE.flags(&[flags::VALUE.with(format!("{heading}="))]);
                format!("{} {}", self.explain(lang), lang.advise_value(&flag))
            }
            Self::NothingToUndo(known) | Self::NoSuchRule(_, known) | Self::NoDrawYet(known)
                if !known.is_empty() =>
            {
                format!("{} {}", self.explain(lang), lang.advise_for(&choices(known)))
            }
            _ => self.explain(lang),
        }
    }
}

impl Explain for NoSuchColumn {
    fn explain(&self, lang: Lang) -> String {
        if self.headings.is_empty() {
            return lang.no_columns(&excerpt(&self.wanted));
        }
        let headings: Vec<String> = self.headings.iter().map(|heading| excerpt(heading)).collect();
        lang.no_such_kept_column(&excerpt(&self.wanted), &headings.join(", "))
    }
}
