//! A game as its rules and inputs. The simulation is deterministic, so they are enough to play it again.

mod span;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::StoreError;
use super::error::Fault;
use super::format::{self, Digest, Format};
use super::map_ref::{MapRef, MapSource, level_for};
use super::schema::{self, CarriedRules, Stored, hash, v1, v2};
use crate::level::Level;
use crate::rules::Rules;
use crate::sim::{Input, World};
use crate::tick::TICKS_PER_SECOND;
use span::Span;

const CHECKPOINT_TICKS: u64 = TICKS_PER_SECOND as u64;

/// A finished recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub map: MapRef,
    options: v2::Options,
    pub ticks: u64,
    /// Of the world after the last tick.
    hash: Digest,
    inputs: Vec<Span>,
    /// The hash after each second.
    checkpoints: Vec<Digest>,
    rules: CarriedRules,
    /// Where it begins, if that is not at tick 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Box<v2::State>>,
}

impl Format for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = 2;

    fn migrate(_: u64, body: Value) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct V1 {
            rules: u32,
            map: MapRef,
            options: v1::Options,
            ticks: u64,
            hash: Digest,
            inputs: Vec<Span>,
        }
        let V1 {
            rules,
            mut map,
            options,
            ticks,
            hash,
            inputs,
        } = serde_json::from_value(body)?;
        if rules != 1 {
            return Err(Fault::Damaged(format!(
                "no release had rules version {rules}"
            )));
        }
        map.source = schema::map_from_v1(map.source);
        Ok(Self {
            map,
            rules: CarriedRules(schema::rules_from_v1(&options.mode)),
            options: v2::Options {
                seed: options.seed,
                gentle: options.gentle,
                tier: 0,
                skipped: 0,
                solution: false,
            },
            ticks,
            hash,
            inputs,
            checkpoints: Vec::new(),
            start: None,
        })
    }
}

/// A replay in the making.
#[derive(Clone, Debug)]
pub struct Recording(Replay);

impl Recording {
    pub fn start(map: &MapSource, world: &World) -> Self {
        let state = world.state();
        Self(Replay {
            map: MapRef::new(map, world),
            options: Stored::of(&state.options),
            ticks: 0,
            hash: Digest(0),
            inputs: Vec::new(),
            checkpoints: Vec::new(),
            rules: CarriedRules(world.setting().given.clone()),
            start: (state.tick > 0).then(|| Box::new(Stored::of(state))),
        })
    }

    /// Notes the input of the step that `world` has just made.
    pub fn push(&mut self, input: Input, world: &World) {
        let replay = &mut self.0;
        match replay.inputs.last_mut() {
            Some(last) if last.input == input && last.ticks < u32::MAX => last.ticks += 1,
            _ => replay.inputs.push(Span { ticks: 1, input }),
        }
        replay.ticks += 1;
        if replay.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            replay.checkpoints.push(hash(world));
        }
    }

    /// The replay so far, which leads to `world`. Recording can go on.
    pub fn finish(&self, world: &World) -> Replay {
        Replay {
            hash: hash(world),
            ..self.0.clone()
        }
    }
}

impl Replay {
    /// Whether these bytes are meant as a replay, which may have any file name.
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

    pub fn rules(&self) -> &Rules {
        &self.rules.0
    }

    /// The world at its start, unless the map would make the inputs mean something else.
    pub fn world(&self, level: Arc<Level>) -> Result<World, StoreError> {
        let level = level_for(level, self.rules())?;
        if !self.map.matches(&level) {
            return Err(StoreError::new(format_args!(
                "the map has changed since the replay was recorded: put {} back as it was",
                self.map.source
            )));
        }
        let rules = self.rules.0.clone();
        Ok(match &self.start {
            Some(state) => World::restore(level, rules, &v2::State::live(state)).0,
            None => World::new(level, rules, self.options.live()),
        })
    }

    /// Plays every tick with no window, and gives the final hash if all are as recorded.
    /// `progress` is told of each tick that has been played.
    pub fn verify(
        &self,
        level: Arc<Level>,
        mut progress: impl FnMut(u64),
    ) -> Result<Digest, StoreError> {
        let mut world = self.world(level)?;
        self.check(0, &world)?;
        for (played, input) in (1..).zip(self.inputs()) {
            world.step(input);
            self.check(played, &world)?;
            progress(played);
        }
        Ok(self.hash)
    }

    /// Holds a world that has had `played` inputs against the hash for that tick, if there is one.
    pub fn check(&self, played: u64, world: &World) -> Result<(), StoreError> {
        let second = played
            .is_multiple_of(CHECKPOINT_TICKS)
            .then_some(played / CHECKPOINT_TICKS);
        let checkpoint = second.and_then(|second| {
            self.checkpoints
                .get(usize::try_from(second.checked_sub(1)?).ok()?)
        });
        let mut recorded = checkpoint
            .into_iter()
            .chain((played == self.ticks).then_some(&self.hash));
        let Some((reached, recorded)) =
            recorded.find_map(|&recorded| Some((hash(world), recorded)).filter(|(a, b)| a != b))
        else {
            return Ok(());
        };
        let agreed = (played.saturating_sub(1) / CHECKPOINT_TICKS)
            .min(self.checkpoints.len() as u64)
            * CHECKPOINT_TICKS;
        Err(StoreError::new(format_args!(
            "the replay parts from its recording after tick {agreed} and by tick {played}, where it has hash \
             {reached} and was recorded with {recorded}: its inputs, rules, options or hashes have been changed"
        )))
    }
}
