//! The exact tick of `plain.rs`, made fast. It leaves out only work that would find nothing:
//!
//! - A broad phase and the near-miss tests rule out most pairs, on several threads.
//! - Bounces wait in a priority queue. After each, only its own bodies are looked at again,
//!   and what was queued for their old ways is dropped.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use multiversion::multiversion;

use super::event::Event;
use super::tick::{Progress, Tick};
use super::{piles, sunk};
use crate::collision::broad::Pair;
use crate::collision::prefetch::{AHEAD, prefetch};
use crate::collision::swarm::crowd::Crowd;
use crate::collision::swarm::flight::{Flight, advance_all};
use crate::collision::swarm::hit::Hit;
use crate::collision::swarm::overlaps::{first_overlap, first_overlaps};
use crate::collision::swarm::surroundings::Surroundings;
use crate::collision::swarm::sweep::{Notable, sweep};
use crate::collision::swarm::wall::Role;
use crate::collision::{Aabb, Body, threads};

/// Kept from tick to tick only to save allocating it.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Back at its default between ticks.
    progress: Vec<Progress>,
    notable: Notable,
    /// The bodies that need more than a straight line.
    eventful: Vec<u32>,
    landed: Vec<Body>,
    queue: Queue,
    pile_counts: Vec<u8>,
    neighbours: Vec<u32>,
}

pub fn step(
    memory: &mut Memory,
    crowd: &mut Crowd,
    bodies: &mut [Body],
    around: &Surroundings,
    hits: &mut Vec<Hit>,
) {
    let (stage, queue) = (&around.stage, &mut memory.queue);
    let piled = piles::find(bodies, stage, &mut memory.pile_counts);
    // Every other body flies straight through the tick, far from any wall or sensor.
    sweep(bodies, around, &mut crowd.swept, &mut memory.notable);
    let (notable, eventful) = (&memory.notable, &mut memory.eventful);
    eventful.clone_from(&notable.near_sensors);
    eventful.extend(&notable.near_limits);
    memory.progress.resize(bodies.len(), Progress::default());
    let mut tick = Tick::new(bodies, &mut memory.progress, around, hits);
    for &index in &notable.near_limits {
        tick.launch(index);
        crowd.swept[index as usize] = tick.flight(index).swept_box();
    }
    for &index in &piled {
        crowd.swept[index as usize] = Aabb::NOWHERE;
    }
    crowd.find_pairs(stage);

    queue.events.clear();
    let sunk = queue_first_events(queue, &tick, &notable.near_walls, &crowd.pairs);
    while let Some(event) = queue.pop(&tick) {
        if let Some(next) = queue.peek() {
            for index in [next.body, next.other()] {
                tick.prefetch(index);
                prefetch(&crowd.swept[index as usize]);
            }
        }
        tick.apply(&event);
        let changed = [event.body, event.other()];
        let changed = &changed[..1 + usize::from(changed[0] != changed[1])];
        if let &[a, b] = changed {
            // They are still touching, and so are sure to be tested again.
            tick.flight(a).prefetch_rows(&tick.flight(b), 1.0);
        }
        for &index in changed {
            eventful.push(index);
            let area = tick.flight(index).swept_box();
            if around.may_have(Role::Solid, area) {
                queue.push(tick.wall_event(index), &tick);
            }
            if event.time == 1.0 || !stage.has_pairs || crowd.swept[index as usize] == Aabb::NOWHERE
            {
                continue;
            }
            crowd.move_box(index, area, &mut memory.neighbours);
            memory
                .neighbours
                .iter()
                .for_each(|&other| tick.prefetch(other));
            // The pair that has just bounced is looked at once, when both have their new boxes.
            let is_due = |&&other: &&u32| index != event.body || other != event.other();
            for &other in memory.neighbours.iter().filter(is_due) {
                let (a, b) = (index.min(other), index.max(other));
                let overlap = first_overlap(&tick.flight(a), &tick.flight(b));
                queue.push(
                    overlap.and_then(|time| tick.pair_event((a, b), Some(time))),
                    &tick,
                );
            }
        }
    }

    eventful.sort_unstable();
    eventful.dedup();
    eventful.iter().for_each(|&index| tick.advance(index, 1.0));
    // It is quicker to fly everyone straight on, and then put these few back.
    memory.landed.clear();
    (memory.landed).extend(eventful.iter().map(|&index| bodies[index as usize]));
    let seconds = around.seconds;
    advance_all(bodies, move |_| seconds);
    for (&index, &body) in eventful.iter().zip(&memory.landed) {
        (bodies[index as usize], memory.progress[index as usize]) = (body, Progress::default());
    }
    sunk::part(sunk, bodies, around, hits);
    piles::burst(&piled, bodies, around);
    hits.sort_by(|one, other| one.time.total_cmp(&other.time));
}

