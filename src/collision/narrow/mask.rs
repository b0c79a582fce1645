//! Mask against mask, testing 64 pixels with each AND.

use glam::{I64Vec2, IVec2, Vec2, ivec2};
use multiversion::multiversion;

use crate::collision::shape::{ROWS_AT_ONCE, nearest};
use crate::collision::{Contact, Mask, PlacedMask};

/// How far to either side the overlap's area is sampled for its gradient.
/// At 1 px the pixels' steps
/// more than double the error.
const SAMPLE_GAP: i32 = 2;

impl PlacedMask<'_> {
    // ANCHOR: overlaps
    /// Whether an opaque pixel of one lies on an opaque pixel of the other.
    /// The masks are lined up to the nearest whole pixel.
    #[inline]
    pub fn overlaps(&self, other: &PlacedMask) -> bool {
        share_a_pixel(self.mask, other.mask, self.offset_of(other))
    }
    // ANCHOR_END: overlaps

    /// How many opaque pixels they share.
    pub fn overlap_area(&self, other: &PlacedMask) -> u32 {
        shared_area(self.mask, other.mask, self.offset_of(other))
    }

    // ANCHOR: overlap
    /// The shared pixels, as a mask that lies exactly on this one.
    pub fn overlap(&self, other: &PlacedMask) -> Mask {
        let offset = self.offset_of(other);
        Mask::from_fn(
            self.mask.width() as u16,
            self.mask.height() as u16,
            |x, y| {
                let (x, y) = (i32::from(x), i32::from(y));
                self.mask.get(x, y) && other.mask.get(x - offset.x, y - offset.y)
            },
        )
    }
    // ANCHOR_END: overlap

    // ANCHOR: contact
    /// Where the masks meet, if they overlap. The point is the middle of the overlap, and the
    /// normal is the way for `other` to move that shrinks the overlap fastest.
    ///
    /// ```
    /// use starfall::collision::{Mask, vec2};
    ///
    /// let block = Mask::from_fn(10, 10, |_, _| true);
    /// let contact = block.at(vec2(0.0, 0.0)).contact(&block.at(vec2(8.0, 0.0))).unwrap();
    /// assert_eq!(contact.point, vec2(9.0, 5.0));
    /// assert_eq!((contact.normal, contact.depth), (vec2(1.0, 0.0), 2.0));
    /// ```
    pub fn contact(&self, other: &PlacedMask) -> Option<Contact> {
        let offset = self.offset_of(other);
        let middle = middle_of_overlap(self.mask, other.mask, offset)?;
        let area = |nudge: IVec2| shared_area(self.mask, other.mask, offset + nudge) as f32;
        let fall = |axis: IVec2| area(-axis * SAMPLE_GAP) - area(axis * SAMPLE_GAP);
        let downhill = Vec2::new(fall(IVec2::X), fall(IVec2::Y));
        // With one mask wholly inside the other, the area is the same whichever way it moves.
        let normal = (downhill.try_normalize())
            .or_else(|| (other.bounds().centre() - self.bounds().centre()).try_normalize())
            .unwrap_or(Vec2::X);
        let mut depth = 1.0;
        while self.overlaps(&other.mask.at(other.corner + normal * depth)) && depth < MOST_DEPTH {
            depth += 1.0;
        }
        // Halfway between where each mask has the point, so that swapping them changes nothing.
        let point = middle + (self.corner + other.corner - offset.as_vec2()) / 2.0;
        Some(Contact {
            point,
            normal,
            depth,
        })
    }
    // ANCHOR_END: contact

    /// Asks for the memory that a test of the two will read.
    #[inline(always)]
    pub(in crate::collision) fn prefetch_shared_rows(&self, other: &PlacedMask) {
        let down = self.offset_of(other).y;
        let rows = self.mask.height().min(down + other.mask.height()) - down.max(0);
        self.mask.prefetch_rows(down.max(0), rows);
        other.mask.prefetch_rows((-down).max(0), rows);
    }

    #[inline(always)]
    fn offset_of(&self, other: &PlacedMask) -> IVec2 {
        let offset = other.corner - self.corner;
        let whole = |far: f32| nearest(if far.abs() < FAR { far } else { FAR });
        ivec2(whole(offset.x), whole(offset.y))
    }
}

