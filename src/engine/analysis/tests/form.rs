//! Today's figures, the averages and mastery.

use super::*;
use crate::rules::{Day, Dice, Origin};

/// A day lasts ten of the sample's games.
fn day_of(ended: i64) -> Day {
    Day::constant(2027, 1, 1).saturating_add(jiff::Span::new().days(ended / 600_000))
}

fn form(games: &[Summary], today: Day) -> RecentForm {
    let mut book = FormBook::default();
    book.add(games, day_of);
    book.form(history(&[(Won, 1)])[0].category(), today)
}

#[test]
fn a_day_counts_the_games_that_the_statistics_count_but_none_that_was_imported() {
    let results = [(Won, 9000), (Helped, 10), (Lost, 10), (Abandoned, 10), (Won, 7000)];
    let mut games = history(&[results, [(Won, 100); 5]].concat());
    games[5].practice = true;
    games[6].daily = Some(day_of(0));
    games[7].board = Board::EXPERT;
    games[8].deal = Deal::NoGuess;
    games[9].origin = Origin::File;
    let today = DayTally { games: 5, wins: 2, best_ms: Some(7000) };
    let expected = RecentForm { today, averages_ms: [None; 3], mastery: 2, best_mastery: 2 };
    assert_eq!(form(&games, day_of(0)), expected);
    let all = Statistics::of(&games[..9], Some(BEGINNER));
    assert_eq!(DayTally { games: all.games, wins: all.wins, best_ms: all.best_time_ms }, today);
    let tomorrow = RecentForm { today: DayTally::default(), ..expected };
    assert_eq!(form(&games, day_of(600_000)), tomorrow);
}

#[test]
fn a_game_with_a_wrong_date_does_not_hide_todays() {
    let mut games = history(&[(Won, 1000), (Won, 2000)]);
    games[0].ended = 600_000_000;
    assert_eq!(form(&games, day_of(0)).today, DayTally { games: 1, wins: 1, best_ms: Some(2000) });
}

#[test]
fn after_every_game_the_figures_are_those_of_a_count_from_the_start() {
    let mut dice = Dice::seeded(1, 0);
    // The share of wins rises and then falls, so that mastery leaves its best behind.
    let result = |game: usize| {
        let is_won = dice.below(250) > game.abs_diff(250);
        (if is_won { Won } else { Lost }, 1000 + dice.below(9000) as u32)
    };
    let games = history(&(0..500).map(result).collect::<Vec<_>>());
    let (mut book, mut best_mastery) = (FormBook::default(), 0);
    for (place, game) in games.iter().enumerate() {
        book.add(&[*game], day_of);
        let newest_first = || games[..=place].iter().rev();
        let mastery = newest_first().take(100).filter(|it| it.is_win()).count() as u32;
        best_mastery = best_mastery.max(mastery);
        let times: Vec<_> =
            newest_first().filter(|it| it.is_win()).map(|it| f64::from(it.time_ms)).collect();
        let averages_ms = [5, 12, 100].map(|wins| {
            Some((times.get(..wins)?.iter().sum::<f64>() / wins as f64).round() as u32)
        });
        let day = Statistics::of(&games[place / 10 * 10..=place], None);
        let today = DayTally { games: day.games, wins: day.wins, best_ms: day.best_time_ms };
        assert_eq!(
            book.form(game.category(), day_of(game.ended)),
            RecentForm { today, averages_ms, mastery, best_mastery }
        );
    }
    let last = form(&games, day_of(0));
    assert!(last.mastery < last.best_mastery && last.averages_ms[2].is_some());
}
