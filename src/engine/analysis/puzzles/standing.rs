//! How a player stands at rated puzzles: the rating, its past, and each theme's accuracy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Score, Theme, rating};

const RATINGS_KEPT: usize = 200;
/// A theme's accuracy is that of its latest puzzles, so that practice shows in it.
const RESULTS_KEPT: usize = 20;
/// With fewer puzzles, a theme is not called the weakest.
const LEAST_TO_JUDGE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleStanding {
    rating: Option<u32>,
    pub rated: u32,
    /// The rating before each of the latest puzzles, the oldest first.
    #[serde(default)]
    past_ratings: Vec<u32>,
    /// Whether each of a theme's latest puzzles was solved cleanly, the oldest first.
    #[serde(default)]
    themes: BTreeMap<String, Vec<bool>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub clean: usize,
    pub tried: usize,
}

impl Accuracy {
    pub fn share(self) -> f32 {
        self.clean as f32 / self.tried.max(1) as f32
    }
}

fn push_within<T>(latest: &mut Vec<T>, item: T, most: usize) {
    latest.push(item);
    latest.drain(..latest.len().saturating_sub(most));
}

impl PuzzleStanding {
    pub fn rating(&self) -> u32 {
        self.rating.unwrap_or(rating::BEGINNER)
    }

    /// Returns what the rating would be after a puzzle of this difficulty.
    pub fn rating_after(&self, difficulty: u32, score: Score) -> u32 {
        rating::after_answer(self.rating(), self.rated, difficulty, score)
    }

    /// Returns the latest ratings, which end with the present one.
    pub fn ratings(&self) -> Vec<u32> {
        self.past_ratings.iter().copied().chain([self.rating()]).collect()
    }

    pub fn accuracy(&self, theme: Theme) -> Accuracy {
        let results = self.themes.get(theme.lesson()).map_or(&[][..], Vec::as_slice);
        Accuracy { clean: results.iter().filter(|&&it| it).count(), tried: results.len() }
    }

    /// Returns `None` until some theme has been tried often enough, and not without fault.
    pub fn weakest(&self) -> Option<Theme> {
        let all = Theme::ALL.into_iter().map(|theme| (theme, self.accuracy(theme)));
        let flawed = all.filter(|(_, it)| it.tried >= LEAST_TO_JUDGE && it.clean < it.tried);
        flawed.min_by(|a, b| a.1.share().total_cmp(&b.1.share())).map(|it| it.0)
    }

    pub(super) fn note(&mut self, theme: Theme, difficulty: u32, score: Score) {
        let before = self.rating();
        push_within(&mut self.past_ratings, before, RATINGS_KEPT);
        self.rating = Some(self.rating_after(difficulty, score));
        self.rated = self.rated.saturating_add(1);
        let results = self.themes.entry(theme.lesson().into()).or_default();
        push_within(results, score == Score::Clean, RESULTS_KEPT);
    }

    /// The one with more rated puzzles gives the rating and its past, and gains the themes that
    /// only the other has tried.
    pub(super) fn joined(self, other: Self) -> Self {
        let (mut main, other) =
            if other.rated > self.rated { (other, self) } else { (self, other) };
        for (theme, results) in other.themes {
            main.themes.entry(theme).or_insert(results);
        }
        main
    }
}
