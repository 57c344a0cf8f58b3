use std::cmp::Ordering;

use super::history;
use crate::analysis::history::digest::Waits;
use crate::analysis::history::report::LossCause;
use crate::analysis::{
    Digest, GameId, Lesson, LossReport, Outcome, Pattern, Summary, Trend, Verdict,
};
use crate::rules::{Dice, Guesses, Origin};

const PATTERNS: [Pattern; 8] = {
    use Pattern::*;
    [Single, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Pair, Chain, Count]
};

fn digest(verdict: Option<Verdict>) -> Digest {
    Digest {
        id: GameId(0),
        verdict,
        missed: None,
        lesson: None,
        avoidable: 0.0,
        is_early: false,
        is_before_opening: false,
        progress: 1.0,
        guesses: 0,
        risk: 0.0,
        waits: Default::default(),
    }
}

fn won() -> Summary {
    history(&[(Outcome::Won, 1)])[0]
}

fn report(game: Summary, digests: &[Digest]) -> LossReport {
    LossReport::of(&digests.iter().map(|digest| (&game, digest)).collect::<Vec<_>>())
}

fn loss(verdict: Verdict, lesson: Lesson, progress: f64) -> Digest {
    Digest { lesson: Some(lesson), avoidable: 1.0, progress, ..digest(Some(verdict)) }
}

/// Reports on so many games of each kind. Those without a verdict are won.
fn report_on(kinds: &[(usize, Digest)]) -> LossReport {
    let (won, lost) = (won(), Summary { result: Outcome::Lost, ..won() });
    let games = kinds.iter().flat_map(|(count, digest)| {
        vec![(if digest.verdict.is_some() { &lost } else { &won }, digest); *count]
    });
    LossReport::of(&games.collect::<Vec<_>>())
}

#[test]
fn the_lesson_that_would_win_most_leads_and_an_early_loss_is_no_whole_win() {
    let lead = |wins, early, late| {
        let remedy = report_on(&[
            (wins, digest(None)),
            (early, loss(Verdict::Mistake, Lesson::OneTwo, 0.3)),
            (late, loss(Verdict::NeedlessGuess, Lesson::Count, 0.9)),
        ])
        .remedy?;
        Some((remedy.lesson, remedy.games.len(), remedy.wins.round()))
    };
    // Of the games that get past the early losses, half are won.
    assert_eq!(lead(6, 10, 6), Some((Lesson::Count, 6, 6.0)));
    assert_eq!(lead(6, 20, 6), Some((Lesson::OneTwo, 20, 10.0)));
    assert_eq!(lead(0, 10, 6), Some((Lesson::OneTwo, 10, 0.0)));
    assert_eq!(lead(6, 5, 4), None);
}

#[test]
fn guesses_in_the_first_clicks_are_a_cause_of_their_own_and_bad_luck_has_no_remedy() {
    let early = |verdict| Digest { is_early: true, ..loss(verdict, Lesson::OneOne, 0.1) };
    let unlucky = Digest { is_early: true, ..digest(Some(Verdict::BadLuck)) };
    assert_eq!(report_on(&[(20, unlucky.clone())]).remedy, None);
    let report = report_on(&[
        (5, digest(None)),
        (5, Digest { progress: 0.1, ..unlucky }),
        (4, early(Verdict::NeedlessGuess)),
        (4, Digest { avoidable: 0.5, ..early(Verdict::PoorGuess) }),
        (1, early(Verdict::Mistake)),
    ]);
    assert_eq!((report.cause(LossCause::Opening).games.len(), report.avoidable), (9, 9));
    // A guess beside a safe cell is needless however early it comes.
    assert_eq!(report.cause(LossCause::NeedlessGuess).games.len(), 4);
    let remedy = report.remedy.unwrap();
    assert_eq!((remedy.lesson, remedy.games.len(), remedy.wins), (Lesson::OneOne, 5, 5.0));
    let poor = Digest { avoidable: 0.5, ..early(Verdict::PoorGuess) };
    let remedy = report_on(&[(5, digest(None)), (10, poor)]).remedy.unwrap();
    assert_eq!((remedy.lesson, remedy.games.len(), remedy.wins), (Lesson::Opening, 10, 5.0));
}

