//! The line over the palette: a lesson, a notice, or else the buttons that matter now.

use macroquad::prelude::*;

use super::entries::{Entry, is_puzzle};
use super::hand::{Grip, Hand, Tool, is_growing};
use crate::input::{Action, Device, Input};
use crate::rules::{Deed, Id, Piece};
use crate::sim::{Phase, Prompt, World};
use crate::ui::{Painter, Style, palette};
use crate::view::hud::{self, KeyNames};
use crate::words::{self, Kind};

const TEXT: Style = Style::new(palette::CREAM).centred().outlined();
const PADDING: f32 = 2.0;

/// What works the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Mouse,
    Finger,
    /// Keys or a gamepad.
    Buttons,
}

/// Words that overflow `area` grow upward from it. With no palette behind them, they need a plate.
pub fn draw(painter: &mut Painter, area: Rect, text: &str, colour: Color, has_plate: bool) {
    let width = area.w - 4.0 * PADDING;
    let height = painter.paragraph_height(text, width, TEXT);
    let top = (area.center().y - height / 2.0).min(area.bottom() - PADDING - height);
    let corner = vec2(area.x + 2.0 * PADDING, top).round();
    if has_plate && !text.is_empty() {
        let size = vec2(painter.measure(text, TEXT).x.min(width) + 8.0, height + 2.0);
        let left = (area.center().x - size.x / 2.0).round();
        hud::draw_plate(painter, Rect::new(left, corner.y - 1.0, size.x, size.y));
    }
    painter.paragraph(text, corner, width, Style { colour, ..TEXT });
}

/// The palette's entry that a lesson needs.
pub fn taught_entry(world: &World, deed: Deed) -> Option<Entry> {
    let piece = |suits: fn(&Piece) -> bool| {
        let is_suited = |&kind: &Id| suits(&world.rules().pieces[kind]);
        world.pieces_on_sale().into_iter().find(is_suited)
    };
    let tool = match deed {
        Deed::Plant => Tool::Seeds(*world.state().purse.seeds.keys().next()?),
        Deed::Place => Tool::Piece(piece(|piece| piece.turns() && piece.surface.charge > 0)?),
        Deed::Bank => Tool::Piece(piece(|piece| piece.surface.pay > 0.0)?),
        Deed::StartNight => return Some(Entry::Start),
        _ => return None,
    };
    Some(Entry::Tool(tool))
}

/// A lesson, in the words of the device in use.
pub fn lesson(world: &World, prompt: Prompt, input: &Input, pointing: Pointing) -> String {
    let keys = KeyNames::of(input);
    let name = |action| keys.name(action);
    let (point, sweep, turn, start) = match pointing {
        Pointing::Mouse => (
            "click".into(),
            "Drag across".into(),
            "Drag its round handle, or roll the wheel over it,".into(),
            "click Start the night".into(),
        ),
        Pointing::Finger => (
            "tap".into(),
            "Slide a finger across".into(),
            "Drag its round handle, or tap Turn,".into(),
            "tap Start the night".into(),
        ),
        Pointing::Buttons => (
            format!("press {} on", name(Action::Use)),
            format!("Hold {} and move across", name(Action::Use)),
            format!(
                "Press {} or {} on it",
                name(Action::TurnLeft),
                name(Action::TurnRight)
            ),
            format!("press {}", name(Action::Start)),
        ),
    };
    let piece = match taught_entry(world, prompt.deed) {
        Some(Entry::Tool(Tool::Piece(kind))) => words::name(world.rules(), Kind::Piece, kind),
        _ => "piece".into(),
    };
    let choose = match pointing {
        Pointing::Buttons => format!(
            "Reach the {} with {}",
            piece.to_lowercase(),
            name(Action::NextEntry)
        ),
        _ => format!("Choose the {} in the palette", piece.to_lowercase()),
    };
    let due = world.next_payment();
    let gaps = [
        ("{point}", point),
        ("{sweep}", sweep),
        ("{turn}", turn),
        ("{start}", start),
        ("{choose}", choose),
        ("{due}", due.map_or(0, |due| due.coins).to_string()),
        ("{due-day}", due.map_or(0, |due| due.day).to_string()),
    ];
    let text = hud::lesson_text(world, prompt.deed, &keys);
    (gaps.iter()).fold(text, |text, (gap, words)| text.replace(gap, words))
}

