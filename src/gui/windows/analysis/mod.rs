//! The analysis board, on which the player sets up any position and studies it.

mod text;

use engine::analysis::Study;
use engine::rules::{Cell, Shown, Size, Sketch, narrow};
use markup::{AnalysisWindow, Findings, Questions, Tool, ToolKind};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Cue, Editor, PositionSource, Table, ToCoach, ToEditor};
use crate::gui::board::{Pencil, Room, Stage, middle_of};
use crate::gui::copying::copy;
use crate::gui::desktop::clipboard;
use crate::gui::dialogs::practice;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::places;
use crate::gui::wording::positions::refusal;

pub struct AnalysisPane {
    view: AnalysisWindow,
    stage: Stage,
    pencil: Pencil,
    /// The position as it was last drawn, and how many others there have been before it.
    position: Sketch,
    positions: u32,
    /// The view follows the cursor or a proof only as that moves, so the player can scroll away.
    followed: LastDrawn<Cell>,
    /// The position and its number of mines, as the fields were last filled from them.
    fields: LastDrawn<(Sketch, usize)>,
}

pub fn open() {
    mailbox::open::<AnalysisPane>(());
}

/// What a tool makes of a cell that shows `before`, if it changes it.
fn painted(tool: &Tool, before: Shown) -> Option<Shown> {
    match tool.kind {
        ToolKind::Select => None,
        ToolKind::Cover => Some(Shown::Covered),
        ToolKind::ToggleFlag if before == Shown::Flag => Some(Shown::Covered),
        ToolKind::Flag | ToolKind::ToggleFlag => Some(Shown::Flag),
        ToolKind::Number => u8::try_from(tool.number).ok().filter(|&it| it <= 8).map(Shown::Open),
    }
}

/// Applies a tool to the cell under the cursor.
fn apply(tool: &Tool, cursor: Cell, sketch: &Sketch, moves_on: bool) {
    if let Some(shown) = painted(tool, sketch.cells[sketch.size.index(cursor)]) {
        send(ToEditor::Put { shown, moves_on });
    }
}

/// Pencil marks outlast the editing of one cell, but not a new position.
fn is_another_position(before: &Sketch, after: &Sketch) -> bool {
    let changes = before.cells.iter().zip(&after.cells).filter(|(was, is)| was != is);
    before.size != after.size || changes.count() > 1
}

fn paste() {
    clipboard::read_picture_or_file(|found| match found {
        Some(source) => send(ToEditor::Read(source)),
        None => change(|AnalysisPane { view, .. }, _, cx| {
            match clipboard::read_text().filter(|text| !text.is_empty()) {
                Some(text) => send(ToEditor::Read(PositionSource::Text(text))),
                None => view.set_status(cx.wording.global::<Findings>().get_nothing_to_paste()),
            }
        }),
    })
}

impl Pane for AnalysisPane {
    type View = AnalysisWindow;
    type Shows<'a> = (&'a Editor, &'a Table);
    type Given = ();
    const NEW: fn() -> Result<AnalysisWindow, PlatformError> = AnalysisWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((800.0, 620.0));
    const TAKES_TEXT: bool = false;

    fn open(view: AnalysisWindow, (): (), (editor, _): Self::Shows<'_>, _: &Context) -> Self {
        view.on_resized(|| mailbox::post(Request::Render));
        view.on_scrolled(|x, y| {
            change(move |this: &mut Self, _, _| this.stage.viewport.scroll_to(x, y))
        });
        view.on_pointed(|x, y, tool| {
            change(move |this: &mut Self, (editor, _), _| this.point((x, y), &tool, editor))
        });
        view.on_typed(|tool, moves_on| {
            change(move |_: &mut Self, (editor, _), _| {
                apply(&tool, editor.cursor(), editor.sketch(), moves_on)
            })
        });
        view.on_step(|across, down| send(ToEditor::Step(across, down)));
        view.on_size_typed(|| change(|this: &mut Self, _, cx| this.read_size(cx)));
        view.on_mines_typed(|confirms| {
            change(move |this: &mut Self, (editor, _), cx| this.read_mines(confirms, editor, cx))
        });
        view.on_explain(|forwards| send(ToEditor::Explain { forwards }));
        view.on_take_game(|| send(ToCoach::Analyse));
        view.on_paste(paste);
        view.on_copy(|| change(|this: &mut Self, (editor, _), cx| this.copy(editor, cx)));
        view.on_open_file(super::open::position_over::<Self>);
        view.on_clear(|| send(ToEditor::Clear));
        view.on_undo(|| send(ToEditor::Undo));
        view.on_play(|| {
            change(|_: &mut Self, (_, table), cx| {
                practice::ask::<Self>(table, cx, || send(ToEditor::Play))
            })
        });
        send(ToEditor::Open);
        Self {
            pencil: Pencil::new(view.global()),
            position: editor.sketch().clone(),
            positions: 0,
            view,
            stage: Stage::default(),
            followed: LastDrawn::default(),
            fields: LastDrawn::default(),
        }
    }

