//! Exact chances: the parts of the frontier and the cells elsewhere, tied by the number of mines.

use super::frontier::Frontier;
use super::sweep::{Slots, Sweep};
use super::weight::Weight;
use super::{Budget, Chance, Field, Known, SolveError};

/// Cells, and whether each is a mine.
pub type Verdicts = Vec<(usize, bool)>;

pub struct Tally {
    pub touching: Vec<(usize, Chance)>,
    /// Of each unknown cell that touches none of the numbers.
    pub elsewhere: Chance,
    /// How many layouts fit.
    pub layouts: Weight,
}

impl Tally {
    /// The cells that are certain, and whether each is a mine.
    pub fn certain(&self, field: &Field) -> Verdicts {
        let mut chances = vec![self.elsewhere; field.extent()];
        self.touching.iter().for_each(|&(at, chance)| chances[at] = chance);
        let is_news = |&(at, chance): &(usize, Chance)| {
            field.known(at) == Known::Nothing && !matches!(chance, Chance::Maybe(_))
        };
        chances
            .into_iter()
            .enumerate()
            .filter(is_news)
            .map(|(at, chance)| (at, chance == Chance::Mine))
            .collect()
    }
}

pub fn chances(field: &Field, numbers: &[usize], budget: &mut Budget) -> Result<Tally, SolveError> {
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
pub struct Count {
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

impl Sweeps {
    pub fn new(field: &Field, numbers: &[usize], budget: &mut Budget) -> Result<Self, SolveError> {
        budget.spend(field.extent() / 8 + 100 * numbers.len())?;
        let (frontier, bytes) = (Frontier::new(field, numbers), budget.bytes);
        let mut slots = Slots::new(&frontier);
        let orders = frontier.parts(field);
        let parts: Result<_, _> = orders
            .iter()
            .map(|order| Sweep::new(field, &frontier, order, &mut slots, budget))
            .collect();
        let bytes_left = std::mem::replace(&mut budget.bytes, bytes);
        Ok(Self { frontier, parts: parts?, bytes_left })
    }

    /// The cells that the numbers settle by themselves, and whether each is a mine.
    pub fn certain(&self) -> Verdicts {
        let cells = |(group, is_mine): (usize, bool)| {
            self.frontier.groups[group].cells.iter().map(move |at| (at, is_mine))
        };
        self.parts.iter().flat_map(Sweep::certain).flat_map(cells).collect()
    }

    /// The fewest and the most mines in the frontier, and the number of cells elsewhere.
    fn room(&self, field: &Field) -> (usize, usize, usize) {
        let (least, most) =
            self.parts.iter().map(Sweep::range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        (
            least,
            most,
            field.unknown
                - self.frontier.groups.iter().map(|group| group.cells.len()).sum::<usize>(),
        )
    }

    /// False if every layout of the frontier leaves both mines and safe cells elsewhere.
    pub fn can_count_tell(&self, field: &Field) -> bool {
        let (least, most, free) = self.room(field);
        !(most as isize + 1..(least + free) as isize).contains(&field.mines_left)
    }

    pub fn chances(&self, field: &Field, budget: &mut Budget) -> Result<Tally, SolveError> {
        let Count { forwards, tree, rest, elsewhere, layouts } = self.count(field, budget)?;
        let mut touching = Vec::with_capacity(field.unknown - self.room(field).2);
        let mut parts = self.parts.iter().zip(&forwards);
        tree.share_out(&rest, &mut |rest| {
            let Some((part, forwards)) = parts.next() else { return };
            part.backwards(forwards, rest, |group, mined, clear| {
                let chance = chance(mined, clear);
                touching.extend(self.frontier.groups[group].cells.iter().map(|at| (at, chance)));
            });
        });
        Ok(Tally { touching, elsewhere, layouts })
    }

    pub fn count(&self, field: &Field, budget: &mut Budget) -> Result<Count, SolveError> {
        let bytes = std::mem::replace(&mut budget.bytes, self.bytes_left);
        let count = self.multiply(field, budget);
        budget.bytes = bytes;
        count
    }

    fn multiply(&self, field: &Field, budget: &mut Budget) -> Result<Count, SolveError> {
        let (least, most, free) = self.room(field);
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
        Ok(Count {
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
            ways[n..].iter_mut().zip(&b.ways).for_each(|(sum, &second)| *sum += first * second);
        }
        Ok(Self { ways, halves: Some(Box::new([a, b])) })
    }

    /// Tells each part in turn the ways to lay all else, for each of its totals.
    fn share_out(&self, rest: &[Weight], tell: &mut impl FnMut(&[Weight])) {
        let Some([a, b]) = self.halves.as_deref() else { return tell(rest) };
        for (half, other) in [(a, b), (b, a)] {
            let with_other = |n: usize| {
                let mut sum = Weight::ZERO;
                rest[n..].iter().zip(&other.ways).for_each(|(&rest, &ways)| sum += rest * ways);
                sum
            };
            half.share_out(&(0..half.ways.len()).map(with_other).collect::<Vec<_>>(), tell);
        }
    }
}
