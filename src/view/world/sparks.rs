//! Meteors where some are harmless: bright sparks that wear their charge, and stones that warn.

use std::ops::Range;

use macroquad::prelude::*;

use super::meteors::{self, draw_rock};
use crate::sim::{Falling, Meteor};
use crate::ui::{Blend, Halo, Look, Painter, palette};
use crate::view::charge;
use crate::view::effects::{Effects, FIRE, Trail, ember_colour};
use crate::view::moment::{Moment, is_near, mix};
use crate::view::pictures::Pictures;

/// A larger crowd is drawn as bare rocks.
const MOST_ADORNED: usize = 2500;
const CROWD: f32 = 70.0;
/// As the count grows through this range, sparks of little charge lose their stars and trails.
/// The well charged then stand out, and a flood is cheap to draw.
const FLOOD: Range<f32> = 150.0..250.0;
const LITTLE_CHARGE: u8 = 10;
/// Below this heat a spark is seen to fade.
const FADING: f32 = 0.2;
/// A spark is in sight for this last share of its fall, and comes from this far off.
const SEEN_FALLING: f32 = 0.3;
const DROP: f32 = 150.0;
const DANGER: Color = Color::from_hex(0xff3b30);
const POLLEN: Color = Color::from_hex(0xb6f25a);

/// The trails and stars. They lie under the pieces, the crops and the farmer, and so hide none.
pub fn draw_halos(painter: &mut Painter, now: Moment, effects: &Effects) {
    let count = now.state.meteors.all.len();
    if count > MOST_ADORNED {
        return;
    }
    let shown = now.meteors_in(painter.view());
    let sparks: Vec<_> = shown
        .filter(|meteor| !meteor.rock.is_stone(now.world.rules()))
        .map(|spark| (spark, brightness(spark) * prominence(now, spark)))
        .filter(|&(_, shine)| shine > 0.0)
        .collect();
    let at = |meteor: &Meteor| now.interpolate(meteor.previous, meteor.position);
    let room = elbow_room(now);
    for &(spark, shine) in &sparks {
        // A slow spark's trail would lie under it.
        let shows =
            |trail: &&Trail| trail.points[5].distance(spark.position) > spark.rock.mask().radius();
        if let Some(trail) = effects.trail(spark).filter(shows) {
            draw_trail(painter, spark, at(spark), trail, room, shine);
        }
    }
    for &(spark, shine) in &sparks {
        let pulse = effects.trail(spark).map_or(0.0, |trail| trail.pulse);
        draw_star(painter, now, spark, pulse, room, shine);
    }
}

/// 1 for a spark that shows all its light, down to 0 for one of little charge in a flood.
pub fn prominence(now: Moment, spark: &Meteor) -> f32 {
    if spark.charge >= LITTLE_CHARGE {
        return 1.0;
    }
    let count = now.state.meteors.all.len() as f32;
    ((FLOOD.end - count) / (FLOOD.end - FLOOD.start)).clamp(0.0, 1.0)
}

/// 1 while sparks are few, and less as they crowd: each then shines less, or all would merge.
pub fn elbow_room(now: Moment) -> f32 {
    (CROWD / now.state.meteors.all.len() as f32).min(1.0)
}

pub fn draw(painter: &mut Painter, now: Moment, pictures: Pictures) {
    let shown = now.meteors_in(painter.view());
    let (stones, sparks): (Vec<&Meteor>, Vec<&Meteor>) =
        shown.partition(|meteor| meteor.rock.is_stone(now.world.rules()));
    let at = |meteor: &Meteor| now.interpolate(meteor.previous, meteor.position);
    let is_adorned = now.state.meteors.all.len() <= MOST_ADORNED;
    for spark in &sparks {
        let (at, angle) = (at(spark), meteors::angle(now, spark));
        if is_adorned {
            let colour = charge::colour(spark.charge).with_alpha(brightness(spark));
            meteors::draw_outline(painter, spark.rock, at, angle, 1.0, colour);
        }
        meteors::draw(painter, now, pictures, spark);
        if spark.pollen && is_adorned {
            draw_pollen(painter, now, spark, at);
        }
    }
    for stone in stones {
        draw_stone(painter, now, pictures, stone, at(stone));
    }
}

fn brightness(spark: &Meteor) -> f32 {
    (0.25 + spark.heat / FADING).min(1.0)
}

fn draw_trail(
    painter: &mut Painter,
    spark: &Meteor,
    head: Vec2,
    trail: &Trail,
    room: f32,
    shine: f32,
) {
    const SEGMENTS: usize = 3;
    let stride = ((5.0 + f32::from(spark.charge) / 2.0) * room.sqrt()) as usize;
    let stride = stride.clamp(2, trail.points.len() / SEGMENTS);
    let (colour, width) = (
        charge::colour(spark.charge),
        spark.rock.mask().radius() * 1.3,
    );
    let strength = shine * if spark.charge > 0 { 0.85 } else { 0.55 };
    let mut from = head;
    for segment in 0..SEGMENTS {
        let to = trail.points[(segment + 1) * stride - 1];
        let left = [segment, segment + 1].map(|end| 1.0 - end as f32 / SEGMENTS as f32);
        let colours = left.map(|left| colour.with_alpha(strength * (0.15 + 0.85 * left)));
        painter.streak([from, to], left.map(|left| width * left), colours);
        from = to;
    }
}

