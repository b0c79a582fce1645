//! Sound on Windows and macOS, through the mixer crate's own back end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

pub struct Device {
    _sink: MixerDeviceSink,
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    /// Plays `mix` for as long as the result is kept. `None` means no sound card, or a busy one.
    pub fn play(mix: impl Source + Send + 'static) -> Option<Self> {
        let (id, has_failed) = (default_id(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&has_failed);
        let on_error = move |error: cpal::Error| {
            flag.fetch_or(error.kind() != ErrorKind::Xrun, Relaxed);
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = builder
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(mix);
        Some(Self {
            _sink: sink,
            id,
            has_failed,
        })
    }

    /// Whether it has failed, or the player has chosen another.
    pub fn is_lost(&self) -> bool {
        self.has_failed.load(Relaxed) || default_id() != self.id
    }
}

fn default_id() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}
