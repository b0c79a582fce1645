//! How hard a new season is to be. Winning a tier on a farm opens the next one there.

use macroquad::prelude::*;

use super::start_over::new_season;
use crate::app::dialog::draw_note_dialog;
use crate::app::launch::Game;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::ui::{Item, Menu, Painter};

pub struct Tiers {
    game: Game,
    won: usize,
    menu: Menu,
}

impl Tiers {
    pub fn new(game: Game, won: u8) -> Self {
        let (won, mut menu) = (usize::from(won), Menu::showing_first());
        menu.focus = won.min(game.rules.tiers.len());
        Self { game, won, menu }
    }

    fn about(&self, tier: usize) -> String {
        let more = |factor: f32| format!("{:.0}%", (factor - 1.0) * 100.0);
        match tier
            .checked_sub(1)
            .map(|index| self.game.rules.tiers.get(index))
        {
            None => "The season as you first played it.".into(),
            Some(None) => String::new(),
            Some(Some(_)) if tier > self.won => format!("Win tier {tier} here to open it."),
            Some(Some(rise)) => format!(
                "Payments are {} higher, and {} more stones fall.",
                more(rise.payments),
                more(rise.stones)
            ),
        }
    }
}

impl Screen for Tiers {
    fn name(&self) -> String {
        "tiers".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let count = self.game.rules.tiers.len() + 1;
        let note = self.about(self.menu.focus);
        let area = draw_note_dialog(
            &mut shell.painter,
            "How hard?",
            (&note, 2),
            190.0,
            count + 1,
        );
        let names: Vec<_> = (1..=count).map(|number| format!("Tier {number}")).collect();
        let state = |tier: usize| match tier.cmp(&self.won) {
            std::cmp::Ordering::Less => "★ won",
            std::cmp::Ordering::Equal => "open",
            std::cmp::Ordering::Greater => "locked",
        };
        let tiers = names
            .iter()
            .enumerate()
            .map(|(tier, name)| Item::Value(name, state(tier)));
        let mut items: Vec<_> = tiers.chain([Item::Button("Back")]).collect();
        match shell.menu(&mut self.menu, input, area, &mut items) {
            None => Next::pop_if(input.pressed(Action::Back)),
            Some(row) if row == count => Next::Pop,
            Some(tier) if tier > self.won => {
                shell.audio.play("refuse", 1.0, 1.0);
                Next::Stay
            }
            Some(tier) => {
                let mut game = self.game.clone();
                game.options.tier = tier as u8;
                new_season(shell, game)
            }
        }
    }
}

/// A star for each tier, filled if it has been won. The first is centred on `at`.
pub fn draw_stars(painter: &mut Painter, at: Vec2, won: u8, count: usize) {
    for tier in 0..count {
        let star = if tier < usize::from(won) {
            "icon/star"
        } else {
            "icon/star-empty"
        };
        painter.sprite(star, at + Vec2::X * 15.0 * tier as f32);
    }
}
