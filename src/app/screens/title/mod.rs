//! The title screen.

mod demonstration;

use macroquad::prelude::*;

use super::classic::Classic;
use super::farms::{FARMS, Farms};
use super::own_maps::OwnMaps;
use super::puzzles::Chooser;
use super::settings::SettingsMenu;
use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::Input;
use crate::lab::{Lab, LessonId};
use crate::platform::page::IS_BROWSER;
use crate::platform::window::Failure;
use crate::rules::{Mode, Preset};
use crate::store::{GameId, MapSource};
use crate::ui::{Cards, Menu, Painter, ROW_HEIGHT, Style, grid, inset, palette};
use crate::view::hud::{CAPTION, MARGIN, draw_plate};
use demonstration::Demonstration;

const MENU_WIDTH: f32 = 180.0;
const LOGO: Vec2 = vec2(280.0, 130.0);
const HINT_HEIGHT: f32 = 20.0;
/// From this width the menu stands to one side of the table.
const WIDE: f32 = 520.0;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    NewSeason,
    Play(Mode),
    Puzzles,
    OwnMaps,
    Classic,
    Lab,
    Settings,
    Quit,
}

/// A label, what it does, and a line about it.
type Entry = (String, Choice, String);

pub struct Title {
    demonstration: Demonstration,
    buttons: Cards,
    /// These take a row each, and the others go two to a row.
    seasons: Vec<Entry>,
    others: Vec<Entry>,
    newest: Option<GameId>,
}

impl Screen for Title {
    fn name(&self) -> String {
        "title".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        self.draw_backdrop(shell);
        let chosen = self.show_menu(shell, input);
        chosen.map_or(Next::Stay, |choice| self.act(shell, choice))
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn draw_backdrop(&mut self, shell: &mut Shell) {
        self.demonstration.show(shell);
    }
}

impl Title {
    pub fn open(shell: &mut Shell) -> Result<Self, Failure> {
        let source = MapSource::BuiltIn(FARMS[0].0.into());
        // In a checkout the farm may be in the middle of an edit.
        let farm = match shell.toasts.report(Map::open(source.clone())) {
            Some(farm) => farm,
            None => Map::new(source.clone(), source.load()?),
        };
        let (newest, resume) = newest_season(shell).unzip();
        let entry = |label: &str, choice, hint: &str| (label.into(), choice, hint.into());
        let new_season = entry(
            "New season",
            Choice::NewSeason,
            "Build a pinball table by day. Play the stars by night.",
        );
        let dodge = match shell
            .toasts
            .note(shell.store.best(
                &GameId::built_in(Preset::Standard, Mode::Dodge),
                Mode::Dodge,
            ))
            .score
        {
            0 => "One pen, and a shower that never ends.".into(),
            best => format!("A shower that never ends. Your best is {best}."),
        };
        let mut others = vec![
            entry(
                "Puzzles",
                Choice::Puzzles,
                "One shower, a few pieces and a goal.",
            ),
            entry(
                "Classic",
                Choice::Classic,
                "The first Starfall Farm, just as it was.",
            ),
            entry("Dodge", Choice::Play(Mode::Dodge), &dodge),
            entry(
                "Workshop",
                Choice::Play(Mode::Workshop),
                "Every piece is free, and meteors are on tap.",
            ),
            entry(
                "Collision lab",
                Choice::Lab,
                "See how each kind of collision works.",
            ),
            entry("Settings", Choice::Settings, "Sound, screen and controls."),
        ];
        let own = entry(
            "Your maps",
            Choice::OwnMaps,
            "Play a pack or a map made in Tiled.",
        );
        others.insert(others.len() - 1, own);
        others.extend((!IS_BROWSER).then(|| entry("Quit", Choice::Quit, "")));
        Ok(Self {
            demonstration: Demonstration::new(Game::of(Preset::Standard, Mode::Farm, Some(farm))?),
            buttons: Cards::default(),
            seasons: resume.into_iter().chain([new_season]).collect(),
            others,
            newest,
        })
    }

    fn show_menu(&mut self, shell: &mut Shell, input: &Input) -> Option<Choice> {
        let (wide, paired) = (self.seasons.len(), self.others.len().div_ceil(2));
        let area = draw_heading(&mut shell.painter, wide + paired);
        let rows = grid(area, wide + paired, 1, 2.0);
        let pairs = rows[wide].combine_with(rows[wide + paired - 1]);
        let places = rows[..wide]
            .iter()
            .copied()
            .chain(grid(pairs, self.others.len(), 2, 2.0));
        let entries: Vec<_> = self.seasons.iter().chain(&self.others).collect();
        let buttons: Vec<_> = places
            .zip(&entries)
            .map(|(place, entry)| (place, entry.0.as_str()))
            .collect();
        let chosen = shell.pick(&mut self.buttons, input, &[], &buttons);

        let (painter, hint) = (&mut shell.painter, &entries[self.buttons.focus].2);
        draw_hint(painter, hint, area);
        chosen.map(|index| entries[index].1)
    }

