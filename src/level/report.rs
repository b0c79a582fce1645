//! Collects the problems of a map as it loads, each with the place where it is.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};
use std::hash::BuildHasher;
use std::path::Path;

use super::{Problem, Severity, limits};

/// Where a problem is: `farm.tmx: layer "Trees", object 12`.
#[derive(Debug, Clone)]
pub struct Place {
    text: String,
    is_whole_file: bool,
    /// How much of `text` names the file and the layer or tileset.
    scope: usize,
}

impl Place {
    /// A whole file.
    pub fn file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let text = name.to_string_lossy().into_owned();
        Self {
            scope: text.len(),
            text,
            is_whole_file: true,
        }
    }

    /// A part of this place.
    pub fn at(&self, part: impl Display) -> Self {
        let joint = if self.is_whole_file { ':' } else { ',' };
        Self {
            text: format!("{}{joint} {part}", self.text),
            is_whole_file: false,
            scope: self.scope,
        }
    }

    /// A part of this place that has a name, such as `layer "Trees"`.
    pub fn named(&self, kind: &str, name: &str) -> Self {
        let place = self.at(format_args!("{kind} {}", Quoted(name)));
        Self {
            scope: place.text.len(),
            ..place
        }
    }

    /// An error here.
    pub fn fault(&self, what: impl Display) -> Fault {
        Fault {
            place: self.clone(),
            what: what.to_string(),
        }
    }

    /// The error for having more of `what` than `limit`.
    pub fn past_limit(&self, what: &str, limit: impl Display) -> Fault {
        self.fault(format_args!(
            "{PAST_LIMIT} {limit} {what}. Remove some, or split the map"
        ))
    }
}

/// An error that has its message, but has not been reported yet.
#[derive(Debug, Clone)]
pub struct Fault {
    place: Place,
    what: String,
}

const PAST_LIMIT: &str = "too large: past the limit of";

impl Fault {
    /// Whether [`Place::past_limit`] made it.
    pub fn is_past_limit(&self) -> bool {
        self.what.starts_with(PAST_LIMIT)
    }
}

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
    notes: List,
}

impl Report {
    /// Notes something that does not stop the map from playing.
    pub fn warn(&mut self, place: &Place, what: impl Display) {
        let fault = place.fault(what);
        // Warnings that differ only in their numbers are of one kind.
        let kind = fault.what.replace(|c: char| c.is_ascii_digit(), "");
        self.warnings.push(&fault, kind);
    }

    /// Notes something that the game made no use of.
    pub fn no_effect(&mut self, place: &Place, what: impl Display) {
        let fault = place.fault(what);
        self.notes.push(&fault, fault.what.clone());
    }

    /// Notes something that stops the map from playing.
    pub fn error(&mut self, fault: Fault) {
        self.errors.push(&fault, fault.what.clone());
    }

    /// Notes an error as a warning, with the reason why the map plays all the same.
    pub fn downgrade(&mut self, fault: Fault, reason: &str) {
        self.warn(&fault.place, format_args!("{}. {reason}", fault.what));
    }

    /// Notes an error, if there is one, so that the search for more can go on.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.error(fault)).ok()
    }

    /// Whether the map must be refused.
    pub fn has_errors(&self) -> bool {
        !self.errors.messages.is_empty()
    }

    /// The errors and then the warnings; and the notes.
    pub fn finish(self, map: &Place) -> (Vec<Problem>, Vec<Problem>) {
        let errors = self.errors.finish(Severity::Error, map);
        let problems = errors.chain(self.warnings.finish(Severity::Warning, map));
        (
            problems.collect(),
            self.notes.finish(Severity::Note, map).collect(),
        )
    }
}

/// Problems of one kind in one layer or tileset are listed once, with a count.
#[derive(Default)]
struct List {
    /// The first message of each kind, and how many there are of that kind.
    messages: Vec<(String, usize)>,
    /// Indices into `messages`, by layer or tileset and by kind.
    kinds: HashMap<(String, String), usize>,
    /// A hash of each message, so that one problem met twice counts once.
    seen: HashSet<u64>,
    unlisted: usize,
}

impl List {
    fn push(&mut self, Fault { place, what }: &Fault, kind: String) {
        let hash = self.seen.hasher().hash_one((&place.text, what));
        if !self.seen.insert(hash) {
            return;
        }
        let key = (place.text[..place.scope].to_owned(), kind);
        if let Some(&index) = self.kinds.get(&key) {
            self.messages[index].1 += 1;
        } else if self.messages.len() == limits::PROBLEMS {
            self.unlisted += 1;
        } else {
            self.kinds.insert(key, self.messages.len());
            let message = printable(&format!("{}: {what}", place.text));
            self.messages.push((message, 1));
        }
    }

    fn finish(mut self, severity: Severity, map: &Place) -> impl Iterator<Item = Problem> {
        if self.unlisted > 0 {
            let more = format!("{}: {} more are not listed", map.text, self.unlisted);
            self.messages.push((printable(&more), 1));
        }
        self.messages.into_iter().map(move |(first, count)| {
            let message = match count {
                1 => first,
                _ => format!("{first} (the first of {count} like it)"),
            };
            Problem { severity, message }
        })
    }
}

/// `text` as one short line, with whatever could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 2000;
    let mut line = String::new();
    for letter in text.chars().take(LONGEST) {
        if steers_terminal(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}

/// Control characters, line separators, and those that change the direction of text.
pub fn steers_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
