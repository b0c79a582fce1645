//! A saved season.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Fault;
use super::format::Format;
use super::map_ref::{MapRef, MapSource};
use super::schema::{self, CarriedRules, Stored, v1, v2};
use crate::level::Level;
use crate::rules::Rules;
use crate::sim::{Mended, World};

/// Which season a save is of, and how far on it is. One that is further on is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress {
    pub day: u32,
    pub tick: u64,
    pub seed: u64,
}

impl Progress {
    /// Whether this is the same season, and no earlier in it.
    pub fn follows(self, other: Self) -> bool {
        self.seed == other.seed && self.tick >= other.tick
    }
}

/// A season in progress, with the map and the rules that it was played on and by.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub map: MapRef,
    rules: CarriedRules,
    state: v2::State,
}

impl Format for SavedGame {
    const KIND: &'static str = "save";
    const VERSION: u64 = 2;
    const SEALED: bool = true;

    fn migrate(_: u64, body: Value) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct V1 {
            map: MapRef,
            state: v1::State,
        }
        let V1 { mut map, state } = serde_json::from_value(body)?;
        map.source = schema::map_from_v1(map.source);
        let rules = CarriedRules(schema::rules_from_v1(&state.options.mode));
        Ok(Self {
            map,
            rules,
            state: schema::state_from_v1(state)?,
        })
    }
}

impl SavedGame {
    pub fn of(map: &MapSource, world: &World) -> Self {
        Self {
            map: MapRef::new(map, world),
            rules: CarriedRules(world.setting().given.clone()),
            state: Stored::of(world.state()),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules.0
    }

    pub fn day(&self) -> u32 {
        self.state.calendar.day
    }

    pub(super) fn progress(&self) -> Progress {
        Progress {
            day: self.day(),
            tick: self.state.tick,
            seed: self.state.options.seed,
        }
    }

    /// Goes on with the season, and says what no longer fits if the map has been edited.
    pub fn resume(self, level: Arc<Level>) -> (World, Vec<Mended>) {
        World::restore(level, self.rules.0, &self.state.live())
    }
}
