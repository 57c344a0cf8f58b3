//! The game on the table.

mod assists;
mod clock;
mod controls;
mod daily;
mod endings;
mod fair;
mod fishing;
mod games;
mod honesty;
mod picking;
mod questions;
mod recording;
mod styles;
mod taking_back;

use super::*;