    fn render(&mut self, (editor, _): Self::Shows<'_>, cx: &Context) {
        self.fill_fields(editor);
        let (view, board, cursor) = (&self.view, editor.sketch().size, editor.cursor());
        let room = Room {
            window: view.window(),
            width: view.get_room_width(),
            height: view.get_room_height(),
        };
        self.stage.fit(board, room, cx.appearance);
        let marks = editor.marks();
        let focus = match marks.first() {
            Some(&(marked, _)) if editor.walk().0.is_some() => marked,
            _ => cursor,
        };
        if self.followed.update(focus) {
            self.stage.viewport.follow(middle_of(focus), 0.0);
        }
        view.set_scene(self.stage.draw(cx.appearance, |cell| editor.tile(cell)));
        view.set_places(places::of(&cx.wording, &marks));
        self.stage.tiles.mark(marks);
        let cursor = Some(cursor).filter(|_| editor.walk().0.is_none());
        view.set_cursor(self.stage.tiles.cursor(cursor, |at, tile| cx.wording.cell(at, tile)));
        self.pencil.show(view.global(), &self.stage, cursor, self.positions);
        view.set_comment(text::comment(&cx.wording, editor));
        view.set_has_proof(editor.proof().is_some());
        view.set_is_walking(editor.walk().0.is_some());
        view.set_is_possible(matches!(editor.study(), Some(Study::Possible { .. })));
        view.set_can_undo(editor.can_undo());
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        self.view.set_status(match cue {
            Cue::PositionRefused(error) => refusal(&cx.wording, error),
            Cue::Asked => cx.wording.global::<Questions>().get_answer_first(),
            Cue::NothingToPlay => cx.wording.global::<Findings>().get_nothing_to_play(),
            _ => return false,
        });
        true
    }

    fn close(&mut self) {
        send(ToEditor::Close);
    }
}

impl AnalysisPane {
    /// A field that says the same already is left alone, as it may be being typed in.
    fn fill_fields(&mut self, editor: &Editor) {
        let (view, sketch) = (&self.view, editor.sketch());
        if self.fields.update((sketch.clone(), editor.mines())) {
            view.set_columns(sketch.size.width.to_string().into());
            view.set_rows(sketch.size.height.to_string().into());
            if narrow(&view.get_mines()).trim().parse() != Ok(editor.mines()) {
                view.set_mines(editor.mines().to_string().into());
            }
            view.set_status("".into());
            self.positions += u32::from(is_another_position(&self.position, sketch));
            self.position = sketch.clone();
        }
    }

    fn point(&self, (across, down): (i32, i32), tool: &Tool, editor: &Editor) {
        let (cell, sketch) = (self.stage.viewport.cell_at(across, down), editor.sketch());
        let Some(cell) = cell.filter(|&cell| sketch.size.contains(cell)) else { return };
        send(ToEditor::Point(cell));
        apply(tool, cell, sketch, false);
    }

    fn read_size(&self, cx: &Context) {
        let sides = [self.view.get_columns(), self.view.get_rows()]
            .map(|it| narrow(&it).trim().parse::<u8>());
        match sides {
            [Ok(width @ 1..), Ok(height @ 1..)] => send(ToEditor::Resize(Size { width, height })),
            _ => self.view.set_status(cx.wording.global::<Findings>().get_bad_size()),
        }
    }

    /// Reads the number of mines. Merely leaving the field does not confirm a guessed number.
    fn read_mines(&self, confirms: bool, editor: &Editor, cx: &Context) {
        let is_unconfirmed = editor.is_estimated() || editor.is_from_counter();
        match narrow(&self.view.get_mines()).trim().parse() {
            Ok(mines) if mines == editor.mines() && !(confirms && is_unconfirmed) => {}
            Ok(mines) if mines <= editor.sketch().size.area() => send(ToEditor::SetMines(mines)),
            _ => self.view.set_status(cx.wording.global::<Findings>().get_bad_size()),
        }
    }

    fn copy(&self, editor: &Editor, cx: &Context) {
        let done = cx.wording.global::<Findings>().get_copied();
        self.view.set_status(copy(&editor.text(), done, &cx.wording));
    }
}
