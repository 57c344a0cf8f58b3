use super::choice::WIDE_MARGIN;
use super::*;
use crate::analysis::{LESSON_LENGTH, Theme};
use crate::rules::{Cell, Layout};
use crate::solver::{self, Chance, Solution};

const SEEDS: u64 = 2;

fn solved(situation: &Situation) -> Solution {
    solver::solve(&situation.view()).unwrap()
}

fn risk(situation: &Situation, cell: Cell) -> f64 {
    solved(situation).chance(cell).unwrap().of_mine()
}

/// Returns some puzzles for each count of right answers, with that count.
fn dealt(lesson: Lesson) -> impl Iterator<Item = (u32, LessonPuzzle)> {
    (0..LESSON_LENGTH).flat_map(move |solved| {
        (0..SEEDS).map(move |seed| {
            let puzzle = LessonPuzzle::deal(lesson, solved, &mut Dice::seeded(seed, solved.into()));
            (solved, puzzle.unwrap_or_else(|| panic!("{lesson:?} after {solved}")))
        })
    })
}

fn choices(lesson: Lesson) -> impl Iterator<Item = Choice> {
    dealt(lesson).map(|(_, puzzle)| match puzzle {
        LessonPuzzle::Choice(choice) => choice,
        other => panic!("{other:?}"),
    })
}

/// Whether a pair's mine can change sides without changing any number, open or not.
fn is_never_settled(situation: &Situation, pair: &[Cell]) -> bool {
    let (size, layout) = (situation.size(), &situation.layout);
    let other =
        Layout::new(size, size.cells().filter(|it| layout.is_mine(*it) != pair.contains(it)));
    let mut rest = size.cells().filter(|it| !pair.contains(it) && !situation.has_flag(*it));
    rest.all(|cell| layout.number(cell) == other.number(cell))
        && pair.iter().all(|&cell| (risk(situation, cell) - 0.5).abs() < 1e-9)
}

#[test]
fn every_tick_and_flag_of_every_example_is_certain() {
    for lesson in Lesson::all() {
        let steps = Example::of(lesson).steps;
        for step in &steps {
            let solution = solved(&step.situation);
            for &cell in &step.safe {
                assert_eq!(solution.chance(cell), Some(Chance::Safe), "{lesson:?} {cell:?}");
            }
            for &cell in step.mines.iter().chain(&step.situation.flags()) {
                assert_eq!(solution.chance(cell), Some(Chance::Mine), "{lesson:?} {cell:?}");
            }
            assert!(step.dotted.iter().all(|&cell| step.situation.is_unknown(cell)), "{lesson:?}");
        }
        for (y, row) in (0..).zip(scripts::of(lesson).rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let shown = steps[0].situation.number(Cell::new(x, y));
                assert_eq!(shown.map(u32::from), symbol.to_digit(9), "{lesson:?} {x},{y}");
            }
        }
    }
}

#[test]
fn the_examples_state_the_true_odds() {
    let is_about = |chance: f64, stated: f64| (chance - stated).abs() < 0.035;
    let opening = Example::of(Lesson::Opening).steps;
    let (fresh, lone) = (&opening[0].situation, &opening[3].situation);
    for (step, blank) in [(&opening[1], 1.0 / 3.0), (&opening[2], 2.0 / 3.0)] {
        let with = [&step.dotted[..], &step.framed].concat();
        let safe = |cells: &[Cell]| 1.0 - solver::joint_risk(&fresh.view(), cells).unwrap();
        assert!(is_about(safe(&with) / safe(&step.framed), blank));
    }
    assert!(is_about(risk(lone, opening[3].dotted[0]), 1.0 / 3.0));
    assert!(is_about(risk(lone, opening[4].framed[0]), 1.0 / 9.0));
    assert_eq!(opening[5].situation.number(opening[4].framed[0]), Some(0));

    let guess = Example::of(Lesson::Guess).steps;
    let situation = &guess[0].situation;
    assert_eq!((situation.mines_left(), situation.unknown().len()), (11, 33));
    for (step, stated) in guess[1..].iter().zip([2.0 / 3.0, 1.0 / 8.0, 1.0 / 3.0]) {
        assert!(step.dotted.iter().all(|&cell| is_about(risk(situation, cell), stated)));
    }
    let best = solver::best_guess(&situation.view(), &solved(situation)).unwrap();
    assert!(guess[4].dotted.contains(&best.cell));

    let pair = &Example::of(Lesson::FiftyFifty).steps[0];
    assert!(is_never_settled(&pair.situation, &pair.dotted));
}

