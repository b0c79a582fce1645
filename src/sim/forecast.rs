//! Where tonight's meteors will go. A few of the very meteors that will fall are run across a copy
//! of the table by the night's own code, each as if it were alone.

use super::event::Event;
use super::input::Command;
use super::play::landing;
use super::play::motion::Company;
use super::state::State;
use super::tonight::Drop;
use super::world::World;
use crate::collision::{Aabb, Vec2};
use crate::sim::event::Refusal;

/// What a player is shown: this many meteors of each shower, through this many bounces.
const SPARKS_SHOWN: usize = 7;
const STONES_SHOWN: usize = 2;
const BOUNCES_SHOWN: usize = 3;
/// A path goes on for this long after its last bounce, to show where that sends it.
const TAIL_TICKS: usize = 45;
const LONGEST_PATH: usize = 900;
const MOST_PATHS: usize = 120;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub bands: Vec<Band>,
    pub paths: Vec<Path>,
}

/// Where one shower lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub area: Aabb,
    pub count: u32,
    pub has_stones: bool,
    pub has_comet: bool,
    /// Into the night.
    pub first_seconds: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// An index into [`Forecast::bands`], and one into `Tonight::drops`.
    pub band: usize,
    pub drop: usize,
    pub is_stone: bool,
    /// Where it lands, and where it is after each tick.
    pub points: Vec<Vec2>,
    /// Where it touches at each bounce, and its charge after that.
    pub bounces: Vec<(Vec2, u8)>,
    /// The crops that it feeds, each with its index in `points` by then.
    pub fed: Vec<(Vec2, usize)>,
    /// What wells and bells pay for it.
    pub coins: u32,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It goes on, beyond what is shown.
    Onward,
    Sunk,
    /// It has cooled, or been crushed.
    Crumbled,
    /// It has come within reach of something that spins, and all then depends on timing.
    Spinner,
}

impl World {
    pub fn forecast(&self) -> Forecast {
        self.trace(SPARKS_SHOWN, BOUNCES_SHOWN)
    }

    /// The game as it would be after `command`: for a ghost of a piece, and its forecast.
    pub fn preview(&self, command: Command) -> Result<Self, Refusal> {
        let mut copy = self.without_meteors();
        if command == Command::Retry {
            copy.state.evening.clone_from(&self.state.evening);
        }
        copy.attempt(command).map(|()| copy)
    }

    /// A copy with no meteors, and no evening to go back to. Either can be large.
    fn without_meteors(&self) -> Self {
        let state = &self.state;
        Self {
            setting: self.setting.clone(),
            state: State {
                calendar: state.calendar.clone(),
                ledger: state.ledger.clone(),
                farmer: state.farmer.clone(),
                purse: state.purse.clone(),
                land: state.land.clone(),
                orchard: state.orchard.clone(),
                sky: state.sky.clone(),
                pebbles: state.pebbles.clone(),
                stardust: state.stardust.clone(),
                rng: state.rng.clone(),
                meteors: state.meteors.cleared(),
                evening: None,
                ..*state
            },
            terrain: self.terrain.clone(),
            tonight: self.tonight.clone(),
            masks: self.masks.clone(),
            layers: self.layers.clone(),
            revision: self.revision,
            swarm: Default::default(),
            bodies: Vec::new(),
            events: Vec::new(),
        }
    }

    /// A forecast of the first `sparks` meteors of each shower, through `bounces` bounces.
    pub fn trace(&self, sparks: usize, bounces: usize) -> Forecast {
        let (rules, tonight) = (self.rules(), &self.tonight);
        let showers = tonight.showers.iter().filter(|_| self.has_showers());
        let bands: Vec<Band> = showers
            .map(|shower| Band {
                area: shower.area,
                count: shower.count,
                has_stones: shower
                    .own_meteor
                    .map_or(shower.sizes[1], |own| self.setting.own_rocks[own].size)
                    >= rules.meteors.stone_size,
                has_comet: shower.blows > 0,
                first_seconds: shower.start,
            })
            .collect();
        let mut wanted: Vec<usize> = bands
            .iter()
            .map(|band| {
                if band.has_stones {
                    sparks.min(STONES_SHOWN.max(sparks / 3))
                } else {
                    sparks
                }
            })
            .collect();
        let is_wanted = |(_, drop): &(usize, &Drop)| {
            let left = wanted.get_mut(drop.shower).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_some()
        };
        let drops = tonight
            .drops
            .iter()
            .enumerate()
            .filter(is_wanted)
            .take(MOST_PATHS);
        Forecast {
            paths: self.follow(drops.collect(), bounces),
            bands,
        }
    }

