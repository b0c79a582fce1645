//! Two bodies meet: they bounce, and are pushed apart.

use glam::Vec2;

use super::flight::STRIDE;
use super::{Arena, Hit, Struck};
use crate::collision::broad::Pair;
use crate::collision::{Body, Circle, impulse, threads};

/// A deeper overlap, as when two are put on one spot, takes several ticks to undo.
const MOST_PUSH: f32 = 16.0;

pub fn respond(bodies: &mut [Body], pairs: &[Pair], arena: &Arena, hits: &mut Vec<Hit>) {
    let contacts = threads::collect(pairs, |_, pairs, contacts| {
        let mask = |index: u32| arena.mask_of(&bodies[index as usize]);
        contacts.extend(
            pairs
                .iter()
                .filter_map(|&(a, b)| Some((a as usize, b as usize, mask(a).contact(&mask(b))?))),
        );
    });
    for (first, second, contact) in contacts {
        let (before, after) = bodies.split_at_mut(second);
        let (a, b) = (&mut before[first], &mut after[0]);
        let speed = impulse(a, b, &contact, arena.restitution);
        part(a, b, contact.normal, contact.depth.min(MOST_PUSH), arena);
        hits.push(Hit {
            body: first,
            struck: Struck::Body(second),
            contact,
            speed,
        });
    }
}

/// The lighter body gives more of the way, and each takes what a wall denies the other.
fn part(a: &mut Body, b: &mut Body, normal: Vec2, depth: f32, arena: &Arena) {
    let mut left = depth - push(a, -normal, depth * b.mass / (a.mass + b.mass), arena);
    left -= push(b, normal, left, arena);
    if left > 0.0 {
        push(a, -normal, left, arena);
    }
}

/// Moves a body until a wall stops it, and returns how far it went.
fn push(body: &mut Body, direction: Vec2, distance: f32, arena: &Arena) -> f32 {
    let start = body.position;
    let reach = Circle::new(start, arena.masks[body.mask].radius() + distance);
    if !arena.may_block(&reach.bounds()) {
        body.position += direction * distance;
        return distance;
    }
    let mut gone = 0.0;
    while gone < distance {
        let next = distance.min(gone + STRIDE / 4.0);
        let moved = Body {
            position: start + direction * next,
            ..*body
        };
        if arena.blocks(&moved) {
            break;
        }
        (*body, gone) = (moved, next);
    }
    gone
}
