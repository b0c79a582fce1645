//! Gathers quads, and hands them to macroquad many at a time.

use std::collections::HashMap;

use glam::Affine2;
use macroquad::prelude::*;

use super::shader::{Blend, LightMap, Variant};
use crate::platform::window::in_driver;

/// Small enough to stay in the cache, and to pack well into macroquad's draw calls.
const QUADS_PER_MESH: usize = 255;
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// Screen pixels to a texel, at most. A flat shape stretches one texel without limit.
const SHARPEST: f32 = 64.0;

/// Quads that wait to be drawn. They share a texture and a variant of the shader.
pub struct Batch {
    mesh: Mesh,
    indices: Vec<u16>,
    texture_size: Vec2,
    materials: HashMap<Variant, Material>,
    variant: Variant,
    /// Adding needs no variant of its own: see [`premultiplied`].
    adds: bool,
    /// Applied to every corner.
    pub transform: Option<Affine2>,
    light: Option<LightMap>,
    pub ignores_light: bool,
    /// The textures that are set to linear filtering, until smoothing ends.
    smoothed: Vec<Texture2D>,
}

impl Batch {
    pub fn new() -> Self {
        let quads = 0..QUADS_PER_MESH as u16;
        Self {
            mesh: Mesh {
                vertices: Vec::new(),
                indices: Vec::new(),
                texture: None,
            },
            indices: quads
                .flat_map(|quad| QUAD_INDICES.map(|index| quad * 4 + index))
                .collect(),
            texture_size: Vec2::ONE,
            materials: HashMap::new(),
            variant: Variant::default(),
            adds: false,
            transform: None,
            light: None,
            ignores_light: false,
            smoothed: Vec::new(),
        }
    }

    pub fn set_blend(&mut self, blend: Blend) {
        self.adds = blend == Blend::Add;
        let blend = if self.adds { Blend::Over } else { blend };
        if blend != self.variant.blend {
            self.flush();
            self.variant.blend = blend;
        }
    }

    pub fn set_light(&mut self, light: Option<LightMap>) {
        self.flush();
        self.light = light;
    }

    pub fn is_smooth(&self) -> bool {
        self.variant.smooth
    }

    pub fn set_smooth(&mut self, smooth: bool) {
        if smooth == self.variant.smooth {
            return;
        }
        self.flush();
        // A filter changes at once, so what macroquad still holds must be drawn first.
        // SAFETY: the borrow of macroquad's state ends within this statement.
        in_driver(|| unsafe { get_internal_gl() }.flush());
        for texture in self.smoothed.drain(..) {
            texture.set_filter(FilterMode::Nearest);
        }
        self.variant.smooth = smooth;
    }

    /// Adds a quad. Its corners, in screen pixels, go round it in order.
    #[inline]
    pub fn push(
        &mut self,
        texture: &Texture2D,
        corners: [Vec2; 4],
        uvs: [Vec2; 4],
        tints: [Color; 4],
    ) {
        let lit = self.light.is_some() && !self.ignores_light;
        if lit != self.variant.lit {
            self.flush();
            self.variant.lit = lit;
        }
        if self.mesh.texture.as_ref() != Some(texture) {
            self.flush();
            self.mesh.texture = Some(texture.clone());
            self.texture_size = texture.size();
        } else if self.mesh.vertices.len() == QUADS_PER_MESH * 4 {
            self.flush();
        }
        let corners = match self.transform {
            Some(transform) => corners.map(|corner| transform.transform_point2(corner)),
            None => corners,
        };
        // The smooth shader's numbers travel in the one spare attribute.
        let mut normal = Vec4::ZERO;
        if self.variant.smooth {
            let texels = ((uvs[2] - uvs[0]) * self.texture_size).length().max(0.01);
            let sharpness = (corners[2].distance(corners[0]) / texels).clamp(1.0, SHARPEST);
            normal = self.texture_size.extend(sharpness).extend(0.0);
        }
        let vertex = |i: usize| Vertex {
            position: corners[i].extend(0.0),
            uv: uvs[i],
            color: premultiplied(tints[i], self.adds),
            normal,
        };
        self.mesh
            .vertices
            .extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    }

    /// Draws one plain quad by itself: with no texture read, and no blending if it is opaque.
    pub fn fill(&mut self, texture: &Texture2D, corners: [Vec2; 4], colour: Color) {
        self.flush();
        let usual = self.variant;
        (self.variant.flat, self.variant.smooth) = (true, false);
        if usual.blend == Blend::Over && !self.adds && colour.a >= 1.0 {
            self.variant.blend = Blend::Opaque;
        }
        self.push(texture, corners, [Vec2::ZERO; 4], [colour; 4]);
        self.flush();
        self.variant = usual;
    }

    pub fn flush(&mut self) {
        let quads = self.mesh.vertices.len() / 4;
        let Some(texture) = self.mesh.texture.as_ref().filter(|_| quads > 0) else {
            return;
        };
        if self.variant.smooth && !self.smoothed.contains(texture) {
            texture.set_filter(FilterMode::Linear);
            self.smoothed.push(texture.clone());
        }
        self.mesh.indices.clear();
        self.mesh
            .indices
            .extend_from_slice(&self.indices[..quads * QUAD_INDICES.len()]);
        let material = self.materials.entry(self.variant);
        let material = material.or_insert_with_key(|variant| variant.compile());
        if let Some(light) = self.light.as_ref().filter(|_| self.variant.lit) {
            light.bind(material);
        }
        gl_use_material(material);
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
    }
}

/// Rounds, where macroquad's own conversion truncates. With no alpha, a colour only adds.
#[inline]
fn premultiplied(colour: Color, adds: bool) -> [u8; 4] {
    let alpha = colour.a.min(1.0) * 255.0;
    let byte = |share: f32| (share * alpha + 0.5) as u8;
    let cover = if adds { 0.0 } else { 1.0 };
    [byte(colour.r), byte(colour.g), byte(colour.b), byte(cover)]
}
