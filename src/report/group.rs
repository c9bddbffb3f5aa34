//! `dari group`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::json;
use crate::failure::{Failure, notify};
use crate::game::group::Group;
use crate::game::names::Name;
use crate::request::{Format, GroupRequest};
use crate::store::Store;
use crate::text::{Lang, measure};

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    members: Vec<&'a str>,
    waiting: Vec<&'a str>,
    wins: BTreeMap<&'a str, usize>,
}

impl<'a> Json<'a> {
    fn of(group: &'a Group) -> Self {
        Self {
            name: group.name().as_str(),
            members: group.names().iter().collect(),
            waiting: group.waiting().map(Name::as_str).collect(),
            wins: group
                .members()
                .iter()
                .map(|(id, name)| (name.as_str(), group.wins(id)))
                .collect(),
        }
    }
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
        GroupRequest::Show(name, format) => {
            show(output, &store.group(&name).map_err(failed)?, format, lang)?
        }
        GroupRequest::Change(change) => {
            store.change(&change).map_err(failed)?;
            notify(&if store.saves() {
                lang.changed(&change)
            } else {
                lang.not_saving().to_owned()
            });
        }
    }
    Ok(())
}

fn heading(group: &Group, width: usize, lang: Lang) -> String {
    format!(
        "{}  {}",
        measure::pad(group.name().as_str(), width),
        lang.group_line(group.names().count(), group.waiting().count())
    )
}

fn list(output: &mut impl Write, groups: &[Group], format: Format, lang: Lang) -> io::Result<()> {
    if format == Format::Json {
        return json::line(output, &groups.iter().map(Json::of).collect::<Vec<_>>());
    } else if groups.is_empty() {
        notify(lang.no_groups());
    }
    let width = measure::widest(groups.iter().map(|group| group.name().as_str()));
    groups.iter().try_for_each(|group| writeln!(output, "{}", heading(group, width, lang)))
}

fn show(output: &mut impl Write, group: &Group, format: Format, lang: Lang) -> io::Result<()> {
    if format == Format::Json {
        return json::line(output, &Json::of(group));
    }
    writeln!(output, "{}\n", heading(group, 0, lang))?;
    let width = measure::widest(group.names().iter());
    for (id, name) in group.members().iter() {
        let waits = if group.has_had_turn(id) {
            String::new()
        } else {
            format!("  {}", lang.still_waiting())
        };
        let name = measure::pad(name.as_str(), width);
        writeln!(output, "{name}  {}{waits}", lang.member_line(group.wins(id)))?;
    }
    Ok(())
}
