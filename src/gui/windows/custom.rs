//! The dialog for a board of any size.

use engine::analysis::Category;
use engine::rules::{Board, BoardError};
use markup::{CustomDialog, CustomField};
use slint::PlatformError;

use crate::app::{Library, ToLibrary, ToTable};
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};

struct CustomPane(CustomDialog);

pub fn open() {
    mailbox::open::<CustomPane>(());
}

/// Shows what is wrong with the typed board, or its density, and returns it if it is good.
fn check(dialog: &CustomDialog) -> Option<Board> {
    let (width, height) = (dialog.get_typed_width(), dialog.get_typed_height());
    let typed = Board::from_typed(&width, &height, &dialog.get_typed_mines());
    let size = Board::from_typed(&width, &height, "1").map(Board::size);
    dialog.set_most_mines(size.map_or(0, |size| size.area() as i32 - 1));
    dialog.set_wrong(match typed {
        Ok(_) => CustomField::None,
        Err(BoardError::Width | BoardError::Notation) => CustomField::Width,
        Err(BoardError::Height) => CustomField::Height,
        Err(BoardError::Mines { .. }) => CustomField::Mines,
    });
    let board = typed.ok()?;
    let percent = board.density() * 100.0;
    // The density is never rounded to 0% or to 100%.
    let places = if (0.05..99.95).contains(&percent) { 1 } else { 3 };
    dialog.set_density(format!("{percent:.places$}").into());
    Some(board)
}

impl Pane for CustomPane {
    type View = CustomDialog;
    type Shows<'a> = (&'a Library, Category);
    type Given = ();
    const NEW: fn() -> Result<CustomDialog, PlatformError> = CustomDialog::new;
    const KIND: PaneKind = PaneKind::Modal;

    fn open(view: CustomDialog, (): (), (library, playing): Self::Shows<'_>, _: &Context) -> Self {
        let board = library.settings().custom.unwrap_or(playing.board);
        view.set_typed_width(board.size().width.to_string().into());
        view.set_typed_height(board.size().height.to_string().into());
        view.set_typed_mines(board.mines().to_string().into());
        view.set_wants_evil(library.settings().evil);
        check(&view);
        view.invoke_focus_field();
        view.on_edited(|| {
            change(|Self(view), _, _| {
                check(view);
            })
        });
        view.on_submitted(|| {
            change(|Self(view), _, _| {
                let Some(board) = check(view) else { return view.invoke_focus_field() };
                mailbox::close::<Self>();
                let wants_evil = view.get_wants_evil();
                mailbox::send(ToLibrary::configure(move |all| {
                    all.custom = Some(board);
                    if board == Board::EVIL {
                        all.evil = wants_evil;
                    }
                }));
                mailbox::send(ToTable::NewGame(Some(board)));
            });
        });
        Self(view)
    }
}
