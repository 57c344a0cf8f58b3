//! How the program gets on with the system around it.

mod chooser;
mod gnome;
mod keyboard;
mod language;
mod screen_reader;
mod shutdown;
mod wayland;
