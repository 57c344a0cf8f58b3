//! What the benchmarks share: a private desktop, and measuring programs on it from outside.

// Each benchmark uses only part of it.
#![allow(dead_code)]

#[path = "../../tests/desktop/mod.rs"]
pub mod desktop;
pub mod folder;
pub mod game;
pub mod program;
pub mod stopwatch;
pub mod usage;
