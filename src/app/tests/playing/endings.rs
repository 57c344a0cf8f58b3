//! What is known of a win or a loss when it is told, and what a click does afterwards.

use super::*;

#[test]
fn only_a_player_who_has_never_given_a_name_is_asked_for_one_and_only_at_a_new_best() {
    let mut app = App::fresh();
    let asks = |app: &mut App, ms| {
        app.send(ToTable::NewGame("9x9/70".parse().ok()));
        app.win_in(ms).asks_for_a_name
    };
    assert_eq!([5000, 9000, 4000].map(|ms| asks(&mut app, ms)), [true, false, true]);
    app.rename("Ann");
    assert!(!asks(&mut app, 3000));
    let named = app.add_player("Bo");
    app.send(ToLibrary::SwitchTo(named));
    app.think();
    assert!(!asks(&mut app, 2000));
}

#[test]
fn a_loss_ticks_at_most_the_three_nearest_safe_cells() {
    // The wall of numbers clears every other cell of the top row.
    let mut app = App::on(".*.*......./.........../...........");
    app.left(0, 2);
    app.left(1, 0);
    app.think();
    let ticks = [0, 2].map(|x| (Cell::new(x, 0), Mark::Safe));
    assert_eq!(app.parts().picture().marks(), ticks);
}

#[test]
fn a_click_on_a_finished_board_starts_a_game_if_that_is_wanted_and_it_is_no_reflex() {
    for (is_wanted, ms, status) in
        [(false, 5000, Status::Lost), (true, 100, Status::Lost), (true, 400, Status::Ready)]
    {
        let mut app = App::on("*../.../...");
        app.configure(move |settings| settings.click_restarts = is_wanted);
        app.left(1, 1);
        app.left(0, 0);
        app.wait(ms);
        app.left(2, 2);
        assert_eq!(app.game().status(), status);
    }
}
