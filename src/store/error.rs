//! What can go wrong with a stored file, in words for the player.

use std::fmt;

use crate::level::printable;

/// One line that names the file, the fault and the cure. None of them should stop play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

impl StoreError {
    /// The message may quote a file, so control characters are made visible.
    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self(printable(&message.to_string()))
    }
}

/// Why a file could not be used. It displays as the rest of a sentence about that file.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is damaged, or is not a Starfall {0} file")]
    NotJson(&'static str),
    #[error("is not a Starfall {expected} file but a {found} file")]
    WrongKind {
        expected: &'static str,
        found: String,
    },
    #[error("is from a newer Starfall (format {found}; this one reads {known}): update the game")]
    Newer { found: u64, known: u64 },
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(if error.is_eof() {
            "it is cut short".to_owned()
        } else {
            error.to_string()
        })
    }
}
