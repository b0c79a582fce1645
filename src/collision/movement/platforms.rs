//! Colliders that nothing stops, and that carry and push characters.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::Response;
use super::neighbours::{blocked_by, slop_in};
use crate::collision::narrow::HELD_SLOPS;
use crate::collision::shape::direction;
use crate::collision::{Aabb, Collider, ColliderId, Colliders};

/// A platform turns in substeps, in which no part of it goes farther than this.
const TURN_SUBSTEP: f32 = 2.0;
const MOST_SUBSTEPS: f32 = 256.0;
/// How many characters deep a stack or a queue is pushed.
const LONGEST_CHAIN: usize = 64;

/// A character that a platform carried or pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pushed {
    /// The character.
    pub character: ColliderId,
    /// The platform, or the character between the two.
    pub by: ColliderId,
    /// Whether it had nowhere to go, and is now inside what pushed it.
    #[doc(alias = "squished")]
    pub crushed: bool,
}

/// One round of platform moves.
#[derive(Default)]
struct Round {
    pushed: Vec<Pushed>,
    /// What carries each rider. One that stands on two platforms must not go twice as far.
    carriers: BTreeMap<ColliderId, ColliderId>,
    /// The velocity of the platform that is moving, if all that have it move in this round.
    /// Those are parts of one thing, such as the tiles of a lift, and not in each other's way.
    convoy: Option<Vec2>,
    /// The platform that is moving, and the characters through which it is pushing.
    chain: Vec<ColliderId>,
    /// The characters that it has moved in this substep.
    done: BTreeSet<ColliderId>,
}

impl Round {
    fn is_in_convoy(&self, collider: &Collider) -> bool {
        self.convoy == Some(collider.velocity) && collider.spin == 0.0
    }

    /// Whether it is too soon, or too late, to move `character` again.
    fn is_done_with(&self, character: ColliderId) -> bool {
        self.done.contains(&character)
            || self.chain.len() >= LONGEST_CHAIN
            || (self.pushed.iter()).any(|it| it.crushed && it.character == character)
    }
}

impl<T> Colliders<T> {
    /// Moves a collider by `step`, whatever is in the way. The characters that stand on it are
    /// carried, and those in its way are pushed, along with any that they carry or push.
    ///
    /// ```
    /// use starfall::collision::{Aabb, Collider, Colliders, Controller, vec2};
    ///
    /// let mut world = Colliders::new();
    /// let lift = world.insert(Collider::new(Aabb::new(vec2(-50.0, 0.0), vec2(50.0, 8.0))), ());
    /// let body = Aabb::new(vec2(-8.0, -30.0), vec2(8.0, 0.0));
    /// let hero = world.insert(Collider::new(body).character(Controller::platformer()), ());
    /// world.move_platform(lift, vec2(3.0, -0.5));
    /// assert_eq!(world.get(hero).unwrap().position(), vec2(3.0, -0.5));
    /// ```
    #[doc(alias("kinematic", "carry"))]
    pub fn move_platform(&mut self, id: ColliderId, step: Vec2) -> Vec<Pushed> {
        let mut round = Round::default();
        self.drive(id, step, 0.0, &mut round);
        round.pushed
    }

    /// Moves and turns each collider by `seconds` of its velocity and spin, carrying and pushing
    /// as [`move_platform`](Self::move_platform) does. Characters are left for you to move.
    #[doc(alias = "step")]
    pub fn advance(&mut self, seconds: f32) -> Vec<Pushed> {
        let mut round = Round::default();
        let platforms = self
            .store()
            .moving()
            .filter(|(_, it)| it.controller.is_none());
        let mut platforms = Vec::from_iter(platforms);
        if self.store().has_characters() {
            for (id, platform) in &platforms {
                let near = self.characters_near(*id, platform.bounds()).into_iter();
                let riders = near.filter(|&it| self.foothold(it, *id).is_some());
                round.carriers.extend(riders.map(|rider| (rider, *id)));
            }
            // Floors first, or the other parts of a lift would push its riders off them.
            let carriers = BTreeSet::from_iter(round.carriers.values());
            platforms.sort_by(|(_, a), (_, b)| a.tie_break(b));
            platforms.sort_by_key(|(id, _)| !carriers.contains(id));
        }
        let motions = platforms.iter().map(|(id, it)| (*id, it.velocity, it.spin));
        for (id, velocity, spin) in Vec::from_iter(motions) {
            round.convoy = (spin == 0.0).then_some(velocity);
            self.drive(id, velocity * seconds, spin * seconds, &mut round);
        }
        round.pushed
    }

    fn drive(&mut self, id: ColliderId, step: Vec2, turn: f32, round: &mut Round) {
        let Some(platform) = self
            .get(id)
            .filter(|_| step.is_finite() && turn.is_finite())
        else {
            return;
        };
        let (position, angle, bounds) = (platform.position(), platform.angle(), platform.bounds());
        let farthest = (bounds.min - position)
            .abs()
            .max((bounds.max - position).abs());
        let arc = farthest.length() * turn.abs();
        let swing = arc.min(2.0 * farthest.length());
        let near = self.characters_near(id, bounds.swept(step).inflated(Vec2::splat(2.0 * swing)));
        // Short enough that it cannot jump over a character that has nowhere to go.
        let needed = near.iter().filter_map(|&it| self.get(it)).map(|it| {
            (3.0 * step.length() / it.bounds().size().min_element()).max(arc / TURN_SUBSTEP)
        });
        let substeps = needed.fold(1.0, f32::max).min(MOST_SUBSTEPS).ceil();
        for share in (1..=substeps as u32).map(|count| count as f32 / substeps) {
            round.done.clear();
            let pose = (position + step * share, angle + turn * share);
            self.displace(id, pose, arc / substeps, round);
        }
    }

