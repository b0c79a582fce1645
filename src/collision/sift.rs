//! A filter for tests whose answers cannot be guessed.

/// Calls `visit` with each place below `count` that `passes`, in order.
///
/// The answers are gathered as bits, 64 at a time, before any is acted on. No test then waits
/// on a branch or a store of the one before, and the processor runs many at once.
#[inline(always)]
pub fn sift(count: usize, mut passes: impl FnMut(usize) -> bool, mut visit: impl FnMut(usize)) {
    for start in (0..count).step_by(64) {
        let bits = 0..(count - start).min(64);
        let passed = bits.fold(0, |all, bit| all | u64::from(passes(start + bit)) << bit);
        set_bits(passed).for_each(|bit| visit(start + bit));
    }
}

/// The places of the bits that are set, lowest first.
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
        |place| passes(items[place]),
        |place| kept.push(items[place]),
    );
    kept
}
