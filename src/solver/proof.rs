//! Why a cell is certain: the simplest proof there is, and of those the nearest.

use super::count::{self, Sweeps, Verdicts};
use super::{Budget, Chance, Field, Known, Reason, Solution, patterns};
use crate::rules::{Cell, View};

/// The certain cells for which a shortest chain is sought.
const TARGETS: usize = 12;

/// Given that `found` are mines, `numbers` prove `safe` and `mines`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub reason: Reason,
    /// With what each shows.
    pub numbers: Vec<(Cell, u8)>,
    /// Mines that the player has found and logic confirms: next to the numbers, or for a count all.
    pub found: Vec<Cell>,
    /// The covered cells that the reason speaks of: those that both numbers of a pair touch, or else
    /// all that the numbers touch.
    pub cells: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// One of `safe` bears a flag.
    pub wrong_flag: bool,
}

impl Proof {
    /// For a count that settles the cells away from the numbers, whether those are mines.
    pub fn elsewhere(&self) -> Option<bool> {
        let has_one_away = |cells: &[Cell]| cells.iter().any(|cell| !self.cells.contains(cell));
        [(&self.safe, false), (&self.mines, true)]
            .into_iter()
            .find(|(cells, _)| has_one_away(cells))
            .map(|(_, are_mines)| are_mines)
    }
}

/// The simplest proof about one of the `wanted` cells, for a player who took `marked` for mines.
/// Mines that one number gives away count as found: a player without flags has seen them too.
pub fn prove(
    view: &View,
    solution: &Solution,
    marked: &[Cell],
    near: Cell,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Proof> {
    let mut field = Field::of(view).ok()?;
    let wrong = confirm(&mut field, marked, |cell| solution.chance(cell));
    let wanted: Vec<bool> = {
        let mut places = vec![false; field.extent()];
        view.size().cells().for_each(|cell| places[field.index(cell)] = wanted(cell));
        places
    };
    let is_ripe = |field: &Field, at| [0, field.room(at)].contains(&field.need(at));
    let clues = field.clues().to_vec();
    let ripe: Vec<usize> = clues.into_iter().filter(|&at| is_ripe(&field, at)).collect();
    if !ripe.iter().any(|&at| field.unknown_around(at).any(|next| wanted[next])) {
        for at in ripe {
            if field.need(at) > 0 {
                field.unknown_around(at).for_each(|next| field.learn(next, Known::Mine));
            }
        }
    }
    Search::new(view, &mut field, near, wrong).simplest(&|at| wanted[at])
}

/// Takes those of `marked` that are certainly mines for found, and returns the certainly safe.
pub(super) fn confirm(
    field: &mut Field,
    marked: &[Cell],
    chance: impl Fn(Cell) -> Option<Chance>,
) -> Vec<usize> {
    let mut wrong = Vec::new();
    for &cell in marked {
        let at = field.index(cell);
        match chance(cell) {
            Some(Chance::Mine) if field.known(at) == Known::Nothing => field.learn(at, Known::Mine),
            Some(Chance::Safe) => wrong.push(at),
            _ => {}
        }
    }
    wrong
}

pub(super) struct Search<'a> {
    view: &'a View,
    field: &'a Field,
    clues: Vec<usize>,
    near: Cell,
    /// Marked, but certainly safe.
    wrong: Vec<usize>,
    budget: Budget,
}

impl<'a> Search<'a> {
    pub(super) fn new(view: &'a View, field: &'a mut Field, near: Cell, wrong: Vec<usize>) -> Self {
        let clues = field.clues().to_vec();
        Self { view, field, clues, near, wrong, budget: Budget::POSITION }
    }

    fn distance(&self, cell: Cell) -> u32 {
        u32::from(cell.x.abs_diff(self.near.x)).pow(2)
            + u32::from(cell.y.abs_diff(self.near.y)).pow(2)
    }

    /// A wrong flag comes first, since it would lose the game.
    pub(super) fn best(&mut self) -> Option<Proof> {
        let wrong = self.wrong.clone();
        let about_a_flag = (!wrong.is_empty()).then(|| self.simplest(&|at| wrong.contains(&at)));
        about_a_flag.flatten().or_else(|| self.simplest(&|_| true))
    }

    fn simplest(&mut self, wanted: &impl Fn(usize) -> bool) -> Option<Proof> {
        let field = self.field;
        let mut nearest = self.clues.clone();
        nearest.sort_by_key(|&at| (self.distance(field.cell(at)), field.need(at)));
        let singles = nearest.iter().filter_map(|&at| match field.need(at) {
            0 => Some((Reason::Satisfied, vec![at])),
            need => (need == field.room(at)).then(|| (Reason::Full, vec![at])),
        });
        let pairs = nearest.iter().flat_map(|&a| {
            let mut partners: Vec<usize> =
                field.fruitful_partners(a).filter(|&b| field.room(b) > 0).collect();
            partners.sort_by_key(|&b| a.abs_diff(b) != 1 && field.cell(a).x != field.cell(b).x);
            partners.into_iter().map(move |b| patterns::name(field, a, b))
        });
        for (reason, numbers) in singles.chain(pairs) {
            if numbers.iter().any(|&at| field.unknown_around(at).any(wanted)) {
                let verdicts = self.proves(&numbers, false)?;
                if verdicts.iter().any(|&(at, _)| wanted(at)) {
                    return Some(self.proof(reason, &numbers, &verdicts));
                }
            }
        }
        self.shortest(wanted, false).or_else(|| self.shortest(wanted, true))
    }

