//! The players of either game.

use std::collections::HashSet;

use super::label::{self, Forbidden};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name(String);

/// How many characters a name may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NameLimit {
    Short = 5,
    Long = 20,
}

/// From 2 to 500 different names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Names(Vec<Name>);

/// A number of players that a game can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Players(usize);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NameError {
    Empty,
    Forbidden(Forbidden),
    TooLong(String, NameLimit),
    Reserved(String),
    Duplicate(String),
    Count(usize),
    Unknown(String),
    /// Several names differ from this one in letter case only.
    Ambiguous(String),
}

/// Whether `text` is the word that asks for everyone's result, which no player may be called.
pub fn means_everyone(text: &str) -> bool {
    label::trim(text).eq_ignore_ascii_case("all")
}

impl Name {
    pub fn new(text: &str, limit: NameLimit) -> Result<Self, NameError> {
        let text = label::clean(text).map_err(NameError::Forbidden)?;
        if label::is_invisible(&text) {
            Err(NameError::Empty)
        } else if !label::fits(&text, limit as usize) {
            Err(NameError::TooLong(text, limit))
        } else if means_everyone(&text) {
            Err(NameError::Reserved(text))
        } else {
            Ok(Self(text))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Players {
    pub const MIN: usize = 2;
    pub const MAX: usize = 500;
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
    pub fn new(names: Vec<Name>) -> Result<Self, NameError> {
        Players::new(names.len()).ok_or(NameError::Count(names.len()))?;
        let mut seen = HashSet::with_capacity(names.len());
        match names.iter().find(|&name| !seen.insert(name)) {
            Some(twin) => Err(NameError::Duplicate(twin.0.clone())),
            None => Ok(Self(names)),
        }
    }

    pub fn from_texts(texts: &[impl AsRef<str>], limit: NameLimit) -> Result<Self, NameError> {
        let names = texts.iter().map(|text| Name::new(text.as_ref(), limit));
        Self::new(names.collect::<Result<_, _>>()?)
    }

    pub fn players(&self) -> Players {
        Players(self.0.len())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, index: usize) -> &str {
        self.0[index].as_str()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(Name::as_str)
    }

    /// The smallest limit that admits every name.
    pub fn limit(&self) -> NameLimit {
        let all_short = self.iter().all(|name| label::fits(name, NameLimit::Short as usize));
        if all_short { NameLimit::Short } else { NameLimit::Long }
    }

    /// The place of the exact name, else of the only one that differs in letter case.
    pub fn find(&self, text: &str) -> Result<usize, NameError> {
        let wanted = label::clean(text).map_err(NameError::Forbidden)?;
        if wanted.is_empty() {
            return Err(NameError::Empty);
        }
        if let Some(index) = self.iter().position(|name| name == wanted) {
            return Ok(index);
        }
        let folded = wanted.to_lowercase();
        let mut alike = self.iter().enumerate().filter(|(_, name)| name.to_lowercase() == folded);
        match (alike.next(), alike.next()) {
            (Some((index, _)), None) => Ok(index),
            (Some(_), Some(_)) => Err(NameError::Ambiguous(wanted)),
            (None, _) => Err(NameError::Unknown(wanted)),
        }
    }

    pub fn without(&self, absent: &[impl AsRef<str>]) -> Result<Self, NameError> {
        let absent = absent.iter().map(|name| self.find(name.as_ref()));
        let absent: HashSet<usize> = absent.collect::<Result<_, _>>()?;
        let present = self.0.iter().enumerate().filter(|(index, _)| !absent.contains(index));
        Self::new(present.map(|(_, name)| name.clone()).collect())
    }

    pub fn swap(&mut self, first: usize, second: usize) {
        self.0.swap(first, second);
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
    fn a_name_has_five_characters_or_twenty_when_allowed() {
        assert!(Name::new("honux", NameLimit::Short).is_ok());
        let too_long = NameError::TooLong("honuxx".into(), NameLimit::Short);
        assert_eq!(Name::new("honuxx", NameLimit::Short), Err(too_long));
        assert!(Name::new(&"가".repeat(20), NameLimit::Long).is_ok());
        assert!(Name::new(&"가".repeat(21), NameLimit::Long).is_err());
    }

    #[test]
    fn all_is_reserved_in_any_case() {
        assert_eq!(Name::new("aLL", NameLimit::Short), Err(NameError::Reserved("aLL".into())));
    }

    #[test]
    fn names_are_counted_and_indexed() {
        let names = names("pobi,honux,jk");
        assert_eq!((names.count(), names.at(1)), (3, "honux"));
    }

    #[test]
    fn a_game_holds_two_to_five_hundred() {
        let texts: Vec<String> = (0..501).map(|number| number.to_string()).collect();
        for count in [0, 1, 501] {
            let refused = Names::from_texts(&texts[..count], NameLimit::Short);
            assert_eq!(refused, Err(NameError::Count(count)));
        }
        assert!(Names::from_texts(&texts[..500], NameLimit::Short).is_ok());
    }

    #[test]
    fn a_duplicate_is_named() {
        let refused = Names::from_texts(&["민수", "지영", "민수"], NameLimit::Short);
        assert_eq!(refused, Err(NameError::Duplicate("민수".into())));
    }

    #[test]
    fn lookup_is_exact_then_by_case_if_only_one_fits() {
        let names = names("Al,AL,Bo");
        assert_eq!(names.find("AL"), Ok(1));
        assert_eq!(names.find("bo"), Ok(2));
        assert_eq!(names.find("al"), Err(NameError::Ambiguous("al".into())));
        assert_eq!(names.find("Cy"), Err(NameError::Unknown("Cy".into())));
    }

    #[test]
    fn absentees_are_left_out() {
        assert_eq!(names("a,b,c").without(&["B"]), Ok(names("a,c")));
        assert_eq!(names("a,b,c").without(&["z"]), Err(NameError::Unknown("z".into())));
        assert_eq!(names("a,b,c").without(&["a", "b"]), Err(NameError::Count(1)));
    }
}
