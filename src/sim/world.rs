//! A game in progress: its state, and what is worked out from that.

use std::sync::Arc;

use super::event::{Event, Refusal};
use super::setting::Setting;
use super::state::State;
use super::terrain::{SPARKS, STONES, Terrain};
use super::tonight::Tonight;
use crate::collision::broad::BroadPhase;
use crate::collision::{Body, Layers, Swarm, TurnedMask, Vec2};
use crate::level::{Level, PLAYER_SIZE};
use crate::meteorites::{self, SIZES};
use crate::rules::{Mode, Rules};

#[derive(Clone)]
pub struct World {
    pub(super) setting: Setting,
    pub(super) state: State,
    pub(super) terrain: Terrain,
    pub(super) tonight: Arc<Tonight>,
    /// Goes up whenever the forecast may have changed.
    pub(super) revision: u64,
    pub(super) swarm: Swarm,
    /// The swarm's working copy of the meteors.
    pub(super) bodies: Vec<Body>,
    /// The catalogue's and then the map's own, if it has any.
    pub(super) masks: Option<Arc<[TurnedMask]>>,
    /// Whether the meteor of each mask is a spark or a stone.
    pub(super) layers: Vec<Layers>,
    /// What has happened so far in this tick.
    pub(super) events: Vec<Event>,
}

impl World {
    /// `setting` must already wear the state's charms.
    pub(super) fn assemble(setting: Setting, state: State) -> Self {
        let sizes = (0..meteorites::masks().len()).map(|mask| (mask % usize::from(SIZES)) as u8);
        let sizes = sizes.chain(setting.own_rocks.iter().map(|rock| rock.size));
        let layer = |size| {
            if size < setting.rules.meteors.stone_size {
                SPARKS
            } else {
                STONES
            }
        };
        let own_masks = setting.own_rocks.iter().map(|rock| rock.mask());
        let all_masks = || {
            meteorites::masks()
                .iter()
                .chain(own_masks)
                .cloned()
                .collect()
        };
        Self {
            terrain: Terrain::new(&setting, state.options),
            tonight: Arc::new(Tonight::of(&setting, state.options.seed, &state.calendar)),
            revision: 0,
            swarm: Swarm::default(),
            bodies: Vec::new(),
            masks: (!setting.own_rocks.is_empty()).then(all_masks),
            layers: sizes.map(layer).collect(),
            events: Vec::new(),
            setting,
            state,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.setting.level
    }

    /// The rules in force: the map's changes and the charms are in them.
    pub fn rules(&self) -> &Rules {
        &self.setting.rules
    }

    pub fn mode(&self) -> Mode {
        self.setting.given.mode
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn tonight(&self) -> &Tonight {
        &self.tonight
    }

    /// A forecast holds for as long as this stays the same.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes how fast close meteors are found, and nothing else.
    pub fn set_broad_phase(&mut self, broad_phase: BroadPhase) {
        self.swarm.broad_phase = broad_phase;
    }

    /// Brings the colliders up to date. If a piece now lies on the farmer, they step aside.
    pub(super) fn land_changed(&mut self) {
        self.terrain.rebuild(&self.state.land, &self.setting);
        self.revision += 1;
        let position = self.state.farmer.position;
        if !self.terrain.can_stand(position) {
            let free = self
                .terrain
                .for_farmer()
                .nearest_free(position, PLAYER_SIZE);
            self.state
                .farmer
                .put_at(free.unwrap_or(self.setting.level.start));
        }
    }

    /// Works out tonight's meteors again, after the day or the choice of night has changed.
    pub(super) fn night_changed(&mut self) {
        self.tonight = Arc::new(Tonight::of(
            &self.setting,
            self.state.options.seed,
            &self.state.calendar,
        ));
        self.revision += 1;
    }

    /// Works everything out again, after the charms or the whole state have changed.
    pub(super) fn rules_changed(&mut self) {
        self.setting.wear(&self.state.purse.charms);
        *self = Self {
            revision: self.revision,
            swarm: std::mem::take(&mut self.swarm),
            events: std::mem::take(&mut self.events),
            ..Self::assemble(self.setting.clone(), self.state.clone())
        };
        self.land_changed();
    }

    pub(super) fn refuse(&mut self, why: Refusal, at: Vec2) {
        self.events.push(Event::Refused { why, at });
    }
}
