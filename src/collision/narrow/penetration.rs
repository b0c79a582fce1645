//! The shortest way to part two geometries that overlap.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};

use super::convex::Convex;
use super::interval::{Interval, for_close_pieces};
use crate::collision::shape::direction;
use crate::collision::{Aabb, Contact, Geometry};

/// How many evenly spread ways out are tried for shapes that are not convex.
const COMPASS_POINTS: u8 = 16;
/// How many more are taken from the sides that are near.
const MOST_WAYS: usize = 64;

impl Geometry {
    /// See [`contact`](crate::collision::contact()).
    pub(in crate::collision) fn contact(&self, other: &Self) -> Option<Contact> {
        if let (Some(own), Some(other)) = (self.as_mask(), other.as_mask()) {
            return own.contact(&other);
        }
        if !self.overlaps(other) {
            return None;
        }
        match (Convex::whole(self), Convex::whole(other)) {
            (Some(a), Some(b)) => {
                let (normal, depth) = a.least_penetration(&b);
                Some(Contact {
                    point: a.patch(DVec2::ZERO, &b, normal).point.as_vec2(),
                    normal: normal.as_vec2(),
                    depth: depth.max(0.0) as f32,
                })
            }
            _ => search_for_way_out(self, other),
        }
    }
}

/// Tries the likely ways out, each a little way and then farther, and takes the shortest.
fn search_for_way_out(a: &Geometry, b: &Geometry) -> Option<Contact> {
    let farthest = (a.bounds().size() + b.bounds().size()).length() * 4.0 + 4.0;
    let limits = std::iter::successors(Some(2.0_f32), |limit| Some(limit * 4.0));
    let mut limits = limits.take_while(|&limit| limit < farthest);
    let (normal, depth) = limits.find_map(|mut limit| {
        let mut best = None;
        for way in ways_out(a, b, limit) {
            if let Some(depth) = distance_to_clear(a, b, way, limit) {
                (best, limit) = (Some((way, depth)), depth);
            }
        }
        best
    })?;
    let point = middle_of_overlap(a, b);
    Some(Contact {
        point,
        normal,
        depth,
    })
}

/// The normals of the sides within `reach`, and the compass points.
fn ways_out(a: &Geometry, b: &Geometry, reach: f32) -> Vec<Vec2> {
    let mut ways = vec![Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X];
    let mut add = |way: Vec2| {
        if ways.len() < MOST_WAYS && ways.iter().all(|known| !known.abs_diff_eq(way, 1e-4)) {
            ways.extend([way, -way]);
        }
    };
    for turns in (0..COMPASS_POINTS).map(|point| f32::from(point) / f32::from(COMPASS_POINTS)) {
        add(direction(turns * TAU));
    }
    for_close_pieces(a, Vec2::ZERO, b, |own, other| {
        let (normal, depth) = own.least_penetration(other);
        if depth > 0.0 {
            add(normal.as_vec2());
        }
    });
    for (one, other) in [(a, b), (b, a)] {
        let area = other.bounds().inflated(Vec2::splat(2.0 * reach));
        Convex::for_pieces(one, &area, |piece| piece.for_axes(|it| add(it.as_vec2())));
    }
    ways
}

/// How far `b` must move along `way` to come clear of `a`, if that is less than `limit`.
fn distance_to_clear(a: &Geometry, b: &Geometry, way: Vec2, limit: f32) -> Option<f32> {
    /// Pieces that meet leave gaps this small between their intervals, by rounding.
    const GAP: f64 = 1e-4;
    let mut intervals = Vec::new();
    for_close_pieces(b, way * limit, a, |moving, still| {
        intervals.extend(Interval::of(moving, way.as_dvec2(), still, 0.0));
    });
    intervals.sort_by(|a, b| a.enter.total_cmp(&b.enter));
    let limit = f64::from(limit);
    let spans = intervals.iter().map(|it| (it.enter.min(limit), it.leave));
    let mut clear = 0.0_f64;
    for (enter, leave) in spans.chain([(limit, limit)]) {
        // Between intervals no outlines cross, but one shape may lie wholly inside the other.
        let in_gap = || b.moved(way * ((clear + enter) / 2.0) as f32);
        if enter > clear + GAP && !a.overlaps(&in_gap()) {
            return Some(clear as f32);
        }
        clear = clear.max(leave);
    }
    None
}

/// The middle of the places where pieces cross, or else of the shape that lies inside the other.
fn middle_of_overlap(a: &Geometry, b: &Geometry) -> Vec2 {
    let shared = |a: Aabb, b: Aabb| (a.min.max(b.min) + a.max.min(b.max)) / 2.0;
    let mut points = Vec::new();
    for_close_pieces(a, Vec2::ZERO, b, |own, other| {
        let (normal, depth) = own.least_penetration(other);
        if depth > 0.0 {
            points.push(own.patch(DVec2::ZERO, other, normal).point);
        }
    });
    let mean = points.iter().sum::<DVec2>() / points.len() as f64;
    // Two separate overlaps have their mean in the open, so take the place nearest to it.
    let off = |point: &DVec2| point.distance_squared(mean);
    let nearest = points.iter().min_by(|a, b| off(a).total_cmp(&off(b)));
    nearest.map_or_else(|| shared(a.bounds(), b.bounds()), DVec2::as_vec2)
}
