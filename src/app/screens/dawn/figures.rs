//! A night in ten figures, for a game that sells its harvest at the stall.

use macroquad::prelude::*;

use crate::app::dialog::{LESSER, TEXT, draw_figures, draw_menu_dialog, figures_height};
use crate::sim::{Tally, World};
use crate::ui::Painter;
use crate::words;

/// Draws the dialog, and returns the place for its button.
pub fn draw(painter: &mut Painter, world: &World, night: Tally, crops: (u32, u32)) -> Rect {
    let (standing, ripe) = crops;
    let figures = [
        ("meteor", "Meteors", night.meteors),
        ("stardust", "Stardust", night.stardust),
        ("shield", "Batted", night.batted),
        ("sling", "Shot", night.shot),
        ("chain", "Best chain", night.best_chain),
        ("heart-empty", "Hearts lost", night.hearts_lost),
        ("turnip", "Crops saved", standing),
        ("cross", "Crops lost", night.crops_lost),
        ("hand", "Ripe now", ripe),
        ("fence", "Fences lost", night.fences_lost),
    ]
    .map(|(icon, name, count)| (icon, name, count.to_string()));
    let height = figures_height(&figures);
    let heading = format!("Dawn of day {}", world.state().calendar.day);
    let (body, button) = draw_menu_dialog(painter, &heading, vec2(260.0, height + 60.0), 1);
    draw_figures(painter, body, &figures);

    let mut at = body.point() + Vec2::Y * (height + 6.0);
    at.y += painter.paragraph(&outlook(world), at, body.w, TEXT.centred()) + 4.0;
    if let Some((name, advice)) = words::tonight(world) {
        at.y += painter.paragraph(&format!("Tonight: {name}"), at, body.w, TEXT.centred());
        painter.paragraph(&advice, at, body.w, LESSER.centred());
    }
    button
}

fn outlook(world: &World) -> String {
    let state = world.state();
    let nights = match (world.rules().season.nights + 1).saturating_sub(state.calendar.day) {
        0 => String::new(),
        1 => " One night is left.".into(),
        left => format!(" {left} nights are left."),
    };
    match world
        .goal()
        .map(|goal| goal.saturating_sub(state.purse.earned))
    {
        None => format!("Still standing.{nights}"),
        Some(0) => format!("The goal is met.{nights}"),
        Some(short) => format!("{short} coins to go.{nights}"),
    }
}
