//! The lessons. A usual mistake lives with its lesson; the right way is always `crate::collision`.

/// Declares each lesson's module, and lists its `PAGE`. `cargo fmt` cannot see through a macro,
/// so format a lesson by name: `rustfmt --edition 2024 FILE`.
macro_rules! lessons {
    ($($lesson:ident,)*) => {
        $(mod $lesson;)*

        pub static PAGES: &[&Page] = &[$(&$lesson::PAGE),*];
    };
}

lessons! {
    boxes,
    circles,
    hitboxes,
    axes,
    paddle,
    turning,
    masks,
    bounces,
    groups,
    tunnelling,
    broad_phase,
    choosing,
}

// What every lesson is made of. Each takes it with `use super::*`.
use super::control::Control;
use super::hand::{Hand, wander};
use super::lesson::{Lesson, Page, TICKS_A_SECOND};
use super::pen::Pen;
use super::prop::Prop;
use super::report::{Report, Tone, Way, pair};
use super::source::excerpt;
use super::theme::{BAD, FAINT, GOOD, HIT, MINE, NOTE, OTHER, RULE, TEXT};
use crate::collision::{Aabb, Vec2, vec2};
use crate::meteorites::Kind;
