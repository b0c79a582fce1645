//! A hash of all that affects play, so that a save or a replay can tell that its map has changed.
//!
//! Stored files hold these hashes: to change what goes in is to make every map look edited.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Level, TreeSize};
use crate::collision::{Aabb, Shape, Vec2};

/// Pictures, names and file formats play no part.
pub fn of(level: &Level) -> u64 {
    let mut hash = Hash(FnvHasher::default());
    hash.area(level.bounds);
    hash.points(&[
        level.tile_size,
        level.start,
        Vec2::new(level.scale, level.player_speed),
    ]);
    hash.list(&level.hitboxes, |hash, hitbox| {
        hash.shape(&hitbox.shape);
        hash.word(hitbox.stops_meteors.into());
    });
    hash.list(&level.fillers, |hash, filler| hash.area(filler.bounds));
    hash.list(&level.trees, |hash, tree| {
        hash.word((tree.size == TreeSize::Large).into());
        hash.area(tree.sprite);
    });
    for areas in [
        level.bed.as_slice(),
        level.trader.as_slice(),
        &level.indoors,
    ] {
        hash.list(areas, |hash, area| hash.area(*area));
    }
    hash.list(&level.farmable, |hash, (column, row)| {
        hash.word(column.cast_unsigned());
        hash.word(row.cast_unsigned());
    });
    hash.list(&level.meteors, |hash, meteor| {
        hash.points(&[
            meteor.position,
            meteor.velocity,
            Vec2::new(meteor.angle, meteor.spin),
        ]);
        for choice in [meteor.size, meteor.kind, meteor.colour] {
            hash.word(choice.map_or(u32::MAX, u32::from));
        }
    });
    hash.0.finish()
}

/// Takes only little-endian words, which are the same on every platform.
struct Hash(FnvHasher);

impl Hash {
    fn word(&mut self, word: u32) {
        self.0.write(&word.to_le_bytes());
    }

    fn list<T>(&mut self, items: &[T], add: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| add(self, item));
    }

    fn points(&mut self, points: &[Vec2]) {
        self.list(points, |hash, point| {
            // Adding zero turns -0 into 0.
            hash.word((point.x + 0.0).to_bits());
            hash.word((point.y + 0.0).to_bits());
        });
    }

    fn area(&mut self, area: Aabb) {
        self.points(&[area.min, area.max]);
    }

    fn shape(&mut self, shape: &Shape) {
        let (kind, points) = match shape {
            Shape::Box(area) => (0, &[area.min, area.max][..]),
            Shape::Polygon(points) => (1, &points[..]),
            Shape::Polyline(points) => (2, &points[..]),
        };
        self.word(kind);
        self.points(points);
    }
}
