//! A position that was drawn or pasted: what the solver makes of it, and whether it shows a game.

pub mod likeness;
pub mod study;
