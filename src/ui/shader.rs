//! The one shader, and the switches that make its variants.
//!
//! Colours are premultiplied by their alpha throughout. Filtering then leaves no dark fringes, and
//! a tint with no alpha adds light without a change of blend.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

// macroquad's own shader has low-precision texture coordinates, which on a phone cannot tell
// the pixels of a large sheet apart.
const VERTEX_SHADER: &str = "
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 tint;
uniform mat4 Projection;
#ifdef SMOOTH
attribute vec4 normal;
varying highp vec3 texels; // The texture's size, and screen pixels to a texel.
#endif
#ifdef LIT
uniform vec2 LightSize;
varying highp vec2 light_uv;
#endif
void main() {
    gl_Position = Projection * vec4(position, 1);
    tint = color0 / 255.0;
    uv = texcoord;
#ifdef SMOOTH
    texels = normal.xyz;
#endif
#ifdef LIT
    light_uv = position.xy / LightSize;
#endif
}";

const FRAGMENT_SHADER: &str = "
precision highp float;
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
#ifdef SMOOTH
varying highp vec3 texels;
#endif
#ifdef LIT
uniform sampler2D LightMap;
uniform vec3 Haze;
uniform vec3 Halo;
varying highp vec2 light_uv;
#endif
void main() {
    vec2 at = uv;
#ifdef SMOOTH
    // Sharp bilinear: texels stay flat, and blend only in the screen pixel where they meet.
    at *= texels.xy;
    vec2 seam = floor(at + 0.5);
    at = (seam + clamp((at - seam) * texels.z, -0.5, 0.5)) / texels.xy;
#endif
    vec4 colour = tint;
#ifndef FLAT
    colour *= texture2D(Texture, at);
#endif
#ifdef LIT
    vec4 light = texture2D(LightMap, light_uv);
    colour.rgb = colour.rgb * light.rgb + (Haze + Halo * light.a) * colour.a;
#endif
    gl_FragColor = colour;
}";

/// How a colour combines with what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Over,
    /// Brightens: glows and sparks.
    Add,
    /// Replaces what is under it, which is cheapest.
    Opaque,
    Multiply,
    Screen,
}

impl Blend {
    fn state(self) -> Option<BlendState> {
        use BlendFactor::{One, OneMinusValue, Value};
        use BlendValue::{DestinationColor, SourceAlpha, SourceColor};
        let (source, under) = match self {
            Self::Opaque => return None,
            Self::Over | Self::Add => (One, OneMinusValue(SourceAlpha)),
            Self::Multiply => (Value(DestinationColor), OneMinusValue(SourceAlpha)),
            Self::Screen => (One, OneMinusValue(SourceColor)),
        };
        Some(BlendState::new(Equation::Add, source, under))
    }
}

/// Light for all that is drawn: `colour * picture.rgb + haze + halo * picture.alpha`.
#[derive(Clone)]
pub struct LightMap {
    pub picture: Texture2D,
    /// The screen pixels that the picture covers, from the top left.
    pub covers: Vec2,
    pub haze: Vec3,
    pub halo: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub blend: Blend,
    pub lit: bool,
    pub smooth: bool,
    /// It reads no texture.
    pub flat: bool,
}

impl Variant {
    pub fn compile(self) -> Material {
        let define = |name, on: bool| on.then(|| format!("#define {name}\n"));
        let defines = [
            define("LIT", self.lit),
            define("SMOOTH", self.smooth),
            define("FLAT", self.flat),
        ];
        let defines = String::from_iter(defines.into_iter().flatten());
        let [vertex, fragment] =
            [VERTEX_SHADER, FRAGMENT_SHADER].map(|body| format!("#version 100\n{defines}{body}"));
        let mut params = MaterialParams::default();
        params.pipeline_params.color_blend = self.blend.state();
        params.pipeline_params.alpha_blend = self.blend.state().and(Blend::Over.state());
        if self.lit {
            params.textures = vec!["LightMap".into()];
            params.uniforms = vec![
                UniformDesc::new("LightSize", UniformType::Float2),
                UniformDesc::new("Haze", UniformType::Float3),
                UniformDesc::new("Halo", UniformType::Float3),
            ];
        }
        let source = ShaderSource::Glsl {
            vertex: &vertex,
            fragment: &fragment,
        };
        load_material(source, params).expect("the shaders are plain GLSL 100")
    }
}

impl LightMap {
    pub(super) fn bind(&self, material: &Material) {
        material.set_texture("LightMap", self.picture.clone());
        material.set_uniform("LightSize", self.covers);
        material.set_uniform("Haze", self.haze);
        material.set_uniform("Halo", self.halo);
    }
}

/// A texture of RGBA pixels that are not yet premultiplied.
pub fn upload(width: u32, height: u32, mut rgba: Vec<u8>) -> Texture2D {
    for pixel in rgba.as_chunks_mut::<4>().0 {
        match *pixel {
            [.., 255] => {}
            [.., 0] => *pixel = [0; 4],
            [r, g, b, a] => {
                let scaled = |c: u8| ((u16::from(c) * u16::from(a) + 127) / 255) as u8;
                *pixel = [scaled(r), scaled(g), scaled(b), a];
            }
        }
    }
    Texture2D::from_rgba8(width as u16, height as u16, &rgba)
}
