//! Each format's module builds its files byte by byte, as no real file of some kinds is at hand.

mod boards;
mod corpus;
mod damage;
mod dates;
mod fairness;
mod names;
mod replays;
mod sample;
