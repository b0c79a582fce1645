//! The pause menu.

use super::earlier::Earlier;
use super::settings::SettingsMenu;
use super::unsaved::Unsaved;
use crate::app::dialog::draw_note_dialog;
use crate::app::launch::Launch;
use crate::app::screen::{Next, Screen};
use crate::app::session::{Session, SharedSession};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::lab::{self, Lab, LessonId};
use crate::platform::page::IS_BROWSER;
use crate::rules::Mode;
use crate::store::SavedGame;
use crate::ui::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    LoadSaved,
    Earlier,
    Restart,
    Lesson(LessonId),
    Overlay,
    Settings,
    Title,
    Quit,
}

pub struct Pause {
    session: SharedSession,
    /// The seasons that are put aside, once they have been read.
    earlier: Option<Vec<SavedGame>>,
    menu: Menu,
}

impl Pause {
    pub fn new(session: SharedSession) -> Self {
        Self {
            session,
            earlier: None,
            menu: Menu::default(),
        }
    }
}

impl Screen for Pause {
    fn name(&self) -> String {
        "paused".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        let read = || session.keeper.earlier_seasons(shell, &session.stage.world);
        let earlier = self.earlier.get_or_insert_with(read);
        let chosen = show_menu(shell, input, &mut self.menu, session, !earlier.is_empty());
        let next = match chosen.or(input.pressed(Action::Back).then_some(Choice::Resume)) {
            None => Next::Stay,
            Some(Choice::Resume) => Next::Pop,
            Some(Choice::Overlay) => {
                session.stage.inspection.is_open = true;
                Next::Pop
            }
            Some(Choice::Lesson(lesson)) => Next::push(Lab::new(lesson)),
            Some(Choice::Settings) => Next::push(SettingsMenu::default()),
            Some(Choice::Restart) => Launch::Play(session.fresh_game()).into(),
            Some(Choice::LoadSaved) => {
                let saved = session.keeper.longer_season.clone();
                Launch::Play(session.fresh_game().resuming(saved)).into()
            }
            Some(Choice::Earlier) => {
                Next::push(Earlier::new(session.fresh_game(), earlier.clone()))
            }
            Some(Choice::Title) => leave(shell, session, Launch::Title.into()),
            Some(Choice::Quit) => leave(shell, session, Next::Quit),
        };
        match next {
            Next::Open(_) | Next::Quit if session.has_unsaved_build() => {
                Next::push(Unsaved::new(self.session.clone(), next))
            }
            _ => next,
        }
    }
}

fn show_menu(
    shell: &mut Shell,
    input: &Input,
    menu: &mut Menu,
    session: &Session,
    has_earlier: bool,
) -> Option<Choice> {
    let is_season = session.stage.world.mode() == Mode::Farm;
    let longer = &session.keeper.longer_season;
    let saves = is_season && longer.is_none() && session.is_players();
    let (title, quit) = match (saves, session.keeper.is_unsaved) {
        (true, false) => ("Save and go to title", "Save and quit"),
        (true, true) => ("Go to title unsaved", "Quit unsaved"),
        (false, _) => ("Title screen", "Quit"),
    };
    let load = longer
        .as_ref()
        .map(|saved| format!("Load my season: day {}", saved.day()));
    let lesson = session.stage.world.level().game.lesson.as_ref();
    let lesson = lesson.and_then(|name| lab::find(name).ok());
    let overlay_key = input.label(Action::Overlay);
    let choices = [
        Some(("Resume", Choice::Resume)),
        load.as_deref().map(|label| (label, Choice::LoadSaved)),
        has_earlier.then_some(("Earlier seasons", Choice::Earlier)),
        (!is_season).then_some(("Restart", Choice::Restart)),
        lesson.map(|lesson| ("Open its lesson", Choice::Lesson(lesson))),
        Some(("Settings", Choice::Settings)),
        overlay_key
            .is_none()
            .then_some(("Show the hitboxes", Choice::Overlay)),
        Some((title, Choice::Title)),
        (!IS_BROWSER).then_some((quit, Choice::Quit)),
    ];
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let tip = overlay_key.map_or(String::new(), |key| {
        format!("{key} in play shows the hitboxes.")
    });
    let area = draw_note_dialog(
        &mut shell.painter,
        "Paused",
        (&tip, 0),
        170.0,
        choices.len(),
    );
    shell.choose(menu, input, area, &choices)
}

/// Stays if saving fails for the first time, so that a season is not lost unawares.
fn leave(shell: &mut Shell, session: &mut Session, next: Next) -> Next {
    if session.keeper.is_unsaved {
        return next;
    }
    session.save(shell);
    if session.keeper.is_unsaved {
        Next::Stay
    } else {
        next
    }
}
