//! What lies between the candidates that are decided and those that are not, each given a bit.
//!
//! The earlier choices affect the later cost only through this boundary. A mine, a unit or a
//! contact borrows a bit when the sweep first touches it and gives it back after the last time, so
//! that a state fits in a few words.

use std::cmp::Reverse;

use super::problem::{Candidate, Problem};
use super::stencil::{BLOCK, CENTRE, bits};

/// Lends the bits of a word to places or hubs.
struct BitPool {
    bit_of: Vec<u8>,
    owners: [usize; 64],
    taken: u64,
}

impl BitPool {
    fn new(owners: usize) -> Self {
        Self { bit_of: vec![u8::MAX; owners], owners: [0; 64], taken: 0 }
    }

    /// Returns the owner's bit, or zero if it has none.
    fn get(&self, owner: usize) -> u64 {
        1_u64.checked_shl(self.bit_of[owner].into()).unwrap_or(0)
    }

    fn all(&self, owners: impl Iterator<Item = usize>) -> u64 {
        owners.fold(0, |all, owner| all | self.get(owner))
    }

    /// Returns the owner's bit, lending it one if need be, or `None` if all are taken.
    fn lend(&mut self, owner: usize) -> Option<u64> {
        if self.get(owner) == 0 {
            let free = self.taken.trailing_ones() as usize;
            *self.owners.get_mut(free)? = owner;
            self.bit_of[owner] = free as u8;
            self.taken |= 1 << free;
        }
        Some(self.get(owner))
    }

    fn take_back(&mut self, returned: u64) {
        for bit in bits(returned) {
            self.bit_of[self.owners[bit]] = u8::MAX;
        }
        self.taken &= !returned;
    }
}

/// A set of debts and contacts.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub debts: u64,
    pub contacts: u64,
}

impl Marks {
    pub const ALL: Self = Self { debts: u64::MAX, contacts: u64::MAX };

    pub fn within(self, other: Self) -> Self {
        Self { debts: self.debts & other.debts, contacts: self.contacts & other.contacts }
    }

    pub fn meets(self, other: Self) -> bool {
        self.debts & other.debts | self.contacts & other.contacts != 0
    }
}

/// What deciding one candidate does, in bits.
#[derive(Default)]
pub struct Transition {
    /// The mines and units that it touches.
    pub mines: u64,
    pub units: u64,
    /// The mines and units that no later candidate touches.
    pub last_mines: u64,
    pub last_units: u64,
    /// The contacts by which a group joins it: itself and its hubs.
    pub joins: u64,
    /// The later candidates that it touches.
    pub links: u64,
    /// The hubs that no earlier candidate touches.
    pub new_hubs: u64,
    /// Hubs, each with contacts that it reaches from now on.
    pub borders: Vec<(u64, u64)>,
    /// The contacts that nothing later can use.
    pub last_contacts: u64,
}

/// What is known of the contacts and debts, for comparing states.
pub struct Adjacency {
    /// For each contact, those that are in its group if both are chorded.
    pub mates: [u64; 64],
    /// For each contact, the debts that it touches.
    pub touches: [u64; 64],
    /// For each debt, the others that every later chord beside it touches too.
    pub companions: [u64; 64],
    /// Which of the debts are mines.
    pub mines: u64,
}

/// *Debts* are the mines and units that both sides touch. *Contacts* are the hubs that both sides
/// touch, and the undecided candidates beside decided ones. Hubs are numbered after the places.
pub struct Boundary<'a> {
    problem: &'a Problem<'a>,
    debts: BitPool,
    contacts: BitPool,
    mines: u64,
    /// For each place and hub, how many undecided candidates touch it.
    waiting: Vec<u32>,
    is_decided: Vec<bool>,
}

