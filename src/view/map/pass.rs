//! Merges the scenery that stands with the caller's own things.

use macroquad::prelude::{Color, Texture2D, Vec2};

use crate::ui::{Blend, Painter};

/// A piece of scenery, ready for the screen.
pub struct Quad {
    pub page: usize,
    pub corners: [Vec2; 4],
    pub uvs: [Vec2; 4],
    pub tint: Color,
    pub blend: Blend,
}

impl Quad {
    pub fn draw(&self, painter: &mut Painter, pages: &[Texture2D]) {
        painter.set_blend(self.blend);
        painter.screen_quad(&pages[self.page], self.corners, self.uvs, self.tint);
    }
}

/// The scenery of one frame that is yet to be drawn.
#[must_use = "only the ground has been drawn"]
pub struct Pass {
    pages: Vec<Texture2D>,
    /// Each with the y of its foot. The next to draw is last.
    standing: Vec<(f32, Quad)>,
    above: Vec<Quad>,
}

impl Pass {
    /// The quads come in Tiled's order, which those with the same foot keep.
    pub(super) fn new(
        pages: Vec<Texture2D>,
        mut standing: Vec<(f32, Quad)>,
        above: Vec<Quad>,
    ) -> Self {
        standing.sort_by(|a, b| a.0.total_cmp(&b.0));
        standing.reverse();
        Self {
            pages,
            standing,
            above,
        }
    }

    /// Draws all that stands behind something whose foot is at `y`.
    pub fn up_to(&mut self, painter: &mut Painter, y: f32) {
        while let Some((_, quad)) = self.standing.pop_if(|(foot, _)| *foot <= y) {
            quad.draw(painter, &self.pages);
        }
        painter.set_blend(Blend::Over);
    }

    /// Draws the rest of what stands, then what is above.
    pub fn finish(mut self, painter: &mut Painter) {
        self.up_to(painter, f32::INFINITY);
        for quad in &self.above {
            quad.draw(painter, &self.pages);
        }
        painter.set_blend(Blend::Over);
    }
}