/// Queues each body's and each pair's first event, and returns the pairs that start sunk.
#[inline(never)]
fn queue_first_events(
    queue: &mut Queue,
    tick: &Tick,
    near_walls: &[u32],
    pairs: &[Pair],
) -> Vec<Pair> {
    let pieces = threads::pieces_for(tick.bodies.len());
    let at_walls = threads::gather(near_walls, pieces, |indices| {
        let events = indices.iter().enumerate().filter_map(|(at, &index)| {
            if let Some(&later) = indices.get(at + AHEAD / 4) {
                tick.prefetch(later);
            }
            if let Some(&next) = indices.get(at + 1) {
                tick.flight(next).prefetch_mask(1.0);
            }
            tick.wall_event(index)
        });
        events.collect()
    });
    at_walls
        .into_iter()
        .for_each(|event| queue.push(Some(event), tick));

    let overlapping = threads::gather(pairs, pieces, |pairs| examine(pairs, tick));
    overlapping
        .iter()
        .for_each(|&(event, _)| queue.push(event, tick));
    overlapping.iter().filter_map(|&(_, sunk)| sunk).collect()
}

/// For each pair that overlaps in the tick, its first event, and itself if it starts sunk.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn examine(pairs: &[Pair], tick: &Tick) -> Vec<(Option<Event>, Option<Pair>)> {
    let (bodies, masks, seconds) = (&*tick.bodies, tick.around.stage.masks, tick.around.seconds);
    let flight = move |index: u32| Flight::whole(&bodies[index as usize], masks, seconds);
    let overlaps = first_overlaps(pairs, tick.bodies, |(a, b)| {
        (flight(a), flight(b), 0.0, 1.0)
    });
    let ahead =
        |index: usize| (overlaps.get(index)).map(|it| (flight(it.pair.0), flight(it.pair.1)));
    let examined = overlaps.iter().enumerate().map(|(index, overlap)| {
        if let Some((one, other)) = ahead(index + 2) {
            one.prefetch_mask(0.0);
            other.prefetch_mask(0.0);
        }
        if let Some((one, other)) = ahead(index + 1) {
            one.prefetch_rows(&other, 0.0);
        }
        let pair @ (a, b) = overlap.pair;
        let sunk = sunk::is_sunk(&flight(a), &flight(b)).then_some(pair);
        (tick.pair_event(pair, Some(overlap.time)), sunk)
    });
    examined.collect()
}

#[derive(Clone, Debug, Default)]
struct Queue {
    /// Each event's [order](Event::order), and its index in `events`.
    waiting: BinaryHeap<Reverse<u128>>,
    /// Each with how many events its bodies had had when it was found.
    events: Vec<(Event, u32)>,
}

impl Queue {
    fn push(&mut self, event: Option<Event>, tick: &Tick) {
        let Some(event) = event else { return };
        let (time, body, other) = event.order();
        let parts = [time, body, other, self.events.len() as u32];
        let key = (parts.into_iter()).fold(0, |key, part| key << 32 | u128::from(part));
        self.waiting.push(Reverse(key));
        self.events.push((event, history(&event, tick)));
    }

    fn peek(&self) -> Option<&Event> {
        let &Reverse(key) = self.waiting.peek()?;
        Some(&self.events[key as u32 as usize].0)
    }

    /// The earliest event whose bodies are still on the way that it was found for.
    fn pop(&mut self, tick: &Tick) -> Option<Event> {
        std::iter::from_fn(|| self.waiting.pop())
            .map(|Reverse(key)| self.events[key as u32 as usize])
            .find(|(event, found_at)| history(event, tick) == *found_at)
            .map(|(event, _)| event)
    }
}

fn history(event: &Event, tick: &Tick) -> u32 {
    tick.progress[event.body as usize].events + tick.progress[event.other() as usize].events
}
