//! What each element's attributes may hold. The tiled crate is shown only those that pass.

use std::mem::take;

use smol_str::{SmolStr, ToSmolStr};

use super::element::Element;
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted, Report};

#[derive(Clone, Copy)]
enum Kind {
    Text,
    /// A whole number that fits a `u32`.
    Count,
    /// A whole number that fits an `i32`.
    Integer,
    /// A finite number, within the limit on coordinates.
    Number,
    /// Pairs of numbers.
    Points,
    Flag,
    Colour,
    OneOf(&'static [&'static str]),
}

use Kind::{Colour, Count, Flag, Integer, Number, OneOf, Points, Text};

const ALIGNMENTS: &[&str] = &[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

/// `None` for an attribute that the game has no use for.
fn kind(element: &str, attribute: &str) -> Option<Kind> {
    let is_layer = matches!(element, "layer" | "objectgroup" | "imagelayer" | "group");
    Some(match (element, attribute) {
        (_, "name" | "type" | "class" | "source" | "template" | "orientation") => Text,
        (_, "visible" | "infinite" | "repeatx" | "repeaty") => Flag,
        (_, "backgroundcolor" | "tintcolor" | "trans") => Colour,
        ("map" | "layer" | "chunk" | "image" | "tile", "width" | "height") => Count,
        ("map" | "tileset", "tilewidth" | "tileheight") => Count,
        ("map", "parallaxoriginx" | "parallaxoriginy") => Number,
        ("map", "renderorder") => OneOf(&["right-down", "right-up", "left-down", "left-up"]),
        ("tileset", "firstgid" | "tilecount" | "columns" | "margin" | "spacing") => Count,
        ("tileset", "objectalignment") => OneOf(ALIGNMENTS),
        ("tileset", "tilerendersize") => OneOf(&["tile", "grid"]),
        ("tileset", "fillmode") => OneOf(&["stretch", "preserve-aspect-fit"]),
        ("tileoffset" | "chunk", "x" | "y") => Integer,
        ("tile", "id" | "x" | "y") | ("object", "id" | "gid") => Count,
        ("object", "x" | "y" | "width" | "height" | "rotation") => Number,
        ("polygon" | "polyline", "points") => Points,
        ("objectgroup", "draworder") => OneOf(&["topdown", "index"]),
        (_, "offsetx" | "offsety" | "parallaxx" | "parallaxy" | "opacity") if is_layer => Number,
        _ => return None,
    })
}

/// Leaves `element` with only the attributes that we know, each spelled as the tiled crate wants.
pub fn check(element: &mut Element, place: &Place, report: &mut Report) -> Result<(), Fault> {
    let mut attributes = take(&mut element.attributes);
    let mut first_fault = None;
    attributes.retain_mut(|(key, value)| {
        let Some(kind) = kind(&element.name, key) else {
            return false;
        };
        let Err(expected) = clean(kind, value) else {
            return true;
        };
        let wrong = format!("{key} is {}, but must be {expected}", Quoted(value));
        match kind {
            Colour if value.is_empty() => {}
            Colour | OneOf(_) | Flag => report.warn(place, format_args!("{wrong}. It is ignored")),
            _ => _ = first_fault.get_or_insert_with(|| place.fault(wrong)),
        }
        false
    });
    element.attributes = attributes;
    first_fault.map_or(Ok(()), Err)
}

/// An attribute that has been checked, and that `element` cannot do without.
pub fn required<T: std::str::FromStr>(
    element: &Element,
    key: &str,
    place: &Place,
) -> Result<T, Fault> {
    let missing = || {
        format!(
            "<{}> has no {key}. Add it, or save again from Tiled",
            element.name
        )
    };
    element.number(key).ok_or_else(|| place.fault(missing()))
}

/// Respells `value`, or says what it should have been.
fn clean(kind: Kind, value: &mut SmolStr) -> Result<(), String> {
    let text = value.trim();
    *value = match kind {
        Text => return Ok(()),
        Count => whole(text, 0, u32::MAX.into())?,
        Integer => whole(text, i32::MIN.into(), i32::MAX.into())?,
        Number => number(text)?.into(),
        Points => points(text)?.into(),
        Flag if text == "1" || text.eq_ignore_ascii_case("true") => "1".into(),
        Flag if text == "0" || text.eq_ignore_ascii_case("false") => "0".into(),
        Flag => return Err("0 or 1".into()),
        Colour if text.parse::<tiled::Color>().is_ok() => text.into(),
        Colour => return Err("a colour such as #80c0ff".into()),
        OneOf(choices) => {
            let choice = choices
                .iter()
                .find(|choice| choice.eq_ignore_ascii_case(text));
            (*choice.ok_or_else(|| format!("one of {}", choices.join(", ")))?).into()
        }
    };
    Ok(())
}

fn whole(text: &str, least: i64, most: i64) -> Result<SmolStr, String> {
    match text.parse::<f64>() {
        Ok(value) if value.fract() == 0.0 && (least..=most).contains(&(value as i64)) => {
            Ok((value as i64).to_smolstr())
        }
        _ => Err(format!(
            "a whole number from {least} up to the limit of {most}"
        )),
    }
}

fn number(text: &str) -> Result<&str, String> {
    match text.parse::<f64>() {
        Ok(value) if value.abs() <= limits::COORDINATE => Ok(text),
        Ok(value) if value.is_finite() => {
            Err(format!("within the limit of {}", limits::COORDINATE))
        }
        _ => Err("a finite number".into()),
    }
}

fn points(text: &str) -> Result<String, String> {
    let mut pairs = String::new();
    for pair in text.split_whitespace() {
        let (x, y) = pair.split_once(',').ok_or("pairs such as 0,0 32,0 32,16")?;
        let each = |expected| format!("pairs, each coordinate {expected}");
        pairs.extend([number(x).map_err(each)?, ",", number(y).map_err(each)?, " "]);
    }
    pairs.pop();
    // A shape with no points has no size, like one with a single point.
    Ok(if pairs.is_empty() {
        "0,0".into()
    } else {
        pairs
    })
}

/// Removes `owner`'s properties, and returns them with every value as a string.
///
/// We judge the values of our own properties later. Another game's are not ours to refuse.
pub fn take_properties(owner: &mut Element) -> Option<Element> {
    let lists = owner.take_children("properties");
    let as_string = |mut property: Element| {
        let name = property.take("name")?;
        let value = property
            .take("value")
            .unwrap_or_else(|| property.text.as_str().into());
        let attributes = vec![("name".into(), name), ("value".into(), value)];
        Some(Element {
            attributes,
            ..Element::new("property")
        })
    };
    let properties = lists.into_iter().flat_map(|list| list.children);
    let children: Vec<Element> = properties.filter_map(as_string).collect();
    (!children.is_empty()).then(|| Element {
        children,
        ..Element::new("properties")
    })
}
