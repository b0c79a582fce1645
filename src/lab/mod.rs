//! The collision lab: each pattern live, beside the way that it goes wrong.
//!
//! A lesson is one file in [`lessons`], named in its list. [`frame`] is the screen round it.

mod challenge;
mod control;
mod crowd;
mod frame;
mod hand;
mod lesson;
mod lessons;
mod pen;
mod prop;
mod report;
mod source;
mod stopwatch;
mod theme;

#[cfg(test)]
mod tests;

pub use frame::{Lab, Request, still};

use lesson::Page;
use lessons::PAGES;

/// One of the lessons. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonId(usize);

impl LessonId {
    /// What it is called on the command line and in links.
    pub fn name(self) -> &'static str {
        self.page().name
    }

    pub fn title(self) -> &'static str {
        self.page().title
    }

    /// The title of the built-in puzzle that uses it.
    pub fn puzzle(self) -> &'static str {
        self.page().puzzle
    }

    fn page(self) -> &'static Page {
        PAGES[self.0]
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no lesson called {name:?}.{} The lessons are: {}", self.guess(), Vec::from_iter(names()).join(", "))]
pub struct UnknownLesson {
    name: String,
}

impl UnknownLesson {
    fn guess(&self) -> String {
        let best = crate::spelling::closest(&self.name, names());
        best.map_or(String::new(), |name| format!(" Did you mean {name:?}?"))
    }
}

/// The lessons' names, in order.
pub fn names() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|page| page.name)
}

/// The lesson with this name, in any letter case, or with this number.
pub fn find(name: &str) -> Result<LessonId, UnknownLesson> {
    let mut numbered = names().zip(1_usize..);
    let index =
        numbered.position(|(own, n)| own.eq_ignore_ascii_case(name) || name.parse() == Ok(n));
    index.map(LessonId).ok_or_else(|| UnknownLesson {
        name: name.to_owned(),
    })
}
