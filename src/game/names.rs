//! The players of either game.

use std::cell::{LazyCell, OnceCell};
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use foldhash::fast::RandomState;

use super::label::{self, Forbidden};

/// Cheap to copy, since rules, rounds and records all hold names.
///
/// Its text is who someone is: namesakes are `김민준` and `김민준 (2)`, in files and for programs.
/// People are shown its label, such as `김민준 (17번)`, which plays no part in comparing names.
#[derive(Debug, Clone)]
pub struct Name {
    text: Arc<str>,
    /// Few names have one, so it takes the room of a single pointer.
    label: Option<Arc<String>>,
}

/// How many characters a name may have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum NameLimit {
    /// The spec's rule, for names that are typed at its question.
    #[default]
    Short = 5,
    Long = 64,
}

/// From 2 to 100,000 different names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Names(Arc<Vec<Name>>);

/// A number of players that a ladder has rails for. More make a raffle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Players(usize);

/// Finds many names in one list, each at once.
pub struct Directory<'a> {
    exact: HashMap<&'a str, usize>,
    /// `None` where several names differ in letter case only.
    folded: HashMap<String, Option<usize>>,
}

/// Spells the names in a rule as a list of players does.
pub struct Speller<'a> {
    names: &'a Names,
    /// Most draws have no rule that names anyone, and then a raffle's is never built.
    directory: OnceCell<Directory<'a>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NameError {
    Empty,
    Forbidden(Forbidden),
    TooLong(String, NameLimit),
    Reserved(String),
    /// Nothing but question marks, which is what a lost encoding leaves of Hangul.
    Garbled(String),
    Duplicate(String),
    Count(usize),
    Unknown(String),
    /// Several names differ from this one in letter case only.
    Ambiguous(String),
    /// It is the bare name of namesakes, who are shown as these.
    Shared(Vec<String>),
}

/// Whether `text` is the word that asks for everyone's result, which no player may be called.
pub fn means_everyone(text: &str) -> bool {
    label::trim(text).eq_ignore_ascii_case("all")
}

impl Name {
    pub fn new(text: &str, limit: NameLimit) -> Result<Self, NameError> {
        let name = Self::checked(&label::single_spaced(text), limit)?;
        if name.text.bytes().all(|byte| matches!(byte, b'?' | b' ')) {
            return Err(NameError::Garbled(name.text.to_string()));
        }
        Ok(name)
    }

    /// A stored name, exactly as the release that stored it had accepted it.
    pub fn restore(text: &str) -> Result<Self, NameError> {
        Self::checked(text, NameLimit::Long)
    }

