//! A history's figures, a game's review and the study of a position, on small examples.

pub mod coach;
mod form;
mod milestones;
mod report;
mod speed;
mod study;

use Outcome::*;

use super::*;
use crate::rules::{Board, Deal};

const BEGINNER: Category = Category::classic(Board::BEGINNER);

/// Beginner games with a 3BV of 20, a minute apart.
pub fn history(games: &[(Outcome, u32)]) -> Vec<Summary> {
    let game = |(n, &(result, time_ms)): (i64, _)| Summary {
        id: GameId(rand::random()),
        ended: n * 60_000,
        board: Board::BEGINNER,
        deal: Deal::Classic,
        result,
        origin: crate::rules::Origin::Fresh,
        practice: false,
        time_ms,
        bbbv: 20,
        paused: false,
        chord_aid: false,
        assisted: false,
        guesses: Default::default(),
        daily: None,
        filter: None,
        verdict: None,
        missed: None,
        handling: Some(Handling { clicks: 25, style: Style::Flagged }),
        solved: None,
        undated: false,
    };
    (0_i64..).zip(games).map(game).collect()
}

#[test]
fn only_unaided_wins_on_fresh_boards_make_the_figures() {
    let mut games = history(&[
        (Won, 10_000),
        (Won, 8000),
        (Helped, 1000),
        (Lost, 500),
        (Lost, 500),
        (Abandoned, 2000),
        (Won, 12_001),
        (Won, 100),
        (Won, 200),
    ]);
    games[7].practice = true;
    games[8].deal = Deal::Opening;
    let expected = Statistics {
        games: 7,
        wins: 3,
        losses: 2,
        helped: 1,
        abandoned: 1,
        win_rate: Some(3.0 / 7.0),
        current_streak: 1,
        longest_streak: 2,
        longest_losing_streak: 2,
        best_time_ms: Some(8000),
        average_time_ms: Some(10_000),
        best_bbbv_per_second: Some(2.5),
        time_played_ms: 34_001,
    };
    assert_eq!(Statistics::of(&games, Some(BEGINNER)), expected);
    let all = Statistics::of(&games, None);
    assert_eq!((all.games, all.current_streak, all.best_time_ms), (8, 2, None));
    assert_eq!((all.average_time_ms, all.best_bbbv_per_second), (None, None));
    assert_eq!(Statistics::of(&games[..8], None), expected);
    assert_eq!(Statistics::of(&[], None), Statistics::default());
}

#[test]
fn only_a_win_ends_a_run_of_losses() {
    let results = [Lost, Abandoned, Lost, Helped, Lost, Abandoned, Won, Lost, Lost];
    let games = history(&results.map(|result| (result, 1000)));
    assert_eq!(Statistics::of(&games, None).longest_losing_streak, 3);
}

#[test]
fn a_game_without_a_date_neither_lengthens_nor_ends_a_streak() {
    let mut games = history(&[Lost, Won, Lost, Won, Won, Won, Lost].map(|result| (result, 1000)));
    for undated in [1, 5, 6] {
        games[undated].undated = true;
    }
    let all = Statistics::of(&games, None);
    assert_eq!((all.wins, all.losses), (4, 3));
    assert_eq!((all.current_streak, all.longest_streak, all.longest_losing_streak), (2, 2, 2));
}

#[test]
fn a_board_below_the_least_3bv_is_a_win_and_sets_no_record() {
    use Board as B;
    for (board, least) in
        [(B::OLD_BEGINNER, 2), (B::BEGINNER, 2), (B::INTERMEDIATE, 30), (B::EXPERT, 100)]
    {
        let category = Category::classic(board);
        let win = |time_ms, bbbv| Summary { board, bbbv, ..history(&[(Won, time_ms)])[0] };
        let games @ [easy, fair] = [win(1, least - 1), win(400_000, least)];

        let figures = Statistics::of(&games, Some(category));
        assert_eq!((figures.wins, figures.current_streak), (2, 2));
        assert_eq!(figures.best_time_ms, Some(400_000));
        assert_eq!(figures.best_bbbv_per_second, fair.bbbv_per_second());

        let records = Records::of(&games, category, None);
        assert_eq!((records.bests, records.by_bbbv.len()), ([Some(&fair); 3], 1));
        assert_eq!(NewRecords::of(&easy, games.iter()), NewRecords::default());
        let scores = top_scores([((), &games[..])], category, false);
        assert_eq!(scores.iter().map(|it| it.game).collect::<Vec<_>>(), [fair]);
        let standings = games.map(|game| Standing::of(&game, games.iter(), games.iter()));
        assert_eq!(standings, [None, Some(Standing { personal_best: true, rank: 1 })]);

        let milestones = Milestones::of(&[easy], crate::rules::Day::constant(2028, 1, 1));
        let earned: Vec<_> = milestones.earned_by(easy.id).collect();
        assert!(matches!(earned[..], [Milestone::FirstWin(_)]), "{earned:?}");
    }
    let custom = Summary { board: B::new(8, 2, 15).unwrap(), bbbv: 1, ..history(&[(Won, 0)])[0] };
    assert!(custom.sets_records());
}

