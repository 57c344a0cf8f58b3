//! A text that shows every mine: our own output, a `.board` file or a game of spoilers.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::board_file::BoardFile;
use super::grid::{Grid, stray};
use super::{line, page, stated};
use crate::formats::position::error::{MAX_TEXT_BYTES, PositionError};
use crate::rules::{Cell, Layout, Shown};

pub struct WrittenLayout {
    pub layout: Layout,
    /// The cell to open first, which is on the board and safe.
    pub start: Option<Cell>,
}

/// The part of a text that holds one board.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub text: &'a str,
    pub lines_before: usize,
}

/// `generate` prints the mines as `rows`, and `ladder` and `analyze` as `layout`.
#[derive(Deserialize)]
struct BoardJson {
    layout: Option<Vec<String>>,
    rows: Option<Vec<String>>,
    start: Option<Cell>,
}

/// Parts the boards of a text that has several, as JSON objects or under `generate`'s headings. Any
/// other text is one part.
pub fn split_layouts(text: &str) -> Vec<Part<'_>> {
    let mut ends = Vec::new();
    if text.trim_start().starts_with('{') {
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        while let Some(Ok(_)) = objects.next() {
            ends.push(objects.byte_offset());
        }
        ends.pop_if(|end| text[*end..].trim().is_empty());
    } else {
        let mut at = 0;
        for line in text.split_inclusive(['\n', '\r']) {
            if line.contains("start") && stated::heading(line).is_some_and(|it| it.start.is_some())
            {
                ends.push(at);
            }
            at += line.len();
        }
        ends.drain(..ends.len().min(1));
    }
    let (mut parts, mut begin, mut lines_before) = (Vec::new(), 0, 0);
    for end in ends.into_iter().chain([text.len()]) {
        parts.push(Part { text: &text[begin..end], lines_before });
        lines_before += text[begin..end].matches('\n').count();
        begin = end;
    }
    parts
}

/// The error is `Empty` if the text does not look meant as a layout. Its lines count from the
/// part's first.
pub fn read_layout(Part { text, .. }: Part) -> Result<WrittenLayout, PositionError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(PositionError::Empty);
    }
    let (layout, mines, start) = if let Some(json) = line::json_object::<BoardJson>(text) {
        let json = json.map_err(|it| if text.contains('*') { it } else { PositionError::Empty })?;
        let has_mines = |rows: &Vec<String>| rows.iter().any(|row| row.contains('*'));
        let rows = json.layout.or(json.rows.filter(|it| json.start.is_some() || has_mines(it)));
        let rows = rows.ok_or(PositionError::Empty)?;
        (
            layout_of(&Grid::of_bare_rows((1..).zip(rows.iter().map(String::as_str)))?, false)?,
            None,
            json.start,
        )
    } else if let Some(file) = BoardFile::find(text) {
        (file.layout()?.ok_or(PositionError::Empty)?, file.mines, None)
    } else {
        let is_ours = text.contains("start")
            && line::lines(text).filter_map(stated::heading).any(|it| it.start.is_some());
        let restored =
            (is_ours && !text.trim().contains(['\n', '\r'])).then(|| restore_lines(text));
        let page = page::read(restored.as_deref().unwrap_or(text));
        let is_meant = is_ours || looks_like_layout(text);
        let page = page.map_err(|error| if is_meant { error } else { PositionError::Empty })?;
        let is_hidden = |it| line::pasted(it).is_some_and(|shown| !matches!(shown, Shown::Open(_)));
        let is_position = page.grid.has(|it| is_hidden(it) && it != '.' && !line::is_mine(it));
        let is_whole = page.grid.has(line::is_mine)
            && page.grid.signs.len() > 1
            && (page.has_spoilers || !is_position);
        if !is_ours && !is_whole {
            return Err(PositionError::Empty);
        }
        let layout = layout_of(&page.grid, page.has_spoilers)?;
        (layout, page.heading.map(|it| it.mines), page.heading.and_then(|it| it.start))
    };
    let (size, found) = (layout.board().size(), layout.board().mines());
    if let Some(stated) = mines.filter(|&stated| stated != found) {
        return Err(PositionError::MinesDiffer { stated, found });
    }
    let start = start.filter(|&cell| size.contains(cell) && !layout.is_mine(cell));
    Ok(WrittenLayout { layout, start })
}

/// Tells whether two lines show mines, with nothing else but safe cells.
fn looks_like_layout(text: &str) -> bool {
    let is_row = |text: &&str| {
        let is_bare = text.contains('.') && text.trim().chars().all(|it| "*.".contains(it));
        text.contains(line::is_mine) && (is_bare || text.contains("||"))
    };
    line::lines(text).filter(is_row).nth(1).is_some()
}

/// A field of one line has turned the line ends of a pasted board into spaces.
fn restore_lines(text: &str) -> String {
    let gap = |word: &str| if word.chars().all(|it| "*.".contains(it)) { '\n' } else { ' ' };
    text.split_whitespace().map(|word| format!("{}{word}", gap(word))).collect()
}

/// The numbers must agree with the mines. Under spoilers, a square is a safe cell.
fn layout_of(grid: &Grid, has_spoilers: bool) -> Result<Layout, PositionError> {
    let size = grid.size();
    let signs = || size.cells().zip(grid.signs.iter().copied());
    let mines = signs().filter(|(_, sign)| line::is_mine(sign.symbol)).map(|(cell, _)| cell);
    let layout = Layout::new(size, mines);
    for (cell, sign) in signs() {
        match line::typed(sign.symbol) {
            Some(Shown::Open(number)) if number != layout.number(cell) => {
                return Err(PositionError::WrongNumber { line: sign.line, column: sign.column });
            }
            Some(Shown::Open(_)) => {}
            _ if sign.symbol == '.' || line::is_mine(sign.symbol) => {}
            _ if has_spoilers && line::is_square(sign.symbol) => {}
            _ => return Err(stray(sign)),
        }
    }
    Ok(layout)
}
