//! The page that says where the player loses.

use std::cmp::Ordering;

use engine::analysis::{
    self, Category, GameId, LEAST_GUESSES, LEAST_LOSSES, Lesson, LossReport, Pattern, Summary,
    Theme, Trend,
};
use markup::{CauseBar, ColumnId, Fortune, LossCause, LossesPage, Remedy, Share};
use slint::SharedString;

use crate::app::{Digests, ToDigests};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists::Columns;
use crate::gui::mailbox::send;
use crate::gui::wording::{Wording, lessons, model};

/// Only this many of the latest games are looked at.
const MOST_GAMES: usize = 2000;

#[derive(Default)]
pub struct LossesTab {
    games: Vec<Summary>,
    /// The revision of the digests.
    drawn: LastDrawn<usize>,
    report: LossReport,
}

/// A cause or a pattern, with the games that were lost to it and the puzzles that train it.
pub struct Weakness {
    pub name: SharedString,
    pub games: Vec<GameId>,
    pub theme: Theme,
}

/// Each cause as the markup and the engine name it, in the order of the bars.
const CAUSES: [(LossCause, analysis::LossCause); 5] = [
    (LossCause::Mistake, analysis::LossCause::Mistake),
    (LossCause::NeedlessGuess, analysis::LossCause::NeedlessGuess),
    (LossCause::PoorGuess, analysis::LossCause::PoorGuess),
    (LossCause::Opening, analysis::LossCause::Opening),
    (LossCause::BadLuck, analysis::LossCause::BadLuck),
];

fn pattern_name(pattern: Pattern, page: &LossesPage) -> SharedString {
    match pattern {
        Pattern::Single => page.get_single_numbers(),
        Pattern::OneOne => "1-1".into(),
        Pattern::OneTwo => "1-2".into(),
        Pattern::OneTwoOne => "1-2-1".into(),
        Pattern::OneTwoTwoOne => "1-2-2-1".into(),
        Pattern::Pair => page.get_other_pairs(),
        Pattern::Chain => page.get_longer_chains(),
        Pattern::Count => page.get_counting(),
    }
}

/// Returns the games that the page is about, from the oldest.
pub fn latest_games(games: &[Summary], category: Option<Category>) -> Vec<Summary> {
    let counted = games.iter().rev().filter(|it| it.counts_in(category));
    let mut latest: Vec<Summary> = counted.take(MOST_GAMES).copied().collect();
    latest.reverse();
    latest
}

impl LossesTab {
    pub fn set_games(&mut self, games: Vec<Summary>) {
        self.games = games;
        self.drawn.forget();
    }

    /// Shows what the coach has found in the games so far.
    pub fn render(&mut self, page: LossesPage, digests: &Digests, wording: &Wording) {
        if !self.drawn.update(digests.revision()) {
            return;
        }
        let games = &self.games;
        let waiting: Vec<GameId> =
            games.iter().map(|it| it.id).filter(|&it| digests.is_waiting_for(it)).collect();
        let known: Vec<_> =
            games.iter().filter_map(|game| Some((game, digests.digest(game.id)?))).collect();
        page.set_looked_at(known.len() as i32);
        page.set_has_imported(known.iter().any(|(game, _)| game.is_imported()));
        page.set_waiting(waiting.len() as i32);
        send(ToDigests::Want(waiting));
        self.report = LossReport::of(&known);
        let remedy = self.report.remedy.as_ref().map(|remedy| Remedy {
            lesson: lessons::name(wording, remedy.lesson),
            losses: remedy.games.len() as i32,
            wins: remedy.wins.round() as i32,
        });
        page.set_remedy(remedy.unwrap_or_default());
        self.show_causes(&page);
        self.show_luck(&page);
        self.show_skills(&page);
    }

