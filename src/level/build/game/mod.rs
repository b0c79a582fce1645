//! Reads the game that a map makes of its own. The classic conventions skip all of this.

mod content;
mod header;
mod next;
mod pieces;
mod showers;
mod signs;

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use super::context::Context;
use super::layers::FlatLayer;
use super::names::{self, Role};
use super::objects::Object;
use super::properties::Properties;
use super::tiles::Tiles;
use crate::collision::{Aabb, Vec2};
use crate::level::game::MapGame;
use crate::level::read::Files;
use crate::level::report::{Fault, Place, Report};
use crate::level::{Level, TILE, fingerprint, limits};
use crate::rules::{Changes, Mode, Preset, Rules};

pub use header::NAMES as MAP_PROPERTIES;

/// A smaller rectangle called `Table` is furniture.
const SMALLEST_TABLE: f32 = 4.0 * TILE;

/// How much of an object belongs to the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Taken {
    Nothing,
    /// It is a sign or a text object, and may be scenery or a wall too.
    Text,
    /// It is neither scenery nor a wall.
    Whole,
}

/// A map's game while it is being read.
pub struct Game {
    game: MapGame,
    /// The standard rules, with the map's changes.
    rules: Arc<Rules>,
    /// Those changes, for the fingerprint.
    changes: Vec<Value>,
    showers: showers::Showers,
    /// The tiles that define a piece, a crop or a meteor.
    content: content::Content,
    /// Where each piece stands.
    spots: Vec<(Vec2, Place)>,
}

impl Game {
    /// Reads the properties of the map at `path`, its rules file, and the tiles that add to them.
    pub fn new(
        properties: &Properties,
        path: &Path,
        tiles: &Tiles,
        context: &Context,
        files: &mut Files,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let place = &Place::file(path);
        let mut game = header::read(properties, report);
        let mode = game.mode.unwrap_or(Mode::Farm);
        let rules = Preset::Standard.rules(mode).expect("it has every mode");
        if let Some(next) = properties.text("next", report) {
            game.next = next::find(path, &next, files, report);
        }
        let mut this = Self {
            content: content::Content::read(tiles, &rules, context, &mut game, report)?,
            game,
            rules,
            changes: Vec::new(),
            showers: showers::Showers::default(),
            spots: Vec::new(),
        };
        if let Some(changes) = this.content.changes.take() {
            report.note(this.change_rules(changes, &place.at("a tile classed Piece or Crop")));
        }
        // Other games use this name too, for other things.
        let is_toml = |name: &String| name.to_lowercase().ends_with(".toml");
        let rules_file = |value: &_| Some(super::values::text(value).into_owned()).filter(is_toml);
        if let Some(name) = properties.get("rules", "the name of a .toml file", rules_file, report)
        {
            let file = files.resolve(path, &name, report);
            report.note(this.read_rules_file(&file, place, files));
        }
        header::read_lists(properties, &this.rules, &mut this.game, place, report);
        Ok(this)
    }

    fn read_rules_file(
        &mut self,
        path: &Path,
        map: &Place,
        files: &mut Files,
    ) -> Result<(), Fault> {
        let place = &Place::file(path);
        let text = files.text(path, "rules file", map, limits::RULES_BYTES)?;
        // `Changes` gives the line of a syntax error.
        (text.parse::<Changes>()).map_err(|error| place.fault(error))?;
        self.change_rules(
            toml::from_str(&text).map_err(|error| place.fault(error))?,
            place,
        )
    }

    fn change_rules(&mut self, json: Value, place: &Place) -> Result<(), Fault> {
        let changes = Changes::from(json.clone());
        self.rules = Arc::new((self.rules.changed(&changes)).map_err(|error| place.fault(error))?);
        self.game.changes.push(changes);
        self.changes.push(json);
        Ok(())
    }

    pub fn is_farm(&self) -> bool {
        self.rules.mode == Mode::Farm
    }

