//! Panels, key caps, and widgets that the pointer works. `Menu` adds the keyboard.

use std::ops::RangeInclusive;

use macroquad::prelude::*;

use super::{Input, Painter, Style, palette};

/// A comfortable height for a widget, in interface units.
pub const ROW_HEIGHT: f32 = 20.0;
pub(super) const LABEL: Style = Style::new(palette::INK);
pub(super) const PADDING: f32 = 7.0;
const KEY_HEIGHT: f32 = 15.0;
const TRACK_HEIGHT: f32 = 8.0;
const KNOB_RADIUS: f32 = 4.0;
const TICK_BOX: f32 = 12.0;

impl Painter {
    /// The height of a button here: [`ROW_HEIGHT`], or more where a finger needs it.
    pub fn row_height(&self) -> f32 {
        self.least_target().max(ROW_HEIGHT)
    }

    /// How much to enlarge an icon on such a button. Its pixels stay whole.
    pub fn icon_scale(&self) -> f32 {
        let most = (self.row_height() / ROW_HEIGHT).min(1.5);
        (most * self.space.scale).floor() / self.space.scale
    }

    /// Parchment in a wooden frame, for `INK` text. The frame is 8 units wide.
    pub fn panel(&mut self, area: Rect) {
        self.nine_slice("ui/panel", area, WHITE);
    }

    /// Night blue, for `CREAM` text.
    pub fn dark_panel(&mut self, area: Rect) {
        self.nine_slice("ui/panel-dark", area, WHITE);
    }

    /// The same with nothing showing through, for where it may lie over other text.
    pub fn solid_dark_panel(&mut self, area: Rect) {
        self.fill(inset(area, Vec2::splat(2.0)), palette::NIGHT);
        self.dark_panel(area);
    }

    pub fn key_cap_size(&self, key: &str) -> Vec2 {
        vec2(
            (self.measure(key, LABEL).x + PADDING).max(KEY_HEIGHT - 1.0),
            KEY_HEIGHT,
        )
    }

    /// Draws a key of the keyboard from its top left, and returns its width.
    pub fn key_cap(&mut self, key: &str, corner: Vec2) -> f32 {
        let size = self.key_cap_size(key);
        self.nine_slice(
            "ui/key",
            Rect::new(corner.x, corner.y, size.x, size.y),
            WHITE,
        );
        self.text(
            key,
            corner + vec2((size.x + 1.0) / 2.0, 1.0),
            LABEL.centred(),
        );
        size.x
    }

    pub(super) fn button_face(&mut self, area: Rect, focused: bool, held: bool) {
        self.audit_target(area);
        let face = match (focused, held) {
            (true, true) => "ui/button-pressed",
            (true, false) => "ui/button-focused",
            (false, _) => "ui/button",
        };
        self.nine_slice(face, area, WHITE);
    }

    /// A label, and at the right a box with or without a tick.
    pub(super) fn toggle_face(&mut self, area: Rect, label: &str, on: bool) {
        self.label(label, padded(area), LABEL);
        let centre = vec2(area.right() - PADDING - TICK_BOX / 2.0, area.center().y);
        let corner = centre - TICK_BOX / 2.0;
        self.nine_slice(
            "ui/slider-track",
            Rect::new(corner.x, corner.y, TICK_BOX, TICK_BOX),
            WHITE,
        );
        if on {
            self.sprite("icon/tick", centre);
        }
    }

    pub(super) fn slider_face(&mut self, area: Rect, share: f32) {
        let knob = vec2(area.x + KNOB_RADIUS + share * travel(area), area.center().y);
        let track = Rect::new(area.x, knob.y - TRACK_HEIGHT / 2.0, area.w, TRACK_HEIGHT);
        self.nine_slice("ui/slider-track", track, WHITE);
        self.nine_slice(
            "ui/slider-fill",
            Rect {
                w: knob.x - area.x + KNOB_RADIUS,
                ..track
            },
            WHITE,
        );
        self.sprite("ui/slider-knob", knob);
    }
}

/// Returns whether it was clicked.
pub fn button(painter: &mut Painter, input: &Input, area: Rect, label: &str) -> bool {
    let space = painter.space;
    painter.button_face(area, input.hovers(space, area), input.holds(space, area));
    painter.label(label, area, LABEL.centred());
    input.clicked(space, area)
}

/// A track that fills the width of `area`. Returns whether `value` changed.
pub fn slider(
    painter: &mut Painter,
    input: &Input,
    area: Rect,
    value: &mut f32,
    range: RangeInclusive<f32>,
) -> bool {
    painter.audit_target(area);
    let (before, (least, most)) = (*value, range.into_inner());
    if input.holds(painter.space, area) {
        *value = least + (most - least) * share_at(area, input.pointer(painter.space));
    }
    painter.slider_face(area, ((*value - least) / (most - least)).clamp(0.0, 1.0));
    *value != before
}

/// How far along a slider `pointer` is, from 0 to 1.
pub(super) fn share_at(area: Rect, pointer: Vec2) -> f32 {
    ((pointer.x - area.x - KNOB_RADIUS) / travel(area)).clamp(0.0, 1.0)
}

fn travel(area: Rect) -> f32 {
    (area.w - 2.0 * KNOB_RADIUS).max(1.0)
}

/// `area`, less `by` on every side.
pub fn inset(area: Rect, by: Vec2) -> Rect {
    let size = (area.size() - 2.0 * by).max(Vec2::ZERO);
    Rect::new(area.x + by.x, area.y + by.y, size.x, size.y)
}

pub(super) fn padded(area: Rect) -> Rect {
    Rect {
        x: area.x + PADDING,
        w: area.w - 2.0 * PADDING,
        ..area
    }
}
