//! Draws text, with each pixel of the font on a whole number of screen pixels.

use macroquad::prelude::*;

use super::font::{Font, Glyphs};
use super::painter::{Painter, corners};
use super::palette;
use super::unifont;
use super::{Space, least_scale};

const UNIFONT_SIDE: i32 = 16;

/// Which part of each line lies at the given x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// What sets text off from a busy background.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    None,
    Outline,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    /// Units to a pixel of the font, rounded down to whole screen pixels, but never under a point.
    pub size: f32,
    pub colour: Color,
    pub align: Align,
    pub edge: Edge,
}

impl Style {
    pub const fn new(colour: Color) -> Self {
        Self {
            font: Font::Game,
            size: 1.0,
            colour,
            align: Align::Left,
            edge: Edge::None,
        }
    }

    pub const fn code(colour: Color) -> Self {
        Self {
            font: Font::Code,
            ..Self::new(colour)
        }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub const fn outlined(self) -> Self {
        Self {
            edge: Edge::Outline,
            ..self
        }
    }

    /// The share of a line's width that lies left of its position.
    fn lead(self) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

impl Painter {
    /// Draws `text` with its top at `at`, and returns its size. Newlines start new lines.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> Vec2 {
        self.text_lines(text, text.lines(), at, style);
        self.measure(text, style)
    }

    /// Draws `text` midway down `area`, aligned within its width.
    pub fn label(&mut self, text: &str, area: Rect, style: Style) {
        let top = area.y + (area.h - self.measure(text, style).y) / 2.0;
        self.text(text, vec2(area.x + area.w * style.lead(), top), style);
    }

    /// Wraps `text` to `width`, draws it below and right of `corner`, and returns its height.
    pub fn paragraph(&mut self, text: &str, corner: Vec2, width: f32, style: Style) -> f32 {
        let lines = self.wrap(text, width, style);
        let height = lines.len() as f32 * self.pitch(text, style);
        self.text_lines(text, lines, corner + Vec2::X * width * style.lead(), style);
        height
    }

    pub fn paragraph_height(&self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, style).len() as f32 * self.pitch(text, style)
    }

    pub fn wrap<'a>(&self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        self.glyphs(style)
            .wrap(text, width / self.font_unit(style), self.dot(style))
    }

    pub fn measure(&self, text: &str, style: Style) -> Vec2 {
        let widest = text
            .lines()
            .map(|line| self.glyphs(style).width(line, self.dot(style)))
            .fold(0.0, f32::max);
        vec2(
            widest * self.font_unit(style),
            text.lines().count() as f32 * self.pitch(text, style),
        )
    }

    pub fn line_height(&self, style: Style) -> f32 {
        self.glyphs(style).line_height * self.font_unit(style)
    }

    /// The height of each line of `text`, which other scripts may raise.
    pub fn pitch(&self, text: &str, style: Style) -> f32 {
        self.glyphs(style).pitch(text, self.dot(style)) * self.font_unit(style)
    }

    fn text_lines<'a>(
        &mut self,
        text: &str,
        lines: impl IntoIterator<Item = &'a str>,
        at: Vec2,
        style: Style,
    ) {
        let pitch = self.pitch(text, style);
        let top = (pitch - self.line_height(style)) / 2.0;
        for (row, line) in lines.into_iter().enumerate() {
            self.text_line(line, at + Vec2::Y * (top + row as f32 * pitch), style);
        }
    }

    fn text_line(&mut self, line: &str, at: Vec2, style: Style) {
        let lead =
            self.glyphs(style).width(line, self.dot(style)) * self.font_unit(style) * style.lead();
        let start = self.space.snap(at - Vec2::X * lead);
        if style.edge == Edge::Outline {
            // Squared, so that a fading outline does not outlast its text.
            let colour = palette::INK.with_alpha(style.colour.a.powi(2));
            self.glyph_run(line, start, Style { colour, ..style });
        }
        self.glyph_run(
            line,
            start,
            Style {
                edge: Edge::None,
                ..style
            },
        );
    }

    /// Draws the glyphs' outlines if the style has an edge, and otherwise the glyphs.
    fn glyph_run(&mut self, line: &str, mut pen: Vec2, style: Style) {
        let (pixel, dot) = (self.font_pixel(style), self.dot(style));
        for character in line.chars() {
            if let Some(glyph) = self.glyphs(style).borrowed(character) {
                self.borrowed_glyph(glyph, pen, style);
            } else if character != ' ' {
                let glyph = self.glyphs(style).glyph(character);
                let (source, corner) = match style.edge {
                    Edge::None => (glyph.source, pen),
                    Edge::Outline => (glyph.outline, pen - pixel),
                };
                let area = Rect::new(corner.x, corner.y, source.w * pixel, source.h * pixel);
                self.sheet_quad(source, corners(area), style.colour);
            }
            pen.x += self.glyphs(style).advance(character, dot) * pixel;
        }
    }

    /// Unifont has too many glyphs for the sheet, so each is drawn from its bits.
    fn borrowed_glyph(&mut self, glyph: unifont::Glyph, pen: Vec2, style: Style) {
        let pixel = self.font_pixel(style);
        let dot = (self.dot(style) * pixel).round();
        let spare = self.glyphs(style).line_height * pixel - UNIFONT_SIDE as f32 * dot;
        let corner = pen + Vec2::Y * (spare / 2.0).floor() - dot;
        let spread = i32::from(style.edge == Edge::Outline);
        let inked = |x: i32, y: i32| x >= 0 && y >= 0 && glyph.is_inked(x as usize, y as usize);
        let near = |at: i32| at - 1 - spread..=at - 1 + spread;
        let space = std::mem::replace(&mut self.space, Space::SCREEN);
        self.cells(
            corner,
            dot,
            IVec2::splat(UNIFONT_SIDE + 2),
            style.colour,
            |x, y| near(y).any(|y| near(x).any(|x| inked(x, y))),
        );
        self.space = space;
    }

    /// A pixel of Unifont, in the font's: the most whole screen pixels at which it fits the line.
    fn dot(&self, style: Style) -> f32 {
        let pixel = self.font_pixel(style);
        let fitting = self.glyphs(style).line_height * pixel / UNIFONT_SIDE as f32;
        fitting.floor().max(1.0) / pixel
    }

    fn glyphs(&self, style: Style) -> &Glyphs {
        &self.sheet.fonts[style.font as usize]
    }

    /// A pixel of the font, in screen pixels. The slack forgives `size = 2.0 / scale` its rounding.
    fn font_pixel(&self, style: Style) -> f32 {
        (style.size * self.space.scale + 1e-3)
            .floor()
            .max(least_scale(self.surface()))
    }

    /// A pixel of the font, in the current units.
    fn font_unit(&self, style: Style) -> f32 {
        self.font_pixel(style) / self.space.scale
    }
}
