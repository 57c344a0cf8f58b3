//! Where a player loses: what their games' digests add up to.
//!
//! Losses are counted by cause, deaths are set against the risks that were taken, and the waits
//! before each pattern are compared over time. Luck and trends are reported only where chance would
//! seldom give them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::digest::Waits;
use crate::analysis::{Digest, GameId, Lesson, Pattern, Summary, Verdict};
use crate::rules::Guesses;

/// With fewer losses, guesses or waits than these, nothing can be told from them.
pub const LEAST_LOSSES: usize = 10;
pub const LEAST_GUESSES: u32 = 30;
const LEAST_WAITS: u32 = 8;
/// Luck is ordinary within this many standard deviations, as it is for 19 players in 20.
const ORDINARY_LUCK: f64 = 2.0;
/// A trend compares this many earlier runs of games with as many later ones.
const RUNS: usize = 8;
/// Of the 64 pairs of runs, this many may go against a trend. Chance alone does as well once in 536
/// times, so fewer than 1 player in 20 sees a false trend in any of the eight patterns.
const MOST_EXCEPTIONS: usize = 4;
/// A smaller change of the mean wait is not worth telling.
const LEAST_CHANGE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    Mistake,
    NeedlessGuess,
    PoorGuess,
    /// Any guess in the first few clicks.
    Opening,
    BadLuck,
}

impl LossCause {
    fn of(digest: &Digest) -> Option<Self> {
        Some(match digest.verdict? {
            Verdict::Mistake | Verdict::WrongFlag => Self::Mistake,
            // However early it came, the player had a safe cell to find.
            Verdict::NeedlessGuess => Self::NeedlessGuess,
            _ if digest.is_early => Self::Opening,
            Verdict::PoorGuess => Self::PoorGuess,
            Verdict::BadLuck => Self::BadLuck,
        })
    }
}

/// A lesson, and what it would have been worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    pub lesson: Lesson,
    /// The games that were lost for want of it.
    pub games: Vec<GameId>,
    /// About how many of them would have been won.
    pub wins: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Losing {
    pub games: Vec<GameId>,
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
    /// The wins that average luck would have brought, or `None` with too few guesses.
    pub deserved: Option<f64>,
}

