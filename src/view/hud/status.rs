//! The top of the screen: hearts and money at the left, the calendar at the right.

use macroquad::prelude::*;

use super::{MARGIN, TOP_ROW, clock_text, draw_bar, pause_button};
use crate::rules::Mode;
use crate::sim::Phase;
use crate::ui::{Painter, Style, palette};
use crate::view::Moment;

const PANEL: Vec2 = vec2(132.0, TOP_ROW - MARGIN);
const PADDING: f32 = 7.0;
const TEXT: Style = Style::new(palette::CREAM);
const LESSER: Style = Style::new(palette::GREY);

/// Returns where the two panels lie.
pub fn draw(painter: &mut Painter, now: Moment, best: u32) -> [Rect; 2] {
    let left = Rect::new(MARGIN, MARGIN, PANEL.x, PANEL.y);
    let right = Rect {
        x: pause_button(painter).x - 2.0 - PANEL.x,
        ..left
    };
    painter.dark_panel(left);
    painter.dark_panel(right);
    draw_hearts(painter, now, left);
    // Days earn coins, and nights score points.
    let is_night = now.state.calendar.phase == Phase::Night;
    match now.world.goal().filter(|_| !is_night) {
        Some(goal) => draw_money(painter, now, left, goal),
        None => draw_line(
            painter,
            left,
            1,
            "star",
            "Score",
            &now.state.ledger.score.to_string(),
        ),
    }
    if now.world.mode() == Mode::Dodge {
        draw_line(
            painter,
            right,
            0,
            "moon",
            "Time",
            &clock_text(now.state.tick),
        );
        draw_line(
            painter,
            right,
            1,
            "trophy",
            "Best",
            &best.max(now.state.ledger.score).to_string(),
        );
    } else {
        draw_calendar(painter, now, right);
    }
    [left, right]
}

/// One of a panel's two rows.
fn row(panel: Rect, index: u8) -> Rect {
    let top = panel.y + 5.0 + 15.0 * f32::from(index);
    Rect::new(panel.x + PADDING, top, panel.w - 2.0 * PADDING, 16.0)
}

fn draw_line(painter: &mut Painter, panel: Rect, index: u8, icon: &str, name: &str, value: &str) {
    let row = row(panel, index);
    painter.sprite(&format!("icon/{icon}"), vec2(row.x + 7.0, row.center().y));
    painter.label(name, row.offset(Vec2::X * 18.0), TEXT);
    painter.label(value, row, Style::new(palette::GOLD).right());
}

fn draw_hearts(painter: &mut Painter, now: Moment, panel: Rect) {
    let (row, health) = (row(panel, 0), now.state.farmer.health);
    for heart in 0..now.world.rules().farmer.hearts {
        let name = if heart < health {
            "icon/heart"
        } else {
            "icon/heart-empty"
        };
        let is_beating = health == 1 && heart == 0 && now.wave(2.0, 0.0) > 0.0;
        let at = vec2(
            row.x + 7.0 + 14.0 * f32::from(heart),
            row.center().y - f32::from(is_beating),
        );
        painter.sprite(name, at);
    }
}

fn draw_money(painter: &mut Painter, now: Moment, panel: Rect, goal: u32) {
    let (pocket, upper, lower) = (&now.state.purse, row(panel, 0), row(panel, 1));
    let coins = pocket.coins.to_string();
    let width = painter.measure(&coins, TEXT).x;
    painter.label(&coins, upper, Style::new(palette::GOLD).right());
    painter.sprite(
        "icon/coin",
        vec2(upper.right() - width - 9.0, upper.center().y),
    );

    painter.text("Earned", lower.point(), LESSER);
    let progress = format!("{} / {goal}", pocket.earned);
    painter.text(&progress, vec2(lower.right(), lower.y), TEXT.right());
    let colour = if pocket.earned >= goal {
        palette::GREEN
    } else {
        palette::GOLD
    };
    draw_bar(
        painter,
        under(lower),
        pocket.earned as f32 / goal as f32,
        colour,
    );
}

fn draw_calendar(painter: &mut Painter, now: Moment, panel: Rect) {
    let season = &now.state.calendar;
    let (icon, name, colour) = match season.phase {
        Phase::Day if season.raining => ("rain", "Day", palette::BLUE),
        Phase::Day => ("sun", "Day", palette::GOLD),
        Phase::Dusk => ("meteor", "Dusk", palette::ORANGE),
        Phase::Night => ("moon", "Night", palette::VIOLET),
    };
    let nights = now.world.rules().season.nights;
    let date = match season.day {
        day if day <= nights => format!("{name} {day} of {nights}"),
        day => format!("{name} {day}"),
    };
    let length = now.world.phase_ticks().unwrap_or(1);
    let left = length.saturating_sub(season.clock);
    draw_line(painter, panel, 0, icon, &date, &clock_text(left.into()));

    let lower = row(panel, 1);
    if let Some((name, _)) = crate::words::tonight(now.world) {
        painter.text(
            &name,
            lower.point(),
            if season.phase == Phase::Night {
                TEXT
            } else {
                LESSER
            },
        );
        if season.phase != Phase::Night {
            painter.text("tonight", vec2(lower.right(), lower.y), LESSER.right());
        }
    }
    draw_bar(painter, under(lower), left as f32 / length as f32, colour);
}

fn under(row: Rect) -> Rect {
    Rect::new(row.x, row.y + 11.0, row.w, 4.0)
}
