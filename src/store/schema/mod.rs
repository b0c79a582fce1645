//! A game's state as files hold it, apart from the types that play uses.
//!
//! A version's schema never changes once it is released. To store something new, add the next
//! version, a step to it in `migrate`, and point `live` at it.

mod live;
mod migrate;
pub mod v1;
pub mod v2;

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::format::Digest;
use crate::rules::{Preset, Rules};
use crate::sim::World;
pub use live::Stored;
pub use migrate::{map_from_v1, rules_from_v1, state_from_v1};

/// FNV-1a of the state as it is stored, so that no field can be left out.
///
/// Classic is hashed as version 1 stored it, since release 1's replays hold such hashes.
pub fn hash(world: &World) -> Digest {
    let state = v2::State {
        evening: None,
        ..Stored::of(world.state())
    };
    let is_classic = world.rules().preset == Preset::Classic;
    let json = match is_classic
        .then(|| migrate::state_to_v1(&state, world.mode()))
        .flatten()
    {
        Some(old) => serde_json::to_vec(&old),
        None => serde_json::to_vec(&state),
    };
    let mut hasher = FnvHasher::default();
    hasher.write(&json.expect("the state is plain data"));
    Digest(hasher.finish())
}

/// Rules inside a file, which are checked as they are read.
#[derive(Clone, Debug, PartialEq)]
pub struct CarriedRules(pub Arc<Rules>);

impl Serialize for CarriedRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CarriedRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = Rules::from_json(Deserialize::deserialize(deserializer)?);
        rules
            .map(|rules| Self(Arc::new(rules)))
            .map_err(|error| serde::de::Error::custom(format_args!("in its rules, {error}")))
    }
}
