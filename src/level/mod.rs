//! A Tiled file becomes a checked level.
