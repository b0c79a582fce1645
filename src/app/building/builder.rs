//! Carries out the player's gestures, and keeps the day's clock waiting for them.

use super::advice::Pointing;
use super::display::Display;
use super::entries::{Entry, can_walk, is_puzzle};
use super::gestures::{Gesture, Gestures, Screen};
use super::hand::{Hand, Intent, Tool, built, reach};
use super::lens::Lens;
use crate::app::session::Session;
use crate::app::shell::Shell;
use crate::collision::Vec2;
use crate::input::{Action, Context, Device, Input, Scheme};
use crate::rules::Deed;
use crate::sim::{self, Command, Event, Outcome, Phase, Refusal, World};
use crate::view::hud;
use crate::words;

/// The day's clock runs only once the player has done nothing for this long.
const PATIENCE_SECONDS: f32 = 40.0;

pub struct Builder {
    hand: Hand,
    gestures: Gestures,
    lens: Lens,
    display: Display,
    idle_seconds: f32,
}

impl Builder {
    pub fn new(shell: &Shell, world: &World) -> Self {
        let device = shell.controls.device();
        // With a mouse to point, the keys are free to walk.
        let walks = device == Device::Keyboard && can_walk(world);
        Self {
            hand: Hand::holding(if walks { Tool::Walk } else { Tool::Hand }),
            gestures: Gestures::new(device),
            lens: Lens::opening(world, shell.painter.view().w),
            display: Display::default(),
            idle_seconds: 0.0,
        }
    }

    /// Whether the palette has the controls. It keeps them while a puzzle runs.
    fn is_open(world: &World) -> bool {
        world.state().calendar.phase != Phase::Night || is_puzzle(world)
    }

    /// A tick as the keys give it, less what has gone to the cursor, and with the clock held.
    pub fn amend(&self, tick: sim::Input, world: &World, is_inspecting: bool) -> sim::Input {
        let steers = !Self::is_open(world) || self.is_walking() || is_inspecting;
        let still = sim::Input {
            flip: tick.flip,
            command: tick.command,
            ..sim::Input::default()
        };
        sim::Input {
            plan: world.state().calendar.phase == Phase::Day
                && (is_inspecting || self.is_planning(world)),
            ..if steers { tick } else { still }
        }
    }

    fn is_walking(&self) -> bool {
        self.hand.tool == Tool::Walk
    }

    /// Whether the day's clock waits.
    fn is_planning(&self, world: &World) -> bool {
        let is_learning = self
            .display
            .lesson
            .is_some_and(|prompt| prompt.deed != Deed::Pay);
        let is_placing = matches!(self.hand.tool, Tool::Piece(_)) || self.hand.grip.is_some();
        is_puzzle(world) || is_learning || is_placing || self.idle_seconds < PATIENCE_SECONDS
    }

    pub fn scheme(&self, world: &World) -> Scheme {
        let is_open = Self::is_open(world);
        let can_flip =
            world.terrain().has_flippers() && (!world.may_build() || world.rules().switches.tap);
        let buttons: &[Action] = match is_open {
            true if self.is_walking() && world.rules().switches.chores => &[Action::Use],
            true => &[],
            false => &[Action::Shield, Action::Sling, Action::Dash],
        };
        Scheme {
            touch_stick: (!is_open || self.is_walking()).then_some(Action::WALKS),
            touch_buttons: (buttons.iter().copied())
                .chain(can_flip.then_some(Action::Flip))
                .collect(),
            touch_margins: Some(self.display.touch_margins),
            ..Scheme::new(if is_open {
                Context::Build
            } else {
                Context::Play
            })
        }
    }

    /// Esc first empties the hand, and only then opens the menu. Returns whether it did so.
    pub fn takes_escape(&mut self, input: &Input, world: &World) -> bool {
        let takes = input.pressed(Action::Pause) && input.device == Device::Keyboard;
        let takes = takes && world.may_build() && self.hand.is_full();
        if takes {
            self.hand.act(Intent::PutAway, world);
        }
        takes
    }

    /// As another screen opens.
    pub fn let_go(&mut self) {
        self.gestures.let_go();
        (self.hand.grip, self.idle_seconds) = (None, 0.0);
    }

