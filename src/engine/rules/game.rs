//! A game in play: the state that a record leads to, and what each action does to it.

use super::clicks::ClickCounter;
use super::{
    Action, Board, Cell, Clicks, Credit, Day, Entry, Grade, Layout, Origin, Recipe, Record, Rules,
    Size, Square, Status, View,
};

#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    squares: Vec<Square>,
    /// The cells that have ever been open, though an undo may have covered them.
    shown: Vec<bool>,
    status: Status,
    marks: bool,
    flags: usize,
    /// Safe cells that are open.
    opened: usize,
    chord_aid: bool,
    assisted: bool,
    helped: bool,
    outlived_a_loss: bool,
    /// Each cell that changed, as it was, and where among them each move that can be undone begins.
    changes: Vec<(Cell, Square)>,
    moves: Vec<usize>,
    touched: Vec<Cell>,
    counter: ClickCounter,
    questions: usize,
}

impl Game {
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            record: Record {
                board,
                rules,
                layout: None,
                recipe: None,
                start: None,
                origin: Origin::Fresh,
                daily: None,
                given: 0,
                entries: Vec::new(),
            },
            squares: vec![Square::Covered; board.size().area()],
            shown: vec![false; board.size().area()],
            status: Status::Ready,
            marks: rules.marks,
            flags: 0,
            opened: 0,
            chord_aid: false,
            assisted: false,
            helped: false,
            outlived_a_loss: false,
            changes: Vec::new(),
            moves: Vec::new(),
            touched: Vec::new(),
            counter: ClickCounter::default(),
            questions: 0,
        }
    }

    /// A game on mines that are laid already.
    pub fn on(layout: Layout, rules: Rules, origin: Origin) -> Self {
        let mut game = Self::new(layout.board(), rules);
        (game.record.layout, game.record.origin) = (Some(layout), origin);
        game
    }

    /// A day's game, which waits to be dealt by `recipe`. Only question marks are up to the player.
    pub fn daily(day: Day, recipe: Recipe, marks: bool) -> Self {
        let mut game =
            Self::new(recipe.board, Rules { deal: recipe.deal, marks, ..Rules::default() });
        game.record.daily = Some(day);
        game
    }

    /// The game of `record` before its first entry.
    pub fn before(record: &Record) -> Self {
        let unplayed = Record { layout: record.layout.clone(), entries: Vec::new(), ..*record };
        Self { record: unplayed, ..Self::new(record.board, record.rules) }
    }

    pub fn from_record(record: &Record) -> Self {
        let mut game = Self::before(record);
        for &entry in &record.entries {
            game.apply(entry);
        }
        game
    }

    pub fn marks(&self) -> bool {
        self.marks
    }

    pub fn credit(&self) -> Credit {
        use Origin::*;
        match self.record.origin {
            Seed | Retry | Position | File | Unknown => Credit::Practice,
            _ if self.outlived_a_loss => Credit::Practice,
            _ if self.was_helped() => Credit::Helped,
            Fresh | Daily => Credit::Full,
        }
    }

    pub fn was_helped(&self) -> bool {
        self.record.rules.win_by_flags || self.helped
    }

    /// Whether a chord by the left button alone opened anything.
    pub fn used_chord_aid(&self) -> bool {
        self.chord_aid
    }

    /// Whether an assist that is marked in the scores was used.
    pub fn was_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether it was lost, and goes on after an undo.
    pub fn outlived_a_loss(&self) -> bool {
        self.outlived_a_loss
    }

    pub fn was_shown(&self, cell: Cell) -> bool {
        self.shown[self.size().index(cell)]
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn board(&self) -> Board {
        self.record.board
    }

    pub fn size(&self) -> Size {
        self.record.board.size()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.record.layout.as_ref()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[self.size().index(cell)]
    }

    pub fn view(&self) -> View {
        View::new(self.size(), self.board().mines(), |cell| match self.square(cell) {
            Square::Open(number) => Some(number),
            _ => None,
        })
    }

    pub fn flagged(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.square(cell) == Square::Flag).collect()
    }

    /// Where the player last acted.
    pub fn last_cell(&self) -> Option<Cell> {
        self.record.entries.iter().rev().find_map(|entry| entry.action.cell())
    }

    /// The cells that `action` would open itself, before any opening spreads.
    pub fn targets(&self, action: Action) -> Vec<Cell> {
        let size = self.size();
        let aimed_at = match action {
            Action::Open(Some(cell)) if size.contains(cell) => vec![cell],
            Action::Chord(cell) | Action::AidedChord(cell)
                if size.contains(cell) && self.can_chord(cell) =>
            {
                size.neighbours(cell).collect()
            }
            _ => Vec::new(),
        };
        aimed_at.into_iter().filter(|&cell| self.square(cell).can_open()).collect()
    }

    /// The neighbours that lack a flag, if a number has only as many covered as it has mines.
    pub fn mines_to_flag(&self, cell: Cell) -> Vec<Cell> {
        let covered = || self.size().neighbours(cell).filter(|&next| !self.square(next).is_open());
        let is_full = self.square(cell) == Square::Open(covered().count() as u8);
        covered().filter(|&next| is_full && self.square(next).can_open()).collect()
    }

    /// The cells that the last entry changed.
    pub fn touched(&self) -> &[Cell] {
        &self.touched
    }

    pub fn clicks(&self) -> Clicks {
        self.counter.clicks
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty() && self.status != Status::Won
    }

    /// Mines minus flags.
    pub fn mines_left(&self) -> i32 {
        self.board().mines() as i32 - self.flags as i32
    }

    /// The first cell that was opened.
    pub fn start(&self) -> Option<Cell> {
        let mut again = Self::new(self.board(), self.record.rules);
        self.record.entries.iter().find_map(|&entry| {
            again.needs_layout(entry.action).or_else(|| {
                again.apply(entry);
                None
            })
        })
    }

    /// The cell that a daily board must be begun on, until it is.
    pub fn awaited_start(&self) -> Option<Cell> {
        self.record
            .daily
            .and(self.record.recipe)
            .filter(|_| self.status == Status::Ready)
            .map(|it| it.start)
    }

    /// The cell to deal for, if `action` would open the first one and no mines are laid yet.
    pub fn needs_layout(&self, action: Action) -> Option<Cell> {
        let Action::Open(Some(cell)) = action else { return None };
        let first = self.layout().is_none() && self.size().contains(cell);
        (first && self.square(cell).can_open()).then_some(cell)
    }

    /// Lays the mines that `recipe` dealt, and tells whether it did. A game takes only one layout,
    /// and only one of its own board.
    pub fn deal(
        &mut self,
        recipe: Recipe,
        layout: Layout,
        grade: Option<Grade>,
        origin: Origin,
    ) -> bool {
        let fits = self.layout().is_none() && layout.is_of(self.board());
        if fits {
            self.counter.follow(&layout);
            let record = &mut self.record;
            (record.layout, record.recipe, record.origin) = (Some(layout), Some(recipe), origin);
            (record.rules.deal, record.rules.grade) = (recipe.deal, grade);
            // A seed or a code deals its own board, whatever filter is on.
            record.rules.filter.take_if(|_| origin != Origin::Fresh);
        }
        fits
    }

    /// Moves the mines, and tells whether it did. The new layout must agree with every cell that
    /// was ever shown, since it alone has to replay the game.
    pub fn redraw(&mut self, layout: Layout) -> bool {
        let content = |layout: &Layout, cell| (!layout.is_mine(cell)).then(|| layout.number(cell));
        let fits = self.layout().filter(|_| layout.is_of(self.board())).is_some_and(|old| {
            let mut shown = self.size().cells().filter(|&cell| self.was_shown(cell));
            shown.all(|cell| content(old, cell) == content(&layout, cell))
        });
        if fits {
            self.counter.follow(&layout);
            self.record.layout = Some(layout);
        }
        fits
    }

    /// Makes the game count for nothing, as its board turns out to be one that is known.
    pub fn make_practice(&mut self) {
        self.record.origin = Origin::Seed;
    }

    /// Changes the rules that cannot have mattered yet. Those of a daily board are fixed.
    pub fn amend(&mut self, rules: Rules) {
        if self.status == Status::Ready && self.record.daily.is_none() {
            let dealt = if self.layout().is_some() { self.record.rules } else { rules };
            self.record.rules = Rules { marks: self.record.rules.marks, ..rules.dealt_like(dealt) };
        }
    }

    /// Records and plays an action, and tells whether the board changed.
    /// A finished game takes no more, except that a loss can be undone.
    pub fn apply(&mut self, entry: Entry) -> bool {
        if self.status.is_over() && !(entry.action == Action::Undo && self.can_undo()) {
            return false;
        }
        self.touched.clear();
        self.record.entries.push(entry);
        self.helped |= entry.action.is_help();
        if entry.action == Action::Undo {
            return self.undo();
        }
        let (status, begin, flags) = (self.status, self.changes.len(), self.flags);
        let size = self.size();
        let changed = match entry.action {
            Action::Open(Some(cell)) if size.contains(cell) => self.open(cell),
            Action::Mark(Some(cell)) if size.contains(cell) => self.mark(cell),
            Action::Chord(cell) | Action::AidedChord(cell) if size.contains(cell) => {
                self.chord(cell)
            }
            Action::FlagAround(cell) if size.contains(cell) => {
                let mines = self.mines_to_flag(cell);
                for &mine in &mines {
                    self.set(mine, Square::Flag);
                }
                !mines.is_empty()
            }
            Action::AutoFlag(cell) if size.contains(cell) && self.square(cell).can_open() => {
                self.set(cell, Square::Flag);
                true
            }
            Action::Marks(on) => {
                self.marks = on;
                false
            }
            _ => false,
        };
        self.chord_aid |= changed && matches!(entry.action, Action::AidedChord(_));
        self.assisted |= entry.action == Action::Assist
            || (changed && matches!(entry.action, Action::FlagAround(_)));
        let is_move = changed && !matches!(entry.action, Action::AutoFlag(_));
        if is_move && (status == Status::Playing || self.status == Status::Lost) {
            self.moves.push(begin);
        }
        self.counter.count(entry.action, changed, self.flags > flags, self.record.layout.as_ref());
        // Before the clock starts, clicks count only while some mark is on the board.
        if self.status == Status::Ready && self.flags + self.questions == 0 {
            self.counter = ClickCounter::default();
        }
        // Judged only now, so that a chord over a mine cannot win halfway.
        if changed && self.status == Status::Playing && self.is_solved() {
            self.win();
        }
        changed
    }

    fn undo(&mut self) -> bool {
        let Some(begin) = self.moves.pop() else { return false };
        for (cell, before) in self.changes.split_off(begin).into_iter().rev() {
            self.put(cell, before);
        }
        self.outlived_a_loss |= self.status == Status::Lost;
        self.status = Status::Playing;
        true
    }

    fn set(&mut self, cell: Cell, square: Square) {
        self.changes.push((cell, self.square(cell)));
        self.put(cell, square);
    }

    fn put(&mut self, cell: Cell, square: Square) {
        let index = self.size().index(cell);
        let before = std::mem::replace(&mut self.squares[index], square);
        self.flags += usize::from(square == Square::Flag);
        self.flags -= usize::from(before == Square::Flag);
        self.questions += usize::from(square == Square::Question);
        self.questions -= usize::from(before == Square::Question);
        self.touched.push(cell);
        self.shown[index] |= square.is_open();
        self.opened += usize::from(matches!(square, Square::Open(_)));
        self.opened -= usize::from(matches!(before, Square::Open(_)));
    }

    fn mark(&mut self, cell: Cell) -> bool {
        let next = match self.square(cell) {
            Square::Covered => Square::Flag,
            Square::Flag if self.marks => Square::Question,
            Square::Flag | Square::Question => Square::Covered,
            Square::Open(_) | Square::Hit => return false,
        };
        self.set(cell, next);
        true
    }

    fn open(&mut self, first: Cell) -> bool {
        if self.layout().is_none() || !self.square(first).can_open() {
            return false;
        }
        if self.status == Status::Ready {
            self.status = Status::Playing;
        }
        let lifts_flags = self.record.rules.win_by_flags;
        let mut zeros = Vec::new();
        self.uncover(first, &mut zeros);
        let size = self.size();
        let around = |at: u8, side: u8| at.saturating_sub(1)..at.saturating_add(2).min(side);
        // These loops are quicker than `neighbours`, and an opening may have 65,000 cells.
        while let Some(zero) = zeros.pop() {
            for y in around(zero.y, size.height) {
                for next in around(zero.x, size.width).map(|x| Cell::new(x, y)) {
                    let square = self.squares[size.index(next)];
                    if square.can_open() || (lifts_flags && square == Square::Flag) {
                        self.uncover(next, &mut zeros);
                    }
                }
            }
        }
        true
    }

    /// Opens one cell, and adds it to `zeros` if the opening spreads from it.
    fn uncover(&mut self, cell: Cell, zeros: &mut Vec<Cell>) {
        let Some(layout) = self.layout() else { return };
        if layout.is_mine(cell) {
            self.set(cell, Square::Hit);
            self.status = Status::Lost;
            return;
        }
        let number = layout.number(cell);
        self.set(cell, Square::Open(number));
        if number == 0 {
            zeros.push(cell);
        }
    }

    fn can_chord(&self, cell: Cell) -> bool {
        let flags = self.size().neighbours(cell).filter(|&next| self.square(next) == Square::Flag);
        self.square(cell) == Square::Open(flags.count() as u8)
    }

    fn chord(&mut self, cell: Cell) -> bool {
        if !self.can_chord(cell) {
            return false;
        }
        let mut changed = false;
        for next in self.size().neighbours(cell) {
            changed |= self.open(next);
        }
        changed
    }

    fn is_solved(&self) -> bool {
        let Some(layout) = self.layout() else { return false };
        let flagged_exactly = || {
            self.mines_left() == 0
                && self
                    .size()
                    .cells()
                    .all(|c| layout.is_mine(c) == (self.square(c) == Square::Flag))
        };
        self.opened + self.board().mines() == self.size().area()
            || (self.record.rules.win_by_flags && flagged_exactly())
    }

    fn win(&mut self) {
        self.status = Status::Won;
        for cell in self.size().cells() {
            if self.layout().is_some_and(|layout| layout.is_mine(cell)) {
                self.set(cell, Square::Flag);
            } else if self.square(cell).can_open() {
                self.open(cell);
            }
        }
    }
}
