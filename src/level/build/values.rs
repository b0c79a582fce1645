//! Property values. Each may have its proper type in Tiled, or be a string that reads as one.

use std::borrow::Cow;

use tiled::PropertyValue::{
    self, BoolValue, ClassValue, ColorValue, FileValue, FloatValue, IntValue, ListValue,
    ObjectValue, StringValue,
};

use crate::level::limits;

/// Tiled cannot leave a class's member out, so an empty one means that it is not set.
pub fn is_blank(value: &PropertyValue) -> bool {
    match value {
        StringValue(text) | FileValue(text) => text.trim().is_empty(),
        ObjectValue(id) => *id == 0,
        _ => false,
    }
}

/// As Tiled shows it. A list has commas between its items.
pub fn text(value: &PropertyValue) -> Cow<'_, str> {
    match value {
        StringValue(text) | FileValue(text) => text.trim().into(),
        BoolValue(flag) => flag.to_string().into(),
        FloatValue(number) => number.to_string().into(),
        IntValue(number) => number.to_string().into(),
        ObjectValue(id) => id.to_string().into(),
        ColorValue(tiled::Color {
            alpha,
            red,
            green,
            blue,
        }) => format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}").into(),
        ListValue(items) => Vec::from_iter(items.iter().map(text)).join(",").into(),
        ClassValue { property_type, .. } => property_type.into(),
    }
}

pub fn rgba(colour: tiled::Color) -> [u8; 4] {
    [colour.red, colour.green, colour.blue, colour.alpha]
}

pub fn colour(value: &PropertyValue) -> Option<[u8; 4]> {
    match value {
        ColorValue(colour) => Some(rgba(*colour)),
        other => text(other).parse().ok().map(rgba),
    }
}

pub fn flag(value: &PropertyValue) -> Option<bool> {
    match value {
        BoolValue(flag) => Some(*flag),
        other => text(other).to_ascii_lowercase().parse().ok(),
    }
}

/// A flag as other games write one.
pub fn switch(value: &PropertyValue) -> Option<bool> {
    match text(value).to_ascii_lowercase().as_str() {
        "true" | "t" | "yes" | "1" => Some(true),
        "false" | "f" | "no" | "0" | "" => Some(false),
        _ => None,
    }
}

/// A number that is not absurdly large.
pub fn number(value: &PropertyValue) -> Option<f32> {
    match *value {
        FloatValue(number) => bounded(number),
        IntValue(number) => bounded(number as f32),
        _ => parse_number(&text(value)),
    }
}

pub fn parse_number(text: &str) -> Option<f32> {
    bounded(text.trim().parse().ok()?)
}

fn bounded(number: f32) -> Option<f32> {
    (f64::from(number.abs()) <= limits::COORDINATE).then_some(number)
}
