//! The levels are judged from outside, by the exact solver and the coach.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::{Level, level};
use crate::rules::{Cell, Dice, View};
use crate::solver::{Chance, Hint, Pattern, Proof, hint, solve};

/// Returns a level of the path, which is made once for all the tests.
fn on_path(number: u32) -> &'static Level {
    static LEVELS: [OnceLock<Level>; 101] = [const { OnceLock::new() }; 101];
    LEVELS[number as usize].get_or_init(|| level(number).unwrap())
}

/// Returns a few levels beyond the path, or as many as `SUREFOOT_LEVELS` says, and the very last.
fn beyond() -> &'static [Level] {
    static LEVELS: OnceLock<Vec<Level>> = OnceLock::new();
    let count = std::env::var("SUREFOOT_LEVELS").map_or(8, |count| count.parse().unwrap());
    let numbers = (101..).take(count).chain([u32::MAX]);
    LEVELS.get_or_init(|| numbers.map(|number| level(number).unwrap()).collect())
}

fn all() -> impl Iterator<Item = &'static Level> {
    (1..=100).map(on_path).chain(beyond())
}

struct Position<'a> {
    level: &'a Level,
    open: Vec<Cell>,
    flags: Vec<Cell>,
}

impl<'a> Position<'a> {
    fn start(level: &'a Level) -> Self {
        Self { level, open: level.open.clone(), flags: Vec::new() }
    }

    fn view(&self) -> View {
        let (layout, board) = (&self.level.layout, self.level.layout.board());
        let number = |cell| self.open.contains(&cell).then(|| layout.number(cell));
        View::new(board.size(), board.mines(), number)
    }

    fn is_cleared(&self) -> bool {
        let board = self.level.layout.board();
        self.open.len() + board.mines() == board.size().area()
    }

    fn is_unknown(&self, cell: Cell) -> bool {
        !self.open.contains(&cell) && !self.flags.contains(&cell)
    }

    fn settle(&mut self, cell: Cell, is_mine: bool) {
        let layout = &self.level.layout;
        assert_eq!(layout.is_mine(cell), is_mine);
        if !self.is_unknown(cell) {
            return;
        }
        if is_mine {
            return self.flags.push(cell);
        }
        self.open.push(cell);
        if layout.number(cell) == 0 {
            for next in layout.board().size().neighbours(cell) {
                self.settle(next, false);
            }
        }
    }

    fn use_singles(&mut self) {
        let (layout, size) = (&self.level.layout, self.level.layout.board().size());
        while let Some((cell, is_mine)) = self.open.iter().rev().find_map(|&number| {
            let room: Vec<_> = size.neighbours(number).filter(|&it| self.is_unknown(it)).collect();
            let flags = size.neighbours(number).filter(|it| self.flags.contains(it)).count();
            let need = usize::from(layout.number(number)) - flags;
            room.first().filter(|_| need == 0 || need == room.len()).map(|&it| (it, need > 0))
        }) {
            self.settle(cell, is_mine);
        }
    }
}

/// Counts the stops. The mines that the solver finds are flagged, which makes the stops fewest.
fn stops(level: &Level) -> u32 {
    let (mut position, mut stops) = (Position::start(level), 0);
    position.use_singles();
    while !position.is_cleared() {
        let solution = solve(&position.view()).unwrap();
        assert!(solution.safe_cells().next().is_some(), "level {} needs a guess", level.number);
        for (cell, chance) in solution.covered() {
            if !matches!(chance, Chance::Maybe(_)) {
                position.settle(cell, chance == Chance::Mine);
            }
        }
        position.use_singles();
        stops += 1;
    }
    stops
}

/// Clears a level by hints, each asked for near a random cell. Returns those beyond single numbers.
fn hard_hints(level: &Level, seed: u64) -> Vec<Proof> {
    let (mut position, mut proofs) = (Position::start(level), Vec::new());
    let mut dice = Dice::seeded(seed, level.number.into());
    let cells: Vec<Cell> = level.layout.board().size().cells().collect();
    // The coach always begins with single numbers, which take one step each.
    position.use_singles();
    while !position.is_cleared() {
        let near = cells[dice.below(cells.len())];
        let Ok(Hint::Proof(proof)) = hint(&position.view(), &position.flags, near) else {
            panic!("the coach has no proof in level {}", level.number);
        };
        for cell in proof.cells() {
            position.settle(cell, proof.mines.contains(&cell));
        }
        position.use_singles();
        proofs.push(proof);
    }
    proofs
}

