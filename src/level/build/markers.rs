//! Objects that say where things happen: the bed, the trader, shelter, lights and meteors.

use super::layers::FlatLayer;
use super::names::{self, Role};
use super::objects::Object;
use super::reach::Goal;
use super::{Builder, misplaced};
use crate::collision::{Aabb, Vec2};
use crate::level::report::{Quoted, Report};

impl Builder<'_> {
    /// Returns whether the object is a marker.
    pub(super) fn add_marker(&mut self, layer: &FlatLayer, object: &Object) -> bool {
        self.check_name(layer, object);
        check_place(layer, object, self.report);
        if layer.role == Role::Meteors {
            self.add_meteor(layer, object);
        } else if object.is_any(&["Bed"]) {
            self.level.bed = self.first_of("Bed", self.level.bed, layer, object);
        } else if object.is_any(&["Trader"]) {
            self.level.trader = self.first_of("Trader", self.level.trader, layer, object);
        } else if object.is_any(&["Indoors"]) {
            self.level.indoors.push(object.marked_area(layer));
        } else if object.is_any(&["Light"]) {
            self.level.lights.push(flame(layer, object));
        } else {
            return false;
        }
        true
    }

    fn first_of(
        &mut self,
        name: &'static str,
        earlier: Option<Aabb>,
        layer: &FlatLayer,
        object: &Object,
    ) -> Option<Aabb> {
        let (place, area) = (object.place(layer), object.marked_area(layer));
        if earlier.is_some() {
            let cure = match object.tile {
                Some(_) if !names::is(&object.tiled.name, name) => {
                    "Give this one the class Picture"
                }
                _ => "Rename this one",
            };
            self.report.warn(
                &place,
                format_args!("only the first {name} is used. {cure}"),
            );
            return earlier;
        }
        self.goals.push(Goal { name, area, place });
        Some(area)
    }

    fn check_name(&mut self, layer: &FlatLayer, object: &Object) {
        let known: &[&str] = match layer.role {
            Role::Player => &["Start", "Bed", "Trader", "Indoors", "Light"],
            Role::Trees => &["Small", "Large"],
            // Short names are too like other words to be sought on every layer.
            _ => &["Trader", "Indoors"],
        };
        if let Some(meant) = names::near_miss(&object.tiled.name, known) {
            let fault = format_args!(
                "the name {} means nothing to the game",
                Quoted(&object.tiled.name)
            );
            self.report.warn(
                &object.place(layer),
                format_args!("{fault}; did you mean {meant}?"),
            );
        }
    }

    fn add_meteor(&mut self, layer: &FlatLayer, object: &Object) {
        let place = object.place(layer);
        if object.has_size() {
            self.report.warn(
                &place,
                "only a point makes a meteor. Replace it with Insert Point",
            );
            return;
        }
        let meteor = object.meteor(layer, self.level.scale, self.report);
        self.level.meteors.push(meteor);
        self.meteor_places.push(place);
    }
}

/// Where a `Light` glows: at its centre, or at the head of a tall picture such as a lamp post.
fn flame(layer: &FlatLayer, object: &Object) -> Vec2 {
    let (picture, size) = (object.rectangle, object.rectangle.size());
    match object.tile {
        Some(_) if size.y > size.x => {
            (object.world_frame(layer)).transform_point2(picture.min + size.x / 2.0)
        }
        _ => object.bounds(layer).centre(),
    }
}

/// A meteor counts only on its layer, and the player's speed only on the map.
fn check_place(layer: &FlatLayer, object: &Object, report: &mut Report) {
    let is_meteor = object.is_any(&["Meteor"]) && !object.has_size();
    let fault = if is_meteor && layer.role != Role::Meteors {
        "a meteor counts only on an object layer named Meteors. Move it there"
    } else if object.tile.is_some()
        && object.is_any(&["Small", "Large"])
        && !layer.role.is_barrier()
        && layer.role != Role::Trees
    {
        "a Small or Large tree has its trunk and its apples only on a layer named Trees. Move it there"
    } else if misplaced::has(&object.tiled.properties, "player_speed") {
        "player_speed counts only on the map. Set it in Map > Map Properties"
    } else {
        return;
    };
    report.warn(&object.place(layer), fault);
}
