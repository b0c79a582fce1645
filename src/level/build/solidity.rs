//! What is solid: the rules, in order.

use super::names::Role;
use super::settings::Inflation::{self, Percent, Pixels};
use super::settings::Settings;
use crate::collision::{Aabb, Vec2, vec2};
use crate::level::Rule;

const FENCE: [Inflation; 2] = [Percent(-20.0), Percent(-75.0)];
const DECORATION: [Inflation; 2] = [Pixels(-20.0), Percent(-90.0)];
const SMALLEST_SIDE: f32 = 1.0;

/// What the rules need to know of a tile or an object.
#[derive(Clone, Copy)]
pub enum Thing {
    Tile {
        is_object: bool,
        has_shapes: bool,
    },
    /// `is_wall` unless its name sets it apart from the walls on its layer.
    Shape {
        is_wall: bool,
    },
}

/// The rule that makes something solid, and how its rectangle grows if it does.
#[derive(Clone, Copy)]
pub struct Solidity {
    pub rule: Rule,
    pub inflation: Option<[Inflation; 2]>,
    /// False for a surface that only meteors meet.
    pub stops_player: bool,
}

/// `None` for what neither the player nor a meteor meets, and has no fill.
pub fn decide(thing: Thing, settings: Settings, layer: Role) -> Option<Solidity> {
    by_rules(thing, settings, layer).or_else(|| {
        let as_solid = Settings {
            solid: Some(true),
            ..settings
        };
        let solidity =
            by_rules(thing, as_solid, Role::Other).filter(|_| settings.surface.is_surface)?;
        Some(Solidity {
            stops_player: settings.solid.is_none() && settings.surface.is_solid(),
            ..solidity
        })
    })
}

/// The first rule that applies decides.
fn by_rules(thing: Thing, settings: Settings, layer: Role) -> Option<Solidity> {
    let inflated = |rule, inflation| {
        Some(Solidity {
            rule,
            inflation: Some(inflation),
            stops_player: true,
        })
    };
    let as_it_is = |rule| {
        Some(Solidity {
            rule,
            inflation: None,
            stops_player: true,
        })
    };
    let inflation = [settings.inflate_x, settings.inflate_y];
    match (thing, layer) {
        _ if settings.solid == Some(false) => None,
        _ if inflation != [None, None] => inflated(
            Rule::Inflate,
            inflation.map(|side| side.unwrap_or(Pixels(0.0))),
        ),
        (
            Thing::Tile {
                has_shapes: true, ..
            },
            _,
        ) => as_it_is(Rule::TileShapes),
        (Thing::Tile { .. }, _) if settings.collides => as_it_is(Rule::Whole),
        (Thing::Tile { .. }, Role::Collision) if settings.by_name == Some(true) => {
            as_it_is(Rule::Whole)
        }
        (Thing::Tile { .. }, Role::Fence | Role::Trees | Role::Collision) => {
            inflated(Rule::Fence, FENCE)
        }
        (
            Thing::Tile {
                is_object: true, ..
            },
            Role::Decoration,
        ) => inflated(Rule::Decoration, DECORATION),
        (Thing::Shape { is_wall: true }, _) if layer.is_collision_layer() => as_it_is(Rule::Drawn),
        (Thing::Tile { .. }, _) if layer.is_collision_layer() => as_it_is(Rule::Whole),
        _ if settings.solid.or(settings.by_name) == Some(true) => as_it_is(Rule::Whole),
        _ => None,
    }
}

impl Solidity {
    /// The solid part of a sprite's rectangle.
    pub fn part_of(self, rectangle: Aabb) -> Aabb {
        let Some([x, y]) = self.inflation else {
            return rectangle;
        };
        let size = rectangle.size();
        let change = vec2(x.of(size.x), y.of(size.y));
        rectangle.inflated(change.max(Vec2::splat(SMALLEST_SIDE) - size))
    }
}
