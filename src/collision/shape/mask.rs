//! A sprite's opaque pixels, one bit each.

use std::ops::Range;
use std::sync::Arc;

use glam::{DVec2, IVec2, Vec2, ivec2};

use super::Aabb;
use crate::collision::prefetch::prefetch_line;

/// How many rows the overlap tests read together, which is one vector register or two.
pub const ROWS_AT_ONCE: usize = 8;
/// A pixel is opaque from this alpha up.
const OPAQUE: u8 = 128;

/// Which pixels of a sprite are opaque. Clones share their pixels until one is changed.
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
#[doc(alias = "bitmask")]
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
    /// A mask with every pixel clear.
    pub fn new(width: u16, height: u16) -> Self {
        Self::empty(ivec2(width.into(), height.into()))
    }

    /// A mask with every pixel opaque.
    pub fn filled(width: u16, height: u16) -> Self {
        Self::from_fn(width, height, |_, _| true)
    }

    /// The mask whose pixel (x, y) is set where `opaque` says.
    pub fn from_fn(width: u16, height: u16, mut opaque: impl FnMut(u16, u16) -> bool) -> Self {
        let mut mask = Self::new(width, height);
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
        Self::from_rgba_threshold(width, height, rgba, OPAQUE - 1)
    }

    /// Like [`from_rgba`](Self::from_rgba), where alpha above `threshold` is opaque.
    pub fn from_rgba_threshold(width: u16, height: u16, rgba: &[u8], threshold: u8) -> Self {
        Self::from_fn(width, height, |x, y| {
            let pixel = usize::from(y) * usize::from(width) + usize::from(x);
            rgba.get(pixel * 4 + 3)
                .is_some_and(|&alpha| alpha > threshold)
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

    /// Makes a pixel opaque or clear. One outside the mask is ignored.
    pub fn set(&mut self, x: i32, y: i32, opaque: bool) {
        if (0..self.size.y).contains(&y) {
            self.set_run(y, x..x.saturating_add(1), opaque);
        }
    }

    /// How many pixels are opaque.
    #[doc(alias = "count")]
    pub fn area(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The smallest box that holds the opaque pixels, if there are any.
    pub fn opaque_bounds(&self) -> Option<Aabb> {
        self.runs().reduce(|all, run| all.union(&run))
    }

    /// The centre of mass of the opaque pixels, if there are any.
    pub fn centroid(&self) -> Option<Vec2> {
        Some(self.exact_centroid()?.as_vec2())
    }

    /// The opaque pixels, as boxes one pixel high.
    pub fn runs(&self) -> impl Iterator<Item = Aabb> {
        self.runs_among(0..self.strips(), 0..self.size.y)
    }

    pub(super) fn exact_centroid(&self) -> Option<DVec2> {
        let moments = (self.runs()).map(|run| run.centre().as_dvec2() * f64::from(run.size().x));
        (self.area() > 0).then(|| moments.sum::<DVec2>() / f64::from(self.area()))
    }

    /// The runs that touch `area`, and some others nearby.
    pub(in crate::collision) fn runs_in(&self, area: Aabb) -> impl Iterator<Item = Aabb> + use<'_> {
        let (first, end) = self.pixels_near(area);
        let runs = self.runs_among(first.x / 64..(end.x + 63) / 64, first.y..end.y);
        runs.filter(move |run| run.min.x < end.x as f32 && run.max.x > first.x as f32)
    }

    /// Whether `test` holds for any run near `area` that touches none above it. Each connected
    /// part of the mask has at least one such run.
    pub(in crate::collision) fn any_top_run(
        &self,
        area: Aabb,
        test: impl Fn(Aabb) -> bool,
    ) -> bool {
        let (first, end) = self.pixels_near(area);
        for strip in first.x / 64..(end.x + 63) / 64 {
            let (rows, mut above) = (self.strip(strip), 0);
            for y in first.y..end.y {
                let mut word = rows[y as usize];
                while word != 0 {
                    // Adding the lowest bit carries through the lowest run, and so clears it.
                    let rest = word & word.wrapping_add(word & word.wrapping_neg());
                    let run = word ^ rest;
                    let corner = ivec2(strip * 64 + run.trailing_zeros() as i32, y).as_vec2();
                    let size = || Vec2::new(run.count_ones() as f32, 1.0);
                    if run & above == 0 && test(Aabb::from_corner(corner, size())) {
                        return true;
                    }
                    word = rest;
                }
                above = rows[y as usize];
            }
        }
        false
    }

    /// The first pixel near `area`, and the one past the last. They spare a pixel for rounding.
    fn pixels_near(&self, area: Aabb) -> (IVec2, IVec2) {
        let first = (area.min - 1.0).as_ivec2().max(IVec2::ZERO);
        (
            first,
            (area.max + 2.0).as_ivec2().min(self.size).max(IVec2::ZERO),
        )
    }

    /// The opaque columns of row `y`, left to right, joined across strips.
    pub(in crate::collision) fn runs_in_row(&self, y: i32) -> impl Iterator<Item = Range<i32>> {
        let rows = y.max(0)..y.saturating_add(1).min(self.size.y);
        let runs = self.runs_among(0..self.strips(), rows);
        let mut runs = (runs.map(|run| run.min.x as i32..run.max.x as i32)).peekable();
        std::iter::from_fn(move || {
            let mut run = runs.next()?;
            while let Some(next) = runs.next_if(|next| next.start == run.end) {
                run.end = next.end;
            }
            Some(run)
        })
    }

    /// Each opaque pixel.
    pub(super) fn pixels(&self) -> impl Iterator<Item = IVec2> {
        let row = |y| self.runs_in_row(y).flatten().map(move |x| ivec2(x, y));
        (0..self.size.y).flat_map(row)
    }

    fn runs_among(&self, strips: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Aabb> {
        let rows = strips.flat_map(move |strip| rows.clone().map(move |y| (strip, y)));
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

    /// Sets or clears `columns` of row `y`, as far as they lie in the mask.
    pub(in crate::collision) fn set_run(&mut self, y: i32, columns: Range<i32>, opaque: bool) {
        let columns = columns.start.max(0)..columns.end.clamp(0, self.size.x);
        let strip_length = self.strip_length();
        let words = Arc::make_mut(&mut self.words);
        for strip in columns.start / 64..(columns.end + 63) / 64 {
            let word = &mut words[strip as usize * strip_length + y as usize];
            let bits = bits_in_strip(strip, &columns);
            *word = if opaque { *word | bits } else { *word & !bits };
        }
    }

    /// The mask, to fill many runs of. Its pixels are made its own once, and not for each run.
    pub(in crate::collision) fn canvas(&mut self) -> Canvas<'_> {
        Canvas {
            width: self.size.x,
            strip_length: self.strip_length(),
            words: Arc::make_mut(&mut self.words),
        }
    }

    /// Whether any of `columns` is set in any of `rows`, which must be the mask's.
    #[inline(always)]
    pub(in crate::collision) fn any(&self, rows: Range<i32>, columns: Range<i32>) -> bool {
        // Slopes and curves are tested a row at a time, and nearly all masks are one strip wide.
        if rows.len() == 1 && self.strips() == 1 {
            return self.words[rows.start as usize] & bits_in_strip(0, &columns) != 0;
        }
        for strip in 0..self.strips() {
            let mut merged = 0;
            for word in &self.strip(strip)[rows.start as usize..rows.end as usize] {
                merged |= word;
            }
            if merged & bits_in_strip(strip, &columns) != 0 {
                return true;
            }
        }
        false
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

    /// Asks for the memory of `count` rows of the first strip. The loop has a fixed length,
    /// since a mispredicted branch costs more than asking twice.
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

impl<'a> PlacedMask<'a> {
    /// The mask's rectangle, clear pixels included.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::from_corner(self.corner, self.mask.size.as_vec2())
    }

    /// The runs that touch `area`, and some others nearby, where they lie in the world.
    pub(in crate::collision) fn runs_near(
        self,
        area: &Aabb,
    ) -> impl Iterator<Item = Aabb> + use<'a> {
        let runs = self.mask.runs_in(area.moved(-self.corner));
        runs.map(move |run| run.moved(self.corner))
    }
}

/// A mask that is being drawn on.
pub struct Canvas<'a> {
    width: i32,
    strip_length: usize,
    words: &'a mut [u64],
}

impl Canvas<'_> {
    /// Sets `columns`, as far as they lie in the mask, in `rows`, which must be the mask's.
    #[inline]
    pub fn fill(&mut self, rows: Range<i32>, columns: Range<i32>) {
        let columns = columns.start..columns.end.min(self.width);
        for strip in 0..(self.width + 63) >> 6 {
            let (bits, top) = (
                bits_in_strip(strip, &columns),
                strip as usize * self.strip_length,
            );
            for word in &mut self.words[top + rows.start as usize..top + rows.end as usize] {
                *word |= bits;
            }
        }
    }
}

#[inline]
fn bits_in_strip(strip: i32, columns: &Range<i32>) -> u64 {
    let within = |column: i32| column.saturating_sub(strip * 64).clamp(0, 64);
    bits(within(columns.start)..within(columns.end))
}

/// The word with the bits of `range` set, both ends from 0 to 64.
#[inline]
fn bits(range: Range<i32>) -> u64 {
    let from = |bit: i32| u64::MAX.unbounded_shl(bit as u32);
    from(range.start) & !from(range.end)
}
