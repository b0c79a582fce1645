//! One game on the screen: its map, its camera, and the effects that its events leave behind.

use macroquad::prelude::*;

use super::camera::Camera;
use super::effects::Effects;
use super::light::Lighting;
use super::map::{MapView, Motion};
use super::pictures::Pictures;
use super::{Moment, forecast, framing, signs, weather, world};
use crate::collision::Aabb;
use crate::input::TouchLayout;
use crate::level::Level;
use crate::rules::Id;
use crate::sim::{Event, Forecast, Phase, World};
use crate::tick::TICK;
use crate::ui::{Look, Painter, Space};

/// The effects that a player can turn off.
#[derive(Clone, Copy)]
pub struct Comfort {
    pub shake: bool,
    pub flashes: bool,
}

pub struct Scene {
    /// From the farmer to the middle of the screen, in world pixels.
    pub framing: Vec2,
    /// The interface units along the bottom of the screen that a table keeps clear of, if not the usual.
    pub bottom_margin: Option<f32>,
    /// The same at the left and at the right.
    pub side_margins: [f32; 2],
    /// The touch controls, while they show.
    pub touch: Option<TouchLayout>,
    /// An area to show in place of the whole table, when the player pans or zooms.
    pub frame: Option<Aabb>,
    /// Shown in place of the forecast, while a piece is being placed.
    pub preview: Option<Forecast>,
    /// The panel of the sign that is being read, in interface units.
    pub(super) sign: Option<Rect>,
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
            bottom_margin: None,
            side_margins: [0.0; 2],
            touch: None,
            frame: None,
            preview: None,
            sign: None,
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

    /// Lets the camera move while time stands still, as it must when the window is resized.
    pub fn keep_camera_moving(&mut self, seconds: f32) {
        if self.seconds_undrawn == 0.0 {
            self.seconds_undrawn = seconds;
        }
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

    /// The forecast, in the hours when one is shown.
    pub(super) fn shown_forecast(&self, now: Moment) -> Option<&Forecast> {
        let is_shown = now.world.rules().switches.building
            && now.state.calendar.phase != Phase::Night
            && now.state.dialog.is_none();
        is_shown.then(|| self.preview.as_ref().unwrap_or(&self.forecast))
    }

    /// The part of the screen that the bar, the palette and the touch controls leave, in interface units.
    pub(super) fn room(&self, painter: &Painter) -> Rect {
        let (view, [left, right]) = (painter.view(), self.side_margins);
        let (top, bottom) = (framing::bar(view).h, self.bottom_margin.unwrap_or(0.0));
        Rect::new(left, top, view.w - left - right, view.h - top - bottom)
    }

    /// What the touch controls hide, in interface units.
    pub(super) fn under_thumbs(&self, painter: &Painter) -> Vec<Rect> {
        let areas = self.touch.iter().flat_map(TouchLayout::areas);
        areas.map(|area| painter.space.area_under(area)).collect()
    }

    fn pictures<'a>(&'a self, world: &'a World) -> Pictures<'a> {
        Pictures {
            map: &self.map,
            world,
        }
    }

    /// Draws a piece that is not on the table, such as a ghost. The painter must be in `self.space`.
    pub fn draw_piece(
        &self,
        painter: &mut Painter,
        world: &World,
        kind: Id,
        at: Vec2,
        angle: f32,
        tint: Color,
    ) {
        let look = Look {
            angle,
            ..Look::tinted(tint)
        };
        self.pictures(world).piece(painter, kind, ("", 0), at, look);
    }

    /// Draws the icon of a piece or a crop, which may be the map's own, in interface units.
    pub fn draw_icon(&self, painter: &mut Painter, world: &World, id: Id, at: Vec2) {
        self.pictures(world).icon(painter, id, at, WHITE);
    }

    /// Draws everything that is in the world, and leaves the painter in interface units.
    pub fn draw(&mut self, painter: &mut Painter, now: Moment, comfort: Comfort) {
        let level = now.world.level();
        let elapsed = std::mem::take(&mut self.seconds_undrawn);
        // A farmer who only watches stands off the table, and must not pull the view there.
        let followed = match now.world.rules().switches.spectator {
            true => now.world.setting().table.centre(),
            false => now.farmer(),
        };
        self.camera.touch_margins = self.touch.as_ref().map(|touch| touch.margins);
        self.camera.follow(followed + self.framing, elapsed);
        // A view that is set off to one side is a backdrop, and follows the farmer.
        let table = framing::table(
            now.world,
            painter.surface(),
            framing::Wishes {
                bottom_margin: self.bottom_margin,
                side_margins: self.side_margins,
                area: self.frame,
            },
        );
        self.camera
            .frame(table.filter(|_| self.framing == Vec2::ZERO), elapsed);
        self.effects.may_flash = comfort.flashes;
        let shake = if comfort.shake {
            self.effects.shake()
        } else {
            Vec2::ZERO
        };
        self.space = self.camera.space(level.bounds, painter.surface(), shake);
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
            played_seconds: (f64::from(now.state.land.table.clock) - f64::from(1.0 - now.between))
                * f64::from(TICK),
            farmer: Some(now.farmer()),
            tree_look: &tree_look,
        };
        let pass = self.map.pass(level, painter, &motion);
        let pictures = self.pictures(now.world);
        world::draw_ground(painter, now, pictures);
        self.effects.draw_trails(painter);
        painter.unlit(|painter| {
            if let Some(forecast) = self.shown_forecast(now) {
                forecast::draw(painter, forecast, now.seconds);
            }
            world::draw_rim(painter, now);
            world::draw_halos(painter, now, &self.effects);
            world::draw_pieces(painter, now, pictures, &self.effects);
        });
        world::draw_standing(painter, now, pictures, &self.effects, pass);
        self.effects.draw_debris(painter);
        weather::draw(painter, now);

        painter.set_light(None);
        weather::draw_fireflies(painter, now);
        self.effects.draw_glowing(painter);
        world::draw_glowing(painter, now, pictures);
        painter.set_smooth(false);
        painter.use_interface_space();
        self.sign = signs::draw(
            painter,
            self.space,
            self.room(painter),
            &level.game.signs,
            now.farmer(),
        );
    }
}
