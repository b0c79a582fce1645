//! The JSON that `starfall sim` prints.

use serde::Serialize;

use crate::meteorites::Kind;
use crate::sim::{Meteor, Mode, Outcome, Phase, Tally, World};

/// One line of output, in the map's own pixels.
#[derive(Serialize)]
pub struct Report {
    tick: u64,
    hash: String,
    outcome: Outcome,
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
    kind: Kind,
    colour: u8,
}

#[derive(Serialize)]
struct SeasonReport {
    day: u32,
    phase: Phase,
    coins: u32,
    goal: Option<u32>,
    crops: usize,
    fences: usize,
    #[serde(flatten)]
    total: Tally,
}

impl Report {
    pub fn of(world: &World) -> Self {
        let (state, scale) = (world.state(), world.level().scale);
        let player = state.player.position / scale;
        Self {
            tick: state.tick,
            hash: format!("{:016x}", world.hash()),
            outcome: state.outcome,
            score: state.score,
            player: PlayerReport {
                x: player.x,
                y: player.y,
                health: state.player.health,
            },
            meteors: state
                .meteors
                .iter()
                .map(|meteor| MeteorReport::of(meteor, scale))
                .collect(),
            season: (world.mode() == Mode::Farm).then(|| SeasonReport {
                day: state.season.day,
                phase: state.season.phase,
                coins: state.pocket.coins,
                goal: world.goal(),
                crops: state
                    .plots
                    .iter()
                    .filter(|plot| plot.plant.is_some())
                    .count(),
                fences: state.fences.len(),
                total: state.season.total,
            }),
        }
    }
}

impl MeteorReport {
    fn of(meteor: &Meteor, scale: f32) -> Self {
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
            kind: meteor.rock.kind,
            colour: meteor.rock.colour + 1,
        }
    }
}
