//! The Tiled project that a map belongs to. It holds the enums, and each class's default values.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use tiled::{Properties, PropertyValue};

use super::Files;
use crate::level::limits;
use crate::level::report::{Fault, Place, Report};

/// Empty for a map that has no project.
#[derive(Default)]
pub struct Project {
    pub path: PathBuf,
    /// Each class's members, with their default values.
    pub classes: BTreeMap<String, Properties>,
    enums: HashMap<String, CustomType>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct ProjectFile {
    property_types: Vec<CustomType>,
    /// Where Tiled 1.8 and earlier keep the classes of objects.
    object_types_file: String,
}

/// A class or an enum.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct CustomType {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(alias = "properties")]
    members: Vec<Member>,
    values: Vec<String>,
    values_as_flags: bool,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Member {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "propertyType", alias = "propertytype")]
    custom_type: String,
    value: Value,
}

impl Project {
    /// The nearest project in the map's folder or above it. A faulty one gives a warning.
    pub fn of_map(map: &Path, files: &mut Files, report: &mut Report) -> Self {
        let Some(path) = files.source.find_project(map) else {
            return Self::default();
        };
        let mut project = Self {
            path,
            ..Self::default()
        };
        if let Err(fault) = project.read(files, report) {
            report.downgrade(fault, "The default values of its classes are not used");
        }
        project
    }

    /// The name for a value of an enum that is stored as a number. Flags are joined by commas.
    pub fn enum_name(&self, name: &str, number: u32) -> Option<String> {
        let custom = self.enums.get(name)?;
        if !custom.values_as_flags {
            return custom.values.get(number as usize).cloned();
        }
        let flags = (0..u32::BITS).zip(&custom.values);
        let set = flags.filter(|(bit, _)| number >> bit & 1 == 1);
        Some(Vec::from_iter(set.map(|(_, name)| name.as_str())).join(","))
    }

    fn read(&mut self, files: &mut Files, report: &mut Report) -> Result<(), Fault> {
        let place = &Place::file(&self.path);
        let text = files.text(&self.path, "project", place, limits::PROJECT_BYTES)?;
        let file: ProjectFile = from_json(&text, place)?;
        for custom in &file.property_types {
            if custom
                .values
                .iter()
                .any(|name| name.len() > limits::ENUM_NAME)
            {
                return Err(place.past_limit("bytes in a value of an enum", limits::ENUM_NAME));
            }
        }
        let (classes, enums): (Vec<_>, Vec<_>) =
            (file.property_types.into_iter()).partition(|custom| custom.kind == "class");
        self.enums = (enums
            .into_iter()
            .map(|custom| (custom.name.clone(), custom)))
        .collect();
        self.add_classes(classes);
        if !file.object_types_file.is_empty() {
            let path = files.resolve(&self.path, &file.object_types_file, report);
            // As in Tiled, its classes replace those of the project, and it may be missing.
            if files.exists(&path) {
                self.add_classes(object_types(&path, files, place)?);
            }
        }
        Ok(())
    }

    fn add_classes(&mut self, classes: Vec<CustomType>) {
        for class in classes {
            let members = class.members.into_iter();
            let members = members.map(|member| (member.name.clone(), self.value(member)));
            let members = members.collect();
            self.classes.insert(class.name, members);
        }
    }

    fn value(&self, member: Member) -> PropertyValue {
        let number = match &member.value {
            Value::String(text) if member.kind == "int" => text.parse().ok(),
            other => other.as_u64().and_then(|number| number.try_into().ok()),
        };
        if let Some(name) = number.and_then(|number| self.enum_name(&member.custom_type, number)) {
            return PropertyValue::StringValue(name);
        }
        match member.value {
            Value::Bool(flag) => PropertyValue::BoolValue(flag),
            _ if member.kind == "object" => PropertyValue::ObjectValue(number.unwrap_or(0)),
            Value::Number(number) => {
                PropertyValue::FloatValue(number.as_f64().unwrap_or_default() as f32)
            }
            Value::String(text) => PropertyValue::StringValue(text),
            Value::Object(members) => PropertyValue::ClassValue {
                property_type: member.custom_type,
                properties: (members.into_iter())
                    .map(|(name, value)| (name, self.value(Member::of(value))))
                    .collect(),
            },
            Value::Array(_) | Value::Null => PropertyValue::StringValue(String::new()),
        }
    }
}

impl Member {
    fn of(value: Value) -> Self {
        Self {
            value,
            ..Self::default()
        }
    }
}

fn object_types(path: &Path, files: &mut Files, user: &Place) -> Result<Vec<CustomType>, Fault> {
    if path.extension().is_some_and(|kind| kind == "json") {
        let text = files.text(path, "object types", user, limits::PROJECT_BYTES)?;
        return from_json(&text, &Place::file(path));
    }
    let types = files.tree(path, "objecttypes", user)?.children;
    let classes = types.iter().map(|class| CustomType {
        name: class.text_of("name").into(),
        members: Vec::from_iter(class.children.iter().map(|property| Member {
            name: property.text_of("name").into(),
            kind: property.text_of("type").into(),
            custom_type: property.text_of("propertytype").into(),
            value: property.text_of("default").into(),
        })),
        ..CustomType::default()
    });
    Ok(classes.collect())
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str, place: &Place) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| {
        place.fault(format_args!(
            "malformed JSON: {error}. Mend it, or save it again from Tiled"
        ))
    })
}
