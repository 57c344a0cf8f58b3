//! Where a player loses: what their games' digests add up to.

use std::collections::BTreeMap;

use super::digest::Waits;
use super::{Digest, Id, Pattern, Summary, Verdict};

/// With fewer than these there is no telling.
pub const LEAST_LOSSES: usize = 10;
pub const LEAST_GUESSES: u32 = 30;
const LEAST_WAITS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mistake,
    NeedlessGuess,
    PoorGuess,
    BadLuck,
}

impl From<Verdict> for Cause {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Mistake | Verdict::WrongFlag => Self::Mistake,
            Verdict::NeedlessGuess => Self::NeedlessGuess,
            Verdict::PoorGuess => Self::PoorGuess,
            Verdict::BadLuck => Self::BadLuck,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Losing {
    pub games: Vec<Id>,
    /// The reasoning that would most often have saved them.
    pub missed: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    pub guesses: u32,
    /// The games that they lost, and would lose on average.
    pub deaths: u32,
    pub risk: f64,
    pub wins: u32,
    /// Absent with too few guesses.
    pub deserved: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skill {
    pub met: u32,
    /// The mean wait in seconds: in all, and in the earlier and the later half of the games.
    pub seconds: Option<f64>,
    pub halves: Option<[f64; 2]>,
    /// The games that were lost for want of it.
    pub lost: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    /// In the order of [`Cause`].
    pub causes: [Losing; 4],
    pub luck: Luck,
    pub skills: BTreeMap<Pattern, Skill>,
}

impl Account {
    /// `games` run from the oldest.
    pub fn of(games: &[(&Summary, &Digest)]) -> Self {
        let (mut account, mut missed) =
            (Self { luck: luck(games), ..Self::default() }, BTreeMap::new());
        let mut halves = BTreeMap::<Pattern, [Waits; 2]>::new();
        for (place, (_, digest)) in games.iter().enumerate() {
            for (&pattern, &waits) in &digest.waits {
                halves.entry(pattern).or_default()[2 * place / games.len()].add(waits);
            }
            let Some(cause) = digest.verdict.map(|it| Cause::from(it) as usize) else { continue };
            account.causes[cause].games.push(digest.id);
            if let Some(pattern) = digest.missed {
                *missed.entry((cause, pattern)).or_insert(0) += 1;
                account.skills.entry(pattern).or_default().lost.push(digest.id);
            }
        }
        for (cause, losing) in account.causes.iter_mut().enumerate() {
            losing.missed =
                missed.iter().filter(|it| it.0.0 == cause).max_by_key(|it| it.1).map(|it| it.0.1);
        }
        for (pattern, [earlier, later]) in halves {
            let mean = |it: Waits| {
                (it.count >= LEAST_WAITS).then(|| it.ms as f64 / 1000.0 / f64::from(it.count))
            };
            let (skill, mut all) = (account.skills.entry(pattern).or_default(), earlier);
            all.add(later);
            (skill.met, skill.seconds) = (all.count, mean(all));
            skill.halves = mean(earlier).zip(mean(later)).map(Into::into);
        }
        account
    }

    pub fn losses(&self) -> usize {
        self.causes.iter().map(|cause| cause.games.len()).sum()
    }
}

/// Each death beyond the average cost as many wins as a guess that survives goes on to bring.
fn luck(games: &[(&Summary, &Digest)]) -> Luck {
    let (mut luck, mut in_wins) = (Luck::default(), 0);
    for (game, digest) in games {
        luck.guesses += digest.guesses;
        luck.deaths += u32::from(digest.died_guessing());
        luck.risk += digest.risk;
        luck.wins += u32::from(game.is_win());
        in_wins += if game.is_win() { digest.guesses } else { 0 };
    }
    let worth = f64::from(in_wins) / f64::from(luck.guesses.saturating_sub(luck.deaths).max(1));
    let deserved = f64::from(luck.wins) + (f64::from(luck.deaths) - luck.risk) * worth;
    Luck {
        deserved: (luck.guesses >= LEAST_GUESSES).then(|| deserved.clamp(0.0, games.len() as f64)),
        ..luck
    }
}
