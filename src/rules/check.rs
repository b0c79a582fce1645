//! Rules come from files, so nothing in them is trusted until it has passed here.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Id, Night, Outline, Piece, Rules, Surface};
use crate::meteorites::SIZES;

/// Far above real play, and far below where sums would overflow.
const LARGEST_NUMBER: f64 = 1e7;
const LONGEST_LIST: usize = 200;
const MOST_SECONDS: f32 = 3600.0;
const MOST_SPEED: f32 = 20_000.0;
const LARGEST_PIECE: f32 = 1024.0;
const SHARE: RangeInclusive<f32> = 0.0..=1.0;

/// The place in a rules file, what is wrong there, and the cure. The caller names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

impl RulesError {
    pub(super) fn at(place: impl Display, fault: impl Display) -> Self {
        Self(format!("{place}: {fault}"))
    }
}

type Checked = Result<(), RulesError>;

/// The limits that hold for every number and list alike.
pub(super) fn sizes(json: &Value, path: &str) -> Checked {
    let place = path.trim_start_matches('.');
    match json {
        Value::Number(number) if number.as_f64().is_some_and(|n| n.abs() > LARGEST_NUMBER) => Err(
            RulesError::at(place, format_args!("use a number up to {LARGEST_NUMBER}")),
        ),
        Value::Array(list) if list.len() > LONGEST_LIST => Err(RulesError::at(
            place,
            format_args!("list at most {LONGEST_LIST}"),
        )),
        Value::Array(list) => (list.iter().enumerate())
            .try_for_each(|(index, entry)| sizes(entry, &format!("{path}[{index}]"))),
        Value::Object(table) => {
            (table.iter()).try_for_each(|(key, entry)| sizes(entry, &format!("{path}.{key}")))
        }
        _ => Ok(()),
    }
}

