//! Which night comes when, and every meteor of its showers, all worked out from the seed.
//!
//! Nothing that the player does changes these, so the forecast can follow the very meteors that fall.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::grid::unit;
use super::parts::{Date, Falling, ticks};
use super::setting::Setting;
use crate::collision::{Aabb, Vec2, vec2};
use crate::level::game::{Launch, MapShower};
use crate::meteorites::Rock;
use crate::rules::{Clock, Id, Night, Rules, Stream};
use crate::tick::{TICK, TICKS_PER_SECOND};

/// Keeps the largest rules file from filling memory.
const MOST_DROPS: usize = 100_000;

/// What a generator is for, so that no two give the same numbers.
#[derive(Clone, Copy)]
pub enum Purpose {
    Nights,
    Mirror,
    Shower,
    Charms,
}

/// A generator that depends on nothing but its arguments.
pub fn generator(seed: u64, purpose: Purpose, index: u64) -> Xoshiro256PlusPlus {
    let mut first =
        Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(purpose as u64 + 1).rotate_left(32));
    Xoshiro256PlusPlus::seed_from_u64(first.random::<u64>() ^ index)
}

#[derive(Clone, Debug, Default)]
pub struct Tonight {
    /// `None` where the map has showers of its own, or there is no night.
    pub night: Option<Id>,
    pub showers: Vec<MapShower>,
    /// In the order that they land.
    pub drops: Vec<Drop>,
    /// From nightfall until the last meteor has been sent.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Drop {
    /// An index into [`Tonight::showers`].
    pub shower: usize,
    /// The night's clock when it lands.
    pub lands: u32,
    pub meteor: Falling,
}

impl Tonight {
    pub(super) fn of(setting: &Setting, seed: u64, date: &Date) -> Self {
        let rules = &setting.rules;
        let chosen = date.chosen_night.and_then(|id| rules.nights.find(id));
        let offered = offer(setting, seed, date.day)
            .first()
            .map(|&id| &rules.nights[id]);
        let night = offered.map(|first| chosen.unwrap_or(first));
        let own = setting
            .map_game()
            .into_iter()
            .flat_map(|game| &game.showers);
        let day = day_of_season(date.day, rules.season.nights);
        let mut showers: Vec<_> = own
            .filter(|shower| shower.night.is_none_or(|night| night == day))
            .cloned()
            .collect();

        let mut mirror = generator(seed, Purpose::Mirror, date.day.into());
        let flips = [(); 2].map(|()| if mirror.random() { -1.0 } else { 1.0 });
        let streams = night.iter().flat_map(|night| &night.streams);
        showers.extend(streams.map(|stream| shower(stream, flips.into(), date.day, setting)));

        let all = showers.iter().enumerate().flat_map(|(index, shower)| {
            let mut rng = generator(
                seed,
                Purpose::Shower,
                u64::from(date.day) << 32 | index as u64,
            );
            (0..shower.count).map(move |number| roll(shower, index, number, setting, &mut rng))
        });
        let mut drops: Vec<Drop> = all.take(MOST_DROPS).collect();
        drops.sort_by_key(|drop| drop.lands);

        let waves = night.iter().flat_map(|night| &night.waves);
        let ends =
            waves.map(|wave| ticks(rules.season.hush_seconds) + wave.seconds[1] * TICKS_PER_SECOND);
        let ticks = ends
            .chain(drops.last().map(|drop| drop.lands))
            .max()
            .unwrap_or(0);
        Self {
            night: night.map(|night| night.id),
            showers,
            drops,
            ticks,
        }
    }

    /// The meteors whose shadows appear when the night's clock shows `clock`.
    pub(super) fn due(&self, clock: u32, fall_ticks: u16) -> impl Iterator<Item = Falling> {
        let appears = |drop: &Drop| drop.lands.saturating_sub(u32::from(fall_ticks) - 1);
        let first = self.drops.partition_point(|drop| appears(drop) < clock);
        let count = self.drops[first..].partition_point(|drop| appears(drop) == clock);
        let due = self.drops[first..][..count].iter();
        due.map(move |drop| Falling {
            ticks_left: (drop.lands - clock + 1) as u16,
            ..drop.meteor
        })
    }
}

