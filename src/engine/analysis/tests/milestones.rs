//! Which win earns each milestone, and which is nearest.

use Milestone::*;

use super::*;
use crate::rules::{Day, Guesses, Origin};

const FIRST: Milestone = FirstWin(Board::BEGINNER);
const SLOW: u32 = 500_000;

fn day(number: i64) -> Day {
    Day::constant(2028, 2, 26).checked_add(jiff::Span::new().days(number)).unwrap()
}

/// Lists each milestone with the index of the game that earned it, and checks that the game had it
/// as soon as it was played.
fn earned(games: &[Summary]) -> Vec<(usize, Milestone)> {
    let (all, mut list) = (Milestones::of(games, day(0)), Vec::new());
    for (index, game) in games.iter().enumerate() {
        let then = Milestones::of(&games[..=index], day(0));
        assert!(then.earned_by(game.id).eq(all.earned_by(game.id)), "game {index}");
        list.extend(all.earned_by(game.id).map(|milestone| (index, milestone)));
    }
    list
}

fn dailies(games: &[(i64, Outcome)]) -> Vec<Summary> {
    let daily = |&(number, result): &(i64, Outcome)| Summary {
        origin: Origin::Daily,
        daily: Some(day(number)),
        ..history(&[(result, 1000)])[0]
    };
    games.iter().map(daily).collect()
}

#[test]
fn each_milestone_is_earned_by_one_win() {
    let mut games = vec![(Lost, 1), (Won, 30_000), (Won, 29_999), (Helped, 1), (Won, 9000)];
    games.extend([(Won, 8000); 8]);
    let under = |seconds| Time { level: Board::BEGINNER, seconds };
    assert_eq!(
        earned(&history(&games)),
        [
            (1, FIRST),
            (2, under(30)),
            (4, under(10)),
            (6, WinsInARow(3)),
            (8, WinsInARow(5)),
            (11, Wins(10))
        ]
    );
}

#[test]
fn practice_imports_and_custom_boards_neither_earn_nor_end_a_streak() {
    let changes: [fn(&mut Summary); 3] = [
        |game| game.practice = true,
        |game| game.origin = Origin::File,
        |game| game.board = "9x9/1".parse().unwrap(),
    ];
    for change in changes {
        let mut games = history(&[(Won, 1), (Won, SLOW), (Lost, 1), (Won, SLOW), (Won, SLOW)]);
        change(&mut games[0]);
        change(&mut games[2]);
        assert_eq!(earned(&games), [(1, FIRST), (4, WinsInARow(3))]);
    }
}

#[test]
fn any_rules_count_and_the_small_beginner_board_is_beginner() {
    let mut games = history(&[(Won, SLOW); 2]);
    games[0].board = Board::OLD_BEGINNER;
    (games[1].board, games[1].deal) = (Board::EXPERT, Deal::NoGuess);
    games[1].guesses = Guesses::Forgiving;
    games[1].handling = Some(Handling { clicks: 200, style: Style::NoFlag });
    assert_eq!(
        earned(&games),
        [(0, FIRST), (1, FirstWin(Board::EXPERT)), (1, NoFlags(Board::EXPERT))]
    );
}

#[test]
fn a_daily_board_sets_no_time_and_only_its_first_try_makes_a_day() {
    assert_eq!(earned(&dailies(&[(0, Lost), (0, Won), (1, Won)])), [(1, FIRST), (2, FirstDaily)]);
    let week = dailies(&[0, 1, 2, 4, 5, 6, 3].map(|number| (number, Won)));
    assert_eq!(earned(&week).last(), Some(&(6, DaysInARow(7))));
    let progress = |today| {
        let all = Milestones::of(&week[..3], day(today));
        all.all().iter().find(|goal| goal.milestone == DaysInARow(7)).unwrap().progress
    };
    assert_eq!([3, 4].map(progress), [3, 0].map(|reached| Progress::Count { reached, needed: 7 }));
}

#[test]
fn the_nearest_is_the_most_nearly_done_on_the_level_in_play() {
    let nearest =
        |games: &[_], board| Milestones::of(&history(games), day(0)).nearest(board).unwrap();
    assert_eq!(nearest(&[], None), Goal { milestone: FIRST, progress: Progress::Open });
    assert_eq!(nearest(&[], Some(Board::EXPERT)).milestone, FirstWin(Board::EXPERT));
    assert_eq!(
        nearest(&[(Won, SLOW); 2], None).progress,
        Progress::Count { reached: 2, needed: 3 }
    );
    let close = [(Won, 31_000), (Lost, 1)];
    assert_eq!(
        nearest(&close, None).progress,
        Progress::Time { best_ms: 31_000, limit_ms: 30_000 }
    );
    assert_eq!(nearest(&close, Some(Board::EXPERT)).milestone, Wins(10));
}
