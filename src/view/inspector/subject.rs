//! What lies under a click, and the words that explain it.

use super::explanation::Explanation;
use crate::collision::{Aabb, Circle, Shape, Vec2};
use crate::level::{Hitbox, Rule, printable};
use crate::sim::{Cell, Meteor, Part, World};

/// A click this close to a thin hitbox still finds it, in world pixels.
const SLACK: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Farmer,
    Shield,
    /// By its id.
    Meteor(u32),
    Crop(Cell),
    /// By its index in the terrain's list.
    Fixture(usize),
    Rim,
    /// By their indices in the level's lists.
    Hitbox(usize),
    Filler(usize),
}

impl Subject {
    /// What moves comes before what stands still.
    pub fn at(world: &World, point: Vec2) -> Option<Self> {
        let (state, level) = (world.state(), world.level());
        let holds = |area: &Aabb| area.contains(point);
        let meteors = state
            .meteors
            .iter()
            .filter(|meteor| holds(&meteor.mask().bounds()));
        let meteor = meteors.min_by(|a, b| {
            a.position
                .distance(point)
                .total_cmp(&b.position.distance(point))
        });
        let hitbox = |slack| {
            let is_hit = |shape: &Shape| shape.contains(point) || shape.distance_to(point) < slack;
            level
                .hitboxes
                .iter()
                .position(|hitbox| is_hit(&hitbox.shape))
                .map(Self::Hitbox)
        };
        (meteor.map(|meteor| Self::Meteor(meteor.id)))
            .or_else(|| world.shield_box().filter(holds).map(|_| Self::Shield))
            .or_else(|| holds(&world.state().farmer.hitbox()).then_some(Self::Farmer))
            .or_else(|| on_table(world, point))
            .or_else(|| {
                crop_boxes(world)
                    .find(|(_, area)| holds(area))
                    .map(|(cell, _)| Self::Crop(cell))
            })
            .or_else(|| hitbox(0.0))
            .or_else(|| {
                level
                    .fillers
                    .iter()
                    .position(|filler| holds(&filler.bounds))
                    .map(Self::Filler)
            })
            .or_else(|| hitbox(SLACK))
    }

    /// Nothing once it is gone.
    pub fn explain(self, world: &World) -> Option<Explanation> {
        let level = world.level();
        let (name, bounds, lesson, rule) = match self {
            Self::Meteor(id) => {
                return world
                    .state()
                    .meteors
                    .iter()
                    .find(|m| m.id == id)
                    .map(explain_meteor);
            }
            Self::Hitbox(index) => {
                return level
                    .hitboxes
                    .get(index)
                    .map(|hitbox| explain_hitbox(world, hitbox));
            }
            Self::Farmer => (
                "The farmer",
                world.state().farmer.hitbox(),
                "axes",
                "A box smaller than the picture. Each tick it moves along x and is pushed out, then along y.",
            ),
            Self::Shield => (
                "The shield",
                world.shield_box()?,
                "paddle",
                "A moving box. A meteor bounces off its side or its corner, as a ball does off a paddle.",
            ),
            Self::Crop(cell) => (
                "A crop",
                crop_boxes(world).find(|crop| crop.0 == cell)?.1,
                "groups",
                "A box that stops nothing. Each meteor is tested against the group of crops, and harms those it touches.",
            ),
            Self::Fixture(index) => {
                let fixture = world.terrain().fixtures.get(index)?;
                if !fixture
                    .kind
                    .is_some_and(|kind| world.rules().pieces[kind].joins)
                {
                    return Some(super::fixture::explain(world, fixture));
                }
                let mut colliders = world.terrain().colliders.iter();
                let (_, run, _) = colliders.find(|(.., part)| **part == Part::Fixture(index))?;
                (
                    "A fence that you built",
                    run.bounds(),
                    "boxes",
                    "A straight run is one box, so that it has no seams to bounce off.",
                )
            }
            Self::Rim => (
                "The rim",
                world.setting().table,
                "tunnelling",
                "Four thick boxes, on a collision layer that only meteors meet. The farmer steps over it.",
            ),
            Self::Filler(index) => (
                "A join",
                level.fillers.get(index)?.bounds,
                "tunnelling",
                "It fills the gap between the hitboxes of tiles that share a side, so that no pebble slips through.",
            ),
        };
        Some(Explanation {
            name: name.into(),
            rule: rule.into(),
            lesson,
            bounds,
        })
    }
}

pub fn crop_boxes(world: &World) -> impl Iterator<Item = (Cell, Aabb)> {
    let planted = world
        .state()
        .land
        .field
        .iter()
        .filter(|plot| plot.plant.is_some());
    planted.map(|plot| (plot.cell, plot.cell.core(world.level())))
}

