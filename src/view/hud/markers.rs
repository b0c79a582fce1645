//! Marks on the ground: the tile in reach, and tonight's lanes.

use macroquad::prelude::*;

use super::{CAPTION, Guides};
use crate::rules::Deed;
use crate::sim::{Lane, Phase};
use crate::ui::{Look, Painter, Space, palette};
use crate::view::Moment;

/// Nearer than this to the farmer, a lane's name would print over the prompt for a chore.
const NAME_CLEARANCE: f32 = 260.0;
/// Between the chevrons of a lane, in world pixels.
const CHEVRON_GAP: f32 = 44.0;

pub fn draw(painter: &mut Painter, guides: Guides) {
    let interface = std::mem::replace(&mut painter.space, guides.world);
    (guides.lanes.iter()).for_each(|lane| draw_lane(painter, guides.now, lane));
    draw_cursor(painter, guides.now);
    painter.space = interface;

    if let Some((Deed::Build, _)) = guides.lesson
        && let Some(lane) = guides.lanes.first()
        && lane.from.distance(guides.now.farmer()) > NAME_CLEARANCE
    {
        draw_lane_name(painter, guides.world, lane);
    }
}

/// The lesson on fences speaks of the arrow, and nothing else says what that is.
fn draw_lane_name(painter: &mut Painter, world: Space, lane: &Lane) {
    let ring = painter.space.under(world.to_screen(lane.from));
    let (side, style) = if lane.to.x > lane.from.x + CHEVRON_GAP {
        (-1.0, CAPTION.right())
    } else {
        (1.0, CAPTION)
    };
    painter.text(
        "Meteors land\nhere tonight",
        ring + vec2(side * 20.0, -12.0),
        style,
    );
}

/// Chevrons that march from where meteors will land toward where they will skid.
fn draw_lane(painter: &mut Painter, now: Moment, lane: &Lane) {
    let strength = if now.state.calendar.phase == Phase::Dusk {
        1.0
    } else {
        0.8
    };
    let (heading, length) = (
        (lane.to - lane.from).normalize_or_zero(),
        lane.from.distance(lane.to),
    );
    let march = (now.seconds * 0.8).fract() as f32;
    for step in 1..(length / CHEVRON_GAP) as u32 {
        let along = (step as f32 + march - 0.5) * CHEVRON_GAP;
        let alpha =
            strength * ((along - 20.0).min(length - 30.0 - along) / CHEVRON_GAP).clamp(0.0, 1.0);
        let tip = lane.from + heading * along;
        draw_chevron(
            painter,
            tip + Vec2::Y * 2.0,
            heading,
            palette::INK.with_alpha(alpha),
        );
        draw_chevron(painter, tip, heading, palette::ORANGE.with_alpha(alpha));
    }
    painter.frame(
        "marker",
        now.frame(2.0),
        lane.from,
        Look::tinted(palette::ORANGE.with_alpha(strength)),
    );
    painter.sprite("icon/meteor", lane.from);
}

fn draw_chevron(painter: &mut Painter, tip: Vec2, heading: Vec2, colour: Color) {
    for side in [heading.perp(), -heading.perp()] {
        let (wing, back) = (tip + side * 14.0 - heading * 12.0, -heading * 9.0);
        painter.triangle([tip, wing, wing + back], colour);
        painter.triangle([tip, wing + back, tip + back], colour);
    }
}

fn draw_cursor(painter: &mut Painter, now: Moment) {
    if let Some(target) = now.world.chore().filter(|target| target.cell.is_some()) {
        let tint = if target.refusal.is_some() {
            palette::PINK
        } else {
            WHITE
        };
        painter.frame("cursor", now.frame(2.5), target.at, Look::tinted(tint));
    }
}
