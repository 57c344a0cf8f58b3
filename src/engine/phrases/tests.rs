//! The phrases that are chosen for real positions must be true of them.

use std::collections::BTreeSet;

use super::*;
use crate::analysis::{Finding, Moment, Review};
use crate::rules::{Board, Cell, Layout, View};
use crate::solver::tests::{position, scattered};
use crate::solver::{Amount, Guess, GuessReason, LETTERS, Proof, Prover, Reason, Telling};

/// Returns whether a figure's working comes to its result, which is no less than zero.
fn adds_up(figure: &Figure) -> bool {
    let result = figure.amount.number();
    result >= 0
        && match figure.working {
            Some(Working::Sum(first, second)) => first + second == result,
            Some(Working::Difference(whole, part)) => whole - part == result,
            None => true,
        }
}

/// Checks a sentence against the slide's marks, and against the layout unless something is supposed.
fn is_true(phrase: &ProofPhrase, slide: &Slide, view: &View, layout: &Layout) -> bool {
    use ProofPhrase::*;
    let step = slide.step;
    let hold = |cells: &[Cell], figure: &Figure| {
        let mines = cells.iter().filter(|&&cell| layout.is_mine(cell)).count() as i32;
        let fits = match figure.amount {
            Amount::Exactly(number) => mines == number,
            Amount::AtLeast(number) => mines >= number,
            Amount::AtMost(number) => mines <= number,
        };
        adds_up(figure) && (fits || step.supposed.is_some())
    };
    let exactly = |mines| Figure::from(Amount::Exactly(mines));
    let is_decided = |cell| step.known.iter().chain(&step.assumed).any(|it| it.0 == cell);
    let is_open = |&cell: &Cell| view.number(cell).is_none() && !is_decided(cell);
    let cells_of = |subject: &Subject| -> Vec<Cell> {
        match *subject {
            Subject::Number { cell, mark, shown } => {
                let same_mark = slide.numbers.iter().filter(|it| it.1 == mark);
                assert!(same_mark.eq([&(cell, mark)]) && view.number(cell) == Some(shown));
                view.size().neighbours(cell).filter(is_open).collect()
            }
            Subject::Group { letter } => {
                let group = slide.groups.iter().find(|it| LETTERS[usize::from(it.0)] == letter);
                group.expect("a group that is named is shown").1.to_vec()
            }
        }
    };
    let undecided: Vec<Cell> = view.size().cells().filter(is_open).collect();
    let undotted = |cells: &[Cell]| -> Vec<Cell> {
        cells.iter().copied().filter(|cell| !slide.dotted.contains(cell)).collect()
    };
    let own = || undotted(&step.parts()[1].cells);
    let are = |cells: &[Cell], is_mine| {
        !cells.is_empty() && cells.iter().all(|&cell| layout.is_mine(cell) == is_mine)
    };
    match phrase {
        Needs { subject, mines } => hold(&cells_of(subject), &exactly(*mines)),
        StillNeeds { subject, found, need } => {
            matches!(need.working, Some(Working::Difference(_, part)) if part == *found)
                && hold(&cells_of(subject), need)
        }
        Holds { subject, mines } => hold(&cells_of(subject), mines),
        Blank { cell } => view.number(*cell) == Some(0),
        Satisfied { subject, shown } => *shown > 0 && cells_of(subject) == step.safe,
        Full { room } => *room == step.mines.len(),
        Within { dotted, mines } => *dotted == slide.dotted && hold(dotted, &exactly(*mines)),
        Limited { dotted, mines } | Shares { dotted, mines } | Draws { dotted, mines, .. } => {
            !dotted.is_empty() && *dotted == slide.dotted && hold(dotted, mines)
        }
        Leaves { mines, cells } => *cells == own().len() && hold(&own(), mines),
        LeavesNone { cells } => *cells == own().len() && own() == step.safe,
        Spent { subject } => undotted(&cells_of(subject)) == step.safe,
        Reductions { needs } => {
            let reduced = step.clues().into_iter().filter(|clue| clue.need != clue.shown as i8);
            let results = needs.iter().map(|need| need.amount.number());
            needs.iter().all(adds_up) && results.eq(reduced.map(|clue| i32::from(clue.need)))
        }
        Caps { subject, dotted } => {
            let cells = cells_of(subject);
            hold(&cells, &exactly(1)) && dotted.iter().all(|cell| cells.contains(cell))
        }
        Lacks { subject } => {
            hold(&cells_of(subject), &exactly(2)) && undotted(&cells_of(subject)).len() == 1
        }
        WallSatisfied => slide.mines.len() == 2,
        Total { mines } | Counted { mines } => hold(&slide.dotted, mines),
        MinesLeft { left } => hold(&undecided, &exactly(*left)),
        CellsLeft { cells } => *cells == undecided.len(),
        LeavesOver { mines, cells } => {
            *cells == undotted(&undecided).len() && hold(&undotted(&undecided), mines)
        }
        // Only a false supposition can be refuted.
        Suppose { cell, is_mine } => layout.is_mine(*cell) != *is_mine,
        Overfull { subject: Subject::Number { shown, .. }, mines } => *mines > i32::from(*shown),
        Cramped { room } => matches!(step.reason, Reason::Broken(it) if it.need > *room as i8),
        Conclusion { cell, is_mine } => are(&[*cell], *is_mine),
        AlwaysSafe { cells } => are(cells, false),
        AlwaysMines { cells } => are(cells, true),
        AreSafe { cells, is_supposed } | RestSafe { cells, is_supposed } => {
            *is_supposed == step.is_supposed() && (*is_supposed || are(cells, false))
        }
        AreMines { cells, is_supposed } => {
            *is_supposed == step.is_supposed() && (*is_supposed || are(cells, true))
        }
        _ => true,
    }
}

