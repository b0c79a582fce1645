//! The Classic preset, against the numbers of release 1.

mod balance;
mod day;
mod night;
mod season;

use super::*;
use crate::sim::play::{aiming, building, chores, season as calendar, sling, walking};

const NIGHTS: u32 = 7;
const GOAL: u32 = 1000;
const FIRST_WOOD: u32 = 2;

fn build_fence(world: &mut World, cell: Cell) {
    let edit = building::placing(world, chores::fence(), cell, Turn::default()).unwrap();
    building::make(world, edit).unwrap();
}
