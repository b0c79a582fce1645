//! A game being played. Each frame: take the input, play the ticks that are due, draw.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::prelude::*;

use super::away::Away;
use super::choice::Choice;
use super::dawn::Dawn;
use super::ending::Ending;
use super::pause::Pause;
use super::puzzles::Solved;
use super::shop::Shop;
use crate::app::building::Builder;
use crate::app::dialog::draw_notice;
use crate::app::launch::Game;
use crate::app::screen::{Next, Screen};
use crate::app::session::{Session, SharedSession, Steering};
use crate::app::shell::Shell;
use crate::input::{Action, Context, Device, Input, Scheme};
use crate::lab::Lab;
use crate::rules::Mode;
use crate::sim::{Dialog, Outcome};
use crate::ui::{self, Painter};
use crate::view::hud::{self, MARGIN, draw_prompt};

/// Focus that comes back sooner than this was only changing hands.
const BLINK_SECONDS: f32 = 0.15;

pub struct Play {
    session: SharedSession,
    steering: Steering,
    /// Only where a person builds by pointing.
    builder: Option<Builder>,
    /// Time stands still, for looking at single ticks.
    is_frozen: bool,
    seconds_away: f32,
    /// The screen's size when this was last on top.
    pixels: Vec2,
}

impl Screen for Play {
    fn name(&self) -> String {
        self.session.borrow().name()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = Rc::clone(&self.session);
        let session = &mut *session.borrow_mut();
        self.pixels = shell.painter.pixels();
        self.freeze_or_thaw(session, input);
        self.steering.read(shell, input, &session.stage);
        let is_esc_used = self.build(shell, input, session);
        self.play_ticks(shell, input, session);
        self.draw(shell, input, session);

        let is_pause_pressed = input.pressed(Action::Pause) && !is_esc_used;
        let next = self.show_buttons(shell, input, session, is_pause_pressed);
        let next = next.or_else(|| self.interruption(shell, input, session));
        if next.is_some() {
            self.steering.let_go();
            self.builder.iter_mut().for_each(Builder::let_go);
        }
        next.unwrap_or(Next::Stay)
    }

    fn scheme(&self) -> Scheme {
        let session = self.session.borrow();
        let (is_inspecting, is_steered) = (session.stage.inspection.is_open, session.is_players());
        if let Some(builder) = self.builder.as_ref().filter(|_| !is_inspecting) {
            return builder.scheme(&session.stage.world);
        }
        let world = &session.stage.world;
        let is_dodging = world.mode() == Mode::Dodge;
        let mut scheme = Scheme {
            touch_stick: is_steered.then_some(Action::WALKS),
            touch_buttons: match (is_inspecting, is_steered) {
                (true, _) => vec![Action::Overlay, Action::Freeze, Action::Step],
                (_, true) if is_dodging => vec![Action::Shield, Action::Sling, Action::Dash],
                (_, true) => vec![Action::Use, Action::Shield, Action::Sling, Action::Dash],
                _ => Vec::new(),
            },
            has_pad_pointer: is_inspecting,
            ..Scheme::new(Context::Play)
        };
        let can_flip = is_steered && !is_inspecting && world.terrain().has_flippers();
        scheme
            .touch_buttons
            .extend(can_flip.then_some(Action::Flip));
        scheme
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn draw_backdrop(&mut self, shell: &mut Shell) {
        let session = &mut *self.session.borrow_mut();
        // A phone that is turned under a dialog has its palette elsewhere.
        if shell.painter.pixels() != self.pixels {
            let scene = &mut session.stage.scene;
            (scene.side_margins, scene.bottom_margin) = ([0.0; 2], None);
            scene.touch = None;
        }
        session.draw_backdrop(shell);
    }

    fn save(&mut self, shell: &mut Shell) {
        self.session.borrow_mut().save(shell);
    }
}

impl Play {
    pub fn start(shell: &mut Shell, game: Game) -> Self {
        let session = Session::start(shell, game);
        let world = &session.stage.world;
        let builds = session.is_players() && world.rules().switches.building;
        Self {
            builder: builds.then(|| Builder::new(shell, world)),
            session: Rc::new(RefCell::new(session)),
            steering: Steering::default(),
            is_frozen: false,
            seconds_away: 0.0,
            pixels: shell.painter.pixels(),
        }
    }

    /// Returns whether the builder has used up a press of the menu's key.
    fn build(&mut self, shell: &mut Shell, input: &Input, session: &mut Session) -> bool {
        let is_inspecting = session.stage.inspection.is_open;
        let Some(builder) = self.builder.as_mut().filter(|_| !is_inspecting) else {
            return false;
        };
        builder.read(shell, input, session);
        builder.takes_escape(input, &session.stage.world)
    }

