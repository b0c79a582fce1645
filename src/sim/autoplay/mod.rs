//! A farmer who plays alone: the title's demo, and the test of the game's balance.
//!
//! It reads only what the screen shows, and acts only through [`Input`].

#[cfg(test)]
mod balance;
mod classic;
mod pinball;
mod reflex;
mod route;

use super::{Input, World};
use classic::Farmhand;
pub use classic::Habits;
use pinball::{Builder, Strategy};

#[derive(Clone, Debug)]
pub struct Autoplayer {
    farmhand: Farmhand,
    builder: Builder,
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
            farmhand: Farmhand::new(habits),
            builder: Builder::new(Strategy::BEST),
        }
    }

    /// What to do on the next tick. Call it once a tick.
    pub fn input(&mut self, world: &World) -> Input {
        let switches = &world.rules().switches;
        if switches.peaceful {
            Input::default()
        } else if switches.building {
            self.builder.input(world)
        } else {
            self.farmhand.input(world)
        }
    }
}
