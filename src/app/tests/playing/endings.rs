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

/// Loses after so long, as a player for whom a click starts the next game.
fn lose_after(ms: u64) -> App {
    let mut app = App::on("*../.../...");
    app.configure(|settings| settings.click_restarts = true);
    app.left(1, 1);
    app.wait(ms);
    app.left(0, 0);
    app
}

#[test]
fn clicks_that_run_on_after_a_real_game_leave_its_result_until_the_hand_has_stopped() {
    let after_clicks = |game_ms, waits: &[u64]| {
        let mut app = lose_after(game_ms);
        for &wait in waits {
            app.wait(wait);
            app.left(2, 2);
        }
        app.game().status()
    };
    assert_eq!(after_clicks(20_000, &[200; 5]), Status::Lost);
    assert_eq!(after_clicks(20_000, &[200, 200, 300]), Status::Ready);
    assert_eq!(after_clicks(500, &[200, 200]), Status::Ready);
}

#[test]
fn a_chord_on_a_finished_board_starts_no_game() {
    let mut app = lose_after(500);
    app.press(Button::Right, 2, 2);
    app.wait(1000);
    app.left(1, 1);
    app.input(Input::Release(Button::Right));
    assert_eq!(app.game().status(), Status::Lost);
    app.left(1, 1);
    assert_eq!(app.game().status(), Status::Ready);
}
