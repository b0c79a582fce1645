//! The marks that all lessons draw with, so that they speak one language.

use macroquad::prelude::{Color, WHITE, ivec2};

use super::prop::{Art, Prop};
use super::theme::{self, LETTER};
use crate::collision::{Aabb, Circle, Contact, PlacedMask, Shape, TurnedMask, Vec2, vec2};
use crate::ui::{Look, Painter, Space, Sprite, Style, rect};

/// How strongly a shape is tinted inside its outline.
const WASH: f32 = 0.16;
const DASH: f32 = 4.0;
const HATCH: f32 = 6.0;
const NORMAL_LENGTH: f32 = 46.0;

/// Draws on a stage. Places are in the stage's units; text and lines keep their size at any zoom.
pub struct Pen<'a> {
    pub painter: &'a mut Painter,
    /// One dot of the lab's text, in the stage's units.
    pub dot: f32,
    stage: Aabb,
    /// Labels wait here, so that they are drawn over everything else.
    tags: Vec<(Aabb, String, Color)>,
}

impl<'a> Pen<'a> {
    /// Lends a pen to `draw`, for a stage in the painter's present space.
    pub fn lend(painter: &'a mut Painter, dot: f32, stage: Aabb, draw: impl FnOnce(&mut Pen)) {
        let mut pen = Self {
            painter,
            dot,
            stage,
            tags: Vec::new(),
        };
        draw(&mut pen);
        for (area, text, colour) in pen.tags {
            pen.painter.fill(rect(area), theme::PAGE.with_alpha(0.85));
            pen.painter
                .label(&text, rect(area), Style::code(colour).sized(dot).centred());
        }
    }

    /// Draws a scene `times` as large as it is, with its origin at `origin`.
    pub fn inset(&mut self, origin: Vec2, times: f32, draw: impl FnOnce(&mut Pen)) {
        let outer = self.painter.space;
        self.painter.space = Space::world(outer.scale * times, outer.to_screen(origin));
        let stage = Aabb::from_corner(-origin / times, self.stage.size() / times);
        Pen::lend(self.painter, self.dot / times, stage, draw);
        self.painter.space = outer;
    }

    pub fn fill(&mut self, aabb: Aabb, colour: Color) {
        self.painter.fill(rect(aabb), colour);
    }

    pub fn outline(&mut self, aabb: Aabb, colour: Color) {
        self.painter.outline(rect(aabb), self.dot, colour);
    }

    /// A box that is tested.
    pub fn hitbox(&mut self, aabb: Aabb, colour: Color) {
        self.fill(aabb, colour.with_alpha(WASH));
        self.painter.outline(rect(aabb), 2.0 * self.dot, colour);
    }

    /// A circle that is tested.
    pub fn circle(&mut self, circle: Circle, colour: Color) {
        self.painter
            .disc(circle.centre, circle.radius, colour.with_alpha(WASH));
        self.painter
            .ring(circle.centre, circle.radius, 2.0 * self.dot, colour);
    }

    /// A polygon that is tested.
    pub fn shape(&mut self, shape: &Shape, colour: Color) {
        self.painter.fill_shape(shape, colour.with_alpha(WASH));
        self.painter.shape(shape, 2.0 * self.dot, colour);
    }

    /// The farmer, drawn to fill a hitbox.
    pub fn farmer(&mut self, hitbox: Aabb, colour: Color) {
        self.picture("farmer/idle/right", hitbox);
        self.outline(hitbox, colour);
    }

