//! The real program on a virtual desktop, played with real mouse and key events.
#![cfg(target_os = "linux")]

mod chooser;
mod coach;
#[path = "../desktop/mod.rs"]
mod desktop;
mod ending;
mod everyday;
mod frame;
mod game;
mod help;
mod keeping;
mod keyboard;
mod language;
mod menus;
mod monkey;
mod play;
mod reader;
mod replays;
mod speed;
#[path = "../sway/mod.rs"]
mod sway;
mod wayland;
