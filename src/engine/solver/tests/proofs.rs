use std::collections::BTreeMap;

use super::checker::check;
use super::*;
use crate::rules::{Action, Entry, Game, Origin, Rules, Status};

/// Proves each certain cell from the numbers alone, and tells how many there were.
fn prove_all(view: &View) -> usize {
    let certain = |(cell, chance)| match chance {
        Chance::Maybe(_) => None,
        chance => Some((cell, chance == Chance::Mine)),
    };
    let solution = solve(view).unwrap();
    let mut prover = Prover::new(view, &[], Cell::new(0, 0)).unwrap();
    let mut settled = prover.finish();
    settled.sort_by_key(|&(cell, _)| view.size().index(cell));
    assert_eq!(settled, solution.covered().filter_map(certain).collect::<Vec<_>>());
    for cells in prover.batches() {
        let proof = prover.proof_of(&cells).unwrap();
        check(view, &[], &proof);
        assert!(cells.iter().all(|&cell| proof.cells().any(|own| own == cell)));
    }
    settled.len()
}

#[test]
fn every_certain_cell_of_thousands_of_positions_has_a_proof_that_holds() {
    let boards = [(5, 4, 6), (6, 5, 8), (7, 6, 9), (8, 6, 12)];
    let cells: usize = (0..4000)
        .map(|seed| {
            let (width, height, mines) = boards[seed % 4];
            prove_all(
                &scattered(Board::new(width, height, mines).unwrap(), seed as u64, 3 + seed % 5).1,
            )
        })
        .sum();
    assert!(cells > 30_000, "{cells}");
}

/// Plays by hints alone, but for a guess, where it takes a safe cell.
fn follow_hints(seed: u64, mut see: impl FnMut(&View, &[Cell], &Proof)) {
    let (board, mut near) = (Board::EXPERT, Cell::new(3, 3));
    let layout = Deal::Opening.lay(board, near, &mut Dice::seeded(seed, 0));
    let mut found = Vec::new();
    let mut game = Game::on(layout.clone(), Rules::default(), Origin::Seed);
    let mut safe = vec![near];
    loop {
        for &cell in &safe {
            game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
        }
        if game.status() != Status::Playing {
            return;
        }
        let view = game.view();
        near = safe.first().copied().unwrap_or(near);
        safe = match Prover::new(&view, &found, near).unwrap().any(|_| true) {
            Some(proof) => {
                see(&view, &found, &proof);
                found.extend(proof.mines);
                proof.safe
            }
            None => {
                let safe = covered(&view).into_iter().filter(|&cell| !layout.is_mine(cell));
                Vec::from_iter(safe.min_by_key(|cell| cell.distance(near)))
            }
        };
    }
}

/// `SUREFOOT_GAMES` makes it longer, for the figure in `docs/performance.md`.
#[test]
fn expert_hints_hold_and_ninety_nine_in_a_hundred_take_six_steps_at_most() {
    let games = std::env::var("SUREFOOT_GAMES").map_or(30, |it| it.parse().unwrap());
    let (mut lengths, mut kinds) = (Vec::new(), BTreeMap::<_, [usize; 4]>::new());
    for seed in 0..games {
        let mut hints = 0;
        follow_hints(seed, |view, found, proof| {
            check(view, found, proof);
            lengths.push(proof.steps.len());
            let has = |kind: fn(&Reason) -> bool| proof.steps.iter().any(|step| kind(&step.reason));
            let marks = [
                true,
                proof.steps.len() > 6,
                has(|it| *it == Reason::Suppose),
                has(|it| matches!(it, Reason::Ways { .. })),
            ];
            for (sum, is) in kinds.entry(proof.pattern()).or_default().iter_mut().zip(marks) {
                *sum += usize::from(is);
            }
            hints += 1;
            if hints % 150 == 0 {
                prove_all(view);
            }
        });
    }
    let short = lengths.iter().filter(|&&steps| steps <= 6).count();
    println!(
        "{short} of {} hints are short. All, long, by cases, by ways: {kinds:?}",
        lengths.len()
    );
    assert!(100 * short >= 99 * lengths.len() && kinds.contains_key(&Pattern::Chain));
}

#[test]
fn the_checker_refuses_a_false_step() {
    let (view, _) = position("..../1111", 2);
    let proof = Prover::new(&view, &[], Cell::new(0, 0)).unwrap().any(|_| true).unwrap();
    let spoilers: [fn(&mut Step); 3] = [
        |step| step.safe[0].x = 3,
        |step| step.mines.push(Cell::new(0, 0)),
        |step| {
            step.dotted.pop();
        },
    ];
    for spoil in spoilers {
        let mut false_proof = proof.clone();
        spoil(&mut false_proof.steps[0]);
        assert!(std::panic::catch_unwind(|| check(&view, &[], &false_proof)).is_err());
    }
}

#[test]
fn a_one_one_and_then_a_single_is_no_chain() {
    let (view, _) = position("..../1111", 2);
    let proof = Prover::new(&view, &[], Cell::new(0, 0)).unwrap().any(|it| it.x == 3).unwrap();
    let patterns: Vec<_> = proof.steps.iter().map(|step| step.pattern).collect();
    assert_eq!(
        (patterns, proof.pattern()),
        (vec![Pattern::OneOne, Pattern::Single], Pattern::OneOne)
    );
}
