//! The Use key: what it would do here and now, and doing it.

use super::{building, farming, market, season};
use crate::collision::{Aabb, Vec2};
use crate::level::MARKER_REACH;
use crate::rules::{Deed, Id, Outline};
use crate::sim::event::{Chore, Event, Gain, Outcome, Phase, Refusal};
use crate::sim::grid::{Cell, Turn};
use crate::sim::input::{Input, Item};
use crate::sim::parts::{Edit, Swing, hitbox_at, trunk};
use crate::sim::state::Dialog;
use crate::sim::world::World;

pub const SWING_TICKS: u16 = 14;
/// From the farmer's centre to the point whose tile is worked.
pub const TILE_REACH: f32 = 52.0;
/// A fence goes further out, so that it is seldom in the farmer's own way.
pub const FENCE_REACH: f32 = 72.0;
/// How far beyond the farmer's hitbox the axe reaches.
const AXE_REACH: f32 = 30.0;

/// A chore within reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub chore: Chore,
    pub at: Vec2,
    /// The tile, for chores that work on one.
    pub cell: Option<Cell>,
    /// Why pressing Use would fail.
    pub refusal: Option<Refusal>,
}

impl Target {
    fn at(chore: Chore, at: Vec2) -> Self {
        Self {
            chore,
            at,
            cell: None,
            refusal: None,
        }
    }

    fn on(world: &World, chore: Chore, cell: Cell, refusal: Option<Refusal>) -> Self {
        Self {
            chore,
            at: cell.centre(world.level()),
            cell: Some(cell),
            refusal,
        }
    }
}

fn is_time_for_work(world: &World) -> bool {
    let state = &world.state;
    world.rules().switches.chores
        && state.outcome == Outcome::Playing
        && state.calendar.phase != Phase::Night
}

/// What Use would do now.
pub fn target(world: &World) -> Option<Target> {
    if !is_time_for_work(world) {
        return None;
    }
    let (level, farmer) = (world.level(), &world.state.farmer);
    let marker = |chore, area: Option<Aabb>| {
        let area = area.filter(|&area| can_touch_from(world, farmer.position, area));
        area.map(|area| Target::at(chore, area.centre()))
    };
    let has_fence = farmer.holding == Item::Fence;
    marker(Chore::Trade, level.trader)
        .or_else(|| marker(Chore::Sleep, level.bed))
        .or_else(|| field_target(world).filter(|target| !has_fence || target.chore != Chore::Hoe))
        .or_else(|| tree_target(world))
        .or_else(|| has_fence.then(|| fence_target(world))?)
}

/// A trigger area: it is within reach, and no wall lies between.
pub fn can_touch_from(world: &World, position: Vec2, area: Aabb) -> bool {
    let reach = hitbox_at(position).inflated(Vec2::splat(2.0 * MARKER_REACH));
    reach.overlaps(&area) && world.terrain.can_see(position, area)
}

/// The tile that is worked is the one that holds a point ahead of the farmer.
fn cell_ahead(world: &World, reach: f32) -> Cell {
    let farmer = &world.state.farmer;
    Cell::at(
        world.level(),
        farmer.position + farmer.facing().direction() * reach,
    )
}

fn field_target(world: &World) -> Option<Target> {
    let cell = cell_ahead(world, TILE_REACH);
    let chore = farming::chore(world, cell).ok()?;
    let is_seen = world
        .terrain
        .can_see(world.state.farmer.position, cell.core(world.level()));
    is_seen.then(|| Target::on(world, chore, cell, farming::lack(world, chore, cell)))
}

fn tree_target(world: &World) -> Option<Target> {
    let tree = world.state.orchard[tree_in_reach(world)?];
    Some(Target::at(
        if tree.apples > 0 {
            Chore::Shake
        } else {
            Chore::Chop
        },
        tree.at,
    ))
}

fn tree_in_reach(world: &World) -> Option<usize> {
    let (farmer, trees) = (&world.state.farmer, world.state.orchard.len());
    (0..trees)
        .find(|&index| can_chop_from(world, farmer.position, farmer.facing().direction(), index))
}

/// The axe finds a tree by its hitbox, not its picture.
pub fn can_chop_from(world: &World, position: Vec2, facing: Vec2, index: usize) -> bool {
    let trunk = trunk(world.level(), &world.level().trees[index]);
    world.state.orchard[index].regrowing == 0
        && hitbox_at(position + facing * AXE_REACH).overlaps(&trunk)
        && world.terrain.can_see(position, trunk)
}

/// The piece that the farmer builds by hand.
pub fn fence() -> Id {
    Id::of("fence")
}

fn fence_target(world: &World) -> Option<Target> {
    let (chore, cell, edit) = fence_work(world)?;
    let (level, farmer) = (world.level(), &world.state.farmer);
    let refusal = match edit {
        Err(why) => Some(why),
        Ok(edit) if chore == Chore::Build => {
            let (kind, ground) = (
                &world.rules().pieces[fence()],
                building::footprint(world, fence(), cell),
            );
            let shapes = match kind.shapes[0] {
                Outline::Box(size) if kind.joins => {
                    world.state.land.table.rails_at(kind.id, size, cell, level)
                }
                _ => vec![ground],
            };
            let is_on_farmer = shapes.iter().any(|shape| shape.overlaps(&farmer.hitbox()));
            let has_room = world.terrain.can_see(farmer.position, ground) && can_fence(world, cell);
            (!has_room)
                .then_some(Refusal::NoRoom)
                .or(building::lack(world, edit.cost))
                .or(is_on_farmer.then_some(Refusal::StandingThere))
        }
        Ok(_) => None,
    };
    Some(Target::on(world, chore, cell, refusal))
}

