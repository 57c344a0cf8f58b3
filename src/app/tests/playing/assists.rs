//! The assists, and how each is marked.

use super::*;
use crate::store::Switch;

fn with(switch: Switch) -> App {
    let mut app = App::on("*.../..../..*./....");
    app.configure(move |settings| settings.set(switch, true));
    [(1, 0), (0, 1), (1, 1)].into_iter().for_each(|(x, y)| app.left(x, y));
    app
}

/// The result, and whether it is marked as assisted.
fn finish(mut app: App) -> (Outcome, bool) {
    app.think();
    let game = app.win_in(0).game;
    (game.result, game.assisted)
}

fn near_the_corner(switch: Switch) -> App {
    let mut app = with(switch);
    app.left(3, 0);
    assert_eq!(
        app.picture(),
        if switch == Switch::AutoFlags { "F100/1211/..F./...." } else { ".100/1211/..../...." }
    );
    app
}

#[test]
fn a_chord_flags_the_neighbours_of_a_full_number() {
    let mut app = near_the_corner(Switch::ChordFlags);
    for x in [2, 1] {
        app.press(Button::Middle, x, 0);
        app.input(Input::Release(Button::Middle));
    }
    assert_eq!(app.game().flagged(), [Cell::new(0, 0)]);
    assert_eq!(finish(app), (Outcome::Won, true));
}

#[test]
fn certain_mines_are_flagged_and_an_undo_takes_them_back_with_their_move() {
    let mut app = near_the_corner(Switch::AutoFlags);
    app.send(ToCoach::Undo);
    assert_eq!(app.picture(), ".1../12../..../....");
    assert_eq!(finish(app), (Outcome::Helped, false));
}

#[test]
fn numbers_are_shown_less_their_flags() {
    let mut app = near_the_corner(Switch::ReduceNumbers);
    app.right(0, 0);
    app.right(0, 2);
    assert_eq!(app.picture(), "F000/-011/F.../....");
    app.right(0, 2);
    assert_eq!(finish(app), (Outcome::Won, true));
}

#[test]
fn a_number_is_dimmed_when_nothing_is_left_to_do_around_it() {
    let mut app = near_the_corner(Switch::DimNumbers);
    app.right(0, 0);
    assert_eq!(app.picture(), "F,00/1211/..../....");
    assert_eq!(finish(app), (Outcome::Won, true));
}

#[test]
fn a_held_press_flags_and_opens_nothing() {
    let mut app = near_the_corner(Switch::HoldToFlag);
    for (x, ms) in [(0, 350), (1, 340)] {
        app.press(Button::Left, x, 2);
        app.wait(ms);
        app.think();
        app.input(Input::Release(Button::Left));
    }
    assert_eq!(app.picture(), ".100/1211/F1../....");
    app.right(0, 2);
    assert_eq!(finish(app), (Outcome::Won, false));
}
