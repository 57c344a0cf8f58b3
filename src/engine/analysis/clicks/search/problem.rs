//! The choice of which numbers to chord, in a part of the board or all of it.
//!
//! A choice costs a click for each chord, for each mine beside one, for each lone number that none
//! reaches, and for each group. Chords are in one group if they touch or are joined by a *hub*: an
//! opening, or a group outside the part. A hub that no chord joins is a group by itself.

use super::stencil::{self, BLOCK, CENTRE, Stencil, bits};
use crate::analysis::clicks::terrain::{PlaceKind, Terrain};

const NONE: u32 = u32::MAX;

/// The hubs that a candidate touches. No more than four of a cell's neighbours can be apart from
/// each other.
#[derive(Clone, Copy, Default)]
pub struct Hubs {
    ids: [u32; 4],
    count: u8,
}

impl Hubs {
    fn add(&mut self, hub: u32) {
        if !self.all().contains(&hub) {
            self.ids[usize::from(self.count)] = hub;
            self.count += 1;
        }
    }

    pub fn all(&self) -> &[u32] {
        &self.ids[..usize::from(self.count)]
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.all().iter().any(|hub| other.all().contains(hub))
    }
}

/// A number that may be chorded.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub at: usize,
    /// The mines that it needs flagged, and the lone numbers that it clears, itself among them.
    pub mines: Stencil,
    pub units: Stencil,
    /// The candidates that it touches, except those that a hub joins it to anyway.
    pub links: Stencil,
    pub hubs: Hubs,
}

impl Candidate {
    /// Returns how many more units and hubs than mines it touches, or zero.
    pub fn surplus(&self) -> usize {
        let gains = self.units.count_ones() as usize + self.hubs.all().len();
        gains.saturating_sub(self.mines.count_ones() as usize)
    }
}

pub struct Problem<'a> {
    pub terrain: &'a Terrain,
    candidates: Vec<Candidate>,
    /// For each place, where in `candidates` it is, while it is one.
    index: Vec<u32>,
    pub hub_count: usize,
}

impl<'a> Problem<'a> {
    /// Sets up the choice among `places`, given the chords elsewhere, which `is_fixed` marks.
    pub fn new(
        terrain: &'a Terrain,
        places: impl Iterator<Item = usize>,
        is_fixed: &[bool],
    ) -> Self {
        let mut problem = Self {
            terrain,
            candidates: Vec::new(),
            index: vec![NONE; is_fixed.len()],
            hub_count: 0,
        };
        let mut hub_of = vec![NONE; is_fixed.len()];
        let mut is_settled = vec![false; is_fixed.len()];
        for at in places.filter(|&at| terrain.kinds[at].is_number()) {
            let mut candidate = Candidate { at, ..Candidate::default() };
            for next in terrain.around(at) {
                if is_fixed[next] || matches!(terrain.kinds[next], PlaceKind::Zero(_)) {
                    candidate.hubs.add(problem.hub(next, is_fixed, &mut hub_of));
                }
            }
            problem.index[at] = problem.candidates.len() as u32;
            problem.candidates.push(candidate);
        }
        for at in terrain.places().filter(|&at| is_fixed[at]) {
            is_settled[at] = true;
            for next in terrain.around(at) {
                is_settled[next] = true;
            }
        }
        for index in 0..problem.candidates.len() {
            problem.candidates[index] =
                problem.with_stencils(problem.candidates[index], &is_settled);
        }
        problem
    }

    /// Returns the hub that a zero or a fixed chord belongs to.
    fn hub(&mut self, first: usize, is_fixed: &[bool], hub_of: &mut [u32]) -> u32 {
        if hub_of[first] == NONE {
            let (terrain, hub) = (self.terrain, self.hub_count as u32);
            let is_member =
                |at: usize| is_fixed[at] || matches!(terrain.kinds[at], PlaceKind::Zero(_));
            self.hub_count += 1;
            hub_of[first] = hub;
            let mut pending = vec![first];
            while let Some(at) = pending.pop() {
                for next in terrain.around(at) {
                    if hub_of[next] == NONE && is_member(next) {
                        hub_of[next] = hub;
                        pending.push(next);
                    }
                }
            }
        }
        hub_of[first]
    }

    fn with_stencils(&self, mut candidate: Candidate, is_settled: &[bool]) -> Candidate {
        for bit in bits(BLOCK) {
            let at = self.place(candidate.at, bit);
            match self.terrain.kinds[at] {
                PlaceKind::Mine if !is_settled[at] => candidate.mines |= 1 << bit,
                PlaceKind::Lone if !is_settled[at] => candidate.units |= 1 << bit,
                _ => {}
            }
            let is_linked = self.get(at).is_some_and(|other| !other.hubs.meets(&candidate.hubs));
            candidate.links |= u64::from(is_linked && bit != CENTRE) << bit;
        }
        candidate
    }

    pub fn get(&self, at: usize) -> Option<&Candidate> {
        self.candidates.get(self.index[at] as usize)
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| self.index[candidate.at] != NONE)
    }

    pub fn place(&self, centre: usize, bit: usize) -> usize {
        stencil::place(centre, bit, self.terrain.stride())
    }

    pub fn places(&self, centre: usize, stencil: Stencil) -> impl Iterator<Item = usize> + use<> {
        let stride = self.terrain.stride();
        bits(stencil).map(move |bit| stencil::place(centre, bit, stride))
    }

    pub fn remove(&mut self, candidate: &Candidate) {
        self.index[candidate.at] = NONE;
        for bit in bits(candidate.links) {
            let other = self.index[self.place(candidate.at, bit)];
            self.candidates[other as usize].links &= !(1 << (2 * CENTRE - bit));
        }
    }
}
