//! Where the stick and the buttons lie on a touch screen.

use macroquad::math::{Circle, Rect, RectOffset, Vec2, vec2};

use super::action::Action;
use crate::platform::screen::Surface;

// Lengths are in points (CSS pixels), so that they fit a thumb on any screen.
const STICK_RADIUS: f32 = 56.0;
const BUTTON_RADIUS: f32 = 29.0;
const BUTTON_PITCH: f32 = 66.0;
/// On a short screen the buttons shrink as far as this.
const LEAST_PITCH: f32 = 52.0;
const MARGIN: f32 = 16.0;
/// A thumb that lands this far outside a control still has it.
const SLACK: f32 = 4.0;
/// Narrower than this, the controls stand above the hotbar and not beside it.
const WIDE: f32 = 564.0;
const HOTBAR_HEIGHT: f32 = 48.0;
/// The list of goods is in the bottom right corner.
const GOODS_WIDTH: f32 = 36.0;
/// Round a table the stick is smaller, and all lies nearer the edge.
const SMALL_STICK_RADIUS: f32 = 44.0;
const SMALL_MARGIN: f32 = 5.0;

/// In the screen's real pixels.
#[derive(Clone, Debug, Default)]
pub struct TouchLayout {
    pub stick: Option<Circle>,
    pub buttons: Vec<(Action, Circle)>,
    /// What they take from each edge: the sides of a wide screen, the bottom of a tall one.
    pub margins: RectOffset,
    slack: f32,
}

impl TouchLayout {
    /// The stick is at the bottom left. The buttons fill rows of two from the bottom right.
    pub fn new(surface: Surface, has_stick: bool, buttons: &[Action]) -> Self {
        let size = surface.pixels / surface.density;
        let lift = if size.x < WIDE { HOTBAR_HEIGHT } else { 0.0 };
        let (right, bottom) = (size.x - MARGIN - GOODS_WIDTH, size.y - MARGIN - lift);
        let button = |(place, &action): (usize, &Action)| {
            let cell = vec2((place % 2) as f32, (place / 2) as f32);
            let centre = vec2(right, bottom) - BUTTON_RADIUS - cell * BUTTON_PITCH;
            (action, circle(surface, centre, BUTTON_RADIUS))
        };
        let stick = vec2(MARGIN + STICK_RADIUS, bottom - STICK_RADIUS);
        Self::of(
            surface,
            has_stick.then(|| circle(surface, stick, STICK_RADIUS)),
            buttons.iter().enumerate().map(button).collect(),
        )
    }

    /// Beside the table on a wide screen, with the buttons in a column, and under it on a tall one.
    /// They keep out of `taken`, which is in screen pixels from each edge.
    pub fn round_a_table(
        surface: Surface,
        has_stick: bool,
        buttons: &[Action],
        taken: RectOffset,
    ) -> Self {
        let is_wide = surface.pixels.x > surface.pixels.y;
        let corner =
            (surface.pixels - vec2(taken.right, taken.bottom)) / surface.density - SMALL_MARGIN;
        let headroom = corner.y - taken.top / surface.density;
        let fitting = (headroom / LEAST_PITCH) as usize;
        let columns = if is_wide && buttons.len() <= fitting {
            1
        } else {
            2
        };
        let rows = buttons.len().div_ceil(columns) as f32;
        let pitch = (headroom / rows).clamp(LEAST_PITCH, BUTTON_PITCH);
        let radius = BUTTON_RADIUS * pitch / BUTTON_PITCH;
        let button = |(place, &action): (usize, &Action)| {
            let cell = vec2((place % columns) as f32, (place / columns) as f32);
            (
                action,
                circle(surface, corner - radius - cell * pitch, radius),
            )
        };
        let stick = vec2(
            SMALL_MARGIN + SMALL_STICK_RADIUS,
            corner.y - SMALL_STICK_RADIUS,
        );
        let stick = has_stick.then(|| circle(surface, stick, SMALL_STICK_RADIUS));
        let buttons = buttons.iter().enumerate().map(button).collect();
        Self::of(surface, stick, buttons)
    }

    fn of(surface: Surface, stick: Option<Circle>, buttons: Vec<(Action, Circle)>) -> Self {
        let is_wide = surface.pixels.x > surface.pixels.y;
        let mut margins = RectOffset::default();
        for own in stick.iter().chain(buttons.iter().map(|(_, own)| own)) {
            let (margin, reach) = match is_wide {
                false => (&mut margins.bottom, surface.pixels.y - own.y),
                true if Some(own) == stick.as_ref() => (&mut margins.left, own.x),
                true => (&mut margins.right, surface.pixels.x - own.x),
            };
            *margin = margin.max(reach + own.r);
        }
        Self {
            margins,
            stick,
            buttons,
            slack: SLACK * surface.density,
        }
    }

    /// What the two thumbs hide: a box round the stick, and one round all the buttons.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        let bounds =
            |own: Circle| Rect::new(own.x - own.r, own.y - own.r, 2.0 * own.r, 2.0 * own.r);
        let buttons = self.buttons.iter().map(|&(_, own)| bounds(own));
        let buttons = buttons.reduce(Rect::combine_with);
        self.stick.map(bounds).into_iter().chain(buttons)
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

/// From points to pixels.
fn circle(surface: Surface, centre: Vec2, radius: f32) -> Circle {
    let centre = centre * surface.density;
    Circle::new(centre.x, centre.y, radius * surface.density)
}
