//! JSON to a tree: objects become elements, and plain values their attributes.
//!
//! The tree is built as the text is read. A `serde_json::Value` would take 32 bytes for each
//! cell of each layer.

use std::fmt;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use smol_str::{SmolStr, ToSmolStr};

use super::element::{Budget, Element};

/// Reads the root object, or says what is wrong and on which line.
pub fn parse(text: &str, budget: &mut Budget) -> Result<Element, String> {
    budget.check_estimate(text.matches('{').map(|_| 1))?;
    budget.check_estimate(text.matches(':').map(|_| 1))?;
    let mut json = serde_json::Deserializer::from_str(text);
    // The budget limits the depth, and lets groups nest deeper than serde would.
    json.disable_recursion_limit();
    let mut file = Element::default();
    let root = Member {
        parent: &mut file,
        key: "root",
        depth: 0,
        in_array: false,
        budget,
    };
    root.deserialize(&mut json)
        .and_then(|()| json.end())
        .map_err(|error| {
            if error.is_data() {
                error.to_string()
            } else {
                format!("malformed JSON: {error}. Mend it, or save it again from Tiled")
            }
        })?;
    Ok(file.children.pop().unwrap_or_default())
}

/// Reads one value into `parent`, under the name `key`.
struct Member<'a> {
    parent: &'a mut Element,
    key: &'a str,
    depth: usize,
    in_array: bool,
    budget: &'a mut Budget,
}

impl Member<'_> {
    fn attribute<E: Error>(self, value: impl ToSmolStr) -> Result<(), E> {
        self.budget.attribute(self.parent).map_err(E::custom)?;
        self.parent.set(self.key, value);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Member<'_> {
    type Value = ();

    fn deserialize<D: serde::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Member<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a part of a Tiled file")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        // JSON has no NaN or infinity: Tiled writes null for them.
        match self.key {
            "x" | "y" | "width" | "height" | "rotation" | "offsetx" | "offsety" => {
                self.attribute("null")
            }
            _ => self.budget.spend(1).map_err(E::custom),
        }
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.attribute(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.attribute(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.attribute(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.attribute(value)
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        self.attribute(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self {
            parent,
            key,
            depth,
            in_array,
            budget,
        } = self;
        if in_array {
            return IgnoredAny.visit_seq(items).map(drop);
        }
        let in_array = true;
        while items
            .next_element_seed(Member {
                parent,
                key,
                depth,
                in_array,
                budget,
            })?
            .is_some()
        {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let Self {
            parent,
            key,
            depth,
            in_array,
            budget,
        } = self;
        let mut element = Element::new(if in_array { singular(key) } else { key });
        budget.element(&element, depth).map_err(A::Error::custom)?;
        while let Some(key) = members.next_key::<String>()? {
            match key.as_str() {
                "data" => element.text = layer_data(members.next_value()?),
                "wangsets" | "terrains" => drop(members.next_value::<IgnoredAny>()?),
                key => {
                    let (parent, depth) = (&mut element, depth + 1);
                    members.next_value_seed(Member {
                        parent,
                        key,
                        depth,
                        in_array: false,
                        budget,
                    })?;
                }
            }
        }
        parent.children.push(element);
        Ok(())
    }
}

/// What XML calls an item of the array `key`.
fn singular(key: &str) -> &str {
    match key {
        "properties" => "property",
        "animation" => "frame",
        _ => key.strip_suffix('s').unwrap_or(key),
    }
}

/// A string of base64, or an array that without its brackets is CSV.
fn layer_data(raw: &RawValue) -> String {
    let text = raw.get();
    match text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        Some(csv) => csv.to_owned(),
        None => serde_json::from_str(text).unwrap_or_else(|_| text.to_owned()),
    }
}

/// What the file is: `map`, `tileset` or `template`. Older files do not say.
pub fn kind(root: &Element) -> SmolStr {
    let has_child = |name| root.children.iter().any(|child| child.name == name);
    match root.get("type") {
        Some(kind @ ("map" | "tileset" | "template" | "world")) => kind.into(),
        _ if root.get("orientation").is_some() || has_child("layer") => "map".into(),
        _ if has_child("object") => "template".into(),
        _ if root.get("tilewidth").is_some() => "tileset".into(),
        _ => "JSON object".into(),
    }
}
