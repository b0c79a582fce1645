//! While another screen is being tried, says on stderr what a finger could not press on it.

use std::collections::HashSet;

use macroquad::prelude::*;

use super::space::LEAST_TARGET;
use super::{Painter, inset};
use crate::platform::screen;

#[derive(Default)]
pub struct Audit {
    /// What scrolls may lie off the screen.
    pub is_clipped: bool,
    said: HashSet<String>,
}

impl Painter {
    /// Every widget calls this with the area that it is pressed by.
    pub fn audit_target(&mut self, area: Rect) {
        if !matches!(screen::tried(), Ok(Some(_))) {
            return;
        }
        let points = area.size() * self.space.scale / self.surface().density;
        let view = inset(self.view(), -Vec2::ONE);
        let is_outside = !view.contains(area.point()) || !view.contains(area.point() + area.size());
        let fault = if points.min_element() < LEAST_TARGET - 0.01 {
            "is too small"
        } else if is_outside && !self.audit.is_clipped {
            "is off the screen"
        } else {
            return;
        };
        let line = format!(
            "a target of {:.0} x {:.0} points {fault}",
            points.x, points.y
        );
        if self.audit.said.insert(line.clone()) {
            eprintln!("{line}");
        }
    }
}
