mod boards;
mod mouse;
mod play;
mod properties;

use super::*;

/// A game on a layout such as `*../.../..*`.
fn game_with(rows: &str, rules: Rules) -> Game {
    let rows: Vec<&str> = rows.split('/').collect();
    Game::on(Layout::from_rows(&rows).unwrap(), rules, Origin::Fresh)
}

fn game(rows: &str) -> Game {
    game_with(rows, Rules::default())
}

fn act(game: &mut Game, action: Action) -> bool {
    game.apply(Entry { ms: 0, action })
}

fn open(game: &mut Game, x: u8, y: u8) -> bool {
    act(game, Action::Open(Some(Cell::new(x, y))))
}

fn mark(game: &mut Game, x: u8, y: u8) -> bool {
    act(game, Action::Mark(Some(Cell::new(x, y))))
}

fn chord(game: &mut Game, x: u8, y: u8) -> bool {
    act(game, Action::Chord(Cell::new(x, y)))
}

/// The board as the player sees it, in the notation of `game`.
fn seen(game: &Game) -> String {
    let symbol = |cell| match game.square(cell) {
        Square::Covered => '.',
        Square::Flag => 'F',
        Square::Question => '?',
        Square::Open(number) => char::from(b'0' + number),
        Square::Hit => 'X',
    };
    let symbols: Vec<char> = game.size().cells().map(symbol).collect();
    let rows: Vec<String> =
        symbols.chunks(game.size().width.into()).map(String::from_iter).collect();
    rows.join("/")
}
