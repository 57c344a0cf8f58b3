//! What a player has made of the daily boards.

use std::collections::BTreeMap;

use crate::analysis::{Outcome, Summary};
use crate::generate::daily::level;
use crate::generate::medals::{Medal, MedalTimes};
use crate::rules::{Board, Day, Origin};

/// How a game on a daily board is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyMark {
    Failed,
    Helped,
    /// Solved without help, but after its day or after the first try.
    Later,
    /// Solved at the first try, too slowly for a medal.
    Solved,
    Medal(Medal),
}

impl DailyMark {
    /// Without `times`, a first try that was won is merely solved.
    pub fn of(game: &Summary, times: Option<MedalTimes>) -> Self {
        match game.result {
            Outcome::Lost | Outcome::Abandoned => Self::Failed,
            Outcome::Helped => Self::Helped,
            Outcome::Won if game.origin != Origin::Daily => Self::Later,
            Outcome::Won => {
                times.and_then(|times| times.earned(game.time_ms)).map_or(Self::Solved, Self::Medal)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    /// Every day of the month has a solved board.
    Full,
    /// Every board of the month is solved.
    Perfect,
}

/// How far a month is filled. Late and second tries count, and games with help do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthProgress {
    pub days: usize,
    pub solved_days: usize,
    pub solved_boards: usize,
}

impl MonthProgress {
    pub fn badge(self) -> Option<Badge> {
        if self.solved_boards == 3 * self.days {
            Some(Badge::Perfect)
        } else {
            (self.solved_days == self.days).then_some(Badge::Full)
        }
    }
}

/// The games that matter on one board of one day.
#[derive(Clone, Copy, Debug, Default)]
struct Tries {
    first: Option<Summary>,
    /// The earliest game with the best outcome, which may be the first try.
    best: Option<Summary>,
}

#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<Day, [Tries; 3]>);

impl Calendar {
    pub fn of(history: &[Summary]) -> Self {
        let mut calendar = Self::default();
        calendar.add(history);
        calendar
    }

    /// Takes in games that came after those it has.
    pub fn add(&mut self, games: &[Summary]) {
        for game in games {
            let Some(day) = game.daily.filter(|_| Self::is_marked(game)) else { continue };
            let Some(level) = level(game.board) else { continue };
            let tries = &mut self.0.entry(day).or_default()[level];
            if game.origin == Origin::Daily {
                // Two windows may each have had a first try.
                if tries.first.is_some() {
                    continue;
                }
                tries.first = Some(*game);
            }
            let is_first_win = game.origin == Origin::Daily && game.is_win();
            if is_first_win || tries.best.is_none_or(|best| game.result < best.result) {
                tries.best = Some(*game);
            }
        }
    }

    /// Whether this is a daily board that was played here from its start.
    pub fn is_marked(game: &Summary) -> bool {
        game.daily.is_some()
            && matches!(game.origin, Origin::Daily | Origin::Seed | Origin::Unknown)
    }

    /// The first try at each of the day's boards.
    pub fn tries(&self, day: Day) -> [Option<Summary>; 3] {
        self.0.get(&day).map_or([None; 3], |all| all.map(|tries| tries.first))
    }

    /// The game that gives each of the day's boards its mark.
    pub fn best(&self, day: Day) -> [Option<Summary>; 3] {
        self.0.get(&day).map_or([None; 3], |all| all.map(|tries| tries.best))
    }

    /// The progress of the month that `day` lies in.
    pub fn month(&self, day: Day) -> MonthProgress {
        self.month_counting(day, Summary::is_win)
    }

    fn month_counting(&self, day: Day, counts: impl Fn(&Summary) -> bool) -> MonthProgress {
        let days = day.days_in_month() as usize;
        let mut month = MonthProgress { days, solved_days: 0, solved_boards: 0 };
        for (_, all) in self.0.range(day.first_of_month()..=day.last_of_month()) {
            let solved =
                all.iter().filter(|tries| tries.best.as_ref().is_some_and(&counts)).count();
            month.solved_days += usize::from(solved > 0);
            month.solved_boards += solved;
        }
        month
    }

    /// The badge that the game's month has, and would not have without the game.
    pub fn badge_earned_by(&self, game: &Summary) -> Option<Badge> {
        let day = game.daily?;
        let without = self.month_counting(day, |other| other.is_win() && other.id != game.id);
        self.month(day).badge().filter(|&badge| Some(badge) > without.badge())
    }

    /// Returns how many months have a badge.
    pub fn badges(&self) -> usize {
        let months = self.0.keys().filter(|day| day.day() == 1);
        months.filter(|&&day| self.month(day).badge().is_some()).count()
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

#[cfg(test)]
fn daily_game(day: i8, board: Board, origin: Origin, result: Outcome) -> Summary {
    let game = crate::analysis::tests::history(&[(result, 9000)])[0];
    Summary { daily: Some(Day::constant(2027, 2, day)), board, origin, ..game }
}

#[test]
fn a_board_keeps_the_best_mark_of_its_games() {
    use Origin::{Daily, Position, Seed};
    use Outcome::{Helped, Lost, Won};
    let mark = |games: &[(Origin, Outcome)], bronze| {
        let game = |&(origin, result)| daily_game(1, Board::BEGINNER, origin, result);
        let calendar = Calendar::of(&games.iter().map(game).collect::<Vec<_>>());
        let times = MedalTimes { bronze, silver: 2, gold: 1 };
        calendar.best(Day::constant(2027, 2, 1))[0].map(|game| DailyMark::of(&game, Some(times)))
    };
    assert_eq!(mark(&[(Daily, Won), (Seed, Won)], 9), Some(DailyMark::Medal(Medal::Bronze)));
    assert_eq!(mark(&[(Seed, Won), (Daily, Won)], 8), Some(DailyMark::Solved));
    assert_eq!(mark(&[(Daily, Lost), (Seed, Won), (Seed, Lost)], 9), Some(DailyMark::Later));
    assert_eq!(mark(&[(Daily, Helped), (Seed, Won)], 9), Some(DailyMark::Later));
    assert_eq!(mark(&[(Daily, Lost), (Seed, Helped)], 9), Some(DailyMark::Helped));
    assert_eq!(mark(&[(Daily, Lost), (Daily, Won)], 9), Some(DailyMark::Failed));
    assert_eq!(mark(&[(Position, Won)], 9), None);
}

#[test]
fn a_month_is_full_with_a_board_a_day_and_perfect_with_all() {
    let mut calendar = Calendar::default();
    let helped = daily_game(28, Board::BEGINNER, Origin::Daily, Outcome::Helped);
    calendar.add(&[helped]);
    let mut earned = Vec::new();
    for board in [Board::EXPERT, Board::BEGINNER, Board::INTERMEDIATE, Board::EXPERT] {
        for day in 1..=28 {
            let game = daily_game(day, board, Origin::Seed, Outcome::Won);
            calendar.add(&[game]);
            if let Some(badge) = calendar.badge_earned_by(&game) {
                earned.push((badge, calendar.month(Day::constant(2027, 2, 9)).solved_boards));
            }
            assert_eq!(calendar.badges(), usize::from(!earned.is_empty()));
        }
    }
    assert_eq!(earned, [(Badge::Full, 28), (Badge::Perfect, 84)]);
    assert_eq!(calendar.longest_streak(), 0);
}
