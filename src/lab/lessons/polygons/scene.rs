//! The crate and the ramp. Every slope is that of a whole-number right triangle, so that each
//! shadow is exact to two decimals.

use crate::collision::{Aabb, Shape, Vec2, vec2};
use crate::lab::pen::Pen;
use crate::lab::theme::{MINE, OTHER};

pub const STAGE: Aabb = Aabb::new(Vec2::ZERO, vec2(400.0, 200.0));
pub const SLOPE_NAMES: [&str; 3] = ["16°", "37°", "53°"];
/// Each ramp's width and height.
const RAMPS: [Vec2; 3] = [vec2(168.0, 49.0), vec2(128.0, 96.0), vec2(84.0, 112.0)];
/// Where the ramp's square corner is.
pub const HEEL: Vec2 = vec2(280.0, 180.0);
/// From the crate's centre to the middle of a side: upright, and turned by 37°.
const HALF_SIDES: [Vec2; 2] = [vec2(20.0, 0.0), vec2(16.0, -12.0)];

#[derive(Clone, Copy)]
pub struct Scene {
    pub centre: Vec2,
    pub slope: usize,
    pub turned: bool,
}

impl Scene {
    pub fn half_side(&self) -> Vec2 {
        HALF_SIDES[usize::from(self.turned)]
    }

    pub fn crate_corners(&self, centre: Vec2) -> Vec<Vec2> {
        let (a, b) = (self.half_side(), self.half_side().perp());
        Vec::from([a + b, b - a, -a - b, a - b].map(|corner| centre + corner))
    }

    pub fn crate_at(&self, centre: Vec2) -> Shape {
        Shape::Polygon(self.crate_corners(centre))
    }

    pub fn ramp_corners(&self) -> Vec<Vec2> {
        let size = RAMPS[self.slope];
        vec![HEEL, HEEL - size * Vec2::X, HEEL - size * Vec2::Y]
    }

    pub fn ramp(&self) -> Shape {
        Shape::Polygon(self.ramp_corners())
    }

    /// At right angles to the slope, and into it.
    pub fn normal(&self) -> Vec2 {
        let size = RAMPS[self.slope];
        vec2(size.y, size.x).normalize()
    }

    pub fn draw(&self, pen: &mut Pen, centre: Vec2) {
        pen.shape(&self.ramp(), OTHER);
        pen.shape(&self.crate_at(centre), MINE);
        pen.grip(centre);
    }
}
