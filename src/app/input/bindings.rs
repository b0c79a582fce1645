//! Which keys do what.

use std::collections::BTreeMap;

use macroquad::input::KeyCode;

use super::key_names::{can_bind, name, parse};
use crate::level::printable;
use crate::platform::page;
use crate::view::hud::KeyNames;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Use,
    Shield,
    Sling,
    Dash,
    NextItem,
}

impl Action {
    pub const WALKS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Up, Self::Left, Self::Down, Self::Right,
        Self::Use, Self::Shield, Self::Sling, Self::Dash, Self::NextItem,
    ];

    pub fn label(self) -> &'static str {
        self.facts().1
    }

    /// Its name in the settings file, its name on screen, and its keys at first.
    fn facts(self) -> (&'static str, &'static str, [KeyCode; 2]) {
        use KeyCode::*;
        match self {
            Self::Up => ("up", "Walk up", [Up, W]),
            Self::Left => ("left", "Walk left", [Left, A]),
            Self::Down => ("down", "Walk down", [Down, S]),
            Self::Right => ("right", "Walk right", [Right, D]),
            Self::Use => ("use", "Use", [Space, E]),
            Self::Shield => ("shield", "Shield", [X, K]),
            Self::Sling => ("sling", "Sling", [Z, J]),
            Self::Dash => ("dash", "Dash", [LeftShift, C]),
            Self::NextItem => ("next-item", "Next item", [Q, Tab]),
        }
    }
}

/// Every action has at least one key, and no key has two actions.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([Vec<KeyCode>; Action::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::ALL.map(|action| action.facts().2.to_vec()))
    }
}

impl Bindings {
    /// Reads the settings' list of changes, with a note for each entry that is ignored.
    pub fn from_settings(changes: &BTreeMap<String, Vec<String>>) -> (Self, Vec<String>) {
        let (mut bindings, mut notes) = (Self::default(), Vec::new());
        for (action_name, names) in changes {
            let action = Action::ALL
                .into_iter()
                .find(|action| action.facts().0 == action_name);
            let keys: Option<Vec<_>> = names.iter().map(|name| parse(name)).collect();
            match (action, keys) {
                (Some(action), Some(keys)) if !keys.is_empty() => bindings.set(action, keys),
                _ => notes.push(format!(
                    "In the settings file, the keys for \"{}\" are ignored: choose them again under Settings.",
                    printable(action_name)
                )),
            }
        }
        (bindings, notes)
    }

    pub fn to_settings(&self) -> BTreeMap<String, Vec<String>> {
        let changed = Action::ALL
            .into_iter()
            .filter(|&action| self.keys(action) != action.facts().2);
        changed
            .map(|action| (action.facts().0.into(), self.names(action)))
            .collect()
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|&action| self.keys(action).contains(&key))
    }

    pub fn names(&self, action: Action) -> Vec<String> {
        self.keys(action).iter().map(|&key| name(key)).collect()
    }

    /// Makes `key` the first key of `action`, unless it is not one that can be bound.
    pub fn rebind(&mut self, action: Action, key: KeyCode) -> bool {
        let mut keys = self.keys(action).to_vec();
        match keys.iter().position(|&held| held == key) {
            _ if !can_bind(key) => return false,
            Some(place) => keys.swap(0, place),
            None => keys[0] = key,
        }
        self.set(action, keys);
        true
    }

    /// Takes the keys from whatever had them. An action left with none gets a free one.
    fn set(&mut self, action: Action, keys: Vec<KeyCode>) {
        self.0
            .iter_mut()
            .for_each(|others| others.retain(|key| !keys.contains(key)));
        self.0[action as usize] = keys;
        for bare in Action::ALL {
            if self.keys(bare).is_empty() {
                let usual = [bare, action]
                    .into_iter()
                    .chain(Action::ALL)
                    .flat_map(|a| a.facts().2);
                let free = usual.into_iter().find(|&key| self.action(key).is_none());
                self.0[bare as usize].extend(free);
            }
        }
    }

    fn keys(&self, action: Action) -> &[KeyCode] {
        &self.0[action as usize]
    }

    pub fn for_display(&self) -> KeyNames {
        if page::has_touch_controls() {
            return KeyNames::buttons();
        }
        let first = |action| self.names(action).into_iter().next().unwrap_or_default();
        let walking_set = |place| {
            let names: Option<Vec<_>> = Action::WALKS
                .iter()
                .map(|&walk| self.names(walk).get(place).cloned())
                .collect();
            let text = names?.join(" ");
            Some(
                text.replace("Up Left Down Right", "Arrows")
                    .replace("W A S D", "WASD"),
            )
        };
        KeyNames {
            walk: (0..2).filter_map(walking_set).collect(),
            work: first(Action::Use),
            shield: first(Action::Shield),
            sling: first(Action::Sling),
            dash: first(Action::Dash),
            are_buttons: false,
        }
    }
}
