//! Between the newest schema and the types that play uses, field by field.
//!
//! A field that play gains or renames stops this file compiling, and changes no stored file.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;

use super::{v1, v2};
use crate::collision::Vec2;
use crate::rules::{Deed, Id};
use crate::{meteorites, sim};

/// The stored form of a `Live` value.
pub trait Stored<Live> {
    fn of(live: &Live) -> Self;
    fn live(&self) -> Live;
}

/// Types that are stored as they are.
macro_rules! plain {
    ($($kind:ty),*) => {$(
        impl Stored<$kind> for $kind {
            fn of(live: &Self) -> Self {
                live.clone()
            }
            fn live(&self) -> Self {
                self.clone()
            }
        }
    )*};
}

/// Two structs with these fields.
macro_rules! record {
    ($stored:path, $live:path: $($field:ident),*) => {
        impl Stored<$live> for $stored {
            fn of(live: &$live) -> Self {
                Self { $($field: Stored::of(&live.$field)),* }
            }
            fn live(&self) -> $live {
                $live { $($field: self.$field.live()),* }
            }
        }
    };
}

/// Two enums with these variants.
macro_rules! choice {
    ($stored:path, $live:path: $($variant:ident $(($inner:ident))? $({ $($field:ident),* })?),*) => {
        impl Stored<$live> for $stored {
            fn of(live: &$live) -> Self {
                use $live as Live;
                match live {$(
                    Live::$variant $(($inner))? $({ $($field),* })? =>
                        Self::$variant $((Stored::of($inner)))? $({ $($field: Stored::of($field)),* })?
                ),*}
            }
            fn live(&self) -> $live {
                use $live as Live;
                match self {$(
                    Self::$variant $(($inner))? $({ $($field),* })? =>
                        Live::$variant $(($inner.live()))? $({ $($field: $field.live()),* })?
                ),*}
            }
        }
    };
}

plain!(bool, u8, u16, u32, u64, i32, f32, [u32; 3], Vec2, Id, Deed, BTreeMap<Id, u32>, Xoshiro256PlusPlus);

record!(v1::Swing, sim::Swing: chore, ticks_left);
record!(v1::Cell, sim::Cell: x, y);
record!(v1::Plot, sim::Plot: cell, watered, plant, flattened);
record!(v1::Plant, sim::Plant: crop, growth, damage, reeling);
record!(v1::Tree, sim::Tree: at, apples, cuts, regrowing);
record!(v1::Rock, meteorites::Rock: kind, colour, size);
record!(v1::Pebble, sim::Pebble: position, previous, velocity, ticks_left);
record!(v1::Stardust, sim::Dust: position, previous, ticks_left);
record!(v1::Player, sim::Player: position, previous, heading, health, holding, walking, shielding,
    swing, dashing, dash_wait, sling_wait, safe, knock_back, dash_direction, was_working);
record!(v2::State, sim::State: options, tick, outcome, dialog, calendar, ledger, farmer, purse,
    land, orchard, sky, meteors, pebbles, stardust, rng, evening);
record!(v2::Options, sim::Options: seed, gentle, tier, skipped, solution);
record!(v2::Calendar, sim::Date: day, phase, clock, raining, won, payments_made, chosen_night);
record!(v2::Ledger, sim::Record: score, tally, total, learned);
record!(v2::Tally, sim::Tally: meteors, batted, shot, best_chain, stardust, hearts_lost, crops_lost,
    fences_lost, earned, bounces, meteor_hits, collected, charge_collected, best_charge, banked,
    ripened);
record!(v2::Purse, sim::Pocket: coins, earned, wood, apples, stardust, seeds, harvest, charms);
record!(v2::Land, sim::Land: field, table);
record!(v2::Table, sim::Layout: pieces, history, clock, flip, previous_flip);
record!(v2::Piece, sim::Piece: kind, cell, turn, damage, paid, day);
record!(v2::Price, sim::Price: coins, wood);
record!(v2::Edit, sim::Edit: removed, added, dug, sown, cost, refund);
record!(v2::Planting, sim::Planting: cell, crop, growth, from_purse);
record!(v2::Sky, sim::Air: falling, bearings, sent);
record!(v2::Falling, sim::Falling: rock, at, velocity, spin, ticks_left, blows);
record!(v2::Meteors, sim::Ground: all, next_id);
record!(v2::Meteor, sim::Meteor: id, rock, position, previous, velocity, angle, spin, heat, batted,
    links, charge, pollen, blows, recent);

choice!(v1::Outcome, sim::Outcome: Playing, Won, Lost);
choice!(v1::Phase, sim::Phase: Day, Dusk, Night);
choice!(v1::Kind, meteorites::Kind: A, B, Own(key));
choice!(v1::Item, sim::Item: Seeds(crop), Fence, Stardust);
choice!(v1::Chore, sim::Chore: Hoe, Sow(crop), Water, Harvest(crop), Ripen, Shake, Chop, Build,
    Repair, TakeDown, Trade, Sleep);
choice!(v2::Dialog, sim::Dialog: Shop, Dawn { night, crops_saved, crops_ripe, paid, ticks_left },
    Charms { ticks_left }, Showers { ticks_left });

impl Stored<Id> for v1::Crop {
    fn of(live: &Id) -> Self {
        Self(*live)
    }

    fn live(&self) -> Id {
        self.0
    }
}

impl Stored<sim::Turn> for v2::Degrees {
    fn of(live: &sim::Turn) -> Self {
        Self(live.degrees())
    }

    fn live(&self) -> sim::Turn {
        sim::Turn::new(self.0 / sim::Turn::DEGREES_A_STEP)
    }
}

impl<Live, T: Stored<Live>> Stored<Vec<Live>> for Vec<T> {
    fn of(live: &Vec<Live>) -> Self {
        live.iter().map(T::of).collect()
    }

    fn live(&self) -> Vec<Live> {
        self.iter().map(T::live).collect()
    }
}

impl<Live, T: Stored<Live>> Stored<Option<Live>> for Option<T> {
    fn of(live: &Option<Live>) -> Self {
        live.as_ref().map(T::of)
    }

    fn live(&self) -> Option<Live> {
        self.as_ref().map(T::live)
    }
}

impl Stored<Box<sim::State>> for Box<v2::State> {
    fn of(live: &Box<sim::State>) -> Self {
        Self::new(v2::State::of(&**live))
    }

    fn live(&self) -> Box<sim::State> {
        Box::new(v2::State::live(self))
    }
}

impl<Live, T: Stored<Live>> Stored<sim::Owned<Live>> for T {
    fn of(live: &sim::Owned<Live>) -> Self {
        <T as Stored<Live>>::of(live)
    }

    fn live(&self) -> sim::Owned<Live> {
        <T as Stored<Live>>::live(self).into()
    }
}
