//! Printing that survives a closed pipe, where `println!` would panic.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use super::Failure;

/// Prints a line on stdout.
pub fn print(text: impl Display) -> Result<(), Failure> {
    check(writeln!(io::stdout(), "{text}"))
}

/// Prints a line on stderr. If that fails, there is nowhere left to say so.
pub fn warn(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// Judges a write to stdout. A closed pipe is no failure: a reader such as `head` has had enough.
pub fn check(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the results: {error}").into())
        }
        _ => Ok(()),
    }
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
