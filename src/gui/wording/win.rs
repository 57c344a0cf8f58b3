//! What is said of a win.

use std::cmp::Ordering;

use engine::analysis::{Measure, Outcome, Style, TOP, seconds};
use engine::rules::Guesses;
use markup::{Award, Metal, Symbol, Victory, WinFigure, Wins, Words};
use slint::SharedString;

use super::{Wording, model};
use crate::app::{Form, Parts, Win};

/// Lists the records that a win has set, other than the personal best, which has its own line.
fn records(wording: &Wording, Win { game, standing, records, .. }: &Win) -> SharedString {
    let (say, is_best) = (wording.global::<Wins>(), standing.is_some_and(|it| it.personal_best));
    let is_news = |it: Measure| records.bests[it as usize] && !(it == Measure::Time && is_best);
    let bests = Measure::ALL.into_iter().filter(|&it| is_news(it)).map(|measure| match measure {
        Measure::Time => say.get_time_record(),
        Measure::Rate => say.get_rate_record(),
        Measure::Efficiency => say.get_efficiency_record(),
    });
    let by_bbbv = records.by_bbbv.then(|| say.invoke_time_for(game.bbbv as i32));
    let sum = records.sum.map(|sum| say.invoke_sum(format!("{sum:.3}").into()));
    match wording.list(bests.chain(by_bbbv).chain(sum)) {
        list if list.is_empty() => list,
        list => say.invoke_records(list, game.style() == Some(Style::NoFlag)),
    }
}

/// The markup's `Victory`, before its lists become models.
#[derive(Default)]
pub struct Card {
    head: Victory,
    figures: Vec<WinFigure>,
    awards: Vec<Award>,
}

impl From<Card> for Victory {
    fn from(Card { head, figures, awards }: Card) -> Self {
        Self { figures: model(figures), awards: model(awards), ..head }
    }
}

fn sentences(wording: &Wording, parts: impl Iterator<Item = SharedString>) -> SharedString {
    let say = wording.global::<Wins>();
    parts
        .filter(|part| !part.is_empty())
        .reduce(|text, next| say.invoke_and(text, next))
        .unwrap_or_default()
}

impl Card {
    /// The time, and what is news.
    pub fn in_brief(&self, wording: &Wording) -> SharedString {
        let Victory { time, headline, metal, .. } = self.head.clone();
        let earned = self.awards.iter().filter(|it| it.is_earned).map(|it| it.text.clone());
        let headline = Some(headline).filter(|_| metal != Metal::None);
        sentences(wording, [time].into_iter().chain(headline).chain(earned))
    }

    /// All of it, for a screen reader.
    pub fn in_full(&self, wording: &Wording) -> SharedString {
        let Victory { time, headline, meaning, .. } = self.head.clone();
        let figures = self.figures.iter().map(|it| it.value.clone() + " " + &it.name);
        let awards = self.awards.iter().map(|it| it.text.clone());
        let won = wording.global::<Words>().get_won();
        sentences(wording, [won, time, headline, meaning].into_iter().chain(figures).chain(awards))
    }
}

/// What the time means: the headline, and the line below it.
fn standing(say: &Wins, Win { game, standing, form, .. }: &Win) -> (SharedString, SharedString) {
    let best = form.and_then(|form| form.best_ms);
    let gap = best.map(|best| match game.time_ms.cmp(&best) {
        Ordering::Less => say.invoke_faster(seconds(best - game.time_ms).into()),
        Ordering::Equal => say.get_tied(),
        Ordering::Greater => say.invoke_slower(seconds(game.time_ms - best).into()),
    });
    match (standing, gap) {
        _ if game.practice => (say.get_cleared(), say.get_practice()),
        _ if game.result == Outcome::Helped => (say.get_cleared(), say.get_helped()),
        (Some(_), None) => (say.get_first(), say.get_to_beat()),
        (Some(it), Some(gap)) if it.personal_best => (say.get_record(), gap),
        (Some(it), Some(gap)) if it.rank <= TOP => (say.invoke_place(it.rank as i32), gap),
        (_, gap) => (say.get_won(), gap.unwrap_or_default()),
    }
}

fn figures(say: &Wins, form: Form) -> Vec<WinFigure> {
    let figure = |name, value: String| WinFigure { name, value: value.into() };
    vec![
        figure(say.invoke_wins(form.wins as i32), form.wins.to_string()),
        figure(say.get_in_a_row(), form.streak.to_string()),
        figure(say.get_win_rate(), format!("{:.0}%", form.win_rate * 100.0)),
    ]
}

pub fn card(wording: &Wording, win: &Win, parts: &Parts) -> Card {
    let (say, game) = (wording.global::<Wins>(), win.game);
    let (headline, meaning) = standing(&say, win);
    let is_best = win.standing.is_some_and(|it| it.personal_best);
    let mut awards = Vec::new();
    let mut award = |symbol, text: SharedString, is_earned| {
        awards.extend((!text.is_empty()).then_some(Award { symbol, text, is_earned }))
    };
    if parts.library.settings().has_panel() {
        award(Symbol::Cup, records(wording, win), true);
    }
    match win.forgiven {
        _ if game.guesses == Guesses::Classic => {}
        0 => award(Symbol::Tick, say.invoke_none_forgiven(), false),
        count => award(Symbol::Bulb, say.invoke_forgiven(count as i32), false),
    }
    Card {
        head: Victory {
            time: say.invoke_time(seconds(game.time_ms).into()),
            headline,
            meaning,
            metal: if is_best { Metal::Gold } else { Metal::None },
            symbol: Symbol::Cup,
            asks_for_a_name: win.asks_for_a_name,
            ..Victory::default()
        },
        figures: win.form.filter(|_| game.is_win()).map_or(Vec::new(), |form| figures(&say, form)),
        awards,
    }
}
