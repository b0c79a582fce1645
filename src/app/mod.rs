//! The screens, and the loop that shows one of them each frame.

mod clock;
mod input;
mod inspection;
mod map;
mod menus;
mod play;
mod shell;
mod stage;
mod title;
mod toasts;
mod viewer;

use macroquad::prelude::*;

use crate::lab::{Lab, LessonId};
use crate::platform::page;
use crate::platform::window::Failure;
pub use map::Map;
pub use play::Game;
use play::Play;
use shell::Shell;
use title::Title;
use toasts::Toasts;
pub use viewer::Playback;
use viewer::Viewer;

/// The window's title.
pub const NAME: &str = "Starfall Farm";

/// What to show.
pub enum Launch {
    Title,
    Play(Game),
    Lab(LessonId),
    Replay(Playback),
}

/// How a screen ends its frame.
enum Next {
    Stay,
    Open(Box<Launch>),
    /// To the screen before, if it is waiting, or else to the title.
    Back,
    Quit,
}

impl From<Launch> for Next {
    fn from(launch: Launch) -> Self {
        Self::Open(Box::new(launch))
    }
}

enum Screen {
    Title(Box<Title>),
    Play(Box<Play>),
    Replay(Box<Viewer>),
    /// With the screen that it goes back to, which waits meanwhile.
    Lab(Box<Lab>, Option<Box<Screen>>),
}

/// Runs the game in a window that is already open, until the player leaves.
pub async fn run(launch: Launch) -> Result<(), Failure> {
    // Closing the window only asks us to quit, so that there is time to save.
    prevent_quit();
    let mut shell = Shell::open();
    let mut screen = Screen::open(&mut shell, launch, None)?;
    loop {
        shell.begin_frame();
        let next = screen.frame(&mut shell);
        shell.end_frame();
        if page::is_leaving() {
            screen.save(&mut shell);
        }
        match next {
            _ if is_quit_requested() => return screen.close(&mut shell),
            Next::Quit => return screen.close(&mut shell),
            Next::Stay => {}
            Next::Back => screen = screen.back(&mut shell)?,
            Next::Open(launch) => screen = Screen::open(&mut shell, *launch, Some(screen))?,
        }
        shell.announce(screen.name());
        next_frame().await;
    }
}

impl Screen {
    fn open(shell: &mut Shell, launch: Launch, mut last: Option<Self>) -> Result<Self, Failure> {
        if let Some(last) = &mut last {
            last.save(shell);
        }
        shell.forget_input();
        Ok(match launch {
            Launch::Title => Self::Title(Box::new(Title::open(shell)?)),
            Launch::Play(game) => Self::Play(Box::new(Play::start(shell, game))),
            Launch::Replay(playback) => Self::Replay(Box::new(Viewer::new(playback))),
            Launch::Lab(lesson) => Self::Lab(Box::new(Lab::new(lesson)), last.map(Box::new)),
        })
    }

    fn back(self, shell: &mut Shell) -> Result<Self, Failure> {
        match self {
            Self::Lab(_, Some(waiting)) => Ok(*waiting),
            _ => Self::open(shell, Launch::Title, Some(self)),
        }
    }

    /// Nobody will see a toast now, so what cannot be saved is an error.
    fn close(mut self, shell: &mut Shell) -> Result<(), Failure> {
        shell.toasts = Toasts::default();
        self.save(shell);
        shell.save_settings();
        shell
            .toasts
            .first()
            .map_or(Ok(()), |trouble| Err(trouble.into()))
    }

    fn frame(&mut self, shell: &mut Shell) -> Next {
        match self {
            Self::Title(title) => title.frame(shell),
            Self::Play(play) => play.frame(shell),
            Self::Replay(viewer) => viewer.frame(shell),
            Self::Lab(lab, _) => {
                shell.audio.set_music(None);
                shell.audio.set_ambience(None);
                let stays = lab.frame(&mut shell.painter, &shell.input, shell.seconds);
                shell.controls.spend_all();
                if stays { Next::Stay } else { Next::Back }
            }
        }
    }

    /// Keeps what would be lost if the program ended now.
    fn save(&mut self, shell: &mut Shell) {
        if let Self::Play(play) = self {
            play.save(shell);
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Title(_) => "title".into(),
            Self::Play(play) => play.name(),
            Self::Replay(_) => "replay".into(),
            Self::Lab(lab, _) => format!("lab/{}", lab.lesson().name()),
        }
    }
}
