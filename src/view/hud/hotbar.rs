//! The bottom of the screen: what can be taken in hand, and what waits to be sold.

use macroquad::prelude::*;

use super::{CAPTION, MARGIN, draw_plate};
use crate::rules::Mode;
use crate::sim::{Item, Phase, World};
use crate::ui::{Look, Painter, Style, palette};
use crate::view::Moment;

const SLOT: f32 = 26.0;
const GAP: f32 = 2.0;
const GOODS_WIDTH: f32 = 40.0;
const GOODS_PITCH: f32 = 16.0;

fn slot(painter: &Painter, index: usize, count: usize) -> Rect {
    let (view, side) = (painter.view(), SLOT.max(painter.least_target()));
    let left = (view.center().x - (side + GAP) * count as f32 / 2.0).round();
    Rect::new(
        left + (side + GAP) * index as f32,
        view.bottom() - MARGIN - side,
        side,
        side,
    )
}

/// The item whose slot is at `point`.
pub fn item_under(world: &World, painter: &Painter, point: Vec2) -> Option<Item> {
    let items = world.items();
    (0..items.len())
        .find(|&index| slot(painter, index, items.len()).contains(point))
        .map(|index| items[index])
}

/// Where `item` lies in the hotbar, from 0.
pub fn slot_of(world: &World, item: Item) -> usize {
    world
        .items()
        .iter()
        .take_while(|&&other| other != item)
        .count()
}

/// Nothing in hand is of use by night, and the player needs to see. A table has a palette.
pub fn has_hotbar(world: &World) -> bool {
    let is_night = world.state().calendar.phase == Phase::Night;
    !is_night && !world.rules().switches.building && !world.items().is_empty()
}

/// Returns where it lies, if there is one. The numbers are those of the keys.
pub fn draw(painter: &mut Painter, now: Moment, is_numbered: bool) -> Option<Rect> {
    if !has_hotbar(now.world) {
        return None;
    }
    let items = now.world.items();
    let slot = |painter: &Painter, index| slot(painter, index, items.len());
    let (view, holding) = (painter.view(), now.state.farmer.holding);
    for (index, &item) in items.iter().enumerate() {
        let (area, count) = (slot(painter, index), now.state.purse.count(item));
        let area = area.offset(Vec2::Y * if item == holding { -2.0 } else { 0.0 });
        painter.audit_target(area);
        painter.nine_slice(
            if item == holding {
                "ui/slot-selected"
            } else {
                "ui/slot"
            },
            area,
            WHITE,
        );
        let tint = WHITE.with_alpha(if count == 0 { 0.4 } else { 1.0 });
        let look = Look {
            tint,
            ..Look::scaled(painter.icon_scale())
        };
        painter.frame(&icon(item), 0, area.center() - Vec2::Y, look);
        painter.text(
            &count.to_string(),
            area.point() + area.size() - vec2(1.0, 11.0),
            CAPTION.right(),
        );
        if !is_numbered {
            continue;
        }
        painter.text(
            &(index + 1).to_string(),
            area.point() + vec2(1.0, -4.0),
            Style {
                colour: palette::GOLD,
                ..CAPTION
            },
        );
    }
    let slots = slot(painter, 0).combine_with(slot(painter, items.len() - 1));
    let top = slots.y - 18.0;
    painter.text(
        &crate::words::item(now.world.rules(), holding),
        vec2(view.center().x, top),
        CAPTION.centred(),
    );
    Some(Rect::new(slots.x, top, slots.w, view.bottom() - top))
}

fn icon(item: Item) -> String {
    match item {
        Item::Seeds(crop) => format!("icon/{crop}-seeds"),
        Item::Fence => "icon/fence".into(),
        Item::Stardust => "icon/stardust".into(),
    }
}

/// Returns where the list lies, if there is anything in it.
pub fn draw_goods(painter: &mut Painter, now: Moment) -> Option<Rect> {
    let pocket = &now.state.purse;
    let crops = pocket.harvest.iter().map(|(crop, &count)| (&**crop, count));
    let stardust = (!has_hotbar(now.world)).then_some(("stardust", pocket.stardust));
    let goods: Vec<_> = crops
        .chain([("apple", pocket.apples)])
        .chain(stardust)
        .filter(|&(_, count)| count > 0)
        .collect();
    if goods.is_empty() || now.world.mode() != Mode::Farm || now.world.rules().switches.building {
        return None;
    }
    let size = vec2(GOODS_WIDTH, GOODS_PITCH * goods.len() as f32 + 4.0);
    let corner = painter.view().size() - MARGIN - size;
    let plate = Rect::new(corner.x, corner.y, size.x, size.y);
    draw_plate(painter, plate);
    for (row, (icon, count)) in goods.into_iter().enumerate() {
        let at = corner + vec2(10.0, 10.0 + GOODS_PITCH * row as f32);
        painter.sprite(&format!("icon/{icon}"), at);
        painter.text(
            &count.to_string(),
            at + vec2(GOODS_WIDTH - 14.0, -5.0),
            Style::new(palette::CREAM).right(),
        );
    }
    Some(plate)
}
