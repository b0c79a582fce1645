//! How play changes the scenery: trees sway, surfaces spin and roofs fade.

use glam::Affine2;
use macroquad::prelude::*;

use super::markings;
use super::visible::Shown;
use crate::level::Level;
use crate::level::scenery::Depth;

/// The opacity of a roof with the farmer under it, and how far off it is whole again.
const FADED_ROOF: f32 = 0.3;
const ROOF_FADE_DISTANCE: f32 = 80.0;

/// How to draw a tree that is not as the map has it.
#[derive(Clone, Copy, Debug)]
pub struct TreeLook {
    /// With no alpha, the tree is hidden.
    pub tint: Color,
    /// How far right its top is pushed, in world pixels.
    pub lean: f32,
}

/// The state of play, as far as the scenery shows it.
pub struct Motion<'a> {
    /// The clock of animations, and that of the world, by which surfaces spin.
    pub seconds: f64,
    pub played_seconds: f64,
    /// Roofs over this point fade.
    pub farmer: Option<Vec2>,
    /// It is given the index of each tree on screen.
    pub tree_look: &'a dyn Fn(usize) -> Option<TreeLook>,
}

impl Motion<'_> {
    pub const NONE: Self = Self {
        seconds: 0.0,
        played_seconds: 0.0,
        farmer: None,
        tree_look: &|_| None,
    };

    pub(super) fn apply(&self, level: &Level, shown: &mut Shown) {
        if let Some(look) = shown.tree.and_then(self.tree_look) {
            look.apply(shown);
        }
        if let Some(surface) = shown.spins_with {
            let spun = markings::spun(&level.game.surfaces[surface], self.played_seconds);
            shown.transform = spun * Affine2::from_translation(shown.offset) * shown.transform;
            shown.offset = Vec2::ZERO;
        }
        if let Some(farmer) = self.farmer.filter(|_| shown.depth == Depth::Above) {
            let distance = shown.bounds().closest_point(farmer).distance(farmer);
            shown.tint.a *=
                FADED_ROOF + (1.0 - FADED_ROOF) * (distance / ROOF_FADE_DISTANCE).min(1.0).powi(2);
        }
    }
}

impl TreeLook {
    fn apply(self, tree: &mut Shown) {
        let bounds = tree.bounds();
        let slope = self.lean / (bounds.max.y - bounds.min.y).max(1.0);
        let foot = bounds.max.y - tree.offset.y;
        tree.transform = Affine2::from_cols(Vec2::X, vec2(-slope, 1.0), vec2(slope * foot, 0.0))
            * tree.transform;
        tree.tint = Color::from_vec(tree.tint.to_vec() * self.tint.to_vec());
    }
}
