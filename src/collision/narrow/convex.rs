//! Any geometry as convex pieces, so that one test serves every pair of shapes.

use glam::{DVec2, Vec2};

use crate::collision::shape::Edge;
use crate::collision::{Aabb, Circle, Geometry, Shape};

/// A polygon with more corners is quicker as its edges, of which few are ever near.
const MOST_CORNERS: usize = 12;

/// A convex piece. Tests on pieces are in `f64`, which is near exact for `f32` corners.
#[derive(Clone, Copy, Debug)]
pub enum Convex<'a> {
    Box(Aabb),
    Circle(Circle),
    Segment(Edge),
    Polygon(&'a [Vec2]),
}

/// The middle of where two pieces touch, and how long that stretch is.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub point: DVec2,
    pub length: f64,
}

impl<'a> Convex<'a> {
    /// All of `geometry` as one piece, if it is convex.
    pub fn whole(geometry: &'a Geometry) -> Option<Self> {
        match geometry {
            Geometry::Shape(Shape::Box(aabb)) => Some(Self::Box(*aabb)),
            Geometry::Circle(circle) => Some(Self::Circle(*circle)),
            Geometry::Shape(Shape::Polygon(points)) => {
                is_convex(points).then_some(Self::Polygon(points))
            }
            Geometry::Shape(Shape::Polyline(points)) => match points[..] {
                [from, to] => Some(Self::Segment(Edge { from, to })),
                _ => None,
            },
            Geometry::Mask { .. } => None,
        }
    }

