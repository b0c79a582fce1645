//! The farmer: walking, dashing, the shield, and being hurt.

use super::tuning::*;
use super::{Aim, Crop, Deed, Event, Facing, Input, Item, Meteor, Mode, Player, World};
use crate::collision::{Aabb, Vec2, walk};
use crate::level::PLAYER_SIZE;

pub(super) fn hitbox_at(position: Vec2) -> Aabb {
    Aabb::from_centre(position, PLAYER_SIZE)
}

impl Player {
    pub(super) fn at(position: Vec2) -> Self {
        Self {
            position,
            previous: position,
            heading: Facing::Down.direction(),
            health: MAX_HEALTH,
            holding: Item::Seeds(Crop::Turnip),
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
        }
    }

    pub fn facing(&self) -> Facing {
        Facing::of(self.heading)
    }

    /// How fast the farmer really moved in this tick.
    pub(super) fn velocity(&self) -> Vec2 {
        (self.position - self.previous) / TICK
    }

    fn turn(&mut self, input: Input) {
        self.walking = input.direction() != Vec2::ZERO;
        // A raised shield, or a fence being laid, keeps its side while the farmer slides across.
        let fencing = self.holding == Item::Fence && self.was_working && input.work;
        let turning = self.walking && !fencing && !(self.shielding && input.shield);
        let walked = turning.then(|| input.direction());
        self.heading = input
            .aim
            .map(Aim::direction)
            .or(walked)
            .unwrap_or(self.heading);
        self.shielding = input.shield && self.dashing == 0;
    }

    /// The way to go, as a multiple of walking speed.
    fn pace(&self, input: Input) -> Vec2 {
        if self.dashing > 0 {
            self.dash_direction * DASH_PACE
        } else if self.shielding {
            input.direction() * SHIELD_PACE
        } else if self.swing.is_some() && input.work {
            input.direction() * WORK_PACE
        } else {
            input.direction()
        }
    }
}

impl World {
    pub fn player_box(&self) -> Aabb {
        hitbox_at(self.state.player.position)
    }

    /// The shield while it is raised: a thin box against the side that the farmer faces.
    pub fn shield_box(&self) -> Option<Aabb> {
        let player = &self.state.player;
        let ahead = player.facing().direction();
        let length = if self.state.pocket.wide_shield {
            WIDE_SHIELD_LENGTH
        } else {
            SHIELD_LENGTH
        };
        let size = ahead.abs() * SHIELD_THICKNESS + ahead.perp().abs() * length;
        let centre = player.position + ahead * (PLAYER_SIZE + SHIELD_THICKNESS) / 2.0;
        player.shielding.then(|| Aabb::from_centre(centre, size))
    }

    pub(super) fn move_player(&mut self, input: Input) {
        let player = &mut self.state.player;
        for timer in [&mut player.dashing, &mut player.dash_wait, &mut player.safe] {
            *timer = timer.saturating_sub(1);
        }
        if input.dash && player.dash_wait == 0 {
            self.dash(input);
        }
        let player = &mut self.state.player;
        player.turn(input);
        let step = (player.pace(input) * self.level.player_speed + player.knock_back) * TICK;
        player.knock_back *= KNOCK_BACK_KEPT;
        if player.knock_back.length() < LEAST_KNOCK_BACK {
            player.knock_back = Vec2::ZERO;
        }
        if step != Vec2::ZERO {
            let meteors: Vec<_> = self.state.meteors.iter().map(Meteor::mask).collect();
            let obstacles = (&self.terrain.for_farmer.solids, meteors.as_slice());
            player.position = walk(player.position, PLAYER_SIZE, step, CORNER_SLIP, &obstacles);
        }
    }

    fn dash(&mut self, input: Input) {
        let player = &mut self.state.player;
        let direction = input.direction().try_normalize().unwrap_or(player.heading);
        (player.dashing, player.dash_wait) = (DASH_TICKS, DASH_WAIT);
        player.dash_direction = direction;
        self.events.push(Event::Dashed {
            at: player.position,
            direction,
        });
        self.learn(Deed::Dash);
    }

    /// Takes a heart and throws the farmer along `direction`, unless they are safe or dashing.
    pub(super) fn hurt(&mut self, mass: f32, direction: Vec2) {
        let gentle = self.state.options.gentle && self.mode() == Mode::Farm;
        let player = &mut self.state.player;
        if player.safe > 0 || player.dashing > 0 {
            return;
        }
        let lost = u8::from(player.health > u8::from(gentle));
        player.health -= lost;
        player.safe = SAFE_TICKS;
        player.knock_back = direction * by_mass(mass, KNOCK_BACK);
        self.events.push(Event::Hurt {
            at: player.position,
            mass,
        });
        self.count(|tally| tally.hearts_lost += u32::from(lost));
    }
}
