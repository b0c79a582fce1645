//! Tiles that are classed `Piece`, `Crop` or `Meteor`: each adds one to the game, for this map.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::collision::{Mask, Shape, Vec2};
use crate::level::build::context::Context;
use crate::level::build::properties::Properties;
use crate::level::build::tiles::{TileRules, Tiles};
use crate::level::build::{names, surface, values};
use crate::level::game::{MapGame, OwnCrop, OwnMeteor, OwnPiece};
use crate::level::report::{Fault, Place, Report};
use crate::level::{Scenery, limits};
use crate::rules::{Crop, Id, Outline, Piece, Rules, Surface};

const PRICE: u32 = 30;
/// As for the built-in meteors, a pixel that is more opaque than this is part of the mask.
const OPAQUE: u8 = 127;

#[derive(Default)]
pub struct Content {
    /// The pieces and crops, as changes to the rules.
    pub changes: Option<Value>,
    /// By tile.
    pieces: HashMap<usize, Id>,
    /// The tile and the place of each of the game's own meteors.
    meteors: Vec<(usize, Place)>,
}

impl Content {
    pub fn read(
        tiles: &Tiles,
        rules: &Rules,
        context: &Context,
        game: &mut MapGame,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut content = Self::default();
        let (mut pieces, mut crops, mut ids) = (Vec::new(), Vec::new(), Vec::new());
        for (index, tile) in tiles.rules.iter().enumerate() {
            let is_class = |class: &&str| names::is(&tile.class, class);
            let Some(class) = ["Piece", "Crop", "Meteor"].into_iter().find(is_class) else {
                continue;
            };
            let (place, properties) = (tiles.place(index), &tile.with_class);
            let expected = "a name of up to 28 letters, digits and spaces";
            let name = |value: &_| values::text(value).parse().ok();
            let id = properties.get("name", expected, name, report);
            // Another game's tileset may class hundreds of tiles so, and must still load.
            if id.is_none() && ids.len() == limits::OWN_CONTENT {
                report.no_effect(
                    &place,
                    format_args!("class {class} had no effect. Give the tile a name"),
                );
                continue;
            }
            let id = id.unwrap_or_else(|| Id::of(&format!("{class}-{}", ids.len() + 1)));
            if ids.contains(&(class, id)) {
                report.warn(
                    &place,
                    format_args!("two of class {class} are named {id}. Rename one"),
                );
                continue;
            }
            if ids.len() == limits::OWN_CONTENT {
                let what = "tiles classed Piece, Crop or Meteor";
                return Err(place.past_limit(what, limits::OWN_CONTENT));
            }
            ids.push((class, id));
            tiles.mark_used(index);
            let picture = &tiles.pictures[index];
            let size =
                Vec2::new(picture.source[2] as f32, picture.source[3] as f32) * context.scale;
            match class {
                "Piece" => {
                    pieces.push(piece(id, tile, size, context, report));
                    content.pieces.insert(index, id);
                    game.own_pieces.push(OwnPiece { id, tile: index });
                }
                "Crop" => {
                    crops.push(crop(id, properties, rules, report));
                    let frames = &picture.frames;
                    let stage = |stage: usize| {
                        let frame =
                            frames.get((stage * frames.len().saturating_sub(1)).div_ceil(3));
                        frame.map_or(index, |frame| frame.tile)
                    };
                    game.own_crops.push(OwnCrop {
                        id,
                        stages: std::array::from_fn(stage),
                    });
                }
                _ if size.max_element() > limits::METEOR_SIDE => {
                    let fault = "too large for a meteor: past the limit of";
                    let most = limits::METEOR_SIDE / context.scale;
                    return Err(
                        place.fault(format_args!("{fault} {most} px a side. Use a smaller tile"))
                    );
                }
                _ => {
                    let mask =
                        Mask::from_fn(size.x.ceil() as u16, size.y.ceil() as u16, |_, _| false);
                    game.own_meteors.push(OwnMeteor {
                        id,
                        tile: index,
                        mask,
                    });
                    content.meteors.push((index, place));
                }
            }
        }
        let lists = [("pieces", json!(pieces)), ("crops", json!(crops))];
        let lists = lists.into_iter().filter(|(_, list)| *list != json!([]));
        content.changes = Some(Value::from_iter(lists)).filter(|changes| *changes != json!({}));
        Ok(content)
    }

