//! The one bar over a table: hearts, coins, what must be met, and the date. It covers none of the play.

use macroquad::prelude::*;

use super::{clock_text, draw_bar, pause_button};
use crate::rules::Clock;
use crate::sim::Phase;
use crate::ui::{Look, Painter, Style, palette};
use crate::view::{Moment, framing};

const TEXT: Style = Style::new(palette::CREAM);
const ROW: f32 = 22.0;
const GAP: f32 = 8.0;
const ICON: f32 = 17.0;
/// With less room than this, or more hearts, they are counted and not drawn in a row.
const ROOMY: f32 = 560.0;
const MOST_HEARTS: u8 = 7;
const WIDEST_TARGET: f32 = 230.0;
const CHARM: f32 = 13.0;

/// A number to reach, in words that are ever shorter.
struct Target {
    icon: &'static str,
    have: u32,
    need: u32,
    whens: Vec<String>,
}

/// Returns where the bar lies, and where its coin is.
pub fn draw(painter: &mut Painter, now: Moment) -> (Rect, Vec2) {
    let (view, switches) = (painter.view(), &now.world.rules().switches);
    let bar = framing::bar(view);
    painter.fill(bar, palette::NIGHT);
    let whole = Rect::new(4.0, 0.0, pause_button(painter).x - 4.0 - GAP / 2.0, ROW);
    let mut row = whole;
    if !switches.peaceful {
        draw_hearts(painter, now, &mut row, view.w >= ROOMY);
    }
    let purse = vec2(row.x + ICON / 2.0, row.center().y);
    if !switches.free_pieces {
        let coins = now.state.purse.coins.to_string();
        // Room for four digits, so that the rest does not shift as the count runs.
        let least = painter.measure("0000", TEXT).x;
        item(painter, &mut row, "coin", &coins, palette::GOLD, least);
    }
    let (icon, date) = date(now, view.w >= ROOMY || bar.h > ROW);
    let width = ICON
        + painter
            .measure(&date.replace(|c: char| c.is_ascii_digit(), "0"), TEXT)
            .x;
    let mut right = Rect {
        x: row.right() - width,
        w: width,
        ..row
    };
    item(painter, &mut right, icon, &date, palette::CREAM, 0.0);
    row.w -= width + GAP;
    if bar.h > ROW {
        row = whole.offset(Vec2::Y * ROW);
    }
    if let Some(target) = target(now) {
        draw_target(painter, &mut row, &target);
    }
    draw_charms(painter, now, row);
    (bar, purse)
}

/// Draws an icon and a text at the left of `row`, and takes their room from it.
fn item(painter: &mut Painter, row: &mut Rect, icon: &str, text: &str, colour: Color, least: f32) {
    painter.sprite(
        &format!("icon/{icon}"),
        vec2(row.x + ICON / 2.0 - 1.0, row.center().y),
    );
    painter.label(text, row.offset(Vec2::X * ICON), Style::new(colour));
    take(row, ICON + painter.measure(text, TEXT).x.max(least) + GAP);
}

fn take(row: &mut Rect, width: f32) {
    (row.x, row.w) = (row.x + width, row.w - width);
}

fn draw_hearts(painter: &mut Painter, now: Moment, row: &mut Rect, is_roomy: bool) {
    let (health, most) = (now.state.farmer.health, now.world.rules().farmer.hearts);
    if !is_roomy || most > MOST_HEARTS {
        return item(
            painter,
            row,
            "heart",
            &health.to_string(),
            palette::PINK,
            0.0,
        );
    }
    for heart in 0..most {
        let name = if heart < health {
            "icon/heart"
        } else {
            "icon/heart-empty"
        };
        let is_beating = health == 1 && heart == 0 && now.wave(2.0, 0.0) > 0.0;
        painter.sprite(
            name,
            vec2(row.x + 7.0, row.center().y - f32::from(is_beating)),
        );
        take(row, 14.0);
    }
    take(row, GAP);
}

