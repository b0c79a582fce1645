//! Says on stderr how far a long run has got.

use std::time::{Duration, Instant};

use super::output;

/// A quicker run says nothing.
const FIRST_AFTER: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// The clock is read once in this many ticks.
const STRIDE: u64 = 16;

pub struct Progress {
    ticks: Option<u64>,
    began: Instant,
    due: Duration,
}

impl Progress {
    /// `ticks` is the length of the run, if that is known.
    pub fn new(ticks: Option<u64>) -> Self {
        Self {
            ticks,
            began: Instant::now(),
            due: FIRST_AFTER,
        }
    }

    pub fn reach(&mut self, played: u64) {
        if played == 0 || !played.is_multiple_of(STRIDE) {
            return;
        }
        let spent = self.began.elapsed();
        if spent >= self.due {
            self.due = spent + spent.min(LONGEST_SILENCE);
            output::warn(line(played, self.ticks, spent));
        }
    }
}

fn line(played: u64, ticks: Option<u64>, spent: Duration) -> String {
    let Some(ticks) = ticks else {
        return format!("starfall: at tick {played}");
    };
    let seconds = spent.as_secs_f64() * (ticks - played) as f64 / played as f64;
    let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let fitting = units
        .into_iter()
        .find(|(length, _)| seconds >= 2.0 * length);
    let (length, unit) = fitting.unwrap_or((1.0, "seconds"));
    let left = (seconds / length).max(2.0);
    format!("starfall: at tick {played} of {ticks}; about {left:.0} {unit} to go")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_go_is_given_in_a_unit_that_fits() {
        for (ticks, left) in [
            (400, "6 seconds"),
            (9100, "3 minutes"),
            (43_200_100, "10 days"),
        ] {
            assert_eq!(
                line(100, Some(ticks), Duration::from_secs(2)),
                format!("starfall: at tick 100 of {ticks}; about {left} to go")
            );
        }
    }
}
