//! What the inspector says of a thing.

use crate::collision::Aabb;

pub struct Explanation {
    pub name: String,
    /// The rule that gave it its shape.
    pub rule: String,
    /// The name of the lab's lesson about it.
    pub lesson: &'static str,
    pub bounds: Aabb,
}
