//! Gamepads on Linux, read from `/dev/input`. gilrs would need udev's headers to build.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode as Key};

use super::state::{PadState, Report};
use crate::platform::devices::event::{PadButton, PadKind};

const FOLDER: &str = "/dev/input";
const LOOK_EVERY: Duration = Duration::from_secs(1);

pub struct Backend(Receiver<Report>);

impl Backend {
    /// Opening a device can take many frames' time, so threads do all the work.
    pub fn open() -> Self {
        let (reports, inbox) = mpsc::channel();
        let watcher = thread::Builder::new().name("gamepads".into());
        watcher.spawn(move || watch(&reports)).ok();
        Self(inbox)
    }

    pub fn poll(&mut self) -> Vec<Report> {
        self.0.try_iter().collect()
    }
}

/// Starts a reader for each pad that is plugged in, now or later.
fn watch(reports: &Sender<Report>) {
    // A device that is not a pad has no reader, and is not opened again.
    let mut known: BTreeMap<PathBuf, Option<JoinHandle<()>>> = BTreeMap::new();
    let mut count = 0;
    loop {
        let entries = std::fs::read_dir(FOLDER).into_iter().flatten().flatten();
        let paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        known.retain(|path, reader| {
            paths.contains(path) && !reader.as_ref().is_some_and(JoinHandle::is_finished)
        });
        for path in paths {
            if path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"event"))
                && !known.contains_key(&path)
                && let Ok(device) = Device::open(&path)
            {
                count += 1;
                let (number, reports) = (count, reports.clone());
                let reader = Pad::of(&device).and_then(|pad| {
                    let read = move || pad.read(device, number, &reports);
                    thread::Builder::new().spawn(read).ok()
                });
                known.insert(path, reader);
            }
        }
        thread::sleep(LOOK_EVERY);
    }
}

struct Pad {
    state: PadState,
    ranges: Vec<(Axis, RangeInclusive<i32>)>,
}

impl Pad {
    fn of(device: &Device) -> Option<Self> {
        let is_pad = device.supported_keys()?.contains(Key::BTN_SOUTH);
        let axes = device.get_absinfo().ok().filter(|_| is_pad)?;
        let ranges = axes.map(|(axis, info)| (axis, info.minimum()..=info.maximum()));
        Some(Self::new(device.input_id().vendor(), ranges.collect()))
    }

    fn new(vendor: u16, ranges: Vec<(Axis, RangeInclusive<i32>)>) -> Self {
        let state = PadState {
            kind: PadKind::of_vendor(vendor),
            ..PadState::default()
        };
        Self { state, ranges }
    }

    /// Returns when the pad is unplugged.
    fn read(mut self, mut device: Device, number: usize, reports: &Sender<Report>) {
        while let Ok(events) = device.fetch_events() {
            for event in events {
                match event.destructure() {
                    EventSummary::Key(_, key, value) => self.set_key(key, value != 0),
                    EventSummary::AbsoluteAxis(_, axis, value) => self.set_axis(axis, value),
                    EventSummary::Synchronization(..) => {
                        reports.send((number, Some(self.state))).ok();
                    }
                    _ => {}
                }
            }
        }
        reports.send((number, None)).ok();
    }

    fn set(&mut self, button: PadButton, is_down: bool) {
        self.state.buttons[button as usize] = is_down;
    }

    fn set_key(&mut self, key: Key, is_down: bool) {
        // Xbox drivers send X as BTN_NORTH and Y as BTN_WEST, the reverse of where they are.
        let is_xbox = self.state.kind == PadKind::Xbox;
        let button = match key {
            Key::BTN_SOUTH => PadButton::South,
            Key::BTN_EAST => PadButton::East,
            Key::BTN_NORTH if is_xbox => PadButton::West,
            Key::BTN_WEST if is_xbox => PadButton::North,
            Key::BTN_NORTH => PadButton::North,
            Key::BTN_WEST => PadButton::West,
            Key::BTN_TL => PadButton::LeftBumper,
            Key::BTN_TR => PadButton::RightBumper,
            Key::BTN_TL2 => PadButton::LeftTrigger,
            Key::BTN_TR2 => PadButton::RightTrigger,
            Key::BTN_SELECT => PadButton::Select,
            Key::BTN_START => PadButton::Start,
            Key::BTN_THUMBL => PadButton::LeftStick,
            Key::BTN_THUMBR => PadButton::RightStick,
            Key::BTN_DPAD_UP | Key::BTN_TRIGGER_HAPPY3 => PadButton::Up,
            Key::BTN_DPAD_DOWN | Key::BTN_TRIGGER_HAPPY4 => PadButton::Down,
            Key::BTN_DPAD_LEFT | Key::BTN_TRIGGER_HAPPY1 => PadButton::Left,
            Key::BTN_DPAD_RIGHT | Key::BTN_TRIGGER_HAPPY2 => PadButton::Right,
            _ => return,
        };
        self.set(button, is_down);
    }

