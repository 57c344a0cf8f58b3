//! What makes an order of candidates hard to sweep.
//!
//! A *tie* is something that several candidates share, and it is open while only some of them are
//! decided. Each open tie multiplies the states, so an order's effort is the sum, over its steps,
//! of a power of the *width*: the weight of the open ties.

use crate::analysis::clicks::search::problem::{Candidate, Problem};

/// How much each kind of tie counts.
pub struct Weights {
    /// A mine or a unit that both sides touch.
    pub debt: i32,
    /// An undecided candidate beside a decided one.
    pub contact: i32,
    /// A decided candidate beside an undecided one, by its surplus. One with little is
    /// seldom chorded, so the states seldom differ in it.
    pub source: [i32; 6],
    /// About how much each unit of width multiplies the number of states.
    pub growth: f64,
    /// Wider cuts count as this wide, which keeps the effort finite.
    pub widest: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TieKind {
    /// It is open while some of its members are decided and some are not.
    Debt,
    /// It is open while its owner is undecided and some member is decided.
    Contact,
    /// It is open while its owner is decided and some member is not.
    Source,
}

pub struct Tie {
    pub kind: TieKind,
    pub weight: i32,
    /// The candidate at its place. A debt makes no use of it.
    pub owner: u16,
    /// Spare entries repeat the first member, so that finding the earliest takes no branches.
    pub members: [u16; 9],
    pub count: u8,
}

/// A tie that a candidate is in, and whether deciding the candidate can open it and close it.
pub struct Role {
    pub tie: u32,
    pub opens: bool,
    pub closes: bool,
}

/// The ties among some candidates, which are known by their index.
pub struct Ties {
    pub all: Vec<Tie>,
    /// The roles of each candidate in turn, and where those of each begin.
    roles: Vec<Role>,
    starts: Vec<usize>,
    /// For each width, the effort of a step.
    efforts: Vec<f64>,
}

/// For each place, its tie of each kind.
pub type TieIndex = [[Option<u32>; 3]];

impl Ties {
    /// Finds the ties of one piece. `tie_at` is scratch space, where no two pieces share an entry.
    pub fn new(
        problem: &Problem,
        piece: &[Candidate],
        weights: &Weights,
        tie_at: &mut TieIndex,
    ) -> Self {
        let (mut all, mut roles, mut starts) = (Vec::<Tie>::new(), Vec::new(), vec![0]);
        let source_weight = |at: usize| {
            let surplus = problem.get(at).map_or(0, Candidate::surplus);
            weights.source[surplus.min(weights.source.len() - 1)]
        };
        for (own, index) in piece.iter().zip(0..=u16::MAX) {
            let mut join = |at: usize, kind: TieKind, weight: i32| {
                if weight == 0 {
                    return;
                }
                let id = *tie_at[at][kind as usize].get_or_insert(all.len() as u32);
                if id as usize == all.len() {
                    all.push(Tie { kind, weight, owner: index, members: [index; 9], count: 0 });
                }
                let (tie, is_owner) = (&mut all[id as usize], at == own.at);
                tie.members[usize::from(tie.count)] = index;
                tie.count += 1;
                if is_owner {
                    tie.owner = index;
                }
                roles.push(Role {
                    tie: id,
                    opens: is_owner || kind != TieKind::Source,
                    closes: is_owner || kind != TieKind::Contact,
                });
            };
            for at in problem.places(own.at, own.mines | own.units) {
                join(at, TieKind::Debt, weights.debt);
            }
            for at in problem.places(own.at, own.links).chain([own.at]) {
                join(at, TieKind::Contact, weights.contact);
                join(at, TieKind::Source, source_weight(at));
            }
            starts.push(roles.len());
        }
        let total: i32 = all.iter().map(|tie| tie.weight).sum();
        let efforts = std::iter::successors(Some(1.0), |it| Some(it * weights.growth))
            .take(weights.widest.min(total as usize) + 1)
            .collect();
        Self { all, roles, starts, efforts }
    }

    pub fn roles(&self, candidate: usize) -> &[Role] {
        &self.roles[self.starts[candidate]..self.starts[candidate + 1]]
    }

    pub fn effort(&self, width: i32) -> f64 {
        self.efforts[(width as usize).min(self.efforts.len() - 1)]
    }
}
