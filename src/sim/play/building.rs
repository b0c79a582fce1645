//! Buying, placing, moving and taking back pieces.

use pathfinding::directed::bfs::bfs_reach;

use crate::collision::{Aabb, Geometry, Query, Vec2, vec2};
use crate::level::PLAYER_SIZE;
use crate::rules::{self, Deed, Id, Outline};
use crate::sim::event::{Chore, Event, Refusal};
use crate::sim::grid::{Cell, Turn};
use crate::sim::parts::{Edit, Farmer, Land, Piece, Planting, Price, hitbox_at};
use crate::sim::world::World;

/// The farmer's room is measured on a lattice with this spacing, up to this many points.
const STRIDE: f32 = 24.0;
const ROOM_ENOUGH: usize = 600;

/// What the next piece of this kind costs, or why it is not to be had at any price.
pub fn price(world: &World, kind: Id) -> Result<Price, Refusal> {
    let (rules, state) = (world.rules(), &world.state);
    let kind = rules.pieces.find(kind).ok_or(Refusal::NotSold)?;
    let (built, is_free) = (state.land.table.count(kind.id), rules.switches.free_pieces);
    if !kind.is_sold() || state.calendar.day < kind.from_day && !is_free {
        return Err(Refusal::NotSold);
    }
    if kind.stock.is_some_and(|stock| built >= stock) {
        return Err(Refusal::NoneLeft);
    }
    Ok(if is_free {
        Price::default()
    } else {
        cost(world, kind, built)
    })
}

fn cost(world: &World, kind: &rules::Piece, built: u32) -> Price {
    if kind.wood > 0 && (kind.price == 0 || world.state.purse.wood >= kind.wood) {
        return Price::wood(kind.wood);
    }
    let risen = (0..built).fold(kind.price as f32, |price, _| {
        price * (1.0 + kind.price_rise)
    });
    Price::coins(libm::roundf(risen) as u32)
}

/// A piece bought today gives all back, and an older one a share. Cracked wood is no use.
pub fn refund(world: &World, piece: &Piece) -> Price {
    let is_new = piece.day == world.state.calendar.day;
    let share = if is_new {
        1.0
    } else {
        f64::from(world.rules().shop.refund)
    };
    Price {
        coins: (f64::from(piece.paid.coins) * share) as u32,
        wood: if piece.damage == 0 {
            piece.paid.wood
        } else {
            0
        },
    }
}

/// The ground that the map must leave free for a piece.
pub fn footprint(world: &World, kind: Id, cell: Cell) -> Aabb {
    let kind = &world.rules().pieces[kind];
    match kind.shapes[0] {
        Outline::Box(size) if kind.joins => Aabb::from_centre(cell.centre(world.level()), size),
        _ => cell.core(world.level()),
    }
}

/// Whether a tile is clear of crops, pieces and the map's solids.
pub fn is_free(world: &World, kind: Id, cell: Cell) -> bool {
    world.state.land.owner(cell).is_none() && world.terrain.has_room(footprint(world, kind, cell))
}

fn built_at(world: &World, cell: Cell) -> Result<Piece, Refusal> {
    world
        .state
        .land
        .table
        .piece(cell)
        .copied()
        .ok_or(Refusal::NotYours)
}

pub fn placing(world: &World, kind: Id, cell: Cell, turn: Turn) -> Result<Edit, Refusal> {
    let (cost, day) = (price(world, kind)?, world.state.calendar.day);
    let piece = Piece {
        kind,
        cell,
        turn,
        damage: 0,
        paid: cost,
        day,
    };
    Ok(Edit {
        added: Some(piece),
        cost,
        ..Edit::default()
    })
}

pub fn moving(world: &World, from: Cell, cell: Cell, turn: Turn) -> Result<Edit, Refusal> {
    let piece = built_at(world, from)?;
    Ok(Edit {
        removed: Some(piece),
        added: Some(Piece {
            cell,
            turn,
            ..piece
        }),
        ..Edit::default()
    })
}

