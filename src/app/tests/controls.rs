use super::*;

fn ready_to_chord() -> Table {
    let mut table = Table::on("*../.../...");
    table.left(1, 1);
    table.right(0, 0);
    table.wait(1000);
    table
}

#[test]
fn the_pressed_cell_follows_the_drag_and_off_the_board_cancels() {
    let mut table = Table::on("*../.../..*");
    table.press(Button::Left, 0, 0);
    assert_eq!((table.picture().as_str(), table.app.face()), ("_../.../...", Face::Worried));
    table.input(Input::Point(Some(Cell::new(2, 0))));
    assert_eq!(table.picture(), ".._/.../...");
    table.input(Input::Point(None));
    table.input(Input::Release(Button::Left));
    assert_eq!((table.picture().as_str(), table.app.face()), (".../.../...", Face::Smile));
}

#[test]
fn a_chord_presses_the_block_and_losing_the_mouse_lets_go() {
    let mut table = ready_to_chord();
    table.press(Button::Left, 0, 1);
    table.press(Button::Right, 0, 1);
    assert_eq!(table.picture(), "F_./_1./__.");
    table.input(Input::LetGo);
    assert_eq!(table.picture(), "F../.1./...");
    table.left(1, 0);
    assert_eq!(table.picture(), "F1./.1./...");
}

#[test]
fn a_double_click_on_a_number_chords_and_two_slow_clicks_do_not() {
    let mut table = ready_to_chord();
    table.left(1, 1);
    table.wait(600);
    table.left(1, 1);
    assert_eq!(table.picture(), "F../.1./...");
    table.wait(200);
    table.left(1, 1);
    assert_eq!(table.app.face(), Face::Cool);
}

#[test]
fn a_bouncing_click_on_a_covered_cell_only_opens_it() {
    let mut table = ready_to_chord();
    table.left(1, 0);
    table.left(1, 0);
    assert_eq!(table.picture(), "F1./.1./...");
}

#[test]
fn a_single_click_chords_as_an_option() {
    let mut table = ready_to_chord();
    table.configure(|settings| settings.click_chords = true);
    table.press(Button::Left, 1, 1);
    assert_eq!(table.picture(), "F__/_1_/___");
    table.input(Input::Release(Button::Left));
    assert_eq!(table.app.face(), Face::Cool);
}

#[test]
fn the_wheel_flags_as_an_option_once_a_notch() {
    let mut table = Table::on("*../.../...");
    table.input(Input::Point(Some(Cell::new(0, 0))));
    for (on, picture) in [(false, ".../.../..."), (true, "F../.../..."), (true, ".../.../...")] {
        table.configure(|settings| settings.wheel_flags = on);
        table.wait(200);
        table.input(Input::Wheel);
        table.input(Input::Wheel);
        assert_eq!(table.picture(), picture);
    }
}

#[test]
fn keys_alone_win_a_game() {
    let mut table = Table::on("*../.../...");
    for input in [Input::OpenKey, Input::Step(i32::MIN, -5), Input::MarkKey, Input::Step(1, 1)] {
        table.input(input);
    }
    assert_eq!(
        (table.picture().as_str(), table.app.cursor()),
        ("F../.1./...", Some(Cell::new(1, 1)))
    );
    table.input(Input::OpenKey);
    assert_eq!(table.app.face(), Face::Cool);
}

#[test]
fn a_stray_key_in_a_mouse_game_only_shows_the_cursor() {
    let mut table = ready_to_chord();
    table.right(0, 0);
    table.input(Input::OpenKey);
    assert_eq!(
        (table.picture().as_str(), table.app.cursor()),
        (".../.1./...", Some(Cell::new(0, 0)))
    );
}

#[test]
fn xyzzy_tells_of_the_cell_under_the_pointer_and_is_on_record() {
    let mut table = ready_to_chord();
    table.app.shift_pressed(table.now);
    assert_eq!(table.app.peek(), None);
    "xxyzzy".chars().for_each(|letter| table.app.typed(letter));
    table.app.shift_pressed(table.now);
    assert_eq!(table.app.peek(), Some(true));
    table.left(1, 0);
    assert_eq!(table.app.peek(), Some(false));
    let entries = &table.app.game().record().entries;
    assert_eq!(entries.iter().filter(|entry| entry.action == Action::Peek).count(), 1);
}
