//! Hill climbing: try one small change to the plan, and keep it if it pays for itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::estimate::{Estimator, SAMPLES, income};
use super::plan::{Placement, Plan, Post};
use super::probe::Takings;
use super::strategy::Strategy;
use crate::collision::Vec2;
use crate::rules::{Id, Response, Side};
use crate::sim::{Cell, Turn, World};

/// The changes tried in a day, and in a tick: about a millisecond's worth.
const TRIALS: u32 = 2000;
const TRIALS_A_TICK: u32 = 8;
/// From this trial on the pieces stay put, and only the crops and the post change.
const SETTLED: u32 = TRIALS * 9 / 10;
/// The share of an estimate that it counts on when a payment is near.
const TRUST: f32 = 0.5;
/// The share of what a piece adds tonight that it is taken to add on each later night.
const LASTING: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Search {
    pub plan: Plan,
    strategy: Strategy,
    estimator: Estimator,
    /// What each sample brings under the plan.
    takings: Vec<Takings>,
    /// Places that the probes cross, where a piece would meet them.
    traffic: Vec<Vec2>,
    /// What it may buy.
    kinds: Vec<Id>,
    crops: Vec<Id>,
    /// Tiles of the box round the field, whose pieces stay.
    ring: Vec<Cell>,
    /// That of the world which it was begun on.
    revision: u64,
    trials: u32,
    rng: Xoshiro256PlusPlus,
}

impl Search {
    pub fn new(world: &World, strategy: Strategy) -> Self {
        let (state, rules) = (world.state(), world.rules());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(state.options.seed ^ state.tick);
        let estimator = Estimator::new(world, !strategy.watches, &mut rng);
        let is_for_coins = |id: &Id| strategy.pieces.has(id) && rules.pieces[*id].price > 0;
        let is_stocked = |id: &Id| strategy.crops.has(id) && world.setting().stocks(id);
        let mut search = Self {
            plan: Plan::as_built(world, &estimator.board.field),
            strategy,
            estimator,
            takings: Vec::new(),
            traffic: Vec::new(),
            kinds: (world.pieces_on_sale().into_iter().filter(is_for_coins)).collect(),
            crops: rules.crops.ids().filter(is_stocked).collect(),
            ring: Vec::new(),
            revision: world.revision(),
            trials: 0,
            rng,
        };
        search.box_in(world);
        search.takings = search.estimator.run_all(world, &search.plan);
        search.note_traffic(world, 0);
        search
    }

    /// Whether the world is still as it was, which an edit to the map can change.
    pub fn fits(&self, world: &World) -> bool {
        self.revision == world.revision()
    }

    pub fn sites(&self) -> &[Cell] {
        &self.estimator.board.sites
    }

    pub fn income(&self, world: &World) -> f32 {
        income(world.rules(), &self.plan, &self.takings)
    }

    /// Thinks for a tick. Returns whether the plan is final.
    pub fn advance(&mut self, world: &World) -> bool {
        for _ in 0..TRIALS_A_TICK {
            self.trials += 1;
            if self.trials == SETTLED && self.strategy.scatters {
                self.scatter(world);
            }
            if let Some(changed) = self.change(world) {
                self.judge(world, changed);
            }
        }
        self.trials >= TRIALS
    }

    fn judge(&mut self, world: &World, plan: Plan) {
        let (rules, cost) = (world.rules(), plan.cost(world));
        let (old_cost, old_income) = (self.plan.cost(world), self.income(world));
        if cost.0 + cost.1 > (world.state().purse.coins as f32).max(old_cost.0 + old_cost.1) {
            return;
        }
        let to_beat = self.merit(world, old_income, old_cost);
        self.estimator.board.lay_out(world, rules, &plan);
        let (first, mut takings) = (self.trials as usize % SAMPLES, self.takings.clone());
        for done in 1..=SAMPLES {
            let sample = (first + done) % SAMPLES;
            takings[sample] = self.estimator.run(rules, &plan, sample, |_| {});
            // The samples still to come are taken to gain as those so far have.
            let gain = (income(rules, &plan, &takings) - old_income) * SAMPLES as f32 / done as f32;
            if self.merit(world, old_income + gain, cost) <= to_beat {
                return;
            }
        }
        (self.plan, self.takings) = (plan, takings);
        self.note_traffic(world, first);
    }

