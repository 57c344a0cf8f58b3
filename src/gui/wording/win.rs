//! What is said of a win.

use std::cmp::Ordering;

use engine::analysis::{
    DailyMark, Goal, Measure, Milestone, Milestones, Outcome, RaceResult, Style, Summary, TOP,
    seconds,
};
use engine::generate::daily::BOARDS;
use engine::generate::medals::Medal;
use engine::rules::{Guesses, Status};
use markup::{Award, DailyWords, Metal, Symbol, Victory, WinFigure, Wins, Words};
use slint::SharedString;

use super::{Wording, daily, milestones, model, race};
use crate::app::{Dailies, DailyWin, Form, Parts, Win};
use crate::dates::today;
use crate::store::Settings;

/// Lists the records that a win has set, other than the personal best, which has its own line.
fn records(wording: &Wording, Win { game, standing, records, .. }: &Win) -> Option<SharedString> {
    let (say, is_best) = (wording.global::<Wins>(), standing.is_some_and(|it| it.personal_best));
    let is_news = |it: Measure| records.bests[it as usize] && !(it == Measure::Time && is_best);
    let bests = Measure::ALL.into_iter().filter(|&it| is_news(it)).map(|measure| match measure {
        Measure::Time => say.get_time_record(),
        Measure::Rate => say.get_rate_record(),
        Measure::Efficiency => say.get_efficiency_record(),
    });
    let by_bbbv = records.by_bbbv.then(|| say.invoke_time_for(game.bbbv as i32));
    let sum = records.sum.map(|sum| say.invoke_sum(format!("{sum:.3}").into()));
    let list = wording.list(bests.chain(by_bbbv).chain(sum));
    (!list.is_empty()).then(|| say.invoke_records(list, game.style() == Some(Style::NoFlag)))
}

/// The markup's `Victory`, before its lists become models.
#[derive(Default)]
pub struct Card {
    head: Victory,
    figures: Vec<WinFigure>,
    awards: Vec<Award>,
    /// The headline is the result of a race.
    is_race: bool,
}

impl From<Card> for Victory {
    fn from(Card { head, figures, awards, .. }: Card) -> Self {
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
        let earned =
            self.awards.iter().filter(|it| it.metal != Metal::None).map(|it| it.text.clone());
        let headline = Some(headline).filter(|_| metal != Metal::None || self.is_race);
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
        _ if game.is_too_easy() => {
            let least = game.category().least_bbbv().unwrap_or_default();
            (say.get_won(), say.invoke_too_easy(game.bbbv as i32, least as i32))
        }
        // The wins before it were all on boards too easy for a record.
        (Some(_), None) if form.is_some_and(|form| form.wins > 1) => {
            (say.get_record(), say.get_to_beat())
        }
        (Some(_), None) => (say.get_first(), say.get_to_beat()),
        (Some(it), Some(gap)) if it.personal_best => (say.get_record(), gap),
        (Some(it), Some(gap)) if it.rank <= TOP => (say.invoke_place(it.rank as i32), gap),
        (_, gap) => (say.get_won(), gap.unwrap_or_default()),
    }
}

fn figure(name: SharedString, value: impl ToString) -> WinFigure {
    WinFigure { name, value: value.to_string().into() }
}

fn figures(say: &Wins, form: Form) -> Vec<WinFigure> {
    vec![
        figure(say.invoke_wins(form.wins as i32), form.wins),
        figure(say.get_in_a_row(), form.streak),
        figure(say.get_win_rate(), format!("{:.0}%", form.win_rate * 100.0)),
    ]
}

