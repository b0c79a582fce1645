//! Masks as pictures: drawing on them, resampling them, and finding their parts and outlines.

mod draw;
mod outline;
mod parts;
mod resample;
