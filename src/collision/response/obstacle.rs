//! What can stand in a moving box's way.

use std::ops::Range;

use glam::Vec2;

use crate::collision::{Aabb, Axis, Circle, Geometry, PlacedMask, Shape};

/// A box sunk this far into a wall is still held by it. One sunk deeper may walk out.
const STILL_HELD: f32 = 2.0;
/// The gap left at a slope or a mask, where rounding could not keep a box exactly flush.
const SKIN: f32 = 0.02;

/// Something that stops a moving box. Lists and pairs of obstacles are obstacles too.
pub trait Obstacle {
    /// Where on `axis` the front of `hitbox` would first meet this, moving by `distance`.
    /// A face farther off than `distance` may be left out.
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32>;

    /// Whether `hitbox` overlaps this where it stands.
    fn blocks(&self, hitbox: &Aabb) -> bool;
}

impl Obstacle for Aabb {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let (own, lane) = (span(self, axis.other()), span(hitbox, axis.other()));
        let in_lane = own.start < lane.end && lane.start < own.end;
        in_lane.then(|| near_end(span(self, axis), hitbox, axis, distance, STILL_HELD))?
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.overlaps(hitbox)
    }
}

impl Obstacle for Shape {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        if let Self::Box(aabb) = self {
            return aabb.face_ahead(hitbox, axis, distance);
        }
        let faces = self.edges().filter_map(|edge| {
            let covered = edge.span_in_lane(axis, span(hitbox, axis.other()))?;
            let slanted = edge.from.cmpne(edge.to).all();
            let skin = if slanted {
                SKIN.copysign(distance)
            } else {
                0.0
            };
            // A box sunk a little into a shallow slope is far into it along the axis.
            let run = edge.to - edge.from;
            let held = STILL_HELD * run.length() / run[axis.other().index()].abs();
            Some(near_end(covered, hitbox, axis, distance, held)? - skin)
        });
        nearest_face(faces, distance)
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.overlaps_box(hitbox)
    }
}

impl Obstacle for PlacedMask<'_> {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let area = swept_along(hitbox, axis, distance);
        if !self.bounds().overlaps(&area) {
            return None;
        }
        // A wider lane, or the box could pass a pixel by less than rounding can tell.
        let wider = hitbox.inflated(axis.other().unit() * SKIN);
        let runs = self.runs_near(&area);
        let faces = runs.filter_map(|run| run.face_ahead(&wider, axis, distance));
        Some(nearest_face(faces, distance)? - SKIN.copysign(distance))
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.overlaps_box(hitbox)
    }
}

impl Obstacle for Circle {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let off_lane = (hitbox.closest_point(self.centre) - self.centre)[axis.other().index()];
        // The skin goes all round, or a box could graze the rim by less than rounding can tell.
        let radius = self.radius + SKIN;
        let half_chord = (radius * radius - off_lane * off_lane).sqrt();
        let middle = self.centre[axis.index()];
        let covered = middle - half_chord..middle + half_chord;
        let held = STILL_HELD * radius / half_chord;
        (half_chord > 0.0).then(|| near_end(covered, hitbox, axis, distance, held))?
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.overlaps_box(hitbox)
    }
}

impl Obstacle for Geometry {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        match self {
            Self::Shape(shape) => shape.face_ahead(hitbox, axis, distance),
            Self::Circle(circle) => circle.face_ahead(hitbox, axis, distance),
            Self::Mask { mask, corner } => mask.at(*corner).face_ahead(hitbox, axis, distance),
        }
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.overlaps_box(hitbox)
    }
}

impl<T: Obstacle> Obstacle for [T] {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        nearest_face(
            self.iter()
                .filter_map(|one| one.face_ahead(hitbox, axis, distance)),
            distance,
        )
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.iter().any(|one| one.blocks(hitbox))
    }
}

impl<T: Obstacle> Obstacle for Vec<T> {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        self[..].face_ahead(hitbox, axis, distance)
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self[..].blocks(hitbox)
    }
}

impl<T: Obstacle, const N: usize> Obstacle for [T; N] {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        self[..].face_ahead(hitbox, axis, distance)
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self[..].blocks(hitbox)
    }
}

impl<A: Obstacle + ?Sized, B: Obstacle + ?Sized> Obstacle for (&A, &B) {
    fn face_ahead(&self, hitbox: &Aabb, axis: Axis, distance: f32) -> Option<f32> {
        let first = self.0.face_ahead(hitbox, axis, distance);
        nearest_face(
            first
                .into_iter()
                .chain(self.1.face_ahead(hitbox, axis, distance)),
            distance,
        )
    }

    fn blocks(&self, hitbox: &Aabb) -> bool {
        self.0.blocks(hitbox) || self.1.blocks(hitbox)
    }
}

fn span(aabb: &Aabb, axis: Axis) -> Range<f32> {
    aabb.min[axis.index()]..aabb.max[axis.index()]
}

/// The end of `wall` that the hitbox meets, unless it is more than `held` behind its front.
fn near_end(wall: Range<f32>, hitbox: &Aabb, axis: Axis, distance: f32, held: f32) -> Option<f32> {
    let own = span(hitbox, axis);
    let held = held.min((own.end - own.start) / 2.0);
    if distance > 0.0 {
        (wall.start >= own.end - held).then_some(wall.start)
    } else {
        (wall.end <= own.start + held).then_some(wall.end)
    }
}

/// The side of `room` that a move inside it heads for.
pub fn face_of_room(room: &Aabb, axis: Axis, distance: f32) -> f32 {
    let room = span(room, axis);
    if distance > 0.0 { room.end } else { room.start }
}

pub fn nearest_face(faces: impl Iterator<Item = f32>, distance: f32) -> Option<f32> {
    faces.reduce(if distance > 0.0 { f32::min } else { f32::max })
}

/// All that the move could touch, with a pixel to spare.
pub fn swept_along(hitbox: &Aabb, axis: Axis, distance: f32) -> Aabb {
    hitbox
        .swept(axis.unit() * distance)
        .inflated(Vec2::splat(2.0))
}
