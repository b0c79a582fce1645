//! Times things with the one clock that a browser has too. There it counts whole milliseconds.

pub use macroquad::miniquad::date::now;

/// Work is repeated for this many seconds, so that a coarse clock can see it.
const LONG_ENOUGH: f64 = 0.002;
/// How far each new timing moves the figure shown.
const WEIGHT_OF_NEWEST: f64 = 0.1;

/// How long something takes, steadied over its last few timings.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    seconds: Option<f64>,
}

impl Stopwatch {
    /// Times `work`, which does `count` of the things being timed.
    pub fn time(&mut self, count: usize, mut work: impl FnMut()) {
        let (start, mut runs) = (now(), 0_u32);
        while runs == 0 || (now() - start).abs() < LONG_ENOUGH {
            // The clock is read less and less often, so that reading it is not what is timed.
            let batch = runs / 2 + 1;
            (0..batch).for_each(|_| work());
            runs += batch;
        }
        self.record((now() - start) / f64::from(runs) / count.max(1) as f64);
    }

    pub fn record(&mut self, seconds: f64) {
        let before = self.seconds.unwrap_or(seconds);
        // A timing can only be too long, as when another program took the processor.
        let newest = seconds.clamp(0.0, before.max(1e-9) * 2.0);
        self.seconds = Some(before + (newest - before) * WEIGHT_OF_NEWEST);
    }

    pub fn reading(&self) -> String {
        match self.seconds {
            None => "timing…".to_owned(),
            Some(seconds) if seconds < 1e-6 => format!("{:.0} ns", seconds * 1e9),
            Some(seconds) if seconds < 1e-3 => format!("{:.1} µs", seconds * 1e6),
            Some(seconds) => format!("{:.1} ms", seconds * 1e3),
        }
    }
}
