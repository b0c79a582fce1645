//! Teaching by doing: each prompt stays until its deed is done.

use super::event::{Chore, Phase};
use super::forecast::{Forecast, Path};
use super::grid::Cell;
use super::parts::{Plot, ticks};
use super::play::{aiming, building};
use super::world::World;
use crate::collision::Vec2;
use crate::level::TILE;
use crate::rules::{Clock, Deed};

/// A lesson that asks for nothing stays this long.
const READING_SECONDS: f32 = 9.0;
/// A well is suggested no further than this along a path from its first crop.
const WELL_TICKS: usize = 120;

/// The next thing to try, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    pub deed: Deed,
    pub at: Option<Vec2>,
}

impl World {
    /// The first deed not yet done that can be done now. `forecast` is this world's own.
    pub fn prompt(&self, forecast: &Forecast) -> Option<Prompt> {
        let (lessons, date) = (&self.rules().lessons, &self.state.calendar);
        let is_teaching = match self.rules().switches.clock {
            Clock::Season => date.day <= lessons.last_day && self.state.options.skipped == 0,
            Clock::EndlessNight => date.clock < ticks(lessons.endless_seconds),
            Clock::OneShower | Clock::EndlessDay => false,
        };
        let deeds = match (date.phase, date.day) {
            _ if !is_teaching => return None,
            (Phase::Night, 1) => &lessons.first_night,
            (Phase::Night, _) => &lessons.later_nights,
            _ => &lessons.day,
        };
        let mut unlearned = deeds
            .iter()
            .filter(|deed| !self.state.ledger.learned.contains(deed));
        unlearned.find_map(|&deed| prompt_for(self, deed, forecast))
    }
}

fn prompt_for(world: &World, deed: Deed, forecast: &Forecast) -> Option<Prompt> {
    let (state, level, rules) = (&world.state, world.level(), world.rules());
    let (farmer, purse, field) = (&state.farmer, &state.purse, &state.land.field);
    let plot = |is_wanted: &dyn Fn(&Plot) -> bool| {
        farmer.nearest(
            field
                .iter()
                .filter(|plot| is_wanted(plot))
                .map(|plot| plot.cell.centre(level)),
        )
    };
    let is_ripe = |plot: &Plot| plot.plant.is_some_and(|plant| plant.is_ripe(rules));
    let anywhere = |is_possible: bool| is_possible.then_some(Prompt { deed, at: None });
    let is_first_day = state.calendar.day == 1;
    let mut sparks = forecast.paths.iter().filter(|path| !path.is_stone);
    let feeding = Vec::from_iter(sparks.clone().filter(|path| !path.fed.is_empty()));
    // One deflector catches only part of a stream that runs between two rows of tiles, so once a
    // piece has been turned, a quarter of the paths will do.
    let has_turned = (state.land.table.pieces.iter()).any(|piece| piece.turn.degrees() != 0);
    let is_aimed = feeding.len() * if has_turned { 4 } else { 2 } >= sparks.clone().count();
    let at = match deed {
        Deed::Walk | Deed::Dash => return anywhere(true),
        Deed::Shield | Deed::Sling => {
            let has_target = state
                .meteors
                .iter()
                .any(|meteor| meteor.rock.is_stone(rules));
            return anywhere(has_target || rules.meteors.stone_size == 0);
        }
        Deed::Flip => return anywhere(world.terrain.has_flippers()),
        Deed::StartNight => return anywhere(world.may_build()),
        Deed::Ripen => {
            let is_early = state.calendar.clock < ticks(READING_SECONDS);
            return anywhere(is_early && field.plants().next().is_some());
        }
        Deed::Pay => return anywhere(world.next_payment().is_some() && !is_first_day),
        Deed::Pick if !state.ledger.learned.contains(&Deed::Harvest) => plot(&is_ripe),
        Deed::Tend if state.calendar.day == 2 => {
            plot(&|plot| plot.plant.is_some() && !plot.watered && !is_ripe(plot))
        }
        Deed::Hoe => farmer.nearest(Cell::farmable(level).map(|cell| cell.centre(level))),
        Deed::Sow => plot(&|plot| plot.plant.is_none()),
        Deed::Water => plot(&|plot| plot.plant.is_some() && !plot.watered),
        Deed::SowRow if !purse.seeds.is_empty() => aiming::field_centre(world),
        Deed::Harvest => plot(&is_ripe),
        Deed::Chop => farmer.nearest(
            state
                .orchard
                .iter()
                .filter(|tree| tree.regrowing == 0)
                .map(|tree| tree.at),
        ),
        Deed::Build if purse.wood > 0 && !field.is_empty() => aiming::lanes(world)
            .first()
            .map(|lane| lane.from.lerp(lane.to, 0.35)),
        Deed::Sleep if is_first_day => level.bed.map(|bed| bed.centre()),
        Deed::Sell if !is_first_day && (purse.harvest_worth(rules) > 0 || purse.stardust > 0) => {
            level.trader.map(|stall| stall.centre())
        }
        Deed::Collect => farmer.nearest(state.stardust.iter().map(|dust| dust.position)),
        Deed::Plant if is_first_day && !purse.seeds.is_empty() => {
            let middle = world.setting.field?;
            let bare = Cell::farmable(level)
                .filter(|&cell| matches!(world.tending(cell), Ok(Chore::Sow(_))));
            bare.map(|cell| cell.centre(level))
                .min_by_key(|tile| tile.distance(middle) as u32)
        }
        Deed::Place if is_first_day => beside_the_field(world, &Vec::from_iter(sparks)),
        // One stray spark on a crop is not a stream that has been aimed.
        Deed::Feed if is_first_day && field.plants().next().is_some() && !is_aimed => {
            let mut pieces = state.land.table.pieces.iter();
            let turning = pieces.find(|piece| rules.pieces[piece.kind].turns());
            turning.map(|piece| piece.cell.centre(level))
        }
        Deed::Bank if is_first_day && sparks.all(|path| path.coins == 0) => {
            best_well(world, &feeding)
        }
        _ => None,
    };
    at.is_some().then_some(Prompt { deed, at })
}

