//! Sound on Linux. ALSA is loaded at run time, so building needs no headers and playing needs
//! no ALSA. PipeWire and PulseAudio both answer as its default device.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use libloading::Library;
use rodio::Source;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;
const BLOCKS_A_SECOND: u32 = 100;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Close = unsafe extern "C" fn(Pcm) -> c_int;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

// SAFETY: ALSA runs nothing of ours as it loads.
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// The thread that feeds the sound card.
pub struct Device(JoinHandle<Option<()>>);

impl Device {
    /// Plays the mono `mix` until the card is lost. `None` means no card, or a busy one.
    pub fn play(mix: impl Source + Send + 'static) -> Option<Self> {
        let card = Card::open(mix.sample_rate().get())?;
        let thread = thread::Builder::new().name("sound card".into());
        thread.spawn(move || card.pump(mix)).ok().map(Self)
    }

    pub fn is_lost(&self) -> bool {
        self.0.is_finished()
    }
}

struct Card {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Drop for Card {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}

// SAFETY: an ALSA handle may move between threads; only its owner uses it.
unsafe impl Send for Card {}

/// ALSA's own handler prints a screenful when there is no card.
extern "C" fn ignore_error() {}

impl Card {
    fn open(rate: u32) -> Option<Self> {
        // SAFETY: the types above match <alsa/pcm.h>, and the library is never unloaded.
        unsafe {
            let alsa = ALSA.as_ref()?;
            alsa.get::<SetErrorHandler>(c"snd_lib_error_set_handler")
                .ok()?(ignore_error);
            let open = alsa.get::<Open>(c"snd_pcm_open").ok()?;
            let set = alsa.get::<SetParams>(c"snd_pcm_set_params").ok()?;
            let write = *alsa.get(c"snd_pcm_writei").ok()?;
            let recover = *alsa.get(c"snd_pcm_recover").ok()?;
            let close = *alsa.get(c"snd_pcm_close").ok()?;

            let mut pcm = std::ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let card = Self {
                pcm,
                write,
                recover,
                close,
            };
            let (channels, resample, latency) = (1, 1, LATENCY_MICROSECONDS);
            let status = set(
                pcm,
                FORMAT_S16,
                ACCESS_INTERLEAVED,
                channels,
                rate,
                resample,
                latency,
            );
            (status >= 0).then_some(card)
        }
    }

    /// Returns only when the card is lost.
    fn pump(self, mut mix: impl Source) -> Option<()> {
        let mut block = vec![0; (mix.sample_rate().get() / BLOCKS_A_SECOND) as usize];
        loop {
            block.fill_with(|| (mix.next().unwrap_or(0.0) * f32::from(i16::MAX)) as i16);
            self.write_all(&block)?;
            // A real card sets the pace, but a dummy one never blocks and would take a whole core.
            thread::sleep(Duration::from_secs(1) / BLOCKS_A_SECOND / 2);
        }
    }

    fn write_all(&self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            // SAFETY: `pcm` is open and mono, so a frame is one sample.
            let written = unsafe { (self.write)(self.pcm, samples.as_ptr(), samples.len() as _) };
            match usize::try_from(written) {
                Ok(count) => samples = &samples[count..],
                // SAFETY: `pcm` is open. This restarts it after an underrun or a suspend.
                Err(_) if unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}
