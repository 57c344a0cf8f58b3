//! The game on the table.

mod assists;
mod clock;
mod controls;
mod daily;
mod fair;
mod games;
mod honesty;
mod taking_back;

use super::*;
