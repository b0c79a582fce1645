//! One game on the screen: its map, its camera, and the effects that its events leave behind.

use macroquad::prelude::*;

use super::camera::Camera;
use super::effects::Effects;
use super::light::Lighting;
use super::map::{MapView, Motion};
use super::{Moment, signs, weather, world};
use crate::collision::Aabb;
use crate::level::Level;
use crate::sim::{Event, Forecast, Phase, World};
use crate::tick::TICK;
use crate::ui::{Painter, Space};

pub struct Scene {
    /// From the farmer to the middle of the screen, in world pixels.
    pub framing: Vec2,
    /// An area to show whole, such as the table by night. With none, the camera follows the farmer.
    pub frame: Option<Aabb>,
    pub(super) map: MapView,
    pub(super) effects: Effects,
    /// Where the world lay on the screen when it was last drawn.
    pub space: Space,
    /// Tonight's, and the world's revision that it is of.
    pub forecast: Forecast,
    revision: u64,
    camera: Camera,
    lighting: Lighting,
    seconds: f64,
    seconds_undrawn: f32,
}

impl Scene {
    pub fn new(world: &World) -> Self {
        Self {
            framing: Vec2::ZERO,
            frame: None,
            map: MapView::new(world.level()),
            effects: Effects::new(),
            space: Space::SCREEN,
            camera: Camera::new(world.state().farmer.position),
            lighting: Lighting::default(),
            forecast: world.forecast(),
            revision: world.revision(),
            seconds: 0.0,
            seconds_undrawn: 0.0,
        }
    }

    pub fn swap_level(&mut self, level: &Level) {
        self.map = MapView::new(level);
    }

    /// Moves on all that is only for show.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
        self.seconds_undrawn += seconds;
        self.effects.advance(seconds);
    }

    /// Takes in a tick that `world` has just made.
    pub fn record(&mut self, world: &World, events: &[Event]) {
        self.effects.record(world, events);
        if self.revision != world.revision() && world.state().calendar.phase != Phase::Night {
            (self.forecast, self.revision) = (world.forecast(), world.revision());
        }
    }

    /// The world `between` (0 to 1) its last two ticks.
    pub fn moment<'a>(&self, world: &'a World, between: f32) -> Moment<'a> {
        Moment {
            world,
            state: world.state(),
            between,
            seconds: self.seconds,
        }
    }

    /// Draws everything that is in the world, and leaves the painter in interface units.
    pub fn draw(&mut self, painter: &mut Painter, now: Moment, may_shake: bool) {
        let level = now.world.level();
        let elapsed = std::mem::take(&mut self.seconds_undrawn);
        self.camera.follow(now.farmer() + self.framing, elapsed);
        self.camera.frame(self.frame, elapsed);
        let shake = if may_shake {
            self.effects.shake()
        } else {
            Vec2::ZERO
        };
        self.space = self.camera.space(level.bounds, painter.pixels(), shake);
        self.map.prepare(level, painter, self.space, now.seconds);
        let lights = self.effects.flashes().chain(world::lights(now));
        let light = self
            .lighting
            .prepare(painter, self.space, world::ambient(now), lights);

        painter.space = self.space;
        painter.set_light(light);
        let tree_look = |tree| world::tree_look(now, &self.effects, tree);
        let motion = Motion {
            seconds: now.seconds,
            played_seconds: (now.state.tick as f64 - f64::from(1.0 - now.between))
                * f64::from(TICK),
            farmer: Some(now.farmer()),
            tree_look: &tree_look,
        };
        let pass = self.map.pass(level, painter, &motion);
        world::draw_ground(painter, now);
        self.effects.draw_trails(painter);
        world::draw_standing(painter, now, &self.effects, pass);
        self.effects.draw_debris(painter);
        weather::draw(painter, now);

        painter.set_light(None);
        weather::draw_fireflies(painter, now);
        self.effects.draw_glowing(painter);
        world::draw_glowing(painter, now);
        painter.set_smooth(false);
        painter.use_interface_space();
        signs::draw(painter, self.space, &level.game.signs, now.farmer());
    }
}
