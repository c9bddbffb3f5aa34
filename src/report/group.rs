//! `dari group`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::{json, past};
use crate::failure::{Failure, notify};
use crate::game::group::{Group, GroupName, Routine, TurnKind};
use crate::game::names::Name;
use crate::request::{Format, GroupRequest};
use crate::store::Store;
use crate::text::{Lang, group as wording, measure};

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    members: Vec<&'a str>,
    waiting: Vec<&'a str>,
    wins: BTreeMap<&'a str, usize>,
    routines: Vec<&'a str>,
}

impl<'a> Json<'a> {
    fn of(group: &'a Group, routine: &Routine) -> Self {
        let members = group.members();
        let wins = routine.tally(|kind| kind == TurnKind::Won);
        Self {
            name: group.name().as_str(),
            members: group.names().iter().collect(),
            waiting: routine.waiting(members).into_iter().map(Name::as_str).collect(),
            wins: members.iter().map(|(id, name)| (name.as_str(), wins(id))).collect(),
            routines: named_routines(group),
        }
    }
}

fn named_routines(group: &Group) -> Vec<&str> {
    group.routine_names().map(GroupName::as_str).collect()
}

pub fn group(
    output: &mut impl Write,
    request: GroupRequest,
    store: &mut Store,
    lang: Lang,
) -> Result<(), Failure> {
    let failed = |error| Failure::stored(&error, lang);

    match request {
        GroupRequest::List(format) => list(output, &store.groups().map_err(failed)?, format, lang)?,
        GroupRequest::Show(key, format) => {
            let group = store.group(&key.group).map_err(failed)?;
            let routine = group
                .known_routine(key.routine.as_ref())
                .map_err(|error| Failure::usage(&error, lang))?;
            show(output, &group, &routine, format, lang)?
        }
        GroupRequest::Last(key, format, out) => {
            let group = store.group(&key.group).map_err(failed)?;
            past::last(output, (&group, key.routine.as_ref()), format, out, lang)?
        }
        GroupRequest::Report(name, only, format, out) => {
            past::turns(output, (&store.group(&name).map_err(failed)?, &only), format, out, lang)?
        }
        GroupRequest::Swap(key, pairs) => {
            let group = store.group(&key.group).map_err(failed)?;
            past::swap(output, (&group, key.routine.as_ref()), &pairs, store, lang)?
        }
        GroupRequest::Change(change) => {
            let (changed, unnoted) = store.change(&change).map_err(failed)?;
            if !store.saves() {
                notify(lang.not_saving());
                return Ok(());
            }
            for line in wording::changed(&change, &changed, lang) {
                notify(&line);
            }
            unnoted.map_or(Ok(()), |error| Err(failed(error)))?;
        }
    }
    Ok(())
}

fn heading(group: &Group, routine: &Routine, width: usize, lang: Lang) -> String {
    let title = measure::pad(&group.key(routine.name.as_ref()).title(), width);
    let left = routine.turns_left();
    let mut line = format!("{title}  {}", lang.group_line(left.members, left.waiting));
    let routines = named_routines(group);
    if routine.name.is_none() && !routines.is_empty() {
        line += &format!("  {}", lang.routines_line(&routines.join(", ")));
    }
    line
}

fn list(output: &mut impl Write, groups: &[Group], format: Format, lang: Lang) -> io::Result<()> {
    if format == Format::Json {
        return json::line(
            output,
            &Vec::from_iter(groups.iter().map(|group| Json::of(group, &group.routine(None)))),
        );
    } else if groups.is_empty() {
        notify(lang.no_groups());
    }
    let width = measure::widest(groups.iter().map(|group| group.name().as_str()));
    for group in groups {
        writeln!(output, "{}", heading(group, &group.routine(None), width, lang))?;
    }
    Ok(())
}

fn show(
    output: &mut impl Write,
    group: &Group,
    routine: &Routine,
    format: Format,
    lang: Lang,
) -> io::Result<()> {
    if format == Format::Json {
        return json::line(output, &Json::of(group, routine));
    }
    writeln!(output, "{}\n", heading(group, routine, 0, lang))?;
    let named = named_routines(group);
    if routine.name.is_none() && !named.is_empty() {
        notify(&lang.shows_unnamed(&named.join(", ")));
    }
    let width = measure::widest(group.names().labels());
    let turns = routine.tally(TurnKind::sets_apart);
    for (id, name) in group.members().iter() {
        let waits = if routine.has_had_turn(id) {
            String::new()
        } else {
            format!("  {}", lang.still_waiting())
        };
        let name = measure::pad(name.label(), width);
        writeln!(output, "{name}  {}{waits}", lang.member_line(turns(id)))?;
    }
    Ok(())
}