fn on_table(world: &World, point: Vec2) -> Option<Subject> {
    let colliders = &world.terrain().colliders;
    let near = colliders.all().overlapping(Circle::new(point, SLACK));
    near.into_iter().find_map(|id| match *colliders.data(id)? {
        Part::Fixture(index) => Some(Subject::Fixture(index)),
        Part::Rim => Some(Subject::Rim),
        _ => None,
    })
}

fn explain_meteor(meteor: &Meteor) -> Explanation {
    let Meteor {
        id,
        rock,
        velocity,
        spin,
        ..
    } = meteor;
    let charge = match meteor.charge {
        0 => String::new(),
        charge => format!(" Charge {charge}."),
    };
    Explanation {
        name: format!("Meteor {id}: kind {:?}, size {}", rock.kind, rock.size),
        rule: format!(
            "A mask: the {} opaque pixels of its sprite, as turned. Mass {}, speed {:.0} px/s, spin {spin:.1} rad/s.{charge}",
            rock.mask().upright().area(),
            rock.mass(),
            velocity.length(),
        ),
        lesson: "masks",
        bounds: meteor.mask().bounds(),
    }
}

fn explain_hitbox(world: &World, hitbox: &Hitbox) -> Explanation {
    let (level, bounds) = (world.level(), hitbox.shape.bounds());
    let size = bounds.size() / level.scale;
    let meteors = if hitbox.stops_meteors {
        ""
    } else {
        " Meteors pass over it."
    };
    Explanation {
        name: format!(
            "Layer \"{}\", {}",
            printable(level.layer_name(hitbox)),
            hitbox.origin
        ),
        rule: format!(
            "Its hitbox is {}: {:.1} × {:.1} px.{meteors}",
            hitbox.rule, size.x, size.y
        ),
        lesson: match hitbox.rule {
            Rule::Inflate | Rule::Fence | Rule::Decoration => "hitboxes",
            Rule::TileShapes | Rule::Drawn => "axes",
            Rule::Whole => "boxes",
        },
        bounds,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::collision::vec2;
    use crate::level::testing::{from_layers, tile_layer};
    use crate::rules::{Mode, Preset};
    use crate::sim::Options;

    #[test]
    fn a_click_on_the_table_finds_sensors_and_one_way_sides() {
        let objects = r#"<objectgroup name="Pieces">
            <object id="1" type="well" x="96" y="96"><point/></object>
            <object id="2" type="gate" x="288" y="96"><point/></object></objectgroup>"#;
        let rules = Preset::Standard.rules(Mode::Workshop).unwrap();
        let world = World::new(
            Arc::new(from_layers(8, 8, objects)),
            rules,
            Options::default(),
        );
        let rule = |x| {
            Subject::at(&world, vec2(x, 96.0))
                .and_then(|found| found.explain(&world))
                .unwrap()
                .rule
        };
        assert!(rule(96.0).contains("sensor"), "{}", rule(96.0));
        assert!(rule(320.0).contains("One-way"), "{}", rule(320.0));
    }

    #[test]
    fn a_click_names_the_thing_its_rule_and_its_lesson() {
        let objects = r#"<objectgroup name="Player"><object id="1" name="Start" x="40" y="160"/></objectgroup>
            <objectgroup name="Meteors"><object id="2" x="140" y="160"><point/></object></objectgroup>"#;
        let level = from_layers(
            3,
            3,
            &(tile_layer("Fence", &["##.", "...", "..."]) + objects),
        );
        let world = World::new(
            Arc::new(level),
            Preset::Classic.rules(Mode::Sandbox).unwrap(),
            Options::default(),
        );
        let click =
            |x, y| Subject::at(&world, vec2(x, y)).and_then(|subject| subject.explain(&world));

        let fence = click(96.0, 32.0).unwrap();
        assert_eq!(fence.name, "Layer \"Fence\", tile (1, 0)");
        assert!(
            fence.rule.contains("75% of the height: 51.2 × 16.0 px"),
            "{}",
            fence.rule
        );
        let lessons = [
            (96.0, 32.0),
            (64.0, 32.0),
            (40.0, 160.0),
            (140.0, 160.0),
            (96.0, 90.0),
        ];
        let lessons = lessons.map(|(x, y)| click(x, y).map(|found| found.lesson));
        assert_eq!(
            lessons,
            [
                Some("hitboxes"),
                Some("tunnelling"),
                Some("axes"),
                Some("masks"),
                None
            ]
        );
    }
}
