//! Whole seasons of the pinball game.

mod season;
