//! Checks objects, and fills in what they take from templates.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::attributes::{check, take_properties};
use super::element::Element;
use super::{GID_MASK, Reader};
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted};

/// A flip that means nothing on an orthogonal map. The tiled crate takes it for part of the id.
const HEXAGONAL_TURN: u32 = GID_MASK + 1;
const SHAPES: [&str; 6] = ["ellipse", "capsule", "point", "polygon", "polyline", "text"];

/// A template's object, and what each copy of it costs.
pub struct Template {
    object: Element,
    weight: usize,
}

impl Reader<'_, '_> {
    /// Takes the objects out of `group`, reporting and leaving out the faulty ones.
    pub(super) fn objects(
        &mut self,
        group: &mut Element,
        file: &Path,
        place: &Place,
    ) -> Vec<Element> {
        let objects = group.take_children("object").into_iter().zip(1..);
        let mend = |(mut object, position): (Element, u32)| {
            // Tiled gave objects no ids before 0.11.
            if object.get("id").is_none() {
                object.set("id", position);
            }
            let place = place.at(format_args!("object {}", object.text_of("id")));
            let object = self.object(object, file, &place);
            self.report.note(object)
        };
        objects.filter_map(mend).collect()
    }

    fn object(
        &mut self,
        mut object: Element,
        file: &Path,
        place: &Place,
    ) -> Result<Element, Fault> {
        check(&mut object, place, self.report)?;
        if let Some(class) = object.take("class") {
            object.set("type", class);
        }
        if let Some(gid) = object.number::<u32>("gid") {
            object.set("gid", gid & !HEXAGONAL_TURN);
        }
        let properties = take_properties(&mut object);
        object.children.retain(is_shape);
        let mut shape = object.children.pop();
        if let Some(shape) = &mut shape {
            shape.children.clear();
            if shape.name.starts_with("poly") && shape.get("points").is_none() {
                shape.set("points", "");
            }
            check(shape, place, self.report)?;
        }
        object.children = properties.into_iter().chain(shape).collect();
        if let Some(reference) = object.take("template").filter(|path| !path.is_empty()) {
            let template = self.template(&reference, file, place)?;
            let paid = self.files.budget.spend(template.weight);
            paid.map_err(|why| Place::file(file).fault(format!("{why}, with its templates")))?;
            inherit(&mut object, &template.object);
        }
        Ok(object)
    }

    /// A template's object, with its tile numbered as the map numbers it.
    fn template(
        &mut self,
        reference: &str,
        file: &Path,
        place: &Place,
    ) -> Result<Rc<Template>, Fault> {
        let identity = (file.to_owned(), reference.to_owned());
        if let Some(template) = self.templates.get(&identity) {
            return Ok(template.clone());
        }
        let path = self.files.resolve(file, reference, self.report);
        if self.open_templates.contains(&path)
            || self.open_templates.len() >= limits::TEMPLATE_DEPTH
        {
            return Err(place.fault(format_args!(
                "template {} is part of a cycle, or past the limit of {} templates made from one \
                 another. Detach it in Tiled",
                Quoted(reference),
                limits::TEMPLATE_DEPTH,
            )));
        }
        self.open_templates.push(path.clone());
        let template = self.read_template(&path, place);
        self.open_templates.pop();
        // A faulty template is reported once, and then adds nothing to its objects.
        let object = self.report.note(template).unwrap_or_default();
        let template = Rc::new(Template {
            weight: object.weight(),
            object,
        });
        self.templates.insert(identity, template.clone());
        Ok(template)
    }

    fn read_template(&mut self, path: &Path, user: &Place) -> Result<Element, Fault> {
        let place = &Place::file(path);
        let mut template = self.files.tree(path, "template", user)?;
        let no_object = || place.fault("the template has no object. Save it again from Tiled");
        let mut object = template.take_child("object").ok_or_else(no_object)?;
        let gid = object
            .take("gid")
            .and_then(|gid| gid.trim().parse::<u32>().ok());
        if let Some(gid) = gid.filter(|gid| gid & GID_MASK != 0) {
            let no_tileset = || place.fault("its object is a tile, but its tileset is missing");
            let tileset = template.take_child("tileset").ok_or_else(no_tileset)?;
            let id = (gid & GID_MASK).saturating_sub(tileset.number("firstgid").unwrap_or(1));
            let renumbered = self
                .first_gid_for(tileset, path)?
                .saturating_add(id)
                .min(GID_MASK);
            object.set("gid", gid & !GID_MASK | renumbered);
        }
        self.object(object, path, place)
    }

    /// Where a template's tileset starts in the map. It is added if the map does not have it.
    fn first_gid_for(&mut self, tileset: Element, template: &Path) -> Result<u32, Fault> {
        let path: Option<PathBuf> = self.tileset_path(&tileset, template);
        if let Some(known) = self
            .tilesets
            .iter()
            .find(|known| path.is_some() && known.path == path)
        {
            return Ok(known.facts.first_gid);
        }
        let ends = self
            .tilesets
            .iter()
            .map(|set| set.facts.first_gid.saturating_add(set.span.max(1)));
        let first_gid = ends.max().unwrap_or(1);
        self.add_tileset(tileset, first_gid, template)?;
        Ok(first_gid)
    }
}

fn is_shape(element: &Element) -> bool {
    SHAPES.contains(&element.name.as_str())
}

/// Gives `object` whatever `template` has and it has not.
fn inherit(object: &mut Element, template: &Element) {
    for (key, value) in &template.attributes {
        if object.get(key).is_none() && key != "x" && key != "y" {
            object.attributes.push((key.clone(), value.clone()));
        }
    }
    let has_shape = object.children.iter().any(is_shape);
    let inherited = template
        .children
        .iter()
        .filter(|child| !(has_shape && is_shape(child)));
    // Of two properties with one name the later counts, so the object's own go last.
    object.children.splice(..0, inherited.cloned());
    let properties = take_properties(object);
    object.children.extend(properties);
}
