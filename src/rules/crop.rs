//! Something to grow.

use serde::{Deserialize, Serialize};

use super::catalogue::{Id, Named};

/// Its sprites are `crop/ID/0` to `crop/ID/3`, and its icons `icon/ID` and `icon/ID-seeds`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crop {
    pub id: Id,
    pub seed_price: u32,
    /// For each grade that it has reached.
    pub sale_price: u32,
    /// The growth that ripens it. As much again raises it a grade.
    pub ripe_at: u16,
    /// Growth from a watered night.
    pub night_growth: u16,
    /// The damage that flattens it.
    pub toughness: u8,
    /// The least charge that feeds it.
    pub least_charge: u8,
    /// The most charge that it takes from one spark as growth. A watered crop grows double.
    pub appetite: u8,
    /// Charge that it lends to a spark that feeds it.
    pub gives_charge: u8,
    /// The share of its speed that such a spark loses.
    pub drag: f32,
    /// Once ripe, it stands on the table as this piece.
    pub ripe_piece: Option<Id>,
}

impl Named for Crop {
    fn id(&self) -> Id {
        self.id
    }
}
