//! The workshop's tap, which pours meteors.

use std::f32::consts::TAU;

use rand::RngExt;

use super::shards::sunflower;
use crate::collision::Aabb;
use crate::meteorites::Rock;
use crate::sim::event::Refusal;
use crate::sim::grid::{Cell, unit};
use crate::sim::terrain::SPARKS;
use crate::sim::world::World;

pub const MOST_METEORS: usize = 20_000;
/// The share of the map that meteors' bounding circles may cover. Beyond it they jam.
const MOST_COVER: f32 = 0.5;
/// How many places are tried for each meteor, where walls and the map's edge are in the way.
const TRIES: u32 = 8;

pub fn pour(world: &mut World, cell: Cell, count: u16, stones: bool) -> Result<(), Refusal> {
    let World {
        setting,
        state,
        terrain,
        ..
    } = world;
    let (sizes, spacing) = if stones {
        (16..=22, 40.0)
    } else {
        (0..=3, 15.0)
    };
    let area = |rock: Rock| rock.mask().radius() * rock.mask().radius() * TAU / 2.0;
    let covered: f32 = state.meteors.iter().map(|meteor| area(meteor.rock)).sum();
    let mut room = setting.level.bounds.size().element_product() * MOST_COVER - covered;
    let before = state.meteors.all.len();
    let wanted = MOST_METEORS.min(before + usize::from(count));
    for number in 0..u32::from(count) * TRIES {
        let at = cell.centre(&setting.level) + sunflower(number, spacing);
        if state.meteors.all.len() >= wanted || room <= 0.0 {
            break;
        }
        if !terrain
            .colliders
            .on(SPARKS)
            .blocks(&Aabb::from_centre(at, [spacing; 2].into()))
        {
            let rock = Rock::random(&mut state.rng, sizes.clone());
            let velocity =
                unit(state.rng.random_range(0.0..TAU)) * state.rng.random_range(120.0..320.0);
            state.meteors.add(rock, at, velocity);
            room -= area(rock);
        }
    }
    match state.meteors.all.len() - before {
        0 => Err(Refusal::TooCrowded),
        poured => {
            state
                .ledger
                .count(|tally| &mut tally.meteors, poured as u32);
            Ok(())
        }
    }
}
