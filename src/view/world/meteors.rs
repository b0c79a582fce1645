//! Meteors in the sky and on the ground, the pebbles slung at them, and the stardust they leave.

use macroquad::prelude::*;

use crate::collision::TurnedMask;
use crate::meteorites::{CELL, Kind, Rock};
use crate::sim::{Falling, Meteor};
use crate::tick::TICK;
use crate::ui::{Blend, Halo, Look, Painter, Sprite, palette};
use crate::view::effects::FIRE;
use crate::view::moment::{Moment, mix};
use crate::view::pictures::Pictures;

/// A meteor is in sight for this last share of its fall.
const SEEN_FALLING: f32 = 0.45;
/// From where a meteor lands to where it comes into sight.
const DROP: f32 = 620.0;
const RUN_IN: f32 = 420.0;
const COLD: Color = Color::new(0.55, 0.55, 0.68, 1.0);
/// Below this heat a meteor is seen to dull.
const DULLING: f32 = 0.3;
/// In a larger crowd the meteors themselves hide the ground.
const MOST_SHADOWS: usize = 1000;
/// Stardust blinks for this long before it fades.
const FADING_TICKS: u16 = 120;

pub fn draw_shadows(painter: &mut Painter, now: Moment, pictures: Pictures) {
    // Sparks give light, and cast none.
    let is_stone = |rock: Rock| rock.is_stone(now.world.rules());
    let stones = now
        .meteors_in(painter.view())
        .filter(|meteor| is_stone(meteor.rock));
    for meteor in stones.take(MOST_SHADOWS) {
        let at = now.interpolate(meteor.previous, meteor.position) + vec2(2.0, 6.0);
        draw_rock(
            painter,
            pictures,
            meteor.rock,
            at,
            angle(now, meteor),
            palette::INK.with_alpha(0.4),
        );
    }
    for falling in now
        .state
        .sky
        .falling
        .iter()
        .filter(|falling| is_stone(falling.rock))
    {
        let scale = falling.rock.mask().radius() / 32.0 * (1.0 - 0.8 * height(now, falling));
        let look = Look {
            scale: Vec2::splat(scale),
            ..Look::PLAIN
        };
        painter.frame("shadow/round", 0, falling.at, look);
    }
}

pub fn draw(painter: &mut Painter, now: Moment, pictures: Pictures, meteor: &Meteor) {
    let (at, tint) = (
        now.interpolate(meteor.previous, meteor.position),
        mix(COLD, WHITE, meteor.heat / DULLING),
    );
    draw_rock(painter, pictures, meteor.rock, at, angle(now, meteor), tint);
}

pub fn angle(now: Moment, meteor: &Meteor) -> f32 {
    meteor.angle - meteor.spin * TICK * (1.0 - now.between)
}

/// Drawn only at the angles for which there are masks, so that what is seen is what collides.
pub fn draw_rock(
    painter: &mut Painter,
    pictures: Pictures,
    rock: Rock,
    at: Vec2,
    angle: f32,
    tint: Color,
) {
    let angle = TurnedMask::snapped(angle);
    match pictures.world.setting().own_meteor(rock) {
        Some(own) => pictures.turned_tile(
            painter,
            own.tile,
            rock.mask().pivot(),
            at,
            Look {
                angle,
                ..Look::tinted(tint)
            },
        ),
        None => painter.turned(sprite(painter, rock), at, angle, tint),
    }
}

pub fn draw_outline(
    painter: &mut Painter,
    rock: Rock,
    at: Vec2,
    angle: f32,
    scale: f32,
    colour: Color,
) {
    match rock.kind {
        // A map's picture has no silhouette on the sheet.
        Kind::Own(_) => painter.halo(
            Halo::Ring,
            at,
            (rock.mask().radius() + 4.0) * scale,
            0.0,
            colour,
        ),
        _ => painter.turned_outline(
            sprite(painter, rock),
            at,
            TurnedMask::snapped(angle),
            scale,
            colour,
        ),
    }
}

fn sprite(painter: &Painter, rock: Rock) -> Sprite {
    let row = rock.sheet_corner().1 / CELL;
    painter.meteor_sprite(rock.size.into(), row.into(), rock.mask().pivot())
}

/// From 1 when the shadow appears to 0 on landing.
pub fn height(now: Moment, falling: &Falling) -> f32 {
    ((f32::from(falling.ticks_left) - now.between)
        / f32::from(now.world.rules().meteors.fall_ticks))
    .clamp(0.0, 1.0)
}

