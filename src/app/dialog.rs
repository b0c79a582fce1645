//! What dialogs are drawn with: the panel, its figures, and a notice with no panel.

use macroquad::prelude::*;

use crate::input::{Action, Device, Input};
use crate::ui::{Menu, Painter, Style, palette};
use crate::view::hud::{CAPTION, draw_key_row, draw_plate};

pub const TEXT: Style = Style::new(palette::INK);
pub const LESSER: Style = Style::new(palette::FADED_INK);
/// On a card.
pub const NAME: Style = Style::new(palette::GOLD).centred();
pub const BODY: Style = Style::new(palette::CREAM).centred();
const PADDING: f32 = 14.0;
const HEADING_HEIGHT: f32 = 25.0;
const FIGURE_PITCH: f32 = 16.0;

/// Dims the screen and draws a panel with a heading. Returns the room inside, of at most `size`.
pub fn draw_dialog(painter: &mut Painter, heading: &str, size: Vec2) -> Rect {
    let view = painter.view();
    let rim = vec2(2.0 * PADDING, PADDING + 8.0 + HEADING_HEIGHT);
    let outer = (size + rim).min(view.size() - 4.0);
    let corner = (view.center() - outer / 2.0).round();
    painter.fill(view, palette::NIGHT.with_alpha(0.45));
    painter.panel(Rect::new(corner.x, corner.y, outer.x, outer.y));
    painter.text(
        heading,
        corner + vec2(outer.x / 2.0, 8.0),
        TEXT.sized(2.0).centred(),
    );
    Rect::new(
        corner.x + PADDING,
        corner.y + 8.0 + HEADING_HEIGHT,
        outer.x - rim.x,
        outer.y - rim.y,
    )
}

/// The place for a menu of `rows` at the bottom of `body`.
pub fn foot(body: Rect, rows: usize) -> Rect {
    let height = Menu::height(rows);
    Rect {
        y: body.bottom() - height,
        h: height,
        ..body
    }
}

/// A line of a summary: an icon's name, what is counted, and how many.
pub type Figure = (&'static str, &'static str, String);

pub fn figures_height(figures: &[Figure]) -> f32 {
    FIGURE_PITCH * figures.len().div_ceil(2) as f32
}

/// Draws the figures in two columns, from the top of `area`.
pub fn draw_figures(painter: &mut Painter, area: Rect, figures: &[Figure]) {
    const GUTTER: f32 = 14.0;
    let width = ((area.w - GUTTER) / 2.0).floor();
    for (index, (icon, name, value)) in figures.iter().enumerate() {
        let step = vec2(
            (index % 2) as f32 * (width + GUTTER),
            (index / 2) as f32 * FIGURE_PITCH,
        );
        let row = Rect {
            w: width,
            h: FIGURE_PITCH,
            ..area
        }
        .offset(step);
        painter.sprite(&format!("icon/{icon}"), vec2(row.x + 8.0, row.center().y));
        painter.label(name, row.offset(Vec2::X * 19.0), LESSER);
        painter.label(value, row, TEXT.right());
    }
}

/// One line over the game, above the hotbar.
pub fn draw_notice(painter: &mut Painter, text: &str) {
    let (view, width) = (painter.view(), painter.measure(text, CAPTION).x + 20.0);
    let left = (view.center().x - width / 2.0).round();
    let plate = Rect::new(left, view.bottom() - 70.0, width, 20.0);
    draw_plate(painter, plate);
    painter.label(text, plate, CAPTION.centred());
}

/// A heading and a line under it, from `top`, for a screen of cards with no panel.
pub fn draw_heading(painter: &mut Painter, heading: &str, detail: &str, top: f32) {
    let middle = vec2(painter.view().center().x, top);
    painter.text(heading, middle, CAPTION.sized(2.0).centred());
    painter.text(detail, middle + Vec2::Y * 27.0, CAPTION.centred());
}

/// Says how to choose a card on the device in use. `deed` is such as "choose it".
pub fn draw_choice_hint(painter: &mut Painter, input: &Input, deed: &str, top: f32) {
    let middle = painter.view().center().x;
    let Some(key) = input.label(Action::Confirm) else {
        let hint = format!("Tap the lit card to {deed}.");
        painter.text(&hint, vec2(middle, top + 1.0), CAPTION.centred());
        return;
    };
    let hint = match input.device {
        Device::Keyboard => format!("or click, to {deed}"),
        _ => format!("to {deed}"),
    };
    let width = painter.key_cap_size(&key).x + 4.0 + painter.measure(&hint, CAPTION).x;
    draw_key_row(
        painter,
        &key,
        &hint,
        vec2((middle - width / 2.0).round(), top),
    );
}

/// Such as `12,000`.
pub fn thousands(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        more => format!("{},{:03}", thousands(more), number % 1000),
    }
}