pub fn taking_back(world: &World, cell: Cell) -> Result<Edit, Refusal> {
    let piece = built_at(world, cell)?;
    Ok(Edit {
        removed: Some(piece),
        refund: refund(world, &piece),
        ..Edit::default()
    })
}

/// `None` unless an unripe crop is on the tile. One that has not begun to grow gives its seed back.
pub fn digging_up(world: &World, cell: Cell) -> Option<Edit> {
    let plant = world.state.land.field.plant(cell)?;
    let planting = Planting {
        cell,
        crop: plant.crop,
        growth: plant.growth,
        from_purse: plant.growth == 0,
    };
    (!plant.is_ripe(world.rules())).then_some(Edit {
        dug: Some(planting),
        ..Edit::default()
    })
}

/// `None` unless there is a cracked piece on the tile.
pub fn repairing(world: &World, cell: Cell) -> Option<Edit> {
    let piece = built_at(world, cell)
        .ok()
        .filter(|piece| piece.damage > 0)?;
    let cost = cost(world, &world.rules().pieces[piece.kind], 0);
    Some(Edit {
        removed: Some(piece),
        added: Some(Piece { damage: 0, ..piece }),
        cost,
        ..Edit::default()
    })
}

pub fn lack(world: &World, cost: Price) -> Option<Refusal> {
    let why = if cost.wood > 0 {
        Refusal::NoWood
    } else {
        Refusal::NoCoins
    };
    (!world.state.purse.covers(cost)).then_some(why)
}

/// Makes a change to the table, which can then be undone.
pub fn make(world: &mut World, edit: Edit) -> Result<(), Refusal> {
    apply(world, edit)?;
    if world.rules().switches.building {
        world.state.land.table.remember(edit);
    }
    Ok(())
}

pub fn undo(world: &mut World) -> Result<(), Refusal> {
    let last = world
        .state
        .land
        .table
        .history
        .last()
        .ok_or(Refusal::NothingToUndo)?;
    apply(world, last.reversed())?;
    world.state.land.table.forget_last();
    Ok(())
}

fn apply(world: &mut World, edit: Edit) -> Result<(), Refusal> {
    let (level, by_pointing) = (world.level().clone(), world.rules().switches.building);
    if let Some(Piece { kind, cell, .. }) = edit.added {
        if world.rules().switches.rim && !world.setting.table.contains(cell.centre(&level)) {
            return Err(Refusal::OffTable);
        }
        if !world.terrain.has_room(footprint(world, kind, cell)) {
            return Err(Refusal::NoRoom);
        }
    }
    if !world.state.land.allows(&edit) {
        return Err(Refusal::NoRoom);
    }
    lack(world, edit.cost).map_or(Ok(()), Err)?;

    let before = (world.state.land.clone(), world.state.farmer.clone());
    world.state.land.edit(&edit, &world.setting.rules);
    world.land_changed();
    if by_pointing && edit.added.is_some() && is_shut_in(world) {
        let after = swap(world, before);
        if !is_shut_in(world) {
            return Err(Refusal::WouldShutIn);
        }
        // The farmer had squeezed into a nook already, which is no reason to stop all building.
        let before = swap(world, after);
        if !lead_out(world) {
            swap(world, before);
            return Err(Refusal::WouldShutIn);
        }
    }
    world.state.purse.pay(edit.cost);
    world.state.purse.receive(edit.refund);
    settle_planting(world, edit);
    let announce =
        |piece: Piece, event: fn(Id, Vec2) -> Event| event(piece.kind, piece.cell.centre(&level));
    let event = match (edit.removed, edit.added) {
        (None, Some(new)) => Some(announce(new, |piece, at| Event::Placed { piece, at })),
        (Some(_), Some(new)) => Some(announce(new, |piece, at| Event::Moved { piece, at })),
        (old, None) => old.map(|old| announce(old, |piece, at| Event::TakenBack { piece, at })),
    };
    world.events.extend(event.filter(|_| by_pointing));
    if edit
        .added
        .is_some_and(|new| world.rules().pieces[new.kind].surface.charge > 0)
    {
        world.state.ledger.learn(Deed::Place);
    }
    Ok(())
}

