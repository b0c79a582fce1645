//! Two bodies meet: they bounce, and are pushed apart.

use glam::Vec2;

use super::looks::STRIDE;
use super::touches::prefetch_bodies;
use super::{Arena, Hit, Struck};
use crate::collision::broad::Pair;
use crate::collision::prefetch::AHEAD;
use crate::collision::{Body, Circle, Contact, impulse, threads};

/// A deeper overlap, as when two are put on one spot, takes several ticks to undo.
const MOST_PUSH: f32 = 16.0;
/// Pushing one pair apart can push another together, so those still touching get more goes.
const MORE_PUSHES: u32 = 3;

pub fn respond(bodies: &mut [Body], pairs: &[Pair], arena: &Arena, hits: &mut Vec<Hit>) {
    let contacts = threads::gather(pairs, threads::pieces_for(bodies.len()), |pairs| {
        contacts(pairs, bodies, arena)
    });
    for (place, (&pair, contact)) in pairs.iter().zip(contacts).enumerate() {
        prefetch_bodies(pairs, place, bodies);
        let Some(contact) = contact else { continue };
        let [a, b] = both(pair, bodies);
        let speed = impulse(a, b, &contact, arena.restitution);
        let lighter_gives_more = b.mass / (a.mass + b.mass);
        part(a, b, &contact, lighter_gives_more, arena);
        hits.push(Hit {
            body: pair.0 as usize,
            struck: Struck::Body(pair.1 as usize),
            contact,
            speed,
        });
    }
    let crowded = sharing_a_body(pairs, bodies.len());
    for _ in 0..MORE_PUSHES {
        let mut pushed = false;
        for &pair in &crowded {
            if let Some(contact) = contact_of(pair, bodies, arena) {
                // Evenly, or a pebble between two boulders would be shoved to and fro for ever.
                let [a, b] = both(pair, bodies);
                part(a, b, &contact, 0.5, arena);
                pushed = true;
            }
        }
        if !pushed {
            break;
        }
    }
}

/// Each pair's contact. It asks ahead for a pair's bodies, then their masks, then those masks' rows.
fn contacts(pairs: &[Pair], bodies: &[Body], arena: &Arena) -> Vec<Option<Contact>> {
    let ahead = |place: usize| {
        pairs
            .get(place)
            .map(|&(a, b)| [&bodies[a as usize], &bodies[b as usize]])
    };
    let contact = |(place, &pair): (usize, &Pair)| {
        prefetch_bodies(pairs, place, bodies);
        for body in ahead(place + AHEAD / 2).into_iter().flatten() {
            arena.masks[body.mask].prefetch(body.angle);
        }
        if let Some([a, b]) = ahead(place + AHEAD / 4) {
            arena.mask_of(a).prefetch_shared_rows(&arena.mask_of(b));
        }
        contact_of(pair, bodies, arena)
    };
    pairs.iter().enumerate().map(contact).collect()
}

fn contact_of((a, b): Pair, bodies: &[Body], arena: &Arena) -> Option<Contact> {
    arena
        .mask_of(&bodies[a as usize])
        .contact(&arena.mask_of(&bodies[b as usize]))
}

fn both((a, b): Pair, bodies: &mut [Body]) -> [&mut Body; 2] {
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

/// `a` gives its `share` of the way, and each takes what a wall denies the other.
fn part(a: &mut Body, b: &mut Body, contact: &Contact, share: f32, arena: &Arena) {
    let (normal, depth) = (contact.normal, contact.depth.min(MOST_PUSH));
    let mut left = depth - push(a, -normal, depth * share, arena);
    left -= push(b, normal, left, arena);
    if left > 0.0 {
        push(a, -normal, left, arena);
    }
}

/// Moves a body until a wall stops it, and returns how far it went.
fn push(body: &mut Body, direction: Vec2, distance: f32, arena: &Arena) -> f32 {
    let start = body.position;
    let reach = Circle::new(start, arena.masks[body.mask].radius() + distance);
    if !arena.may_block(reach.bounds()) {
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
