//! What the drills say above and below their board.

use engine::analysis::{Deck, Puzzle, Task, Theme};
use engine::rules::Cell;
use engine::solver::percent;
use markup::{Lesson, Lessons, Slip, Verdicts};
use slint::SharedString;

use crate::app::{Attempt, Drill, Drills, Exercise, News};
use crate::gui::wording::{Wording, steps};

pub fn lesson(wording: &Wording, theme: Theme) -> Lesson {
    let lessons = wording.global::<Lessons>();
    match theme {
        Theme::Full => lessons.get_full(),
        Theme::Satisfied => lessons.get_satisfied(),
        Theme::OneOne => lessons.get_one_one(),
        Theme::OneTwo => lessons.get_one_two(),
        Theme::OneTwoOne => lessons.get_one_two_one(),
        Theme::OneTwoTwoOne => lessons.get_one_two_two_one(),
        Theme::Reduction => lessons.get_reduction(),
        Theme::Pair => lessons.get_pair(),
        Theme::Chain => lessons.get_chain(),
        Theme::Count => lessons.get_count(),
        Theme::Guess => lessons.get_guess(),
    }
}

fn name(wording: &Wording, theme: Theme) -> SharedString {
    lesson(wording, theme).name
}

pub fn standing(wording: &Wording, drills: &Drills, deck: &Deck) -> SharedString {
    let say = wording.global::<Lessons>();
    match (drills.drill(), drills.news()) {
        (Drill::Rated(_), Some(News::Rated(by))) => {
            say.invoke_rating(deck.rating() as i32, format!("{by:+}").into())
        }
        (Drill::Rated(_), _) => say.invoke_rating(deck.rating() as i32, "".into()),
        (Drill::Rush, _) => say.invoke_best_rush(deck.best_rush as i32),
        (Drill::Course | Drill::Own, _) => SharedString::new(),
    }
}

/// A lesson states its rule until it has been used once. A puzzle's theme is told only afterwards.
pub fn heading(wording: &Wording, drills: &Drills, deck: &Deck) -> SharedString {
    let say = wording.global::<Lessons>();
    match (drills.drill(), drills.exercise(), drills.rush()) {
        (Drill::Rush, _, None) => say.get_rush_rules(),
        (_, _, Some(rush)) if rush.is_over() => {
            say.invoke_rushed(rush.score as i32, rush.is_record)
        }
        (_, _, Some(rush)) => {
            let clock = format!("{}:{:02}", rush.seconds_left / 60, rush.seconds_left % 60);
            say.invoke_rushing(clock.into(), rush.score as i32, rush.misses as i32)
        }
        (_, None, _) => SharedString::new(),
        (Drill::Course, Some(exercise), _) => {
            let theme = exercise.puzzle.theme();
            let is_due = deck.solved(theme) == 0 || exercise.attempt() != Attempt::Open;
            let lesson = lesson(wording, theme);
            if is_due { lesson.rule } else { lesson.name }
        }
        (_, Some(exercise), _) if exercise.attempt() != Attempt::Open => say
            .invoke_about(name(wording, exercise.puzzle.theme()), exercise.puzzle.rating() as i32),
        _ if drills.source().is_some() => say.get_own(),
        (_, Some(exercise), _) => {
            exercise.card.as_ref().map(|_| say.get_again()).unwrap_or_default()
        }
    }
}

fn outcome(wording: &Wording, exercise: &Exercise) -> SharedString {
    let (say, verdicts, attempt) =
        (wording.global::<Lessons>(), wording.global::<Verdicts>(), exercise.attempt());
    let right = if attempt == Attempt::Solved { say.get_right() } else { "".into() };
    let Task::Safest(best, odds) = &exercise.puzzle.task else {
        let slip = match attempt {
            Attempt::Wrong(_, Some(false)) => say.invoke_slipped(Slip::Safe),
            Attempt::Wrong(_, Some(true)) => say.invoke_slipped(Slip::Mine),
            Attempt::Wrong(_, None) => say.invoke_slipped(Slip::Uncertain),
            _ => SharedString::new(),
        };
        let answer =
            if right.is_empty() { verdicts.invoke_joined(slip, say.get_given_up()) } else { right };
        return verdicts.invoke_joined(answer, verdicts.get_has_proof());
    };
    let risk = |cell| odds.chance(cell).map(|it| percent(it.of_mine())).unwrap_or_default().into();
    let own = if let Attempt::Wrong(cell, _) = attempt { risk(cell) } else { SharedString::new() };
    let Crowding { shown, need, room } =
        most_crowded(&exercise.puzzle, best[0]).unwrap_or_default();
    let risks = verdicts.invoke_joined(right, say.invoke_risks(risk(best[0]), own));
    verdicts.invoke_joined(risks, say.invoke_why_safest(shown, need, room))
}

/// An open number that still needs some mines among its undecided neighbours.
#[derive(Default)]
struct Crowding {
    shown: i32,
    need: i32,
    room: i32,
}

/// Finds the number beside a cell that needs the greatest share of its cells to be mines.
fn most_crowded(puzzle: &Puzzle, cell: Cell) -> Option<Crowding> {
    let (view, size) = (&puzzle.view, puzzle.view.size());
    let figures = |number: Cell| {
        let count =
            |is: &dyn Fn(Cell) -> bool| size.neighbours(number).filter(|&it| is(it)).count() as i32;
        let shown = i32::from(view.number(number)?);
        let need = shown - count(&|it| puzzle.flags.contains(&it));
        Some(Crowding { shown, need, room: count(&|it| puzzle.takes_an_answer(it)) })
    };
    size.neighbours(cell)
        .filter_map(figures)
        .max_by(|a, b| (a.need * b.room).cmp(&(b.need * a.room)))
}

pub fn comment(wording: &Wording, drills: &Drills) -> SharedString {
    let say = wording.global::<Lessons>();
    let Some(exercise @ Exercise { puzzle, .. }) = drills.exercise() else {
        return if drills.lacks_own() { say.get_none_yet() } else { "".into() };
    };
    let step = puzzle.proof().and_then(|proof| steps::sentence(wording, proof, exercise.walk()));
    match (exercise.attempt(), &puzzle.task, drills.news()) {
        (Attempt::Open, Task::Safest(..), _) => say.get_pick_safest(),
        (Attempt::Open, ..) => say.invoke_question(exercise.left() as i32, puzzle.asked.is_some()),
        (.., Some(News::LessonDone(next))) if step.is_none() => {
            let done = say.invoke_lesson_done(next.map(|it| name(wording, it)).unwrap_or_default());
            wording.global::<Verdicts>().invoke_joined(outcome(wording, exercise), done)
        }
        _ => step.unwrap_or_else(|| outcome(wording, exercise)),
    }
}
