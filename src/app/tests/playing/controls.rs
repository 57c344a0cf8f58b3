use engine::rules::Action;

use super::*;

fn ready_to_chord() -> App {
    let mut app = App::on("*../.../...");
    app.left(1, 1);
    app.right(0, 0);
    app.wait(1000);
    app
}

#[test]
fn the_pressed_cell_follows_the_drag_and_off_the_board_cancels() {
    let mut app = App::on("*../.../..*");
    app.press(Button::Left, 0, 0);
    assert_eq!(
        (app.picture().as_str(), app.parts().picture().face()),
        ("_../.../...", Face::Worried)
    );
    app.input(Input::Point(Some(Cell::new(2, 0))));
    assert_eq!(app.picture(), ".._/.../...");
    app.input(Input::Point(None));
    app.input(Input::Release(Button::Left));
    assert_eq!(
        (app.picture().as_str(), app.parts().picture().face()),
        (".../.../...", Face::Smile)
    );
}

#[test]
fn a_chord_presses_the_block_and_losing_the_mouse_lets_go() {
    let mut app = ready_to_chord();
    app.press(Button::Left, 0, 1);
    app.press(Button::Right, 0, 1);
    assert_eq!(app.picture(), "F_./_1./__.");
    app.input(Input::LetGo);
    assert_eq!(app.picture(), "F../.1./...");
    app.left(1, 0);
    assert_eq!(app.picture(), "F1./.1./...");
}

#[test]
fn a_double_click_on_a_number_chords_and_two_slow_clicks_do_not() {
    let mut app = ready_to_chord();
    app.left(1, 1);
    app.wait(600);
    app.left(1, 1);
    assert_eq!(app.picture(), "F../.1./...");
    app.wait(200);
    app.left(1, 1);
    assert_eq!(app.parts().picture().face(), Face::Cool);
}

#[test]
fn a_double_click_does_not_chord_once_that_is_off() {
    let mut app = ready_to_chord();
    app.configure(|settings| settings.double_click_chords = false);
    app.left(1, 1);
    app.wait(200);
    app.left(1, 1);
    assert_eq!(app.picture(), "F../.1./...");
}

#[test]
fn a_bouncing_click_on_a_covered_cell_only_opens_it() {
    let mut app = ready_to_chord();
    app.left(1, 0);
    app.left(1, 0);
    assert_eq!(app.picture(), "F1./.1./...");
}

#[test]
fn a_single_click_chords_as_an_option() {
    let mut app = ready_to_chord();
    app.configure(|settings| settings.click_chords = true);
    app.press(Button::Left, 1, 1);
    assert_eq!(app.picture(), "F__/_1_/___");
    app.input(Input::Release(Button::Left));
    assert_eq!(app.parts().picture().face(), Face::Cool);
}

#[test]
fn the_wheel_flags_as_an_option_once_a_notch() {
    let mut app = App::on("*../.../...");
    app.input(Input::Point(Some(Cell::new(0, 0))));
    for (on, picture) in [(false, ".../.../..."), (true, "F../.../..."), (true, ".../.../...")] {
        app.configure(move |settings| settings.wheel_flags = on);
        app.wait(200);
        app.input(Input::Wheel);
        app.input(Input::Wheel);
        assert_eq!(app.picture(), picture);
    }
}

#[test]
fn keys_alone_win_a_game() {
    let mut app = App::on("*../.../...");
    for input in [Input::OpenKey, Input::Step(i32::MIN, -5), Input::MarkKey, Input::Step(1, 1)] {
        app.input(input);
    }
    assert_eq!(
        (app.picture().as_str(), app.parts().table.cursor()),
        ("F../.1./...", Some(Cell::new(1, 1)))
    );
    app.input(Input::OpenKey);
    assert_eq!(app.parts().picture().face(), Face::Cool);
}

#[test]
fn a_stray_key_in_a_mouse_game_only_shows_the_cursor() {
    let mut app = ready_to_chord();
    app.right(0, 0);
    app.input(Input::Point(None));
    app.input(Input::OpenKey);
    assert_eq!(
        (app.picture().as_str(), app.parts().table.cursor()),
        (".../.1./...", Some(Cell::new(0, 0)))
    );
}

#[test]
fn xyzzy_tells_of_the_cell_under_the_pointer_and_is_on_record() {
    let mut app = ready_to_chord();
    app.send(ToTable::Shift);
    assert_eq!(app.parts().table.peek(), None);
    "xxyzzy".chars().for_each(|letter| app.send(ToTable::Typed(letter)));
    app.send(ToTable::Shift);
    assert_eq!(app.parts().table.peek(), Some(true));
    app.left(1, 0);
    assert_eq!(app.parts().table.peek(), Some(false));
    let entries = &app.game().record().entries;
    assert_eq!(entries.iter().filter(|entry| entry.action == Action::Peek).count(), 1);
}

#[test]
fn keys_act_under_the_pointer_until_the_cursor_is_moved_and_a_nudge_does_not_change_that() {
    let mut app = App::on("*.*..*/......");
    let point = |app: &mut App, x| app.input(Input::Point(Some(Cell::new(x, 0))));
    app.left(0, 1);
    point(&mut app, 0);
    app.input(Input::MarkKey);
    point(&mut app, 1);
    app.input(Input::OpenKey);
    assert_eq!((app.picture().as_str(), app.parts().table.cursor()), ("F2..../1.....", None));
    app.input(Input::Step(0, 1));
    point(&mut app, 2);
    app.input(Input::OpenKey);
    point(&mut app, 5);
    app.input(Input::MarkKey);
    assert_eq!((app.picture().as_str(), app.parts().table.cursor()), ("F2...F/12....", None));
}

#[test]
fn the_open_key_starts_a_new_game_once_one_is_over() {
    let mut app = App::on("*../.../...");
    app.left(1, 1);
    app.left(0, 0);
    app.input(Input::OpenKey);
    assert_eq!((app.game().status(), app.game().layout()), (Status::Ready, None));
}
