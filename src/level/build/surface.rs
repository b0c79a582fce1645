//! The properties that make a shape or a tile more than a plain wall.

use glam::Affine2;

use super::properties::Properties;
use super::values;
use crate::collision::{Shape, Vec2};
use crate::level::game::{MapSurface, Solid};
use crate::level::report::Report;
use crate::rules::{Response, Side, Surface};

/// One of these makes a surface. The rest of its properties, such as `water`, have names that
/// other games use too, so they count only beside one of these.
pub const NAMES: [&str; 8] = [
    "bounce", "kick", "score", "one_way", "spin", "charge", "meteors", "fill",
];

/// The rest.
pub const LESSER_NAMES: [&str; 8] = [
    "coins", "pay", "feed", "water", "split", "drag", "pull", "swing",
];

const MOST_SPEED: f32 = 20_000.0;

/// Whether these properties make a surface.
pub fn is_set_up(properties: &Properties) -> bool {
    NAMES.iter().any(|name| properties.has(name))
}

/// What the rules for solids need to know of a surface.
#[derive(Debug, Clone, Copy, Default)]
pub struct Summary {
    pub is_surface: bool,
    /// Whether it has a property that acts at a bounce, and so needs something to bounce off.
    acts: bool,
    is_one_way: bool,
    meteors: Option<Response>,
}

impl Summary {
    pub fn read(properties: &Properties, report: &mut Report) -> Self {
        let has = |name: &&str| properties.has(name);
        if !is_set_up(properties) {
            return Self::default();
        }
        Self {
            is_surface: true,
            acts: NAMES[..6].iter().any(has),
            is_one_way: one_way(properties, report).flatten().is_some(),
            meteors: response(properties, report),
        }
    }

    pub fn over(self, outer: Self) -> Self {
        Self {
            is_surface: self.is_surface || outer.is_surface,
            acts: self.acts || outer.acts,
            is_one_way: self.is_one_way || outer.is_one_way,
            meteors: self.meteors.or(outer.meteors),
        }
    }

    /// Whether meteors bounce off it even if it lies on no collision layer.
    pub fn bounces(self) -> bool {
        (self.meteors).map_or(self.acts, |response| response == Response::Bounce)
    }

    /// Whether it then stops the player too.
    pub fn is_solid(self) -> bool {
        self.bounces() || self.is_one_way
    }
}

/// A surface that has not yet been given a shape.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Material {
    pub surface: Surface,
    pub fill: Option<[u8; 4]>,
}

impl Material {
    /// `stops_meteors` is what the shape would do with no `meteors` property.
    pub fn read(
        properties: &Properties,
        stops_meteors: bool,
        scale: f32,
        report: &mut Report,
    ) -> Self {
        let plain = Surface {
            meteors: if stops_meteors {
                Response::Bounce
            } else {
                Response::Pass
            },
            ..Surface::default()
        };
        Self {
            surface: read(properties, plain, scale, report),
            fill: properties.get("fill", "a colour such as #c08040", values::colour, report),
        }
    }

    /// `transform` is what turned and flipped the shape.
    pub fn on(
        self,
        shape: Shape,
        centre: Vec2,
        transform: Affine2,
        replaces: Option<Solid>,
    ) -> MapSurface {
        let turned = |side: Side| {
            let way = transform.transform_vector2(side.direction());
            way / way.length()
        };
        let passage = self.surface.one_way.map(turned).filter(|it| it.is_finite());
        MapSurface {
            shape,
            surface: Surface {
                one_way: passage.map(Side::of),
                ..self.surface
            },
            passage,
            centre,
            replaces,
            fill: self.fill,
        }
    }
}

/// `base`, with whatever `properties` set. `scale` takes the map's pixels to the world's.
pub fn read(properties: &Properties, base: Surface, scale: f32, report: &mut Report) -> Surface {
    let speeds = 0.0..=MOST_SPEED / scale;
    let [kick, pull] =
        ["kick", "pull"].map(|name| Some(properties.within(name, speeds.clone(), report)? * scale));
    let [bounce, drag] = ["bounce", "drag"].map(|name| properties.within(name, 0.0..=1.0, report));
    let [score, coins] =
        ["score", "coins"].map(|name| properties.whole(name, 0..=1_000_000, report));
    let [charge, split] = ["charge", "split"].map(|name| properties.whole(name, 0..=99, report));
    Surface {
        meteors: response(properties, report).unwrap_or(base.meteors),
        bounce: bounce.or(base.bounce),
        kick: kick.map_or(base.kick, |kick| kick.min(MOST_SPEED)),
        one_way: one_way(properties, report).unwrap_or(base.one_way),
        spin: (properties.within("spin", -30.0..=30.0, report)).unwrap_or(base.spin),
        swing: (properties.within("swing", -2.0..=2.0, report)).unwrap_or(base.swing),
        drag: drag.unwrap_or(base.drag),
        pull: pull.map_or(base.pull, |pull| pull.min(MOST_SPEED)),
        score: score.unwrap_or(base.score),
        charge: charge.unwrap_or(base.charge),
        coins: coins.unwrap_or(base.coins),
        pay: (properties.within("pay", 0.0..=1000.0, report)).unwrap_or(base.pay),
        feed: (properties.whole("feed", 0..=5000, report)).unwrap_or(base.feed),
        water: properties.flag(&["water"], report).unwrap_or(base.water),
        split: split.unwrap_or(base.split),
    }
}

fn response(properties: &Properties, report: &mut Report) -> Option<Response> {
    let choice = properties.choice("meteors", &["bounce", "pass", "sink"], report)?;
    Some([Response::Bounce, Response::Pass, Response::Sink][choice])
}

/// `Some(None)` for the word `none`.
fn one_way(properties: &Properties, report: &mut Report) -> Option<Option<Side>> {
    let choice = properties.choice("one_way", &["up", "down", "left", "right", "none"], report)?;
    Some(Side::ALL.get(choice).copied())
}
