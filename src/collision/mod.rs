//! 2D collision: what touches, and how it parts. No game, window or files.
//!
//! Put things in a [`Colliders`] world, move them, and read what they hit.
//!
//! ```
//! use starfall::collision::{Aabb, Circle, Collider, Colliders, Controller, Ray, vec2};
//!
//! // Each collider has a shape, and data of your own: here, a name.
//! let mut world = Colliders::new();
//! world.insert(Collider::new(Aabb::new(vec2(0.0, 100.0), vec2(400.0, 120.0))), "ground");
//! world.insert(Collider::new(Circle::new(vec2(90.0, 90.0), 5.0)).sensor(), "coin");
//! let body = Collider::new(Aabb::from_centre(vec2(0.0, 0.0), vec2(20.0, 40.0)));
//! let hero = body.at(vec2(20.0, 60.0)).character(Controller::platformer());
//! let hero = world.insert(hero, "hero");
//!
//! // Each tick, move. The hero lands, slides on, and passes through the coin.
//! let moved = world.move_by(hero, vec2(100.0, 100.0)).unwrap();
//! assert_eq!(moved.position, vec2(120.0, 80.0));
//! assert!(moved.floor.is_some());
//! assert!(moved.others().map(|id| world[id]).eq(["ground", "coin"]));
//!
//! // Ask questions.
//! let shot = Ray::new(vec2(0.0, 70.0), vec2(200.0, 70.0));
//! let (struck, impact) = world.all().cast_ray(&shot).unwrap();
//! assert_eq!((world[struck], impact.time), ("hero", 0.55));
//! ```
//!
//! # The world
//! | To | Use |
//! |---|---|
//! | Give a collider a shape | [`Aabb`], [`Circle`], [`Shape`] (polygons and lines), [`Mask`] |
//! | Make it a sensor, one-way or bouncy, or put it on [`Layers`] | [`Collider`] |
//! | Move it, and learn what it hit | [`Colliders::move_by`], [`Moved`] |
//! | Choose to slide, stop, cross or bounce | [`Colliders::move_with`] |
//! | Stand on slopes, and walk up steps | [`Controller`] |
//! | Run lifts and doors that carry and push | [`Colliders::advance`] |
//! | Learn who entered or left an area | [`Colliders::sensor_events`] |
//! | Find what is at a point, in a shape or along a ray | [`Query`] |
//! | Dig the ground | [`Collider::erase`], [`Mask::parts`] |
//! | Bounce thousands of spinning sprites about in it | [`Swarm`], [`Stage`] |
//!
//! # The parts, with no world
//! | To | Use |
//! |---|---|
//! | Test any two shapes | [`overlaps`], [`contact()`], [`cast()`], [`Ray`] |
//! | Do so for a sprite that turns | [`TurnedMask`] |
//! | Walk a box axis by axis | [`move_and_slide`], [`walk`], [`Solids`] |
//! | Work out a bounce | [`bounce`], [`bounce_off_wall`], [`impulse`] |
//! | Test lists against each other | [`one_against_group`], [`group_against_group`], [`broad`] |
//!
//! # Conventions
//! - x grows right and y down, so a positive angle turns clockwise on screen.
//! - A normal has length 1, and points from the first shape, or the one that moves, into the other.
//! - Sharing an edge is not overlapping, unless you ask for [`SharedEdge::Collides`].
//! - Results are the same on every platform, for every broad phase and thread count.
//! - Numbers are `f32`, sized for pixels: keep coordinates within about 130,000 of zero.
//! - [`Vec2`] is that of glam 0.27, and so macroquad 0.4's own. It will stay so; with another
//!   glam, convert by `to_array`.

mod body;
pub mod broad;
mod cast;
mod cell_index;
mod contact;
mod free_spot;
mod group;
mod movement;
mod narrow;
mod pair;
mod prefetch;
mod raster;
mod response;
mod shape;
mod sift;
mod solids;
mod swarm;
mod threads;
mod world;

#[cfg(test)]
mod tests;

pub use body::Body;
pub use cast::{Impact, Ray};
pub use contact::Contact;
pub use glam::{Vec2, vec2};
pub use group::{Remove, group_against_group, one_against_group};
pub use movement::{Collision, Moved, Pushed, Response};
pub use narrow::{BoxPart, Relation, SharedEdge};
pub use pair::{cast, contact, overlaps};
pub use response::{Obstacle, bounce, bounce_off_wall, impulse, move_along, move_and_slide, walk};
pub use shape::{Aabb, Axis, Circle, Geometry, Mask, PlacedMask, Shape, TurnedMask};
pub use solids::Solids;
pub use swarm::{Arena, Hit, Paddle, Stage, Stepping, Struck, Swarm};
pub use world::{
    Collider, ColliderId, Colliders, Controller, Layers, Material, Query, SensorEvent, Side,
};
