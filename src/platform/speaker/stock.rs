//! Sound on Windows and macOS, through the mixer crate's own back end.

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// Plays `mix` for as long as the result is kept. `None` means no sound card.
pub fn start(mix: impl Source + Send + 'static) -> Option<MixerDeviceSink> {
    let quiet = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_error_callback(|_| {});
    let mut sink = quiet.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix);
    Some(sink)
}
