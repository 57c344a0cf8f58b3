//! Each verdict on a position small enough to work out here.

use crate::analysis::*;
use crate::rules::{Action, Cell, Entry, Game, Layout, Origin, Record, Rules};
use crate::solver::{Guess, GuessReason};

pub fn open(x: u8, y: u8) -> Action {
    Action::Open(Some(Cell::new(x, y)))
}

/// Returns a game on a layout such as `*../...`, with a move at each of these times.
fn timed(rows: &str, moves: impl IntoIterator<Item = (u32, Action)>) -> Record {
    let layout = Layout::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap();
    let mut game = Game::on(layout, Rules::default(), Origin::Fresh);
    for (ms, action) in moves {
        assert!(game.apply(Entry { ms, action }), "{action:?}");
    }
    game.record().clone()
}

pub fn played(rows: &str, moves: &[Action]) -> Record {
    timed(rows, (0..).zip(moves.iter().copied()))
}

fn loss(rows: &str, moves: &[Action]) -> Moment {
    let record = played(rows, moves);
    let (loss, review) = (Moment::of_loss(&record).unwrap(), Review::of(&record));
    assert_eq!((review.moments.last(), review.verdict(&record)), (Some(&loss), loss.verdict()));
    loss
}

fn is_near(risk: Option<f64>, expected: f64) -> bool {
    (risk.unwrap() - expected).abs() < 1e-9
}

/// Opening the bottom row leaves 1 1 2 1 1 below the top one, whose only layout this is.
pub const WALL: &str = ".*.*./...../.....";
/// Opening the bottom left leaves a 1 at 2,3 whose mine is at 3,2 or 3,3. That and the mine at 2,1
/// satisfy the 2 above it, so 3,1 is safe, and can tell which.
const EVEN: &str = "..**./..*../...*./.....";

#[test]
fn a_provable_mine_is_a_mistake() {
    let loss = loss(WALL, &[open(0, 2), open(1, 0)]);
    assert_eq!(
        (loss.verdict(), loss.pattern()),
        (Some(Verdict::Mistake), Some(Pattern::OneTwoOne))
    );
    assert_eq!(loss.proof.unwrap().mines, [Cell::new(1, 0), Cell::new(3, 0)]);
}

#[test]
fn two_easy_steps_are_no_pattern() {
    // The 1 at 1,1 has its flag, so 2,0 is safe. That leaves the 1 at 3,1 only 3,0.
    let loss =
        loss("*..*/..../....", &[open(0, 2), Action::Mark(Some(Cell::new(0, 0))), open(3, 0)]);
    assert_eq!((loss.pattern(), loss.proof.unwrap().steps.len()), (Some(Pattern::Single), 2));
}