/// The time and the medal of a daily board, with the streak and how much of its day is solved.
fn daily_card(wording: &Wording, win: &Win, day: DailyWin, dailies: &Dailies) -> Card {
    let say = wording.global::<Wins>();
    let name = |mark| daily::name(wording, mark);
    let times = dailies.medal_times(day.day, win.game.board);
    let meaning = match (day.mark, day.next_medal) {
        (DailyMark::Helped, _) => say.get_helped(),
        (DailyMark::Later, _) => say.invoke_later(day.day.to_string().into()),
        (_, Some((medal, seconds))) => {
            say.invoke_next_medal(name(DailyMark::Medal(medal)), seconds as i32)
        }
        (_, None) => times
            .map(|it| say.invoke_within_gold(it.seconds(Medal::Gold) as i32))
            .unwrap_or_default(),
    };
    let metal = daily::metal(day.mark);
    let headline =
        if metal == Metal::None { name(day.mark) } else { say.invoke_medal(name(day.mark)) };
    let solved =
        dailies.calendar().best(day.day).into_iter().flatten().filter(Summary::is_win).count();
    let streak = figure(say.invoke_days(day.streak as i32), day.streak);
    let badge = day.badge.map(|badge| Award {
        symbol: Symbol::Calendar,
        text: wording.global::<DailyWords>().invoke_badge(daily::badge(Some(badge))),
        metal: Metal::Gold,
    });
    Card {
        head: Victory { headline, meaning, metal, symbol: Symbol::Star, ..head(&say, win) },
        figures: (day.streak > 0 && day.mark != DailyMark::Later)
            .then_some(streak)
            .into_iter()
            .chain([figure(say.get_boards_solved(), format!("{solved}/{}", BOARDS.len()))])
            .collect(),
        awards: badge.into_iter().collect(),
        is_race: false,
    }
}

fn head(say: &Wins, win: &Win) -> Victory {
    let time = say.invoke_time(seconds(win.game.time_ms).into());
    Victory { time, asks_for_a_name: win.asks_for_a_name, ..Victory::default() }
}

fn ordinary_card(wording: &Wording, win: &Win, settings: &Settings) -> Card {
    let (say, game) = (wording.global::<Wins>(), win.game);
    let (headline, meaning) = standing(&say, win);
    let is_best = win.standing.is_some_and(|it| it.personal_best);
    let metal = if is_best { Metal::Gold } else { Metal::None };
    let mut awards = Vec::new();
    // These records are in a speed player's terms.
    if let Some(text) = records(wording, win).filter(|_| settings.has_panel()) {
        awards.push(Award { symbol: Symbol::Cup, text, metal: Metal::Gold });
    }
    if game.guesses != Guesses::Classic {
        let text = say.invoke_forgiven(win.forgiven as i32);
        awards.push(Award { symbol: Symbol::Tick, text, metal: Metal::None });
    }
    Card {
        head: Victory { headline, meaning, metal, symbol: Symbol::Cup, ..head(&say, win) },
        figures: win.form.filter(|_| game.is_win()).map_or(Vec::new(), |form| figures(&say, form)),
        awards,
        is_race: false,
    }
}

/// A win, with what it means in the calendar and among the milestones.
pub struct Won {
    pub win: Win,
    pub daily: Option<DailyWin>,
    race: Option<RaceResult>,
    earned: Vec<Milestone>,
    nearest: Option<Goal>,
}

impl Won {
    pub fn new(win: Win, parts: &Parts) -> Self {
        let (game, today) = (win.game, today());
        let counts = win.form.is_some() && game.is_win() && game.filter.is_none();
        let all = counts.then(|| Milestones::of(parts.library.history(), today));
        Self {
            win,
            daily: parts.dailies.win(&game, today),
            race: parts.table.race().and_then(|it| it.ghost.result(Status::Won, game.time_ms)),
            earned: all.iter().flat_map(|all| all.earned_by(game.id)).collect(),
            nearest: all.and_then(|all| all.nearest(Some(game.board))),
        }
    }

    /// Whether it is worth telling even a player who wants no card.
    pub fn is_news(&self) -> bool {
        self.win.sets_a_record()
            || self.daily.is_some()
            || self.race.is_some()
            || !self.earned.is_empty()
    }

    pub fn card(&self, wording: &Wording, parts: &Parts) -> Card {
        let mut card = match self.daily {
            Some(daily) => daily_card(wording, &self.win, daily, &parts.dailies),
            None => ordinary_card(wording, &self.win, parts.library.settings()),
        };
        if let Some(result) = self.race {
            (card.head.headline, card.is_race) = (race::headline(wording, result), true);
        }
        let earned = self.earned.iter().map(|&milestone| Award {
            symbol: milestones::symbol(milestone),
            text: milestones::title(wording, milestone),
            metal: milestones::metal(milestone),
        });
        card.awards.splice(..0, earned);
        if let Some(goal) = self.nearest.filter(|_| self.earned.is_empty()) {
            let (symbol, text) =
                (milestones::symbol(goal.milestone), milestones::remaining(wording, goal));
            card.awards.push(Award { symbol, text, metal: Metal::None });
        }
        card
    }
}