    fn act(&self, shell: &mut Shell, choice: Choice) -> Next {
        match choice {
            Choice::Continue => self
                .newest
                .as_ref()
                .map_or(Next::Stay, |game| super::start_over::resume(shell, game)),
            Choice::NewSeason => Next::push(Farms::open(shell)),
            Choice::Play(mode) => {
                let game = shell.toasts.report(Game::of(Preset::Standard, mode, None));
                game.map_or(Next::Stay, |game| Launch::Play(game).into())
            }
            Choice::Puzzles => Next::push(Chooser::open(shell)),
            Choice::OwnMaps => Next::push(OwnMaps::open(shell)),
            Choice::Classic => Next::push(Classic::open(shell)),
            Choice::Lab => Next::push(Lab::new(LessonId::default())),
            Choice::Settings => Next::push(SettingsMenu::default()),
            Choice::Quit => Next::Quit,
        }
    }
}

/// The season that was saved last or, if that one is over, any on a built-in farm.
fn newest_season(shell: &mut Shell) -> Option<(GameId, Entry)> {
    let farms = FARMS.map(|(file, _)| GameId {
        map: MapSource::BuiltIn(file.into()),
        preset: Preset::Standard,
    });
    let classic = GameId::built_in(Preset::Classic, Mode::Farm);
    let mut games = shell
        .store
        .last_played()
        .into_iter()
        .chain(farms)
        .chain([classic]);
    games.find_map(|game| {
        let day = shell.toasts.note(shell.store.load_game(&game))?.day();
        let place = match &game.map {
            MapSource::BuiltIn(_) => "your farm".into(),
            map => map.file_name(),
        };
        let (label, hint) = match game.preset {
            Preset::Classic => (
                format!("Continue Classic: day {day}"),
                format!("Go back to {place}, by the old rules."),
            ),
            Preset::Standard => (
                format!("Continue: day {day}"),
                format!("Go back to {place}."),
            ),
        };
        Some((game, (label, Choice::Continue, hint)))
    })
}

/// Under the menu, on a plate, since sparks fly behind it.
fn draw_hint(painter: &mut Painter, hint: &str, menu: Rect) {
    let room = painter.view().w - 2.0 * MARGIN;
    let lines = painter.wrap(hint, room, CAPTION).join("\n");
    let size = painter.measure(&lines, CAPTION);
    let left = (menu.center().x - size.x / 2.0)
        .min(MARGIN + room - size.x)
        .max(MARGIN);
    let area = Rect::new(left.round(), menu.bottom() + 5.0, size.x, size.y);
    if !hint.is_empty() {
        draw_plate(painter, inset(area, vec2(-4.0, -1.0)));
        painter.label(&lines, area, CAPTION.centred());
    }
}

/// Draws the logo, and returns the place for a menu of `rows`: under it, or on a short screen beside it.
fn draw_heading(painter: &mut Painter, rows: usize) -> Rect {
    let view = painter.view();
    let height = Menu::height(painter, rows);
    // A finger's rows are taller, and look better wider.
    let width = MENU_WIDTH + 3.0 * (painter.row_height() - ROW_HEIGHT);
    let centred = |height: f32| ((view.h - height - HINT_HEIGHT) / 2.0).max(0.0).round();
    let (logo, menu) = if LOGO.y + height + HINT_HEIGHT > view.h && view.w >= LOGO.x + width {
        let gap = ((view.w - LOGO.x - width) / 3.0).round();
        let logo = vec2(gap + LOGO.x / 2.0, centred(0.0));
        (logo, vec2(view.w - gap - width / 2.0, centred(height)))
    } else {
        let middle = match view.w {
            width if width < view.h => width / 2.0,
            width if width < WIDE => width.min(LOGO.x + 16.0) / 2.0,
            width => 0.28 * width,
        };
        // The menu matters more than the logo, which is the first to be cut off.
        let top = (centred(LOGO.y + height) + LOGO.y).min(view.h - height);
        let menu = vec2(middle.round(), top);
        (menu - Vec2::Y * LOGO.y / 2.0, menu)
    };
    painter.gradient(
        Rect {
            h: 0.6 * view.h,
            ..view
        },
        palette::NIGHT.with_alpha(0.55),
        palette::NIGHT.with_alpha(0.0),
    );
    painter.sprite("logo", logo);
    let version = concat!("v", env!("CARGO_PKG_VERSION"));
    painter.text(
        version,
        view.size() - vec2(MARGIN, 14.0),
        Style {
            colour: palette::GREY,
            ..CAPTION.right()
        },
    );
    Rect::new(menu.x - width / 2.0, menu.y, width, height)
}
