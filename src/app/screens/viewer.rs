//! Shows a recording, with pause, single step, speed, seeking and the F1 overlay.

use macroquad::prelude::*;

use crate::app::launch::Playback;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::input::{Action, Context, Device, Input, Scheme};
use crate::lab::Lab;
use crate::sim::{self, World};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{self, Painter, Style, palette};
use crate::view::hud::clock_text;

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 3;
const SKIP_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// Of a seek, only this last part is shown to the effects, so that trails are there on arrival.
const RUN_UP_TICKS: u64 = 90;
/// A long seek is spread over frames, so that the window still answers.
const SEEK_TICKS_PER_FRAME: u64 = 3000;
// The controls, in interface units.
const WIDTH: f32 = 340.0;
const ONE_ROW_WIDTH: f32 = 540.0;
const PADDING: f32 = 7.0;
const BUTTON_WIDTH: f32 = 42.0;
const TIME_WIDTH: f32 = 112.0;
const HELP_HEIGHT: f32 = 24.0;
const TOUCH_BUTTONS: [(&str, Action); 5] = [
    ("Slower", Action::Down),
    ("Faster", Action::Up),
    ("One tick", Action::Step),
    ("Hitboxes", Action::Overlay),
    ("Leave", Action::Back),
];

pub struct Viewer {
    playback: Playback,
    stage: Stage,
    inputs: Box<dyn Iterator<Item = sim::Input>>,
    played: u64,
    /// The tick that is being sought.
    goal: Option<u64>,
    /// It has been said to differ from its recording.
    has_parted: bool,
    paused: bool,
    speed: usize,
    shows_controls: bool,
}

impl Screen for Viewer {
    fn name(&self) -> String {
        "replay".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        input.actions().for_each(|action| self.obey(action));
        match self.goal {
            Some(goal) => self.seek(goal.min(self.playback.replay.ticks)),
            None => self.play(shell, input.count(Action::Step) as u32),
        }
        self.stage.draw_world(shell);
        self.stage.draw_display(shell, None, 0);
        let stage = &mut self.stage;
        let panel = Places::new(&shell.painter, input.device).panel;
        let is_on_controls = self.shows_controls && input.holds(shell.painter.space, panel);
        let pointing = if is_on_controls { &input.idle() } else { input };
        stage.scene.bottom_margin = Some(0.0);
        if let Some(lesson) =
            stage
                .inspection
                .show(shell, pointing, &stage.world, stage.scene.space)
        {
            return Next::push(Lab::new(lesson));
        }
        let tapped = self
            .shows_controls
            .then(|| self.show_controls(&mut shell.painter, input))
            .flatten();
        tapped.into_iter().for_each(|action| self.obey(action));
        if tapped == Some(Action::Step) {
            self.play(shell, 1);
        }
        Next::pop_if(input.pressed(Action::Back) || tapped == Some(Action::Back))
    }

