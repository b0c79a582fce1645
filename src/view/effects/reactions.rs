//! The effect of each event.

use macroquad::prelude::*;

use super::{Effects, Spray};
use crate::sim::{Chore, Event, Gain, Off, Outcome};
use crate::ui::palette::{BLUE, CREAM, GOLD, ORANGE, PINK, VIOLET};
use crate::view::light::Light;

/// An impact this far from the farmer no longer shakes the view.
const SHAKE_RANGE: f32 = 900.0;
/// Slower bounces raise no sparks.
const SPARKING_SPEED: f32 = 60.0;
const MOST_FLASHES: usize = 32;

impl Effects {
    pub(super) fn react(&mut self, event: Event, farmer: Vec2) {
        let nearness = |at: Vec2| (1.0 - at.distance(farmer) / SHAKE_RANGE).max(0.0);
        match event {
            Event::Worked { chore, at, gain } => self.work(chore, at, gain),
            Event::TreeFell { at } => {
                self.particles
                    .spray(Spray::LEAF.reaching(100.0), 24, at - Vec2::Y * 50.0);
                self.particles.spray(Spray::DUST, 6, at);
                self.jolt(0.5);
            }
            Event::Hurt { at, .. } => {
                self.particles.spray(Spray::SPARK, 10, at);
                self.popups.add("-1", Some("heart"), PINK, farmer);
                self.pain = 1.0;
                self.jolt(1.0);
            }
            Event::Landed { at, size } => {
                let bulk = f32::from(size);
                self.particles
                    .spray(Spray::DUST.reaching(40.0 + 2.0 * bulk), 6 + size / 2, at);
                self.particles
                    .spray(Spray::CLOD.reaching(70.0), 4 + size / 3, at);
                self.explode(at, size, ORANGE);
                self.jolt((0.4 + bulk / 45.0) * nearness(at));
            }
            Event::Bounced {
                off: Off::Shield,
                at,
                ..
            } => {
                self.particles.spray(Spray::SPARK, 8, at);
                self.flash(at, 150.0, BLUE);
                self.jolt(0.45);
            }
            Event::Bounced { at, speed, .. } if speed > SPARKING_SPEED => {
                self.particles
                    .spray(Spray::SPARK, (speed / SPARKING_SPEED).min(6.0) as u8, at);
            }
            Event::Chained { at, links, points } => {
                self.popups
                    .add(format!("Chain ×{links}  +{points}"), None, BLUE, at);
                self.flash(at, 220.0, BLUE);
            }
            Event::Split { at, size } | Event::Burst { at, size } => {
                self.particles.spray(Spray::BURST, 1, at);
                self.particles.spray(Spray::ROCK, 4 + size / 3, at);
                self.explode(at, size, GOLD);
                self.jolt(0.4 * nearness(at));
            }
            Event::Cooled { at, size } => {
                self.particles.spray(Spray::DUST, 3 + size / 4, at);
                self.particles
                    .spray(Spray::ROCK.reaching(36.0), 2 + size / 4, at);
            }
            Event::PebbleStopped { at } => self.particles.spray(Spray::DUST.reaching(8.0), 2, at),
            Event::Collected { at, points } => {
                self.particles.spray(Spray::SPARK.reaching(30.0), 4, at);
                self.popups.gain(points, None, VIOLET, at);
            }
            Event::CropHit {
                at,
                crop,
                flattened,
            } => {
                self.particles
                    .spray(Spray::LEAF, if flattened { 9 } else { 3 }, at);
                self.wobbles.push((at, 1.0));
                if flattened {
                    self.popups.add("Lost", Some(&crop), PINK, at);
                }
            }
            Event::PieceHit { at, broken } => {
                self.particles
                    .spray(Spray::CHIP, if broken { 14 } else { 4 }, at);
                self.wobbles.push((at, 1.0));
            }
            Event::GoalReached | Event::Ended(Outcome::Won) => {
                self.particles.spray(
                    Spray {
                        seconds: 1.2,
                        ..Spray::SPARK.reaching(260.0)
                    },
                    70,
                    farmer,
                );
            }
            _ => {}
        }
    }

    fn work(&mut self, chore: Chore, at: Vec2, gain: Option<Gain>) {
        let crown = at - Vec2::Y * 60.0;
        let sprays: &[_] = match chore {
            Chore::Hoe => &[(Spray::CLOD, 7, at), (Spray::DUST, 2, at)],
            Chore::Sow(_) => &[(Spray::CLOD.reaching(16.0), 3, at)],
            Chore::Water => &[(Spray::DROP, 8, at), (Spray::SPLASH, 3, at)],
            Chore::Harvest(_) => &[(Spray::LEAF.reaching(34.0), 4, at), (Spray::CLOD, 3, at)],
            Chore::Ripen => &[(Spray::SPARK, 10, at)],
            Chore::Shake => &[(Spray::LEAF, 6, crown)],
            Chore::Chop => &[(Spray::CHIP, 5, at), (Spray::LEAF, 3, crown)],
            Chore::Build | Chore::Repair | Chore::TakeDown => {
                &[(Spray::DUST, 4, at), (Spray::CHIP, 3, at)]
            }
            Chore::Trade | Chore::Sleep => &[],
        };
        for &(spray, count, from) in sprays {
            self.particles.spray(spray, count, from);
        }
        self.wobbles.push((at, 1.0));
        let (count, icon) = match &gain {
            Some(Gain::Crop(crop)) => (1, &**crop),
            Some(Gain::Apples(count)) => (*count, "apple"),
            Some(Gain::Wood(count)) => (*count, "wood"),
            Some(Gain::Coins(count)) => (*count, "coin"),
            None => return,
        };
        self.popups.gain(count, Some(icon), CREAM, at);
    }

    fn explode(&mut self, at: Vec2, size: u8, colour: Color) {
        self.particles
            .spray(Spray::EMBER.reaching(90.0), 8 + size / 2, at);
        self.flash(at, 180.0 + 6.0 * f32::from(size), colour);
    }

    pub(super) fn flash(&mut self, at: Vec2, radius: f32, colour: Color) {
        if self.may_flash && self.flashes.len() < MOST_FLASHES {
            self.flashes.push((
                Light {
                    at,
                    radius,
                    colour,
                    halo: true,
                },
                1.0,
            ));
        }
    }

    pub(super) fn jolt(&mut self, strength: f32) {
        self.shake = self.shake.max(strength.min(1.0));
    }
}
