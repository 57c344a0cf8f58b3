//! The ways of deciding the candidates so far that may still lead to a best choice.
//!
//! Each state leads to two in the next layer, with the next candidate chorded and without. A state
//! holds only its cost and what the boundary needs; its chords lie in a trail that all states
//! share.

use super::boundary::{Marks, Transition};
use super::stencil::bits;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The clicks so far, less a constant. A group is paid for when it begins.
    pub cost: i32,
    /// The mines that are flagged and the units that are cleared.
    pub settled: u64,
    /// The contacts that any group reaches.
    pub reach: u64,
    /// The index of the state's last chord in the trail.
    pub last: u32,
    first_group: u32,
    group_count: u16,
}

impl State {
    pub fn marks(&self) -> Marks {
        Marks { debts: self.settled, contacts: self.reach }
    }
}

#[derive(Default)]
pub struct Layer {
    pub states: Vec<State>,
    /// Each unfinished group of each state, as the contacts that it reaches.
    groups: Vec<u64>,
}

/// The chords of all states, as a tree whose root, at index 0, stands for no chord.
pub struct Trail(Vec<TrailLink>);

struct TrailLink {
    /// The place that is chorded.
    at: u32,
    /// The index of the chord before this one.
    before: u32,
}

impl Trail {
    pub fn new() -> Self {
        Self(vec![TrailLink { at: 0, before: 0 }])
    }

    fn add(&mut self, at: usize, before: u32) -> u32 {
        self.0.push(TrailLink { at: at as u32, before });
        self.0.len() as u32 - 1
    }

    pub fn chords(&self, state: &State) -> Vec<usize> {
        let links =
            std::iter::successors(Some(state.last), |&link| Some(self.0[link as usize].before));
        links.take_while(|&link| link != 0).map(|link| self.0[link as usize].at as usize).collect()
    }
}

impl Layer {
    pub fn first() -> Self {
        Self { states: vec![State::default()], groups: Vec::new() }
    }

    pub fn groups(&self, state: &State) -> &[u64] {
        &self.groups[state.first_group as usize..][..state.group_count.into()]
    }

    /// Becomes the states of `before`, each without a chord at `at` and then with one.
    pub fn follow(&mut self, before: &Self, at: usize, transition: &Transition, trail: &mut Trail) {
        self.states.clear();
        self.groups.clear();
        let mut groups = Vec::new();
        for state in &before.states {
            groups.clear();
            groups.extend(before.groups(state));
            groups.extend(bits(transition.new_hubs).map(|hub| 1 << hub));
            for &(hubs, contact) in &transition.borders {
                for group in groups.iter_mut().filter(|group| **group & hubs != 0) {
                    *group |= contact;
                }
            }
            self.add(*state, &groups, transition);

            let (mut joined, apart) = (transition.links, groups.len());
            groups.retain(|&group| {
                joined |= if group & transition.joins == 0 { 0 } else { group };
                group & transition.joins == 0
            });
            // The cost is the chord, its flags, and one group in place of those that it joins.
            let cost = 2 + (transition.mines & !state.settled).count_ones() as i32;
            let cost = state.cost + cost - (apart - groups.len()) as i32;
            groups.push(joined);
            let settled = state.settled | transition.mines | transition.units;
            let last = trail.add(at, state.last);
            self.add(State { cost, settled, last, ..*state }, &groups, transition);
        }
    }

    fn add(&mut self, state: State, groups: &[u64], transition: &Transition) {
        let first = self.groups.len();
        let going_on = groups.iter().map(|group| group & !transition.last_contacts);
        self.groups.extend(going_on.filter(|&group| group != 0));
        self.states.push(State {
            cost: state.cost + (transition.last_units & !state.settled).count_ones() as i32,
            settled: state.settled & !(transition.last_mines | transition.last_units),
            reach: self.groups[first..].iter().fold(0, |all, group| all | group),
            last: state.last,
            first_group: first as u32,
            group_count: (self.groups.len() - first) as u16,
        });
    }
}
