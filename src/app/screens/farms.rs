//! The choice of a farm for a new season. The one in focus fills the screen.

use macroquad::prelude::*;

use super::start_over::new_season;
use super::tiers::{Tiers, draw_stars};
use crate::app::dialog::{BODY, NAME, draw_choice_hint, draw_heading};
use crate::app::launch::Game;
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::input::{Action, Input};
use crate::level::{TILE, printable};
use crate::rules::{Mode, Preset};
use crate::sim::World;
use crate::store::MapSource;
use crate::ui::{CARD_FRAME, Cards, Painter, ROW_HEIGHT, Style, grid, inset, palette};

/// Each built-in farm's map, and a word about it.
pub const FARMS: [(&str, &str); 3] = [
    ("farm.tmx", "Open ground and one field. Start here."),
    (
        "millpond.tmx",
        "A windmill flings sparks, and a pond drinks them.",
    ),
    (
        "orchard.tmx",
        "Trees to bounce off, and hives that feed the crops.",
    ),
];

const CARD: Vec2 = vec2(160.0, 84.0);
const GAP: f32 = 4.0;

struct Farm {
    game: Game,
    about: &'static str,
    tiers_won: u8,
    saved_day: Option<u32>,
    /// Made when it is first looked at.
    stage: Option<Stage>,
}

pub struct Farms {
    farms: Vec<Farm>,
    cards: Cards,
    /// The farm in view, which stays while the Back button has the focus.
    shown: usize,
}

impl Farms {
    pub fn open(shell: &mut Shell) -> Self {
        let farm = |(file, about): (&str, _)| {
            let map = Map::open(MapSource::BuiltIn(file.into()));
            let game = shell
                .toasts
                .report(map.and_then(|map| Game::of(Preset::Standard, Mode::Farm, Some(map))))?;
            let tiers_won = shell
                .toasts
                .note(shell.store.best(&game.id(), Mode::Farm))
                .tiers_won;
            let saved_day = shell
                .toasts
                .note(shell.store.load_game(&game.id()))
                .map(|saved| saved.day());
            Some(Farm {
                game,
                about,
                tiers_won,
                saved_day,
                stage: None,
            })
        };
        Self {
            farms: FARMS.into_iter().filter_map(farm).collect(),
            cards: Cards::default(),
            shown: 0,
        }
    }
}

/// The room for `count` cards, over a row of buttons at the bottom, and how many go in a row.
fn lay_out(painter: &Painter, count: usize) -> (Rect, usize) {
    let (view, row) = (painter.view(), painter.row_height());
    let (columns, size) = match view.w > view.h {
        true => (
            count,
            vec2((CARD.x * count as f32).min(view.w - 2.0 * GAP), CARD.y),
        ),
        false => (
            1,
            vec2(
                view.w.min(330.0) - 2.0 * GAP,
                (CARD.y - 14.0) * count as f32,
            ),
        ),
    };
    let area = Rect::new(
        (view.center().x - size.x / 2.0).round(),
        view.bottom() - size.y - row - 2.0 * GAP,
        size.x,
        size.y,
    );
    (area, columns)
}

impl Screen for Farms {
    fn name(&self) -> String {
        "farms".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        self.draw_backdrop(shell);
        let (view, count) = (shell.painter.view(), self.farms.len());
        let row = shell.painter.row_height();
        let night = |alpha| palette::NIGHT.with_alpha(alpha);
        let top = Rect { h: 70.0, ..view };
        shell.painter.gradient(top, night(1.0), night(0.0));
        draw_heading(
            &mut shell.painter,
            "Choose a farm",
            "Seven nights, and three payments to make.",
            6.0,
        );
        let (area, columns) = lay_out(&shell.painter, count);
        let places = grid(area, count, columns, GAP);
        let back = Rect::new(area.x, area.bottom() + GAP, 50.0, row);
        let chosen = shell.pick(&mut self.cards, input, &places, &[(back, "Back")]);
        let painter = &mut shell.painter;
        for (farm, &place) in self.farms.iter().zip(&places) {
            let inside = inset(place, Vec2::splat(CARD_FRAME + 2.0));
            let title = farm
                .game
                .map
                .level
                .game
                .title
                .as_deref()
                .unwrap_or_default();
            painter.paragraph(&printable(title), inside.point(), inside.w, NAME);
            painter.paragraph(farm.about, inside.point() + Vec2::Y * 14.0, inside.w, BODY);
            let foot = Rect {
                y: inside.bottom() - 14.0,
                h: 16.0,
                ..inside
            };
            draw_stars(
                painter,
                foot.point() + 8.0,
                farm.tiers_won,
                farm.game.rules.tiers.len() + 1,
            );
            if let Some(day) = farm.saved_day {
                painter.label(
                    &format!("On day {day}"),
                    foot,
                    Style::new(palette::GREY).right(),
                );
            }
        }
        draw_choice_hint(painter, input, "farm it", back.center().y - 8.0);
        if self.cards.focus < count {
            self.shown = self.cards.focus;
        }
        match chosen.map(|index| self.farms.get(index)) {
            None => Next::pop_if(input.pressed(Action::Back)),
            Some(None) => Next::Pop,
            Some(Some(farm)) if farm.tiers_won > 0 => {
                Next::push(Tiers::new(farm.game.clone(), farm.tiers_won))
            }
            Some(Some(farm)) => new_season(shell, farm.game.clone()),
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn draw_backdrop(&mut self, shell: &mut Shell) {
        let (painter, count) = (&shell.painter, self.farms.len());
        let covered = painter.view().h - lay_out(painter, count).0.y;
        let is_small = painter.row_height() > ROW_HEIGHT;
        let Some(Farm { game, stage, .. }) = self.farms.get_mut(self.shown) else {
            return shell.painter.clear(palette::NIGHT);
        };
        let world = || World::new(game.map.level.clone(), game.rules.clone(), game.options);
        let stage = stage.get_or_insert_with(|| Stage::new(world()));
        // A small screen has room for the table alone, above the cards.
        let table = stage
            .world
            .setting()
            .table
            .inflated(Vec2::splat(3.0 * TILE));
        stage.scene.frame = Some(if is_small {
            table
        } else {
            game.map.level.bounds
        });
        stage.scene.bottom_margin = is_small.then_some(covered);
        stage.pass(shell.seconds);
        stage.draw_world(shell);
    }
}
