//! The page that says where the player loses.

use engine::analysis::{
    Account, Category, GameId, LEAST_GUESSES, LEAST_LOSSES, Pattern, Summary, Theme, Trend,
};
use markup::{LossesPage, Share, Verdicts};
use slint::{Model, SharedString};

use crate::app::{Digests, ToDigests};
use crate::gui::mailbox::send;
use crate::gui::wording::{Wording, model, row};

/// Of the latest games.
const MOST_GAMES: usize = 2000;

#[derive(Default)]
pub struct Findings(Account);

fn name(pattern: Pattern, wording: &Wording) -> SharedString {
    wording.global::<Verdicts>().get_patterns().row_data(pattern as usize).unwrap_or_default()
}

impl Findings {
    pub fn fill(
        &mut self,
        page: LossesPage,
        games: &[Summary],
        category: Option<Category>,
        ledger: &Digests,
        wording: &Wording,
    ) {
        let mut games: Vec<&Summary> =
            games.iter().rev().filter(|it| it.counts_in(category)).take(MOST_GAMES).collect();
        games.reverse();
        let waiting: Vec<GameId> =
            games.iter().map(|it| it.id).filter(|&it| ledger.is_waiting_for(it)).collect();
        let known: Vec<_> =
            games.iter().filter_map(|&game| Some((game, ledger.digest(game.id)?))).collect();
        page.set_looked_at(known.len() as i32);
        page.set_has_imported(known.iter().any(|it| it.0.is_imported()));
        page.set_waiting(waiting.len() as i32);
        send(ToDigests::Want(waiting));
        self.0 = Account::of(&known);
        self.show_causes(&page, wording);
        self.show_luck(&page);
        self.show_skills(&page, wording);
    }

    fn show_causes(&self, page: &LossesPage, wording: &Wording) {
        let (causes, losses) = (&self.0.causes, self.0.losses());
        let most = causes.iter().map(|cause| cause.games.len()).max().unwrap_or_default();
        page.set_causes(model(causes.iter().map(|cause| {
            let count = cause.games.len();
            Share {
                figure: format!("{count} ({:.0}%)", 100.0 * count as f64 / losses.max(1) as f64)
                    .into(),
                part: count as f32 / most.max(1) as f32,
                has_games: count > 0,
                missed: cause.missed.map(|it| name(it, wording)).unwrap_or_default(),
            }
        })));
        page.set_chief(self.0.chief_cause().map_or(-1, |cause| cause as i32));
        page.set_avoidable(self.0.avoidable() as i32);
        page.set_losses(losses as i32);
        page.set_least_losses(LEAST_LOSSES as i32);
    }

    fn show_luck(&self, page: &LossesPage) {
        let luck = self.0.luck;
        let bars = luck.deserved.map(|deserved| {
            let most = deserved.max(luck.wins.into()).max(1.0);
            [luck.wins.into(), deserved].map(|wins: f64| Share {
                figure: format!("{wins:.0}").into(),
                part: (wins / most) as f32,
                ..Share::default()
            })
        });
        page.set_wins(model(bars.into_iter().flatten()));
        page.set_guesses(luck.guesses as i32);
        page.set_least_guesses(LEAST_GUESSES as i32);
        page.set_deaths(luck.deaths as i32);
        page.set_usual_deaths(format!("{:.1}", luck.risk).into());
        page.set_luck(luck.fortune() as i32);
    }

    fn show_skills(&self, page: &LossesPage, wording: &Wording) {
        let seconds =
            |mean: Option<f64>| mean.map_or(page.get_too_few(), |it| format!("{it:.2}").into());
        page.set_skills(model(self.0.skills.iter().map(|(&pattern, skill)| {
            let trend = match skill.trend {
                Trend::TooFewGames => page.get_too_few(),
                Trend::Unclear => page.get_no_trend(),
                Trend::Change(change) => page.invoke_trend((100.0 * change).round() as i32),
            };
            let cells = [
                name(pattern, wording),
                skill.met.to_string().into(),
                seconds(skill.seconds),
                seconds(skill.halves.map(|it| it[0])),
                seconds(skill.halves.map(|it| it[1])),
                trend,
                skill.lost.len().to_string().into(),
            ];
            row(cells, false)
        })));
    }

    /// Its name, its games and its puzzles.
    pub fn cause(&self, page: LossesPage, cause: usize) -> (SharedString, Vec<GameId>, Theme) {
        let losing = &self.0.causes[cause];
        let usual = [Theme::Full, Theme::Reduction, Theme::Guess, Theme::Guess][cause];
        (
            page.get_names().row_data(cause).unwrap_or_default(),
            losing.games.clone(),
            losing.missed.map_or(usual, Theme::from),
        )
    }

    /// The same of the pattern that is picked.
    pub fn skill(
        &self,
        page: LossesPage,
        wording: &Wording,
    ) -> Option<(SharedString, Vec<GameId>, Theme)> {
        let (&pattern, skill) = self.0.skills.iter().nth(page.get_skill() as usize)?;
        Some((name(pattern, wording), skill.lost.clone(), pattern.into()))
    }
}
