//! Gathers problems while a map loads, and words their places.

use std::fmt::{self, Display};
use std::path::Path;

use super::{Problem, Severity, limits};

/// Where a problem is: `farm.tmx: layer "Trees", object 12`.
#[derive(Debug, Clone)]
pub struct Place {
    text: String,
    is_whole_file: bool,
}

impl Place {
    /// A whole file.
    pub fn file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self {
            text: name.to_string_lossy().into_owned(),
            is_whole_file: true,
        }
    }

    /// A part of this place.
    pub fn at(&self, part: impl Display) -> Self {
        let joint = if self.is_whole_file { ':' } else { ',' };
        Self {
            text: format!("{}{joint} {part}", self.text),
            is_whole_file: false,
        }
    }

    /// A part of this place that has a name, such as `layer "Trees"`.
    pub fn named(&self, kind: &str, name: &str) -> Self {
        self.at(format_args!("{kind} {}", Quoted(name)))
    }

    /// An error here.
    pub fn fault(&self, what: impl Display) -> Fault {
        Fault(format!("{}: {what}", self.text))
    }

    /// The error for having more of `what` than `limit`.
    pub fn past_limit(&self, what: &str, limit: impl Display) -> Fault {
        self.fault(format_args!(
            "too large: past the limit of {limit} {what}. Remove some, or split the map"
        ))
    }
}

/// An error that is worded but not yet reported.
#[derive(Debug)]
pub struct Fault(String);

/// Text from a map, displayed in quotes and cut short if it is long.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.char_indices().nth(120) {
            Some((end, _)) => write!(f, "\"{}...\"", &self.0[..end]),
            None => write!(f, "\"{}\"", self.0),
        }
    }
}

/// The problems found so far.
#[derive(Default)]
pub struct Report {
    errors: List,
    warnings: List,
}

impl Report {
    /// Notes something that does not stop the map from playing.
    pub fn warn(&mut self, place: &Place, what: impl Display) {
        self.warnings.push(format_args!("{}: {what}", place.text));
    }

    /// Notes an error, if there is one, so that the search for more can go on.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.errors.push(fault.0)).ok()
    }

    /// Whether the map must be refused.
    pub fn has_errors(&self) -> bool {
        !self.errors.messages.is_empty()
    }

    /// The errors, then the warnings.
    pub fn finish(self, map: &Place) -> Vec<Problem> {
        let errors = self.errors.finish(Severity::Error, map);
        errors
            .chain(self.warnings.finish(Severity::Warning, map))
            .collect()
    }
}

#[derive(Default)]
struct List {
    messages: Vec<String>,
    unlisted: usize,
}

impl List {
    fn push(&mut self, message: impl Display) {
        if self.messages.len() == limits::PROBLEMS {
            self.unlisted += 1;
            return;
        }
        let message = printable(&message.to_string());
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    fn finish(mut self, severity: Severity, map: &Place) -> impl Iterator<Item = Problem> {
        if self.unlisted > 0 {
            let more = map.fault(format_args!("{} more are not listed", self.unlisted));
            self.messages.push(printable(&more.0));
        }
        self.messages
            .into_iter()
            .map(move |message| Problem { severity, message })
    }
}

/// `text` as one short line, with whatever could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 2000;
    let mut line = String::new();
    for letter in text.chars().take(LONGEST) {
        let steers = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || steers {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}
