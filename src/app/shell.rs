//! What every screen works with: the painter, the input, the speaker and the store.

use macroquad::prelude::*;

use super::clock::LONGEST_FRAME;
use super::input::{Bindings, Controls, fixed};
use super::toasts::Toasts;
use crate::audio::Audio;
use crate::platform::page;
use crate::store::{Settings, Store};
use crate::ui::{self, Item, Menu, Painter};

pub struct Shell {
    pub painter: Painter,
    /// What menus read.
    pub input: ui::Input,
    /// What play reads.
    pub controls: Controls,
    pub audio: Audio,
    pub store: Store,
    pub settings: Settings,
    pub toasts: Toasts,
    /// The length of the last frame.
    pub seconds: f32,
    saved_settings: Settings,
    is_fullscreen: bool,
    /// A menu has been shown in this frame.
    has_menu: bool,
    announced: String,
}

impl Shell {
    pub fn open() -> Self {
        let (store, mut toasts, mut controls) =
            (Store::open(), Toasts::default(), Controls::default());
        // Keys that are pressed while the art loads count.
        controls.update();
        let mut settings = toasts.note(store.load_settings());
        // A browser goes fullscreen only at a key or a click.
        settings.fullscreen &= !page::IS_BROWSER;
        controls.bindings = toasts.note(Bindings::from_settings(&settings.keys));
        Self {
            painter: Painter::new(),
            input: ui::Input::default(),
            controls,
            audio: Audio::start(),
            store,
            saved_settings: settings.clone(),
            settings,
            toasts,
            seconds: 0.0,
            is_fullscreen: false,
            has_menu: false,
            announced: String::new(),
        }
    }

    pub fn begin_frame(&mut self) {
        self.seconds = get_frame_time().clamp(0.0, LONGEST_FRAME);
        self.input.update();
        self.controls.update();
        if self.pressed(fixed::FULLSCREEN) && !page::IS_BROWSER {
            self.settings.fullscreen ^= true;
            self.save_settings();
        }
        self.painter.begin();
    }

    pub fn end_frame(&mut self) {
        self.painter.use_interface_space();
        let has_menu = std::mem::take(&mut self.has_menu);
        self.toasts.show(&mut self.painter, self.seconds, has_menu);
        self.painter.flush();
        self.audio
            .set_volumes(self.settings.effects_volume, self.settings.music_volume);
        self.audio.update(self.seconds);
        if self.is_fullscreen != self.settings.fullscreen {
            self.is_fullscreen = self.settings.fullscreen;
            set_fullscreen(self.is_fullscreen);
        }
    }

    /// Whether `key` went down in this frame.
    pub fn pressed(&self, key: KeyCode) -> bool {
        self.controls.pressed.contains(&key)
    }

    /// How often `key` went down or repeated in this frame.
    pub fn typed(&self, key: KeyCode) -> usize {
        self.controls
            .typed
            .iter()
            .filter(|&&typed| typed == key)
            .count()
    }

    /// Keeps the presses made on one screen from working the next.
    pub fn forget_input(&mut self) {
        self.input.clear();
        self.controls.pressed.clear();
        self.controls.spend_all();
    }

    /// Shows a menu with its sounds, and returns the item that was used.
    pub fn menu(&mut self, menu: &mut Menu, area: Rect, items: &mut [Item]) -> Option<usize> {
        self.has_menu = true;
        let focus = menu.focus;
        let used = menu.show(&mut self.painter, &self.input, area, items);
        match used.map(|index| &items[index]) {
            Some(Item::Button(_) | Item::Toggle(..)) => self.audio.play("menu-select", 1.0, 1.0),
            None if menu.focus != focus => self.audio.play("menu-move", 1.0, 1.0),
            _ => {}
        }
        used
    }

    /// Shows a menu that takes no input.
    pub fn idle_menu(&mut self, menu: &mut Menu, area: Rect, items: &mut [Item]) {
        self.has_menu = true;
        menu.show(&mut self.painter, &ui::Input::default(), area, items);
    }

    /// Shows a column of buttons, and returns what the chosen one stands for.
    pub fn choose<T: Copy>(
        &mut self,
        menu: &mut Menu,
        area: Rect,
        choices: &[(&str, T)],
    ) -> Option<T> {
        let mut items: Vec<Item> = choices
            .iter()
            .map(|(label, _)| Item::Button(label))
            .collect();
        self.menu(menu, area, &mut items)
            .map(|index| choices[index].1)
    }

    /// Writes the settings, if they have changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            self.toasts.report(self.store.save_settings(&self.settings));
            self.saved_settings = self.settings.clone();
        }
    }

    /// Tells the web page which screen is showing.
    pub fn announce(&mut self, screen: String) {
        if screen != self.announced {
            page::announce(&screen);
            self.announced = screen;
        }
    }
}
