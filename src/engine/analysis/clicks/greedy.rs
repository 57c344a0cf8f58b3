//! ZiNi and human ZiNi: always make the chord that saves the most.
//!
//! The numbers wait in a heap, by premium. Where no chord saves or breaks even, the next unit is
//! clicked instead.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clearing::Clearing;
use super::terrain::{PlaceKind, Terrain};
use crate::rules::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// Any number may be opened to be chorded.
    Knowing,
    /// The openings come first, and only open numbers are chorded.
    Human,
}

struct Greedy<'a> {
    clearing: Clearing<'a>,
    variant: Variant,
    /// Every number worth chording, at no less than its premium. A fall is noticed on taking it.
    offers: BinaryHeap<(i8, Reverse<u32>)>,
}

pub fn moves(terrain: &Terrain, variant: Variant) -> Vec<Action> {
    let mut greedy =
        Greedy { clearing: Clearing::new(terrain), variant, offers: BinaryHeap::new() };
    for at in terrain.places() {
        match (variant, terrain.kinds[at]) {
            (Variant::Knowing, _) => greedy.offer(at),
            (Variant::Human, PlaceKind::Zero(_)) => greedy.clearing.open(at),
            (Variant::Human, _) => {}
        }
    }
    let mut places = terrain.places();
    loop {
        greedy.offer_risen();
        if let Some(best) = greedy.take_best() {
            greedy.clearing.chord(best);
        } else if let Some(unit) = places.find(|&at| greedy.clearing.is_unit_left(at)) {
            greedy.clearing.open(unit);
        } else {
            return greedy.clearing.moves;
        }
    }
}

impl Greedy<'_> {
    fn offer(&mut self, at: usize) {
        let is_allowed = self.variant == Variant::Knowing || self.clearing.is_done(at);
        if is_allowed && self.clearing.terrain.kinds[at].is_number() {
            let premium = self.clearing.premium(at);
            if premium >= 0 {
                self.offers.push((premium as i8, Reverse(at as u32)));
            }
        }
    }

    /// A premium rises only when its number is opened or a mine beside it is flagged.
    fn offer_risen(&mut self) {
        let terrain = self.clearing.terrain;
        while let Some(at) = self.clearing.changed.pop() {
            match terrain.kinds[at] {
                PlaceKind::Mine => {
                    for next in terrain.around(at) {
                        self.offer(next);
                    }
                }
                _ => self.offer(at),
            }
        }
    }

    fn take_best(&mut self) -> Option<usize> {
        loop {
            let (offered, Reverse(at)) = self.offers.pop()?;
            if self.clearing.premium(at as usize) == i32::from(offered) {
                return Some(at as usize);
            }
            self.offer(at as usize);
        }
    }
}
