//! The catalogue of meteors: each one's picture, mask and mass.
//!
//! The masks are made from the alpha of `assets/meteors.png`, so what is drawn is what collides.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::sync::{LazyLock, PoisonError, RwLock};

use fnv::FnvHasher;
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
    /// A map's own, by the key that [`Rock::own`] gave its mask.
    Own(u32),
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

/// The masks that maps have brought, by a hash of their pixels. Each is kept for good, so that a
/// [`Rock`] can stay a small plain value.
static OWN_MASKS: RwLock<BTreeMap<u32, &TurnedMask>> = RwLock::new(BTreeMap::new());

impl Rock {
    /// A meteor shaped like `mask`, with the size, and so the mass, of a round one as wide.
    pub fn own(mask: &Mask) -> Self {
        let mut hasher = FnvHasher::default();
        for corner in mask.runs().flat_map(|run| [run.min, run.max]) {
            corner
                .to_array()
                .iter()
                .for_each(|part| hasher.write(&part.to_le_bytes()));
        }
        let key = hasher.finish() as u32;
        let mut masks = OWN_MASKS.write().unwrap_or_else(PoisonError::into_inner);
        let turned = masks
            .entry(key)
            .or_insert_with(|| Box::leak(Box::new(TurnedMask::new(mask.clone()))));
        Self {
            kind: Kind::Own(key),
            colour: 0,
            size: ((turned.radius() - 9.0) as u8).min(SIZES - 1),
        }
    }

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
        match self.kind {
            Kind::Own(key) => OWN_MASKS.read().unwrap_or_else(PoisonError::into_inner)[&key],
            _ => &masks()[self.mask_index()],
        }
    }

    /// A body at rest, for an arena of [`masks`]. A map's own meteor needs its index set.
    pub fn body(self, position: Vec2) -> Body {
        Body {
            mask: self.mask_index(),
            ..Body::new(position, self.mass(), self.inertia())
        }
    }

    /// The top left of its picture in the sheet.
    pub fn sheet_corner(self) -> (u16, u16) {
        let row = u8::from(self.kind == Kind::B) * COLOURS + self.colour;
        (u16::from(self.size) * CELL, u16::from(row) * CELL)
    }

    /// Its place in [`masks`], if it is of the catalogue.
    #[inline]
    pub fn mask_index(self) -> usize {
        usize::from(u8::from(self.kind == Kind::B) * SIZES + self.size)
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
