//! What the track keeps of the mouse, and what an export makes of it.

use engine::analysis::{Metrics, Replay};
use engine::formats;

use super::*;

const BOARD: &str = "*.../..../...*";
const START: &str = "0.000 lc 2 2 (24 24)\n0.000 lr 2 2 (24 24)\n0.000 start\n";
const ONE_AND_A_HALF: &str = "0.010 mv 1 1 (8 8)\n0.010 rc 1 1 (8 8)\n\
    0.020 mv 2 2 (24 24)\n0.020 lc 2 2 (24 24)\n0.030 lr 2 2 (24 24)\nwon\n";

impl App {
    fn begun() -> Self {
        let mut app = Self::on(BOARD);
        app.glide(1, 1);
        app.left(1, 1);
        app
    }

    /// Flags the first mine, and chords with the right button still down, which wins.
    fn one_and_a_half(&mut self) {
        for (button, at) in [(Button::Right, 0), (Button::Left, 1)] {
            self.wait(10);
            self.glide(at, at);
            self.press(button, at, at);
        }
        self.wait(10);
        self.input(Input::Release(Button::Left));
    }

    fn move_to(&mut self, x: i32, y: i32, cell: u16) {
        self.send(ToTable::PointExactly(Place { x, y, cell }));
        let along = |pixels: i32| (pixels / i32::from(cell)) as u8;
        self.input(Input::Point(Some(Cell::new(along(x), along(y)))));
    }

    fn last_replay(&self) -> &Replay {
        &self.parts().library.latest().unwrap().replay
    }

    /// The events of the last game as RAWVF, which must play that game again.
    fn exported(&self) -> String {
        let file = formats::write(self.last_replay(), "rawvf").unwrap();
        let back = formats::read(&file, None, "").unwrap();
        assert!(Metrics::of(&back).won && back.time_ms == self.last_replay().time_ms);
        String::from_utf8(file).unwrap().split_once("Events:\n").unwrap().1.into()
    }
}

#[test]
fn a_one_and_a_half_click_is_exported_as_it_was_made() {
    let mut app = App::begun();
    app.one_and_a_half();
    app.input(Input::Release(Button::Right));
    assert_eq!(app.exported(), [START, ONE_AND_A_HALF].concat());
}

#[test]
fn the_buttons_outlast_a_restart_and_the_click_that_ends_a_pause_is_left_out() {
    let mut app = App::begun().restart();
    app.load();
    app.glide(1, 1);
    app.left(1, 1);
    app.one_and_a_half();
    assert_eq!(app.exported(), [START, ONE_AND_A_HALF].concat());
}

#[test]
fn a_first_cell_that_a_key_opens_leaves_the_rest_as_it_was_made() {
    let mut app = App::on(BOARD);
    app.glide(1, 1);
    app.input(Input::OpenKey);
    app.one_and_a_half();
    assert_eq!(app.exported(), [START, ONE_AND_A_HALF].concat());
}

#[test]
fn a_game_that_the_buttons_alone_do_not_play_is_rebuilt() {
    let detours: [fn(&mut App); 4] = [
        |app| app.input(Input::ChordKey),
        |app| {
            app.glide(1, 0);
            app.right(1, 0);
            app.send(ToCoach::Undo);
        },
        |app| {
            app.glide(3, 2);
            app.press(Button::Left, 3, 2);
            app.input(Input::LetGo);
        },
        |app| {
            app.left(1, 1);
            app.left(1, 1);
        },
    ];
    for (index, detour) in detours.into_iter().enumerate() {
        let mut app = App::begun();
        app.configure(|all| all.warned_of_help = true);
        detour(&mut app);
        app.one_and_a_half();
        assert!(app.exported().contains("0.010 rc 1 1 (8 8)\n0.010 rr"), "{index}");
    }
}

#[test]
fn a_track_keeps_the_pixels_of_the_zoom_at_which_its_game_began() {
    let mut app = App::on(BOARD);
    app.glide(0, 0);
    app.move_to(49, 49, 32);
    app.left(1, 1);
    app.wait(1);
    app.move_to(50, 49, 32);
    app.one_and_a_half();
    let track = &app.last_replay().track;
    let mut places: Vec<_> = track.samples.iter().map(|it| (it.x, it.y)).collect();
    places.dedup();
    assert_eq!((track.cell, &places[..]), (32, &[(49, 49), (50, 49), (16, 16), (48, 48)][..]));
}

#[test]
fn every_move_is_kept_until_a_track_is_long_and_every_button_after_that() {
    let mut app = App::begun();
    for step in 0..210_000 {
        app.wait(1);
        app.move_to(step % 13, 0, 16);
    }
    app.one_and_a_half();
    let kept = app.last_replay().track.samples.len();
    assert!((200_900..201_100).contains(&kept), "{kept}");
    assert!(app.exported().ends_with("210.020 lc 2 2 (24 24)\n210.030 lr 2 2 (24 24)\nwon\n"));
}
