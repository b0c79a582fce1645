//! How a character moves.

use glam::Vec2;

use super::Layers;

/// Makes a collider a character: one that sensors notice and platforms push, and that moves in
/// the way set here. Start from a preset.
///
/// ```
/// use starfall::collision::{Controller, Layers};
///
/// const WALLS: Layers = Layers::DEFAULT;
/// let mut hero = Controller::platformer().hitting(WALLS);
/// hero.step_height = 8.0;
/// ```
#[doc(alias("KinematicCharacterController", "CharacterBody2D", "actor"))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Controller {
    /// The layers that it meets.
    #[doc(alias = "collision_mask")]
    pub hits: Layers,
    /// Which way is up, of length 1. It tells floors from ceilings.
    pub up: Vec2,
    /// The steepest floor, in radians. Anything steeper is a wall.
    pub max_slope: f32,
    /// Whether it stands on floors: it does not slide down them, stays on them downhill, and is
    /// carried by them. You still add gravity to its step.
    pub stands: bool,
    /// The highest step that it walks up or down, if it stands.
    pub step_height: f32,
    /// Whether it goes along x and then along y, and not in a straight line.
    pub axis_by_axis: bool,
}

impl Controller {
    /// Slides along whatever it meets. A collider with no controller moves like this too.
    pub const fn top_down() -> Self {
        Self {
            hits: Layers::ALL,
            up: Vec2::NEG_Y,
            max_slope: 50_f32.to_radians(),
            stands: false,
            step_height: 4.0,
            axis_by_axis: false,
        }
    }

    /// Stands on slopes of up to 50 degrees, and walks up steps of up to 4 px.
    pub const fn platformer() -> Self {
        let mut controller = Self::top_down();
        controller.stands = true;
        controller
    }

    /// The same, meeting only the colliders on `layers`.
    #[must_use]
    pub const fn hitting(mut self, layers: Layers) -> Self {
        self.hits = layers;
        self
    }

    /// The same, moving one axis at a time.
    #[must_use]
    pub const fn axis_by_axis(mut self) -> Self {
        self.axis_by_axis = true;
        self
    }

    /// What a surface is, by the normal into it.
    pub(in crate::collision) fn side(&self, normal: Vec2) -> Side {
        // A floor of exactly the steepest slope must count, whatever the rounding.
        let flattest = libm::cosf(self.max_slope) - 1e-5;
        match normal.dot(self.up) {
            rise if rise < 0.0 && -rise >= flattest => Side::Floor,
            rise if rise > 0.0 && rise >= flattest => Side::Ceiling,
            _ => Side::Wall,
        }
    }

    /// The part of `vector` that is neither up nor down.
    pub(in crate::collision) fn level(&self, vector: Vec2) -> Vec2 {
        vector - self.up * vector.dot(self.up)
    }

    // ANCHOR: slide
    /// What is left of a step along a surface.
    pub(in crate::collision) fn slide(&self, step: Vec2, normal: Vec2) -> Vec2 {
        let along = |step: Vec2| step - normal * step.dot(normal).max(0.0);
        let rise = |step: Vec2| step.dot(self.up);
        match self.stands.then(|| self.side(normal)) {
            // Straight up or down to the slope: gravity must not turn into a creep downhill.
            Some(Side::Floor) => {
                let level = self.level(step);
                level - self.up * (level.dot(normal) / rise(normal))
            }
            // Walking at a slope that is too steep must not climb it.
            Some(Side::Wall) if rise(along(step)) > rise(step).max(0.0) => {
                along(self.up * rise(step))
            }
            _ => along(step),
        }
    }
    // ANCHOR_END: slide
}

impl Default for Controller {
    fn default() -> Self {
        Self::top_down()
    }
}

/// What a surface is to a character, by its [`Controller::up`] and [`Controller::max_slope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Below it, and not too steep.
    Floor,
    /// Neither of the others.
    Wall,
    /// Above it, and not too steep.
    Ceiling,
}
