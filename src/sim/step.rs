//! The ways to start a game, and the one way to move it on.

use std::sync::Arc;

use super::event::{Event, Outcome, Phase, Refusal};
use super::input::{Command, Input, Item};
use super::play::motion::Company;
use super::play::*;
use super::setting::{Options, Setting};
use super::state::{Dialog, State};
use super::world::World;
use crate::level::Level;
use crate::rules::{Clock, Rules};

impl World {
    /// Advances by one tick, and says what happened.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        self.state.tick += 1;
        self.state.remember_positions();
        if let Some(command) = input.command {
            self.obey(command);
        }
        if self.state.dialog.is_some() {
            if !input.plan {
                season::wait_in_dialog(self);
            }
        } else if self.state.outcome == Outcome::Playing {
            self.play(self.permitted(input));
        }
        std::mem::take(&mut self.events)
    }

    fn play(&mut self, input: Input) {
        walking::walk(self, input);
        farming::notice_row(self);
        chores::work(self, input);
        motion::turn_pieces(self, input.flip);
        // A puzzle's own meteors wait for its shower.
        if self.rules().switches.clock != Clock::OneShower
            || self.state.calendar.phase == Phase::Night
        {
            landing::send(self);
            landing::land(self);
            sling::shoot(self, input);
            sling::fly_pebbles(self);
            contacts::sweep(self);
            self.run_table(Company::Everyone);
            shards::take_tolls(self);
        }
        walking::gather_stardust(self);
        if self.state.farmer.health == 0 {
            season::end(self, Outcome::Lost);
        } else {
            season::advance_clock(self, input.plan);
        }
    }

    /// One tick of the meteors on the table. The forecast runs just this.
    pub(super) fn run_table(&mut self, company: Company) {
        let met = motion::fly(self, company);
        contacts::resolve(self, &met);
        crops::trample(self);
        crops::feed(self);
        motion::cool(self);
    }

    fn permitted(&self, input: Input) -> Input {
        match self.rules().switches.peaceful {
            true => Input {
                work: false,
                dash: false,
                shield: false,
                sling: false,
                ..input
            },
            false => input,
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        if let Err(why) = self.attempt(command) {
            let at = match command {
                Command::Tend(cell)
                | Command::Place(_, cell, _)
                | Command::Move(_, cell, _)
                | Command::TakeBack(cell)
                | Command::Pour { cell, .. } => cell.centre(self.level()),
                _ => self.state.farmer.position,
            };
            self.refuse(why, at);
        }
    }

    pub(super) fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        let (switches, dialog) = (self.rules().switches.clone(), self.state.dialog);
        let may_build = self.may_build();
        match command {
            Command::Select(Item::Seeds(crop)) if !self.rules().crops.has(crop) => {
                return Err(Refusal::NotSold);
            }
            Command::Select(item) => self.state.farmer.hold(item),
            Command::Gentle(gentle) => self.state.options.gentle = gentle,
            Command::Close => season::close_dialog(self, 0),
            Command::Choose(choice) if dialog.is_some() => {
                season::close_dialog(self, choice.into())
            }
            Command::Trade(deal) if dialog == Some(Dialog::Shop) => market::trade(self, deal)?,
            Command::PlayOn if self.state.outcome == Outcome::Won && self.setting.is_season() => {
                self.state.outcome = Outcome::Playing
            }
            Command::Choose(_) | Command::Trade(_) | Command::PlayOn => {}
            Command::Retry if self.may_retry() => self.retry(),
            Command::Pour {
                cell,
                count,
                stones,
            } if switches.tap => tap::pour(self, cell, count, stones)?,
            Command::Drain if switches.tap => drop(self.state.meteors.remove_if(|_| true)),
            Command::Retry | Command::Pour { .. } | Command::Drain => return Err(Refusal::NotNow),
            _ if !may_build => return Err(Refusal::NotNow),
            Command::Place(kind, cell, turn) => {
                building::make(self, building::placing(self, kind, cell, turn)?)?
            }
            Command::Move(from, to, turn) => {
                building::make(self, building::moving(self, from, to, turn)?)?
            }
            Command::TakeBack(cell) => match building::digging_up(self, cell) {
                Some(digging) => building::make(self, digging)?,
                None if self.state.land.field.plant(cell).is_some() => farming::tend(self, cell)?,
                None => building::make(self, building::taking_back(self, cell)?)?,
            },
            Command::Undo => building::undo(self)?,
            Command::Tend(cell) => match building::repairing(self, cell) {
                Some(repair) => building::make(self, repair)?,
                None if switches.chores => farming::tend(self, cell)?,
                None => return Err(Refusal::NotNow),
            },
            Command::Shop if switches.chores && self.level().trader.is_some() => {
                self.state.dialog = Some(Dialog::Shop)
            }
            Command::Night if switches.clock != Clock::EndlessDay => {
                match self.state.calendar.phase {
                    Phase::Day => season::begin(self, Phase::Dusk),
                    _ => season::begin(self, Phase::Night),
                }
            }
            Command::Shop | Command::Night => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Whether pieces can be placed, and tiles tended, by pointing.
    pub fn may_build(&self) -> bool {
        let state = &self.state;
        let is_free = state.outcome == Outcome::Playing && state.dialog.is_none();
        self.rules().switches.building && is_free && state.calendar.phase != Phase::Night
    }

    /// A season goes back only from a loss, and a puzzle at any time.
    pub fn may_retry(&self) -> bool {
        self.state.evening.is_some()
            && (self.state.outcome == Outcome::Lost || !self.setting.is_season())
    }

    fn retry(&mut self) {
        if let Some(evening) = self.state.evening.take() {
            let state = State {
                tick: self.state.tick,
                options: self.state.options,
                evening: None,
                ..*evening
            };
            self.replace(self.setting.clone(), &state);
            self.events.push(Event::Retried);
        }
    }

    pub fn new(level: Arc<Level>, rules: Arc<Rules>, options: Options) -> Self {
        let setting = Setting::new(level, rules, options);
        let state = State::at_start(&setting, options);
        let mut world = Self::assemble(setting, state);
        for day in 2..=world.state.calendar.day {
            if let Some(&charm) = season::charm_offer(&world, day).first() {
                world.state.purse.add_charm(charm);
            }
        }
        if !world.state.purse.charms.is_empty() {
            world.rules_changed();
        }
        landing::place_map_meteors(&mut world);
        aiming::choose_bearings(&mut world);
        world
    }

    /// The game that `state` describes, and what had to be changed for it to fit.
    pub fn restore(level: Arc<Level>, rules: Arc<Rules>, state: &State) -> (Self, Vec<Mended>) {
        restore::restore(Setting::new(level, rules, state.options), state)
    }

    /// Plays on in an edited map. Where meteors never cool, edited ones start again.
    pub fn swap_level(&mut self, level: Arc<Level>) -> Vec<Mended> {
        let restarts = !self.rules().meteors.cool
            && (&level.meteors, &level.game.placed_meteors)
                != (&self.level().meteors, &self.level().game.placed_meteors);
        let setting = Setting::new(level, self.setting.given.clone(), self.state.options);
        let notes = self.replace(setting, &self.state.clone());
        if restarts {
            self.state.meteors.remove_if(|_| true);
            landing::place_map_meteors(self);
        }
        notes
    }

    fn replace(&mut self, setting: Setting, state: &State) -> Vec<Mended> {
        let (world, notes) = restore::restore(setting, state);
        *self = Self {
            revision: self.revision + 1,
            swarm: std::mem::take(&mut self.swarm),
            ..world
        };
        notes
    }
}
