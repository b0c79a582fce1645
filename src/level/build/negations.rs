//! What each negation in a name negates: "no collision" is open, and "Collision (do not edit)" is not.

use super::names;

const BEFORE: [&str; 13] = [
    "no", "non", "not", "un", "without", "never", "off", "ignore", "disable", "disabled", "dont",
    "cant", "cannot",
];
/// At the end of a name, these negate the word before them.
const AFTER: [&str; 4] = ["off", "ignore", "disable", "disabled"];
/// A negation reaches over these, as in "no player collision".
const BETWEEN: [&str; 4] = ["player", "be", "a", "any"];
/// Negating a word that starts with one of these says nothing of walls.
const ASIDES: [&str; 12] = [
    "edit", "move", "touch", "delet", "remov", "chang", "renam", "draw", "render", "visib", "show",
    "shadow",
];

/// The words of a name, sorted by what its negations do to them.
#[derive(Default)]
pub struct Reading {
    pub plain: Vec<String>,
    pub negated: Vec<String>,
    /// Some negation is of a word that is not known, or of none.
    pub has_stray: bool,
}

/// `matters` knows the words whose negation means something.
pub fn read(words: Vec<String>, matters: impl Fn(&str) -> bool) -> Reading {
    let mut reading = Reading::default();
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        // It may be joined on, as in "nocollision" and "unwalkable".
        let mut rests = BEFORE.iter().filter_map(|no| word.strip_prefix(no));
        if let Some(rest) = rests.find(|rest| matters(rest)) {
            reading.negated.push(rest.into());
            continue;
        }
        if !BEFORE.contains(&word.as_str()) {
            reading.plain.push(word);
            continue;
        }
        while (words.next_if(|next| names::is_any(next, &BETWEEN))).is_some() {}
        match words.next() {
            Some(next) if matters(&next) => reading.negated.push(next),
            Some(next) if ASIDES.iter().any(|stem| next.starts_with(stem)) => {
                reading.plain.pop_if(|last| last == "do");
            }
            None if AFTER.contains(&word.as_str())
                && reading.plain.last().is_some_and(|last| matters(last)) =>
            {
                reading.negated.extend(reading.plain.pop());
            }
            next => {
                reading.plain.extend(next);
                reading.has_stray = true;
            }
        }
    }
    reading
}

/// A name with "don't" as one word, and without the "No." of "No. 2".
pub fn tidy(name: &str) -> String {
    let mut name = String::from_iter(name.chars().take(100)).replace(['\'', '’'], "");
    for short in ["No.", "no.", "NO."] {
        if let Some((head, tail)) = name.split_once(short)
            && !head.ends_with(char::is_alphabetic)
            && tail.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            name = format!("{head}{tail}");
        }
    }
    name
}
