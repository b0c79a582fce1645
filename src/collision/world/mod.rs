//! A world of colliders with ids, layers and materials, and the questions that it answers.

mod collider;
mod colliders;
mod controller;
mod layers;
mod material;
mod query;
mod sensors;
mod store;

pub use collider::Collider;
pub use colliders::Colliders;
pub use controller::{Controller, Side};
pub use layers::Layers;
pub use material::Material;
pub use query::Query;
pub use sensors::SensorEvent;
pub use store::ColliderId;
