//! The game's meteors and sprites, with their masks, for lessons to push about.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::assets;
use crate::collision::{Aabb, Circle, Mask, PlacedMask, Shape, TurnedMask, Vec2};
use crate::meteorites::{Kind, Rock};

#[derive(Clone, Copy)]
pub enum Art {
    Meteor(Rock),
    Sprite(Figure),
}

/// The sprites that need a mask.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Farmer,
    Stardust,
    Pebble,
}

/// Their names on the sheet, in the same order.
const FIGURES: [&str; 3] = ["farmer/idle/down/0", "stardust/0", "pebble"];

static FIGURE_MASKS: LazyLock<[TurnedMask; 3]> = LazyLock::new(|| {
    let entries: HashMap<String, [f32; 6]> =
        serde_json::from_slice(assets::file("sprites.json")).expect("the built-in list is sound");
    let sheet = image::load_from_memory(assets::file("sprites.png")).expect("so is the sheet");
    FIGURES.map(|name| {
        let [x, y, width, height, ..] = entries[name].map(|number| number as u32);
        let sprite = sheet.crop_imm(x, y, width, height).into_rgba8();
        TurnedMask::new(Mask::from_rgba(width as u16, height as u16, &sprite))
    })
});

impl Figure {
    pub fn sprite(self) -> &'static str {
        FIGURES[self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Prop {
    pub art: Art,
    /// Its centre of mass.
    pub at: Vec2,
    pub angle: f32,
}

impl Prop {
    pub fn meteor(kind: Kind, size: u8, colour: u8, at: Vec2) -> Self {
        let art = Art::Meteor(Rock { kind, colour, size });
        Self {
            art,
            at,
            angle: 0.0,
        }
    }

    pub fn figure(figure: Figure, at: Vec2) -> Self {
        let art = Art::Sprite(figure);
        Self {
            art,
            at,
            angle: 0.0,
        }
    }

    pub fn shape(&self) -> &'static TurnedMask {
        match self.art {
            Art::Meteor(rock) => rock.mask(),
            Art::Sprite(figure) => &FIGURE_MASKS[figure as usize],
        }
    }

    pub fn mask(&self) -> PlacedMask<'static> {
        self.shape().at(self.at, self.angle)
    }

    /// The sprite's rectangle before it is turned, with no clear margin.
    pub fn upright_box(&self) -> Aabb {
        self.shape().at(self.at, 0.0).bounds()
    }

    /// That rectangle, turned with the sprite.
    pub fn turned_rectangle(&self) -> Shape {
        Shape::Box(self.upright_box()).turned(TurnedMask::snapped(self.angle), self.at)
    }

    /// The circle that holds it at every angle, scaled by `ratio`.
    pub fn circle(&self, ratio: f32) -> Circle {
        Circle::new(self.at, self.shape().radius() * ratio)
    }
}
