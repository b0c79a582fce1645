//! Getting back a season that was put aside, from the pause menu.

use crate::app::dialog::draw_note_dialog;
use crate::app::launch::{Game, Launch};
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::store::SavedGame;
use crate::ui::Menu;

pub struct Earlier {
    /// A new game on the same map.
    game: Game,
    seasons: Vec<SavedGame>,
    menu: Menu,
}

impl Earlier {
    pub fn new(game: Game, seasons: Vec<SavedGame>) -> Self {
        let menu = Menu::default();
        Self {
            game,
            seasons,
            menu,
        }
    }
}

impl Screen for Earlier {
    fn name(&self) -> String {
        "earlier seasons".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let label = |saved: &SavedGame| format!("Get back the one on day {}", saved.day());
        let mut choices = Vec::from_iter(self.seasons.iter().map(|it| (label(it), Some(it))));
        choices.push(("Back".into(), None));
        let note = ("The saved season is put aside in its turn.", 1);
        let area = draw_note_dialog(
            &mut shell.painter,
            "Earlier seasons",
            note,
            200.0,
            choices.len(),
        );
        match shell.choose(&mut self.menu, input, area, &choices) {
            Some(Some(saved)) => {
                Launch::Play(self.game.clone().resuming(Some(saved.clone()))).into()
            }
            Some(None) => Next::Pop,
            None => Next::pop_if(input.pressed(Action::Back)),
        }
    }
}