    fn draw(&mut self, shell: &mut Shell, input: &Input, session: &mut Session) {
        let is_touch = input.device == Device::Touch;
        session.stage.scene.touch = is_touch.then(|| shell.controls.touch.clone());
        if let Some(builder) = &mut self.builder {
            builder.retry_puzzle(shell, session);
            builder.frame(shell, input, session);
        }
        session.draw_world(shell);
        session.draw_display(shell, input);
        if let Some(builder) = self
            .builder
            .as_mut()
            .filter(|_| !session.stage.inspection.is_open)
        {
            builder.draw(shell, input, session);
        }
    }

    fn freeze_or_thaw(&mut self, session: &mut Session, input: &Input) {
        let is_inspecting = &mut session.stage.inspection.is_open;
        for action in input.actions() {
            match action {
                Action::Freeze => self.is_frozen ^= true,
                Action::Step => self.is_frozen |= *is_inspecting,
                Action::Overlay => {
                    *is_inspecting ^= true;
                    self.is_frozen &= *is_inspecting;
                }
                _ => {}
            }
        }
    }

    fn play_ticks(&mut self, shell: &mut Shell, input: &Input, session: &mut Session) {
        let ticks = match self.is_frozen {
            true => session.stage.pass_ticks(input.count(Action::Step) as u32),
            false => session.stage.pass(shell.seconds),
        };
        for _ in 0..ticks {
            if session.is_waiting() {
                break;
            }
            let world = &session.stage.world;
            let tick = match &mut session.autoplayer {
                Some(autoplayer) => autoplayer.input(world),
                None => self.steering.tick(world, shell.settings.gentle),
            };
            let tick = match &self.builder {
                Some(builder) => builder.amend(tick, world, session.stage.inspection.is_open),
                None => tick,
            };
            session.step(shell, tick);
        }
    }

    /// Returns the screen that the player asks for.
    fn show_buttons(
        &mut self,
        shell: &mut Shell,
        input: &Input,
        session: &mut Session,
        is_pause_pressed: bool,
    ) -> Option<Next> {
        let stage = &mut session.stage;
        if let Some(lesson) = stage
            .inspection
            .show(shell, input, &stage.world, stage.scene.space)
        {
            self.is_frozen = true;
            return Some(Next::push(Lab::new(lesson)));
        }
        let painter = &mut shell.painter;
        if stage.inspection.is_open {
            draw_overlay_keys(painter, input, self.is_frozen);
        } else if self.is_frozen {
            let key = input.label(Action::Freeze);
            let cure = key.map_or(String::new(), |key| format!(" Press {key} to go on."));
            draw_notice(painter, &format!("Paused.{cure}"));
        }
        let is_clicked = !stage.inspection.is_open && show_pause_button(painter, input);
        (is_clicked || is_pause_pressed).then(|| {
            shell.audio.play("menu-select", 1.0, 1.0);
            self.is_frozen = false;
            Next::push(Pause::new(self.session.clone()))
        })
    }

    /// Returns the screen that the game itself opens.
    fn interruption(&mut self, shell: &Shell, input: &Input, session: &Session) -> Option<Next> {
        let is_away = input.is_away && session.is_players() && !self.is_frozen;
        self.seconds_away = if is_away {
            self.seconds_away + shell.seconds
        } else {
            0.0
        };
        let (state, shared) = (session.stage.world.state(), self.session.clone());
        match state.dialog.filter(|_| session.is_players()) {
            _ if session.stage.world.stars() != 0 => Some(Next::push(Solved::new(shared))),
            _ if state.outcome != Outcome::Playing => {
                Some(Next::push(Ending::new(&session.stage.world, shared)))
            }
            Some(Dialog::Dawn { .. }) => Some(Next::push(Dawn::new(shared))),
            Some(Dialog::Shop) => Some(Next::push(Shop::new(shared))),
            Some(_) => Choice::of(&session.stage.world, shared).map(Next::push),
            None => (self.seconds_away > BLINK_SECONDS).then(|| Next::push(Away(shared))),
        }
    }
}

/// Returns whether it was clicked.
fn show_pause_button(painter: &mut Painter, input: &Input) -> bool {
    let area = hud::pause_button(painter);
    let is_clicked = ui::button(painter, input, area, "");
    for left in [-4.0, 1.0] {
        let bar = Rect::new(left, -5.0, 3.0, 9.0).offset(area.center().floor());
        painter.fill(bar, ui::palette::INK);
    }
    is_clicked
}

fn draw_overlay_keys(painter: &mut Painter, input: &Input, is_frozen: bool) {
    let mut at = vec2(MARGIN, painter.view().bottom() - MARGIN - 15.0);
    for (action, meaning) in [
        (Action::Freeze, if is_frozen { "Go on" } else { "Pause" }),
        (Action::Step, "One tick"),
        (Action::Overlay, "Close"),
    ] {
        at.x += draw_prompt(painter, input, action, meaning, at) + 10.0;
    }
}
