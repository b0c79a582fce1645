//! The autoplayer's day: harvest, trade, sow, water, and fence the side that the forecast names.

use super::Habits;
use super::route::Walker;
use crate::collision::{Vec2, vec2};
use crate::sim::tuning::*;
use crate::sim::{Aim, Cell, Chore, Command, Crop, Deal, Facing, Input, Item, Phase, Tree, World};

/// The columns and rows of the patch that it farms: about what a person keeps up with.
const PATCH: (i32, i32) = (5, 4);
/// How many farmable cells, nearest the start first, are tried as the patch's corner.
const CORNERS_TRIED: usize = 400;
/// An errand that takes longer than this is dropped for the day.
const ERRAND_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// The pause before each errand, which gives it a person's pace.
const THINKING_TICKS: u32 = 30;
const WOOD_WANTED: u32 = 8;
const FACINGS: [Facing; 4] = [Facing::Up, Facing::Down, Facing::Left, Facing::Right];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    Tend(Cell),
    Fence(Cell),
    Tree(usize),
    Trade,
}

#[derive(Clone, Debug, Default)]
pub struct Routine {
    day: u32,
    /// The patch's top left cell, and those of its cells where a crop can grow.
    corner: Option<Cell>,
    patch: Vec<Cell>,
    errand: Option<Errand>,
    errand_ticks: u32,
    /// Errands finished with, or given up, for today.
    dropped: Vec<Errand>,
}

impl Routine {
    pub fn input(&mut self, world: &World, walker: &mut Walker, habits: Habits) -> Input {
        if self.day != world.state().season.day {
            self.wake(world);
        }
        if !self
            .errand
            .is_some_and(|errand| self.is_wanted(world, errand))
        {
            (self.errand, self.errand_ticks) = (self.next_errand(world, habits), 0);
        }
        let Some(errand) = self.errand else {
            let post = self.post(world);
            let near = |position: Vec2| position.distance(post) < TILE_REACH;
            return walker.toward(world, post, near).unwrap_or_default();
        };
        self.errand_ticks += 1;
        if self.errand_ticks < THINKING_TICKS {
            return Input::default();
        }
        let input = run(world, walker, errand).filter(|_| self.errand_ticks < ERRAND_TICKS);
        input.unwrap_or_else(|| {
            self.dropped.push(errand);
            Input::default()
        })
    }

    /// Where to wait for the night's meteors: among the crops.
    pub fn post(&self, world: &World) -> Vec2 {
        world.field_centre().unwrap_or(world.level().start)
    }

    fn wake(&mut self, world: &World) {
        self.corner = self.corner.or_else(|| best_corner(world));
        self.patch = self
            .corner
            .map(|corner| patch(world, corner).collect())
            .unwrap_or_default();
        self.day = world.state().season.day;
        self.errand = None;
        self.dropped.clear();
    }

