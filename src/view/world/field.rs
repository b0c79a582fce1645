//! Soil, crops, and the fences that the player has built.

use std::collections::BTreeSet;

use macroquad::prelude::*;

use crate::level::TILE;
use crate::rules::Rules;
use crate::sim::{Cell, Piece, Plant, Plot};
use crate::ui::{Look, Painter, palette};
use crate::view::effects::Effects;
use crate::view::moment::{Moment, is_near, mix};
use crate::view::pictures::Pictures;

/// From the centre of a tile to the foot of what stands on it.
pub const FOOT: Vec2 = vec2(0.0, 14.0);
const BRUISED: Color = Color::new(0.9, 0.72, 0.55, 1.0);
/// How far a damaged crop leans, in radians.
const DROOP: f32 = 0.22;

pub fn draw_soil(painter: &mut Painter, now: Moment) {
    let view = painter.view();
    let hoed: BTreeSet<Cell> = now.state.land.field.iter().map(|plot| plot.cell).collect();
    for plot in now.state.land.field.iter() {
        let centre = now.world.cell_centre(plot.cell);
        if is_near(view, centre, TILE) {
            let name = if plot.watered { "soil/wet" } else { "soil/dry" };
            let joins = joins(plot.cell, |cell| hoed.contains(&cell));
            painter.frame(name, joins, centre, Look::PLAIN);
            if plot.flattened {
                // A loss must be seen in the dark too.
                let look = Look::tinted(mix(WHITE, BRUISED, now.world.darkness()));
                painter.unlit(|painter| painter.frame("crop/flattened", 0, centre, look));
            }
        }
    }
}

pub fn draw_crop(
    painter: &mut Painter,
    now: Moment,
    pictures: Pictures,
    effects: &Effects,
    plot: &Plot,
) {
    let Some(plant) = plot.plant else { return };
    let centre = now.world.cell_centre(plot.cell);
    let (tint, droop) = if plant.damage > 0 {
        (BRUISED, DROOP)
    } else {
        (WHITE, 0.0)
    };
    let look = Look {
        angle: droop + 0.25 * effects.wobble(centre),
        scale: 1.0 + vec2(0.12, 0.25) * effects.struck(centre).swell,
        ..Look::tinted(tint)
    };
    let rules = now.world.rules();
    pictures.crop(painter, plant.crop, plant.stage(rules), centre, look);
    if rules.farming.grades > 1 {
        draw_growth(painter, rules, plant, centre);
    }
    if plant.is_ripe(now.world.rules()) {
        // A glint now and then, at a different time on each plant.
        let glint =
            (now.frame(10.0) + (plot.cell.x * 7 + plot.cell.y * 11).unsigned_abs() as usize) % 24;
        if glint < painter.frames("fx/spark").len() {
            painter.frame("fx/spark", glint, centre + vec2(14.0, -14.0), Look::PLAIN);
        }
    }
}

/// A bar under the crop, with a part for each grade. A grade that is reached is a star.
fn draw_growth(painter: &mut Painter, rules: &Rules, plant: Plant, centre: Vec2) {
    const BAR: Rect = Rect::new(-22.0, 20.0, 44.0, 8.0);
    let (bar, grades) = (BAR.offset(centre), rules.farming.grades.min(5));
    let grown = f32::from(plant.growth) / f32::from(rules.crops[plant.crop].ripe_at);
    let part = (bar.w - 2.0) / f32::from(grades);
    painter.fill(bar, palette::INK);
    for grade in (0..grades).map(f32::from) {
        let slot = Rect::new(
            bar.x + 2.0 + part * grade,
            bar.y + 2.0,
            part - 2.0,
            bar.h - 4.0,
        );
        let share = (grown - grade).clamp(0.0, 1.0);
        painter.fill(slot, palette::SLATE);
        painter.fill(
            Rect {
                w: slot.w * share,
                ..slot
            },
            palette::GREEN,
        );
        if share == 1.0 {
            let look = Look {
                scale: Vec2::splat(0.5),
                ..Look::PLAIN
            };
            painter.frame("icon/star", 0, slot.center(), look);
        }
    }
}

pub fn draw_fence(painter: &mut Painter, now: Moment, effects: &Effects, fence: &Piece) {
    let centre = now.world.cell_centre(fence.cell);
    let name = if fence.damage > 0 {
        "fence/cracked"
    } else {
        "fence/whole"
    };
    let joins = joins(fence.cell, |cell| {
        now.state.land.table.piece(cell).is_some()
    });
    painter.frame(
        name,
        joins,
        centre + Vec2::X * 4.0 * effects.wobble(centre),
        Look::PLAIN,
    );
}

/// The frame of a tile that joins its neighbours: up 1 + right 2 + down 4 + left 8.
fn joins(cell: Cell, is_alike: impl Fn(Cell) -> bool) -> usize {
    let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate();
    sides
        .map(|(bit, side)| usize::from(is_alike(cell.offset(side))) << bit)
        .sum()
}
