//! What is said of a move, and of a game's review as a whole.

use crate::analysis::{Finding, Moment, Review};
use crate::rules::Cell;
use crate::solver::{Guess, GuessReason, Pattern, Proof, Telling};

/// A phrase is one sentence of a verdict. A risk is the chance of a mine, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum VerdictPhrase<'a> {
    Hesitation {
        ms: u32,
    },

    // A move has exactly one of these findings.
    Sound,
    Mistake,
    WrongFlag {
        flags: &'a [Cell],
    },
    NeedlessGuess {
        risk: f64,
        safe_cells: usize,
    },
    PoorGuess {
        risk: f64,
        better: Cell,
        better_risk: f64,
    },
    /// The endgame was searched, so the chances of winning are known. The better cell may well be
    /// the riskier, so no risk is named.
    PoorEndgame {
        win: f64,
        better: Cell,
        better_win: f64,
    },
    BadLuck {
        risk: f64,
    },
    ForcedGuess {
        risk: f64,
    },
    Fishing {
        risk: f64,
    },
    Forgiven,
    TooHard,

    // These phrases name the reasoning that was missed, or that a sound move took.
    ShowsMine(Pattern),
    ShowsSafeCell(Pattern),
    Settles(Pattern),

    // These phrases say how the move turned out.
    HitMine,
    Survived,

    // These phrases say why the better cell of a poor guess was better.
    /// Its number would prove another cell safe more often than the player's, in whole percent.
    BetterCellHelps {
        chance: u8,
        own_chance: u8,
    },
    WouldClear {
        number: u8,
        cells: usize,
    },

    // A review's headline begins with exactly one of these.
    LostToMistake,
    LostToWrongFlag,
    LostToNeedlessGuess,
    LostToPoorGuess,
    LostToBadLuck {
        risk: f64,
    },
    LostFishing,
    LostBySolver,
    LostUnjudged,
    WonByLogic,
    WonAfterFishing,
    WonWithForcedGuesses {
        count: usize,
        after_fishing: bool,
    },
    WonWithNeedlessGuesses {
        count: usize,
    },
    WonAfterUndo,
    WonUnjudged,
    Unfinished,

    // These phrases sum up a review.
    NoGuess,
    Guesses {
        count: usize,
        needless: usize,
        survival: f64,
    },
    Unjudged {
        moves: usize,
    },
}

impl<'a> VerdictPhrase<'a> {
    /// Returns the sentences about one move, in the order in which they are said.
    pub fn of_moment(moment: &'a Moment) -> Vec<Self> {
        let hesitation = moment.hesitation_ms.map(|ms| Self::Hesitation { ms });
        let outcome = match moment.finding {
            _ if moment.fatal => Some(Self::HitMine),
            Finding::Needless { .. } => Some(Self::Survived),
            _ => None,
        };
        let all = [hesitation, Some(finding(moment)), outcome, pattern(moment)];
        all.into_iter().flatten().chain(comparison(moment)).collect()
    }

    /// Says why the game was lost, or how it was won.
    pub fn headline(review: &Review) -> Vec<Self> {
        match review.loss() {
            Some(_) if review.is_won => vec![Self::WonAfterUndo],
            Some(loss) => [cause_of(loss)].into_iter().chain(pattern(loss)).collect(),
            None if review.is_won => vec![manner_of_win(review)],
            None => vec![Self::Unfinished],
        }
    }

    pub fn of_review(review: &Review) -> Vec<Self> {
        let mut phrases = vec![match review.guesses().count() {
            0 => Self::NoGuess,
            count => Self::Guesses {
                count,
                needless: review.needless_guesses(),
                survival: review.survival(),
            },
        }];
        if !review.unjudged.is_empty() {
            phrases.push(Self::Unjudged { moves: review.unjudged.len() });
        }
        phrases
    }
}

