//! Points at things: the tile in reach, tonight's lanes, the next goal, and threats off screen.

use macroquad::prelude::*;

use super::{HOTBAR_ROW, ROOM_FOR_LESSON, TOP_ROW};
use crate::sim::{Deed, Lane, Mode, Phase};
use crate::ui::{Look, Painter, Space, palette};
use crate::view::Moment;

/// Between the chevrons of a lane, in world pixels.
const CHEVRON_GAP: f32 = 44.0;
/// A meteor further off than this is no threat yet.
const THREAT_RANGE: f32 = 1100.0;
/// How far inside the screen's edge a badge sits.
const INSET: f32 = 18.0;

/// `teaching` adds the place of the next lesson.
pub fn draw(painter: &mut Painter, world: Space, now: Moment, teaching: bool) {
    let interface = std::mem::replace(&mut painter.space, world);
    let lanes = now
        .world
        .forecast()
        .map_or(Vec::new(), |forecast| forecast.lanes);
    if now.state.season.phase != Phase::Night {
        lanes.iter().for_each(|lane| draw_lane(painter, now, lane));
    }
    draw_cursor(painter, now);
    painter.space = interface;

    let (view, clear) = (painter.view(), clear_area(painter.view(), now));
    let place = |at| interface.under(world.to_screen(at));
    if now.world.mode() != Mode::Sandbox {
        for at in threats(now).filter(|at| at.distance(now.farmer()) < THREAT_RANGE) {
            draw_badge(painter, view, place(at), "icon/meteor", palette::RED);
        }
    }
    if let Some(lane) = lanes
        .first()
        .filter(|_| now.state.season.phase == Phase::Dusk)
    {
        draw_badge(
            painter,
            clear,
            place(lane.to),
            "icon/turnip",
            palette::ORANGE,
        );
    }
    let prompt = now.world.prompt().filter(|_| teaching);
    if let Some((deed, at)) = prompt.and_then(|prompt| Some((prompt.deed, prompt.at?))) {
        let is_there = now
            .world
            .chore()
            .is_some_and(|target| target.at.distance(at) < 96.0);
        if !draw_badge(painter, clear, place(at), icon(deed), palette::GOLD) && !is_there {
            // It hangs over the place, unless that would put it under the display.
            let toward = if place(at).y - clear.y < 44.0 {
                -Vec2::Y
            } else {
                Vec2::Y
            };
            let pin = place(at) - toward * (29.0 + 2.0 * now.wave(1.5, 0.0));
            draw_pin(painter, pin, toward, icon(deed), palette::GOLD);
        }
    }
}

/// The part of the screen that the display does not cover.
fn clear_area(view: Rect, now: Moment) -> Rect {
    let top = if view.w < ROOM_FOR_LESSON {
        TOP_ROW + 32.0
    } else {
        TOP_ROW
    };
    let bottom = if now.state.season.phase == Phase::Night {
        0.0
    } else {
        HOTBAR_ROW
    };
    Rect::new(0.0, top, view.w, view.h - top - bottom)
}

fn threats(now: Moment<'_>) -> impl Iterator<Item = Vec2> {
    let moving = now
        .state
        .meteors
        .iter()
        .filter(|meteor| meteor.is_harmful());
    let nearing =
        moving.filter(move |meteor| meteor.velocity.dot(now.farmer() - meteor.position) > 0.0);
    nearing
        .map(|meteor| meteor.position)
        .chain(now.state.falling.iter().map(|falling| falling.at))
}

fn icon(deed: Deed) -> &'static str {
    match deed {
        Deed::Hoe => "icon/hoe",
        Deed::Sow | Deed::SowRow => "icon/turnip-seeds",
        Deed::Water => "icon/can",
        Deed::Chop => "icon/axe",
        Deed::Build => "icon/fence",
        Deed::Sleep => "icon/bed",
        Deed::Collect => "icon/stardust",
        Deed::Sell => "icon/coin",
        _ => "icon/hand",
    }
}

/// Chevrons that march from where meteors will land toward where they will skid.
fn draw_lane(painter: &mut Painter, now: Moment, lane: &Lane) {
    let strength = if now.state.season.phase == Phase::Dusk {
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

/// If `point` is outside `area`, shows its way at the edge and returns true.
fn draw_badge(painter: &mut Painter, area: Rect, point: Vec2, icon: &str, colour: Color) -> bool {
    if area.contains(point) {
        return false;
    }
    let at = point
        .max(vec2(INSET, area.y.max(TOP_ROW) + INSET))
        .min(area.point() + area.size() - INSET);
    draw_pin(
        painter,
        at.round(),
        (point - at).normalize_or_zero(),
        icon,
        colour,
    );
    true
}

/// An icon in a disc, with a point on one side.
fn draw_pin(painter: &mut Painter, at: Vec2, toward: Vec2, icon: &str, colour: Color) {
    for (radius, colour) in [(12.0, palette::INK), (11.0, colour)] {
        let side = toward.perp() * radius * 0.7;
        painter.triangle(
            [
                at + toward * (2.0 * radius - 5.0),
                at + toward * 7.0 + side,
                at + toward * 7.0 - side,
            ],
            colour,
        );
        painter.disc(at, radius, colour);
    }
    painter.disc(at, 9.5, palette::NIGHT);
    painter.sprite(icon, at);
}
