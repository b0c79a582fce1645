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

/// Between a dialog's words and its menu.
const GAP: f32 = 6.0;
/// The width of a menu that stands beside the words.
const SIDE_MENU: f32 = 130.0;
/// What the panel adds to the room inside it, and what it leaves of the screen.
const RIM: Vec2 = vec2(2.0 * PADDING, PADDING + 8.0 + HEADING_HEIGHT);
const EDGE: f32 = 4.0;

/// The most room that a dialog can have inside it.
pub fn most_room(painter: &Painter) -> Vec2 {
    painter.view().size() - EDGE - RIM
}

/// Dims the screen and draws a panel with a heading. Returns the room inside, of at most `size`.
pub fn draw_dialog(painter: &mut Painter, heading: &str, size: Vec2) -> Rect {
    let (view, size) = (painter.view(), size.min(most_room(painter)));
    let outer = size + RIM;
    let corner = (view.center() - outer / 2.0).round();
    painter.fill(view, palette::NIGHT.with_alpha(0.45));
    painter.panel(Rect::new(corner.x, corner.y, outer.x, outer.y));
    let top = corner + vec2(outer.x / 2.0, 8.0);
    painter.text(heading, top, TEXT.sized(2.0).centred());
    Rect::new(corner.x + PADDING, top.y + HEADING_HEIGHT, size.x, size.y)
}

/// Draws a dialog for words of `size` and a menu of `rows`, and returns the places of both.
///
/// The menu goes under the words. On a short screen it takes two columns, or stands beside them.
pub fn draw_menu_dialog(
    painter: &mut Painter,
    heading: &str,
    size: Vec2,
    rows: usize,
) -> (Rect, Rect) {
    let room = most_room(painter);
    let [single, paired] = [rows, rows.div_ceil(2)].map(|rows| Menu::height(painter, rows));
    let top = if size.y > 0.0 { size.y + GAP } else { 0.0 };
    let is_short = top + single > room.y;
    let (words, menu) = if is_short && rows == 1 && size.x + SIDE_MENU + PADDING <= room.x {
        let corner = vec2(size.x + PADDING, size.y.min(room.y) - single);
        (size.x, Rect::new(corner.x, corner.y, SIDE_MENU, single))
    } else if is_short && rows > 1 && Menu::paired_width(0.0) <= room.x {
        let width = Menu::paired_width(size.x).min(room.x);
        (width, Rect::new(0.0, top, width, paired.min(room.y - top)))
    } else {
        // One row always shows, even if it must lie over the words.
        let height = single.min(room.y - top).max(painter.row_height());
        let width = size.x.min(room.x);
        (
            width,
            Rect::new(0.0, top.min(room.y - height), width, height),
        )
    };
    let body = draw_dialog(painter, heading, menu.point() + menu.size());
    (
        Rect::new(body.x, body.y, words, size.y),
        menu.offset(body.point()),
    )
}

/// The same for a note. Room is kept for `lines` of it, so that the menu stays put as it changes.
/// Returns the menu's place.
pub fn draw_note_dialog(
    painter: &mut Painter,
    heading: &str,
    (note, lines): (&str, usize),
    width: f32,
    rows: usize,
) -> Rect {
    let needed = painter
        .wrap(note, width.min(most_room(painter).x), LESSER)
        .len();
    let height = needed.max(lines) as f32 * painter.pitch(note, LESSER);
    let (words, menu) = draw_menu_dialog(painter, heading, vec2(width, height), rows);
    painter.paragraph(note, words.point(), words.w, LESSER.centred());
    menu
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
    let large = CAPTION.sized(2.0).centred();
    match painter.measure(heading, large).x <= painter.view().w {
        true => painter.text(heading, middle, large),
        false => painter.text(heading, middle + Vec2::Y * 12.0, CAPTION.centred()),
    };
    let width = (painter.measure(detail, CAPTION).x + 8.0).round();
    draw_plate(
        painter,
        Rect::new((middle.x - width / 2.0).round(), top + 26.0, width, 14.0),
    );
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
