//! The trader's stall.

use macroquad::prelude::*;

use crate::app::dialog::{BODY, LESSER, NAME, TEXT, draw_dialog, thousands};
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Device, Input};
use crate::sim::{self, Command, Deal, Refusal, World};
use crate::ui::{CARD_FRAME, Cards, Look, Painter, Style, grid, inset, palette};
use crate::words::{self, Kind};

const SIDE_WIDTH: f32 = 128.0;
const CARD: Vec2 = vec2(78.0, 78.0);
const GAP: f32 = 2.0;

pub struct Shop {
    session: SharedSession,
    cards: Cards,
}

impl Shop {
    pub fn new(session: SharedSession) -> Self {
        let cards = Cards::default();
        Self { session, cards }
    }
}

impl Screen for Shop {
    fn name(&self) -> String {
        "shop".into()
    }

    /// A choice is played at once, as a tick of its own: time stands still in a dialog.
    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        if let Some(command) = show(shell, input, &mut self.cards, &session.stage.world) {
            session.step(shell, sim::Input::choosing(command));
        }
        Next::pop_if(session.stage.world.state().dialog.is_none())
    }
}

/// Returns what the player has chosen to do.
fn show(shell: &mut Shell, input: &Input, cards: &mut Cards, world: &World) -> Option<Command> {
    let deals = world.deals();
    let columns = ((deals.len() as f32).sqrt().ceil() as usize).max(3);
    let shelves = vec2(columns as f32, deals.len().div_ceil(columns).max(2) as f32) * CARD;
    let row = shell.painter.row_height();
    let size = shelves + vec2(SIDE_WIDTH + 6.0, row + 4.0);
    let body = draw_dialog(&mut shell.painter, "Market stall", size);
    let side = Rect {
        w: SIDE_WIDTH.min(0.3 * body.w + 16.0).round(),
        ..body
    };
    let shelves = Rect::new(side.right() + 6.0, body.y, body.w - side.w - 6.0, body.h);
    let leave = Rect::new(shelves.x, shelves.bottom() - row, shelves.w, row);
    let places = grid(
        Rect {
            h: shelves.h - leave.h - 4.0,
            ..shelves
        },
        deals.len(),
        columns,
        GAP,
    );
    let used = shell.pick(cards, input, &places, &[(leave, "Leave")]);
    for (&deal, &place) in deals.iter().zip(&places) {
        draw_ware(&mut shell.painter, place, world, deal);
    }
    draw_trader(
        &mut shell.painter,
        side,
        world,
        deals.get(cards.focus).copied(),
        input.device,
    );
    let chosen = used.map(|index| {
        deals
            .get(index)
            .map_or(Command::Close, |&deal| Command::Trade(deal))
    });
    chosen.or(input.pressed(Action::Back).then_some(Command::Close))
}

/// Its picture and its short name.
fn ware(world: &World, deal: Deal) -> (String, String) {
    let name = |kind, id| words::name(world.rules(), kind, id);
    match deal {
        Deal::SellHarvest => ("icon/turnip".into(), "Sell crops".into()),
        Deal::SellStardust => ("icon/stardust".into(), "Sell dust".into()),
        Deal::Seeds(crop) => (format!("icon/{crop}-seeds"), name(Kind::Crop, crop)),
        Deal::Wood => ("icon/wood".into(), "Wood".into()),
        Deal::Heart => ("icon/heart".into(), "Heart".into()),
        Deal::Charm(charm) => (format!("charm/{charm}"), name(Kind::Charm, charm)),
    }
}

fn draw_ware(painter: &mut Painter, card: Rect, world: &World, deal: Deal) {
    let (inside, offer) = (inset(card, Vec2::splat(CARD_FRAME)), world.offer(deal));
    let (icon, name) = ware(world, deal);
    // A designer's own ware may have no picture.
    let icon = if painter.frames(&icon).is_empty() {
        "icon/star"
    } else {
        &icon
    };
    let scale = if icon.starts_with("icon/") && inside.h >= 56.0 {
        2.0
    } else {
        1.0
    };
    let tint = WHITE.with_alpha(if offer.refusal.is_some() { 0.4 } else { 1.0 });
    let middle = vec2(inside.center().x, inside.y + (inside.h - 22.0) / 2.0);
    painter.frame(
        icon,
        0,
        middle,
        Look {
            tint,
            ..Look::scaled(scale)
        },
    );
    if painter.measure(&name, BODY).x <= inside.w + 4.0 {
        painter.text(&name, vec2(middle.x, inside.bottom() - 24.0), BODY);
    }
    let price = match offer.refusal {
        Some(Refusal::AlreadyOwned) => "yours".into(),
        _ if deal.is_sale() => format!("+{}", thousands(offer.coins)),
        _ => thousands(offer.coins),
    };
    let colour = if offer.refusal.is_some() {
        palette::GREY
    } else {
        NAME.colour
    };
    painter.text(
        &price,
        vec2(middle.x, inside.bottom() - 12.0),
        Style { colour, ..NAME },
    );
}

/// The trader, the purse, and a word on the deal in focus.
fn draw_trader(
    painter: &mut Painter,
    area: Rect,
    world: &World,
    deal: Option<Deal>,
    device: Device,
) {
    let pocket = &world.state().purse;
    let coins = thousands(pocket.coins);
    let fits = 73.0 + painter.measure(&coins, TEXT.sized(2.0)).x <= area.w + 4.0;
    painter.sprite("portrait/trader", area.point() + 24.0);
    painter.sprite("icon/coin", area.point() + vec2(62.0, 25.0));
    painter.text(
        &coins,
        area.point() + vec2(73.0, if fits { 13.0 } else { 19.0 }),
        TEXT.sized(if fits { 2.0 } else { 1.0 }),
    );

    if let Some(goal) = world.goal() {
        let progress = format!("Earned {} / {goal}", pocket.earned);
        painter.text(&progress, vec2(area.x, area.bottom() - 16.0), LESSER);
    }

    let mut at = area.point() + Vec2::Y * 56.0;
    let Some(deal) = deal else {
        painter.paragraph("Mind the sky tonight!", at, area.w, TEXT);
        return;
    };
    let (name, about) = words::deal(world.rules(), deal);
    at.y += painter.paragraph(&name, at, area.w, TEXT) + 3.0;
    at.y += painter.paragraph(&about, at, area.w, LESSER) + 6.0;
    let owned = match deal {
        Deal::Seeds(crop) => Some(pocket.seeds_of(crop)),
        Deal::Wood => Some(pocket.wood),
        Deal::Heart => Some(world.state().farmer.health.into()),
        Deal::SellStardust => Some(pocket.stardust),
        _ => None,
    };
    if let Some(count) = owned {
        at.y += painter.paragraph(&format!("You have {count}."), at, area.w, LESSER) + 6.0;
    }
    if let Some(refusal) = world.offer(deal).refusal {
        painter.paragraph(
            &format!("{}.", words::refusal(refusal)),
            at,
            area.w,
            Style::new(palette::RED),
        );
    } else if device == Device::Touch {
        let verb = if deal.is_sale() { "sell" } else { "buy" };
        painter.paragraph(&format!("Tap the lit card to {verb}."), at, area.w, LESSER);
    }
}
