//! Text, sprites and widgets, shared by the game and the lab.
//!
//! Everything is drawn through one [`Painter`], in the units of its current [`Space`].

mod audit;
mod batch;
mod cards;
mod collision_shapes;
mod font;
mod generated;
mod input;
mod menu;
mod on_screen;
mod painter;
pub mod palette;
mod scroll;
mod shader;
mod shapes;
mod sheet;
mod space;
mod sprites;
mod text;
mod unifont;
mod widgets;

pub use crate::input::Input;
pub use crate::platform::screen::Surface;
pub use cards::{CARD_FRAME, Cards, grid};
pub use collision_shapes::{aabb, rect};
pub use generated::Halo;
pub use menu::{Item, Menu};
pub use on_screen::{draw_pad_pointer, draw_touch_controls};
pub use painter::{Painter, corners};
pub use scroll::Scroll;
pub use shader::{Blend, LightMap, upload};
pub use sheet::Sprite;
pub use space::{Space, least_scale};
pub use sprites::Look;
pub use text::Style;
pub use widgets::{ROW_HEIGHT, button, inset, slider};
