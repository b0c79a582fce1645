//! Icons that point the way: to the next lesson, and to threats that are out of sight.

use macroquad::prelude::*;

use super::{Cover, FARMER, Guides};
use crate::rules::{Deed, Mode};
use crate::sim::Phase;
use crate::ui::{Painter, inset, palette};
use crate::view::Moment;

/// A meteor further off than this is no threat yet, in world pixels.
const THREAT_RANGE: f32 = 1100.0;
/// A lesson's place needs no pin when the farmer's work is this near, in world pixels.
const ARRIVED: f32 = 96.0;
/// From a pin's middle to its point.
const REACH: f32 = 18.0;
/// From a pin's middle to the place that it hangs over.
const HOVER: f32 = 29.0;

pub fn draw(painter: &mut Painter, guides: Guides, cover: &Cover) {
    let (world, now) = (guides.world, guides.now);
    let interface = painter.space;
    let on_screen = |at| interface.under(world.to_screen(at));
    if now.world.mode() != Mode::Sandbox {
        for at in threats(now).filter(|at| at.distance(now.farmer()) < THREAT_RANGE) {
            draw_badge(painter, cover, on_screen(at), "icon/meteor", palette::RED);
        }
    }
    if now.state.calendar.phase == Phase::Dusk
        && let Some(lane) = guides.lanes.first()
    {
        draw_badge(
            painter,
            cover,
            on_screen(lane.to),
            "icon/turnip",
            palette::ORANGE,
        );
    }
    if let Some((deed, at)) = guides.lesson {
        draw_badge(painter, cover, on_screen(at), icon(deed), palette::GOLD);
        if cover.shows(on_screen(at)) && wants_pin(now, deed, at) {
            // It hangs over the place, unless that is under the display or over the farmer.
            let has_headroom = cover.shows(on_screen(at) - Vec2::Y * (HOVER + REACH));
            let farmer = interface.area_under(world.snap_rect(FARMER.offset(now.farmer())));
            let farmer = inset(farmer, Vec2::splat(-12.0));
            let hides_farmer = farmer.contains(on_screen(at) - Vec2::Y * HOVER);
            let toward = if has_headroom && !hides_farmer {
                Vec2::Y
            } else {
                -Vec2::Y
            };
            let pin = on_screen(at) - toward * (HOVER + 2.0 * now.wave(1.5, 0.0));
            if !farmer.contains(pin) {
                draw_pin(painter, pin, toward, icon(deed), palette::GOLD);
            }
        }
    }
}

/// The lesson on sowing a row points at crops that are already sown, so it gets no pin.
fn wants_pin(now: Moment, deed: Deed, at: Vec2) -> bool {
    let work = now.world.chore();
    deed != Deed::SowRow && work.is_none_or(|target| target.at.distance(at) >= ARRIVED)
}

fn threats(now: Moment<'_>) -> impl Iterator<Item = Vec2> {
    let moving = now
        .state
        .meteors
        .iter()
        .filter(move |meteor| meteor.is_harmful(now.world.rules()) && meteor.batted == 0);
    let nearing =
        moving.filter(move |meteor| meteor.velocity.dot(now.farmer() - meteor.position) > 0.0);
    let falling = now.state.sky.falling.iter();
    let falling = falling.filter(move |falling| falling.rock.is_stone(now.world.rules()));
    nearing
        .map(|meteor| meteor.position)
        .chain(falling.map(|falling| falling.at))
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

/// Shows the way to `point`, if it is out of sight.
fn draw_badge(painter: &mut Painter, cover: &Cover, point: Vec2, icon: &str, colour: Color) {
    if !cover.shows(point) {
        let at = cover.clear_spot(point, REACH);
        draw_pin(
            painter,
            at.round(),
            (point - at).normalize_or_zero(),
            icon,
            colour,
        );
    }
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