fn within<T: PartialOrd + Display>(
    place: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Checked {
    let (least, most) = (range.start(), range.end());
    let fault = format_args!("{value} is out of range; use {least} to {most}");
    holds(range.contains(&value), place, fault)
}

fn holds(is_sound: bool, place: impl Display, fault: impl Display) -> Checked {
    match is_sound {
        true => Ok(()),
        false => Err(RulesError::at(place, fault)),
    }
}

/// A least and a most.
fn span<T: PartialOrd + Display + Copy>(
    place: impl Display,
    [from, to]: [T; 2],
    range: RangeInclusive<T>,
) -> Checked {
    within(&place, from, range.clone())?;
    within(&place, to, from..=*range.end())
}

fn distinct(place: &str, ids: impl Iterator<Item = Id>) -> Checked {
    let mut seen = BTreeSet::new();
    for id in ids {
        holds(!id.is_empty(), place, "an entry has no `id`; give it one")?;
        holds(
            seen.insert(id),
            place,
            format_args!("two are called {id}; rename one"),
        )?;
    }
    Ok(())
}

impl Rules {
    pub(super) fn check(&self) -> Checked {
        distinct("crops", self.crops.ids())?;
        distinct("pieces", self.pieces.ids())?;
        distinct("charms", self.charms.ids())?;
        distinct("nights", self.nights.ids())?;
        self.check_season()?;
        self.check_motion()?;
        self.check_farming()?;
        self.pieces.iter().try_for_each(Piece::check)?;
        self.nights.iter().try_for_each(Night::check)
    }

    fn check_season(&self) -> Checked {
        let (season, endless) = (&self.season, &self.endless);
        within("season.nights", season.nights, 1..=1000)?;
        within("season.rain_chance", season.rain_chance, 0.0..=1.0)?;
        within("season.interest", season.interest, SHARE)?;
        within("charge.comet_toll", self.charge.comet_toll, 0.0..=1.0)?;
        within("season.charms_offered", season.charms_offered, 0..=5)?;
        for (key, seconds) in [
            ("day", season.day_seconds),
            ("idle_day", season.idle_day_seconds),
            ("dusk", season.dusk_seconds),
            ("hush", season.hush_seconds),
            ("lull", season.lull_seconds),
        ] {
            within(
                format_args!("season.{key}_seconds"),
                seconds,
                0.0..=MOST_SECONDS,
            )?;
        }
        let tiers = self
            .tiers
            .iter()
            .flat_map(|tier| [tier.payments, tier.stones]);
        for factor in (season.sparks.iter().chain(&season.stones).copied()).chain(tiers) {
            within(
                "a factor of season.sparks, season.stones or tiers",
                factor,
                0.0..=100.0,
            )?;
        }
        holds(!self.nights.is_empty(), "nights", "there are none; add one")?;
        within("endless.gap_ticks", endless.gap_ticks, 1..=u32::MAX)?;
        within("endless.ramp_ticks", endless.ramp_ticks, 1..=u32::MAX)?;
        within("endless.size_ticks", endless.size_ticks, 1..=u32::MAX)?;
        let [slowest, fastest] = endless.speed;
        within("endless.speed", slowest, 0.0..=MOST_SPEED)?;
        within("endless.speed", fastest, slowest + 1.0..=MOST_SPEED)
    }

    fn check_motion(&self) -> Checked {
        let (farmer, meteors) = (&self.farmer, &self.meteors);
        within("farmer.hearts", farmer.hearts, 1..=20)?;
        within("sling.bursts_up_to", self.sling.bursts_up_to, 1..=SIZES)?;
        within("meteors.fall_ticks", meteors.fall_ticks, 1..=600)?;
        within(
            "meteors.sizes_per_crop_damage",
            meteors.sizes_per_crop_damage,
            1..=u8::MAX,
        )?;
        within("charge.most", self.charge.most, 0..=99)?;
        let (speed, most) = (0.0..=MOST_SPEED, LARGEST_NUMBER as f32);
        [
            ("farmer.pace", farmer.pace, 0.1..=10.0),
            ("farmer.dash_pace", farmer.dash_pace, 0.0..=10.0),
            ("farmer.knock_back", farmer.knock_back[0], speed.clone()),
            ("farmer.knock_back", farmer.knock_back[1], speed.clone()),
            ("farmer.knock_back_kept", farmer.knock_back_kept, 0.0..=0.99),
            ("farmer.scatter_speed", farmer.scatter_speed, speed.clone()),
            ("shield.length", self.shield.length, 8.0..=LARGEST_PIECE),
            ("shield.pace", self.shield.pace, 0.0..=10.0),
            ("shield.bat_speed", self.shield.bat_speed[0], speed.clone()),
            ("shield.bat_speed", self.shield.bat_speed[1], speed.clone()),
            ("sling.speed", self.sling.speed, 1.0..=MOST_SPEED),
            ("sling.split_speed", self.sling.split_speed, speed.clone()),
            ("meteors.landing_spin", meteors.landing_spin, 0.001..=100.0),
            ("meteors.restitution", meteors.restitution, SHARE),
            ("meteors.speed_kept", meteors.speed_kept, SHARE),
            ("meteors.spin_kept", meteors.spin_kept, SHARE),
            ("meteors.top_speed", meteors.top_speed, speed.clone()),
            ("meteors.top_spin", meteors.top_spin, 0.0..=1000.0),
            ("meteors.hot_ticks", meteors.hot_ticks, 1.0..=most),
            (
                "meteors.hot_ticks_per_size",
                meteors.hot_ticks_per_size,
                0.0..=most,
            ),
            ("meteors.idle_cooling", meteors.idle_cooling, 0.0..=most),
            (
                "meteors.mass_per_piece_damage",
                meteors.mass_per_piece_damage,
                2.0..=most,
            ),
            (
                "meteors.speed_kept_by_wreck",
                meteors.speed_kept_by_wreck,
                SHARE,
            ),
            (
                "meteors.speed_kept_by_crop",
                meteors.speed_kept_by_crop[0],
                SHARE,
            ),
            (
                "meteors.speed_kept_by_crop",
                meteors.speed_kept_by_crop[1],
                SHARE,
            ),
            ("charge.reheat", self.charge.reheat, SHARE),
            ("charge.pollen_pay", self.charge.pollen_pay, 0.0..=100.0),
            ("charge.stone_pay", self.charge.stone_pay, 0.0..=100.0),
            ("stardust.magnet", self.stardust.magnet, 0.0..=most),
            ("shop.refund", self.shop.refund, SHARE),
        ]
        .into_iter()
        .try_for_each(|(place, value, range)| within(place, value, range))
    }

    fn check_farming(&self) -> Checked {
        within("farming.grades", self.farming.grades, 1..=9)?;
        within("farming.apple_chance", self.farming.apple_chance, 0.0..=1.0)?;
        holds(!self.crops.is_empty(), "crops", "there are none; add one")?;
        for &id in self.start.seeds.keys() {
            holds(
                self.crops.has(id),
                "start.seeds",
                format_args!("no crop is called {id}"),
            )?;
        }
        for crop in self.crops.iter() {
            let place = |key| format!("crops.{}.{key}", crop.id);
            within(place("ripe_at"), crop.ripe_at, 1..=5000)?;
            within(place("toughness"), crop.toughness, 1..=200)?;
            within(place("drag"), crop.drag, SHARE)?;
            if let Some(id) = crop.ripe_piece {
                let fault = format_args!("no piece is called {id}");
                holds(self.pieces.has(id), place("ripe_piece"), fault)?;
            }
        }
        Ok(())
    }
}

impl Piece {
    fn check(&self) -> Checked {
        let place = |key| format!("pieces.{}.{key}", self.id);
        holds(
            !self.shapes.is_empty(),
            place("shapes"),
            "there are none; add one",
        )?;
        within(place("price_rise"), self.price_rise, 0.0..=10.0)?;
        within(place("strength"), self.strength, 0..=100)?;
        let is_box = matches!(self.shapes[0], Outline::Box(_));
        holds(is_box || !self.joins, place("joins"), "only a box can join")?;
        for shape in &self.shapes {
            let (sizes, points) = match shape {
                Outline::Box(size) => (vec![size.x, size.y], vec![]),
                Outline::Circle { radius, at } => (vec![*radius], vec![*at]),
                Outline::Polygon(points) => {
                    holds(
                        points.len() >= 3,
                        place("shapes"),
                        "give a polygon 3 points or more",
                    )?;
                    (vec![], points.clone())
                }
            };
            for size in sizes {
                within(place("shapes"), size, 1.0..=LARGEST_PIECE)?;
            }
            for point in points {
                within(
                    place("shapes"),
                    point.abs().max_element(),
                    0.0..=LARGEST_PIECE,
                )?;
            }
        }
        self.surface.check(&place("surface."))
    }
}

impl Surface {
    /// A fault is named by `prefix` and then its key.
    pub fn check(&self, prefix: &str) -> Checked {
        [
            ("bounce", self.bounce.unwrap_or(1.0), SHARE),
            ("kick", self.kick, 0.0..=MOST_SPEED),
            ("spin", self.spin, -30.0..=30.0),
            ("swing", self.swing, -2.0..=2.0),
            ("drag", self.drag, SHARE),
            ("pull", self.pull, 0.0..=MOST_SPEED),
            ("pay", self.pay, 0.0..=1000.0),
        ]
        .into_iter()
        .try_for_each(|(key, value, range)| within(format_args!("{prefix}{key}"), value, range))
    }
}

impl Night {
    fn check(&self) -> Checked {
        let place = |key| format!("nights.{}.{key}", self.id);
        span(place("days"), self.days, 1..=u32::MAX)?;
        let has_lanes = self.waves.is_empty() || !self.lanes.is_empty();
        holds(
            has_lanes,
            place("lanes"),
            "waves need a lane; write lanes = [0]",
        )?;
        for &lane in &self.lanes {
            within(place("lanes"), lane, 0..=7)?;
        }
        for wave in &self.waves {
            span(
                place("waves.seconds"),
                wave.seconds,
                0..=MOST_SECONDS as u32,
            )?;
            span(place("waves.sizes"), wave.sizes, 0..=SIZES - 1)?;
            let ticks = (wave.seconds[1] - wave.seconds[0]) * crate::tick::TICKS_PER_SECOND;
            within(place("waves.volleys"), wave.volleys, 1..=ticks)?;
            within(place("waves.abreast"), wave.abreast, 1..=100)?;
            within(place("waves.speed"), wave.speed, 0.0..=MOST_SPEED)?;
            within(place("waves.at_farmer"), wave.at_farmer, 0.0..=1.0)?;
        }
        for stream in &self.streams {
            span(place("streams.seconds"), stream.seconds, 0.0..=MOST_SECONDS)?;
            span(place("streams.sizes"), stream.sizes, 0..=SIZES - 1)?;
            within(place("streams.count"), stream.count, 1..=20_000)?;
            within(place("streams.speed"), stream.speed, 0.0..=MOST_SPEED)?;
            within(place("streams.spread"), stream.spread, 0.0..=3.2)?;
            for axis in [0, 1] {
                within(place("streams.from"), stream.from[axis], SHARE)?;
                within(place("streams.band"), stream.band[axis], 0.0..=100_000.0)?;
            }
        }
        Ok(())
    }
}
