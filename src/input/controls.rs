//! Turns the devices' events into each frame's [`Input`].
//!
//! Events are taken in order, and a frame ends at a click or at an action that may change the
//! screen. So however slow the frames are, each press reaches the screen that the last one led to.

use std::collections::VecDeque;
use std::rc::Rc;

use macroquad::miniquad::TouchPhase;
use macroquad::prelude::{MouseButton, Vec2};

use super::action::{Action, Context};
use super::bindings::Bindings;
use super::frame::{Device, Input, Press};
use super::held::{Held, Source};
use super::pinch::Pinch;
use super::scheme::Scheme;
use super::stick;
use super::touch::TouchLayout;
use super::wheel::Wheel;
use crate::platform::devices::{Button, Event, PadButton, PadKind, Side};
use crate::platform::screen::Surface;

/// A longer frame counts as this long, so that one hitch sets off no repeat.
const LONGEST_FRAME: f32 = 0.1;
/// A tap this soon after one that changed the screen, and this near it in points, is its echo.
const DOUBLE_TAP_SECONDS: f64 = 0.4;
const DOUBLE_TAP_REACH: f32 = 30.0;
/// Screen heights a second, with the right stick pushed all the way.
const POINTER_SPEED: f32 = 0.9;

const CLICK: Button = Button::Mouse(MouseButton::Left);
const PAD_DIRECTIONS: [PadButton; 4] = [
    PadButton::Up,
    PadButton::Left,
    PadButton::Down,
    PadButton::Right,
];

pub struct Controls {
    pub touch: TouchLayout,
    /// How the touch screen's stick leans.
    pub touch_lean: Vec2,
    input: Input,
    scheme: Scheme,
    surface: Surface,
    waiting: VecDeque<Event>,
    held: Held,
    stick_finger: Option<u64>,
    pointer_finger: Option<u64>,
    pad: PadKind,
    wheel: Wheel,
    /// With no window manager nothing ever says that the focus is back, so a key or click does.
    is_unfocused: bool,
    /// The time of the last frame. This frame's events came at some time after it.
    then: f64,
    is_new_screen: bool,
    /// Where and when a click last changed the screen.
    opening_click: Option<(Vec2, f64)>,
}

impl Controls {
    pub fn new(device: Device) -> Self {
        Self {
            touch: TouchLayout::default(),
            touch_lean: Vec2::ZERO,
            input: Input {
                device,
                ..Input::default()
            },
            scheme: Scheme::new(Context::Menu),
            surface: Surface::plain(Vec2::ONE),
            waiting: VecDeque::new(),
            held: Held::default(),
            stick_finger: None,
            pointer_finger: None,
            pad: PadKind::default(),
            wheel: Wheel::default(),
            is_unfocused: false,
            then: 0.0,
            is_new_screen: false,
            opening_click: None,
        }
    }

    pub fn device(&self) -> Device {
        self.input.device
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.input.bindings = Rc::new(bindings);
    }

    /// The input for the frame that starts at `now`, in seconds.
    pub fn frame(&mut self, events: Vec<Event>, scheme: Scheme, on: Surface, now: f64) -> Input {
        let (has_stick, buttons) = (scheme.touch_stick.is_some(), &scheme.touch_buttons);
        self.touch = match scheme.touch_margins {
            Some(taken) => TouchLayout::round_a_table(on, has_stick, buttons, taken),
            None => TouchLayout::new(on, has_stick, buttons),
        };
        (self.scheme, self.surface) = (scheme, on);
        if std::mem::take(&mut self.is_new_screen) {
            self.enter_screen();
        }
        self.input.presses.clear();
        self.input.pointer.next_frame();
        self.input.pinch.iter_mut().for_each(Pinch::next_frame);
        (self.input.wheel, self.input.any_button) = (0, None);
        self.input.uses_mouse_button = self.held.has_mouse_action();

        self.waiting.extend(events);
        while !self.may_change_screen()
            && let Some(event) = self.waiting.pop_front()
        {
            self.apply(event);
        }
        let seconds = ((now - self.then) as f32).min(LONGEST_FRAME);
        self.held.repeat(seconds, &mut self.input.presses);
        self.move_pad_pointer(seconds);
        self.then = now;
        self.input.held = self.held.actions();
        self.input.clone()
    }

