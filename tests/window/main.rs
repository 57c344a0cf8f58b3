//! The real program on a virtual desktop, played with real mouse and key events.
#![cfg(target_os = "linux")]

mod coach;
#[path = "../desktop/mod.rs"]
mod desktop;
mod frame;
mod game;
mod help;
mod keeping;
mod language;
mod menus;
mod monkey;
mod play;
mod replays;
