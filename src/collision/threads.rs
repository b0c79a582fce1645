//! Shares long lists between threads, with the same result as one thread gives.

/// Below this many bodies, waking a thread costs more than it saves.
#[cfg(feature = "threads")]
const FEWEST_TO_SHARE: usize = 8192;

/// How many pieces to cut each job into, for a crowd of `count`.
#[cfg(feature = "threads")]
pub fn pieces_for(count: usize) -> usize {
    // More pieces than threads, so that one that starts late can still take its share.
    match (count >= FEWEST_TO_SHARE).then(rayon::current_num_threads) {
        Some(threads @ 2..) => threads * 4,
        _ => 1,
    }
}

#[cfg(not(feature = "threads"))]
pub fn pieces_for(_count: usize) -> usize {
    1
}

/// The length that cuts `count` items into at most `pieces` runs.
pub fn run_length(count: usize, pieces: usize) -> usize {
    count.div_ceil(pieces).max(1)
}

/// Does each job, at the same time if there are several, and keeps the results in order.
pub fn map<T: Send, R: Send>(
    jobs: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    if jobs.size_hint().0 > 1 {
        use rayon::prelude::*;
        let jobs: Vec<T> = jobs.collect();
        return jobs.into_par_iter().with_max_len(1).map(work).collect();
    }
    jobs.map(work).collect()
}

/// All that `find` gives for the runs of `items`, in order.
pub fn gather<T: Sync, R: Send + Clone>(
    items: &[T],
    pieces: usize,
    find: impl Fn(&[T]) -> Vec<R> + Sync + Send,
) -> Vec<R> {
    if pieces == 1 {
        return find(items);
    }
    map(items.chunks(run_length(items.len(), pieces)), find).concat()
}
