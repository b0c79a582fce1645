//! The lessons. A usual mistake lives with its lesson; the right way is always `crate::collision`.

mod axes;
mod bounces;
mod boxes;
mod broad_phase;
mod choosing;
mod circles;
mod groups;
mod hitboxes;
mod masks;
mod moving_walls;
mod paddle;
mod platforms;
mod polygons;
mod sensors;
mod tunnelling;
mod turning;

// What every lesson is made of. Each takes it with `use super::*`.
use super::challenge::{Challenge, Goal};
use super::control::Control;
use super::hand::{Hand, wander};
use super::lesson::{Lesson, Page};
use super::pen::Pen;
use super::prop::Prop;
use super::report::{Report, Tone, Way, equals, pair};
use super::source::excerpt;
use super::theme::{BAD, FAINT, GOOD, HIT, MINE, NOTE, OTHER, RULE, TEXT};
use crate::collision::{Aabb, Vec2, vec2};
use crate::meteorites::Kind;
use crate::tick::{TICK, TICKS_PER_SECOND};

/// The lessons, in the order that they are taught. A number opens a lesson too, so a new one
/// goes last.
pub static PAGES: &[&Page] = &[
    &boxes::PAGE,
    &circles::PAGE,
    &hitboxes::PAGE,
    &axes::PAGE,
    &paddle::PAGE,
    &turning::PAGE,
    &masks::PAGE,
    &bounces::PAGE,
    &groups::PAGE,
    &tunnelling::PAGE,
    &broad_phase::PAGE,
    &choosing::PAGE,
    &polygons::PAGE,
    &platforms::PAGE,
    &sensors::PAGE,
    &moving_walls::PAGE,
];
