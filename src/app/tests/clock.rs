use super::*;

#[test]
fn the_clock_runs_from_the_first_open_cell_to_the_end() {
    let mut table = Table::on("*../.../..*");
    table.wait(5000);
    table.right(0, 0);
    table.press(Button::Left, 1, 1);
    table.wait(5000);
    assert_eq!((table.seconds(), table.app.next_due(table.now)), (0, None));
    table.input(Input::Release(Button::Left));
    assert_eq!(table.seconds(), 1);
    table.wait(999_250);
    assert_eq!(table.seconds(), 1000);
    assert_eq!(table.app.next_due(table.now), Some(Duration::from_millis(750)));
    table.left(2, 2);
    table.wait(5000);
    assert_eq!((table.seconds(), table.app.next_due(table.now)), (1000, None));
}

#[test]
fn a_pause_stops_the_clock_and_hides_and_locks_the_board() {
    let mut table = Table::on("*../.../..*");
    table.left(1, 1);
    table.wait(1500);
    table.press(Button::Left, 2, 2);
    table.app.toggle_pause(table.now);
    table.wait(60_000);
    table.left(0, 0);
    table.right(0, 1);
    table.input(Input::OpenKey);
    table.app.set_hidden(true, table.now);
    table.app.set_hidden(false, table.now);
    assert_eq!((table.picture().as_str(), table.seconds()), (".../.../...", 2));
    table.app.toggle_pause(table.now);
    table.input(Input::Release(Button::Left));
    table.wait(500);
    assert_eq!((table.picture().as_str(), table.seconds()), (".../.2./...", 3));
}

#[test]
fn minimising_pauses_until_the_window_is_back() {
    let mut table = Table::on("*../.../..*");
    table.left(1, 1);
    table.app.set_hidden(true, table.now);
    table.wait(9000);
    assert_eq!(table.app.face(), Face::Asleep);
    table.app.set_hidden(false, table.now);
    table.wait(1000);
    assert_eq!(table.seconds(), 2);
}

#[test]
fn it_ticks_once_a_second_only_when_asked() {
    let mut table = Table::on("*../.../..*");
    table.left(1, 1);
    table.sounds();
    for (tick, heard) in [(false, 0), (true, 3)] {
        table.configure(|settings| settings.tick = tick);
        for _ in 0..12 {
            table.wait(250);
            table.app.tick(table.now);
        }
        assert_eq!(table.sounds(), vec![Sound::Tick; heard]);
    }
}
