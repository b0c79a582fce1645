//! The title screen, with the autoplayer farming behind it.

use macroquad::prelude::*;

use super::settings::SettingsMenu;
use super::start_over::new_season;
use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::input::Input;
use crate::lab::{Lab, LessonId};
use crate::platform::page::IS_BROWSER;
use crate::platform::window::Failure;
use crate::rules::{Mode, Preset};
use crate::sim::{Autoplayer, Options, Outcome, World};
use crate::store::{GameId, MapSource, SavedGame};
use crate::ui::{Menu, Painter, Style, palette};
use crate::view::hud::{CAPTION, MARGIN};

/// The demonstration opens late on its second day: the field is green, and night is near.
const HEAD_START_TICKS: u32 = 10_500;
const MENU_WIDTH: f32 = 150.0;
const LOGO: Vec2 = vec2(280.0, 130.0);
/// From this width the menu stands to one side of the farmer.
const WIDE: f32 = 520.0;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    NewSeason,
    Dodge,
    Lab,
    Settings,
    Quit,
}

pub struct Title {
    farm: Game,
    stage: Stage,
    farmer: Autoplayer,
    menu: Menu,
    saved: Option<SavedGame>,
    best_dodge: u32,
}

impl Screen for Title {
    fn name(&self) -> String {
        "title".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        self.show_farm(shell);
        let chosen = self.show_menu(shell, input);
        chosen.map_or(Next::Stay, |choice| self.act(shell, choice))
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn draw_backdrop(&mut self, shell: &mut Shell) {
        self.show_farm(shell);
    }
}

impl Title {
    pub fn open(shell: &mut Shell) -> Result<Self, Failure> {
        let [season, dodge] = [Mode::Farm, Mode::Dodge].map(|mode| {
            let rules = Preset::default()
                .rules(mode)
                .expect("every preset has these modes");
            GameId::new(&MapSource::default_for(&rules), &rules)
        });
        // In a checkout the farm may be in the middle of an edit.
        let farm = match shell.toasts.report(Map::open(season.map.clone())) {
            Some(farm) => farm,
            None => Map::new(season.map.clone(), season.map.load()?),
        };
        let farm = Game::of(season.preset, Mode::Farm, Some(farm))?;
        let (stage, farmer) = demonstration(&farm);
        let last = shell.store.last_played().filter(|last| *last != season);
        let mut load = |game| shell.toasts.note(shell.store.load_game(game));
        let saved = last.as_ref().and_then(&mut load).or_else(|| load(&season));
        let best_dodge = shell
            .toasts
            .note(shell.store.best(&dodge, Mode::Dodge))
            .score;
        Ok(Self {
            farm,
            stage,
            farmer,
            menu: Menu::default(),
            saved,
            best_dodge,
        })
    }

    fn show_farm(&mut self, shell: &mut Shell) {
        if self.stage.world.state().outcome != Outcome::Playing {
            (self.stage, self.farmer) = demonstration(&self.farm);
        }
        for _ in 0..self.stage.pass(shell.seconds) {
            self.stage
                .step_quietly(self.farmer.input(&self.stage.world));
        }
        let view = shell.painter.view();
        // An interface unit is two world pixels.
        let aside = if view.w < WIDE {
            -0.33 * view.w
        } else {
            -0.22 * view.w
        };
        self.stage.scene.framing = vec2(2.0 * aside, 0.0);
        self.stage.draw_world(shell);
    }

    fn show_menu(&mut self, shell: &mut Shell, input: &Input) -> Option<Choice> {
        let resume = self
            .saved
            .as_ref()
            .map(|saved| format!("Continue: day {}", saved.day()));
        let dodge = match self.best_dodge {
            0 => "Dodge".into(),
            best => format!("Dodge: best {best}"),
        };
        let mut choices: Vec<_> = resume
            .iter()
            .map(|label| (label.as_str(), Choice::Continue))
            .collect();
        choices.extend([
            ("New season", Choice::NewSeason),
            (&dodge, Choice::Dodge),
            ("Collision lab", Choice::Lab),
            ("Settings", Choice::Settings),
        ]);
        choices.extend((!IS_BROWSER).then_some(("Quit", Choice::Quit)));

        let area = draw_heading(&mut shell.painter, choices.len());
        let chosen = shell.choose(&mut self.menu, input, area, &choices);
        let hint = self.hint(choices[self.menu.focus].1);
        let view = shell.painter.view();
        let width = shell.painter.measure(&hint, CAPTION).x;
        let left = (area.center().x - width / 2.0).max(MARGIN);
        shell.painter.paragraph(
            &hint,
            vec2(left, area.bottom() + 6.0),
            view.w - left - MARGIN,
            CAPTION,
        );
        chosen
    }

    fn hint(&self, choice: Choice) -> String {
        match (choice, self.saved.as_ref().map(|saved| &saved.map.source)) {
            (Choice::Continue, Some(map @ MapSource::File(_))) => {
                format!("Go back to {}.", map.file_name())
            }
            (Choice::Continue, _) => "Go back to your farm.".into(),
            (Choice::NewSeason, _) => "Farm by day. By night, bat the stars away.".into(),
            (Choice::Dodge, _) => "One pen, and a shower that never ends.".into(),
            (Choice::Lab, _) => "See how each kind of collision works.".into(),
            (Choice::Settings, _) => "Sound, screen and controls.".into(),
            (Choice::Quit, _) => String::new(),
        }
    }

    fn act(&mut self, shell: &mut Shell, choice: Choice) -> Next {
        let game = match choice {
            Choice::Continue => self.saved.clone().map(Game::resume),
            Choice::Dodge => Some(Game::of(Preset::default(), Mode::Dodge, None)),
            Choice::Lab => return Next::push(Lab::new(LessonId::default())),
            Choice::Quit => return Next::Quit,
            Choice::NewSeason => return new_season(shell, &self.farm.map.source),
            Choice::Settings => return Next::push(SettingsMenu::default()),
        };
        game.and_then(|game| shell.toasts.report(game))
            .map_or(Next::Stay, |game| Launch::Play(game).into())
    }
}

fn demonstration(farm: &Game) -> (Stage, Autoplayer) {
    let options = Options::seeded(Game::fresh_seed());
    let mut world = World::new(farm.map.level.clone(), farm.rules.clone(), options);
    let mut farmer = Autoplayer::new();
    for _ in 0..HEAD_START_TICKS {
        world.step(farmer.input(&world));
    }
    (Stage::new(world), farmer)
}

/// Draws the logo, and returns the place for a menu of `rows` under it.
fn draw_heading(painter: &mut Painter, rows: usize) -> Rect {
    let view = painter.view();
    let middle = if view.w < WIDE {
        view.w.min(LOGO.x + 16.0) / 2.0
    } else {
        (0.28 * view.w).round()
    };
    let height = Menu::height(rows);
    let top = ((view.h - LOGO.y - height - 20.0) / 2.0).max(0.0).round();
    painter.gradient(
        Rect {
            h: 0.6 * view.h,
            ..view
        },
        palette::NIGHT.with_alpha(0.55),
        palette::NIGHT.with_alpha(0.0),
    );
    painter.sprite("logo", vec2(middle, top + LOGO.y / 2.0));
    let version = concat!("v", env!("CARGO_PKG_VERSION"));
    painter.text(
        version,
        view.size() - vec2(MARGIN, 14.0),
        Style {
            colour: palette::GREY,
            ..CAPTION.right()
        },
    );
    Rect::new(middle - MENU_WIDTH / 2.0, top + LOGO.y, MENU_WIDTH, height)
}
