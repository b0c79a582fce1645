//! The F1 overlay: the world as the collision code sees it.

mod explanation;
mod fixture;
mod subject;

use std::collections::VecDeque;

use macroquad::prelude::*;

use super::{Moment, Scene, overlay, world};
use crate::collision::Shape;
use crate::sim::{Event, World};
use crate::ui::{self, Painter, palette};
pub use explanation::Explanation;
pub use subject::Subject;

const MASK: Color = palette::BLUE;
const FARMER: Color = palette::GREEN;
const NORMAL: Color = palette::GOLD;
const LINE: f32 = 2.0;
const NORMAL_LENGTH: f32 = 44.0;
/// A contact's normal stays on screen for this long.
const CONTACT_TICKS: u64 = 45;
const MOST_CONTACTS: usize = 256;

/// What each colour means.
pub const LEGEND: [(Color, &str); 8] = [
    (overlay::SPRITE, "Sprite"),
    (overlay::HITBOX, "Hitbox"),
    (overlay::FILLER, "Join"),
    (overlay::PLAYER_ONLY, "Stops only you"),
    (overlay::SENSOR, "Sensor"),
    (FARMER, "You"),
    (MASK, "Mask"),
    (NORMAL, "Contact normal"),
];

struct Contact {
    tick: u64,
    at: Vec2,
    normal: Vec2,
}

#[derive(Default)]
pub struct Inspector {
    /// What was last clicked.
    pub subject: Option<Subject>,
    contacts: VecDeque<Contact>,
}

impl Inspector {
    /// Notes the contacts of the tick that `world` has just made.
    pub fn record(&mut self, world: &World, events: &[Event]) {
        let tick = world.state().tick;
        for &event in events {
            if let Event::Bounced { at, normal, .. } = event {
                self.contacts.push_back(Contact { tick, at, normal });
            }
        }
        let is_stale = |contact: &Contact| tick > contact.tick + CONTACT_TICKS;
        while self.contacts.len() > MOST_CONTACTS || self.contacts.front().is_some_and(is_stale) {
            self.contacts.pop_front();
        }
    }

    pub fn draw(&self, painter: &mut Painter, scene: &Scene, now: Moment) {
        let interface = std::mem::replace(&mut painter.space, scene.space);
        let level = now.world.level();
        overlay::sprites(painter, level, &scene.map);
        overlay::world(painter, now.world);
        overlay::table(painter, now.world);
        for (_, crop) in subject::crop_boxes(now.world) {
            painter.outline(ui::rect(crop), LINE, overlay::HITBOX);
        }
        draw_farmer(painter, now);
        draw_masks(painter, now);
        for &Contact { at, normal, .. } in &self.contacts {
            painter.arrow(at, at + normal * NORMAL_LENGTH, LINE, NORMAL);
            painter.disc(at, 3.0, NORMAL);
        }
        if let Some(found) = self.subject.and_then(|subject| subject.explain(now.world)) {
            let ring = Shape::Box(found.bounds.inflated(Vec2::splat(12.0)));
            painter.shape(&ring, LINE, WHITE);
        }
        painter.space = interface;
    }
}

fn draw_box(painter: &mut Painter, area: Rect, colour: Color) {
    painter.fill(area, colour.with_alpha(0.35));
    painter.outline(area, LINE, colour);
}

fn draw_farmer(painter: &mut Painter, now: Moment) {
    let hitbox = now.world.state().farmer.hitbox();
    let (name, frame) = world::farmer_sprite(now);
    let frames = painter.frames(&name);
    if let Some(&sprite) = frames.get(frame % frames.len().max(1)) {
        let corner = vec2(hitbox.centre().x, hitbox.max.y) - sprite.anchor;
        let picture = Rect::new(corner.x, corner.y, sprite.source.w, sprite.source.h);
        painter.outline(picture, LINE / 2.0, overlay::SPRITE);
    }
    for solid in now.world.shield_box().into_iter().chain([hitbox]) {
        draw_box(painter, ui::rect(solid), FARMER);
    }
}

fn draw_masks(painter: &mut Painter, now: Moment) {
    for meteor in now.meteors_in(painter.view()) {
        let mask = meteor.mask();
        painter.outline(ui::rect(mask.bounds()), LINE / 2.0, overlay::SPRITE);
        painter.mask(&mask, MASK.with_alpha(0.7));
    }
}
