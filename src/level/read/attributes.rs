//! Checks the attributes that the tiled crate parses, and spells them as it expects.
//!
//! The crate accepts NaN and sizes of any magnitude, and its errors do not say where they are.

use std::mem::take;

use smol_str::{SmolStr, ToSmolStr};

use super::element::Element;
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted, Report};

#[derive(Clone, Copy)]
enum Kind {
    /// The crate would parse it, but the game has no use for it.
    Unused,
    /// A whole number that fits a `u32`.
    Count,
    /// A whole number that fits an `i32`.
    Integer,
    /// A finite number, within the limit on coordinates.
    Number,
    /// A whole number from 0 that fits an `i32`.
    Pixels,
    /// Pairs of numbers.
    Points,
    Flag,
    Colour,
    OneOf(&'static [&'static str]),
}

use Kind::{Colour, Count, Flag, Integer, Number, OneOf, Pixels, Points, Unused};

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

pub fn is_layer(element: &str) -> bool {
    matches!(element, "layer" | "objectgroup" | "imagelayer" | "group")
}

/// `None` for an attribute that needs no check.
fn kind(element: &str, attribute: &str) -> Option<Kind> {
    Some(match (element, attribute) {
        // A key from JSON may be any text, and the crate ignores an XML namespace.
        _ if attribute.is_empty() || !attribute.bytes().all(|c| c.is_ascii_alphabetic()) => Unused,
        ("map", "hexsidelength" | "staggeraxis" | "staggerindex" | "skewx" | "skewy")
        | ("tile", "probability")
        | ("objectgroup", "color") => Unused,
        // The image file knows its own size, and the one in the map is often stale.
        ("image", "width" | "height") => Unused,
        (_, "id") if is_layer(element) => Unused,
        (_, "visible" | "infinite" | "repeatx" | "repeaty") => Flag,
        ("text", "wrap" | "bold" | "italic" | "underline" | "strikeout" | "kerning") => Flag,
        (_, "backgroundcolor" | "tintcolor" | "trans") | ("text", "color") => Colour,
        ("map" | "layer" | "chunk", "width" | "height") => Count,
        ("map" | "tileset", "tilewidth" | "tileheight") => Count,
        ("map", "parallaxoriginx" | "parallaxoriginy") => Number,
        ("map", "renderorder") => OneOf(&["right-down", "right-up", "left-down", "left-up"]),
        ("tileset", "firstgid" | "tilecount" | "columns" | "margin" | "spacing") => Count,
        ("tileset", "objectalignment") => OneOf(ALIGNMENTS),
        ("tileset", "tilerendersize") => OneOf(&["tile", "grid"]),
        ("tileset", "fillmode") => OneOf(&["stretch", "preserve-aspect-fit"]),
        ("tileoffset" | "chunk", "x" | "y") => Integer,
        ("tile", "x" | "y" | "width" | "height") | ("text", "pixelsize") => Pixels,
        ("tile", "id") | ("object", "id" | "gid") => Count,
        ("object", "x" | "y" | "width" | "height" | "rotation" | "opacity") => Number,
        ("polygon" | "polyline", "points") => Points,
        ("text", "halign") => OneOf(&["left", "center", "right", "justify"]),
        ("text", "valign") => OneOf(&["top", "center", "bottom"]),
        ("objectgroup", "draworder") => OneOf(&["topdown", "index"]),
        (_, "offsetx" | "offsety" | "parallaxx" | "parallaxy" | "opacity") if is_layer(element) => {
            Number
        }
        _ => return None,
    })
}

/// The attributes that the crate requires and Tiled does not.
fn defaults(element: &str) -> &'static [(&'static str, &'static str)] {
    match element {
        "map" => &[("version", "1.0"), ("orientation", "orthogonal")],
        "tileset" => &[
            ("tilecount", "0"),
            ("columns", "0"),
            ("tilewidth", "0"),
            ("tileheight", "0"),
        ],
        "image" => &[("width", "0"), ("height", "0")],
        "tileoffset" => &[("x", "0"), ("y", "0")],
        "polygon" | "polyline" => &[("points", "0,0")],
        _ => &[],
    }
}

/// A bad value that affects only the look is dropped with a warning. Any other is an error.
pub fn check(element: &mut Element, place: &Place, report: &mut Report) -> Result<(), Fault> {
    let mut attributes = take(&mut element.attributes);
    let mut first_fault = None;
    attributes.retain_mut(|(key, value)| {
        let kind = match kind(&element.name, key) {
            None => return true,
            Some(Unused) => return false,
            Some(kind) => kind,
        };
        let Err(expected) = clean(kind, value) else {
            return true;
        };
        let wrong = format!("{key} is {}, but must be {expected}", Quoted(value));
        let is_looks = matches!(kind, Colour | OneOf(_) | Flag)
            || matches!(
                (&*element.name, &**key),
                ("text", _) | ("object", "opacity")
            );
        match kind {
            Colour if value.is_empty() => {}
            _ if is_looks => report.warn(place, format_args!("{wrong}. It is ignored")),
            _ => _ = first_fault.get_or_insert_with(|| place.fault(wrong)),
        }
        false
    });
    element.attributes = attributes;
    for (key, value) in defaults(&element.name) {
        element.set_default(key, value);
    }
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
        Unused => return Ok(()),
        Pixels => whole(text, 0, i32::MAX.into())?,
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