/// After the last night, all but the first come round again.
fn day_of_season(day: u32, nights: u32) -> u32 {
    match nights {
        _ if day <= nights => day,
        ..2 => 1,
        _ => 2 + (day - 2) % (nights - 1),
    }
}

/// The nights that may come on `day`: a safe one and then, if there is one, a rich one.
/// No night is offered twice in a season while there are others.
pub fn offer(setting: &Setting, seed: u64, day: u32) -> Vec<Id> {
    let (rules, own) = (&setting.rules, setting.map_game().map(|game| &game.showers));
    if own.is_some_and(|showers| !showers.is_empty()) || rules.switches.clock == Clock::OneShower {
        return Vec::new();
    }
    let mut pool: Vec<&Night> = rules.nights.iter().collect();
    pool.shuffle(&mut generator(
        seed,
        Purpose::Nights,
        ((day - 1) / rules.season.nights).into(),
    ));
    let mut offered = Vec::new();
    for day in 1..=day_of_season(day, rules.season.nights) {
        let day = day_of_pool(day, rules);
        offered.clear();
        for rich in [false, true] {
            let suits = |night: &&Night| {
                night.rich == rich && (night.days[0]..=night.days[1]).contains(&day)
            };
            if let Some(index) = pool.iter().position(suits) {
                offered.push(pool[index].id);
                pool[index..].rotate_left(1);
            }
        }
    }
    if offered.is_empty() {
        offered.extend(rules.nights.ids().next());
    }
    offered
}

/// A season of any length ends on the rules' finale, and does not meet it sooner.
fn day_of_pool(day: u32, rules: &Rules) -> u32 {
    let finale = rules
        .nights
        .iter()
        .map(|night| night.days[0])
        .max()
        .unwrap_or(1);
    match day {
        2.. if day == rules.season.nights => finale,
        _ => day_of_season(day, finale.saturating_sub(1)),
    }
}

/// Lays a stream of the rules on this table.
fn shower(stream: &Stream, mirror: Vec2, day: u32, setting: &Setting) -> MapShower {
    let (rules, table) = (&setting.rules, setting.table);
    let is_stones = stream.sizes[0] >= rules.meteors.stone_size;
    let by_day = if is_stones {
        &rules.season.stones
    } else {
        &rules.season.sparks
    };
    let factor = by_day
        .get(day as usize - 1)
        .or(by_day.last())
        .filter(|_| !stream.steady);
    let count = libm::roundf(stream.count as f32 * factor.unwrap_or(&1.0)) as u32;
    let centre = table.centre() + (stream.from - 0.5) * mirror * table.size();
    let [start, end] = stream.seconds;
    MapShower {
        area: Aabb::from_centre(centre, stream.band.min(table.size() / 2.0)),
        night: None,
        count,
        start: rules.season.hush_seconds + f32::from(rules.meteors.fall_ticks) * TICK + start,
        interval: (end - start) / count.max(1) as f32,
        sizes: stream.sizes,
        kind: is_stones.then_some(0),
        colour: None,
        own_meteor: None,
        launch: Launch::Velocity(unit(stream.heading.to_radians()) * mirror * stream.speed),
        spread: stream.spread,
        blows: stream.blows,
    }
}

fn roll(
    shower: &MapShower,
    index: usize,
    number: u32,
    setting: &Setting,
    rng: &mut Xoshiro256PlusPlus,
) -> Drop {
    let rock =
        Rock::random(rng, shower.sizes[0]..=shower.sizes[1]).styled(shower.kind, shower.colour);
    let rock = shower.own_meteor.map_or(rock, |own| setting.own_rocks[own]);
    let at = shower.area.min + shower.area.size() * vec2(rng.random(), rng.random());
    let straight = match shower.launch {
        Launch::Velocity(velocity) => velocity,
        Launch::Toward { target, speed } => (target - at).normalize_or_zero() * speed,
    };
    let mut either_side = |most: f32| most * rng.random_range(-1.0..1.0);
    Drop {
        shower: index,
        lands: ticks(shower.start + shower.interval * number as f32),
        meteor: Falling {
            rock,
            at,
            velocity: unit(either_side(shower.spread)).rotate(straight),
            spin: either_side(setting.rules.meteors.landing_spin),
            ticks_left: 0,
            blows: shower.blows,
        },
    }
}
