//! What the drills say above and below their board.

use engine::analysis::{Deck, Theme};
use markup::{Lesson, Lessons};
use slint::SharedString;

use super::theme_name as name;
use crate::app::{Attempt, Drill, Drills, News};
use crate::gui::wording::Wording;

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
        _ => drills.card().map(|_| say.get_again()).unwrap_or_default(),
    }
}
