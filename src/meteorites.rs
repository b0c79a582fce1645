//! The catalogue of meteors: each one's picture, mask and mass.
//!
//! The masks are made from the alpha of `assets/meteors.png`, so what is drawn is what collides.

use std::sync::LazyLock;

use image::imageops::crop_imm;
use serde::Serialize;

use crate::assets;
use crate::collision::{Body, Mask, TurnedMask, Vec2};

/// The side of one picture in the sheet.
pub const CELL: u16 = 80;
pub const SIZES: u8 = 30;
pub const COLOURS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    /// Lumpy and round.
    A,
    /// Long.
    B,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::A, Self::B];
}

/// Which meteor of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rock {
    pub kind: Kind,
    /// Below [`COLOURS`].
    pub colour: u8,
    /// Below [`SIZES`]. It is about 16 + 2 x size pixels across.
    pub size: u8,
}

impl Rock {
    pub fn mass(self) -> f32 {
        let size = f32::from(self.size);
        match self.size {
            21.. => size * 10.0,
            11.. => size * 3.0,
            _ => size.max(1.0),
        }
    }

    pub fn inertia(self) -> f32 {
        self.mask().inertia(self.mass())
    }

    /// The mask of its whole cell, so the pivot is measured from [`Self::sheet_corner`].
    pub fn mask(self) -> &'static TurnedMask {
        &masks()[self.mask_index()]
    }

    /// A body at rest, for an arena of [`masks`].
    pub fn body(self, position: Vec2) -> Body {
        Body {
            mask: self.mask_index(),
            ..Body::new(position, self.mass(), self.inertia())
        }
    }

    /// The top left of its picture in the sheet.
    pub fn sheet_corner(self) -> (u16, u16) {
        let row = self.kind as u8 * COLOURS + self.colour;
        (u16::from(self.size) * CELL, u16::from(row) * CELL)
    }

    fn mask_index(self) -> usize {
        usize::from(self.kind as u8 * SIZES + self.size)
    }
}

/// The mask of every kind and size. The colours share them.
pub fn masks() -> &'static [TurnedMask] {
    static MASKS: LazyLock<Vec<TurnedMask>> = LazyLock::new(|| {
        let sheet = image::load_from_memory(assets::file("meteors.png"));
        let sheet = sheet.expect("assets/meteors.png is a PNG").into_rgba8();
        let mask = |rock: Rock| {
            let (x, y) = rock.sheet_corner();
            let cell = crop_imm(&sheet, x.into(), y.into(), CELL.into(), CELL.into()).to_image();
            TurnedMask::new(Mask::from_rgba(CELL, CELL, &cell))
        };
        let sizes = |kind| {
            (0..SIZES).map(move |size| Rock {
                kind,
                colour: 0,
                size,
            })
        };
        Kind::ALL.into_iter().flat_map(sizes).map(mask).collect()
    });
    &MASKS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Aabb;

    fn rock(kind: Kind, size: u8) -> Rock {
        Rock {
            kind,
            colour: 0,
            size,
        }
    }

    #[test]
    fn mass_steps_up_above_sizes_10_and_20() {
        let masses = [0, 1, 10, 11, 20, 21, 29].map(|size| rock(Kind::A, size).mass());
        assert_eq!(masses, [1.0, 1.0, 10.0, 33.0, 60.0, 210.0, 290.0]);
    }

    #[test]
    fn each_is_as_big_as_its_size_says_and_kind_b_is_long() {
        for (kind, size) in (0..SIZES).flat_map(|size| Kind::ALL.map(|kind| (kind, size))) {
            let runs = rock(kind, size).mask().upright().runs();
            let extent = Aabb::around(runs.flat_map(|run| run.corners()))
                .unwrap()
                .size();
            let (long, short) = (extent.max_element(), extent.min_element());
            assert!(
                (long - f32::from(16 + 2 * size)).abs() <= 4.0,
                "{kind:?} {size}: {extent}"
            );
            assert!(
                kind == Kind::A || long >= 1.5 * short,
                "{kind:?} {size}: {extent}"
            );
        }
    }
}