#[test]
fn a_stored_digest_without_its_progress_is_not_trusted() {
    let mut stored = serde_json::json!(digest(None));
    assert!(serde_json::from_value::<Digest>(stored.clone()).is_ok());
    stored.as_object_mut().unwrap().remove("progress");
    assert!(serde_json::from_value::<Digest>(stored).is_err());
}

#[test]
fn imported_and_strict_games_say_nothing_of_luck() {
    let digests = vec![Digest { guesses: 2, risk: 1.0, ..digest(None) }; 100];
    assert_eq!(report(won(), &digests).luck.fortune(), Ordering::Greater);
    for game in
        [Summary { origin: Origin::File, ..won() }, Summary { guesses: Guesses::Strict, ..won() }]
    {
        let luck = report(game, &digests).luck;
        assert_eq!((luck.guesses, luck.deserved, luck.fortune()), (0, None, Ordering::Equal));
    }
}

/// Counts, of 1000 players, those whose luck is called good or bad. Each guess kills `curse` times
/// as often as it should.
fn remarkable(games: usize, curse: usize) -> usize {
    let mut dice = Dice::seeded(1, 0);
    let mut game = || {
        let mut game = digest(None);
        while game.guesses < 4 && game.verdict.is_none() {
            let percent = 5 + dice.below(46);
            game.guesses += 1;
            game.risk += percent as f64 / 100.0;
            game.verdict = (dice.below(100) < curse * percent).then_some(Verdict::BadLuck);
        }
        game
    };
    let players = (0..1000).map(|_| report(won(), &Vec::from_iter((0..games).map(|_| game()))));
    players.filter(|report| report.luck.fortune() != Ordering::Equal).count()
}

#[test]
fn ordinary_luck_is_seldom_called_anything_else() {
    let (false_alarms, found) =
        ([12, 40, 200].map(|games| remarkable(games, 1)), remarkable(100, 2));
    assert!(false_alarms.iter().all(|&it| it <= 50) && found > 950, "{false_alarms:?}, {found}");
}

/// Returns the trends of a player with good and bad sittings of five games, slow and fast games,
/// and a few very long waits. The later half of the games takes `later_percent` of the time.
fn trends(dice: &mut Dice, games: usize, later_percent: usize) -> Vec<Trend> {
    let (mut digests, mut sitting) = (Vec::new(), 0);
    for place in 0..games {
        if place % 5 == 0 {
            sitting = 85 + dice.below(31);
        }
        let skill = if 2 * place < games { 100 } else { later_percent };
        let (pace, mut game) = (sitting * skill * (60 + dice.below(81)) / 10_000, digest(None));
        for pattern in PATTERNS {
            for _ in 0..dice.below(4) {
                let ms = pace * (3 + dice.below(15)) * if dice.below(30) == 0 { 6 } else { 1 };
                game.waits.entry(pattern).or_default().add(Waits { count: 1, ms: ms as u64 });
            }
        }
        digests.push(game);
    }
    report(won(), &digests).skills.values().map(|skill| skill.trend).collect()
}

#[test]
fn a_player_who_does_not_change_is_seldom_shown_any_trend() {
    let mut dice = Dice::seeded(2, 0);
    for games in [24, 60, 200] {
        let sees_one = |_: &usize| {
            trends(&mut dice, games, 100).iter().any(|it| matches!(it, Trend::Change(_)))
        };
        let misled = (0..500).filter(sees_one).count();
        assert!(misled <= 25, "{misled} of 500 players with {games} games");
    }
}

#[test]
fn a_real_change_is_found_in_enough_games() {
    let mut dice = Dice::seeded(3, 0);
    for (later_percent, range) in [(60, -0.5..-0.3), (160, 0.35..0.9)] {
        for trend in trends(&mut dice, 1000, later_percent) {
            assert!(matches!(trend, Trend::Change(it) if range.contains(&it)), "{trend:?}");
        }
    }
    assert_eq!(trends(&mut dice, 15, 10), [Trend::TooFewGames; 8]);
}
