//! What the player holds and points at, and the commands that each movement makes.
//!
//! It knows nothing of devices or of the screen: `gestures` turns those into an [`Intent`].

use std::mem::discriminant;

use crate::collision::Vec2;
use crate::rules::{Deed, Id};
use crate::sim::{Cell, Chore, Command, Edit, Item, Piece, Prompt, Turn, World};

/// How many meteors the tap can pour at once.
const POURS: [u16; 6] = [1, 10, 100, 1_000, 5_000, 20_000];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    /// The directions walk the farmer. A pointer works as with [`Tool::Hand`].
    Walk,
    /// Moves pieces, and tends the field.
    #[default]
    Hand,
    Seeds(Id),
    Piece(Id),
    Tap {
        stones: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Take(Tool),
    /// The pointer is at this point of the world, or off it.
    Point(Option<Vec2>),
    /// The keys move the cursor by a tile.
    Step((i32, i32)),
    Press,
    Release,
    /// The pointer has gone down on the selected piece's handle.
    GrabHandle,
    /// A key's press: it lifts a piece or sets it down, or else is a click.
    Use,
    /// The key that was used has come up.
    EndUse,
    Turn(i32),
    TakeBack,
    Undo,
    /// Lets go of what is carried, or else of the tool.
    PutAway,
}

/// What a press has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Each tile that is crossed gets the same work as the first that had any.
    Sweep(Option<Chore>),
    /// A new piece, which is bought where it is let go.
    Place,
    /// A free piece, on each tile that is crossed.
    Paint,
    /// The piece from this tile.
    Carry(Cell),
    /// The piece on this tile, by its handle.
    Twist(Cell),
}

#[derive(Clone, Debug, Default)]
pub struct Hand {
    pub tool: Tool,
    pub cursor: Option<Cell>,
    /// The piece that shows its handle, or the crop that was last touched.
    pub selected: Option<Cell>,
    pub grip: Option<Grip>,
    /// Of a new piece, and of one that is carried or twisted.
    new_turn: Turn,
    held_turn: Turn,
    /// An index into [`POURS`].
    pour: usize,
}

impl Hand {
    pub fn holding(tool: Tool) -> Self {
        Self {
            tool,
            pour: 2,
            ..Self::default()
        }
    }

    /// The commands must be played before the next intent.
    pub fn act(&mut self, intent: Intent, world: &World) -> Vec<Command> {
        self.selected
            .take_if(|cell| built(world, *cell).is_none() && !is_growing(world, *cell));
        match intent {
            Intent::Take(tool) => return self.take(tool),
            Intent::Point(at) => return self.point(at, world),
            Intent::Step(way) => return self.step(way, world),
            Intent::Press => return self.press(world),
            Intent::Release => return Vec::from_iter(self.release(world)),
            Intent::Use => return self.use_key(world),
            Intent::Turn(steps) => return Vec::from_iter(self.turn(steps, world)),
            Intent::TakeBack => return Vec::from_iter(self.take_back(world)),
            Intent::Undo => {
                self.grip = None;
                return vec![Command::Undo; undo_length(&world.state().land.table.history)];
            }
            Intent::GrabHandle => {
                if let Some(piece) = self.selected.and_then(|cell| built(world, cell)) {
                    (self.grip, self.held_turn) = (Some(Grip::Twist(piece.cell)), piece.turn);
                }
            }
            Intent::EndUse => {
                _ = self
                    .grip
                    .take_if(|grip| matches!(grip, Grip::Sweep(_) | Grip::Paint))
            }
            Intent::PutAway => self.put_away(),
        }
        Vec::new()
    }

    /// The change to the table that is being tried out: what the ghost shows.
    pub fn trial(&self, world: &World) -> Option<Command> {
        match (self.grip, self.tool) {
            (Some(Grip::Twist(cell)), _) => Some(Command::Move(cell, cell, self.held_turn)),
            (Some(Grip::Carry(from)), _) => Some(Command::Move(from, self.cursor?, self.held_turn)),
            (None, _) if self.piece_under(world).is_some() => None,
            (_, Tool::Piece(kind)) => Some(Command::Place(kind, self.cursor?, self.new_turn)),
            _ => None,
        }
    }

    pub fn piece_under(&self, world: &World) -> Option<Piece> {
        built(world, self.cursor?)
    }

    /// Whether there is anything to put away.
    pub fn is_full(&self) -> bool {
        self.grip.is_some() || !matches!(self.tool, Tool::Walk | Tool::Hand)
    }

    /// Whether [`Intent::Turn`] has something under the cursor to turn.
    pub fn can_turn(&self, world: &World) -> bool {
        let kind = match self.trial(world) {
            Some(Command::Place(kind, ..)) => Some(kind),
            Some(Command::Move(from, ..)) => built(world, from).map(|piece| piece.kind),
            _ => self.piece_under(world).map(|piece| piece.kind),
        };
        kind.is_some_and(|kind| world.rules().pieces[kind].turns())
    }

