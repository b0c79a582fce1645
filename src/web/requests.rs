//! Turns the links that the visitor follows, and the files that they drop, into launches.

use std::process::ExitCode;

use macroquad::time::get_frame_time;

use super::drops::{Drops, Opened};
use super::pile::Files;
use super::verification::Verification;
use crate::app::{self, Game, Launch, Map, Playback};
use crate::lab;
use crate::platform::page::{self, Request};
use crate::platform::window::{self, Failure};
use crate::rules::{Mode, Preset};
use crate::store::MapSource;
use crate::tick::TICKS_PER_SECOND;

/// The part of a frame that goes to checking a replay, and the most seconds that this may be.
const CHECKING_SHARE: f64 = 0.4;
const LONGEST_CHECK: f64 = 0.2;
/// An hour. A longer replay is checked only as it is watched.
const MOST_TICKS_CHECKED: u64 = 3600 * TICKS_PER_SECOND as u64;

/// Starts the game on the page's canvas, and returns while it runs.
pub fn run() -> ExitCode {
    window::open(app::NAME, serve()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

async fn serve() -> Result<(), Failure> {
    let mut requests = Requests::default();
    let mut launch = requests.poll().unwrap_or(Launch::Title);
    // A page has nothing to quit to.
    loop {
        if let Err(failure) = app::run_with(launch, || requests.poll()).await {
            page::alert(&failure.to_string());
        }
        launch = Launch::Title;
        macroquad::window::next_frame().await;
    }
}

#[derive(Default)]
struct Requests {
    drops: Drops,
    verification: Option<Verification>,
}

impl Requests {
    /// Called once a frame. A request that cannot be met is explained, and the game goes on.
    fn poll(&mut self) -> Option<Launch> {
        self.verify();
        let launch = match page::take_request()? {
            Request::Link(link) => {
                *self = Self::default();
                Ok(follow(&link))
            }
            Request::Pack { link, files } => {
                self.drops = Drops::default();
                // As a reload must, this goes on with a saved season.
                let launch = self.open(files).map(|launch| match launch {
                    Launch::Play(game) => Launch::Continue(game),
                    other => other,
                });
                launch.inspect(|_| page::show_link(&link))
            }
            Request::Drop(files) => self.open(files).inspect(|_| page::show_link("")),
        };
        launch
            .inspect_err(|failure| page::alert(&failure.to_string()))
            .ok()
    }

    fn open(&mut self, files: Files) -> Result<Launch, Failure> {
        let opened = self.drops.open(files)?;
        self.verification = None;
        match opened {
            Opened::Map {
                name,
                level,
                is_again,
            } => {
                let name = name.to_string_lossy().into_owned();
                let mode = level.game.mode.unwrap_or(Mode::Farm);
                let map = Map::new(MapSource::Dropped(name.clone()), *level);
                let game = Game::of(Preset::default(), mode, Some(map))?;
                page::keep_map(&name, self.drops.files());
                Ok(match is_again {
                    true => Launch::Continue(game),
                    false => Launch::Play(game),
                })
            }
            Opened::Replay(replay, level) => {
                let world = replay.world(level.clone())?;
                self.verification = (replay.ticks <= MOST_TICKS_CHECKED)
                    .then(|| Verification::new((*replay).clone(), world));
                Ok(Launch::Replay(Playback::new(*replay, level)?))
            }
        }
    }

    fn verify(&mut self) {
        let Some(verification) = &mut self.verification else {
            return;
        };
        let seconds = f64::from(get_frame_time()) * CHECKING_SHARE;
        match verification.advance(seconds.min(LONGEST_CHECK)) {
            None => return,
            Some(Ok(verdict)) => page::notify(&verdict),
            Some(Err(error)) => page::alert(&error.to_string()),
        }
        self.verification = None;
    }
}

/// `lab` and `lab/NAME` open the lab; any other link opens the title screen.
fn follow(link: &str) -> Launch {
    let mut parts = link.split('/').map(str::trim).filter(|it| !it.is_empty());
    if !parts
        .next()
        .is_some_and(|it| it.eq_ignore_ascii_case("lab"))
    {
        return Launch::Title;
    }
    let lesson = parts.next().and_then(|name| {
        let found = lab::find(name);
        found
            .inspect_err(|error| page::notify(&error.to_string()))
            .ok()
    });
    Launch::Lab(lesson.unwrap_or_default())
}
