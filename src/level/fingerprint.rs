//! A hash of all that affects play, so that a save or a replay can tell that its map has changed.
//!
//! Stored files hold these hashes: to change what goes in is to make every map look edited.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde_json::{Value, json};

use super::game::{Launch, MapGame, MapMeteor, MapPiece, Solid};
use super::{Level, TreeSize};
use crate::collision::{Aabb, Shape, Vec2};
use crate::rules::Surface;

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
    hash.list(&level.meteors, Hash::meteor);
    hash.0.finish()
}

/// Of a map's own game, whose `changes` to the rules are given as JSON. It is 0 if there is none.
pub fn of_game(game: &MapGame, changes: &[Value]) -> u64 {
    let hash = hash_game(game, changes);
    if hash == hash_game(&MapGame::default(), &[]) {
        0
    } else {
        hash
    }
}

fn hash_game(game: &MapGame, changes: &[Value]) -> u64 {
    let mut hash = Hash(FnvHasher::default());
    hash.json(&json!([
        game.nights,
        game.day_length,
        game.hearts,
        game.coins,
        game.goal,
        game.payments,
        game.allowed_pieces,
        game.allowed_charms,
        game.shop,
        changes,
    ]));
    hash.list(game.table.as_slice(), |hash, area| hash.area(*area));
    hash.list(&game.showers, |hash, shower| {
        hash.area(shower.area);
        let launch = match shower.launch {
            Launch::Velocity(velocity) => json!(velocity),
            Launch::Toward { target, speed } => json!([target, speed]),
        };
        hash.json(&json!([
            shower.night,
            shower.count,
            shower.start,
            shower.interval,
            shower.sizes,
            shower.kind,
            shower.colour,
            shower.own_meteor,
            launch,
            shower.spread,
            shower.blows,
        ]));
    });
    let runs = Vec::from_iter(game.surfaces.chunk_by(|a, b| a.surface == b.surface));
    hash.list(&runs, |hash, run| {
        hash.surface(&run[0].surface);
        hash.list(run, |hash, surface| {
            hash.shape(&surface.shape);
            hash.points(&[surface.centre]);
            // An upright one is in `one_way` already.
            if let Some(way) = surface.passage.filter(|way| way.x * way.y != 0.0) {
                hash.points(&[way]);
            }
            hash.word(match surface.replaces {
                None => 0,
                Some(Solid::Hitbox(_)) => 1,
                Some(Solid::Filler(_)) => 2,
            });
        });
    });
    hash.list(&game.pieces, Hash::piece);
    hash.list(&game.solution, Hash::piece);
    hash.list(&game.own_meteors, |hash, meteor| {
        let mask = &meteor.mask;
        hash.word(mask.width().cast_unsigned());
        for (x, y) in (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y))) {
            hash.0.write(&[mask.get(x, y).into()]);
        }
    });
    hash.list(&game.placed_meteors, |hash, (own, meteor)| {
        hash.word(*own as u32);
        hash.meteor(meteor);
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

    fn json(&mut self, value: &Value) {
        self.0.write(value.to_string().as_bytes());
    }

    fn meteor(&mut self, meteor: &MapMeteor) {
        self.points(&[
            meteor.position,
            meteor.velocity,
            Vec2::new(meteor.angle, meteor.spin),
        ]);
        for choice in [meteor.size, meteor.kind, meteor.colour] {
            self.word(choice.map_or(u32::MAX, u32::from));
        }
    }

    fn piece(&mut self, piece: &MapPiece) {
        self.json(&json!([piece.kind, piece.position, piece.angle]));
        self.list(piece.surface.as_slice(), Self::surface);
    }

    /// Only what differs from a plain wall goes in, so that a new key changes no old hash.
    fn surface(&mut self, surface: &Surface) {
        let (mut own, plain) = (json!(surface), json!(Surface::default()));
        if let Some(own) = own.as_object_mut() {
            own.retain(|key, value| plain[key] != *value);
        }
        self.json(&own);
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
