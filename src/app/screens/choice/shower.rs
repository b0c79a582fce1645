//! A shower's card: its name, its counts, and its forecast on a small picture of the table.

use macroquad::prelude::*;

use crate::app::dialog::{BODY, NAME, thousands};
use crate::rules::Id;
use crate::sim::{Cell, Command, Forecast, World};
use crate::ui::{Painter, Style, inset, palette};
use crate::words::{self, Kind};

const TITLE_HEIGHT: f32 = 18.0;
/// Under the picture: the counts, and three lines about it.
const WORDS_HEIGHT: f32 = 58.0;
/// A path is drawn as a dot for every so many ticks, and the dots march along it.
const DOT_TICKS: usize = 10;
const LAWN: Color = Color::from_hex(0x27433f);
const SOIL: Color = Color::from_hex(0x5a3a34);

pub struct Shower {
    night: Id,
    forecast: Forecast,
}

impl Shower {
    pub fn on_offer(world: &World) -> Vec<Self> {
        let shower = |(night, index)| {
            let chosen = world.preview(Command::Choose(index));
            let forecast = chosen.map(|world| world.forecast()).unwrap_or_default();
            Self { night, forecast }
        };
        world
            .night_offer()
            .into_iter()
            .zip(0..)
            .map(shower)
            .collect()
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, world: &World, seconds: f32) {
        let rules = world.rules();
        let (icon, kind) = match rules
            .nights
            .find(self.night)
            .is_some_and(|night| night.rich)
        {
            true => ("icon/rich-shower", "Rich"),
            false => ("icon/safe-shower", "Safe"),
        };
        let title = Rect { h: 16.0, ..area };
        let name = format!("{kind}: {}", words::name(rules, Kind::Night, self.night));
        painter.sprite(icon, title.point() + 8.0);
        painter.label(&name, title.offset(Vec2::X * 6.0), NAME);

        let picture = Rect::new(
            area.x,
            area.y + TITLE_HEIGHT,
            area.w,
            area.h - TITLE_HEIGHT - WORDS_HEIGHT,
        );
        self.draw_table(painter, picture, world, seconds);

        let counts = Rect::new(area.x, picture.bottom() + 3.0, area.w / 2.0, 16.0);
        for (has_stones, icon, noun, left) in [
            (false, "mark/spark", "spark", 0.0),
            (true, "mark/stone", "stone", counts.w),
        ] {
            let bands = self
                .forecast
                .bands
                .iter()
                .filter(|band| band.has_stones == has_stones);
            let count: u32 = bands.map(|band| band.count).sum();
            let text = format!(
                "{} {noun}{}",
                thousands(count),
                if count == 1 { "" } else { "s" }
            );
            painter.sprite(icon, counts.point() + vec2(left + 10.0, 8.0));
            painter.label(
                &text,
                counts.offset(Vec2::X * (left + 22.0)),
                Style::new(palette::CREAM),
            );
        }
        let about = words::about(rules, Kind::Night, self.night);
        painter.paragraph(&about, vec2(area.x, counts.bottom() + 4.0), area.w, BODY);
    }

    fn draw_table(&self, painter: &mut Painter, room: Rect, world: &World, seconds: f32) {
        let (table, level) = (world.setting().table, world.level());
        let scale = (room.size() / table.size()).min_element().max(0.0);
        let place = |point: Vec2| room.center() + (point - table.centre()) * scale;
        let rect = |min: Vec2, size: Vec2| {
            Rect::new(place(min).x, place(min).y, size.x * scale, size.y * scale)
        };
        let lawn = rect(table.min, table.size());
        painter.clip(Some(lawn));
        painter.fill(lawn, LAWN);
        for cell in Cell::farmable(level) {
            let (bounds, plant) = (cell.bounds(level), world.state().land.field.plant(cell));
            let plot = rect(bounds.min, bounds.size());
            painter.fill(plot, SOIL);
            if plant.is_some() {
                painter.fill(inset(plot, plot.size() / 4.0), palette::GREEN);
            }
        }
        for piece in world
            .terrain()
            .fixtures
            .iter()
            .filter(|fixture| fixture.kind.is_some())
        {
            painter.ring(place(piece.centre), 3.0, 1.0, palette::BLUE);
        }
        for path in &self.forecast.paths {
            let (size, colour) = if path.is_stone {
                (3.0, palette::RED)
            } else {
                (1.0, palette::GOLD)
            };
            let first = ((seconds * 20.0) as usize + 3 * path.drop) % DOT_TICKS;
            for &point in path.points.iter().skip(first).step_by(DOT_TICKS) {
                let corner = place(point) - size / 2.0;
                painter.fill(Rect::new(corner.x, corner.y, size, size), colour);
            }
        }
        painter.clip(None);
        painter.outline(lawn, 1.0, palette::SLATE);
        for band in &self.forecast.bands {
            let (mark, colour) = if band.has_stones {
                ("mark/stone", palette::RED)
            } else {
                ("mark/spark", palette::GOLD)
            };
            painter.outline(rect(band.area.min, band.area.size()), 1.0, colour);
            painter.sprite(mark, place(band.area.centre()));
        }
    }
}
