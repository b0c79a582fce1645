//! The commands that need no window, run as a user runs them.

#![cfg(feature = "game")]

mod check;
mod closed_pipes;
mod destination;
mod imports;
mod lab;
mod manual;
mod new;
mod pack;
mod play;
mod release_1;
mod replay;
mod samples;
mod sim;
