//! Whether a position is a picture of a game, even if it is cropped or has a few cells misread.
//!
//! The picture's numbers are compared with the game's at every offset where it fits. It matches if
//! enough of them agree and few do not.

use crate::rules::{Cell, Game, Shown, Sketch, Square};

/// So many numbers must agree before a cropped position counts as the game's.
const LEAST_SHOWN: usize = 8;
/// So many must agree with cells that the game has not opened, where chance has more to pick from.
const LEAST_HIDDEN: usize = 12;
/// No more numbers than this are compared, which bounds the time on the largest boards.
const MOST_COMPARED: usize = 64;
/// One number in so many may be misread.
const NUMBERS_PER_MISTAKE: usize = 10;

pub fn shows_game(position: &Sketch, game: &Game) -> bool {
    let (Some(layout), size, part) = (game.layout(), game.size(), position.size) else {
        return false;
    };
    if part.width > size.width || part.height > size.height {
        return false;
    }
    let number = |(cell, shown): (Cell, &Shown)| match *shown {
        Shown::Open(number @ 1..) => Some((cell, number)),
        _ => None,
    };
    let all: Vec<_> = part.cells().zip(&position.cells).filter_map(number).collect();
    let numbers: Vec<_> = all.iter().step_by(all.len().div_ceil(MOST_COMPARED).max(1)).collect();
    let agrees = |least: usize, has: &dyn Fn(Cell, u8) -> bool| {
        let mut mistakes = numbers.iter().filter(|&&&(cell, number)| !has(cell, number));
        numbers.len() >= least.max(1) && mistakes.nth(numbers.len() / NUMBERS_PER_MISTAKE).is_none()
    };
    let is_shown = |cell, number| game.square(cell) == Square::Open(number);
    if part == size {
        let shown = size.cells().filter(|&cell| matches!(game.square(cell), Square::Open(1..)));
        let is_laid = |cell, number| !layout.is_mine(cell) && layout.number(cell) == number;
        return agrees(shown.take(LEAST_SHOWN).count(), &is_shown)
            || agrees(LEAST_HIDDEN, &is_laid);
    }
    let mut offsets = (0..=size.width - part.width)
        .flat_map(|x| (0..=size.height - part.height).map(move |y| (x, y)));
    offsets.any(|(x, y)| {
        agrees(LEAST_SHOWN, &|cell, number| is_shown(Cell::new(cell.x + x, cell.y + y), number))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Action, Board, Deal, Dice, Entry, Origin, Rules, Size};

    /// An Expert game with the safe cells of its upper half open.
    fn half_played(seed: u64) -> Game {
        let layout = Deal::Classic.lay(Board::EXPERT, Cell::new(0, 0), &mut Dice::seeded(seed, 0));
        let mut game = Game::on(layout.clone(), Rules::default(), Origin::Fresh);
        for cell in game.size().cells().filter(|&cell| cell.y < 8 && !layout.is_mine(cell)) {
            game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
        }
        game
    }

    fn cropped(whole: &Sketch) -> Sketch {
        let size = Size { width: 7, height: 6 };
        let cell_at =
            |cell: Cell| whole.cells[whole.size.index(Cell::new(cell.x + 11, cell.y + 3))];
        Sketch { cells: size.cells().map(cell_at).collect(), ..Sketch::blank(size, 0) }
    }

    #[test]
    fn a_game_is_known_whole_cropped_or_misread_and_no_other_is_taken_for_it() {
        for seed in 0..100 {
            let (game, other) = (half_played(seed), half_played(seed + 1000));
            let mut whole = Sketch::of(&game);
            assert!(shows_game(&whole, &game) && shows_game(&cropped(&whole), &game), "{seed}");
            assert!(!shows_game(&whole, &other) && !shows_game(&cropped(&whole), &other), "{seed}");
            assert!(shows_game(&whole, &Game::before(game.record())), "{seed}");
            whole.cells[..3].fill(Shown::Open(7));
            assert!(shows_game(&whole, &game), "{seed}");
            assert!(!shows_game(&Sketch::blank(game.size(), 99), &game));
        }
    }
}
