//! Checks each file against the limits, and mends what Tiled accepts and the tiled crate does not.

mod header;
mod references;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::attributes::{self, required};
use super::element::Element;
use super::{Files, GID_MASK, Packed, Project, xml};
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted, Report};

/// An image's `source` starts with this if the rest of it is the image itself, as base64.
pub const EMBEDDED_IMAGE: &str = "data:;base64,";

/// A flip that means nothing on an orthogonal map. The crate takes it for part of the tile's id.
const HEXAGONAL_TURN: u32 = GID_MASK + 1;

/// A map's files, ready for the crate.
#[derive(Default)]
pub struct Mended {
    /// The map comes first.
    pub files: Vec<File>,
    /// One for each of the map's tilesets.
    pub first_gids: Vec<u32>,
    pub tile_data: Vec<Packed>,
}

/// A map, a tileset or a template.
#[derive(Default)]
pub struct File {
    pub path: PathBuf,
    /// Empty while the files that it refers to are being read.
    pub xml: String,
    pub missing: Option<Fault>,
    /// What each object that uses this template costs, against the limit on elements.
    weight: usize,
}

struct Mender<'a, 's> {
    files: &'a mut Files<'s>,
    report: &'a mut Report,
    project: &'a Project,
    mended: Mended,
    /// Indices into `mended.files`, by path and kind.
    indices: HashMap<(PathBuf, &'static str), usize>,
    /// Saves a look at the disk for each of many objects that use one template.
    resolved: HashMap<(PathBuf, String), PathBuf>,
    map_size: (u32, u32),
    is_infinite: bool,
    open_templates: usize,
    declared_tiles: u64,
}

/// Mends the map at `path`, and every tileset and template that it uses.
pub fn map(
    path: &Path,
    project: &Project,
    files: &mut Files,
    report: &mut Report,
) -> Result<Mended, Fault> {
    let place = &Place::file(path);
    let mut map = files.tree(path, "map", place)?;
    let area = header::check(&mut map, place, report)?;
    let mut mender = Mender {
        files,
        report,
        project,
        mended: Mended::default(),
        indices: HashMap::new(),
        resolved: HashMap::new(),
        map_size: (area.width, area.height),
        is_infinite: map.get("infinite") == Some("1"),
        open_templates: 0,
        declared_tiles: 0,
    };
    mender.mended.files.push(File::default());

    // This one takes the gids that no tileset has, or the crate would make such objects rectangles.
    let mut tilesets = vec![(0, references::empty_tileset())];
    for mut tileset in map.take_children("tileset") {
        attributes::check(&mut tileset, &place.at("a tileset"), mender.report)?;
        let first_gid = required(&tileset, "firstgid", place)?;
        tilesets.push((first_gid, mender.use_tileset(tileset, path)));
    }
    mender.children(&mut map, path, place);
    let mut mended = mender.mended;
    if mended.tile_data.iter().map(Packed::cells).sum::<u64>() > limits::CELLS {
        return Err(place.past_limit("cells in all tile layers", limits::CELLS));
    }

    // The crate needs the tilesets in order, and ahead of the layers.
    tilesets.sort_by_key(|(first_gid, _)| *first_gid);
    for (index, (first_gid, mut tileset)) in tilesets.into_iter().enumerate() {
        tileset.set("firstgid", first_gid);
        map.children.insert(index, tileset);
        mended.first_gids.push(first_gid);
    }
    mended.files[0].path = path.into();
    xml::write(map, &mut mended.files[0].xml);
    Ok(mended)
}

/// Whether the game has a use for such a child. A fault in any other must not refuse the map.
fn is_used(parent: &str, child: &str) -> bool {
    match (parent, child) {
        ("map" | "group", _) if attributes::is_layer(child) => true,
        ("object", "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text")
        | ("tileset", "tile" | "tileoffset")
        | ("tileset" | "tile" | "imagelayer", "image")
        | ("tile", "objectgroup" | "animation")
        | ("objectgroup", "object")
        | ("animation", "frame")
        | ("properties", "property")
        | ("property" | "item", "item") => true,
        _ => child == "properties" && parent != "properties",
    }
}

impl Mender<'_, '_> {
    /// Mends everything below `parent`. A child that cannot be mended is reported and left out.
    fn children(&mut self, parent: &mut Element, file: &Path, place: &Place) {
        // The crate keeps only the last list of properties.
        let lists = parent.take_children("properties").into_iter();
        parent.children.extend(lists.reduce(|mut all, next| {
            all.children.extend(next.children);
            all
        }));
        let (owner, mut objects) = (&parent.name, 0);
        parent.children.retain_mut(|child| {
            if !is_used(owner, &child.name) {
                return false;
            }
            let inner = match child.name.as_str() {
                "object" | "tile" => {
                    objects += 1;
                    if child.name == "object" {
                        // Tiled gave objects no ids before 0.11.
                        child.set_default("id", objects);
                    }
                    &place.at(format_args!("{} {}", child.name, child.text_of("id")))
                }
                "objectgroup" if owner == "tile" => {
                    child.attributes.clear();
                    place
                }
                name if attributes::is_layer(name) => {
                    &Place::file(file).named("layer", child.text_of("name"))
                }
                _ => place,
            };
            let mended = self.element(child, file, inner);
            self.report.note(mended).unwrap_or(false)
        });
    }

