//! Starting a season where one is saved: go on with that, start over, or go back to an earlier one.

use crate::app::dialog::draw_note_dialog;
use crate::app::launch::{Game, Launch};
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::store::{GameId, SavedGame};
use crate::ui::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Start,
    Earlier(usize),
    Back,
}

struct StartOver {
    game: Game,
    /// The day that the saved season has reached.
    day: Option<u32>,
    earlier: Vec<SavedGame>,
    menu: Menu,
}

/// Starts `game`, or asks first if a season is kept for its map.
pub fn new_season(shell: &mut Shell, game: Game) -> Next {
    let day = shell.store.load_game(&game.id()).0.map(|saved| saved.day());
    let earlier = shell.store.earlier_games(&game.id());
    if day.is_none() && earlier.is_empty() {
        return start(game);
    }
    Next::push(StartOver {
        game,
        day,
        earlier,
        menu: Menu::default(),
    })
}

/// Reads the save afresh: another window may have gone on with it while this one waited.
pub fn resume(shell: &mut Shell, game: &GameId) -> Next {
    match shell.toasts.note(shell.store.load_game(game)) {
        Some(saved) => play(shell, saved),
        None => Launch::Title.into(),
    }
}

fn play(shell: &mut Shell, saved: SavedGame) -> Next {
    let game = shell.toasts.report(Game::resume(saved));
    game.map_or(Next::Stay, |game| Launch::Play(game).into())
}

fn start(game: Game) -> Next {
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
        let mut choices = Vec::from_iter(
            self.day
                .map(|day| (format!("Go on from day {day}"), Choice::Continue)),
        );
        choices.push(("Start a new season".into(), Choice::Start));
        let earlier = self.earlier.iter().enumerate();
        choices.extend(earlier.map(|(index, saved)| {
            (
                format!("Get back an earlier one: day {}", saved.day()),
                Choice::Earlier(index),
            )
        }));
        choices.push(("Back".into(), Choice::Back));

        let note = (
            "A season that you replace is put aside, and can be got back here.",
            2,
        );
        let area = draw_note_dialog(
            &mut shell.painter,
            "Start over?",
            note,
            200.0,
            choices.len(),
        );
        match shell.choose(&mut self.menu, input, area, &choices) {
            Some(Choice::Continue) => resume(shell, &self.game.id()),
            Some(Choice::Start) => start(self.game.clone()),
            Some(Choice::Earlier(index)) => play(shell, self.earlier[index].clone()),
            Some(Choice::Back) => Next::Pop,
            None => Next::pop_if(input.pressed(Action::Back)),
        }
    }
}