    /// A dashed outline: where something was, or would have been.
    pub fn ghost(&mut self, corners: &[Vec2], colour: Color) {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.dashes(*from, *to, colour);
        }
    }

    /// Hatches what two boxes share, if anything.
    pub fn overlap(&mut self, a: Aabb, b: Aabb) {
        let Some(shared) = a.intersection(&b) else {
            return;
        };
        self.fill(shared, theme::HIT.with_alpha(0.35));
        let (size, gap) = (shared.size(), HATCH * self.dot);
        for stripe in 1..=(size.element_sum() / gap) as u32 {
            let along = stripe as f32 * gap;
            let (x, y) = (along.min(size.x), along.min(size.y));
            let (from, to) = (vec2(x, along - x), vec2(along - y, y));
            self.painter
                .line(shared.min + from, shared.min + to, self.dot, theme::HIT);
        }
        self.outline(shared, theme::HIT);
    }

    /// The outermost pixels of a mask.
    pub fn mask_rim(&mut self, placed: PlacedMask, colour: Color) {
        let (mask, sides) = (placed.mask, [(1, 0), (-1, 0), (0, 1), (0, -1)]);
        let on_rim =
            |x, y| mask.get(x, y) && sides.iter().any(|(dx, dy)| !mask.get(x + dx, y + dy));
        let size = ivec2(mask.width(), mask.height());
        self.painter.cells(placed.corner, 1.0, size, colour, on_rim);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, colour: Color) {
        self.painter.line(from, to, 2.0 * self.dot, colour);
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, colour: Color) {
        let (length, dash) = (from.distance(to), DASH * self.dot);
        for start in (0..(length / dash).ceil() as u32).step_by(2) {
            let along = |dashes: u32| from.lerp(to, (dashes as f32 * dash / length).min(1.0));
            self.painter
                .line(along(start), along(start + 1), self.dot, colour);
        }
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, colour: Color) {
        self.painter.arrow(from, to, 2.0 * self.dot, colour);
    }

    pub fn point(&mut self, at: Vec2, colour: Color) {
        self.painter.disc(at, 4.5 * self.dot, theme::PAGE);
        self.painter.disc(at, 3.0 * self.dot, colour);
    }

    /// A contact's point, and its normal: from the first shape to the second.
    pub fn contact(&mut self, contact: &Contact) {
        let tip = contact.point + contact.normal * NORMAL_LENGTH * self.dot;
        self.painter.line(
            contact.point,
            contact.point.lerp(tip, 0.8),
            4.0 * self.dot,
            theme::PAGE,
        );
        self.arrow(contact.point, tip, theme::NOTE);
        self.point(contact.point, theme::NOTE);
    }

    /// Four arrowheads, which say that this can be dragged.
    pub fn grip(&mut self, at: Vec2) {
        self.painter
            .disc(at, 10.0 * self.dot, theme::PAGE.with_alpha(0.6));
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let (out, side) = (way * 4.0 * self.dot, way.perp() * 3.0 * self.dot);
            self.painter.triangle(
                [at + out * 2.0, at + out + side, at + out - side],
                theme::TEXT,
            );
        }
    }

    pub fn prop(&mut self, prop: &Prop) {
        let anchor = prop.shape().pivot();
        let sprite = match prop.art {
            Art::Meteor(rock) => {
                let row = usize::from(rock.kind == crate::meteorites::Kind::B) * 4
                    + usize::from(rock.colour);
                self.painter.meteor_sprite(rock.size.into(), row, anchor)
            }
            Art::Sprite(figure) => Sprite {
                anchor,
                ..self.painter.frames(figure.sprite())[0]
            },
        };
        self.painter
            .turned(sprite, prop.at, TurnedMask::snapped(prop.angle), WHITE);
    }

    /// Stretches a sprite over `area`.
    pub fn picture(&mut self, name: &str, area: Aabb) {
        if let Some(&Sprite { source, .. }) = self.painter.frames(name).first() {
            let look = Look {
                scale: area.size() / source.size(),
                ..Look::PLAIN
            };
            self.painter.draw(
                Sprite {
                    source,
                    anchor: Vec2::ZERO,
                },
                area.min,
                look,
            );
        }
    }

    /// A label about `at`. It stays on the stage, and steps aside from the labels before it.
    pub fn tag(&mut self, text: &str, at: Vec2, colour: Color) {
        let size = vec2(theme::text_width(text) + 6.0, LETTER.y + 2.0) * self.dot;
        let room = self.stage.inflated(-size);
        let rows = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];
        let positions =
            rows.map(|row| room.closest_point(at + Vec2::Y * row * (size.y + self.dot)));
        let mut areas = positions.into_iter().map(|at| Aabb::from_centre(at, size));
        let is_free = |area: &Aabb| !self.tags.iter().any(|(taken, ..)| taken.overlaps(area));
        if let Some(area) = areas.find(is_free) {
            self.tags.push((area, text.to_owned(), colour));
        }
    }

    /// A label just over the top of `aabb`.
    pub fn tag_above(&mut self, text: &str, aabb: Aabb, colour: Color) {
        self.tag(
            text,
            vec2(aabb.centre().x, aabb.min.y - 10.0 * self.dot),
            colour,
        );
    }
}