/// The buttons that matter now.
pub fn hints(world: &World, hand: &Hand, input: &Input, pointing: Pointing) -> String {
    let keys = KeyNames::of(input);
    let row = |action, meaning: &str| format!("{}: {meaning}", keys.name(action));
    let flip = (world.terrain().has_flippers()).then(|| format!("{}: flip", keys.flip()));
    let turn = |what: &str| {
        let (left, right) = (keys.name(Action::TurnLeft), keys.name(Action::TurnRight));
        let wheel = if pointing == Pointing::Mouse {
            "Wheel, "
        } else {
            ""
        };
        format!("{wheel}{left} or {right}: {what}")
    };
    let start = match (is_puzzle(world), world.state().calendar.phase) {
        _ if world.rules().switches.tap => None,
        (true, Phase::Day) => Some(row(Action::Start, "run")),
        (true, _) => Some(row(Action::Start, "stop")),
        _ => Some(row(Action::Start, "night")),
    };
    let is_on_piece = hand.piece_under(world).is_some() && hand.grip.is_none();
    let is_on_crop = hand.cursor.is_some_and(|cell| is_growing(world, cell));
    let is_carrying = matches!(hand.grip, Some(Grip::Carry(_)));
    let verb = match hand.tool {
        Tool::Tap { .. } => "pour",
        _ if is_carrying => "set down",
        _ if is_on_piece => "move",
        Tool::Piece(_) => "place",
        _ if world.rules().switches.chores => "plant, water or pick",
        _ if world.state().land.table.pieces.is_empty() => "choose from the palette",
        _ => "move a piece",
    };
    let turning = match hand.tool {
        Tool::Tap { .. } => Some(turn("amount")),
        _ => hand.can_turn(world).then(|| turn("turn")),
    };
    let rows = match pointing {
        Pointing::Finger => return finger_hint(world, hand).into(),
        _ if !world.may_build() && is_puzzle(world) => vec![flip, start],
        _ if !world.may_build() => {
            let actions = [
                (Action::Shield, "shield"),
                (Action::Sling, "sling"),
                (Action::Dash, "dash"),
            ];
            let rows = actions.map(|(action, meaning)| Some(row(action, meaning)));
            rows.into_iter().chain([flip]).collect()
        }
        Pointing::Mouse => vec![
            Some(format!(
                "{}: {verb}",
                if is_on_piece { "Drag" } else { "Click" }
            )),
            turning,
            match is_on_piece {
                true => Some("Right click: take back".into()),
                false if is_on_crop => Some("Right click: dig up".into()),
                false => hand.is_full().then(|| "Right click: put away".into()),
            },
            flip.filter(|_| world.rules().switches.tap),
            (!hand.is_full() && !is_on_piece).then(|| "Wheel: zoom".into()),
            Some(row(Action::Undo, "undo")),
            start,
        ],
        Pointing::Buttons => vec![
            Some(format!(
                "{} {}: choose",
                keys.name(Action::PreviousEntry),
                keys.name(Action::NextEntry)
            )),
            match hand.tool {
                Tool::Walk if world.rules().switches.tap => flip,
                Tool::Walk => Some(row(Action::Use, "use")),
                _ => Some(row(Action::Use, verb)),
            },
            turning,
            (is_on_piece || is_carrying).then(|| row(Action::TakeBack, "take back")),
            is_on_crop.then(|| row(Action::TakeBack, "dig up")),
            hand.is_full().then(|| match input.device {
                Device::Keyboard => row(Action::Pause, "put away"),
                _ => row(Action::PutAway, "put away"),
            }),
            Some(row(Action::Undo, "undo")),
            start,
        ],
    };
    Vec::from_iter(rows.into_iter().flatten()).join("     ")
}

fn finger_hint(world: &World, hand: &Hand) -> &'static str {
    match (hand.grip, hand.tool) {
        _ if !world.may_build() => "",
        (Some(Grip::Carry(_)), _) => {
            "Let go to set it down, or drop it on the palette to take it back."
        }
        (_, Tool::Piece(_)) => "Touch the table, slide to try it out, and let go to place it.",
        (_, Tool::Tap { .. }) => "Tap the map to pour.",
        _ if hand.selected.is_some_and(|cell| is_growing(world, cell)) => {
            "Tap Take to dig this crop up."
        }
        (_, Tool::Seeds(_)) => "Tap or slide across the field to plant.",
        (_, Tool::Walk) if !world.rules().switches.chores => {
            "Walk with the stick. Choose the hand to build again."
        }
        (_, Tool::Walk) => "Walk up to a tree, and hold Use. Choose the hand to build again.",
        _ if hand.selected.is_some() => "Drag the piece to move it, or its handle to turn it.",
        _ if world.rules().switches.tap => {
            "Choose a piece to build, or Sparks to pour. Pinch to zoom."
        }
        _ => "Choose from the palette, or tap a piece to move or turn it. Pinch to zoom.",
    }
}
