//! How charge is shown: a star that grows, gains points and changes colour.

use macroquad::color::Color;

use crate::ui::{Halo, palette};

/// From each of these charges up, a spark has this star and colour.
const TIERS: [(u8, Option<Halo>, Color); 5] = [
    (0, None, Color::from_hex(0xb4c4ec)),
    (1, None, palette::CREAM),
    (4, Some(Halo::Star4), palette::GOLD),
    (10, Some(Halo::Star6), Color::from_hex(0x7df0ff)),
    (20, Some(Halo::Star8), Color::from_hex(0xff9af0)),
];

fn tier(charge: u8) -> (u8, Option<Halo>, Color) {
    TIERS[TIERS.partition_point(|&(least, ..)| least <= charge) - 1]
}

pub fn star(charge: u8) -> Option<Halo> {
    tier(charge).1
}

pub fn colour(charge: u8) -> Color {
    tier(charge).2
}

/// How far the star reaches beyond the rock, in world pixels.
pub fn spread(charge: u8) -> f32 {
    5.0 + 2.2 * f32::from(charge.min(36)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_charge_is_told_by_size_and_shape_as_well_as_by_colour() {
        let charges = [1, 4, 10, 20];
        assert!(charges.map(spread).is_sorted_by(|a, b| a < b));
        assert!(charges.map(star).windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(star(u8::MAX), star(20));
    }
}
