//! Exact chances: the parts of the frontier and the cells elsewhere, tied by the number of mines.
//!
//! Parts of the frontier share no number, so each is counted alone, for every total of mines that
//! it can hold. Multiplying those counts like polynomials gives the ways to lay the whole frontier,
//! and a binomial gives the ways to put the other mines elsewhere. Going back down, each part
//! learns what the rest of the board makes of each of its totals, and from that the chance of each
//! of its cells.

pub mod frontier;
pub mod sample;
mod sweep;
pub mod weight;

use super::field::Settled;
use super::{Budget, Chance, Field, Known, SolveError};
use frontier::Frontier;
use sweep::{KeyFields, Sweep};
use weight::Weight;

/// The chance of every unknown cell.
pub struct Chances {
    /// The chance of each cell that touches a number.
    pub touching: Vec<(usize, Chance)>,
    /// The chance of each unknown cell that touches none of the numbers.
    pub elsewhere: Chance,
    /// How many layouts fit.
    pub layouts: Weight,
}

impl Chances {
    /// Returns the unknown cells that these chances make certain.
    pub fn certain(&self, field: &Field) -> Vec<Settled> {
        let mut chances = vec![self.elsewhere; field.extent()];
        for &(at, chance) in &self.touching {
            chances[at] = chance;
        }
        let is_news = |&(at, chance): &(usize, Chance)| {
            field.known(at) == Known::Nothing && !matches!(chance, Chance::Maybe(_))
        };
        chances
            .into_iter()
            .enumerate()
            .filter(is_news)
            .map(|(at, chance)| Settled { at, is_mine: chance == Chance::Mine })
            .collect()
    }
}

pub fn chances(
    field: &Field,
    numbers: &[usize],
    budget: &mut Budget,
) -> Result<Chances, SolveError> {
    Sweeps::new(field, numbers, budget)?.chances(field, budget)
}

fn chance(mined: Weight, clear: Weight) -> Chance {
    let mut all = mined;
    all += clear;
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => Chance::Safe,
        (_, true) => Chance::Mine,
        _ => Chance::uncertain(mined.over(all)),
    }
}

/// The ways to lay each part, and all of them together.
pub struct LayoutCount {
    pub forwards: Vec<Vec<Weight>>,
    pub tree: Product,
    /// For each total of the frontier, the ways to put the other mines elsewhere.
    pub rest: Vec<Weight>,
    elsewhere: Chance,
    layouts: Weight,
}

/// The layouts of every part of a frontier.
pub struct Sweeps {
    pub frontier: Frontier,
    pub parts: Vec<Sweep>,
    /// What the budget's memory leaves beside these.
    bytes_left: u64,
}

/// Where the remaining mines can lie.
struct Room {
    /// The fewest and the most mines that the frontier can hold.
    least: usize,
    most: usize,
    /// The number of unknown cells that touch no number.
    free: usize,
}

impl Sweeps {
    pub fn new(field: &Field, numbers: &[usize], budget: &mut Budget) -> Result<Self, SolveError> {
        budget.spend(field.extent() / 8 + 100 * numbers.len())?;
        let (frontier, bytes) = (Frontier::new(field, numbers), budget.bytes);
        let mut key_fields = KeyFields::new(&frontier);
        let orders = frontier.parts(field);
        let parts: Result<_, _> = orders
            .iter()
            .map(|order| Sweep::new(field, &frontier, order, &mut key_fields, budget))
            .collect();
        let bytes_left = std::mem::replace(&mut budget.bytes, bytes);
        Ok(Self { frontier, parts: parts?, bytes_left })
    }

    /// Returns the cells that the numbers settle without the count of mines.
    pub fn certain(&self) -> Vec<Settled> {
        let cells = |(group, is_mine): (usize, bool)| {
            self.frontier.groups[group].cells.iter().map(move |at| Settled { at, is_mine })
        };
        self.parts.iter().flat_map(Sweep::certain).flat_map(cells).collect()
    }

