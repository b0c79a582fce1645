//! Tells the player which buttons do what: always in a corner, and in so many words at first.

use macroquad::prelude::*;

use super::{CAPTION, MARGIN, TOP_ROW, draw_plate, pause_button, slot_of};
use crate::input::{Action, Button, Device, Input};
use crate::rules::{Deed, Mode};
use crate::sim::{Chore, Item, Phase, World};
use crate::ui::{Painter, Space, Style, palette};
use crate::view::Moment;
use crate::words;

const ROW_PITCH: f32 = 16.0;
const LESSON: Style = Style::new(palette::INK).centred();
/// What the top panels and a lesson's own frame take of the screen's width.
const PANELS_WIDTH: f32 = 312.0;
/// From this width, a lesson fits between the two top panels.
const ROOM_FOR_LESSON: f32 = 600.0;

/// What the prompts call the buttons of the device in use.
pub struct KeyNames<'a> {
    input: &'a Input,
    /// They are labelled buttons on a touch screen, so they need no list.
    pub are_buttons: bool,
}

impl<'a> KeyNames<'a> {
    pub fn of(input: &'a Input) -> Self {
        let are_buttons = input.device == Device::Touch;
        Self { input, are_buttons }
    }

    pub fn name(&self, action: Action) -> String {
        let label = self.input.label(action);
        label.unwrap_or_else(|| action.title().into())
    }

    /// Use flips too, and a gamepad has no button to spare.
    pub fn flip(&self) -> String {
        let label = self
            .input
            .label(Action::Flip)
            .or(self.input.label(Action::Use));
        label.unwrap_or_else(|| Action::Flip.title().into())
    }

    fn walk(&self) -> String {
        match self.input.direction_labels(Action::WALKS).join(" or ") {
            _ if self.are_buttons => "the stick".into(),
            names => names.replace("Left stick", "the left stick"),
        }
    }

    /// With the mouse's button, if it has one.
    fn name_or_mouse(&self, action: Action) -> String {
        let mut buttons = self.input.bindings.buttons(action).iter();
        let mouse = match buttons.find(|button| matches!(button, Button::Mouse(_))) {
            _ if self.input.device != Device::Keyboard => return self.name(action),
            Some(Button::Mouse(button)) => format!("the {button:?} mouse button").to_lowercase(),
            _ if action == Action::Sling => "click".into(),
            _ => return self.name(action),
        };
        format!("{} (or {mouse})", self.name(action))
    }

    /// What takes any item in hand.
    fn choose(&self) -> String {
        match Action::ITEMS.map(|item| self.input.label(item)) {
            [Some(first), .., Some(last)] => format!("{first}-{last}"),
            _ => format!(
                "{} {}",
                self.name(Action::PreviousItem),
                self.name(Action::NextItem)
            ),
        }
    }

    /// What takes the fence in hand, to follow the word "Press".
    fn fence(&self, world: &World) -> String {
        let own = Action::ITEMS.get(slot_of(world, Item::Fence));
        match own.and_then(|&action| self.input.label(action)) {
            Some(label) => label,
            None if self.are_buttons => "the fence's slot".into(),
            None => format!("{} to reach the fence", self.name(Action::NextItem)),
        }
    }
}

/// Draws an action's button and its meaning, if the device has one. Returns their width.
pub fn draw_prompt(
    painter: &mut Painter,
    input: &Input,
    action: Action,
    meaning: &str,
    corner: Vec2,
) -> f32 {
    let label = input.label(action);
    label.map_or(0.0, |label| draw_key_row(painter, &label, meaning, corner))
}

/// Draws a key and what it does from their top left, and returns their width.
pub fn draw_key_row(painter: &mut Painter, key: &str, action: &str, corner: Vec2) -> f32 {
    let cap = painter.key_cap(key, corner) + 4.0;
    cap + painter.text(action, corner + vec2(cap, 1.0), CAPTION).x
}

