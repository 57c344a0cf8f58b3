//! Dropping the dominated states of a layer.
//!
//! The states are sorted by cost, and each is compared with those kept before it: first roughly, 64
//! at a time, and then in full. That takes time in the square of their number. But deciding a
//! candidate changes little far from it, so a state that has just become dominated nearly always
//! loses to one that is the same there. A large layer can therefore be pruned in small batches.

use super::Method;
use super::boundary::{Adjacency, Boundary, Marks};
use super::dominance::dominates;
use super::layer::{Layer, State};
use super::rivals::RivalBlock;
use super::stencil::bits;

/// The work of making and sorting a state, and of comparing two in full, where a glance at a
/// block of rivals is 1.
const STATE_WORK: u64 = 8;
const COMPARISON_WORK: u64 = 2;
/// Smaller batches let so many dominated states through that they take longer.
const BATCH: usize = 192;
/// A layer larger than this ends the search, which bounds its memory.
const MOST_STATES: usize = 1 << 17;

/// Space that is used again for each layer.
#[derive(Default)]
pub struct Sieve {
    kept: Vec<State>,
    blocks: Vec<RivalBlock>,
    /// For each state of a batch, what it is sorted by, with its index in the low half.
    queue: Vec<u64>,
}

impl Sieve {
    /// Compares every state with all that are cheaper. Returns `None` if `work` runs out.
    pub fn prune_whole(
        &mut self,
        layer: &mut Layer,
        boundary: &Boundary,
        work: &mut u64,
    ) -> Option<()> {
        self.kept.clear();
        self.keep_best(
            layer,
            &layer.states,
            Marks::ALL,
            &boundary.adjacency(),
            Method::Quick,
            work,
        )?;
        std::mem::swap(&mut layer.states, &mut self.kept);
        Some(())
    }

    /// Compares the states that are the same far from `at`. Returns `None` if `work` runs out, or
    /// too many are left.
    pub fn prune_in_batches(
        &mut self,
        layer: &mut Layer,
        boundary: &Boundary,
        at: usize,
        work: &mut u64,
    ) -> Option<()> {
        let adjacency = boundary.adjacency();
        *work = work.checked_sub(COMPARISON_WORK * layer.states.len() as u64)?;
        let mut states = without_beaten_twins(layer, &adjacency);
        let marks = if states.len() > BATCH { boundary.farthest_first(at) } else { Vec::new() };
        self.kept.clear();
        let mut pending = vec![&mut states[..]];
        while let Some(batch) = pending.pop() {
            let varying = varying(batch);
            let farthest = marks.iter().find(|mark| mark.meets(varying));
            if let Some(&mark) = farthest.filter(|_| batch.len() > BATCH) {
                pending.extend(split(batch, mark));
            } else {
                self.keep_best(layer, batch, varying, &adjacency, Method::Thorough, work)?;
            }
        }
        std::mem::swap(&mut layer.states, &mut self.kept);
        (layer.states.len() <= MOST_STATES).then_some(())
    }

    /// Keeps the states of a batch that no other in it dominates. They differ only in `varying`.
    fn keep_best(
        &mut self,
        layer: &Layer,
        batch: &[State],
        varying: Marks,
        adjacency: &Adjacency,
        method: Method,
        work: &mut u64,
    ) -> Option<()> {
        let mut cost = batch.iter().map(|state| state.cost).min()?;
        self.queue.clear();
        // Whatever dominates a state nearly always comes before it in this order.
        self.queue.extend(batch.iter().zip(0..).map(|(state, index): (_, u64)| {
            let lacking = state.settled.count_zeros() + state.reach.count_zeros();
            let groups = if method == Method::Quick { 0 } else { layer.groups(state).len() as u8 };
            ((state.cost - cost) as u64) << 48
                | u64::from(lacking) << 40
                | u64::from(!groups) << 32
                | index
        }));
        self.queue.sort_unstable();
        self.blocks.clear();
        let first = self.kept.len();
        for &entry in &self.queue {
            let (state, mut spent) = (&batch[entry as u32 as usize], STATE_WORK);
            for _ in std::mem::replace(&mut cost, state.cost)..state.cost {
                for block in &mut self.blocks {
                    block.gain();
                }
            }
            let (marks, kept) = (state.marks().within(varying), &self.kept[first..]);
            let is_dominated = self.blocks.iter().enumerate().rev().any(|(block, rivals)| {
                spent += 1;
                bits(rivals.ahead_of(marks, varying, adjacency)).any(|rival| {
                    spent += COMPARISON_WORK;
                    dominates(
                        layer,
                        &kept[block * RivalBlock::MOST + rival],
                        state,
                        adjacency,
                        method,
                    )
                })
            });
            *work = work.checked_sub(spent)?;
            if !is_dominated {
                if kept.len() % RivalBlock::MOST == 0 {
                    self.blocks.push(RivalBlock::new());
                }
                self.blocks[kept.len() / RivalBlock::MOST].add(marks);
                self.kept.push(*state);
            }
        }
        Some(())
    }
}

/// Takes the states of a layer. Each lies beside its twin, which differs only in the last chord and
/// is the likeliest to dominate it.
fn without_beaten_twins(layer: &mut Layer, adjacency: &Adjacency) -> Vec<State> {
    let (mut states, mut count) = (std::mem::take(&mut layer.states), 0);
    for index in (0..states.len()).step_by(2) {
        let (plain, chorded) = (states[index], states[index + 1]);
        let (cheap, dear) =
            if plain.cost <= chorded.cost { (plain, chorded) } else { (chorded, plain) };
        (states[count], states[count + 1]) = (cheap, dear);
        count += 2 - usize::from(dominates(layer, &cheap, &dear, adjacency, Method::Thorough));
    }
    states.truncate(count);
    states
}

/// Returns the marks that some of the states have and some lack.
fn varying(states: &[State]) -> Marks {
    let mut varying = Marks::default();
    for state in states {
        varying.debts |= state.settled ^ states[0].settled;
        varying.contacts |= state.reach ^ states[0].reach;
    }
    varying
}

/// Parts the states that have a mark from those that lack it.
fn split(states: &mut [State], mark: Marks) -> [&mut [State]; 2] {
    let mut count = 0;
    for index in 0..states.len() {
        let has_mark = states[index].marks().meets(mark);
        states.swap(count, index);
        count += usize::from(has_mark);
    }
    states.split_at_mut(count).into()
}
