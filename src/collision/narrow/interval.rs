//! When two convex pieces overlap, as one of them moves along a line.

use glam::{DVec2, Vec2};

use super::convex::Convex;
use crate::collision::Geometry;

/// The times between which two pieces overlap, in steps. Either may be negative or infinite.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub enter: f64,
    pub leave: f64,
    /// Into the second piece, as they come together.
    pub normal: DVec2,
    /// Whether the two have no thickness between them, and so overlap for only an instant.
    thin: bool,
}

impl Interval {
    const ALWAYS: Self = Self::new(f64::NEG_INFINITY, f64::INFINITY, DVec2::ZERO);
    const NEVER: Self = Self::new(f64::INFINITY, f64::NEG_INFINITY, DVec2::ZERO);

    /// When `a`, moving by `step`, is more than `depth` into `b`.
    #[inline]
    pub fn of(a: &Convex, step: DVec2, b: &Convex, depth: f64) -> Option<Self> {
        let found = match (a, b) {
            (Convex::Circle(circle), _) => {
                let radius = a.radius() + b.radius() - depth;
                Self::of_point(circle.centre.as_dvec2(), step, b, radius)
            }
            (_, Convex::Circle(_)) => {
                let mirrored = Self::of(b, -step, a, depth)?;
                let normal = -mirrored.normal;
                Self { normal, ..mirrored }
            }
            _ => Self::by_separating_axes(a, step, b, depth),
        };
        found.is_real().then_some(found)
    }

    const fn new(enter: f64, leave: f64, normal: DVec2) -> Self {
        Self {
            enter,
            leave,
            normal,
            thin: false,
        }
    }

    #[inline]
    fn is_real(&self) -> bool {
        self.enter < self.leave || self.thin && self.enter == self.leave
    }

    /// They overlap while their projections do on every axis.
    #[inline]
    fn by_separating_axes(a: &Convex, step: DVec2, b: &Convex, depth: f64) -> Self {
        let mut all = Self::ALWAYS;
        let mut clip = |axis: DVec2| {
            let (own, other) = (a.project(axis), b.project(axis));
            all.clip(axis, other.0 - own.1 + depth, other.1 - own.0 - depth, step);
        };
        b.for_axes(&mut clip);
        if !matches!((a, b), (Convex::Box(_), Convex::Box(_))) {
            a.for_axes(clip);
        }
        all
    }

    /// When a moving point is within `radius` of the corners and sides of `piece`.
    fn of_point(point: DVec2, step: DVec2, piece: &Convex, radius: f64) -> Self {
        let mut hull = Self::NEVER;
        for (from, to) in piece.sides() {
            if let Some(along) = (to - from).try_normalize() {
                let (start, across) = (from - point, along.perp());
                let mut side = Self::ALWAYS;
                let (level, first) = (start.dot(across), start.dot(along));
                side.clip(across, level - radius, level + radius, step);
                side.clip(along, first, (to - point).dot(along), step);
                hull.include(side);
            }
            hull.include(Self::of_disc(from - point, step, radius));
        }
        hull
    }

    /// When a point that moves from (0, 0) is within `radius` of `centre`.
    fn of_disc(centre: DVec2, step: DVec2, radius: f64) -> Self {
        let closest = centre.dot(step) / step.length_squared();
        let spare = radius * radius - centre.distance_squared(step * closest);
        let half = (spare / step.length_squared()).sqrt();
        let normal = (centre - step * (closest - half)).normalize_or_zero();
        Self::new(closest - half, closest + half, normal)
    }

    /// Keeps the times at which the distance moved along `axis` is between `low` and `high`.
    #[inline]
    fn clip(&mut self, axis: DVec2, low: f64, high: f64, step: DVec2) {
        let speed = step.dot(axis);
        if low > high || speed == 0.0 && !(low < 0.0 && 0.0 < high) {
            *self = Self::NEVER;
        } else if speed != 0.0 {
            let (one, other) = (low / speed, high / speed);
            if one.min(other) > self.enter {
                (self.enter, self.normal) = (one.min(other), axis * speed.signum());
            }
            self.leave = self.leave.min(one.max(other));
            self.thin |= low == high;
        }
    }

    fn include(&mut self, part: Self) {
        if part.is_real() {
            if part.enter < self.enter {
                (self.enter, self.normal) = (part.enter, part.normal);
            }
            self.leave = self.leave.max(part.leave);
            self.thin |= part.thin;
        }
    }
}

/// Visits the pairs of pieces that may meet as `a` moves by `step`.
#[inline]
pub fn for_close_pieces<'a>(
    a: &'a Geometry,
    step: Vec2,
    b: &'a Geometry,
    mut visit: impl FnMut(&Convex<'a>, &Convex<'a>),
) {
    Convex::for_pieces(a, &b.bounds().swept(-step), |own| {
        Convex::for_pieces(b, &own.bounds().swept(step), |other| visit(&own, &other));
    });
}
