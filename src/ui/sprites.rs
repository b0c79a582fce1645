//! Draws sprites, meteors and stretched frames.

use macroquad::prelude::*;

use super::painter::{Painter, corners};
use super::sheet::Sprite;
use super::space::Space;

/// The ways in which a sprite can be varied, all about its anchor.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub tint: Color,
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    /// Swaps left and right.
    pub flip: bool,
}

impl Look {
    pub const PLAIN: Self = Self::tinted(WHITE);

    pub const fn scaled(scale: f32) -> Self {
        Self {
            scale: Vec2::splat(scale),
            ..Self::PLAIN
        }
    }

    pub const fn tinted(tint: Color) -> Self {
        Self {
            tint,
            scale: Vec2::ONE,
            angle: 0.0,
            flip: false,
        }
    }
}

impl Painter {
    /// The frames of `name`: one for a still sprite, none if the sheet has no such name.
    pub fn frames(&self, name: &str) -> &[Sprite] {
        self.sheet.frames(name)
    }

    /// Draws a sprite with its anchor at `at`.
    pub fn sprite(&mut self, name: &str, at: Vec2) {
        self.frame(name, 0, at, Look::PLAIN);
    }

    /// Draws a frame of `name`; the count wraps round. An unknown name is spelt out in its place.
    pub fn frame(&mut self, name: &str, frame: usize, at: Vec2, look: Look) {
        match self.frames(name) {
            [] => _ = self.text(name, at, super::Style::new(MAGENTA)),
            frames => self.draw(frames[frame % frames.len()], at, look),
        }
    }

    /// Draws a sprite that was looked up before. An upright one lands on whole screen pixels.
    pub fn draw(&mut self, sprite: Sprite, at: Vec2, look: Look) {
        let mirror = vec2(if look.flip { -1.0 } else { 1.0 }, 1.0);
        let scale = look.scale * mirror * self.space.scale * self.space.sprite_pixel;
        let (min, size) = (-sprite.anchor * scale, sprite.source.size() * scale);
        let (at, offsets) = (
            self.space.snap(at),
            corners(Rect::new(min.x, min.y, size.x, size.y)),
        );
        let on_screen = if look.angle == 0.0 {
            offsets.map(|offset| at + (offset + 0.5).floor())
        } else {
            let turn = Vec2::from_angle(look.angle);
            offsets.map(|offset| at + turn.rotate(offset))
        };
        self.sheet_quad(sprite.source, on_screen, look.tint);
    }

    /// A cell of `meteors.png`, anchored at `pivot`: its centre of mass, from the cell's top left.
    pub fn meteor_sprite(&self, size: usize, row: usize, pivot: Vec2) -> Sprite {
        self.sheet.meteor(size, row, pivot)
    }

    /// Draws a sprite turned about its anchor and not snapped, so that it lies on its mask.
    #[inline]
    pub fn turned(&mut self, sprite: Sprite, at: Vec2, angle: f32, tint: Color) {
        self.sheet_quad(
            sprite.source,
            turned_corners(sprite, at, angle, self.space),
            tint,
        );
    }

    /// Draws a meteor's silhouette, a pixel larger than [`turned`](Self::turned) does, times `scale`.
    pub fn turned_outline(
        &mut self,
        meteor: Sprite,
        at: Vec2,
        angle: f32,
        scale: f32,
        colour: Color,
    ) {
        let outline = self.sheet.outline(meteor);
        let space = Space {
            sprite_pixel: self.space.sprite_pixel * scale,
            ..self.space
        };
        self.sheet_quad(
            outline.source,
            turned_corners(outline, at, angle, space),
            colour,
        );
    }

    /// Stretches a sprite over `area`. Areas that share an edge leave no seam.
    pub fn stretched(&mut self, name: &str, area: Rect, tint: Color) {
        if let Some(&Sprite { source, .. }) = self.frames(name).first() {
            self.sheet_quad(source, corners(self.space.snap_rect(area)), tint);
        }
    }

    /// Stretches the middle third of a sprite, each way, so that it fills `area`.
    pub fn nine_slice(&mut self, name: &str, area: Rect, tint: Color) {
        let Some(&Sprite { source, .. }) = self.frames(name).first() else {
            return self.fill(area, MAGENTA);
        };
        let border = source.size() / 3.0;
        let area = self.space.snap_rect(area);
        let rim = (border * self.space.scale * self.space.sprite_pixel)
            .min(area.size() / 2.0)
            .floor();
        for (column, row) in (0..9).map(|part| (part % 3, part / 3)) {
            let part = ninth(area, rim, column, row);
            self.sheet_quad(ninth(source, border, column, row), corners(part), tint);
        }
    }
}

#[inline]
pub(super) fn turned_corners(sprite: Sprite, at: Vec2, angle: f32, space: Space) -> [Vec2; 4] {
    let across = Vec2::from_angle(angle) * space.scale * space.sprite_pixel;
    let first = space.to_screen(at) - across.rotate(sprite.anchor);
    let (right, down) = (across * sprite.source.w, across.perp() * sprite.source.h);
    [first, first + right, first + right + down, first + down]
}

fn ninth(whole: Rect, border: Vec2, column: usize, row: usize) -> Rect {
    let (min, max) = (whole.point(), whole.point() + whole.size());
    let cuts = [min, min + border, max - border, max];
    let (x, y) = (cuts[column].x, cuts[row].y);
    Rect::new(x, y, cuts[column + 1].x - x, cuts[row + 1].y - y)
}
