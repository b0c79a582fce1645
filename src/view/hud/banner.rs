//! The large words that open a season, a dusk and a night.

use macroquad::prelude::*;

use super::{CAPTION, TOP_ROW};
use crate::rules::Mode;
use crate::sim::Phase;
use crate::tick::TICK;
use crate::ui::{Painter, Style, palette};
use crate::view::Moment;

const TITLE_SECONDS: f32 = 2.0;
const FADE_SECONDS: f32 = 0.4;

/// Returns where it lies, if there is one. `view` is what the palette leaves of the screen.
pub fn draw(painter: &mut Painter, now: Moment, view: Rect) -> Option<Rect> {
    let opening = title(now).map(|words| (words, now.state.tick as f32 * TICK));
    let usual = || Some((words(now)?, now.state.calendar.clock as f32 * TICK));
    let ((heading, detail, seconds), age) = opening
        .or_else(usual)
        .filter(|((.., seconds), age)| age < seconds)?;
    let alpha = (age.min(seconds - age) / FADE_SECONDS).min(1.0);
    // Meteors land along a table's edges, so there it keeps to the middle.
    let top = if now.world.rules().switches.building {
        view.center().y - 50.0
    } else {
        TOP_ROW + 7.0
    };
    let height = 30.0 + painter.paragraph_height(&detail, view.w - 20.0, CAPTION);
    let band = Rect::new(view.x, top - 3.0, view.w, height);
    painter.fill(band, palette::NIGHT.with_alpha(0.6 * alpha));
    let faded = |colour: Color| Style::new(colour.with_alpha(alpha)).centred().outlined();
    let (gold, cream) = (faded(palette::GOLD).sized(2.0), faded(palette::CREAM));
    painter.text(&heading, vec2(view.center().x, top), gold);
    painter.paragraph(
        &detail,
        vec2(view.x + 10.0, top + 24.0),
        view.w - 20.0,
        cream,
    );
    Some(band)
}

/// The map's own title opens its game. A puzzle is too short to be kept waiting.
fn title(now: Moment) -> Option<(String, String, f32)> {
    let title = now.world.setting().map_game()?.title.clone()?;
    let is_due = now.state.tick as f32 * TICK < TITLE_SECONDS && now.world.mode() != Mode::Puzzle;
    is_due.then_some((title, String::new(), TITLE_SECONDS))
}

/// A heading, a line under it, and how many seconds they stay.
fn words(now: Moment) -> Option<(String, String, f32)> {
    let season = &now.state.calendar;
    let nights = now.world.rules().season.nights;
    Some(match (now.world.mode(), season.phase) {
        (Mode::Sandbox | Mode::Workshop | Mode::Puzzle, _) => return None,
        (Mode::Dodge, _) => (
            "Dodge!".into(),
            "The shower only thickens. Gather stardust while you last.".into(),
            3.0,
        ),
        (_, Phase::Day | Phase::Night) if now.world.rules().switches.building => return None,
        (_, Phase::Day) if season.day > 1 => return None,
        (_, Phase::Day) => {
            let aim = match now.world.goal() {
                Some(goal) => {
                    format!("Earn {goal} coins in {nights} days, and live through the nights.")
                }
                None => format!("Live through {nights} nights of falling stars."),
            };
            ("A new season".into(), aim, 3.5)
        }
        (_, Phase::Dusk) => {
            let (name, advice) = crate::words::tonight(now.world)?;
            (
                format!("Tonight: {name}"),
                advice,
                now.world.rules().season.dusk_seconds.min(6.0),
            )
        }
        (_, Phase::Night) => {
            let (name, advice) = crate::words::tonight(now.world)?;
            (format!("Night {}: {name}", season.day), advice, 2.5)
        }
    })
}
