//! The trader's stall.

use macroquad::prelude::*;

use crate::app::dialog::{LESSER, TEXT, draw_dialog};
use crate::app::screen::{Next, Screen};
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Device, Input};
use crate::sim::{self, Command, Deal, Offer, Refusal, World};
use crate::ui::{Item, Menu, Painter, Style, palette};
use crate::words;

const SIDE_WIDTH: f32 = 128.0;
/// Between the two columns: room for each row's icon, and the menu's pointer.
const GUTTER: f32 = 36.0;

pub struct Shop {
    session: SharedSession,
    menu: Menu,
}

impl Shop {
    pub fn new(session: SharedSession) -> Self {
        let menu = Menu::showing_first();
        Self { session, menu }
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
        if let Some(command) = show(shell, input, &mut self.menu, &session.stage.world) {
            session.step(shell, sim::Input::choosing(command));
        }
        Next::pop_if(session.stage.world.state().dialog.is_none())
    }
}

/// Returns what the player has chosen to do.
fn show(shell: &mut Shell, input: &Input, menu: &mut Menu, world: &World) -> Option<Command> {
    let deals = world.deals();
    let rows = deals.len() + 1;
    let body = draw_dialog(
        &mut shell.painter,
        "Market stall",
        vec2(350.0, Menu::height(rows)),
    );
    let side = Rect {
        w: SIDE_WIDTH.min(0.3 * body.w + 24.0).round(),
        ..body
    };
    let list = Rect {
        x: side.right() + GUTTER,
        w: body.w - side.w - GUTTER,
        ..body
    };
    let text = |&deal| {
        (
            words::deal(world.rules(), deal).0,
            price(deal, world.offer(deal)),
        )
    };
    let texts: Vec<_> = deals.iter().map(text).collect();
    let wares = texts.iter().map(|(label, price)| Item::Value(label, price));
    let mut items: Vec<Item> = wares.chain([Item::Button("Leave")]).collect();
    let used = shell.menu(menu, input, list, &mut items);

    let pitch = ((list.h + 2.0) / rows as f32).floor();
    for (index, &deal) in deals.iter().enumerate() {
        let row = Rect {
            y: list.y + pitch * index as f32,
            h: pitch - 2.0,
            ..list
        };
        shell
            .painter
            .sprite(&icon(deal), vec2(row.x - 20.0, row.center().y));
        if world.offer(deal).refusal.is_some() {
            shell.painter.fill(row, palette::CREAM.with_alpha(0.45));
        }
    }
    draw_trader(
        &mut shell.painter,
        side,
        world,
        deals.get(menu.focus).copied(),
        input.device,
    );
    let chosen = used.map(|row| {
        deals
            .get(row)
            .map_or(Command::Close, |&deal| Command::Trade(deal))
    });
    chosen.or(input.pressed(Action::Back).then_some(Command::Close))
}

fn price(deal: Deal, offer: Offer) -> String {
    match offer.refusal {
        Some(Refusal::AlreadyOwned) => "yours".into(),
        _ if deal.is_sale() => format!("+{}", offer.coins),
        _ => offer.coins.to_string(),
    }
}

fn icon(deal: Deal) -> String {
    match deal {
        Deal::SellHarvest => "icon/turnip".into(),
        Deal::SellStardust => "icon/stardust".into(),
        Deal::Seeds(crop) => format!("icon/{crop}-seeds"),
        Deal::Wood => "icon/wood".into(),
        Deal::Heart => "icon/heart".into(),
        Deal::Charm(charm) => format!("icon/{}", charm.rsplit('-').next().unwrap_or_default()),
    }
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
    painter.sprite("portrait/trader", area.point() + 24.0);
    painter.sprite("icon/coin", area.point() + vec2(62.0, 25.0));
    painter.text(
        &pocket.coins.to_string(),
        area.point() + vec2(73.0, 13.0),
        TEXT.sized(2.0),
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
    at.y += painter.paragraph(&words::deal(world.rules(), deal).1, at, area.w, TEXT) + 6.0;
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
        painter.paragraph(&format!("Tap it again to {verb}."), at, area.w, LESSER);
    }
}
