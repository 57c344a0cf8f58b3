mod backups;
mod coach;
mod drills;
mod editor;
mod exports;
mod help;
mod jobs;
mod keeping;
mod lessons;
mod levels;
mod monkey;
mod picture;
mod playing;
mod replays;
mod side_panel;
mod speed;
mod stalls;
mod viewer;

use std::rc::Rc;
use std::time::{Duration, Instant};

use engine::analysis::{GameId, Origins, Outcome, PlayerId};
use engine::rules::{Board, Button, Cell, Day, Dice, Game, Layout, Origin, Place, Status, Track};
use tempfile::TempDir;

use super::turn::Time;
use super::*;
use crate::audio::Sound;
use crate::store::{Settings, StoredGame};

const FIRST_DAY: Day = Day::constant(2027, 1, 31);
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The tests' dates begin on [`FIRST_DAY`], in whatever time zone they run.
fn day_of(date: i64) -> Day {
    FIRST_DAY.saturating_add(jiff::Span::new().days(date / DAY_MS as i64))
}

/// An application on a folder of its own. The test winds its clock, and says when its jobs run.
struct App {
    runner: Runner,
    folder: Rc<TempDir>,
}

impl App {
    fn start(launch: Launch, folder: Rc<TempDir>, time: Time) -> Self {
        let launch = Launch { data_dir: folder.path().into(), ..launch };
        let dice = Dice::seeded(time.date as u64, 0);
        Self { runner: Runner::with(&launch, None, dice, Some(time)), folder }
    }

    fn launch(board: Option<Board>, seed: Option<u64>) -> Self {
        let (launch, time) = (
            Launch { board, seed, ..Launch::default() },
            Time { now: Instant::now(), date: 1, day_of },
        );
        let mut app = Self::start(launch, Rc::new(tempfile::tempdir().unwrap()), time);
        app.send(ToTable::InSight(true));
        app
    }

    /// A game on a layout such as `*../.../..*`.
    fn on(rows: &str) -> Self {
        let mut app = Self::launch(None, None);
        app.lay(rows);
        app.think();
        app
    }

    fn lay(&mut self, rows: &str) {
        let layout = Layout::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap();
        let game = Game::on(layout, self.parts().library.rules(), Origin::Fresh);
        let (id, record) = (GameId(self.time().date as u64), game.record().clone());
        let saved = StoredGame::new(id, 0, record);
        self.runner.act(|parts, turn| {
            parts.with_table(turn, |table, turn| {
                table::starting::resume_saved(table, &saved, Track::default(), turn)
            })
        });
    }

    fn restart(self) -> Self {
        self.restart_with(Launch::default())
    }

    fn restart_with(mut self, launch: Launch) -> Self {
        self.time().date += 1;
        let (time, Self { runner, folder }) = (*self.time(), self);
        drop(runner);
        Self::start(launch, folder, time)
    }

    /// Another window on the same folder, which has read the history.
    fn second_window(&mut self) -> Self {
        self.time().date += 1;
        let mut window = Self::start(Launch::default(), self.folder.clone(), *self.time());
        self.time().date += 1;
        window.load();
        window
    }

    fn rename(&mut self, name: &str) {
        self.send(ToLibrary::RenamePlayer(self.parts().library.player().id, name.parse().unwrap()));
    }

    /// Starts again after a kill, which runs no job and saves nothing.
    fn kill(mut self) -> Self {
        self.runner.give_up_saving();
        let mut app = self.restart();
        app.load();
        app
    }

    fn time(&mut self) -> &mut Time {
        self.runner.fixed_time.as_mut().unwrap()
    }

    fn wait(&mut self, ms: u64) {
        self.time().now += Duration::from_millis(ms);
        self.time().date += ms as i64;
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.runner.send(command);
    }

    /// Runs the jobs and those that follow from them, and returns the cues.
    fn think(&mut self) -> Vec<Cue> {
        let mut cues = self.runner.catch_up();
        while self.runner.run_jobs() {
            cues.extend(self.runner.catch_up());
        }
        cues
    }

    /// Shows the board and reads the history.
    fn load(&mut self) {
        self.send(ToTable::InSight(true));
        self.send(ToLibrary::Refresh);
        self.think();
    }

    fn parts(&self) -> &Parts {
        self.runner.parts()
    }

    fn game(&self) -> &Game {
        self.parts().table.game()
    }

    fn results(&self) -> Vec<(Outcome, bool)> {
        self.parts().library.history().iter().map(|game| (game.result, game.practice)).collect()
    }

    fn input(&mut self, input: Input) {
        self.send(ToTable::Input(input));
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        self.send(ToLibrary::configure(change));
    }

    fn add_player(&mut self, name: &str) -> PlayerId {
        let name = self.parts().library.free_name(name, None).unwrap();
        let seated = self.parts().library.player().id;
        self.send(ToLibrary::AddPlayer(name.clone()));
        self.send(ToLibrary::SwitchTo(seated));
        self.think();
        self.parts().library.results().named(&name).unwrap().id
    }

    fn press(&mut self, button: Button, x: u8, y: u8) {
        self.input(Input::Point(Some(Cell::new(x, y))));
        self.input(Input::Press { button, shift: false });
    }

    fn left(&mut self, x: u8, y: u8) {
        self.press(Button::Left, x, y);
        self.input(Input::Release(Button::Left));
    }

    fn right(&mut self, x: u8, y: u8) {
        self.press(Button::Right, x, y);
        self.input(Input::Release(Button::Right));
    }

    fn seconds(&self) -> u32 {
        self.parts().table.seconds(self.runner.now())
    }

    fn sounds(&mut self) -> Vec<Sound> {
        let sound = |cue| if let Cue::Sound(sound) = cue { Some(sound) } else { None };
        self.think().into_iter().filter_map(sound).collect()
    }

    /// The tiles: `_` pressed, `*` a mine, `X` one that was hit, `x` a wrong flag, `,` dimmed.
    fn picture(&self) -> String {
        let size = self.game().size();
        let symbol = |tile| match tile {
            Tile::Covered => '.',
            Tile::Flag => 'F',
            Tile::Question => '?',
            Tile::Pressed | Tile::PressedQuestion => '_',
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Finished(_) => ',',
            Tile::Overflagged => '-',
            Tile::Mine => '*',
            Tile::Exploded => 'X',
            Tile::WrongFlag => 'x',
            Tile::Odds(Odds::Safe, _) => 's',
            Tile::Odds(Odds::Percent(_), _) => '%',
            Tile::Odds(Odds::Mine, _) => 'm',
        };
        let symbols: Vec<char> =
            size.cells().map(self.parts().picture().tiles()).map(symbol).collect();
        symbols.chunks(size.width.into()).map(String::from_iter).collect::<Vec<_>>().join("/")
    }
}
