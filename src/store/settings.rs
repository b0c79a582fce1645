//! The player's settings. People edit this file, so one bad entry spoils only itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::format::Format;
use super::{Store, StoreError};

const NAME: &str = "settings";
const BUTTONS_CURE: &str = r#"write it as {"dash": ["Space", "X"]}"#;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    /// From 0 to 1.
    pub music_volume: f32,
    /// From 0 to 1.
    pub effects_volume: f32,
    pub fullscreen: bool,
    pub shake: bool,
    pub flashes: bool,
    pub gentle: bool,
    /// The names of the buttons for each action that has been rebound. Keys go by position.
    pub controls: BTreeMap<String, Vec<String>>,
    /// The same from version 1, where on X11 a key's name was its symbol. Only an open window
    /// knows the layout, so the app moves these into `controls`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 0.6,
            effects_volume: 0.8,
            fullscreen: false,
            shake: true,
            flashes: true,
            gentle: false,
            controls: BTreeMap::new(),
            keys: BTreeMap::new(),
        }
    }
}

/// The file's entries, before any is checked.
#[derive(Serialize, Deserialize)]
struct Entries(Map<String, Value>);

impl Format for Entries {
    const KIND: &'static str = "settings";
    const VERSION: u64 = 2;
}

impl Store {
    /// The settings, with defaults for what is missing, and a note for each thing ignored.
    pub fn load_settings(&self) -> (Settings, Vec<StoreError>) {
        let (entries, mut notes) = self.read::<Entries>(NAME);
        let mut settings = Settings::default();
        for (name, value) in entries.iter().flat_map(|entries| &entries.0) {
            if let Err(cure) = settings.set(name, value) {
                let note = format_args!("In the settings file, \"{name}\" is ignored: {cure}.");
                notes.push(StoreError::new(note));
            }
        }
        (settings, notes)
    }

    /// Stores what differs between `before` and `now`. The rest stays as it is in the file, which
    /// another window may have changed.
    pub fn save_settings(&self, before: &Settings, now: &Settings) -> Result<(), StoreError> {
        let settings = &match self.read::<Entries>(NAME).0 {
            Some(_) => self.load_settings().0.with_changes(before, now),
            None => now.clone(),
        };
        // By way of text, so that 0.6 is not widened to 0.6000000238418579.
        let entries = serde_json::to_string(settings).and_then(|text| serde_json::from_str(&text));
        self.write::<Entries>(NAME, &entries.map_err(StoreError::new)?)
    }
}

impl Settings {
    fn with_changes(self, before: &Self, now: &Self) -> Self {
        fn pick<T: PartialEq>(stored: T, before: T, now: T) -> T {
            if now == before { stored } else { now }
        }
        // Until version 1's keys are written back, only this window has them as positions.
        let stored = if self.keys.is_empty() { &self } else { now };
        let actions = stored.controls.keys().chain(now.controls.keys());
        let binding = |action: &String| {
            let [stored, before, now] = [stored, before, now].map(|it| it.controls.get(action));
            Some((action.clone(), pick(stored, before, now)?.clone()))
        };
        Self {
            music_volume: pick(self.music_volume, before.music_volume, now.music_volume),
            effects_volume: pick(
                self.effects_volume,
                before.effects_volume,
                now.effects_volume,
            ),
            fullscreen: pick(self.fullscreen, before.fullscreen, now.fullscreen),
            shake: pick(self.shake, before.shake, now.shake),
            flashes: pick(self.flashes, before.flashes, now.flashes),
            gentle: pick(self.gentle, before.gentle, now.gentle),
            controls: actions.filter_map(binding).collect(),
            keys: now.keys.clone(),
        }
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), &'static str> {
        match name.trim().to_lowercase().as_str() {
            "music_volume" => self.music_volume = volume(value)?,
            "effects_volume" => self.effects_volume = volume(value)?,
            "fullscreen" => self.fullscreen = switch(value)?,
            "flashes" => self.flashes = switch(value)?,
            "shake" => self.shake = switch(value)?,
            "gentle" => self.gentle = switch(value)?,
            "controls" => self.controls = buttons(value).ok_or(BUTTONS_CURE)?,
            "keys" => self.keys = buttons(value).ok_or(BUTTONS_CURE)?,
            _ => {
                return Err(
                    "use music_volume, effects_volume, fullscreen, shake, flashes, gentle or controls",
                );
            }
        }
        Ok(())
    }
}

/// The value as typed, whether or not it is in quotes.
fn word(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

fn volume(value: &Value) -> Result<f32, &'static str> {
    let number = word(value)
        .parse()
        .ok()
        .filter(|number| (0.0..=1.0).contains(number));
    number.ok_or("give a number from 0 to 1")
}

fn switch(value: &Value) -> Result<bool, &'static str> {
    word(value)
        .to_lowercase()
        .parse()
        .map_err(|_| "give true or false")
}

/// Each action takes a list of buttons, or one alone.
fn buttons(value: &Value) -> Option<BTreeMap<String, Vec<String>>> {
    let binding = |(action, keys): (&String, &Value)| {
        let keys = keys
            .as_array()
            .map_or(std::slice::from_ref(keys), Vec::as_slice);
        (
            action.trim().to_lowercase(),
            keys.iter().map(word).collect(),
        )
    };
    Some(value.as_object()?.iter().map(binding).collect())
}
