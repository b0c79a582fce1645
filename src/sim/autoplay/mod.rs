//! A farmer who plays alone: the title's demo, and the test of the game's balance.
//!
//! It reads only what the screen shows, and acts only through [`Input`].

mod day;
mod night;
mod route;

use super::play::chores;
use super::{Command, Dialog, Input, Phase, World};
use day::Routine;
use night::Watch;
use route::Walker;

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
pub struct Autoplayer {
    habits: Habits,
    walker: Walker,
    routine: Routine,
    watch: Watch,
}

impl Default for Autoplayer {
    fn default() -> Self {
        Self::new()
    }
}

impl Autoplayer {
    pub fn new() -> Self {
        Self::with_habits(Habits::BEST)
    }

    pub fn with_habits(habits: Habits) -> Self {
        Self {
            habits,
            walker: Walker::default(),
            routine: Routine::default(),
            watch: Watch::default(),
        }
    }

    /// What to do on the next tick. Call it once a tick.
    pub fn input(&mut self, world: &World) -> Input {
        let state = world.state();
        let Self {
            habits,
            walker,
            routine,
            watch,
        } = self;
        match (state.dialog, state.calendar.phase) {
            _ if world.rules().switches.peaceful => Input::default(),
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
