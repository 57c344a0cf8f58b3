//! The clicks of a game that gained nothing.
//!
//! The game is played again to learn which moves stood after all undoing, and which chords relied
//! on which flags. Each move is then set against the plain clicks that would have done as much.

use crate::rules::{Action, Cell, Game, Record, Size, Square, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WasteKind {
    /// A click or chord that changed nothing.
    NoEffect,
    /// A move that was undone, a click that took a flag back, or the setting of that flag if no
    /// chord had used it.
    TakenBack,
    /// A flag that no chord used.
    UnusedFlag,
    /// A click on a number that an opening would uncover anyway, and that was never chorded.
    NeedlessOpen,
    /// A chord that, with the flags that only it used, took more clicks than plain ones would have.
    CostlyChord,
}

impl WasteKind {
    pub const ALL: [Self; 5] =
        [Self::NoEffect, Self::TakenBack, Self::UnusedFlag, Self::NeedlessOpen, Self::CostlyChord];
}

/// What a click did. A wasted one is of no other kind, so the kinds add up to a game's clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClickKind {
    Open,
    Flag,
    Chord,
    Wasted(WasteKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub entry: usize,
    /// A click beside the board has no cell.
    pub cell: Option<Cell>,
    pub kind: ClickKind,
}

impl Click {
    pub fn waste(&self) -> Option<Waste> {
        let ClickKind::Wasted(kind) = self.kind else { return None };
        Some(Waste { entry: self.entry, cell: self.cell, kind })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    pub entry: usize,
    /// A click beside the board has no cell.
    pub cell: Option<Cell>,
    pub kind: WasteKind,
}

/// Lists the wasted clicks in order of entry.
pub fn wasted_clicks(record: &Record) -> Vec<Waste> {
    judged_clicks(record).iter().filter_map(Click::waste).collect()
}

/// Lists every click that a game counts, in order of entry. Given moves, the solver's, and one that
/// ends the game on a mine are never wasted.
pub fn judged_clicks(record: &Record) -> Vec<Click> {
    let Playthrough { is_counted, mut kinds, standing, end } = Playthrough::of(record);
    let is_own = |entry| is_counted[entry] && entry >= record.given && !record.is_solvers(entry);
    let uses = ChordUses::of(record, &standing, &mut kinds);
    let of_cell = record.layout.as_ref().map(|layout| layout.units().of_cell).unwrap_or_default();
    let mut own_flags = vec![0; kinds.len()];
    for (entry, flag_use) in uses.flag_uses.iter().enumerate() {
        if let FlagUse::One(chord) = *flag_use
            && is_own(entry)
        {
            own_flags[chord] += 1;
        }
    }
    let is_flagging = |action| !matches!(action, Action::Open(_)) && chorded(action).is_none();
    let is_won_by_flags =
        end == Status::Won && standing.last().is_some_and(|last| is_flagging(last.action));
    let judged = standing.len() - usize::from(end == Status::Lost);
    for BoardChange { entry, action, changes } in &standing[..judged] {
        let worth = || uses.plain_clicks(*action, changes, &of_cell);
        let kind = match action {
            Action::Open(_) => (worth() == 0).then_some(WasteKind::NeedlessOpen),
            Action::Chord(_) | Action::AidedChord(_) => {
                (worth() < 1 + own_flags[*entry]).then_some(WasteKind::CostlyChord)
            }
            _ if is_won_by_flags => None,
            _ => (uses.flag_uses[*entry] == FlagUse::None).then_some(WasteKind::UnusedFlag),
        };
        kinds[*entry] = kinds[*entry].or(kind);
    }
    let click = |entry: usize| {
        let action = record.entries[entry].action;
        let kind = match (kinds[entry].filter(|_| is_own(entry)), action) {
            (Some(waste), _) => ClickKind::Wasted(waste),
            (None, Action::Open(_)) => ClickKind::Open,
            (None, Action::Mark(_)) => ClickKind::Flag,
            (None, _) => ClickKind::Chord,
        };
        Click { entry, cell: action.cell().filter(|&cell| uses.size.contains(cell)), kind }
    };
    (0..kinds.len()).filter(|&entry| is_counted[entry]).map(click).collect()
}

fn chorded(action: Action) -> Option<Cell> {
    match action {
        Action::Chord(cell) | Action::AidedChord(cell) => Some(cell),
        _ => None,
    }
}

/// An entry that changed the board.
struct BoardChange {
    entry: usize,
    action: Action,
    /// The cells that changed, each with its new square.
    changes: Vec<(Cell, Square)>,
}

/// A game with its undoing worked out.
struct Playthrough {
    /// For each entry, whether it is among the game's clicks.
    is_counted: Vec<bool>,
    kinds: Vec<Option<WasteKind>>,
    /// The moves that were not undone.
    standing: Vec<BoardChange>,
    end: Status,
}

impl Playthrough {
    fn of(record: &Record) -> Self {
        let count = record.entries.len();
        let (mut is_counted, mut kinds) = (vec![false; count], vec![None; count]);
        let (mut game, mut standing) = (Game::before(record), Vec::<BoardChange>::new());
        let mut first_counted = 0;
        for (entry, &played) in record.entries.iter().enumerate() {
            let (action, clicks) = (played.action, game.clicks().total());
            let changed = game.apply(played);
            is_counted[entry] = game.clicks().total() > clicks;
            // Before the clock starts, the count may return to nothing.
            if game.clicks().total() == 0 {
                first_counted = entry;
            }
            if !changed {
                kinds[entry] = Some(WasteKind::NoEffect);
            } else if action == Action::Undo {
                // The program's flags go with the move before them.
                while let Some(undone) = standing.pop() {
                    kinds[undone.entry] = Some(WasteKind::TakenBack);
                    if !matches!(undone.action, Action::AutoFlag(_)) {
                        break;
                    }
                }
            } else {
                let changes = game.touched().iter().map(|&cell| (cell, game.square(cell)));
                standing.push(BoardChange { entry, action, changes: changes.collect() });
            }
        }
        is_counted[..first_counted].fill(false);
        Self { is_counted, kinds, standing, end: game.status() }
    }
}

/// The chords that relied on the flags of one click.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FlagUse {
    None,
    One(usize),
    Many,
}

/// What the chords of a game made use of.
struct ChordUses {
    size: Size,
    /// For each entry, the chords that relied on its flags.
    flag_uses: Vec<FlagUse>,
    /// For each cell, whether it was ever chorded.
    is_chorded: Vec<bool>,
}

impl ChordUses {
    /// Follows the flags through the game, and notes in `kinds` the marks that were taken back.
    fn of(record: &Record, standing: &[BoardChange], kinds: &mut [Option<WasteKind>]) -> Self {
        let size = record.board.size();
        let (mut flag_uses, mut is_chorded) =
            (vec![FlagUse::None; kinds.len()], vec![false; size.area()]);
        let mut flagged_by: Vec<Option<usize>> = vec![None; size.area()];
        let mut lifted = Vec::new();
        for &BoardChange { entry, action, ref changes } in standing {
            if let Some(cell) = chorded(action) {
                is_chorded[size.index(cell)] = true;
                for flag in size.neighbours(cell).filter_map(|next| flagged_by[size.index(next)]) {
                    let is_first = [FlagUse::None, FlagUse::One(entry)].contains(&flag_uses[flag]);
                    flag_uses[flag] = if is_first { FlagUse::One(entry) } else { FlagUse::Many };
                }
            }
            for &(cell, square) in changes {
                let setter = &mut flagged_by[size.index(cell)];
                let before = std::mem::replace(setter, (square == Square::Flag).then_some(entry));
                if square.can_open() {
                    kinds[entry] = Some(WasteKind::TakenBack);
                    lifted.extend(before);
                }
            }
        }
        for flag in lifted.into_iter().filter(|&flag| flag_uses[flag] == FlagUse::None) {
            kinds[flag] = Some(WasteKind::TakenBack);
        }
        Self { size, flag_uses, is_chorded }
    }

    /// Returns the left clicks that would do as much as a move: one for each unit that it opened,
    /// and one for each other number beside it that was chorded later.
    fn plain_clicks(
        &self,
        action: Action,
        changes: &[(Cell, Square)],
        unit_of_cell: &[Option<u32>],
    ) -> usize {
        let is_near = |cell: Cell| action.cell().is_some_and(|own| own.distance(cell) <= 1);
        let (mut units, mut numbers) = (Vec::new(), 0);
        for &(cell, _) in changes.iter().filter(|(cell, square)| square.is_open() && is_near(*cell))
        {
            let index = self.size.index(cell);
            match unit_of_cell.get(index).copied().flatten() {
                Some(unit) if !units.contains(&unit) => units.push(unit),
                Some(_) => {}
                None => numbers += usize::from(self.is_chorded[index]),
            }
        }
        units.len() + numbers
    }
}
