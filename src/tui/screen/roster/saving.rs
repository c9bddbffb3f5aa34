//! Saving lists as groups. Nothing is saved until every question about all of them is answered.

use crate::game::group::{Change, Enrolment, Group, GroupError, GroupName, Turnover};
use crate::game::names::Name;
use crate::game::profiles::{Column, Profiles, Role};
use crate::input::value;
use crate::text::{Explain, Lang, Phrase, group as wording};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::Hint;
use crate::tui::surface::Surface;
use crate::tui::widget::checklist::Checklist;
use crate::tui::widget::picker::{Picked, Picker};
use crate::tui::widget::prompt::{self, Prompt, Typed};

pub struct Saving {
    lists: Vec<List>,
    has_columns: bool,
    /// With the place of the list that it is about.
    asked: Option<(usize, Question)>,
}

struct List {
    title: String,
    name: Option<GroupName>,
    enrolment: Enrolment,
    /// Whether the user has agreed to what it does to the group of that name.
    is_agreed: bool,
}

enum Question {
    Name(Prompt),
    Columns(Checklist),
    Members(Picker<Choice>),
}

#[derive(Clone)]
enum Choice {
    Update,
    OtherName,
    PickLeaver,
    PickJoiner(Name),
    Renamed(Name, Name),
}

pub enum Progress {
    Asking,
    Cancelled,
    Saved(Vec<GroupName>),
}

impl List {
    fn group<'a>(&self, context: &'a Context) -> Option<&'a Group> {
        context.group(self.name.as_ref()?)
    }

    fn turnover(&self, context: &Context) -> Turnover {
        self.group(context)
            .and_then(|group| group.clone().enrol(&self.enrolment).ok())
            .unwrap_or_default()
    }
}

impl Saving {
    /// A list without a name is asked for one, with its title as the suggestion.
    pub fn new(lists: impl IntoIterator<Item = (String, Option<GroupName>, Profiles)>) -> Self {
        let mut saving = Self { lists: Vec::new(), has_columns: false, asked: None };
        for (title, name, profiles) in lists {
            let name = name.filter(|name| !saving.has_list(name));
            let names = profiles.names().clone();
            let enrolment = Enrolment { profiles, ..names.into() };
            saving.lists.push(List { title, name, enrolment, is_agreed: false });
        }
        saving
    }

