//! The sound of each event, and the music of each hour.

use super::weather::is_raining;
use crate::audio::Audio;
use crate::collision::Vec2;
use crate::sim::{Chore, Event, Off, Outcome, Phase, World};

/// Within the first distance a sound is at its loudest, and beyond the second it is unheard.
const EARSHOT: (f32, f32) = (160.0, 1300.0);
/// The mass that sounds as recorded.
const MIDDLING_MASS: f32 = 30.0;
/// The speed of a bounce that is as loud as any.
const HARD_BOUNCE: f32 = 320.0;
const TICKS_PER_STEP: u64 = 15;

#[derive(Debug, PartialEq)]
struct Cue {
    name: &'static str,
    volume: f32,
    pitch: f32,
}

/// Plays what the farmer heard in the tick that `world` has just made.
pub fn play(audio: &mut Audio, world: &World, events: &[Event]) {
    let (player, tick) = (&world.state().farmer, world.state().tick);
    let mut cues: Vec<Cue> = events
        .iter()
        .filter_map(|&event| cue(event, player.position))
        .collect();
    // Of like sounds in one tick, only the first is played.
    cues.sort_by(|a, b| b.volume.total_cmp(&a.volume));
    for Cue {
        name,
        volume,
        pitch,
    } in cues
    {
        audio.play(name, volume, pitch);
    }
    if player.walking && player.position != player.previous && tick.is_multiple_of(TICKS_PER_STEP) {
        let left_foot = (tick / TICKS_PER_STEP).is_multiple_of(2);
        audio.play("step", 0.7, if left_foot { 0.92 } else { 1.06 });
    }
}

pub fn set_music(audio: &mut Audio, world: &World) {
    let state = world.state();
    audio.set_music(match state.calendar.phase {
        _ if state.outcome != Outcome::Playing => None,
        Phase::Day => Some("music-day"),
        Phase::Dusk => None,
        Phase::Night => Some("music-night"),
    });
    audio.set_ambience(is_raining(state).then_some("rain"));
}

fn cue(event: Event, ear: Vec2) -> Option<Cue> {
    let plain = |name| Cue {
        name,
        volume: 1.0,
        pitch: 1.0,
    };
    let from = |name, at: Vec2, pitch| Cue {
        name,
        volume: carry(at.distance(ear)),
        pitch,
    };
    let by_size = |size: u8| 1.4 - f32::from(size) / 38.0;
    Some(match event {
        Event::Worked { chore, .. } => plain(chore_sound(chore)),
        Event::Dashed { .. } => plain("dash"),
        Event::Hurt { .. } => plain("hurt"),
        Event::Refused { .. } => plain("refuse"),
        Event::Traded { deal, .. } => Cue {
            pitch: if deal.is_sale() { 1.0 } else { 0.8 },
            ..plain("coin")
        },
        Event::TreeFell { .. } => plain("tree-fall"),
        Event::Slung { .. } => plain("sling"),
        Event::Collected { .. } => plain("stardust"),
        Event::Falling { at, size } => from("whistle", at, by_size(size).clamp(0.8, 1.2)),
        Event::Landed { at, size } => from("landing", at, by_size(size)),
        Event::Split { at, size } => from("split", at, by_size(size)),
        Event::Burst { at, size } => from("burst", at, by_size(size)),
        Event::Bounced {
            off: Off::Shield,
            at,
            mass,
            ..
        } => from("shield", at, by_mass(mass).sqrt()),
        Event::Bounced {
            off,
            at,
            mass,
            speed,
            ..
        } => {
            let name = if off == Off::Meteor {
                "bounce-rock"
            } else {
                "bounce-wood"
            };
            let cue = from(name, at, by_mass(mass));
            Cue {
                volume: cue.volume * (speed / HARD_BOUNCE).min(1.0),
                ..cue
            }
        }
        Event::Chained { links, .. } => Cue {
            pitch: 0.88 + 0.12 * f32::from(links.min(9)),
            ..plain("chain")
        },
        Event::CropHit { at, flattened, .. } => {
            from("crush", at, if flattened { 1.0 } else { 1.4 })
        }
        Event::PieceHit { at, broken } => from(if broken { "break" } else { "crack" }, at, 1.0),
        Event::PhaseBegan(Phase::Day) => plain("dawn"),
        Event::PhaseBegan(Phase::Dusk) => plain("dusk"),
        Event::GoalReached | Event::Ended(Outcome::Won) => plain("win"),
        Event::Ended(_) => plain("lose"),
        _ => return None,
    })
}

fn chore_sound(chore: Chore) -> &'static str {
    match chore {
        Chore::Hoe => "hoe",
        Chore::Sow(_) => "plant",
        Chore::Water => "water",
        Chore::Harvest(_) => "harvest",
        Chore::Ripen => "stardust",
        Chore::Shake => "shake",
        Chore::Chop => "chop",
        Chore::Build | Chore::Repair | Chore::TakeDown => "build",
        Chore::Trade => "menu-select",
        Chore::Sleep => "dusk",
    }
}

/// The share of a sound that carries over `distance`.
fn carry(distance: f32) -> f32 {
    let (near, far) = EARSHOT;
    ((far - distance) / (far - near)).clamp(0.0, 1.0).powi(2)
}

fn by_mass(mass: f32) -> f32 {
    (MIDDLING_MASS / mass).powf(0.22).clamp(0.5, 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bounce(distance: f32, mass: f32, speed: f32) -> Cue {
        let (at, normal) = (Vec2::X * distance, Vec2::X);
        cue(
            Event::Bounced {
                meteor: 1,
                off: Off::Meteor,
                at,
                normal,
                mass,
                speed,
            },
            Vec2::ZERO,
        )
        .unwrap()
    }

    #[test]
    fn heavier_hits_sound_deeper() {
        let pitches = [2.0, 10.0, 60.0, 290.0].map(|mass| bounce(0.0, mass, 300.0).pitch);
        assert!(pitches.is_sorted_by(|a, b| a > b), "{pitches:?}");
    }

    #[test]
    fn far_and_slow_hits_are_quieter() {
        let volumes = [0.0, 400.0, 900.0, 2000.0].map(|far| bounce(far, 30.0, 400.0).volume);
        assert!(volumes.is_sorted_by(|a, b| a > b), "{volumes:?}");
        assert_eq!((volumes[0], volumes[3]), (1.0, 0.0));
        assert!(bounce(0.0, 30.0, 50.0).volume < 0.2);
    }
}
