//! Redrawing a mask at an angle.

use glam::{Vec2, ivec2};

use super::{Aabb, Mask, direction};

/// A sine or cosine this small is that of a right angle.
const SQUARE: f32 = 1e-6;

impl Mask {
    /// Turned by `angle` about `pivot`, with the offset from the pivot to the new top left.
    /// No pixel is lost at a right angle, and at no angle are all of them.
    /// [`TurnedMask`](super::TurnedMask) keeps the results, for a sprite that turns often.
    #[must_use]
    #[doc(alias = "rotate")]
    pub fn turned(&self, angle: f32, pivot: Vec2) -> (Mask, Vec2) {
        let turn = direction(angle);
        let (mask, corner) = self.resampled(angle, pivot);
        // Samples can fall on the lines between pixels, or between all the pixels of a tiny mask.
        if turn.abs().min_element() < SQUARE {
            let (exact, exact_corner) = self.scattered(turn.round(), pivot);
            let (cropped, _) = mask.scattered(Vec2::X, Vec2::ZERO);
            if cropped != exact {
                return (exact, exact_corner);
            }
        } else if mask.area() == 0 && turn.is_finite() {
            return self.scattered(turn, pivot);
        }
        (mask, corner)
    }

    // ANCHOR: turn
    /// Turns each new pixel back, and reads the old mask there. Turning the old ones leaves holes.
    fn resampled(&self, angle: f32, pivot: Vec2) -> (Mask, Vec2) {
        let (forward, back) = (direction(angle), direction(-angle));
        let reached = self.turned_bounds(forward, pivot);
        let corner = reached.min.round();
        let size = reached.max.round() - corner;
        let mask = Mask::from_fn(size.x as u16, size.y as u16, |x, y| {
            let middle = corner + ivec2(x.into(), y.into()).as_vec2() + 0.5;
            let source = back.rotate(middle) + pivot;
            source.min_element() >= 0.0 && self.get(source.x as i32, source.y as i32)
        });
        (mask, corner)
    }
    // ANCHOR_END: turn

    /// Puts each pixel where its middle lands. At a right angle that is exact.
    fn scattered(&self, turn: Vec2, pivot: Vec2) -> (Mask, Vec2) {
        let middles = || {
            let pixels = self.pixels().map(|pixel| pixel.as_vec2() + 0.5);
            pixels.map(|middle| turn.rotate(middle - pivot))
        };
        let Some(reached) = Aabb::around(middles()) else {
            return (Mask::new(0, 0), Vec2::ZERO);
        };
        let size = reached.size().round() + 1.0;
        let mut mask = Mask::new(size.x as u16, size.y as u16);
        for middle in middles() {
            let pixel = (middle - reached.min + 0.5).as_ivec2();
            mask.set(pixel.x, pixel.y, true);
        }
        (mask, reached.min - 0.5)
    }

    fn turned_bounds(&self, turn: Vec2, pivot: Vec2) -> Aabb {
        let corners = self.runs().flat_map(|run| run.corners());
        Aabb::around(corners.map(|at| turn.rotate(at - pivot))).unwrap_or_default()
    }
}
