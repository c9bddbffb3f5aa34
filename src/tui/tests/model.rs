//! Random days of a group, through the command line and two windows at once, against a model.
//!
//! The model keeps every draw by name and adds them all up anew whenever it is asked.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::driver::Driver;
use crate::game::ladder::{Draw, Switch};
use crate::game::names::Name;
use crate::testing::cases;

const TARGETS: [&str; 2] = ["c", "c --for talk"];

type People = BTreeSet<String>;

#[derive(Debug, Clone)]
enum Action {
    Draw {
        away: usize,
        winners: usize,
        takes_turns: bool,
    },
    /// The first winner of the draw of this age gives up, on the command line.
    Forfeit(usize),
    Join,
    Leave(usize),
    Rename(usize),
    Restart,
    Undo,
    Done(usize),
    /// The command line turns to the other of two routines.
    OtherRoutine,
    /// The window goes on: from the menu to a cover, from there to its result, and then by a key.
    Window {
        window: usize,
        away: usize,
        key: char,
    },
}

#[derive(Clone)]
enum Event {
    Members(People),
    Restart,
    Done(People),
    Draw { seed: String, winners: People, takes_turns: bool, last_of_round: Option<People> },
}

/// One routine.
#[derive(Default)]
struct Model(Vec<Event>);

#[derive(Debug, Default, PartialEq)]
struct State {
    waiting: People,
    wins: BTreeMap<String, usize>,
    /// The volunteered ones too, as the report lists them.
    turns: BTreeMap<String, usize>,
}

enum Window {
    Closed,
    Covered(Box<Driver>, People),
    Result(Box<Driver>, People, Shown),
}

/// What a window's result says.
struct Shown {
    winners: People,
    forfeits: People,
}

impl Shown {
    /// Those who were passed over for having had their turn have not left.
    fn of(draw: &Draw, model: &Model) -> Self {
        let forfeits = &people(&draw.recipe().exceptions().forfeits) - &model.turns_around(draw);
        Self { winners: winners(draw), forfeits }
    }
}

struct World {
    /// Any window will do to reach the files.
    files: Driver,
    /// The windows draw the unnamed routine, and the command line this one.
    models: [Model; 2],
    routine: usize,
    windows: [Window; 2],
    /// Who is marked as away on the windows' day, which is not the command line's.
    marked: People,
    days: usize,
}

fn people<'a>(names: impl IntoIterator<Item = &'a Name>) -> People {
    names.into_iter().map(|name| name.as_str().to_owned()).collect()
}

fn rename(names: &mut People, old: &str, new: &str) {
    if names.remove(old) {
        names.insert(new.to_owned());
    }
}

fn winners(draw: &Draw) -> People {
    people(draw.winners().into_iter().map(|player| draw.name(player)))
}

impl Model {
    fn members(&self) -> People {
        self.state().wins.into_keys().collect()
    }

    fn state(&self) -> State {
        let mut members = People::new();
        let mut done = People::new();
        let mut won: Vec<&String> = Vec::new();
        let mut volunteers: Vec<&String> = Vec::new();
        for event in &self.0 {
            match event {
                Event::Members(now) => members.clone_from(now),
                Event::Restart => done.clear(),
                Event::Done(names) => {
                    done.extend(names.iter().cloned());
                    volunteers.extend(names);
                }
                Event::Draw { winners, takes_turns, last_of_round, .. } => {
                    won.extend(winners);
                    match last_of_round {
                        _ if !takes_turns => {}
                        Some(last) if !winners.is_subset(last) => done = winners - last,
                        _ => done.extend(winners.iter().cloned()),
                    }
                }
            }
            if members.is_subset(&done) {
                done.clear();
            }
        }
        let wins = |member: &String| won.iter().filter(|&&winner| winner == member).count();
        let turns = |member: &String| {
            // The model has one day, on which a member volunteers at most once.
            wins(member) + usize::from(volunteers.contains(&member))
        };
        State {
            turns: members.iter().map(|member| (member.clone(), turns(member))).collect(),
            waiting: &members - &done,
            wins: members.iter().map(|member| (member.clone(), wins(member))).collect(),
        }
    }

