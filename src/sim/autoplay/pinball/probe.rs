//! A guess at what a night will bring: a sample of its meteors, each followed across a [`Board`].
//!
//! The real forecast costs a millisecond, and a search needs thousands. A probe is a circle that
//! moves in long strides, and the crowd is only a chance of being knocked aside.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board::{Board, Capsule, WIDEST_METEOR};
use crate::collision::{Vec2, vec2};
use crate::level::game::{Launch, MapShower};
use crate::rules::{Crop, Response, Rules};
use crate::sim::World;
use crate::tick::{TICK, TICKS_PER_SECOND};

/// Less than a deflector and a spark are thick together, so that none is stepped over.
const STRIDE: f32 = 24.0;
const MOST_STRIDES: usize = 100;
const SPARK_RADIUS: f32 = 9.0;
/// The sparks and the stones of one sample.
const SPARKS: usize = 30;
const STONES: usize = 4;
/// How far a lumpy rock strays from the mirror angle, and a knocked one from its way, as tangents.
const LUMPINESS: f32 = 0.2;
const KNOCK: f32 = 2.0;
const SPEED_KEPT_BY_KNOCK: f32 = 0.88;
/// Seconds that a spark is in the crowd, times the width of the way in which another hits it.
const CROWDING: f32 = 220.0;
/// A spark that bounces crosses its own stream. At this many a second, half are then knocked.
const THICK_STREAM: f32 = 7.0;
/// The share of the sparks at a flipper that it swings at.
const FLIPPED: f32 = 0.35;
/// The share of the stones that get past a farmer with a sling.
const UNSHOT: f32 = 0.35;

/// One meteor, standing for `weight` of tonight's.
#[derive(Clone, Debug)]
pub struct Probe {
    position: Vec2,
    /// Of length 1.
    heading: Vec2,
    speed: f32,
    is_stone: bool,
    weight: f32,
    /// The mean distance between knocks from the crowd.
    free_path: f32,
    /// The chance of one at a bounce.
    jostling: f32,
    rng: Xoshiro256PlusPlus,
    heat: f32,
    charge: u8,
    pollen: bool,
    recent: [u32; 3],
}

/// What some probes brought.
#[derive(Clone, Debug, Default)]
pub struct Takings {
    pub coins: f32,
    /// For each bed.
    pub food: Vec<f32>,
    pub tramplings: Vec<f32>,
}

/// One of `samples` like samples, which together stand for the whole night.
pub fn sample(
    world: &World,
    board: &Board,
    samples: usize,
    is_guarded: bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Probe> {
    let tonight = world.tonight();
    let mut probes = Vec::new();
    for (is_stone, wanted) in [(false, SPARKS), (true, STONES)] {
        let is_of_kind = |shower: &&MapShower| {
            (shower.sizes[0] >= world.rules().meteors.stone_size) == is_stone && shower.blows == 0
        };
        let showers = tonight.showers.iter().filter(is_of_kind);
        let count: f32 = showers.clone().map(|shower| shower.count as f32).sum();
        let share = if is_stone && is_guarded { UNSHOT } else { 1.0 };
        let each_second = count / (tonight.ticks as f32 * TICK).max(1.0);
        let room = board.area.size().x * board.area.size().y;
        for number in 0..wanted {
            let mut place = (number as f32 + rng.random::<f32>()) / wanted as f32 * count;
            let Some(shower) = showers.clone().find(|shower| {
                place -= shower.count as f32;
                place < 0.0
            }) else {
                continue;
            };
            let position = shower.area.min + shower.area.size() * vec2(rng.random(), rng.random());
            let velocity = match shower.launch {
                Launch::Velocity(velocity) => velocity,
                Launch::Toward { target, speed } => (target - position).normalize_or_zero() * speed,
            };
            let mut probe = Probe {
                position,
                heading: velocity.normalize_or_zero(),
                speed: velocity.length(),
                is_stone,
                weight: share * count / (wanted * samples) as f32,
                free_path: room / (each_second * CROWDING),
                jostling: each_second / (each_second + THICK_STREAM),
                rng: Xoshiro256PlusPlus::seed_from_u64(rng.random()),
                heat: 1.0,
                charge: 0,
                pollen: false,
                recent: [0; 3],
            };
            probe.stray(shower.spread);
            probes.push(probe);
        }
    }
    probes
}

/// All that a probe meets.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    /// What grows on each bed.
    pub crops: &'a [Option<&'a Crop>],
    pub flips: bool,
}

impl Probe {
    /// Follows it until it sinks or cools, telling `visit` of each place on the way.
    pub fn follow(mut self, course: Course, takings: &mut Takings, mut visit: impl FnMut(Vec2)) {
        let numbers = &course.rules.meteors;
        let size = if self.is_stone { 18.0 } else { 1.5 };
        let cooling = 1.0 / (numbers.hot_ticks + numbers.hot_ticks_per_size * size);
        // Drag takes the same speed from each stride, however long that stride lasts.
        let stride_ticks = STRIDE * TICKS_PER_SECOND as f32;
        let slowing = (1.0 - numbers.speed_kept) * stride_ticks;
        let (mut bed, mut until_knock) = (None, self.next_knock());
        for _ in 0..MOST_STRIDES {
            if self.heat <= 0.0 || self.speed <= numbers.harmless_speed {
                break;
            }
            self.heat -= cooling * stride_ticks / self.speed;
            self.speed -= slowing;
            until_knock -= STRIDE;
            if until_knock < 0.0 && !self.is_stone {
                until_knock = self.next_knock();
                self.knock(course.rules);
            }
            let next = self.position + self.heading * STRIDE;
            let Some(square) = course.board.square(next).filter(|square| !square.is_wall) else {
                self.turn_from_wall(course.board, next);
                continue;
            };
            self.position = next;
            visit(next);
            if let Some(entered) = square.bed.filter(|_| square.bed != bed) {
                self.cross(course, entered.into(), takings);
            }
            bed = square.bed;
            let mut near = square.near;
            while near != 0 {
                let capsule = &course.board.capsules[near.trailing_zeros() as usize];
                self.touch(course, capsule, takings);
                near &= near - 1;
            }
        }
    }

