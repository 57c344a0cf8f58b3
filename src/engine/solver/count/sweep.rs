//! One part of the frontier as a layered graph, whose paths are its layouts.
//!
//! Each layer places the mines of one group. A node is what the half-done numbers still need, so
//! layouts that agree on that share their future, and their number need not be listed.

use super::frontier::Frontier;
use super::weight::Weight;
use crate::solver::{Budget, Field, SolveError};

/// What an edge costs in steps, with its share of the sorting.
const EDGE_STEPS: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// The range of mines placed on the way to a node, and where its counts begin.
#[derive(Clone, Copy, Debug)]
struct Span {
    least: u32,
    most: u32,
    first: u32,
}

impl Span {
    fn len(self) -> usize {
        (self.most + 1).saturating_sub(self.least) as usize
    }
}

/// The layer that places the mines of one group.
#[derive(Debug)]
struct GroupLayer {
    group: usize,
    /// The number of cells in the group.
    size: u8,
    /// The index after the layer's last edge.
    end: usize,
}

/// An edge whose target is known by its key, and has no number yet.
struct NewEdge {
    key: u128,
    from: u32,
    mines: u8,
}

/// Where the counts that an edge carries begin at its two ends, and how many there are.
struct EdgeCounts {
    from: usize,
    to: usize,
    len: usize,
}

#[derive(Debug)]
pub struct Sweep {
    layers: Vec<GroupLayer>,
    /// Only the edges that lie on a whole path are kept.
    edges: Vec<Edge>,
    spans: Vec<Span>,
}

