//! What the game adds to the map's trees: apples, swaying, and stumps.

use macroquad::prelude::*;

use crate::level::{Tree, TreeSize};
use crate::ui::{Look, Painter};
use crate::view::Moment;
use crate::view::effects::Effects;
use crate::view::map::TreeLook;

/// Where apples hang, as shares of the tree's picture.
const BOUGHS: [Vec2; 3] = [vec2(0.34, 0.42), vec2(0.66, 0.3), vec2(0.58, 0.52)];
/// How far a chop pushes the top of a tree.
const LEAN: f32 = 9.0;
/// A tree that hides the farmer is this opaque.
const SEE_THROUGH: f32 = 0.6;

pub fn foot(tree: &Tree) -> Vec2 {
    vec2(tree.sprite.centre().x, tree.sprite.max.y)
}

/// How the map should draw the tree with this index.
pub fn look(now: Moment, effects: &Effects, index: usize) -> Option<TreeLook> {
    let (tree, picture) = (
        now.state.orchard.get(index)?,
        now.world.level().trees[index].sprite,
    );
    let crown = picture.scaled(vec2(0.7, 0.8));
    let alpha = match tree.regrowing {
        0 if crown.contains(now.farmer()) && now.farmer().y < tree.at.y => SEE_THROUGH,
        0 => 1.0,
        _ => 0.0,
    };
    Some(TreeLook {
        tint: WHITE.with_alpha(alpha),
        lean: LEAN * effects.wobble(tree.at),
    })
}

pub fn draw(painter: &mut Painter, now: Moment, effects: &Effects, index: usize) {
    let Some(state) = now.state.orchard.get(index) else {
        return;
    };
    let tree = &now.world.level().trees[index];
    if state.regrowing > 0 {
        let stump = match tree.size {
            TreeSize::Small => "stump/small",
            TreeSize::Large => "stump/large",
        };
        // The stump is still solid, so it stands on the hitbox.
        let name = if state.regrowing == 1 {
            "sapling"
        } else {
            stump
        };
        return painter.sprite(name, state.at + Vec2::Y * 16.0);
    }
    let Some(TreeLook { tint, lean }) = look(now, effects, index) else {
        return;
    };
    for bough in BOUGHS
        .iter()
        .cycle()
        .skip(index % BOUGHS.len())
        .take(state.apples.into())
    {
        let at = tree.sprite.min + *bough * tree.sprite.size() + Vec2::X * lean * (1.0 - bough.y);
        painter.frame("apple", 0, at, Look::tinted(tint));
    }
}
