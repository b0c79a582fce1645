//! Where the stick and the buttons lie on a touch screen.

use macroquad::math::{Circle, Vec2, vec2};

use super::action::Action;

// Lengths are in points (CSS pixels), so that they fit a thumb on any screen.
const STICK_RADIUS: f32 = 56.0;
const BUTTON_RADIUS: f32 = 29.0;
const BUTTON_PITCH: f32 = 66.0;
const MARGIN: f32 = 16.0;
/// A thumb that lands this far outside a control still has it.
const SLACK: f32 = 4.0;
/// Narrower than this, the controls stand above the hotbar and not beside it.
const WIDE: f32 = 520.0;
const HOTBAR_HEIGHT: f32 = 48.0;
/// The list of goods is in the bottom right corner.
const GOODS_WIDTH: f32 = 36.0;

/// The screen that is played on.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub pixels: Vec2,
    /// Real pixels to a point.
    pub density: f32,
}

/// In the screen's real pixels.
#[derive(Clone, Debug, Default)]
pub struct TouchLayout {
    pub stick: Option<Circle>,
    pub buttons: Vec<(Action, Circle)>,
    slack: f32,
}

impl TouchLayout {
    /// The stick is at the bottom left. The buttons fill rows of two from the bottom right.
    pub fn new(surface: Surface, has_stick: bool, buttons: &[Action]) -> Self {
        let size = surface.pixels / surface.density;
        let lift = if size.x < WIDE { HOTBAR_HEIGHT } else { 0.0 };
        let (right, bottom) = (size.x - MARGIN - GOODS_WIDTH, size.y - MARGIN - lift);
        let circle = |centre: Vec2, radius: f32| {
            let centre = centre * surface.density;
            Circle::new(centre.x, centre.y, radius * surface.density)
        };
        let button = |(place, &action): (usize, &Action)| {
            let cell = vec2((place % 2) as f32, (place / 2) as f32);
            let centre = vec2(right, bottom) - BUTTON_RADIUS - cell * BUTTON_PITCH;
            (action, circle(centre, BUTTON_RADIUS))
        };
        let stick = vec2(MARGIN + STICK_RADIUS, bottom - STICK_RADIUS);
        Self {
            stick: has_stick.then(|| circle(stick, STICK_RADIUS)),
            buttons: buttons.iter().enumerate().map(button).collect(),
            slack: SLACK * surface.density,
        }
    }

    pub(super) fn is_on_stick(&self, at: Vec2) -> bool {
        self.stick.is_some_and(|stick| self.is_on(stick, at))
    }

    pub(super) fn button_at(&self, at: Vec2) -> Option<Action> {
        let found = self.buttons.iter().find(|(_, own)| self.is_on(*own, at));
        found.map(|&(action, _)| action)
    }

    /// How far a finger at `at` leans the stick, with 1 at half of its radius and beyond.
    pub(super) fn lean(&self, at: Vec2) -> Vec2 {
        self.stick.map_or(Vec2::ZERO, |stick| {
            (2.0 * (at - stick.point()) / stick.r).clamp_length_max(1.0)
        })
    }

    fn is_on(&self, control: Circle, at: Vec2) -> bool {
        at.distance(control.point()) <= control.r + self.slack
    }
}
