//! Reads a stick, on a gamepad or on the screen, as four direction buttons.

use macroquad::math::Vec2;

/// Up, left, down, right.
pub const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];

/// How far a stick must lean to press, and how far it must come back to let go.
const PRESS: f32 = 0.4;
const LET_GO: f32 = 0.3;
/// The sines of 22.5 and 45 degrees, which give eight or four equal slices.
const EIGHT_WAY: f32 = 0.383;
const FOUR_WAY: f32 = 0.707;
/// A held direction keeps this much more of the circle, so that an edge does not flicker.
const STICKINESS: f32 = 0.08;

/// Which of [`WAYS`] are down, given those that were.
pub fn directions(lean: Vec2, was: [bool; 4], has_diagonals: bool) -> [bool; 4] {
    let least = if was.contains(&true) { LET_GO } else { PRESS };
    if lean.length() < least {
        return [false; 4];
    }
    let slice = if has_diagonals { EIGHT_WAY } else { FOUR_WAY };
    let is_within = |way: usize, slice| lean.normalize().dot(WAYS[way]) > slice;
    let kept = [0, 1, 2, 3].map(|way| was[way] && is_within(way, slice - STICKINESS));
    if !has_diagonals && kept.contains(&true) {
        return kept;
    }
    [0, 1, 2, 3].map(|way| kept[way] || is_within(way, slice))
}
