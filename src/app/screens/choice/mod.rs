//! The choices that dawn brings: one of the charms, and then one of tonight's showers.

mod shower;

use macroquad::prelude::*;

use super::pause::Pause;
use crate::app::dialog::{BODY, NAME, draw_choice_hint, draw_heading};
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::rules::Id;
use crate::sim::{self, Command, Dialog, World};
use crate::ui::{CARD_FRAME, Cards, Look, Painter, grid, inset, palette};
use crate::view::hud::CAPTION;
use crate::words::{self, Kind};
use shower::Shower;

/// The cards take no input as they slide in, so that a press meant for the last screen takes none.
const DEAL_SECONDS: f32 = 0.4;
const GAP: f32 = 8.0;
/// Over the cards for the heading, and under them for a hint and the charms already held.
const HEAD: f32 = 48.0;
const FOOT: f32 = 46.0;
/// More than this share the width too thinly, and go in rows.
const MOST_COLUMNS: usize = 4;

enum Offer {
    Charms(Vec<Id>),
    Showers(Vec<Shower>),
}

pub struct Choice {
    session: SharedSession,
    offer: Offer,
    cards: Cards,
    seconds: f32,
}

impl Choice {
    /// `None` unless `world` waits for such a choice.
    pub fn of(world: &World, session: SharedSession) -> Option<Self> {
        let offer = match world.state().dialog? {
            Dialog::Charms { .. } => Offer::Charms(world.charm_offer()),
            Dialog::Showers { .. } => Offer::Showers(Shower::on_offer(world)),
            _ => return None,
        };
        Some(Self {
            session,
            offer,
            cards: Cards::default(),
            seconds: 0.0,
        })
    }

    /// What follows a dialog that has just been answered.
    pub fn or_back(world: &World, session: SharedSession) -> Next {
        Self::of(world, session).map_or(Next::Pop, |choice| Next::Swap(Box::new(choice)))
    }

    /// Side by side, or on an upright screen one over another.
    fn lay_out(&self, view: Rect) -> (Rect, Vec<Rect>) {
        let (count, beside, stacked) = match &self.offer {
            Offer::Charms(charms) => (charms.len(), vec2(132.0, 156.0), vec2(300.0, 84.0)),
            Offer::Showers(showers) => (showers.len(), vec2(230.0, 224.0), vec2(260.0, 210.0)),
        };
        let (columns, card) = match view.w > view.h {
            true => (count.clamp(1, MOST_COLUMNS), beside),
            false => (1, stacked),
        };
        let wanted = vec2(columns as f32, count.div_ceil(columns) as f32) * (card + GAP) - GAP;
        let size = wanted.min(view.size() - vec2(2.0 * GAP, HEAD + FOOT));
        let corner = (view.center() - size / 2.0).round();
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        let slide = 30.0 * (1.0 - self.seconds / DEAL_SECONDS).max(0.0).powi(2);
        (
            area,
            grid(area.offset(Vec2::Y * slide.round()), count, columns, GAP),
        )
    }
}

impl Screen for Choice {
    fn name(&self) -> String {
        match self.offer {
            Offer::Charms(_) => "charms".into(),
            Offer::Showers(_) => "showers".into(),
        }
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        let input = if self.seconds < DEAL_SECONDS {
            &input.idle()
        } else {
            input
        };
        self.seconds += shell.seconds;
        let (area, places) = self.lay_out(shell.painter.view());
        let (heading, detail) = match self.offer {
            Offer::Charms(_) => ("Take a charm", "It is yours for the rest of the season."),
            Offer::Showers(_) => (
                "Choose tonight's sky",
                "More sparks pay more, and bring more stones.",
            ),
        };
        shell
            .painter
            .fill(shell.painter.view(), palette::NIGHT.with_alpha(0.45));
        draw_heading(&mut shell.painter, heading, detail, area.y - HEAD + 2.0);
        let chosen = shell.pick(&mut self.cards, input, &places, &[]);

        let (painter, world) = (&mut shell.painter, &session.stage.world);
        for (index, &place) in places.iter().enumerate() {
            let inside = inset(place, Vec2::splat(CARD_FRAME + 2.0));
            match &self.offer {
                Offer::Charms(charms) => draw_charm(painter, inside, world, charms[index]),
                Offer::Showers(showers) => {
                    showers[index].draw(painter, inside, world, self.seconds)
                }
            }
        }
        draw_choice_hint(painter, input, "choose it", area.bottom() + 6.0);
        draw_held_charms(painter, world, area.bottom() + 32.0);

        if let Some(index) = chosen {
            session.step(shell, sim::Input::choosing(Command::Choose(index as u8)));
            Self::or_back(&session.stage.world, self.session.clone())
        } else if input.pressed(Action::Back) {
            Next::push(Pause::new(self.session.clone()))
        } else {
            Next::Stay
        }
    }
}

/// A designer's own charm may have no picture.
fn draw_charm_icon(painter: &mut Painter, charm: Id, at: Vec2, scale: f32) {
    let own = format!("charm/{charm}");
    let name = if painter.frames(&own).is_empty() {
        "icon/star"
    } else {
        &own
    };
    painter.frame(name, 0, at, Look::scaled(scale));
}

fn draw_charm(painter: &mut Painter, area: Rect, world: &World, charm: Id) {
    let (icon, mut at, width) = match area.w > 1.5 * area.h {
        true => (
            vec2(area.x + 30.0, area.center().y),
            area.point() + vec2(62.0, 8.0),
            area.w - 62.0,
        ),
        false => (
            vec2(area.center().x, area.y + 30.0),
            area.point() + Vec2::Y * 62.0,
            area.w,
        ),
    };
    draw_charm_icon(painter, charm, icon, 2.0);
    let rules = world.rules();
    at.y += painter.paragraph(&words::name(rules, Kind::Charm, charm), at, width, NAME) + 4.0;
    painter.paragraph(&words::about(rules, Kind::Charm, charm), at, width, BODY);
}

fn draw_held_charms(painter: &mut Painter, world: &World, y: f32) {
    let (held, view) = (&world.state().purse.charms, painter.view());
    if held.is_empty() {
        return;
    }
    let pitch = ((view.w - 80.0) / held.len() as f32).min(26.0);
    let left = view.center().x + 16.0 - pitch * held.len() as f32 / 2.0;
    painter.text("Yours", vec2(left - 4.0, y - 6.0), CAPTION.right());
    for (index, &charm) in held.iter().enumerate() {
        draw_charm_icon(
            painter,
            charm,
            vec2(left + pitch * (index as f32 + 0.5), y),
            1.0,
        );
    }
}
