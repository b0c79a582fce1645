//! The ways to play a season. The balance is measured by setting one against another.

/// What the autoplayer allows itself. Within that, it always does the best that it can find.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub pieces: Kit,
    pub crops: Kit,
    /// The most pieces that it will own.
    pub most_pieces: usize,
    /// How far it keeps solid pieces from where sparks land. Nearer, they pile up.
    pub landing_room: f32,
    /// Stands the pieces that it has chosen anywhere, at any angle.
    pub scatters: bool,
    /// Rings the field with this piece.
    pub boxes_with: Option<&'static str>,
    /// Takes the rich shower while it has the hearts for it.
    pub is_bold: bool,
    /// Spends each night outside the rim, and presses nothing.
    pub watches: bool,
    /// From this day on it watches, and neither builds nor sows.
    pub idles_from: u32,
}

/// A choice of pieces or of crops, by id.
#[derive(Clone, Copy, Debug)]
pub enum Kit {
    /// For the balance runs.
    #[cfg_attr(not(test), expect(dead_code))]
    Only(&'static [&'static str]),
    AllBut(&'static [&'static str]),
}

impl Strategy {
    pub const BEST: Self = Self {
        pieces: Kit::AllBut(&[]),
        crops: Kit::AllBut(&[]),
        most_pieces: 48,
        landing_room: 96.0,
        scatters: false,
        boxes_with: None,
        is_bold: true,
        watches: false,
        idles_from: u32::MAX,
    };

    pub fn watches_on(&self, day: u32) -> bool {
        self.watches || day >= self.idles_from
    }
}

impl Kit {
    pub fn has(self, id: &str) -> bool {
        match self {
            Self::Only(ids) => ids.contains(&id),
            Self::AllBut(ids) => !ids.contains(&id),
        }
    }
}
