//! Joins inflated tiles that share a side, so that a fence is one unbroken barrier.

use std::collections::HashMap;

use crate::collision::{Aabb, Shape, Vec2};
use crate::level::game::{MapSurface, Solid};
use crate::level::{Filler, Hitbox};

/// The inflated tiles of all layers.
#[derive(Default)]
pub struct Joints(Vec<Joint>);

struct Joint {
    cell: [i32; 2],
    /// How far its layer is off the grid. Only tiles that are equally far off share a side.
    shift: [i16; 2],
    hitbox: u32,
}

impl Joints {
    pub fn add(&mut self, (column, row): (i32, i32), shift: Vec2, hitbox: usize) {
        let shift = shift.to_array().map(|pixels| pixels as i16);
        self.0.push(Joint {
            cell: [column, row],
            shift,
            hitbox: hitbox as u32,
        });
    }

    /// The boxes that fill the gaps: first along the rows, then down the columns.
    /// One between two hitboxes of the same surface is added to `surfaces`.
    pub fn fillers(mut self, hitboxes: &[Hitbox], surfaces: &mut Vec<MapSurface>) -> Vec<Filler> {
        let surface_of: HashMap<Solid, &MapSurface> =
            (surfaces.iter().filter_map(|it| Some((it.replaces?, it)))).collect();
        let mut fillers = Vec::new();
        for (along, across) in [(0, 1), (1, 0)] {
            self.0
                .sort_by_key(|joint| (joint.shift, joint.cell[across], joint.cell[along]));
            let follows = |a: &Joint, b: &Joint| {
                let in_line = (a.shift, a.cell[across]) == (b.shift, b.cell[across]);
                in_line && a.cell[along].abs_diff(b.cell[along]) <= 1
            };
            for run in self.0.chunk_by(follows) {
                fill_run(run, along, hitboxes, &surface_of, &mut fillers);
            }
        }
        let added = fillers
            .iter()
            .enumerate()
            .filter_map(|(index, (filler, surface))| {
                Some(MapSurface {
                    shape: Shape::Box(filler.bounds),
                    centre: filler.bounds.centre(),
                    replaces: Some(Solid::Filler(index)),
                    ..*(*surface)?
                })
            });
        let added = Vec::from_iter(added);
        let fillers = fillers.into_iter().map(|(filler, _)| filler).collect();
        surfaces.extend(added);
        fillers
    }
}

/// Fills the gaps in one unbroken line of cells.
fn fill_run<'a>(
    run: &[Joint],
    along: usize,
    hitboxes: &[Hitbox],
    surface_of: &HashMap<Solid, &'a MapSurface>,
    fillers: &mut Vec<(Filler, Option<&'a MapSurface>)>,
) {
    // Several layers may have a tile in one cell: the longest hitbox stands for them.
    let cells = run.chunk_by(|a, b| a.cell == b.cell).filter_map(|joints| {
        let length = |hitbox: &Hitbox| hitbox.shape.bounds().size()[along];
        joints
            .iter()
            .map(|joint| joint.hitbox as usize)
            .max_by(|&a, &b| {
                let (a, b) = (&hitboxes[a], &hitboxes[b]);
                (a.stops_meteors.cmp(&b.stops_meteors)).then(length(a).total_cmp(&length(b)))
            })
    });
    let material = |surface: Option<&MapSurface>| surface.map(|it| (it.surface, it.fill));
    let mut previous = None;
    let mut growing: Option<(Filler, Option<&MapSurface>)> = None;
    for index in cells {
        let gap = previous.replace(index).and_then(|previous| {
            let filler = gap(&hitboxes[previous], &hitboxes[index], along)?;
            let [a, b] = [previous, index].map(|it| surface_of.get(&Solid::Hitbox(it)).copied());
            Some((
                filler,
                a.filter(|it| material(a) == material(b) && !it.surface.moves()),
            ))
        });
        match (&mut growing, gap) {
            (Some((filler, surface)), Some((gap, next)))
                if continues(filler, &gap, 1 - along) && material(*surface) == material(next) =>
            {
                filler.bounds = filler.bounds.union(&gap.bounds);
            }
            _ => fillers.extend(std::mem::replace(&mut growing, gap)),
        }
    }
    fillers.extend(growing);
}

/// The space between two hitboxes, as wide as the narrower of them.
fn gap(first: &Hitbox, second: &Hitbox, along: usize) -> Option<Filler> {
    let (a, b) = (first.shape.bounds(), second.shape.bounds());
    let mut bounds = Aabb::new(a.min.max(b.min), a.max.min(b.max));
    if bounds.size()[1 - along] <= 0.0 {
        bounds = a.union(&b);
    }
    (bounds.min[along], bounds.max[along]) = (a.max[along], b.min[along]);
    let stops_meteors = first.stops_meteors && second.stops_meteors;
    (bounds.size()[along] > 0.0).then_some(Filler {
        bounds,
        stops_meteors,
    })
}

fn continues(filler: &Filler, next: &Filler, across: usize) -> bool {
    let profile = |filler: &Filler| {
        (
            filler.bounds.min[across],
            filler.bounds.max[across],
            filler.stops_meteors,
        )
    };
    profile(filler) == profile(next)
}
