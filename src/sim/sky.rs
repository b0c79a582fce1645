//! Where meteors come from: the forecast, the choice of target, and the landing.

use std::f32::consts::TAU;

use rand::RngExt;

use super::input::unit;
use super::showers::{Shower, Wave};
use super::tuning::*;
use super::{Event, Falling, Mode, Phase, World};
use crate::collision::{Aabb, Circle, Vec2};
use crate::meteorites::{Rock, SIZES};

/// How many landing places are tried for one meteor, each further from the forecast.
const ATTEMPTS: u8 = 24;
/// So many of them keep to the forecast.
const FAITHFUL_ATTEMPTS: u8 = 8;

/// Tonight's shower, known from dawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub name: &'static str,
    pub advice: &'static str,
    pub lanes: Vec<Lane>,
}

/// Meteors land about `from`, and skid toward `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub from: Vec2,
    pub to: Vec2,
}

impl World {
    pub fn forecast(&self) -> Option<Forecast> {
        let to = self.focus();
        let lane = |&bearing: &Vec2| {
            let distance = self.depth_of_crops(to, bearing) + RUN_UP.start;
            Lane {
                from: to + bearing * self.open_run(to, bearing, distance).max(SHORTEST_RUN_UP),
                to,
            }
        };
        (self.mode() == Mode::Farm).then(|| Forecast {
            name: self.shower().name,
            advice: self.shower().advice,
            lanes: self.state.season.bearings.iter().map(lane).collect(),
        })
    }

