//! What every screen works with: the painter, the speaker, the settings and the store.

use macroquad::miniquad::date;
use macroquad::prelude::*;

use super::clock::LONGEST_FRAME;
use super::toasts::Toasts;
use crate::audio::Audio;
use crate::input::{Action, Bindings, Controls, Device, Input, Scheme};
use crate::level::printable;
use crate::platform::devices::Devices;
use crate::platform::fullscreen::Fullscreen;
use crate::platform::page;
use crate::store::{Settings, Store};
use crate::ui::{self, Cards, Item, Menu, Painter};

pub struct Shell {
    pub painter: Painter,
    pub controls: Controls,
    pub audio: Audio,
    pub store: Store,
    pub settings: Settings,
    pub toasts: Toasts,
    pub fullscreen: Fullscreen,
    /// The length of the last frame.
    pub seconds: f32,
    devices: Devices,
    saved_settings: Settings,
    announced: String,
}

impl Shell {
    pub fn open() -> Self {
        // First, so that keys pressed while the art loads count.
        let devices = Devices::open();
        let mut controls = Controls::new(match devices.expects_touch() {
            true => Device::Touch,
            false => Device::Keyboard,
        });
        let (store, mut toasts) = (Store::open(), Toasts::default());
        let mut settings = toasts.note(store.load_settings());
        let old_keys = std::mem::take(&mut settings.keys);
        settings.controls.extend(Bindings::migrate(old_keys));
        let (bindings, ignored) = Bindings::from_settings(&settings.controls);
        controls.set_bindings(bindings);
        toasts.add_all(ignored.into_iter().map(printable).map(|id| {
            format!("In the settings file, the buttons for \"{id}\" are ignored: choose them again under Settings.")
        }));
        let mut fullscreen = Fullscreen::default();
        // A browser goes fullscreen only at a key or a click.
        if !page::IS_BROWSER {
            fullscreen.set(settings.fullscreen);
        }
        Self {
            painter: Painter::new(),
            controls,
            audio: Audio::start(),
            store,
            saved_settings: settings.clone(),
            settings,
            toasts,
            fullscreen,
            seconds: 0.0,
            devices,
            announced: String::new(),
        }
    }

    /// Returns the input for the screen on top, which is worked by `scheme`.
    pub fn begin_frame(&mut self, scheme: &Scheme) -> Input {
        self.seconds = get_frame_time().clamp(0.0, LONGEST_FRAME);
        self.painter.begin();
        let surface = self.painter.surface();
        let events = self.devices.poll();
        let input = self
            .controls
            .frame(events, scheme.clone(), surface, date::now());
        // In a browser F11 is the browser's own.
        if input.pressed(Action::Fullscreen) && !page::IS_BROWSER {
            self.set_fullscreen(!self.fullscreen.is_on());
        }
        input
    }

    pub fn end_frame(&mut self, scheme: &Scheme, input: &Input) {
        self.painter.use_interface_space();
        match input.device {
            Device::Touch => ui::draw_touch_controls(&mut self.painter, &self.controls, input),
            Device::Pad(_) if scheme.has_pad_pointer => {
                ui::draw_pad_pointer(&mut self.painter, input)
            }
            _ => {}
        }
        self.toasts
            .show(&mut self.painter, self.seconds, scheme.context);
        self.painter.flush();
        self.audio
            .set_volumes(self.settings.effects_volume, self.settings.music_volume);
        self.audio.update(self.seconds);
        // A slider that is being dragged is saved once, when it is let go.
        if !input.pointer.is_down() {
            self.save_settings();
        }
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        self.fullscreen.set(on);
        self.settings.fullscreen = on;
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.settings.controls = bindings.to_settings();
        self.controls.set_bindings(bindings);
    }

    /// Shows a menu with its sounds, and returns the item that was used.
    pub fn menu(
        &mut self,
        menu: &mut Menu,
        input: &Input,
        area: Rect,
        items: &mut [Item],
    ) -> Option<usize> {
        let focus = menu.focus;
        let used = menu.show(&mut self.painter, input, area, items);
        match used.map(|index| &items[index]) {
            Some(Item::Button(_) | Item::Toggle(..)) => self.audio.play("menu-select", 1.0, 1.0),
            Some(Item::Pager(..)) => self.audio.play("menu-move", 1.0, 1.0),
            None if menu.focus != focus => self.audio.play("menu-move", 1.0, 1.0),
            _ => {}
        }
        used
    }

    /// Shows cards and buttons with their sounds, and returns the one that was chosen.
    pub fn pick(
        &mut self,
        focus: &mut Cards,
        input: &Input,
        cards: &[Rect],
        buttons: &[(Rect, &str)],
    ) -> Option<usize> {
        let before = focus.focus;
        let chosen = focus.show(&mut self.painter, input, cards, buttons);
        match chosen {
            Some(index) if index >= cards.len() => self.audio.play("menu-select", 1.0, 1.0),
            None if focus.focus != before => self.audio.play("menu-move", 1.0, 1.0),
            _ => {}
        }
        chosen
    }

    /// Shows a column of buttons, and returns what the chosen one stands for.
    pub fn choose<T: Copy>(
        &mut self,
        menu: &mut Menu,
        input: &Input,
        area: Rect,
        choices: &[(impl AsRef<str>, T)],
    ) -> Option<T> {
        let mut items: Vec<Item> = choices
            .iter()
            .map(|(label, _)| Item::Button(label.as_ref()))
            .collect();
        self.menu(menu, input, area, &mut items)
            .map(|index| choices[index].1)
    }

    /// Writes the settings, if they have changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            let saved = (self.store).save_settings(&self.saved_settings, &self.settings);
            self.toasts.report(saved);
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
