//! Values as the windows show them. The words themselves are in the markup.

pub mod clicks;
pub mod daily;
pub mod lessons;
pub mod loss;
pub mod metrics;
pub mod milestones;
mod notices;
pub mod picking;
pub mod places;
pub mod positions;
pub mod race;
pub mod reasons;
pub mod refusals;
pub mod steps;
pub mod win;

#[cfg(test)]
pub mod tests;

use engine::analysis::{Category, Mode, Outcome, Replay, Style, Summary, seconds};
use engine::rules::{Board, Cell, Credit, Deal, Game, Grade, Guesses};
use markup::{GameMode, GradeName, MainWindow, NameProblem, Notices, Row, Sight, Words};
use slint::{ComponentHandle, Global, Model, ModelRc, SharedString, VecModel};

use crate::app::{Odds, Tile};
use crate::dates::date_of;
use crate::store::{Name, NameError};

pub fn model<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(items))
}

/// Changes a row that a repeater shows.
///
/// Slint misses the change if the property that holds the model has been set since the last picture.
/// A row that comes and goes makes it look again.
pub fn set_row<T: Clone + Default + 'static>(model: &VecModel<T>, row: usize, value: T) {
    model.set_row_data(row, value);
    model.push(T::default());
    model.remove(model.row_count() - 1);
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

pub fn name_problem(name: &Result<Name, NameError>) -> NameProblem {
    match name {
        Ok(_) => NameProblem::None,
        Err(NameError::Empty) => NameProblem::Empty,
        Err(NameError::Long) => NameProblem::Long,
        Err(NameError::Control) => NameProblem::Control,
        Err(NameError::Taken) => NameProblem::Taken,
    }
}

/// Wraps the main window and exposes only its globals, which hold the translated sentences.
pub struct Wording(MainWindow);

impl Clone for Wording {
    fn clone(&self) -> Self {
        Self::of(&self.0)
    }
}

impl Wording {
    pub fn of(main: &MainWindow) -> Self {
        Self(main.clone_strong())
    }

    pub fn global<'a, G: Global<'a, MainWindow>>(&'a self) -> G {
        self.0.global()
    }

    /// Names a replay's board, and the mode that its file states.
    pub fn replay(&self, replay: &Replay) -> SharedString {
        let category = Category::of(&replay.record);
        let mode = match replay.source.as_ref().and(replay.mode()) {
            None | Some(Mode::Classic) => return self.category(Some(category)),
            Some(Mode::Opening) => GameMode::Opening,
            Some(Mode::NoGuess) => {
                let classic = Category::classic(category.board);
                return self.category(Some(Category {
                    deal: Deal::NoGuess,
                    filter: category.filter,
                    ..classic
                }));
            }
            Some(Mode::Forgiving) => GameMode::Forgiving,
            Some(Mode::Strict) => GameMode::Strict,
            Some(Mode::Lucky) => GameMode::Lucky,
            Some(Mode::Density) => GameMode::Density,
            Some(Mode::Pvp) => GameMode::Pvp,
            Some(Mode::Upk) => GameMode::Upk,
            Some(Mode::Cheat) => GameMode::Cheat,
        };
        let board = self.category(Some(Category::classic(category.board)));
        let filter = category.filter.into_iter().flat_map(|it| picking::conditions(self, it));
        self.list([board, self.global::<Words>().invoke_mode(mode)].into_iter().chain(filter))
    }

    /// `None` stands for all boards.
    pub fn category(&self, category: Option<Category>) -> SharedString {
        let words = self.global::<Words>();
        let Some(category @ Category { board, .. }) = category else {
            return words.get_all_boards();
        };
        if board == Board::EVIL && category.deal == Deal::NoGuess {
            let others = self.modes(Category { deal: Deal::Classic, ..category });
            return self.list([words.get_evil()].into_iter().chain(others));
        }
        let (code, size) = (board.to_string().into(), board.size());
        let name =
            words.invoke_board(code, size.width.into(), size.height.into(), board.mines() as i32);
        self.list([name].into_iter().chain(self.modes(category)))
    }

    pub fn list(&self, items: impl Iterator<Item = SharedString>) -> SharedString {
        items
            .reduce(|list, next| self.global::<Words>().invoke_listed(list, next))
            .unwrap_or_default()
    }

