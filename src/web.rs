//! What stands in for the command line in a browser: links and dropped files choose what runs.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::task::Poll;

use crate::app::{self, Game, Launch, Map, Playback};
use crate::lab::{self, LessonId};
use crate::level::{self, Source};
use crate::platform::page::{self, Request};
use crate::platform::window::{self, Failure};
use crate::rules::{Mode, Preset};

use crate::store::{MapSource, Replay};

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Starts the game on the page's canvas, and returns while it runs.
pub fn run() -> ExitCode {
    window::open(app::NAME, serve()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Runs the app a frame at a time, and starts it afresh for each request that can be met.
fn serve() -> impl Future<Output = Result<(), Failure>> {
    let mut running = Box::pin(app::run(Launch::Title));
    let mut drops = Drops::default();
    poll_fn(move |context| {
        if let Some(request) = page::take_request() {
            page::tell("");
            let launch = match request {
                Request::Link(link) => follow(&link).inspect(|_| drops = Drops::default()),
                Request::Drop { newest, files } => drops.open(&newest, files),
            };
            match launch {
                Ok(launch) => running = Box::pin(app::run(launch)),
                Err(failure) => page::tell(&failure.to_string()),
            }
        }
        // A page has nothing to quit to.
        if let Poll::Ready(ending) = running.as_mut().poll(context) {
            page::tell(
                &ending
                    .err()
                    .map(|failure| failure.to_string())
                    .unwrap_or_default(),
            );
            running = Box::pin(app::run(Launch::Title));
        }
        Poll::Pending
    })
}

/// `lab` and `lab/NAME` open the lab; any other link opens the title screen.
fn follow(link: &str) -> Result<Launch, Failure> {
    Ok(match link.split_once('/').unwrap_or((link, "")) {
        ("lab", "") => Launch::Lab(LessonId::default()),
        ("lab", lesson) => Launch::Lab(lab::find(lesson)?),
        _ => Launch::Title,
    })
}

/// Remembers what was dropped last, since the next drop may be a file that it lacked.
#[derive(Default)]
struct Drops {
    subject: Option<Subject>,
    /// The files of what is running. `None` while the subject has not opened.
    in_use: Option<Vec<PathBuf>>,
}

enum Subject {
    Map(PathBuf),
    Replay(PathBuf),
}

impl Drops {
    fn open(&mut self, newest: &[PathBuf], mut files: Files) -> Result<Launch, Failure> {
        let fresh = files
            .clone()
            .into_iter()
            .filter(|(path, _)| newest.contains(path));
        let subject = Subject::among(fresh.collect());
        if subject.is_none()
            && self
                .in_use
                .as_ref()
                .is_some_and(|used| !mends(used, newest))
        {
            return Err(
                "That is not a map, a replay, or a file of this map. The game goes on.".into(),
            );
        }
        (self.subject, self.in_use) = (subject.or(self.subject.take()), None);
        let launch = match &self.subject {
            Some(Subject::Map(path)) => play(path, files),
            Some(Subject::Replay(path)) => {
                let bytes = files.remove(path).unwrap_or_default();
                watch(Replay::parse(&path.to_string_lossy(), &bytes)?, files)
            }
            None => Err("Now drop the map itself: a .tmx or .tmj file.".into()),
        }?;
        self.in_use = Some(match &launch {
            Launch::Play(game) => game.map.level.files.iter().cloned().collect(),
            _ => Vec::new(),
        });
        Ok(launch)
    }
}

/// Whether a drop holds a new copy of one of the files in use.
fn mends(used: &[PathBuf], dropped: &[PathBuf]) -> bool {
    let is_used = |new: &PathBuf| used.iter().any(|old| old.file_name() == new.file_name());
    dropped.iter().any(is_used)
}

impl Subject {
    fn among(files: Files) -> Option<Self> {
        let replay = files.iter().find(|(_, bytes)| Replay::is_in(bytes));
        let replay = replay.map(|(path, _)| Self::Replay(path.clone()));
        replay.or_else(|| Source::Memory(files).find_map().map(Self::Map))
    }
}

fn play(path: &Path, files: Files) -> Result<Launch, Failure> {
    let level = level::load(&Source::Memory(files), path).map_err(|error| {
        format!("{error}\n\nA missing or mended file can be dropped by itself.")
    })?;
    let source = MapSource::Dropped(path.to_string_lossy().into_owned());
    let mode = level.game.mode.unwrap_or(Mode::Farm);
    Game::of(Preset::default(), mode, Some(Map::new(source, level))).map(Launch::Play)
}

fn watch(replay: Replay, files: Files) -> Result<Launch, Failure> {
    let level = match &replay.map.source {
        built_in @ MapSource::BuiltIn(_) => built_in.load()?,
        other => {
            let name = other.file_name();
            let path = files.keys().find(|path| path.ends_with(&name)).cloned();
            let path = path.ok_or(format!("Now drop {name}, the map of this replay."))?;
            level::load(&Source::Memory(files), &path)?
        }
    };
    let level = replay.map.fit(Arc::new(level))?;
    let hash = replay.verify(level.clone())?;
    page::tell(&format!("The replay ends on hash {hash}, as recorded."));
    Ok(Launch::Replay(Playback::new(replay, level)?))
}
