//! Teaching by doing: each prompt stays until its deed is done, and the clock runs meanwhile.

use serde::{Deserialize, Serialize};

use super::tuning::TICKS_PER_SECOND;
use super::{Mode, PerCrop, Phase, Plot, World};
use crate::collision::Vec2;

/// Prompts stop after this day, done or not.
const LAST_TAUGHT_DAY: u32 = 3;
const DODGE_TAUGHT_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// How far from the start counts as having walked.
const WALKED: f32 = 80.0;
/// How many crops count as a row.
const ROW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Walk,
    Hoe,
    Sow,
    Water,
    SowRow,
    Chop,
    Build,
    Sleep,
    Shield,
    Sling,
    Dash,
    Collect,
    Harvest,
    Sell,
}

impl Deed {
    /// The screen replaces each word in braces by the name of its key.
    pub fn text(self) -> &'static str {
        match self {
            Self::Walk => "Walk with {walk}.",
            Self::Hoe => "Face the bare field and press {use} to hoe it.",
            Self::Sow => "Press {use} on hoed soil to sow a seed.",
            Self::Water => "Press {use} once more to water it.",
            Self::SowRow => "Hold {use} and walk along the field to plant a whole row.",
            Self::Chop => "Face a tree and hold {use} to chop it for wood.",
            Self::Build => "Press {fence}, then hold {use} and sidestep to fence off the arrow.",
            Self::Sleep => "Plant more while it is light. When ready, press {use} at the bed.",
            Self::Shield => "Face a meteor and hold {shield} to bat it away.",
            Self::Sling => "Press {sling} to sling a pebble at a meteor.",
            Self::Dash => "Press {dash} to dash out of harm's way.",
            Self::Collect => "Walk over stardust before it fades.",
            Self::Harvest => "Press {use} on a ripe crop to pick it.",
            Self::Sell => "Press {use} at the stall to sell, and to buy seeds.",
        }
    }
}

/// The next thing to try, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    pub deed: Deed,
    pub at: Option<Vec2>,
}

impl World {
    /// The first deed not yet done that can be done now.
    pub fn prompt(&self) -> Option<Prompt> {
        use Deed::*;
        let state = &self.state;
        let teaching = match self.mode() {
            Mode::Farm => state.season.day <= LAST_TAUGHT_DAY,
            Mode::Dodge => state.season.clock < DODGE_TAUGHT_TICKS,
            Mode::Sandbox => false,
        };
        if !teaching {
            return None;
        }
        // Batting takes skill, so after the first night it no longer holds up the other moves.
        let lessons: &[Deed] = match (state.season.phase, state.season.day) {
            (Phase::Night, 1) => &[Walk, Shield, Collect, Sling, Dash],
            (Phase::Night, _) => &[Walk, Sling, Dash, Shield, Collect],
            _ => &[
                Walk, Harvest, Sell, Hoe, Sow, Water, SowRow, Chop, Build, Sleep,
            ],
        };
        let mut unlearned = lessons.iter().filter(|deed| !state.learned.contains(deed));
        unlearned.find_map(|&deed| self.prompt_for(deed))
    }

    fn prompt_for(&self, deed: Deed) -> Option<Prompt> {
        let (state, level) = (&self.state, &self.level);
        let plot = |wanted: fn(&Plot) -> bool| {
            let plots = state.plots.iter().filter(|plot| wanted(plot));
            self.nearest(plots.map(|plot| self.cell_centre(plot.cell)))
        };
        let first_day = state.season.day == 1;
        let at = match deed {
            Deed::Walk | Deed::Shield | Deed::Sling | Deed::Dash => {
                return Some(Prompt { deed, at: None });
            }
            Deed::Hoe => self.nearest(self.farmable().map(|cell| self.cell_centre(cell))),
            Deed::Sow => plot(|plot| plot.plant.is_none()),
            Deed::Water => plot(|plot| plot.plant.is_some() && !plot.watered),
            Deed::SowRow if state.pocket.seeds != PerCrop::default() => self.field_centre(),
            Deed::Harvest => plot(|plot| plot.plant.is_some_and(|plant| plant.is_ripe())),
            Deed::Chop => {
                let standing = state.trees.iter().filter(|tree| tree.regrowing == 0);
                self.nearest(standing.map(|tree| tree.at))
            }
            Deed::Build if state.pocket.wood > 0 && !state.plots.is_empty() => self
                .forecast()?
                .lanes
                .first()
                .map(|lane| lane.from.lerp(lane.to, 0.35)),
            Deed::Sleep if first_day => level.bed.map(|bed| bed.centre()),
            Deed::Sell
                if !first_day && state.pocket.harvest_worth() + state.pocket.stardust > 0 =>
            {
                level.trader.map(|stall| stall.centre())
            }
            Deed::Collect => self.nearest(state.stardust.iter().map(|dust| dust.position)),
            Deed::SowRow | Deed::Build | Deed::Sleep | Deed::Sell => None,
        };
        at.is_some().then_some(Prompt { deed, at })
    }

    pub(super) fn learn(&mut self, deed: Deed) {
        if !self.state.learned.contains(&deed) {
            self.state.learned.push(deed);
        }
    }

    /// The deeds that no single press completes.
    pub(super) fn notice_progress(&mut self) {
        if self.state.player.position.distance(self.level.start) > WALKED {
            self.learn(Deed::Walk);
        }
        if self.crop_spots().count() >= ROW {
            self.learn(Deed::SowRow);
        }
    }
}
