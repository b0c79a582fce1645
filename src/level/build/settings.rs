//! The properties that a layer, a tile and an object may each have.

use super::properties::Properties;
use super::surface::Summary;
use super::values::{self, parse_number};
use crate::level::report::Report;
use crate::level::scenery::Depth;

/// How much a hitbox is wider, or taller, than its sprite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Inflation {
    Pixels(f32),
    Percent(f32),
}

impl Inflation {
    fn parse(text: &str, scale: f32) -> Option<Self> {
        match text.strip_suffix('%') {
            Some(share) => parse_number(share).map(Self::Percent),
            None => {
                parse_number(text.trim_end_matches("px")).map(|pixels| Self::Pixels(pixels * scale))
            }
        }
    }

    /// The change to a side of `length`.
    pub fn of(self, length: f32) -> f32 {
        match self {
            Self::Pixels(change) => change,
            Self::Percent(share) => length * share / 100.0,
        }
    }
}

/// Each is `None` where no property sets it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    pub solid: Option<bool>,
    /// Whether `collides` is true, which asks for the whole tile.
    pub collides: bool,
    /// What a class, a name or another game's property says. It can add a wall, but not remove one.
    pub by_name: Option<bool>,
    pub inflate_x: Option<Inflation>,
    pub inflate_y: Option<Inflation>,
    pub draw: Option<Depth>,
    pub surface: Summary,
}

impl Settings {
    pub const NAMES: [&str; 5] = ["solid", "collides", "inflate_x", "inflate_y", "draw"];

    pub fn read(properties: &Properties, scale: f32, report: &mut Report) -> Self {
        if properties.is_empty() {
            return Self::default();
        }
        let solid = properties.flag(&["solid", "collides"], report);
        let [inflate_x, inflate_y] = ["inflate_x", "inflate_y"].map(|name| {
            let expected = "pixels, such as -20, or a share, such as -75%";
            let parse = |value: &_| Inflation::parse(&values::text(value), scale);
            properties.get(name, expected, parse, report)
        });
        let draw = properties.choice("draw", &["ground", "standing", "above"], report);
        Self {
            solid,
            collides: false,
            by_name: None,
            inflate_x,
            inflate_y,
            draw: draw.map(|word| [Depth::Ground, Depth::Standing, Depth::Above][word]),
            surface: Summary::default(),
        }
    }

    /// Whether the designer has said that it is no wall.
    pub fn is_marked_open(&self) -> bool {
        self.solid.or(self.by_name) == Some(false)
    }

    /// These settings, with those of `outer` wherever they are silent.
    pub fn over(self, outer: Self) -> Self {
        Self {
            solid: self.solid.or(outer.solid),
            collides: self.collides || outer.collides,
            by_name: self.by_name.or(outer.by_name),
            inflate_x: self.inflate_x.or(outer.inflate_x),
            inflate_y: self.inflate_y.or(outer.inflate_y),
            draw: self.draw.or(outer.draw),
            surface: self.surface.over(outer.surface),
        }
    }
}
