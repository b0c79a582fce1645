//! Putting a state on a level: a loaded save, or a map that was edited during play.
//!
//! Neither is trusted. A state that the rules themselves made comes through unchanged.

use super::{building, farming};
use crate::sim::setting::Setting;
use crate::sim::state::State;
use crate::sim::world::World;

/// Something that had to be changed. The numbers are how many no longer fit the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mended {
    ImpossibleValues,
    Plots(usize),
    Pieces(usize),
    Stumps(usize),
    FarmerMoved,
}

pub fn restore(mut setting: Setting, saved: &State) -> (World, Vec<Mended>) {
    setting.wear(&saved.purse.charms);
    let mut state = saved.clone();
    mend(&mut state, &setting);
    let had_impossible_values = state != *saved;
    let mut world = World::assemble(setting, state);

    let (rules, position) = (world.setting.rules.clone(), world.state.farmer.position);
    let mut land = std::mem::take(&mut world.state.land);
    let (plots, pieces) = land.keep(
        &rules,
        |plot| farming::is_arable(&world, plot.cell),
        |piece| {
            world
                .terrain
                .has_room(building::footprint(&world, piece.kind, piece.cell))
        },
    );
    let (level, state) = (&world.setting.level, &mut world.state);
    state.land = land;
    // What was lost is given back.
    (plots.iter().filter_map(|plot| plot.plant)).for_each(|plant| state.purse.add_seed(plant.crop));
    pieces
        .iter()
        .for_each(|piece| state.purse.receive(piece.paid));
    let stumps = state.orchard.fit(level, &rules);
    state
        .meteors
        .remove_if(|meteor| !level.bounds.contains(meteor.position));
    state.sky.keep_over(level.bounds);

    world.land_changed();
    let has_moved = world.state.farmer.position != position;
    if has_moved {
        world.state.farmer.remember_position();
    }
    let notes = [
        (had_impossible_values, Mended::ImpossibleValues),
        (!plots.is_empty(), Mended::Plots(plots.len())),
        (!pieces.is_empty(), Mended::Pieces(pieces.len())),
        (stumps > 0, Mended::Stumps(stumps)),
        (has_moved, Mended::FarmerMoved),
    ];
    (
        world,
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note))
            .collect(),
    )
}

/// The state to try again from is mended when it is used.
fn mend(state: &mut State, setting: &Setting) {
    let rules = &setting.rules;
    state.tick = state.tick.min(u64::MAX / 2);
    state.calendar.mend();
    state.ledger.mend();
    state.farmer.mend(setting.level.start, rules);
    state.purse.mend(rules);
    state.land.mend(rules);
    state.sky.mend(|rock| setting.has_rock(rock));
    state.meteors.mend(|rock| setting.has_rock(rock));
    state.pebbles.mend();
    state.stardust.mend();
}
