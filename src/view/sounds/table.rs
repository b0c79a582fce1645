//! The sounds of sparks, stones and pieces.

use super::{Cue, HARD_BOUNCE, by_mass};
use crate::meteorites::{Kind, Rock};
use crate::rules::Rules;
use crate::sim::{Event, Off};

/// A well that pays this much at once has a grander sound.
const RICH: u32 = 12;

/// Gives nothing for an event that sounds as it does off the table.
pub fn cue(event: Event, rules: &Rules) -> Option<Cue> {
    let (stone_size, plain) = (rules.meteors.stone_size, |name| Cue::new(name, 1.0));
    let lightest_stone = Rock {
        kind: Kind::A,
        colour: 0,
        size: stone_size,
    }
    .mass();
    let has_sparks = stone_size > 0;
    Some(match event {
        // Sparks fall by the hundred, so their coming is silent.
        Event::Falling { size, .. } | Event::Landed { size, .. } if size < stone_size => {
            Cue::new("landing", 0.0)
        }
        Event::Landed { size, .. } if has_sparks => {
            plain("stone-landing").pitched(1.3 - f32::from(size) / 50.0)
        }
        Event::Bounced {
            off, mass, speed, ..
        } if has_sparks && off != Off::Shield => {
            let force = (speed / HARD_BOUNCE).min(1.0);
            let surface = match off {
                Off::Piece(kind, _) => rules.pieces.find(kind).map(|piece| piece.surface),
                _ => None,
            };
            match surface.unwrap_or_default() {
                surface if mass >= lightest_stone && surface.split > 0 => plain("crusher"),
                _ if mass >= lightest_stone => Cue::new("stone-hit", force).pitched(by_mass(mass)),
                surface if surface.pay > 0.0 => Cue::new("bell", 0.5),
                surface if surface.kick > 0.0 => Cue::new("bumper", 0.45),
                _ => Cue::new("bounce-rock", 0.16 * force).pitched(by_mass(mass)),
            }
        }
        Event::Banked { coins: RICH.., .. } => Cue::new("well-big", 0.6),
        Event::Sunk { piece, .. } => match piece.and_then(|kind| rules.pieces.find(kind)) {
            Some(piece) if piece.surface.pay > 0.0 => Cue::new("well", 0.5),
            _ => Cue::new("mud", 0.35),
        },
        Event::Collected { .. } if has_sparks => Cue::new("stardust", 0.45),
        Event::Fed { growth: 1.., .. } => Cue::new("feed", 0.3),
        Event::Ripened { .. } => Cue::new("ripen", 0.8),
        Event::Watered { .. } => Cue::new("water", 0.35),
        Event::CometHit { blows_left: 0, .. } => plain("comet-burst"),
        Event::CometHit { .. } => plain("comet-hit"),
        Event::Flipped => plain("flipper"),
        Event::Placed { .. } => plain("place"),
        Event::Moved { .. } => plain("turn"),
        Event::TakenBack { .. } => plain("take-back"),
        Event::CharmTaken(_) => plain("charm"),
        Event::Paid { .. } => plain("payment"),
        _ => return None,
    })
}

/// The least time between two of a sound. Most are whole beats of the melody, to keep in step with it.
pub fn rest_ticks(name: &str) -> u64 {
    match name {
        "stardust" | "stone-hit" | "shield" => 7,
        "bumper" | "well" | "bounce-rock" | "ripen" => 14,
        "bell" | "feed" | "mud" | "water" => 28,
        "well-big" => 56,
        _ => 1,
    }
}
