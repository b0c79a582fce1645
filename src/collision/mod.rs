//! 2D collision: what touches, and how it parts. No game, window or files.
//!
//! # Conventions
//! - x grows right and y down, so a positive angle turns clockwise on screen.
//! - A [`Contact`]'s normal has length 1 and points from the first shape to the second.
//! - Sharing an edge is not overlapping, unless you ask for [`SharedEdge::Collides`].
//! - Results are the same on every platform, for every broad phase and thread count.
//! - Numbers are `f32`, sized for pixels: keep coordinates within about 130,000 of zero.
//! - [`Vec2`] is that of glam 0.27, and so macroquad 0.4's own. It will stay so; with another
//!   glam, convert by `to_array`.
//!
//! # Where to start
//! | To | Use |
//! |---|---|
//! | Ask whether two things overlap | [`Aabb`], [`Circle`], [`Mask`] |
//! | Do so for a sprite that turns | [`TurnedMask`] |
//! | Keep a level's walls | [`Shape`], [`Solids`] |
//! | Move a character and slide along walls | [`move_and_slide`], [`walk`] |
//! | Bounce | [`bounce`], [`bounce_off_wall`], [`impulse`] |
//! | Collect coins, or shoot enemies | [`one_against_group`], [`group_against_group`] |
//! | Stop a bullet from skipping a wall | [`Ray`] |
//! | Find the close pairs among thousands | [`broad`] |
//! | Do all of it for a crowd of spinning sprites | [`Swarm`] |
//!
//! ```
//! use starfall::collision::{Aabb, move_and_slide, vec2};
//!
//! // Only the middle of a fence tile blocks the way.
//! let fence = Aabb::from_corner(vec2(0.0, 64.0), vec2(64.0, 64.0)).inflated(vec2(-12.0, -48.0));
//! // Walking diagonally into it stops the way down and keeps the way right.
//! let farmer = move_and_slide(vec2(20.0, 75.0), vec2(20.0, 20.0), vec2(5.0, 5.0), &fence);
//! assert_eq!(farmer, vec2(25.0, 78.0));
//! ```

mod body;
pub mod broad;
mod cast;
mod cell_index;
mod contact;
mod free_spot;
mod group;
mod narrow;
mod prefetch;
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
pub use narrow::{BoxPart, Relation, SharedEdge};
pub use response::{
    Axis, Obstacle, bounce, bounce_off_wall, impulse, move_along, move_and_slide, walk,
};
pub use shape::{Aabb, Circle, Geometry, Mask, PlacedMask, Shape, TurnedMask};
pub use solids::Solids;
pub use swarm::{Arena, Hit, Paddle, Stage, Stepping, Struck, Swarm};
pub use world::{Collider, ColliderId, Colliders, Layers, Material, Query};
