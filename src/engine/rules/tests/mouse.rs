use super::*;

const NUMBER: Cell = Cell::new(1, 1);
const MINE: Cell = Cell::new(0, 0);

/// Plays events such as `L R l r` (capitals press, `S` is Shift+left) and returns the actions.
fn actions(events: &[(&str, Option<Cell>)]) -> Vec<Action> {
    let mut game = game("*../.../...");
    open(&mut game, 1, 1);
    let mut mouse = Mouse::default();
    let mut actions = Vec::new();
    for &(letters, at) in events {
        for letter in letters.chars().filter(|c| *c != ' ') {
            let button = match letter.to_ascii_lowercase() {
                'r' => Button::Right,
                'm' => Button::Middle,
                _ => Button::Left,
            };
            actions.extend(match letter.is_uppercase() {
                true => mouse.press(button, letter == 'S', at, &game),
                false => mouse.release(button, at),
            });
        }
    }
    assert_eq!(mouse.pressed(), Pressed::Nothing);
    actions
}

#[test]
fn every_way_to_chord_chords_once() {
    for order in ["L R l r", "L R r l", "R L l r", "R L r l", "M m", "S l", "S R r l"] {
        assert_eq!(actions(&[(order, Some(NUMBER))]), [Action::Chord(NUMBER)], "{order}");
    }
}

#[test]
fn the_one_and_a_half_click_is_one_flag_and_one_chord() {
    let actions = actions(&[("R", Some(MINE)), ("L l r", Some(NUMBER))]);
    assert_eq!(actions, [Action::Mark(Some(MINE)), Action::Chord(NUMBER)]);
}

#[test]
fn right_pressed_outside_is_only_half_of_a_chord() {
    assert_eq!(actions(&[("R", None), ("L l r", Some(NUMBER))]), [Action::Chord(NUMBER)]);
}

#[test]
fn a_held_button_chords_again_and_again() {
    assert_eq!(actions(&[("L R r R r l", Some(NUMBER))]), [Action::Chord(NUMBER); 2]);
    assert_eq!(actions(&[("R L l L l r", Some(NUMBER))]), [Action::Chord(NUMBER); 2]);
}

#[test]
fn left_acts_where_it_is_released() {
    assert_eq!(actions(&[("L", Some(NUMBER)), ("l", Some(MINE))]), [Action::Open(Some(MINE))]);
    assert_eq!(actions(&[("L", Some(MINE)), ("l", None)]), [Action::Open(None)]);
    assert_eq!(actions(&[("L R M", Some(NUMBER)), ("m r l", None)]), []);
}

#[test]
fn wasted_right_clicks_are_recorded_and_stray_releases_are_not() {
    assert_eq!(actions(&[("R r", Some(NUMBER))]), [Action::Mark(Some(NUMBER))]);
    assert_eq!(actions(&[("l r m", Some(MINE))]), []);
}
