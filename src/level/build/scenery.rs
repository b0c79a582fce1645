//! Adds each layer to the scenery.

use std::path::{Path, PathBuf};

use super::images::Images;
use super::layers::FlatLayer;
use super::{Builder, names};
use crate::collision::vec2;
use crate::level::scenery::{Content, Grid, Layer, Picture};

impl Builder<'_> {
    pub(super) fn picture(
        &mut self,
        layer: &FlatLayer,
        picture: &tiled::ImageLayer,
        images: &mut Images,
        map: &Path,
    ) -> Option<Picture> {
        let image = match images.open(picture.image.as_ref()?, map, &layer.place, self.report) {
            Err(fault) if !layer.style.visible && !fault.is_past_limit() => {
                self.report.downgrade(fault, "The layer is hidden");
                return None;
            }
            image => self.report.note(image)?,
        };
        Some(Picture {
            image: image.index,
            size: vec2(image.width as f32, image.height as f32) * self.level.scale,
            repeat: [picture.repeat_x, picture.repeat_y],
            depth: layer
                .style
                .settings
                .draw
                .unwrap_or(self.depths.of_picture(layer)),
        })
    }

    pub(super) fn add_layer(
        &mut self,
        layer: &FlatLayer,
        content: Option<Content>,
        has_start: bool,
    ) {
        let is_drawn = match &content {
            Some(Content::Tiles(grid)) => self.is_drawn(layer, grid, has_start),
            _ => layer.role.is_drawn(),
        };
        self.level.layer_names.push(layer.tiled.name.clone());
        self.level
            .scenery
            .layers
            .extend(content.map(|content| Layer {
                name: layer.tiled.name.clone(),
                visible: layer.style.visible,
                rules_only: !is_drawn,
                offset: layer.style.offset,
                colour: layer.style.colour.into(),
                blend: layer.style.blend,
                parallax: layer.style.parallax,
                content,
            }));
    }

    /// A layer named `Solid` often holds real art, and one that holds just the start never does.
    fn is_drawn(&self, layer: &FlatLayer, grid: &Grid, has_start: bool) -> bool {
        if has_start && grid.filled().nth(1).is_none() {
            return false;
        }
        let is_art = || {
            grid.filled()
                .next()
                .is_some_and(|(.., cell)| !self.tiles.is_marker(cell.tile()))
        };
        layer.role.is_drawn()
            || names::is(&layer.tiled.name, "Solid") && layer.style.colour.w == 1.0 && is_art()
    }

    /// The image files that no layer shows, which a pack leaves out.
    pub(super) fn unused_images(&self, images: &Images) -> Vec<PathBuf> {
        let mut unused = self.tiles.unused_images();
        for layer in &self.level.scenery.layers {
            if let Content::Picture(picture) = &layer.content {
                unused.remove(&picture.image);
            }
        }
        images.files_of(&unused)
    }
}
