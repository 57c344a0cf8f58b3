//! The windows that a command opens: a module with an `open` for each file in `ui/windows/`.

mod about;
pub mod analysis;
mod backup;
mod code;
mod custom;
pub mod daily;
pub mod drills;
mod figures;
mod help;
pub mod import;
mod open;
mod panel;
pub mod path;
mod players;
mod results;
mod scores;
pub mod settings;
pub mod statistics;
pub mod viewer;

use markup::WindowName;

pub fn open(name: WindowName) {
    include!(concat!(env!("OUT_DIR"), "/windows.rs"));
}
