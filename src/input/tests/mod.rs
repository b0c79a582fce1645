//! Events in, as a device would send them; frames out.

mod bindings;
mod buttons;
mod pad;
mod pointer;

use macroquad::miniquad::TouchPhase;
use macroquad::prelude::{KeyCode, MouseButton, Vec2, vec2};

use super::{Action, Bindings, Button, Context, Controls, Device, Input, Scheme};
use crate::platform::devices::{Event, PadButton, PadKind, Side};
use crate::platform::screen::Surface;

const FRAME: f32 = 1.0 / 60.0;
const CLICK: Button = Button::Mouse(MouseButton::Left);

/// Someone at the devices, with the screen that is on top.
pub struct Player {
    controls: Controls,
    scheme: Scheme,
    surface: Surface,
    events: Vec<Event>,
    now: f64,
}

impl Player {
    pub fn in_context(context: Context) -> Self {
        Self {
            controls: Controls::new(Device::Keyboard),
            scheme: Scheme::new(context),
            surface: Surface {
                pixels: vec2(1280.0, 720.0),
                density: 1.0,
            },
            events: Vec::new(),
            now: 0.0,
        }
    }

    pub fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn down(&mut self, button: Button) {
        self.send(Event::Down(button));
    }

    pub fn tap(&mut self, button: Button) {
        self.events.extend([Event::Down(button), Event::Up(button)]);
    }

    pub fn frame_of(&mut self, seconds: f32) -> Input {
        self.now += f64::from(seconds);
        let (events, scheme) = (std::mem::take(&mut self.events), self.scheme.clone());
        self.controls.frame(events, scheme, self.surface, self.now)
    }

    fn frame(&mut self) -> Input {
        self.frame_of(FRAME)
    }

    /// What goes down in the next frame.
    fn actions(&mut self) -> Vec<Action> {
        self.frame().actions().collect()
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        self.send(Event::Touch(phase, finger, at));
    }

    fn open_screen(&mut self, context: Context) {
        self.scheme = Scheme::new(context);
        self.controls.change_screen();
    }
}
