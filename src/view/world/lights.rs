//! What gives light in the dark.

use macroquad::prelude::*;

use super::meteors::sky_position;
use crate::ui::palette;
use crate::view::Moment;
use crate::view::effects::ember_colour;
use crate::view::light::Light;

/// These have little green in them, or the grass would turn them lime.
const LAMP: Color = Color::new(0.95, 0.58, 0.04, 1.0);
const LANTERN: Color = Color::new(0.9, 0.6, 0.25, 0.9);

pub fn lights(now: Moment<'_>) -> impl Iterator<Item = Light> {
    let light = |at, radius, colour| Light { at, radius, colour };
    let lamps = now.world.level().lights.iter();
    let lamps = lamps.map(move |&at| light(at, 220.0 + 6.0 * now.wave(1.3, at.x + at.y), LAMP));
    let meteors = now.state.meteors.iter().map(move |meteor| {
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
        .falling
        .iter()
        .filter_map(move |falling| sky_position(now, falling));
    let falling = falling.map(move |at| light(at, 200.0, LAMP));
    let dust = now.state.stardust.iter();
    let dust = dust.map(move |dust| light(dust.position, 64.0, palette::VIOLET.with_alpha(0.5)));
    lamps
        .chain(meteors)
        .chain(falling)
        .chain(dust)
        .chain([light(now.farmer(), 250.0, LANTERN)])
}
