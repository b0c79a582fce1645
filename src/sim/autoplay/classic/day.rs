//! The autoplayer's day: harvest, trade, sow, water, and fence the side that the forecast names.

use super::Habits;
use crate::collision::{Vec2, vec2};
use crate::rules::{Id, Side};
use crate::sim::autoplay::route::Walker;
use crate::sim::play::chores::{self, FENCE_REACH, TILE_REACH};
use crate::sim::play::{aiming, farming};
use crate::sim::{Aim, Cell, Chore, Command, Deal, Input, Item, Phase, Tree, World};
use crate::tick::TICKS_PER_SECOND;

/// The columns and rows of the patch that it farms: about what a person keeps up with.
const PATCH: (i32, i32) = (5, 4);
/// How many farmable cells, nearest the start first, are tried as the patch's corner.
const CORNERS_TRIED: usize = 400;
/// An errand that takes longer than this is dropped for the day.
const ERRAND_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// The pause before each errand, which gives it a person's pace.
const THINKING_TICKS: u32 = 30;
const WOOD_WANTED: u32 = 8;
const FACINGS: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];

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
        if self.day != world.state().calendar.day {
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
        aiming::field_centre(world).unwrap_or(world.level().start)
    }

    fn wake(&mut self, world: &World) {
        self.corner = self.corner.or_else(|| best_corner(world));
        self.patch = self
            .corner
            .map(|corner| patch(world, corner).collect())
            .unwrap_or_default();
        self.day = world.state().calendar.day;
        self.errand = None;
        self.dropped.clear();
    }

    fn next_errand(&self, world: &World, habits: Habits) -> Option<Errand> {
        let state = world.state();
        let nearest = |errands: &mut dyn Iterator<Item = Errand>| {
            let distance = |errand| place(world, errand).distance(state.farmer.position);
            let wanted = errands.filter(|&errand| self.is_wanted(world, errand));
            wanted.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        let is_ripe = |cell: &&Cell| {
            world
                .state()
                .land
                .field
                .plot(**cell)
                .and_then(|plot| plot.plant)
                .is_some_and(|plant| plant.is_ripe(world.rules()))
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
            .or_else(|| nearest(&mut (0..state.orchard.len()).map(Errand::Tree)))
    }

    fn is_wanted(&self, world: &World, errand: Errand) -> bool {
        let state = world.state();
        let is_day = state.calendar.phase == Phase::Day;
        !self.dropped.contains(&errand)
            && match errand {
                Errand::Tend(cell) => match world
                    .state()
                    .land
                    .field
                    .plot(cell)
                    .map(|plot| (plot.plant, plot.watered))
                {
                    Some((Some(plant), watered)) => plant.is_ripe(world.rules()) || !watered,
                    _ => seed_to_sow(world).is_some(),
                },
                Errand::Fence(cell) => {
                    let whole = world.state().land.table.piece(cell).is_some_and(|fence| {
                        fence.damage < world.rules().pieces[fence.kind].strength / 2
                    });
                    state.purse.wood > 0 && !whole && chores::can_fence(world, cell)
                }
                Errand::Tree(index) => {
                    let gives = |tree: &Tree| tree.apples > 0 || state.purse.wood < WOOD_WANTED;
                    let tree = state.orchard.get(index).filter(|tree| tree.regrowing == 0);
                    is_day && tree.is_some_and(gives)
                }
                Errand::Trade => is_day && state.calendar.day > 1 && world.level().trader.is_some(),
            }
    }

    /// The cells along each side of the patch that faces tonight's meteors. The side toward the
    /// trader is left open, so that it never fences itself in.
    fn fence_line(&self, world: &World) -> Vec<Cell> {
        let (Some(corner), lanes) = (self.corner, world.lanes()) else {
            return Vec::new();
        };
        let way_out = world
            .level()
            .trader
            .map_or(world.level().start, |stall| stall.centre());
        let gate = Side::of(way_out - world.cell_centre(corner.offset((PATCH.0 / 2, PATCH.1 / 2))));
        let threatened = |side: &Side| {
            let faces = |from: Vec2| from.normalize_or_zero().dot(side.direction()) > 0.5;
            *side != gate && lanes.iter().any(|lane| faces(lane.from - lane.to))
        };
        let (columns, rows) = PATCH;
        let along = |side| -> Vec<(i32, i32)> {
            match side {
                Side::Up => (-1..=columns).map(|x| (x, -1)).collect(),
                Side::Down => (-1..=columns).map(|x| (x, rows)).collect(),
                Side::Left => (-1..=rows).map(|y| (-1, y)).collect(),
                Side::Right => (-1..=rows).map(|y| (columns, y)).collect(),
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
        let crops = &world.rules().crops;
        let is_bare = |cell: &&Cell| {
            world
                .state()
                .land
                .field
                .plot(**cell)
                .is_none_or(|plot| plot.plant.is_none())
        };
        let bare = self.patch.iter().filter(is_bare).count() as u32;
        let short = bare.saturating_sub(state.purse.seeds.values().sum());
        // The dearest seed that ripens in time, and leaves enough for a turnip in every bare plot.
        let spare = state
            .purse
            .coins
            .saturating_sub(short * crops[first_crop(world)].seed_price);
        let suits = |crop: &Id| ripens_in_time(world, *crop) && crops[*crop].seed_price <= spare;
        let seed = crops
            .ids()
            .filter(suits)
            .last()
            .unwrap_or(first_crop(world));
        let wishes = [
            (Deal::SellHarvest, true),
            (Deal::SellStardust, true),
            (Deal::Heart, state.farmer.health < 3),
            (Deal::Seeds(seed), short > 0),
            (Deal::Heart, true),
            (
                Deal::Wood,
                habits.builds_fences && state.purse.wood < WOOD_WANTED,
            ),
            (Deal::Charm(Id::of("wide-shield")), habits.uses_shield),
            (Deal::Charm(Id::of("quick-sling")), true),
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
    cells.filter(|&cell| farming::is_arable(world, cell))
}

/// The corner of the fullest patch; of equals, the nearest to the start.
fn best_corner(world: &World) -> Option<Cell> {
    let mut corners: Vec<Cell> = Cell::farmable(world.level()).collect();
    corners.sort_by_key(|&cell| world.cell_centre(cell).distance(world.level().start) as u32);
    corners.truncate(CORNERS_TRIED);
    corners
        .into_iter()
        .rev()
        .max_by_key(|&corner| patch(world, corner).count())
}

fn first_crop(world: &World) -> Id {
    world.rules().crops.ids().next().unwrap_or_default()
}

fn ripens_in_time(world: &World, crop: Id) -> bool {
    let (day, nights, crop) = (
        world.state().calendar.day,
        world.rules().season.nights,
        &world.rules().crops[crop],
    );
    day > nights || day + u32::from(crop.ripe_at / crop.night_growth.max(1)) <= nights + 1
}

fn seed_to_sow(world: &World) -> Option<Id> {
    let is_handy =
        |&crop: &Id| world.state().purse.seeds_of(crop) > 0 && ripens_in_time(world, crop);
    world.rules().crops.ids().filter(is_handy).last()
}

fn place(world: &World, errand: Errand) -> Vec2 {
    match errand {
        Errand::Tend(cell) | Errand::Fence(cell) => world.cell_centre(cell),
        Errand::Tree(index) => world.state().orchard[index].at,
        Errand::Trade => world
            .level()
            .trader
            .map_or(Vec2::ZERO, |stall| stall.centre()),
    }
}

/// Which way to face to do the errand from `position`, if it can be done from there.
fn stance(world: &World, errand: Errand, position: Vec2) -> Option<Side> {
    // Well inside the tile, so that stopping a step short or long does no harm.
    let reaches = |cell, reach: f32, facing: &Side| {
        let miss = (position + facing.direction() * reach - world.cell_centre(cell)).abs();
        miss.cmplt(vec2(20.0, 20.0)).all()
            && world.terrain().can_see(position, cell.core(world.level()))
    };
    FACINGS.into_iter().find(|facing| match errand {
        Errand::Tend(cell) => reaches(cell, TILE_REACH, facing),
        Errand::Fence(cell) => reaches(cell, FENCE_REACH, facing),
        Errand::Tree(index) => chores::can_chop_from(world, position, facing.direction(), index),
        Errand::Trade => world
            .level()
            .trader
            .is_some_and(|at| chores::can_touch_from(world, position, at)),
    })
}

/// Walks there, takes the right thing in hand, turns, and works. `None` if that cannot be done.
fn run(world: &World, walker: &mut Walker, errand: Errand) -> Option<Input> {
    let player = &world.state().farmer;
    let Some(facing) = stance(world, errand, player.position) else {
        let ready = |position| stance(world, errand, position).is_some();
        return walker.toward(world, place(world, errand), ready);
    };
    let item = match errand {
        Errand::Fence(_) => Item::Fence,
        _ => Item::Seeds(seed_to_sow(world).unwrap_or(first_crop(world))),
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