/// No two masks are large enough to overlap by more.
const MOST_DEPTH: f32 = 4.0 * u16::MAX as f32;
/// Farther than any overlap, and near enough for sums of offsets not to overflow.
const FAR: f32 = 1e6;

/// Some rows of the overlap of two masks.
struct SharedRows {
    /// Where bit 0 of the first row is, in the first mask.
    corner: IVec2,
    words: [u64; ROWS_AT_ONCE],
}

#[inline(always)]
fn any_set(words: [u64; ROWS_AT_ONCE]) -> bool {
    words.iter().fold(0, |all, word| all | word) != 0
}

/// Shifts the rows of `b` under those of `a`, and ANDs them.
#[inline(always)]
fn for_shared_rows(a: &Mask, b: &Mask, offset: IVec2, mut visit: impl FnMut(SharedRows)) {
    // Nearly all masks are one strip wide, and are spared the two loops.
    if a.strips() == 1 && b.strips() == 1 {
        return for_rows_of_strips((a, 0), (b, 0), offset, &mut visit);
    }
    for strip_a in 0..a.strips() {
        for strip_b in 0..b.strips() {
            for_rows_of_strips((a, strip_a), (b, strip_b), offset, &mut visit);
        }
    }
}

#[inline(always)]
fn for_rows_of_strips(
    (a, strip_a): (&Mask, i32),
    (b, strip_b): (&Mask, i32),
    offset: IVec2,
    visit: &mut impl FnMut(SharedRows),
) {
    let (shift, top) = (offset.x + (strip_b - strip_a) * 64, offset.y.max(0));
    if shift.abs() >= 64 || top >= a.height().min(offset.y + b.height()) {
        return;
    }
    let (left, right) = (shift.max(0), (-shift).max(0));
    let (rows_a, _) = a.strip(strip_a)[top as usize..].as_chunks::<ROWS_AT_ONCE>();
    let (rows_b, _) = b.strip(strip_b)[(top - offset.y) as usize..].as_chunks::<ROWS_AT_ONCE>();
    let mut corner = ivec2(strip_a * 64, top);
    for (rows_a, rows_b) in rows_a.iter().zip(rows_b) {
        let words = std::array::from_fn(|row| rows_a[row] & (rows_b[row] << left >> right));
        visit(SharedRows { corner, words });
        corner.y += ROWS_AT_ONCE as i32;
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn share_a_pixel(a: &Mask, b: &Mask, offset: IVec2) -> bool {
    // Merged only at the end, so that the rows stay in their vector registers.
    let mut shared = [0; ROWS_AT_ONCE];
    for_shared_rows(a, b, offset, |rows| {
        for (shared, word) in shared.iter_mut().zip(rows.words) {
            *shared |= word;
        }
    });
    any_set(shared)
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
// ANCHOR: shared_area
fn shared_area(a: &Mask, b: &Mask, offset: IVec2) -> u32 {
    let mut area = 0;
    for_shared_rows(a, b, offset, |rows| {
        area += rows.words.iter().map(|word| word.count_ones()).sum::<u32>();
    });
    area
}
// ANCHOR_END: shared_area

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn middle_of_overlap(a: &Mask, b: &Mask, offset: IVec2) -> Option<Vec2> {
    let (mut sum, mut area) = (I64Vec2::ZERO, 0);
    for_shared_rows(a, b, offset, |rows| {
        if !any_set(rows.words) {
            return;
        }
        let (mut count, mut across, mut down) = (0, 0, 0);
        for (row, word) in (0..).zip(rows.words) {
            count += i64::from(word.count_ones());
            across += sum_of_bit_indices(word);
            down += row * i64::from(word.count_ones());
        }
        sum += rows.corner.as_i64vec2() * count + I64Vec2::new(across, down);
        area += count;
    });
    (area > 0).then(|| sum.as_vec2() / area as f32 + 0.5)
}

/// The sum of the indices of the set bits, added up a binary digit at a time, with no branch.
#[inline(always)]
fn sum_of_bit_indices(word: u64) -> i64 {
    const INDICES_WITH_DIGIT: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    (0..6)
        .map(|digit| i64::from((word & INDICES_WITH_DIGIT[digit]).count_ones()) << digit)
        .sum()
}
