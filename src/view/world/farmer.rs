//! The farmer and the shield.

use macroquad::prelude::*;

use crate::level::PLAYER_SIZE;
use crate::rules::Side;
use crate::sim::{Chore, Outcome, SWING_TICKS, Swing};
use crate::ui::{Look, Painter, palette};
use crate::view::Moment;

const WALK_FRAMES_PER_SECOND: f64 = 12.0;
const IDLE_FRAMES_PER_SECOND: f64 = 1.6;
/// How long the farmer reels after a hit, and follows through after a shot.
const REEL_TICKS: u16 = 16;
const SLING_TICKS: u16 = 10;
/// A farmer who is safe blinks, this many ticks on and this many off.
const BLINK_TICKS: u16 = 8;
const DASH_GHOSTS: u8 = 3;

/// A shield of this length has a picture of its own.
const WIDE_SHIELD: f32 = 80.0;

pub fn foot(now: Moment) -> Vec2 {
    now.farmer() + Vec2::Y * PLAYER_SIZE.y / 2.0
}

pub fn draw_shadow(painter: &mut Painter, now: Moment) {
    painter.sprite("shadow/medium", foot(now) - Vec2::Y * 4.0);
}

pub fn draw(painter: &mut Painter, now: Moment) {
    let player = &now.state.farmer;
    let (name, frame) = sprite_name(now);
    let shield_is_behind = player.facing() == Side::Up;
    if shield_is_behind {
        draw_shield(painter, now);
    }
    if player.dashing > 0 {
        for ghost in (1..=DASH_GHOSTS).rev().map(f32::from) {
            let behind = (player.previous - player.position) * ghost * 1.5;
            let look = Look::tinted(palette::BLUE.with_alpha(0.5 / ghost));
            painter.frame(&name, frame, foot(now) + behind, look);
        }
    }
    let blinking = now.state.outcome == Outcome::Playing && player.safe / BLINK_TICKS % 2 == 1;
    let look = Look::tinted(WHITE.with_alpha(if blinking { 0.55 } else { 1.0 }));
    painter.frame(&name, frame, foot(now), look);
    if !shield_is_behind {
        draw_shield(painter, now);
    }
}

/// The animation that shows what the farmer is doing, and its frame.
pub fn sprite_name(now: Moment) -> (String, usize) {
    let player = &now.state.farmer;
    let facing = |action| format!("farmer/{action}/{}", side(player.facing()));
    let rules = now.world.rules();
    let since_shot = rules.sling.wait_ticks.saturating_sub(player.sling_wait);
    match (now.state.outcome, player.swing) {
        (Outcome::Won, _) => ("farmer/cheer".into(), now.frame(4.0)),
        (Outcome::Lost, _) if player.health == 0 => ("farmer/fallen".into(), 0),
        (Outcome::Lost, _) => (facing("idle"), 0),
        _ if player.safe > rules.farmer.safe_ticks.saturating_sub(REEL_TICKS) => {
            ("farmer/hurt".into(), 0)
        }
        _ if player.dashing > 0 => (facing("dash"), 0),
        _ if player.shielding => (facing("shield"), 0),
        (_, Some(swing)) => {
            let (tool, frame) = tool(swing);
            (facing(tool), frame)
        }
        _ if player.sling_wait > 0 && since_shot < SLING_TICKS => (
            facing("sling"),
            usize::from(1 + 2 * since_shot / SLING_TICKS),
        ),
        _ if player.walking && now.state.dialog.is_none() => {
            (facing("walk"), now.frame(WALK_FRAMES_PER_SECOND))
        }
        _ => (facing("idle"), now.frame(IDLE_FRAMES_PER_SECOND)),
    }
}

/// A chore takes effect as its swing begins, so the wind-up frames are shown only briefly.
fn tool(swing: Swing) -> (&'static str, usize) {
    const SWUNG: [usize; 8] = [0, 1, 2, 2, 2, 3, 3, 3];
    const STOOPED: [usize; 8] = [0, 1, 1, 1, 1, 1, 0, 0];
    let done = usize::from(SWING_TICKS.saturating_sub(swing.ticks_left));
    let eighth = (done * 8 / usize::from(SWING_TICKS)).min(7);
    match swing.chore {
        Chore::Hoe => ("hoe", SWUNG[eighth]),
        Chore::Water => ("water", SWUNG[eighth]),
        Chore::Chop => ("axe", SWUNG[eighth]),
        _ => ("pick", STOOPED[eighth]),
    }
}

fn draw_shield(painter: &mut Painter, now: Moment) {
    let Some(shield) = now.world.shield_box() else {
        return;
    };
    let player = &now.state.farmer;
    let width = if now.world.rules().shield.length >= WIDE_SHIELD {
        "wide"
    } else {
        "normal"
    };
    let name = format!("shield/{width}/{}", side(player.facing()));
    painter.sprite(&name, shield.centre() - player.position + now.farmer());
}

fn side(facing: Side) -> &'static str {
    match facing {
        Side::Up => "up",
        Side::Down => "down",
        Side::Left => "left",
        Side::Right => "right",
    }
}
