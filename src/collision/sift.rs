//! A branch-free filter, for tests whose answers the processor cannot predict.

/// Calls `visit` with each index below `count` that `passes`, in order.
///
/// The answers are gathered as bits, 64 at a time, before any is acted on. No test then waits
/// on a branch or a store of the one before, and the processor runs many at once.
#[inline(always)]
pub fn sift(count: usize, mut passes: impl FnMut(usize) -> bool, mut visit: impl FnMut(usize)) {
    for start in (0..count).step_by(64) {
        let mut answers = [0; 64];
        for (answer, index) in answers.iter_mut().zip(start..count) {
            *answer = u8::from(passes(index));
        }
        set_bits(packed(&answers)).for_each(|bit| visit(start + bit));
    }
}

/// One bit for each byte, all of which are 0 or 1.
#[inline(always)]
fn packed(bytes: &[u8; 64]) -> u64 {
    // Multiplying by this adds eight shifted copies, which line the bytes' bits up in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let eights = bytes.as_chunks::<8>().0.iter().rev();
    eights.fold(0, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
    })
}

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(bit)
    })
}

/// The items that pass.
#[inline(always)]
pub fn sifted<T: Copy>(items: &[T], passes: impl Fn(T) -> bool) -> Vec<T> {
    let mut kept = Vec::with_capacity(items.len() / 2);
    sift(
        items.len(),
        |index| passes(items[index]),
        |index| kept.push(items[index]),
    );
    kept
}
