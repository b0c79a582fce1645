//! The one way to the screen.

use macroquad::prelude::*;

use super::audit::Audit;
use super::batch::Batch;
use super::shader::{Blend, LightMap};
use super::sheet::Sheet;
use super::space::Space;
use crate::platform::screen::Surface;
use crate::platform::window::in_driver;

/// Draws quads in batches. Shapes, sprites and text add their methods in files of their own.
///
/// A frame is [`begin`](Self::begin), any drawing, then [`flush`](Self::flush).
pub struct Painter {
    /// The units of every position and length that is passed in.
    pub space: Space,
    pub(super) sheet: Sheet,
    pub(super) batch: Batch,
    surface: Surface,
    audit: Audit,
    /// What is being drawn on, unless that is the window.
    target: Option<RenderTarget>,
}

impl Painter {
    /// Loads the art. The window must be open.
    pub fn new() -> Self {
        Self {
            space: Space::SCREEN,
            sheet: Sheet::load(),
            batch: Batch::new(),
            surface: Surface::of_window(),
            audit: Audit::default(),
            target: None,
        }
    }

    /// Starts to draw on the window, in interface units.
    pub fn begin(&mut self) {
        self.aim(Surface::of_window(), None);
    }

    /// Starts to draw on a texture, in interface units. Its first row is the picture's top.
    pub fn begin_on(&mut self, target: &RenderTarget) {
        self.aim(Surface::plain(target.texture.size()), Some(target.clone()));
    }

    /// Lets `draw` work on a texture, in `space`, and comes back with plain shading.
    pub fn offscreen<T>(
        &mut self,
        target: &RenderTarget,
        space: Space,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (surface, last_target, last_space) = (self.surface, self.target.take(), self.space);
        self.begin_on(target);
        self.space = space;
        let result = draw(self);
        self.aim(surface, last_target);
        self.space = last_space;
        result
    }

    fn aim(&mut self, surface: Surface, render_target: Option<RenderTarget>) {
        let pixels = surface.pixels;
        self.set_light(None);
        self.set_smooth(false);
        self.target.clone_from(&render_target);
        let camera = Camera2D {
            target: pixels / 2.0,
            zoom: 2.0 / pixels,
            render_target,
            ..Default::default()
        };
        in_driver(|| set_camera(&camera));
        self.surface = surface;
        self.set_blend(Blend::Over);
        self.use_interface_space();
    }

    /// Hands over all that was drawn. Call it before the frame ends.
    pub fn flush(&mut self) {
        self.batch.flush();
    }

    /// What has been drawn on `target`. Drawing goes back to the window.
    pub fn read_back(&mut self, target: &RenderTarget) -> image::RgbaImage {
        self.begin();
        let Image {
            mut bytes,
            width,
            height,
        } = target.texture.get_texture_data();
        // A PNG's colours are not premultiplied.
        for [colour @ .., alpha] in bytes.as_chunks_mut::<4>().0 {
            if (1..255).contains(alpha) {
                *colour = colour.map(|c| (f32::from(c) * 255.0 / f32::from(*alpha)).round() as u8);
            }
        }
        image::RgbaImage::from_raw(width.into(), height.into(), bytes).expect("four bytes a pixel")
    }

    /// Fills the whole surface, dropping what was drawn on it.
    pub fn clear(&mut self, colour: Color) {
        self.flush();
        in_driver(|| clear_background(colour));
    }

    pub fn use_interface_space(&mut self) {
        self.space = Space::interface(self.surface);
    }

    pub fn set_blend(&mut self, blend: Blend) {
        self.batch.set_blend(blend);
    }

    /// Lights all that is drawn from now on, until this is called with `None`.
    pub fn set_light(&mut self, light: Option<LightMap>) {
        self.batch.set_light(light);
    }

    /// Lets `draw` ignore the light.
    pub fn unlit(&mut self, draw: impl FnOnce(&mut Self)) {
        let was = std::mem::replace(&mut self.batch.ignores_light, true);
        draw(self);
        self.batch.ignores_light = was;
    }

    /// Antialiases the edges between texels. Art needs it in a space that is not crisp.
    pub fn set_smooth(&mut self, smooth: bool) {
        self.batch.set_smooth(smooth);
    }

    pub fn is_smooth(&self) -> bool {
        self.batch.is_smooth()
    }

    /// Moves, turns and scales all that `draw` draws, in screen pixels.
    pub fn transformed(&mut self, transform: glam::Affine2, draw: impl FnOnce(&mut Self)) {
        self.batch.transform = Some(transform);
        draw(self);
        self.batch.transform = None;
    }

    /// Keeps drawing inside `area`, until this is called with `None`.
    pub fn clip(&mut self, area: Option<Rect>) {
        self.flush();
        self.audit.is_clipped = area.is_some();
        let area = area.map(|area| self.space.snap_rect(area));
        // SAFETY: the borrow of macroquad's state ends within this statement.
        let gl = unsafe { get_internal_gl() }.quad_gl;
        let flipped = gl.get_active_render_pass().is_some();
        gl.scissor(area.map(|area| {
            let top = if flipped {
                self.pixels().y - area.bottom()
            } else {
                area.y
            };
            (
                area.x as i32,
                top as i32,
                area.w.max(0.0) as i32,
                area.h.max(0.0) as i32,
            )
        }));
    }

    /// The size of the surface in real pixels.
    pub fn pixels(&self) -> Vec2 {
        self.surface.pixels
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The least that anything to be pressed may measure each way, in the current units.
    pub fn least_target(&self) -> f32 {
        self.space.least_target(self.surface)
    }

    /// Every widget calls this with the area that it is pressed by.
    pub fn audit_target(&mut self, area: Rect) {
        self.audit.check(self.space.snap_rect(area), self.surface);
    }

    /// The whole surface, in the current units.
    pub fn view(&self) -> Rect {
        let Vec2 { x, y } = self.pixels();
        self.space.area_under(Rect::new(0.0, 0.0, x, y))
    }

    /// Stretches all of `texture` over `area`.
    pub fn texture(&mut self, texture: &Texture2D, area: Rect, tint: Color) {
        let whole = corners(Rect::new(0.0, 0.0, 1.0, 1.0));
        self.screen_quad(texture, corners(self.space.snap_rect(area)), whole, tint);
    }

    /// Draws part of any texture. The corners are in screen pixels, whatever the space.
    #[inline]
    pub fn screen_quad(
        &mut self,
        texture: &Texture2D,
        corners: [Vec2; 4],
        uvs: [Vec2; 4],
        tint: Color,
    ) {
        self.batch.push(texture, corners, uvs, [tint; 4]);
    }

    /// Draws the pixels `source` of the sheet between corners in screen pixels.
    #[inline]
    pub(super) fn sheet_quad(&mut self, source: Rect, on_screen: [Vec2; 4], tint: Color) {
        let (min, size) = (
            source.point() * self.sheet.texel,
            source.size() * self.sheet.texel,
        );
        let uvs = corners(Rect::new(min.x, min.y, size.x, size.y));
        self.batch
            .push(&self.sheet.texture, on_screen, uvs, [tint; 4]);
    }
}

/// Clockwise from the top left.
#[inline]
pub fn corners(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.right(), rect.bottom());
    [
        rect.point(),
        vec2(right, rect.y),
        vec2(right, bottom),
        vec2(rect.x, bottom),
    ]
}
