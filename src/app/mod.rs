//! Screens and the frame loop.
