//! Values as the windows show them. The words themselves are in the markup.

use std::path::Path;

use slint::{ComponentHandle, ModelRc, SharedString, VecModel};

use super::ui::{MainWindow, Notices, Row, Trouble, Words};
use crate::analysis::{Category, Outcome, Summary};
use crate::rules::{Deal, Grade};
use crate::store::{Ledger, Notice};

pub fn model<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(items))
}

pub fn row(cells: impl IntoIterator<Item = impl Into<SharedString>>, marked: bool) -> Row {
    Row { cells: model(cells.into_iter().map(Into::into)), marked }
}

pub fn or_dash<T>(value: Option<T>, show: impl FnOnce(T) -> String) -> SharedString {
    value.map_or("–".into(), |value| show(value).into())
}

pub fn rate(rate: Option<f64>) -> SharedString {
    or_dash(rate, |rate| format!("{rate:.2}"))
}

/// `None` stands for all boards.
pub fn category(main: &MainWindow, category: Option<Category>) -> SharedString {
    let words = main.global::<Words>();
    let Some(Category { board, deal }) = category else { return words.get_all_boards() };
    let (code, size) = (board.to_string().into(), board.size());
    let name =
        words.invoke_board(code, size.width.into(), size.height.into(), board.mines() as i32);
    match deal {
        Deal::Classic => name,
        Deal::Opening => words.invoke_with_opening(name),
        Deal::NoGuess => words.invoke_without_guesses(name),
    }
}

pub fn grade(main: &MainWindow, grade: Grade) -> SharedString {
    main.global::<Words>().invoke_grade(grade as i32)
}

pub fn result(main: &MainWindow, game: &Summary) -> SharedString {
    let words = main.global::<Words>();
    let result = match game.result {
        Outcome::Won => words.get_won(),
        Outcome::Helped => words.get_helped(),
        Outcome::Lost => words.get_lost(),
        Outcome::Abandoned => words.get_abandoned(),
    };
    if game.practice { words.invoke_as_practice(result) } else { result }
}

pub fn notice(main: &MainWindow, notice: &Notice, ledger: &Ledger) -> SharedString {
    let text = |path: &Path| path.display().to_string();
    let (kind, path, detail) = match notice {
        Notice::SetAside { file, kept } => {
            (Trouble::SetAside, file, text(kept.file_name().map_or(kept, Path::new)))
        }
        Notice::Restored { file } => (Trouble::Restored, file, String::new()),
        Notice::DamagedLines { file, count } => (Trouble::DamagedLines, file, count.to_string()),
        Notice::CutShort { file } => (Trouble::CutShort, file, String::new()),
        Notice::Unreadable { file, cause } => (Trouble::Unreadable, file, cause.clone()),
        Notice::Newer { file } => (Trouble::Newer, file, String::new()),
        Notice::Foreign { folder } => (Trouble::Foreign, folder, String::new()),
        Notice::KeyLost { folder } => (Trouble::KeyLost, folder, String::new()),
        Notice::StartedAfresh { kept } => (Trouble::StartedAfresh, kept, String::new()),
        Notice::Unwritable { folder, cause } => (Trouble::Unwritable, folder, cause.clone()),
    };
    let (words, path) = (main.global::<Notices>(), text(path));
    let owner = ledger.players().iter().find(|player| path.contains(&player.id.to_string()));
    let message = words.invoke_trouble(kind, path.into(), detail.into());
    match owner {
        Some(owner) => words.invoke_about_player(owner.name.as_str().into(), message),
        None => message,
    }
}
