//! Dropping each state that another does at least as well as, whatever is chorded later.

use super::frontier::Outlook;
use super::layer::{Layer, State};

pub fn prune(layer: &mut Layer, outlook: &Outlook) -> u64 {
    let mut states = std::mem::take(&mut layer.states);
    states.sort_by_cached_key(|it| {
        (it.cost, -((it.settled.count_ones() + it.reach.count_ones()) as i32))
    });
    let mut kept: Vec<State> = Vec::new();
    let mut work = 0;
    for state in states {
        let dominates = |rival: &State| {
            work += 1;
            let lead =
                state.cost - rival.cost - (state.settled & !rival.settled).count_ones() as i32;
            lead >= 0 && keeps_lead(layer, rival, &state, lead, outlook)
        };
        if !kept.iter().any(dominates) {
            kept.push(state);
        }
    }
    layer.states = kept;
    work
}

/// Whether the groups of `state` can save no more than `lead` clicks over those of `rival`.
fn keeps_lead(
    layer: &Layer,
    rival: &State,
    state: &State,
    mut lead: i32,
    outlook: &Outlook,
) -> bool {
    // Chording a contact that touches one of these gives the rival a click back.
    let mut refunds = (state.settled ^ rival.settled) & (state.settled ^ outlook.mines);
    let (theirs, mut matched) = (layer.groups(rival), 0_u64);
    for &group in layer.groups(state) {
        let mut best = (group, 0);
        for (index, &other) in theirs.iter().enumerate().take(64) {
            let lost = group & !other;
            if matched >> index & 1 == 0
                && lost != group
                && (lost == 0 || lost.count_ones() < best.0.count_ones())
            {
                best = (lost, 1 << index);
                if lost == 0 {
                    break;
                }
            }
        }
        matched |= best.1;
        if best.1 == 0 && theirs.iter().any(|other| group & !other == 0) {
            let mut r = refunds;
            if savings(group, &mut r, outlook) == 0 {
                refunds = r
            } else {
                lead -= 1;
            }
        } else {
            lead -= savings(best.0, &mut refunds, outlook);
        }
        if lead < 0 {
            return false;
        }
    }
    true
}

/// The most that reaching these contacts can save: a click for each set of mates.
fn savings(mut contacts: u64, refunds: &mut u64, outlook: &Outlook) -> i32 {
    let mut savings = 0;
    while contacts != 0 {
        let first = contacts.trailing_zeros() as usize;
        let (mut mates, mut refund) = (contacts, *refunds & outlook.touches[first]);
        while mates != 0 {
            let mate = mates.trailing_zeros() as usize;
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