    pub(super) fn shower(&self) -> &'static Shower {
        Shower::of_night(self.state.season.day)
    }

    /// Where no meteor lands. With no goal to miss, hiding would cost nothing, so roofs give way.
    fn shelters(&self) -> &[Aabb] {
        match self.goal() {
            Some(_) => &self.level.indoors,
            None => &[],
        }
    }

    /// The middle of the crops or, with none, of the soil.
    pub(super) fn field_centre(&self) -> Option<Vec2> {
        let count = self.crop_spots().count();
        let mean = (count > 0).then(|| self.crop_spots().sum::<Vec2>() / count as f32);
        mean.or(self.terrain.field)
    }

    fn focus(&self) -> Vec2 {
        self.field_centre().unwrap_or(self.state.player.position)
    }

    /// Turns tonight's lanes to one of the eight ways round that the map leaves most open.
    pub(super) fn choose_bearings(&mut self) {
        let (focus, lanes) = (self.focus(), self.shower().lanes);
        let bearings = |turn: u8| {
            lanes
                .iter()
                .map(move |lane| unit(f32::from(lane + turn) * TAU / 8.0))
        };
        let run = |bearing| self.open_run(focus, bearing, OPEN_ENOUGH);
        let openness = [0, 1, 2, 3, 4, 5, 6, 7].map(|turn| bearings(turn).map(run).sum::<f32>());
        let luck = openness.map(|open| open * self.state.rng.random_range(BEARING_LUCK));
        let best = (0..8).zip(luck).max_by(|a, b| a.1.total_cmp(&b.1));
        self.state.season.bearings = bearings(best.map_or(0, |(turn, _)| turn)).collect();
    }

    pub(super) fn send_meteors(&mut self) {
        let season = &self.state.season;
        if self.mode() == Mode::Dodge {
            self.send_endless_shower();
        } else if season.phase == Phase::Night
            && let Some(clock) = season.clock.checked_sub(HUSH_TICKS)
        {
            for wave in self.shower().waves.iter().filter(|wave| wave.is_due(clock)) {
                (0..wave.abreast).for_each(|_| self.send_from_wave(wave));
            }
        }
    }

    fn send_from_wave(&mut self, wave: &Wave) {
        let season = &self.state.season;
        let bearing = season.bearings[season.sent as usize % season.bearings.len()];
        let rock = self.random_rock(wave.sizes.clone());
        let speed = wave.speed * self.state.rng.random_range(SPEED_LUCK);
        let at_farmer = self.state.rng.random_bool(wave.at_farmer);
        let farmer = self.state.player.position;
        let hiding = self.shelters().iter().any(|roof| roof.contains(farmer));
        match self.random_crop() {
            // With nobody out to draw them off, these drop straight on the field, inside any fence.
            Some(crop) if hiding && at_farmer => self.drop_meteor(rock, crop, -bearing * speed),
            Some(crop) if !at_farmer => self.aim_meteor(rock, crop, bearing, speed),
            _ if hiding || !at_farmer => self.aim_meteor(rock, self.focus(), bearing, speed),
            _ => self.aim_meteor(rock, farmer, bearing, speed),
        }
    }

    /// The rate grows in step with the clock, so the number due grows with its square.
    fn send_endless_shower(&mut self) {
        let clock = self.state.season.clock;
        let time = u64::from(clock);
        let due =
            (time + time * time / u64::from(2 * DODGE_RAMP_TICKS)) / u64::from(DODGE_FIRST_GAP);
        if u64::from(self.state.season.sent) < due {
            let largest = (DODGE_FIRST_SIZE + clock / DODGE_SIZE_TICKS).min(u32::from(SIZES - 1));
            let rock = self.random_rock(0..=largest as u8);
            let bearing = unit(self.state.rng.random_range(0.0..TAU));
            let speed = self.state.rng.random_range(DODGE_SPEED);
            self.aim_meteor(rock, self.state.player.position, bearing, speed);
        }
    }

    fn random_crop(&mut self) -> Option<Vec2> {
        let count = self.crop_spots().count() as u32;
        let chosen = self.state.rng.random_range(0..count.max(1));
        self.crop_spots().nth(chosen as usize)
    }

    /// Lands a meteor out along `bearing` from `target`, on ground that can be walked to from it.
    /// A target with no such ground about it is hit from above.
    fn aim_meteor(&mut self, rock: Rock, target: Vec2, bearing: Vec2, speed: f32) {
        for attempt in 0..ATTEMPTS {
            let spread = BEARING_SPREAD * f32::from(1 + attempt.saturating_sub(FAITHFUL_ATTEMPTS));
            let out = bearing.rotate(unit(self.state.rng.random_range(-spread..spread)));
            let wanted = self.depth_of_crops(target, out) + self.state.rng.random_range(RUN_UP);
            let run = self.open_run(target, out, wanted);
            let spot = target + out * run;
            if run >= SHORTEST_RUN_UP && self.can_stand(spot) && self.can_land(rock, spot) {
                return self.drop_meteor(rock, spot, -out * speed);
            }
        }
        self.drop_meteor(rock, target, -bearing * speed);
    }

    /// How far the crops reach from `target` along `out`. Meteors land beyond, so a fence fits.
    fn depth_of_crops(&self, target: Vec2, out: Vec2) -> f32 {
        let offsets = self.crop_spots().map(|crop| crop - target);
        let near = offsets.filter(|offset| offset.length() < FIELD_SPAN);
        near.map(|offset| offset.dot(out)).fold(0.0, f32::max)
    }

    fn can_land(&self, rock: Rock, spot: Vec2) -> bool {
        let shadow = Circle::new(spot, rock.mask().radius());
        let crowds =
            |fall: &Falling| shadow.overlaps(&Circle::new(fall.at, fall.rock.mask().radius()));
        !self.terrain.for_meteors.solids.blocks(&shadow.bounds())
            && !self.shelters().iter().any(|roof| shadow.overlaps_box(roof))
            && !self.state.falling.iter().any(crowds)
    }

    fn drop_meteor(&mut self, rock: Rock, at: Vec2, velocity: Vec2) {
        self.state.season.sent += 1;
        if self.shelters().iter().any(|roof| roof.contains(at)) {
            return;
        }
        let spin = self.state.rng.random_range(-LANDING_SPIN..LANDING_SPIN);
        self.state.falling.push(Falling {
            rock,
            at,
            velocity,
            spin,
            ticks_left: FALL_TICKS,
        });
        self.events.push(Event::Falling {
            at,
            size: rock.size,
        });
    }

    pub(super) fn land_meteors(&mut self) {
        let landing = self.state.falling.extract_if(.., |fall| {
            fall.ticks_left = fall.ticks_left.saturating_sub(1);
            fall.ticks_left == 0
        });
        for Falling {
            rock,
            at,
            velocity,
            spin,
            ..
        } in landing.collect::<Vec<_>>()
        {
            let meteor = self.add_meteor(rock, at, velocity);
            meteor.spin = spin;
            if meteor.mask().overlaps_box(&self.player_box()) {
                self.hurt(rock.mass(), velocity.normalize_or_zero());
            }
            self.count(|tally| tally.meteors += 1);
            self.events.push(Event::Landed {
                at,
                size: rock.size,
            });
        }
    }
}
