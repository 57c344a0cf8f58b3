//! The real program on a virtual desktop, played with real mouse and key events.
#![cfg(target_os = "linux")]

mod blasts;
mod calendar;
mod coach;
mod competing;
#[path = "../desktop/mod.rs"]
mod desktop;
mod everyday;
mod figures;
mod finish;
mod frame;
mod game;
mod gif;
mod hints;
mod lessons;
mod levels;
mod menus;
mod monkey;
mod pasting;
mod path;
mod picking;
mod play;
mod puzzles;
mod recording;
mod refusals;
mod replays;
mod settings;
mod side_panel;
mod stored_data;
#[path = "../sway/mod.rs"]
mod sway;
mod system;
mod verdicts;
mod viewer;
