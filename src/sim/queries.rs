//! What screens ask of a game. None of it changes anything.

use super::event::{Chore, Phase, Refusal};
use super::grid::Cell;
use super::input::{Deal, Item};
use super::parts::{Piece, Price, ticks};
use super::play::{Lane, Offer, Target, aiming, building, chores, farming, market, season};
use super::world::World;
use crate::collision::{Aabb, Vec2};
use crate::rules::{Id, Payment};

const DUSK_DARKNESS: f32 = 0.7;
const LIGHT_FADE_TICKS: u32 = 150;

impl World {
    pub fn cell_at(&self, point: Vec2) -> Cell {
        Cell::at(self.level(), point)
    }

    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        cell.centre(self.level())
    }

    pub fn shield_box(&self) -> Option<Aabb> {
        self.state.farmer.shield(self.rules())
    }

    /// What Use would do now.
    pub fn chore(&self) -> Option<Target> {
        chores::target(self)
    }

    /// What `Command::Tend` would do on a tile.
    pub fn tending(&self, cell: Cell) -> Result<Chore, Refusal> {
        match building::repairing(self, cell) {
            Some(repair) => building::lack(self, repair.cost).map_or(Ok(Chore::Repair), Err),
            None => farming::tending(self, cell),
        }
    }

    /// What can be taken in hand.
    pub fn items(&self) -> Vec<Item> {
        let (rules, purse) = (self.rules(), &self.state.purse);
        let is_to_be_had = |&crop: &Id| purse.seeds_of(crop) > 0 || self.setting.stocks(&crop);
        let seeds = rules.crops.ids().filter(is_to_be_had).map(Item::Seeds);
        // Where pieces are placed by pointing, the fence is one of those.
        let others = [Item::Fence, Item::Stardust]
            .into_iter()
            .filter(|_| !rules.switches.building);
        seeds
            .chain(others)
            .filter(|_| rules.switches.chores)
            .collect()
    }

    /// The pieces that are sold today, or were until they ran out.
    pub fn pieces_on_sale(&self) -> Vec<Id> {
        let ids = self.rules().pieces.ids();
        ids.filter(|&kind| self.price(kind) != Err(Refusal::NotSold))
            .collect()
    }

    /// What the next piece of a kind costs.
    pub fn price(&self, kind: Id) -> Result<Price, Refusal> {
        building::price(self, kind)
    }

    pub fn refund(&self, piece: &Piece) -> Price {
        building::refund(self, piece)
    }

    /// The rows of the shop.
    pub fn deals(&self) -> Vec<Deal> {
        market::deals(self)
    }

    pub fn offer(&self, deal: Deal) -> Offer {
        market::offer(self, deal)
    }

    pub fn charm_offer(&self) -> Vec<Id> {
        season::charm_offer(self, self.state.calendar.day)
    }

    /// A safe night, and then a rich one.
    pub fn night_offer(&self) -> Vec<Id> {
        season::night_offer(self)
    }

    /// Coins to earn by the last dawn; in a puzzle, meteors to collect.
    pub fn goal(&self) -> Option<u32> {
        self.rules().season.goal
    }

    pub fn next_payment(&self) -> Option<Payment> {
        season::next_payment(self)
    }

    /// Where tonight's aimed waves will come from.
    pub fn lanes(&self) -> Vec<Lane> {
        aiming::lanes(self)
    }

    /// How long the present phase lasts, unless it is endless.
    pub fn phase_ticks(&self) -> Option<u32> {
        season::phase_ticks(self)
    }

    /// From 0 in daylight to 1 at night.
    pub fn darkness(&self) -> f32 {
        let date = &self.state.calendar;
        let progress = |ticks: u32| (date.clock as f32 / ticks.max(1) as f32).min(1.0);
        match date.phase {
            // A day's clock can wait for a builder, who needs the light.
            Phase::Day
                if date.day == 1
                    || self.rules().switches.building && self.state.dialog.is_none() =>
            {
                0.0
            }
            Phase::Day => DUSK_DARKNESS * (1.0 - progress(LIGHT_FADE_TICKS)),
            Phase::Dusk => DUSK_DARKNESS * progress(ticks(self.rules().season.dusk_seconds)),
            Phase::Night => DUSK_DARKNESS + (1.0 - DUSK_DARKNESS) * progress(LIGHT_FADE_TICKS),
        }
    }
}
