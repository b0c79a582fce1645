//! What lingers after an event: particles, popups, flashes, wobbles and shake.

mod flourishes;
mod particles;
mod pinball;
mod popups;
mod reactions;
mod trails;

use macroquad::prelude::*;

use super::labels::Labels;
use super::light::Light;
use crate::sim::{Event, Meteor, World};
use crate::ui::{Painter, Space, palette};
use flourishes::Flourishes;
use particles::{Particles, Spray};
use popups::Popups;
pub use trails::Trail;
use trails::Trails;

pub const FIRE: Color = Color::new(1.0, 0.4, 0.08, 1.0);
/// The furthest that the view is thrown, in world pixels.
const HARDEST_SHAKE: f32 = 10.0;
const SHAKE_SECONDS: f32 = 0.5;
const WOBBLE_SECONDS: f32 = 0.45;
/// What stands this close to a contact wobbles.
const WOBBLE_RADIUS: f32 = 30.0;
const FLASH_SECONDS: f32 = 0.35;
const STRIKE_SECONDS: f32 = 0.22;
const PAIN_SECONDS: f32 = 0.6;
/// Meteors further than this from the farmer are off any screen, and leave no trail.
const TRAIL_RANGE: f32 = 1400.0;

/// What shows of a piece or a crop having just been met. Both fall from 1 to 0.
#[derive(Clone, Copy)]
pub struct Struck {
    pub swell: f32,
    pub flash: f32,
}

pub struct Effects {
    /// Whether anything may light up suddenly. It is a setting.
    pub may_flash: bool,
    flourishes: Flourishes,
    trails: Trails,
    particles: Particles,
    popups: Popups,
    /// Each of these has a strength that falls from 1 to 0.
    flashes: Vec<(Light, f32)>,
    wobbles: Vec<(Vec2, f32)>,
    strikes: Vec<(Vec2, f32)>,
    shake: f32,
    pub pain: f32,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(),
            popups: Popups::default(),
            flashes: Vec::new(),
            wobbles: Vec::new(),
            strikes: Vec::new(),
            may_flash: true,
            flourishes: Flourishes::default(),
            trails: Trails::default(),
            shake: 0.0,
            pain: 0.0,
        }
    }

    pub fn record(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            if !self.react_on_table(event, world) {
                self.react(event, world.state().farmer.position);
            }
        }
        if world.rules().meteors.stone_size > 0 {
            self.trails.follow(&world.state().meteors.all);
        }
        self.leave_trails(world);
    }

    fn leave_trails(&mut self, world: &World) {
        let state = world.state();
        for meteor in state.meteors.iter() {
            let in_range = meteor.position.distance(state.farmer.position) < TRAIL_RANGE;
            if in_range && meteor.is_harmful(world.rules()) {
                let radius = meteor.rock.mask().radius();
                let behind = meteor.previous - meteor.velocity.normalize() * radius * 0.6;
                let turn = state.tick + u64::from(meteor.id);
                if turn.is_multiple_of(2) {
                    let colour = ember_colour(meteor).with_alpha(0.3 + 0.6 * meteor.heat);
                    self.particles.smear(behind, 8.0 + 1.3 * radius, colour);
                }
                if turn.is_multiple_of(5) {
                    self.particles.spray(Spray::EMBER, 1, behind);
                }
            }
        }
        let player = &state.farmer;
        if player.position != player.previous
            && (player.dashing > 0 || state.tick.is_multiple_of(20))
        {
            self.particles.spray(
                Spray::DUST.reaching(8.0),
                1,
                player.previous + Vec2::Y * 22.0,
            );
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.popups.advance(seconds);
        self.flourishes.advance(seconds);
        fade(&mut self.strikes, seconds / STRIKE_SECONDS);
        fade(&mut self.flashes, seconds / FLASH_SECONDS);
        fade(&mut self.wobbles, seconds / WOBBLE_SECONDS);
        self.shake = (self.shake - seconds / SHAKE_SECONDS).max(0.0);
        self.pain = (self.pain - seconds / PAIN_SECONDS).max(0.0);
    }

    /// How far the view is thrown just now.
    pub fn shake(&self) -> Vec2 {
        let swing = vec2((self.shake * 41.0).sin(), (self.shake * 53.0).cos());
        swing * self.shake * self.shake * HARDEST_SHAKE
    }

    /// From -1 to 1 for what stands `at` a recent contact, else 0.
    pub fn wobble(&self, at: Vec2) -> f32 {
        let contact = self
            .wobbles
            .iter()
            .rfind(|(contact, _)| contact.distance(at) < WOBBLE_RADIUS);
        contact.map_or(0.0, |&(_, strength)| strength * (strength * 20.0).sin())
    }

    /// For the piece or crop whose centre is `at`.
    pub fn struck(&self, at: Vec2) -> Struck {
        let strike = self.strikes.iter().find(|(centre, _)| *centre == at);
        let swell = strike.map_or(0.0, |&(_, strength)| strength);
        Struck {
            swell,
            flash: f32::from(self.may_flash) * swell * swell,
        }
    }

    fn strike(&mut self, at: Vec2) {
        // One that is struck all the time must still be seen to pulse.
        if self.struck(at).swell < 0.35 {
            self.strikes.retain(|(centre, _)| *centre != at);
            self.strikes.push((at, 1.0));
        }
    }

    pub fn trail(&self, meteor: &Meteor) -> Option<&Trail> {
        self.trails.of(meteor)
    }

    pub fn flashes(&self) -> impl Iterator<Item = Light> {
        let dimmed = |light: Light, strength| Light {
            colour: light.colour.with_alpha(strength),
            ..light
        };
        self.flashes
            .iter()
            .map(move |&(light, strength)| dimmed(light, strength))
    }

    pub fn draw_trails(&self, painter: &mut Painter) {
        self.particles.draw_trails(painter);
    }

    pub fn draw_debris(&self, painter: &mut Painter) {
        self.particles.draw(painter, false);
    }

    pub fn draw_glowing(&self, painter: &mut Painter) {
        self.particles.draw(painter, true);
        self.flourishes.draw(painter);
    }

    pub fn draw_popups(&self, painter: &mut Painter, labels: &mut Labels, world: Space) {
        self.popups.draw(painter, labels, world);
    }

    pub fn draw_coins(&self, painter: &mut Painter, world: Space, purse: Vec2) {
        self.flourishes.draw_coins(painter, world, purse);
    }
}

/// A batted meteor is on the farmer's side, and burns blue.
pub fn ember_colour(meteor: &Meteor) -> Color {
    if meteor.batted > 0 {
        palette::BLUE
    } else {
        FIRE
    }
}

fn fade<T>(things: &mut Vec<(T, f32)>, loss: f32) {
    things.retain_mut(|(_, strength)| {
        *strength -= loss;
        *strength > 0.0
    });
}
