//! Decodes and mixes on a thread of its own, so that no frame waits for sound.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::mixer::{self, Mixer};
use rodio::source::{LimitSettings, Zero};
use rodio::{ChannelCount, Decoder, Player, SampleRate, Source};

use super::{Sound, device};

/// The rate of the sound files, so that music is not resampled twice.
const MIX_RATE: SampleRate = SampleRate::new(32_000).unwrap();
/// How often to check that the device is still there, or to look for one.
const CHECK_EVERY: Duration = Duration::from_secs(2);
const MONO: ChannelCount = ChannelCount::MIN;

enum Order {
    Play {
        sound: Sound,
        volume: f32,
        pitch: f32,
    },
    Loop {
        sound: Sound,
        volume: f32,
    },
}

pub struct Speaker {
    orders: Sender<Order>,
}

impl Speaker {
    /// Returns at once; the device opens in the background.
    pub fn open() -> Self {
        let (orders, inbox) = mpsc::channel();
        thread::Builder::new()
            .name("sound".into())
            .spawn(|| serve(inbox))
            .ok();
        Self { orders }
    }

    pub fn play(&self, sound: Sound, volume: f32, pitch: f32) {
        self.orders
            .send(Order::Play {
                sound,
                volume,
                pitch,
            })
            .ok();
    }

    /// Starts a loop or changes its volume. A volume of zero ends it.
    pub fn set_loop(&self, sound: Sound, volume: f32) {
        self.orders.send(Order::Loop { sound, volume }).ok();
    }
}

/// Returns when the speaker is dropped. With no device, orders are thrown away.
fn serve(inbox: Receiver<Order>) {
    let mut playing: Option<(device::Device, Desk)> = None;
    loop {
        playing.take_if(|(device, _)| device.is_lost());
        playing = playing.or_else(connect);
        let check = Instant::now() + CHECK_EVERY;
        while let Some(wait) = check.checked_duration_since(Instant::now()) {
            match (inbox.recv_timeout(wait), &mut playing) {
                (Err(RecvTimeoutError::Disconnected), _) => return,
                (Ok(order), Some((_, desk))) => desk.obey(order),
                _ => {}
            }
        }
    }
}

/// The loops need not be remembered from the last device: their volumes come every frame.
fn connect() -> Option<(device::Device, Desk)> {
    let (mixer, mix) = mixer::mixer(MONO, MIX_RATE);
    // A mixer with nothing to play would end.
    mixer.add(Zero::new(MONO, MIX_RATE));
    // The limiter keeps a pile-up of meteors from clipping.
    let device = device::Device::play(mix.limit(LimitSettings::default()))?;
    Some((device, Desk::new(mixer)))
}

/// The mixer and what is plugged into it. A file that cannot be decoded stays silent.
struct Desk {
    mixer: Mixer,
    effects: HashMap<&'static str, Option<SamplesBuffer>>,
    loops: HashMap<&'static str, Player>,
}

impl Desk {
    fn new(mixer: Mixer) -> Self {
        Self {
            mixer,
            effects: HashMap::new(),
            loops: HashMap::new(),
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Play {
                sound,
                volume,
                pitch,
            } => self.play(sound, volume, pitch),
            Order::Loop { sound, volume } => self.set_loop(sound, volume),
        }
    }

    fn play(&mut self, sound: Sound, volume: f32, pitch: f32) {
        if let Some(samples) = self
            .effects
            .entry(sound.name)
            .or_insert_with(|| decode(sound))
        {
            self.mixer.add(samples.clone().speed(pitch).amplify(volume));
        }
    }

    fn set_loop(&mut self, sound: Sound, volume: f32) {
        if volume <= 0.0 {
            self.loops.remove(sound.name);
        } else if let Some(player) = self.loops.get(sound.name) {
            player.set_volume(volume);
        } else if let Ok(endless) = Decoder::new_looped(Cursor::new(sound.file)) {
            let player = Player::connect_new(&self.mixer);
            player.set_volume(volume);
            player.append(endless);
            self.loops.insert(sound.name, player);
        }
    }
}

fn decode(sound: Sound) -> Option<SamplesBuffer> {
    let decoder = Decoder::new(Cursor::new(sound.file)).ok()?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    Some(SamplesBuffer::new(
        channels,
        rate,
        decoder.collect::<Vec<_>>(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sound(name: &'static str) -> (Sound, Vec<f32>) {
        let sound = Sound {
            name,
            file: crate::assets::file(&format!("sounds/{name}.ogg")),
        };
        (sound, decode(sound).unwrap().collect())
    }

    fn desk() -> (Desk, impl Iterator<Item = f32>) {
        let (mixer, mix) = mixer::mixer(MONO, MIX_RATE);
        (Desk::new(mixer), mix)
    }

    #[test]
    fn volume_scales_an_effect_and_an_octave_up_halves_its_length() {
        let (coin, samples) = sound("coin");
        let (mut desk, mut mix) = desk();
        desk.play(coin, 0.5, 1.0);
        assert!(mix.by_ref().eq(samples.iter().map(|sample| sample * 0.5)));
        desk.play(coin, 1.0, 2.0);
        assert!(mix.count().abs_diff(samples.len() / 2) <= 2);
    }

    #[test]
    fn a_loop_comes_round_with_no_gap_and_ends_at_volume_zero() {
        let (rain, samples) = sound("rain");
        let (mut desk, mut mix) = desk();
        desk.set_loop(rain, 1.0);
        let mut lap = || mix.by_ref().take(samples.len()).collect::<Vec<_>>();
        let (_, second, third) = (lap(), lap(), lap());
        assert!(second == third && second.iter().any(|&sample| sample != 0.0));
        desk.set_loop(rain, 0.0);
        assert!(
            mix.take(samples.len())
                .skip(1_000)
                .all(|sample| sample == 0.0)
        );
    }
}