    fn next_errand(&self, world: &World, habits: Habits) -> Option<Errand> {
        let state = world.state();
        let nearest = |errands: &mut dyn Iterator<Item = Errand>| {
            let distance = |errand| place(world, errand).distance(state.player.position);
            let wanted = errands.filter(|&errand| self.is_wanted(world, errand));
            wanted.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        let is_ripe = |cell: &&Cell| {
            world
                .plot(**cell)
                .and_then(|plot| plot.plant)
                .is_some_and(|plant| plant.is_ripe())
        };
        let fences = || {
            if habits.builds_fences {
                self.fence_line(world)
            } else {
                Vec::new()
            }
        };
        nearest(&mut self.patch.iter().filter(is_ripe).copied().map(Errand::Tend))
            .or_else(|| nearest(&mut [Errand::Trade].into_iter()))
            .or_else(|| nearest(&mut self.patch.iter().copied().map(Errand::Tend)))
            .or_else(|| nearest(&mut fences().into_iter().map(Errand::Fence)))
            .or_else(|| nearest(&mut (0..state.trees.len()).map(Errand::Tree)))
    }

    fn is_wanted(&self, world: &World, errand: Errand) -> bool {
        let state = world.state();
        let is_day = state.season.phase == Phase::Day;
        !self.dropped.contains(&errand)
            && match errand {
                Errand::Tend(cell) => match world.plot(cell).map(|plot| (plot.plant, plot.watered))
                {
                    Some((Some(plant), watered)) => plant.is_ripe() || !watered,
                    _ => seed_to_sow(world).is_some(),
                },
                Errand::Fence(cell) => {
                    let whole = world
                        .fence(cell)
                        .is_some_and(|fence| fence.damage < FENCE_STRENGTH / 2);
                    state.pocket.wood > 0 && !whole && world.can_fence(cell)
                }
                Errand::Tree(index) => {
                    let gives = |tree: &Tree| tree.apples > 0 || state.pocket.wood < WOOD_WANTED;
                    let tree = state.trees.get(index).filter(|tree| tree.regrowing == 0);
                    is_day && tree.is_some_and(gives)
                }
                Errand::Trade => is_day && state.season.day > 1 && world.level().trader.is_some(),
            }
    }

    /// The cells along each side of the patch that faces tonight's meteors. The side toward the
    /// trader is left open, so that it never fences itself in.
    fn fence_line(&self, world: &World) -> Vec<Cell> {
        let (Some(corner), Some(forecast)) = (self.corner, world.forecast()) else {
            return Vec::new();
        };
        let way_out = world
            .level()
            .trader
            .map_or(world.level().start, |stall| stall.centre());
        let gate =
            Facing::of(way_out - world.cell_centre(corner.offset((PATCH.0 / 2, PATCH.1 / 2))));
        let threatened = |side: &Facing| {
            let faces = |from: Vec2| from.normalize_or_zero().dot(side.direction()) > 0.5;
            *side != gate && forecast.lanes.iter().any(|lane| faces(lane.from - lane.to))
        };
        let (columns, rows) = PATCH;
        let along = |side| -> Vec<(i32, i32)> {
            match side {
                Facing::Up => (-1..=columns).map(|x| (x, -1)).collect(),
                Facing::Down => (-1..=columns).map(|x| (x, rows)).collect(),
                Facing::Left => (-1..=rows).map(|y| (-1, y)).collect(),
                Facing::Right => (-1..=rows).map(|y| (columns, y)).collect(),
            }
        };
        FACINGS
            .into_iter()
            .filter(threatened)
            .flat_map(along)
            .map(|at| corner.offset(at))
            .collect()
    }

    /// The next thing to do at the stall.
    pub fn shop(&mut self, world: &World, habits: Habits) -> Command {
        let state = world.state();
        let is_bare = |cell: &&Cell| world.plot(**cell).is_none_or(|plot| plot.plant.is_none());
        let bare = self.patch.iter().filter(is_bare).count() as u32;
        let short = bare.saturating_sub(state.pocket.seeds.0.iter().sum());
        // The dearest seed that ripens in time, and leaves enough for a turnip in every bare plot.
        let spare = state
            .pocket
            .coins
            .saturating_sub(short * Crop::Turnip.facts().seed_price);
        let suits = |crop: &Crop| ripens_in_time(world, *crop) && crop.facts().seed_price <= spare;
        let seed = Crop::ALL.into_iter().rfind(suits).unwrap_or(Crop::Turnip);
        let wishes = [
            (Deal::SellHarvest, true),
            (Deal::SellStardust, true),
            (Deal::Heart, state.player.health < 3),
            (Deal::Seeds(seed), short > 0),
            (Deal::Heart, true),
            (
                Deal::Wood,
                habits.builds_fences && state.pocket.wood < WOOD_WANTED,
            ),
            (Deal::WideShield, habits.uses_shield),
            (Deal::QuickSling, true),
        ];
        let wish = wishes
            .iter()
            .find(|&&(deal, wanted)| wanted && world.offer(deal).refusal.is_none());
        wish.map_or_else(
            || {
                self.dropped.push(Errand::Trade);
                Command::Close
            },
            |&(deal, _)| Command::Trade(deal),
        )
    }
}

fn patch(world: &World, corner: Cell) -> impl Iterator<Item = Cell> {
    let cells = (0..PATCH.0 * PATCH.1).map(move |n| corner.offset((n % PATCH.0, n / PATCH.0)));
    cells.filter(|&cell| world.is_arable(cell))
}

/// The corner of the fullest patch; of equals, the nearest to the start.
fn best_corner(world: &World) -> Option<Cell> {
    let mut corners: Vec<Cell> = world.farmable().collect();
    corners.sort_by_key(|&cell| world.cell_centre(cell).distance(world.level().start) as u32);
    corners.truncate(CORNERS_TRIED);
    corners
        .into_iter()
        .rev()
        .max_by_key(|&corner| patch(world, corner).count())
}

fn ripens_in_time(world: &World, crop: Crop) -> bool {
    let day = world.state().season.day;
    day > NIGHTS || day + u32::from(crop.facts().days) <= NIGHTS + 1
}

fn seed_to_sow(world: &World) -> Option<Crop> {
    let seeds = world.state().pocket.seeds;
    Crop::ALL
        .into_iter()
        .rfind(|&crop| seeds[crop] > 0 && ripens_in_time(world, crop))
}

fn place(world: &World, errand: Errand) -> Vec2 {
    match errand {
        Errand::Tend(cell) | Errand::Fence(cell) => world.cell_centre(cell),
        Errand::Tree(index) => world.state().trees[index].at,
        Errand::Trade => world
            .level()
            .trader
            .map_or(Vec2::ZERO, |stall| stall.centre()),
    }
}

/// Which way to face to do the errand from `position`, if it can be done from there.
fn stance(world: &World, errand: Errand, position: Vec2) -> Option<Facing> {
    // Well inside the tile, so that stopping a step short or long does no harm.
    let reaches = |cell, reach: f32, facing: &Facing| {
        let miss = (position + facing.direction() * reach - world.cell_centre(cell)).abs();
        miss.cmplt(vec2(20.0, 20.0)).all() && world.can_see(position, world.crop_box(cell))
    };
    FACINGS.into_iter().find(|facing| match errand {
        Errand::Tend(cell) => reaches(cell, TILE_REACH, facing),
        Errand::Fence(cell) => reaches(cell, FENCE_REACH, facing),
        Errand::Tree(index) => world.can_chop_from(position, facing.direction(), index),
        Errand::Trade => world
            .level()
            .trader
            .is_some_and(|at| world.can_touch_from(position, at)),
    })
}

/// Walks there, takes the right thing in hand, turns, and works. `None` if that cannot be done.
fn run(world: &World, walker: &mut Walker, errand: Errand) -> Option<Input> {
    let player = &world.state().player;
    let Some(facing) = stance(world, errand, player.position) else {
        let ready = |position| stance(world, errand, position).is_some();
        return walker.toward(world, place(world, errand), ready);
    };
    let item = match errand {
        Errand::Fence(_) => Item::Fence,
        _ => Item::Seeds(seed_to_sow(world).unwrap_or(Crop::Turnip)),
    };
    let aim = Some(Aim::toward(facing.direction()));
    if player.holding != item || player.facing() != facing {
        return Some(Input {
            aim,
            ..Input::choosing(Command::Select(item))
        });
    }
    let target = world.chore().filter(|target| target.refusal.is_none())?;
    let meant = match target.chore {
        Chore::Trade => errand == Errand::Trade,
        Chore::Sleep | Chore::TakeDown => false,
        _ => true,
    };
    meant.then_some(Input {
        aim,
        work: player.swing.is_none() && !player.was_working,
        ..Input::default()
    })
}