    /// The classes that mean something here, beside the markers.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        (self.rules.pieces.iter().map(|piece| &*piece.id)).chain(["Shower", "Table"])
    }

    /// Takes whatever of an object belongs to the game.
    pub fn take(
        &mut self,
        layer: &FlatLayer,
        object: &Object,
        context: &Context,
        report: &mut Report,
    ) -> Result<Taken, Fault> {
        let has_text = layer.role != Role::Solution
            && signs::add(&mut self.game, layer, object, context, report)?;
        let otherwise = if has_text {
            Taken::Text
        } else {
            Taken::Nothing
        };
        // A wall in another game's map may well be classed `Fence`, or named `Shower`.
        let is_wall = object.has_size() && (layer.role.is_barrier() || layer.role == Role::Trees);
        let own_piece = object
            .tile
            .and_then(|(tile, _)| self.content.piece_of(tile));
        let piece = self.rules.pieces.iter().find(|piece| match own_piece {
            Some(id) => piece.id == id,
            None => !is_wall && names::is_same_words(&object.class, &piece.id),
        });
        let is_shape = object.tile.is_none() && !object.is_text();
        let own_meteor = object
            .tile
            .and_then(|(tile, _)| self.content.meteor_of(tile));
        if let Some(piece) = piece {
            let list = match layer.role {
                Role::Solution => &mut self.game.solution,
                _ => &mut self.game.pieces,
            };
            if list.len() == limits::PIECES {
                return Err(layer.place.past_limit("pieces", limits::PIECES));
            }
            let mut piece = pieces::read(piece, layer, object, context, report);
            if layer.role == Role::Solution && piece.surface.take().is_some() {
                report.warn(
                    &object.place(layer),
                    "a player's piece has no properties of its own, so these are ignored. Remove \
                     them, or change the piece in the map's rules file",
                );
            }
            self.spots.push((piece.position, object.place(layer)));
            list.push(piece);
        } else if layer.role == Role::Solution {
            let fault = "only pieces count on this layer. Give it a class such as Deflector";
            report.warn(&object.place(layer), fault);
        } else if let Some(index) = own_meteor {
            if self.game.placed_meteors.len() == limits::PIECES {
                return Err(layer
                    .place
                    .past_limit("meteors made of tiles", limits::PIECES));
            }
            let meteor = object.meteor(layer, context.scale, report);
            self.game.placed_meteors.push((index, meteor));
        } else if is_shape && object.is_any(&["Shower"]) && (!is_wall || showers::is_set_up(object))
        {
            (self.showers).add(layer, object, &self.game.own_meteors, context, report)?;
        } else if is_shape && !is_wall && object.is_any(&["Table"]) {
            if !self.set_table(object.bounds(layer), &object.place(layer), report) {
                return Ok(otherwise);
            }
        } else {
            return Ok(otherwise);
        }
        Ok(Taken::Whole)
    }

    fn set_table(&mut self, area: Aabb, place: &Place, report: &mut Report) -> bool {
        if area.size().min_element() < SMALLEST_TABLE {
            report.no_effect(place, "a Table under 4 x 4 tiles is not the pinball table");
            return false;
        }
        match self.game.table {
            Some(_) => report.warn(place, "only the first Table is used. Delete this one"),
            None => self.game.table = Some(area),
        }
        true
    }

    /// Aims the showers. Returns the ids of the objects that they aim at.
    pub fn aim(
        &mut self,
        layers: &[FlatLayer],
        objects: &[Vec<Object>],
        report: &mut Report,
    ) -> Vec<u32> {
        self.showers.aim(layers, objects, report)
    }

    /// Checks the game against the rest of `level`, whose images are decoded, and adds it.
    pub fn finish(self, level: &mut Level, map: &Place, report: &mut Report) {
        let mut game = self.game;
        game.surfaces = std::mem::take(&mut level.game.surfaces);
        let nights = game.nights.unwrap_or(self.rules.season.nights);
        let switches = &self.rules.switches;
        let rim = game.table.filter(|_| switches.rim || switches.rim_if_table);
        game.showers = self
            .showers
            .finish(level, &game.surfaces, rim, nights, report);
        for (spot, place) in &self.spots {
            if !level.bounds.inflated(level.tile_size).contains(*spot) {
                report.warn(
                    place,
                    "the piece lies outside the map. Move it in, or delete it",
                );
            }
        }
        header::check(&game, nights, map, report);
        self.content.cut_masks(&mut game, &level.scenery, report);
        game.fingerprint = fingerprint::of_game(&game, &self.changes);
        level.game = game;
    }
}