#[test]
fn there_is_no_level_zero() {
    assert_eq!(level(0), None);
}

#[test]
fn levels_never_change() {
    let fingerprint = |levels: &mut dyn Iterator<Item = &Level>| {
        let text = |level: &Level| {
            let rows = [level.sketch().rows(), level.layout.rows()].concat().join("/");
            format!("{rows} {} {}", level.difficulty, level.stops).into_bytes()
        };
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        levels.flat_map(text).fold(0xCBF2_9CE4_8422_2325, mix)
    };
    let path = fingerprint(&mut (1..=100).map(on_path));
    let later = fingerprint(&mut beyond().iter().take(8).chain(beyond().last()));
    assert_eq!((path, later), (0x843B_42A8_A619_DFED, 0x1BD6_323D_6EB3_BC9B));
}

#[test]
fn a_level_is_a_small_board_that_is_mostly_covered() {
    for level in all() {
        let (board, position) = (level.layout.board(), Position::start(level));
        let (size, number) = (board.size(), level.number);
        assert!([size.width, size.height].iter().all(|side| (6..=16).contains(side)));
        assert!(board.mines() * 100 <= size.area() * 36, "level {number}");
        assert!(level.open.len() * 2 < size.area(), "level {number}");
        for &cell in &level.open {
            assert!(!level.layout.is_mine(cell));
            let is_spread = size.neighbours(cell).all(|next| !position.is_unknown(next));
            assert!(level.layout.number(cell) > 0 || is_spread, "level {number}");
        }
    }
}

#[test]
fn stops_rise_to_more_than_15_in_100_cells() {
    let counted: Vec<u32> = (1..=100).map(|number| stops(on_path(number))).collect();
    let stated: Vec<u32> = (1..=100).map(|number| on_path(number).stops).collect();
    assert_eq!(counted, stated);
    let is_smooth = counted.windows(2).all(|pair| (pair[0]..=pair[0] + 1).contains(&pair[1]));
    assert!(is_smooth, "{counted:?}");
    for levels in [(90..=100).map(on_path).collect(), Vec::from_iter(beyond())] {
        let cells: usize = levels.iter().map(|level| level.layout.board().size().area()).sum();
        let stops: u32 = levels.into_iter().map(stops).sum();
        assert!(stops as usize * 100 > cells * 15, "{stops} stops in {cells} cells");
    }
}

#[test]
fn difficulty_rises_with_every_ten_levels() {
    let sum = |ten: u32| (1..=10).map(|n| on_path(ten * 10 + n).difficulty).sum();
    let sums: Vec<u32> = (0..10).map(sum).collect();
    assert!(sums.is_sorted(), "{sums:?}");
}

#[test]
fn no_hint_takes_more_than_six_steps() {
    for level in all() {
        for proof in (0..3).flat_map(|seed| hard_hints(level, seed)) {
            assert!(proof.steps.len() <= 6, "level {}: {proof:?}", level.number);
        }
    }
}

#[test]
fn each_band_uses_its_new_idea_and_no_later_one() {
    use Pattern::*;
    // A reduction ranks above the named patterns and below other pairs.
    let idea = |proof: &Proof| match proof.pattern() {
        Single => 0,
        Pair => 4,
        Chain => 5,
        Count => 6,
        _ if proof.steps.iter().any(|step| step.is_reduced()) => 3,
        OneOne | OneTwo => 1,
        OneTwoOne | OneTwoTwoOne => 2,
    };
    let bands: [RangeInclusive<u32>; 6] = [1..=10, 11..=20, 21..=35, 36..=50, 51..=75, 76..=100];
    let mut strays = Vec::new();
    for (new_idea, band) in (1..).zip(bands) {
        for number in band {
            for seed in 0..3 {
                let hardest = hard_hints(on_path(number), seed).iter().map(idea).max();
                strays.extend((hardest != Some(new_idea)).then_some((number, hardest)));
            }
        }
    }
    assert_eq!(strays, []);
}
