//! Fades one loop in while the others fade out.

use std::f32::consts::FRAC_PI_2;

const FADE_SECONDS: f32 = 2.5;

/// Loops of which one at most is wanted.
#[derive(Default)]
pub struct Crossfade {
    pub wanted: Option<&'static str>,
    /// Each sounding loop, and how far in it has faded, from 0 to 1.
    sounding: Vec<(&'static str, f32)>,
}

impl Crossfade {
    /// Gives each loop's new gain. A loop that has faded out is given once more, at zero.
    pub fn advance(&mut self, seconds: f32) -> impl Iterator<Item = (&'static str, f32)> {
        self.sounding.retain(|&(_, progress)| progress > 0.0);
        if let Some(wanted) = self.wanted
            && self.sounding.iter().all(|&(name, _)| name != wanted)
        {
            self.sounding.push((wanted, 0.0));
        }
        for (name, progress) in &mut self.sounding {
            let direction = if self.wanted == Some(*name) {
                1.0
            } else {
                -1.0
            };
            *progress = (*progress + direction * seconds / FADE_SECONDS).clamp(0.0, 1.0);
        }
        // A quarter sine keeps the power steady while two tunes cross.
        self.sounding
            .iter()
            .map(|&(name, progress)| (name, (progress * FRAC_PI_2).sin()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gains(fade: &mut Crossfade, seconds: f32) -> Vec<(&'static str, f32)> {
        fade.advance(seconds).collect()
    }

    #[test]
    fn day_crosses_into_night_at_steady_power_and_then_stops() {
        let mut fade = Crossfade {
            wanted: Some("day"),
            ..Default::default()
        };
        assert_eq!(gains(&mut fade, FADE_SECONDS), [("day", 1.0)]);

        fade.wanted = Some("night");
        let crossing = gains(&mut fade, FADE_SECONDS / 4.0);
        let (day, night) = (crossing[0].1, crossing[1].1);
        assert!(day > night && night > 0.0);
        assert!((day * day + night * night - 1.0).abs() < 1e-5);

        assert_eq!(
            gains(&mut fade, FADE_SECONDS),
            [("day", 0.0), ("night", 1.0)]
        );
        assert_eq!(gains(&mut fade, 0.1), [("night", 1.0)]);
    }

    #[test]
    fn a_change_of_mind_turns_back_without_a_jump() {
        let mut fade = Crossfade {
            wanted: Some("day"),
            ..Default::default()
        };
        let halfway = gains(&mut fade, FADE_SECONDS / 2.0)[0].1;
        fade.wanted = None;
        let next = gains(&mut fade, 0.01)[0].1;
        assert!(next < halfway && halfway - next < 0.01);
    }
}
