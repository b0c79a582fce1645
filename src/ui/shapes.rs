//! Flat shapes, outlines and arrows. Line widths are in the current units, and never under a pixel.

use std::f32::consts::TAU;

use macroquad::prelude::*;

use super::generated::Halo;
use super::painter::{Painter, corners};

/// A fill of this many screen pixels is worth a draw call of its own.
const LARGE_FILL: f32 = 20_000.0;
/// An arrow's head, in line widths.
const ARROW_HEAD: f32 = 4.5;

impl Painter {
    pub fn fill(&mut self, area: Rect, colour: Color) {
        let area = self.space.snap_rect(area);
        if area.w * area.h >= LARGE_FILL {
            self.batch.fill(&self.sheet.texture, corners(area), colour);
        } else {
            self.flat(corners(area), [colour; 4]);
        }
    }

    /// Fills `area`, fading from one colour at its top to another at its bottom.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.flat(
            corners(self.space.snap_rect(area)),
            [top, top, bottom, bottom],
        );
    }

    /// A line just inside the edge of `area`.
    pub fn outline(&mut self, area: Rect, width: f32, colour: Color) {
        let Rect { x, y, w, h } = self.space.snap_rect(area);
        let line = self.line_pixels(width);
        if w.min(h) <= 2.0 * line {
            return self.flat(
                corners(Rect::new(x, y, w.max(1.0), h.max(1.0))),
                [colour; 4],
            );
        }
        for side in [
            Rect::new(x, y, w, line),
            Rect::new(x, y + h - line, w, line),
            Rect::new(x, y + line, line, h - 2.0 * line),
            Rect::new(x + w - line, y + line, line, h - 2.0 * line),
        ] {
            self.flat(corners(side), [colour; 4]);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let (from, to) = (self.space.to_screen(from), self.space.to_screen(to));
        let side = (to - from).normalize_or_zero().perp() * self.line_pixels(width) / 2.0;
        self.flat(
            [from - side, to - side, to + side, from + side],
            [colour; 4],
        );
    }

    /// Joins the points in order.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, colour);
        }
    }

    /// Joins the points in order, and the last to the first.
    pub fn polygon(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.polyline(points, width, colour);
        if let [first, .., last] = *points {
            self.line(last, first, width, colour);
        }
    }

    pub fn triangle(&mut self, points: [Vec2; 3], colour: Color) {
        let [a, b, c] = points.map(|point| self.space.to_screen(point));
        self.flat([a, b, c, c], [colour; 4]);
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let head = (to - from).clamp_length_max(ARROW_HEAD * width);
        let (neck, barb) = (to - head, head.perp() / 2.0);
        self.line(from, neck, width, colour);
        self.triangle([to, neck + barb, neck - barb], colour);
    }

    /// A `>` that points along the unit vector `way`, and is twice `size` across.
    pub fn chevron(&mut self, centre: Vec2, way: Vec2, size: f32, colour: Color) {
        let (ahead, aside) = (way * size / 2.0, way.perp() * size);
        let back = centre - ahead;
        self.polyline(
            &[back + aside, centre + ahead, back - aside],
            size / 2.5,
            colour,
        );
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.band(centre, 0.0, radius, colour);
    }

    /// A disc that fades to nothing at its rim.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.halo(Halo::Glow, centre, radius, 0.0, colour);
    }

    /// A round shape that is one quad, and so cheap by the hundred.
    pub fn halo(&mut self, halo: Halo, centre: Vec2, radius: f32, angle: f32, colour: Color) {
        let centre = self.space.to_screen(centre);
        let across = Vec2::from_angle(angle) * radius * self.space.scale;
        let down = across.perp();
        let points = [-across - down, across - down, across + down, down - across];
        let source = halo.source().offset(Vec2::Y * self.sheet.halos_top);
        self.sheet_quad(source, points.map(|point| centre + point), colour);
    }

    /// A line with a width and a colour at each end.
    pub fn streak(&mut self, ends: [Vec2; 2], widths: [f32; 2], [first, last]: [Color; 2]) {
        let [from, to] = ends.map(|end| self.space.to_screen(end));
        let side = (to - from).normalize_or_zero().perp() * self.space.scale / 2.0;
        let [near, far] = widths.map(|width| side * width);
        self.flat(
            [from - near, to - far, to + far, from + near],
            [first, last, last, first],
        );
    }

    /// A line just inside a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        let inner = (radius - self.line_pixels(width) / self.space.scale).max(0.0);
        self.band(centre, inner, radius, colour);
    }

    /// Fills the cells of a grid for which `is_set(column, row)`, a run at a time.
    pub fn cells(
        &mut self,
        corner: Vec2,
        cell: f32,
        count: IVec2,
        colour: Color,
        is_set: impl Fn(i32, i32) -> bool,
    ) {
        for row in 0..count.y {
            let mut column = 0;
            while column < count.x {
                let run = (column..count.x).take_while(|&x| is_set(x, row)).count() as i32;
                if run > 0 {
                    let at = corner + ivec2(column, row).as_vec2() * cell;
                    self.fill(Rect::new(at.x, at.y, run as f32 * cell, cell), colour);
                }
                column += run + 1;
            }
        }
    }

    /// What lies between two circles with these radii.
    fn band(&mut self, centre: Vec2, inner: f32, outer: f32, colour: Color) {
        let centre = self.space.to_screen(centre);
        let (near, far) = (inner * self.space.scale, outer * self.space.scale);
        // This many sides stray from the circle by under a quarter of a pixel.
        let sides = (far.sqrt() * 4.5).clamp(8.0, 128.0) as usize;
        let mut from = Vec2::X;
        for side in 1..=sides {
            let to = Vec2::from_angle(TAU * (side % sides) as f32 / sides as f32);
            let points = [from * near, from * far, to * far, to * near].map(|p| centre + p);
            self.flat(points, [colour; 4]);
            from = to;
        }
    }

    fn line_pixels(&self, width: f32) -> f32 {
        (width * self.space.scale).round().max(1.0)
    }

    fn flat(&mut self, on_screen: [Vec2; 4], colours: [Color; 4]) {
        self.batch.push(
            &self.sheet.texture,
            on_screen,
            [self.sheet.white; 4],
            colours,
        );
    }
}
