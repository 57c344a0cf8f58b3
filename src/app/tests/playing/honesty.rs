//! A board whose mines could be seen never counts, by whatever route they were seen.

use engine::analysis::Calendar;
use engine::analysis::Outcome::{Abandoned, Helped, Won};
use engine::rules::{Credit, Guesses, Sketch};

use super::*;
use crate::results::Results;
use crate::store::read_own_replay;

impl App {
    /// A game that counts, with a minute on its clock and nine numbers open.
    fn under_way() -> Self {
        let mut app = Self::fresh();
        app.configure(|settings| settings.warned_of_help = true);
        app.left(4, 4);
        for cell in app.cells(false).into_iter().take(9) {
            app.left(cell.x, cell.y);
        }
        app.wait(60_000);
        app.think();
        app
    }

    fn choose_daily(&mut self) -> Cell {
        self.configure(|settings| settings.warned_of_help = true);
        self.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
        self.think();
        self.game().record().recipe.unwrap().start
    }

    /// Clears the board, and returns its result and whether it was practice.
    fn clear(&mut self) -> (Outcome, bool) {
        if self.parts().table.phase() == Phase::Paused {
            self.send(ToTable::TogglePause);
        }
        for cell in self.game().awaited_start().into_iter().chain(self.cells(false)) {
            self.left(cell.x, cell.y);
        }
        self.think();
        *self.results().last().unwrap()
    }

    fn streak(&self) -> usize {
        Calendar::of(self.parts().library.history()).longest_streak()
    }

    fn take_help(&mut self, help: ToCoach) {
        self.send(help);
        self.send(ToCoach::Agree);
    }

    fn type_xyzzy(&mut self) {
        for letter in "xyzzy".chars() {
            self.send(ToTable::Typed(letter));
        }
        self.send(ToTable::Shift);
    }
}

const WAYS_TO_SHOW_MINES: [fn(&mut App); 3] = [
    |app| app.take_help(ToCoach::RevealLink),
    |app| app.take_help(ToCoach::RevealCode),
    |app| {
        app.type_xyzzy();
        app.type_xyzzy();
    },
];

#[test]
fn a_retry_that_shows_the_mines_ends_the_game_that_it_replaced() {
    for show_mines in WAYS_TO_SHOW_MINES {
        for is_daily in [false, true] {
            let mut app = if is_daily { App::fresh() } else { App::under_way() };
            if is_daily {
                let start = app.choose_daily();
                app.left(start.x, start.y);
            }
            app.send(ToTable::Retry);
            app.send(ToTable::Answer { gives_up: true });
            app.think();
            // A daily try has ended already, with the player's agreement.
            assert_eq!(app.parts().table.can_take_back(), !is_daily);
            show_mines(&mut app);
            app.send(ToTable::TakeBack);
            app.wait(1000);
            app.clear();
            assert!(matches!(app.results()[..], [(Abandoned, false), (Won | Helped, true)]));
        }
    }
}

#[test]
fn xyzzy_that_is_on_when_a_game_comes_back_is_help() {
    let mut app = App::under_way();
    app.send(ToTable::NewGame(None));
    app.type_xyzzy();
    app.send(ToTable::TakeBack);
    app.type_xyzzy();
    assert_eq!(app.clear(), (Helped, false));
}

#[test]
fn a_replaced_game_is_hidden_from_other_programs_and_ends_once() {
    let mut app = App::under_way();
    let (id, player) = (app.parts().table.id(), app.parts().library.player().clone());
    app.send(ToTable::NewGame(None));
    app.think();
    assert_eq!(app.second_window().results(), []);
    assert_eq!(Results::read(app.folder.path(), &mut Vec::new()).unwrap().history(player.id), []);
    assert_eq!(read_own_replay(app.folder.path(), &player, id, &mut Vec::new()), None);
    app.send(ToTable::TakeBack);
    app.clear();
    assert_eq!(app.kill().results(), [(Won, false)]);
}

#[test]
fn after_a_kill_a_replaced_game_is_abandoned() {
    let mut app = App::under_way();
    app.send(ToTable::NewGame(None));
    app.think();
    let app = app.kill();
    assert_eq!((app.results(), app.game().status()), (vec![(Abandoned, false)], Status::Ready));
}

#[test]
fn a_daily_board_that_was_shown_before_its_first_cell_stays_helped() {
    for show_mines in WAYS_TO_SHOW_MINES {
        for is_killed in [false, true] {
            let mut app = App::fresh();
            app.choose_daily();
            show_mines(&mut app);
            let mut app = if is_killed { app.kill() } else { app };
            app.choose_daily();
            assert_eq!((app.clear(), app.streak()), ((Helped, false), 0));
        }
    }
}

#[test]
fn a_daily_board_in_two_windows_has_one_first_try_and_no_clean_one() {
    let mut first = App::fresh();
    let mut second = first.second_window();
    let start = first.choose_daily();
    second.choose_daily();
    first.left(start.x, start.y);
    assert_eq!(second.clear(), (Won, true));
    assert_eq!((first.clear(), first.streak()), ((Helped, false), 0));
}

#[test]
fn a_daily_board_that_another_window_only_chose_counts() {
    let mut first = App::fresh();
    let mut second = first.second_window();
    first.choose_daily();
    second.choose_daily();
    assert_eq!((first.clear(), first.streak()), ((Won, false), 1));
}

