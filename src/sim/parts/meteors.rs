//! Meteors on the ground: `collision::Swarm` moves and bounces them, and here they charge and cool.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::owned::{Owned, is_sane};
use crate::collision::{Aabb, Body, Circle, PlacedMask, Vec2};
use crate::meteorites::{COLOURS, Kind, Rock};
use crate::rules::Rules;

pub type Meteors = Owned<Ground>;

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    /// Oldest first.
    pub all: Vec<Meteor>,
    pub next_id: u32,
}

/// Something that charges meteors, as a number that is the same after a save. 0 is nothing.
pub type Source = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meteor {
    pub id: u32,
    pub rock: Rock,
    /// The centre of mass.
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub spin: f32,
    /// 1 on landing. At 0 it crumbles into stardust.
    pub heat: f32,
    /// Ticks left of being the player's: it cannot hurt them.
    pub batted: u16,
    /// How long the chain that it belongs to is.
    pub links: u8,
    pub charge: u8,
    /// It has fed a crop, and so pays more.
    pub pollen: bool,
    /// Above 0 it is a comet, which takes this many more blows.
    pub blows: u8,
    /// What it met last, newest first. These give it nothing, so rattling does not pay.
    pub recent: [Source; 3],
}

/// A value between the ends of a pair: the first for no mass, and the second for the heaviest.
pub fn by_mass(mass: f32, [lightest, heaviest]: [f32; 2]) -> f32 {
    const HEAVIEST: f32 = 290.0;
    lightest + (heaviest - lightest) * (mass / HEAVIEST).sqrt()
}

impl Rock {
    pub fn random(rng: &mut impl Rng, sizes: RangeInclusive<u8>) -> Self {
        Self {
            kind: if rng.random() { Kind::A } else { Kind::B },
            colour: rng.random_range(0..COLOURS),
            size: rng.random_range(sizes),
        }
    }

    /// With the kind and colour that a map has asked for, if any.
    pub fn styled(self, kind: Option<u8>, colour: Option<u8>) -> Self {
        Self {
            kind: kind.map_or(self.kind, |kind| Kind::ALL[usize::from(kind)]),
            colour: colour.unwrap_or(self.colour),
            ..self
        }
    }

    /// A stone hurts and flattens. Any other meteor is a spark.
    pub fn is_stone(self, rules: &Rules) -> bool {
        self.size >= rules.meteors.stone_size
    }
}

impl Meteor {
    /// Its opaque pixels, as turned and drawn.
    pub fn mask(&self) -> PlacedMask<'static> {
        self.rock.mask().at(self.position, self.angle)
    }

    /// A circle that holds it at any angle.
    pub fn bounding_circle(&self) -> Circle {
        Circle::new(self.position, self.rock.mask().radius())
    }

    /// Whether its pixels overlap `area`. Most are far off, and are spared the mask test.
    pub fn overlaps(&self, area: &Aabb) -> bool {
        self.bounding_circle()
            .bounds()
            .inflated(Vec2::splat(4.0))
            .overlaps(area)
            && self.mask().overlaps_box(area)
    }

    pub fn body(&self) -> Body {
        let Self {
            velocity,
            angle,
            spin,
            ..
        } = *self;
        Body {
            velocity,
            angle,
            spin,
            ..self.rock.body(self.position)
        }
    }

    pub fn is_lively(&self, rules: &Rules) -> bool {
        self.velocity.length() > rules.meteors.harmless_speed
    }

    pub fn is_harmful(&self, rules: &Rules) -> bool {
        self.rock.is_stone(rules) && self.is_lively(rules)
    }

    /// Notes a meeting, and returns whether `source` is new to it.
    pub fn meet(&mut self, source: Source) -> bool {
        let is_new = !self.recent.contains(&source);
        if is_new {
            self.recent.rotate_right(1);
            self.recent[0] = source;
        }
        is_new
    }

    /// Adds charge, up to `most`, and returns how much it took.
    pub fn add_charge(&mut self, charge: u8, most: u8) -> u8 {
        let gained = charge.min(most.saturating_sub(self.charge));
        self.charge += gained;
        gained
    }

    /// Sends it along `away` at `speed` or more.
    pub fn push(&mut self, away: Vec2, speed: f32) {
        self.velocity += away * (speed - self.velocity.dot(away)).max(0.0);
    }

    fn cool(&mut self, rules: &Rules) {
        let numbers = &rules.meteors;
        // A comet keeps its pace until it is broken.
        let is_cooling = numbers.cool && self.blows == 0;
        if is_cooling {
            self.velocity *= numbers.speed_kept;
            self.spin *= numbers.spin_kept;
        }
        if numbers.top_speed > 0.0 {
            self.velocity = self.velocity.clamp_length_max(numbers.top_speed);
            self.spin = self.spin.clamp(-numbers.top_spin, numbers.top_spin);
        }
        if is_cooling {
            let haste = if self.is_lively(rules) {
                1.0
            } else {
                numbers.idle_cooling
            };
            self.heat -= haste
                / (numbers.hot_ticks + numbers.hot_ticks_per_size * f32::from(self.rock.size));
        }
        self.batted = self.batted.saturating_sub(1);
    }
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            next_id: 1,
        }
    }
}

