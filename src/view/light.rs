//! Dusk and night: a small picture of the light, by which the world is multiplied.

use macroquad::prelude::*;

use super::moment::{Moment, is_near, mix};
use crate::level::TILE;
use crate::sim::Mode;
use crate::ui::{Blend, Painter, Space};

const SUNSET: Color = Color::new(1.0, 0.8, 0.66, 1.0);
const MOONLIGHT: Color = Color::new(0.27, 0.29, 0.56, 1.0);
const OVERCAST: Color = Color::new(0.76, 0.82, 0.92, 1.0);
/// The darkness at which the sunset is reddest.
const SUNSET_AT: f32 = 0.35;
/// Added to the whole night, since no multiplying turns green grass blue.
const HAZE: Color = Color::new(0.02, 0.03, 0.16, 1.0);
/// Crops are what the night is about, so they are never quite dark.
const CROP_LIGHT: Color = Color::new(0.6, 0.6, 0.3, 0.6);
/// Screen pixels to a pixel of the light's picture.
const COARSENESS: f32 = 8.0;

/// A pool of light. The colour's alpha is its strength.
#[derive(Clone, Copy)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    pub colour: Color,
}

#[derive(Default)]
pub struct Lighting {
    picture: Option<RenderTarget>,
    /// Those on screen in this frame.
    lights: Vec<Light>,
}

impl Lighting {
    /// Paints the light for a world that lies in `space`. Call it before drawing on the window.
    pub fn prepare(
        &mut self,
        painter: &mut Painter,
        space: Space,
        now: Moment,
        all: impl Iterator<Item = Light>,
    ) {
        if ambient(now) == WHITE {
            return;
        }
        painter.space = space;
        let view = painter.view();
        self.lights = all
            .filter(|light| is_near(view, light.at, light.radius))
            .collect();

        let size = (painter.pixels() / COARSENESS).ceil();
        self.picture
            .take_if(|picture| picture.texture.size() != size);
        painter.begin_on(self.picture.get_or_insert_with(|| smooth_target(size)));
        painter.clear(ambient(now));
        painter.space = Space::world(space.scale / COARSENESS, space.origin / COARSENESS);
        self.shine(painter, 1.0, now.world.darkness());
        light_crops_and_meteors(painter, now);
        painter.begin();
    }

    /// Darkens all that has been drawn, and puts a halo round each light.
    pub fn apply(&self, painter: &mut Painter, now: Moment) {
        let Some(picture) = self.picture.as_ref().filter(|_| ambient(now) != WHITE) else {
            return;
        };
        let view = painter.view();
        let size = picture.texture.size() * COARSENESS / painter.space.scale;
        painter.set_blend(Blend::Multiply);
        painter.texture(
            &picture.texture,
            Rect::new(view.x, view.y, size.x, size.y),
            WHITE,
        );
        let darkness = now.world.darkness();
        if darkness > 0.0 {
            painter.set_blend(Blend::Add);
            painter.fill(view, HAZE.with_alpha(darkness));
            self.shine(painter, 0.6, 0.26 * darkness);
        }
        painter.set_blend(Blend::Over);
    }

    fn shine(&self, painter: &mut Painter, scale: f32, strength: f32) {
        painter.set_blend(Blend::Add);
        for &Light { at, radius, colour } in &self.lights {
            painter.glow(at, radius * scale, colour.with_alpha(colour.a * strength));
        }
    }
}

/// Light with no halo, so that what matters keeps its own colours.
fn light_crops_and_meteors(painter: &mut Painter, now: Moment) {
    let (view, darkness) = (painter.view(), now.world.darkness());
    let planted = now.state.plots.iter().filter(|plot| plot.plant.is_some());
    let crops = planted.map(|plot| (now.world.cell_centre(plot.cell), TILE, CROP_LIGHT));
    let meteors = now.state.meteors.iter().map(|meteor| {
        (
            now.interpolate(meteor.previous, meteor.position),
            16.0 + 1.5 * meteor.rock.mask().radius(),
            WHITE,
        )
    });
    for (at, radius, colour) in crops.chain(meteors) {
        if is_near(view, at, radius) {
            painter.glow(at, radius, colour.with_alpha(colour.a * darkness));
        }
    }
}

fn smooth_target(size: Vec2) -> RenderTarget {
    let target = render_target(size.x as u32, size.y as u32);
    target.texture.set_filter(FilterMode::Linear);
    target
}

/// The light where no lamp reaches.
fn ambient(now: Moment) -> Color {
    let day = if now.state.season.raining {
        OVERCAST
    } else {
        WHITE
    };
    match now.world.darkness() {
        _ if now.state.options.mode == Mode::Sandbox => WHITE,
        dark if dark < SUNSET_AT => mix(day, SUNSET, dark / SUNSET_AT),
        dark => mix(SUNSET, MOONLIGHT, (dark - SUNSET_AT) / (1.0 - SUNSET_AT)),
    }
}
