//! The phrases that are chosen for real positions must be true of them.

use std::collections::BTreeSet;

use super::*;
use crate::analysis::{Finding, Moment, Review};
use crate::rules::{Board, Cell, Layout, View};
use crate::solver::tests::{position, scattered};
use crate::solver::{Guess, GuessReason, LETTERS, Proof, Prover, Step, Telling};

/// Returns the phrase and all the phrases inside it.
fn flattened<'a>(phrase: &'a ProofPhrase<'a>) -> Vec<&'a ProofPhrase<'a>> {
    use ProofPhrase::*;
    let inner: Vec<&ProofPhrase> = match phrase {
        Needs { number, .. }
        | StillNeeds { number, .. }
        | Blank { number }
        | Satisfied { number, .. }
        | Overfull { number, .. } => vec![number],
        Holds { group, .. } => vec![group],
        Term { needs, .. } | Full { needs, .. } | Cramped { needs, .. } => vec![needs],
        Pattern { grounds, .. }
        | Then { grounds }
        | Statement { grounds }
        | Contradiction { grounds } => vec![grounds],
        OneTwoOne { numbers, .. } | OneTwoTwoOne { numbers, .. } => numbers.iter().collect(),
        Overlap { limit, whole, .. } => vec![limit, whole],
        Tally { terms, .. } | FurtherTally { terms, .. } => terms.iter().collect(),
        Leaving { tally, .. } | TooMany { tally } => vec![tally],
        Both { mines, safe } => vec![mines, safe],
        Spent { mines, limit, safe } => vec![mines, limit, safe],
        Deduction { grounds, finding } => vec![grounds, finding],
        Conclusion { finding } => vec![finding],
        _ => Vec::new(),
    };
    [phrase].into_iter().chain(inner.into_iter().flat_map(flattened)).collect()
}

fn shown(number: &ProofPhrase) -> i32 {
    let ProofPhrase::Number { shown, .. } = number else { panic!("{number:?} is no number") };
    i32::from(*shown)
}

fn needed(needs: &ProofPhrase) -> i32 {
    match needs {
        ProofPhrase::Needs { mines, .. } | ProofPhrase::StillNeeds { mines, .. } => *mines,
        ProofPhrase::Term { needs, .. } => needed(needs),
        ProofPhrase::Holds { mines, .. } => mines.number(),
        _ => panic!("{needs:?} has no mines"),
    }
}

fn is_true(phrase: &ProofPhrase, step: &Step, view: &View, layout: &Layout) -> bool {
    use ProofPhrase::*;
    match phrase {
        Number { cell, mark, shown } => {
            let index = step.clues().iter().position(|clue| clue.cell == *cell);
            view.number(*cell) == Some(*shown) && index.map(NumberMark::at) == Some(*mark)
        }
        Group { letter } | Term { letter, .. } | NewGroup { letter, .. } => {
            step.lettered().iter().any(|&(index, _)| LETTERS[usize::from(index)] == *letter)
        }
        Needs { number, mines } => *mines == shown(number),
        StillNeeds { number, mines } => (0..shown(number)).contains(mines),
        // The window's template calls it the framed blank.
        Blank { number } => matches!(**number, Number { shown: 0, mark: NumberMark::Frame, .. }),
        Satisfied { number, shown: own } => *own > 0 && i32::from(*own) == shown(number),
        Full { needs, room } => needed(needs) == i32::from(*room),
        Cramped { needs, room } => needed(needs) > i32::from(*room),
        Overfull { number, mines } => *mines > shown(number),
        OneTwoOne { numbers, is_reduced } => {
            numbers.len() == 3 && *is_reduced != numbers.iter().map(shown).eq([1, 2, 1])
        }
        OneTwoTwoOne { numbers, is_reduced } => {
            numbers.len() == 4 && *is_reduced != numbers.iter().map(shown).eq([1, 2, 2, 1])
        }
        Overlap { dotted, .. } => !dotted.is_empty(),
        Tally { terms, sum, .. } | FurtherTally { terms, sum, .. } => {
            terms.len() == step.parts().len()
                && terms.iter().map(needed).eq(sum.addends.iter().copied())
                && sum.addends.iter().sum::<i32>() == sum.total.number()
        }
        Leaving { left, taken, rest, .. } => left - taken == *rest && *rest >= 0,
        AreSafe { cells } => !cells.is_empty() && !cells.iter().any(|&cell| layout.is_mine(cell)),
        AreMines { cells } => !cells.is_empty() && cells.iter().all(|&cell| layout.is_mine(cell)),
        WouldBeSafe { cells } | WouldBeMines { cells } => !cells.is_empty() && step.is_supposed(),
        // Only a false supposition can be refuted.
        SupposeMine { cell } => !layout.is_mine(*cell),
        SupposeSafe { cell } => layout.is_mine(*cell),
        _ => true,
    }
}

