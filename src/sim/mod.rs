//! The rules of the game: no window, clock or files.
