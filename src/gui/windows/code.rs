use slint::PlatformError;

use crate::analysis::Category;
use crate::app::ToTable;
use crate::gui::mailbox::{self, Request, change};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::ui::{CodeDialog, CodeProblem};
use crate::rules::{CodeError, Recipe};

struct Code(CodeDialog);

pub fn open() {
    mailbox::open::<Code>(());
}

impl Pane for Code {
    type View = CodeDialog;
    type Shows<'a> = ();
    type Given = ();
    const NEW: fn() -> Result<CodeDialog, PlatformError> = CodeDialog::new;
    const KIND: Kind = Kind::Modal;

    fn open(view: CodeDialog, (): (), (): (), _: &Context) -> Self {
        // Whatever else is on the clipboard is none of our business.
        let pasted = view.invoke_paste();
        let is_code = pasted.parse::<Recipe>() != Err(CodeError::Shape);
        view.set_code(if is_code { pasted.trim() } else { "" }.into());
        view.invoke_focus_code();
        view.on_edited(|| mailbox::post(Request::Render));
        view.on_submitted(|| {
            change(|Self(view), (), _| {
                if let Ok(recipe) = view.get_code().parse() {
                    mailbox::close::<Self>();
                    mailbox::send(ToTable::PlayCode(recipe));
                }
            });
        });
        Self(view)
    }

    fn render(&mut self, (): (), cx: &Context) {
        self.0.set_problem(match self.0.get_code().parse() {
            Ok(Recipe { board, deal, .. }) => {
                self.0.set_board(
                    cx.wording.category(Some(Category { deal, ..Category::classic(board) })),
                );
                CodeProblem::None
            }
            Err(CodeError::Shape) => CodeProblem::Shape,
            Err(CodeError::Mistyped) => CodeProblem::Mistyped,
            Err(CodeError::Newer) => CodeProblem::Newer,
        });
    }
}
