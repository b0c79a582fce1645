//! The autoplayer of Classic, who farms on foot, and of Dodge.

mod day;
mod night;

use super::route::Walker;
use crate::sim::play::chores;
use crate::sim::{Command, Dialog, Input, Phase, World};
use day::Routine;
use night::Watch;

/// The most lattice points that a search for a way visits: enough to cross the farm.
const SEARCH_LIMIT: u32 = 20_000;

/// How the autoplayer defends the farm. Leaving one out shows how much it matters.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub builds_fences: bool,
    pub uses_shield: bool,
    /// Spends each night beside the bed.
    pub hides: bool,
}

impl Habits {
    pub const BEST: Self = Self {
        builds_fences: true,
        uses_shield: true,
        hides: false,
    };
}

#[derive(Clone, Debug)]
pub struct Farmhand {
    habits: Habits,
    walker: Walker,
    routine: Routine,
    watch: Watch,
}

impl Farmhand {
    pub fn new(habits: Habits) -> Self {
        Self {
            habits,
            walker: Walker::with_limit(SEARCH_LIMIT),
            routine: Routine::default(),
            watch: Watch::default(),
        }
    }

    pub fn input(&mut self, world: &World) -> Input {
        let state = world.state();
        let Self {
            habits,
            walker,
            routine,
            watch,
        } = self;
        match (state.dialog, state.calendar.phase) {
            (Some(Dialog::Shop), _) => Input::choosing(routine.shop(world, *habits)),
            (Some(_), _) => Input::choosing(Command::Close),
            (None, Phase::Dusk | Phase::Night) if habits.hides => hide(world, walker),
            (None, Phase::Night) => watch.input(world, walker, *habits, routine.post(world)),
            (None, _) => routine.input(world, walker, *habits),
        }
    }
}

fn hide(world: &World, walker: &mut Walker) -> Input {
    let Some(bed) = world.level().bed else {
        return Input::default();
    };
    let by_the_bed = |position| chores::can_touch_from(world, position, bed);
    walker
        .toward(world, bed.centre(), by_the_bed)
        .unwrap_or_default()
}
