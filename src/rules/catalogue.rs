//! Crops, pieces, charms and nights go by name, in play and in files alike.

use std::fmt;
use std::ops::{Deref, DerefMut, Index};
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

const LONGEST: usize = 28;

/// A short name such as `turnip` or `coiled-spring`. It is held inline, so it is `Copy`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(ArrayString<LONGEST>);

impl Id {
    /// For names written in the source.
    ///
    /// # Panics
    /// If `name` is not a valid id.
    pub fn of(name: &str) -> Self {
        name.parse().expect("a valid id")
    }
}

impl FromStr for Id {
    type Err = String;

    /// Letter case does not matter, and a space or an underscore is a hyphen.
    fn from_str(name: &str) -> Result<Self, String> {
        let plain = name.trim().to_lowercase().replace([' ', '_'], "-");
        let is_sound = !plain.is_empty() && plain.chars().all(|c| c.is_alphanumeric() || c == '-');
        let id = ArrayString::from(&plain).ok().filter(|_| is_sound);
        id.map(Self).ok_or_else(|| {
            let shown: String = name.chars().take(2 * LONGEST).collect();
            format!("{shown:?} is not a name; use 1 to {LONGEST} letters, digits and hyphens")
        })
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An entry of a [`Catalogue`].
pub trait Named {
    fn id(&self) -> Id;
}

/// Named things, in the order that menus show them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catalogue<T>(Vec<T>);

impl<T: Named> Catalogue<T> {
    pub fn find(&self, id: Id) -> Option<&T> {
        self.0.iter().find(|entry| entry.id() == id)
    }

    pub fn has(&self, id: Id) -> bool {
        self.find(id).is_some()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        self.0.iter().map(T::id)
    }
}

/// For ids that a game holds: those are checked as they come in from a command or a save.
impl<T: Named> Index<Id> for Catalogue<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        self.find(id).expect("a game holds only ids of its rules")
    }
}

impl<T> Deref for Catalogue<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Catalogue<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
