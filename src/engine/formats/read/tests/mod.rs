//! Each format's module builds its files byte by byte, as no real file of some kinds is at hand.

mod aids;
mod avf;
mod corpus;
mod damage;
mod dates;
mod evf;
mod evfs;
mod fairness;
mod mbf;
mod mvf;
mod names;
mod pasted;
mod rawvf;
mod rmv;
mod sample;