fn proofs(view: &View) -> Vec<Proof> {
    let Some(mut prover) = Prover::new(view, &[], Cell::new(0, 0)) else { return Vec::new() };
    prover.finish();
    prover.batches().iter().filter_map(|cells| prover.proof_of(cells)).collect()
}

/// Checks the slides of a step, and adds the names of their phrases to `seen`.
fn check(slides: &[Slide], view: &View, layout: &Layout, seen: &mut BTreeSet<String>) {
    use ProofPhrase::*;
    let (step, last) = (slides[0].step, &slides[slides.len() - 1]);
    assert_eq!(last.is_conclusion, step.refutes, "{step:?}");
    let (mut safe, mut mines) = (Vec::new(), Vec::new());
    for slide in slides {
        assert!((1..=4).contains(&slide.sentences.len()), "{:?}", slide.sentences);
        for phrase in &slide.sentences {
            assert!(is_true(phrase, slide, view, layout), "{phrase:?} in {step:?}");
            match phrase {
                AreSafe { cells, .. } | RestSafe { cells, .. } | AlwaysSafe { cells } => {
                    safe.extend(cells)
                }
                AreMines { cells, .. } | AlwaysMines { cells } => mines.extend(cells),
                Conclusion { cell, is_mine: true } => mines.push(*cell),
                Conclusion { cell, .. } => safe.push(*cell),
                _ => {}
            }
            let name = format!("{phrase:?}");
            seen.insert(name.chars().take_while(char::is_ascii_alphabetic).collect());
        }
        assert_eq!((&slide.safe, &slide.mines), (&safe, &mines), "a finding is marked once said");
    }
    mines.sort_by_key(|cell| (cell.y, cell.x));
    assert_eq!((&step.safe, &step.mines), (&safe, &mines), "every finding is said once");
    let is_marked = |cell| slides.iter().flat_map(|it| &it.numbers).any(|it| it.0 == cell);
    assert!(step.numbers().into_iter().all(is_marked), "{step:?}");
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
        for proof in proofs(&view) {
            for index in 0..proof.steps.len() {
                check(&Slide::of_step(&proof, index), &view, &layout, &mut seen);
            }
        }
    }
    let wanted = "Needs StillNeeds Holds Blank Satisfied Full Pattern Within Outside Limited Shares \
        Leaves LeavesNone NewGroup Draws Spent Reductions Wall Caps Lacks OtherEnd WallSatisfied \
        WallLeavesNone Apart Total Counted MinesLeft CellsLeft LeavesOver Suppose Legend Overfull \
        Cramped Impossible Refuted Conclusion Ways FitCount AlwaysSafe AlwaysMines AreSafe \
        RestSafe AreMines";
    let unseen: Vec<_> = wanted.split(' ').filter(|&name| !seen.contains(name)).collect();
    assert!(unseen.is_empty(), "no position led to {unseen:?}");
}

#[test]
fn a_lead_points_at_the_numbers_of_the_first_step_or_at_the_count() {
    let lead = |rows, mines| LeadPhrase::of(&proofs(&position(rows, mines).0)[0]);
    assert_eq!(lead("1.", 1), LeadPhrase::LookAt { numbers: 1 });
    assert_eq!(lead("..../1111", 2), LeadPhrase::LookAt { numbers: 2 });
    assert_eq!(lead("1.../....", 1), LeadPhrase::CountMines { numbers: 1 });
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
        is_before_opening: false,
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
    assert_eq!(
        headline(true, &[&fair, &forgiven]),
        [WonWithForcedGuesses { count: 2, after_fishing: false }]
    );
    assert_eq!(headline(true, &[&fair, &needless]), [WonWithNeedlessGuesses { count: 1 }]);
    assert_eq!(headline(true, &[&mistake]), [WonAfterUndo]);
    let fishing = moment(Finding::Fishing { risk });
    assert_eq!(headline(true, &[&fishing]), [WonAfterFishing]);
    assert_eq!(
        headline(true, &[&fishing, &fair]),
        [WonWithForcedGuesses { count: 1, after_fishing: true }]
    );
    assert_eq!(headline(false, &[&Moment { fatal: true, ..fishing }]), [LostFishing]);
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
