//! Asks before a new season replaces a saved one.

use macroquad::prelude::*;

use crate::app::dialog::{TEXT, draw_dialog, foot};
use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::rules::{Mode, Preset};

use crate::store::{GameId, MapSource};
use crate::ui::Menu;

struct StartOver {
    map: MapSource,
    /// The day that the saved season has reached.
    day: u32,
    menu: Menu,
}

/// Starts a season on `map`, or asks first if one is saved there.
pub fn new_season(shell: &mut Shell, map: &MapSource) -> Next {
    match shell
        .store
        .load_game(&GameId {
            map: map.clone(),
            preset: Preset::default(),
        })
        .0
    {
        None => start(shell, map),
        Some(saved) => Next::push(StartOver {
            map: map.clone(),
            day: saved.day(),
            menu: Menu::default(),
        }),
    }
}

fn start(shell: &mut Shell, map: &MapSource) -> Next {
    // Read again, in case it was edited while the title showed.
    let game =
        Map::open(map.clone()).and_then(|map| Game::of(Preset::default(), Mode::Farm, Some(map)));
    let Some(game) = shell.toasts.report(game) else {
        return Next::Stay;
    };
    Launch::Play(Game {
        replaces_save: true,
        ..game
    })
    .into()
}

impl Screen for StartOver {
    fn name(&self) -> String {
        "start over".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let (painter, day) = (&mut shell.painter, self.day);
        let body = draw_dialog(painter, "Start over?", vec2(190.0, 30.0 + Menu::height(2)));
        let warning = format!("A new season replaces the one that you left on day {day}.");
        painter.paragraph(&warning, body.point(), body.w, TEXT.centred());
        let choices = [("Keep it", false), ("Start a new season", true)];
        match shell.choose(&mut self.menu, input, foot(body, 2), &choices) {
            Some(true) => start(shell, &self.map),
            Some(false) => Next::Pop,
            None => Next::pop_if(input.pressed(Action::Back)),
        }
    }
}
