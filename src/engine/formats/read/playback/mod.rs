//! These modules play a file's mouse events through the rules, to make a replay of them.

pub mod aids;
pub mod daily;
pub mod event;
pub mod play;