    fn next_knock(&mut self) -> f32 {
        self.free_path * 2.0 * self.rng.random::<f32>()
    }

    fn knock(&mut self, rules: &Rules) {
        self.stray(KNOCK);
        self.speed *= SPEED_KEPT_BY_KNOCK;
        self.add_charge(rules.charge.from_meteor, rules.charge.most_from_meteors);
    }

    fn stray(&mut self, most: f32) {
        let aside = most * (2.0 * self.rng.random::<f32>() - 1.0);
        self.heading = (self.heading + self.heading.perp() * aside).normalize_or_zero();
    }

    fn add_charge(&mut self, charge: u8, most: u8) {
        self.charge += charge.min(most.saturating_sub(self.charge));
    }

    fn turn_from_wall(&mut self, board: &Board, next: Vec2) {
        let is_shut = |point| board.square(point).is_none_or(|square| square.is_wall);
        self.heading *= match (
            is_shut(vec2(next.x, self.position.y)),
            is_shut(vec2(self.position.x, next.y)),
        ) {
            (true, false) => vec2(-1.0, 1.0),
            (false, true) => vec2(1.0, -1.0),
            _ => Vec2::NEG_ONE,
        };
        self.stray(LUMPINESS);
    }

    fn cross(&mut self, course: Course, bed: usize, takings: &mut Takings) {
        match course.crops[bed] {
            Some(_) if self.is_stone => takings.tramplings[bed] += self.weight,
            Some(crop) if self.charge >= crop.least_charge.max(1) => {
                takings.food[bed] += self.weight * f32::from(self.charge.min(crop.appetite));
                self.pollen = true;
                self.speed *= 1.0 - crop.drag;
                self.add_charge(crop.gives_charge, course.rules.charge.most);
            }
            _ => {}
        }
    }

    fn touch(&mut self, course: Course, capsule: &Capsule, takings: &mut Takings) {
        let (surface, rules) = (&capsule.surface, course.rules);
        let offset = capsule.offset(self.position);
        let own = if self.is_stone {
            WIDEST_METEOR
        } else {
            SPARK_RADIUS
        };
        let reach = capsule.radius + own;
        if offset.length_squared() > reach * reach || self.heading.dot(capsule.one_way) > 0.0 {
            return;
        }
        if surface.meteors == Response::Bounce {
            // Half a stride back is about where it first touched.
            let before = capsule.offset(self.position - self.heading * (STRIDE / 2.0));
            let normal = before.normalize_or_zero();
            let closing = -self.heading.dot(normal) * self.speed;
            if closing <= 0.0 {
                return;
            }
            self.position += normal * reach - offset;
            let bounce = surface.bounce.unwrap_or(rules.meteors.restitution);
            self.push(normal * (closing * (1.0 + bounce) + surface.kick), rules);
            self.stray(if surface.moves() { KNOCK } else { LUMPINESS });
            if self.rng.random::<f32>() < self.jostling {
                self.knock(rules);
            }
        } else if capsule.bats != Vec2::ZERO {
            let lacking = rules.shield.bat_speed[0] - self.speed * self.heading.dot(capsule.bats);
            self.push(capsule.bats * lacking.max(0.0), rules);
        }
        self.speed -= surface.drag * STRIDE * TICKS_PER_SECOND as f32;
        let is_idle = surface.swing != 0.0 && !(course.flips && self.rng.random::<f32>() < FLIPPED);
        if !is_idle && !self.recent.contains(&capsule.source) {
            self.recent = [capsule.source, self.recent[0], self.recent[1]];
            self.reward(rules, capsule, takings);
        }
    }

    fn push(&mut self, change: Vec2, rules: &Rules) {
        let velocity = self.heading * self.speed + change;
        (self.heading, self.speed) = (velocity.normalize_or_zero(), velocity.length());
        if rules.meteors.top_speed > 0.0 {
            self.speed = self.speed.min(rules.meteors.top_speed);
        }
    }

    fn reward(&mut self, rules: &Rules, capsule: &Capsule, takings: &mut Takings) {
        let (surface, numbers) = (&capsule.surface, &rules.charge);
        self.add_charge(surface.charge, numbers.most);
        if surface.charge > 0 && capsule.bats == Vec2::ZERO {
            self.heat = (self.heat + numbers.reheat).min(1.0);
        }
        let bonus = match (self.is_stone, self.pollen) {
            (true, _) => numbers.stone_pay,
            (_, true) => numbers.pollen_pay,
            _ => 1.0,
        };
        let pay = f32::from(self.charge) * surface.pay * bonus;
        takings.coins += self.weight * (surface.coins as f32 + pay);
        if surface.pay > 0.0 {
            (self.charge, self.pollen) = (0, false);
        }
        if surface.meteors == Response::Sink {
            self.heat = 0.0;
        } else if self.is_stone && surface.split > 0 {
            (self.is_stone, self.heat, self.speed) = (false, 1.0, 300.0);
            self.weight *= f32::from(surface.split);
            self.add_charge(numbers.of_shards, numbers.most);
        }
    }
}
