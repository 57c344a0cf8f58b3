//! What is said below a puzzle's board.

use engine::analysis::{Crowding, Puzzle, Task, Theme};
use engine::rules::Cell;
use engine::solver::{Solution, percent};
use markup::{PuzzleWords, Speech, ThemeNames, Tone};
use slint::SharedString;

use crate::app::{Attempt, Exercise, Slip};
use crate::gui::wording::{Wording, steps};

pub fn theme_name(wording: &Wording, theme: Theme) -> SharedString {
    let names = wording.global::<ThemeNames>();
    match theme {
        Theme::Full => names.get_full(),
        Theme::Satisfied => names.get_satisfied(),
        Theme::OneOne | Theme::OneTwo | Theme::OneTwoOne | Theme::OneTwoTwoOne => {
            theme.name().into()
        }
        Theme::Reduction => names.get_reduction(),
        Theme::Pair => names.get_pair(),
        Theme::Chain => names.get_chain(),
        Theme::Count => names.get_count(),
        Theme::Guess => names.get_guess(),
    }
}

#[derive(Default)]
pub struct Comment {
    pub tone: Tone,
    pub headline: SharedString,
    pub text: SharedString,
}

impl Comment {
    pub fn on(wording: &Wording, exercise: &Exercise) -> Self {
        let (say, puzzle) = (wording.global::<PuzzleWords>(), &exercise.puzzle);
        if let Some(text) =
            puzzle.proof().and_then(|it| steps::sentence(wording, it, exercise.walk()))
        {
            return Self { text, ..Self::default() };
        }
        let slip = exercise.fresh_slip();
        let (tone, headline) = match (exercise.attempt(), slip) {
            (Attempt::Solved, _) => (Tone::Right, say.get_right()),
            (Attempt::Open, Some(Slip { truth: Some(_), .. })) => {
                (Tone::Wrong, say.get_look_again())
            }
            (_, Some(slip)) => (Tone::Wrong, slipped(&say, puzzle, slip)),
            (Attempt::Open, None) if exercise.is_nudged() => (Tone::Hint, question(&say, exercise)),
            (Attempt::Open, None) => (Tone::Plain, question(&say, exercise)),
            (Attempt::Failed | Attempt::GivenUp, None) => (Tone::Hint, say.get_answer()),
        };
        let text = match (exercise.attempt(), &puzzle.task) {
            _ if exercise.layouts().is_some() => say.get_both_fit(),
            (Attempt::Open, _) if slip.is_some() => {
                joined(wording, say.get_try_again(), question(&say, exercise))
            }
            (Attempt::Open, _) => advice(&say, exercise),
            (_, Task::Safest(best, odds)) => risks(wording, exercise, best, odds),
            (Attempt::Solved, _) => say.get_why(),
            _ => joined(wording, say.get_legend(), say.get_why()),
        };
        Self { tone, headline, text }
    }
}

fn joined(wording: &Wording, first: SharedString, second: SharedString) -> SharedString {
    wording.global::<Speech>().invoke_joined(first, second)
}

fn question(say: &PuzzleWords, exercise: &Exercise) -> SharedString {
    let left = exercise.left() as i32;
    match exercise.puzzle.task {
        Task::Safest(..) => say.get_pick_safest(),
        _ if exercise.given().is_empty() || exercise.fresh_slip().is_some() => {
            let Puzzle { asked, .. } = &exercise.puzzle;
            match asked.as_ref().is_some_and(|asked| asked.len() == exercise.puzzle.answers().len())
            {
                true => say.invoke_decide(left),
                false => say.invoke_question(left, asked.is_some()),
            }
        }
        _ => say.invoke_so_far(left),
    }
}

fn advice(say: &PuzzleWords, exercise: &Exercise) -> SharedString {
    match (exercise.nudge(), exercise.puzzle.theme()) {
        (None, Theme::Guess) => say.get_how_to_pick(),
        (None, _) => say.get_how_to_answer(),
        (Some([]), Theme::Guess) => say.get_look_away(),
        (Some([]), _) | (Some(_), Theme::Count) => say.get_look_at_count(),
        (Some(numbers), _) => say.invoke_look_at(numbers.len() as i32),
    }
}

fn slipped(say: &PuzzleWords, puzzle: &Puzzle, slip: Slip) -> SharedString {
    match slip.truth {
        Some(true) => say.get_not_safe(),
        Some(false) => say.get_not_mine(),
        None if puzzle.proof().is_some() => say.get_uncertain(),
        None => say.get_riskier(),
    }
}

fn risks(wording: &Wording, exercise: &Exercise, best: &[Cell], odds: &Solution) -> SharedString {
    let say = wording.global::<PuzzleWords>();
    let risk = |cell| odds.chance(cell).map_or(1.0, |it| it.of_mine());
    let Some(safest) = best.iter().copied().min_by(|&a, &b| risk(a).total_cmp(&risk(b))) else {
        return SharedString::new();
    };
    let picked =
        exercise.given().first().map(|it| it.0).or(exercise.fresh_slip().map(|it| it.cell));
    let least = percent(risk(safest));
    let own = picked.map(|cell| percent(risk(cell))).filter(|own| *own != least);
    let Crowding { shown, need, room } =
        Crowding::beside(&exercise.puzzle, safest).unwrap_or_default();
    let risks = say.invoke_risks(least.into(), own.unwrap_or_default().into());
    joined(wording, risks, say.invoke_why_safest(shown, need, room))
}