    /// Checks that the right people played, and counts the draw.
    fn count(&mut self, draw: &Draw, away: &People) {
        let present = &self.members() - away;
        let due = &self.state().waiting - away;
        let winners = winners(draw);
        let takes_turns = draw.recipe().rules().is_on(Switch::NoRepeat);
        let is_last = takes_turns && due != present && due.len() <= winners.len();
        let players = if takes_turns && !is_last { &due } else { &present };
        assert_eq!(&people(draw.names().as_slice()), players);
        assert!(!is_last || due.is_subset(&winners));
        let seed = draw.seed().as_str().to_owned();
        self.0.push(Event::Draw {
            seed,
            winners,
            takes_turns,
            last_of_round: is_last.then_some(due),
        });
    }

    /// Who has had a turn in the round of this draw, if it went by turns.
    fn turns_around(&self, draw: &Draw) -> People {
        let is_it = |event: &Event| matches!(event, Event::Draw { seed, takes_turns: true, .. } if seed == draw.seed().as_str());
        let later = self.0.iter().skip_while(|event| !is_it(event)).skip(1);
        let turns =
            later.take_while(|event| !matches!(event, Event::Restart)).flat_map(
                |event| match event {
                    Event::Done(names) | Event::Draw { winners: names, takes_turns: true, .. } => {
                        names.clone()
                    }
                    _ => People::new(),
                },
            );
        let before = Vec::from_iter(self.0.iter().take_while(|event| !is_it(event)).cloned());
        let is_within_round =
            matches!(self.0.get(before.len()), Some(Event::Draw { last_of_round: None, .. }));
        let earlier = Model(before).state();
        let earlier =
            earlier.wins.keys().filter(|name| is_within_round && !earlier.waiting.contains(*name));
        turns.chain(earlier.cloned()).collect()
    }

    fn amend(&mut self, draw: &Draw) {
        let members = self.members();
        let had_turn = self.turns_around(draw);
        for event in &mut self.0 {
            if let Event::Draw { seed, winners: counted, .. } = event
                && seed == draw.seed().as_str()
            {
                assert_eq!((&*counted - &winners(draw)).len(), 1, "one winner has given up");
                assert!((&winners(draw) - counted).is_subset(&members), "the heir has not left");
                assert!(
                    (&winners(draw) - counted).is_disjoint(&had_turn),
                    "the heir still had a turn"
                );
                *counted = winners(draw);
            }
        }
    }

    fn undo(&mut self) -> bool {
        let last = self.0.iter().rposition(|event| matches!(event, Event::Draw { .. }));
        last.map(|place| self.0.remove(place)).is_some()
    }

    fn rename(&mut self, old: &str, new: &str) {
        for event in &mut self.0 {
            match event {
                Event::Members(names) | Event::Done(names) => rename(names, old, new),
                Event::Draw { winners, last_of_round, .. } => {
                    rename(winners, old, new);
                    if let Some(last) = last_of_round {
                        rename(last, old, new);
                    }
                }
                Event::Restart => {}
            }
        }
    }

    /// The seed and a winner of a recent draw.
    fn recent(&self, age: usize) -> Option<(&String, &String)> {
        let draws = self.0.iter().rev().filter_map(|event| match event {
            Event::Draw { seed, winners, .. } => Some((seed, winners.first()?)),
            _ => None,
        });
        draws.take(age + 1).last()
    }
}

impl World {
    fn new() -> Self {
        let mut world = Self {
            files: Driver::new(""),
            models: Default::default(),
            routine: 0,
            windows: [Window::Closed, Window::Closed],
            marked: People::new(),
            days: 0,
        };
        world.save(["m0", "m1", "m2", "m3", "m4", "m5"].map(String::from).into());
        for _ in 0..2 {
            world.act(Action::Draw { away: 0, winners: 1, takes_turns: true });
            world.routine = 1 - world.routine;
        }
        world
    }

