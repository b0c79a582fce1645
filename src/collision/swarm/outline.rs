//! A wall's geometry against a body's mask.

use std::borrow::Cow;
use std::ops::Range;

use glam::{Vec2, ivec2};

use super::flight::Flight;
use crate::collision::shape::{ceiling, floor};
use crate::collision::{Aabb, Circle, Contact, Geometry, Mask, PlacedMask, Ray, Shape};

/// A [`Geometry`] that can also be borrowed from a bare [`Shape`].
#[derive(Clone, Debug)]
pub enum Outline<'a> {
    Shape(Cow<'a, Shape>),
    Circle(Circle),
    Mask(Cow<'a, Mask>, Vec2),
}

impl Outline<'_> {
    #[inline]
    pub fn overlaps(&self, placed: &PlacedMask) -> bool {
        match self {
            Self::Shape(shape) => placed.overlaps_shape(shape),
            Self::Circle(circle) => {
                rows_of(circle, placed).any(|(y, columns)| placed.mask.any(y..y + 1, columns))
            }
            Self::Mask(mask, corner) => placed.overlaps(&mask.at(*corner)),
        }
    }

    /// False only if the flight stays clear of it, though it has come `travel` pixels to where it is.
    /// It reads no mask.
    #[inline]
    pub fn may_touch(&self, flight: &Flight, travel: f32) -> bool {
        match self {
            Self::Shape(shape) => match &**shape {
                Shape::Box(aabb) => flight.may_reach(|from| aabb.closest_point(from), travel),
                _ => {
                    let mut edges = shape.edges();
                    edges.any(|edge| flight.may_reach(|from| edge.closest_point(from), travel))
                        || shape.contains(flight.body.position)
                }
            },
            Self::Circle(circle) => flight.may_reach(|_| circle.centre, circle.radius + travel),
            // A turning mask jumps from one kept angle to the next, which `travel` leaves out.
            Self::Mask(..) => true,
        }
    }

    /// Where the mask meets this outline alone. The normal points into the outline.
    pub fn contact(&self, placed: &PlacedMask) -> Option<Contact> {
        match self {
            Self::Shape(shape) => placed.wall_contact([&**shape]),
            Self::Circle(circle) => {
                let mut drawn = Mask::empty(ivec2(placed.mask.width(), placed.mask.height()));
                let mut canvas = drawn.canvas();
                rows_of(circle, placed).for_each(|(y, columns)| canvas.fill(y..y + 1, columns));
                let contact = placed.contact(&drawn.at(placed.corner))?;
                let normal = (circle.centre - contact.point).try_normalize()?;
                let depth = (circle.radius - circle.centre.distance(contact.point)).max(0.0);
                Some(Contact {
                    normal,
                    depth,
                    ..contact
                })
            }
            Self::Mask(mask, corner) => placed.contact(&mask.at(*corner)),
        }
    }

    pub fn shape(&self) -> Option<&Shape> {
        match self {
            Self::Shape(shape) => Some(shape),
            _ => None,
        }
    }

    /// 0 inside it. A mask counts as its rectangle.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        match self {
            Self::Shape(shape) => shape.distance_to(point),
            Self::Circle(circle) => (circle.centre.distance(point) - circle.radius).max(0.0),
            Self::Mask(..) => self.bounds().closest_point(point).distance(point),
        }
    }

    /// When the ray meets it: 0 if it starts inside.
    pub fn time_of_impact(&self, ray: &Ray) -> Option<f32> {
        let impact = match self {
            Self::Shape(shape) => ray.hits_shape(shape),
            Self::Circle(circle) => ray.hits_circle(circle),
            Self::Mask(mask, corner) => ray.hits_mask(&mask.at(*corner), 1.0),
        };
        impact.map(|impact| impact.time)
    }

    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Shape(shape) => shape.bounds(),
            Self::Circle(circle) => circle.bounds(),
            Self::Mask(mask, corner) => mask.at(*corner).bounds(),
        }
    }
}

impl From<Aabb> for Outline<'_> {
    #[inline]
    fn from(aabb: Aabb) -> Self {
        Self::Shape(Cow::Owned(Shape::Box(aabb)))
    }
}

impl<'a> From<&'a Geometry> for Outline<'a> {
    #[inline]
    fn from(geometry: &'a Geometry) -> Self {
        match geometry {
            Geometry::Shape(shape) => Self::Shape(Cow::Borrowed(shape)),
            Geometry::Circle(circle) => Self::Circle(*circle),
            Geometry::Mask { mask, corner } => Self::Mask(Cow::Borrowed(mask), *corner),
        }
    }
}

impl From<Geometry> for Outline<'_> {
    fn from(geometry: Geometry) -> Self {
        match geometry {
            Geometry::Shape(shape) => Self::Shape(Cow::Owned(shape)),
            Geometry::Circle(circle) => Self::Circle(circle),
            Geometry::Mask { mask, corner } => Self::Mask(Cow::Owned(mask), corner),
        }
    }
}

/// For each of the mask's rows that the circle reaches into, the columns that it reaches.
fn rows_of(circle: &Circle, placed: &PlacedMask) -> impl Iterator<Item = (i32, Range<i32>)> {
    let (centre, radius) = (circle.centre - placed.corner, circle.radius);
    let pixels = |middle: f32, half: f32| floor(middle - half)..ceiling(middle + half);
    let rows = pixels(centre.y, radius);
    (rows.start.max(0)..rows.end.min(placed.mask.height())).filter_map(move |y| {
        let nearest = centre.y.max(y as f32).min(y as f32 + 1.0) - centre.y;
        let half_chord = (radius * radius - nearest * nearest).sqrt();
        (half_chord > 0.0).then(|| (y, pixels(centre.x, half_chord)))
    })
}
