//! The autoplayer of the pinball game. By day it picks, searches for a plan and builds it; by
//! night it plays the table.

mod board;
mod dawn;
mod estimate;
mod night;
mod orders;
mod plan;
mod probe;
mod search;
mod strategy;

use super::route::Walker;
use crate::collision::Vec2;
use crate::level::PLAYER_SIZE;
use crate::rules::Side;
use crate::sim::{Chore, Command, Dialog, Input, Phase, World};
use dawn::Hindsight;
use night::Watch;
use plan::Post;
use search::Search;
#[cfg(test)]
pub use strategy::Kit;
pub use strategy::Strategy;

/// The pause between commands, so that a viewer can follow them.
const COMMAND_TICKS: u64 = 6;
/// It starts the night after this long, whether or not it has reached its place.
const WALK_TICKS: u32 = 480;
/// The most lattice points that a search for a way visits.
const SEARCH_LIMIT: u32 = 1200;

#[derive(Clone, Debug)]
pub struct Builder {
    strategy: Strategy,
    stage: Stage,
    post: Option<Post>,
    hindsight: Option<Hindsight>,
    /// What each charm on offer is worth, as far as it has worked that out.
    worths: Vec<f32>,
    walker: Walker,
    watch: Watch,
}

/// How far it has come with the day's work.
#[derive(Clone, Debug)]
enum Stage {
    Picking,
    Planning(Box<Search>),
    /// The commands still to give, last first.
    Building(Vec<Command>),
    /// Ticks left to reach its place for the night.
    Walking(u32),
}

impl Builder {
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            stage: Stage::Picking,
            post: None,
            hindsight: None,
            worths: Vec::new(),
            walker: Walker::with_limit(SEARCH_LIMIT),
            watch: Watch::default(),
        }
    }

    pub fn input(&mut self, world: &World) -> Input {
        let state = world.state();
        let watches = self.strategy.watches_on(state.calendar.day);
        let keys = match (state.dialog, state.calendar.phase) {
            (Some(Dialog::Charms { .. }), _) => self.choose_charm(world),
            (Some(Dialog::Showers { .. }), _) => {
                Input::choosing(dawn::shower(world, self.strategy))
            }
            (Some(_), _) => Input::choosing(Command::Close),
            (None, Phase::Day) => self.work(world),
            (None, Phase::Dusk) => self.take_place(world).unwrap_or_default(),
            (None, Phase::Night) if watches => Input::default(),
            (None, Phase::Night) => self.watch.input(world, &mut self.walker, self.post),
        };
        if state.calendar.phase != Phase::Day {
            self.stage = Stage::Picking;
        }
        Input {
            plan: state.calendar.phase == Phase::Day,
            ..keys
        }
    }

    /// Weighs one charm a tick, and then takes the best.
    fn choose_charm(&mut self, world: &World) -> Input {
        let weighed = self.worths.len();
        if let Some(hindsight) = &mut self.hindsight
            && weighed < world.charm_offer().len()
        {
            let worth = hindsight.worth(world, weighed as u8, self.strategy);
            self.worths.push(worth.unwrap_or(0.0));
            return Input::default();
        }
        let best = (self.worths.drain(..).zip(0..=u8::MAX)).max_by(|a, b| a.0.total_cmp(&b.0));
        Input::choosing(Command::Choose(best.map_or(0, |(_, choice)| choice)))
    }

    fn work(&mut self, world: &World) -> Input {
        let state = world.state();
        let is_due = state.tick.is_multiple_of(COMMAND_TICKS);
        match &mut self.stage {
            Stage::Picking if state.calendar.day >= self.strategy.idles_from => {
                self.stage = Stage::Walking(WALK_TICKS)
            }
            Stage::Picking if is_due => {
                let mut cells = state.land.field.plants().map(|(cell, _)| cell);
                let is_ripe = |cell: &_| matches!(world.tending(*cell), Ok(Chore::Harvest(_)));
                match cells
                    .find(is_ripe)
                    .filter(|_| world.rules().switches.chores)
                {
                    Some(cell) => return Input::choosing(Command::Tend(cell)),
                    None => self.stage = Stage::Planning(Search::new(world, self.strategy).into()),
                }
            }
            Stage::Planning(search) => {
                if !search.fits(world) {
                    self.stage = Stage::Picking;
                } else if search.advance(world) {
                    let plan = search.plan.clone();
                    self.stage = Stage::Building(orders::for_plan(world, &plan, search.sites()));
                    self.post = plan.post;
                    self.hindsight = Some(Hindsight::new(world, plan, self.strategy));
                }
            }
            Stage::Building(orders) if is_due => match orders.pop() {
                Some(order) => return Input::choosing(order),
                None => self.stage = Stage::Walking(WALK_TICKS),
            },
            Stage::Walking(ticks_left) => {
                *ticks_left = ticks_left.saturating_sub(1);
                let has_time = *ticks_left > 0;
                let keys = self.take_place(world).filter(|_| has_time);
                return keys.unwrap_or(Input::choosing(Command::Night));
            }
            Stage::Picking | Stage::Building(_) => {}
        }
        Input::default()
    }

    /// The keys that lead to where it will spend the night: none once there, or if there is no way.
    fn take_place(&mut self, world: &World) -> Option<Input> {
        let (table, position) = (world.setting().table, world.state().farmer.position);
        let keys = if self.strategy.watches_on(world.state().calendar.day) {
            let rim = table.inflated(1.5 * PLAYER_SIZE);
            let exits = Side::ALL.map(|side| {
                let beyond = position + side.direction() * rim.size().max_element();
                rim.closest_point(beyond)
            });
            let exits = exits.into_iter();
            let exit =
                (world.state().farmer).nearest(exits.filter(|&at| world.terrain().can_stand(at)));
            let is_out = |at: Vec2| !table.inflated(PLAYER_SIZE / 2.0).contains(at);
            self.walker.toward(world, exit?, is_out)
        } else {
            let post = self.post?.at;
            let is_near = |at: Vec2| at.distance(post) < PLAYER_SIZE.x / 2.0;
            self.walker.toward(world, post, is_near)
        };
        keys.filter(|keys| keys.direction() != Vec2::ZERO)
    }
}
