//! Plays one season, and takes its measure.

use std::path::Path;
use std::sync::Arc;

use crate::level::{self, Level, Source};
use crate::rules::{Id, Rules};
use crate::sim::autoplay::pinball::{Builder, Strategy};
use crate::sim::{Event, Off, Options, Outcome, Phase, State, Tally, World};

/// Far longer than any season.
const MOST_TICKS: u64 = 100_000;

pub fn farm(name: &str) -> Arc<Level> {
    Arc::new(level::load(&Source::BuiltIn, Path::new(&format!("{name}.tmx"))).unwrap())
}

#[derive(Clone, Debug, Default)]
pub struct Night {
    pub ticks: u32,
    /// The meteors on the ground, summed over those ticks, and the most at once.
    pub meteor_ticks: u32,
    pub peak: u32,
    /// From this nightfall to the next, so with the crops that the night fed.
    pub earned: u32,
}

pub struct Season {
    pub nights: Vec<Night>,
    /// One for each meteor in each bounce.
    pub bounces: u32,
    /// Those that landed, and those that stones broke into.
    pub meteors: u32,
    /// The kinds of piece and crop that stood through a night, and the charms.
    pub used: Vec<Id>,
    pub end: State,
}

impl Season {
    pub fn play(
        farm: &Arc<Level>,
        rules: &Arc<Rules>,
        options: Options,
        strategy: Strategy,
    ) -> Self {
        let mut world = World::new(farm.clone(), rules.clone(), options);
        let mut builder = Builder::new(strategy);
        let (mut nights, mut used) = (Vec::<Night>::new(), Vec::new());
        let mut bounces = 0;
        while world.state().outcome == Outcome::Playing {
            let earned = world.state().purse.earned;
            let events = world.step(builder.input(&world));
            let state = world.state();
            assert!(
                state.tick < MOST_TICKS,
                "stuck on day {}",
                state.calendar.day
            );
            for event in events {
                match event {
                    Event::PhaseBegan(Phase::Night) => {
                        nights.push(Night::default());
                        used.extend(state.land.table.pieces.iter().map(|piece| piece.kind));
                        used.extend(state.land.field.plants().map(|(_, plant)| plant.crop));
                    }
                    Event::Bounced { off, .. } if !nights.is_empty() => {
                        bounces += 1 + u32::from(off == Off::Meteor)
                    }
                    _ => {}
                }
            }
            let Some(night) = nights.last_mut() else {
                continue;
            };
            night.earned += state.purse.earned - earned;
            if state.calendar.phase == Phase::Night {
                let meteors = state.meteors.all.len() as u32;
                night.ticks += 1;
                night.meteor_ticks += meteors;
                night.peak = night.peak.max(meteors);
            }
        }
        let end = world.state().clone();
        used.extend(&end.purse.charms);
        used.sort();
        used.dedup();
        Self {
            nights,
            bounces,
            meteors: end.meteors.next_id - 1,
            used,
            end,
        }
    }

    pub fn is_won(&self) -> bool {
        self.end.outcome == Outcome::Won
    }

    pub fn total(&self) -> Tally {
        self.end.ledger.total
    }
}

/// The mean number of meteors on the ground over these nights.
pub fn crowd(nights: &[Night]) -> f32 {
    let sum = |figure: fn(&Night) -> u32| nights.iter().map(figure).sum::<u32>() as f32;
    sum(|night| night.meteor_ticks) / sum(|night| night.ticks)
}
