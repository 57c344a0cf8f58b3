//! Finds the grid in a text, among prose, fences and the rules of a table.

use std::collections::BTreeSet;

use super::grid::{Grid, stray};
use super::labels;
use super::line::{self, EMPTY, Row, Sign, Word, spell};
use super::stated::{self, Heading, Mines};
use crate::formats::position::error::{MAX_SIDE, PositionError};
use crate::rules::Shown;

/// The tallest grid has a rule under each row, and labels above and below.
const MOST_ROWS: usize = 2 * MAX_SIDE + 8;

pub struct Page {
    pub grid: Grid,
    pub heading: Option<Heading>,
    /// The prose states this, and nothing else.
    pub mines: Option<Mines>,
    pub has_spoilers: bool,
}

/// The lines of a text, sorted by kind.
#[derive(Default)]
struct Lines {
    rows: Vec<Row>,
    /// These are the numbers of the lines that only draw a table.
    rules: Vec<usize>,
    prose: Vec<Prose>,
    /// These lines may be a row with a remark before or after it.
    remarks: Vec<Remark>,
    /// This is the first line below a row that counts the columns.
    lower_labels: Option<usize>,
    /// The heading comes with its line, since `1x2x1` may also be a row.
    heading: Option<(Heading, Vec<Row>)>,
    mines: Vec<Mines>,
}

/// A line that has a sign which is no cell.
struct Prose {
    stray: Sign,
    width: usize,
    cells: usize,
    has_words: bool,
}

impl Prose {
    /// A row with a slip in it, or in signs that are not known, must not be passed over.
    fn may_be_row(&self, width: usize) -> bool {
        let is_near = self.width.abs_diff(width) <= 1;
        (is_near && 2 * self.cells > self.width)
            || (!self.has_words && (self.width == width || (self.cells > 0 && is_near)))
            || (!self.has_words && 2 * self.cells > self.width && 2 * self.width > width)
    }
}

/// A line of prose that begins or ends with so many cells.
struct Remark {
    stray: Sign,
    cells: usize,
}

impl Remark {
    /// On a line that states the mines, a number alone is no row.
    fn all_of(row: &Row, stray: Sign, states_mines: bool) -> impl Iterator<Item = Self> {
        let is_cell = |sign: &Sign| line::pasted(sign.symbol).is_some();
        let is_cells = |word: &&Word| word.iter().all(is_cell);
        let mut first: Vec<&[Sign]> =
            row.words.iter().take_while(is_cells).map(|it| &it[..]).collect();
        // An arrow or a bracket may follow the last cell without a space.
        if let Some(word) = row.words.get(first.len())
            && let Some(end) = word.iter().position(|sign| !is_cell(sign))
            && end > 0
            && !word[end].symbol.is_alphanumeric()
        {
            first.push(&word[..end]);
        }
        let last = row.words.iter().rev().take_while(is_cells).map(|it| &it[..]).collect();
        let is_count = move |run: &[&[Sign]]| {
            states_mines && matches!(run, [word] if spell(word).parse::<u16>().is_ok())
        };
        let runs = [first, last].into_iter().filter(move |run| !is_count(run));
        runs.map(move |run| Self { stray, cells: run.iter().map(|word| word.len()).sum() })
    }

    /// The row may have a label that the others lack.
    fn may_be_row(&self, width: usize) -> bool {
        (width.max(2)..=width + 1).contains(&self.cells)
    }
}

pub fn read(text: &str) -> Result<Page, PositionError> {
    let Lines { mut rows, mut rules, prose, remarks, lower_labels, mut heading, mines } =
        sort(text)?;
    let has_x = rows.iter().flat_map(Row::signs).any(|sign| matches!(sign.symbol, 'x' | 'X'));
    if let Some((_, as_rows)) = heading.take_if(|(heading, as_rows)| {
        let width = rows.first().map(Row::width);
        let fits = Some(heading.size.width) == width && heading.size.height == rows.len();
        let is_row = |row: &Row| Some(row.width()) == width && first_stray(row, false).is_none();
        has_x && !fits && as_rows.iter().all(is_row)
    }) {
        rows.splice(..0, as_rows);
    }
    remove_rules(&mut rows, &mut rules)?;
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(prose.first().map_or(PositionError::Empty, |prose| stray(prose.stray)));
    };
    let (span, width) = (first.line..=last.line, last.width());
    if let Some(slip) =
        prose.iter().find(|it| span.contains(&it.stray.line) || it.may_be_row(width))
    {
        return Err(stray(slip.stray));
    }
    if let Some(remark) = remarks.iter().find(|it| it.may_be_row(width)) {
        return Err(stray(remark.stray));
    }

    // A rectangle of our own signs is read as it stands, whatever its edges look like.
    let is_plain = rows.iter().all(|row| {
        let is_typed = row.signs().all(|sign| line::typed(sign.symbol).is_some());
        is_typed && lower_labels.is_none() && !row.is_punctuated && row.width() == width
    });
    let mut has_labels = false;
    if !is_plain || !rules.is_empty() {
        let inner: Vec<_> = rules.iter().filter(|line| span.contains(line)).collect();
        let has_head = matches!(inner[..], [&rule] if rows.get(1).is_some_and(|it| rule < it.line));
        remove_empty_edges(&mut rows);
        has_labels = labels::remove(&mut rows, has_head)?;
        remove_empty_edges(&mut rows);
    }
    // People also letter the cells that they ask about.
    if let Some(line) = lower_labels.filter(|_| !has_labels) {
        return Err(PositionError::LabelsOrCells { line });
    }
    let grid = grid_of(&rows, is_plain)?;
    if let Some((heading, _)) = &heading {
        grid.check_size(heading.size)?;
    }
    Ok(Page {
        grid,
        heading: heading.map(|(heading, _)| heading),
        mines: mines.first().copied().filter(|first| mines.iter().all(|other| other == first)),
        has_spoilers: rows.iter().any(|row| row.has_spoilers),
    })
}

