//! Checks layers, and sets their tile data aside.

use std::mem::take;

use super::Reader;
use super::attributes::{check, take_properties};
use super::element::Element;
use super::tile_data::Packed;
use crate::level::limits;
use crate::level::report::{Fault, Place};

pub fn is_layer(element: &Element) -> bool {
    matches!(
        element.name.as_str(),
        "layer" | "objectgroup" | "imagelayer" | "group"
    )
}

impl Reader<'_, '_> {
    /// Leaves the map, or a group `depth` below it, with only its properties and sound layers.
    pub(super) fn mend_layers(&mut self, parent: &mut Element, depth: usize) -> Result<(), Fault> {
        let file = Place::file(self.map);
        if depth > limits::GROUP_DEPTH {
            return Err(file.past_limit("groups nested inside one another", limits::GROUP_DEPTH));
        }
        let properties = take_properties(parent);
        for mut layer in take(&mut parent.children).into_iter().filter(is_layer) {
            let place = file.named("layer", layer.text_of("name"));
            let checked = check(&mut layer, &place, self.report);
            self.report.note(checked);
            if layer.name == "group" {
                self.mend_layers(&mut layer, depth + 1)?;
            } else {
                self.mend_content(&mut layer, &place);
            }
            parent.children.push(layer);
        }
        parent.children.extend(properties);
        Ok(())
    }

    fn mend_content(&mut self, layer: &mut Element, place: &Place) {
        let content = match layer.name.as_str() {
            "objectgroup" => Ok(self.objects(layer, self.map, place)),
            "imagelayer" => self.image(layer, self.map, place).map(Vec::from_iter),
            _ => self.set_data_aside(layer, place).map(|()| Vec::new()),
        };
        let properties = take_properties(layer);
        layer.children = self.report.note(content).unwrap_or_default();
        layer.children.extend(properties);
    }

    /// The layer's id becomes the number of its data, counting from 1.
    fn set_data_aside(&mut self, layer: &mut Element, place: &Place) -> Result<(), Fault> {
        let size = (
            layer.number("width").unwrap_or(self.size.0),
            layer.number("height").unwrap_or(self.size.1),
        );
        layer.set("width", 0);
        layer.set("height", 0);
        self.tile_data.push(Packed::take(
            layer,
            size,
            self.is_infinite,
            place,
            self.report,
        )?);
        layer.set("id", self.tile_data.len() - 1);
        Ok(())
    }
}
