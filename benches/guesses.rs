//! `cargo bench --bench guesses`: what a click waits for under Strict rules on Expert.

use std::collections::BTreeMap;
use std::time::Instant;

use engine::generate::fair::{Ruling, rule};
use engine::rules::{Action, Board, Cell, Deal, Dice, Entry, Game, Guesses, Origin, Rules, Status};
use engine::solver::{Budget, Chance};

const GAMES: u64 = 300;
/// ms_toollib's number for a covered cell.
const COVERED: i32 = 10;

/// Milliseconds for Surefoot and for the peer, by the kind of click.
#[derive(Default)]
struct Times {
    taken: BTreeMap<&'static str, [Vec<f64>; 2]>,
    /// Rulings that the window would leave to another thread.
    deferred: usize,
}

impl Times {
    fn rule(&mut self, game: &Game, cell: Cell) -> Ruling {
        let (open, view, size) = (Action::Open(Some(cell)), game.view(), game.size());
        let started = Instant::now();
        let ruling = rule(game, open, Budget::POSITION);
        let ours = started.elapsed();
        self.deferred += usize::from(rule(game, open, Budget::CLICK) == Ruling::TooHard);

        let number = |x, y| view.number(Cell::new(x, y)).map_or(COVERED, i32::from);
        let mut rows =
            (0..size.height).map(|y| (0..size.width).map(|x| number(x, y)).collect()).collect();
        let started = Instant::now();
        ms_toollib::is_guess_while_needless(&mut rows, &(cell.y.into(), cell.x.into()));
        let kind = match ruling {
            Ruling::AsLaid | Ruling::TooHard => "Decided, mines left alone",
            Ruling::Forgiven(_) => "Forced guess, redrawn",
            Ruling::Punished(_) => "Needless guess, redrawn",
        };
        let both = self.taken.entry(kind).or_default().iter_mut().zip([ours, started.elapsed()]);
        both.for_each(|(times, time)| times.push(time.as_secs_f64() * 1000.0));
        ruling
    }
}

/// Opens certain cells in random order and guesses when it must. Now and then it also asks what a
/// guess elsewhere would have done.
fn play(seed: u64, times: &mut Times) {
    let (mut dice, start) = (Dice::seeded(seed, 0), Cell::new(0, 0));
    let mut game = Game::on(
        Deal::Classic.lay(Board::EXPERT, start, &mut dice),
        Rules { guesses: Guesses::Strict, ..Rules::default() },
        Origin::Fresh,
    );
    game.apply(Entry { ms: 0, action: Action::Open(Some(start)) });
    while game.status() == Status::Playing {
        let solution = engine::solver::solve(&game.view()).expect("a countable position");
        let (safe, doubtful): (Vec<_>, Vec<_>) = solution
            .covered()
            .filter(|it| it.1 != Chance::Mine)
            .partition(|it| it.1 == Chance::Safe);
        if !doubtful.is_empty() && dice.below(10) == 0 {
            times.rule(&game, doubtful[dice.below(doubtful.len())].0);
        }
        let choices = if safe.is_empty() { doubtful } else { safe };
        let cell = choices[dice.below(choices.len())].0;
        if let Ruling::Forgiven(layout) = times.rule(&game, cell) {
            assert!(game.redraw(layout));
        }
        game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
    }
    assert_eq!(game.status(), Status::Won);
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let mut times = Times::default();
    (0..GAMES).for_each(|seed| play(seed, &mut times));
    println!(
        "{:<28}{:>8}{:>8}{:>8}{:>8}{:>12}{:>8}",
        "Expert (ms)", "clicks", "median", "p99", "worst", "peer's p99", "ratio"
    );
    for (kind, mut both) in times.taken {
        both.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
        let at = |side: usize, rank: usize| both[side][(both[side].len() - 1) * rank / 100];
        let (count, [median, p99, worst], peer) =
            (both[0].len(), [50, 99, 100].map(|rank| at(0, rank)), at(1, 99));
        println!(
            "{kind:<28}{count:>8}{median:>8.2}{p99:>8.2}{worst:>8.2}{peer:>12.2}{:>8.2}",
            p99 / peer
        );
    }
    println!("Left to another thread: {}", times.deferred);
}
