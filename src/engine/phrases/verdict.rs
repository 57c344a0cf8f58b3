//! What is said of a move, and of a game's review as a whole.

use crate::analysis::{Finding, Moment, Review};
use crate::rules::Cell;
use crate::solver::{Guess, GuessReason, Telling};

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
    /// The endgame was searched, so the chances of winning are known.
    PoorEndgame {
        risk: f64,
        win: f64,
        better: Cell,
        better_risk: f64,
        better_win: f64,
    },
    BadLuck {
        risk: f64,
    },
    ForcedGuess {
        risk: f64,
    },
    Forgiven,
    TooHard,

    // These phrases say how the move turned out.
    HitMine,
    Survived,

    // These phrases say why the better cell of a poor guess was better.
    /// Its number would prove another cell safe with this chance, in whole percent.
    BetterCellHelps {
        chance: u8,
        example: Option<Box<Self>>,
    },
    /// The same is known of the cell that the player opened.
    BothCellsHelp {
        chance: u8,
        example: Option<Box<Self>>,
        own_chance: u8,
        own_example: Option<Box<Self>>,
    },
    WouldClear {
        number: u8,
        cells: usize,
    },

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
        let all = [hesitation, Some(finding(moment)), outcome, comparison(&moment.finding)];
        all.into_iter().flatten().collect()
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
                    VerdictPhrase::PoorEndgame { risk, win, better, better_risk, better_win }
                }
                _ => VerdictPhrase::PoorGuess { risk, better, better_risk },
            }
        }
        Finding::Fair { risk } if moment.fatal => VerdictPhrase::BadLuck { risk },
        Finding::Fair { risk } => VerdictPhrase::ForcedGuess { risk },
        Finding::Forgiven => VerdictPhrase::Forgiven,
        Finding::TooHard => VerdictPhrase::TooHard,
    }
}

/// Returns `None` if the better cell's number would not help, since that is then not why it is better.
fn comparison(finding: &Finding) -> Option<VerdictPhrase<'static>> {
    let &Finding::Poor { tells: [Some(better), own], .. } = finding else { return None };
    let (chance, example) = (whole_percent(better), would_clear(better));
    (chance > 0).then(|| match own {
        None => VerdictPhrase::BetterCellHelps { chance, example },
        Some(own) => VerdictPhrase::BothCellsHelp {
            chance,
            example,
            own_chance: whole_percent(own),
            own_example: would_clear(own),
        },
    })
}

fn whole_percent(telling: Telling) -> u8 {
    (100.0 * telling.helps).round() as u8
}

fn would_clear(telling: Telling) -> Option<Box<VerdictPhrase<'static>>> {
    telling.example.map(|(number, cells)| Box::new(VerdictPhrase::WouldClear { number, cells }))
}