    /// Call it when another screen comes to the top. What is down now does nothing there.
    pub fn change_screen(&mut self) {
        let pointer = &mut self.input.pointer;
        if pointer.grip.is_some() {
            self.opening_click = Some((pointer.at, self.then));
        }
        pointer.cancel();
        self.is_new_screen = true;
    }

    /// Only a direction that is still down carries over: the player means to walk on.
    fn enter_screen(&mut self) {
        let mut held = std::mem::take(&mut self.held);
        held.remap(|source| {
            self.action_of(source)
                .filter(|action| Action::WALKS.contains(action))
        });
        self.held = held;
    }

    fn may_change_screen(&self) -> bool {
        let is_building = self.scheme.context == Context::Build;
        let leads_on = |action| match action {
            Action::Confirm | Action::Back | Action::Pause | Action::Restart => true,
            Action::Stall | Action::Start | Action::Overlay => true,
            // The cursor may be on the stall.
            Action::Use => is_building,
            // Another tool changes what the directions do, as another screen would.
            Action::NextEntry | Action::PreviousEntry => true,
            _ => is_building && Action::WARES.contains(&action),
        };
        self.input.pointer.released || self.input.actions().any(leads_on)
    }

    fn apply(&mut self, event: Event) {
        match event {
            // A pad is heard by every program at once, whichever has the focus.
            Event::Down(Button::Pad(_)) | Event::Stick(..) if self.is_unfocused => {}
            Event::Down(button) => self.button_down(button),
            Event::Up(button) => {
                if self.held.release(Source::Button(button)) && self.is_click(button) {
                    self.input.pointer.release();
                }
            }
            Event::MouseAt(at) => self.input.pointer.move_to(at),
            Event::Wheel(amount) => self.input.wheel += self.wheel.turn(amount, self.then),
            Event::Touch(phase, finger, at) => self.touch(phase, finger, at),
            Event::Stick(Side::Left, lean) => {
                let sources = PAD_DIRECTIONS.map(Source::PadStick);
                if self.lean(sources, lean) {
                    self.use_device(Device::Pad(self.pad));
                }
            }
            Event::Stick(Side::Right, lean) => {
                self.input.aim = lean;
                if lean.length() > 0.5 {
                    self.use_device(Device::Pad(self.pad));
                }
            }
            Event::PadUsed(kind) => self.pad = kind,
            Event::PadUnplugged => {
                self.input.is_away |= matches!(self.input.device, Device::Pad(_));
            }
            Event::Focus(true) => (self.is_unfocused, self.input.is_away) = (false, false),
            Event::Focus(false) => self.lose_focus(),
        }
    }

    /// Releases will now go to another window, so everything is let go.
    fn lose_focus(&mut self) {
        (self.is_unfocused, self.input.is_away) = (true, true);
        self.held = Held::default();
        self.input.pointer.cancel();
        (self.stick_finger, self.pointer_finger, self.input.pinch) = (None, None, None);
        (self.touch_lean, self.input.aim) = (Vec2::ZERO, Vec2::ZERO);
    }

    fn use_device(&mut self, device: Device) {
        self.input.device = device;
        (self.is_unfocused, self.input.is_away) = (false, false);
    }

    fn is_click(&self, button: Button) -> bool {
        button == CLICK || (button == Input::PAD_CLICK && self.scheme.has_pad_pointer)
    }

    fn action_of(&self, source: Source) -> Option<Action> {
        let bound = |button| self.input.bindings.action(self.scheme.context, button);
        match source {
            Source::Button(button) if self.is_click(button) => None,
            Source::Button(button) => bound(button),
            Source::PadStick(direction) => bound(Button::Pad(direction)),
            Source::TouchStick(way) => self.scheme.touch_stick.map(|actions| actions[way]),
            Source::Finger(_) => None,
        }
    }

    fn button_down(&mut self, button: Button) {
        let source = Source::Button(button);
        if matches!(button, Button::Mouse(_)) {
            // A mouse button never repeats, so its last release went astray.
            self.held.release(source);
        }
        let action = self.action_of(source);
        if !self.press(source, action) {
            return;
        }
        self.use_device(match button {
            Button::Pad(_) => Device::Pad(self.pad),
            _ => Device::Keyboard,
        });
        if self.is_click(button) {
            self.press_pointer();
        } else {
            self.input.any_button.get_or_insert(button);
            self.input.uses_mouse_button |= matches!(button, Button::Mouse(_)) && action.is_some();
        }
    }

