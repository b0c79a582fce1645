//! The settings. Each change is felt at once, and all are written on leaving.

use macroquad::prelude::*;

use super::keys::KeysMenu;
use super::{LESSER, draw_dialog};
use crate::app::shell::Shell;
use crate::ui::{Item, Menu, Nav};

const HINTS: [&str; 7] = [
    "Left and right change the volume.",
    "Left and right change the volume.",
    "F11 does this at any time.",
    "Heavy blows jolt the view.",
    "The season cannot be lost.",
    "Choose which keys do what.",
    "",
];
const EFFECTS: usize = 1;
const KEYS: usize = 5;
const BACK: usize = 6;

#[derive(Default)]
pub struct SettingsMenu {
    menu: Menu,
    keys: Option<KeysMenu>,
}

impl SettingsMenu {
    /// Returns whether it stays open.
    pub fn show(&mut self, shell: &mut Shell) -> bool {
        if let Some(keys) = &mut self.keys {
            if !keys.show(shell) {
                self.keys = None;
            }
            return true;
        }
        let height = Menu::height(HINTS.len());
        let body = draw_dialog(&mut shell.painter, "Settings", vec2(220.0, height + 16.0));
        let mut settings = shell.settings.clone();
        let items = &mut [
            Item::Slider("Music", &mut settings.music_volume),
            Item::Slider("Effects", &mut settings.effects_volume),
            Item::Toggle("Fullscreen", &mut settings.fullscreen),
            Item::Toggle("Screen shake", &mut settings.shake),
            Item::Toggle("Gentle season", &mut settings.gentle),
            Item::Button("Keys"),
            Item::Button("Back"),
        ];
        let used = shell.menu(&mut self.menu, Rect { h: height, ..body }, items);
        shell.settings = settings;
        shell.painter.text(
            HINTS[self.menu.focus],
            vec2(body.center().x, body.y + height + 6.0),
            LESSER.centred(),
        );
        match used {
            Some(EFFECTS) => shell.audio.play("menu-move", 1.0, 1.0),
            Some(KEYS) => self.keys = Some(KeysMenu::default()),
            _ => {}
        }
        let leaves = used == Some(BACK) || shell.input.key(Nav::Back);
        if leaves {
            shell.save_settings();
        }
        !leaves
    }
}
