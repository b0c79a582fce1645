//! Makes each tick's `sim::Input` from the player's actions.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::input::{Action, Input, Latch};
use crate::sim::{self, Aim, Command, Item, World};
use crate::ui::Painter;
use crate::view::hud;

#[derive(Default)]
pub struct Steering {
    latch: Latch,
    /// The point of the world that the pointer aims at, while it has a part in the play.
    target: Option<Vec2>,
    /// A click that is over, but that no tick has aimed yet.
    owes_aim: bool,
    stick: Vec2,
    /// Choices that wait for a tick each.
    commands: VecDeque<Command>,
}

impl Steering {
    /// Takes in a frame's input.
    pub fn read(&mut self, shell: &mut Shell, input: &Input, stage: &Stage) {
        if stage.world.rules().switches.building
            && stage.world.state().calendar.phase != sim::Phase::Night
        {
            // The pointer is building.
            return self.take_in(input, Vec2::ZERO, false);
        }
        let painter = &shell.painter;
        let grip = input.grip(painter.space);
        let slot = grip
            .filter(|_| hud::has_hotbar(&stage.world))
            .and_then(|at| hud::item_under(&stage.world, painter, at));
        let is_on_world = |at| slot.is_none() && !is_on_display(stage, painter, at);
        let pointer = input.pointer(stage.scene.space);
        self.take_in(input, pointer, grip.is_some_and(is_on_world));

        let clicked = slot.filter(|_| input.pointer.pressed);
        if hud::has_hotbar(&stage.world)
            && let Some(item) = clicked.or_else(|| self.item_asked_for(input, &stage.world))
        {
            shell.audio.play("menu-move", 1.0, 1.0);
            self.commands = [Command::Select(item)].into();
        }
    }

    /// A drag that began on the world slings at `pointer`.
    pub(super) fn take_in(&mut self, input: &Input, pointer: Vec2, grips_world: bool) {
        self.latch.feed(input);
        if grips_world && input.pointer.pressed {
            self.latch.press(Action::Sling);
        }
        if grips_world && input.pointer.is_down() {
            self.latch.hold(Action::Sling);
        }
        if grips_world || input.uses_mouse_button {
            (self.target, self.owes_aim) = (Some(pointer), true);
        } else if !self.owes_aim {
            self.target = None;
        }
        self.stick = input.aim;
    }

    pub fn tick(&mut self, world: &World, gentle: bool) -> sim::Input {
        let mut take = |action| self.latch.take(action);
        let held = sim::Input {
            up: take(Action::WalkUp),
            down: take(Action::WalkDown),
            left: take(Action::WalkLeft),
            right: take(Action::WalkRight),
            work: take(Action::Use),
            dash: take(Action::Dash),
            shield: take(Action::Shield),
            sling: take(Action::Sling),
            flip: take(Action::Flip),
            ..sim::Input::default()
        };
        // Use has no other job while meteors fall on a table.
        let switches = &world.rules().switches;
        let uses_flip = held.work && switches.building && (switches.tap || !world.may_build());
        self.owes_aim = false;
        let to_target = self.target.map(|at| at - world.state().farmer.position);
        let direction = to_target.or(self.stick.try_normalize());
        let is_outdated = world.setting().is_season() && world.state().options.gentle != gentle;
        sim::Input {
            aim: direction
                .filter(|_| held.sling || held.shield)
                .map(Aim::toward),
            command: is_outdated
                .then_some(Command::Gentle(gentle))
                .or_else(|| self.commands.pop_front()),
            flip: world.terrain().has_flippers() && (held.flip || uses_flip),
            ..held
        }
    }

    /// Drops the presses that no tick has used, as another screen opens.
    pub fn let_go(&mut self) {
        self.latch = Latch::default();
    }

    /// By its number, by next and previous, or by the wheel.
    fn item_asked_for(&self, input: &Input, world: &World) -> Option<Item> {
        let from = match self.commands.back() {
            Some(&Command::Select(item)) => item,
            _ => world.state().farmer.holding,
        };
        let mut slot = hud::slot_of(world, from) as i32 - input.wheel;
        for action in input.actions() {
            slot = match Action::ITEMS.iter().position(|&item| item == action) {
                Some(number) => number as i32,
                None => {
                    slot + i32::from(action == Action::NextItem)
                        - i32::from(action == Action::PreviousItem)
                }
            };
        }
        let items = world.items();
        let item = items[slot.rem_euclid(items.len() as i32) as usize];
        (item != from).then_some(item)
    }
}

fn is_on_display(stage: &Stage, painter: &Painter, at: Vec2) -> bool {
    stage.inspection.is_open || hud::pause_button(painter).contains(at)
}
