//! The rules that involve more than one part of the game. `step` calls them in order.

pub mod aiming;
pub mod building;
pub mod chores;
pub mod contacts;
pub mod crops;
pub mod farming;
pub mod landing;
pub mod market;
pub mod motion;
pub mod restore;
pub mod season;
pub mod shards;
pub mod sling;
pub mod tap;
pub mod walking;

pub use aiming::Lane;
pub use chores::{SWING_TICKS, Target};
pub use market::Offer;
pub use restore::Mended;