    /// Visits at least the pieces of `geometry` that touch `area`. A concave or many-sided
    /// polygon gives only its outline.
    #[inline]
    pub fn for_pieces(geometry: &'a Geometry, area: &Aabb, mut visit: impl FnMut(Self)) {
        let is_large = |shape: &Shape| matches!(shape, Shape::Polygon(p) if p.len() > MOST_CORNERS);
        match geometry {
            Geometry::Shape(Shape::Box(aabb)) => visit(Self::Box(*aabb)),
            Geometry::Circle(circle) => visit(Self::Circle(*circle)),
            Geometry::Mask { mask, corner } => {
                (mask.at(*corner).runs_near(area)).for_each(|run| visit(Self::Box(run)));
            }
            Geometry::Shape(shape) => match (!is_large(shape)).then(|| Self::whole(geometry)) {
                Some(Some(whole)) => visit(whole),
                _ => {
                    let area = area.inflated(Vec2::ONE);
                    let edges = shape.edges().map(Self::Segment);
                    edges
                        .filter(|edge| edge.bounds().overlaps(&area))
                        .for_each(visit);
                }
            },
        }
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Box(aabb) => *aabb,
            Self::Circle(circle) => circle.bounds(),
            Self::Segment(edge) => Aabb::new(edge.from.min(edge.to), edge.from.max(edge.to)),
            Self::Polygon(points) => Aabb::around(points.iter().copied()).unwrap_or_default(),
        }
    }

    /// The corners in order, or a circle's centre.
    pub fn corners(&self) -> impl Iterator<Item = DVec2> + Clone {
        let (few, count, many) = match *self {
            Self::Box(aabb) => (aabb.corners(), 4, &[][..]),
            Self::Circle(circle) => ([circle.centre; 4], 1, &[][..]),
            Self::Segment(Edge { from, to }) => ([from, to, to, to], 2, &[][..]),
            Self::Polygon(points) => ([Vec2::ZERO; 4], 0, points),
        };
        let all = few.into_iter().take(count).chain(many.iter().copied());
        all.map(|corner| corner.as_dvec2())
    }

    /// Each side, from one corner to the next.
    pub fn sides(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        self.corners().zip(self.corners().cycle().skip(1))
    }

    /// How far it stands out round its corners.
    pub fn radius(&self) -> f64 {
        match self {
            Self::Circle(circle) => circle.radius.into(),
            _ => 0.0,
        }
    }

    /// The axes that the separating axis test must try for this piece, of length 1.
    #[inline]
    pub fn for_axes(&self, mut visit: impl FnMut(DVec2)) {
        match self {
            Self::Box(_) => DVec2::AXES.into_iter().for_each(visit),
            Self::Circle(_) => {}
            Self::Segment(edge) => {
                let along = (edge.to.as_dvec2() - edge.from.as_dvec2()).normalize_or(DVec2::X);
                visit(along.perp());
                visit(along);
            }
            Self::Polygon(_) => {
                let sides = self.sides().filter_map(|(a, b)| (b - a).try_normalize());
                sides.for_each(|along| visit(along.perp()));
            }
        }
    }

    /// The least and the most that it reaches along `axis`.
    #[inline]
    pub fn project(&self, axis: DVec2) -> (f64, f64) {
        if let Self::Box(aabb) = self {
            let (a, b) = (aabb.min.as_dvec2() * axis, aabb.max.as_dvec2() * axis);
            return (a.min(b).element_sum(), a.max(b).element_sum());
        }
        let (low, high) = range(self.corners().map(|corner| corner.dot(axis)));
        (low - self.radius(), high + self.radius())
    }

    // ANCHOR: least_penetration
    /// The separating axis test: the way in which `other` is least deep in it, and how deep.
    /// The depth is 0 or less if they are apart.
    pub fn least_penetration(&self, other: &Self) -> (DVec2, f64) {
        let (a, b) = (self, other);
        let mut least = (DVec2::X, f64::INFINITY);
        let mut consider = |axis: DVec2| {
            let (own, other) = (a.project(axis), b.project(axis));
            for (normal, depth) in [(axis, own.1 - other.0), (-axis, other.1 - own.0)] {
                if depth < least.1 {
                    least = (normal, depth);
                }
            }
        };
        a.for_axes(&mut consider);
        b.for_axes(&mut consider);
        // A circle's axis runs from its centre to the other's nearest corner.
        for (circle, other) in [(a, b), (b, a)] {
            if let Self::Circle(circle) = circle {
                let ways = other.corners().map(|at| at - circle.centre.as_dvec2());
                let nearest = ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
                consider(nearest.and_then(DVec2::try_normalize).unwrap_or(DVec2::X));
            }
        }
        least
    }
    // ANCHOR_END: least_penetration

    pub fn overlaps(&self, other: &Self) -> bool {
        self.least_penetration(other).1 > 0.0
    }

    /// Where it meets `other`, which lies along `normal`, once it has moved by `offset`.
    pub fn patch(&self, offset: DVec2, other: &Self, normal: DVec2) -> Patch {
        let tangent = normal.perp();
        let (own_front, own) = self.support_face(normal, tangent);
        let (other_front, others) = other.support_face(-normal, tangent);
        let shift = offset.dot(tangent);
        let (low, high) = ((own.0 + shift).max(others.0), (own.1 + shift).min(others.1));
        let level = (own_front + offset.dot(normal) - other_front) / 2.0;
        // A corner against a side touches at the corner, even if it lies past the side's end.
        let along = match (own.0 == own.1, others.0 == others.1) {
            (true, false) => own.0 + shift,
            (false, true) => others.0,
            _ => (low + high) / 2.0,
        };
        Patch {
            point: normal * level + tangent * along,
            length: (high - low).max(0.0),
        }
    }

    /// How far it reaches along `normal`, and what its farthest side or corner spans along `tangent`.
    fn support_face(&self, normal: DVec2, tangent: DVec2) -> (f64, (f64, f64)) {
        /// Corners this level with each other make one side.
        const LEVEL: f64 = 1e-3;
        let front = self.project(normal).1;
        let farthest =
            (self.corners()).filter(|corner| corner.dot(normal) + self.radius() >= front - LEVEL);
        (front, range(farthest.map(|corner| corner.dot(tangent))))
    }
}

fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    values.fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}

/// Whether the outline turns only one way, and goes round only once, as a star does not.
fn is_convex(points: &[Vec2]) -> bool {
    let next = points.iter().cycle().skip(1);
    let sides = (points.iter().zip(next)).map(|(a, b)| b.as_dvec2() - a.as_dvec2());
    let sides = sides.filter(|side| *side != DVec2::ZERO);
    let (mut left, mut right, mut reversals) = (false, false, 0);
    let heads_down = |side: DVec2| (side.y, side.x) > (0.0, 0.0);
    for (side, next) in sides.clone().zip(sides.cycle().skip(1)) {
        left |= side.perp_dot(next) < 0.0;
        right |= side.perp_dot(next) > 0.0;
        reversals += u32::from(heads_down(side) != heads_down(next));
    }
    left != right && reversals == 2
}
