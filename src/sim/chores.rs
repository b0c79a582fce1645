//! The Use key: what it would do here and now, and doing it.

use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{
    Cell, Crop, Deed, Dialog, Event, Gain, Input, Item, Mode, Outcome, Phase, Refusal, Swing, World,
};
use crate::collision::{Aabb, Vec2};
use crate::level::MARKER_REACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chore {
    Hoe,
    Sow(Crop),
    Water,
    Harvest(Crop),
    Ripen,
    Shake,
    Chop,
    Build,
    Repair,
    TakeDown,
    Trade,
    Sleep,
}

impl Chore {
    pub fn label(self) -> String {
        match self {
            Self::Hoe => "Hoe".into(),
            Self::Sow(crop) => format!("Sow {}", crop.name()),
            Self::Water => "Water".into(),
            Self::Harvest(crop) => format!("Pick {}", crop.name()),
            Self::Ripen => "Ripen".into(),
            Self::Shake => "Shake".into(),
            Self::Chop => "Chop".into(),
            Self::Build => "Build fence".into(),
            Self::Repair => "Repair".into(),
            Self::TakeDown => "Take down".into(),
            Self::Trade => "Trade".into(),
            Self::Sleep => "Bring on the night".into(),
        }
    }

    /// What would be a nuisance if done by accident takes a fresh press.
    pub(super) fn repeats(self) -> bool {
        !matches!(self, Self::TakeDown | Self::Trade | Self::Sleep)
    }
}

/// A chore within reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub chore: Chore,
    pub at: Vec2,
    /// The tile, for chores that work on one.
    pub cell: Option<Cell>,
    /// Why pressing Use would fail.
    pub refusal: Option<Refusal>,
}

impl Target {
    pub(super) fn at(chore: Chore, at: Vec2) -> Self {
        Self {
            chore,
            at,
            cell: None,
            refusal: None,
        }
    }

    /// The first reason given is the one that stands.
    pub(super) fn refused_if(self, refused: bool, why: Refusal) -> Self {
        Self {
            refusal: self.refusal.or(refused.then_some(why)),
            ..self
        }
    }
}

impl World {
    /// What Use would do now.
    pub fn chore(&self) -> Option<Target> {
        let playing = self.mode() == Mode::Farm && self.state.outcome == Outcome::Playing;
        if !playing || self.state.season.phase == Phase::Night {
            return None;
        }
        let marker = |chore, area: Option<Aabb>| {
            area.filter(|&area| self.can_touch(area))
                .map(|area| Target::at(chore, area.centre()))
        };
        marker(Chore::Trade, self.level.trader)
            .or_else(|| marker(Chore::Sleep, self.level.bed))
            .or_else(|| match self.state.player.holding {
                Item::Fence => (self
                    .field_chore()
                    .filter(|target| target.chore != Chore::Hoe))
                .or_else(|| self.tree_chore())
                .or_else(|| self.fence_chore()),
                _ => self.field_chore().or_else(|| self.tree_chore()),
            })
    }

    fn can_touch(&self, area: Aabb) -> bool {
        self.can_touch_from(self.state.player.position, area)
    }

    /// A trigger area: it is within reach, and no wall lies between.
    pub(super) fn can_touch_from(&self, position: Vec2, area: Aabb) -> bool {
        let reach = super::player::hitbox_at(position).inflated(Vec2::splat(2.0 * MARKER_REACH));
        reach.overlaps(&area) && self.can_see(position, area)
    }

    pub(super) fn tile_target(&self, chore: Chore, cell: Cell) -> Target {
        Target {
            cell: Some(cell),
            ..Target::at(chore, self.cell_centre(cell))
        }
    }

    pub(super) fn work(&mut self, input: Input) {
        let player = &mut self.state.player;
        let fresh = input.work && !player.was_working;
        player.was_working = input.work;
        player.swing = player.swing.and_then(|swing| {
            (swing.ticks_left > 1).then(|| Swing {
                ticks_left: swing.ticks_left - 1,
                ..swing
            })
        });
        // A fresh press cuts a swing short, so that no tap is lost.
        if !(fresh || input.work && player.swing.is_none()) {
            return;
        }
        match self.chore() {
            Some(Target {
                refusal: Some(why),
                at,
                ..
            }) if fresh => {
                self.events.push(Event::Refused { why, at });
            }
            Some(target) if target.refusal.is_none() && (fresh || target.chore.repeats()) => {
                self.perform(target);
            }
            _ => {}
        }
    }

    fn perform(&mut self, Target { chore, at, .. }: Target) {
        let cell = self.cell_at(at);
        let mut gain: Option<Gain> = None;
        match chore {
            Chore::Hoe => self.hoe(cell),
            Chore::Sow(_) | Chore::Water | Chore::Harvest(_) | Chore::Ripen => {
                gain = self.tend(chore, cell);
            }
            Chore::Shake | Chore::Chop => gain = self.work_tree(),
            Chore::Build | Chore::Repair => self.build_fence(cell),
            Chore::TakeDown => gain = self.take_down_fence(cell),
            Chore::Trade => self.state.dialog = Some(Dialog::Shop),
            Chore::Sleep => {
                self.learn(Deed::Sleep);
                self.begin(Phase::Night);
            }
        }
        if !matches!(chore, Chore::Trade | Chore::Sleep) {
            self.state.player.swing = Some(Swing {
                chore,
                ticks_left: SWING_TICKS,
            });
        }
        self.events.push(Event::Worked { chore, at, gain });
    }
}
