//! Sound through Web Audio, which decodes and mixes it. It starts at the first input.

use super::Sound;
use crate::platform::bridge::{self, Span};

pub struct Speaker;

impl Speaker {
    pub fn open() -> Self {
        Self
    }

    pub fn play(&self, sound: Sound, volume: f32, pitch: f32) {
        bridge::sound_play(&Span::of(sound.name), &Span::of(sound.file), volume, pitch);
    }

    /// Starts a loop or changes its volume. A volume of zero ends it.
    pub fn set_loop(&self, sound: Sound, volume: f32) {
        bridge::sound_loop(&Span::of(sound.name), &Span::of(sound.file), volume);
    }
}
