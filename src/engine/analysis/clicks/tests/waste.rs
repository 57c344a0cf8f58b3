use WasteKind::*;

use super::played;
use crate::analysis::{Waste, WasteKind, wasted_clicks};
use crate::rules::{Action, Cell, Layout, Rules, Status};

/// The numbers around the left mine are units, but for the column that the opening uncovers.
const ROWS: [&str; 3] = [".......", ".*....*", "......."];

fn open(x: u8, y: u8) -> Action {
    Action::Open(Some(Cell::new(x, y)))
}

fn mark(x: u8, y: u8) -> Action {
    Action::Mark(Some(Cell::new(x, y)))
}

fn chord(x: u8, y: u8) -> Action {
    Action::Chord(Cell::new(x, y))
}

fn judged(rows: &[&str], rules: Rules, given: usize, moves: &[Action]) -> Vec<(usize, WasteKind)> {
    let mut record = played(&Layout::from_rows(rows).unwrap(), rules, moves).record().clone();
    record.given = given;
    wasted_clicks(&record).iter().map(|waste| (waste.entry, waste.kind)).collect()
}

fn wasted(moves: &[Action]) -> Vec<(usize, WasteKind)> {
    judged(&ROWS, Rules::default(), 0, moves)
}

#[test]
fn clicks_that_change_nothing_are_wasted_wherever_they_fall() {
    let moves = [open(3, 0), open(3, 0), Action::Pause, Action::Open(None), chord(9, 9)];
    let game = played(&Layout::from_rows(&ROWS).unwrap(), Rules::default(), &moves);
    let expected = [(1, Some(Cell::new(3, 0))), (3, None), (4, None)];
    let expected = expected.map(|(entry, cell)| Waste { entry, cell, kind: NoEffect });
    assert_eq!(wasted_clicks(game.record()), expected);
}

#[test]
fn a_flag_must_serve_a_chord() {
    assert_eq!(wasted(&[open(0, 1), mark(1, 1), mark(6, 1), chord(0, 1)]), [(2, UnusedFlag)]);
    assert_eq!(wasted(&[open(0, 1), mark(1, 1), mark(1, 1)]), [(1, TakenBack), (2, TakenBack)]);
    assert_eq!(wasted(&[open(0, 1), mark(1, 1), chord(0, 1), mark(1, 1)]), [(3, TakenBack)]);
    let marks = Rules { marks: true, ..Rules::default() };
    let round = [open(0, 1), mark(1, 1), mark(1, 1), mark(1, 1)];
    assert_eq!(judged(&ROWS, marks, 0, &round), [1, 2, 3].map(|entry| (entry, TakenBack)));
}

#[test]
fn a_number_beside_an_opening_is_worth_a_click_only_to_chord_it() {
    assert_eq!(wasted(&[open(2, 1), open(3, 0)]), [(0, NeedlessOpen)]);
    assert_eq!(wasted(&[open(2, 1), mark(1, 1), chord(2, 1)]), []);
}

#[test]
fn a_chord_pays_for_the_flags_that_no_other_uses() {
    let one_unit = [open(3, 0), mark(1, 1), chord(2, 0)];
    assert_eq!(wasted(&one_unit), [(2, CostlyChord)]);
    assert_eq!(wasted(&[&one_unit[..], &[chord(1, 0)]].concat()), []);
    assert_eq!(wasted(&[open(3, 0), Action::AutoFlag(Cell::new(1, 1)), chord(2, 0)]), []);
    assert_eq!(judged(&ROWS, Rules::default(), 2, &one_unit), []);
}

#[test]
fn an_undone_move_is_wasted_and_uses_nothing() {
    let flag = Action::AutoFlag(Cell::new(6, 1));
    let moves = [open(0, 1), mark(1, 1), chord(0, 1), flag, Action::Undo];
    assert_eq!(wasted(&moves), [(1, UnusedFlag), (2, TakenBack)]);
    let restored = [open(0, 1), mark(1, 1), mark(1, 1), Action::Undo, chord(0, 1), Action::Undo];
    assert_eq!(wasted(&[&restored[..], &[chord(0, 1)]].concat()), [(2, TakenBack), (4, TakenBack)]);
    assert_eq!(wasted(&[open(0, 1), open(1, 1), Action::Undo]), [(1, TakenBack)]);
}

#[test]
fn only_the_players_counted_clicks_are_judged() {
    assert_eq!(wasted(&[mark(0, 0), mark(0, 0), Action::Open(None), open(0, 1)]), []);
    assert_eq!(wasted(&[mark(6, 1), open(0, 1)]), [(0, UnusedFlag)]);
    assert_eq!(wasted(&[open(0, 1), Action::Solver, open(2, 1), open(1, 1)]), []);
    assert_eq!(judged(&ROWS, Rules::default(), 2, &[open(2, 1); 3]), [(2, NoEffect)]);
}

#[test]
fn flags_that_win_the_game_are_not_wasted() {
    let rules = Rules { win_by_flags: true, ..Rules::default() };
    let moves = [open(0, 1), mark(1, 1), mark(6, 1)];
    assert_eq!(played(&Layout::from_rows(&ROWS).unwrap(), rules, &moves).status(), Status::Won);
    assert_eq!(judged(&ROWS, rules, 0, &moves), []);
}
