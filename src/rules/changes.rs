//! Reading rules: a preset, and changes laid over it.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::check::RulesError;
use super::{Id, Mode, Rules};
use crate::{assets, spelling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// The pinball table.
    #[default]
    Standard,
    /// Release 1, tick for tick.
    Classic,
}

impl Preset {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Classic];

    pub fn id(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Classic => "classic",
        }
    }

    /// Its rules for a mode, if it has that mode.
    pub fn rules(self, mode: Mode) -> Option<Arc<Rules>> {
        type Slot = OnceLock<Option<Arc<Rules>>>;
        static READ: [[Slot; Mode::ALL.len()]; Preset::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        let read = || {
            let file = String::from_utf8_lossy(assets::file(&format!("rules/{}.toml", self.id())));
            let changes: Changes = file.parse().unwrap_or_else(|error| self.broken(error));
            changes.0["modes"].get(mode.id())?;
            let rules = changes.over(json!({ "preset": self, "mode": mode }), mode);
            Some(Arc::new(rules.unwrap_or_else(|error| self.broken(error))))
        };
        READ[self as usize][mode as usize].get_or_init(read).clone()
    }

    /// The presets are built in and tested, so this is met only while editing one.
    fn broken(self, error: RulesError) -> ! {
        panic!("assets/rules/{}.toml: {error}", self.id())
    }
}

/// Any part of a rules file. Tables are merged key by key, and lists of named things by `id`.
/// What stands under `modes.NAME` is then laid over the rest, in that mode only.
#[derive(Clone, Debug, PartialEq)]
pub struct Changes(Value);

impl From<Value> for Changes {
    fn from(value: Value) -> Self {
        Self(value)
    }
}

impl FromStr for Changes {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut changes: Value = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = 1 + before.unwrap_or_default().matches('\n').count();
            RulesError::at(format_args!("line {line}"), error.message())
        })?;
        if let Some(words) = changes.get_mut("words") {
            *words = Value::Object(flatten("", words.take()).into_iter().collect());
        }
        Ok(Self(changes))
    }
}

/// `{ a = { b = 1 } }` as `{ "a.b" = 1 }`, so that a key of words can be written either way.
fn flatten(path: &str, value: Value) -> Vec<(String, Value)> {
    match value {
        Value::Object(table) => (table.into_iter())
            .flat_map(|(key, inner)| flatten(&format!("{path}.{key}"), inner))
            .collect(),
        leaf => vec![(path.trim_start_matches('.').into(), leaf)],
    }
}

impl Changes {
    fn over(&self, mut rules: Value, mode: Mode) -> Result<Rules, RulesError> {
        let mut common = self.0.clone();
        let modes = common.as_object_mut().and_then(|all| all.remove("modes"));
        let mut modes: BTreeMap<Mode, Value> =
            read(modes.unwrap_or(json!({}))).map_err(|error| RulesError::at("modes", error))?;
        for layer in [Some(common), modes.remove(&mode)].into_iter().flatten() {
            check_layer(&layer, &rules)?;
            merge(&mut rules, layer);
        }
        Rules::from_json(rules)
    }
}

/// The mistakes that would make no sense, or make no noise, once merged into `rules`.
fn check_layer(layer: &Value, rules: &Value) -> Result<(), RulesError> {
    if let Some(key) = ["preset", "mode"]
        .iter()
        .find(|key| layer.get(key).is_some())
    {
        return Err(RulesError::at(
            key,
            "a rules file cannot set this; remove it",
        ));
    }
    for (list, needed) in [
        ("crops", "ripe_at"),
        ("pieces", "shapes"),
        ("charms", "id"),
        ("nights", "days"),
    ] {
        if layer[list].is_object() {
            return Err(RulesError::at(
                list,
                format_args!("start each entry with [[{list}]], and give it an id"),
            ));
        }
        let known: Vec<_> = (rules[list].as_array().into_iter().flatten())
            .filter_map(|entry| entry["id"].as_str())
            .collect();
        let partial = (layer[list].as_array().into_iter().flatten())
            .filter(|entry| entry.get(needed).is_none());
        for id in partial.filter_map(|entry| entry["id"].as_str()?.parse::<Id>().ok()) {
            if let Some(meant) =
                spelling::closest(&id, known.iter().copied()).filter(|_| !known.contains(&&*id))
            {
                return Err(RulesError::at(
                    list,
                    format_args!("none is called {id}; did you mean {meant}?"),
                ));
            }
        }
    }
    Ok(())
}