/// The free tiles that `points` cross.
fn free_tiles<'a>(world: &'a World, points: &'a [Vec2]) -> impl Iterator<Item = Vec2> {
    let (level, kind) = (world.level(), world.rules().pieces.ids().next());
    let cells = points.iter().map(|&point| Cell::at(level, point));
    let is_free = move |cell: &Cell| kind.is_some_and(|kind| building::is_free(world, kind, *cell));
    cells.filter(is_free).map(|cell| cell.centre(level))
}

/// Where a deflector would turn the first stream onto the crops: on its middle line, since any one
/// spark may stray a tile from the rest.
fn beside_the_field(world: &World, sparks: &[&Path]) -> Option<Vec2> {
    let field = aiming::field_centre(world).unwrap_or(world.setting.table.centre());
    let band = sparks.first()?.band;
    let stream = Vec::from_iter(sparks.iter().filter(|path| path.band == band));
    let straight = |path: &&&Path| {
        let first_bounce = path.bounces.first().map(|&(at, _)| at);
        let is_straight = |point: &&Vec2| first_bounce.is_none_or(|at| point.distance(at) > TILE);
        path.points.iter().take_while(is_straight).count()
    };
    // The few that a hive or a scarecrow turns aside are no part of the stream.
    let mut lengths = Vec::from_iter(stream.iter().map(straight));
    lengths.sort_unstable();
    let length = lengths[lengths.len() / 2];
    let stream = Vec::from_iter(stream.iter().filter(|path| straight(path) >= length));
    let middle = Vec::from_iter((0..length).map(|tick| {
        stream.iter().map(|path| path.points[tick]).sum::<Vec2>() / stream.len() as f32
    }));
    free_tiles(world, &middle).min_by_key(|tile| tile.distance(field) as u32)
}

/// The free tile that most of these paths pass closely, once they have fed a crop.
fn best_well(world: &World, paths: &[&Path]) -> Option<Vec2> {
    let ways = Vec::from_iter(
        paths
            .iter()
            .filter_map(|path| path.points.get(path.fed[0].1..)),
    );
    let mut tiles: Vec<Vec2> = ways
        .iter()
        .flat_map(|way| {
            // A spark takes several ticks to cross a tile, and this runs every frame.
            let mut points = Vec::from_iter(
                way.iter()
                    .take(WELL_TICKS)
                    .map(|&at| world.cell_centre(world.cell_at(at))),
            );
            points.dedup();
            Vec::from_iter(free_tiles(world, &points))
        })
        .collect();
    tiles.retain(|&tile| !world.cell_at(tile).is_farmable(world.level()));
    let misses = |tile: &Vec2| {
        let is_near = |point: &Vec2| point.distance(*tile) < TILE / 2.0;
        ways.iter()
            .filter(|way| !way.iter().take(WELL_TICKS).any(is_near))
            .count()
    };
    tiles.into_iter().min_by_key(misses)
}
