//! Checks a proof step by step, with nothing of the solver's: only the rules, and trying every way.

use std::collections::{HashMap, HashSet};

use crate::rules::{Cell, View};
use crate::solver::{Amount, Part, Proof, Reason, Source, Step};

/// Cells, and the fewest and most mines among them.
type Rule = (Vec<Cell>, i32, i32);
type KnownCells = HashMap<Cell, bool>;

fn rule(cells: &[Cell], amount: Amount) -> Rule {
    match amount {
        Amount::Exactly(n) => (cells.to_vec(), n, n),
        Amount::AtLeast(n) => (cells.to_vec(), n, i32::MAX),
        Amount::AtMost(n) => (cells.to_vec(), i32::MIN, n),
    }
}

/// Returns whether some way to fill the cells keeps all the rules. The last rule's cells are never
/// tried one by one unless another has them too, so it may be the whole board.
fn is_possible(rules: &[Rule], facts: &mut KnownCells) -> bool {
    for (cells, least, most) in rules {
        let mines = cells.iter().filter(|cell| facts.get(cell) == Some(&true)).count() as i32;
        let open = cells.iter().filter(|cell| !facts.contains_key(cell)).count() as i32;
        if mines > *most || mines + open < *least || least > most {
            return false;
        }
    }
    let unknown = |rule: &Rule| {
        rule.0.iter().copied().filter(|cell| !facts.contains_key(cell)).collect::<Vec<_>>()
    };
    let tightest = rules[..rules.len() - 1]
        .iter()
        .map(unknown)
        .filter(|it| !it.is_empty())
        .min_by_key(Vec::len);
    let Some(&cell) = tightest.as_ref().and_then(|cells| cells.first()) else { return true };
    let found = [false, true].into_iter().any(|is_mine| {
        facts.insert(cell, is_mine);
        is_possible(rules, facts)
    });
    facts.remove(&cell);
    found
}

fn follows(premises: &[Rule], (cells, least, most): Rule, facts: &KnownCells) -> bool {
    let denials = [(i32::MIN, least.saturating_sub(1)), (most.saturating_add(1), i32::MAX)];
    denials.into_iter().all(|(least, most)| {
        !is_possible(&[&[(cells.clone(), least, most)], premises].concat(), &mut facts.clone())
    })
}

struct Checker<'a> {
    view: &'a View,
    facts: KnownCells,
    /// What was known before the supposition.
    real: Option<KnownCells>,
    groups: HashMap<u8, Part>,
    /// While counting: the cells so far, and the fewest and most mines that they take.
    counted: Rule,
}

