//! From each version to the next. Version 1 had one set of rules, which is now the Classic preset.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{v1, v2};
use crate::rules::{Deed, Id, Mode, Preset, Rules};
use crate::store::map_ref::MapSource;

const CROPS: [&str; 3] = ["turnip", "tomato", "pumpkin"];
const UPGRADES: [&str; 2] = ["wide-shield", "quick-sling"];
const DEEDS: [(v1::Deed, Deed); 14] = [
    (v1::Deed::Walk, Deed::Walk),
    (v1::Deed::Hoe, Deed::Hoe),
    (v1::Deed::Sow, Deed::Sow),
    (v1::Deed::Water, Deed::Water),
    (v1::Deed::SowRow, Deed::SowRow),
    (v1::Deed::Chop, Deed::Chop),
    (v1::Deed::Build, Deed::Build),
    (v1::Deed::Sleep, Deed::Sleep),
    (v1::Deed::Shield, Deed::Shield),
    (v1::Deed::Sling, Deed::Sling),
    (v1::Deed::Dash, Deed::Dash),
    (v1::Deed::Collect, Deed::Collect),
    (v1::Deed::Harvest, Deed::Harvest),
    (v1::Deed::Sell, Deed::Sell),
];

/// Reads one record as another that has more fields, with defaults, or fewer.
fn reread<To: DeserializeOwned>(from: &impl Serialize) -> serde_json::Result<To> {
    serde_json::from_value(serde_json::to_value(from)?)
}

pub fn rules_from_v1(mode: &v1::Mode) -> Arc<Rules> {
    let mode = match mode {
        v1::Mode::Farm => Mode::Farm,
        v1::Mode::Dodge => Mode::Dodge,
        v1::Mode::Sandbox => Mode::Sandbox,
    };
    Preset::Classic
        .rules(mode)
        .expect("Classic has every mode of version 1")
}

/// Version 1's built-in maps are now in a folder of their own.
pub fn map_from_v1(map: MapSource) -> MapSource {
    match map {
        MapSource::BuiltIn(name) => MapSource::BuiltIn(format!("classic/{name}")),
        other => other,
    }
}

pub fn state_from_v1(old: v1::State) -> serde_json::Result<v2::State> {
    let (pocket, season) = (&old.pocket, &old.season);
    let by_crop = |counts: [u32; 3]| {
        CROPS
            .map(Id::of)
            .into_iter()
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .collect()
    };
    let upgrades = UPGRADES
        .into_iter()
        .zip([pocket.wide_shield, pocket.quick_sling]);
    let piece = |fence: v1::Fence| v2::Piece {
        kind: Id::of("fence"),
        cell: fence.cell,
        turn: v2::Degrees(0),
        damage: fence.damage,
        paid: v2::Price { coins: 0, wood: 1 },
        day: 0,
    };
    let deed = |deed| {
        DEEDS
            .into_iter()
            .find(|(old, _)| *old == deed)
            .map(|(_, new)| new)
    };
    Ok(v2::State {
        options: reread(&old.options)?,
        tick: old.tick,
        outcome: old.outcome,
        dialog: reread(&old.dialog)?,
        calendar: reread(season)?,
        ledger: v2::Ledger {
            score: old.score,
            tally: reread(&season.tally)?,
            total: reread(&season.total)?,
            learned: old.learned.into_iter().filter_map(deed).collect(),
        },
        farmer: old.player,
        purse: v2::Purse {
            coins: pocket.coins,
            earned: pocket.earned,
            wood: pocket.wood,
            apples: pocket.apples,
            stardust: pocket.stardust,
            seeds: by_crop(pocket.seeds),
            harvest: by_crop(pocket.harvest),
            charms: upgrades
                .filter(|&(_, is_owned)| is_owned)
                .map(|(name, _)| Id::of(name))
                .collect(),
        },
        land: v2::Land {
            field: old.plots,
            table: v2::Table {
                pieces: old.fences.into_iter().map(piece).collect(),
                ..v2::Table::default()
            },
        },
        orchard: old.trees,
        sky: v2::Sky {
            falling: reread(&old.falling)?,
            bearings: season.bearings.clone(),
            sent: season.sent,
        },
        meteors: v2::Meteors {
            all: reread(&old.meteors)?,
            next_id: old.next_meteor_id,
        },
        pebbles: old.pebbles,
        stardust: old.stardust,
        rng: old.rng,
        evening: None,
    })
}

/// What version 1 would have stored for a game of Classic. It is only ever hashed.
pub fn state_to_v1(new: &v2::State, mode: Mode) -> Option<v1::State> {
    let (purse, date) = (&new.purse, &new.calendar);
    let by_crop = |counts: &BTreeMap<Id, u32>| {
        CROPS.map(|crop| counts.get(&Id::of(crop)).copied().unwrap_or(0))
    };
    let [wide_shield, quick_sling] = UPGRADES.map(|name| purse.charms.contains(&Id::of(name)));
    let deed = |deed: &Deed| {
        DEEDS
            .into_iter()
            .find(|(_, new)| new == deed)
            .map(|(old, _)| old)
    };
    Some(v1::State {
        options: v1::Options {
            mode: reread(&mode).ok()?,
            seed: new.options.seed,
            gentle: new.options.gentle,
        },
        tick: new.tick,
        outcome: new.outcome.clone(),
        score: new.ledger.score,
        player: new.farmer.clone(),
        pocket: v1::Pocket {
            coins: purse.coins,
            earned: purse.earned,
            wood: purse.wood,
            apples: purse.apples,
            stardust: purse.stardust,
            seeds: by_crop(&purse.seeds),
            harvest: by_crop(&purse.harvest),
            wide_shield,
            quick_sling,
        },
        season: v1::Season {
            day: date.day,
            phase: date.phase.clone(),
            clock: date.clock,
            raining: date.raining,
            won: date.won,
            tally: reread(&new.ledger.tally).ok()?,
            total: reread(&new.ledger.total).ok()?,
            bearings: new.sky.bearings.clone(),
            sent: new.sky.sent,
        },
        dialog: reread(&new.dialog).ok()?,
        plots: new.land.field.clone(),
        fences: reread(&new.land.table.pieces).ok()?,
        trees: new.orchard.clone(),
        falling: reread(&new.sky.falling).ok()?,
        meteors: reread(&new.meteors.all).ok()?,
        pebbles: new.pebbles.clone(),
        stardust: new.stardust.clone(),
        learned: new.ledger.learned.iter().filter_map(deed).collect(),
        next_meteor_id: new.meteors.next_id,
        rng: new.rng.clone(),
    })
}
