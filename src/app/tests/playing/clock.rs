use super::*;

impl App {
    /// With nothing left to write.
    fn due(&mut self) -> Option<Duration> {
        self.runner.act(|parts, turn| parts.with_library(turn, Library::write_now));
        self.runner.next_due()
    }
}

#[test]
fn the_clock_runs_from_the_first_open_cell_to_the_end() {
    let mut app = App::on("*../.../..*");
    app.wait(5000);
    app.right(0, 0);
    app.press(Button::Left, 1, 1);
    app.wait(5000);
    assert_eq!((app.seconds(), app.due()), (0, None));
    app.input(Input::Release(Button::Left));
    assert_eq!(app.seconds(), 1);
    app.wait(999_250);
    assert_eq!(app.seconds(), 1000);
    assert_eq!(app.due(), Some(Duration::from_millis(750)));
    app.left(2, 2);
    app.wait(5000);
    assert_eq!((app.seconds(), app.due()), (1000, None));
}

#[test]
fn a_pause_stops_the_clock_and_hides_and_locks_the_board() {
    let mut app = App::on("*../.../..*");
    app.left(1, 1);
    app.wait(1500);
    app.press(Button::Left, 2, 2);
    app.send(ToTable::TogglePause);
    app.wait(60_000);
    app.input(Input::Point(Some(Cell::new(0, 0))));
    app.send(ToTable::InSight(false));
    app.send(ToTable::Pause);
    app.send(ToTable::InSight(true));
    assert_eq!((app.picture().as_str(), app.seconds()), (".../.../...", 2));
    app.send(ToTable::TogglePause);
    app.input(Input::Release(Button::Left));
    app.wait(500);
    assert_eq!((app.picture().as_str(), app.seconds()), (".../.2./...", 3));
}

#[test]
fn one_click_or_key_ends_a_pause_and_does_nothing_else() {
    let carry_on: [fn(&mut App); 4] = [
        |app| app.left(0, 0),
        |app| app.right(0, 1),
        |app| app.input(Input::OpenKey),
        |app| app.input(Input::Step(1, 0)),
    ];
    let mut app = App::on("*../.../..*");
    app.left(1, 1);
    for carry_on in carry_on {
        app = app.restart();
        app.load();
        assert_eq!(app.parts().table.phase(), Phase::Paused);
        carry_on(&mut app);
        assert_eq!((app.picture().as_str(), app.parts().table.cursor()), (".../.2./...", None));
    }
}

#[test]
fn minimising_pauses_until_the_window_is_back() {
    let mut app = App::on("*../.../..*");
    app.left(1, 1);
    app.send(ToTable::InSight(false));
    app.wait(9000);
    assert_eq!(app.parts().picture().face(), Face::Asleep);
    app.send(ToTable::InSight(true));
    app.wait(1000);
    assert_eq!(app.seconds(), 2);
}

#[test]
fn it_ticks_once_a_second_only_when_asked() {
    let mut app = App::on("*../.../..*");
    app.left(1, 1);
    app.sounds();
    for (tick, heard) in [(false, 0), (true, 3)] {
        app.configure(move |settings| settings.tick = tick);
        let quarter = |_| {
            app.wait(250);
            app.sounds()
        };
        assert_eq!((0..12).flat_map(quarter).collect::<Vec<_>>(), vec![Sound::Tick; heard]);
    }
}
