//! What the menus and the keys can ask for. `ui/commands.slint` is the markup's way to name it.

mod keymap;
pub mod menus;
mod shortcut;

use engine::rules::{Board, Deal, Grade, Guesses, Status};
use markup::{Action, Grading, Guessing, Order, OrderKind, WindowName};
use serde::Deserialize;
use serde_json::json;

use super::art::Skin;
use super::language;
use crate::app::{NoGuess, Parts};
use crate::store::Switch;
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
            OrderKind::None | OrderKind::Skins | OrderKind::Languages => return None,
            OrderKind::Action => Self::Do(order.action),
            OrderKind::Window => Self::Show(order.window),
            OrderKind::Option => Self::Toggle(Switch::deserialize(json!(*order.option)).ok()?),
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
            OrderKind::Volume => Self::Volume(order.percent.try_into().ok()?),
            OrderKind::SystemLanguage => Self::Language(language::SYSTEM),
        })
    }

    /// The command's name in `settings.json`.
    fn name(self) -> String {
        let (kind, value) = match self {
            Self::Do(action) => ("do", json!(action)),
            Self::Show(window) => ("show", json!(window)),
            Self::Toggle(switch) => ("toggle", json!(switch)),
            Self::Board(board) => ("board", json!(board)),
            Self::NoGuess(NoGuess::Off) => ("no-guess", json!("off")),
            Self::NoGuess(NoGuess::AnyGrade) => ("no-guess", json!("any")),
            Self::NoGuess(NoGuess::Graded(grade)) => ("no-guess", json!(grade)),
            Self::Guesses(guesses) => ("guesses", json!(guesses)),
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
            Self::Do(Action::Pause) => game.status() == Status::Playing,
            Self::Do(Action::CopyCode) => game.record().recipe.is_some(),
            Self::Do(Action::Undo) => game.can_undo() || parts.table.can_take_back(),
            Self::Do(Action::Agree) => {
                parts.table.has_a_question() || parts.coach.question().is_some()
            }
            Self::Do(Action::TakeBack) => parts.table.can_take_back(),
            Self::Show(WindowName::Viewer) => {
                !parts.library.history().is_empty() || parts.table.can_take_back()
            }
            _ => true,
        }
    }

    pub fn is_checked(self, parts: &Parts) -> bool {
        let (settings, rules) = (parts.library.settings(), parts.library.rules());
        match self {
            Self::Do(Action::Pause) => parts.table.phase().is_paused(),
            Self::Do(Action::Overlay) => parts.coach.has_overlay(),
            Self::Do(Action::Solver) => parts.coach.is_solver_playing(),
            Self::Do(_) | Self::Show(_) => false,
            Self::Toggle(switch) => settings.is_on(switch),
            Self::Board(board) => board == parts.table.game().board(),
            Self::NoGuess(asked) => asked == NoGuess::new(rules.deal == Deal::NoGuess, rules.grade),
            Self::Guesses(guesses) => guesses == rules.guesses,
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

#[test]
fn every_option_and_board_that_the_markup_names_exists() {
    let markup =
        [include_str!("../../../ui/menus.slint"), include_str!("../../../ui/windows/help.slint")]
            .concat();
    let named = |call| markup.split(call).skip(1).map(|rest| rest.split(')').next().unwrap());
    let options = named("Do.toggle(").map(|name| Order {
        kind: OrderKind::Option,
        option: name.trim_matches('"').into(),
        ..Order::default()
    });
    let boards = named("Do.board(").map(|numbers| {
        let [width, height, mines] = serde_json::from_str(&format!("[{numbers}]")).unwrap();
        Order { kind: OrderKind::Board, width, height, mines, ..Order::default() }
    });
    let orders: Vec<_> = options.chain(boards).collect();
    assert!(orders.len() > 20);
    for order in &orders {
        assert!(Command::of(order).is_some(), "{order:?}");
    }
}
