//! When the whole table is shown, and in which part of the window.

use macroquad::math::{Rect, Vec2};

use super::camera::Frame;
use crate::collision::Aabb;
use crate::rules::Clock;
use crate::sim::{Phase, World};
use crate::ui::{Space, Surface};

/// The width of the rim, in world pixels.
pub const RIM: f32 = 16.0;
/// The bar along the top of the screen, and the palette along its bottom, in interface units.
const BAR_HEIGHT: f32 = 22.0;
const PALETTE_HEIGHT: f32 = 44.0;
/// A narrower screen has a bar of two rows.
const ONE_ROW_WIDTH: f32 = 400.0;
/// A table that would be shrunk below this share of the art's usual size is scrolled instead.
const SMALLEST: f32 = 0.4;

/// The bar's place on a screen that shows `view`.
pub fn bar(view: Rect) -> Rect {
    let rows = if view.w < ONE_ROW_WIDTH { 2.0 } else { 1.0 };
    Rect {
        h: BAR_HEIGHT * rows,
        ..view
    }
}

/// What a screen asks of the view of a table. Lengths are interface units.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    /// To keep clear along the bottom, if not the usual, and at the left and right.
    pub bottom_margin: Option<f32>,
    pub side_margins: [f32; 2],
    /// The part of the world to show in place of the whole table.
    pub area: Option<Aabb>,
}

/// The table, between the bar and the margins, if the game has one and it fits.
pub fn table(
    world: &World,
    surface: Surface,
    Wishes {
        bottom_margin,
        side_margins: [left, right],
        area,
    }: Wishes,
) -> Option<Frame> {
    let switches = &world.rules().switches;
    // A puzzle goes to and fro too often for the view to move each time.
    let is_night = world.state().calendar.phase != Phase::Day && switches.clock == Clock::Season;
    let bottom = bottom_margin.unwrap_or(if is_night { 0.0 } else { PALETTE_HEIGHT });
    let interface = Space::interface(surface);
    let size = surface.pixels / interface.scale;
    let top = bar(Rect::new(0.0, 0.0, size.x, size.y)).h;
    let frame = Frame {
        area: area.unwrap_or(world.setting().table.inflated(Vec2::splat(2.0 * RIM))),
        is_steered: area.is_some(),
        room: interface.snap_rect(Rect::new(
            left,
            top,
            size.x - left - right,
            size.y - top - bottom,
        )),
    };
    let fits = frame.zoom() >= SMALLEST * interface.scale * interface.sprite_pixel;
    (switches.building && (fits || frame.is_steered)).then_some(frame)
}