impl Luck {
    /// Compares the player's luck with the average: `Less` is unlucky, and `Equal` is no further
    /// off than chance often is.
    pub fn fortune(&self) -> Ordering {
        // Guesses of equal risk vary the most, so this errs towards ordinary luck.
        let variance = self.risk * (1.0 - self.risk / f64::from(self.guesses.max(1)));
        let spared = self.risk - f64::from(self.deaths);
        // Deaths come in whole numbers, hence the half.
        if spared.abs() - 0.5 > ORDINARY_LUCK * variance.sqrt() {
            spared.total_cmp(&0.0)
        } else {
            Ordering::Equal
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Trend {
    #[default]
    TooFewGames,
    Unclear,
    /// The change of the mean wait, as a share of the earlier one. Below zero is faster.
    Change(f64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skill {
    pub met: u32,
    /// The mean wait in seconds: in all, and in the earlier and the later half of its games.
    pub seconds: Option<f64>,
    pub halves: Option<[f64; 2]>,
    pub trend: Trend,
    /// The games that were lost for want of it.
    pub lost: Vec<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LossReport {
    /// The losses of each cause, in the order of [`LossCause`].
    pub causes: [Losing; 5],
    /// The losses in which there was a better move.
    pub avoidable: usize,
    /// The lesson that would win the most games. There is none with too few losses.
    pub remedy: Option<Remedy>,
    pub luck: Luck,
    pub skills: BTreeMap<Pattern, Skill>,
}

impl LossReport {
    /// Adds up `games`, which run from the oldest.
    pub fn of(games: &[(&Summary, &Digest)]) -> Self {
        let (mut report, mut missed) =
            (Self { luck: luck(games), ..Self::default() }, BTreeMap::new());
        let mut timed = BTreeMap::<Pattern, Vec<Waits>>::new();
        for (_, digest) in games {
            for (&pattern, &waits) in &digest.waits {
                timed.entry(pattern).or_default().push(waits);
            }
            let Some(cause) = LossCause::of(digest).map(|it| it as usize) else { continue };
            report.avoidable += usize::from(digest.verdict != Some(Verdict::BadLuck));
            report.causes[cause].games.push(digest.id);
            if let Some(pattern) = digest.missed {
                *missed.entry((cause, pattern)).or_insert(0) += 1;
                report.skills.entry(pattern).or_default().lost.push(digest.id);
            }
        }
        for (cause, losing) in report.causes.iter_mut().enumerate() {
            let own = missed.iter().filter(|((of, _), _)| *of == cause);
            losing.missed = own.max_by_key(|&(_, count)| count).map(|(&(_, pattern), _)| pattern);
        }
        for (pattern, games) in timed {
            let mean = |waits: Waits| (waits.count >= LEAST_WAITS).then(|| waits.mean_seconds());
            let ([all], [earlier, later]) = (in_runs(&games), in_runs(&games));
            let skill = report.skills.entry(pattern).or_default();
            (skill.met, skill.seconds, skill.trend) = (all.count, mean(all), trend(&games));
            skill.halves = mean(earlier).zip(mean(later)).map(Into::into);
        }
        report.remedy = remedy(games).filter(|_| report.losses() >= LEAST_LOSSES);
        report
    }

    pub fn cause(&self, cause: LossCause) -> &Losing {
        &self.causes[cause as usize]
    }

    pub fn losses(&self) -> usize {
        self.causes.iter().map(|cause| cause.games.len()).sum()
    }
}

/// A loss that is avoided is not yet a win. It counts as the share that the player won of the games
/// on that board that got further. Between lessons of equal worth, the one with more losses leads.
fn remedy(games: &[(&Summary, &Digest)]) -> Option<Remedy> {
    #[derive(Default)]
    struct Endings {
        wins: usize,
        /// How far each of the other games got, from the least.
        progress: Vec<f64>,
    }
    let mut boards = BTreeMap::<_, Endings>::new();
    for (game, digest) in games {
        let endings = boards.entry(game.category()).or_default();
        if game.is_win() {
            endings.wins += 1;
        } else {
            endings.progress.push(digest.progress);
        }
    }
    for endings in boards.values_mut() {
        endings.progress.sort_by(f64::total_cmp);
    }
    let mut remedies = BTreeMap::new();
    for (game, digest) in games.iter().filter(|(_, digest)| digest.avoidable > 0.0) {
        let is_opening = LossCause::of(digest) == Some(LossCause::Opening);
        let Some(lesson) = is_opening.then_some(Lesson::Opening).or(digest.lesson) else {
            continue;
        };
        let Endings { wins, progress } = &boards[&game.category()];
        let lost_later = progress.len() - progress.partition_point(|&it| it <= digest.progress);
        let empty = Remedy { lesson, games: Vec::new(), wins: 0.0 };
        let remedy = remedies.entry(lesson.name()).or_insert(empty);
        remedy.games.push(digest.id);
        remedy.wins += digest.avoidable * *wins as f64 / (wins + lost_later).max(1) as f64;
    }
    remedies
        .into_values()
        .max_by(|a, b| a.wins.total_cmp(&b.wins).then(a.games.len().cmp(&b.games.len())))
}

/// Returns the waits of `games` added up in `N` runs of about as many games each.
fn in_runs<const N: usize>(games: &[Waits]) -> [Waits; N] {
    let mut runs = [Waits::default(); N];
    for (place, &waits) in games.iter().enumerate() {
        runs[N * place / games.len()].add(waits);
    }
    runs
}

/// Looks for a trend by the Mann-Whitney test, which a few long waits cannot sway. It compares runs
/// of games and not moves, since the moves of one game or one sitting are slow or fast together.
fn trend(games: &[Waits]) -> Trend {
    if games.len() < 2 * RUNS {
        return Trend::TooFewGames;
    }
    let [before, after] = in_runs(games).map(Waits::mean_seconds);
    let change = after / before.max(0.001) - 1.0;
    let runs = in_runs::<{ 2 * RUNS }>(games).map(Waits::mean_seconds);
    let (earlier, later) = runs.split_at(RUNS);
    let differences = earlier.iter().flat_map(|early| later.iter().map(move |late| late - early));
    let exceptions = differences.filter(|difference| difference * change <= 0.0).count();
    if exceptions <= MOST_EXCEPTIONS && change.abs() >= LEAST_CHANGE {
        Trend::Change(change)
    } else {
        Trend::Unclear
    }
}

/// Imported games may have been kept for being won, and under Strict rules no guess is left to
/// chance.
fn tells_of_luck(game: &Summary) -> bool {
    !game.is_imported() && game.guesses != Guesses::Strict
}

/// Each death beyond the average cost as many wins as a guess that survives goes on to bring.
fn luck(games: &[(&Summary, &Digest)]) -> Luck {
    let games: Vec<_> = games.iter().filter(|(game, _)| tells_of_luck(game)).collect();
    let (mut luck, mut in_wins) = (Luck::default(), 0);
    for (game, digest) in &games {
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
