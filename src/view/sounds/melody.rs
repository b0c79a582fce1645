//! Turns hundreds of hits into a tune: one note at a time, all from one scale, rising with charge.

/// A pentatonic scale, in which no two notes clash.
const SCALE: [&str; 15] = [
    "note-0", "note-1", "note-2", "note-3", "note-4", "note-5", "note-6", "note-7", "note-8",
    "note-9", "note-10", "note-11", "note-12", "note-13", "note-14",
];
/// The least time between notes. A busy table therefore plays an even beat.
const BEAT_TICKS: u64 = 7;

#[derive(Default)]
pub struct Melody {
    /// The notes that were struck since the last was played, a bit each.
    waiting: u16,
    /// The last three that were played, newest first.
    recent: [Option<usize>; 3],
    last_tick: Option<u64>,
}

impl Melody {
    /// A meteor has reached `charge`, out of `most`.
    pub fn strike(&mut self, charge: u8, most: u8) {
        let share = f32::from(charge.saturating_sub(1)) / f32::from(most.max(2) - 1);
        let note = share.min(1.0).powf(0.75) * (SCALE.len() - 1) as f32;
        self.waiting |= 1 << note.round() as u16;
    }

    /// The note to play in this tick: the highest that waits, unless it was only just heard.
    pub fn note(&mut self, tick: u64) -> Option<&'static str> {
        if self
            .last_tick
            .is_some_and(|last| tick.abs_diff(last) < BEAT_TICKS)
        {
            return None;
        }
        let waiting = std::mem::take(&mut self.waiting);
        let struck = (0..SCALE.len()).filter(|note| waiting >> note & 1 == 1);
        let rest = |&note: &usize| self.recent.iter().position(|&heard| heard == Some(note));
        let note = struck.max_by_key(|note| rest(note).unwrap_or(usize::MAX))?;
        self.recent = [Some(note), self.recent[0], self.recent[1]];
        self.last_tick = Some(tick);
        Some(SCALE[note])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_spark_is_heard_at_once_and_climbs_the_scale() {
        let mut melody = Melody::default();
        let notes = [1, 2, 5, 7, 30].map(|charge| {
            melody.strike(charge, 30);
            melody.note(u64::from(charge) * 20).unwrap()
        });
        assert_eq!(notes, ["note-0", "note-1", "note-3", "note-4", "note-14"]);
    }

    #[test]
    fn a_flood_of_hits_plays_an_even_beat_that_does_not_hammer_one_note() {
        let mut melody = Melody::default();
        let played: Vec<_> = (0..700)
            .filter_map(|tick| {
                (1..=30).for_each(|charge| melody.strike(charge, 30));
                melody.note(tick)
            })
            .collect();
        assert_eq!(played.len(), 100);
        assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