    fn note_traffic(&mut self, world: &World, sample: usize) {
        self.traffic.clear();
        let visit = |at| self.traffic.push(at);
        self.estimator.run(world.rules(), &self.plan, sample, visit);
    }

    /// Tonight's income, less its cost and less any threat to the next payment.
    fn merit(&self, world: &World, income: f32, (pieces, seeds): (f32, f32)) -> f32 {
        let (state, nights) = (world.state(), world.rules().season.nights);
        // Early in the search only a bargain is bought, so that the coins go to the best first.
        let thrift = 1.0 + 3.0 * (1.0 - self.trials as f32 / (0.6 * TRIALS as f32)).max(0.0);
        let payback = 1.0 + LASTING * nights_to_come(world, nights);
        let shortfall = world.next_payment().map_or(0.0, |payment| {
            let nights = 1.0 + nights_to_come(world, payment.day);
            let left = state.purse.coins as f32 - pieces - seeds;
            (payment.coins as f32 - left - TRUST * income * nights).max(0.0) / nights
        });
        income - seeds - pieces * thrift / payback - 2.0 * shortfall
    }

    /// The plan with one thing changed, or nothing if that change cannot be made.
    fn change(&mut self, world: &World) -> Option<Plan> {
        let mut plan = self.plan.clone();
        let choices = if self.trials < SETTLED { 20 } else { 4 };
        match self.rng.random_range(0..choices) {
            0 | 1 => self.sow(&mut plan)?,
            2 | 3 => self.move_post(world, &mut plan)?,
            4..9 => self.buy(world, &mut plan)?,
            9 => {
                let index = self.any_piece()?;
                plan.pieces.remove(index).from.is_none().then_some(())?;
                if self.rng.random() {
                    self.buy(world, &mut plan)?;
                }
            }
            choice => {
                let index = self.any_piece()?;
                let piece = plan.pieces.remove(index);
                let (cell, turn) = match choice {
                    10..16 => (self.busy_cell(world)?, self.any_turn()),
                    16..18 => (self.beside(piece.cell), piece.turn.by(self.either_way())),
                    _ if !world.rules().pieces[piece.kind].turns() => return None,
                    18 => (piece.cell, piece.turn.by(self.either_way())),
                    _ => (piece.cell, self.any_turn()),
                };
                self.has_room(world, &plan, piece.kind, cell)
                    .then_some(())?;
                plan.pieces.push(Placement {
                    cell,
                    turn,
                    ..piece
                });
            }
        }
        let blocks_post = |post: Post| plan.is_taken(world.cell_at(post.at));
        (!plan.post.is_some_and(blocks_post)).then_some(plan)
    }

    /// Changes the crop of one empty bed, or of many.
    fn sow(&mut self, plan: &mut Plan) -> Option<()> {
        let choice = self.rng.random_range(0..=self.crops.len());
        let crop = self.crops.get(choice).copied();
        let mut beds: Vec<_> = (plan.beds.iter_mut())
            .filter(|bed| bed.growth.is_none() && bed.crop != crop)
            .collect();
        (!beds.is_empty()).then_some(())?;
        let first = self.rng.random_range(0..beds.len());
        let count = *[1, 1, 3, usize::MAX].choose(&mut self.rng)?;
        beds.rotate_left(first);
        beds.into_iter().take(count).for_each(|bed| bed.crop = crop);
        Some(())
    }

    fn move_post(&mut self, world: &World, plan: &mut Plan) -> Option<()> {
        let cell = self.busy_cell(world).filter(|_| !self.strategy.watches)?;
        plan.post = Some(Post {
            at: world.cell_centre(cell),
            facing: *Side::ALL.choose(&mut self.rng)?,
        });
        self.estimator.board.is_site(cell).then_some(())
    }

    fn buy(&mut self, world: &World, plan: &mut Plan) -> Option<()> {
        let (kind, cell) = (*self.kinds.choose(&mut self.rng)?, self.busy_cell(world)?);
        let is_allowed =
            plan.pieces.len() < self.strategy.most_pieces && self.has_room(world, plan, kind, cell);
        plan.pieces.push(Placement {
            kind,
            cell,
            turn: self.any_turn(),
            from: None,
        });
        is_allowed.then_some(())
    }

