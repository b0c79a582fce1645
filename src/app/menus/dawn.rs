//! The summary of the night just past.

use macroquad::prelude::*;

use super::{LESSER, TEXT, draw_dialog, draw_figures, figures_height, foot};
use crate::app::shell::Shell;
use crate::sim::tuning::NIGHTS;
use crate::sim::{Tally, World};
use crate::ui::{Menu, Nav};

/// Returns whether the player has closed it.
pub fn show(
    shell: &mut Shell,
    menu: &mut Menu,
    world: &World,
    night: Tally,
    crops: (u32, u32),
) -> bool {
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
    let heading = format!("Dawn of day {}", world.state().season.day);
    let painter = &mut shell.painter;
    let body = draw_dialog(painter, &heading, vec2(260.0, height + 86.0));
    draw_figures(painter, body, &figures);

    let mut at = body.point() + Vec2::Y * (height + 6.0);
    at.y += painter.paragraph(&outlook(world), at, body.w, TEXT.centred()) + 4.0;
    if let Some(forecast) = world.forecast() {
        at.y += painter.paragraph(
            &format!("Tonight: {}", forecast.name),
            at,
            body.w,
            TEXT.centred(),
        );
        painter.paragraph(forecast.advice, at, body.w, LESSER.centred());
    }
    shell
        .choose(menu, foot(body, 1), &[("Start the day", ())])
        .is_some()
        || shell.input.key(Nav::Back)
}

fn outlook(world: &World) -> String {
    let state = world.state();
    let nights = match (NIGHTS + 1).saturating_sub(state.season.day) {
        0 => String::new(),
        1 => " One night is left.".into(),
        left => format!(" {left} nights are left."),
    };
    match world
        .goal()
        .map(|goal| goal.saturating_sub(state.pocket.earned))
    {
        None => format!("Still standing.{nights}"),
        Some(0) => format!("The goal is met.{nights}"),
        Some(short) => format!("{short} coins to go.{nights}"),
    }
}
