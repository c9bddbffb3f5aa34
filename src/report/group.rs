//! `dari group`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::json;
use crate::failure::{Failure, notify};
use crate::game::group::Group;
use crate::game::names::Name;
use crate::request::{Format, GroupRequest};
use crate::store::{Groups, Home};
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
            members: group.members().iter().collect(),
            waiting: group.waiting().map(Name::as_str).collect(),
            wins: group
                .members()
                .as_slice()
                .iter()
                .map(|name| (name.as_str(), group.wins(name)))
                .collect(),
        }
    }
}

pub fn group(
    output: &mut impl Write,
    request: GroupRequest,
    home: &Home,
    lang: Lang,
) -> Result<(), Failure> {
    let failed = |error| Failure::stored(&error, lang);
    let groups = Groups::in_home(home).map_err(failed)?;
    match request {
        GroupRequest::List(format) => list(output, &groups.read().map_err(failed)?, format, lang)?,
        GroupRequest::Show(name, format) => {
            show(output, &groups.find(&name).map_err(failed)?, format, lang)?
        }
        GroupRequest::Change(change) => {
            groups.apply(&change).map_err(failed)?;
            notify(&lang.changed(&change).unwrap_or_default());
        }
    }
    Ok(())
}

fn heading(group: &Group, width: usize, lang: Lang) -> String {
    format!(
        "{}  {}",
        measure::pad(group.name().as_str(), width),
        lang.group_line(group.members().count(), group.waiting().count())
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
    let width = measure::widest(group.members().iter());
    group.members().as_slice().iter().try_for_each(|name| {
        let waits = if group.round().has(name) {
            String::new()
        } else {
            format!("  {}", lang.still_waiting())
        };
        writeln!(
            output,
            "{}  {}{waits}",
            measure::pad(name.as_str(), width),
            lang.member_line(group.wins(name))
        )
    })
}
