//! The settings. Each change is felt and saved at once.

use super::keys::KeysMenu;
use crate::app::dialog::draw_note_dialog;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Device, Input};
use crate::platform::page::IS_BROWSER;
use crate::ui::{Item, Menu};

#[derive(Clone, Copy)]
enum Row {
    Music,
    Effects,
    Fullscreen,
    Shake,
    Flashes,
    Gentle,
    Controls,
    Back,
}

#[derive(Default)]
pub struct SettingsMenu {
    menu: Menu,
}

impl Screen for SettingsMenu {
    fn name(&self) -> String {
        "settings".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let (mut settings, mut is_fullscreen) = (shell.settings.clone(), shell.fullscreen.is_on());
        let (rows, mut items): (Vec<Row>, Vec<Item>) = [
            (
                Row::Music,
                Item::Slider("Music", &mut settings.music_volume),
            ),
            (
                Row::Effects,
                Item::Slider("Effects", &mut settings.effects_volume),
            ),
            (
                Row::Fullscreen,
                Item::Toggle("Fullscreen", &mut is_fullscreen),
            ),
            (
                Row::Shake,
                Item::Toggle("Screen shake", &mut settings.shake),
            ),
            (Row::Flashes, Item::Toggle("Flashes", &mut settings.flashes)),
            (
                Row::Gentle,
                Item::Toggle("Gentle season", &mut settings.gentle),
            ),
            (Row::Controls, Item::Button("Controls")),
            (Row::Back, Item::Button("Back")),
        ]
        .into_iter()
        .filter(|(row, _)| !matches!(row, Row::Fullscreen) || shell.fullscreen.is_offered())
        .unzip();
        let note = hint(rows[self.menu.focus.min(rows.len() - 1)], input);
        let area = draw_note_dialog(
            &mut shell.painter,
            "Settings",
            (&note, 1),
            220.0,
            rows.len(),
        );
        let used = shell.menu(&mut self.menu, input, area, &mut items);
        shell.settings = settings;
        match used.map(|index| rows[index]) {
            Some(Row::Effects) => shell.audio.play("menu-move", 1.0, 1.0),
            Some(Row::Fullscreen) => shell.set_fullscreen(is_fullscreen),
            Some(Row::Controls) => return Next::push(KeysMenu::default()),
            Some(Row::Back) => return Next::Pop,
            _ => {}
        }
        Next::pop_if(input.pressed(Action::Back))
    }
}

fn hint(row: Row, input: &Input) -> String {
    match row {
        Row::Music | Row::Effects if input.device == Device::Touch => {
            "Drag to change the volume.".into()
        }
        Row::Music | Row::Effects => "Left and right change the volume.".into(),
        Row::Fullscreen => match input.label(Action::Fullscreen) {
            Some(key) if !IS_BROWSER => format!("{key} does this at any time."),
            _ => "The game fills the screen.".into(),
        },
        Row::Flashes => "Hits and blasts light up.".into(),
        Row::Shake => "Heavy blows jolt the view.".into(),
        Row::Gentle => "The season cannot be lost.".into(),
        Row::Controls => "Choose which keys and buttons do what.".into(),
        Row::Back => "Each change is saved at once.".into(),
    }
}
