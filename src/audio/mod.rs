//! Plays effects and music.
