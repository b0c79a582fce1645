//! Plays effects and music, by their names in `assets/sounds`.

mod fade;

use std::collections::HashMap;

use crate::assets;
use crate::platform::speaker::{Sound, Speaker};
use fade::Crossfade;

/// Copies of one effect closer than this only add up to a buzz.
const REPEAT_SECONDS: f32 = 0.04;
const LOWEST_PITCH: f32 = 0.25;
const HIGHEST_PITCH: f32 = 4.0;

/// All of the game's sound.
pub struct Audio {
    speaker: Speaker,
    effects_volume: f32,
    music_volume: f32,
    music: Crossfade,
    ambience: Crossfade,
    /// Seconds until each recent effect may sound again.
    resting: HashMap<&'static str, f32>,
}

impl Audio {
    /// Returns at once, with or without a sound card.
    pub fn start() -> Self {
        Self {
            speaker: Speaker::open(),
            effects_volume: 1.0,
            music_volume: 1.0,
            music: Crossfade::default(),
            ambience: Crossfade::default(),
            resting: HashMap::new(),
        }
    }

    /// Both run from 0 to 1.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        self.effects_volume = effects;
        self.music_volume = music;
    }

    /// Plays an effect once. A `pitch` of 2 is an octave up.
    pub fn play(&mut self, name: &'static str, volume: f32, pitch: f32) {
        let volume = volume.min(1.0) * self.effects_volume;
        if volume > 0.0 && pitch.is_finite() && !self.resting.contains_key(name) {
            self.resting.insert(name, REPEAT_SECONDS);
            self.speaker.play(
                sound(name),
                volume,
                pitch.clamp(LOWEST_PITCH, HIGHEST_PITCH),
            );
        }
    }

    /// Fades over to this tune, or to silence.
    pub fn set_music(&mut self, name: Option<&'static str>) {
        self.music.wanted = name;
    }

    /// Fades over to a loop such as rain, which follows the effects' volume.
    pub fn set_ambience(&mut self, name: Option<&'static str>) {
        self.ambience.wanted = name;
    }

    /// Moves the fades on; call it once a frame.
    pub fn update(&mut self, seconds: f32) {
        self.resting.retain(|_, left| {
            *left -= seconds;
            *left > 0.0
        });
        for (name, gain) in self.music.advance(seconds) {
            self.speaker.set_loop(sound(name), gain * self.music_volume);
        }
        for (name, gain) in self.ambience.advance(seconds) {
            self.speaker
                .set_loop(sound(name), gain * self.effects_volume);
        }
    }
}

impl Drop for Audio {
    /// A browser's loops would outlive us.
    fn drop(&mut self) {
        self.set_volumes(0.0, 0.0);
        self.update(0.0);
    }
}

fn sound(name: &'static str) -> Sound {
    Sound {
        name,
        file: assets::file(&format!("sounds/{name}.ogg")),
    }
}
