mod assist;
mod clock;
mod coach;
mod controls;
mod games;
mod keeping;
mod monkey;
mod replays;

use tempfile::TempDir;

use super::*;
use crate::rules::{Button, Cell, Layout};

/// An application on a folder of its own, with a clock that the test winds.
struct Table {
    app: App,
    now: Instant,
    folder: TempDir,
}

impl Table {
    fn launch(board: Option<Board>, seed: Option<u64>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let launch = Launch { board, seed, data_dir: folder.path().into(), ..Launch::default() };
        Self { app: App::new(&launch, || ()), now: Instant::now(), folder }
    }

    /// A game on a layout such as `*../.../..*`.
    fn on(rows: &str) -> Self {
        let rows: Vec<&str> = rows.split('/').collect();
        let mines = rows.concat().matches('*').count() as u32;
        let board = Board::new(rows[0].len() as u32, rows.len() as u32, mines).unwrap();
        let mut table = Self::launch(None, None);
        let mut game = Game::new(board, table.app.rules());
        game.lay(Layout::from_rows(&rows).unwrap(), false);
        table.app.seat(Playing::new(game, None));
        table.app.take_effects(table.now);
        table
    }

    fn restart(self) -> Self {
        self.restart_with(Launch::default())
    }

    fn restart_with(self, launch: Launch) -> Self {
        let Self { app, now, folder } = self;
        app.quit(now);
        let launch = Launch { data_dir: folder.path().into(), ..launch };
        Self { app: App::new(&launch, || ()), now, folder }
    }

    fn wait(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
    }

    fn input(&mut self, input: Input) {
        self.app.input(input, self.now);
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.configure(change);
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
        self.app.seconds(self.now)
    }

    fn sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
        self.app.take_effects(self.now).into_iter().filter_map(sound).collect()
    }

    /// The tiles: `_` pressed, `*` a mine, `X` one that was hit, `x` a wrong flag.
    fn picture(&self) -> String {
        let size = self.app.game().size();
        let symbol = |tile| match tile {
            Tile::Covered => '.',
            Tile::Flag => 'F',
            Tile::Question => '?',
            Tile::Pressed | Tile::PressedQuestion => '_',
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Mine => '*',
            Tile::Exploded => 'X',
            Tile::WrongFlag => 'x',
            Tile::Odds(Odds::Safe, _) => 's',
            Tile::Odds(Odds::Percent(_), _) => '%',
            Tile::Odds(Odds::Mine, _) => 'm',
        };
        let symbols: Vec<char> = size.cells().map(self.app.tiles()).map(symbol).collect();
        symbols.chunks(size.width.into()).map(String::from_iter).collect::<Vec<_>>().join("/")
    }
}
