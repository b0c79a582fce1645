//! The farmer: walking, dashing, the shield, and being hurt.

use super::meteors::by_mass;
use super::owned::{Owned, is_sane};
use crate::collision::{Aabb, Obstacle, Vec2, walk};
use crate::level::PLAYER_SIZE;
use crate::rules::{Rules, Side};
use crate::sim::event::Chore;
use crate::sim::input::{Aim, Input, Item};
use crate::tick::TICK;

/// A corner clipped by this much or less is slid round.
const CORNER_SLIP: f32 = 6.0;
/// Slow enough that walking with Use held leaves each tile hoed, sown and watered.
const WORK_PACE: f32 = 0.4;
const LEAST_KNOCK_BACK: f32 = 10.0;
const SHIELD_THICKNESS: f32 = 16.0;

pub type Farmer = Owned<Player>;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The centre of the hitbox.
    pub position: Vec2,
    /// The position a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// Of length 1: where the sling and shield point. [`Self::facing`] is the nearest of four.
    pub heading: Vec2,
    pub health: u8,
    pub holding: Item,
    /// A direction is held, even if a wall is in the way.
    pub walking: bool,
    pub shielding: bool,
    /// The chore being swung at. It took effect on the swing's first tick.
    pub swing: Option<Swing>,
    /// Ticks of dash left.
    pub dashing: u16,
    /// Ticks until the next dash.
    pub dash_wait: u16,
    /// Ticks until the next pebble.
    pub sling_wait: u16,
    /// Ticks of safety left after a hit.
    pub safe: u16,
    pub knock_back: Vec2,
    pub dash_direction: Vec2,
    /// Use was held in the last tick.
    pub was_working: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub chore: Chore,
    pub ticks_left: u16,
}

pub fn hitbox_at(position: Vec2) -> Aabb {
    Aabb::from_centre(position, PLAYER_SIZE)
}

impl Player {
    pub fn facing(&self) -> Side {
        Side::of(self.heading)
    }

    pub fn hitbox(&self) -> Aabb {
        hitbox_at(self.position)
    }

    /// How fast the farmer really moved in this tick.
    pub fn velocity(&self) -> Vec2 {
        (self.position - self.previous) / TICK
    }

    /// The shield while it is raised: a thin box against the side that the farmer faces.
    pub fn shield(&self, rules: &Rules) -> Option<Aabb> {
        let ahead = self.facing().direction();
        let size = ahead.abs() * SHIELD_THICKNESS + ahead.perp().abs() * rules.shield.length;
        let centre = self.position + ahead * (PLAYER_SIZE + SHIELD_THICKNESS) / 2.0;
        self.shielding.then(|| Aabb::from_centre(centre, size))
    }

