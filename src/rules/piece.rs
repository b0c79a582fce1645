//! A part of the pinball table.

use serde::{Deserialize, Serialize};

use super::catalogue::{Id, Named};
use super::surface::Surface;
use crate::collision::Vec2;

/// Its sprite is `piece/ID`, and its icon `icon/ID`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    pub id: Id,
    /// Its hitbox, about the point on which it turns.
    pub shapes: Vec<Outline>,
    pub surface: Surface,
    /// Coins for the first. With no price and no wood, only a map can place it.
    pub price: u32,
    /// The share by which each one on the table raises the price of the next.
    pub price_rise: f32,
    /// Wood that is taken in place of coins.
    pub wood: u32,
    /// The most that can be built, if there is a limit.
    pub stock: Option<u32>,
    /// The first day on which it is sold.
    pub from_day: u32,
    /// The damage from stones that breaks it. With none, nothing does.
    pub strength: u8,
    /// Neighbours join into rails as thick as its first shape, and it does not turn.
    pub joins: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Outline {
    /// A width and a height, centred.
    Box(Vec2),
    Circle {
        radius: f32,
        #[serde(default)]
        at: Vec2,
    },
    Polygon(Vec<Vec2>),
}

impl Named for Piece {
    fn id(&self) -> Id {
        self.id
    }
}

impl Piece {
    pub fn is_sold(&self) -> bool {
        (self.price > 0 || self.wood > 0 || self.stock.is_some()) && self.stock != Some(0)
    }

    /// Whether turning it changes anything.
    pub fn turns(&self) -> bool {
        let is_round = matches!(self.shapes[..], [Outline::Circle { at: Vec2::ZERO, .. }]);
        !self.joins && (!is_round || self.surface.one_way.is_some())
    }
}
