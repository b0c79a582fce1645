//! Meteors that are aimed at a crop or at the farmer: the waves of a night, and an endless shower.

use std::f32::consts::TAU;
use std::ops::Range;

use rand::RngExt;

use crate::collision::{Aabb, Circle, Vec2};
use crate::meteorites::{Rock, SIZES};
use crate::rules::{Night, Rules, Wave};
use crate::sim::event::Event;
use crate::sim::grid::unit;
use crate::sim::parts::{Falling, ticks};
use crate::sim::world::World;
use crate::tick::TICKS_PER_SECOND;

/// How many landing places are tried for one meteor, each further from the forecast.
const ATTEMPTS: u8 = 24;
/// So many of them keep to the forecast.
const FAITHFUL_ATTEMPTS: u8 = 8;
/// How far short of the crops, or of the farmer, a meteor lands where there is room.
const RUN_UP: Range<f32> = 240.0..340.0;
const SHORTEST_RUN_UP: f32 = 128.0;
/// Crops further apart than this count as separate fields.
const FIELD_SPAN: f32 = 560.0;
/// A bearing with this much open ground is as good as any.
const OPEN_ENOUGH: f32 = 416.0;
const BEARING_LUCK: Range<f32> = 0.7..1.0;
const SPEED_LUCK: Range<f32> = 0.85..1.15;
/// Radians either side of the forecast.
const BEARING_SPREAD: f32 = 0.2;

/// A wave's meteors land about `from`, and skid toward `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub from: Vec2,
    pub to: Vec2,
}

pub fn lanes(world: &World) -> Vec<Lane> {
    let to = focus(world);
    let lane = |&bearing: &Vec2| {
        let distance = depth_of_crops(world, to, bearing) + RUN_UP.start;
        Lane {
            from: to
                + bearing
                    * world
                        .terrain
                        .open_run(to, bearing, distance)
                        .max(SHORTEST_RUN_UP),
            to,
        }
    };
    world
        .state
        .sky
        .bearings
        .iter()
        .filter(|_| world.setting.is_season())
        .map(lane)
        .collect()
}

fn night<'a>(world: &World, rules: &'a Rules) -> Option<&'a Night> {
    rules
        .nights
        .find(world.tonight.night?)
        .filter(|night| !night.waves.is_empty())
}

/// Where no meteor lands.
fn shelters(world: &World) -> &[Aabb] {
    if world.rules().switches.roofs_shelter {
        &world.level().indoors
    } else {
        &[]
    }
}

fn crop_spots(world: &World) -> impl Iterator<Item = Vec2> + Clone {
    world.state.land.field.crop_spots(world.level())
}

/// The middle of the crops or, with none, of the soil.
pub fn field_centre(world: &World) -> Option<Vec2> {
    let count = crop_spots(world).count();
    let mean = (count > 0).then(|| crop_spots(world).sum::<Vec2>() / count as f32);
    mean.or(world.setting.field)
}

fn focus(world: &World) -> Vec2 {
    field_centre(world).unwrap_or(world.state.farmer.position)
}

/// Turns tonight's lanes to one of the eight ways round that the map leaves most open.
pub fn choose_bearings(world: &mut World) {
    let (rules, focus) = (world.setting.rules.clone(), focus(world));
    let Some(Night { lanes, .. }) = night(world, &rules) else {
        return world.state.sky.set_bearings(Vec::new());
    };
    let bearings = |turn: u8| {
        lanes
            .iter()
            .map(move |lane| unit(f32::from(lane + turn) * TAU / 8.0))
    };
    let run = |bearing| world.terrain.open_run(focus, bearing, OPEN_ENOUGH);
    let openness = [0, 1, 2, 3, 4, 5, 6, 7].map(|turn| bearings(turn).map(run).sum::<f32>());
    let luck = openness.map(|open| open * world.state.rng.random_range(BEARING_LUCK));
    let best = (0..8).zip(luck).max_by(|a, b| a.1.total_cmp(&b.1));
    world
        .state
        .sky
        .set_bearings(bearings(best.map_or(0, |(turn, _)| turn)).collect());
}

pub fn send_waves(world: &mut World) {
    let rules = world.setting.rules.clone();
    let clock = world
        .state
        .calendar
        .clock
        .checked_sub(ticks(rules.season.hush_seconds));
    if let (Some(night), Some(clock)) = (night(world, &rules), clock) {
        for wave in night.waves.iter().filter(|wave| is_due(wave, clock)) {
            (0..wave.abreast).for_each(|_| send(world, wave));
        }
    }
}

fn is_due(wave: &Wave, clock: u32) -> bool {
    let [start, end] = wave.seconds.map(|seconds| seconds * TICKS_PER_SECOND);
    let gap = (end - start) / wave.volleys;
    clock
        .checked_sub(start)
        .is_some_and(|since| since % gap == 0 && since / gap < wave.volleys)
}