    fn set_axis(&mut self, axis: Axis, value: i32) {
        let range_of = |axis| self.ranges.iter().find(|(own, _)| *own == axis);
        let Some((_, range)) = range_of(axis) else {
            return;
        };
        let (least, most) = (*range.start() as f32, *range.end() as f32);
        let lean = 2.0 * (value as f32 - least) / (most - least) - 1.0;
        // Over Bluetooth many pads have no RX and RY, and put the right stick on Z and RZ.
        let z_is_stick = range_of(Axis::ABS_RX).is_none();
        match axis {
            Axis::ABS_X => self.state.sticks[0].x = lean,
            Axis::ABS_Y => self.state.sticks[0].y = lean,
            Axis::ABS_RX => self.state.sticks[1].x = lean,
            Axis::ABS_RY => self.state.sticks[1].y = lean,
            Axis::ABS_Z if z_is_stick => self.state.sticks[1].x = lean,
            Axis::ABS_RZ if z_is_stick => self.state.sticks[1].y = lean,
            Axis::ABS_Z | Axis::ABS_BRAKE => self.set_trigger(PadButton::LeftTrigger, lean),
            Axis::ABS_RZ | Axis::ABS_GAS => self.set_trigger(PadButton::RightTrigger, lean),
            Axis::ABS_HAT0X => self.set_hat([PadButton::Left, PadButton::Right], value),
            Axis::ABS_HAT0Y => self.set_hat([PadButton::Up, PadButton::Down], value),
            _ => {}
        }
    }

    /// `lean` is -1 at rest. It must come back some way to let go, so that it does not chatter.
    fn set_trigger(&mut self, trigger: PadButton, lean: f32) {
        let was_down = self.state.buttons[trigger as usize];
        self.set(trigger, lean > if was_down { -0.6 } else { -0.3 });
    }

    fn set_hat(&mut self, [less, more]: [PadButton; 2], value: i32) {
        self.set(less, value < 0);
        self.set(more, value > 0);
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    fn held(pad: &Pad) -> Vec<PadButton> {
        let all = PadButton::ALL.into_iter();
        all.filter(|&button| pad.state.buttons[button as usize])
            .collect()
    }

    #[test]
    fn the_left_face_button_is_west_on_xbox_and_playstation_pads_alike() {
        for (vendor, key) in [(0x045e, Key::BTN_NORTH), (0x054c, Key::BTN_WEST)] {
            let mut pad = Pad::new(vendor, Vec::new());
            pad.set_key(key, true);
            assert_eq!(held(&pad), [PadButton::West]);
        }
    }

    #[test]
    fn z_is_a_trigger_by_cable_and_the_right_stick_where_there_is_no_rx() {
        let mut by_cable = Pad::new(0, vec![(Axis::ABS_Z, 0..=255), (Axis::ABS_RX, -9..=9)]);
        for (value, is_down) in [(70, false), (100, true), (70, true), (0, false)] {
            by_cable.set_axis(Axis::ABS_Z, value);
            assert_eq!(held(&by_cable) == [PadButton::LeftTrigger], is_down);
        }
        let mut wireless = Pad::new(0, vec![(Axis::ABS_Z, 0..=65535)]);
        wireless.set_axis(Axis::ABS_Z, 65535);
        assert_eq!(
            (wireless.state.sticks[1], held(&wireless)),
            (vec2(1.0, 0.0), vec![])
        );
    }
}