    pub fn piece_of(&self, tile: usize) -> Option<Id> {
        self.pieces.get(&tile).copied()
    }

    /// An index into [`MapGame::own_meteors`].
    pub fn meteor_of(&self, tile: usize) -> Option<usize> {
        self.meteors.iter().position(|(own, _)| *own == tile)
    }

    /// Fills in each meteor's mask from its picture, scaled to world pixels.
    pub fn cut_masks(&self, game: &mut MapGame, scenery: &Scenery, report: &mut Report) {
        for (meteor, (_, place)) in game.own_meteors.iter_mut().zip(&self.meteors) {
            let tile = &scenery.tiles[meteor.tile];
            let (image, [left, top, width, height]) = (&scenery.images[tile.image], tile.source);
            let (columns, rows) = (meteor.mask.width() as u16, meteor.mask.height() as u16);
            meteor.mask = Mask::from_fn(columns, rows, |x, y| {
                let (x, y) = (
                    left + u32::from(x) * width / u32::from(columns),
                    top + u32::from(y) * height / u32::from(rows),
                );
                image.rgba[(y * image.width + x) as usize * 4 + 3] > OPAQUE
            });
            if meteor.mask.area() == 0 {
                report
                    .error(place.fault("a meteor's picture is empty. Draw it, or clear its class"));
            }
        }
    }
}

/// Its hitbox is the tile's collision shapes, or else the whole tile.
fn piece(id: Id, tile: &TileRules, size: Vec2, context: &Context, report: &mut Report) -> Piece {
    let about_centre = |point: Vec2| (point - 0.5) * size;
    let outline = |shape: &Shape, is_round| {
        let bounds = shape.bounds();
        let (at, across) = (about_centre(bounds.centre()), bounds.size() * size);
        let points = match shape {
            _ if is_round && (across.x - across.y).abs() < 1.0 => {
                return Outline::Circle {
                    radius: across.x / 2.0,
                    at,
                };
            }
            Shape::Box(_) if at.length() < 0.5 => return Outline::Box(across),
            Shape::Box(area) => area.corners().to_vec(),
            Shape::Polygon(points) | Shape::Polyline(points) => points.clone(),
        };
        Outline::Polygon(points.into_iter().map(about_centre).collect())
    };
    let mut shapes = Vec::from_iter(
        tile.shapes
            .iter()
            .map(|(it, _)| outline(&it.shape, it.is_round)),
    );
    if shapes.is_empty() {
        shapes.push(Outline::Box(size));
    }
    let properties = &tile.with_class;
    Piece {
        id,
        shapes,
        surface: surface::read(properties, Surface::default(), context.scale, report),
        price: properties
            .whole("price", 0..=1_000_000, report)
            .unwrap_or(PRICE),
        strength: properties.whole("strength", 0..=100, report).unwrap_or(0),
        ..Piece::default()
    }
}

/// What is not set is as for the crop of that name, or else as for the first crop.
fn crop(id: Id, properties: &Properties, rules: &Rules, report: &mut Report) -> Crop {
    let base = rules.crops.find(id).unwrap_or(&(*rules.crops)[0]).clone();
    let [seed_price, sale_price] =
        ["seed_price", "sale_price"].map(|name| properties.whole(name, 1..=1_000_000, report));
    let [least_charge, appetite, gives_charge] = ["least_charge", "appetite", "gives_charge"]
        .map(|name| properties.whole(name, 0..=99, report));
    Crop {
        id,
        seed_price: seed_price.unwrap_or(base.seed_price),
        sale_price: sale_price.unwrap_or(base.sale_price),
        ripe_at: (properties.whole("ripe_at", 1..=5000, report)).unwrap_or(base.ripe_at),
        night_growth: (properties.whole("night_growth", 0..=5000, report))
            .unwrap_or(base.night_growth),
        toughness: (properties.whole("toughness", 1..=200, report)).unwrap_or(base.toughness),
        least_charge: least_charge.unwrap_or(base.least_charge),
        appetite: appetite.unwrap_or(base.appetite),
        gives_charge: gives_charge.unwrap_or(base.gives_charge),
        drag: (properties.within("drag", 0.0..=1.0, report)).unwrap_or(base.drag),
        ..base
    }
}
