//! The glyphs of a bitmap font, and the measuring and wrapping of text.

use std::collections::BTreeMap;

use macroquad::math::Rect;
use serde::Deserialize;

use super::unifont;

/// Stands for a character that neither the font nor Unifont has. The first that it has is used.
const FALLBACKS: [char; 2] = ['\u{fffd}', '?'];
/// Chinese and Japanese break between any two letters, but no line starts with one of these.
const CLOSING_MARKS: &str = "，。、！？：；）」』》";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Game,
    /// Monospaced.
    Code,
}

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    pub source: Rect,
    /// Its outline, which is a pixel larger on every side.
    pub outline: Rect,
    pub advance: f32,
}

/// All lengths are in the font's own pixels.
pub struct Glyphs {
    pub line_height: f32,
    by_character: BTreeMap<char, Glyph>,
    fallback: Glyph,
}

#[derive(Deserialize)]
struct FontFile {
    line_height: f32,
    glyphs: BTreeMap<char, [f32; 5]>,
}

impl Glyphs {
    /// Reads a font whose image, and that of its outlines, lie this far down the sheet.
    pub fn read(json: &[u8], top: f32, outlines_top: f32) -> Self {
        let file: FontFile = serde_json::from_slice(json)
            .unwrap_or_else(|error| panic!("a font in assets/: {error}"));
        let glyph = |[x, y, w, h, advance]: [f32; 5]| Glyph {
            source: Rect::new(x, y + top, w, h),
            outline: Rect::new(x - 1.0, y + outlines_top - 1.0, w + 2.0, h + 2.0),
            advance,
        };
        let by_character: BTreeMap<_, _> = file
            .glyphs
            .into_iter()
            .map(|(c, cell)| (c, glyph(cell)))
            .collect();
        let fallback = FALLBACKS.iter().find_map(|c| by_character.get(c));
        Self {
            line_height: file.line_height,
            fallback: fallback.copied().unwrap_or_default(),
            by_character,
        }
    }

    pub fn glyph(&self, character: char) -> Glyph {
        *self.by_character.get(&character).unwrap_or(&self.fallback)
    }

    /// Unifont's glyph, for a character that this font lacks.
    pub fn borrowed(&self, character: char) -> Option<unifont::Glyph> {
        let lacking = !self.by_character.contains_key(&character) && !character.is_control();
        lacking.then(|| unifont::Glyph::of(character))?
    }

    /// `dot` is the size of a pixel of Unifont, here and below.
    pub fn advance(&self, character: char, dot: f32) -> f32 {
        match self.borrowed(character) {
            Some(glyph) => glyph.width() as f32 * dot,
            None => self.glyph(character).advance,
        }
    }

    pub fn width(&self, line: &str, dot: f32) -> f32 {
        line.chars().map(|c| self.advance(c, dot)).sum()
    }

    /// From one line of `text` to the next. At its smallest, Unifont is taller than this font.
    pub fn pitch(&self, text: &str, dot: f32) -> f32 {
        let borrowed = unifont::ROWS as f32 * dot;
        match borrowed > self.line_height && text.chars().any(|c| self.borrowed(c).is_some()) {
            true => borrowed + dot,
            false => self.line_height,
        }
    }

    /// Breaks at newlines, between words, and inside a word only if it is wider than `width`.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, dot: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(end) = self.line_break(rest, width, dot) {
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where `line` must be broken, if it must.
    fn line_break(&self, line: &str, width: f32, dot: f32) -> Option<usize> {
        let (mut used, mut last_space, mut last_start) = (0.0, None, None);
        for (index, character) in line.char_indices() {
            used += self.advance(character, dot);
            if index > 0 && character == ' ' {
                last_space = Some(index);
            } else if index > 0 && used > width {
                let early = last_start.filter(|_| CLOSING_MARKS.contains(character));
                return last_space.or(early).or(Some(index));
            } else if index > 0 && !CLOSING_MARKS.contains(character) {
                last_start = Some(index);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn font() -> Glyphs {
        let json = br#"{"line_height": 9, "glyphs":
            {"a": [0,0,4,8,5], " ": [4,0,0,8,2], "?": [8,0,6,8,7]}}"#;
        Glyphs::read(json, 0.0, 0.0)
    }

    #[test]
    fn another_script_is_borrowed_and_what_no_font_has_takes_the_fallback() {
        assert_eq!(font().width("a猫한ñ", 0.5), 5.0 + 8.0 + 8.0 + 4.0);
        assert_eq!(font().width("\u{1f408}\u{7}", 0.5), 14.0);
    }

    #[test]
    fn lines_move_apart_only_for_borrowed_letters_that_would_overlap() {
        assert_eq!(font().pitch("a\n小한", 1.0), 17.0);
        assert_eq!(font().pitch("a\n小한", 0.5), 9.0);
        assert_eq!(font().pitch("a\na", 1.0), 9.0);
    }

    #[test]
    fn text_wraps_between_words_and_inside_long_ones() {
        assert_eq!(
            font().wrap("aa aa aa\n\na", 22.0, 0.5),
            ["aa aa", "aa", "", "a"]
        );
        assert_eq!(font().wrap("小心流星！」", 32.0, 0.5), ["小心流", "星！」"]);
        assert_eq!(font().wrap("aaaaa", 10.0, 0.5), ["aa", "aa", "a"]);
        assert_eq!(font().wrap("\u{e9}\u{e9}", 0.0, 0.5), ["\u{e9}", "\u{e9}"]);
    }
}