    pub fn read(&mut self, shell: &mut Shell, input: &Input, session: &mut Session) {
        let pointer = &input.pointer;
        let is_busy = pointer.moved
            || pointer.grip.is_some()
            || input.wheel != 0
            || input.pinch.is_some()
            || !input.presses.is_empty();
        self.idle_seconds = if is_busy {
            0.0
        } else {
            self.idle_seconds + shell.seconds
        };
        let stage = &session.stage;
        if !Self::is_open(&stage.world) {
            let rest = if self.gestures.pointing == Pointing::Mouse {
                Tool::Walk
            } else {
                Tool::Hand
            };
            (self.hand, self.lens) = (Hand::holding(rest), Lens::default());
            return self.gestures.let_go();
        }
        let handle = self.display.ghost.handle(&shell.painter, stage, &self.hand);
        let screen = Screen {
            interface: shell.painter.space,
            world: stage.scene.space,
            layout: &self.display.layout,
            handle: handle.map(|(_, knob)| knob),
            target: shell.painter.row_height(),
            pause_button: hud::pause_button(&shell.painter),
            is_zoomed: self.lens.0.is_some(),
        };
        let gestures = self.gestures.read(input, &screen, &self.hand, &stage.world);
        // A finger that has been lifted points at nothing.
        if self.gestures.pointing == Pointing::Finger && pointer.grip.is_none() {
            self.hand.cursor = None;
        }
        for gesture in gestures {
            self.follow(gesture, shell, session);
        }
        let world = &session.stage.world;
        self.hand.select_taught(self.display.lesson, world);
        if self.is_walking() && Action::WALKS.iter().any(|&way| input.held(way)) {
            self.lens.show(world.state().farmer.position, world);
        }
        let needs_cursor = self.gestures.pointing == Pointing::Buttons && !self.is_walking();
        if needs_cursor && self.hand.cursor.is_none() {
            self.hand.act(Intent::Step((0, 0)), world);
        }
    }

    /// A puzzle that has failed goes straight back to building, and says how near it came.
    pub fn retry_puzzle(&mut self, shell: &mut Shell, session: &mut Session) {
        let world = &session.stage.world;
        if is_puzzle(world) && world.state().outcome == Outcome::Lost {
            let (got, goal) = (
                world.state().ledger.total.collected,
                world.goal().unwrap_or(1),
            );
            self.play(Command::Retry, shell, session);
            self.display.say(format!(
                "Collected {got} of the {goal} needed. Change something, and run it again."
            ));
        }
    }

    /// Tells the camera what to show. Call it before the world is drawn.
    pub fn frame(&mut self, shell: &Shell, input: &Input, session: &mut Session) {
        let stage = &mut session.stage;
        let follows_farmer = !Self::is_open(&stage.world) || self.is_walking();
        stage.scene.frame = self.lens.area(&stage.world, follows_farmer);
        self.display
            .arrange(shell, input, stage, &self.hand, Self::is_open(&stage.world));
        stage.taken =
            self.display
                .place_caption(&shell.painter, stage, &self.hand, self.gestures.pointing);
    }

    pub fn draw(&mut self, shell: &mut Shell, input: &Input, session: &Session) {
        let is_clock_running = !self.is_planning(&session.stage.world);
        self.display.draw(
            shell,
            input,
            &session.stage,
            &self.hand,
            self.gestures.pointing,
            is_clock_running,
        );
    }

    fn follow(&mut self, gesture: Gesture, shell: &mut Shell, session: &mut Session) {
        let world = &session.stage.world;
        match (gesture, self.display.focus) {
            (Gesture::Hand(Intent::Use), Some(button)) => self.choose(button, shell, session),
            (Gesture::Hand(intent), _) => self.act(intent, shell, session),
            (Gesture::Choose(entry), _) => {
                self.display.focus = None;
                self.choose(entry, shell, session);
            }
            (Gesture::Browse(steps), focus) => {
                let entries = &self.display.layout.entries;
                let from = focus.unwrap_or(Entry::Tool(self.hand.tool));
                let index = entries.iter().position(|&entry| entry == from).unwrap_or(0) as i32;
                let Some(&entry) = entries
                    .iter()
                    .cycle()
                    .nth((index + steps + entries.len() as i32) as usize)
                else {
                    return;
                };
                // A tool is taken as it is reached. A button waits to be pressed.
                let tool = if let Entry::Tool(tool) = entry {
                    tool
                } else {
                    Tool::Hand
                };
                self.choose(Entry::Tool(tool), shell, session);
                self.display.focus = (entry != Entry::Tool(tool)).then_some(entry);
                self.display.introduce(entry);
            }
            (Gesture::Zoom(notches), _) => self.lens.zoom(notches, self.centre(world), world),
            (Gesture::Magnify(times, about), _) => self.lens.magnify(times, about, world),
            (Gesture::Pan(by), _) => self.lens.pan(by, world),
        }
    }

