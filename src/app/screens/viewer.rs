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
use crate::view::hud::{MARGIN, clock_text};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 3;
const SKIP_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// Of a seek, only this last part is shown to the effects, so that trails are there on arrival.
const RUN_UP_TICKS: u64 = 90;
/// A long seek is spread over frames, so that the window still answers.
const SEEK_TICKS_PER_FRAME: u64 = 3000;
const PANEL: Vec2 = vec2(330.0, 60.0);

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
        if let Some(lesson) = stage
            .inspection
            .show(shell, input, &stage.world, stage.scene.space)
        {
            return Next::push(Lab::new(lesson));
        }
        let tapped = self
            .shows_controls
            .then(|| self.show_controls(&mut shell.painter, input))
            .flatten();
        tapped.into_iter().for_each(|action| self.obey(action));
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
        let ticks = self.playback.replay.ticks;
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
        let foot = Rect::new(button.x, panel.y + 30.0, width - 16.0, 22.0);
        if input.device == Device::Touch {
            return show_touch_buttons(painter, input, foot);
        }
        let style = Style::new(palette::GREY).centred();
        painter.text(&help(input), vec2(foot.center().x, foot.y), style);
        None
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

fn show_touch_buttons(painter: &mut Painter, input: &Input, area: Rect) -> Option<Action> {
    let buttons = [
        ("Slower", Action::Down),
        ("Faster", Action::Up),
        ("Hitboxes", Action::Overlay),
        ("Leave", Action::Back),
    ];
    let (pitch, mut tapped) = (((area.w + 4.0) / buttons.len() as f32).floor(), None);
    for (index, (label, action)) in buttons.into_iter().enumerate() {
        let face = Rect::new(area.x + pitch * index as f32, area.y, pitch - 4.0, area.h);
        tapped = tapped.or(ui::button(painter, input, face, label).then_some(action));
    }
    tapped
}
