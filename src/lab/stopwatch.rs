//! Times things with the one clock that a browser has too. There it counts whole milliseconds.

pub use macroquad::miniquad::date::now;

/// Work is repeated for this many seconds, so that a coarse clock can see it.
const LONG_ENOUGH: f64 = 0.002;
/// Some browsers hold their clock for far longer than is worth waiting.
const MOST_LOOKS: usize = 50_000;
/// Other programs can only make a timing too long, so the shortest of this many is shown.
const KEPT: usize = 12;

/// How long something takes, by its last few timings.
#[derive(Default)]
pub struct Stopwatch {
    timings: Vec<f64>,
}

impl Stopwatch {
    /// Times `work`, which does `count` of the things being timed.
    pub fn time(&mut self, count: usize, mut work: impl FnMut()) {
        // Starting as the clock turns over, no part of a millisecond is miscounted.
        let before = now();
        let start = std::iter::repeat_with(now)
            .take(MOST_LOOKS)
            .find(|&time| time != before);
        let (start, mut runs) = (start.unwrap_or(before), 0_u32);
        while runs == 0 || (now() - start).abs() < LONG_ENOUGH {
            // The clock is read less and less often, so that reading it is not what is timed.
            let batch = runs / 2 + 1;
            (0..batch).for_each(|_| work());
            runs += batch;
        }
        self.record((now() - start) / f64::from(runs) / count.max(1) as f64);
    }

    pub fn record(&mut self, seconds: f64) {
        self.timings.insert(0, seconds.max(0.0));
        self.timings.truncate(KEPT);
    }

    fn seconds(&self) -> Option<f64> {
        self.timings.iter().copied().reduce(f64::min)
    }

    pub fn is_quicker_than(&self, other: &Self) -> bool {
        self.seconds()
            .is_some_and(|own| other.seconds().is_none_or(|others| own < others))
    }

    pub fn reading(&self) -> String {
        match self.seconds() {
            None => "?".to_owned(),
            Some(seconds) if seconds < 1e-6 => format!("{:.0} ns", seconds * 1e9),
            Some(seconds) if seconds < 1e-3 => format!("{:.1} µs", seconds * 1e6),
            Some(seconds) if seconds < 1.0 => format!("{:.1} ms", seconds * 1e3),
            Some(seconds) => format!("{seconds:.1} s"),
        }
    }
}
