//! Stardust, the crumb that a cold meteor leaves: a circle that is drawn to the farmer, and removed on touching.

use super::owned::{Owned, is_sane};
use crate::collision::{Aabb, Circle, Remove, Vec2, one_against_group};
use crate::rules::Rules;
use crate::tick::TICK;

const MAGNET_SPEED: f32 = 330.0;

pub type Stardust = Owned<Vec<Dust>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dust {
    pub position: Vec2,
    pub previous: Vec2,
    /// It fades away at 0.
    pub ticks_left: u16,
}

impl Dust {
    pub fn circle(&self) -> Circle {
        Circle::new(self.position, 14.0)
    }
}

impl Stardust {
    pub fn drop_at(&mut self, position: Vec2, rules: &Rules) {
        self.0.push(Dust {
            position,
            previous: position,
            ticks_left: rules.stardust.ticks,
        });
    }

    pub fn remember_positions(&mut self) {
        for dust in &mut self.0 {
            dust.previous = dust.position;
        }
    }

    /// Lets it drift and fade for a tick, and returns what the farmer picks up.
    pub fn gather(&mut self, farmer: Vec2, hitbox: &Aabb, rules: &Rules) -> Vec<Dust> {
        let magnet = Circle::new(farmer, rules.stardust.magnet);
        self.0.retain_mut(|dust| {
            if magnet.contains(dust.position) {
                dust.position += (farmer - dust.position).clamp_length_max(MAGNET_SPEED * TICK);
            }
            dust.ticks_left = dust.ticks_left.saturating_sub(1);
            dust.ticks_left > 0
        });
        let touches = |hitbox: &Aabb, dust: &Dust| dust.circle().overlaps_box(hitbox);
        one_against_group(hitbox, &mut self.0, Remove::Hit, touches)
    }

    pub fn mend(&mut self) {
        self.0.retain(|dust| is_sane(dust.position));
    }
}
