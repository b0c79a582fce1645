//! Faults that loading a map does not find, since they lie between it and the rest of the game.

use crate::collision::Vec2;
use crate::lab;
use crate::level::{self, Level, Severity};
use crate::sim::{Cell, Turn};

/// Nearer than this to what a player can build, in world pixels and in degrees, is the same.
const SLACK: f32 = 0.51;

/// Each with its cure.
pub fn faults(level: &Level) -> impl Iterator<Item = String> {
    [lesson(level), next(level), off_grid(level)]
        .into_iter()
        .flatten()
}

fn lesson(level: &Level) -> Option<String> {
    let error = lab::find(level.game.lesson.as_ref()?).err()?;
    Some(format!("property \"lesson\" is ignored: {error}"))
}

fn next(level: &Level) -> Option<String> {
    let path = level.game.next.as_ref()?;
    let error = level::load_with(&level.source, path, &level.conventions).err()?;
    let first = (error.problems.iter()).find(|problem| problem.severity == Severity::Error)?;
    Some(format!("the next map cannot be played: {}", first.message))
}

fn off_grid(level: &Level) -> Option<String> {
    level.game.solution.iter().find_map(|piece| {
        let (centre, turn) = (Cell::at(level, piece.position).centre(level), Turn::nearest(piece.angle));
        let askew = Vec2::from_angle(turn.angle()).angle_between(Vec2::from_angle(piece.angle));
        let way = (centre - piece.position) / level.scale;
        let (at, kind, degrees) = (piece.position / level.scale, piece.kind, turn.degrees());
        let is_off = centre.distance(piece.position) > SLACK || askew.abs().to_degrees() > SLACK;
        is_off.then(|| {
            format!(
                "a player cannot build the solution's {kind} at ({:.0}, {:.0}): pieces stand on tile \
                 centres and turn in steps of 15 degrees. Turn it to {degrees}, and move it by \
                 ({:.0}, {:.0})",
                at.x, at.y, way.x, way.y
            )
        })
    })
}
