//! What a game is played on and by: the level, and the rules as the map and charms leave them.

use std::sync::Arc;

use super::grid::Cell;
use crate::collision::{Aabb, Vec2, vec2};
use crate::level::game::{MapGame, OwnMeteor};
use crate::level::{Level, TILE};
use crate::meteorites::{COLOURS, Kind, Rock, SIZES};
use crate::rules::{Clock, Id, Rules};

/// The table of a map that marks none. A map little larger than this is all table.
const TABLE_SIZE: Vec2 = vec2(18.0 * TILE, 10.0 * TILE);
const SMALL_MAP: Vec2 = vec2(24.0 * TILE, 20.0 * TILE);

/// What a game is started from, beside its level and rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub seed: u64,
    /// The season cannot be lost: the last heart stays, and days go on until all is paid.
    pub gentle: bool,
    /// 0 is the first. The harder ones are [`Rules::tiers`].
    pub tier: u8,
    /// How many nights were skipped at the start. Such a game keeps no score.
    pub skipped: u32,
    /// A puzzle starts with its answer built.
    pub solution: bool,
}

impl Options {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub struct Setting {
    pub level: Arc<Level>,
    /// The rules that the game was started with. Saves and replays hold these.
    pub given: Arc<Rules>,
    /// The rules in force.
    pub rules: Arc<Rules>,
    /// Where the pinball is played.
    pub table: Aabb,
    /// The farmable cell nearest to the middle of them all.
    pub field: Option<Vec2>,
    /// One for each of the map's own meteors.
    pub own_rocks: Vec<Rock>,
    /// The rules in force, less the charms.
    plain: Arc<Rules>,
}

impl Setting {
    pub fn new(level: Arc<Level>, given: Arc<Rules>, options: Options) -> Self {
        let rules = Arc::new(rules_on_map(&level, &given, options));
        let cells = Cell::farmable(&level).map(|cell| cell.centre(&level));
        let middle = Aabb::around(cells.clone()).unwrap_or_default().centre();
        let field = cells.min_by_key(|cell| cell.distance(middle) as u32);
        Self {
            table: table(&level, field.unwrap_or(level.start)),
            field,
            own_rocks: level
                .game
                .own_meteors
                .iter()
                .map(|own| Rock::own(&own.mask))
                .collect(),
            level,
            given,
            plain: rules.clone(),
            rules,
        }
    }

    pub(super) fn wear(&mut self, charms: &[Id]) {
        self.rules = Arc::new(self.plain.with_charms(charms));
    }

    /// The map's own game, if these rules heed it.
    pub fn map_game(&self) -> Option<&MapGame> {
        self.rules.switches.map_game.then_some(&self.level.game)
    }

    /// Whether the map lets the stall sell the crop, charm or ware of this name.
    pub fn stocks(&self, name: &str) -> bool {
        let listed = self.map_game().and_then(|game| game.shop.as_ref());
        listed.is_none_or(|ids| ids.iter().any(|id| &**id == name))
    }

    /// The map's own meteor that `rock` is, if it is one.
    pub fn own_meteor(&self, rock: Rock) -> Option<&OwnMeteor> {
        let index = self.own_rocks.iter().position(|&own| own == rock)?;
        self.level.game.own_meteors.get(index)
    }

    /// Whether there is such a meteor, in the catalogue or on this map.
    pub fn has_rock(&self, rock: Rock) -> bool {
        match rock.kind {
            Kind::Own(_) => self.own_rocks.contains(&rock),
            _ => rock.size < SIZES && rock.colour < COLOURS,
        }
    }

    pub fn is_season(&self) -> bool {
        self.rules.switches.clock == Clock::Season
    }
}

fn rules_on_map(level: &Level, given: &Rules, options: Options) -> Rules {
    let game = given.switches.map_game.then_some(&level.game);
    let mut rules = given.clone();
    let table = game.and_then(|game| game.table);
    rules.switches.rim |=
        rules.switches.rim_if_table && table.is_some_and(|it| !it.encloses(&level.bounds));
    // The map's files were checked as it loaded. Any that do not fit an older save's rules are skipped.
    for changes in game.iter().flat_map(|game| &game.changes) {
        rules = rules.changed(changes).unwrap_or(rules);
    }
    let can_sell = level.trader.is_some() || rules.switches.mail_order;
    let has_own_showers = game.is_some_and(|game| !game.showers.is_empty());
    if (level.farmable.is_empty() || !can_sell || has_own_showers)
        && rules.switches.clock == Clock::Season
    {
        // The rules' own targets are out of reach here, so surviving wins.
        (rules.season.goal, rules.season.payments) = (None, Vec::new());
    }
    if let Some(game) = game {
        heed(game, &mut rules);
    }
    let season = &mut rules.season;
    season
        .payments
        .retain(|payment| payment.day <= season.nights);
    season.payments.sort_by_key(|payment| payment.day);
    rules.switches.roofs_shelter &= season.goal.is_some();
    if let Some(tier) = options
        .tier
        .checked_sub(1)
        .and_then(|index| rules.tiers.get(usize::from(index)))
    {
        let raise = |coins: &mut u32| *coins = (*coins as f32 * tier.payments / 10.0) as u32 * 10;
        season
            .payments
            .iter_mut()
            .for_each(|payment| raise(&mut payment.coins));
        season
            .stones
            .iter_mut()
            .for_each(|factor| *factor *= tier.stones);
    }
    rules
}

fn heed(game: &MapGame, rules: &mut Rules) {
    let season = &mut rules.season;
    season.nights = game.nights.unwrap_or(season.nights);
    if let Some(seconds) = game
        .day_length
        .filter(|_| rules.switches.clock == Clock::Season)
    {
        season.dusk_seconds = season.dusk_seconds.min(seconds / 2.0);
        season.day_seconds = seconds - season.dusk_seconds;
        season.idle_day_seconds = season.day_seconds;
    }
    if game.goal.is_some() {
        (season.goal, season.payments) = (game.goal, Vec::new());
    }
    if let Some(payments) = &game.payments {
        season.payments.clone_from(payments);
    }
    rules.farmer.hearts = game.hearts.unwrap_or(rules.farmer.hearts);
    rules.start.coins = game.coins.unwrap_or(rules.start.coins);
    if let Some(allowed) = &game.allowed_charms {
        rules.charms.retain(|charm| allowed.contains(&charm.id));
    }
    // A puzzle that lists no pieces offers those of its answer.
    let is_puzzle = rules.switches.clock == Clock::OneShower;
    for piece in rules.pieces.iter_mut() {
        if let Some(allowed) = &game.allowed_pieces {
            let entry = allowed.iter().find(|(id, _)| *id == piece.id);
            piece.stock = entry.map_or(Some(0), |&(_, most)| most);
            piece.from_day = 0;
        } else if is_puzzle && !game.solution.is_empty() {
            let needed = game
                .solution
                .iter()
                .filter(|placed| placed.kind == piece.id);
            piece.stock = Some(needed.count() as u32);
        }
    }
}

fn table(level: &Level, focus: Vec2) -> Aabb {
    let bounds = level.bounds;
    let is_all_table = bounds.size().cmple(SMALL_MAP).all() || !level.game.showers.is_empty();
    level.game.table.unwrap_or_else(|| {
        let size = if is_all_table {
            bounds.size()
        } else {
            TABLE_SIZE.min(bounds.size())
        };
        let corner = ((focus - size / 2.0) / level.tile_size).floor() * level.tile_size;
        Aabb::from_corner(corner.min(bounds.max - size).max(bounds.min), size)
    })
}