    /// The one of `points` that is nearest.
    pub fn nearest(&self, points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        let distance = |point: &Vec2| point.distance_squared(self.position);
        points.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

impl Farmer {
    pub fn at(position: Vec2, rules: &Rules) -> Self {
        Self(Player {
            position,
            previous: position,
            heading: Side::Down.direction(),
            health: rules.farmer.hearts,
            holding: rules.crops.ids().next().map_or(Item::Fence, Item::Seeds),
            walking: false,
            shielding: false,
            swing: None,
            dashing: 0,
            dash_wait: 0,
            sling_wait: 0,
            safe: 0,
            knock_back: Vec2::ZERO,
            dash_direction: Vec2::ZERO,
            was_working: false,
        })
    }

    pub fn remember_position(&mut self) {
        self.0.previous = self.position;
    }

    /// Runs the timers down, and starts a dash if one is wanted and ready. Returns whether it did.
    pub fn ready(&mut self, input: Input, rules: &Rules) -> bool {
        let me = &mut self.0;
        for timer in [
            &mut me.dashing,
            &mut me.dash_wait,
            &mut me.sling_wait,
            &mut me.safe,
        ] {
            *timer = timer.saturating_sub(1);
        }
        let dashes = input.dash && me.dash_wait == 0;
        if dashes {
            me.dash_direction = input.direction().try_normalize().unwrap_or(me.heading);
            (me.dashing, me.dash_wait) = (rules.farmer.dash_ticks, rules.farmer.dash_wait_ticks);
        }
        dashes
    }

    /// Turns as `input` says, and returns the step to take, for a walking speed of `speed`.
    pub fn steer(&mut self, input: Input, speed: f32, rules: &Rules) -> Vec2 {
        let me = &mut self.0;
        me.walking = input.direction() != Vec2::ZERO;
        // A raised shield, or a fence being laid, keeps its side while the farmer slides across.
        let fencing = me.holding == Item::Fence && me.was_working && input.work;
        let turning = me.walking && !fencing && !(me.shielding && input.shield);
        let walked = turning.then(|| input.direction());
        me.heading = input
            .aim
            .map(Aim::direction)
            .or(walked)
            .unwrap_or(me.heading);
        me.shielding = input.shield && me.dashing == 0;

        let pace = if me.dashing > 0 {
            me.dash_direction * rules.farmer.dash_pace
        } else if me.shielding {
            input.direction() * rules.shield.pace
        } else if me.swing.is_some() && input.work {
            input.direction() * WORK_PACE / rules.farmer.pace
        } else {
            input.direction()
        };
        let step = (pace * (speed * rules.farmer.pace) + me.knock_back) * TICK;
        me.knock_back *= rules.farmer.knock_back_kept;
        if me.knock_back.length() < LEAST_KNOCK_BACK {
            me.knock_back = Vec2::ZERO;
        }
        step
    }

    /// Takes a step, axis by axis.
    pub fn walk(&mut self, step: Vec2, obstacles: &impl Obstacle) {
        self.0.position = walk(self.position, PLAYER_SIZE, step, CORNER_SLIP, obstacles);
    }

    pub fn put_at(&mut self, position: Vec2) {
        self.0.position = position;
    }

    pub fn hold(&mut self, item: Item) {
        self.0.holding = item;
    }

    /// Follows the Use key, and returns whether it has just gone down.
    pub fn follow_use(&mut self, is_down: bool) -> bool {
        let me = &mut self.0;
        me.swing.take_if(|swing| {
            swing.ticks_left = swing.ticks_left.saturating_sub(1);
            swing.ticks_left == 0
        });
        !std::mem::replace(&mut me.was_working, is_down) && is_down
    }

    pub fn start_swing(&mut self, swing: Swing) {
        self.0.swing = Some(swing);
    }

    /// Returns whether the sling was ready.
    pub fn try_sling(&mut self, rules: &Rules) -> bool {
        let is_ready = self.sling_wait == 0 && !self.shielding;
        if is_ready {
            self.0.sling_wait = rules.sling.wait_ticks.max(1);
        }
        is_ready
    }

    /// Takes a heart, but never the last `spared`, and throws the farmer along `direction`.
    /// Returns the hearts lost, or nothing if the farmer is safe or dashing.
    pub fn hurt(&mut self, mass: f32, direction: Vec2, spared: u8, rules: &Rules) -> Option<u8> {
        let me = &mut self.0;
        (me.safe == 0 && me.dashing == 0).then(|| {
            let lost = u8::from(me.health > spared);
            me.health -= lost;
            me.safe = rules.farmer.safe_ticks;
            me.knock_back = direction * by_mass(mass, rules.farmer.knock_back);
            lost
        })
    }

    pub fn heal(&mut self, hearts: u8, rules: &Rules) {
        self.0.health = self.health.saturating_add(hearts).min(rules.farmer.hearts);
    }

    pub fn mend(&mut self, start: Vec2, rules: &Rules) {
        let [lightest, heaviest] = rules.farmer.knock_back;
        let is_sound = is_sane(self.position)
            && self.heading.is_normalized()
            && self.dash_direction.length() < 2.0
            && self.knock_back.length() <= 2.0 * lightest.max(heaviest);
        let fresh = Self::at(start, rules).0;
        if matches!(self.holding, Item::Seeds(crop) if !rules.crops.has(crop)) {
            self.0.holding = fresh.holding;
        }
        if !is_sound {
            self.0 = Player {
                health: self.health,
                ..fresh
            };
        }
        self.heal(0, rules);
    }
}