    /// A second list of that name would replace the first.
    fn has_list(&self, name: &GroupName) -> bool {
        self.lists.iter().flat_map(|list| &list.name).any(|other| other.is_like(name))
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.asked, Some((_, Question::Name(_))))
    }

    pub fn hints(&self) -> Vec<Hint> {
        match &self.asked {
            Some((_, Question::Name(_))) => prompt::hints(),
            Some((_, Question::Columns(checklist))) => checklist.hints(),
            Some((_, Question::Members(picker))) => picker.hints(),
            None => Vec::new(),
        }
    }

    pub fn render(&self, surface: &mut Surface) {
        match &self.asked {
            Some((_, Question::Name(prompt))) => prompt.render(surface),
            Some((_, Question::Columns(checklist))) => checklist.render(surface),
            Some((_, Question::Members(picker))) => picker.render(surface),
            None => {}
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Progress {
        match &mut self.asked {
            None => {}
            Some((place, Question::Name(prompt))) => match prompt.update(event, context) {
                Typed::Nothing => {}
                Typed::Cancelled => return Progress::Cancelled,
                Typed::Text(text) => {
                    let place = *place;
                    self.apply_name(place, &text, context);
                }
            },
            Some((_, Question::Columns(checklist))) => match checklist.update(event, context) {
                Picked::Nothing => {}
                Picked::Cancelled => return Progress::Cancelled,
                Picked::Entry(headings) => self.apply_columns(&headings),
            },
            Some((place, Question::Members(picker))) => match picker.update(event, context) {
                Picked::Nothing => {}
                Picked::Cancelled => return Progress::Cancelled,
                Picked::Entry(choice) => {
                    let place = *place;
                    self.apply_choice(place, choice, context);
                }
            },
        }
        self.asked = self.asked.take().or_else(|| self.next_question(context));
        if self.asked.is_some() { Progress::Asking } else { self.save(context) }
    }

    fn next_question(&self, context: &Context) -> Option<(usize, Question)> {
        if let Some(place) = self.lists.iter().position(|list| list.name.is_none()) {
            let prompt = Prompt::new(Lang::ask_new_group_name, &self.lists[place].title);
            return Some((place, Question::Name(prompt)));
        }
        for (place, list) in self.lists.iter().enumerate().filter(|(_, list)| !list.is_agreed) {
            let turnover = list.turnover(context);
            if !turnover.is_empty() {
                return Some((place, Question::Members(review(list, &turnover, context))));
            }
        }
        let checklist = self.columns(context);
        (!self.has_columns && !checklist.is_empty()).then_some((0, Question::Columns(checklist)))
    }

    /// Those of few values are offered, and those that the group has kept so far.
    fn columns(&self, context: &Context) -> Checklist {
        let groups = self.lists.iter().filter_map(|list| list.group(context));
        let kept: Vec<&Column> = groups.flat_map(|group| group.members().columns()).collect();
        let all = self.lists.iter().flat_map(|list| list.enrolment.profiles.columns());
        Checklist::of_columns(
            Lang::ask_columns_to_keep,
            all.filter(|column| column.role != Role::Identifier),
            |column| {
                column.has_few_values() || kept.iter().any(|kept| kept.heading == column.heading)
            },
        )
    }

    fn apply_name(&mut self, place: usize, text: &str, context: &mut Context) {
        match value::group_name(text) {
            Err(error) => context.refuse(&error),
            Ok(name) if self.has_list(&name) => context.refuse(&GroupError::NameTaken(name)),
            Ok(name) => {
                self.lists[place].name = Some(name);
                self.asked = None;
            }
        }
    }

    fn apply_columns(&mut self, headings: &[String]) {
        for list in &mut self.lists {
            list.enrolment.keep = headings.to_vec();
            list.enrolment.replaces_columns = true;
        }
        self.has_columns = true;
        self.asked = None;
    }

    fn apply_choice(&mut self, place: usize, choice: Choice, context: &Context) {
        let list = &mut self.lists[place];
        let among = |title: Phrase, names: Vec<Name>, choice: &dyn Fn(Name) -> Choice| {
            let entries = names.into_iter().map(|name| (name.label().to_owned(), choice(name)));
            Some((place, Question::Members(Picker::new(title, entries))))
        };
        self.asked = None;
        match choice {
            Choice::Update => {
                list.enrolment.leavers = list.turnover(context).leaving;
                list.is_agreed = true;
            }
            Choice::OtherName => {
                list.name = None;
                list.enrolment.renamed.clear();
            }
            Choice::PickLeaver => {
                self.asked =
                    among(Lang::ask_old_name, list.turnover(context).leaving, &Choice::PickJoiner)
            }
            Choice::PickJoiner(old) => {
                let joining = list.turnover(context).joining;
                self.asked =
                    among(Lang::ask_new_name, joining, &|new| Choice::Renamed(old.clone(), new));
            }
            Choice::Renamed(old, new) => list.enrolment.renamed.push((old, new)),
        }
    }

    fn save(&mut self, context: &mut Context) -> Progress {
        let mut names = Vec::new();
        for list in self.lists.drain(..) {
            if let Some(name) = list.group(context).map(|group| group.name().clone()).or(list.name)
            {
                context.change_groups(Change::Save(name.clone(), list.enrolment));
                names.push(name);
            }
        }
        if names.len() > 1 {
            context.tell(&|lang: Lang| lang.groups_saved(names.len()));
        }
        Progress::Saved(names)
    }
}

/// Says who would join and who would leave, and offers what can be done about it.
fn review(list: &List, turnover: &Turnover, context: &Context) -> Picker<Choice> {
    let lang = context.lang;
    let update =
        if turnover.doubtful.is_empty() { lang.update_members() } else { lang.different_people() };
    let mut entries = vec![
        (update.to_owned(), Choice::Update),
        (lang.save_elsewhere().to_owned(), Choice::OtherName),
    ];
    let one_person = |old: &Name, new: &Name| {
        (lang.same_person_as(old.label(), new.label()), Choice::Renamed(old.clone(), new.clone()))
    };
    // Where most would leave, it is likelier to be another class that has the same name.
    if list.group(context).is_some_and(|group| turnover.leaving.len() * 2 > group.names().count()) {
        entries.reverse();
    } else if let Some((old, new)) = turnover.doubtful.first() {
        // A slip of the pen changes a letter or so, and another pupil's name nearly all of them.
        let kept = new.as_str().chars().filter(|&letter| old.as_str().contains(letter)).count();
        let is_alike = kept * 2 > new.as_str().chars().count();
        entries.insert(usize::from(!is_alike), one_person(old, new));
    }
    match (turnover.leaving.as_slice(), turnover.joining.as_slice()) {
        ([], _) | (_, []) => {}
        ([_], [_]) if entries.len() > 2 => {}
        ([old], [new]) => entries.push(one_person(old, new)),
        _ => entries.push((lang.same_person().to_owned(), Choice::PickLeaver)),
    }
    let mut lines = Vec::from_iter(list.name.as_ref().map(|name| lang.group_exists(name.as_str())));
    lines.extend(wording::turnover(turnover, lang));
    if !turnover.doubtful.is_empty() {
        lines.push(GroupError::OneOrTwo(turnover.doubtful.clone()).explain(lang));
    }
    Picker::new(Lang::ask_replace, entries).below(lines)
}
