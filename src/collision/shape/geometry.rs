//! Any shape that a collider can have.

use glam::Vec2;

use super::{Aabb, Circle, Mask, PlacedMask, Shape, direction};

/// A box, polygon, polyline, circle or mask.
///
/// You seldom name it: whatever takes one also takes an [`Aabb`], a [`Circle`], a [`Shape`],
/// a [`Mask`] or a [`PlacedMask`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Geometry {
    /// A box, a polygon or a polyline.
    Shape(Shape),
    /// A true circle.
    Circle(Circle),
    /// Pixels.
    Mask {
        /// Which of them are solid.
        mask: Mask,
        /// Where the top left of the mask is.
        corner: Vec2,
    },
}

impl Geometry {
    /// The smallest box that holds it. For a mask, its rectangle, clear pixels included.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Shape(Shape::Box(aabb)) => *aabb,
            Self::Shape(shape) => shape.bounds(),
            Self::Circle(circle) => circle.bounds(),
            Self::Mask { mask, corner } => mask.at(*corner).bounds(),
        }
    }

    /// Turned by `angle` about (0, 0), then moved by `position`.
    /// A mask is redrawn for any angle but 0, at a cost in step with its area.
    #[doc(alias = "transformed")]
    pub fn placed(&self, position: Vec2, angle: f32) -> Self {
        if angle == 0.0 {
            return self.moved(position);
        }
        let turn = direction(angle);
        let place = |point: Vec2| position + turn.rotate(point);
        match self {
            Self::Shape(shape) => shape.transformed(place).into(),
            Self::Circle(circle) => Circle::new(place(circle.centre), circle.radius).into(),
            Self::Mask { mask, corner } => {
                let (mask, from_pivot) = mask.turned(angle, -*corner);
                let corner = position + from_pivot;
                Self::Mask { mask, corner }
            }
        }
    }

    /// The same geometry, `offset` away.
    #[inline]
    pub fn moved(&self, offset: Vec2) -> Self {
        match self {
            Self::Shape(Shape::Box(aabb)) => aabb.moved(offset).into(),
            Self::Shape(shape) => shape.transformed(|point| point + offset).into(),
            Self::Circle(circle) => Circle::new(circle.centre + offset, circle.radius).into(),
            Self::Mask { mask, corner } => mask.at(*corner + offset).into(),
        }
    }

    /// Its pixels, if it is a mask.
    pub fn as_mask(&self) -> Option<PlacedMask<'_>> {
        match self {
            Self::Mask { mask, corner } => Some(mask.at(*corner)),
            _ => None,
        }
    }
}

impl From<Aabb> for Geometry {
    #[inline]
    fn from(aabb: Aabb) -> Self {
        Self::Shape(Shape::Box(aabb))
    }
}

impl From<Shape> for Geometry {
    #[inline]
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Circle> for Geometry {
    #[inline]
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

/// The mask with its top left at (0, 0).
impl From<Mask> for Geometry {
    fn from(mask: Mask) -> Self {
        let corner = Vec2::ZERO;
        Self::Mask { mask, corner }
    }
}

/// No pixels are copied: clones of a mask share them until one is changed.
impl From<PlacedMask<'_>> for Geometry {
    fn from(PlacedMask { mask, corner }: PlacedMask) -> Self {
        let mask = mask.clone();
        Self::Mask { mask, corner }
    }
}

impl From<&Geometry> for Geometry {
    fn from(geometry: &Geometry) -> Self {
        geometry.clone()
    }
}

impl From<&Shape> for Geometry {
    fn from(shape: &Shape) -> Self {
        Self::Shape(shape.clone())
    }
}
