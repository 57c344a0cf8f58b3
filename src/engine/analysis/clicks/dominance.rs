//! Dropping each state that another does at least as well as, whatever is chorded later.

use std::cmp::Reverse;

use super::frontier::Outlook;
use super::layer::{Layer, State};
use super::patch::bits;
use super::rivals::Rivals;

/// The work of making and sorting a state, and of comparing two in full, where a glance at a
/// block of rivals is 1.
const STATE_WORK: u64 = 8;
const COMPARISON_WORK: u64 = 2;

/// Absent if `work` runs out.
pub fn prune(layer: &mut Layer, outlook: &Outlook, work: &mut u64) -> Option<()> {
    let mut states = std::mem::take(&mut layer.states);
    // Whatever dominates a state then nearly always comes before it.
    states.sort_by_cached_key(|state| {
        (state.cost, Reverse(state.settled.count_ones() + state.reach.count_ones()))
    });
    let (mut blocks, mut kept) = (Vec::<Rivals>::new(), 0);
    let mut cost = states.first()?.cost;
    for index in 0..states.len() {
        let (state, mut spent) = (states[index], STATE_WORK);
        for _ in std::mem::replace(&mut cost, state.cost)..state.cost {
            blocks.iter_mut().for_each(Rivals::gain);
        }
        let is_dominated = blocks.iter().enumerate().rev().any(|(block, rivals)| {
            spent += 1;
            bits(rivals.ahead_of(&state, outlook)).any(|rival| {
                spent += COMPARISON_WORK;
                dominates(layer, &states[block * Rivals::MOST + rival], &state, outlook)
            })
        });
        *work = work.checked_sub(spent)?;
        if !is_dominated {
            if kept % Rivals::MOST == 0 {
                blocks.push(Rivals::new());
            }
            blocks[kept / Rivals::MOST].add(&state);
            states[kept] = state;
            kept += 1;
        }
    }
    states.truncate(kept);
    layer.states = states;
    Some(())
}

/// Whether the lead of `rival` covers all that `state` could save later: a click for each debt
/// that only it has settled, and one for each group that only it could join.
fn dominates(layer: &Layer, rival: &State, state: &State, outlook: &Outlook) -> bool {
    let mut lead = state.cost - rival.cost - (state.settled & !rival.settled).count_ones() as i32;
    // A chord that touches one of these gives the rival a click back: it clears a unit
    // that was counted against the rival, or needs a flag that the rival has.
    let mut refunds = (state.settled ^ rival.settled) & (state.settled ^ outlook.mines);
    // The other debts in which they differ favour the state when touched, unless a refund goes along.
    for debt in bits((state.settled ^ rival.settled) & !refunds) {
        let refund = refunds & outlook.companions[debt];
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
        let saved = savings(unreached, &mut refunds, outlook);
        // Joining two groups that are one in the rival saves a single click.
        lead -= if is_within_paired { saved.min(1) } else { saved };
        if lead < 0 {
            return false;
        }
    }
    lead >= 0
}

/// The most that reaching these contacts can save: a click for each set of mates that no refund
/// makes up for. Each refund serves once.
fn savings(mut contacts: u64, refunds: &mut u64, outlook: &Outlook) -> i32 {
    let mut savings = 0;
    while let Some(first) = bits(contacts).next() {
        let (mut mates, mut refund) = (contacts, *refunds & outlook.touches[first]);
        while let Some(mate) = bits(mates).next() {
            mates &= mates - 1;
            if refund == 0 || refund & outlook.touches[mate] != 0 {
                contacts &= !(1 << mate);
                mates &= outlook.mates[mate];
                refund &= outlook.touches[mate];
            }
        }
        *refunds &= !(refund & refund.wrapping_neg());
        savings += i32::from(refund == 0);
    }
    savings
}
