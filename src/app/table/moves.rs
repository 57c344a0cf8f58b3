//! What lies between an action and the board: dealing for the first, and ruling on a guess. Either
//! may have to wait for a job. Each function returns the action that changed the board, if one did.

use engine::generate::fair::{self, Ruling};
use engine::generate::{self, Dealt, NotFound};
use engine::rules::{Action, Cell, Deal, Recipe, Square};
use engine::solver::Budget;

use super::round::Round;
use super::{Outcome, Phase, Turn};
use crate::app::Cue;
use crate::app::turn::Lane;

pub const DEALS: Lane = Lane::latest_only("deals");

pub fn attempt(round: &mut Round, action: Action, turn: &mut Turn) -> Option<Action> {
    let (game, start) = (&round.game, round.game.awaited_start());
    if let Some(waiting) = &mut round.waiting {
        waiting.push_back(action);
    } else if let Some(recipe) = round.recipe_for(action) {
        if !round.needs_a_pick() {
            return deal(round, recipe, turn);
        }
        (round.awaited_pick, round.phase) = (Some(recipe.start), Phase::Dealing);
    } else if start.is_none_or(|start| game.targets(action).iter().all(|&cell| cell == start)) {
        let ruling = fair::rule(game, action, Budget::CLICK);
        if ruling != Ruling::TooHard {
            return play(round, action, ruling, turn);
        }
        let game = game.clone();
        turn.start_or_recover(
            DEALS,
            move |job| {
                let ruling = fair::rule(&game, action, Budget::POSITION);
                job.answer(move |table, turn| table.take_ruling(action, ruling, turn));
            },
            move |table, turn| table.take_ruling(action, Ruling::TooHard, turn),
        );
        round.waiting = Some(Default::default());
    }
    None
}

pub fn deal(round: &mut Round, recipe: Recipe, turn: &mut Turn) -> Option<Action> {
    if recipe.deal != Deal::NoGuess {
        return dealt(round, recipe, generate::deal(&recipe, &|| true), turn);
    }
    round.phase = Phase::Dealing;
    turn.start_or_recover(
        DEALS,
        move |job| {
            let found = generate::deal(&recipe, &|| job.is_wanted());
            job.answer(move |table, turn| {
                table.make_move(turn, |round, turn| dealt(round, recipe, found, turn))
            });
        },
        |table, _| table.round.phase = Phase::Fresh,
    );
    None
}

pub fn dealt(
    round: &mut Round,
    recipe: Recipe,
    dealt: Result<Dealt, NotFound>,
    turn: &mut Turn,
) -> Option<Action> {
    round.phase = Phase::Fresh;
    let Ok(Dealt { layout, grade }) = dealt else {
        turn.report(Outcome::SolverMustStop);
        turn.cue(Cue::NoBoard(recipe));
        return None;
    };
    if !round.game.deal(recipe, layout, grade, round.origin) || round.game.awaited_start().is_some()
    {
        return None;
    }
    attempt(round, Action::Open(Some(recipe.start)), turn)
}

pub fn play(round: &mut Round, action: Action, ruling: Ruling, turn: &mut Turn) -> Option<Action> {
    let is_forgiven = matches!(ruling, Ruling::Forgiven(_));
    let is_ruled = match ruling {
        Ruling::AsLaid => true,
        Ruling::Forgiven(layout) | Ruling::Punished(layout) => round.game.redraw(layout),
        Ruling::TooHard => false,
    };
    if !is_ruled {
        turn.cue(Cue::Unruled);
    } else if is_forgiven {
        round.forgiven += 1;
        turn.cue(Cue::Forgiven);
    }
    round.perform(action, turn.time.now).then_some(action)
}

/// The solver's move.
pub fn take_steps(
    round: &mut Round,
    safe: &[Cell],
    mines: &[Cell],
    turn: &mut Turn,
) -> Option<Action> {
    let wanted =
        mines.iter().map(|&cell| (cell, true)).chain(safe.iter().map(|&cell| (cell, false)));
    let (mut last, now, is_free) = (None, turn.time.now, round.waiting.is_none());
    for (cell, is_mine) in wanted.filter(|_| is_free) {
        let (mark, open) = (Action::Mark(Some(cell)), Action::Open(Some(cell)));
        // A question mark may lie between a blank and a flag.
        while (round.game.square(cell) == Square::Flag) != is_mine && round.perform(mark, now) {
            last = last.or(Some(mark));
        }
        // One cell alone may be a guess, or the first.
        if (safe, mines) == (&[cell], &[]) && round.game.square(cell).can_open() {
            round.perform(Action::Solver, now);
            return attempt(round, open, turn);
        }
        if !is_mine && round.perform(open, now) {
            last = Some(open);
        }
    }
    if last.is_none() {
        turn.report(Outcome::SolverMustStop);
    }
    last
}
