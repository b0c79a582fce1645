//! A sprite's opaque pixels, one bit each.

use std::ops::Range;
use std::sync::Arc;

use glam::{IVec2, Vec2, ivec2};

use super::Aabb;
use crate::collision::prefetch::prefetch_line;

/// How many rows the overlap tests read together, which is one vector register or two.
pub const ROWS_AT_ONCE: usize = 8;
/// A pixel is opaque from this alpha up.
const OPAQUE: u8 = 128;

/// Which pixels of a sprite are opaque.
///
/// ```
/// use starfall::collision::{Mask, vec2};
///
/// let ring = Mask::from_fn(9, 9, |x, y| x == 0 || y == 0 || x == 8 || y == 8);
/// let dot = Mask::from_rgba(1, 1, &[255, 255, 255, 255]);
/// let ring = ring.at(vec2(0.0, 0.0));
/// assert!(ring.overlaps(&dot.at(vec2(8.0, 4.0))));
/// assert!(!ring.overlaps(&dot.at(vec2(4.0, 4.0))), "the hole is not solid");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: IVec2,
    /// Strips 64 pixels wide, one after another. A row of a strip is a word, leftmost pixel in
    /// bit 0. Empty rows end each strip, so that the tests may read past its foot.
    words: Arc<[u64]>,
}

/// A [`Mask`] somewhere in the world.
#[derive(Clone, Copy, Debug)]
pub struct PlacedMask<'a> {
    /// The pixels.
    pub mask: &'a Mask,
    /// Where the top left of the mask is.
    pub corner: Vec2,
}

impl Mask {
    /// The mask whose pixel (x, y) is set where `opaque` says.
    pub fn from_fn(width: u16, height: u16, mut opaque: impl FnMut(u16, u16) -> bool) -> Self {
        let mut mask = Self::empty(ivec2(width.into(), height.into()));
        let strip_length = mask.strip_length();
        let words = Arc::make_mut(&mut mask.words);
        for y in 0..height {
            for x in 0..width {
                let word = usize::from(x / 64) * strip_length + usize::from(y);
                words[word] |= u64::from(opaque(x, y)) << (x % 64);
            }
        }
        mask
    }

    /// The mask of an image's alpha: four bytes a pixel, row by row. Alpha from 128 up is opaque.
    /// Pixels that `rgba` is too short to hold are clear.
    pub fn from_rgba(width: u16, height: u16, rgba: &[u8]) -> Self {
        Self::from_fn(width, height, |x, y| {
            let pixel = usize::from(y) * usize::from(width) + usize::from(x);
            rgba.get(pixel * 4 + 3)
                .is_some_and(|&alpha| alpha >= OPAQUE)
        })
    }

    /// The mask with its top left at `corner`.
    #[inline]
    pub fn at(&self, corner: Vec2) -> PlacedMask<'_> {
        PlacedMask { mask: self, corner }
    }

    /// Pixels across.
    #[inline]
    pub fn width(&self) -> i32 {
        self.size.x
    }

    /// Pixels down.
    #[inline]
    pub fn height(&self) -> i32 {
        self.size.y
    }

    /// Whether the pixel is opaque. Everything outside the mask is clear.
    pub fn get(&self, x: i32, y: i32) -> bool {
        (0..self.size.x).contains(&x)
            && (0..self.size.y).contains(&y)
            && self.strip(x / 64)[y as usize] >> (x % 64) & 1 == 1
    }

    /// How many pixels are opaque.
    pub fn area(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The opaque pixels, as boxes one pixel high.
    pub fn runs(&self) -> impl Iterator<Item = Aabb> {
        let rows = (0..self.strips()).flat_map(|strip| (0..self.size.y).map(move |y| (strip, y)));
        rows.flat_map(|(strip, y)| {
            let mut word = self.strip(strip)[y as usize];
            std::iter::from_fn(move || {
                let start = (word != 0).then(|| word.trailing_zeros() as i32)?;
                let length = (word >> start).trailing_ones() as i32;
                word &= !bits(start..start + length);
                let corner = ivec2(strip * 64 + start, y).as_vec2();
                Some(Aabb::from_corner(corner, Vec2::new(length as f32, 1.0)))
            })
        })
    }

    pub(in crate::collision) fn empty(size: IVec2) -> Self {
        let words = (size.x as usize).div_ceil(64) * (size.y as usize + ROWS_AT_ONCE - 1);
        Self {
            size,
            words: std::iter::repeat_n(0, words).collect(),
        }
    }

    /// Sets `columns` of row `y`, as far as they lie in the mask.
    pub(in crate::collision) fn fill(&mut self, y: i32, columns: Range<i32>) {
        let columns = columns.start.max(0)..columns.end.min(self.size.x);
        let (strips, strip_length) = (self.strips(), self.strip_length());
        let words = Arc::make_mut(&mut self.words);
        for strip in 0..strips {
            words[strip as usize * strip_length + y as usize] |= bits_in_strip(strip, &columns);
        }
    }

    /// Whether any of `columns` is set in row `y`.
    pub(in crate::collision) fn any(&self, y: i32, columns: Range<i32>) -> bool {
        (0..self.strips())
            .any(|strip| self.strip(strip)[y as usize] & bits_in_strip(strip, &columns) != 0)
    }

    #[inline(always)]
    pub(in crate::collision) fn strips(&self) -> i32 {
        (self.size.x + 63) >> 6
    }

    /// The rows of one strip, and the empty rows that follow them.
    #[inline(always)]
    pub(in crate::collision) fn strip(&self, strip: i32) -> &[u64] {
        &self.words[strip as usize * self.strip_length()..][..self.strip_length()]
    }

    /// Asks for the memory of `count` rows of the first strip. A loop of fixed length, since
    /// a branch guessed wrong costs more than asking twice.
    #[inline(always)]
    pub(in crate::collision) fn prefetch_rows(&self, top: i32, count: i32) {
        let gap = (count + ROWS_AT_ONCE as i32) / 4;
        for row in [0, 1, 2, 3, 4].map(|quarters| top + quarters * gap) {
            prefetch_line(self.words.as_ptr().wrapping_offset(row as isize));
        }
    }

    #[inline(always)]
    fn strip_length(&self) -> usize {
        self.size.y as usize + ROWS_AT_ONCE - 1
    }
}

impl PlacedMask<'_> {
    /// The mask's rectangle, clear pixels included.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::from_corner(self.corner, self.mask.size.as_vec2())
    }
}

fn bits_in_strip(strip: i32, columns: &Range<i32>) -> u64 {
    let within = |column: i32| column.saturating_sub(strip * 64).clamp(0, 64);
    bits(within(columns.start)..within(columns.end))
}

/// The word with the bits of `range` set, both ends from 0 to 64.
fn bits(range: Range<i32>) -> u64 {
    let from = |bit: i32| u64::MAX.unbounded_shl(bit as u32);
    from(range.start) & !from(range.end)
}