    fn save(&mut self, members: People) {
        let list = Vec::from_iter(members.iter().cloned()).join(",");
        self.files.command(&format!("group save c --names {list}")).unwrap();
        for model in &mut self.models {
            model.0.push(Event::Members(members.clone()));
        }
    }

    /// Nobody, for a number past the members.
    fn member(&self, number: usize) -> People {
        self.models[0].members().into_iter().skip(number).take(1).collect()
    }

    /// The draw that `act` has added to the history, if it has added one.
    fn stored_by(&self, act: impl FnOnce()) -> Option<Draw> {
        let before = self.files.history().len();
        act();
        (self.files.history().len() > before).then(|| self.files.last_draw())
    }

    fn act(&mut self, action: Action) {
        self.days += 1;
        let target = TARGETS[self.routine];
        let members = self.models[self.routine].members();
        match action {
            Action::Draw { away, winners, takes_turns } => {
                let away = self.member(away);
                let mut flags = format!("--winners {winners} --seed day{}", self.days);
                flags.extend(away.iter().map(|name| format!(" --without {name}")));
                flags.extend(takes_turns.then_some(" --no-repeat"));
                self.files.command(&format!("draw --group {target} {flags}")).unwrap();
                self.models[self.routine].count(&self.files.last_draw(), &away);
            }
            Action::Forfeit(age) => {
                let Some((seed, name)) = self.models[self.routine].recent(age) else { return };
                let command = format!("draw --group {target} --seed {seed} --forfeit {name}");
                let refuses_only_without_a_reserve = || {
                    if let Err(cause) = self.files.command(&command) {
                        assert!(cause.contains("No reserve"), "{cause}");
                    }
                };
                if let Some(amended) = self.stored_by(refuses_only_without_a_reserve) {
                    self.models[self.routine].amend(&amended);
                }
            }
            Action::Join => self.save(&members | &People::from([format!("n{:02}", self.days)])),
            Action::Leave(member) if members.len() > 5 => {
                self.save(&members - &self.member(member))
            }
            Action::Leave(_) => {}
            Action::Rename(member) => {
                let Some(old) = self.member(member).pop_first() else { return };
                let new = format!("r{:02}", self.days);
                self.files.command(&format!("group edit c --rename {old}={new}")).unwrap();
                for model in &mut self.models {
                    model.rename(&old, &new);
                }
                rename(&mut self.marked, &old, &new);
                for window in &mut self.windows {
                    if let Window::Covered(_, away) | Window::Result(_, away, _) = window {
                        rename(away, &old, &new);
                    }
                    if let Window::Result(_, _, shown) = window {
                        rename(&mut shown.winners, &old, &new);
                        rename(&mut shown.forfeits, &old, &new);
                    }
                }
            }
            Action::Undo => {
                let undone = self.files.command(&format!("group undo {target}"));
                assert_eq!(undone.is_ok(), self.models[self.routine].undo());
            }
            Action::Done(member) => {
                let Some(name) = self.member(member).pop_first() else { return };
                self.files.command(&format!("group edit {target} --done {name}")).unwrap();
                self.models[self.routine].0.push(Event::Done(People::from([name])));
            }
            Action::OtherRoutine => self.routine = 1 - self.routine,
            Action::Restart => {
                self.files.command(&format!("group restart {target}")).unwrap();
                self.models[self.routine].0.push(Event::Restart);
            }
            Action::Window { window, away, key } => {
                let before = std::mem::replace(&mut self.windows[window], Window::Closed);
                self.windows[window] = self.go_on(before, self.member(away), key);
            }
        }
    }

