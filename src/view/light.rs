//! Dusk and night: a small picture of the light, which the shader reads as it draws the world.

use macroquad::prelude::*;

use super::moment::is_near;
use crate::ui::{Blend, LightMap, Painter, Space};

/// Added to the whole night, since no multiplying turns green grass blue.
const HAZE: Vec3 = vec3(0.02, 0.03, 0.16);
/// Added in the middle of a light that has a halo.
const HALO: Vec3 = vec3(0.24, 0.14, 0.02);
/// A halo's radius, as a share of its light's.
const HALO_RADIUS: f32 = 0.6;
/// Screen pixels to a pixel of the light's picture.
const COARSENESS: f32 = 8.0;
/// The picture is smoothed up to this coarseness once, and then read with no filter. Filtering it
/// for every pixel of the screen would slow a software renderer.
const SMOOTHED_COARSENESS: f32 = 4.0;
/// Further lights are left out: by then they have long merged into one.
const MOST_LIGHTS: usize = 600;

/// A pool of light. The colour's alpha is its strength.
#[derive(Clone, Copy)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    pub colour: Color,
    /// Whether the air round it glows too. Without, what it lights keeps its own colours.
    pub halo: bool,
}

/// The light where no lamp reaches.
#[derive(Clone, Copy)]
pub struct Ambient {
    pub colour: Color,
    /// From 0 by day to 1 by night.
    pub darkness: f32,
}

#[derive(Default)]
pub struct Lighting {
    picture: Option<RenderTarget>,
    smoothed: Option<RenderTarget>,
}

impl Lighting {
    /// Paints the light for a world that lies in `space`. Full daylight needs none.
    pub fn prepare(
        &mut self,
        painter: &mut Painter,
        space: Space,
        Ambient { colour, darkness }: Ambient,
        lights: impl Iterator<Item = Light>,
    ) -> Option<LightMap> {
        if colour == WHITE {
            return None;
        }
        let size = (painter.pixels() / COARSENESS).ceil();
        let picture = sized(&mut self.picture, size, FilterMode::Linear);
        let coarse = Space::world(space.scale / COARSENESS, space.origin / COARSENESS);
        painter.offscreen(picture, coarse, |painter| {
            painter.clear(colour.with_alpha(0.0));
            let view = painter.view();
            let shown = lights.filter(|light| {
                light.colour.a * darkness > 0.0 && is_near(view, light.at, light.radius)
            });
            let shown: Vec<_> = shown.take(MOST_LIGHTS).collect();
            // Halos are kept in the alpha: laying the ambient over itself changes nothing else.
            for light in shown.iter().filter(|light| light.halo) {
                let halo = colour.with_alpha(light.colour.a * darkness);
                painter.glow(light.at, light.radius * HALO_RADIUS, halo);
            }
            painter.set_blend(Blend::Add);
            for light in &shown {
                let colour = light.colour.with_alpha(light.colour.a * darkness);
                painter.glow(light.at, light.radius, colour);
            }
        });
        let finer = size * COARSENESS / SMOOTHED_COARSENESS;
        let smoothed = sized(&mut self.smoothed, finer, FilterMode::Nearest);
        painter.offscreen(smoothed, Space::SCREEN, |painter| {
            painter.set_blend(Blend::Opaque);
            painter.texture(&picture.texture, painter.view(), WHITE);
        });
        Some(LightMap {
            picture: smoothed.texture.clone(),
            covers: size * COARSENESS,
            haze: HAZE * darkness,
            halo: HALO,
        })
    }
}

/// The target in `slot`, made anew if it is not of this size.
fn sized(slot: &mut Option<RenderTarget>, size: Vec2, filter: FilterMode) -> &RenderTarget {
    slot.take_if(|target| target.texture.size() != size);
    slot.get_or_insert_with(|| {
        let target = render_target(size.x as u32, size.y as u32);
        target.texture.set_filter(filter);
        target
    })
}
