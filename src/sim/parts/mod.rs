//! The parts of a game's state. Each owns its data: anyone may read it, and only the part's own
//! methods change it. Lengths are world pixels, and times are ticks.
//!
//! A part's `mend` makes data from a save fit to play. What the game itself made is left as it is.

mod calendar;
mod farmer;
mod field;
mod land;
mod ledger;
mod meteors;
mod orchard;
mod owned;
mod pebbles;
mod purse;
mod sky;
mod stardust;
mod table;

pub use calendar::{Calendar, Date, ticks};
pub use farmer::{Farmer, Player, Swing, hitbox_at};
pub use field::{Plant, Plot};
pub use land::Land;
pub use ledger::{Ledger, Record, Tally};
pub use meteors::{Ground, Meteor, Meteors, Source, by_mass};
pub use orchard::{Orchard, Tree, trunk};
pub use owned::Owned;
pub use pebbles::{Pebble, Pebbles};
pub use purse::{Pocket, Price, Purse};
pub use sky::{Air, Falling, Sky};
pub use stardust::{Dust, Stardust};
pub use table::{Edit, FLIP_TICKS, Layout, Piece, Planting};