    fn room(&self, field: &Field) -> Room {
        let (least, most) =
            self.parts.iter().map(Sweep::range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let touching: usize = self.frontier.groups.iter().map(|group| group.cells.len()).sum();
        Room { least, most, free: field.unknown - touching }
    }

    /// Returns false if every layout of the frontier leaves both mines and safe cells elsewhere.
    pub fn can_count_tell(&self, field: &Field) -> bool {
        let Room { least, most, free } = self.room(field);
        !(most as isize + 1..(least + free) as isize).contains(&field.mines_left)
    }

    pub fn chances(&self, field: &Field, budget: &mut Budget) -> Result<Chances, SolveError> {
        let LayoutCount { forwards, tree, rest, elsewhere, layouts } = self.count(field, budget)?;
        let mut touching = Vec::with_capacity(field.unknown - self.room(field).free);
        let mut parts = self.parts.iter().zip(&forwards);
        tree.share_out(&rest, &mut |rest| {
            let Some((part, forwards)) = parts.next() else { return };
            part.backwards(forwards, rest, |group, mined, clear| {
                let chance = chance(mined, clear);
                touching.extend(self.frontier.groups[group].cells.iter().map(|at| (at, chance)));
            });
        });
        Ok(Chances { touching, elsewhere, layouts })
    }

    pub fn count(&self, field: &Field, budget: &mut Budget) -> Result<LayoutCount, SolveError> {
        let bytes = std::mem::replace(&mut budget.bytes, self.bytes_left);
        let count = self.multiply(field, budget);
        budget.bytes = bytes;
        count
    }

    fn multiply(&self, field: &Field, budget: &mut Budget) -> Result<LayoutCount, SolveError> {
        let Room { least, most, free } = self.room(field);
        let forwards =
            self.parts.iter().map(|part| part.forwards(budget)).collect::<Result<Vec<_>, _>>()?;
        let totals: Vec<&[Weight]> =
            self.parts.iter().zip(&forwards).map(|(part, ways)| part.totals(ways)).collect();
        let tree = Product::of(&totals, budget)?;

        // A common factor does not matter, so the first total that is possible counts as one.
        let mut rest = vec![Weight::ZERO; most - least + 1];
        let (mut ways, mut mined, mut clear) = (Weight::ONE, Weight::ZERO, Weight::ZERO);
        let (mut layouts, mut factor) = (Weight::ZERO, None);
        for (n, rest) in rest.iter_mut().enumerate() {
            let Ok(others) = usize::try_from(field.mines_left - (least + n) as isize) else {
                break;
            };
            if others <= free {
                *rest = ways;
                factor.get_or_insert_with(|| Weight::choose(free, others));
                layouts += tree.ways[n] * ways;
                mined += tree.ways[n] * ways * others as f64;
                clear += tree.ways[n] * ways * (free - others) as f64;
                ways = ways * (others as f64 / (free - others + 1) as f64);
            }
        }
        let Some(factor) = factor.filter(|_| !layouts.is_zero()) else {
            let found = (0..field.extent()).filter(|&at| field.known(at) == Known::Mine).count();
            return Err(SolveError::MineCount { least: found + least, most: found + most + free });
        };
        Ok(LayoutCount {
            forwards,
            tree,
            rest,
            elsewhere: chance(mined, clear),
            layouts: layouts * factor,
        })
    }
}

/// The ways for several parts together to hold each total, from their least. As a tree it takes
/// little memory however many parts there are.
pub struct Product {
    pub ways: Vec<Weight>,
    pub halves: Option<Box<[Product; 2]>>,
}

impl Product {
    fn of(parts: &[&[Weight]], budget: &mut Budget) -> Result<Self, SolveError> {
        if parts.len() <= 1 {
            return Ok(Self {
                ways: parts.first().map_or(vec![Weight::ONE], |ways| ways.to_vec()),
                halves: None,
            });
        }
        let (a, b) = parts.split_at(parts.len() / 2);
        let (a, b) = (Self::of(a, budget)?, Self::of(b, budget)?);
        // This pays for sharing out too.
        budget.spend(3 * a.ways.len() * b.ways.len())?;
        let mut ways = vec![Weight::ZERO; a.ways.len() + b.ways.len() - 1];
        for (n, &first) in a.ways.iter().enumerate() {
            for (sum, &second) in ways[n..].iter_mut().zip(&b.ways) {
                *sum += first * second;
            }
        }
        Ok(Self { ways, halves: Some(Box::new([a, b])) })
    }

    /// Tells each part in turn the ways to lay all else, for each of its totals.
    fn share_out(&self, rest: &[Weight], tell: &mut impl FnMut(&[Weight])) {
        let Some([a, b]) = self.halves.as_deref() else { return tell(rest) };
        for (half, other) in [(a, b), (b, a)] {
            let with_other = |n: usize| {
                let mut sum = Weight::ZERO;
                for (&rest, &ways) in rest[n..].iter().zip(&other.ways) {
                    sum += rest * ways;
                }
                sum
            };
            half.share_out(&(0..half.ways.len()).map(with_other).collect::<Vec<_>>(), tell);
        }
    }
}
