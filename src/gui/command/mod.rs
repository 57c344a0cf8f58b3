//! What the menus and the keys can ask for. `ui/commands.slint` is the markup's way to name it.

mod keymap;
pub mod menus;
mod shortcut;
#[cfg(test)]
mod tests;

use engine::rules::{Board, Grade, Guesses, Status};
use markup::{Action, Grading, Guessing, Order, OrderKind, StyleName, WindowName};
use serde_json::json;

use super::language;
use crate::app::{NoGuess, Parts};
use crate::art::Skin;
use crate::store::{PlayStyle, Settings, Switch};
pub use keymap::{KeyChanges, Keymap};
pub use shortcut::Shortcut;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    Show(WindowName),
    Toggle(Switch),
    Board(Board),
    NoGuess(NoGuess),
    Guesses(Guesses),
    Style(PlayStyle),
    Volume(u8),
    Skin(Skin),
    /// A locale, or [`language::SYSTEM`].
    Language(&'static str),
}

impl Command {
    /// Returns `None` for an order that is not one command. A test sees to it that none is
    /// misspelt.
    pub fn of(order: &Order) -> Option<Self> {
        Some(match order.kind {
            OrderKind::None | OrderKind::Skins | OrderKind::Languages | OrderKind::Switches => {
                return None;
            }
            OrderKind::Action => Self::Do(order.action),
            OrderKind::Window => Self::Show(order.window),
            OrderKind::Option => Self::toggle(&order.option)?,
            OrderKind::Board => Self::Board(
                Board::new(order.width as u32, order.height as u32, order.mines as u32).ok()?,
            ),
            OrderKind::NoGuess => Self::NoGuess(match order.grading {
                Grading::Off => NoGuess::Off,
                Grading::Any => NoGuess::AnyGrade,
                Grading::Single => NoGuess::Graded(Grade::Single),
                Grading::Pair => NoGuess::Graded(Grade::Pair),
                Grading::Chain => NoGuess::Graded(Grade::Chain),
                Grading::Count => NoGuess::Graded(Grade::Count),
            }),
            OrderKind::Guesses => Self::Guesses(match order.guessing {
                Guessing::Classic => Guesses::Classic,
                Guessing::Forgiving => Guesses::Forgiving,
                Guessing::Strict => Guesses::Strict,
            }),
            OrderKind::Style => Self::Style(match order.style {
                StyleName::Classic => PlayStyle::Classic,
                StyleName::Relaxed => PlayStyle::Relaxed,
                StyleName::Speed => PlayStyle::Speed,
            }),
            OrderKind::Volume => Self::Volume(order.percent.try_into().ok()?),
            OrderKind::SystemLanguage => Self::Language(language::SYSTEM),
        })
    }

    fn toggle(option: &str) -> Option<Self> {
        Switch::named(option).map(Self::Toggle)
    }

    /// The command's name in `settings.json`.
    fn name(self) -> String {
        let (kind, value) = match self {
            // Earlier releases had a window for the keys, and stored its key by this name.
            Self::Do(Action::Keys) => ("show", json!("Keys")),
            Self::Do(action) => ("do", json!(action)),
            Self::Show(window) => ("show", json!(window)),
            Self::Toggle(switch) => ("toggle", json!(switch)),
            Self::Board(board) => ("board", json!(board)),
            Self::NoGuess(NoGuess::Off) => ("no-guess", json!("off")),
            Self::NoGuess(NoGuess::AnyGrade) => ("no-guess", json!("any")),
            Self::NoGuess(NoGuess::Graded(grade)) => ("no-guess", json!(grade)),
            Self::Guesses(guesses) => ("guesses", json!(guesses)),
            Self::Style(style) => ("style", json!(style)),
            Self::Volume(percent) => ("volume", json!(percent.to_string())),
            Self::Skin(skin) => ("skin", json!(skin.name())),
            Self::Language(locale) => ("language", json!(locale)),
        };
        format!("{kind} {}", value.as_str().unwrap_or_default())
    }

    /// How far it moves the cursor.
    pub fn step(self) -> Option<(i32, i32)> {
        let Self::Do(action) = self else { return None };
        Some(match action {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            Action::Up => (0, -1),
            Action::Down => (0, 1),
            Action::LeftEdge => (i32::MIN, 0),
            Action::RightEdge => (i32::MAX, 0),
            Action::TopEdge => (0, i32::MIN),
            Action::BottomEdge => (0, i32::MAX),
            _ => return None,
        })
    }

    pub fn is_for_a_cell(self) -> bool {
        self.step().is_some()
            || matches!(self, Self::Do(Action::OpenCell | Action::Flag | Action::Chord))
    }

    pub fn is_enabled(self, parts: &Parts) -> bool {
        let game = parts.table.game();
        match self {
            Self::Do(Action::Retry | Action::CopyLink) => game.layout().is_some(),
            // A file of a game that goes on would give its mines away.
            Self::Do(Action::ExportGame) => {
                game.status().is_over() && parts.library.replay(parts.table.id()).is_some()
            }
            Self::Do(Action::Pause) => game.status() == Status::Playing,
            Self::Do(Action::CopyCode) => game.record().recipe.is_some(),
            Self::Do(Action::Undo) => game.can_undo() || parts.table.can_take_back(),
            Self::Do(Action::Agree) => {
                parts.table.has_a_question() || parts.coach.question().is_some()
            }
            Self::Do(Action::Lesson) => parts.coach.lesson().is_some(),
            Self::Do(Action::Slower | Action::Faster) => parts.coach.is_solver_playing(),
            Self::Do(Action::TakeBack) => parts.table.can_take_back(),
            Self::Show(WindowName::Viewer) => {
                !parts.library.history().is_empty() || parts.table.can_take_back()
            }
            _ => true,
        }
    }

    pub fn is_checked(self, parts: &Parts) -> bool {
        let settings = parts.library.settings();
        match self {
            Self::Do(Action::Pause) => parts.table.phase().is_paused(),
            Self::Do(Action::Overlay) => parts.coach.has_overlay(),
            Self::Do(Action::Solver) => parts.coach.is_solver_playing(),
            Self::Board(board) => {
                let record = parts.table.game().record();
                settings.board_for(board) == record.board && record.rules.filter.is_none()
            }
            _ => self.is_set_in(settings),
        }
    }

    /// Whether these settings have the option on, or the answer that this command gives.
    pub fn is_set_in(self, settings: &Settings) -> bool {
        match self {
            Self::Do(Action::CustomStyle) => PlayStyle::of(settings).is_none(),
            Self::Do(_) | Self::Show(_) | Self::Board(_) => false,
            Self::Toggle(switch) => settings.is_on(switch),
            Self::NoGuess(asked) => asked == NoGuess::of(settings),
            Self::Guesses(guesses) => guesses == settings.guesses,
            Self::Style(style) => PlayStyle::of(settings) == Some(style),
            Self::Volume(percent) => percent == settings.volume,
            Self::Skin(skin) => skin == Skin::named(&settings.skin),
            Self::Language(locale) => locale == settings.language,
        }
    }

    /// Whether holding its key down does it again.
    pub fn repeats(self) -> bool {
        self.step().is_some()
            || matches!(self, Self::Do(Action::ZoomIn | Action::ZoomOut | Action::Undo))
    }
}
