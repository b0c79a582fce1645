//! Tells the player which keys do what: always in a corner, and in so many words at first.

use macroquad::prelude::*;

use super::{CAPTION, MARGIN, TOP_ROW, draw_plate, slot_of};
use crate::sim::{Chore, Deed, Item, Mode, Phase};
use crate::ui::{Painter, Space, Style, palette};
use crate::view::Moment;

const ROW_PITCH: f32 = 16.0;
const LESSON: Style = Style::new(palette::INK).centred();
/// What the top panels, and a lesson's own frame, take of the screen's width.
const PANELS_WIDTH: f32 = 352.0;
/// From this width, a lesson fits between the two top panels.
const ROOM_FOR_LESSON: f32 = 600.0;

/// The keys as they are bound, by the names to show.
pub struct KeyNames {
    /// Each set of four keys that walks.
    pub walk: Vec<String>,
    pub work: String,
    pub shield: String,
    pub sling: String,
    pub dash: String,
    /// They are labelled buttons on a touch screen, with no mouse beside them.
    pub are_buttons: bool,
}

impl KeyNames {
    /// The web page's touch controls.
    pub fn buttons() -> Self {
        Self {
            walk: vec!["the stick".into()],
            work: "Use".into(),
            shield: "Shield".into(),
            sling: "Sling".into(),
            dash: "Dash".into(),
            are_buttons: true,
        }
    }

    fn or_mouse(&self, key: &str, mouse: &str) -> String {
        if self.are_buttons {
            key.to_owned()
        } else {
            format!("{key} (or {mouse})")
        }
    }
}

/// Draws a key and what it does from their top left, and returns their width.
pub fn draw_key_row(painter: &mut Painter, key: &str, action: &str, corner: Vec2) -> f32 {
    let cap = painter.key_cap(key, corner) + 4.0;
    cap + painter.text(action, corner + vec2(cap, 1.0), CAPTION).x
}

/// Returns where the list lies.
pub fn draw_controls(painter: &mut Painter, now: Moment, keys: &KeyNames) -> Rect {
    let walk = (keys.walk.first().map_or("", String::as_str), "Walk");
    let rows: &[(&str, &str)] = match (now.world.mode(), now.state.season.phase) {
        (Mode::Sandbox, _) => &[walk, ("F1", "Hitboxes"), ("Esc", "Menu")],
        (_, Phase::Night) => &[
            walk,
            (&keys.shield, "Shield"),
            (&keys.sling, "Sling"),
            (&keys.dash, "Dash"),
        ],
        _ => &[
            walk,
            (&keys.work, "Use"),
            ("1-5", "Choose"),
            (&keys.dash, "Dash"),
        ],
    };
    let view = painter.view();
    // An upright phone has no room beside the hotbar.
    let bottom = view.bottom() - MARGIN - if view.w < 360.0 { 48.0 } else { 0.0 };
    let mut list = Rect::new(MARGIN, bottom - ROW_PITCH * rows.len() as f32, 0.0, 0.0);
    for (key, action) in rows {
        let width = draw_key_row(painter, key, action, vec2(list.x, list.bottom()));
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
        let plate = draw_backing(painter, painter.measure(refusal.message(), style).x + 10.0);
        painter.label(refusal.message(), plate, style);
    } else {
        let label = target.chore.label();
        let width = painter.key_cap_size(&keys.work).x + painter.measure(&label, CAPTION).x + 10.0;
        let plate = draw_backing(painter, width);
        draw_key_row(painter, &keys.work, &label, plate.point() + 2.0);
    }
}

/// The first days' teaching. Returns where the note lies.
pub fn draw_lesson(painter: &mut Painter, deed: Deed, keys: &KeyNames) -> Rect {
    let (view, text) = (painter.view(), lesson_text(deed, keys));
    // Between the two panels where there is room, else under them.
    let (top, room) = if view.w < ROOM_FOR_LESSON {
        (TOP_ROW + 3.0, view.w - 40.0)
    } else {
        (MARGIN, view.w - PANELS_WIDTH)
    };
    let width = (painter.measure(&text, LESSON).x + 2.0).min(room);
    let height = painter.wrap(&text, width, LESSON).len() as f32 * painter.line_height(LESSON);

    let corner = vec2((view.center().x - width / 2.0).round(), top + 8.0);
    let note = Rect::new(corner.x - 12.0, top, width + 24.0, height + 16.0);
    painter.panel(note);
    painter.paragraph(&text, corner, width, LESSON);
    note
}

fn lesson_text(deed: Deed, keys: &KeyNames) -> String {
    let names = [
        ("{walk}", keys.walk.join(" or ")),
        ("{use}", keys.work.clone()),
        (
            "{shield}",
            keys.or_mouse(&keys.shield, "the right mouse button"),
        ),
        ("{sling}", keys.or_mouse(&keys.sling, "click")),
        ("{dash}", keys.dash.clone()),
        ("{fence}", (slot_of(Item::Fence) + 1).to_string()),
    ];
    names
        .iter()
        .fold(deed.text().into(), |text: String, (gap, name)| {
            text.replace(gap, name)
        })
}
