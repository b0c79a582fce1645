//! The collision lab.
