//! Saves, settings, scores and replays.
