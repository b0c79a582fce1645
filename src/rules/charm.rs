//! A charm is a few changes to the rules, so charms combine and none needs code of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalogue::{Id, Named};

/// Its icon is `charm/ID`. Keys are paths into the rules, such as `pieces.bumper.surface.charge`,
/// where `*` stands for every entry of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Charm {
    pub id: Id,
    /// With a price it is sold at the stall. Without one it is offered at dawn.
    pub price: u32,
    pub set: BTreeMap<String, Value>,
    pub add: BTreeMap<String, f64>,
    pub times: BTreeMap<String, f64>,
}

impl Named for Charm {
    fn id(&self) -> Id {
        self.id
    }
}

impl Charm {
    /// The entries of `list` that it names, such as `bumper` of `pieces`.
    pub fn entries_of(&self, list: &str) -> impl Iterator<Item = Id> {
        let paths = (self.set.keys()).chain(self.add.keys().chain(self.times.keys()));
        paths.filter_map(move |path| {
            let mut keys = path.split('.');
            let name = (keys.next()? == list).then(|| keys.next())??;
            (name != "*").then(|| name.parse().ok())?
        })
    }

    /// Changes the rules, as JSON. The error is the path that leads nowhere.
    pub(super) fn apply(&self, rules: &mut Value) -> Result<(), &str> {
        for (path, value) in &self.set {
            edit(rules, path, &|_| Some(value.clone())).ok_or(path.as_str())?;
        }
        for (path, more) in &self.add {
            edit(rules, path, &|old| recount(old, |old| old + more)).ok_or(path.as_str())?;
        }
        for (path, factor) in &self.times {
            edit(rules, path, &|old| recount(old, |old| old * factor)).ok_or(path.as_str())?;
        }
        Ok(())
    }
}

/// A whole number stays whole.
fn recount(old: &Value, change: impl Fn(f64) -> f64) -> Option<Value> {
    let new = change(old.as_f64()?);
    Some(match old.is_u64() {
        true => (libm::round(new) as u64).into(),
        false => new.into(),
    })
}

fn edit(value: &mut Value, path: &str, change: &dyn Fn(&Value) -> Option<Value>) -> Option<()> {
    if path.is_empty() {
        *value = change(value)?;
        return Some(());
    }
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    match value {
        Value::Array(list) if key == "*" => {
            (list.iter_mut()).try_for_each(|entry| edit(entry, rest, change))
        }
        Value::Array(list) => edit(list.iter_mut().find(|e| e["id"] == key)?, rest, change),
        _ => edit(value.get_mut(key)?, rest, change),
    }
}
