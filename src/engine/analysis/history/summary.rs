//! One line of the history: how a game ended.

use serde::{Deserialize, Serialize};

use crate::analysis::{Comforts, GameId, Moment, Pattern, Verdict};
use crate::rules::{
    Board, BoardFilter, Credit, Day, Deal, Game, Guesses, Layout, Origin, Record, Rules, Status,
};

/// A game that is given up sooner than this has hardly begun.
pub const QUICK_RESTART_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    /// The game was won with help, or under the win-by-flags rule.
    Helped,
    Lost,
    /// The game was replaced by a new one.
    Abandoned,
}

/// Games are compared only with those on the same board, dealt and played by the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub board: Board,
    pub deal: Deal,
    pub guesses: Guesses,
    pub is_daily: bool,
    pub filter: Option<BoardFilter>,
}

impl Category {
    pub const fn classic(board: Board) -> Self {
        Self {
            board,
            deal: Deal::Classic,
            guesses: Guesses::Classic,
            is_daily: false,
            filter: None,
        }
    }

    pub fn of(record: &Record) -> Self {
        let Rules { deal, guesses, filter, .. } = record.rules;
        Self { board: record.board, deal, guesses, is_daily: record.daily.is_some(), filter }
    }

    /// Returns the least 3BV on which a record can be set, as the world ranking has it. That lists
    /// only the 8×8 Beginner, whose limit serves for 9×9 too. A custom board has none, nor has
    /// one that was picked by a filter, as its games are only compared with each other.
    pub fn least_bbbv(self) -> Option<u32> {
        match self.board {
            _ if self.filter.is_some() => None,
            Board::BEGINNER | Board::OLD_BEGINNER => Some(2),
            Board::INTERMEDIATE => Some(30),
            Board::EXPERT => Some(100),
            _ => None,
        }
    }
}

/// How a game was clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub clicks: u32,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Flagged,
    /// No flag was ever set.
    NoFlag,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    /// When the game ended, in milliseconds since 1970.
    pub ended: i64,
    /// The game's file has no date, so `ended` is only when that file was last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undated: bool,
    #[serde(deserialize_with = "Board::recorded")]
    pub board: Board,
    pub deal: Deal,
    pub result: Outcome,
    pub origin: Origin,
    /// The game's credit is [`Credit::Practice`] or, if it was imported, its file says that it was
    /// unfair.
    pub practice: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    /// The game was paused, or resumed from a save.
    pub paused: bool,
    pub chord_aid: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guesses: Guesses,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// What the board was picked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filter: Option<BoardFilter>,
    /// Why the game was lost, once that has been judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The reasoning that would have avoided the loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed: Option<Pattern>,
    /// This is `None` for a game of the first release whose replay is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handling: Option<Handling>,
    /// The solved 3BV of a board that was not cleared. The lines of earlier releases lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved: Option<u32>,
}

impl Summary {
    /// Sums up a game. One that is not over counts as abandoned.
    pub fn of(game: &Game, id: GameId, time_ms: u32, ended: i64) -> Self {
        let (record, clicks) = (game.record(), game.clicks());
        let style = if clicks.flags == 0 { Style::NoFlag } else { Style::Flagged };
        let result = match game.status() {
            Status::Won if game.was_helped() => Outcome::Helped,
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Ready | Status::Playing => Outcome::Abandoned,
        };
        let Comforts { paused, chord_aid, assisted } = Comforts::of(game);
        let units = game.layout().map(Layout::units);
        let squares = || game.size().cells().map(|cell| game.square(cell));
        let solved = || units.as_ref().map_or(0, |units| units.solved(squares()));
        Self {
            id,
            ended,
            undated: false,
            board: record.board,
            deal: record.rules.deal,
            result,
            origin: record.origin,
            practice: game.credit() == Credit::Practice,
            time_ms,
            bbbv: units.as_ref().map_or(0, |units| units.count),
            paused,
            chord_aid,
            assisted,
            guesses: record.rules.guesses,
            daily: record.daily,
            filter: record.rules.filter,
            verdict: None,
            missed: None,
            handling: Some(Handling { clicks: clicks.total(), style }),
            solved: (game.status() != Status::Won).then(solved),
        }
    }

