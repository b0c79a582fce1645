//! The autoplayer's night behind the title.

use macroquad::miniquad::date::now;

use crate::app::launch::Game;
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::sim::{Autoplayer, Options, Outcome, Phase, World};
use crate::tick::TICKS_PER_SECOND;

/// It plays a night from the middle of a season, which is busier than the first.
const NIGHTS_SKIPPED: u32 = 2;
/// The day and the quiet start of the night are rushed through, with this much of each frame.
const RUSH_SECONDS: f64 = 0.015;
const QUIET_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Demonstration {
    pub stage: Stage,
    game: Game,
    farmer: Autoplayer,
}

impl Demonstration {
    pub fn new(game: Game) -> Self {
        Self {
            stage: Stage::new(fresh_world(&game)),
            game,
            farmer: Autoplayer::new(),
        }
    }

    pub fn show(&mut self, shell: &mut Shell) {
        let world = &mut self.stage.world;
        if world.state().outcome != Outcome::Playing
            || world.state().calendar.day > NIGHTS_SKIPPED + 1
        {
            (*world, self.farmer) = (fresh_world(&self.game), Autoplayer::new());
        }
        let deadline = now() + RUSH_SECONDS;
        while is_quiet(world) && now() < deadline {
            for _ in 0..TICKS_PER_SECOND {
                world.step(self.farmer.input(world));
            }
        }
        for _ in 0..self.stage.pass(shell.seconds) {
            self.stage
                .step_quietly(self.farmer.input(&self.stage.world));
        }
        self.stage.draw_world(shell);
        // The night starts over too often for its music to follow it.
        shell.audio.set_music(Some("music-day"));
    }
}

fn is_quiet(world: &World) -> bool {
    let date = &world.state().calendar;
    world.state().outcome == Outcome::Playing
        && (date.phase != Phase::Night || date.clock < QUIET_TICKS)
}

fn fresh_world(game: &Game) -> World {
    let options = Options {
        skipped: NIGHTS_SKIPPED,
        gentle: true,
        ..Options::seeded(Game::fresh_seed())
    };
    World::new(game.map.level.clone(), game.rules.clone(), options)
}
