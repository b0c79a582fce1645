//! Draws what the simulation holds, in three rounds: flat, standing, and shining in the dark.

mod farmer;
mod field;
mod lights;
mod meteors;
mod sparks;
mod table;
mod trees;

use macroquad::prelude::*;

use super::effects::Effects;
use super::map::Pass;
use super::moment::{Moment, is_near};
use super::pictures::Pictures;
use crate::sim::{Piece, Plot};
use crate::ui::Painter;
pub use farmer::sprite_name as farmer_sprite;
pub use lights::{ambient, lights};
pub use sparks::draw_halos;
pub use table::{draw_pieces, draw_rim};
pub use trees::look as tree_look;

/// No sprite reaches further than this from its anchor.
const LARGEST_SPRITE: f32 = 192.0;

/// Something that hides what is behind it.
enum Standing<'a> {
    Farmer,
    Crop(&'a Plot),
    Fence(&'a Piece),
    /// The apples or the stump of the tree with this index.
    Tree(usize),
}

/// Soil and shadows.
pub fn draw_ground(painter: &mut Painter, now: Moment, pictures: Pictures) {
    field::draw_soil(painter, now);
    if now.world.rules().meteors.stone_size > 0 {
        painter.unlit(|painter| meteors::draw_crumbs(painter, now));
    }
    farmer::draw_shadow(painter, now);
    meteors::draw_shadows(painter, now, pictures);
}

/// Draws from back to front, by the foot, along with the scenery of `pass`.
pub fn draw_standing(
    painter: &mut Painter,
    now: Moment,
    pictures: Pictures,
    effects: &Effects,
    mut pass: Pass,
) {
    let (view, has_table) = (painter.view(), now.world.rules().switches.building);
    let mut things: Vec<_> = standing(now)
        .filter(|(foot, _)| is_near(view, *foot, LARGEST_SPRITE))
        .collect();
    things.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
    for (foot, thing) in things {
        pass.up_to(painter, foot.y);
        match thing {
            // Among hundreds of sparks, the farmer must not be lost in the dark.
            Standing::Farmer if has_table => painter.unlit(|painter| farmer::draw(painter, now)),
            Standing::Farmer => farmer::draw(painter, now),
            Standing::Crop(plot) if has_table => {
                painter.unlit(|painter| field::draw_crop(painter, now, pictures, effects, plot))
            }
            Standing::Crop(plot) => field::draw_crop(painter, now, pictures, effects, plot),
            Standing::Fence(fence) => field::draw_fence(painter, now, effects, fence),
            Standing::Tree(index) => trees::draw(painter, now, effects, index),
        }
    }
    pass.finish(painter);
}

/// What the night does not darken.
pub fn draw_glowing(painter: &mut Painter, now: Moment, pictures: Pictures) {
    let rules = now.world.rules();
    if rules.meteors.stone_size > 0 {
        sparks::draw(painter, now, pictures);
    } else {
        meteors::draw_stardust(painter, now);
        now.meteors_in(painter.view())
            .for_each(|meteor| meteors::draw(painter, now, pictures, meteor));
    }
    meteors::draw_pebbles(painter, now);
    for falling in &now.state.sky.falling {
        if falling.rock.is_stone(rules) {
            meteors::draw_falling(painter, now, pictures, falling);
        } else {
            sparks::draw_falling(painter, now, pictures, falling);
        }
    }
}

/// Each thing with its foot.
fn standing(now: Moment<'_>) -> impl Iterator<Item = (Vec2, Standing<'_>)> {
    let (world, state) = (now.world, now.state);
    let foot = move |cell| world.cell_centre(cell) + field::FOOT;
    let crops = state
        .land
        .field
        .iter()
        .map(move |plot| (foot(plot.cell), Standing::Crop(plot)));
    let fences = state
        .land
        .table
        .pieces
        .iter()
        .filter(move |piece| world.rules().pieces[piece.kind].joins)
        .map(move |fence| (foot(fence.cell), Standing::Fence(fence)));
    let trees = world.level().trees.iter().enumerate();
    let trees = trees.map(|(index, tree)| (trees::foot(tree), Standing::Tree(index)));
    let farmer = [(farmer::foot(now), Standing::Farmer)];
    crops.chain(fences).chain(trees).chain(farmer)
}