/// Where a falling meteor is seen, once it is.
pub fn sky_position(now: Moment, falling: &Falling) -> Option<Vec2> {
    let share = height(now, falling) / SEEN_FALLING;
    (share < 1.0).then(|| falling.at + to_sky(falling) * share)
}

fn to_sky(falling: &Falling) -> Vec2 {
    -falling.velocity.normalize_or_zero() * vec2(RUN_IN, RUN_IN / 3.0) - Vec2::Y * DROP
}

/// A ring that closes on the landing place, an arrow for the skid, and at last the meteor itself.
pub fn draw_falling(painter: &mut Painter, now: Moment, pictures: Pictures, falling: &Falling) {
    let (radius, height) = (falling.rock.mask().radius(), height(now, falling));
    let warning = mix(FIRE, palette::GOLD, height).with_alpha((8.0 * (1.0 - height)).min(1.0));
    painter.disc(
        falling.at,
        radius + 6.0,
        palette::RED.with_alpha(0.25 * warning.a),
    );
    painter.ring(
        falling.at,
        radius + 8.0,
        8.0,
        palette::INK.with_alpha(0.6 * warning.a),
    );
    painter.ring(falling.at, radius + 6.0, 4.0, warning);
    let closing = warning.with_alpha(0.7 * (1.0 - height));
    painter.ring(falling.at, radius + 6.0 + 56.0 * height, 2.0, closing);
    let heading = falling.velocity.normalize_or_zero();
    for step in [0.0, 14.0] {
        let tip = falling.at + heading * (radius + 24.0 + step);
        let wings = [1.0, -1.0].map(|side| tip - (heading + heading.perp() * side) * 9.0);
        painter.polyline(&[wings[0], tip, wings[1]], 4.0, warning);
    }
    if let Some(at) = sky_position(now, falling) {
        draw_tail(painter, at, to_sky(falling).normalize(), radius);
        let angle = -falling.spin * height * f32::from(now.world.rules().meteors.fall_ticks) * TICK;
        draw_rock(painter, pictures, falling.rock, at, angle, WHITE);
    }
}

pub fn draw_tail(painter: &mut Painter, head: Vec2, back: Vec2, radius: f32) {
    painter.set_blend(Blend::Add);
    painter.glow(head, radius * 2.6, palette::ORANGE.with_alpha(0.7));
    let length = 110.0 + 4.0 * radius;
    for (share, colour) in [
        (1.0, palette::RED),
        (0.75, palette::ORANGE),
        (0.45, palette::GOLD),
    ] {
        let side = back.perp() * radius * share;
        let points = [head + side, head - side, head + back * length * share];
        painter.triangle(points, colour.with_alpha(0.5));
    }
    painter.set_blend(Blend::Over);
}

pub fn draw_stardust(painter: &mut Painter, now: Moment) {
    for dust in now.state.stardust.iter() {
        let fading = dust.ticks_left < FADING_TICKS && dust.ticks_left / 10 % 2 == 0;
        let look = Look::tinted(WHITE.with_alpha(if fading { 0.4 } else { 1.0 }));
        let bob = Vec2::Y * 3.0 * now.wave(1.0, dust.position.x / 40.0);
        let at = now.interpolate(dust.previous, dust.position) + bob;
        painter.frame("stardust", usize::from(dust.ticks_left / 8), at, look);
    }
}

/// Stardust where there are sparks: it lies still and dim, so as not to pass for one.
pub fn draw_crumbs(painter: &mut Painter, now: Moment) {
    for dust in now.state.stardust.iter() {
        let left = (f32::from(dust.ticks_left) / f32::from(FADING_TICKS)).min(1.0);
        let look = Look::tinted(WHITE.with_alpha(0.15 + 0.45 * left));
        let at = now.interpolate(dust.previous, dust.position);
        painter.frame("crumb", usize::from(dust.ticks_left / 8), at, look);
    }
}

pub fn draw_pebbles(painter: &mut Painter, now: Moment) {
    for pebble in now.state.pebbles.iter() {
        let at = now.interpolate(pebble.previous, pebble.position);
        let tail = at + (pebble.previous - pebble.position) * 2.0;
        let side = pebble.velocity.normalize_or_zero().perp() * 4.0;
        painter.triangle([at + side, at - side, tail], palette::CREAM.with_alpha(0.5));
        painter.sprite("pebble", at);
    }
}
