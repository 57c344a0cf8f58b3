//! Finding the few states that might dominate another, 64 at a time.
//!
//! A block stores its states with one word for each debt or contact and one bit for each state. So
//! a single operation on words charges all 64 for something that they lack, and only those with
//! some lead left need a full comparison.

use super::boundary::{Adjacency, Marks};
use super::stencil::bits;

/// Leads stop growing at 15 clicks, which at worst keeps a state that could have gone.
const DIGITS: usize = 4;

/// A count of clicks for each rival: a word for each binary digit, from the lowest.
#[derive(Clone, Copy)]
struct Leads {
    digits: [u64; DIGITS],
    /// The rivals whose leads have not fallen below zero.
    left: u64,
}

impl Leads {
    fn gain(&mut self) {
        let is_full = self.digits.iter().fold(u64::MAX, |all, digit| all & digit);
        let mut carry = self.left & !is_full;
        for digit in &mut self.digits {
            *digit ^= carry;
            carry &= !*digit;
        }
    }

    fn charge(&mut self, mut rivals: u64) {
        for digit in &mut self.digits {
            *digit ^= rivals;
            rivals &= *digit;
        }
        self.left &= !rivals;
    }
}

/// Up to 64 states, turned on their side: each word has a bit for each state.
pub struct RivalBlock {
    /// For each debt, those that have settled it.
    settled: [u64; 64],
    /// For each contact, those that reach it.
    reach: [u64; 64],
    /// The lead of each over the state in hand. States come in order of cost.
    leads: Leads,
}

impl RivalBlock {
    pub const MOST: usize = 64;

    pub fn new() -> Self {
        Self { settled: [0; 64], reach: [0; 64], leads: Leads { digits: [0; DIGITS], left: 0 } }
    }

    pub fn add(&mut self, state: Marks) {
        let own = self.leads.left + 1;
        self.leads.left |= own;
        for debt in bits(state.debts) {
            self.settled[debt] |= own;
        }
        for contact in bits(state.contacts) {
            self.reach[contact] |= own;
        }
    }

    /// Goes on to the states that cost a click more.
    pub fn gain(&mut self) {
        self.leads.gain();
    }

    /// Returns the rivals whose lead may cover the debts and contacts that only `state` has. It
    /// does not know their groups, and lets a refund serve twice. Marks that are not `varying` are
    /// the same in all states, and left out.
    pub fn ahead_of(&self, state: Marks, varying: Marks, adjacency: &Adjacency) -> u64 {
        let mut leads = self.leads;
        let refundable = (state.debts ^ adjacency.mines) & varying.debts;
        let refunded = |debts: u64| {
            let if_unit = |debt: usize| (adjacency.mines >> debt & 1).wrapping_sub(1);
            bits(debts & refundable).fold(0, |all, debt| all | (self.settled[debt] ^ if_unit(debt)))
        };
        for unit in bits(state.debts & !adjacency.mines) {
            leads.charge(!self.settled[unit]);
        }
        for mine in bits(state.debts & adjacency.mines) {
            leads.charge(!(self.settled[mine] | refunded(adjacency.companions[mine])));
        }
        let mut contacts = state.contacts;
        while leads.left != 0 && contacts != 0 {
            let (mut mates, mut spared) = (contacts, u64::MAX);
            while let Some(mate) = bits(mates).next() {
                contacts &= !(1 << mate);
                mates &= adjacency.mates[mate] & contacts;
                if leads.left & spared & !self.reach[mate] != 0 {
                    spared &= self.reach[mate] | refunded(adjacency.touches[mate]);
                }
            }
            leads.charge(!spared);
        }
        leads.left
    }
}
