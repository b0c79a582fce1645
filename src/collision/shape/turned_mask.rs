//! A mask for a sprite that turns.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use std::sync::OnceLock;

use glam::{DVec2, Vec2, ivec2};

use super::{Aabb, Mask, PlacedMask, Reach, direction, nearest};
use crate::collision::prefetch::prefetch;

/// A sprite's mask at each of 128 angles, turned about its centre of mass.
///
/// Each angle is made when it is first needed, and kept. Draw the sprite about
/// [`pivot`](Self::pivot) at [`snapped`](Self::snapped) angles, and what is seen is what collides.
///
/// ```
/// use starfall::collision::{Mask, TurnedMask, vec2};
///
/// let plank = TurnedMask::new(Mask::from_fn(60, 8, |_, _| true));
/// let quarter_turn = std::f32::consts::FRAC_PI_2;
/// let lying = plank.at(vec2(0.0, 0.0), 0.0);
/// assert!(!lying.overlaps(&plank.at(vec2(0.0, 20.0), 0.0)));
/// assert!(lying.overlaps(&plank.at(vec2(0.0, 20.0), quarter_turn)));
/// ```
#[derive(Clone, Debug)]
pub struct TurnedMask {
    upright: Mask,
    pivot: Vec2,
    radius: f32,
    gyration_squared: f32,
    reach: Reach,
    turns: Box<[OnceLock<Turn>; Self::ANGLES]>,
}

#[derive(Clone, Debug)]
struct Turn {
    mask: Mask,
    /// From the pivot to the mask's top left, in whole pixels.
    corner: Vec2,
}

impl TurnedMask {
    /// How many angles make a full turn.
    pub const ANGLES: usize = 128;
    pub(super) const STEP: f32 = TAU / Self::ANGLES as f32;

    /// Prepares `upright` for turning.
    pub fn new(upright: Mask) -> Self {
        let area = f64::from(upright.area().max(1));
        let weighted = |run: Aabb| (run.centre().as_dvec2(), f64::from(run.size().x));
        let runs = || upright.runs().map(weighted);
        let pivot = runs().map(|(at, length)| at * length).sum::<DVec2>() / area;
        // A run is a bar: its own inertia, and that of its distance from the pivot.
        let spread = runs().map(|(at, length)| {
            length * (at.distance_squared(pivot) + (length * length + 1.0) / 12.0)
        });
        let gyration_squared = (spread.sum::<f64>() / area) as f32;
        let pivot = pivot.as_vec2();
        let corners: Vec<_> = upright
            .runs()
            .flat_map(|run| run.corners())
            .map(|at| at - pivot)
            .collect();
        let farthest = corners.iter().map(|at| at.length()).fold(0.0, f32::max);
        Self {
            upright,
            pivot,
            // Turning can carry a pixel's corner half a diagonal farther out.
            radius: farthest + FRAC_1_SQRT_2,
            gyration_squared,
            reach: Reach::of(&corners),
            turns: Box::new([const { OnceLock::new() }; Self::ANGLES]),
        }
    }

    /// The mask as it was given.
    pub fn upright(&self) -> &Mask {
        &self.upright
    }

    /// The centre of mass, from the upright mask's top left.
    pub fn pivot(&self) -> Vec2 {
        self.pivot
    }

    /// No pixel is farther than this from the pivot, at any angle.
    #[inline]
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The moment of inertia about the pivot, with `mass` spread evenly over the pixels.
    pub fn inertia(&self, mass: f32) -> f32 {
        mass * self.gyration_squared
    }

    /// The kept angle that stands in for `angle`, from 0 to a full turn.
    pub fn snapped(angle: f32) -> f32 {
        Self::turn_at(angle) as f32 * Self::STEP
    }

    // ANCHOR: at
    /// The mask turned by `angle`, with its pivot at `position`.
    #[inline]
    pub fn at(&self, position: Vec2, angle: f32) -> PlacedMask<'_> {
        let index = Self::turn_at(angle);
        let turn = self.turns[index].get_or_init(|| self.turn(index as f32 * Self::STEP));
        turn.mask.at(position + turn.corner)
    }
    // ANCHOR_END: at

    /// Asks for the memory that [`Self::at`] will read.
    #[inline(always)]
    pub(in crate::collision) fn prefetch(&self, angle: f32) {
        prefetch(&self.turns[Self::turn_at(angle)]);
    }

    #[inline]
    pub(in crate::collision) fn reach(&self) -> &Reach {
        &self.reach
    }

    #[inline]
    pub(super) fn turn_at(angle: f32) -> usize {
        nearest(angle * (1.0 / Self::STEP)) as usize % Self::ANGLES
    }

    fn turn(&self, angle: f32) -> Turn {
        let (mask, corner) = self.upright.turned(angle, self.pivot);
        Turn { mask, corner }
    }
}

impl Mask {
    // ANCHOR: turn
    /// Asks of each turned pixel where it came from. Turning the upright ones would leave holes.
    pub(super) fn turned(&self, angle: f32, pivot: Vec2) -> (Mask, Vec2) {
        let (forward, back) = (direction(angle), direction(-angle));
        let corners = self.runs().flat_map(|run| run.corners());
        let reached = Aabb::around(corners.map(|at| forward.rotate(at - pivot)));
        let reached = reached.unwrap_or_default();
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
}
