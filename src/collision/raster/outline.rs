//! Contour tracing.

use glam::{IVec2, Vec2, ivec2};

use crate::collision::Mask;

impl Mask {
    /// The corners of the polygon round the first of its [`parts`](Self::parts), clockwise.
    /// It runs along the pixels' outer sides, and takes no notice of holes.
    ///
    /// ```
    /// use starfall::collision::{Mask, vec2};
    ///
    /// let corners = [vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 2.0), vec2(0.0, 2.0)];
    /// assert_eq!(Mask::filled(3, 2).outline(), corners);
    /// ```
    #[doc(alias("contour", "trace"))]
    pub fn outline(&self) -> Vec<Vec2> {
        let first_in = |y| Some(ivec2(self.runs_in_row(y).next()?.start, y));
        let Some(start) = (0..self.height()).find_map(first_in) else {
            return Vec::new();
        };
        // Walk from corner to corner of the pixels, with the opaque ones on the right.
        let (mut corners, mut heading) = (vec![start.as_vec2()], IVec2::X);
        let mut at = start + heading;
        while at != start {
            let is_opaque_ahead = |side: IVec2| {
                let pixel = at + (heading + side).min(IVec2::ZERO);
                self.get(pixel.x, pixel.y)
            };
            let right = heading.perp();
            let onward = match (is_opaque_ahead(-right), is_opaque_ahead(right)) {
                (true, _) => -right,
                (false, true) => heading,
                (false, false) => right,
            };
            if onward != heading {
                corners.push(at.as_vec2());
            }
            heading = onward;
            at += heading;
        }
        corners
    }
}
