//! Turns a frame's input into what the player means: by mouse, finger, keys or gamepad.

use macroquad::prelude::*;

use super::advice::Pointing;
use super::entries::Entry;
use super::hand::{Grip, Hand, Intent, Tool, built};
use super::layout::Layout;
use crate::input::{Action, Device, Input};
use crate::sim::World;
use crate::ui::Space;

/// How far a press must go to be a drag, in interface units.
const DRAG: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Hand(Intent),
    /// A slot or button of the palette is used.
    Choose(Entry),
    /// The keys move along the palette.
    Browse(i32),
    Zoom(i32),
    /// By so many times, about a point of the world.
    Magnify(f32, Vec2),
    /// In world pixels.
    Pan(Vec2),
}

/// Where things lay on the screen when it was last drawn.
pub struct Screen<'a> {
    pub interface: Space,
    pub world: Space,
    pub layout: &'a Layout,
    pub handle: Option<Vec2>,
    /// The size of a target, and so of the handle.
    pub target: f32,
    pub pause_button: Rect,
    pub is_zoomed: bool,
}

impl Screen<'_> {
    fn is_on_world(&self, at: Vec2) -> bool {
        at.y >= self.layout.table.y && !self.layout.covers(at) && !self.pause_button.contains(at)
    }

    fn is_on_handle(&self, at: Vec2) -> bool {
        self.handle
            .is_some_and(|knob| knob.distance(at) < 0.6 * self.target)
    }
}

/// What the pointer has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    Table,
    /// A finger that would sow, build or pour at once. It may be the first of a pinch.
    Undecided,
    /// On bare ground, where it pans. It was last here, in screen pixels.
    Ground(Vec2),
    Slot(Entry),
}

pub struct Gestures {
    pub pointing: Pointing,
    drag: Option<Drag>,
    /// Where the present drag is taken to have begun, in screen pixels.
    aim: Vec2,
    was_stick_leaning: bool,
}