fn finding(moment: &Moment) -> VerdictPhrase<'_> {
    match moment.finding {
        Finding::Sound => VerdictPhrase::Sound,
        Finding::Mistake => VerdictPhrase::Mistake,
        Finding::WrongFlag(ref flags) => VerdictPhrase::WrongFlag { flags },
        Finding::Needless { risk, ref safe } => {
            VerdictPhrase::NeedlessGuess { risk, safe_cells: safe.len() }
        }
        Finding::Poor { risk, win, best, .. } => {
            let Guess { cell: better, chance: better_risk, reason } = best;
            match (win, reason) {
                (Some(win), GuessReason::Endgame { win: better_win }) => {
                    VerdictPhrase::PoorEndgame { win, better, better_win }
                }
                _ => VerdictPhrase::PoorGuess { risk, better, better_risk },
            }
        }
        Finding::Fair { risk } if moment.fatal => VerdictPhrase::BadLuck { risk },
        Finding::Fair { risk } => VerdictPhrase::ForcedGuess { risk },
        Finding::Fishing { risk } => VerdictPhrase::Fishing { risk },
        Finding::Forgiven => VerdictPhrase::Forgiven,
        Finding::TooHard => VerdictPhrase::TooHard,
    }
}

fn pattern(moment: &Moment) -> Option<VerdictPhrase<'static>> {
    let pattern = moment.proof.as_ref().map(Proof::pattern)?;
    match moment.finding {
        Finding::Mistake => Some(VerdictPhrase::ShowsMine(pattern)),
        Finding::Needless { .. } => Some(VerdictPhrase::ShowsSafeCell(pattern)),
        Finding::Sound => Some(VerdictPhrase::Settles(pattern)),
        _ => None,
    }
}

fn comparison(moment: &Moment) -> Vec<VerdictPhrase<'static>> {
    let Some([better, own]) = moment.tellings() else { return Vec::new() };
    let whole_percent = |telling: Telling| (100.0 * telling.helps).round() as u8;
    let (chance, own_chance) = (whole_percent(better), whole_percent(own));
    let example = better.example.map(|(number, cells)| VerdictPhrase::WouldClear { number, cells });
    [VerdictPhrase::BetterCellHelps { chance, own_chance }].into_iter().chain(example).collect()
}

fn cause_of(loss: &Moment) -> VerdictPhrase<'static> {
    match loss.finding {
        _ if loss.by_solver => VerdictPhrase::LostBySolver,
        Finding::Mistake => VerdictPhrase::LostToMistake,
        Finding::WrongFlag(_) => VerdictPhrase::LostToWrongFlag,
        Finding::Needless { .. } => VerdictPhrase::LostToNeedlessGuess,
        Finding::Poor { .. } => VerdictPhrase::LostToPoorGuess,
        Finding::Fair { risk } => VerdictPhrase::LostToBadLuck { risk },
        Finding::Fishing { .. } => VerdictPhrase::LostFishing,
        Finding::Sound | Finding::Forgiven | Finding::TooHard => VerdictPhrase::LostUnjudged,
    }
}

fn manner_of_win(review: &Review) -> VerdictPhrase<'static> {
    let count = |finding| review.moments.iter().filter(|it| it.finding == finding).count();
    let is_fishing = |moment: &&Moment| matches!(moment.finding, Finding::Fishing { .. });
    let fishing = review.moments.iter().filter(is_fishing).count();
    let forced = review.guesses().count() - fishing + count(Finding::Forgiven);
    match review.needless_guesses() {
        0 if review.unjudged.len() + count(Finding::TooHard) > 0 => VerdictPhrase::WonUnjudged,
        0 if forced == 0 && fishing > 0 => VerdictPhrase::WonAfterFishing,
        0 if forced == 0 => VerdictPhrase::WonByLogic,
        0 => VerdictPhrase::WonWithForcedGuesses { count: forced, after_fishing: fishing > 0 },
        count => VerdictPhrase::WonWithNeedlessGuesses { count },
    }
}