    fn show_causes(&self, page: &LossesPage) {
        let (report, losses) = (&self.report, self.report.losses());
        let most = report.causes.iter().map(|cause| cause.games.len()).max().unwrap_or_default();
        page.set_causes(model(CAUSES.map(|(cause, counted)| {
            let losing = report.cause(counted);
            let count = losing.games.len();
            let percent = 100.0 * count as f64 / losses.max(1) as f64;
            CauseBar {
                cause,
                share: Share {
                    figure: format!("{count} ({percent:.0}%)").into(),
                    part: count as f32 / most.max(1) as f32,
                },
                has_games: count > 0,
                missed: losing.missed.map(|it| pattern_name(it, page)).unwrap_or_default(),
            }
        })));
        page.set_avoidable(report.avoidable as i32);
        page.set_losses(losses as i32);
        page.set_least_losses(LEAST_LOSSES as i32);
    }

    fn show_luck(&self, page: &LossesPage) {
        let luck = self.report.luck;
        page.set_has_enough_guesses(luck.deserved.is_some());
        if let Some(deserved) = luck.deserved {
            let most = deserved.max(luck.wins.into()).max(1.0);
            let share = |wins: f64| Share {
                figure: format!("{wins:.0}").into(),
                part: (wins / most) as f32,
            };
            page.set_wins(share(luck.wins.into()));
            page.set_deserved_wins(share(deserved));
        }
        page.set_guesses(luck.guesses as i32);
        page.set_least_guesses(LEAST_GUESSES as i32);
        page.set_deaths(luck.deaths as i32);
        page.set_usual_deaths(format!("{:.1}", luck.risk).into());
        page.set_luck(match luck.fortune() {
            Ordering::Less => Fortune::Unlucky,
            Ordering::Equal => Fortune::Ordinary,
            Ordering::Greater => Fortune::Lucky,
        });
    }

    fn show_skills(&self, page: &LossesPage) {
        let columns = Columns::of(page.get_skill_columns());
        let seconds =
            |mean: Option<f64>| mean.map_or(page.get_too_few(), |it| format!("{it:.2}").into());
        page.set_skills(model(self.report.skills.iter().map(|(&pattern, skill)| {
            let trend = match skill.trend {
                Trend::TooFewGames => page.get_too_few(),
                Trend::Unclear => page.get_no_trend(),
                Trend::Change(change) => page.invoke_trend((100.0 * change).round() as i32),
            };
            columns.row(&[
                (ColumnId::Pattern, pattern_name(pattern, page)),
                (ColumnId::Moves, skill.met.to_string().into()),
                (ColumnId::Average, seconds(skill.seconds)),
                (ColumnId::Earlier, seconds(skill.halves.map(|[earlier, _]| earlier))),
                (ColumnId::Later, seconds(skill.halves.map(|[_, later]| later))),
                (ColumnId::Trend, trend),
                (ColumnId::Lost, skill.lost.len().to_string().into()),
            ])
        })));
    }

    /// Returns the lesson that the page leads with, and the games that were lost for want of it.
    pub fn remedy(&self) -> Option<(Lesson, &[GameId])> {
        self.report.remedy.as_ref().map(|remedy| (remedy.lesson, &remedy.games[..]))
    }

    pub fn cause(&self, page: LossesPage, cause: LossCause) -> Weakness {
        let (_, counted) = CAUSES.into_iter().find(|&(it, _)| it == cause).unwrap_or(CAUSES[0]);
        let losing = self.report.cause(counted);
        let usual_theme = match cause {
            LossCause::Mistake => Theme::Full,
            LossCause::NeedlessGuess => Theme::Reduction,
            LossCause::PoorGuess | LossCause::Opening | LossCause::BadLuck => Theme::Guess,
        };
        Weakness {
            name: page.invoke_cause_name(cause),
            games: losing.games.clone(),
            theme: losing.missed.map_or(usual_theme, Theme::from),
        }
    }

    pub fn picked_pattern(&self, page: LossesPage) -> Option<Weakness> {
        let (&pattern, skill) = self.report.skills.iter().nth(page.get_skill() as usize)?;
        Some(Weakness {
            name: pattern_name(pattern, &page),
            games: skill.lost.clone(),
            theme: pattern.into(),
        })
    }
}