impl Rules {
    /// These rules with `changes` made, if the result is sound.
    pub fn changed(&self, changes: &Changes) -> Result<Self, RulesError> {
        let rules = changes.over(self.to_json(), self.mode)?;
        rules.check_charms()?;
        // A mistake under another mode is better found now than when that mode is played.
        for mode in Mode::ALL
            .into_iter()
            .filter(|mode| changes.0["modes"].get(mode.id()).is_some())
        {
            changes
                .over(self.to_json(), mode)
                .map_err(|error| RulesError::at(format_args!("modes.{}", mode.id()), error))?;
        }
        Ok(rules)
    }

    /// These rules as the charms change them. One that would make them unsound does nothing.
    pub fn with_charms(&self, charms: &[Id]) -> Self {
        let wear = |rules: Self, &id: &Id| rules.with_charm(id).unwrap_or(rules);
        charms.iter().fold(self.clone(), wear)
    }

    /// Reads and checks rules, such as those that a save holds.
    pub fn from_json(json: Value) -> Result<Self, RulesError> {
        super::check::sizes(&json, "")?;
        let rules: Self = read(json)?;
        rules.check()?;
        Ok(rules)
    }

    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("rules are plain data")
    }

    fn with_charm(&self, id: Id) -> Result<Self, RulesError> {
        let (mut json, place) = (self.to_json(), format_args!("charms.{id}"));
        if let Some(Err(path)) = self.charms.find(id).map(|charm| charm.apply(&mut json)) {
            let fault = format_args!("the rules have no such number or key as {path:?}");
            return Err(RulesError::at(place, fault));
        }
        let worn = Self::from_json(json).map_err(|error| RulesError::at(place, error))?;
        if worn.outline() != self.outline() {
            return Err(RulesError::at(
                place,
                "a charm cannot add, remove or rename anything, or change the mode; change only numbers",
            ));
        }
        Ok(worn)
    }

    /// What a game in progress relies on.
    fn outline(&self) -> impl PartialEq + use<> {
        let ids: [Vec<Id>; 4] = [
            self.crops.ids().collect(),
            self.pieces.ids().collect(),
            self.charms.ids().collect(),
            self.nights.ids().collect(),
        ];
        (self.preset, self.mode, self.switches.clock, ids)
    }

    pub(super) fn check_charms(&self) -> Result<(), RulesError> {
        (self.charms.ids()).try_for_each(|id| self.with_charm(id).map(drop))
    }
}

fn read<T: serde::de::DeserializeOwned>(json: Value) -> Result<T, RulesError> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let plain = [
            ("u8", "a whole number from 0 to 255"),
            ("u16", "a whole number from 0 to 65535"),
            ("u32", "a whole number from 0"),
            ("f32", "a number"),
            ("f64", "a number"),
        ];
        let reword = |text: String, (name, words): &(&str, &str)| {
            text.replace(&format!("expected {name}"), &format!("expected {words}"))
        };
        RulesError::at(
            error.path(),
            plain.iter().fold(error.inner().to_string(), reword),
        )
    })
}

fn merge(old: &mut Value, new: Value) {
    let id = |entry: &Value| entry["id"].as_str()?.parse::<Id>().ok();
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in new {
                merge(old.entry(key).or_insert(Value::Null), value);
            }
        }
        (Value::Array(old), Value::Array(new)) if new.first().and_then(id).is_some() => {
            for entry in new {
                match old.iter_mut().find(|known| id(known) == id(&entry)) {
                    Some(known) => merge(known, entry),
                    None => old.push(entry),
                }
            }
        }
        (old, new) => *old = new,
    }
}