    fn scheme(&self) -> Scheme {
        Scheme {
            has_pad_pointer: self.stage.inspection.is_open,
            ..Scheme::new(Context::Replay)
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        Self {
            stage: Stage::new(World::clone(&playback.start)),
            inputs: Box::new(playback.replay.inputs()),
            played: 0,
            has_parted: false,
            goal: playback.paused_at,
            paused: playback.paused_at.is_some(),
            speed: USUAL_SPEED,
            shows_controls: true,
            playback,
        }
    }

    fn obey(&mut self, action: Action) {
        let from = self.goal.unwrap_or(self.played);
        match action {
            Action::ReplayPause => self.paused ^= true,
            Action::Step => self.paused = true,
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Right => self.goal = Some(from.saturating_add(SKIP_TICKS)),
            Action::Left => self.goal = Some(from.saturating_sub(SKIP_TICKS)),
            Action::Restart => self.goal = Some(0),
            Action::HideControls => self.shows_controls ^= true,
            Action::Overlay => self.stage.inspection.is_open ^= true,
            _ => {}
        }
    }

    fn play(&mut self, shell: &mut Shell, steps: u32) {
        let ticks = if self.paused || self.played == self.playback.replay.ticks {
            self.stage.pass_ticks(steps)
        } else {
            self.stage.pass(shell.seconds * SPEEDS[self.speed])
        };
        for input in self.inputs.by_ref().take(ticks as usize) {
            self.stage.step(shell, input);
            self.played += 1;
            if !self.has_parted {
                let checked = self.playback.replay.check(self.played, &self.stage.world);
                self.has_parted = shell.toasts.report(checked).is_none();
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

    /// Returns the action whose button was tapped.
    fn show_controls(&mut self, painter: &mut Painter, input: &Input) -> Option<Action> {
        let places = Places::new(painter, input.device);
        painter.solid_dark_panel(places.panel);
        self.stage.scene.bottom_margin = Some(painter.view().h - places.panel.y);

        let (row, ticks) = (places.timeline, self.playback.replay.ticks);
        let button = Rect {
            w: BUTTON_WIDTH,
            ..row
        };
        self.paused ^= ui::button(
            painter,
            input,
            button,
            if self.paused { "Play" } else { "Pause" },
        );
        let track = Rect {
            x: button.right() + 6.0,
            w: row.w - BUTTON_WIDTH - TIME_WIDTH,
            ..row
        };
        let mut share = self.goal.unwrap_or(self.played) as f32 / ticks.max(1) as f32;
        if ui::slider(painter, input, track, &mut share, 0.0..=1.0) {
            self.goal = Some((f64::from(share) * ticks as f64) as u64);
        }
        let [played, length] = [self.played, ticks].map(clock_text);
        let time = format!("{played} / {length}  ×{}", SPEEDS[self.speed]);
        painter.label(&time, row, Style::new(palette::GOLD).right());
        if input.device != Device::Touch {
            painter.label(
                &help(input),
                places.rest,
                Style::new(palette::GREY).centred(),
            );
            return None;
        }
        let faces = ui::grid(places.rest, TOUCH_BUTTONS.len(), TOUCH_BUTTONS.len(), 2.0);
        let buttons = TOUCH_BUTTONS.into_iter().zip(faces);
        let tapped = buttons.filter(|&((label, _), face)| ui::button(painter, input, face, label));
        tapped.fold(None, |_, ((_, action), _)| Some(action))
    }
}

/// The panel, its row with the slider, and the rest: a finger's buttons, or the list of keys.
struct Places {
    panel: Rect,
    timeline: Rect,
    rest: Rect,
}

impl Places {
    /// On a phone on its side, both go in one row.
    fn new(painter: &Painter, device: Device) -> Self {
        let (view, row) = (painter.view(), painter.row_height());
        let is_one_row = device == Device::Touch && view.w >= ONE_ROW_WIDTH;
        let rest = if device == Device::Touch {
            row
        } else {
            HELP_HEIGHT
        };
        let (width, height) = match is_one_row {
            true => (2.0 * WIDTH, row),
            false => (WIDTH, row + 3.0 + rest),
        };
        let size = vec2(width.min(view.w - 2.0 * PADDING), height);
        let corner = (vec2(view.center().x, view.h - PADDING) - size * vec2(0.5, 1.0)).round();
        let inside = Rect::new(corner.x, corner.y, size.x, size.y);
        let half = (size.x / 2.0).round();
        let (timeline, rest) = match is_one_row {
            true => (
                Rect {
                    w: half - 8.0,
                    ..inside
                },
                Rect::new(inside.x + half, inside.y, half, row),
            ),
            false => (
                Rect { h: row, ..inside },
                Rect {
                    y: inside.bottom() - rest,
                    h: rest,
                    ..inside
                },
            ),
        };
        let panel = ui::inset(inside, Vec2::splat(1.0 - PADDING));
        Self {
            panel,
            timeline,
            rest,
        }
    }
}

fn help(input: &Input) -> String {
    let key = |action| match input.label(action).unwrap_or_default().as_str() {
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        "Left" => "←".into(),
        "Right" => "→".into(),
        label => label.to_owned(),
    };
    let [pause, step, faster, slower, back, on] = [
        Action::ReplayPause,
        Action::Step,
        Action::Up,
        Action::Down,
        Action::Left,
        Action::Right,
    ]
    .map(key);
    let [restart, overlay, hide, leave] = [
        Action::Restart,
        Action::Overlay,
        Action::HideControls,
        Action::Back,
    ]
    .map(key);
    format!(
        "{pause} pause    {step} one tick    {faster} {slower} speed    {back} {on} skip\n\
         {restart} restart    {overlay} hitboxes    {hide} hide this    {leave} leave"
    )
}
