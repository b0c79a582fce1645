//! Prefetching: asking for memory ahead of its use. A large crowd spends most of its time waiting for it.

/// How many items ahead to ask: enough work to cover the wait.
pub const AHEAD: usize = 16;

/// Starts loading the first and last cache lines of `item`. It changes no result.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    let first = std::ptr::from_ref(item).cast::<u8>();
    prefetch_line(first);
    prefetch_line(first.wrapping_add(size_of::<T>().saturating_sub(1)));
}

/// Starts loading what lies well after `item`, in a list that is read in order. The processor
/// does so by itself, but not across a page.
#[inline(always)]
pub fn prefetch_onward<T>(item: &T) {
    const BYTES_AHEAD: usize = 2560;
    prefetch_line(std::ptr::from_ref(item).wrapping_byte_add(BYTES_AHEAD));
}

/// Starts loading the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch_line<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}
