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
use crate::tui::widget::dialog::{Dialog, Modal, Outcome};
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt::Prompt;

pub struct Saving {
    lists: Vec<List>,
    has_columns: bool,
    question: Modal<Answer>,
}

struct List {
    title: String,
    name: Option<GroupName>,
    enrolment: Enrolment,
    /// Whether the user has agreed to what it does to the group of that name.
    is_agreed: bool,
}

/// The `usize` says which of the lists an answer is about.
enum Answer {
    Name(usize, String),
    Members(usize, Choice),
    Columns(Vec<String>),
}

#[derive(Clone)]
enum Choice {
    Update,
    OtherName,
    PickLeaver,
    PickJoiner(Name),
    Renamed(Name, Name),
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
        let mut saving = Self { lists: Vec::new(), has_columns: false, question: Modal::default() };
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

    /// Opens the next question, if one is left.
    fn ask(&mut self, context: &Context) {
        if let Some(place) = self.lists.iter().position(|list| list.name.is_none()) {
            let prompt = Prompt::new(Lang::ask_new_group_name, &self.lists[place].title);
            return self.question.open_for(prompt, move |text| Answer::Name(place, text));
        }
        for (place, list) in self.lists.iter().enumerate().filter(|(_, list)| !list.is_agreed) {
            let turnover = list.turnover(context);
            if !turnover.is_empty() {
                return self.ask_about_members(place, review(list, &turnover, context));
            }
        }
        let checklist = self.columns(context);
        if !self.has_columns && !checklist.is_empty() {
            self.question.open_for(checklist, Answer::Columns);
        }
    }

    fn ask_about_members(&mut self, place: usize, picker: Picker<Choice>) {
        self.question.open_for(picker, move |choice| Answer::Members(place, choice));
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
            Ok(name) => return self.lists[place].name = Some(name),
        }
        self.question.reopen();
    }

    fn apply_columns(&mut self, headings: &[String]) {
        for list in &mut self.lists {
            list.enrolment.keep = headings.to_vec();
            list.enrolment.replaces_columns = true;
        }
        self.has_columns = true;
    }

    fn apply_choice(&mut self, place: usize, choice: Choice, context: &Context) {
        let list = &mut self.lists[place];
        let among = |title: Phrase, names: Vec<Name>, choice: &dyn Fn(Name) -> Choice| {
            Picker::new(title, names.iter().map(|name| (name.label(), choice(name.clone()))))
        };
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
                let leaving = list.turnover(context).leaving;
                self.ask_about_members(
                    place,
                    among(Lang::ask_old_name, leaving, &Choice::PickJoiner),
                );
            }
            Choice::PickJoiner(old) => {
                let joining = list.turnover(context).joining;
                let renamed = |new| Choice::Renamed(old.clone(), new);
                self.ask_about_members(place, among(Lang::ask_new_name, joining, &renamed));
            }
            Choice::Renamed(old, new) => list.enrolment.renamed.push((old, new)),
        }
    }

    fn save(&mut self, context: &mut Context) -> Vec<GroupName> {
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
        names
    }
}

/// It answers with the names of the groups that it has saved.
impl Dialog for Saving {
    type Answer = Vec<GroupName>;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Vec<GroupName>> {
        let was_asking = self.question.is_open();
        match self.question.update(event, context) {
            Some(Answer::Name(place, text)) => self.apply_name(place, &text, context),
            Some(Answer::Members(place, choice)) => self.apply_choice(place, choice, context),
            Some(Answer::Columns(headings)) => self.apply_columns(&headings),
            None if was_asking && !self.question.is_open() => return Outcome::Cancelled,
            None => {}
        }
        if !self.question.is_open() {
            self.ask(context);
        }
        if self.question.is_open() { Outcome::Open } else { Outcome::Answered(self.save(context)) }
    }

    fn hints(&self) -> Vec<Hint> {
        self.question.hints().unwrap_or_default()
    }

    fn render(&self, surface: &mut Surface) {
        self.question.render(surface);
    }

    fn is_typing(&self) -> bool {
        self.question.is_typing()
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
