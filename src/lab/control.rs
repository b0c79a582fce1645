//! The settings that a lesson offers. The frame lays them out and works them.

use std::ops::RangeInclusive;

pub struct Control<'a> {
    pub label: &'static str,
    pub setting: Setting<'a>,
}

pub enum Setting<'a> {
    /// An index past the last option means that none is chosen.
    Choice(&'static [&'static str], &'a mut usize),
    Switch(&'a mut bool),
    Slider {
        value: &'a mut f32,
        range: RangeInclusive<f32>,
        notch: f32,
    },
}

impl<'a> Control<'a> {
    pub fn choice(
        label: &'static str,
        options: &'static [&'static str],
        chosen: &'a mut usize,
    ) -> Self {
        let setting = Setting::Choice(options, chosen);
        Self { label, setting }
    }

    pub fn switch(label: &'static str, on: &'a mut bool) -> Self {
        let setting = Setting::Switch(on);
        Self { label, setting }
    }

    pub fn slider(
        label: &'static str,
        value: &'a mut f32,
        range: RangeInclusive<f32>,
        notch: f32,
    ) -> Self {
        let setting = Setting::Slider {
            value,
            range,
            notch,
        };
        Self { label, setting }
    }
}

impl Setting<'_> {
    /// Goes one option or notch on (1) or back (-1).
    pub fn turn(&mut self, way: isize) {
        match self {
            Setting::Choice(options, chosen) if **chosen >= options.len() => **chosen = 0,
            Setting::Choice(options, chosen) => {
                **chosen = (**chosen + options.len()).saturating_add_signed(way) % options.len();
            }
            Setting::Switch(on) => **on = !**on,
            Setting::Slider {
                value,
                range,
                notch,
            } => {
                **value = notched(**value + way as f32 * *notch, range, *notch);
            }
        }
    }
}

/// The nearest value that a slider can have.
pub fn notched(value: f32, range: &RangeInclusive<f32>, notch: f32) -> f32 {
    // Adding 0 turns -0 into 0, which prints better.
    ((value / notch).round() * notch).clamp(*range.start(), *range.end()) + 0.0
}
