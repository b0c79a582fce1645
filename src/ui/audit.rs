//! While another screen is being tried, says on stderr what a finger could not press on it.

use std::collections::HashSet;

use macroquad::prelude::*;

use super::space::LEAST_TARGET;
use crate::platform::screen::{self, Surface};

#[derive(Default)]
pub struct Audit {
    /// What scrolls may lie off the screen.
    pub is_clipped: bool,
    said: HashSet<String>,
}

impl Audit {
    /// `area` is in screen pixels.
    pub fn check(&mut self, area: Rect, surface: Surface) {
        if !matches!(screen::tried(), Ok(Some(_))) {
            return;
        }
        let (points, end) = (area.size() / surface.density, area.point() + area.size());
        let is_outside = area.point().min(surface.pixels - end).min_element() < 0.0;
        let fault = if points.min_element() < LEAST_TARGET - 0.01 {
            "is too small"
        } else if is_outside && !self.is_clipped {
            "is off the screen"
        } else {
            return;
        };
        let line = format!(
            "a target of {:.0} x {:.0} points {fault}",
            points.x, points.y
        );
        if self.said.insert(line.clone()) {
            eprintln!("{line}");
        }
    }
}
