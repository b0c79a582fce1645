//! The sling. A pebble crosses 18 px a tick, more than the smallest meteor, so its way is swept.

use super::tuning::*;
use super::{Deed, Event, Input, Meteor, Pebble, World};
use crate::collision::{Ray, Remove, Vec2, group_against_group};
use crate::meteorites::Rock;

impl Meteor {
    /// About where a pebble slung now from `from` would meet it.
    pub(super) fn lead(&self, from: Vec2) -> Vec2 {
        self.position + self.velocity * (self.position.distance(from) / PEBBLE_SPEED)
    }
}

impl World {
    pub(super) fn sling(&mut self, input: Input) {
        let player = &mut self.state.player;
        player.sling_wait = player.sling_wait.saturating_sub(1);
        if input.sling && player.sling_wait == 0 && !player.shielding {
            self.shoot(input);
        }
        self.fly_pebbles();
    }

    fn shoot(&mut self, input: Input) {
        let (position, heading) = (self.state.player.position, self.state.player.heading);
        let direction = if input.aim.is_some() {
            heading
        } else {
            self.helped_aim()
        };
        let velocity = direction * PEBBLE_SPEED;
        self.state.pebbles.push(Pebble {
            position,
            previous: position,
            velocity,
            ticks_left: PEBBLE_TICKS,
        });
        self.state.player.sling_wait = if self.state.pocket.quick_sling {
            QUICK_SLING_WAIT
        } else {
            SLING_WAIT
        };
        self.events.push(Event::Slung { at: position });
        self.learn(Deed::Sling);
    }

    /// Keys give only eight directions, so the shot bends toward a meteor that is nearly ahead.
    fn helped_aim(&self) -> Vec2 {
        let (position, heading) = (self.state.player.position, self.state.player.heading);
        let toward = |spot: Vec2| (spot - position).normalize_or_zero();
        let spots = self
            .state
            .meteors
            .iter()
            .map(|meteor| meteor.lead(position));
        self.nearest(spots.filter(|&spot| toward(spot).dot(heading) > AIM_HELP))
            .map_or(heading, toward)
    }

    fn fly_pebbles(&mut self) {
        let state = &mut self.state;
        for pebble in &mut state.pebbles {
            let way = Ray::new(pebble.position, pebble.position + pebble.velocity * TICK);
            let wall = self.terrain.for_meteors.solids.cast(&way);
            pebble.position = wall.map_or(way.to, |(_, impact)| way.at(impact.time));
            pebble.ticks_left = if wall.is_some() {
                0
            } else {
                pebble.ticks_left.saturating_sub(1)
            };
        }
        let strikes = |pebble: &Pebble, meteor: &Meteor| {
            Ray::new(pebble.previous, pebble.position)
                .hits_mask(&meteor.mask(), PEBBLE_WIDTH)
                .is_some()
        };
        let hits = group_against_group(
            &mut state.pebbles,
            Remove::Hit,
            &mut state.meteors,
            Remove::Hit,
            strikes,
        );
        let spent = state
            .pebbles
            .extract_if(.., |pebble| pebble.ticks_left == 0);
        self.events.extend(spent.map(|pebble| Event::PebbleStopped {
            at: pebble.position,
        }));
        for (pebble, struck) in hits {
            for meteor in struck {
                self.shatter(meteor, pebble.velocity.normalize_or_zero());
            }
        }
    }

    fn shatter(&mut self, meteor: Meteor, shot: Vec2) {
        let (at, size) = (meteor.position, meteor.rock.size);
        self.count(|tally| tally.shot += 1);
        if size <= LARGEST_TO_BURST {
            self.events.push(Event::Burst { at, size });
            self.drop_stardust(at);
        } else {
            self.events.push(Event::Split { at, size });
            self.split(meteor, shot.perp());
        }
    }

    /// The halves weigh less than the whole and carry all its momentum, so they leave faster.
    fn split(&mut self, whole: Meteor, across: Vec2) {
        let rock = Rock {
            size: whole.rock.size * 2 / 3,
            ..whole.rock
        };
        let onward = whole.velocity * whole.rock.mass() / (2.0 * rock.mass());
        // They start within the whole's outline, so neither can begin on the far side of a wall.
        let apart = whole.reach().radius - rock.mask().radius();
        for side in [across, -across] {
            let half = self.add_meteor(
                rock,
                whole.position + side * apart,
                onward + side * SPLIT_SPEED,
            );
            (half.angle, half.spin, half.heat) = (whole.angle, whole.spin, whole.heat);
        }
    }
}
