//! Putting a state on a level: a loaded save, or a map that was edited during play.
//!
//! Neither is trusted. A state that the rules themselves made comes through unchanged.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::orchard::{self, fresh_trees};
use super::tuning::*;
use super::{Cell, Crop, Meteor, Mode, Player, State, Tally, Tree, World};
use crate::collision::Vec2;
use crate::level::Level;
use crate::meteorites::{COLOURS, Rock, SIZES};

/// Counts are cut to these: far above real play, and far below where sums would overflow.
const MOST_OF_A_THING: u32 = 1_000_000;
const MOST_POINTS: u32 = 1_000_000_000;
const MOST_SPEED: f32 = 1e9;

impl World {
    /// The game that `state` describes, and a sentence for each thing that no longer fits.
    pub fn restore(level: Arc<Level>, state: State) -> (Self, Vec<String>) {
        let mut world = Self::assemble(level, state.clone());
        let mut notes = Vec::new();
        world.mend_numbers();
        if world.state != state {
            notes.push("The save held impossible values, which were mended.".to_string());
        }
        let before = world.state.player.position;
        for (things, lost) in [
            ("Plots", world.keep_plots_that_fit()),
            ("Fences", world.keep_fences_that_fit()),
            ("Felled trees", world.match_trees()),
        ] {
            if lost > 0 {
                notes.push(format!("{things} that no longer fit the map: {lost}."));
            }
        }
        world.fences_changed();
        if world.state.player.position != before {
            world.state.player.previous = world.state.player.position;
            notes.push("You were moved to the nearest free spot.".to_string());
        }
        let bounds = world.level.bounds;
        world
            .state
            .meteors
            .retain(|meteor| bounds.contains(meteor.position));
        world.state.falling.retain(|fall| bounds.contains(fall.at));
        (world, notes)
    }

    /// Plays on in an edited map. In the sandbox, edited meteors start again.
    pub fn swap_level(&mut self, level: Arc<Level>) -> Vec<String> {
        let restart = self.mode() == Mode::Sandbox && level.meteors != self.level.meteors;
        let (world, notes) = Self::restore(level, self.state.clone());
        *self = Self {
            swarm: self.swarm.clone(),
            ..world
        };
        if restart {
            self.state.meteors.clear();
            self.place_map_meteors();
        }
        notes
    }

    fn mend_numbers(&mut self) {
        let state = &mut self.state;
        mend_counts(state);
        mend_player(&mut state.player, self.level.start);
        state.meteors.retain(is_sound);
        state.falling.retain(|fall| {
            exists(fall.rock) && sane(fall.velocity) && sane(Vec2::splat(fall.spin))
        });
        state
            .pebbles
            .retain(|pebble| sane(pebble.position) && sane(pebble.velocity));
        state.stardust.retain(|dust| sane(dust.position));
        state.fences.retain(|fence| fence.damage < FENCE_STRENGTH);
        for plant in state
            .plots
            .iter_mut()
            .filter_map(|plot| plot.plant.as_mut())
        {
            plant.growth = plant.growth.min(plant.crop.facts().days);
            plant.damage = plant.damage.min(plant.crop.facts().toughness);
        }
        let bearings = &state.season.bearings;
        if bearings.is_empty() || !bearings.iter().all(|bearing| bearing.is_normalized()) {
            state.season.bearings = vec![Vec2::X];
        }
    }

    /// Seeds of lost crops are given back. Returns how many plots were lost.
    fn keep_plots_that_fit(&mut self) -> usize {
        let mut seen = BTreeSet::<Cell>::new();
        let plots = std::mem::take(&mut self.state.plots).into_iter();
        let (kept, lost): (_, Vec<_>) =
            plots.partition(|plot| self.is_arable(plot.cell) && seen.insert(plot.cell));
        self.state.plots = kept;
        for plant in lost.iter().filter_map(|plot| plot.plant) {
            self.state.pocket.seeds[plant.crop] += 1;
        }
        lost.len()
    }

    /// The wood of lost fences is given back. Returns how many were lost.
    fn keep_fences_that_fit(&mut self) -> usize {
        let mut seen = BTreeSet::<Cell>::new();
        let fences = std::mem::take(&mut self.state.fences).into_iter();
        let (kept, lost): (_, Vec<_>) = fences
            .partition(|fence| self.has_room(self.hurdle(fence.cell)) && seen.insert(fence.cell));
        self.state.fences = kept;
        self.state.pocket.wood += lost.len() as u32;
        lost.len()
    }

    /// A tree that stands where it did keeps its state. Returns how many stumps were lost.
    fn match_trees(&mut self) -> usize {
        let place = |tree: &Tree| tree.at.to_array().map(f32::to_bits);
        let mut saved = BTreeMap::<_, Vec<Tree>>::new();
        for tree in self.state.trees.iter().rev() {
            saved.entry(place(tree)).or_default().push(*tree);
        }
        self.state.trees = fresh_trees(&self.level);
        for (tree, drawn) in self.state.trees.iter_mut().zip(&self.level.trees) {
            if let Some(was) = saved.get_mut(&place(tree)).and_then(Vec::pop) {
                let facts = orchard::facts(drawn.size);
                *tree = Tree {
                    apples: was.apples.min(facts.apples),
                    cuts: was.cuts.min(facts.cuts),
                    ..was
                };
            }
        }
        saved
            .values()
            .flatten()
            .filter(|tree| tree.regrowing > 0)
            .count()
    }
}

fn sane(vector: Vec2) -> bool {
    vector.length() < MOST_SPEED
}

fn exists(rock: Rock) -> bool {
    rock.size < SIZES && rock.colour < COLOURS
}

fn is_sound(meteor: &Meteor) -> bool {
    let turning = Vec2::new(meteor.angle, meteor.spin);
    exists(meteor.rock) && sane(meteor.velocity) && sane(turning) && meteor.heat <= 1.0
}

fn mend_player(player: &mut Player, start: Vec2) {
    let sound = sane(player.position)
        && player.heading.is_normalized()
        && player.dash_direction.length() < 2.0
        && player.knock_back.length() < 2.0 * KNOCK_BACK.end;
    if !sound {
        *player = Player {
            health: player.health,
            ..Player::at(start)
        };
    }
    player.health = player.health.min(MAX_HEALTH);
}

fn mend_counts(state: &mut State) {
    let (pocket, season) = (&mut state.pocket, &mut state.season);
    state.tick = state.tick.min(u64::MAX / 2);
    season.day = season.day.clamp(1, MOST_OF_A_THING);
    for count in [
        &mut pocket.wood,
        &mut pocket.apples,
        &mut pocket.stardust,
        &mut season.sent,
    ] {
        *count = MOST_OF_A_THING.min(*count);
    }
    for crop in Crop::ALL {
        pocket.seeds[crop] = pocket.seeds[crop].min(MOST_OF_A_THING);
        pocket.harvest[crop] = pocket.harvest[crop].min(MOST_OF_A_THING);
    }
    let points = [&mut state.score, &mut pocket.coins, &mut pocket.earned];
    for count in points
        .into_iter()
        .chain(counts(&mut season.tally))
        .chain(counts(&mut season.total))
    {
        *count = MOST_POINTS.min(*count);
    }
}

fn counts(tally: &mut Tally) -> [&mut u32; 9] {
    let Tally {
        meteors,
        batted,
        shot,
        best_chain,
        stardust,
        hearts_lost,
        crops_lost,
        fences_lost,
        earned,
    } = tally;
    [
        meteors,
        batted,
        shot,
        best_chain,
        stardust,
        hearts_lost,
        crops_lost,
        fences_lost,
        earned,
    ]
}