    fn checked(text: &str, limit: NameLimit) -> Result<Self, NameError> {
        let text = label::clean(text).map_err(NameError::Forbidden)?;
        if label::is_invisible(&text) {
            Err(NameError::Empty)
        } else if !label::fits(&text, limit as usize) {
            Err(NameError::TooLong(text.into(), limit))
        } else if means_everyone(&text) {
            Err(NameError::Reserved(text.into()))
        } else {
            Ok(Self { text: text.into(), label: None })
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Its text without a copy.
    pub fn text(&self) -> Arc<str> {
        self.text.clone()
    }

    pub fn label(&self) -> &str {
        self.label.as_ref().map_or(&self.text, |label| label)
    }

    /// `김민준` for `김민준 (2)`, which is what the second of that name is called.
    pub fn shared(&self) -> &str {
        match self.text.strip_suffix(')').and_then(|text| text.rsplit_once(" (")) {
            Some((shared, number)) if number.parse::<u32>().is_ok() => shared,
            _ => &self.text,
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.shared().len() < self.text.len()
    }

    /// The same name, shown with what tells it from its namesakes. A tag that could not be a name
    /// itself is left out.
    pub fn tagged(&self, tag: Option<&str>) -> Self {
        let tag = tag.and_then(|tag| Self::restore(tag).ok());
        let label = tag.map(|tag| format!("{} ({})", self.shared(), tag.text).into());
        Self { text: self.text.clone(), label }
    }

    pub fn tag(&self) -> Option<&str> {
        self.label.as_ref()?.strip_prefix(self.shared())?.strip_prefix(" (")?.strip_suffix(')')
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl Players {
    pub const MIN: usize = 2;
    pub const MAX: usize = 500;
    /// The most that a screen, a picture or a page shows on one ladder.
    pub const MOST_SHOWN: usize = 60;
    /// For an example, before any names are known.
    pub const SAMPLE: Self = Self(4);

    pub fn new(count: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&count).then_some(Self(count))
    }

    pub const fn get(self) -> usize {
        self.0
    }
}

impl Names {
    pub const MAX: usize = 100_000;

    pub fn new(names: Vec<Name>) -> Result<Self, NameError> {
        if !(Players::MIN..=Self::MAX).contains(&names.len()) {
            return Err(NameError::Count(names.len()));
        }
        let mut seen = HashSet::with_capacity_and_hasher(names.len(), RandomState::default());
        match names.iter().find(|&name| !seen.insert(name)) {
            Some(twin) => Err(NameError::Duplicate(twin.text.to_string())),
            None => Ok(Self(names.into())),
        }
    }

    pub fn from_texts(texts: &[impl AsRef<str>], limit: NameLimit) -> Result<Self, NameError> {
        let names = texts.iter().map(|text| Name::new(text.as_ref(), limit));
        Self::new(names.collect::<Result<_, _>>()?)
    }

    pub fn restore(texts: &[impl AsRef<str>]) -> Result<Self, NameError> {
        Self::new(texts.iter().map(|text| Name::restore(text.as_ref())).collect::<Result<_, _>>()?)
    }

    /// `None` for a raffle.
    pub fn players(&self) -> Option<Players> {
        Players::new(self.0.len())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn as_slice(&self) -> &[Name] {
        &self.0
    }

    pub fn at(&self, index: usize) -> &str {
        self.0[index].as_str()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(Name::as_str)
    }

    pub fn have_namesakes(&self) -> bool {
        self.0.iter().any(Name::is_numbered)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(Name::label)
    }

    /// The same people, each with the tag that their place and their name give.
    pub fn tagged<'a>(&self, tag: impl Fn(usize, &Name) -> Option<&'a str>) -> Self {
        let names = self.0.iter().enumerate().map(|(place, name)| name.tagged(tag(place, name)));
        Self(Arc::new(names.collect()))
    }

    /// The smallest limit that admits every name.
    pub fn limit(&self) -> NameLimit {
        let all_short = self.iter().all(|name| label::fits(name, NameLimit::Short as usize));
        if all_short { NameLimit::Short } else { NameLimit::Long }
    }

    pub fn find(&self, text: &str) -> Result<usize, NameError> {
        Directory::of(self.as_slice()).find(text)
    }

    /// Refuses a typed name that several namesakes share. A name that was picked from a list, and
    /// not typed, has its tag and passes.
    pub fn check_told_apart<'n>(
        &self,
        typed: impl IntoIterator<Item = &'n Name>,
    ) -> Result<(), NameError> {
        let mut namesakes: HashMap<String, Vec<String>> = HashMap::new();
        for name in self.0.iter().filter(|name| name.label.is_some()) {
            namesakes
                .entry(name.shared().to_lowercase())
                .or_default()
                .push(name.label().to_owned());
        }
        // Someone without a tag may have the typed name, in another letter case than the namesakes.
        let untagged: LazyCell<HashSet<&Name>, _> =
            LazyCell::new(|| self.0.iter().filter(|name| name.label.is_none()).collect());
        for name in typed.into_iter().filter(|name| name.label.is_none()) {
            let labels = namesakes.get(&name.text.to_lowercase()).map_or(&[][..], Vec::as_slice);
            if labels.len() > 1 && !untagged.contains(name) {
                return Err(NameError::Shared(labels.to_vec()));
            }
        }
        Ok(())
    }

    /// Whom someone may mean by typing this: the one of that name, or else all whose name begins so.
    /// Namesakes are shown with tags, so their bare name means each of them.
    pub fn meant_by(&self, text: &str) -> Vec<&Name> {
        let begun = self.beginning_with(text);
        match Directory::of(begun.iter().copied()).find(text) {
            Ok(place) if begun[place].label.is_none() || text.contains('(') => vec![begun[place]],
            _ => begun,
        }
    }

    fn beginning_with(&self, text: &str) -> Vec<&Name> {
        let spaced = label::single_spaced(text);
        let start = label::compose(label::trim(&spaced)).to_lowercase();
        let begins = |text: &str| text.to_lowercase().starts_with(&start);
        self.0.iter().filter(|name| begins(name.as_str()) || begins(name.label())).collect()
    }

    pub fn without(&self, absent: &[impl AsRef<str>]) -> Result<Self, NameError> {
        if absent.is_empty() {
            return Ok(self.clone());
        }
        let directory = Directory::of(self.as_slice());
        let absent = absent.iter().map(|name| directory.find(name.as_ref()));
        let absent: HashSet<usize> = absent.collect::<Result<_, _>>()?;
        let present = self.0.iter().enumerate().filter(|(index, _)| !absent.contains(index));
        Self::new(present.map(|(_, name)| name.clone()).collect())
    }

    pub fn only(&self, stays: impl Fn(&Name) -> bool) -> Result<Self, NameError> {
        Self::new(self.0.iter().filter(|name| stays(name)).cloned().collect())
    }

    pub fn speller(&self) -> Speller<'_> {
        Speller { names: self, directory: OnceCell::new() }
    }

    /// The same people in another order.
    pub(super) fn arranged(&self, arrange: impl FnOnce(&mut [Name])) -> Self {
        let mut names = self.0.to_vec();
        arrange(&mut names);
        Self(names.into())
    }
}

impl Speller<'_> {
    /// Refuses a name that is unknown, or that stands twice.
    pub fn spell_all<'n>(
        &self,
        listed: impl IntoIterator<Item = &'n Name>,
    ) -> Result<Vec<Name>, NameError> {
        let mut seen = HashSet::new();
        let mut spelled = Vec::new();
        for name in listed {
            let directory = self.directory.get_or_init(|| Directory::of(self.names.as_slice()));
            let place = directory.find(name.as_str())?;
            if !seen.insert(place) {
                return Err(NameError::Duplicate(self.names.at(place).to_owned()));
            }
            spelled.push(self.names.0[place].clone());
        }
        Ok(spelled)
    }
}

