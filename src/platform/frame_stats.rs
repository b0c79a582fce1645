//! Measures the processor time that frames take, apart from the graphics driver's.
//!
//! With `STARFALL_FRAME_STATS=SKIP,COUNT` the program runs for SKIP seconds, times COUNT frames,
//! prints one line of JSON and ends.

use std::cell::Cell;
use std::error::Error;
use std::future::poll_fn;
use std::io::{self, Write};
use std::pin::pin;
use std::task::Poll;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use cpu_time::{ProcessTime, ThreadTime};

const VARIABLE: &str = "STARFALL_FRAME_STATS";

thread_local! {
    /// What the driver has taken of the frame that is being timed, if one is.
    static IN_DRIVER: Cell<Option<Duration>> = const { Cell::new(None) };
}

/// Marks a call that goes straight to the driver. macroquad makes all others after the frame.
pub fn in_driver(call: impl FnOnce()) {
    let timing = IN_DRIVER.get().map(|so_far| (so_far, ThreadTime::now()));
    call();
    IN_DRIVER.set(timing.map(|(so_far, start)| so_far + start.elapsed()));
}

/// Runs `program`, timing it if the environment asks for that.
pub async fn measure(
    program: impl Future<Output = Result<(), Box<dyn Error>>>,
) -> Result<(), Box<dyn Error>> {
    let Ok(request) = std::env::var(VARIABLE) else {
        return program.await;
    };
    let mut stats =
        Stats::new(&request).ok_or(format!("{VARIABLE} must be SKIP,COUNT, such as 2,300"))?;
    let mut program = pin!(program);
    // macroquad polls the program once a frame.
    poll_fn(|context| {
        if stats.begin_frame() {
            let printed = writeln!(io::stdout(), "{}", stats.report());
            return Poll::Ready(printed.map_err(Into::into));
        }
        IN_DRIVER.set(Some(Duration::ZERO));
        let start = ThreadTime::now();
        let poll = program.as_mut().poll(context);
        stats.end_frame(
            start
                .elapsed()
                .saturating_sub(IN_DRIVER.take().unwrap_or_default()),
        );
        poll
    })
    .await
}

struct Stats {
    skip: Duration,
    count: usize,
    frames_run: usize,
    /// When the first frame had been shown, and all the processor time that it took to get there.
    first_shown: Option<(SystemTime, Duration)>,
    timing_since: Option<ProcessTime>,
    own_times: Vec<Duration>,
}

impl Stats {
    fn new(request: &str) -> Option<Self> {
        let (skip, count) = request.split_once(',')?;
        Some(Self {
            skip: Duration::try_from_secs_f32(skip.parse().ok()?).ok()?,
            count: count.parse().ok().filter(|&count| count > 0)?,
            frames_run: 0,
            first_shown: None,
            timing_since: None,
            own_times: Vec::new(),
        })
    }

    /// Returns whether enough frames have been timed.
    fn begin_frame(&mut self) -> bool {
        if self.frames_run > 0 {
            let (shown, _) = *self
                .first_shown
                .get_or_insert_with(|| (SystemTime::now(), ProcessTime::now().as_duration()));
            if shown.elapsed().unwrap_or_default() >= self.skip {
                self.timing_since.get_or_insert_with(ProcessTime::now);
            }
        }
        self.own_times.len() == self.count
    }

    fn end_frame(&mut self, own_time: Duration) {
        self.frames_run += 1;
        self.own_times.extend(self.timing_since.map(|_| own_time));
    }

    fn report(&mut self) -> serde_json::Value {
        let ms = |time: Duration| time.as_micros() as f64 / 1000.0;
        self.own_times.sort();
        let percentile = |share: usize| ms(self.own_times[self.count * share / 100]);
        serde_json::json!({
            "frames": self.count,
            "own_ms_median": percentile(50),
            "own_ms_p99": percentile(99),
            "with_driver_ms_mean": self.timing_since.map(|since| ms(since.elapsed() / self.count as u32)),
            "first_frame_cpu_ms": self.first_shown.map(|(_, time)| ms(time)),
            "first_frame_unix_ms": self.first_shown.and_then(|(at, _)| at.duration_since(UNIX_EPOCH).ok()).map(ms),
        })
    }
}
