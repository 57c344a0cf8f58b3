//! The wiring of each window beside the main one.

mod custom;
mod help;
mod message;
mod win;
