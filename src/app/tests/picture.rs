use super::*;

#[test]
fn a_hidden_clock_shows_its_time_only_once_the_game_has_ended() {
    let mut app = App::on("*../.../..*");
    app.configure(|settings| settings.hide_clock = true);
    let shown = |app: &App| app.parts().picture().seconds(app.runner.now());
    assert_eq!(shown(&app), None);
    app.left(1, 1);
    app.wait(2500);
    assert_eq!(shown(&app), None);
    app.send(ToTable::TogglePause);
    assert_eq!(shown(&app), None);
    app.send(ToTable::TogglePause);
    app.left(2, 2);
    assert_eq!(shown(&app), Some(3));
    app.configure(|settings| settings.warned_of_help = true);
    app.send(ToCoach::Undo);
    assert_eq!(shown(&app), None);
    app.configure(|settings| settings.hide_clock = false);
    assert_eq!(shown(&app), Some(3));
}

#[test]
fn the_course_names_the_last_cell_and_breaks_at_a_pause_a_proof_and_an_undo() {
    let mut app = App::on("..../..../.*.*");
    app.configure(|settings| settings.warned_of_help = true);
    let course = |app: &App| app.parts().picture().course().map(|it| (it.ending, it.is_undone));
    app.left(0, 0);
    assert_eq!(course(&app), Some((None, false)));
    app.send(ToTable::TogglePause);
    assert_eq!(course(&app), None);
    app.send(ToTable::TogglePause);
    app.left(1, 2);
    app.think();
    assert_eq!(course(&app), Some((Some(Ending::Loss(Cell::new(1, 2))), false)));
    app.send(ToCoach::Hint);
    app.think();
    assert_eq!(course(&app), None);
    app.send(ToCoach::Undo);
    assert_eq!(course(&app), Some((None, true)));
    app.left(0, 2);
    app.left(2, 2);
    assert_eq!(course(&app), Some((Some(Ending::Win(Cell::new(2, 2))), false)));
}
