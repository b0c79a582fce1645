//! Draws the palette's slots, and the card that says what one of them does.

use macroquad::prelude::*;

use super::entries::{Entry, Tag};
use super::hand::Hand;
use super::layout::Layout;
use crate::app::stage::Stage;
use crate::input::{Action, Device, Input};
use crate::sim::World;
use crate::ui::{Painter, Style, inset, palette};
use crate::view::hud::CAPTION;
use crate::words;

const CARD_WIDTH: f32 = 170.0;
const ROOM_FOR_A_WORD: f32 = 34.0;
const CARD_PADDING: f32 = 6.0;

/// The slots that stand out.
pub struct Marks {
    /// The keys' or the pointer's.
    pub focus: Option<Entry>,
    /// The one that the lesson speaks of, and its pulse, from 0 to 1.
    pub taught: Option<(Entry, f32)>,
}

pub fn draw(
    painter: &mut Painter,
    input: &Input,
    layout: &Layout,
    stage: &Stage,
    hand: &Hand,
    marks: &Marks,
) {
    let world = &stage.world;
    for &(entry, slot) in &layout.slots {
        let (tag, refusal) = entry.terms(world);
        let (area, is_focused) = (inset(slot, vec2(0.5, 0.0)), marks.focus == Some(entry));
        let face = match entry {
            Entry::Tool(tool) if tool == hand.tool => "ui/slot-selected",
            Entry::Tool(_) => "ui/slot",
            _ if input.holds(painter.space, slot) => "ui/button-pressed",
            _ if is_focused => "ui/button-focused",
            _ => "ui/button",
        };
        painter.audit_target(slot);
        painter.nine_slice(face, area, WHITE);
        // A finger cannot hover for a button's name, so its slot says it.
        let word = entry
            .word()
            .filter(|_| input.device == Device::Touch && slot.w >= ROOM_FOR_A_WORD);
        let lift = if tag == Tag::None && word.is_none() {
            0.0
        } else {
            5.0
        };
        let centre = (area.center() - Vec2::Y * lift).round();
        let foot = vec2(area.center().x, area.bottom() - 13.0);
        if let Some(id) = entry.icon() {
            let usual = painter.space;
            painter.space.sprite_pixel *= painter.icon_scale();
            stage.scene.draw_icon(painter, world, id, centre);
            painter.space = usual;
        } else {
            draw_lines(painter, &entry.label(world, hand), centre);
        }
        painter.text(
            word.unwrap_or_default(),
            foot - Vec2::Y * 3.0,
            Style::new(palette::INK).centred(),
        );
        if refusal.is_some() || !world.may_build() && ![Entry::Start, Entry::More].contains(&entry)
        {
            painter.fill(inset(area, Vec2::ONE), palette::NIGHT.with_alpha(0.55));
        }
        if let Some((text, colour)) = tag_text(tag) {
            let colour = refusal.map_or(colour, |_| palette::PINK);
            painter.text(&text, foot, Style { colour, ..CAPTION }.centred());
        }
        let wares = layout.entries.iter().filter(|own| own.is_ware());
        if let Some((_, action)) = wares.zip(Action::WARES).find(|(own, _)| **own == entry)
            && let Some(key) = input.label(action)
        {
            let small = Style::code(palette::CREAM).sized(0.5).outlined();
            painter.text(&key, area.point() + vec2(2.0, 1.0), small);
        }
        if is_focused && entry.is_tool() {
            painter.outline(area, 1.0, palette::CREAM);
        }
    }
    if let Some((entry, pulse)) = marks.taught
        && let Some(slot) = layout.slot_of(entry).or(layout.slot_of(Entry::More))
    {
        painter.fill(slot, palette::GOLD.with_alpha(0.3 * pulse));
        painter.outline(inset(slot, Vec2::splat(-2.0 - pulse)), 3.0, palette::GOLD);
    }
}

fn draw_lines(painter: &mut Painter, text: &str, centre: Vec2) {
    let style = Style::new(palette::INK).centred();
    let height = painter.measure(text, style).y;
    painter.text(text, (centre - Vec2::Y * height / 2.0).round(), style);
}

fn tag_text(tag: Tag) -> Option<(String, Color)> {
    match tag {
        Tag::None => None,
        Tag::Coins(coins @ ..10_000) => Some((coins.to_string(), palette::GOLD)),
        Tag::Coins(coins) => Some((format!("{}k", coins.div_ceil(1000)), palette::GOLD)),
        Tag::Stock(count) => Some((format!("×{count}"), palette::CREAM)),
    }
}

/// Beside the palette, as near to the entry's slot as the screen allows.
pub fn draw_card(painter: &mut Painter, layout: &Layout, world: &World, entry: Entry, key: &str) {
    let Some(slot) = layout.slot_of(entry) else {
        return;
    };
    let (name, about) = entry.words(world);
    let (terms, colour) = match entry.terms(world) {
        (Tag::Coins(coins), Some(_)) => (format!("Needs {coins} coins"), palette::PINK),
        (_, Some(why)) => (words::refusal(why).into(), palette::PINK),
        (Tag::Coins(coins), _) => (format!("{coins} coins"), palette::GOLD),
        (Tag::Stock(count), _) => (format!("{count} in store"), palette::GREY),
        (Tag::None, _) => (key.into(), palette::GREY),
    };
    let text = Style::new(palette::CREAM);
    let line = painter.line_height(text);
    let lines = 1 + painter.wrap(&about, CARD_WIDTH, text).len();
    let size = vec2(CARD_WIDTH, line * lines as f32) + 2.0 * CARD_PADDING;
    let last = vec2(layout.table.right(), layout.table.bottom() - 1.0) - size;
    let corner = (slot.center() - size / 2.0)
        .min(last)
        .max(layout.table.point())
        .round();
    painter.solid_dark_panel(Rect::new(corner.x, corner.y, size.x, size.y));
    let at = corner + CARD_PADDING;
    painter.text(&name, at, Style::new(palette::GOLD));
    let right = at + Vec2::X * CARD_WIDTH;
    painter.text(&terms, right, Style::new(colour).right());
    painter.paragraph(&about, at + Vec2::Y * line, CARD_WIDTH, text);
}