    fn has_showers(&self) -> bool {
        self.setting.is_season() || self.tonight.night.is_none()
    }

    fn follow(&self, drops: Vec<(usize, &Drop)>, most_bounces: usize) -> Vec<Path> {
        if drops.is_empty() {
            return Vec::new();
        }
        let mut copy = self.without_meteors();
        copy.state.land.table.rest();
        copy.terrain.turn(&copy.state.land.table);
        let spinners: Vec<_> = (self.terrain.fixtures.iter())
            .filter(|fixture| fixture.surface.spin != 0.0)
            .collect();
        let first_id = copy.state.meteors.next_id;
        let mut paths: Vec<Path> = (drops.iter())
            .map(|&(index, drop)| Path {
                band: drop.shower,
                drop: index,
                is_stone: drop.meteor.rock.is_stone(self.rules()),
                points: vec![landing::touch_down(&mut copy, &drop.meteor).position],
                bounces: Vec::new(),
                fed: Vec::new(),
                coins: 0,
                end: End::Crumbled,
            })
            .collect();
        let mut last_ticks = vec![LONGEST_PATH; paths.len()];
        let slot = |id: u32| id.wrapping_sub(first_id) as usize;

        for tick in 1..=LONGEST_PATH {
            copy.state.meteors.remember_positions();
            copy.run_table(Company::Nobody);
            for event in copy.events.drain(..) {
                note(&mut paths, slot, event);
            }
            copy.state.meteors.remove_if(|meteor| {
                // Sparks from a crushed stone are not followed.
                let Some(path) = paths.get_mut(slot(meteor.id)) else {
                    return true;
                };
                let (last_tick, circle) =
                    (&mut last_ticks[slot(meteor.id)], meteor.bounding_circle());
                path.points.push(meteor.position);
                if path.bounces.len() == most_bounces {
                    *last_tick = (tick + TAIL_TICKS).min(*last_tick);
                }
                let margin = circle.radius + meteor.position.distance(meteor.previous);
                if spinners
                    .iter()
                    .any(|spinner| spinner.centre.distance(circle.centre) < spinner.radius + margin)
                {
                    path.end = End::Spinner;
                } else if path.bounces.len() > most_bounces || tick == *last_tick {
                    path.bounces.truncate(most_bounces);
                    path.end = End::Onward;
                }
                path.end != End::Crumbled
            });
            if copy.state.meteors.all.is_empty() {
                break;
            }
        }
        paths
    }
}

fn note(paths: &mut [Path], slot: impl Fn(u32) -> usize, event: Event) {
    let (Event::Bounced { meteor, .. }
    | Event::Charged { meteor, .. }
    | Event::Fed {
        meteor: Some(meteor),
        ..
    }
    | Event::Banked { meteor, .. }
    | Event::Sunk { meteor, .. }) = event
    else {
        return;
    };
    let Some(path) = paths.get_mut(slot(meteor)) else {
        return;
    };
    match event {
        Event::Bounced { at, .. } => path
            .bounces
            .push((at, path.bounces.last().map_or(0, |&(_, charge)| charge))),
        Event::Charged { charge, .. } => path
            .bounces
            .last_mut()
            .into_iter()
            .for_each(|bounce| bounce.1 = charge),
        Event::Fed { at, .. } => path.fed.push((at, path.points.len())),
        Event::Banked { coins, .. } => path.coins = path.coins.saturating_add(coins),
        Event::Sunk { from, .. } => {
            path.points.push(from);
            path.end = End::Sunk;
        }
        _ => {}
    }
}
