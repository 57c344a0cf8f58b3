//! Whether one state does at least as well as another, whatever is chorded later.
//!
//! A cheaper state *dominates* another if its lead covers every click that the other could still
//! save by its flags, cleared units and groups.

use super::Method;
use super::boundary::Adjacency;
use super::layer::{Layer, State};
use super::stencil::bits;

/// Returns whether the lead of `rival` covers all that `state` could save later: a click for each
/// debt that only it has settled, and one for each group that only it could join.
pub fn dominates(
    layer: &Layer,
    rival: &State,
    state: &State,
    adjacency: &Adjacency,
    method: Method,
) -> bool {
    let mut lead = state.cost - rival.cost - (state.settled & !rival.settled).count_ones() as i32;
    // A chord that touches one of these gives the rival a click back: it clears a unit
    // that was counted against the rival, or needs a flag that the rival has.
    let mut refunds = (state.settled ^ rival.settled) & (state.settled ^ adjacency.mines);
    // The other debts in which they differ favour the state when touched, unless a refund goes
    // along.
    for debt in bits((state.settled ^ rival.settled) & !refunds) {
        let refund = refunds & adjacency.companions[debt];
        refunds ^= refund & refund.wrapping_neg();
        lead += i32::from(refund != 0);
    }
    let (ours, theirs) = (layer.groups(state), layer.groups(rival));
    if ours.len().max(theirs.len()) > u64::BITS as usize {
        return false;
    }
    match method {
        Method::Quick => covers_in_pairs(lead, ours, theirs, refunds, adjacency),
        Method::Thorough => covers_in_parts(lead, ours, theirs, refunds, adjacency),
    }
}

/// Returns whether `lead` covers what our groups can save beyond theirs. Each of ours is set
/// against any number of theirs, since parts that together reach as much save no less than a whole.
fn covers_in_parts(
    mut lead: i32,
    ours: &[u64],
    theirs: &[u64],
    mut refunds: u64,
    adjacency: &Adjacency,
) -> bool {
    // The groups that need only one of theirs choose first.
    let (mut taken, mut unmatched) = (0, 0);
    for (index, &group) in ours.iter().enumerate() {
        let free = reaching_all(theirs, group) & !taken;
        taken |= free & free.wrapping_neg();
        unmatched |= u64::from(free == 0) << index;
    }
    while let Some(index) = bits(unmatched).next().filter(|_| lead >= 0) {
        unmatched &= unmatched - 1;
        let later = bits(unmatched).fold(0, |all, other| all | ours[other]);
        let mut unreached = ours[index];
        for part in bits(reaching_any(theirs, unreached) & !taken) {
            // A part is left for the later groups if they have more use for it.
            let (gained, wanted) = (unreached & theirs[part], later & theirs[part]);
            if gained != 0 && (wanted == 0 || gained.count_ones() >= wanted.count_ones()) {
                taken |= 1 << part;
                unreached &= !gained;
            }
        }
        let mut refunds_left = refunds;
        let saved = savings(unreached, &mut refunds_left, adjacency);
        // Joining two groups that are one in the rival saves a single click.
        if saved >= 1 && reaching_all(theirs, unreached) & taken != 0 {
            lead -= 1;
        } else {
            (lead, refunds) = (lead - saved, refunds_left);
        }
    }
    lead >= 0
}

/// Like `covers_in_parts`, but sets each of our groups against just one of theirs.
fn covers_in_pairs(
    mut lead: i32,
    ours: &[u64],
    theirs: &[u64],
    mut refunds: u64,
    adjacency: &Adjacency,
) -> bool {
    let mut paired = 0_u64;
    for &group in ours {
        let wholly = reaching_all(theirs, group);
        if let Some(pair) = bits(wholly & !paired).next() {
            paired |= 1 << pair;
            continue;
        }
        let free = reaching_any(theirs, group) & !paired;
        let pair = bits(free).min_by_key(|&pair| (group & !theirs[pair]).count_ones());
        paired |= pair.map_or(0, |pair| 1 << pair);
        let unreached = pair.map_or(group, |pair| group & !theirs[pair]);
        let saved = savings(unreached, &mut refunds, adjacency);
        // Joining two groups that are one in the rival saves a single click.
        lead -= if wholly == 0 { saved } else { saved.min(1) };
        if lead < 0 {
            return false;
        }
    }
    lead >= 0
}

/// Returns a bit for each group that reaches all of these contacts.
fn reaching_all(groups: &[u64], contacts: u64) -> u64 {
    groups.iter().rev().fold(0, |all, group| all << 1 | u64::from(contacts & !group == 0))
}

/// Returns a bit for each group that reaches any of these contacts.
fn reaching_any(groups: &[u64], contacts: u64) -> u64 {
    groups.iter().rev().fold(0, |all, group| all << 1 | u64::from(contacts & group != 0))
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