fn date(now: Moment, is_roomy: bool) -> (&'static str, String) {
    let (date, rules) = (&now.state.calendar, now.world.rules());
    if rules.switches.clock != Clock::Season {
        return ("meteor", now.state.meteors.all.len().to_string());
    }
    let (icon, name) = match date.phase {
        Phase::Day if date.raining => ("rain", "Day "),
        Phase::Day => ("sun", "Day "),
        Phase::Dusk | Phase::Night => ("moon", "Night "),
    };
    let name = if is_roomy { name } else { "" };
    let mut text = format!("{name}{}", date.day);
    if date.day <= rules.season.nights {
        text += &format!("/{}", rules.season.nights);
    }
    // Building is never against the clock, so only the night shows one.
    if let Some(length) = now
        .world
        .phase_ticks()
        .filter(|_| date.phase == Phase::Night)
    {
        text += &format!("  {}", clock_text(length.saturating_sub(date.clock).into()));
    }
    (icon, text)
}

fn target(now: Moment) -> Option<Target> {
    let (state, world) = (now.state, now.world);
    if let Some(payment) = world.next_payment() {
        let whens = match payment.day.saturating_sub(state.calendar.day) {
            0 => vec!["due at dawn".into(), "at dawn".into()],
            nights => vec![
                format!("due in {} nights", nights + 1),
                format!("night {}", payment.day),
            ],
        };
        return Some(Target {
            icon: "payment",
            have: state.purse.coins,
            need: payment.coins,
            whens,
        });
    }
    let (icon, have, when) = match world.rules().switches.clock {
        Clock::OneShower => ("well", state.ledger.total.collected, "collected"),
        _ => ("trophy", state.purse.earned, "earned"),
    };
    Some(Target {
        icon,
        have,
        need: world.goal()?,
        whens: vec![when.into()],
    })
}

fn draw_target(painter: &mut Painter, row: &mut Rect, target: &Target) {
    let Target {
        icon,
        have,
        need,
        whens,
    } = target;
    let area = Rect::new(
        row.x + ICON,
        row.y + 2.0,
        (row.w - ICON).min(WIDEST_TARGET - ICON),
        12.0,
    );
    let is_met = have >= need;
    painter.sprite(
        &format!("icon/{}", if is_met { "tick" } else { icon }),
        vec2(row.x + ICON / 2.0 - 1.0, row.center().y),
    );
    let sums = [format!("{have} / {need}"), need.to_string()];
    let texts = sums
        .iter()
        .flat_map(|sum| whens.iter().map(move |when| (sum, when)));
    let fits = |(sum, when): &(&String, &String)| {
        painter.measure(&format!("{sum} {when}"), TEXT).x <= area.w
    };
    let (sum, when) = texts
        .clone()
        .find(fits)
        .map_or((&sums[1], ""), |(sum, when)| (sum, when.as_str()));
    painter.label(sum, area, TEXT);
    painter.label(when, area, Style::new(palette::GREY).right());
    let colour = if is_met {
        palette::GREEN
    } else {
        palette::GOLD
    };
    draw_bar(
        painter,
        Rect::new(area.x, area.bottom(), area.w, 5.0),
        *have as f32 / (*need).max(1) as f32,
        colour,
    );
    take(row, ICON + area.w + GAP);
}

/// As many of the newest as there is room for.
fn draw_charms(painter: &mut Painter, now: Moment, mut row: Rect) {
    let charms = &now.state.purse.charms;
    for charm in &charms[charms.len().saturating_sub((row.w / CHARM) as usize)..] {
        let name = format!("charm/{charm}");
        let name = if painter.frames(&name).is_empty() {
            "icon/star"
        } else {
            &name
        };
        let look = Look {
            scale: Vec2::splat(0.5),
            ..Look::PLAIN
        };
        painter.frame(name, 0, vec2(row.x + CHARM / 2.0, row.center().y), look);
        take(&mut row, CHARM);
    }
}
