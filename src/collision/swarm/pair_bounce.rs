//! Pairs that overlap at the end of a tick: they bounce, and are pushed apart.

use glam::Vec2;

use super::hit::{Hit, Struck};
use super::overlaps::prefetch_bodies;
use super::stage::Stage;
use super::surroundings::Surroundings;
use super::wall::Role;
use crate::collision::broad::Pair;
use crate::collision::prefetch::AHEAD;
use crate::collision::{Body, Circle, Contact, impulse, threads};

/// A deeper overlap, as when two are put on one spot, takes several ticks to undo.
const MOST_PUSH: f32 = 16.0;
/// Pushing one pair apart can push another together, so those still touching get more goes.
const MORE_PUSHES: u32 = 3;
/// A push stops within this many pixels of a wall.
const PUSH_STRIDE: f32 = 1.0;
/// A long push first looks this far ahead for open ground, where it need not test each stride.
const LEAP: f32 = 64.0;

pub fn respond(bodies: &mut [Body], pairs: &[Pair], around: &Surroundings, hits: &mut Vec<Hit>) {
    let stage = &around.stage;
    let contacts = threads::gather(pairs, threads::pieces_for(bodies.len()), |pairs| {
        contacts(pairs, bodies, stage)
    });
    for (index, (&pair, contact)) in pairs.iter().zip(contacts).enumerate() {
        prefetch_bodies(pairs, index, bodies);
        let Some(contact) = contact else { continue };
        let [a, b] = both(pair, bodies);
        let speed = impulse(a, b, &contact, stage.restitution);
        let lighter_moves_more = b.mass / (a.mass + b.mass);
        part(a, b, &contact, lighter_moves_more, around);
        hits.push(Hit {
            body: pair.0 as usize,
            struck: Struck::Body(pair.1 as usize),
            contact,
            speed,
            time: 1.0,
        });
    }
    let crowded = sharing_a_body(pairs, bodies.len());
    for _ in 0..MORE_PUSHES {
        let mut pushed = false;
        for &pair in &crowded {
            if let Some(contact) = contact_of(pair, bodies, stage) {
                // Evenly, or a pebble between two boulders would be shoved to and fro for ever.
                let [a, b] = both(pair, bodies);
                part(a, b, &contact, 0.5, around);
                pushed = true;
            }
        }
        if !pushed {
            break;
        }
    }
}

/// Each pair's contact. It asks ahead for a pair's bodies, then their masks, then those masks' rows.
fn contacts(pairs: &[Pair], bodies: &[Body], stage: &Stage) -> Vec<Option<Contact>> {
    let ahead = |index: usize| {
        pairs
            .get(index)
            .map(|&(a, b)| [&bodies[a as usize], &bodies[b as usize]])
    };
    let contact = |(index, &pair): (usize, &Pair)| {
        prefetch_bodies(pairs, index, bodies);
        for body in ahead(index + AHEAD / 2).into_iter().flatten() {
            stage.masks[body.mask].prefetch(body.angle);
        }
        if let Some([a, b]) = ahead(index + AHEAD / 4) {
            stage.mask_of(a).prefetch_shared_rows(&stage.mask_of(b));
        }
        contact_of(pair, bodies, stage)
    };
    pairs.iter().enumerate().map(contact).collect()
}

fn contact_of((a, b): Pair, bodies: &[Body], stage: &Stage) -> Option<Contact> {
    stage
        .mask_of(&bodies[a as usize])
        .contact(&stage.mask_of(&bodies[b as usize]))
}

pub fn both((a, b): Pair, bodies: &mut [Body]) -> [&mut Body; 2] {
    bodies
        .get_disjoint_mut([a as usize, b as usize])
        .expect("a pair is of two bodies")
}

/// The pairs in which either body is in another pair too.
fn sharing_a_body(pairs: &[Pair], count: usize) -> Vec<Pair> {
    let mut times_met = vec![0_u8; count];
    for index in pairs.iter().flat_map(|&(a, b)| [a as usize, b as usize]) {
        times_met[index] = times_met[index].saturating_add(1);
    }
    let shared = |&&(a, b): &&Pair| times_met[a as usize] > 1 || times_met[b as usize] > 1;
    pairs.iter().filter(shared).copied().collect()
}

/// `a` moves its `share` of the way. If a wall stops one, the other moves the rest.
fn part(a: &mut Body, b: &mut Body, contact: &Contact, share: f32, around: &Surroundings) {
    let (normal, depth) = (contact.normal, contact.depth.min(MOST_PUSH));
    let mut left = depth - push(a, -normal, depth * share, PUSH_STRIDE, around);
    left -= push(b, normal, left, PUSH_STRIDE, around);
    if left > 0.0 {
        push(a, -normal, left, PUSH_STRIDE, around);
    }
}

/// Moves a body, a `stride` at a time, until a wall stops it, and returns how far it went.
pub fn push(
    body: &mut Body,
    direction: Vec2,
    distance: f32,
    stride: f32,
    around: &Surroundings,
) -> f32 {
    let start = body.position;
    let (radius, original) = (around.stage.masks[body.mask].radius(), *body);
    let is_open = |from: f32, distance: f32| {
        let reach = Circle::new(start + direction * from, radius + distance).bounds();
        !around.any_near(Role::Solid, &original, reach, |wall, _| {
            wall.bounds.overlaps(&reach)
        })
    };
    if distance <= LEAP && is_open(0.0, distance) {
        body.position += direction * distance;
        return distance;
    }
    let (mut gone, mut open_until) = (0.0, 0.0);
    while gone < distance {
        if open_until <= gone && gone + LEAP < distance && is_open(gone + LEAP / 2.0, LEAP / 2.0) {
            open_until = gone + LEAP;
        }
        let next = distance.min(gone + stride);
        let moved = Body {
            position: start + direction * next,
            ..*body
        };
        if next > open_until && around.stops(&moved, direction) {
            break;
        }
        (*body, gone) = (moved, next);
    }
    gone
}
