//! The ways of deciding the candidates so far that may still lead to a best choice.

use super::frontier::Step;
use super::patch::bits;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The clicks so far, less a constant. A group is paid for when it begins.
    pub cost: i32,
    /// The mines that are flagged and the units that are cleared.
    pub settled: u64,
    /// The contacts that any group reaches.
    pub reach: u64,
    /// Its last chord in the trail.
    pub last: u32,
    first_group: u32,
    group_count: u16,
}

#[derive(Default)]
pub struct Layer {
    pub states: Vec<State>,
    /// Each unfinished group of each state, as the contacts that it reaches.
    groups: Vec<u64>,
}

/// The chords of all states, as a tree: each is a place, and the chord before it.
pub struct Trail(Vec<(u32, u32)>);

impl Trail {
    pub fn new() -> Self {
        Self(vec![(0, 0)])
    }

    fn add(&mut self, at: usize, before: u32) -> u32 {
        self.0.push((at as u32, before));
        self.0.len() as u32 - 1
    }

    pub fn chords(&self, state: &State) -> Vec<usize> {
        let links = std::iter::successors(Some(state.last), |&link| Some(self.0[link as usize].1));
        links.take_while(|&link| link != 0).map(|link| self.0[link as usize].0 as usize).collect()
    }
}

impl Layer {
    pub fn first() -> Self {
        Self { states: vec![State::default()], groups: Vec::new() }
    }

    pub fn groups(&self, state: &State) -> &[u64] {
        &self.groups[state.first_group as usize..][..state.group_count.into()]
    }

    /// Becomes the states of `before`, each with and without a chord at `at`.
    pub fn follow(&mut self, before: &Self, at: usize, step: &Step, trail: &mut Trail) {
        self.states.clear();
        self.groups.clear();
        let mut groups = Vec::new();
        for state in &before.states {
            groups.clear();
            groups.extend(before.groups(state));
            groups.extend(bits(step.new_hubs).map(|hub| 1 << hub));
            for &(hubs, contact) in &step.borders {
                groups.iter_mut().filter(|it| **it & hubs != 0).for_each(|it| *it |= contact);
            }
            self.add(*state, &groups, step);

            let (mut joined, apart) = (step.links, groups.len());
            groups.retain(|&group| {
                joined |= if group & step.joins == 0 { 0 } else { group };
                group & step.joins == 0
            });
            // The chord, its flags, and one group in place of those that it joins.
            let cost = 2 + (step.mines & !state.settled).count_ones() as i32;
            let cost = state.cost + cost - (apart - groups.len()) as i32;
            groups.push(joined);
            let settled = state.settled | step.mines | step.units;
            let last = trail.add(at, state.last);
            self.add(State { cost, settled, last, ..*state }, &groups, step);
        }
    }

    fn add(&mut self, state: State, groups: &[u64], step: &Step) {
        let first = self.groups.len();
        let going_on = groups.iter().map(|group| group & !step.last_contacts);
        self.groups.extend(going_on.filter(|&group| group != 0));
        self.states.push(State {
            cost: state.cost + (step.last_units & !state.settled).count_ones() as i32,
            settled: state.settled & !(step.last_mines | step.last_units),
            reach: self.groups[first..].iter().fold(0, |all, group| all | group),
            last: state.last,
            first_group: first as u32,
            group_count: (self.groups.len() - first) as u16,
        });
    }
}
