//! A lesson's puzzles about cells that are certain.

use super::situation::pick;
use super::{FIRST_PUZZLES, Lesson, Situation};
use crate::analysis::{Position, Puzzle, Task, Theme};
use crate::rules::{Cell, Dice, Layout, Size};
use crate::solver::{self, Chance, Known, Proof, Prover, Step};

/// The first puzzles ask for at most so many cells, and the later ones for twice as many.
const FIRST_ANSWERS: usize = 2;
/// After the very first puzzle, so many cells are offered that are not certain.
const DECOYS: usize = 2;

pub(super) fn theme(lesson: Lesson) -> Option<Theme> {
    Some(match lesson {
        Lesson::Full => Theme::Full,
        Lesson::Satisfied => Theme::Satisfied,
        Lesson::OneOne => Theme::OneOne,
        Lesson::OneTwo => Theme::OneTwo,
        Lesson::OneTwoOne => Theme::OneTwoOne,
        Lesson::OneTwoTwoOne => Theme::OneTwoTwoOne,
        Lesson::Reduction => Theme::Reduction,
        Lesson::Pair => Theme::Pair,
        Lesson::Chain => Theme::Chain,
        Lesson::Count => Theme::Count,
        Lesson::Chording | Lesson::Opening | Lesson::FiftyFifty | Lesson::Guess => return None,
    })
}

/// Plays one game up to where the theme may be needed, and makes a puzzle of it if it is.
pub(super) fn try_deal(lesson: Lesson, solved: u32, dice: &mut Dice) -> Option<Puzzle> {
    let (theme, is_first) = (theme(lesson)?, solved < FIRST_PUZZLES);
    let situation = played(theme, is_first, dice)?;
    let (view, flags) = (situation.view(), situation.flags());
    let near = pick(&situation.unknown(), dice)?;
    let easiest = Prover::new(&view, &flags, near)?.any(|_| true)?;
    let focus = easiest.cells().next()?;
    let symbol = |cell| match situation.number(cell) {
        Some(number) => char::from(b'0' + number),
        None if situation.has_flag(cell) => 'F',
        None => '.',
    };
    let size = situation.size();
    let row = |y| (0..size.width).map(|x| symbol(Cell::new(x, y))).collect();
    let position =
        Position { rows: (0..size.height).map(row).collect(), mines: view.mines(), focus };
    let answers = answers(&easiest, if is_first { FIRST_ANSWERS } else { 2 * FIRST_ANSWERS });
    let cells: Vec<Cell> = answers.iter().map(|&(cell, _)| cell).collect();
    let most_steps = if matches!(theme, Theme::Chain | Theme::Count) { 3 } else { 1 };
    let is_short = easiest.steps.len() <= most_steps + usize::from(!is_first);
    // No lesson teaches suppositions.
    if !is_short || easiest.steps.iter().any(Step::is_supposed) {
        return None;
    }
    let task = Task::Certain(answers, easiest);
    let (origin, shown) = (Cell::new(0, 0), size);
    let mut puzzle = Puzzle { position, view, flags, task, asked: None, origin, shown };
    if puzzle.theme() != theme {
        return None;
    }
    let decoys = if solved == 0 { 0 } else { DECOYS * if is_first { 1 } else { 3 } };
    let mut asked = uncertain_near(&situation, focus, decoys)?;
    asked.extend(cells);
    asked.sort_by_key(|&cell| size.index(cell));
    puzzle.asked = Some(asked);
    Some(puzzle)
}

fn played(theme: Theme, is_first: bool, dice: &mut Dice) -> Option<Situation> {
    let is_named =
        matches!(theme, Theme::OneOne | Theme::OneTwo | Theme::OneTwoOne | Theme::OneTwoTwoOne);
    let mut situation = match (is_first, is_named) {
        (true, true) => wall(dice),
        (true, false) => Situation::opened(6, 5, 6, dice)?,
        (false, _) => Situation::opened(9, 7, 12, dice)?,
    };
    match theme {
        Theme::Full => {}
        Theme::Satisfied => situation.flag_last_cells(),
        _ => situation.use_single_numbers(),
    }
    let is_clean = !is_first || !is_named || situation.flags().is_empty();
    let is_under_way = (1..=situation.size().area() * 3 / 4).contains(&situation.unknown().len());
    (is_clean && is_under_way && may_need(&situation, theme)).then_some(situation)
}

/// Deals a small board whose mines all lie in the two rows at the top or at the bottom.
fn wall(dice: &mut Dice) -> Situation {
    let size = Size { width: 7, height: 4 };
    let (first_row, start) = if dice.below(2) == 0 { (0, 3) } else { (2, 0) };
    let mut places: Vec<Cell> = size.cells().filter(|cell| cell.y / 2 == first_row / 2).collect();
    let mines: Vec<Cell> = (0..5).map(|_| places.swap_remove(dice.below(places.len()))).collect();
    let mut situation = Situation::covered(Layout::new(size, mines));
    situation.open(Cell::new(0, start));
    situation
}

/// Rules out most positions at far less cost than a proof.
fn may_need(situation: &Situation, theme: Theme) -> bool {
    let has_line = |line: &[u8]| {
        let size = situation.size();
        let shows = |cell, number| {
            size.contains(cell)
                && situation.number(cell) == Some(number)
                && situation.flags_around(cell) == 0
        };
        size.cells().any(|Cell { x, y }| {
            (x..).zip(line).all(|(x, &number)| shows(Cell::new(x, y), number))
                || (y..).zip(line).all(|(y, &number)| shows(Cell::new(x, y), number))
        })
    };
    match theme {
        Theme::OneTwoOne => has_line(&[1, 2, 1]),
        Theme::OneTwoTwoOne => has_line(&[1, 2, 2, 1]),
        Theme::Chain | Theme::Count => {
            let (view, unknown) = (situation.view(), situation.unknown());
            let is_hard = solver::at_a_glance(&view)
                .is_ok_and(|known| unknown.iter().all(|&cell| known(cell) == Known::Nothing));
            let is_certain = |chance| matches!(chance, Some(Chance::Safe | Chance::Mine));
            is_hard
                && solver::solve(&view)
                    .is_ok_and(|all| unknown.iter().any(|&cell| is_certain(all.chance(cell))))
        }
        _ => true,
    }
}

/// Chooses some of a proof's cells, mines and safe ones in turn.
fn answers(proof: &Proof, most: usize) -> Vec<(Cell, bool)> {
    let mines = proof.mines.iter().map(|&cell| (cell, true)).enumerate();
    let safe = proof.safe.iter().map(|&cell| (cell, false)).enumerate();
    let mut all: Vec<_> = mines.chain(safe).collect();
    all.sort_by_key(|&(place, _)| place);
    all.into_iter().map(|(_, answer)| answer).take(most).collect()
}

/// Returns `None` unless some cell is uncertain, where any is wanted.
fn uncertain_near(situation: &Situation, focus: Cell, most: usize) -> Option<Vec<Cell>> {
    let solution = solver::solve(&situation.view()).ok()?;
    let mut cells = situation.unknown();
    cells.retain(|&cell| matches!(solution.chance(cell), Some(Chance::Maybe(_))));
    let is_far = |cell| situation.size().neighbours(cell).all(|it| situation.number(it).is_none());
    cells.sort_by_key(|&cell| (is_far(cell), cell.distance(focus)));
    cells.truncate(most);
    (most == 0 || !cells.is_empty()).then_some(cells)
}