impl<'a> Directory<'a> {
    /// Of equal names, the first is found.
    pub fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let mut directory = Self { exact: HashMap::new(), folded: HashMap::new() };
        for (place, name) in names.enumerate() {
            if *directory.exact.entry(name).or_insert(place) == place {
                let alike = directory.folded.entry(name.to_lowercase());
                alike.and_modify(|only| *only = None).or_insert(Some(place));
            }
        }
        directory
    }

    /// It also finds people by their labels, as they are read from a screen.
    pub fn of(names: impl IntoIterator<Item = &'a Name, IntoIter: Clone>) -> Self {
        let names = names.into_iter();
        let mut directory = Self::new(names.clone().map(Name::as_str));
        for (place, name) in names.enumerate().filter(|(_, name)| name.label.is_some()) {
            directory.exact.entry(name.label()).or_insert(place);
            directory.folded.entry(name.label().to_lowercase()).or_insert(Some(place));
            // `NAME (1)` finds the first namesake, as `NAME (2)` finds the second.
            if !name.is_numbered() {
                directory.folded.insert(format!("{} (1)", name.text.to_lowercase()), Some(place));
            }
        }
        directory
    }

    /// The place of the exact name, else of the only one that differs in letter case.
    pub fn find(&self, text: &str) -> Result<usize, NameError> {
        if let Some(&place) = self.exact.get(text) {
            return Ok(place);
        }
        let spaced = label::single_spaced(text);
        let wanted = label::clean(&spaced).map_err(NameError::Forbidden)?;
        match (self.exact.get(&*wanted), self.folded.get(&wanted.to_lowercase())) {
            _ if wanted.is_empty() => Err(NameError::Empty),
            (Some(&place), _) | (None, Some(&Some(place))) => Ok(place),
            (None, Some(None)) => Err(NameError::Ambiguous(wanted.into())),
            (None, None) => Err(NameError::Unknown(wanted.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::names;

    #[test]
    fn a_name_is_made_from_text_that_can_be_seen() {
        assert_eq!(Name::new(" pobi ", NameLimit::Short).unwrap().as_str(), "pobi");
        for nothing in ["", "  ", "\u{200D}"] {
            assert_eq!(Name::new(nothing, NameLimit::Short), Err(NameError::Empty));
        }
    }

    #[test]
    fn a_name_has_five_characters_or_sixty_four_when_allowed() {
        assert!(Name::new("honux", NameLimit::Short).is_ok());
        let too_long = NameError::TooLong("honuxx".into(), NameLimit::Short);
        assert_eq!(Name::new("honuxx", NameLimit::Short), Err(too_long));
        assert!(Name::new(&"가".repeat(64), NameLimit::Long).is_ok());
        assert!(Name::new(&"가".repeat(65), NameLimit::Long).is_err());
        assert_eq!(
            ["honux,b", "honuxx,b"].map(|list| names(list).limit()),
            [NameLimit::Short, NameLimit::Long]
        );
    }

    #[test]
    fn all_is_reserved_in_any_case() {
        assert_eq!(Name::new("aLL", NameLimit::Short), Err(NameError::Reserved("aLL".into())));
    }

    #[test]
    fn spaces_that_only_look_different_make_no_second_person() {
        for twin in ["Al\u{a0}Bo", "Al\u{3000}Bo", "Al  Bo"] {
            let refused = Names::from_texts(&["Al Bo", twin], NameLimit::Short);
            assert_eq!(refused, Err(NameError::Duplicate("Al Bo".into())));
            assert_eq!(names("x,Al Bo").find(twin), Ok(1));
        }
    }

    #[test]
    fn question_marks_are_refused_but_what_was_stored_still_opens() {
        assert_eq!(Name::new("??", NameLimit::Short), Err(NameError::Garbled("??".into())));
        assert_eq!(Names::restore(&["??", "a b", "a  b"]).map(|names| names.count()), Ok(3));
    }

    #[test]
    fn a_ladder_holds_500_and_a_raffle_100_000() {
        let texts: Vec<String> = (0..=Names::MAX).map(|number| number.to_string()).collect();
        let read = |count: usize| Names::from_texts(&texts[..count], NameLimit::Long);
        for count in [0, 1, Names::MAX + 1] {
            assert_eq!(read(count), Err(NameError::Count(count)));
        }
        assert_eq!(
            [500, 501].map(|count| read(count).unwrap().players()),
            [Players::new(500), None]
        );
    }

    #[test]
    fn lookup_is_exact_then_by_case_if_only_one_fits() {
        let names = names("Al,AL,Bo");
        assert_eq!(names.find("AL"), Ok(1));
        assert_eq!(names.find("bo"), Ok(2));
        assert_eq!(names.find("al"), Err(NameError::Ambiguous("al".into())));
        assert_eq!(names.find("Cy"), Err(NameError::Unknown("Cy".into())));
        assert_eq!(names.find(" "), Err(NameError::Empty));
    }

    #[test]
    fn absentees_are_left_out() {
        assert_eq!(names("a,b,c").without(&["B"]), Ok(names("a,c")));
        assert_eq!(names("a,b,c").without(&["z"]), Err(NameError::Unknown("z".into())));
        assert_eq!(names("a,b,c").without(&["a", "b"]), Err(NameError::Count(1)));
    }
}
