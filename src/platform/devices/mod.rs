//! The keyboard, mouse, touch screen and gamepads, as one stream of events.

mod event;
mod gamepad;
pub mod keyboard;
mod positions;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::prelude::{KeyCode, MouseButton, Vec2, vec2};

pub use event::{Button, Event, PadButton, PadKind, Side};
use gamepad::Gamepads;

/// What the window reports for one notch of a wheel. A trackpad reports parts of it.
const WHEEL_NOTCH: f32 = if cfg!(target_os = "linux") {
    1.0
} else if cfg!(target_os = "macos") {
    40.0
} else if cfg!(windows) {
    120.0
} else {
    100.0
};

pub struct Devices {
    subscriber: usize,
    gamepads: Gamepads,
    /// `STARFALL_TOUCH` is set, to try the touch controls on a desktop.
    mouse_is_finger: bool,
    mouse_at: Vec2,
    /// The mouse's buttons that are down, and whether each was found to be up after the last frame.
    mouse_down: Vec<(MouseButton, bool)>,
    events: Vec<Event>,
}

impl Devices {
    /// The window must be open.
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        #[cfg(target_os = "linux")]
        x11::start();
        Self {
            subscriber: register_input_subscriber(),
            gamepads: Gamepads::open(),
            mouse_is_finger: std::env::var_os("STARFALL_TOUCH").is_some(),
            mouse_at: Vec2::ZERO,
            mouse_down: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Whether a finger is the likeliest device, before any has been used.
    pub fn expects_touch(&self) -> bool {
        self.mouse_is_finger || super::page::is_touch_screen()
    }

    /// All that has happened since the last call, in order.
    pub fn poll(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        #[cfg(target_os = "linux")]
        self.find_lost_releases();
        self.gamepads.poll(&mut self.events);
        std::mem::take(&mut self.events)
    }

    /// Waits a frame before it reports one, in case the real release is on its way.
    #[cfg(target_os = "linux")]
    fn find_lost_releases(&mut self) {
        while let Some(&(button, _)) = self.mouse_down.iter().find(|(_, is_up)| *is_up) {
            self.mouse_button_up_event(button, self.mouse_at.x, self.mouse_at.y);
        }
        for (button, is_up) in &mut self.mouse_down {
            *is_up = x11::is_released(*button);
        }
    }

    fn mouse(&mut self, phase: TouchPhase, x: f32, y: f32, button: Option<Event>) {
        self.mouse_at = vec2(x, y);
        let right = Button::Mouse(MouseButton::Right);
        if self.mouse_is_finger {
            // The right button is a second finger, which stays where it went down.
            let is_second = [Event::Down(right), Event::Up(right)]
                .map(Some)
                .contains(&button);
            self.touch_event(phase, is_second.into(), x, y);
        } else {
            self.events.push(Event::MouseAt(self.mouse_at));
            self.events.extend(button);
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        let key = keyboard::position(key);
        self.events.push(Event::Down(Button::Key(key)));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        let key = keyboard::position(key);
        self.events.push(Event::Up(Button::Key(key)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(TouchPhase::Moved, x, y, None);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_down.retain(|&(other, _)| other != button);
        self.mouse_down.push((button, false));
        #[cfg(windows)]
        super::win32::capture_mouse(true);
        let down = Event::Down(Button::Mouse(button));
        self.mouse(TouchPhase::Started, x, y, Some(down));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_down.retain(|&(other, _)| other != button);
        #[cfg(windows)]
        super::win32::capture_mouse(!self.mouse_down.is_empty());
        let up = Event::Up(Button::Mouse(button));
        self.mouse(TouchPhase::Ended, x, y, Some(up));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(Event::Wheel(y / WHEEL_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.events.push(Event::Touch(phase, id, vec2(x, y)));
    }

    /// This is how miniquad says that the focus is lost.
    fn window_minimized_event(&mut self) {
        self.mouse_down.clear();
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}