fn draw_star(
    painter: &mut Painter,
    now: Moment,
    meteor: &Meteor,
    pulse: f32,
    room: f32,
    shine: f32,
) {
    let at = now.interpolate(meteor.previous, meteor.position);
    let radius = meteor.rock.mask().radius()
        + (charge::spread(meteor.charge) + 9.0 * pulse) * (0.7 + 0.3 * room);
    let colour = mix(charge::colour(meteor.charge), WHITE, pulse);
    match charge::star(meteor.charge) {
        Some(star) => {
            let angle = (now.seconds * 2.5 + f64::from(meteor.id % 64)) as f32;
            painter.halo(
                star,
                at,
                radius,
                angle,
                colour.with_alpha((0.7 + 0.2 * room) * shine),
            );
        }
        None if meteor.charge > 0 && room > 0.5 => {
            painter.glow(at, radius + 4.0, colour.with_alpha(shine))
        }
        None => {}
    }
}

/// A leaf circles a spark that has fed a crop.
fn draw_pollen(painter: &mut Painter, now: Moment, spark: &Meteor, at: Vec2) {
    let angle = (now.seconds * 9.0 + f64::from(spark.id % 64)) as f32;
    let offset = Vec2::from_angle(angle) * (spark.rock.mask().radius() + 5.0);
    painter.glow(at + offset, 10.0, POLLEN);
    painter.frame("fx/leaf", 0, at + offset, Look::PLAIN);
}

/// A stone that can hurt has a thick red edge and a warning sign. A batted one's edge is blue.
fn draw_stone(painter: &mut Painter, now: Moment, pictures: Pictures, stone: &Meteor, at: Vec2) {
    let (angle, radius) = (meteors::angle(now, stone), stone.rock.mask().radius());
    let rules = now.world.rules();
    let can_hurt = stone.is_harmful(rules) && stone.batted == 0 && !rules.switches.peaceful;
    if stone.blows > 0 {
        let back = -stone.velocity.normalize_or_zero();
        meteors::draw_tail(painter, at, back, radius);
        let turn = now.seconds as f32;
        painter.halo(Halo::Star8, at, radius * 1.9, turn, FIRE.with_alpha(0.8));
        painter.halo(Halo::Star8, at, radius * 1.55, -turn, palette::GOLD);
    }
    let edge = match (can_hurt, stone.batted) {
        (true, _) => DANGER,
        (false, 0) => palette::GREY,
        (false, _) => ember_colour(stone),
    };
    meteors::draw_outline(
        painter,
        stone.rock,
        at,
        angle,
        1.0 + 5.0 / radius,
        palette::INK,
    );
    meteors::draw_outline(painter, stone.rock, at, angle, 1.0 + 2.5 / radius, edge);
    meteors::draw(painter, now, pictures, stone);
    let over = at - Vec2::Y * (radius + 14.0);
    if stone.blows > 0 {
        draw_blows(painter, over - Vec2::Y * 14.0, stone.blows);
    } else if can_hurt {
        let look = Look {
            scale: Vec2::splat(0.5),
            ..Look::PLAIN
        };
        painter.frame("mark/stone", 0, over, look);
    }
}

/// A heart for each blow that the comet can still take.
fn draw_blows(painter: &mut Painter, centre: Vec2, blows: u8) {
    const MOST_SHOWN: u8 = 12;
    let count = blows.min(MOST_SHOWN);
    for blow in 0..count {
        let along = (f32::from(blow) - f32::from(count - 1) / 2.0) * 16.0;
        let look = Look {
            scale: Vec2::splat(0.5),
            ..Look::PLAIN
        };
        painter.frame("icon/heart", 0, centre + Vec2::X * along, look);
    }
}

/// A harmless spark needs no warning: it is a shooting star.
pub fn draw_falling(painter: &mut Painter, now: Moment, pictures: Pictures, falling: &Falling) {
    let share = meteors::height(now, falling) / SEEN_FALLING;
    if share >= 1.0 || !is_near(painter.view(), falling.at, 2.0 * DROP) {
        return;
    }
    let to_sky = (-falling.velocity.normalize_or_zero() * 0.7 - Vec2::Y * 0.8) * DROP;
    let (at, alpha) = (falling.at + to_sky * share, (3.0 * (1.0 - share)).min(1.0));
    let colours = [
        palette::CREAM.with_alpha(0.8 * alpha),
        palette::BLUE.with_alpha(0.0),
    ];
    painter.set_blend(Blend::Add);
    painter.streak([at, at + to_sky * 0.55], [10.0, 0.0], colours);
    painter.set_blend(Blend::Over);
    draw_rock(
        painter,
        pictures,
        falling.rock,
        at,
        0.0,
        WHITE.with_alpha(alpha),
    );
}