impl Gestures {
    pub fn new(device: Device) -> Self {
        Self {
            pointing: match device {
                Device::Keyboard => Pointing::Mouse,
                Device::Touch => Pointing::Finger,
                Device::Pad(_) => Pointing::Buttons,
            },
            drag: None,
            aim: Vec2::ZERO,
            was_stick_leaning: false,
        }
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn read(
        &mut self,
        input: &Input,
        screen: &Screen,
        hand: &Hand,
        world: &World,
    ) -> Vec<Gesture> {
        let is_walking = hand.tool == Tool::Walk;
        let moves_cursor = |action| {
            Action::WALKS.contains(&action) && !is_walking
                || [Action::NextEntry, Action::PreviousEntry].contains(&action)
        };
        let pointer = &input.pointer;
        self.pointing = match input.device {
            Device::Touch => Pointing::Finger,
            Device::Pad(_) => Pointing::Buttons,
            _ if pointer.moved || pointer.grip.is_some() => Pointing::Mouse,
            _ if input.actions().any(moves_cursor) => Pointing::Buttons,
            _ if self.pointing == Pointing::Finger => Pointing::Mouse,
            _ => self.pointing,
        };
        let mut gestures = match self.pointing {
            Pointing::Buttons => Vec::new(),
            _ => self.read_pointer(input, screen, hand, world),
        };
        if let Some(pinch) = input.pinch {
            let [before, now] = pinch.middles().map(|pixel| screen.world.under(pixel));
            gestures.push(Gesture::Magnify(pinch.spread(), before));
            gestures.push(Gesture::Pan((before - now) / pinch.spread()));
        }
        gestures.extend(read_buttons(input, screen.layout, is_walking));
        if !input.held(Action::Use) && self.drag.is_none() {
            gestures.push(Gesture::Hand(Intent::EndUse));
        }
        let is_turning = hand.can_turn(world) || matches!(hand.tool, Tool::Tap { .. });
        match input.wheel {
            0 => {}
            notches if is_turning => gestures.push(Gesture::Hand(Intent::Turn(-notches))),
            notches => gestures.push(Gesture::Zoom(notches)),
        }
        let is_leaning = input.aim.y.abs() > 0.7;
        if !std::mem::replace(&mut self.was_stick_leaning, is_leaning) && is_leaning {
            gestures.push(Gesture::Zoom(-input.aim.y.signum() as i32));
        }
        gestures
    }

    fn read_pointer(
        &mut self,
        input: &Input,
        screen: &Screen,
        hand: &Hand,
        world: &World,
    ) -> Vec<Gesture> {
        let (pointer, layout) = (&input.pointer, screen.layout);
        let on_world = |pixel: Vec2| {
            let is_covered = layout.covers(screen.interface.under(pixel));
            (!is_covered).then(|| screen.world.under(pixel))
        };
        let point = |pixel| Gesture::Hand(Intent::Point(on_world(pixel)));
        let mut gestures = Vec::new();
        let is_finger = self.pointing == Pointing::Finger;
        if let Some(grip) = pointer.grip.filter(|_| pointer.pressed) {
            self.aim = if is_finger {
                near_piece(grip, screen, hand, world)
            } else {
                grip
            };
            let (drag, first) = begin(self.aim, screen, hand, world, is_finger);
            self.drag = drag;
            gestures.extend([point(self.aim)].into_iter().chain(first));
        }
        let Some(grip) = pointer.grip else {
            // A drag that the window lost is dropped, and makes no change.
            if self.drag.take() == Some(Drag::Table) && hand.grip.is_some() {
                gestures.push(Gesture::Hand(Intent::PutAway));
            }
            // A mouse that has never moved is nowhere.
            let is_hovering = self.pointing == Pointing::Mouse && pointer.at != Vec2::ZERO;
            gestures.extend(is_hovering.then(|| point(pointer.at)));
            return gestures;
        };
        let is_drag = grip.distance(pointer.at) > DRAG * screen.interface.scale;
        if self.drag == Some(Drag::Undecided) && (is_drag || pointer.released) {
            self.drag = Some(Drag::Table);
            gestures.extend([point(self.aim), Gesture::Hand(Intent::Press)]);
        }
        // A finger wobbles, and must not carry a piece over the edge of its tile by a tap.
        gestures.push(point(if is_drag { pointer.at } else { self.aim }));
        if let Some(Drag::Ground(last)) = &mut self.drag {
            let moved = std::mem::replace(last, pointer.at) - pointer.at;
            gestures.push(Gesture::Pan(moved / screen.world.scale));
        }
        if pointer.released {
            let click = [Intent::Press, Intent::Release].map(Gesture::Hand);
            let is_dropped =
                on_world(pointer.at).is_some_and(|at| built(world, world.cell_at(at)).is_none());
            match self.drag.take() {
                Some(Drag::Table) => gestures.push(Gesture::Hand(Intent::Release)),
                Some(Drag::Ground(_)) if !is_drag => gestures.extend(click),
                Some(Drag::Slot(entry)) if entry.is_ware() && is_dropped => gestures.extend(click),
                Some(Drag::Slot(Entry::Tool(_))) => {}
                Some(Drag::Slot(entry))
                    if layout.entry_at(input.pointer(screen.interface)) == Some(entry) =>
                {
                    gestures.push(Gesture::Choose(entry));
                }
                _ => {}
            }
        }
        gestures
    }
}

/// A tile is smaller than a fingertip, so an empty hand that just misses a piece still gets it.
fn near_piece(pixel: Vec2, screen: &Screen, hand: &Hand, world: &World) -> Vec2 {
    let (at, cell) = (
        screen.interface.under(pixel),
        world.cell_at(screen.world.under(pixel)),
    );
    let is_on_something = built(world, cell).is_some() || cell.is_farmable(world.level());
    if is_on_something || hand.is_full() || !screen.is_on_world(at) || screen.is_on_handle(at) {
        return pixel;
    }
    let pieces = world.state().land.table.pieces.iter();
    let centres = pieces.map(|piece| screen.world.to_screen(world.cell_centre(piece.cell)));
    let near = centres
        .filter(|centre| centre.distance(pixel) < screen.target * screen.interface.scale / 2.0);
    near.min_by(|a, b| a.distance(pixel).total_cmp(&b.distance(pixel)))
        .unwrap_or(pixel)
}

/// The drag that a press at `pixel` begins, and what it does at once.
fn begin(
    pixel: Vec2,
    screen: &Screen,
    hand: &Hand,
    world: &World,
    is_finger: bool,
) -> (Option<Drag>, Option<Gesture>) {
    let (at, cell) = (
        screen.interface.under(pixel),
        world.cell_at(screen.world.under(pixel)),
    );
    if let Some(entry) = screen.layout.entry_at(at) {
        // A tool is taken at once, so that it can be dragged onto the table.
        let taken = entry.is_tool().then_some(Gesture::Choose(entry));
        return (Some(Drag::Slot(entry)), taken);
    }
    let is_bare = built(world, cell).is_none() && !cell.is_farmable(world.level());
    let is_carrying = matches!(hand.grip, Some(Grip::Carry(_)));
    let intent = match hand.tool {
        _ if !screen.is_on_world(at) => {
            return (None, None);
        }
        _ if screen.is_on_handle(at) && !is_carrying => Intent::GrabHandle,
        _ if screen.is_zoomed && is_bare && !hand.is_full() => {
            return (Some(Drag::Ground(pixel)), None);
        }
        Tool::Piece(_) if !world.rules().switches.tap => Intent::Press,
        tool if is_finger && (built(world, cell).is_none() || matches!(tool, Tool::Tap { .. })) => {
            return (Some(Drag::Undecided), None);
        }
        _ => Intent::Press,
    };
    (Some(Drag::Table), Some(Gesture::Hand(intent)))
}

fn read_buttons(input: &Input, layout: &Layout, is_walking: bool) -> impl Iterator<Item = Gesture> {
    input.presses.iter().filter_map(move |press| {
        let intent = match press.action {
            Action::WalkUp if !is_walking => Intent::Step((0, -1)),
            Action::WalkLeft if !is_walking => Intent::Step((-1, 0)),
            Action::WalkDown if !is_walking => Intent::Step((0, 1)),
            Action::WalkRight if !is_walking => Intent::Step((1, 0)),
            Action::TurnLeft => Intent::Turn(-1),
            Action::TurnRight => Intent::Turn(1),
            Action::Undo => Intent::Undo,
            Action::NextEntry => return Some(Gesture::Browse(1)),
            Action::PreviousEntry => return Some(Gesture::Browse(-1)),
            Action::ZoomIn => return Some(Gesture::Zoom(1)),
            Action::ZoomOut => return Some(Gesture::Zoom(-1)),
            _ if press.is_repeat => return None,
            Action::Use if !is_walking => Intent::Use,
            Action::TakeBack => Intent::TakeBack,
            Action::PutAway => Intent::PutAway,
            action => {
                let number = Action::WARES.iter().position(|&own| own == action);
                let mut entries = layout.entries.iter().copied();
                let entry = match number {
                    Some(number) => entries.filter(|entry| entry.is_ware()).nth(number),
                    None => entries.find(|&entry| shortcut(entry) == Some(action)),
                };
                return entry.map(Gesture::Choose);
            }
        };
        Some(Gesture::Hand(intent))
    })
}

/// The action that presses a button of the palette.
pub fn shortcut(entry: Entry) -> Option<Action> {
    match entry {
        Entry::Start => Some(Action::Start),
        Entry::Stall => Some(Action::Stall),
        Entry::Undo => Some(Action::Undo),
        _ => None,
    }
}
