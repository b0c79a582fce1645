//! GNU Unifont, for the scripts that the game's own fonts lack. `build.rs` writes its tables.

static WIDTHS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/unifont-widths"));
/// Each has a byte for each row of each glyph.
static HALVES: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/unifont-left")),
    include_bytes!(concat!(env!("OUT_DIR"), "/unifont-right")),
];
pub const ROWS: usize = 16;

/// A bitmap 16 pixels high, and 8 or 16 wide.
#[derive(Clone, Copy)]
pub struct Glyph {
    code_point: usize,
}

impl Glyph {
    pub fn of(character: char) -> Option<Self> {
        let code_point = character as usize;
        (*WIDTHS.get(code_point)? > 0).then_some(Self { code_point })
    }

    pub fn width(self) -> usize {
        WIDTHS[self.code_point].into()
    }

    pub fn is_inked(self, x: usize, y: usize) -> bool {
        x < self.width()
            && y < ROWS
            && HALVES[x / 8][self.code_point * ROWS + y] & (0x80 >> (x % 8)) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The middle row of a glyph.
    fn row(character: char) -> String {
        let glyph = Glyph::of(character).unwrap();
        String::from_iter((0..glyph.width()).map(|x| if glyph.is_inked(x, 7) { '#' } else { '.' }))
    }

    #[test]
    fn a_glyph_has_its_halves_in_order() {
        assert_eq!(row('├'), "....####");
        assert_eq!(row('一'), "###############.");
        assert!(Glyph::of('\u{1f408}').is_none());
    }
}
