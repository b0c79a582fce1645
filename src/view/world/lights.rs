//! What gives light in the dark.

use macroquad::prelude::*;

use super::meteors::sky_position;
use crate::level::TILE;
use crate::rules::Mode;

use crate::ui::palette;
use crate::view::charge;
use crate::view::effects::ember_colour;
use crate::view::light::{Ambient, Light};
use crate::view::moment::{Moment, mix};

const SUNSET: Color = Color::new(1.0, 0.8, 0.66, 1.0);
const MOONLIGHT: Color = Color::new(0.27, 0.29, 0.56, 1.0);
/// A table's night is darker, and its lamps lower, so that nothing outshines the play.
const TABLE_NIGHT: Color = Color::new(0.24, 0.23, 0.46, 1.0);
const TABLE_LAMPS: f32 = 0.45;
const OVERCAST: Color = Color::new(0.76, 0.82, 0.92, 1.0);
/// The darkness at which the sunset is reddest.
const SUNSET_AT: f32 = 0.35;
/// These have little green in them, or the grass would turn them lime.
const LAMP: Color = Color::new(0.95, 0.58, 0.04, 1.0);
const LANTERN: Color = Color::new(0.9, 0.6, 0.25, 0.9);
/// Crops are what the night is about, so they are never quite dark.
const CROP_LIGHT: Color = Color::new(0.6, 0.6, 0.3, 0.6);

pub fn ambient(now: Moment) -> Ambient {
    let day = if now.state.calendar.raining {
        OVERCAST
    } else {
        WHITE
    };
    let darkness = now.world.darkness();
    let night = if now.world.rules().switches.building {
        TABLE_NIGHT
    } else {
        MOONLIGHT
    };
    let colour = match darkness {
        _ if now.world.mode() == Mode::Sandbox => WHITE,
        dark if dark < SUNSET_AT => mix(day, SUNSET, dark / SUNSET_AT),
        dark => mix(SUNSET, night, (dark - SUNSET_AT) / (1.0 - SUNSET_AT)),
    };
    Ambient { colour, darkness }
}

/// The most important come first, since only so many are drawn.
pub fn lights(now: Moment<'_>) -> impl Iterator<Item = Light> {
    let light = |at, radius, colour| Light {
        at,
        radius,
        colour,
        halo: true,
    };
    let rules = now.world.rules();
    let dimming = if rules.switches.building {
        TABLE_LAMPS
    } else {
        1.0
    };
    let lamps = now.world.level().lights.iter();
    let lamps = lamps.map(move |&at| {
        light(
            at,
            220.0 + 6.0 * now.wave(1.3, at.x + at.y),
            LAMP.with_alpha(dimming),
        )
    });
    let planted = now
        .state
        .land
        .field
        .iter()
        .filter(|plot| plot.plant.is_some());
    let crops = planted.map(move |plot| Light {
        halo: false,
        ..light(now.world.cell_centre(plot.cell), TILE, CROP_LIGHT)
    });
    let room = super::sparks::elbow_room(now);
    let meteors = now.state.meteors.iter().map(move |meteor| {
        if !meteor.rock.is_stone(rules) {
            let strength = (0.14 + 0.01 * f32::from(meteor.charge.min(20)))
                * room
                * super::sparks::prominence(now, meteor);
            let colour = Color::from_vec(
                charge::colour(meteor.charge).to_vec() * vec4(1.0, 0.6, 1.0, strength),
            );
            return Light {
                halo: false,
                ..light(meteor.position, 70.0, colour)
            };
        }
        let colour = ember_colour(meteor).with_alpha(0.4 + 0.6 * meteor.heat);
        let radius = 70.0 + 2.6 * meteor.rock.mask().radius();
        light(
            now.interpolate(meteor.previous, meteor.position),
            radius,
            colour,
        )
    });
    let falling = now
        .state
        .sky
        .falling
        .iter()
        .filter(move |falling| falling.rock.is_stone(rules))
        .filter_map(move |falling| sky_position(now, falling));
    let falling = falling.map(move |at| light(at, 200.0, LAMP));
    let dust = now
        .state
        .stardust
        .iter()
        .filter(move |_| rules.meteors.stone_size == 0);
    let dust = dust.map(move |dust| Light {
        halo: false,
        ..light(dust.position, 64.0, palette::VIOLET.with_alpha(0.5))
    });
    std::iter::once(light(
        now.farmer(),
        250.0 * dimming.sqrt(),
        LANTERN.with_alpha(LANTERN.a * dimming),
    ))
    .chain(lamps)
    .chain(crops)
    .chain(falling)
    .chain(meteors)
    .chain(dust)
}
