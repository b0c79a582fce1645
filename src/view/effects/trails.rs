//! Where each meteor has lately been, so that its trail bends where it bounced.

use std::collections::HashMap;

use macroquad::math::Vec2;

use crate::sim::Meteor;

/// The ticks that are remembered.
pub const LENGTH: usize = 27;
/// In a larger crowd, trails would only hide the meteors.
const MOST: usize = 700;

#[derive(Clone, Copy)]
pub struct Trail {
    /// Newest first.
    pub points: [Vec2; LENGTH],
    /// It falls from 1 to 0 after the meteor is charged.
    pub pulse: f32,
    charge: u8,
}

/// By meteor id.
#[derive(Default)]
pub struct Trails(HashMap<u32, Trail>);

impl Trails {
    const PULSE_TICKS: f32 = 12.0;

    /// Call it once a tick.
    pub fn follow(&mut self, meteors: &[Meteor]) {
        let advanced = |meteor: &Meteor| {
            let mut trail = self.0.get(&meteor.id).copied().unwrap_or(Trail {
                points: [meteor.previous; LENGTH],
                pulse: 0.0,
                charge: meteor.charge,
            });
            trail.points.rotate_right(1);
            trail.points[0] = meteor.previous;
            let faded = (trail.pulse - 1.0 / Self::PULSE_TICKS).max(0.0);
            trail.pulse = if meteor.charge > trail.charge {
                1.0
            } else {
                faded
            };
            trail.charge = meteor.charge;
            (meteor.id, trail)
        };
        let followed = if meteors.len() <= MOST { meteors } else { &[] };
        self.0 = followed.iter().map(advanced).collect();
    }

    /// The charge that the meteor with this id had a tick ago.
    pub fn charge(&self, id: u32) -> u8 {
        self.0.get(&id).map_or(0, |trail| trail.charge)
    }

    pub fn of(&self, meteor: &Meteor) -> Option<&Trail> {
        self.0.get(&meteor.id)
    }
}
