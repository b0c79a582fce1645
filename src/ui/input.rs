//! The pointer and the menu keys, as widgets need them.

use std::collections::VecDeque;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::*;

use super::space::Space;

/// What a key means in a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

#[derive(Clone, Copy)]
enum Event {
    Move(Vec2),
    Press(Vec2),
    Release(Vec2),
    Key(Nav),
    Typed(KeyCode),
}

/// One frame's input. A finger counts as the mouse.
///
/// Events are taken in order, and a frame ends at a click, Confirm or Back. So however slow the
/// frames are, none is lost, and each reaches the screen that the one before it led to.
#[derive(Default)]
pub struct Input {
    /// Menu keys, in the order in which they were pressed.
    pub keys: Vec<Nav>,
    /// Every key that went down, in order. A held key counts once.
    pub typed: Vec<KeyCode>,
    pub moved: bool,
    pub pressed: bool,
    pub released: bool,
    /// Notches of the wheel; up is positive.
    pub wheel: f32,
    pointer: Vec2,
    /// Where the button went down, from that frame to the one in which it comes up.
    grip: Option<Vec2>,
    waiting: VecDeque<Event>,
    subscriber: Option<usize>,
}

impl Input {
    /// Reads the window's events. Call it once every frame.
    pub fn update(&mut self) {
        let subscriber = *self
            .subscriber
            .get_or_insert_with(register_input_subscriber);
        repeat_all_miniquad_input(self, subscriber);
        self.wheel = mouse_wheel().1.clamp(-1.0, 1.0);
        self.next_frame();
    }

    /// Forgets this frame's input and all that waits: for a screen that something else opened.
    pub fn clear(&mut self) {
        *self = Self {
            pointer: self.pointer,
            subscriber: self.subscriber,
            ..Self::default()
        };
    }

    pub fn key(&self, key: Nav) -> bool {
        self.keys.contains(&key)
    }

    pub fn pointer(&self, space: Space) -> Vec2 {
        space.under(self.pointer)
    }

    /// Where the present drag began, if there is one.
    pub fn grip(&self, space: Space) -> Option<Vec2> {
        self.grip.map(|grip| space.under(grip))
    }

    pub fn hovers(&self, space: Space, area: Rect) -> bool {
        area.contains(self.pointer(space))
    }

    /// Whether the present drag began in `area`.
    pub fn holds(&self, space: Space, area: Rect) -> bool {
        self.grip(space).is_some_and(|grip| area.contains(grip))
    }

    /// Whether the button came up in `area`, having gone down in it.
    pub fn clicked(&self, space: Space, area: Rect) -> bool {
        self.released && self.holds(space, area) && self.hovers(space, area)
    }

    fn next_frame(&mut self) {
        if self.released {
            self.grip = None;
        }
        self.keys.clear();
        self.typed.clear();
        (self.moved, self.pressed, self.released) = (false, false, false);
        while let Some(event) = self.waiting.pop_front() {
            self.apply(event);
            if matches!(
                event,
                Event::Release(_) | Event::Key(Nav::Confirm | Nav::Back)
            ) {
                break;
            }
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Move(to) => (self.pointer, self.moved) = (to, true),
            Event::Press(at) => (self.pointer, self.grip, self.pressed) = (at, Some(at), true),
            Event::Release(at) => (self.pointer, self.released) = (at, self.grip.is_some()),
            Event::Key(key) => self.keys.push(key),
            Event::Typed(key) => self.typed.push(key),
        }
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.waiting.push_back(Event::Move(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.waiting.push_back(Event::Press(vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.waiting.push_back(Event::Release(vec2(x, y)));
        }
    }

    // macroquad has already reported the touch as the mouse; the default would do so again.
    fn touch_event(&mut self, _: macroquad::miniquad::TouchPhase, _: u64, _: f32, _: f32) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, repeat: bool) {
        if !repeat {
            self.waiting.push_back(Event::Typed(key));
        }
        let nav = match key {
            KeyCode::Up | KeyCode::W => Nav::Up,
            KeyCode::Down | KeyCode::S => Nav::Down,
            KeyCode::Left | KeyCode::A => Nav::Left,
            KeyCode::Right | KeyCode::D => Nav::Right,
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space if !repeat => Nav::Confirm,
            KeyCode::Escape if !repeat => Nav::Back,
            _ => return,
        };
        self.waiting.push_back(Event::Key(nav));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUTTON: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

    fn click(input: &mut Input, from: f32, to: f32) {
        input.mouse_button_down_event(MouseButton::Left, from, 5.0);
        input.mouse_button_up_event(MouseButton::Left, to, 5.0);
    }

    #[test]
    fn clicks_inside_one_frame_count_one_after_another() {
        let mut input = Input::default();
        click(&mut input, 5.0, 5.0);
        click(&mut input, 50.0, 5.0);
        click(&mut input, 6.0, 6.0);
        let clicks = [(); 4].map(|()| {
            input.next_frame();
            input.clicked(Space::SCREEN, BUTTON)
        });
        assert_eq!(clicks, [true, false, true, false]);
    }

    #[test]
    fn every_tap_inside_one_frame_counts_and_no_repeat_does() {
        use KeyCode::{N, R};
        let mut input = Input::default();
        for (key, repeat) in [(N, false), (R, false), (N, false), (N, true)] {
            input.key_down_event(key, KeyMods::default(), repeat);
        }
        input.next_frame();
        assert_eq!(input.typed, [N, R, N]);
    }

    #[test]
    fn keys_after_a_confirm_wait_for_the_next_screen() {
        let mut input = Input::default();
        for key in [KeyCode::Down, KeyCode::Down, KeyCode::Enter, KeyCode::Up] {
            input.key_down_event(key, KeyMods::default(), false);
        }
        input.next_frame();
        assert_eq!(input.keys, [Nav::Down, Nav::Down, Nav::Confirm]);
        input.next_frame();
        assert_eq!(input.keys, [Nav::Up]);
    }
}
