//! Each verdict on a position small enough to work out here.

use crate::analysis::*;
use crate::rules::{Action, Cell, Entry, Game, Layout, Origin, Record, Rules};
use crate::solver::{Guess, GuessReason, Reason};

fn open(x: u8, y: u8) -> Action {
    Action::Open(Some(Cell::new(x, y)))
}

/// A game on a layout such as `*../...`, with a move at each of these times.
fn timed(rows: &str, moves: impl IntoIterator<Item = (u32, Action)>) -> Record {
    let layout = Layout::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap();
    let mut game = Game::new(layout.board(), Rules::default());
    game.lay(layout, Origin::Fresh);
    moves
        .into_iter()
        .for_each(|(ms, action)| assert!(game.apply(Entry { ms, action }), "{action:?}"));
    game.record().clone()
}

fn played(rows: &str, moves: &[Action]) -> Record {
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
const WALL: &str = ".*.*./...../.....";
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
    assert_eq!(
        (loss.pattern(), loss.proof.unwrap().reason),
        (Some(Pattern::Single), Reason::InTurn)
    );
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
fn the_solver_proves_every_lesson_by_its_own_pattern_however_it_is_turned() {
    use Reason::*;
    let taught = [
        Full,
        Satisfied,
        OneOne,
        OneOne,
        OneTwo,
        OneTwoOne,
        OneTwoTwoOne,
        OneOne,
        OneTwoOne,
        Chain,
        Count(1),
        Count(3),
    ];
    for (lesson, reason) in LESSONS.iter().zip(taught) {
        for way in 0..8 {
            let puzzle = Puzzle::of(&lesson.position().unwrap(), way).unwrap();
            let Puzzle { view, proof, .. } = &puzzle;
            let solution = crate::solver::solve(view).unwrap();
            assert_eq!(puzzle.cuts(), [false; 4]);
            assert!(
                puzzle
                    .answers()
                    .all(|cell| puzzle.certain.contains(&(cell, proof.mines.contains(&cell))))
            );
            assert_eq!(proof.reason, reason, "{} turned {way}", lesson.name);
            assert!(proof.safe.iter().all(|&cell| solution.chance(cell).unwrap().of_mine() == 0.0));
            assert!(
                proof.mines.iter().chain(&puzzle.flags).all(|&cell| solution
                    .chance(cell)
                    .unwrap()
                    .of_mine()
                    == 1.0)
            );
            assert_eq!(
                lesson.name.starts_with("reduced"),
                !proof.found.is_empty() && proof.numbers.len() > 1 && !matches!(reason, Count(_))
            );
            let size = view.size();
            let zeros = size.cells().filter(|&cell| view.number(cell) == Some(0));
            assert!(
                zeros
                    .flat_map(|zero| size.neighbours(zero))
                    .all(|next| view.number(next).is_some()),
                "{}",
                lesson.name
            );
        }
    }
}

#[test]
fn an_avoidable_death_becomes_a_puzzle_and_bad_luck_does_not() {
    let positions = Position::gather(&played(WALL, &[open(0, 2), open(1, 0)]));
    let [(1, position)] = &positions[..] else { panic!("{positions:?}") };
    assert_eq!(position.rows, [".....", "11211", "00000"]);
    let mines = |way| Puzzle::of(position, way).unwrap().proof.mines;
    assert_eq!(
        (mines(0), mines(6)),
        (vec![Cell::new(1, 0), Cell::new(3, 0)], vec![Cell::new(2, 1), Cell::new(2, 3)])
    );
    assert_eq!(Position::gather(&played("*./../..", &[open(0, 2), open(0, 0)])), []);
}

#[test]
fn a_puzzle_is_judged_only_on_the_part_that_it_shows() {
    // The far edge of this wall of 1s settles every cell, but it is out of sight.
    let rows = [".", "1", "0"].map(|symbol| symbol.repeat(16)).to_vec();
    let puzzle = Puzzle::of(&Position { rows, mines: 6, focus: Cell::new(2, 0) }, 0).unwrap();
    assert_eq!(puzzle.cuts(), [false, false, true, false]);
    assert_eq!(puzzle.certain, [(Cell::new(2, 0), false)]);
}

#[test]
fn a_stored_position_that_makes_no_sense_gives_no_puzzle() {
    for (rows, focus) in [
        (vec![], 0),
        (vec!["1.", "."], 1),
        (vec!["1."], 7),
        (vec!["8."], 1),
        (vec!["é1"], 0),
        (vec!["1."], 0),
    ] {
        let position = Position {
            rows: rows.into_iter().map(Into::into).collect(),
            mines: 5,
            focus: Cell::new(focus, 0),
        };
        assert_eq!(Puzzle::of(&position, 5), None);
    }
}

#[test]
fn a_missed_drill_returns_sooner_and_turned() {
    let (mut deck, mut seen) = (Deck::default(), Vec::new());
    for _ in 0..20 {
        let card = deck.next(false, seen.last().map(String::as_str)).unwrap().to_string();
        let right = card != "satisfied" || deck.progress(&card).tries > 0;
        deck.change(&DeckChange::Answered { card: card.clone(), right });
        seen.push(card);
    }
    let turns = |card| {
        (0..)
            .zip(&seen)
            .filter(|(_, seen)| *seen == card)
            .map(|(turn, _)| turn)
            .take(2)
            .collect::<Vec<u32>>()
    };
    assert_eq!((turns("full"), turns("satisfied")), (vec![0, 13], vec![1, 5]));
    assert!(LESSONS.iter().all(|lesson| deck.progress(lesson.name).tries > 0));
    assert_ne!(deck.position("satisfied"), Deck::default().position("satisfied"));
}

#[test]
fn losses_are_counted_by_verdict_and_by_what_was_missed() {
    let mut games = super::history(&[(Outcome::Lost, 1); 4]);
    let mistake = played(WALL, &[open(0, 2), open(1, 0)]);
    let needless = played(EVEN, &[open(0, 3), open(3, 2)]);
    games
        .iter_mut()
        .zip([&needless, &mistake, &mistake, &needless])
        .for_each(|(game, record)| *game = game.judged(Moment::of_loss(record).as_ref()));
    games[3].practice = true;
    let missed = vec![(Pattern::OneTwoOne, 2), (Pattern::OneOne, 1)];
    assert_eq!(Losses::of(&games, None), Losses { by_verdict: [2, 0, 1, 0, 0], missed });
}