    /// What a zoom closes in on.
    fn centre(&self, world: &World) -> Vec2 {
        let cell = self.hand.cursor.or(self.hand.selected);
        cell.map_or(self.lens.0.unwrap_or(reach(world)).centre(), |cell| {
            world.cell_centre(cell)
        })
    }

    fn act(&mut self, intent: Intent, shell: &mut Shell, session: &mut Session) {
        let is_passive = matches!(
            intent,
            Intent::Point(_) | Intent::Step(_) | Intent::EndUse | Intent::Release
        );
        if !is_passive && !session.stage.world.may_build() && is_puzzle(&session.stage.world) {
            // Use flips. Any other touch stops the run, so that a change needs no waiting.
            if intent == Intent::Use {
                return;
            }
            self.play(Command::Retry, shell, session);
        }
        if matches!(intent, Intent::Step(_) | Intent::Press | Intent::PutAway) {
            self.display.focus = None;
            self.display.close_card();
        }
        let before = self.hand.trial(&session.stage.world);
        let commands = self.hand.act(intent, &session.stage.world);
        let world = &session.stage.world;
        match (intent, self.hand.cursor) {
            (Intent::Step(_), Some(cell)) => self.lens.show(world.cell_centre(cell), world),
            (Intent::Turn(_), _) if before != self.hand.trial(world) => {
                shell.audio.play("turn", 0.6, 1.0)
            }
            (Intent::Turn(_), _)
                if commands.is_empty() && !matches!(self.hand.tool, Tool::Tap { .. }) =>
            {
                self.display.say(
                    match before.is_some()
                        || self
                            .hand
                            .selected
                            .is_some_and(|cell| built(world, cell).is_some())
                        || self.hand.piece_under(world).is_some()
                    {
                        true => "This piece is the same every way round.",
                        false => "Point at a piece to turn it.",
                    },
                );
            }
            _ => {}
        }
        for command in commands {
            self.play(command, shell, session);
        }
    }

    fn choose(&mut self, entry: Entry, shell: &mut Shell, session: &mut Session) {
        shell.audio.play("menu-move", 1.0, 1.0);
        let world = &session.stage.world;
        let command = match entry {
            Entry::Tool(tool) => {
                self.display.hush();
                self.display.introduce(entry);
                return self.act(Intent::Take(tool), shell, session);
            }
            Entry::Turn(steps) => return self.act(Intent::Turn(steps), shell, session),
            Entry::TakeBack if self.hand.selected.is_none() => {
                return self.display.say("Tap one of your pieces or crops first.");
            }
            Entry::TakeBack => return self.act(Intent::TakeBack, shell, session),
            Entry::Undo => return self.act(Intent::Undo, shell, session),
            Entry::Zoom => return self.lens.cycle(self.centre(world), world),
            Entry::More => return self.display.page += 1,
            Entry::Amount => return self.hand.change_pour(1),
            Entry::Hint => return self.display.shows_hint ^= true,
            Entry::SaveMap => {
                session.save_map(shell);
                return;
            }
            Entry::Stall => Command::Shop,
            Entry::Drain => Command::Drain,
            Entry::Start if world.may_retry() && !world.may_build() => Command::Retry,
            Entry::Start => Command::Night,
        };
        self.hand.grip = None;
        self.play(command, shell, session);
    }

    fn play(&mut self, command: Command, shell: &mut Shell, session: &mut Session) {
        self.display.hush();
        let tick = sim::Input {
            plan: true,
            ..sim::Input::choosing(command)
        };
        for event in session.step(shell, tick) {
            if let Event::Refused { why, .. } = event {
                let is_empty_handed = !matches!(self.hand.tool, Tool::Seeds(_));
                self.display.say(match (command, why) {
                    (Command::Tend(_), Refusal::NoSoil | Refusal::NotNow) if is_empty_handed => {
                        "Nothing of yours is there. Choose a piece in the palette to build it."
                    }
                    _ => words::refusal(why),
                });
            }
        }
    }
}