/// Moves the seed of a crop that `edit` has sown or dug up.
fn settle_planting(world: &mut World, edit: Edit) {
    let (planting, chore) = match (edit.sown, edit.dug) {
        (Some(new), _) => (new, Chore::Sow(new.crop)),
        (_, Some(old)) => (old, Chore::Hoe),
        _ => return,
    };
    match chore {
        _ if !planting.from_purse => {}
        Chore::Hoe => world.state.purse.add_seed(planting.crop),
        _ => _ = world.state.purse.take_seed(planting.crop),
    }
    world.events.push(Event::Worked {
        chore,
        at: planting.cell.centre(&world.setting.level),
        gain: None,
    });
}

type Standing = (Land, Farmer);

fn swap(world: &mut World, (land, farmer): Standing) -> Standing {
    let state = &mut world.state;
    let old = (
        std::mem::replace(&mut state.land, land),
        std::mem::replace(&mut state.farmer, farmer),
    );
    world.land_changed();
    old
}

/// Puts the farmer at a corner of the table from which there is a way out, if there is one.
fn lead_out(world: &mut World) -> bool {
    let mut corners = world.setting.table.inflated(PLAYER_SIZE).corners();
    corners.sort_by_key(|corner| corner.distance(world.state.farmer.position) as u32);
    corners.into_iter().any(|corner| {
        let free = world.terrain.for_farmer().nearest_free(corner, PLAYER_SIZE);
        free.is_some_and(|free| {
            world.state.farmer.put_at(free);
            world.state.farmer.remember_position();
            !is_shut_in(world)
        })
    })
}

/// Whether pieces keep the farmer from most of the room that the map gives.
pub fn is_shut_in(world: &World) -> bool {
    let room = |walls: Query| {
        let point =
            |cell: Cell| world.state.farmer.position + vec2(cell.x as f32, cell.y as f32) * STRIDE;
        let steps = |&cell: &Cell| {
            let beside = Cell::SIDES.map(|side| cell.offset(side)).into_iter();
            beside.filter(|&next| !walls.blocks(&hitbox_at(point(next))))
        };
        bfs_reach(Cell::default(), steps).take(ROOM_ENOUGH).count()
    };
    let left = room(world.terrain.for_farmer());
    !world.rules().switches.spectator
        && 2 * left < ROOM_ENOUGH
        && 2 * left < room(world.terrain.map())
}

/// A stone rams the piece on `cell`. Returns whether it broke.
pub fn crack(world: &mut World, cell: Cell, damage: u8) -> bool {
    let Some(broken) = world
        .state
        .land
        .table
        .crack(cell, damage, &world.setting.rules)
    else {
        return false;
    };
    world.events.push(Event::PieceHit {
        at: cell.centre(&world.setting.level),
        broken,
    });
    if broken {
        world.state.ledger.count(|tally| &mut tally.fences_lost, 1);
        world.land_changed();
        free_meteors(world);
    }
    broken
}

/// A rail's post that is left alone grows wider, and may now lie on a meteor.
pub fn free_meteors(world: &mut World) {
    if !world.rules().pieces.iter().any(|kind| kind.joins) {
        return;
    }
    let (walls, table) = (world.terrain.walls(), world.setting.table);
    let has_rim = world.rules().switches.rim;
    for meteor in world.state.meteors.each_mut() {
        let (mask, area) = (meteor.mask(), meteor.bounding_circle().bounds());
        if walls.near(area).any(|(_, wall)| matches!(wall.geometry(), Geometry::Shape(shape) if mask.overlaps_shape(shape))) {
            let free = walls.nearest_free(meteor.position, area.size());
            // These walls leave out the rim. What is not freed here is dug out in the next tick.
            let is_inside = |&free: &Vec2| !has_rim || table.contains(free);
            meteor.position = free.filter(is_inside).unwrap_or(meteor.position);
        }
    }
}
