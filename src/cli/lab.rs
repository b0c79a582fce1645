//! `starfall lab`: the collision lessons.

use super::{Failure, output};
use crate::app::{self, Launch};
use crate::lab;
use crate::platform::window;

/// Learn 2D collision: each pattern live, beside the way it goes wrong
#[derive(clap::Args)]
pub struct Arguments {
    /// The lesson to open, by name or number [default: the first]
    lesson: Option<String>,
    /// Print the lessons' names, one a line, and open no window
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    if arguments.list {
        return lab::names().try_for_each(output::print);
    }
    let lesson = arguments
        .lesson
        .as_deref()
        .map(lab::find)
        .transpose()?
        .unwrap_or_default();
    window::open(app::NAME, app::run(Launch::Lab(lesson)))
}
