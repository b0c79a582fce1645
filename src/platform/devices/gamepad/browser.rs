//! Gamepads through the browser's Gamepad API, which `web/site/gamepad.js` reads.

use macroquad::math::Vec2;
use serde::Deserialize;

use super::state::{PadState, Report};
use crate::platform::bridge;
use crate::platform::devices::event::PadKind;

#[derive(Deserialize)]
struct Reading {
    vendor: u16,
    buttons: [bool; 16],
    axes: [[f32; 2]; 2],
}

pub struct Backend;

impl Backend {
    pub fn open() -> Self {
        Self
    }

    pub fn poll(&mut self) -> Vec<Report> {
        let json = bridge::receive(bridge::gamepad_take_reports()).unwrap_or_default();
        let readings: Vec<(usize, Option<Reading>)> =
            serde_json::from_slice(&json).unwrap_or_default();
        let state = |reading: Reading| PadState {
            kind: PadKind::of_vendor(reading.vendor),
            buttons: reading.buttons,
            sticks: reading.axes.map(Vec2::from),
        };
        readings
            .into_iter()
            .map(|(number, reading)| (number, reading.map(state)))
            .collect()
    }
}
