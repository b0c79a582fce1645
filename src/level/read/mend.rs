//! Checks each file against the limits, and mends what Tiled accepts and the tiled crate does not.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::attributes::{self, required};
use super::element::Element;
use super::{Area, Files, GID_MASK, Packed, Project, xml};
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
    let area = check_header(&mut map, place, report)?;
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
    let mut tilesets = vec![(0, empty_tileset())];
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

/// Checks the map's own attributes and the count of its parts. Returns its declared rectangle.
fn check_header(map: &mut Element, place: &Place, report: &mut Report) -> Result<Area, Fault> {
    attributes::check(map, place, report)?;
    let orientation = map.text_of("orientation").trim();
    if !orientation.eq_ignore_ascii_case("orthogonal") {
        let orientation = Quoted(orientation);
        let fault = format!("the orientation is {orientation}, and only orthogonal maps play");
        return Err(place.fault(format_args!("{fault}. Change it in Map > Map Properties")));
    }
    map.set("orientation", "orthogonal");

    let (tile_width, tile_height) = tile_size(map, place)?;
    if tile_width.max(tile_height) > limits::TILE_SIDE {
        return Err(place.past_limit("pixels along a side of a tile", limits::TILE_SIDE));
    }
    if map.count(&|element| attributes::is_layer(&element.name)) > limits::LAYERS {
        return Err(place.past_limit("layers", limits::LAYERS));
    }
    if map.count(&|element| element.name == "tileset") > limits::TILESETS {
        return Err(place.past_limit("tilesets", limits::TILESETS));
    }
    if map.depth_of("group") > limits::GROUP_DEPTH {
        return Err(place.past_limit("groups nested inside one another", limits::GROUP_DEPTH));
    }
    let size = |key| required(map, key, place);
    Area::new(0, 0, size("width")?, size("height")?, place)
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
    fn property(&self, property: &mut Element) {
        let value = property.get("value").unwrap_or(&property.text);
        let enum_name = (property.text_of("type") == "int")
            .then(|| {
                self.project
                    .enum_name(property.get("propertytype")?, value.parse().ok()?)
            })
            .flatten();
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

    /// The `<tileset>` of a map or a template, which holds a tileset or refers to one.
    fn use_tileset(&mut self, mut tileset: Element, file: &Path) -> Element {
        let place = &Place::file(file);
        let mended = match tileset.take("source").filter(|path| !path.is_empty()) {
            None => self.tileset(&mut tileset, file).map(|()| tileset),
            Some(path) => (self.refer("tileset", &path, file, place))
                .map(|index| Element::new("tileset").with("source", index))
                .ok_or_else(|| place.fault("its tileset is part of a cycle. Detach it in Tiled")),
        };
        self.report.note(mended).unwrap_or_else(empty_tileset)
    }

    fn tileset(&mut self, tileset: &mut Element, file: &Path) -> Result<(), Fault> {
        let place = &Place::file(file).named("tileset", tileset.text_of("name"));
        attributes::check(tileset, place, self.report)?;
        // The crate allocates as many tiles as the file declares.
        self.declared_tiles += required::<u64>(tileset, "tilecount", place)?;
        if self.declared_tiles > limits::TILES {
            return Err(place.past_limit("tiles in all tilesets (tilecount)", limits::TILES));
        }
        self.children(tileset, file, place);
        if tileset.children.iter().any(|child| child.name == "image") {
            tile_size(tileset, place)?;
        }
        Ok(())
    }

    fn template(&mut self, template: &mut Element, file: &Path) -> Result<(), Fault> {
        let place = &Place::file(file);
        let no_object = || place.fault("the template has no object. Save it again from Tiled");
        let mut object = template.take_child("object").ok_or_else(no_object)?;
        let tileset = template.take_child("tileset");
        *template = Element::new("template");
        let gid = object.take("gid").and_then(|gid| gid.trim().parse().ok());
        if let Some(gid) = gid.filter(|gid: &u32| gid & GID_MASK != 0) {
            let no_tileset = || place.fault("its object is a tile, but its tileset is missing");
            let tileset = tileset.ok_or_else(no_tileset)?;
            // The crate assumes that a template's gids start at 1.
            let id = (gid & GID_MASK).saturating_sub(tileset.number("firstgid").unwrap_or(1));
            object.set("gid", gid & !GID_MASK | (id + 1).min(GID_MASK));
            let tileset = self.use_tileset(tileset, file).with("firstgid", 1);
            template.children.push(tileset);
        }
        self.element(&mut object, file, place)?;
        template.children.push(object);
        Ok(())
    }

    /// The index of the tileset or template that `referrer` names, or `None` for a cycle.
    /// A faulty one is reported once, and replaced by an empty one.
    fn refer(
        &mut self,
        kind: &'static str,
        reference: &str,
        referrer: &Path,
        place: &Place,
    ) -> Option<usize> {
        let path = (self.resolved.entry((referrer.into(), reference.into())))
            .or_insert_with(|| self.files.resolve(referrer, reference, self.report))
            .clone();
        if let Some(&index) = self.indices.get(&(path.clone(), kind)) {
            return (!self.mended.files[index].xml.is_empty()).then_some(index);
        }
        let index = self.mended.files.len();
        self.indices.insert((path.clone(), kind), index);
        self.mended.files.push(File::default());

        let root = self.files.tree(&path, kind, place).and_then(|mut root| {
            match kind {
                "tileset" => self.tileset(&mut root, &path)?,
                _ => self.template(&mut root, &path)?,
            }
            Ok(root)
        });
        let mut file = File::default();
        let root = match root {
            Ok(root) => root,
            Err(fault) if kind == "template" => {
                self.report.error(fault);
                Element::new("template").around(vec![Element::new("object")])
            }
            Err(fault) => {
                match self.files.exists(&path) {
                    true => self.report.error(fault),
                    false => file.missing = Some(fault),
                }
                empty_tileset()
            }
        };
        if let Some(object) = root.children.last().filter(|_| kind == "template") {
            let base = object.number::<usize>("template");
            file.weight = object.weight() + base.map_or(0, |base| self.mended.files[base].weight);
        }
        xml::write(root, &mut file.xml);
        self.mended.files[index] = File { path, ..file };
        Some(index)
    }
}

fn empty_tileset() -> Element {
    let keys = ["tilewidth", "tileheight", "columns", "tilecount"];
    (keys.iter()).fold(Element::new("tileset"), |tileset, key| tileset.with(key, 0))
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

/// The tile size of a map or a tile sheet.
fn tile_size(owner: &Element, place: &Place) -> Result<(u32, u32), Fault> {
    let side = |key| required(owner, key, place);
    match (side("tilewidth")?, side("tileheight")?) {
        (width @ 1.., height @ 1..) => Ok((width, height)),
        (width, height) => Err(place.fault(format_args!(
            "the tile size is {width} x {height}. Set tilewidth and tileheight above zero"
        ))),
    }
}
