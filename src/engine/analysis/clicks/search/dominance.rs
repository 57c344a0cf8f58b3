//! Dropping each state that another does at least as well as, whatever is chorded later.
//!
//! A cheaper state *dominates* another if its lead covers every click that the other could still
//! save by its flags, cleared units and groups. The states are sorted by cost, and each is compared
//! with those kept before it: first roughly, 64 at a time, and then in full.

use std::cmp::Reverse;

use super::boundary::Adjacency;
use super::layer::{Layer, State};
use super::rivals::RivalBlock;
use super::stencil::bits;

/// The work of making and sorting a state, and of comparing two in full, where a glance at a
/// block of rivals is 1.
const STATE_WORK: u64 = 8;
const COMPARISON_WORK: u64 = 2;

/// Drops the dominated states of a layer. Returns `None` if `work` runs out.
pub fn prune(layer: &mut Layer, adjacency: &Adjacency, work: &mut u64) -> Option<()> {
    let mut states = std::mem::take(&mut layer.states);
    // Whatever dominates a state then nearly always comes before it.
    states.sort_by_cached_key(|state| {
        (state.cost, Reverse(state.settled.count_ones() + state.reach.count_ones()))
    });
    let (mut blocks, mut kept) = (Vec::<RivalBlock>::new(), 0);
    let mut cost = states.first()?.cost;
    for index in 0..states.len() {
        let (state, mut spent) = (states[index], STATE_WORK);
        for _ in std::mem::replace(&mut cost, state.cost)..state.cost {
            for block in &mut blocks {
                block.gain();
            }
        }
        let is_dominated = blocks.iter().enumerate().rev().any(|(block, rivals)| {
            spent += 1;
            bits(rivals.ahead_of(&state, adjacency)).any(|rival| {
                spent += COMPARISON_WORK;
                dominates(layer, &states[block * RivalBlock::MOST + rival], &state, adjacency)
            })
        });
        *work = work.checked_sub(spent)?;
        if !is_dominated {
            if kept % RivalBlock::MOST == 0 {
                blocks.push(RivalBlock::new());
            }
            blocks[kept / RivalBlock::MOST].add(&state);
            states[kept] = state;
            kept += 1;
        }
    }
    states.truncate(kept);
    layer.states = states;
    Some(())
}

/// Returns whether the lead of `rival` covers all that `state` could save later: a click for each
/// debt that only it has settled, and one for each group that only it could join.
fn dominates(layer: &Layer, rival: &State, state: &State, adjacency: &Adjacency) -> bool {
    let mut lead = state.cost - rival.cost - (state.settled & !rival.settled).count_ones() as i32;
    // A chord that touches one of these gives the rival a click back: it clears a unit
    // that was counted against the rival, or needs a flag that the rival has.
    let mut refunds = (state.settled ^ rival.settled) & (state.settled ^ adjacency.mines);
    // The other debts in which they differ favour the state when touched, unless a refund goes along.
    for debt in bits((state.settled ^ rival.settled) & !refunds) {
        let refund = refunds & adjacency.companions[debt];
        refunds ^= refund & refund.wrapping_neg();
        lead += i32::from(refund != 0);
    }
    let (theirs, mut is_paired) = (layer.groups(rival), 0_u128);
    for &group in layer.groups(state) {
        let (mut unreached, mut pair, mut is_within_paired) = (group, 0, false);
        for (index, &other) in theirs.iter().enumerate().take(u128::BITS as usize) {
            let rest = group & !other;
            if rest == group {
                continue;
            } else if is_paired >> index & 1 == 1 {
                is_within_paired |= rest == 0;
            } else if rest == 0 {
                (unreached, pair) = (rest, 1 << index);
                break;
            } else if rest.count_ones() < unreached.count_ones() {
                (unreached, pair) = (rest, 1 << index);
            }
        }
        is_paired |= pair;
        let saved = savings(unreached, &mut refunds, adjacency);
        // Joining two groups that are one in the rival saves a single click.
        lead -= if is_within_paired { saved.min(1) } else { saved };
        if lead < 0 {
            return false;
        }
    }
    lead >= 0
}

/// Returns the most that reaching these contacts can save: a click for each set of mates that no
/// refund makes up for. Each refund serves once.
fn savings(mut contacts: u64, refunds: &mut u64, adjacency: &Adjacency) -> i32 {
    let mut savings = 0;
    while let Some(first) = bits(contacts).next() {
        let (mut mates, mut refund) = (contacts, *refunds & adjacency.touches[first]);
        while let Some(mate) = bits(mates).next() {
            mates &= mates - 1;
            if refund == 0 || refund & adjacency.touches[mate] != 0 {
                contacts &= !(1 << mate);
                mates &= adjacency.mates[mate];
                refund &= adjacency.touches[mate];
            }
        }
        *refunds &= !(refund & refund.wrapping_neg());
        savings += i32::from(refund == 0);
    }
    savings
}
