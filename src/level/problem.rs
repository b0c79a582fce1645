//! What is wrong with a map, in words for its designer.

use std::fmt;

use serde::Serialize;

use super::FileList;

/// Whether the map can still be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It cannot be played as meant.
    Error,
    /// It plays, but perhaps not as the designer expects.
    Warning,
    /// Something in it had no effect, which may well be as meant.
    Note,
}

/// One thing to mend. Displays as `warning: farm.tmx: layer "Trees", object 12: ...`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// One line, free of control characters: the file, the place, the fault and the cure.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.severity {
            Severity::Error => write!(f, "error: {}", self.message),
            Severity::Warning => write!(f, "warning: {}", self.message),
            Severity::Note => write!(f, "note: {}", self.message),
        }
    }
}

/// Why a map did not load. Displays as its errors, one to a line.
#[derive(Debug, Clone)]
pub struct LoadError {
    /// At least one error, then any warnings.
    pub problems: Vec<Problem>,
    /// Every file that was read or looked for, the map first.
    pub files: FileList,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let errors = self
            .problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error);
        let lines: Vec<&str> = errors.map(|problem| problem.message.as_str()).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for LoadError {}