#[test]
fn top_scores_take_the_ten_best_or_each_players_best() {
    let ann = history(&(1..=30).rev().map(|s| (Won, s * 1000)).collect::<Vec<_>>());
    let bo = history(&[(Won, 2000), (Helped, 1), (Lost, 1), (Won, 2500)]);
    let table = |best_only| -> Vec<_> {
        let scores = top_scores([('a', &ann[..]), ('b', &bo[..])], BEGINNER, best_only);
        scores.iter().map(|score| (score.player, score.game.time_ms)).collect()
    };
    assert_eq!(
        table(false)[..5],
        [('a', 1000), ('b', 2000), ('a', 2000), ('b', 2500), ('a', 3000)]
    );
    assert_eq!((table(false).len(), table(false)[9]), (10, ('a', 8000)));
    assert_eq!(table(true), [('a', 1000), ('b', 2000)]);
}

#[test]
fn a_tie_is_no_personal_best_and_ranks_behind() {
    let (own, other) = (history(&[(Won, 5000), (Won, 5000), (Won, 4000)]), history(&[(Won, 1000)]));
    let standing =
        |n: usize| Standing::of(&own[n], own[..=n].iter(), own[..=n].iter().chain(&other));
    let expected = [(true, 2), (false, 3), (true, 2)];
    assert_eq!(
        [0, 1, 2].map(standing),
        expected.map(|(personal_best, rank)| Some(Standing { personal_best, rank }))
    );
}

#[test]
fn the_personal_best_steps_down_and_the_win_rate_rolls() {
    let games = history(&[(Won, 9000), (Lost, 1), (Won, 12_000), (Won, 7000), (Won, 8000)]);
    let times = [(1.0, 9.0), (2.0, 12.0), (3.0, 7.0), (4.0, 8.0)];
    let measured = games.iter().filter_map(|game| Measure::Time.of(game));
    assert_eq!(measured.collect::<Vec<_>>(), times.map(|(_, time)| time));
    assert_eq!(best_so_far(&times, Measure::Time), [(1.0, 9.0), (3.0, 7.0), (4.0, 7.0)]);
    assert_eq!(best_so_far(&times, Measure::Rate), [(1.0, 9.0), (2.0, 12.0), (4.0, 12.0)]);
    assert_eq!(recent_win_rate(&games, None)[..2], [(1.0, 100.0), (2.0, 50.0)]);

    let long = history(&[vec![(Lost, 1); 995], vec![(Won, 1); 5]].concat());
    let rates = recent_win_rate(&long, None);
    assert_eq!((rates.len(), rates[199]), (200, (1000.0, 25.0)));
}

#[test]
fn a_moving_average_begins_with_a_full_window_and_ends_at_the_latest_point() {
    let rising = |count: u32| (1..=count).map(|n| (n.into(), n.into())).collect::<Series>();
    assert_eq!(MovingAverage::of(&rising(5)).line, []);
    let short = MovingAverage::of(&rising(7));
    assert_eq!((short.window, short.line), (5, vec![(5.0, 3.0), (6.0, 4.0), (7.0, 5.0)]));
    let long = MovingAverage::of(&rising(100_001));
    assert_eq!((long.window, long.line.len()), (100, 200));
    assert_eq!(long.line.last(), Some(&(100_001.0, 99_951.5)));
}
