//! Stardust: a circle that is drawn to the farmer, and removed on touching.

use super::tuning::*;
use super::{Deed, Event, Stardust, World};
use crate::collision::{Aabb, Circle, Remove, Vec2, one_against_group};

impl World {
    pub(super) fn drop_stardust(&mut self, position: Vec2) {
        self.state.stardust.push(Stardust {
            position,
            previous: position,
            ticks_left: STARDUST_TICKS,
        });
    }

    pub(super) fn gather_stardust(&mut self) {
        let magnet = Circle::new(self.state.player.position, MAGNET_RADIUS);
        self.state.stardust.retain_mut(|dust| {
            if magnet.contains(dust.position) {
                dust.position +=
                    (magnet.centre - dust.position).clamp_length_max(MAGNET_SPEED * TICK);
            }
            dust.ticks_left = dust.ticks_left.saturating_sub(1);
            dust.ticks_left > 0
        });
        let touches = |farmer: &Aabb, dust: &Stardust| {
            Circle::new(dust.position, STARDUST_RADIUS).overlaps_box(farmer)
        };
        for dust in one_against_group(
            &self.player_box(),
            &mut self.state.stardust,
            Remove::Hit,
            touches,
        ) {
            self.state.pocket.stardust += 1;
            self.state.score += STARDUST_POINTS;
            self.count(|tally| tally.stardust += 1);
            self.events.push(Event::Collected {
                at: dust.position,
                points: STARDUST_POINTS,
            });
            self.learn(Deed::Collect);
        }
    }
}
