//! Rearranges a tree read from JSON into the one that the same file would give as XML.

use std::mem::take;

use super::element::Element;

/// Rearranges `element` and all below it.
pub fn as_xml(element: &mut Element) {
    match element.name.as_str() {
        "layer" => layer(element),
        "object" => object(element),
        "tileset" => numbered_tiles(element),
        "text" => element.text = element.take("text").unwrap_or_default().into(),
        _ => {}
    }
    image(element);
    listed_properties(element);
    wrap(element, "frame", "animation");
    for child in &mut element.children {
        if child.name != "properties" && child.name != "animation" {
            as_xml(child);
        }
    }
}

fn layer(layer: &mut Element) {
    if let Some(kind @ ("objectgroup" | "imagelayer" | "group")) = layer.take("type").as_deref() {
        layer.name = kind.into();
        return;
    }
    let mut data = Element::new("data");
    data.text = take(&mut layer.text);
    data.children = layer.take_children("chunk");
    move_attributes(
        layer,
        &mut data,
        &[("encoding", "encoding"), ("compression", "compression")],
    );
    layer.children.push(data);
}

fn object(object: &mut Element) {
    for shape in ["ellipse", "capsule", "point"] {
        if object.take(shape).is_some_and(|flag| flag == "true") {
            object.children.push(Element::new(shape));
        }
    }
    for name in ["polygon", "polyline"] {
        let pair = |point: &Element| format!("{},{}", point.text_of("x"), point.text_of("y"));
        let points: Vec<String> = object.take_children(name).iter().map(pair).collect();
        if !points.is_empty() {
            let mut shape = Element::new(name);
            shape.set("points", points.join(" "));
            object.children.push(shape);
        }
    }
}

fn image(owner: &mut Element) {
    if owner.get("image").is_some() {
        let mut image = Element::new("image");
        let names = [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ];
        move_attributes(owner, &mut image, &names);
        owner.children.push(image);
    }
}

fn listed_properties(owner: &mut Element) {
    // Before Tiled 1.2, properties were the members of one object.
    for old in owner.take_children("properties") {
        owner.children.extend(members(old));
    }
    let properties = (owner.children.iter_mut()).filter(|child| child.name == "property");
    properties.for_each(nested_value);
    wrap(owner, "property", "properties");
}

/// The value of a list is an array of items, and that of a class is an object.
fn nested_value(property: &mut Element) {
    for mut value in property.take_children("value") {
        if property.text_of("type") == "list" {
            value.name = "item".into();
            nested_value(&mut value);
            property.children.push(value);
        } else {
            let members = Element::new("properties").around(members(value));
            property.children.push(members);
        }
    }
}

/// A property for each member of a JSON object.
fn members(object: Element) -> Vec<Element> {
    let named = |name| Element::new("property").with("name", name);
    let plain =
        (object.attributes.into_iter()).map(|(name, value)| named(name).with("value", value));
    let classes = object.children.into_iter().map(|class| {
        let property = named(class.name.clone()).with("type", "class");
        property.around(vec![Element::new("properties").around(members(class))])
    });
    plain.chain(classes).collect()
}

/// Before Tiled 1.2, tiles and their properties were in two objects, each keyed by tile id.
fn numbered_tiles(tileset: &mut Element) {
    let mut tiles = std::collections::BTreeMap::new();
    for tile in tileset.take_child("tiles").unwrap_or_default().children {
        tiles.insert(tile.name.clone(), tile);
    }
    for mut properties in tileset
        .take_child("tileproperties")
        .unwrap_or_default()
        .children
    {
        let id = std::mem::replace(&mut properties.name, "properties".into());
        tiles.entry(id).or_default().children.push(properties);
    }
    for (id, mut tile) in tiles {
        tile.name = "tile".into();
        tile.set("id", id);
        tileset.children.push(tile);
    }
}

fn wrap(owner: &mut Element, item: &str, list: &str) {
    let children = owner.take_children(item);
    if !children.is_empty() {
        owner.children.push(Element::new(list).around(children));
    }
}

fn move_attributes(from: &mut Element, to: &mut Element, names: &[(&str, &str)]) {
    for (old, new) in names {
        if let Some(value) = from.take(old) {
            to.set(new, value);
        }
    }
}
