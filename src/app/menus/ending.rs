//! Winning and losing.

use macroquad::prelude::*;

use super::{Figure, TEXT, draw_dialog, draw_figures, figures_height, foot};
use crate::app::shell::Shell;
use crate::sim::{Mode, Outcome, World};
use crate::ui::{Menu, Nav};
use crate::view::hud::clock_text;

#[derive(Clone, Copy)]
pub enum Afterwards {
    PlayOn,
    Restart,
    Title,
}

/// `best` is the best score from before this game.
pub fn show(shell: &mut Shell, menu: &mut Menu, world: &World, best: u32) -> Option<Afterwards> {
    let again = if world.mode() == Mode::Farm {
        "New season (R)"
    } else {
        "Try again (R)"
    };
    let all = [
        ("Keep farming", Afterwards::PlayOn),
        (again, Afterwards::Restart),
        ("Title screen", Afterwards::Title),
    ];
    let choices = if world.state().outcome == Outcome::Won {
        &all[..]
    } else {
        &all[1..]
    };
    let ((heading, detail), figures) = (verdict(world, best), figures(world, best));

    let height = 18.0 + figures_height(&figures) + 8.0 + Menu::height(choices.len());
    let body = draw_dialog(&mut shell.painter, heading, vec2(260.0, height));
    shell
        .painter
        .paragraph(&detail, body.point(), body.w, TEXT.centred());
    draw_figures(&mut shell.painter, body.offset(Vec2::Y * 18.0), &figures);
    let chosen = shell.choose(menu, foot(body, choices.len()), choices);
    chosen.or(shell.input.key(Nav::Back).then_some(Afterwards::Title))
}

fn verdict(world: &World, best: u32) -> (&'static str, String) {
    let state = world.state();
    let earned = state.pocket.earned;
    match (state.outcome, world.goal()) {
        (Outcome::Won, Some(goal)) => (
            "The farm is saved!",
            format!("You earned {earned} coins, and needed {goal}."),
        ),
        (Outcome::Won, None) => ("You saw it through!", "The last star has fallen.".into()),
        _ if world.mode() == Mode::Dodge => {
            let heading = if state.score > best {
                "A new best!"
            } else {
                "Knocked out"
            };
            (heading, format!("You lasted {}.", clock_text(state.tick)))
        }
        (_, Some(goal)) if state.player.health > 0 => (
            "A lean season",
            format!("You earned {earned} coins, and needed {goal}."),
        ),
        _ => (
            "Knocked out",
            format!("The stars got you on night {}.", state.season.day),
        ),
    }
}

fn figures(world: &World, best: u32) -> Vec<Figure> {
    let (score, total) = (world.state().score, world.state().season.total);
    let mut figures = vec![
        ("star", "Score", score),
        ("trophy", "Best", best.max(score)),
        ("shield", "Batted", total.batted),
        ("sling", "Shot", total.shot),
        ("meteor", "Best chain", total.best_chain),
        ("stardust", "Stardust", total.stardust),
    ];
    if world.mode() == Mode::Farm {
        figures.extend([
            ("heart-empty", "Hearts lost", total.hearts_lost),
            ("turnip", "Crops lost", total.crops_lost),
        ]);
    }
    figures
        .into_iter()
        .map(|(icon, name, count)| (icon, name, count.to_string()))
        .collect()
}
