//! A game as a single picture: its pieces, and where its meteors go.

use macroquad::prelude::*;

use super::effects::Effects;
use super::map::MapView;
use super::pictures::Pictures;
use super::{Moment, forecast, world};
use crate::sim::{End, Forecast, Input, Path, World};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Painter;

/// A designer is shown more than a player is.
const SPARKS: usize = 12;
const BOUNCES: usize = 6;
/// Meteors that a map places are followed for this long, and no more than this many.
const FOLLOWED_TICKS: u32 = 5 * TICKS_PER_SECOND;
const MOST_FOLLOWED: usize = 200;

/// The paths of tonight's showers. If there are none, `world` is run to find those of its own meteors.
pub fn paths(mut world: World) -> Forecast {
    let mut forecast = world.trace(SPARKS, BOUNCES);
    if !forecast.paths.is_empty() {
        return forecast;
    }
    let followed = Vec::from_iter(world.state().meteors.iter().take(MOST_FOLLOWED).copied());
    forecast.paths.extend(followed.iter().map(|meteor| Path {
        band: 0,
        drop: 0,
        is_stone: meteor.rock.is_stone(world.rules()),
        points: vec![meteor.position],
        bounces: Vec::new(),
        fed: Vec::new(),
        coins: 0,
        end: End::Onward,
    }));
    for _ in 0..FOLLOWED_TICKS {
        world.step(Input::default());
        for meteor in world.state().meteors.iter().take(MOST_FOLLOWED) {
            if let Ok(index) = followed.binary_search_by_key(&meteor.id, |first| first.id) {
                forecast.paths[index].points.push(meteor.position);
            }
        }
    }
    forecast
}

/// Draws the pieces, in the world's space. With `paths` it draws those and the rim too.
pub fn draw(painter: &mut Painter, map: &MapView, world: &World, paths: Option<&Forecast>) {
    let now = Moment {
        world,
        state: world.state(),
        between: 1.0,
        seconds: 0.0,
    };
    if let Some(paths) = paths {
        forecast::draw(painter, paths, 0.0);
        world::draw_rim(painter, now);
    }
    world::draw_pieces(painter, now, Pictures { map, world }, &Effects::new());
}
