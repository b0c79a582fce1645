//! How a surface answers a bounce.

/// How a surface answers a bounce. The default leaves it to whatever bounces.
///
/// ```
/// use starfall::collision::Material;
///
/// let bumper = Material::default().with_restitution(0.8).with_kick(300.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Material {
    /// The share of the closing speed that a bounce gives back. `None` leaves it to the swarm's
    /// stage, or to the material of the collider that moves. If that has none either, it is 1.
    #[doc(alias("bounciness", "elasticity"))]
    pub restitution: Option<f32>,
    /// Speed added away from the surface at each bounce, as by a pinball bumper.
    pub kick: f32,
}

impl Material {
    /// The same material with a restitution of its own.
    pub const fn with_restitution(mut self, restitution: f32) -> Self {
        self.restitution = Some(restitution);
        self
    }

    /// The same material with a kick, in pixels a second.
    pub const fn with_kick(mut self, kick: f32) -> Self {
        self.kick = kick;
        self
    }
}
