//! The effects of the table's events. They come by the hundred, so each is small.

use macroquad::prelude::*;

use super::{Effects, Spray};
use crate::sim::{Event, Off, World};
use crate::ui::palette::{BLUE, CREAM, GOLD, GREEN, ORANGE, PINK};
use crate::view::charge;

/// A payment of this much is worth a flash.
const RICH: u32 = 20;
/// Any meteor of this mass or more is a stone in every set of rules that has sparks.
const HEAVY: f32 = 8.0;

impl Effects {
    /// Returns false for an event that is left to the ordinary reactions.
    pub(super) fn react_on_table(&mut self, event: Event, world: &World) -> bool {
        let stone_size = world.rules().meteors.stone_size;
        match event {
            Event::Landed { at, size } if size < stone_size => {
                self.flourishes.ripple(at, 22.0, CREAM)
            }
            Event::Cooled { at, size } if size < stone_size => {
                self.particles.spray(Spray::DUST.reaching(6.0), 1, at)
            }
            Event::Bounced { off, mass, .. } => {
                if let Off::Piece(_, centre) = off {
                    self.strike(centre);
                }
                return stone_size > 0 && mass < HEAVY;
            }
            Event::Charged {
                at, gained, charge, ..
            } => {
                // Sparks that only jostle gain 1, and do so all the time.
                if gained > 1 {
                    self.flourishes.ripple(
                        at,
                        20.0 + f32::from(charge.min(30)),
                        charge::colour(charge),
                    );
                    self.particles.spray(Spray::EMBER.reaching(44.0), 2, at);
                }
            }
            Event::Fed { at, growth, .. } => {
                if growth > 0 && self.struck(at).swell < 0.5 {
                    self.particles.spray(Spray::LEAF.reaching(30.0), 1, at);
                    self.strike(at);
                }
            }
            Event::Ripened { at, .. } => {
                self.flourishes.ripple(at, 70.0, GREEN);
                self.particles.spray(Spray::SPARK, 7, at);
                self.flash(at, 150.0, GREEN);
            }
            Event::Watered { from, at } => {
                self.flourishes.ripple(from, 40.0, BLUE);
                self.particles.spray(Spray::DROP, 6, at);
            }
            Event::Banked { at, coins, .. } if coins > 0 => {
                self.popups.gain(coins, Some("coin"), GOLD, at);
                self.flourishes.pay(at, coins);
                self.strike(at);
                if coins >= RICH {
                    self.flourishes.ripple(at, 80.0, GOLD);
                    self.flash(at, 170.0, GOLD);
                }
            }
            Event::Sunk {
                meteor,
                from,
                at,
                size,
                piece,
            } => {
                let colour = charge::colour(self.trails.charge(meteor));
                let to = if piece.is_some() { at } else { from };
                self.flourishes
                    .sink(from, to, 16.0 + f32::from(size), colour);
            }
            Event::CometHit {
                at,
                blows_left,
                coins,
            } => {
                let has_burst = blows_left == 0;
                self.flourishes
                    .ripple(at, if has_burst { 420.0 } else { 130.0 }, GOLD);
                self.particles.spray(Spray::ROCK.reaching(130.0), 12, at);
                self.flash(at, if has_burst { 900.0 } else { 320.0 }, ORANGE);
                self.jolt(if has_burst { 1.0 } else { 0.7 });
                if coins > 0 {
                    self.popups.gain(coins, Some("coin"), GOLD, at);
                    self.flourishes.pay(at, coins);
                }
            }
            Event::CometToll { at, coins } => {
                // Clear of the comet's blaze.
                let (text, under) = (format!("-{coins}"), at + Vec2::Y * 130.0);
                self.popups.add(text, Some("coin"), PINK, under);
                self.flourishes.ripple(at, 90.0, PINK);
            }
            Event::Placed { at, .. } => {
                self.particles.spray(Spray::DUST, 5, at);
                self.strike(at);
            }
            Event::TakenBack { at, .. } => self.particles.spray(Spray::DUST, 4, at),
            _ => return false,
        }
        true
    }
}