/// Returns where the list lies.
pub fn draw_controls(painter: &mut Painter, now: Moment, keys: &KeyNames) -> Rect {
    let actions: &[Action] = match (now.world.mode(), now.state.calendar.phase) {
        (Mode::Sandbox, _) => &[Action::Overlay, Action::Pause],
        (_, Phase::Night) => &[Action::Shield, Action::Sling, Action::Dash],
        _ => &[Action::Use, Action::NextItem, Action::Dash],
    };
    let walk = keys
        .input
        .direction_labels(Action::WALKS)
        .into_iter()
        .take(1);
    let mut rows: Vec<_> = walk.map(|name| (name, "Walk")).collect();
    rows.extend(actions.iter().map(|&action| match action {
        Action::NextItem => (keys.choose(), "Choose"),
        _ => (keys.name(action), action.title()),
    }));
    let view = painter.view();
    // An upright phone has no room beside the hotbar.
    let bottom = view.bottom() - MARGIN - if view.w < 400.0 { 64.0 } else { 0.0 };
    let mut list = Rect::new(MARGIN, bottom - ROW_PITCH * rows.len() as f32, 0.0, 0.0);
    for (key, action) in rows {
        let width = draw_key_row(painter, &key, action, vec2(list.x, list.bottom()));
        (list.w, list.h) = (list.w.max(width), list.h + ROW_PITCH);
    }
    list
}

/// What Use would do, beside where it would do it.
pub fn draw_chore(painter: &mut Painter, world: Space, now: Moment, keys: &KeyNames) {
    let Some(target) = now.world.chore() else {
        return;
    };
    // Clear of the farmer: under a target that is lower down, else over both.
    let farmer = now.farmer();
    let (y, lift) = match target.at.y - farmer.y {
        below if below > 32.0 => (target.at.y + 36.0, 0.0),
        // Over both is the trader's face.
        _ if target.chore == Chore::Trade => (farmer.y + 44.0, 0.0),
        _ => ((target.at.y - 40.0).min(farmer.y - 62.0), 19.0),
    };
    let top = painter.space.under(world.to_screen(vec2(target.at.x, y))) - Vec2::Y * lift;
    let draw_backing = |painter: &mut Painter, width: f32| {
        let plate = Rect::new((top.x - width / 2.0).round(), top.y.round(), width, 19.0);
        draw_plate(painter, plate);
        plate
    };
    if let Some(refusal) = target.refusal {
        let style = Style::new(palette::PINK).centred();
        let plate = draw_backing(
            painter,
            painter.measure(words::refusal(refusal), style).x + 10.0,
        );
        painter.label(words::refusal(refusal), plate, style);
    } else {
        let (key, label) = (
            keys.name(Action::Use),
            words::chore(now.world.rules(), target.chore),
        );
        let width = painter.key_cap_size(&key).x + painter.measure(&label, CAPTION).x + 10.0;
        let plate = draw_backing(painter, width);
        draw_key_row(painter, &key, &label, plate.point() + 2.0);
    }
}

/// The first days' teaching. Returns where the note lies.
pub fn draw_lesson(painter: &mut Painter, world: &World, deed: Deed, keys: &KeyNames) -> Rect {
    let (view, text) = (painter.view(), lesson_text(world, deed, keys));
    // Between the two panels where there is room, else under them.
    let (top, room) = if view.w < ROOM_FOR_LESSON {
        (TOP_ROW + 3.0, view.w - 40.0)
    } else {
        (
            MARGIN,
            view.w - PANELS_WIDTH - 2.0 * pause_button(painter).w,
        )
    };
    let width = (painter.measure(&text, LESSON).x + 2.0).min(room);
    let height = painter.paragraph_height(&text, width, LESSON);

    let corner = vec2((view.center().x - width / 2.0).round(), top + 8.0);
    let note = Rect::new(corner.x - 12.0, top, width + 24.0, height + 16.0);
    painter.panel(note);
    painter.paragraph(&text, corner, width, LESSON);
    note
}

pub fn lesson_text(world: &World, deed: Deed, keys: &KeyNames) -> String {
    let names = [
        ("{walk}", keys.walk()),
        ("{use}", keys.name(Action::Use)),
        ("{shield}", keys.name_or_mouse(Action::Shield)),
        ("{sling}", keys.name_or_mouse(Action::Sling)),
        ("{dash}", keys.name(Action::Dash)),
        ("{flip}", keys.flip()),
        ("{fence}", keys.fence(world)),
    ];
    names
        .iter()
        .fold(words::lesson(deed).into(), |text: String, (gap, name)| {
            text.replace(gap, name)
        })
}
