//! The dialog that plays a board from its code, its link or its text.

use engine::analysis::Category;
use engine::formats::{self, ReadError};
use engine::rules::{CodeError, Recipe, Record};
use markup::{CodeDialog, CodeProblem};
use slint::PlatformError;

use crate::app::{Practice, ToTable};
use crate::gui::desktop::clipboard;
use crate::gui::mailbox::{self, Request, change};
use crate::gui::pane::{Context, Pane, PaneKind};

struct CodePane {
    view: CodeDialog,
    /// What the clipboard held, with the line ends that the field cannot show.
    pasted: String,
}

impl CodePane {
    fn typed(&self) -> Typed {
        let text = self.view.get_code();
        read(if text == on_one_line(&self.pasted) { &self.pasted } else { &text })
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn open() {
    mailbox::open::<CodePane>(());
}

enum Typed {
    Code(Recipe),
    Board(Record),
    Refused(ReadError),
    Wrong(CodeError),
}

fn read(text: &str) -> Typed {
    match (text.parse(), formats::read_text(text)) {
        (Ok(recipe), _) => Typed::Code(recipe),
        (_, Ok(board)) => Typed::Board(board.record),
        (Err(CodeError::Shape), Err(error)) if error != ReadError::Foreign => Typed::Refused(error),
        (Err(error), _) => Typed::Wrong(error),
    }
}

impl Pane for CodePane {
    type View = CodeDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<CodeDialog, PlatformError> = CodeDialog::new;
    const KIND: PaneKind = PaneKind::Modal;

    fn open(view: CodeDialog, (): (), (): (), _: &Context) -> Self {
        // The field is filled from the clipboard only if that holds a code or a board, or what
        // the player may well take for one.
        let pasted = clipboard::read_text().unwrap_or_default();
        let is_meant = match read(&pasted) {
            Typed::Refused(error) => {
                matches!(
                    error,
                    ReadError::BadGrid(_) | ReadError::IsPosition | ReadError::OnlineGame
                )
            }
            typed => !matches!(typed, Typed::Wrong(CodeError::Shape)),
        };
        if is_meant {
            view.set_code(on_one_line(&pasted).into());
        }
        view.invoke_focus_code();
        view.on_edited(|| mailbox::post(Request::Render));
        view.on_submitted(|| {
            change(|this: &mut Self, (), _| {
                let play = match this.typed() {
                    Typed::Code(recipe) => ToTable::PlayCode(recipe),
                    Typed::Board(record) if record.board.is_playable() => {
                        ToTable::Practise(Practice::Again(record))
                    }
                    _ => return,
                };
                mailbox::close::<Self>();
                mailbox::send(play);
            });
        });
        Self { view, pasted }
    }

    fn render(&mut self, (): (), cx: &Context) {
        let named =
            |board, deal| cx.wording.category(Some(Category { deal, ..Category::classic(board) }));
        let (problem, words) = match self.typed() {
            Typed::Code(Recipe { board, deal, .. }) => (CodeProblem::None, named(board, deal)),
            Typed::Board(Record { board, rules, .. }) if board.is_playable() => {
                (CodeProblem::None, named(board, rules.deal))
            }
            Typed::Board(Record { board, rules, .. }) => {
                (CodeProblem::Unplayable, named(board, rules.deal))
            }
            Typed::Refused(error) => (CodeProblem::Refused, cx.wording.text_refusal(error)),
            Typed::Wrong(CodeError::Shape) => (CodeProblem::Shape, "".into()),
            Typed::Wrong(CodeError::Mistyped) => (CodeProblem::Mistyped, "".into()),
            Typed::Wrong(CodeError::Newer) => (CodeProblem::Newer, "".into()),
        };
        self.view.set_problem(problem);
        self.view.set_board(words);
    }
}