    fn is_free(&self, plan: &Plan, cell: Cell) -> bool {
        self.estimator.board.is_site(cell) && !plan.is_taken(cell)
    }

    /// Solid pieces side by side make a pocket, where a probe rattles but a crowd only jams.
    fn has_room(&self, world: &World, plan: &Plan, kind: Id, cell: Cell) -> bool {
        let is_solid = |kind| world.rules().pieces[kind].surface.meteors == Response::Bounce;
        let crowds = |other: &Placement| {
            (other.cell.x - cell.x).abs() + (other.cell.y - cell.y).abs() == 1
                && is_solid(other.kind)
        };
        let at = world.cell_centre(cell);
        let is_at_landing = world.tonight().showers.iter().any(|shower| {
            shower.sizes[0] < world.rules().meteors.stone_size
                && shower.area.closest_point(at).distance(at) < self.strategy.landing_room
        });
        let is_in_the_way = is_at_landing || plan.pieces.iter().any(crowds);
        self.is_free(plan, cell) && !(is_solid(kind) && is_in_the_way)
    }

    fn any_piece(&mut self) -> Option<usize> {
        let index = self.rng.random_range(0..self.plan.pieces.len().max(1));
        let piece = self.plan.pieces.get(index)?;
        (!self.ring.contains(&piece.cell)).then_some(index)
    }

    fn busy_cell(&mut self, world: &World) -> Option<Cell> {
        Some(world.cell_at(*self.traffic.choose(&mut self.rng)?))
    }

    fn beside(&mut self, cell: Cell) -> Cell {
        cell.offset((self.either_way(), self.either_way()))
    }

    fn either_way(&mut self) -> i32 {
        self.rng.random_range(-1..=1)
    }

    fn any_turn(&mut self) -> Turn {
        Turn::new(self.rng.random_range(0..Turn::STEPS))
    }

    fn scatter(&mut self, world: &World) {
        let mut sites = self.estimator.board.sites.clone();
        sites.shuffle(&mut self.rng);
        sites.truncate(self.plan.pieces.len());
        for (index, cell) in sites.into_iter().enumerate() {
            let turn = self.any_turn();
            let piece = &mut self.plan.pieces[index];
            (piece.cell, piece.turn) = (cell, turn);
        }
        self.plan.post = None;
        self.takings = self.estimator.run_all(world, &self.plan);
        self.note_traffic(world, 0);
    }

    /// Plans as much of the strategy's box as half the coins will buy.
    fn box_in(&mut self, world: &World) {
        let kind = self.strategy.boxes_with.map(Id::of);
        let Some(kind) = kind.filter(|&kind| world.price(kind).is_ok()) else {
            return;
        };
        for bed in self.estimator.board.field.clone() {
            for side in Cell::SIDES {
                let cell = bed.offset(side);
                self.ring.push(cell);
                if self.is_free(&self.plan, cell) {
                    self.plan.pieces.push(Placement {
                        kind,
                        cell,
                        turn: self.turn_across(cell),
                        from: None,
                    });
                    if 2.0 * self.plan.cost(world).0 > world.state().purse.coins as f32 {
                        self.plan.pieces.pop();
                    }
                }
            }
        }
    }

    /// The turn that lays a piece along the edge of the beds beside it.
    fn turn_across(&self, cell: Cell) -> Turn {
        let beds = (Cell::SIDES.into_iter())
            .filter(|&side| self.estimator.board.field.contains(&cell.offset(side)));
        let (x, y) = beds.fold((0, 0), |sum, side| (sum.0 + side.0, sum.1 + side.1));
        Turn::nearest(libm::atan2f(x as f32, -y as f32))
    }
}

/// The sparks of the nights after this one, up to night `last`, as a multiple of tonight's.
fn nights_to_come(world: &World, last: u32) -> f32 {
    let (today, sparks) = (world.state().calendar.day, &world.rules().season.sparks);
    let on = |day: u32| *(sparks.get(day as usize - 1).or(sparks.last())).unwrap_or(&1.0);
    let later = (today + 1..=last).take(sparks.len().max(1));
    later.map(on).sum::<f32>() / on(today).max(0.1)
}
