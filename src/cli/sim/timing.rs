//! `starfall sim --time`: what the game's own tick and forecast cost.

use std::time::Instant;

use serde::Serialize;

use crate::bench::{self, Pace, Stopwatch, WARM_UP};
use crate::cli::output;
use crate::sim::World;

/// The forecast's time is the median of so many.
const FORECASTS: usize = 15;

pub struct Timer {
    stopwatch: Option<Stopwatch>,
    first_tick: u64,
}

#[derive(Serialize)]
struct Timing {
    timed_ticks: u64,
    #[serde(flatten)]
    pace: Option<Pace>,
    forecast_ms: f64,
    forecast_paths: usize,
}

impl Timer {
    pub fn new(world: &World) -> Self {
        bench::prepare_masks();
        Self {
            stopwatch: None,
            first_tick: world.state().tick + u64::from(WARM_UP),
        }
    }

    pub fn before_tick(&mut self, world: &World) {
        if world.state().tick == self.first_tick {
            self.stopwatch = Some(Stopwatch::start());
        }
    }

    /// Prints a line of JSON on stderr, so that stdout stays the same from run to run.
    pub fn report(self, world: &World) -> serde_json::Result<()> {
        let timed_ticks = world.state().tick.saturating_sub(self.first_tick);
        let pace = self.stopwatch.map(|it| it.pace(timed_ticks));
        let mut forecasts = [(); FORECASTS].map(|()| {
            let start = Instant::now();
            let paths = world.forecast().paths.len();
            (start.elapsed(), paths)
        });
        forecasts.sort_unstable();
        let (time, forecast_paths) = forecasts[FORECASTS / 2];
        output::warn(serde_json::to_string(&Timing {
            timed_ticks,
            pace,
            forecast_ms: time.as_secs_f64() * 1e3,
            forecast_paths,
        })?);
        Ok(())
    }
}