    /// The lesson on turning speaks of a piece's handle, which shows only while it is selected.
    pub fn select_taught(&mut self, lesson: Option<Prompt>, world: &World) {
        let taught = lesson.filter(|lesson| lesson.deed == Deed::Feed);
        let has_piece = self
            .selected
            .is_some_and(|cell| built(world, cell).is_some());
        if let Some(at) = taught.and_then(|lesson| lesson.at)
            && !has_piece
            && self.grip.is_none()
        {
            self.selected = Some(world.cell_at(at));
        }
    }

    pub fn pour_count(&self) -> u16 {
        POURS[self.pour]
    }

    pub fn change_pour(&mut self, steps: i32) {
        self.pour = (self.pour as i32 + steps).rem_euclid(POURS.len() as i32) as usize;
    }

    fn take(&mut self, tool: Tool) -> Vec<Command> {
        if tool != self.tool {
            self.new_turn = Turn::default();
        }
        (self.tool, self.grip, self.selected) = (tool, None, None);
        match tool {
            Tool::Seeds(crop) => vec![Command::Select(Item::Seeds(crop))],
            _ => Vec::new(),
        }
    }

    fn put_away(&mut self) {
        if self.grip.take().is_none() && self.tool != Tool::Walk {
            self.tool = Tool::Hand;
        }
        self.selected = None;
    }

    fn point(&mut self, at: Option<Vec2>, world: &World) -> Vec<Command> {
        if let (Some(Grip::Twist(cell)), Some(at)) = (self.grip, at) {
            self.held_turn = Turn::nearest((at - world.cell_centre(cell)).to_angle());
        }
        self.go_to(at.map(|at| world.cell_at(at)), world)
    }

    fn step(&mut self, way: (i32, i32), world: &World) -> Vec<Command> {
        let area = reach(world);
        let from = self.cursor.unwrap_or(world.cell_at(area.centre()));
        let inside = area.inflated(Vec2::splat(-2.0));
        let to = inside.closest_point(world.cell_centre(from.offset(way)));
        self.selected = None;
        self.go_to(Some(world.cell_at(to)), world)
    }

    /// A quick pointer skips tiles between two frames, so a sweep fills in the line.
    fn go_to(&mut self, to: Option<Cell>, world: &World) -> Vec<Command> {
        let from = std::mem::replace(&mut self.cursor, to);
        let Some((from, to)) = from.or(to).zip(to) else {
            return Vec::new();
        };
        line(from, to)
            .filter_map(|cell| self.sweep(cell, world))
            .collect()
    }

    fn sweep(&mut self, cell: Cell, world: &World) -> Option<Command> {
        match (self.grip?, self.tool) {
            (Grip::Paint, Tool::Piece(kind)) => {
                (built(world, cell).is_none()).then_some(Command::Place(kind, cell, self.new_turn))
            }
            (Grip::Sweep(first), _) => {
                let chore = world.tending(cell).ok()?;
                let first = first.unwrap_or(chore);
                self.grip = Some(Grip::Sweep(Some(first)));
                // Water is free and harms nothing, so any sweep gives it.
                let is_alike = discriminant(&first) == discriminant(&chore);
                (is_alike || chore == Chore::Water).then_some(Command::Tend(cell))
            }
            _ => None,
        }
    }

    fn press(&mut self, world: &World) -> Vec<Command> {
        let Some(cell) = self.cursor else {
            return Vec::new();
        };
        if let Some(Grip::Carry(_)) = self.grip {
            return Vec::new();
        }
        self.selected = None;
        let grip = match (self.tool, built(world, cell)) {
            (Tool::Tap { stones }, _) => {
                return vec![Command::Pour {
                    cell,
                    count: self.pour_count(),
                    stones,
                }];
            }
            (_, Some(piece)) => {
                self.held_turn = piece.turn;
                Grip::Carry(cell)
            }
            (Tool::Piece(_), _) if world.rules().switches.tap => Grip::Paint,
            (Tool::Piece(_), _) => Grip::Place,
            _ if is_at_stall(world, cell) => return vec![Command::Shop],
            _ => Grip::Sweep(None),
        };
        self.grip = Some(grip);
        Vec::from_iter(self.sweep(cell, world))
    }