/// With the fence in hand, Use builds one, repairs a cracked piece, or takes a piece down.
fn fence_work(world: &World) -> Option<(Chore, Cell, Result<Edit, Refusal>)> {
    let table = &world.state.land.table;
    // A fence that the farmer leans on is nearer than where a new one would go.
    let near = table.piece(cell_ahead(world, TILE_REACH));
    let cell = near.map_or(cell_ahead(world, FENCE_REACH), |piece| piece.cell);
    let repair =
        building::repairing(world, cell).filter(|edit| world.state.purse.covers(edit.cost));
    Some(match (table.piece(cell), repair) {
        (_, Some(edit)) => (Chore::Repair, cell, Ok(edit)),
        (Some(_), None) => (Chore::TakeDown, cell, building::taking_back(world, cell)),
        (None, None) => {
            let is_sideways = world.state.farmer.facing().direction().x != 0.0;
            let turns = is_sideways && world.rules().pieces.find(fence())?.turns();
            let across = Turn::new(if turns { Turn::STEPS / 4 } else { 0 });
            (
                Chore::Build,
                cell,
                building::placing(world, fence(), cell, across),
            )
        }
    })
}

/// Whether a tile is free, and clear of meteors too.
pub fn can_fence(world: &World, cell: Cell) -> bool {
    let (tile, mut meteors) = (cell.bounds(world.level()), world.state.meteors.iter());
    world.state.land.field.plant(cell).is_none()
        && world
            .terrain
            .has_room(building::footprint(world, fence(), cell))
        && !meteors.any(|meteor| meteor.bounding_circle().overlaps_box(&tile))
}

pub fn work(world: &mut World, input: Input) {
    let is_fresh = world.state.farmer.follow_use(input.work);
    // A fresh press cuts a swing short, so that no tap is lost.
    if !(is_fresh || input.work && world.state.farmer.swing.is_none()) {
        return;
    }
    // What would be a nuisance if done by accident takes a fresh press.
    let repeats = |chore| !matches!(chore, Chore::TakeDown | Chore::Trade | Chore::Sleep);
    let (done, at) = match target(world) {
        Some(Target {
            refusal: Some(why),
            at,
            ..
        }) => (Err(why), at),
        Some(target) if is_fresh || repeats(target.chore) => (perform(world, target), target.at),
        None if is_time_for_work(world) && !world.rules().quirks.blunt_hands => {
            let cell = cell_ahead(world, TILE_REACH);
            (
                farming::chore(world, cell).and(Err(Refusal::NoRoom)),
                cell.centre(world.level()),
            )
        }
        _ => return,
    };
    if let (Err(why), true) = (done, is_fresh) {
        world.refuse(why, at);
    }
}

fn perform(world: &mut World, Target { chore, at, .. }: Target) -> Result<(), Refusal> {
    let gain = match chore {
        Chore::Shake | Chore::Chop => work_tree(world, at),
        Chore::Build | Chore::Repair | Chore::TakeDown => work_fence(world)?,
        Chore::Trade => {
            world.state.dialog = Some(Dialog::Shop);
            None
        }
        Chore::Sleep => {
            world.state.ledger.learn(Deed::Sleep);
            season::begin(world, Phase::Night);
            None
        }
        _ => farming::perform(world, chore, Cell::at(&world.setting.level, at)),
    };
    if !matches!(chore, Chore::Trade | Chore::Sleep) {
        world.state.farmer.start_swing(Swing {
            chore,
            ticks_left: SWING_TICKS,
        });
    }
    world.events.push(Event::Worked { chore, at, gain });
    Ok(())
}

fn work_tree(world: &mut World, at: Vec2) -> Option<Gain> {
    let index = tree_in_reach(world)?;
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let gain = state.orchard.work(index, &world.setting.level, rules)?;
    match gain {
        Gain::Apples(apples) if rules.switches.mail_order => {
            let coins = apples * rules.shop.apple_price;
            market::earn(world, coins);
            return Some(Gain::Coins(coins));
        }
        Gain::Apples(apples) => state.purse.add_apples(apples),
        Gain::Wood(wood) => {
            state.purse.receive(crate::sim::parts::Price::wood(wood));
            state.ledger.learn(Deed::Chop);
            world.events.push(Event::TreeFell { at });
        }
        Gain::Crop(_) | Gain::Coins(_) => {}
    }
    Some(gain)
}

fn work_fence(world: &mut World) -> Result<Option<Gain>, Refusal> {
    let edit = fence_work(world).ok_or(Refusal::NotSold)?.2?;
    building::make(world, edit)?;
    match edit.added {
        Some(_) => world.state.ledger.learn(Deed::Build),
        None => building::free_meteors(world),
    }
    Ok((edit.refund.wood > 0).then_some(Gain::Wood(edit.refund.wood)))
}