fn sort(text: &str) -> Result<Lines, PositionError> {
    let is_fence = |text: &str| text.contains("```") || text.trim_start().starts_with("~~~");
    let is_fenced = line::lines(text).filter(|text| is_fence(text)).count() >= 2;
    let (mut all, mut fences, mut block_of_rows) = (Lines::default(), 0, None);
    let mut lines = (1..).zip(line::lines(text)).peekable();
    while let Some((number, text)) = lines.next() {
        // Prose in another encoding does no harm.
        let is_garbled = text.contains(char::REPLACEMENT_CHARACTER) && !has_words(text.chars());
        if is_garbled || text.contains('\0') {
            return Err(PositionError::NotText);
        }
        // The Java programs sign their files, and may add the game's key.
        if all.heading.is_some() && text.starts_with("Game created by") {
            break;
        }
        // In a chat, the first and last rows may share their lines with the fences.
        let is_outside = is_fenced && fences % 2 == 0 && !is_fence(text);
        let block = if is_fenced { fences / 2 } else { 0 };
        fences += usize::from(is_fence(text));
        let rows = line::rows(number, text);
        let stray = rows.iter().find_map(|row| first_stray(row, all.heading.is_some()));
        let heading = stated::heading(text);
        // A Markdown table must have a head, even an empty one.
        let is_head = all.rows.is_empty()
            && all.rules.is_empty()
            && lines.peek().is_some_and(|(_, next)| {
                next.contains('-') && !next.contains(char::is_alphanumeric)
            });
        match (heading, stray) {
            _ if is_head && rows.iter().all(Row::is_empty) => {}
            _ if rows.is_empty() || text.trim_start().starts_with("~~~") => {}
            (Some(heading), _) if all.rows.is_empty() && all.heading.is_none() => {
                all.heading = Some((heading, rows));
            }
            (Some(_), Some(_)) => return Err(PositionError::SecondGrid { line: number }),
            _ if is_rule(text) => all.rules.push(number),
            (_, None) if is_outside => {}
            (_, None) if block_of_rows.is_some_and(|it| it != block) => {
                return Err(PositionError::SecondGrid { line: number });
            }
            (_, None) => all.rows.extend(rows),
            _ if all.rows.is_empty() && !is_outside && labels::names_columns(&rows[0]) => {
                all.rows.extend(rows);
            }
            _ if labels::names_columns(&rows[0]) => {
                all.lower_labels = all.lower_labels.or((!is_outside).then_some(number));
            }
            (_, Some(stray)) => {
                let mines = stated::mines(text);
                let is_language = text
                    .trim()
                    .strip_prefix("```")
                    .is_some_and(|name| name.chars().all(|it| it.is_ascii_lowercase()));
                if mines.is_empty() && !is_outside && !is_language {
                    let signs = || rows.iter().flat_map(Row::signs).map(|sign| sign.symbol);
                    let cells = signs().filter(|&it| line::pasted(it).is_some()).count();
                    // Single letters are cells that someone asks about, and make no sentence.
                    let is_spaced = rows.iter().flat_map(|row| &row.words).all(|it| it.len() == 1);
                    let (width, has_words) = (signs().count(), !is_spaced && has_words(signs()));
                    all.prose.push(Prose { stray, width, cells, has_words });
                }
                if !is_outside {
                    all.remarks.extend(Remark::all_of(&rows[0], stray, !mines.is_empty()));
                }
                all.mines.extend(mines);
            }
        }
        if !all.rows.is_empty() {
            block_of_rows.get_or_insert(block);
        }
        if all.rows.len() > MOST_ROWS {
            return Err(PositionError::TooTall { line: all.rows[MAX_SIDE].line });
        }
    }
    Ok(all)
}