    fn release(&mut self, world: &World) -> Option<Command> {
        let trial = self.trial(world);
        // A finger has no second button, so it chooses a crop and then taps Take back.
        if matches!(self.grip, Some(Grip::Sweep(None | Some(Chore::Water)))) {
            self.selected = self.cursor.filter(|&cell| is_growing(world, cell));
        }
        match (self.grip.take()?, trial) {
            // It found no work, and the refusal will say why.
            (Grip::Sweep(None), _) => self.cursor.map(Command::Tend),
            (Grip::Place, Some(command @ Command::Place(kind, cell, _))) => {
                // Walls are built several at a time. Other pieces are turned before the next.
                if world.rules().pieces[kind].wood == 0 && world.preview(command).is_ok() {
                    (self.tool, self.selected) = (Tool::Hand, Some(cell));
                }
                Some(command)
            }
            // Dragged off the world, onto the palette.
            (Grip::Carry(from), None) => Some(Command::TakeBack(from)),
            (grip, Some(command @ Command::Move(from, to, turn))) => {
                let piece = built(world, from)?;
                let is_allowed = world.preview(command).is_ok();
                self.selected = Some(if is_allowed { to } else { from });
                match (from, piece.turn) == (to, turn) {
                    true if grip == Grip::Carry(from) => repair(world, from),
                    true => None,
                    false => Some(command),
                }
            }
            _ => None,
        }
    }

    fn use_key(&mut self, world: &World) -> Vec<Command> {
        if self.cursor.is_none() {
            return self.step((0, 0), world);
        }
        let commands = match self.grip {
            Some(Grip::Carry(_)) => match self.trial(world) {
                // It stays in hand, to be tried elsewhere.
                Some(command) if world.preview(command).is_err() => vec![command],
                _ => Vec::from_iter(self.release(world)),
            },
            _ => {
                let commands = self.press(world);
                match self.grip {
                    Some(Grip::Place | Grip::Sweep(None)) => Vec::from_iter(self.release(world)),
                    _ => commands,
                }
            }
        };
        self.selected = None;
        commands
    }

    fn turn(&mut self, steps: i32, world: &World) -> Option<Command> {
        let under = self.piece_under(world).filter(|_| self.grip.is_none());
        match (self.grip, under, self.tool) {
            (Some(Grip::Carry(_) | Grip::Twist(_)), ..) => {
                self.held_turn = self.held_turn.by(steps)
            }
            (_, _, Tool::Tap { .. }) => self.change_pour(steps),
            (_, None, Tool::Piece(kind)) if self.cursor.is_some() || self.selected.is_none() => {
                if world.rules().pieces[kind].turns() {
                    self.new_turn = self.new_turn.by(steps);
                }
            }
            _ => {
                let piece = under.or_else(|| built(world, self.selected?))?;
                let turns = world.rules().pieces[piece.kind].turns();
                return turns.then(|| Command::Move(piece.cell, piece.cell, piece.turn.by(steps)));
            }
        }
        None
    }

    fn take_back(&mut self, world: &World) -> Option<Command> {
        if let Some(Grip::Carry(cell) | Grip::Twist(cell)) = self.grip {
            self.grip = None;
            return Some(Command::TakeBack(cell));
        }
        match self.piece_under(world) {
            Some(piece) => Some(Command::TakeBack(piece.cell)),
            None if self.is_full() && self.cursor.is_some_and(|cell| !is_growing(world, cell)) => {
                self.put_away();
                None
            }
            None => self.cursor.or(self.selected).map(Command::TakeBack),
        }
    }
}

pub fn built(world: &World, cell: Cell) -> Option<Piece> {
    world.state().land.table.piece(cell).copied()
}

/// Whether the tile has a crop that is not yet ripe, and so can be dug up.
pub fn is_growing(world: &World, cell: Cell) -> bool {
    let plant = world.state().land.field.plant(cell);
    plant.is_some_and(|plant| plant.grade(world.rules()) == 0)
}

/// The part of the world in which there is anything to point at.
pub fn reach(world: &World) -> crate::collision::Aabb {
    match world.rules().switches.rim {
        true => world.setting().table,
        false => world.level().bounds,
    }
}

/// The trader stands behind the place where the farmer would.
pub fn is_at_stall(world: &World, cell: Cell) -> bool {
    let is_near = |stall: crate::collision::Aabb| {
        let behind = world.cell_centre(cell.offset((0, 1)));
        stall.contains(world.cell_centre(cell)) || stall.contains(behind)
    };
    world.rules().switches.chores && world.level().trader.is_some_and(is_near)
}

fn repair(world: &World, cell: Cell) -> Option<Command> {
    (built(world, cell)?.damage > 0).then_some(Command::Tend(cell))
}

/// A piece that was turned notch by notch is turned back all at once.
fn undo_length(history: &[Edit]) -> usize {
    let turned = |edit: &Edit| {
        let (old, new) = edit.removed.zip(edit.added)?;
        (old.cell == new.cell && old.turn != new.turn).then_some(old.cell)
    };
    let last = history.last().and_then(turned);
    let is_same = |edit: &&Edit| last.is_some() && turned(edit) == last;
    history.iter().rev().take_while(is_same).count().max(1)
}

/// The tiles after `from`, as far as `to`.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let way = Vec2::new((to.x - from.x) as f32, (to.y - from.y) as f32);
    let steps = way.abs().max_element();
    (1..=steps as i32).map(move |step| {
        let offset = (way * step as f32 / steps).round();
        from.offset((offset.x as i32, offset.y as i32))
    })
}
