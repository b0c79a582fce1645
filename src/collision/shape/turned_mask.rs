//! A mask for a sprite that turns.

use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::OnceLock;

use glam::{DVec2, Vec2};

use super::angles::{ANGLES, STEP, turn_at};
use super::{Aabb, Mask, PlacedMask, Support};
use crate::collision::prefetch::prefetch;

/// A sprite's mask at each of 128 angles, turned about its centre of mass or a chosen pivot.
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
#[doc(alias("RotatedMask", "rotate"))]
#[derive(Clone, Debug)]
pub struct TurnedMask {
    upright: Mask,
    pivot: Vec2,
    radius: f32,
    gyration_squared: f32,
    support: Support,
    turns: Box<[OnceLock<Turn>; Self::ANGLES]>,
}

#[derive(Clone, Debug)]
struct Turn {
    mask: Mask,
    /// From the pivot to the mask's top left.
    corner: Vec2,
}

impl TurnedMask {
    /// How many angles make a full turn.
    pub const ANGLES: usize = ANGLES;

    /// `upright`, to be turned about its centre of mass.
    pub fn new(upright: Mask) -> Self {
        let pivot = upright.exact_centroid().unwrap_or_default();
        Self::about(upright, pivot)
    }

    /// `upright`, to be turned about `pivot`, measured from its top left: a door about its hinge.
    #[doc(alias("origin", "anchor"))]
    pub fn with_pivot(upright: Mask, pivot: Vec2) -> Self {
        Self::about(upright, pivot.as_dvec2())
    }

    /// Draws every angle now, as while a level loads, so that no later frame waits for one.
    /// It may be called from another thread while the mask is in use.
    #[doc(alias("precompute", "warm"))]
    pub fn prepare(&self) {
        for turn in 0..Self::ANGLES {
            self.at(Vec2::ZERO, turn as f32 * STEP);
        }
    }

    fn about(upright: Mask, pivot: DVec2) -> Self {
        let area = f64::from(upright.area().max(1));
        let weighted = |run: Aabb| (run.centre().as_dvec2(), f64::from(run.size().x));
        let runs = || upright.runs().map(weighted);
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
            support: Support::of(&corners),
            turns: Box::new([const { OnceLock::new() }; Self::ANGLES]),
        }
    }

    /// The mask as it was given.
    pub fn upright(&self) -> &Mask {
        &self.upright
    }

    /// What it turns about, from the upright mask's top left.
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
        turn_at(angle) as f32 * STEP
    }

    // ANCHOR: at
    /// The mask turned by `angle`, with its pivot at `position`.
    #[inline]
    pub fn at(&self, position: Vec2, angle: f32) -> PlacedMask<'_> {
        let index = turn_at(angle);
        let turn = self.turns[index].get_or_init(|| self.turn(index as f32 * STEP));
        turn.mask.at(position + turn.corner)
    }
    // ANCHOR_END: at

    /// Asks for the memory that [`Self::at`] will read.
    #[inline(always)]
    pub(in crate::collision) fn prefetch(&self, angle: f32) {
        prefetch(&self.turns[turn_at(angle)]);
    }

    #[inline]
    pub(in crate::collision) fn support(&self) -> &Support {
        &self.support
    }

    fn turn(&self, angle: f32) -> Turn {
        let (mask, corner) = self.upright.turned(angle, self.pivot);
        Turn { mask, corner }
    }
}