impl<'a> Boundary<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let places = problem.terrain.kinds.len();
        let mut boundary = Self {
            problem,
            debts: BitPool::new(places),
            contacts: BitPool::new(places + problem.hub_count),
            mines: 0,
            waiting: vec![0; places + problem.hub_count],
            is_decided: vec![false; places],
        };
        for it in problem.candidates() {
            for owner in problem.places(it.at, it.mines | it.units).chain(boundary.hubs(it)) {
                boundary.waiting[owner] += 1;
            }
        }
        boundary
    }

    fn hubs<'b>(&self, candidate: &'b Candidate) -> impl Iterator<Item = usize> + use<'b> {
        let places = self.is_decided.len();
        candidate.hubs.all().iter().map(move |&hub| places + hub as usize)
    }

    /// Moves the boundary past one candidate. Returns `None` if it then needs more than 64 bits.
    pub fn advance(&mut self, own: &Candidate) -> Option<Transition> {
        let (problem, mut transition) = (self.problem, Transition::default());
        let before = self.contacts.taken;
        self.is_decided[own.at] = true;
        (transition.mines, transition.last_mines) =
            self.touch(problem.places(own.at, own.mines))?;
        (transition.units, transition.last_units) =
            self.touch(problem.places(own.at, own.units))?;
        transition.joins = self.contacts.get(own.at);
        transition.last_contacts = transition.joins;
        for hub in self.hubs(own) {
            let bit = self.contacts.lend(hub)?;
            self.waiting[hub] -= 1;
            transition.joins |= bit;
            transition.new_hubs |= bit & !before;
            transition.last_contacts |= if self.waiting[hub] == 0 { bit } else { 0 };
        }
        for at in problem.places(own.at, own.links).filter(|&at| !self.is_decided[at]) {
            transition.links |= self.contacts.lend(at)?;
        }
        let new = self.contacts.taken & !before;
        for bit in bits(if transition.new_hubs == 0 { new } else { self.contacts.taken }) {
            let hubs = self.candidate(bit).map_or(0, |it| self.contacts.all(self.hubs(it)));
            if hubs != 0 {
                transition.borders.push((hubs, 1 << bit));
            }
        }
        self.mines = (self.mines | transition.mines) & !transition.last_mines;
        self.debts.take_back(transition.last_mines | transition.last_units);
        self.contacts.take_back(transition.last_contacts);
        Some(transition)
    }

    /// Returns the bits of these debts, and of those among them that are touched for the last time.
    fn touch(&mut self, places: impl Iterator<Item = usize>) -> Option<(u64, u64)> {
        let (mut all, mut last) = (0, 0);
        for at in places {
            let bit = self.debts.lend(at)?;
            self.waiting[at] -= 1;
            all |= bit;
            last |= if self.waiting[at] == 0 { bit } else { 0 };
        }
        Some((all, last))
    }

    /// Returns the candidate that a contact stands for, or `None` if it is a hub.
    fn candidate(&self, contact: usize) -> Option<&'a Candidate> {
        let owner = self.contacts.owners[contact];
        (owner < self.is_decided.len()).then(|| self.problem.get(owner))?
    }

    /// Returns each debt and contact by itself, from the farthest from `at` to the nearest. Hubs
    /// lie at no one place, and come last.
    pub fn farthest_first(&self, at: usize) -> Vec<Marks> {
        let (terrain, none) = (self.problem.terrain, Marks::default());
        let debts = bits(self.debts.taken)
            .map(|bit| (Some(self.debts.owners[bit]), Marks { debts: 1 << bit, ..none }));
        let contacts = bits(self.contacts.taken)
            .map(|bit| (self.candidate(bit).map(|it| it.at), Marks { contacts: 1 << bit, ..none }));
        let (mut all, here): (Vec<_>, _) = (debts.chain(contacts).collect(), terrain.cell(at));
        let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        all.sort_by_cached_key(|(place, _)| {
            let cell = place.map_or(here, |place| terrain.cell(place));
            Reverse(square(cell.x, here.x) + square(cell.y, here.y))
        });
        all.into_iter().map(|(_, mark)| mark).collect()
    }

    pub fn adjacency(&self) -> Adjacency {
        let mut adjacency =
            Adjacency { mates: [0; 64], touches: [0; 64], companions: [0; 64], mines: self.mines };
        let mut borders = [0; 64];
        for bit in bits(self.contacts.taken) {
            let Some(it) = self.candidate(bit) else { continue };
            let places = |stencil| self.problem.places(it.at, stencil);
            adjacency.touches[bit] = self.debts.all(places(it.mines | it.units));
            adjacency.mates[bit] = self.contacts.all(places(BLOCK & !(1 << CENTRE)));
            for hub in bits(self.contacts.all(self.hubs(it))) {
                borders[hub] |= 1 << bit | 1 << hub;
            }
        }
        for border in borders {
            for bit in bits(border) {
                adjacency.mates[bit] |= border;
            }
        }
        for bit in bits(self.debts.taken) {
            let around = self.problem.places(self.debts.owners[bit], BLOCK);
            let later =
                around.filter(|&at| !self.is_decided[at]).filter_map(|at| self.problem.get(at));
            let touches =
                later.map(|it| self.debts.all(self.problem.places(it.at, it.mines | it.units)));
            adjacency.companions[bit] = touches.fold(!(1 << bit), |all, more| all & more);
        }
        adjacency
    }
}
