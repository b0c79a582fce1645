//! A world of colliders with ids, layers and materials, and the questions that it answers.

mod collider;
mod colliders;
mod layers;
mod material;
mod query;
mod store;

pub use collider::Collider;
pub use colliders::Colliders;
pub use layers::Layers;
pub use material::Material;
pub use query::Query;
pub use store::ColliderId;
