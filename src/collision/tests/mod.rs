//! Properties of the whole library.
