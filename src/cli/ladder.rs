//! The flags that `ladder` and `draw` share: what is drawn, and by which rules.

use std::path::Path;

use super::given::Given;
use super::people::STANDARD_INPUT;
use crate::disk;
use crate::failure::Failure;
use crate::game::ladder::{Exceptions, Method, RuleName, Rules, Stakes};
use crate::game::names::Names;
use crate::output::FileFormat;
use crate::play::{DrawSeries, DrawSetup, LineUp, Medium};
use crate::request::{DrawRequest, Format, LadderRequest, Out, Roster};
use crate::text::{Lang, flags, measure, rules};

impl Given<'_> {
    fn setup(&self, line_up: Option<&LineUp>) -> Result<DrawSetup, Failure> {
        let most = line_up
            .and_then(|line_up| line_up.present().ok())
            .map_or(Names::MAX, |names| names.count());
        let (mut rules, exceptions) = (self.rules()?, self.exceptions()?);
        if let Some(line_up) = line_up {
            let named = rules.people().chain(&exceptions.outright).chain(&exceptions.forfeits);
            line_up
                .profiles()
                .names()
                .check_told_apart(named)
                .map_err(|error| self.wrong(error))?;
            rules.weights.extend(line_up.weights.iter().flatten().cloned());
        }
        if let Some(rule) = rules.names().find(|rule| rule.definition().needs_group)
            && line_up.and_then(LineUp::group).is_none()
        {
            return Err(self.wrong(self.lang.rule_needs_group(rule.key())));
        }
        if !exceptions.forfeits.is_empty() && self.texts(&flags::SEED).is_empty() {
            return Err(self.wrong(Lang::forfeit_needs_seed));
        }
        let mut setup = DrawSetup {
            title: self.value(&flags::TITLE)?,
            height: self.value(&flags::HEIGHT)?,
            stakes: self.stakes(most)?,
            rules,
            recalls_rules: false,
            is_one_off: false,
            exceptions,
            method: if self.is_on(&flags::CLASSIC) { Method::Classic } else { Method::Fair },
        };
        if let Some(line_up) = line_up.filter(|_| !self.texts(&flags::FOR).is_empty()) {
            setup = setup.recalling(line_up).map_err(|error| self.wrong(error))?;
        }
        let empty = self.values(&flags::EMPTY)?;
        match &mut setup.stakes {
            _ if empty.is_empty() => {}
            Some(Stakes::Seats(room)) => {
                *room = room.with_empty(empty.into_iter().flatten().collect())
            }
            _ => return Err(self.wrong(Lang::empty_needs_seats)),
        }
        Ok(setup)
    }

    pub fn ladder(
        &self,
        line_up: Option<LineUp>,
        doubtful: Option<Roster>,
        is_plain: bool,
    ) -> Result<LadderRequest, Failure> {
        let setup = self.setup(line_up.as_ref())?;
        if is_plain && setup.stakes == Some(Stakes::Santa) {
            return Err(self.wrong(Lang::santa_needs_secrecy));
        }
        let request = LadderRequest { line_up, doubtful, setup, limit: self.limit() };
        match (request.complete(), &request.line_up) {
            (Some(line_up), _) => {
                let series = DrawSeries::new(line_up.clone(), request.setup.clone(), Medium::Text);
                series.check().map_err(|error| self.wrong(error))?;
            }
            // The form has no field for exceptions, so they hold only for a draw that needs none.
            _ if !request.setup.exceptions.is_empty() => {
                return Err(self.wrong(|lang: Lang| lang.missing_argument("--names, --prizes")));
            }
            (None, Some(line_up)) => _ = line_up.present().map_err(|error| self.wrong(error))?,
            (None, None) => {}
        }
        Ok(request)
    }

    pub fn draw(&self, line_up: LineUp) -> Result<DrawRequest, Failure> {
        let setup = self.setup(Some(&line_up))?;
        let keep = self.kept(line_up.profiles())?;
        let series = DrawSeries::new(line_up, setup, Medium::Text);
        let out = self.out()?;
        if let Some(misfit) =
            out.as_ref().and_then(|out| out.misfit(series.stakes() == Stakes::Santa, self.lang))
        {
            return Err(self.wrong(misfit));
        }
        if series.stakes() == Stakes::Santa && out.is_none() && self.format() == Format::Text {
            return Err(self.wrong(Lang::santa_needs_a_way_out));
        }
        Ok(DrawRequest { keep, out, series, format: self.format(), file_flags: self.file_flags() })
    }

    pub fn out(&self) -> Result<Option<Out>, Failure> {
        let Some(path) = self.path(&flags::OUT) else { return Ok(None) };
        let shown = measure::path(path);
        // A place that is not there is found when the file is claimed.
        if let Ok(target) = disk::resolve(path) {
            let roster = self.path(&flags::NAMES_FILE).map(|roster| {
                if roster == Path::new(STANDARD_INPUT) { Path::new("/dev/stdin") } else { roster }
            });
            if roster
                .is_some_and(|roster| disk::resolve(roster).is_ok_and(|roster| roster == target))
            {
                return Err(self.wrong(self.lang.out_is_roster(&shown)));
            }
            if self.home.owns(&target) {
                return Err(self.wrong(self.lang.out_is_own(&shown)));
            }
        }
        let file = FileFormat::of(path).map(|format| Out::File(path.to_owned(), format));
        Ok(file.or(Some(Out::Notes(path.to_owned()))))
    }

    /// `most` is the number of players, or the most that there can be while they are unknown.
    fn stakes(&self, most: usize) -> Result<Option<Stakes>, Failure> {
        let given = [
            self.value(&flags::PRIZES)?.map(Stakes::Listed),
            self.value(&flags::WINNERS)?.map(Stakes::Winners),
            self.value(&flags::TEAMS)?.map(Stakes::Teams),
            self.value(&flags::TEAM_SIZE)?.map(Stakes::TeamSize),
            self.is_on(&flags::PAIRS).then_some(Stakes::Pairs),
            self.value(&flags::TEAM_NAMES)?.map(Stakes::NamedTeams),
            self.value(&flags::SEATS)?.map(Stakes::Seats),
            self.is_on(&flags::SANTA).then_some(Stakes::Santa),
        ];
        let stakes = given.into_iter().flatten().next();
        if let Some(stakes) = &stakes {
            stakes.check(most).map_err(|error| self.wrong(error))?;
        }
        Ok(stakes)
    }

    fn rules(&self) -> Result<Rules, Failure> {
        let mut given = Rules::default();
        for rule in RuleName::ALL {
            match rule {
                RuleName::Switch(switch) => {
                    given.switches.extend(self.is_on(&rules::switch_flag(switch)).then_some(switch))
                }
                RuleName::List(list) => {
                    given.set_lists(list, self.values(&rules::list_flag(list))?)
                }
                RuleName::Sit => given.set_seats(self.values(&flags::SIT)?),
                RuleName::Balance => given.set_columns(self.values(&flags::BALANCE)?),
                RuleName::Weights => {
                    given.weights = self.value(&flags::WEIGHTS)?.unwrap_or_default()
                }
            }
        }
        Ok(given)
    }

    fn exceptions(&self) -> Result<Exceptions, Failure> {
        Ok(Exceptions {
            outright: self.value(&flags::OUTRIGHT)?.unwrap_or_default(),
            forfeits: self.values(&flags::FORFEIT)?,
            swaps: Vec::new(),
        })
    }
}
