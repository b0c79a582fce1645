//! What a meteor's blow costs or scores: hearts, fences, crops, bats and chains.

use super::meteors::Blow;
use super::tuning::*;
use super::{Deed, Event, Surface, World};
use crate::collision::{Hit, Struck, Vec2};

impl World {
    pub(super) fn suffer(&mut self, blows: &[Blow]) {
        for &Blow {
            hit,
            off,
            harmful,
            arrival,
        } in blows
        {
            let meteor = self.state.meteors[hit.body];
            match (off, hit.struck) {
                (_, Struck::Body(other)) => self.chain(hit.body, other, hit.contact.point),
                (Surface::Shield, _) => self.bat(hit.body, -hit.contact.normal),
                (Surface::Fence, _) if harmful => self.ram_fence(hit, arrival),
                (Surface::Farmer, _) if harmful && meteor.batted == 0 => {
                    self.hurt(meteor.rock.mass(), hit.contact.normal);
                }
                _ => {}
            }
        }
    }

    /// A fence that holds has turned the meteor. One that breaks only slows it.
    fn ram_fence(&mut self, hit: Hit, arrival: Vec2) {
        let damage = 1 + (self.state.meteors[hit.body].rock.mass() / MASS_PER_FENCE_DAMAGE) as u8;
        if self.crack_fence(self.cell_at(hit.contact.point), damage) {
            self.state.meteors[hit.body].velocity = arrival * SPEED_KEPT_BY_FENCE;
        }
    }

    /// The shield may be raised, turned or walked onto a meteor, with no bounce to report it.
    pub(super) fn bat_what_the_shield_covers(&mut self) {
        let Some(shield) = self.shield_box() else {
            return;
        };
        let away = self.state.player.facing().direction();
        for index in 0..self.state.meteors.len() {
            let meteor = self.state.meteors[index];
            if meteor.mask().overlaps_box(&shield) {
                if meteor.batted == 0 {
                    let (at, mass) = (shield.closest_point(meteor.position), meteor.rock.mass());
                    let speed = by_mass(mass, BAT_SPEED);
                    self.events.push(Event::Bounced {
                        off: Surface::Shield,
                        at,
                        normal: -away,
                        mass,
                        speed,
                    });
                }
                self.bat(index, away);
            }
        }
    }

    /// Sends a meteor off the shield briskly, and slices it the way the farmer is sliding.
    fn bat(&mut self, index: usize, away: Vec2) {
        let meteor = &mut self.state.meteors[index];
        let wanting = by_mass(meteor.rock.mass(), BAT_SPEED) - meteor.velocity.dot(away);
        meteor.velocity += away * wanting.max(0.0);
        if std::mem::replace(&mut meteor.batted, BATTED_TICKS) == 0 {
            meteor.velocity += self.state.player.velocity().reject_from_normalized(away);
            meteor.links = 0;
            self.count(|tally| tally.batted += 1);
            self.learn(Deed::Shield);
        }
    }

    /// A batted meteor that strikes an unbatted one scores, and passes the chain on.
    fn chain(&mut self, one: usize, other: usize, at: Vec2) {
        let meteors = &mut self.state.meteors;
        let striker = match (meteors[one].batted, meteors[other].batted) {
            (1.., 0) => one,
            (0, 1..) => other,
            _ => return,
        };
        let links = meteors[striker].links.saturating_add(1);
        for index in [one, other] {
            (meteors[index].batted, meteors[index].links) = (BATTED_TICKS, links);
        }
        let points = CHAIN_POINTS * u32::from(links);
        self.state.score += points;
        self.count(|tally| tally.best_chain = tally.best_chain.max(links.into()));
        self.events.push(Event::Chained { at, links, points });
        self.drop_stardust(at);
    }

    /// Crops are no wall: a meteor ploughs through, a little slower for each.
    pub(super) fn trample_crops(&mut self) {
        for index in 0..self.state.plots.len() {
            let area = self.crop_box(self.state.plots[index].cell);
            let plot = &mut self.state.plots[index];
            let Some(plant) = &mut plot.plant else {
                continue;
            };
            plant.reeling = plant.reeling.saturating_sub(1);
            let mut harmful = self
                .state
                .meteors
                .iter_mut()
                .filter(|meteor| meteor.is_harmful());
            let struck = harmful.find(|meteor| meteor.mask().overlaps_box(&area));
            let Some(meteor) = struck.filter(|_| plant.reeling == 0) else {
                continue;
            };
            meteor.velocity *= by_mass(meteor.rock.mass(), SPEED_KEPT_BY_CROP);
            plant.damage += 1 + meteor.rock.size / SIZES_PER_CROP_DAMAGE;
            plant.reeling = REELING_TICKS;
            let (crop, flattened) = (plant.crop, plant.damage >= plant.crop.facts().toughness);
            self.events.push(Event::CropHit {
                at: area.centre(),
                crop,
                flattened,
            });
            if flattened {
                (plot.plant, plot.flattened) = (None, true);
                self.count(|tally| tally.crops_lost += 1);
            }
        }
    }
}
