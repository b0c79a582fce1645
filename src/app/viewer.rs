//! Shows a recording, with pause, single step, speed, seeking and the F1 overlay.

use std::sync::Arc;

use macroquad::prelude::*;

use super::input::fixed;
use super::shell::Shell;
use super::stage::Stage;
use super::{Launch, Next};
use crate::level::Level;
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{Input, World};
use crate::store::{Replay, StoreError};
use crate::ui::{self, Nav, Style, palette};
use crate::view::hud::{MARGIN, clock_text};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 3;
const SKIP_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// Of a seek, only this last part is shown to the effects, so that trails are there on arrival.
const RUN_UP_TICKS: u64 = 90;
/// A long seek is spread over frames, so that the window still answers.
const SEEK_TICKS_PER_FRAME: u64 = 3000;
const PANEL: Vec2 = vec2(330.0, 60.0);

/// A replay that is known to fit its map and these rules.
pub struct Playback {
    replay: Replay,
    start: Box<World>,
    /// The tick to open at, paused.
    pub paused_at: Option<u64>,
}

impl Playback {
    pub fn new(replay: Replay, level: Level) -> Result<Self, StoreError> {
        Ok(Self {
            start: Box::new(replay.world(Arc::new(level))?),
            replay,
            paused_at: None,
        })
    }
}

pub struct Viewer {
    playback: Playback,
    stage: Stage,
    inputs: Box<dyn Iterator<Item = Input>>,
    played: u64,
    /// The tick that is being sought.
    goal: Option<u64>,
    paused: bool,
    speed: usize,
    shows_controls: bool,
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        Self {
            stage: Stage::new(World::clone(&playback.start)),
            inputs: Box::new(playback.replay.inputs()),
            played: 0,
            goal: playback.paused_at,
            paused: playback.paused_at.is_some(),
            speed: USUAL_SPEED,
            shows_controls: true,
            playback,
        }
    }

    pub fn frame(&mut self, shell: &mut Shell) -> Next {
        self.read_keys(shell);
        match self.goal {
            Some(goal) => self.seek(goal.min(self.playback.replay.ticks)),
            None => self.play(shell),
        }
        self.stage.draw_world(shell);
        self.stage.draw_display(shell, None, 0);
        let stage = &mut self.stage;
        if let Some(lesson) = stage
            .inspection
            .show(shell, &stage.world, stage.scene.space)
        {
            return Launch::Lab(lesson).into();
        }
        if self.shows_controls {
            self.show_controls(shell);
        }
        if shell.input.key(Nav::Back) {
            Next::Back
        } else {
            Next::Stay
        }
    }

    fn read_keys(&mut self, shell: &Shell) {
        self.stage.inspection.toggle_by_key(shell);
        for &key in &shell.controls.pressed {
            let from = self.goal.unwrap_or(self.played);
            match key {
                KeyCode::Space | fixed::FREEZE => self.paused ^= true,
                fixed::STEP => self.paused = true,
                KeyCode::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                KeyCode::Down => self.speed = self.speed.saturating_sub(1),
                KeyCode::Right => self.goal = Some(from.saturating_add(SKIP_TICKS)),
                KeyCode::Left => self.goal = Some(from.saturating_sub(SKIP_TICKS)),
                KeyCode::R => self.goal = Some(0),
                KeyCode::H => self.shows_controls ^= true,
                _ => {}
            }
        }
    }

    fn play(&mut self, shell: &mut Shell) {
        let ticks = if self.paused || self.played == self.playback.replay.ticks {
            self.stage.pass_ticks(shell.typed(fixed::STEP) as u32)
        } else {
            self.stage.pass(shell.seconds * SPEEDS[self.speed])
        };
        for input in self.inputs.by_ref().take(ticks as usize) {
            self.stage.step(shell, input);
            self.played += 1;
            if self.played == self.playback.replay.ticks {
                shell
                    .toasts
                    .report(self.playback.replay.check_end(&self.stage.world));
            }
        }
    }

    /// The only way to a tick is through all those before it.
    fn seek(&mut self, goal: u64) {
        if goal < self.played {
            self.stage.world = World::clone(&self.playback.start);
            (self.inputs, self.played) = (Box::new(self.playback.replay.inputs()), 0);
        }
        let ticks = (goal - self.played).min(SEEK_TICKS_PER_FRAME);
        for input in self.inputs.by_ref().take(ticks as usize) {
            self.played += 1;
            if goal - self.played < RUN_UP_TICKS {
                self.stage.pass_ticks(1);
                self.stage.step_quietly(input);
            } else {
                self.stage.world.step(input);
            }
        }
        self.goal.take_if(|_| self.played == goal);
    }

    fn show_controls(&mut self, shell: &mut Shell) {
        let (painter, input, ticks) =
            (&mut shell.painter, &shell.input, self.playback.replay.ticks);
        let (view, width) = (painter.view(), PANEL.x.min(painter.view().w - 2.0 * MARGIN));
        let panel = Rect::new(
            (view.center().x - width / 2.0).round(),
            view.bottom() - MARGIN - PANEL.y,
            width,
            PANEL.y,
        );
        painter.solid_dark_panel(panel);

        let button = Rect::new(panel.x + 8.0, panel.y + 7.0, 42.0, 20.0);
        self.paused ^= ui::button(
            painter,
            input,
            button,
            if self.paused { "Play" } else { "Pause" },
        );
        let track = Rect {
            x: button.right() + 6.0,
            w: width - 162.0,
            ..button
        };
        let mut share = self.goal.unwrap_or(self.played) as f32 / ticks.max(1) as f32;
        if ui::slider(painter, input, track, &mut share, 0.0..=1.0) {
            self.goal = Some((f64::from(share) * ticks as f64) as u64);
        }
        let time = format!(
            "{} / {}  ×{}",
            clock_text(self.played),
            clock_text(ticks),
            SPEEDS[self.speed]
        );
        painter.label(
            &time,
            Rect {
                w: width - 16.0,
                ..button
            },
            Style::new(palette::GOLD).right(),
        );
        let keys = "Space pause    . one tick    ↑ ↓ speed    ← → skip\nR restart    F1 hitboxes    H hide this    Esc leave";
        painter.text(
            keys,
            vec2(panel.center().x, panel.y + 30.0),
            Style::new(palette::GREY).centred(),
        );
    }
}