#[test]
fn a_daily_board_counts_if_its_first_cell_opens_on_its_day() {
    for (is_begun, is_practice) in [(false, true), (true, false)] {
        let mut app = App::fresh();
        let start = app.choose_daily();
        if is_begun {
            app.left(start.x, start.y);
        }
        app.wait(2 * DAY_MS);
        assert_eq!(app.clear(), (Won, is_practice));
    }
}

#[test]
fn a_reset_gives_no_second_first_try_but_another_player_has_their_own() {
    let mut app = App::fresh();
    app.choose_daily();
    app.clear();
    app.send(ToLibrary::ResetStatistics(app.parts().library.player().id, Origins::Played));
    let mut app = app.restart();
    app.load();
    app.choose_daily();
    assert_eq!((app.clear(), app.streak()), ((Won, true), 0));

    let other = app.add_player("Bo");
    app.send(ToLibrary::SwitchTo(other));
    app.think();
    app.choose_daily();
    assert_eq!((app.clear(), app.streak()), ((Won, false), 1));
}

#[test]
fn a_daily_board_that_was_watched_or_played_by_its_code_is_not_clean() {
    let mut friend = App::fresh();
    friend.choose_daily();
    let (layout, code) = (friend.game().layout().unwrap(), friend.game().record().recipe.unwrap());

    let mut app = App::fresh();
    app.send(ToViewer::WatchFile(engine::formats::link(layout).into()));
    app.think();
    app.choose_daily();
    assert_eq!(app.clear(), (Helped, false));

    let mut app = App::fresh();
    app.send(ToTable::PlayCode(code));
    app.think();
    app.clear();
    app.choose_daily();
    assert_eq!(app.clear(), (Won, true));
}

#[test]
fn the_game_in_play_on_the_analysis_board_is_help_and_another_position_is_not() {
    let paste = |app: &mut App, position: &Sketch| {
        app.send(ToEditor::Read(PositionSource::Text(position.rows().join("\n"))));
        app.think().contains(&Cue::BoardSeen)
    };
    let mut app = App::under_way();
    assert!(!paste(&mut app, &Sketch::of(App::on("*../.../...").game())));
    assert_eq!(app.game().credit(), Credit::Full);
    let position = Sketch::of(app.game());
    assert!(paste(&mut app, &position));
    assert_eq!(app.clear(), (Helped, false));

    let mut app = App::under_way();
    app.send(ToTable::NewGame(None));
    paste(&mut app, &position);
    assert_eq!(app.results(), [(Abandoned, false)]);

    let mut app = App::under_way();
    let (first, other) = (app.parts().library.player().id, app.add_player("Bo"));
    app.send(ToLibrary::SwitchTo(other));
    app.think();
    paste(&mut app, &position);
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    assert_eq!(app.clear(), (Helped, false));
}

#[test]
fn help_outlasts_a_kill_that_comes_before_the_save() {
    let other_help: [fn(&mut App); 3] = [
        |app| app.take_help(ToCoach::Hint),
        |app| app.take_help(ToCoach::ToggleOverlay),
        |app| app.take_help(ToCoach::Analyse),
    ];
    for help in WAYS_TO_SHOW_MINES.into_iter().chain(other_help) {
        let mut app = App::under_way();
        app.wait(1000);
        app.think();
        help(&mut app);
        assert_eq!(app.kill().clear(), (Helped, false));
    }
}

#[test]
fn playing_on_from_a_position_follows_the_rule_for_guesses() {
    for guesses in [Guesses::Forgiving, Guesses::Strict] {
        for seed in 0..8 {
            let mut app = App::launch(None, None);
            app.wait(seed);
            let mut app = app.restart();
            app.send(ToLibrary::SetGuesses(guesses));
            app.send(ToEditor::Read(PositionSource::Text("01.\n01.".into())));
            app.think();
            app.send(ToEditor::Play);
            app.think();
            app.left(2, 0);
            assert_eq!(
                (app.game().record().rules.guesses, app.game().status()),
                (guesses, Status::Won)
            );
        }
    }
}

#[test]
fn the_game_in_play_on_another_windows_analysis_board_is_help() {
    for (is_this_game, result) in [(true, Helped), (false, Won)] {
        let mut app = App::under_way();
        let other = App::on("*../.../...");
        let position = Sketch::of(if is_this_game { app.game() } else { other.game() });
        let mut second = app.second_window();
        second.send(ToEditor::Read(PositionSource::Text(position.rows().join("\n"))));
        second.think();
        assert_eq!(app.clear(), (result, false));
    }
}

#[test]
fn a_daily_board_that_was_seen_says_so_when_it_is_dealt() {
    let mut friend = App::fresh();
    friend.choose_daily();
    let mut app = App::fresh();
    app.send(ToViewer::WatchFile(engine::formats::link(friend.game().layout().unwrap()).into()));
    app.think();
    app.send(ToLibrary::PlayDaily { day: FIRST_DAY, board: Board::BEGINNER });
    assert!(app.think().contains(&Cue::BoardSeen));
}

#[test]
fn a_saved_game_that_another_player_analysed_has_had_help_even_after_a_restart() {
    let mut app = App::under_way();
    let (position, first) = (Sketch::of(app.game()), app.parts().library.player().id);
    let other = app.add_player("Bo");
    app.send(ToLibrary::SwitchTo(other));
    app.think();
    app.send(ToEditor::Read(PositionSource::Text(position.rows().join("\n"))));
    app.think();
    let mut app = app.restart();
    app.load();
    app.send(ToLibrary::SwitchTo(first));
    app.think();
    assert_eq!(app.clear(), (Helped, false));
}