fn send(world: &mut World, wave: &Wave) {
    let (bearing, rng) = (world.state.sky.next_bearing(), &mut world.state.rng);
    let rock = Rock::random(rng, wave.sizes[0]..=wave.sizes[1]);
    let speed = wave.speed * rng.random_range(SPEED_LUCK);
    let at_farmer = rng.random_bool(wave.at_farmer);
    let farmer = world.state.farmer.position;
    let is_hiding = shelters(world).iter().any(|roof| roof.contains(farmer));
    match random_crop(world) {
        // With nobody out to draw them off, these drop straight on the field, inside any fence.
        Some(crop) if is_hiding && at_farmer => drop_meteor(world, rock, crop, -bearing * speed),
        Some(crop) if !at_farmer => aim(world, rock, crop, bearing, speed),
        _ if is_hiding || !at_farmer => aim(world, rock, focus(world), bearing, speed),
        _ => aim(world, rock, farmer, bearing, speed),
    }
}

/// The rate grows in step with the clock, so the number due grows with its square.
pub fn send_endless_shower(world: &mut World) {
    let (endless, state) = (&world.setting.rules.endless, &mut world.state);
    let (clock, time) = (state.calendar.clock, u64::from(state.calendar.clock));
    let due =
        (time + time * time / u64::from(2 * endless.ramp_ticks)) / u64::from(endless.gap_ticks);
    if u64::from(state.sky.sent) < due {
        let largest = endless
            .size
            .saturating_add(clock / endless.size_ticks)
            .min(u32::from(SIZES - 1));
        let rock = Rock::random(&mut state.rng, 0..=largest as u8);
        let bearing = unit(state.rng.random_range(0.0..TAU));
        let speed = state.rng.random_range(endless.speed[0]..endless.speed[1]);
        let farmer = state.farmer.position;
        aim(world, rock, farmer, bearing, speed);
    }
}

fn random_crop(world: &mut World) -> Option<Vec2> {
    let count = crop_spots(world).count() as u32;
    let chosen = world.state.rng.random_range(0..count.max(1));
    crop_spots(world).nth(chosen as usize)
}

/// Lands a meteor out along `bearing` from `target`, on ground that can be walked to from it.
/// A target with no such ground about it is hit from above.
fn aim(world: &mut World, rock: Rock, target: Vec2, bearing: Vec2, speed: f32) {
    for attempt in 0..ATTEMPTS {
        let spread = BEARING_SPREAD * f32::from(1 + attempt.saturating_sub(FAITHFUL_ATTEMPTS));
        let out = bearing.rotate(unit(world.state.rng.random_range(-spread..spread)));
        let wanted = depth_of_crops(world, target, out) + world.state.rng.random_range(RUN_UP);
        let run = world.terrain.open_run(target, out, wanted);
        let spot = target + out * run;
        if run >= SHORTEST_RUN_UP && world.terrain.can_stand(spot) && can_land(world, rock, spot) {
            return drop_meteor(world, rock, spot, -out * speed);
        }
    }
    drop_meteor(world, rock, target, -bearing * speed);
}

/// How far the crops reach from `target` along `out`. Meteors land beyond, so a fence fits.
fn depth_of_crops(world: &World, target: Vec2, out: Vec2) -> f32 {
    let offsets = crop_spots(world).map(|crop| crop - target);
    let near = offsets.filter(|offset| offset.length() < FIELD_SPAN);
    near.map(|offset| offset.dot(out)).fold(0.0, f32::max)
}

fn can_land(world: &World, rock: Rock, spot: Vec2) -> bool {
    let shadow = Circle::new(spot, rock.mask().radius());
    let crowds = |fall: &Falling| shadow.overlaps(&Circle::new(fall.at, fall.rock.mask().radius()));
    !world.terrain.walls().blocks(&shadow.bounds())
        && !shelters(world).iter().any(|roof| shadow.overlaps_box(roof))
        && !world.state.sky.falling.iter().any(crowds)
}

fn drop_meteor(world: &mut World, rock: Rock, at: Vec2, velocity: Vec2) {
    world.state.sky.count_sent();
    if shelters(world).iter().any(|roof| roof.contains(at)) {
        return;
    }
    let numbers = &world.setting.rules.meteors;
    let spin = world
        .state
        .rng
        .random_range(-numbers.landing_spin..numbers.landing_spin);
    world.state.sky.add(Falling {
        rock,
        at,
        velocity,
        spin,
        ticks_left: numbers.fall_ticks,
        blows: 0,
    });
    world.events.push(Event::Falling {
        at,
        size: rock.size,
    });
}