    /// Puts a platform, or a character that it moves, at `pose`, and passes the move on.
    /// Its turn takes no part of it farther than `arc`.
    fn displace(&mut self, id: ColliderId, pose: (Vec2, f32), arc: f32, round: &mut Round) {
        let Some(before) = self.get(id) else { return };
        let area = before.bounds().swept(pose.0 - before.position());
        let mut characters = self.characters_near(id, area.inflated(Vec2::splat(2.0 * arc)));
        characters.retain(|it| !round.is_done_with(*it));
        let shoves =
            (characters.into_iter()).map(|it| (it, self.shove(before, id, pose, it, round)));
        let shoves = Vec::from_iter(shoves);
        self.update(id, |collider| collider.set_pose(pose.0, pose.1));

        round.chain.push(id);
        for (character, step) in shoves {
            let step = step.or((arc > 0.0).then_some(Vec2::ZERO));
            if let Some(step) = step.filter(|_| !round.is_done_with(character)) {
                self.push(character, id, step, arc, round);
            }
        }
        round.chain.pop();
    }

    // ANCHOR: shove
    /// The step that `character` must make for the platform to go from `before` to `pose`.
    fn shove(
        &self,
        before: &Collider,
        platform: ColliderId,
        (position, angle): (Vec2, f32),
        character: ColliderId,
        round: &mut Round,
    ) -> Option<Vec2> {
        let step = position - before.position();
        if let Some(point) = self.foothold(character, platform)
            && *round.carriers.entry(character).or_insert(platform) == platform
        {
            let arm = point - before.position();
            return Some(step + (direction(angle - before.angle()).rotate(arm) - arm));
        }
        let carrier = round.carriers.get(&character).and_then(|&it| self.get(it));
        if round.is_in_convoy(before) && carrier.is_some_and(|it| round.is_in_convoy(it)) {
            return None;
        }
        let mover = self.mover(character, &|_| Response::Slide)?;
        // Seen from the platform, it is the character that moves.
        let toi = blocked_by(&mover.shape, -step, before, mover.near.slop, |_| true)?;
        Some((toi.normal * step.as_dvec2().dot(toi.normal) * (1.0 - toi.time)).as_vec2())
    }
    // ANCHOR_END: shove

    /// Where `character` stands on `platform`, if it is more on that than on anything else.
    fn foothold(&self, character: ColliderId, platform: ColliderId) -> Option<Vec2> {
        let mover = self.mover(character, &|_| Response::Slide);
        let floor = mover.filter(|mover| mover.controller.stands)?.floor()?;
        (floor.other == Some(platform)).then_some(floor.point)
    }

    /// Moves `character` by as much of `step` as the walls allow, and out of what pushes it.
    fn push(
        &mut self,
        character: ColliderId,
        by: ColliderId,
        step: Vec2,
        arc: f32,
        round: &mut Round,
    ) {
        let Some(collider) = self.get(character) else {
            return;
        };
        let (from, angle) = (collider.position(), collider.angle());
        // Other characters are no obstacle: they are pushed in their turn.
        let is_wall = |id| {
            self.get(id)
                .is_some_and(|it| it.controller.is_none() && !round.is_in_convoy(it))
        };
        let respond = |blocks| {
            if blocks {
                Response::Slide
            } else {
                Response::Ignore
            }
        };
        let walls = |id| respond(is_wall(id) && !round.chain.contains(&id));
        let Some(mut moved) = self
            .mover(character, &walls)
            .map(|mover| mover.forced(step))
        else {
            return;
        };
        let with_pusher = |id| respond(is_wall(id) || id == by);
        let Some(mut mover) = self.mover(character, &with_pusher) else {
            return;
        };
        mover.put(moved.position);
        // A turn moves each part of a platform differently, which `step` could not allow for.
        let held = mover.near.slop * HELD_SLOPS;
        let crushed = mover.depenetrate(arc + held).is_err();
        moved.position = mover.position;
        if moved.position == from && !crushed {
            return;
        }

        round.done.insert(character);
        match (round.pushed.iter_mut()).find(|it| (it.character, it.by) == (character, by)) {
            Some(known) => known.crushed = crushed,
            None => round.pushed.push(Pushed {
                character,
                by,
                crushed,
            }),
        }
        self.displace(character, (moved.position, angle), 0.0, round);
        self.apply(character, &moved);
    }

    /// The characters in or beside `area` that `platform` can touch, in an order that ids do not decide.
    fn characters_near(&self, platform: ColliderId, area: Aabb) -> Vec<ColliderId> {
        let Some(own) = self
            .get(platform)
            .filter(|it| !it.sensor && self.store().has_characters())
        else {
            return Vec::new();
        };
        let area = area.inflated(Vec2::splat(1.0 + 2.0 * HELD_SLOPS * slop_in(&area)));
        let meets = |it: &Collider| it.controller.is_some_and(|it| it.hits.meets(own.layers));
        let near = self
            .store()
            .near(area)
            .filter(|(id, it)| *id != platform && meets(it));
        let mut near = Vec::from_iter(near);
        near.sort_by(|(_, a), (_, b)| a.tie_break(b));
        near.into_iter().map(|(id, _)| id).collect()
    }
}