impl Meteors {
    pub fn iter(&self) -> std::slice::Iter<'_, Meteor> {
        self.all.iter()
    }

    /// A meteor can be pushed and charged, but only this part makes and removes them.
    pub fn each_mut(&mut self) -> &mut [Meteor] {
        &mut self.0.all
    }

    pub fn add(&mut self, rock: Rock, position: Vec2, velocity: Vec2) -> &mut Meteor {
        let id = self.next_id;
        self.0.next_id = id.wrapping_add(1);
        self.0.all.push_mut(Meteor {
            id,
            rock,
            position,
            previous: position,
            velocity,
            angle: 0.0,
            spin: 0.0,
            heat: 1.0,
            batted: 0,
            links: 0,
            charge: 0,
            pollen: false,
            blows: 0,
            recent: [0; 3],
        })
    }

    pub fn remove_if(&mut self, mut is_gone: impl FnMut(&Meteor) -> bool) -> Vec<Meteor> {
        self.0
            .all
            .extract_if(.., |meteor| is_gone(meteor))
            .collect()
    }

    pub fn remember_positions(&mut self) {
        for meteor in &mut self.0.all {
            meteor.previous = meteor.position;
        }
    }

    /// Makes `bodies` the same as the meteors, for the swarm to move. `mask_of` numbers each rock's
    /// mask. Mass and inertia go with the mask, so a body that already has it keeps them.
    pub fn lead(&self, bodies: &mut Vec<Body>, mask_of: impl Fn(Rock) -> usize) {
        let unused = Body {
            mask: usize::MAX,
            ..Body::new(Vec2::ZERO, 1.0, 1.0)
        };
        bodies.resize(self.all.len(), unused);
        for (body, meteor) in bodies.iter_mut().zip(&self.all) {
            let mask = mask_of(meteor.rock);
            if body.mask != mask {
                *body = Body {
                    mask,
                    ..meteor.body()
                };
            }
            (body.position, body.velocity) = (meteor.position, meteor.velocity);
            (body.angle, body.spin) = (meteor.angle, meteor.spin);
        }
    }

    /// With none on the ground, and the same id for the next.
    pub fn cleared(&self) -> Self {
        Self(Ground {
            all: Vec::new(),
            next_id: self.next_id,
        })
    }

    /// Takes the places and speeds that the swarm has worked out.
    pub fn follow(&mut self, bodies: &[Body]) {
        for (meteor, body) in self.0.all.iter_mut().zip(bodies) {
            (meteor.position, meteor.velocity) = (body.position, body.velocity);
            (meteor.angle, meteor.spin) = (body.angle, body.spin);
        }
    }

    /// Slows and cools them, and returns those that have gone cold.
    pub fn cool(&mut self, rules: &Rules) -> Vec<Meteor> {
        if !rules.meteors.cool && rules.meteors.top_speed == 0.0 {
            return Vec::new();
        }
        self.0.all.iter_mut().for_each(|meteor| meteor.cool(rules));
        self.remove_if(|meteor| meteor.heat <= 0.0)
    }

    pub fn mend(&mut self, exists: impl Fn(Rock) -> bool) {
        self.0.all.retain(|meteor| {
            let turning = Vec2::new(meteor.angle, meteor.spin);
            exists(meteor.rock)
                && is_sane(meteor.velocity)
                && is_sane(turning)
                && meteor.heat <= 1.0
        });
    }
}
