//! The way into the game of release 1, and its Dodge.

use super::start_over::{new_season, resume};
use crate::app::dialog::draw_note_dialog;
use crate::app::launch::{Game, Launch};
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::rules::{Mode, Preset};
use crate::store::GameId;
use crate::ui::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Start(Mode),
    Back,
}

pub struct Classic {
    menu: Menu,
    choices: Vec<(String, Choice)>,
}

impl Classic {
    pub fn open(shell: &mut Shell) -> Self {
        let [season, dodge] =
            [Mode::Farm, Mode::Dodge].map(|mode| GameId::built_in(Preset::Classic, mode));
        let saved = shell.toasts.note(shell.store.load_game(&season));
        let dodge = match shell
            .toasts
            .note(shell.store.best(&dodge, Mode::Dodge))
            .score
        {
            0 => "Dodge".into(),
            best => format!("Dodge: best {best}"),
        };
        let mut choices = Vec::from_iter(
            saved.map(|saved| (format!("Continue: day {}", saved.day()), Choice::Continue)),
        );
        choices.extend([
            ("New season".into(), Choice::Start(Mode::Farm)),
            (dodge, Choice::Start(Mode::Dodge)),
            ("Back".into(), Choice::Back),
        ]);
        Self {
            menu: Menu::default(),
            choices,
        }
    }
}

impl Screen for Classic {
    fn name(&self) -> String {
        "classic".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let note = ("Farm by day. By night, bat the stars away.", 2);
        let area = draw_note_dialog(
            &mut shell.painter,
            "Classic",
            note,
            170.0,
            self.choices.len(),
        );
        match shell.choose(&mut self.menu, input, area, &self.choices) {
            None => Next::pop_if(input.pressed(Action::Back)),
            Some(Choice::Back) => Next::Pop,
            Some(Choice::Continue) => resume(shell, &GameId::built_in(Preset::Classic, Mode::Farm)),
            Some(Choice::Start(mode)) => {
                match shell.toasts.report(Game::of(Preset::Classic, mode, None)) {
                    None => Next::Stay,
                    Some(game) if mode == Mode::Farm => new_season(shell, game),
                    Some(game) => Launch::Play(game).into(),
                }
            }
        }
    }
}