    fn go_on(&mut self, window: Window, newly_away: People, key: char) -> Window {
        match window {
            Window::Closed => {
                let mut dari = Box::new(self.files.another_window(self.days as u8));
                dari.keys("4");
                // Absences last for the day, and A brings everyone back.
                if dari.screen().contains("빠짐") {
                    dari.keys("a");
                }
                for name in &newly_away {
                    dari.click(&format!("● {name}"));
                }
                dari.keys("⏎");
                self.marked = newly_away;
                Window::Covered(dari, People::new())
            }
            Window::Covered(mut dari, away) => match self.stored_by(|| _ = dari.keys(" ")) {
                Some(draw) => {
                    dari.keys("⎋q");
                    self.models[0].count(&draw, &(&away | &self.marked));
                    Window::Result(dari, away, Shown::of(&draw, &self.models[0]))
                }
                None if dari.screen().contains("사다리를 새로 놓았습니다") => {
                    Window::Covered(dari, away)
                }
                None => {
                    dari.shows("[ERROR]").shows("더 뽑을");
                    Window::Closed
                }
            },
            Window::Result(mut dari, away, _) if key == 'f' => {
                match self.stored_by(|| _ = dari.action("자리에 없음").keys("⏎")) {
                    Some(amended) => {
                        dari.keys("⎋q");
                        self.models[0].amend(&amended);
                        Window::Result(dari, away, Shown::of(&amended, &self.models[0]))
                    }
                    // No reserve is left, or another window has amended the draw already.
                    None => Window::Closed,
                }
            }
            Window::Result(mut dari, mut away, shown) => {
                away.extend(shown.forfeits);
                away.extend(shown.winners.into_iter().filter(|_| key == 'n'));
                if key == 'n' {
                    dari.action("빼고 한 번 더");
                } else {
                    dari.keys(&key.to_string());
                }
                let is_refused = dari.screen().contains("더 뽑을");
                if is_refused || key == 'q' { Window::Closed } else { Window::Covered(dari, away) }
            }
        }
    }

    fn stored(&self, target: &str) -> State {
        let shown: serde_json::Value = serde_json::from_str(
            &self.files.command(&format!("group show {target} --json")).unwrap(),
        )
        .unwrap();
        let report = self.files.command("group report c --json").unwrap();
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        let routine = serde_json::json!(target.split_once("--for ").map(|(_, name)| name));
        let count = |member: &serde_json::Value| {
            let turns = member["turns"].as_array().unwrap().iter();
            (
                member["name"].as_str().unwrap().to_owned(),
                turns.filter(|turn| turn["routine"] == routine).count(),
            )
        };
        State {
            turns: report["members"].as_array().unwrap().iter().map(count).collect(),
            waiting: serde_json::from_value(shown["waiting"].clone()).unwrap(),
            wins: serde_json::from_value(shown["wins"].clone()).unwrap(),
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let key = prop::sample::select(vec!['f', 'f', 'r', 'n', 'q']);
    prop_oneof![
        3 => (0..10_usize, 1..3_usize, prop::bool::weighted(0.8))
            .prop_map(|(away, winners, takes_turns)| Action::Draw { away, winners, takes_turns }),
        2 => (0..3_usize).prop_map(Action::Forfeit),
        1 => Just(Action::Join),
        1 => (0..6_usize).prop_map(Action::Leave),
        1 => Just(Action::Restart),
        1 => Just(Action::Undo),
        1 => Just(Action::OtherRoutine),
        1 => (0..6_usize).prop_map(Action::Rename),
        1 => (0..6_usize).prop_map(Action::Done),
        12 => (0..2_usize, 0..10_usize, key).prop_map(|(window, away, key)| Action::Window { window, away, key }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 100, ..cases(24) })]

    #[test]
    fn the_round_and_the_tally_are_those_of_the_model(actions in prop::collection::vec(action(), 20..40)) {
        let mut world = World::new();
        for action in actions {
            world.act(action);
            for (target, model) in TARGETS.iter().zip(&world.models) {
                prop_assert_eq!(world.stored(target), model.state());
            }
        }
    }
}
