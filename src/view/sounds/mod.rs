//! The sound of each event, and the music of each hour.

mod melody;
mod table;

use std::collections::HashMap;

use super::weather::is_raining;
use crate::audio::Audio;
use crate::collision::Vec2;
use crate::sim::{Chore, Event, Off, Outcome, Phase, World};
use melody::Melody;

/// Within the first distance a sound is at its loudest, and beyond the second it is unheard.
const EARSHOT: (f32, f32) = (160.0, 1300.0);
/// The mass that sounds as recorded.
const MIDDLING_MASS: f32 = 30.0;
/// The speed of a bounce that is as loud as any.
const HARD_BOUNCE: f32 = 320.0;
const NOTE_VOLUME: f32 = 0.6;
const TICKS_PER_STEP: u64 = 15;

#[derive(Debug, PartialEq)]
struct Cue {
    name: &'static str,
    volume: f32,
    pitch: f32,
}

impl Cue {
    fn new(name: &'static str, volume: f32) -> Self {
        Self {
            name,
            volume,
            pitch: 1.0,
        }
    }

    fn pitched(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

/// What has lately been heard, so that a crowd of events does not become noise.
#[derive(Default)]
pub struct Sounds {
    melody: Melody,
    /// The tick in which each of the table's sounds was last played.
    played: HashMap<&'static str, u64>,
}

impl Sounds {
    /// Plays what was heard in the tick that `world` has just made.
    pub fn play(&mut self, audio: &mut Audio, world: &World, events: &[Event]) {
        for Cue {
            name,
            volume,
            pitch,
        } in self.cues(world, events)
        {
            audio.play(name, volume, pitch);
        }
    }

    fn cues(&mut self, world: &World, events: &[Event]) -> Vec<Cue> {
        let (farmer, tick, rules) = (&world.state().farmer, world.state().tick, world.rules());
        let mut cues = Vec::new();
        for &event in events {
            if let Event::Charged { charge, .. } = event {
                self.melody.strike(charge, rules.charge.most);
            }
            // All of a table is in sight, so all of it is in earshot.
            let ear = (!rules.switches.building).then_some(farmer.position);
            if let Event::Falling { at, .. } = event
                && world
                    .state()
                    .sky
                    .falling
                    .iter()
                    .any(|falling| falling.at == at && falling.blows > 0)
            {
                cues.push(Cue::new("comet", 1.0));
            }
            cues.extend(table::cue(event, rules).or_else(|| cue(event, ear)));
        }
        cues.extend(
            self.melody
                .note(tick)
                .map(|name| Cue::new(name, NOTE_VOLUME)),
        );
        if farmer.walking
            && farmer.position != farmer.previous
            && tick.is_multiple_of(TICKS_PER_STEP)
        {
            let left_foot = (tick / TICKS_PER_STEP).is_multiple_of(2);
            cues.push(Cue::new("step", 0.7).pitched(if left_foot { 0.92 } else { 1.06 }));
        }
        // Of like sounds, the loudest is played.
        cues.sort_by(|a, b| b.volume.total_cmp(&a.volume));
        cues.retain(|cue| {
            let rest = if rules.meteors.stone_size > 0 {
                table::rest_ticks(cue.name)
            } else {
                1
            };
            let is_rested = self
                .played
                .get(cue.name)
                .is_none_or(|last| tick.abs_diff(*last) >= rest);
            let is_played = is_rested && cue.volume > 0.0;
            if is_played {
                self.played.insert(cue.name, tick);
            }
            is_played
        });
        cues
    }
}

pub fn set_music(audio: &mut Audio, world: &World) {
    let state = world.state();
    audio.set_music(match state.calendar.phase {
        _ if state.outcome != Outcome::Playing => None,
        Phase::Day => Some("music-day"),
        Phase::Dusk => None,
        Phase::Night
            if world
                .tonight()
                .showers
                .iter()
                .any(|shower| shower.blows > 0) =>
        {
            Some("music-finale")
        }
        Phase::Night => Some("music-night"),
    });
    audio.set_ambience(is_raining(state).then_some("rain"));
}

/// With no `ear`, distance makes nothing quieter.
fn cue(event: Event, ear: Option<Vec2>) -> Option<Cue> {
    let plain = |name| Cue::new(name, 1.0);
    let from = |name, at: Vec2, pitch| {
        Cue::new(name, ear.map_or(1.0, |ear| carry(at.distance(ear)))).pitched(pitch)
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
    use crate::level::testing::from_layers;
    use crate::rules::{Mode, Preset};
    use crate::sim::{Command, Input, Options};
    use crate::tick::TICKS_PER_SECOND;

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
            Some(Vec2::ZERO),
        )
        .unwrap()
    }

    #[test]
    fn a_crowded_night_plays_real_sounds_and_only_a_few_a_second() {
        let piece = |(kind, id): (&str, u32)| {
            format!(
                r#"<object id="{id}" type="{kind}" x="{}" y="{}"><point/></object>"#,
                id * 120,
                100 + id % 2 * 440
            )
        };
        let kinds = [
            "bumper",
            "well",
            "bell",
            "crusher",
            "windmill",
            "pond",
            "deflector",
        ];
        let pieces = String::from_iter(kinds.into_iter().zip(2..).map(piece));
        let level = from_layers(
            18,
            10,
            &format!(r#"<objectgroup name="Pieces">{pieces}</objectgroup>"#),
        );
        let rules = Preset::Standard.rules(Mode::Farm).unwrap();
        let options = Options {
            skipped: 6,
            gentle: true,
            ..Options::seeded(1)
        };
        let (mut world, mut sounds) = (World::new(level.into(), rules, options), Sounds::default());
        world.step(Input {
            command: Some(Command::Night),
            ..Input::default()
        });
        let (mut happenings, mut most_heard) = (0, 0);
        for _second in 0..48 {
            let mut heard = 0;
            for _ in 0..TICKS_PER_SECOND {
                let events = world.step(Input::default());
                for cue in sounds.cues(&world, &events) {
                    let file = format!(
                        "{}/assets/sounds/{}.ogg",
                        env!("CARGO_MANIFEST_DIR"),
                        cue.name
                    );
                    assert!(std::path::Path::new(&file).exists(), "{file}");
                    heard += 1;
                }
                happenings += events.len();
            }
            most_heard = heard.max(most_heard);
        }
        assert!(happenings > 2000, "{happenings}");
        assert!((10..=45).contains(&most_heard), "{most_heard}");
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
