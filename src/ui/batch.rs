//! Gathers quads, and hands them to macroquad many at a time.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

/// Small enough to stay in the cache, and to pack well into macroquad's draw calls.
const QUADS_PER_MESH: usize = 255;
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 0, 2, 3];

// macroquad's own shader has low-precision texture coordinates, which on a phone cannot tell
// the pixels of a large sheet apart.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 tint;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    tint = color0 / 255.0;
    uv = texcoord;
}";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, uv);
}";

/// How a colour combines with what is under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    Over,
    /// Brightens: glows and sparks.
    Add,
    /// Darkens, ignoring alpha: a map of light.
    Multiply,
}

impl Blend {
    fn material(self) -> Result<Material, macroquad::Error> {
        use BlendFactor::{One, OneMinusValue, Value, Zero};
        use BlendValue::{DestinationColor, SourceAlpha};
        let state = |source, under| Some(BlendState::new(Equation::Add, source, under));
        let color_blend = match self {
            Self::Over => state(Value(SourceAlpha), OneMinusValue(SourceAlpha)),
            Self::Add => state(Value(SourceAlpha), One),
            Self::Multiply => state(Value(DestinationColor), Zero),
        };
        // What is opaque stays opaque, so that a picture read back has no holes.
        let alpha_blend = state(One, OneMinusValue(SourceAlpha));
        let pipeline_params = PipelineParams {
            color_blend,
            alpha_blend,
            ..Default::default()
        };
        load_material(
            ShaderSource::Glsl {
                vertex: VERTEX_SHADER,
                fragment: FRAGMENT_SHADER,
            },
            MaterialParams {
                pipeline_params,
                ..Default::default()
            },
        )
    }
}

/// Quads that wait to be drawn. They share a texture and a blend.
pub struct Batch {
    mesh: Mesh,
    indices: Vec<u16>,
    materials: [Material; 3],
    blend: Blend,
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
            materials: [Blend::Over, Blend::Add, Blend::Multiply]
                .map(|blend| blend.material().expect("the shaders are plain GLSL 100")),
            blend: Blend::Over,
        }
    }

    pub fn set_blend(&mut self, blend: Blend) {
        if blend != self.blend {
            self.flush();
            self.blend = blend;
        }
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
        if self.mesh.texture.as_ref() != Some(texture) {
            self.flush();
            self.mesh.texture = Some(texture.clone());
        } else if self.mesh.vertices.len() == QUADS_PER_MESH * 4 {
            self.flush();
        }
        let vertex = |i: usize| Vertex {
            position: corners[i].extend(0.0),
            uv: uvs[i],
            color: bytes(tints[i]),
            normal: Vec4::ZERO,
        };
        self.mesh
            .vertices
            .extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    }

    pub fn flush(&mut self) {
        let quads = self.mesh.vertices.len() / 4;
        if quads == 0 {
            return;
        }
        self.mesh.indices.clear();
        self.mesh
            .indices
            .extend_from_slice(&self.indices[..quads * QUAD_INDICES.len()]);
        gl_use_material(&self.materials[self.blend as usize]);
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
    }
}

/// Rounds, where macroquad's own conversion truncates.
#[inline]
fn bytes(colour: Color) -> [u8; 4] {
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    [
        byte(colour.r),
        byte(colour.g),
        byte(colour.b),
        byte(colour.a),
    ]
}
