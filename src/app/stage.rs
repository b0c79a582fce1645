//! A world that runs in real time and is seen and heard: in play, in a replay, behind the title.

use std::sync::Arc;

use macroquad::math::Rect;

use super::clock::Clock;
use super::inspection::Inspection;
use super::shell::Shell;
use crate::level::Level;
use crate::sim::{Event, Input, World};
use crate::tick::TICK;
use crate::view::hud::{self, KeyNames};
use crate::view::sounds::{self, Sounds};
use crate::view::{Comfort, Moment, Scene};

pub struct Stage {
    pub world: World,
    pub scene: Scene,
    pub inspection: Inspection,
    /// Where building will draw over the world, in interface units. Labels keep off it.
    pub taken: Vec<Rect>,
    sounds: Sounds,
    clock: Clock,
    /// Whether the picture is of the last tick exactly, as it must be when stepping.
    on_tick: bool,
}

impl Stage {
    pub fn new(world: World) -> Self {
        let scene = Scene::new(&world);
        Self {
            world,
            scene,
            inspection: Inspection::default(),
            taken: Vec::new(),
            sounds: Sounds::default(),
            clock: Clock::default(),
            on_tick: true,
        }
    }

    /// Lets time pass, and returns how many ticks are due.
    pub fn pass(&mut self, seconds: f32) -> u32 {
        self.on_tick = false;
        self.scene.advance(seconds);
        self.clock.advance(seconds)
    }

    /// Lets exactly this many ticks' time pass, and returns them as due.
    pub fn pass_ticks(&mut self, ticks: u32) -> u32 {
        self.on_tick = true;
        self.scene.advance(ticks as f32 * TICK);
        ticks
    }

    /// Plays a tick that is seen but not heard.
    pub fn step_quietly(&mut self, input: Input) -> Vec<Event> {
        let events = self.world.step(input);
        self.scene.record(&self.world, &events);
        self.inspection.inspector.record(&self.world, &events);
        events
    }

    pub fn step(&mut self, shell: &mut Shell, input: Input) -> Vec<Event> {
        let events = self.step_quietly(input);
        self.sounds.play(&mut shell.audio, &self.world, &events);
        events
    }

    /// Returns a note for each thing that no longer fits.
    pub fn swap_level(&mut self, level: Arc<Level>) -> Vec<String> {
        self.scene.swap_level(&level);
        self.inspection.inspector.subject = None;
        self.world
            .swap_level(level)
            .into_iter()
            .map(crate::words::mended)
            .collect()
    }

    /// Hitboxes exist only at ticks, so under the overlay nothing is drawn between them.
    fn between(&self) -> f32 {
        let state = self.world.state();
        let is_still = state.dialog.is_some() || state.outcome != crate::sim::Outcome::Playing;
        if self.on_tick || self.inspection.is_open || is_still {
            1.0
        } else {
            self.clock.between()
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        self.scene.moment(&self.world, self.between())
    }

    pub fn draw_world(&mut self, shell: &mut Shell) {
        self.scene.keep_camera_moving(shell.seconds);
        sounds::set_music(&mut shell.audio, &self.world);
        let now = self.scene.moment(&self.world, self.between());
        self.scene.draw(
            &mut shell.painter,
            now,
            Comfort {
                shake: shell.settings.shake,
                flashes: shell.settings.flashes,
            },
        );
    }

    /// The display, or the F1 overlay in its place. Returns how far down the display reaches.
    pub fn draw_display(&self, shell: &mut Shell, keys: Option<&KeyNames>, best: u32) -> f32 {
        if self.inspection.is_open {
            self.inspection
                .inspector
                .draw(&mut shell.painter, &self.scene, self.moment());
            0.0
        } else {
            hud::draw(
                &mut shell.painter,
                &self.scene,
                self.moment(),
                keys,
                best,
                &self.taken,
            )
        }
    }
}