fn proofs(view: &View) -> Vec<Proof> {
    let Some(mut prover) = Prover::new(view, &[], Cell::new(0, 0)) else { return Vec::new() };
    prover.finish();
    prover.batches().iter().filter_map(|cells| prover.proof_of(cells)).collect()
}

/// Checks a step's phrases, and adds the names of their variants to `seen`.
fn check(step: &Step, view: &View, layout: &Layout, seen: &mut BTreeSet<String>) {
    let StepSentences { argument, conclusion } = StepSentences::of(step);
    assert_eq!(conclusion.is_some(), step.refutes, "{step:?}");
    let (mut safe, mut mines, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    for phrase in [&argument].into_iter().chain(&conclusion).flat_map(flattened) {
        assert!(is_true(phrase, step, view, layout), "{phrase:?} in {step:?}");
        match *phrase {
            ProofPhrase::AreSafe { cells } | ProofPhrase::WouldBeSafe { cells } => {
                safe.extend(cells)
            }
            ProofPhrase::AreMines { cells } | ProofPhrase::WouldBeMines { cells } => {
                mines.extend(cells)
            }
            ProofPhrase::Number { cell, .. } => numbers.push(cell),
            _ => {}
        }
        seen.insert(format!("{phrase:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }
    assert_eq!((&step.safe, &step.mines), (&safe, &mines), "every finding is said once");
    assert!(step.clues().iter().all(|clue| numbers.contains(&clue.cell)), "{step:?}");
}

#[test]
fn every_phrase_of_a_proof_is_true_of_its_position() {
    let mut seen = BTreeSet::new();
    let random = (0..1500).map(|seed| {
        let board = Board::new(6 + seed % 4, 5 + seed % 3, 7 + seed % 9).unwrap();
        scattered(board, seed.into(), 3 + seed as usize % 5)
    });
    // Scattered numbers hardly ever make a 1-2-2-1.
    let (wall, _) = position("..../1221", 2);
    let wall = (Layout::new(wall.size(), [Cell::new(1, 0), Cell::new(2, 0)]), wall);
    for (layout, view) in random.chain([wall]) {
        for step in proofs(&view).iter().flat_map(|proof| &proof.steps) {
            check(step, &view, &layout, &mut seen);
        }
    }
    let wanted = "Number Group Needs StillNeeds Holds Term Blank Satisfied Full Pattern OneTwoOne \
        OneTwoTwoOne Overlap Count Tally FurtherTally Leaving TooMany SupposeMine SupposeSafe \
        Overfull Cramped Ways WaysWithCount NewGroup AreSafe AreMines WouldBeSafe WouldBeMines \
        Both Spent Then Statement Deduction Contradiction Conclusion";
    let unseen: Vec<_> = wanted.split(' ').filter(|&name| !seen.contains(name)).collect();
    assert!(unseen.is_empty(), "no position led to {unseen:?}");
}

#[test]
fn a_lead_points_at_the_numbers_of_the_first_step_or_at_the_count() {
    let lead = |rows, mines| LeadPhrase::of(&proofs(&position(rows, mines).0)[0]);
    assert_eq!(lead("1.", 1), LeadPhrase::LookAt { numbers: 1 });
    assert_eq!(lead("..../1111", 2), LeadPhrase::LookAt { numbers: 2 });
    assert_eq!(lead("1.../....", 1), LeadPhrase::CountMines);
}

fn moment(finding: Finding) -> Moment {
    Moment {
        entry: 1,
        ms: 1000,
        cell: Cell::new(0, 0),
        risked: vec![Cell::new(0, 0)],
        fatal: false,
        by_solver: false,
        is_early: false,
        hesitation_ms: None,
        finding,
        proof: None,
        safe_nearby: Vec::new(),
    }
}

#[test]
fn a_verdict_tells_the_wait_the_finding_and_how_it_turned_out() {
    use VerdictPhrase::*;
    let risk = 0.25;
    let needless = moment(Finding::Needless { risk, safe: vec![Cell::new(1, 1)] });
    let guess = NeedlessGuess { risk, safe_cells: 1 };
    assert_eq!(VerdictPhrase::of_moment(&needless), [guess.clone(), Survived]);
    let slow = Moment { fatal: true, hesitation_ms: Some(4000), ..needless };
    assert_eq!(VerdictPhrase::of_moment(&slow), [Hesitation { ms: 4000 }, guess, HitMine]);

    let fair = moment(Finding::Fair { risk });
    assert_eq!(VerdictPhrase::of_moment(&fair), [ForcedGuess { risk }]);
    let fatal = Moment { fatal: true, ..fair };
    assert_eq!(VerdictPhrase::of_moment(&fatal), [BadLuck { risk }, HitMine]);

    let review = Review { moments: vec![fatal], unjudged: vec![3, 4], is_won: false };
    let guesses = Guesses { count: 1, needless: 0, survival: 0.75 };
    assert_eq!(VerdictPhrase::of_review(&review), [guesses, Unjudged { moves: 2 }]);
    assert_eq!(VerdictPhrase::of_review(&Review::default()), [NoGuess]);
}

#[test]
fn a_headline_says_why_a_game_was_lost_or_how_it_was_won() {
    use VerdictPhrase::*;
    let headline = |is_won, moments: &[&Moment]| {
        let moments = moments.iter().copied().cloned().collect();
        VerdictPhrase::headline(&Review { moments, is_won, ..Review::default() })
    };
    let (risk, proof) = (0.25, proofs(&position("1.", 1).0).pop());
    let (fair, forgiven) = (moment(Finding::Fair { risk }), moment(Finding::Forgiven));
    let needless = moment(Finding::Needless { risk, safe: Vec::new() });
    let mistake = Moment { fatal: true, proof, ..moment(Finding::Mistake) };
    let unlucky = Moment { fatal: true, ..fair.clone() };
    let single = ShowsMine(crate::solver::Pattern::Single);
    assert_eq!(headline(false, &[&fair, &mistake]), [LostToMistake, single]);
    assert_eq!(headline(false, &[&needless, &unlucky]), [LostToBadLuck { risk }]);
    assert_eq!(headline(false, &[&fair]), [Unfinished]);
    assert_eq!(headline(true, &[]), [WonByLogic]);
    assert_eq!(headline(true, &[&fair, &forgiven]), [WonWithForcedGuesses { count: 2 }]);
    assert_eq!(headline(true, &[&fair, &needless]), [WonWithNeedlessGuesses { count: 1 }]);
    assert_eq!(headline(true, &[&mistake]), [WonAfterUndo]);
}

#[test]
fn a_poor_guess_is_compared_only_in_what_makes_the_other_cell_better() {
    use VerdictPhrase::*;
    let (risk, better, better_risk) = (0.5, Cell::new(2, 0), 0.25);
    let poor = |win, reason, tells| {
        let best = Guess { cell: better, chance: better_risk, reason };
        moment(Finding::Poor { risk, win, best, tells })
    };
    let useless = Some(Telling { helps: 0.004, example: Some((1, 1)) });
    let useful = Some(Telling { helps: 0.625, example: Some((2, 3)) });
    for tells in [[useless, None], [useful, None], [useless, useful], [useful, useful]] {
        let plain = poor(None, GuessReason::Safest, tells);
        assert_eq!(VerdictPhrase::of_moment(&plain), [PoorGuess { risk, better, better_risk }]);
        assert!(!plain.compares_guesses());
    }

    let endgame = poor(Some(0.3), GuessReason::Endgame { win: 0.6 }, [useful, useless]);
    assert_eq!(
        VerdictPhrase::of_moment(&endgame),
        [
            PoorEndgame { win: 0.3, better, better_win: 0.6 },
            BetterCellHelps { chance: 63, own_chance: 0 },
            WouldClear { number: 2, cells: 3 },
        ]
    );
}
