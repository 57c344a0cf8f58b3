//! Fresh puzzles, from games that are played on small boards until single numbers find no more.
//!
//! Wherever such a game is stuck, its position is tried as a puzzle. If it is not of the wanted
//! theme, a safe cell is opened and play goes on.

use super::puzzle::{SafestCells, safest};
use super::{Position, Puzzle, Theme};
use crate::rules::{Board, Cell, Deal, Dice, Grade, Layout, View};
use crate::solver::{self, Chance, Field, Known};

/// With fewer cells open, the same position would come up again and again.
const LEAST_OPEN: usize = 16;
const MOST_ANSWERS: usize = 7;
/// A puzzle about a guess has at most this many right cells.
const MOST_SAFEST: usize = 8;
/// Any other cell of such a puzzle risks at least this much more.
const LEAST_GAP: f64 = 0.05;
/// Dealing gives up after this many games. The rarest theme takes some hundreds.
const MOST_GAMES: usize = 200_000;
/// To meet a rating, this many puzzles are dealt and the nearest is taken.
const CANDIDATES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    pub theme: Option<Theme>,
    /// A puzzle for a rating is always one that a person can decide.
    pub rating: Option<u32>,
}

impl PuzzleRequest {
    pub fn deal(self, dice: &mut Dice) -> Option<Puzzle> {
        let Some(rating) = self.rating else {
            let any = Theme::ALL[dice.below(Theme::ALL.len())];
            return deal(self.theme.unwrap_or(any), dice, |_| true);
        };
        let mut candidates = Vec::new();
        for _ in 0..CANDIDATES {
            let near = Theme::ALL
                .map(|it| (it.usual_rating().abs_diff(rating) + dice.below(400) as u32, it));
            let theme = self.theme.or(near.into_iter().min_by_key(|it| it.0).map(|it| it.1))?;
            candidates.extend(deal(theme, dice, Puzzle::is_decidable));
            // Clear guesses are slow to find, and differ little in difficulty.
            if theme == Theme::Guess {
                break;
            }
        }
        candidates.into_iter().min_by_key(|puzzle| puzzle.rating().abs_diff(rating))
    }
}

fn deal(theme: Theme, dice: &mut Dice, suits: fn(&Puzzle) -> bool) -> Option<Puzzle> {
    // A pattern that no flag reduces needs a long wall with few mines before it.
    let (width, height, mines) = match theme {
        Theme::Full | Theme::Satisfied | Theme::Count => (8, 6, 9),
        Theme::OneOne | Theme::OneTwo | Theme::OneTwoOne | Theme::OneTwoTwoOne => (8, 7, 10),
        _ => (9, 7, 13),
    };
    let board = Board::new(width, height, mines).ok()?;
    (0..MOST_GAMES).find_map(|_| play(board, theme, dice).filter(suits))
}

fn play(board: Board, theme: Theme, dice: &mut Dice) -> Option<Puzzle> {
    let (size, mut field) = (board.size(), Field::covered(board.size(), board.mines()));
    let mut next =
        Cell::new(dice.below(size.width.into()) as u8, dice.below(size.height.into()) as u8);
    let (layout, places) = (Deal::Opening.lay(board, next, dice), field.clone());
    loop {
        field.open(field.index(next), layout.number(next));
        field.use_numbers(Grade::Single, &|at| Some(layout.number(places.cell(at))));
        if field.is_cleared() {
            return None;
        }
        let mut known: Vec<Known> =
            size.cells().map(|cell| field.known(field.index(cell))).collect();
        let safe = size
            .cells()
            .filter(|&it| known[size.index(it)] == Known::Nothing && !layout.is_mine(it));
        let safe: Vec<Cell> = safe.collect();
        next = safe[dice.below(safe.len())];
        if matches!(theme, Theme::Full | Theme::Satisfied) {
            step_back(&mut known, &layout, theme == Theme::Full, dice);
        }
        let puzzle = puzzle(&known, &layout, theme, dice.below(8) as u32);
        if puzzle.as_ref().is_some_and(|puzzle| puzzle.theme() == theme) {
            return puzzle;
        }
    }
}

/// Forgets the mines around one number, or the cells that it opened.
fn step_back(known: &mut [Known], layout: &Layout, of_mines: bool, dice: &mut Dice) {
    let size = layout.board().size();
    let is_open = |cell: Cell| known[size.index(cell)] == Known::Number;
    let numbers: Vec<Cell> =
        size.cells().filter(|&cell| is_open(cell) && layout.number(cell) > 0).collect();
    let Some(&number) = numbers.get(dice.below(numbers.len().max(1))) else { return };
    // What lies beside an open blank opens with it.
    let is_lone = |cell: Cell| {
        is_open(cell) && !size.neighbours(cell).any(|it| is_open(it) && layout.number(it) == 0)
    };
    let is_forgotten = |&cell: &Cell| if of_mines { layout.is_mine(cell) } else { is_lone(cell) };
    let forgotten: Vec<Cell> = size.neighbours(number).filter(is_forgotten).collect();
    for cell in forgotten {
        known[size.index(cell)] = Known::Nothing;
    }
}

fn puzzle(known: &[Known], layout: &Layout, theme: Theme, way: u32) -> Option<Puzzle> {
    let (size, mines) = (layout.board().size(), layout.board().mines());
    if known.iter().filter(|&&it| it == Known::Number).count() < LEAST_OPEN {
        return None;
    }
    let is = |cell, kind| known[size.index(cell)] == kind;
    let solution = solver::solve(&View::new(size, mines, |it| {
        is(it, Known::Number).then(|| layout.number(it))
    }))
    .ok()?;
    let is_news = |&(cell, chance): &(Cell, Chance)| {
        is(cell, Known::Nothing) && !matches!(chance, Chance::Maybe(_))
    };
    let certain: Vec<Cell> = solution.covered().filter(is_news).map(|it| it.0).collect();
    let focus = if theme == Theme::Guess {
        let SafestCells { cells: best, gap } = safest(&solution);
        let unknown = known.iter().filter(|&&it| it == Known::Nothing).count();
        let is_fair = best.len() <= MOST_SAFEST.min(unknown / 3) && gap >= LEAST_GAP;
        *best.first().filter(|_| certain.is_empty() && is_fair)?
    } else {
        *certain.first().filter(|_| certain.len() <= MOST_ANSWERS)?
    };
    let symbol = |cell| match known[size.index(cell)] {
        Known::Number => char::from(b'0' + layout.number(cell)),
        Known::Mine => 'F',
        Known::Nothing | Known::Safe => '.',
    };
    Puzzle::of(&Position::draw(size, mines, focus, symbol), way)
}
