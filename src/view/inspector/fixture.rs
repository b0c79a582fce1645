//! The words that explain a piece of the table, or a shape of the map that has a surface.

use super::explanation::Explanation;
use crate::collision::Aabb;
use crate::rules::{Outline, Response};
use crate::sim::{Fixture, World};
use crate::words::{self, Kind};

pub fn explain(world: &World, fixture: &Fixture) -> Explanation {
    let (rules, surface) = (world.rules(), &fixture.surface);
    let piece = fixture.kind.map(|kind| &rules.pieces[kind]);
    let (shape, lesson) = match piece.map(|piece| &piece.shapes[..]) {
        None => ("As drawn in Tiled".into(), "paddle"),
        Some([Outline::Box(size)]) => (format!("A box of {} × {} px", size.x, size.y), "paddle"),
        Some([Outline::Circle { radius, .. }]) => {
            (format!("A circle of radius {radius} px"), "circles")
        }
        Some([Outline::Polygon(points)]) => {
            (format!("A polygon of {} corners", points.len()), "polygons")
        }
        Some(shapes) => (format!("{} shapes as one", shapes.len()), "masks"),
    };
    let restitution = surface.bounce.unwrap_or(rules.meteors.restitution);
    let mut rule = match surface.meteors {
        Response::Bounce => format!("{shape}, with restitution {restitution}."),
        Response::Pass => format!("{shape}. A sensor: it notes meteors, and stops none."),
        Response::Sink => format!("{shape}. A sensor: a meteor that touches it is removed."),
    };
    let traits = [
        (
            surface.one_way.is_some(),
            "One-way: it is crossed along the arrow.".into(),
        ),
        (
            surface.moves(),
            "A kinematic body: it pushes, and is never pushed.".into(),
        ),
        (
            surface.kick > 0.0,
            format!("It adds {} px/s along the normal.", surface.kick),
        ),
        (
            surface.charge > 0,
            format!("It gives {} charge.", surface.charge),
        ),
        (
            surface.pay > 0.0,
            format!("It pays {} coins a charge.", surface.pay),
        ),
    ];
    for (_, sentence) in traits.iter().filter(|(applies, _)| *applies) {
        rule = format!("{rule} {sentence}");
    }
    Explanation {
        name: fixture.kind.map_or("A surface of the map".into(), |kind| {
            words::name(rules, Kind::Piece, kind)
        }),
        rule,
        lesson: match surface.meteors {
            Response::Bounce if surface.moves() || surface.kick > 0.0 => "moving-walls",
            Response::Bounce if surface.one_way.is_some() => "platforms",
            Response::Bounce => lesson,
            Response::Pass => "sensors",
            Response::Sink => "groups",
        },
        bounds: Aabb::from_centre(fixture.centre, glam::Vec2::splat(1.5 * fixture.radius)),
    }
}
