//! Makes each tick's input, from the player's hands or from the autoplayer.

use super::Play;
use crate::app::input::{Action, fixed};
use crate::app::shell::Shell;
use crate::sim::{Aim, Command, Input, Item, Mode, Outcome};
use crate::view::hud;

impl Play {
    /// Nothing while the game waits for the player to answer a dialog.
    pub(super) fn next_input(&mut self, shell: &mut Shell) -> Option<Input> {
        let world = &self.stage.world;
        if let Some(autoplayer) = &mut self.autoplayer {
            return (world.state().outcome == Outcome::Playing).then(|| autoplayer.input(world));
        }
        if self.has_dialog() {
            return None;
        }
        let (held, by_mouse) = shell.controls.take_tick();
        let pointer = shell.input.pointer(self.stage.scene.space);
        let is_aiming = by_mouse && (held.sling || held.shield);
        let aim = is_aiming.then(|| Aim::toward(pointer - world.state().player.position));
        let gentle = shell.settings.gentle;
        let is_outdated = world.mode() == Mode::Farm && world.state().options.gentle != gentle;
        let command = is_outdated
            .then_some(Command::Gentle(gentle))
            .or_else(|| self.commands.pop_front());
        Some(Input {
            aim,
            command,
            ..held
        })
    }

    /// Takes an item in hand, by its number, the wheel or a click. Other clicks on the display
    /// are kept from the sling too.
    pub(super) fn choose_item(&mut self, shell: &mut Shell) {
        let (view, state) = (shell.painter.view(), self.stage.world.state());
        let has_hotbar = hud::has_hotbar(state);
        let grip = shell
            .input
            .grip(shell.painter.space)
            .filter(|_| shell.input.pressed);
        let clicked = grip
            .filter(|_| has_hotbar)
            .and_then(|point| hud::item_under(view, point));
        let is_on_display =
            |point| self.stage.inspection.is_open || hud::pause_button(view).contains(point);
        if clicked.is_some() || grip.is_some_and(is_on_display) {
            shell.controls.spend_click();
        }
        if !has_hotbar || self.is_in_menu() || self.has_dialog() || self.autoplayer.is_some() {
            return;
        }
        let by_key = shell.controls.pressed.iter().find_map(|&key| {
            let numbered = fixed::HOTBAR.iter().position(|&number| number == key);
            let is_next = shell.controls.bindings.action(key) == Some(Action::NextItem);
            numbered
                .map(|slot| Item::HOTBAR[slot])
                .or(is_next.then(|| beside(state.player.holding, 1)))
        });
        let wheel = shell.input.wheel;
        let by_wheel =
            (wheel != 0.0).then(|| beside(state.player.holding, -wheel.signum() as isize));
        if let Some(item) = clicked.or(by_key).or(by_wheel) {
            shell.audio.play("menu-move", 1.0, 1.0);
            self.commands.push_back(Command::Select(item));
        }
    }
}

/// The item so many slots to the right, going round at the end.
fn beside(item: Item, slots: isize) -> Item {
    let place = hud::slot_of(item) as isize;
    Item::HOTBAR[(place + slots).rem_euclid(Item::HOTBAR.len() as isize) as usize]
}