    /// Returns false if it was down already.
    fn press(&mut self, source: Source, action: Option<Action>) -> bool {
        let is_new = self.held.press(source, action);
        let press = |action| Press {
            action,
            is_repeat: false,
        };
        self.input
            .presses
            .extend(action.filter(|_| is_new).map(press));
        is_new
    }

    /// Presses and releases a stick's four directions. Returns whether it pressed any.
    fn lean(&mut self, sources: [Source; 4], lean: Vec2) -> bool {
        let was = sources.map(|source| self.held.has(source));
        // In a menu, a slanting push would both move to a row and change it.
        let has_diagonals = self.scheme.context != Context::Menu;
        let mut has_pressed = false;
        for (source, is_down) in
            sources
                .into_iter()
                .zip(stick::directions(lean, was, has_diagonals))
        {
            if is_down {
                has_pressed |= self.press(source, self.action_of(source));
            } else {
                self.held.release(source);
            }
        }
        has_pressed
    }

    fn press_pointer(&mut self) {
        let is_echo = self.opening_click.is_some_and(|(at, time)| {
            self.then - time < DOUBLE_TAP_SECONDS
                && at.distance(self.input.pointer.at) < DOUBLE_TAP_REACH * self.surface.density
        });
        if !is_echo {
            self.input.pointer.press();
        }
    }

    /// A finger keeps the job that it came down on: the stick, a button or the pointer.
    fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        if phase == TouchPhase::Started {
            self.finger_down(finger, at);
        }
        let is_lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        if self.stick_finger == Some(finger) {
            self.touch_lean = if is_lifted {
                Vec2::ZERO
            } else {
                self.touch.lean(at)
            };
            self.lean([0, 1, 2, 3].map(Source::TouchStick), self.touch_lean);
        } else if self.pointer_finger == Some(finger) {
            self.input.pointer.at = at;
            match phase {
                TouchPhase::Ended => self.input.pointer.release(),
                TouchPhase::Cancelled => self.input.pointer.cancel(),
                _ => {}
            }
        }
        if let Some(pinch) = &mut self.input.pinch {
            pinch.follow(finger, at);
        }
        if is_lifted {
            self.input
                .pinch
                .take_if(|pinch| pinch.fingers.contains(&finger));
            self.held.release(Source::Finger(finger));
            self.stick_finger.take_if(|own| *own == finger);
            self.pointer_finger.take_if(|own| *own == finger);
        }
    }

    fn finger_down(&mut self, finger: u64, at: Vec2) {
        self.use_device(Device::Touch);
        if self.touch.is_on_stick(at) {
            self.stick_finger = Some(finger);
        } else if let Some(action) = self.touch.button_at(at) {
            self.press(Source::Finger(finger), Some(action));
        } else if let Some(first) = self
            .pointer_finger
            .take_if(|_| self.scheme.context == Context::Build)
        {
            self.input.pinch = Some(Pinch::new([first, finger], [self.input.pointer.at, at]));
            self.input.pointer.cancel();
        } else if self.pointer_finger.is_none() && self.input.pinch.is_none() {
            (self.pointer_finger, self.input.pointer.at) = (Some(finger), at);
            self.press_pointer();
        }
    }

    fn move_pad_pointer(&mut self, seconds: f32) {
        if !self.scheme.has_pad_pointer || !matches!(self.input.device, Device::Pad(_)) {
            return;
        }
        let (screen, lean, pointer) =
            (self.surface.pixels, self.input.aim, &mut self.input.pointer);
        // It starts in the middle, if no mouse has put it anywhere.
        let from = if pointer.at == Vec2::ZERO {
            screen / 2.0
        } else {
            pointer.at
        };
        // Squared, so that a light push is fine enough to pick a hitbox.
        let step = lean * lean.length() * POINTER_SPEED * screen.y * seconds;
        pointer.move_to((from + step).min(screen - 1.0).max(Vec2::ONE));
    }
}