fn choose(cells: u8, mines: u8) -> f64 {
    const PASCAL: [[u8; 9]; 9] = {
        let (mut rows, mut place) = ([[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9], 0);
        while place < 64 {
            let (row, column) = (place / 8, place % 8);
            rows[row + 1][column + 1] = rows[row][column] + rows[row][column + 1];
            place += 1;
        }
        rows
    };
    PASCAL[usize::from(cells)][usize::from(mines)].into()
}

/// The four bits of a node's key that hold one number's need while it is half done.
#[derive(Clone, Copy)]
struct KeyField {
    shift: u32,
    /// How many of the number's cells later layers place.
    to_come: u8,
}

/// The field of each number of the frontier.
pub struct KeyFields(Vec<KeyField>);

impl KeyFields {
    pub fn new(frontier: &Frontier) -> Self {
        Self(frontier.clues.iter().map(|clue| KeyField { shift: 0, to_come: clue.room }).collect())
    }
}

impl Sweep {
    pub fn new(
        field: &Field,
        frontier: &Frontier,
        order: &[usize],
        KeyFields(key_fields): &mut KeyFields,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let (mut layers, mut edges) =
            (Vec::with_capacity(order.len()), Vec::with_capacity(4 * order.len()));
        let (mut keys, mut first_node, mut taken) = (vec![0_u128], 0, 0_u32);
        let mut new_edges: Vec<NewEdge> = Vec::with_capacity(24);
        keys.reserve(16);
        for &index in order {
            let group = &frontier.groups[index];
            let size = group.cells.len() as u8;
            let (mut begun, mut one_each, mut freed) = (0, 0, 0);
            for clue in group.clues.iter() {
                let KeyField { shift, to_come } = &mut key_fields[clue];
                if *to_come == frontier.clues[clue].room {
                    let slot = taken.trailing_ones();
                    taken |= 1_u32.checked_shl(slot).ok_or(SolveError::TooHard)?;
                    *shift = 4 * slot;
                    begun |= u128::from(frontier.clues[clue].need) << *shift;
                }
                *to_come -= size;
                one_each |= 1 << *shift;
                freed |= u32::from(*to_come == 0) << (*shift / 4);
            }
            taken &= !freed;

            // The budget must have room for the most that the layer can add, before it is made.
            { *budget }.hold(keys.len() * usize::from(size + 1) * size_of::<NewEdge>())?;
            new_edges.clear();
            for (node, key) in (first_node..).zip(keys.iter().map(|key| key | begun)) {
                let (least, most) = group.clues.iter().fold((0, size), |(least, most), clue| {
                    let KeyField { shift, to_come } = key_fields[clue];
                    let need = (key >> shift) as u8 & 15;
                    (need.saturating_sub(to_come).max(least), need.min(most))
                });
                new_edges.extend((least..=most).map(|mines| NewEdge {
                    key: key - u128::from(mines) * one_each,
                    from: node,
                    mines,
                }));
            }
            if new_edges.is_empty()
                && let Some(clue) = group.clues.iter().next()
            {
                return Err(SolveError::Contradiction(field.cell(frontier.clues[clue].at)));
            }
            budget.spend(new_edges.len() * EDGE_STEPS)?;
            budget.hold(new_edges.len() * (size_of::<Edge>() + size_of::<Span>()))?;
            new_edges.sort_unstable_by_key(|edge| edge.key);
            first_node += keys.len() as u32;
            keys.clear();
            for &NewEdge { key, from, mines } in &new_edges {
                if keys.last() != Some(&key) {
                    keys.push(key);
                }
                edges.push(Edge { from, to: first_node + keys.len() as u32 - 1, mines });
            }
            layers.push(GroupLayer { group: index, size, end: edges.len() });
        }
        Ok(Self::pruned(layers, edges, first_node as usize + 1))
    }

    /// Drops the dead ends. The last node is the only one with no need left.
    fn pruned(mut layers: Vec<GroupLayer>, mut edges: Vec<Edge>, nodes: usize) -> Self {
        let mut is_live = vec![false; nodes];
        is_live[nodes - 1] = true;
        for edge in edges.iter().rev() {
            is_live[edge.from as usize] |= is_live[edge.to as usize];
        }
        let mut spans = vec![Span { least: u32::MAX, most: 0, first: 0 }; nodes];
        spans[0].least = 0;
        let (mut kept, mut next) = (0, 0);
        for GroupLayer { end, .. } in &mut layers {
            for index in std::mem::replace(&mut next, *end)..*end {
                let edge = edges[index];
                if is_live[edge.to as usize] {
                    let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
                    to.least = to.least.min(from.least + u32::from(edge.mines));
                    to.most = to.most.max(from.most + u32::from(edge.mines));
                    edges[kept] = edge;
                    kept += 1;
                }
            }
            *end = kept;
        }
        edges.truncate(kept);
        let mut first = 0_u32;
        for span in &mut spans {
            span.first = first;
            first = first.saturating_add(span.len() as u32);
        }
        Self { layers, edges, spans }
    }

    fn layer(&self, index: usize) -> (&GroupLayer, &[Edge]) {
        let layer = &self.layers[index];
        let begin = index.checked_sub(1).map_or(0, |before| self.layers[before].end);
        (layer, &self.edges[begin..layer.end])
    }

    fn last(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    /// Returns the fewest and the most mines that the part can hold.
    pub fn range(&self) -> (usize, usize) {
        (self.last().least as usize, self.last().most as usize)
    }

    /// Returns the groups that are the same in every layout, and whether they are mines.
    pub fn certain(&self) -> impl Iterator<Item = (usize, bool)> {
        (0..self.layers.len()).map(|index| self.layer(index)).filter_map(
            |(&GroupLayer { group, size, .. }, edges)| {
                let all = |mines| edges.iter().all(|edge| edge.mines == mines);
                (all(0) || all(size)).then(|| (group, all(size)))
            },
        )
    }

    fn counts(&self, edge: Edge) -> EdgeCounts {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        EdgeCounts {
            from: from.first as usize,
            to: (to.first + (from.least + u32::from(edge.mines) - to.least)) as usize,
            len: from.len(),
        }
    }

    /// Counts the ways to reach each node with each number of mines. The last node's counts come
    /// last.
    pub fn forwards(&self, budget: &mut Budget) -> Result<Vec<Weight>, SolveError> {
        let length = self.last().first as usize + self.last().len();
        // This pays for the way back too.
        budget.hold(2 * length * size_of::<Weight>())?;
        budget.spend(
            3 * self.edges.iter().map(|edge| self.spans[edge.from as usize].len()).sum::<usize>(),
        )?;
        let mut ways = vec![Weight::ZERO; length];
        ways[0] = Weight::ONE;
        for (&GroupLayer { size, .. }, edges) in
            (0..self.layers.len()).map(|index| self.layer(index))
        {
            for &edge in edges {
                let EdgeCounts { from, to, len } = self.counts(edge);
                let placings = choose(size, edge.mines);
                let (before, after) = ways.split_at_mut(to);
                for (sum, &so_far) in after.iter_mut().zip(&before[from..from + len]) {
                    *sum += so_far * placings;
                }
            }
        }
        Ok(ways)
    }

    pub fn totals<'a>(&self, forwards: &'a [Weight]) -> &'a [Weight] {
        &forwards[self.last().first as usize..]
    }

    /// Walks back along one of the paths that hold `total` mines more than the least, and tells
    /// each group its mines. `pick` chooses among the ways to have come, by their weights.
    pub fn retrace(
        &self,
        forwards: &[Weight],
        total: usize,
        mut pick: impl FnMut(&[Weight]) -> usize,
    ) -> Vec<(usize, u8)> {
        let (mut node, mut mines) = (self.spans.len() as u32 - 1, self.last().least + total as u32);
        let step = |(&GroupLayer { group, size, .. }, edges): (&GroupLayer, &[Edge])| {
            let first = edges.partition_point(|edge| edge.to < node);
            let arriving = &edges[first..edges.partition_point(|edge| edge.to <= node)];
            let weigh = |edge: &Edge| {
                let from = self.spans[edge.from as usize];
                let place = mines.checked_sub(from.least + u32::from(edge.mines));
                place.filter(|&place| (place as usize) < from.len()).map_or(Weight::ZERO, |place| {
                    forwards[(from.first + place) as usize] * choose(size, edge.mines)
                })
            };
            let edge = arriving[pick(&arriving.iter().map(weigh).collect::<Vec<_>>())];
            (node, mines) = (edge.from, mines - u32::from(edge.mines));
            (group, edge.mines)
        };
        (0..self.layers.len()).rev().map(|index| self.layer(index)).map(step).collect()
    }

    /// Given the ways to lay the rest of the board for each total of this part, tells each group
    /// how much weight has a mine in one of its cells, and how much has none.
    pub fn backwards(
        &self,
        forwards: &[Weight],
        rest: &[Weight],
        mut tell: impl FnMut(usize, Weight, Weight),
    ) {
        let mut ways = vec![Weight::ZERO; forwards.len()];
        ways[self.last().first as usize..].copy_from_slice(rest);
        for (&GroupLayer { group, size, .. }, edges) in
            (0..self.layers.len()).rev().map(|index| self.layer(index))
        {
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for &edge in edges {
                let EdgeCounts { from, to, len } = self.counts(edge);
                let placings = choose(size, edge.mines);
                let mut through = Weight::ZERO;
                for n in 0..len {
                    let onwards = ways[to + n] * placings;
                    ways[from + n] += onwards;
                    through += forwards[from + n] * onwards;
                }
                mined += through * f64::from(edge.mines);
                clear += through * f64::from(size - edge.mines);
            }
            tell(group, mined, clear);
        }
    }
}
