//! The JSON that `starfall sim` prints.

use serde::Serialize;

use crate::rules::{Id, Mode, Payment};
use crate::sim::{Meteor, Outcome, Phase, World};
use crate::store;

/// One line of output, in the map's own pixels.
#[derive(Serialize)]
pub struct Report {
    tick: u64,
    hash: String,
    outcome: &'static str,
    score: u32,
    player: PlayerReport,
    meteors: Vec<MeteorReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    season: Option<SeasonReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f32,
    y: f32,
    health: u8,
}

#[derive(Serialize)]
struct MeteorReport {
    id: u32,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    angle: f32,
    spin: f32,
    size: u8,
    mass: f32,
    inertia: f32,
    kind: String,
    colour: u8,
    charge: u8,
}

#[derive(Serialize)]
struct SeasonReport {
    day: u32,
    phase: &'static str,
    coins: u32,
    goal: Option<u32>,
    crops: usize,
    fences: usize,
    pieces: usize,
    charms: Vec<Id>,
    payment: Option<Payment>,
    meteors: u32,
    batted: u32,
    shot: u32,
    best_chain: u32,
    stardust: u32,
    hearts_lost: u32,
    crops_lost: u32,
    fences_lost: u32,
    earned: u32,
    bounces: u32,
    meteor_hits: u32,
    collected: u32,
}

impl Report {
    pub fn of(world: &World) -> Self {
        let (state, scale) = (world.state(), world.level().scale);
        let player = state.farmer.position / scale;
        let has_season = !matches!(world.mode(), Mode::Dodge | Mode::Sandbox);
        Self {
            tick: state.tick,
            hash: store::hash(world).to_string(),
            outcome: match state.outcome {
                Outcome::Playing => "playing",
                Outcome::Won => "won",
                Outcome::Lost => "lost",
            },
            score: state.ledger.score,
            player: PlayerReport {
                x: player.x,
                y: player.y,
                health: state.farmer.health,
            },
            meteors: state
                .meteors
                .iter()
                .map(|meteor| MeteorReport::of(meteor, world))
                .collect(),
            season: has_season.then(|| SeasonReport::of(world)),
        }
    }
}

impl SeasonReport {
    fn of(world: &World) -> Self {
        let state = world.state();
        let (total, table) = (state.ledger.total, &state.land.table);
        Self {
            day: state.calendar.day,
            phase: match state.calendar.phase {
                Phase::Day => "day",
                Phase::Dusk => "dusk",
                Phase::Night => "night",
            },
            coins: state.purse.coins,
            goal: world.goal(),
            crops: state.land.field.plants().count(),
            fences: table.count(Id::of("fence")) as usize,
            pieces: table.pieces.len(),
            charms: state.purse.charms.clone(),
            payment: world.next_payment(),
            meteors: total.meteors,
            batted: total.batted,
            shot: total.shot,
            best_chain: total.best_chain,
            stardust: total.stardust,
            hearts_lost: total.hearts_lost,
            crops_lost: total.crops_lost,
            fences_lost: total.fences_lost,
            earned: total.earned,
            bounces: total.bounces,
            meteor_hits: total.meteor_hits,
            collected: total.collected,
        }
    }
}

impl MeteorReport {
    fn of(meteor: &Meteor, world: &World) -> Self {
        let scale = world.level().scale;
        let (position, velocity) = (meteor.position / scale, meteor.velocity / scale);
        Self {
            id: meteor.id,
            x: position.x,
            y: position.y,
            vx: velocity.x,
            vy: velocity.y,
            angle: meteor.angle,
            spin: meteor.spin,
            size: meteor.rock.size,
            mass: meteor.rock.mass(),
            inertia: meteor.rock.inertia() / (scale * scale),
            kind: match world.setting().own_meteor(meteor.rock) {
                Some(own) => own.id.into(),
                None => format!("{:?}", meteor.rock.kind),
            },
            colour: meteor.rock.colour + 1,
            charge: meteor.charge,
        }
    }
}