    fn modes(&self, category: Category) -> impl Iterator<Item = SharedString> {
        let deal = match category.deal {
            _ if category.is_daily => Some(GameMode::Daily),
            Deal::Classic => None,
            Deal::Opening => Some(GameMode::Opening),
            Deal::NoGuess => Some(GameMode::NoGuess),
        };
        let guesses = match category.guesses {
            Guesses::Classic => None,
            Guesses::Forgiving => Some(GameMode::Forgiving),
            Guesses::Strict => Some(GameMode::Strict),
        };
        let modes = deal.into_iter().chain(guesses);
        let filter = category.filter.into_iter().flat_map(|it| picking::conditions(self, it));
        modes.map(|mode| self.global::<Words>().invoke_mode(mode)).chain(filter)
    }

    /// Returns all in which a game differs from a classic one that counts, and then what matters
    /// most of that.
    pub fn mode(&self, game: &Game) -> (SharedString, SharedString) {
        let credit = match game.credit() {
            Credit::Full => None,
            Credit::Helped => Some(GameMode::Helped),
            Credit::Practice => Some(GameMode::Practice),
        };
        let credit = credit.map(|credit| self.global::<Words>().invoke_mode(credit));
        let modes = || self.modes(Category::of(game.record()));
        let chief = credit.clone().or(modes().last()).unwrap_or_default();
        let record = game.record();
        let grade =
            record.rules.grade.filter(|_| record.layout.is_some() && record.daily.is_none());
        (self.list(modes().chain(grade.map(|it| self.grade(it))).chain(credit)), chief)
    }

    pub fn grade(&self, grade: Grade) -> SharedString {
        self.global::<Words>().invoke_grade(match grade {
            Grade::Single => GradeName::Single,
            Grade::Pair => GradeName::Pair,
            Grade::Chain => GradeName::Chain,
            Grade::Count => GradeName::Count,
        })
    }

    pub fn result(&self, game: &Summary) -> SharedString {
        let words = self.global::<Words>();
        let result = match game.result {
            Outcome::Won => words.get_won(),
            Outcome::Helped => words.get_helped(),
            Outcome::Lost => words.get_lost(),
            Outcome::Abandoned => words.get_abandoned(),
        };
        if game.practice { words.invoke_as_practice(result) } else { result }
    }

    pub fn style(&self, style: Style) -> SharedString {
        let words = self.global::<Words>();
        if style == Style::NoFlag { words.get_no_flag() } else { words.get_flagged() }
    }

    /// Shortens a name from a replay for a list. The empty name stands for none.
    pub fn recorded_name(&self, name: &str) -> SharedString {
        const MOST_CHARACTERS: usize = 24;
        match name.char_indices().nth(MOST_CHARACTERS) {
            _ if name.is_empty() => self.global::<Notices>().get_no_name(),
            Some((end, _)) => format!("{}…", &name[..end]).into(),
            None => name.into(),
        }
    }

    pub fn game(&self, game: &Summary) -> SharedString {
        let (date, time) = (date_of(game, "%F").into(), seconds(game.time_ms).into());
        self.global::<Words>().invoke_game(
            date,
            time,
            game.bbbv as i32,
            rate(game.bbbv_per_second()),
        )
    }

    pub fn cell(&self, cell: Cell, tile: Tile) -> SharedString {
        let (sight, number) = sight(tile);
        self.global::<Words>().invoke_cell(
            i32::from(cell.y) + 1,
            i32::from(cell.x) + 1,
            sight,
            number,
        )
    }
}

fn sight(tile: Tile) -> (Sight, i32) {
    match tile {
        Tile::Covered | Tile::Pressed => (Sight::Covered, 0),
        Tile::Flag | Tile::Odds(_, true) => (Sight::Flag, 0),
        Tile::Odds(Odds::Safe, _) => (Sight::Odds, 0),
        Tile::Odds(Odds::Percent(percent), _) => (Sight::Odds, percent.into()),
        Tile::Odds(Odds::Mine, _) => (Sight::Odds, 100),
        Tile::Question | Tile::PressedQuestion => (Sight::Question, 0),
        Tile::Overflagged => (Sight::Overflagged, 0),
        Tile::Open(number) | Tile::Finished(number) => (Sight::Number, number.into()),
        Tile::Mine => (Sight::Mine, 0),
        Tile::Exploded => (Sight::Exploded, 0),
        Tile::WrongFlag => (Sight::WrongFlag, 0),
    }
}
