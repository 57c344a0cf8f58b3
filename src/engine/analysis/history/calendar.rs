//! A player's first tries at the daily boards.

use std::collections::BTreeMap;

use crate::analysis::Summary;
use crate::generate::daily::level;
use crate::rules::{Board, Day, Origin};

/// The first try at each of the three boards, by day.
#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<Day, [Option<Summary>; 3]>);

impl Calendar {
    pub fn of(history: &[Summary]) -> Self {
        let mut days = BTreeMap::<_, [Option<_>; 3]>::new();
        for game in history.iter().filter(|game| game.origin == Origin::Daily) {
            if let Some((day, level)) = game.daily.zip(level(game.board)) {
                days.entry(day).or_default()[level].get_or_insert(*game);
            }
        }
        Self(days)
    }

    pub fn tries(&self, day: Day) -> [Option<Summary>; 3] {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Returns whether a game that begins `today` is the one that counts.
    pub fn would_count(&self, day: Day, board: Board, today: Day) -> bool {
        day == today && level(board).is_some_and(|level| self.tries(day)[level].is_none())
    }

    fn is_solved(&self, day: Day) -> bool {
        self.tries(day).iter().flatten().any(Summary::is_win)
    }

    fn run_up_to(&self, day: Option<Day>) -> usize {
        std::iter::successors(day, |day| day.yesterday().ok())
            .take_while(|&day| self.is_solved(day))
            .count()
    }

    /// Returns the days in a row with a board solved. Today does not end it while there is still
    /// time.
    pub fn streak(&self, today: Day) -> usize {
        self.run_up_to(Some(today)).max(self.run_up_to(today.yesterday().ok()))
    }

    pub fn longest_streak(&self) -> usize {
        let ends =
            self.0.keys().filter(|day| !day.tomorrow().is_ok_and(|next| self.is_solved(next)));
        ends.map(|&day| self.run_up_to(Some(day))).max().unwrap_or(0)
    }
}

#[test]
fn a_streak_is_days_in_a_row_whose_first_try_was_won() {
    use crate::analysis::Outcome::{Helped, Lost, Won};
    let day = |n| Day::constant(2028, 2, 26).checked_add(jiff::Span::new().days(n)).unwrap();
    let games =
        [(0, Won), (1, Won), (2, Won), (3, Lost), (3, Won), (4, Won), (5, Won), (7, Helped)];
    let mut history = crate::analysis::tests::history(&games.map(|(_, result)| (result, 1000)));
    for (game, (n, _)) in history.iter_mut().zip(games) {
        (game.origin, game.daily) = (Origin::Daily, Some(day(n)));
    }
    let calendar = Calendar::of(&history);
    assert_eq!([2, 3, 4, 5, 6, 7].map(|n| calendar.streak(day(n))), [3, 3, 1, 2, 2, 0]);
    assert_eq!(calendar.longest_streak(), 3);
    let counts = |n, board, today| calendar.would_count(day(n), board, day(today));
    assert!(
        counts(3, Board::EXPERT, 3)
            && !counts(3, Board::BEGINNER, 3)
            && !counts(6, Board::EXPERT, 7)
    );
}
