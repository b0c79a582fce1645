//! Trees: apples, wood and stumps. The axe finds a tree by its hitbox, not its picture.

use rand::RngExt;

use super::tuning::*;
use super::{Chore, Deed, Event, Gain, Target, Tree, World};
use crate::collision::{Aabb, Vec2};
use crate::level::{self, Level, TreeSize};

/// The box round a tree's hitboxes; for a tree that is not solid, round its picture.
pub(super) fn trunk(level: &Level, tree: &level::Tree) -> Aabb {
    let boxes = level.hitboxes[tree.hitboxes.clone()]
        .iter()
        .map(|hitbox| hitbox.shape.bounds());
    boxes
        .reduce(|all, next| all.union(&next))
        .unwrap_or(tree.sprite)
}

/// The level's trees as they are on the first morning.
pub(super) fn fresh_trees(level: &Level) -> Vec<Tree> {
    let fresh = |tree| Tree {
        at: trunk(level, tree).centre(),
        apples: 1,
        cuts: 0,
        regrowing: 0,
    };
    level.trees.iter().map(fresh).collect()
}

pub(super) fn facts(size: TreeSize) -> TreeFacts {
    match size {
        TreeSize::Small => SMALL_TREE,
        TreeSize::Large => LARGE_TREE,
    }
}

impl World {
    pub(super) fn tree_chore(&self) -> Option<Target> {
        let tree = self.state.trees[self.tree_in_reach()?];
        Some(Target::at(
            if tree.apples > 0 {
                Chore::Shake
            } else {
                Chore::Chop
            },
            tree.at,
        ))
    }

    fn tree_in_reach(&self) -> Option<usize> {
        let player = &self.state.player;
        (0..self.state.trees.len())
            .find(|&index| self.can_chop_from(player.position, player.facing().direction(), index))
    }

    pub(super) fn can_chop_from(&self, position: Vec2, facing: Vec2, index: usize) -> bool {
        let trunk = trunk(&self.level, &self.level.trees[index]);
        let swing = super::player::hitbox_at(position + facing * AXE_REACH);
        self.state.trees[index].regrowing == 0
            && swing.overlaps(&trunk)
            && self.can_see(position, trunk)
    }

    /// Shakes down the apples of the tree in reach or, if it has none, chops it.
    pub(super) fn work_tree(&mut self) -> Option<Gain> {
        let index = self.tree_in_reach()?;
        let (tree, facts) = (
            &mut self.state.trees[index],
            facts(self.level.trees[index].size),
        );
        if tree.apples > 0 {
            let apples = u32::from(std::mem::take(&mut tree.apples));
            self.state.pocket.apples += apples;
            return Some(Gain::Apples(apples));
        }
        tree.cuts += 1;
        if tree.cuts < facts.cuts {
            return None;
        }
        (tree.cuts, tree.regrowing) = (0, REGROW_DAYS);
        self.events.push(Event::TreeFell { at: tree.at });
        self.state.pocket.wood += facts.wood;
        self.learn(Deed::Chop);
        Some(Gain::Wood(facts.wood))
    }

    pub(super) fn grow_trees(&mut self) {
        for (tree, drawn) in self.state.trees.iter_mut().zip(&self.level.trees) {
            if tree.regrowing > 0 {
                tree.regrowing -= 1;
            } else if self.state.rng.random_bool(APPLE_CHANCE) {
                tree.apples = (tree.apples + 1).min(facts(drawn.size).apples);
            }
        }
    }
}
