//! The real program on a virtual desktop, played with real mouse and key events.
#![cfg(target_os = "linux")]

#[path = "../desktop/mod.rs"]
mod desktop;
mod frame;
mod game;
mod help;
mod keeping;
mod menus;
mod play;
mod replays;
