//! A game as its inputs. The simulation is deterministic, so they are enough to play it again.

#[cfg(not(target_arch = "wasm32"))]
mod file;
mod span;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::{self, Digest, Format};
use super::{MapRef, MapSource, StoreError};
use crate::level::Level;
use crate::sim::{Input, Options, RULES_VERSION, World};
use span::Span;

/// A finished recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    rules: u32,
    pub map: MapRef,
    pub options: Options,
    pub ticks: u64,
    /// Of the world after the last tick.
    hash: Digest,
    inputs: Vec<Span>,
}

impl Format for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = 1;
}

/// A replay in the making.
#[derive(Clone, Debug)]
pub struct Recording {
    map: MapRef,
    options: Options,
    inputs: Vec<Span>,
}

impl Recording {
    /// Starts on a `world` that has not been stepped yet.
    pub fn start(map: &MapSource, world: &World) -> Self {
        let map = MapRef::new(map, world.level());
        Self {
            map,
            options: world.state().options,
            inputs: Vec::new(),
        }
    }

    /// Notes the input of one step.
    pub fn push(&mut self, input: Input) {
        match self.inputs.last_mut() {
            Some(last) if last.input == input && last.ticks < u32::MAX => last.ticks += 1,
            _ => self.inputs.push(Span { ticks: 1, input }),
        }
    }

    /// The replay so far, which leads to `world`. Recording can go on.
    pub fn finish(&self, world: &World) -> Replay {
        Replay {
            rules: RULES_VERSION,
            map: self.map.clone(),
            options: self.options,
            ticks: span::total_ticks(&self.inputs),
            hash: Digest(world.hash()),
            inputs: self.inputs.clone(),
        }
    }
}

impl Replay {
    /// Whether these bytes are meant as a replay, which may have any file name.
    #[cfg(target_arch = "wasm32")]
    pub fn is_in(bytes: &[u8]) -> bool {
        format::kind_of(bytes).is_some_and(|kind| kind == Self::KIND)
    }

    /// Reads the bytes of a replay file; `name` is for messages.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, StoreError> {
        let refuse = |fault: String| StoreError::new(format_args!("the replay {name} {fault}"));
        let replay: Self = format::decode(bytes).map_err(|fault| refuse(fault.to_string()))?;
        let (stated, held) = (replay.ticks, span::total_ticks(&replay.inputs));
        if stated != held {
            return Err(refuse(format!(
                "is damaged: it should hold {stated} ticks, not {held}"
            )));
        }
        Ok(replay)
    }

    /// One input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + use<> {
        let spans = self.inputs.clone().into_iter();
        spans.flat_map(|span| std::iter::repeat_n(span.input, span.ticks as usize))
    }

    /// The world at tick 0, unless the rules or the map would make the inputs mean something else.
    pub fn world(&self, level: Arc<Level>) -> Result<World, StoreError> {
        if self.rules != RULES_VERSION {
            return Err(StoreError::new(format_args!(
                "the replay was recorded under rules version {}, and this game has version \
                 {RULES_VERSION}: play it with the Starfall that recorded it",
                self.rules
            )));
        }
        if !self.map.matches(&level) {
            return Err(StoreError::new(format_args!(
                "the map has changed since the replay was recorded: put {} back as it was",
                self.map.source
            )));
        }
        Ok(World::new(level, self.options))
    }

    /// Plays every tick with no window, and gives the final hash if it is the recorded one.
    pub fn verify(&self, level: Arc<Level>) -> Result<Digest, StoreError> {
        let mut world = self.world(level)?;
        for input in self.inputs() {
            world.step(input);
        }
        self.check_end(&world)
    }

    /// Gives the hash of a world that has had every input, if it is the recorded one.
    pub fn check_end(&self, world: &World) -> Result<Digest, StoreError> {
        let (reached, recorded) = (Digest(world.hash()), self.hash);
        if reached != recorded {
            return Err(StoreError::new(format_args!(
                "the replay ends on hash {reached} after {} ticks, but was recorded ending on \
                 {recorded}: its inputs, options or hash have been changed",
                self.ticks
            )));
        }
        Ok(reached)
    }
}