    pub fn judged(self, loss: Option<&Moment>) -> Self {
        Self {
            verdict: loss.and_then(Moment::verdict),
            missed: loss.and_then(Moment::pattern),
            ..self
        }
    }

    pub fn category(&self) -> Category {
        Category {
            board: self.board,
            deal: self.deal,
            guesses: self.guesses,
            is_daily: self.daily.is_some(),
            filter: self.filter,
        }
    }

    /// Returns whether it is among the figures of this category, or of all of them.
    pub fn counts_in(&self, category: Option<Category>) -> bool {
        !self.practice && category.is_none_or(|category| category == self.category())
    }

    pub fn is_win(&self) -> bool {
        self.result == Outcome::Won
    }

    /// Returns whether the game may enter the top scores. A daily board can be dealt beforehand, so
    /// it may not.
    pub fn earns_a_score(&self) -> bool {
        self.sets_records() && !self.is_imported()
    }

    pub fn sets_records(&self) -> bool {
        self.is_win() && !self.practice && self.daily.is_none() && !self.is_too_easy()
    }

    /// Returns whether the board's 3BV is below the least for a record. A win on it is still a win.
    pub fn is_too_easy(&self) -> bool {
        self.category().least_bbbv().is_some_and(|least| self.bbbv < least)
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::File
    }

    pub fn style(&self) -> Option<Style> {
        self.handling.map(|it| it.style)
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.result, Outcome::Won | Outcome::Helped)
    }

    /// Returns `None` for an unfinished board of an earlier release until its replay has been read.
    pub fn bbbv_solved(&self) -> Option<u32> {
        if self.is_cleared() { Some(self.bbbv) } else { self.solved }
    }

    /// Returns how much of the 3BV was solved, from 0 to 1.
    pub fn share_done(&self) -> Option<f64> {
        let solved = self.bbbv_solved()?;
        (self.bbbv > 0).then(|| f64::from(solved) / f64::from(self.bbbv))
    }

    /// Returns the time that the whole board would have taken at the game's pace. A game that was
    /// lost in no time has no pace.
    pub fn estimated_time_ms(&self) -> Option<u32> {
        if self.is_cleared() {
            return Some(self.time_ms);
        }
        let share = self.share_done().filter(|&share| share > 0.0 && self.time_ms > 0)?;
        Some((f64::from(self.time_ms) / share).round() as u32)
    }

    /// Returns whether at least half of the 3BV was solved. The pace of less says little about the
    /// whole board, since the first clicks are the quickest.
    pub fn is_half_done(&self) -> bool {
        self.share_done().is_some_and(|share| share >= 0.5)
    }

    /// Returns whether the game was given up in its first moments, as for a better opening.
    pub fn is_quick_restart(&self) -> bool {
        self.result == Outcome::Abandoned && self.time_ms < QUICK_RESTART_MS && !self.is_half_done()
    }

    /// Returns the solved 3BV a second, of any game that is at least half done.
    pub fn solved_per_second(&self) -> Option<f64> {
        let solved = self.bbbv_solved().filter(|_| self.is_half_done() && self.time_ms > 0)?;
        Some(f64::from(solved) * 1000.0 / f64::from(self.time_ms))
    }

    /// Returns the solved 3BV a click, of any game that is at least half done.
    pub fn solved_per_click(&self) -> Option<f64> {
        let clicks = self.handling?.clicks;
        let solved = self.bbbv_solved().filter(|_| self.is_half_done() && clicks > 0)?;
        Some(f64::from(solved) / f64::from(clicks))
    }

    /// Returns `None` unless the board was cleared.
    pub fn efficiency(&self) -> Option<f64> {
        self.solved_per_click().filter(|_| self.is_cleared())
    }

    /// Returns `None` unless the board was cleared, and when the first click did that.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        self.solved_per_second().filter(|_| self.is_cleared())
    }
}

/// Writes milliseconds as seconds with three decimals.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// Writes a share from 0 to 1 in whole percent. It rounds down, so only a cleared board has 100%.
pub fn percent_done(share: f64) -> String {
    // Without the small addition, 29 of 100 would come out as 28%.
    format!("{}%", (share * 100.0 + 1e-9).floor())
}

/// Writes milliseconds as hours, minutes and seconds.
pub fn duration(ms: u64) -> String {
    let seconds = ms / 1000;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
