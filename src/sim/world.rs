//! A game in progress, and its tick.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::terrain::Terrain;
use super::tuning::*;
use super::*;
use crate::collision::broad::BroadPhase;
use crate::collision::{Swarm, Vec2};
use crate::level::Level;

/// A level and the [`State`] of play on it. The rest is worked out from those two.
#[derive(Clone)]
pub struct World {
    pub(super) level: Arc<Level>,
    pub(super) state: State,
    pub(super) terrain: Terrain,
    pub(super) swarm: Swarm,
    /// What has happened so far in this tick.
    pub(super) events: Vec<Event>,
}

impl World {
    pub fn new(level: Arc<Level>, options: Options) -> Self {
        let state = State::at_start(&level, options);
        let mut world = Self::assemble(level, state);
        world.place_map_meteors();
        world.choose_bearings();
        world
    }

    pub(super) fn assemble(level: Arc<Level>, state: State) -> Self {
        let terrain = Terrain::of(&level);
        Self {
            level,
            state,
            terrain,
            swarm: Swarm::default(),
            events: Vec::new(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn mode(&self) -> Mode {
        self.state.options.mode
    }

    /// Changes how fast close meteors are found, and nothing else.
    pub fn set_broad_phase(&mut self, broad_phase: BroadPhase) {
        self.swarm.broad_phase = broad_phase;
    }

    /// FNV-1a of the state as it is saved, so no field can be left out.
    pub fn hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(&self.state).expect("the state is plain data"));
        hasher.finish()
    }

    /// Advances by one tick, and says what happened.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        self.state.tick += 1;
        self.state.remember_positions();
        if let Some(command) = input.command {
            self.obey(command);
        }
        if self.state.dialog.is_some() {
            self.wait_in_dialog();
        } else if self.mode() == Mode::Sandbox {
            self.move_player(Input {
                dash: false,
                shield: false,
                ..input
            });
            self.bounce_meteors();
        } else if self.state.outcome == Outcome::Playing {
            self.play(input);
        }
        std::mem::take(&mut self.events)
    }

    fn play(&mut self, input: Input) {
        self.move_player(input);
        self.notice_progress();
        self.work(input);
        self.send_meteors();
        self.land_meteors();
        self.sling(input);
        self.bat_what_the_shield_covers();
        let hits = self.bounce_meteors();
        self.suffer(&hits);
        self.trample_crops();
        self.cool_meteors();
        self.gather_stardust();
        if self.state.player.health == 0 {
            self.end(Outcome::Lost);
        } else {
            self.advance_clock();
        }
    }

    fn obey(&mut self, command: Command) {
        let state = &mut self.state;
        match command {
            Command::Select(item) => state.player.holding = item,
            Command::Trade(deal) if state.dialog == Some(Dialog::Shop) => self.trade(deal),
            Command::Close => state.dialog = None,
            Command::PlayOn if state.outcome == Outcome::Won => state.outcome = Outcome::Playing,
            Command::Gentle(gentle) => state.options.gentle = gentle,
            Command::Trade(_) | Command::PlayOn => {}
        }
    }

    fn wait_in_dialog(&mut self) {
        match &mut self.state.dialog {
            Some(Dialog::Dawn { ticks_left: 0, .. }) => self.state.dialog = None,
            Some(Dialog::Dawn { ticks_left, .. }) => *ticks_left -= 1,
            _ => {}
        }
    }

    /// The one of `points` that is nearest to the farmer.
    pub(super) fn nearest(&self, points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        let distance = |point: &Vec2| point.distance_squared(self.state.player.position);
        points.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

impl State {
    fn at_start(level: &Level, options: Options) -> Self {
        Self {
            options,
            tick: 0,
            outcome: Outcome::Playing,
            score: 0,
            player: Player::at(level.start),
            pocket: Pocket {
                coins: FIRST_COINS,
                wood: FIRST_WOOD,
                seeds: PerCrop(FIRST_SEEDS),
                ..Pocket::default()
            },
            season: Season {
                day: 1,
                phase: if options.mode == Mode::Dodge {
                    Phase::Night
                } else {
                    Phase::Day
                },
                clock: 0,
                raining: false,
                won: false,
                tally: Tally::default(),
                total: Tally::default(),
                bearings: Vec::new(),
                sent: 0,
            },
            dialog: None,
            plots: Vec::new(),
            fences: Vec::new(),
            trees: orchard::fresh_trees(level),
            falling: Vec::new(),
            meteors: Vec::new(),
            pebbles: Vec::new(),
            stardust: Vec::new(),
            learned: Vec::new(),
            next_meteor_id: 1,
            rng: Xoshiro256PlusPlus::seed_from_u64(options.seed),
        }
    }

    fn remember_positions(&mut self) {
        self.player.previous = self.player.position;
        for meteor in &mut self.meteors {
            meteor.previous = meteor.position;
        }
        for pebble in &mut self.pebbles {
            pebble.previous = pebble.position;
        }
        for dust in &mut self.stardust {
            dust.previous = dust.position;
        }
    }
}
