//! The built-in puzzles, each with its stars. The one in focus fills the screen.

use macroquad::prelude::*;

use crate::app::dialog::{BODY, draw_heading};
use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::input::{Action, Device, Input};
use crate::lab;
use crate::level;
use crate::rules::{Mode, Preset};
use crate::sim::{Star, World};
use crate::store::{GameId, MapSource};
use crate::ui::{Cards, Painter, grid, palette};
use crate::view::hud::CAPTION;

const CARD: Vec2 = vec2(48.0, 34.0);
const MOST_COLUMNS: usize = 12;
const GAP: f32 = 2.0;
const STAR_PITCH: f32 = 12.0;
const HEADING_HEIGHT: f32 = 44.0;
/// A map is loaded only once the focus has rested on its card for this long.
const REST_SECONDS: f32 = 0.12;

pub struct Chooser {
    /// Each puzzle, and the stars earned in it.
    puzzles: Vec<(MapSource, u8)>,
    cards: Cards,
    /// The puzzle in view, which stays while a button has the focus.
    shown: Option<usize>,
    stage: Option<Stage>,
    rested_seconds: f32,
}

impl Chooser {
    pub fn open(shell: &mut Shell) -> Self {
        let with_stars = |name| {
            let game = GameId {
                map: MapSource::BuiltIn(name),
                preset: Preset::Standard,
            };
            let best = shell.toasts.note(shell.store.best(&game, Mode::Puzzle));
            (game.map, best.stars)
        };
        let puzzles = Vec::from_iter(level::built_in_puzzles().into_iter().map(with_stars));
        let mut cards = Cards::default();
        cards.focus = (puzzles.iter().position(|&(_, stars)| stars == 0)).unwrap_or(0);
        Self {
            puzzles,
            cards,
            shown: None,
            stage: None,
            rested_seconds: REST_SECONDS,
        }
    }

    fn game(&self, shell: &mut Shell, index: usize) -> Option<Game> {
        let map = Map::open(self.puzzles[index].0.clone());
        let game = map.and_then(|map| Game::of(Preset::Standard, Mode::Puzzle, Some(map)));
        shell.toasts.report(game)
    }

    fn follow_focus(&mut self, shell: &mut Shell) {
        let focus = self.cards.focus;
        self.rested_seconds += shell.seconds;
        let is_new = focus < self.puzzles.len() && self.shown != Some(focus);
        if is_new && self.rested_seconds >= REST_SECONDS {
            self.shown = Some(focus);
            self.stage = (self.game(shell, focus))
                .map(|game| Stage::new(World::new(game.map.level, game.rules, game.options)));
        }
    }

    fn draw_words(&self, painter: &mut Painter, title: &str) {
        let earned: u32 = self.puzzles.iter().map(|it| it.1.count_ones()).sum();
        let all = self.puzzles.len() * Star::ALL.len();
        let top = Rect {
            h: 1.5 * HEADING_HEIGHT,
            ..painter.view()
        };
        painter.gradient(top, palette::NIGHT, palette::NIGHT.with_alpha(0.0));
        draw_heading(painter, title, &format!("{earned} of {all} stars"), 3.0);
    }

    fn draw_cards(&self, painter: &mut Painter, places: &[Rect]) {
        for (number, (&(_, stars), place)) in (1..).zip(self.puzzles.iter().zip(places)) {
            let top = place.center() - Vec2::Y * CARD.y / 2.0;
            painter.text(&format!("{number}"), top + Vec2::Y * 4.0, BODY);
            for (star, side) in Star::ALL.into_iter().zip([-1.0, 0.0, 1.0]) {
                let at = top + vec2(side * STAR_PITCH, 22.0);
                draw_star(painter, at, stars & star.bit() != 0);
            }
        }
    }
}

pub fn draw_star(painter: &mut Painter, at: Vec2, is_earned: bool) {
    let empty = if is_earned { "" } else { "-empty" };
    painter.sprite(&format!("icon/star{empty}"), at);
}

/// The room for `count` cards, over a row of buttons at the bottom, and how many go in a row.
fn lay_out(painter: &Painter, count: usize) -> (Rect, usize) {
    let (view, row) = (painter.view(), painter.row_height());
    let pitch = CARD.max(Vec2::splat(row)) + GAP;
    let rows = count.div_ceil(((view.w / pitch.x) as usize).clamp(1, MOST_COLUMNS));
    let columns = count.div_ceil(rows.max(1));
    let size = pitch * vec2(columns as f32, rows as f32) - GAP;
    let left = (view.center().x - size.x / 2.0).round();
    let top = (view.bottom() - row - 3.0 * GAP - size.y).floor();
    (Rect::new(left, top, size.x, size.y), columns)
}

impl Screen for Chooser {
    fn name(&self) -> String {
        "puzzles".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        self.follow_focus(shell);
        self.draw_backdrop(shell);
        let game = self.stage.as_ref().map(|stage| &stage.world.level().game);
        let title = game.and_then(|game| game.title.as_deref());
        self.draw_words(&mut shell.painter, title.unwrap_or("Puzzles"));
        let lesson = game.and_then(|game| lab::find(game.lesson.as_ref()?).ok());

        let (count, focus) = (self.puzzles.len(), self.cards.focus);
        let (area, columns) = lay_out(&shell.painter, count);
        let places = grid(area, count, columns, GAP);
        let back = Rect::new(
            area.x,
            area.bottom() + GAP,
            CARD.x,
            shell.painter.row_height(),
        );
        let chosen = shell.pick(&mut self.cards, input, &places, &[(back, "Back")]);
        self.draw_cards(&mut shell.painter, &places);
        let note = match (input.device, lesson) {
            (Device::Touch, _) => "Tap the lit card to play it.".into(),
            (_, Some(lesson)) => format!("The idea: {}", lesson.title()),
            (_, None) => String::new(),
        };
        let row = Rect { w: area.w, ..back };
        shell.painter.label(&note, row, CAPTION.right());
        if self.cards.focus != focus {
            self.rested_seconds = 0.0;
        }
        match chosen {
            None => Next::pop_if(input.pressed(Action::Back)),
            Some(index) if index == count => Next::Pop,
            Some(index) => {
                (self.game(shell, index)).map_or(Next::Stay, |it| Launch::Play(it).into())
            }
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn draw_backdrop(&mut self, shell: &mut Shell) {
        let view = shell.painter.view();
        let cards = lay_out(&shell.painter, self.puzzles.len()).0;
        let Some(stage) = &mut self.stage else {
            return shell.painter.clear(palette::NIGHT);
        };
        // The frame takes in enough ground above the table to hold the heading.
        let mut frame = stage.world.setting().table.inflated(Vec2::splat(24.0));
        frame.min.y -= HEADING_HEIGHT * 2.0;
        stage.scene.frame = Some(frame);
        stage.scene.bottom_margin = Some(view.bottom() - cards.y);
        stage.pass(shell.seconds);
        stage.draw_world(shell);
    }
}