    /// Returns whether the element is worth keeping.
    fn element(
        &mut self,
        element: &mut Element,
        file: &Path,
        place: &Place,
    ) -> Result<bool, Fault> {
        // Before Tiled 0.15, these were an image layer's offset.
        if element.name == "imagelayer" && element.get("offsetx").is_none() {
            for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                let offset = element.number::<i16>(old).unwrap_or(0);
                element.set_default(new, offset);
            }
        }
        attributes::check(element, place, self.report)?;
        match element.name.clone().as_str() {
            "layer" => self.take_tile_data(element, place)?,
            "object" => self.object(element, file, place)?,
            "tile" => _ = required::<u32>(element, "id", place)?,
            "image" if !image(element) => return Ok(false),
            "property" if element.get("name").is_none() => return Ok(false),
            "property" | "item" => self.property(element),
            "frame" if !is_frame(element) => {
                let fault = "an animation frame has no tile or no duration, so it is left out";
                let cure = "Mend it in the animation editor";
                self.report.warn(place, format_args!("{fault}. {cure}"));
                return Ok(false);
            }
            _ => {}
        }
        self.children(element, file, place);
        Ok(true)
    }

    /// The crate gets the layer without its cells, and with their index as its id.
    fn take_tile_data(&mut self, layer: &mut Element, place: &Place) -> Result<(), Fault> {
        layer.set_default("width", self.map_size.0);
        layer.set_default("height", self.map_size.1);
        let data = Packed::take(layer, self.is_infinite, place, self.report)?;
        layer.set("id", self.mended.tile_data.len());
        self.mended.tile_data.push(data);
        Ok(())
    }

    fn object(&mut self, object: &mut Element, file: &Path, place: &Place) -> Result<(), Fault> {
        // The crate would let a template's `type` override the object's own `class`.
        if let Some(class) = object.take("class") {
            object.set("type", class);
        }
        if let Some(gid) = object.number::<u32>("gid") {
            object.set("gid", gid & !HEXAGONAL_TURN);
        }
        let Some(reference) = object.take("template").filter(|path| !path.is_empty()) else {
            return Ok(());
        };
        let too_deep = || {
            place.fault(format_args!(
                "template {} is part of a cycle, or past the limit of {} templates made from one \
                 another. Detach it in Tiled",
                Quoted(&reference),
                limits::TEMPLATE_DEPTH,
            ))
        };
        if self.open_templates >= limits::TEMPLATE_DEPTH {
            return Err(too_deep());
        }
        self.open_templates += 1;
        let index = self.refer("template", &reference, file, place);
        self.open_templates -= 1;
        let index = index.ok_or_else(too_deep)?;
        let spent = self.files.budget.spend(self.mended.files[index].weight);
        spent.map_err(|why| Place::file(file).fault(format!("{why}, with its templates")))?;
        object.set("template", index);
        Ok(())
    }

    /// The crate refuses a value that does not fit its type. As a string it is judged later, and
    /// only if the game has a use for it.
    fn property(&mut self, property: &mut Element) {
        let value = property.get("value").unwrap_or(&property.text);
        let enum_name = (property.text_of("type") == "int")
            .then(|| {
                self.project
                    .enum_name(property.get("propertytype")?, value.parse().ok()?)
            })
            .flatten();
        // A name takes far more memory than its number, so it counts against the limit.
        let enum_name = enum_name.filter(|name| self.files.budget.spend(name.len() / 16).is_ok());
        let fits = match property.text_of("type") {
            "int" => value.parse::<i32>().is_ok(),
            "float" => value.parse::<f32>().is_ok(),
            "bool" => value.parse::<bool>().is_ok(),
            "object" => value.parse::<u32>().is_ok(),
            "color" => value.parse::<tiled::Color>().is_ok(),
            other => matches!(other, "file" | "class" | "list"),
        };
        if !fits || enum_name.is_some() {
            property.take("type");
        }
        // The crate forgets which enum a number belongs to.
        if let Some(name) = enum_name {
            property.set("value", name);
        }
    }
}

/// Returns whether it is an image at all. The crate knows only those that have a `source`.
fn image(image: &mut Element) -> bool {
    if let (Some(data), "") = (image.take_child("data"), image.text_of("source")) {
        image.set("source", format!("{EMBEDDED_IMAGE}{}", data.text));
    }
    !image.text_of("source").is_empty()
}

fn is_frame(frame: &mut Element) -> bool {
    ["tileid", "duration"].iter().all(|key| {
        let number = frame.text_of(key).trim().parse::<u32>();
        number.map(|number| frame.set(key, number)).is_ok()
    })
}