    /// What these numbers settle, by themselves or with the count. `None` if that is too hard.
    fn proves(&mut self, numbers: &[usize], counting: bool) -> Option<Verdicts> {
        if !counting {
            return Some(Sweeps::new(self.field, numbers, &mut self.budget).ok()?.certain());
        }
        self.budget.spend(self.field.extent()).ok()?;
        Some(count::chances(self.field, numbers, &mut self.budget).ok()?.certain(self.field))
    }

    /// Of the nearest certain cells, the one whose proof cites the fewest numbers.
    fn shortest(&mut self, wanted: &impl Fn(usize) -> bool, counting: bool) -> Option<Proof> {
        let mut targets = self.proves(&self.clues.clone(), counting)?;
        targets.retain(|&(at, _)| wanted(at));
        targets.sort_by_key(|&(at, is_mine)| (self.distance(self.field.cell(at)), is_mine));
        let proofs =
            targets.into_iter().take(TARGETS).map(|target| self.needed_for(target, counting));
        let (numbers, verdicts) = proofs.min_by_key(|(numbers, _)| numbers.len())?;
        let left = self.field.mines_left as usize;
        Some(self.proof(
            if counting { Reason::Count(left) } else { Reason::Chain },
            &numbers,
            &verdicts,
        ))
    }

    /// Numbers that prove `target`, none of which can be spared, and all that they prove.
    fn needed_for(&mut self, target: (usize, bool), counting: bool) -> (Vec<usize>, Verdicts) {
        let (mut numbers, cell) = (self.clues.clone(), self.field.cell(target.0));
        numbers.sort_by_key(|&at| cell.distance(self.field.cell(at)));
        let mut verdicts = vec![target];
        // Tries to drop the furthest first, in runs that halve. Out of budget, the rest stay.
        let mut run = numbers.len().next_power_of_two();
        while run > 0 {
            let mut end = numbers.len();
            while end > 0 && self.budget.steps > 0 {
                let begin = end.saturating_sub(run);
                let fewer = [&numbers[..begin], &numbers[end..]].concat();
                if let Some(proved) =
                    self.proves(&fewer, counting).filter(|proved| proved.contains(&target))
                {
                    (numbers, verdicts) = (fewer, proved);
                }
                end = begin;
            }
            run /= 2;
        }
        let verdicts = self.proves(&numbers, counting).unwrap_or(verdicts);
        (numbers, verdicts)
    }

    fn proof(&self, reason: Reason, numbers: &[usize], verdicts: &Verdicts) -> Proof {
        let field = self.field;
        let cells = |mut places: Vec<usize>| {
            places.sort_unstable();
            places.dedup();
            places.into_iter().map(|at| field.cell(at)).collect::<Vec<Cell>>()
        };
        let beside = |known| {
            cells(
                numbers
                    .iter()
                    .flat_map(|&at| field.neighbours(at))
                    .filter(|&at| field.known(at) == known)
                    .collect(),
            )
        };
        let judged = |is_mine| {
            cells(
                verdicts
                    .iter()
                    .filter(|verdict| verdict.1 == is_mine)
                    .map(|verdict| verdict.0)
                    .collect(),
            )
        };
        let (mut found, mut spoken_of) = (beside(Known::Mine), beside(Known::Nothing));
        if let Reason::Count(_) = reason {
            found =
                cells((0..field.extent()).filter(|&at| field.known(at) == Known::Mine).collect());
        } else if let &[a, b] = numbers {
            spoken_of.retain(|&cell| [a, b].iter().all(|&at| field.cell(at).distance(cell) == 1));
        }
        let shown = numbers
            .iter()
            .map(|&at| field.cell(at))
            .map(|cell| (cell, self.view.number(cell).unwrap_or(0)));
        Proof {
            reason,
            numbers: shown.collect(),
            found,
            cells: spoken_of,
            safe: judged(false),
            mines: judged(true),
            wrong_flag: verdicts.iter().any(|(at, _)| self.wrong.contains(at)),
        }
    }
}

/// What these numbers settle without the count of mines, given that `found` are mines: each cell, and
/// whether it is a mine.
pub fn settled_by(view: &View, numbers: &[Cell], found: &[Cell]) -> Option<Vec<(Cell, bool)>> {
    let mut field = Field::of(view).ok()?;
    confirm(&mut field, found, |_| Some(Chance::Mine));
    let mut clues = field.clues().to_vec();
    clues.retain(|&at| numbers.contains(&field.cell(at)));
    let certain = Sweeps::new(&field, &clues, &mut { Budget::POSITION }).ok()?.certain();
    Some(certain.into_iter().map(|(at, is_mine)| (field.cell(at), is_mine)).collect())
}
