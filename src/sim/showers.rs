//! The seven nights, as a table.

use std::ops::{Range, RangeInclusive};

use super::tuning::{NIGHTS, TICKS_PER_SECOND};

/// One night's character.
pub struct Shower {
    pub name: &'static str,
    pub advice: &'static str,
    /// Where its meteors come from, in eighths of a turn from a bearing chosen at dawn.
    pub lanes: &'static [u8],
    pub waves: &'static [Wave],
}

/// Like meteors, sent at even intervals. The waves of a night may overlap.
pub struct Wave {
    pub seconds: Range<u32>,
    pub volleys: u32,
    /// How many come at once. They take the lanes in turn.
    pub abreast: u32,
    pub sizes: RangeInclusive<u8>,
    pub speed: f32,
    /// The share aimed at the farmer. The rest are aimed at crops.
    pub at_farmer: f64,
}

impl Shower {
    /// After the seventh night the last six come round again.
    pub fn of_night(night: u32) -> &'static Self {
        let index = if night <= NIGHTS {
            night.max(1) - 1
        } else {
            1 + (night - 2) % (NIGHTS - 1)
        };
        &SHOWERS[index as usize]
    }

    /// How long meteors keep coming.
    pub fn ticks(&self) -> u32 {
        self.waves
            .iter()
            .map(|wave| wave.seconds.end)
            .max()
            .unwrap_or(0)
            * TICKS_PER_SECOND
    }
}

impl Wave {
    /// Whether a volley is sent on this tick of the night.
    pub fn is_due(&self, clock: u32) -> bool {
        let start = self.seconds.start * TICKS_PER_SECOND;
        let gap = (self.seconds.end * TICKS_PER_SECOND - start) / self.volleys;
        clock
            .checked_sub(start)
            .is_some_and(|since| since % gap == 0 && since / gap < self.volleys)
    }
}

const fn wave(
    seconds: Range<u32>,
    (volleys, abreast): (u32, u32),
    sizes: RangeInclusive<u8>,
    speed: f32,
    at_farmer: f64,
) -> Wave {
    Wave {
        seconds,
        volleys,
        abreast,
        sizes,
        speed,
        at_farmer,
    }
}

const SHOWERS: [Shower; NIGHTS as usize] = [
    Shower {
        name: "First Sparks",
        advice: "A few slow stones from one side. Stand in their way, shield up.",
        lanes: &[0],
        waves: &[wave(0..28, (10, 1), 5..=12, 190.0, 0.3)],
    },
    Shower {
        name: "Pebble Hail",
        advice: "Small, quick and many. They hardly scratch a fence.",
        lanes: &[0],
        waves: &[
            wave(0..14, (14, 1), 0..=4, 300.0, 0.3),
            wave(17..31, (7, 3), 0..=5, 320.0, 0.3),
        ],
    },
    Shower {
        name: "The Slow Giant",
        advice: "No fence stops a giant. Bat it away: if shot, its halves fly fast.",
        lanes: &[0],
        waves: &[
            wave(0..33, (4, 1), 29..=29, 180.0, 0.0),
            wave(4..31, (12, 1), 3..=9, 230.0, 0.6),
        ],
    },
    Shower {
        name: "Crossfire",
        advice: "Two sides at once. Fence one, and guard the other.",
        lanes: &[0, 4],
        waves: &[wave(0..33, (14, 2), 6..=15, 260.0, 0.3)],
    },
    Shower {
        name: "Billiards",
        advice: "Slow racks of stones. Bat one into the rest for a chain.",
        lanes: &[0],
        waves: &[
            wave(0..35, (5, 6), 9..=14, 170.0, 0.15),
            wave(4..32, (4, 1), 4..=8, 320.0, 1.0),
        ],
    },
    Shower {
        name: "Fence Breakers",
        advice: "Boulders from two sides. A fence turns the first, but not the second.",
        lanes: &[0, 2],
        waves: &[
            wave(0..33, (8, 1), 21..=24, 230.0, 0.2),
            wave(6..34, (12, 1), 3..=9, 290.0, 0.5),
        ],
    },
    Shower {
        name: "Starfall",
        advice: "The whole sky, from every side. Stay on your feet until dawn!",
        lanes: &[0, 4, 2, 6],
        waves: &[
            wave(0..14, (14, 1), 0..=6, 300.0, 0.5),
            wave(14..30, (6, 2), 8..=15, 260.0, 0.4),
            wave(31..43, (4, 1), 27..=29, 160.0, 0.25),
            wave(44..50, (3, 4), 0..=6, 280.0, 0.6),
        ],
    },
];