#[test]
fn a_chord_over_a_wrong_flag_names_the_flag() {
    let flag = Cell::new(0, 0);
    let loss = loss(WALL, &[open(0, 2), Action::Mark(Some(flag)), Action::Chord(Cell::new(0, 1))]);
    assert_eq!(
        (loss.verdict(), &loss.finding),
        (Some(Verdict::WrongFlag), &Finding::WrongFlag(vec![flag]))
    );
    assert!(loss.proof.unwrap().safe.contains(&flag));
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless() {
    let loss = loss(EVEN, &[open(0, 3), open(3, 2)]);
    assert!(matches!(&loss.finding, Finding::Needless { safe, .. } if *safe == [Cell::new(3, 1)]));
    assert!(is_near(loss.finding.risk(), 0.5));
    assert_eq!(
        (loss.verdict(), loss.pattern()),
        (Some(Verdict::NeedlessGuess), Some(Pattern::OneOne))
    );
}

#[test]
fn a_sealed_toss_is_forced_though_a_cell_is_safe() {
    // With nothing behind the wall, its safe middle shows 1 either way.
    let loss = loss("*..*./...../.....", &[open(0, 2), open(0, 0)]);
    assert_eq!(
        (loss.verdict(), loss.finding),
        (Some(Verdict::BadLuck), Finding::Fair { risk: 0.5 })
    );
}

#[test]
fn a_riskier_guess_than_need_be_is_poor() {
    // A 2 in the corner has two mines in three cells. The other two mines have 60 cells to be in.
    let rows = ".*....../*......./......../......../......../......../......../......**";
    let loss = loss(rows, &[open(0, 0), open(1, 0)]);
    let Finding::Poor { best, .. } = loss.finding else { panic!("{loss:?}") };
    assert!(is_near(loss.finding.risk(), 2.0 / 3.0) && is_near(Some(best.chance), 2.0 / 60.0));
    assert_eq!((loss.verdict(), loss.pattern()), (Some(Verdict::PoorGuess), None));
}

#[test]
fn either_cell_of_a_coin_toss_is_bad_luck() {
    for (rows, x) in [("*./../..", 0), (".*/../..", 1)] {
        let loss = loss(rows, &[open(0, 2), open(x, 0)]);
        assert_eq!(
            (loss.verdict(), loss.finding),
            (Some(Verdict::BadLuck), Finding::Fair { risk: 0.5 })
        );
    }
}

#[test]
fn a_coin_toss_elsewhere_excuses_no_other_risk() {
    // The top left pair is a coin toss, walled in by three mines. The 1 in the far corner has a mine
    // in three cells, and the last mine has 26 cells to be in.
    let rows = "*.*........*./..*........../..*...*......";
    let loss = loss(rows, &[open(0, 2), open(12, 0), open(11, 0)]);
    assert!(matches!(loss.finding, Finding::Poor { best, .. } if best.chance < 0.1), "{loss:?}");
    assert!(is_near(loss.finding.risk(), 1.0 / 3.0));
}

#[test]
fn an_endgame_guess_is_judged_by_its_chance_of_winning() {
    // One mine lies in three cells in a row. An end cell, if safe, tells where the mine is and wins
    // two times in three. The middle one is as safe, but shows 1 either way: one in three.
    let loss = loss(".*.", &[open(1, 0)]);
    let Finding::Poor {
        win, best: Guess { reason: GuessReason::Endgame { win: most }, .. }, ..
    } = loss.finding
    else {
        panic!("{loss:?}")
    };
    assert!(is_near(win, 1.0 / 3.0) && is_near(Some(most), 2.0 / 3.0));
}

#[test]
fn a_review_finds_the_risks_that_survived_and_the_long_waits() {
    // The needless even chance at 3,3 comes off. The safe cell then takes five seconds to see.
    let record = timed(EVEN, [(0, open(0, 3)), (500, open(3, 3)), (5500, open(3, 1))]);
    let review = Review::of(&record);
    let [guess, wait] = &review.moments[..] else { panic!("{review:?}") };
    assert!(matches!(
        guess,
        Moment {
            entry: 1,
            fatal: false,
            hesitation_ms: None,
            finding: Finding::Needless { .. },
            ..
        }
    ));
    assert!(matches!(
        wait,
        Moment { entry: 2, hesitation_ms: Some(5000), finding: Finding::Sound, proof: Some(_), .. }
    ));
    assert_eq!(
        (review.survival(), review.needless_guesses(), review.verdict(&record)),
        (0.5, 1, None)
    );
    assert_eq!(Moment::of_loss(&record), None);
}

#[test]
fn a_chord_on_an_unproved_flag_is_a_guess_even_when_it_is_right() {
    let moves = [open(0, 3), Action::Mark(Some(Cell::new(3, 2))), Action::Chord(Cell::new(2, 3))];
    let review = Review::of(&played(EVEN, &moves));
    assert_eq!((review.guesses().collect::<Vec<_>>(), review.needless_guesses()), (vec![0.5], 1));
}

#[test]
fn what_an_undone_move_showed_is_not_known() {
    let moves = [open(0, 2), open(1, 0), open(2, 0), Action::Undo, Action::Undo, open(4, 0)];
    assert_eq!(Review::of(&played("*..*./...../.....", &moves)).survival(), 0.25);
}

#[test]
fn losses_are_counted_by_cause_and_by_what_was_missed() {
    let game = super::history(&[(Outcome::Lost, 1)])[0];
    let mistake = Digest::of(GameId(1), &played(WALL, &[open(0, 2), open(1, 0)]));
    let needless = Digest::of(GameId(2), &played(EVEN, &[open(0, 3), open(3, 2)]));
    let report = LossReport::of(&[(&game, &needless), (&game, &mistake), (&game, &mistake)]);
    assert_eq!(report.skills[&Pattern::OneOne].lost, [GameId(2)]);
    let found = report.causes.map(|it| (it.games.len(), it.missed));
    assert_eq!(
        found,
        [
            (2, Some(Pattern::OneTwoOne)),
            (1, Some(Pattern::OneOne)),
            (0, None),
            (0, None),
            (0, None)
        ]
    );
}

#[test]
fn a_poor_guess_says_what_the_better_cell_would_have_told() {
    let Finding::Poor { tells: [Some(best), Some(own)], .. } = loss(".*.", &[open(1, 0)]).finding
    else {
        panic!()
    };
    assert_eq!((best.helps, own.helps), (1.0, 0.0));
}

#[test]
fn a_digest_times_a_pattern_once_and_adds_up_the_risks() {
    let wall =
        timed(WALL, [(0, open(0, 2)), (3000, open(0, 0)), (3200, open(2, 0)), (3300, open(4, 0))]);
    let waits = Digest::of(GameId(1), &wall).waits;
    assert_eq!(
        waits.iter().map(|(&it, waits)| (it, waits.count, waits.ms)).collect::<Vec<_>>(),
        [(Pattern::OneTwoOne, 1, 3000)]
    );
    let lost = Digest::of(GameId(1), &played(EVEN, &[open(0, 3), open(3, 2)]));
    assert_eq!(
        (lost.guesses, lost.risk, lost.died_guessing(), lost.missed),
        (1, 0.5, true, Some(Pattern::OneOne))
    );
}

#[test]
fn a_flag_that_is_set_again_is_not_timed_again() {
    let flags = [Action::Mark(Some(Cell::new(1, 0))); 999];
    let record = played(".*..", &[&[open(0, 0)], &flags[..]].concat());
    assert_eq!(Digest::of(GameId(1), &record).waits[&Pattern::Single].count, 1);
}

#[test]
fn an_account_sets_wins_against_luck_and_is_silent_on_few_games() {
    let toss = |won: bool| {
        Digest::of(GameId(won.into()), &played("*./../..", &[open(0, 2), open(won.into(), 0)]))
    };
    let (games, digests) =
        (super::history(&[(Outcome::Lost, 1), (Outcome::Won, 1)]), [toss(false), toss(true)]);
    let report = |losses, wins| {
        LossReport::of(
            &[vec![(&games[0], &digests[0]); losses], vec![(&games[1], &digests[1]); wins]]
                .concat(),
        )
    };
    let unlucky = report(30, 10);
    assert_eq!((unlucky.luck.wins, unlucky.luck.deserved), (10, Some(20.0)));
    assert_eq!(unlucky.causes.map(|it| it.games.len()), [0, 0, 0, 0, 30]);
    assert_eq!(report(3, 1).luck.deserved, None);
}

#[test]
fn a_loss_leads_to_the_lesson_that_would_have_avoided_it() {
    use crate::analysis::Lesson;
    let lesson = |rows, moves: &[Action]| loss(rows, moves).lesson();
    assert_eq!(lesson(WALL, &[open(0, 2), open(1, 0)]), Some(Lesson::OneTwoOne));
    assert_eq!(lesson("..*.*", &[open(0, 0), open(2, 0)]), Some(Lesson::Full));
    assert_eq!(lesson("*./../..", &[open(0, 2), open(0, 0)]), None);
    let corner = ".*....../*......./......../......../......../......../......../......**";
    let early = loss(corner, &[open(0, 0), open(1, 0)]);
    assert_eq!(early.lesson(), Some(Lesson::Opening));
    assert!(is_near(Some(early.finding.avoidable()), 0.95));
    assert_eq!(Moment { is_early: false, ..early }.lesson(), Some(Lesson::Guess));
}
