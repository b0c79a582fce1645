//! Reading rules: a preset, and changes laid over it.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::check::RulesError;
use super::{Id, Mode, Rules};
use crate::assets;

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
        toml::from_str(text).map(Self).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = 1 + before.unwrap_or_default().matches('\n').count();
            RulesError::at(format_args!("line {line}"), error.message())
        })
    }
}

impl Changes {
    fn over(&self, mut rules: Value, mode: Mode) -> Result<Rules, RulesError> {
        let mut common = self.0.clone();
        let modes = common.as_object_mut().and_then(|all| all.remove("modes"));
        if let Some(key) = ["preset", "mode"]
            .iter()
            .find(|key| common.get(key).is_some())
        {
            return Err(RulesError::at(
                key,
                "a rules file cannot set this; remove it",
            ));
        }
        merge(&mut rules, common);
        if let Some(modes) = modes {
            let mut modes = read::<std::collections::BTreeMap<Mode, Value>>(modes)
                .map_err(|error| RulesError::at("modes", error))?;
            merge(&mut rules, modes.remove(&mode).unwrap_or(json!({})));
        }
        Rules::from_json(rules)
    }
}

impl Rules {
    /// These rules with `changes` made, if the result is sound.
    pub fn changed(&self, changes: &Changes) -> Result<Self, RulesError> {
        let rules = changes.over(self.to_json(), self.mode)?;
        rules.check_charms()?;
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
        Self::from_json(json).map_err(|error| RulesError::at(place, error))
    }

    pub(super) fn check_charms(&self) -> Result<(), RulesError> {
        (self.charms.ids()).try_for_each(|id| self.with_charm(id).map(drop))
    }
}

fn read<T: serde::de::DeserializeOwned>(json: Value) -> Result<T, RulesError> {
    serde_path_to_error::deserialize(json)
        .map_err(|error| RulesError::at(error.path(), error.inner()))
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