impl Checker<'_> {
    fn covered(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&cell| self.view.number(cell).is_none()).collect()
    }

    fn number(&self, cell: Cell) -> Rule {
        let shown = self.view.number(cell).expect("an open cell").into();
        (self.covered(self.view.size().neighbours(cell)), shown, shown)
    }

    fn total(&self) -> Rule {
        let mines = self.view.mines() as i32;
        (self.covered(self.view.size().cells()), mines, mines)
    }

    /// Returns what a rule leaves to its unknown cells.
    fn reduced(&self, (cells, mines, _): Rule) -> (Vec<Cell>, i32) {
        let found = cells.iter().filter(|cell| self.facts.get(cell) == Some(&true)).count() as i32;
        (cells.into_iter().filter(|cell| !self.facts.contains_key(cell)).collect(), mines - found)
    }

    /// A part must be what its number or its letter says.
    fn premise(&self, part: &Part) -> Rule {
        match part.source {
            Source::Group(letter) => assert_eq!(self.groups[&letter], *part),
            Source::Number(clue) => {
                let (cells, need) = self.reduced(self.number(clue.cell));
                assert_eq!((cells, Amount::Exactly(need)), (part.cells.clone(), part.mines));
            }
        }
        rule(&part.cells, part.mines)
    }

    fn check_marks(&self, step: &Step) {
        let (clues, parts) = (step.clues(), step.parts());
        let letters = parts
            .iter()
            .filter_map(|it| if let Source::Group(it) = it.source { Some(it) } else { None });
        let letters: Vec<u8> = letters.collect();
        assert!(clues.len() <= 4 && HashSet::<&u8>::from_iter(&letters).len() == letters.len());
        for clue in clues {
            let (cells, need) = self.reduced(self.number(clue.cell));
            let told = (Some(clue.shown), i32::from(clue.need), usize::from(clue.room));
            assert_eq!(told, (self.view.number(clue.cell), need, cells.len()));
        }
        let certain = self.real.as_ref().unwrap_or(&self.facts);
        assert!(step.known.iter().all(|(cell, is_mine)| certain.get(cell) == Some(is_mine)));
        let mut assumed = self.facts.clone();
        assumed.retain(|cell, _| !certain.contains_key(cell));
        assert_eq!(KnownCells::from_iter(step.assumed.iter().copied()), assumed);
    }

    /// Returns what the step's own sentence gives.
    fn premises(&mut self, step: &Step) -> Vec<Rule> {
        let nothing = (Vec::new(), 0, 0);
        let numbers =
            |cells: &[Cell]| cells.iter().map(|&cell| self.number(cell)).collect::<Vec<_>>();
        match &step.reason {
            Reason::Suppose => vec![nothing],
            Reason::Single(_) | Reason::Wall(_) | Reason::Broken(_) => {
                [numbers(&step.clues().iter().map(|it| it.cell).collect::<Vec<_>>()), vec![nothing]]
                    .concat()
            }
            Reason::Ways { left } => {
                assert!(left.is_none_or(|left| left == self.reduced(self.total()).1));
                [numbers(&step.support), vec![left.map_or(nothing, |_| self.total())]].concat()
            }
            Reason::Overlap { limit, shared, whole, rest } => {
                let (limit, whole, shared) =
                    (self.premise(limit), self.premise(whole), rule(&step.dotted, *shared));
                assert!(follows(&[limit.clone(), nothing.clone()], shared.clone(), &self.facts));
                if let Some(rest @ Part { source: Source::Group(letter), .. }) = rest {
                    assert!(follows(
                        &[whole.clone(), shared, nothing.clone()],
                        rule(&rest.cells, rest.mines),
                        &self.facts
                    ));
                    self.groups.insert(*letter, rest.clone());
                }
                vec![limit, whole, nothing]
            }
            Reason::Tally { left, parts, taken, others } => {
                let (unknown, all_left) = self.reduced(self.total());
                let bound = |(_, least, most): &Rule| if *least < 0 { *most } else { *least };
                assert_eq!(*left, all_left - bound(&self.counted));
                let parts: Vec<Rule> = parts.iter().map(|part| self.premise(part)).collect();
                let own: Vec<Cell> = parts.iter().flat_map(|part| part.0.clone()).collect();
                let sum = |side: fn(&Rule) -> i32| {
                    parts.iter().map(|it| i64::from(side(it))).sum::<i64>()
                };
                let (_, least, most) = rule(&own, *taken);
                assert!(least < 0 || i64::from(least) == sum(|it| it.1));
                assert!(most == i32::MAX || i64::from(most) == sum(|it| it.2));
                let (cells, low, high) = &mut self.counted;
                cells.extend(own);
                (*low, *high) = (low.saturating_add(least), high.saturating_add(most));
                assert!(
                    *cells == step.dotted
                        && HashSet::<&Cell>::from_iter(&*cells).len() == cells.len()
                );
                let rest: Vec<Cell> =
                    unknown.into_iter().filter(|cell| !cells.contains(cell)).collect();
                assert_eq!(rest.len(), *others);
                vec![(rest, all_left.saturating_sub(*high), all_left.saturating_sub(*low))]
            }
        }
    }

    fn check(&mut self, step: &Step) {
        self.check_marks(step);
        let premises = self.premises(step);
        let verdicts =
            step.safe.iter().map(|&it| (it, false)).chain(step.mines.iter().map(|&it| (it, true)));
        let verdicts: Vec<_> = verdicts.collect();
        if step.refutes {
            assert!(!is_possible(&premises, &mut self.facts.clone()));
            let (cell, is_mine) = step.supposed.unwrap();
            assert_eq!(verdicts, [(cell, !is_mine)]);
            self.facts = self.real.take().unwrap();
        } else if step.reason == Reason::Suppose {
            assert!(self.real.replace(self.facts.clone()).is_none() && verdicts.is_empty());
            self.facts.extend(step.supposed);
        } else {
            assert_eq!(step.is_supposed(), self.real.is_some());
            for &(cell, is_mine) in &verdicts {
                assert!(!self.facts.contains_key(&cell) && self.view.number(cell).is_none());
                let claim = rule(&[cell], Amount::Exactly(is_mine.into()));
                assert!(follows(&premises, claim, &self.facts), "{cell:?}");
            }
        }
        if !verdicts.is_empty() {
            self.counted = Rule::default();
        }
        self.facts.extend(verdicts);
    }
}

/// Panics unless each step follows from what it cites, and all together give what the proof claims.
pub fn check(view: &View, found: &[Cell], proof: &Proof) {
    let facts = found.iter().map(|&cell| (cell, true)).collect();
    let mut checker =
        Checker { view, facts, real: None, groups: HashMap::new(), counted: Rule::default() };
    for step in &proof.steps {
        let checked =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| checker.check(step)));
        assert!(checked.is_ok(), "{step:?} in {view:?}");
    }
    assert!(checker.real.is_none() && proof.cells().next().is_some());
    assert!(
        proof.cells().all(|cell| checker.facts.get(&cell) == Some(&proof.mines.contains(&cell)))
    );
}
