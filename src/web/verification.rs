//! Checks a replay's hashes a little each frame, so that a long one cannot freeze the page.

use macroquad::miniquad::date;

use crate::sim::{Input, World};
use crate::store::{self, Replay, StoreError};

pub struct Verification {
    replay: Replay,
    world: World,
    inputs: Box<dyn Iterator<Item = Input>>,
    played: u64,
}

impl Verification {
    pub fn new(replay: Replay, world: World) -> Self {
        Self {
            inputs: Box::new(replay.inputs()),
            replay,
            world,
            played: 0,
        }
    }

    /// Works for about this long, and gives the verdict if it has reached one.
    pub fn advance(&mut self, seconds: f64) -> Option<Result<String, StoreError>> {
        let deadline = date::now() + seconds;
        while date::now() < deadline {
            if let Err(error) = self.replay.check(self.played, &self.world) {
                return Some(Err(error));
            }
            let Some(input) = self.inputs.next() else {
                let hash = store::hash(&self.world);
                return Some(Ok(format!("The replay ends on hash {hash}, as recorded.")));
            };
            self.world.step(input);
            self.played += 1;
        }
        None
    }
}
