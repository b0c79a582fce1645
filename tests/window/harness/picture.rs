//! A screenshot, and the questions that tests ask of one.

use image::{Rgb, RgbImage};

pub struct Picture(pub RgbImage);

impl Picture {
    pub(super) fn from_bgrx(width: u32, height: u32, bytes: &[u8]) -> Self {
        Self(RgbImage::from_fn(width, height, |x, y| {
            let pixel = &bytes[(y * width + x) as usize * 4..];
            Rgb([pixel[2], pixel[1], pixel[0]])
        }))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.count(self.0[(0, 0)].0) == self.0.pixels().len()
    }

    /// How many pixels have exactly this colour.
    pub fn count(&self, colour: [u8; 3]) -> usize {
        self.0.pixels().filter(|pixel| pixel.0 == colour).count()
    }

    /// The share of pixels that differ, from 0 to 1.
    pub fn difference(&self, other: &Self) -> f32 {
        if self.0.dimensions() != other.0.dimensions() {
            return 1.0;
        }
        let changed = self
            .0
            .pixels()
            .zip(other.0.pixels())
            .filter(|(a, b)| a != b)
            .count();
        changed as f32 / self.0.pixels().len() as f32
    }
}