/// A row in unknown signs has few different ones, and a sentence has more.
fn has_words(symbols: impl Iterator<Item = char>) -> bool {
    let letters = symbols.filter(|&it| it.is_alphabetic() && line::pasted(it).is_none());
    let letters: BTreeSet<char> = letters.map(|it| it.to_ascii_lowercase()).collect();
    letters.len() >= 3 || letters.iter().any(|&it| it >= '\u{3400}' && it != '口')
}

/// Dashes alone may also be covered cells, which only the other rows can tell.
fn is_rule(text: &str) -> bool {
    let draws = |c: char| "+=:".contains(c) || (matches!(c, '─'..='╿') && !line::is_bar(c));
    text.contains(draws)
        && text.chars().all(|c| draws(c) || c == '-' || line::is_bar(c) || line::is_blank(c))
}

fn first_stray(row: &Row, has_heading: bool) -> Option<Sign> {
    let is_cell = |symbol| {
        line::pasted(symbol).is_some()
            || matches!(symbol, '*' | EMPTY)
            || (has_heading && line::saved(symbol).is_some())
    };
    let mut words = &row.words[..];
    if let [label, rest @ ..] = words
        && !rest.is_empty()
        && labels::may_be_label(label)
    {
        words = rest.split_last().filter(|it| spell(it.0) == spell(label)).map_or(rest, |it| it.1);
    }
    words.iter().flatten().copied().find(|sign| !is_cell(sign.symbol))
}

/// Moves the rows of dashes that are no cells to `rules`.
fn remove_rules(rows: &mut Vec<Row>, rules: &mut Vec<usize>) -> Result<(), PositionError> {
    let is_dashes = |row: &Row| row.signs().all(|sign| sign.symbol == '-');
    let others = || rows.iter().filter(|row| !is_dashes(row));
    let Some(width) = others().next_back().map(Row::width) else { return Ok(()) };
    let symbols: BTreeSet<char> = others().flat_map(Row::signs).map(|sign| sign.symbol).collect();
    let has_covered = symbols.iter().any(|&it| line::pasted(it) == Some(Shown::Covered));
    let are_cells = symbols.contains(&'-') || !has_covered;
    let mut kept = Vec::new();
    for (index, row) in std::mem::take(rows).into_iter().enumerate() {
        let is_markdown = index == 1 && row.has_bars;
        match row.width() == width {
            _ if !is_dashes(&row) => kept.push(row),
            true if are_cells => kept.push(row),
            true if !is_markdown => return Err(PositionError::RuleOrCells { line: row.line }),
            // This is more likely a row with a cell too many or too few.
            false if are_cells && !row.has_bars && row.width().abs_diff(width) == 1 => {
                kept.push(row)
            }
            _ => rules.push(row.line),
        }
    }
    *rows = kept;
    Ok(())
}

/// A spreadsheet may pad every row with empty fields.
fn remove_empty_edges(rows: &mut [Row]) {
    let is_empty = |word: &&Word| word[0].symbol == EMPTY;
    let before = rows.iter().map(|row| row.words.iter().take_while(is_empty).count()).min();
    let after = rows.iter().map(|row| row.words.iter().rev().take_while(is_empty).count()).min();
    for row in rows {
        row.words.drain(..before.unwrap_or(0));
        row.words.truncate(row.words.len().saturating_sub(after.unwrap_or(0)));
    }
}

/// Each sign is a cell, or in a list of numbers, each number.
fn grid_of(rows: &[Row], is_plain: bool) -> Result<Grid, PositionError> {
    let words = || rows.iter().flat_map(|row| &row.words);
    let is_number = |word: &Word| spell(word).parse::<i8>().is_ok();
    let is_parted = rows.iter().any(|row| row.partings > 0);
    let is_list = !is_plain
        && words().all(is_number)
        && rows.iter().all(|row| row.words.len() > 1)
        && (is_parted || words().all(|word| numbered(word).is_some()));
    let mut grid = Grid::default();
    for row in rows {
        let cells = |word: &Word| match numbered(word) {
            Some(symbol) if is_list => Ok(vec![Sign { symbol, ..word[0] }]),
            // A spreadsheet may give a whole number a decimal point.
            _ if row.partings > 0 && spell(&word[1..]) == ".0" => Ok(vec![word[0]]),
            _ if word.len() > 1 && (is_list || row.partings > 0) => {
                Err(PositionError::LongField { line: row.line, column: word[0].column })
            }
            _ => Ok(word.clone()),
        };
        let cells: Vec<Word> = row.words.iter().map(cells).collect::<Result<_, _>>()?;
        grid.add(row.line, cells.into_iter().flatten())?;
    }
    if grid.signs.is_empty() { Err(PositionError::Empty) } else { Ok(grid) }
}

/// Returns the sign for a number of Metasweeper's arrays.
fn numbered(word: &Word) -> Option<char> {
    match spell(word).as_str() {
        "10" => Some('?'),
        "11" => Some('F'),
        "-1" => Some('*'),
        _ => Some(word[0].symbol).filter(|_| word.len() == 1),
    }
}