#[test]
fn the_first_puzzles_ask_for_one_or_two_cells_and_the_later_ones_stay_short() {
    for lesson in Lesson::all() {
        let Some(theme) = certain::theme(lesson) else { continue };
        for (solved, puzzle) in dealt(lesson) {
            let LessonPuzzle::Certain(puzzle) = puzzle else { panic!("{lesson:?}") };
            let (most_answers, most_cells) = if solved < 2 { (2, 30) } else { (4, 63) };
            assert_eq!(puzzle.theme(), theme);
            assert!((1..=most_answers).contains(&puzzle.answers().len()), "{puzzle:?}");
            assert!(puzzle.shown.area() <= most_cells);
            assert!(theme != Theme::Full || puzzle.answers().iter().all(|&(_, is_mine)| is_mine));
            let solution = solver::solve(&puzzle.view).unwrap();
            for &cell in puzzle.asked.as_ref().unwrap() {
                let truth = match solution.chance(cell).unwrap() {
                    Chance::Maybe(_) => None,
                    chance => Some((cell, chance == Chance::Mine)),
                };
                assert_eq!(puzzle.answers().iter().find(|it| it.0 == cell).copied(), truth);
            }
        }
    }
}

#[test]
fn a_chord_needs_only_flags_that_are_certain_and_a_wrong_flag_would_lose() {
    for (_, puzzle) in dealt(Lesson::Chording) {
        let LessonPuzzle::Chord(ChordTask { situation, start, number, wanted }) = puzzle else {
            panic!("{puzzle:?}")
        };
        let mines = situation.size().neighbours(number).filter(|&it| situation.layout.is_mine(it));
        assert!(mines.map(|it| risk(&situation, it)).all(|risk| risk == 1.0));
        assert!(wanted.len() >= 2 && wanted.iter().all(|&it| risk(&situation, it) == 0.0));
        let loses = situation.unknown_around(number).iter().any(|&it| situation.layout.is_mine(it));
        assert_eq!(situation.need(number) == Some(0), start != ChordStart::FlagMissing);
        assert_eq!(loses, start != ChordStart::Ready);
    }
}

#[test]
fn the_opening_asks_for_a_corner_and_the_solver_agrees() {
    for Choice { situation, right, .. } in choices(Lesson::Opening) {
        let best = solver::best_guess(&situation.view(), &solved(&situation)).unwrap();
        assert!(right.contains(&best.cell));
        assert!(right.iter().all(|&cell| situation.unknown_around(cell).len() == 3));
    }
}

#[test]
fn only_the_right_pair_can_never_be_settled() {
    for Choice { situation, offered, right, .. } in choices(Lesson::FiftyFifty) {
        assert!(offered.len() >= 4 && right.len() == 2);
        for pair in offered.chunks(2) {
            assert_eq!(is_never_settled(&situation, pair), pair == right);
        }
    }
}

#[test]
fn the_rules_of_guessing_give_the_solvers_best_by_a_wide_margin() {
    for choice in choices(Lesson::Guess) {
        let situation = &choice.situation;
        let best = solver::best_guess(&situation.view(), &solved(situation)).unwrap();
        assert!(choice.right == [best.cell] && best.chance > 0.0 && choice.offered.len() >= 2);
        let by_rules = |cell| choice.ground(cell).unwrap().risk();
        for &cell in choice.offered.iter().filter(|&&cell| cell != best.cell) {
            assert!(risk(situation, cell) > best.chance + WIDE_MARGIN - 1e-6);
            assert!(by_rules(cell) > by_rules(best.cell) + WIDE_MARGIN - 1e-6);
        }
    }
}
