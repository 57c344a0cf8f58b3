//! The dialog for a board of any size, which may be picked by a filter.

use std::str::FromStr;

use engine::analysis::{Category, Unmet, common_bbbv};
use engine::rules::{Board, BoardError, BoardFilter, Guesses};
use markup::{CustomDialog, CustomField};
use slint::PlatformError;

use crate::app::{Library, ToLibrary, ToTable};
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{Wording, picking};

struct CustomPane(CustomDialog);

pub fn open() {
    mailbox::open::<CustomPane>(());
}

/// Shows what is wrong with the typed board, or its density, and returns it if it is good.
fn check_board(dialog: &CustomDialog) -> Option<Board> {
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

/// Reads a field that may be left empty.
fn optional<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}

/// Returns the typed filter, or the field that is wrong. Two empty fields are no filter.
fn check_filter(
    dialog: &CustomDialog,
    board: Board,
    wording: &Wording,
) -> Result<Option<BoardFilter>, CustomField> {
    let common = common_bbbv(board).map(|range| format!("{}–{}", range.start(), range.end()));
    dialog.set_common_bbbv(common.unwrap_or_default().into());
    let bbbv = optional(&dialog.get_typed_bbbv()).or(Err(CustomField::Bbbv))?;
    let efficiency = optional(&dialog.get_typed_efficiency()).or(Err(CustomField::Efficiency))?;
    let Some(filter) = BoardFilter::new(bbbv, efficiency) else { return Ok(None) };
    let Some(unmet) = Unmet::at_once(board, filter) else { return Ok(Some(filter)) };
    dialog.set_refusal(picking::reason(wording, filter, unmet));
    Err(if bbbv.is_some() { CustomField::Bbbv } else { CustomField::Efficiency })
}

/// Shows what is wrong, and returns the board and its filter if nothing is.
fn check(dialog: &CustomDialog, wording: &Wording) -> Option<(Board, Option<BoardFilter>)> {
    dialog.set_refusal("".into());
    let board = check_board(dialog)?;
    if !dialog.get_wants_filter() {
        return Some((board, None));
    }
    let filter = check_filter(dialog, board, wording).inspect_err(|&field| dialog.set_wrong(field));
    Some((board, filter.ok()?))
}

impl Pane for CustomPane {
    type View = CustomDialog;
    type Shows<'a> = (&'a Library, Category);
    type Given = ();
    const NEW: fn() -> Result<CustomDialog, PlatformError> = CustomDialog::new;
    const KIND: PaneKind = PaneKind::Modal;

    fn open(view: CustomDialog, (): (), (library, playing): Self::Shows<'_>, cx: &Context) -> Self {
        let settings = library.settings();
        let board = settings.custom.unwrap_or(playing.board);
        view.set_typed_width(board.size().width.to_string().into());
        view.set_typed_height(board.size().height.to_string().into());
        view.set_typed_mines(board.mines().to_string().into());
        view.set_wants_evil(settings.evil);
        view.set_wants_filter(library.rules().filter.is_some());
        if let Some(filter) = settings.filter {
            view.set_typed_bbbv(filter.bbbv().map(|it| it.to_string()).unwrap_or_default().into());
            view.set_typed_efficiency(
                filter.efficiency().map(|it| it.to_string()).unwrap_or_default().into(),
            );
        }
        view.set_beginner_side(settings.board_for(Board::BEGINNER).size().width.into());
        view.set_has_fair_guesses(settings.guesses != Guesses::Classic);
        check(&view, &cx.wording);
        view.invoke_focus_field();
        view.on_edited(|| {
            change(|Self(view), _, cx| {
                check(view, &cx.wording);
            })
        });
        view.on_submitted(|| {
            change(|Self(view), _, cx| {
                let Some((board, filter)) = check(view, &cx.wording) else {
                    return view.invoke_focus_field();
                };
                mailbox::close::<Self>();
                let wants_evil = view.get_wants_evil();
                mailbox::send(ToLibrary::configure(move |all| {
                    all.custom = Some(board);
                    (all.filter, all.filtered) = (filter.or(all.filter), filter.is_some());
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
