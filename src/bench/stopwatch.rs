//! Times a run of ticks, by the clock and by the processor.

use std::time::Instant;

use cpu_time::ProcessTime;
use serde::Serialize;

use crate::collision::TurnedMask;
use crate::meteorites;

pub struct Stopwatch {
    processor: ProcessTime,
    clock: Instant,
}

#[derive(Serialize)]
pub struct Pace {
    pub ms_per_tick: f64,
    /// Processor time, of all threads. Other programs disturb it less than they do the clock.
    pub cpu_ms_per_tick: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            processor: ProcessTime::now(),
            clock: Instant::now(),
        }
    }

    /// The pace of the `ticks` that have run since the start.
    pub fn pace(&self, ticks: u64) -> Pace {
        let times = [self.clock.elapsed(), self.processor.elapsed()];
        let [ms_per_tick, cpu_ms_per_tick] =
            times.map(|time| time.as_secs_f64() * 1e3 / ticks as f64);
        Pace {
            ms_per_tick,
            cpu_ms_per_tick,
        }
    }
}

/// Turned masks are made on first use, once for good, which is no part of a tick.
pub fn prepare_masks() {
    meteorites::masks().iter().for_each(TurnedMask::prepare);
}
