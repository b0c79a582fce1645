//! The tilesets and templates that a map holds or refers to.

use std::path::Path;

use super::{File, Mender, header};
use crate::level::limits;
use crate::level::read::attributes::{self, required};
use crate::level::read::element::Element;
use crate::level::read::{GID_MASK, xml};
use crate::level::report::{Fault, Place};

impl Mender<'_, '_> {
    /// The `<tileset>` of a map or a template, which holds a tileset or refers to one.
    pub(super) fn use_tileset(&mut self, mut tileset: Element, file: &Path) -> Element {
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
            header::tile_size(tileset, place)?;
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
    pub(super) fn refer(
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

pub fn empty_tileset() -> Element {
    let keys = ["tilewidth", "tileheight", "columns", "tilecount"];
    (keys.iter()).fold(Element::new("tileset"), |tileset, key| tileset.with(key, 0))
}
