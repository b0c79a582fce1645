//! The player's own packs and maps, and starting the game that a map holds.

use super::start_over::new_season;
use crate::app::dialog::draw_note_dialog;
use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::session::Session;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::level::printable;
use crate::platform::page::{self, IS_BROWSER};
use crate::platform::window::Failure;
use crate::rules::{Clock, Mode, Preset};
use crate::store::OwnMap;
use crate::ui::{Item, Menu};

const WIDTH: f32 = 260.0;
const MAPS_A_PAGE: usize = 6;
const LONGEST_NAME: usize = 36;
const NOTE_LINES: usize = 4;

pub struct OwnMaps {
    maps: Vec<OwnMap>,
    page: usize,
    menu: Menu,
}

impl OwnMaps {
    pub fn open(shell: &Shell) -> Self {
        Self {
            maps: shell.store.own_maps(),
            page: 0,
            menu: Menu::default(),
        }
    }
}

/// The end of a long name is kept, since that is where copies differ.
fn ending(text: &str, most: usize) -> String {
    match text.chars().count().checked_sub(most + 1) {
        None => text.into(),
        Some(extra) => format!("...{}", String::from_iter(text.chars().skip(extra + 4))),
    }
}

/// The middle of a long label goes: its title starts it, and copies differ at its end.
fn shortened(label: &str) -> String {
    let start = String::from_iter(label.chars().take(LONGEST_NAME / 2));
    format!("{start}{}", ending(&label[start.len()..], LONGEST_NAME / 2))
}

impl Screen for OwnMaps {
    fn name(&self) -> String {
        "your maps".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let pages = self.maps.len().div_ceil(MAPS_A_PAGE);
        let shown = (self.maps.chunks(MAPS_A_PAGE).nth(self.page)).unwrap_or_default();
        let labels = Vec::from_iter(shown.iter().map(|map| shortened(&map.label)));
        let page = format!("Page {} of {pages}", self.page + 1);
        let mut items =
            Vec::from_iter((pages > 1).then(|| Item::Pager(&page, &mut self.page, pages)));
        let first = items.len();
        items.extend(labels.iter().map(|label| Item::Button(label)));
        items.extend(IS_BROWSER.then_some(Item::Button("Open a file...")));
        items.push(Item::Button("Back"));

        let painter = &mut shell.painter;
        let folder = ending(
            &printable(&shell.store.folder()),
            (NOTE_LINES - 1) * LONGEST_NAME,
        );
        let note = match IS_BROWSER {
            true => "Open a pack, or drop it on this page. This browser remembers it.".into(),
            false => format!("To list a pack or a map here, put it in {folder}"),
        };
        // Every page has the room of a full one, so that the pager stays under the pointer.
        let rows = first + self.maps.len().min(MAPS_A_PAGE) + usize::from(IS_BROWSER) + 1;
        let area = draw_note_dialog(painter, "Your maps", (&note, 1), WIDTH, rows);
        let chosen = shell.menu(&mut self.menu, input, area, &mut items);
        match chosen.and_then(|row| row.checked_sub(first)) {
            None => Next::pop_if(input.pressed(Action::Back)),
            Some(row) if row < shown.len() => {
                start(shell, Map::open(shown[row].source.clone()), Mode::Farm)
            }
            Some(row) if row == shown.len() && IS_BROWSER => {
                page::choose_files();
                Next::Stay
            }
            Some(_) => Next::Pop,
        }
    }
}

/// Starts the map that follows this session's. With no mode of its own, it keeps the present one.
pub fn start_next(shell: &mut Shell, session: &Session) -> Next {
    let game = session.fresh_game();
    start(shell, game.map.following(), game.rules.mode)
}

fn start(shell: &mut Shell, map: Result<Map, Failure>, usual: Mode) -> Next {
    let game = map.and_then(|map| {
        let mode = map.level.game.mode.unwrap_or(usual);
        Game::of(Preset::Standard, mode, Some(map))
    });
    match shell.toasts.report(game) {
        None => Next::Stay,
        Some(game) if game.rules.switches.clock == Clock::Season => new_season(shell, game),
        Some(game) => Launch::Play(game).into(),
    }
}
