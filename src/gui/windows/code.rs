//! The dialog that plays a board from its code, its link or its text.

use engine::analysis::Category;
use engine::formats::{self, ReadError};
use engine::rules::{CodeError, Recipe, Record};
use markup::{CodeDialog, CodeProblem};
use slint::PlatformError;

use crate::app::{Practice, ToTable};
use crate::gui::mailbox::{self, Request, change};
use crate::gui::pane::{Context, Pane, PaneKind};

struct CodePane(CodeDialog);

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
        // The field is filled from the clipboard only if that holds a code or a board.
        let pasted = view.invoke_paste();
        let is_code = !matches!(read(&pasted), Typed::Wrong(CodeError::Shape) | Typed::Refused(_));
        view.set_code(if is_code { pasted.trim() } else { "" }.into());
        view.invoke_focus_code();
        view.on_edited(|| mailbox::post(Request::Render));
        view.on_submitted(|| {
            change(|Self(view), (), _| {
                let play = match read(&view.get_code()) {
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
        Self(view)
    }

    fn render(&mut self, (): (), cx: &Context) {
        let named =
            |board, deal| cx.wording.category(Some(Category { deal, ..Category::classic(board) }));
        let (problem, words) = match read(&self.0.get_code()) {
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
        self.0.set_problem(problem);
        self.0.set_board(words);
    }
}
