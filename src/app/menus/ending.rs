//! Winning and losing.

use macroquad::prelude::*;

use super::{Figure, TEXT, draw_dialog, draw_figures, figures_height, foot};
use crate::app::shell::Shell;
use crate::sim::{Mode, Outcome, World};
use crate::ui::{Look, Menu, Nav, Painter};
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
    if is_triumph(world, best) {
        draw_trophies(&mut shell.painter, body);
    }
    shell
        .painter
        .paragraph(&detail, body.point(), body.w, TEXT.centred());
    draw_figures(&mut shell.painter, body.offset(Vec2::Y * 18.0), &figures);
    let chosen = shell.choose(menu, foot(body, choices.len()), choices);
    chosen.or(shell.input.key(Nav::Back).then_some(Afterwards::Title))
}

fn is_triumph(world: &World, best: u32) -> bool {
    let state = world.state();
    state.outcome == Outcome::Won || (world.mode() == Mode::Dodge && state.score > best)
}

/// One at each end of the heading over `body`, so that a win is told from a loss at a glance.
fn draw_trophies(painter: &mut Painter, body: Rect) {
    let look = Look {
        scale: Vec2::splat(2.0),
        ..Look::PLAIN
    };
    for x in [body.left() + 14.0, body.right() - 14.0] {
        painter.frame("icon/trophy", 0, vec2(x, body.y - 8.0), look);
    }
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
            let heading = if is_triumph(world, best) {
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
        ("chain", "Best chain", total.best_chain),
        ("stardust", "Stardust", total.stardust),
    ];
    if world.mode() == Mode::Farm {
        figures.extend([
            ("heart-empty", "Hearts lost", total.hearts_lost),
            ("cross", "Crops lost", total.crops_lost),
        ]);
    }
    figures
        .into_iter()
        .map(|(icon, name, count)| (icon, name, count.to_string()))
        .collect()
}
