//! Trees: apples, wood and stumps.

use std::collections::BTreeMap;

use rand::{Rng, RngExt};

use super::owned::Owned;
use crate::collision::{Aabb, Vec2};
use crate::level::{self, Level, TreeSize};
use crate::rules::{Rules, TreeRules};
use crate::sim::event::Gain;

/// One for each of the level's trees, in the same order.
pub type Orchard = Owned<Vec<Tree>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    /// The centre of its hitbox, by which a save finds it again in an edited map.
    pub at: Vec2,
    pub apples: u8,
    /// Blows of the axe so far.
    pub cuts: u8,
    /// Above 0 it is a stump, still solid, for this many more dawns.
    pub regrowing: u8,
}

/// The box round a tree's hitboxes; for a tree that is not solid, round its picture.
pub fn trunk(level: &Level, tree: &level::Tree) -> Aabb {
    let boxes = level.hitboxes[tree.hitboxes.clone()]
        .iter()
        .map(|hitbox| hitbox.shape.bounds());
    boxes
        .reduce(|all, next| all.union(&next))
        .unwrap_or(tree.sprite)
}

fn numbers(tree: &level::Tree, rules: &Rules) -> TreeRules {
    match tree.size {
        TreeSize::Small => rules.farming.small_tree,
        TreeSize::Large => rules.farming.large_tree,
    }
}

impl Orchard {
    /// The level's trees as they are on the first morning.
    pub fn of(level: &Level) -> Self {
        let fresh = |tree| Tree {
            at: trunk(level, tree).centre(),
            apples: 1,
            cuts: 0,
            regrowing: 0,
        };
        Self(level.trees.iter().map(fresh).collect())
    }

    /// Shakes down a tree's apples or, if it has none, chops it. It gives wood when it falls.
    pub fn work(&mut self, index: usize, level: &Level, rules: &Rules) -> Option<Gain> {
        let (tree, numbers) = (&mut self.0[index], numbers(&level.trees[index], rules));
        if tree.apples > 0 {
            return Some(Gain::Apples(std::mem::take(&mut tree.apples).into()));
        }
        tree.cuts = tree.cuts.saturating_add(1);
        (tree.cuts >= numbers.cuts).then(|| {
            (tree.cuts, tree.regrowing) = (0, rules.farming.regrow_days);
            Gain::Wood(numbers.wood)
        })
    }

    pub fn pass_night(&mut self, level: &Level, rules: &Rules, rng: &mut impl Rng) {
        for (tree, drawn) in self.0.iter_mut().zip(&level.trees) {
            if tree.regrowing > 0 {
                tree.regrowing -= 1;
            } else if rng.random_bool(rules.farming.apple_chance) {
                tree.apples = tree
                    .apples
                    .saturating_add(1)
                    .min(numbers(drawn, rules).apples);
            }
        }
    }

    /// A tree that stands where it did keeps its state. Returns how many stumps were lost.
    pub fn fit(&mut self, level: &Level, rules: &Rules) -> usize {
        let place = |tree: &Tree| tree.at.to_array().map(f32::to_bits);
        let mut saved = BTreeMap::<_, Vec<Tree>>::new();
        for tree in self.iter().rev() {
            saved.entry(place(tree)).or_default().push(*tree);
        }
        *self = Self::of(level);
        for (tree, drawn) in self.0.iter_mut().zip(&level.trees) {
            if let Some(was) = saved.get_mut(&place(tree)).and_then(Vec::pop) {
                let most = numbers(drawn, rules);
                *tree = Tree {
                    apples: was.apples.min(most.apples),
                    cuts: was.cuts.min(most.cuts),
                    ..was
                };
            }
        }
        saved
            .values()
            .flatten()
            .filter(|tree| tree.regrowing > 0)
            .count()
    }
}
