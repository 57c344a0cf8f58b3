//! What the strip says, and what it offers.

use engine::analysis::{Category, Moment, TOP};
use engine::rules::{Deal, Guesses, Square, Status};
use engine::solver::{Hint, Proof};
use markup::{Note, Offer, OfferList, Picks, Questions, Sayings, Topic, Wins, Words};
use slint::SharedString;

use crate::app::{Advice, DailyWin, Parts, Picking, Picture, ProofCursor, Start, Table, ToCoach};
use crate::gui::wording::win::Won;
use crate::gui::wording::{Wording, lessons, loss, model, picking, reasons};

/// The markup's `Note`, in a form that can be compared.
#[derive(Default, PartialEq)]
pub struct Text {
    pub topic: Topic,
    title: SharedString,
    sentence: SharedString,
    pub offers: Vec<Offer>,
    /// The name of the offer to agree, or of the next daily board.
    action: SharedString,
    /// The name of the lesson that a link leads to, if there is one.
    lesson: SharedString,
    /// The solver's speed, while it plays.
    speed: SharedString,
}

impl Text {
    fn new(topic: Topic, sentence: SharedString, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { topic, sentence, offers: offers.into_iter().collect(), ..Self::default() }
    }

    pub fn note(&self) -> Note {
        let has_main = self.offers.first().is_some_and(|first| {
            !matches!(
                first,
                Offer::Why | Offer::Next | Offer::Back | Offer::Dismiss | Offer::FilterOff
            )
        }) && self.speed.is_empty();
        let (lesson, speed) = (self.lesson.clone(), self.speed.clone());
        let (offers, action) = (model(self.offers.clone()), self.action.clone());
        Note {
            topic: self.topic,
            title: self.title.clone(),
            text: self.sentence.clone(),
            offers: OfferList { offers, has_main, action, lesson, speed },
        }
    }
}

pub fn outcome(picture: Picture, wording: &Wording) -> SharedString {
    match picture.table.game().status() {
        Status::Won => wording.global::<Words>().get_won(),
        Status::Lost => wording.global::<Words>().get_lost(),
        _ => SharedString::new(),
    }
}

pub fn welcome(wording: &Wording) -> Text {
    let offers = [Offer::Course, Offer::Styles, Offer::Skins];
    Text::new(Topic::Welcome, wording.global::<Questions>().get_welcome(), offers)
}

/// What holds for as long as the table is as it is.
pub fn notice(table: &Table, is_deal_slow: bool, wording: &Wording) -> Option<Text> {
    let (sentence, offer) = if table.daily_set_aside().is_some() {
        (wording.global::<Questions>().get_daily_set_aside(), Some(Offer::TakeBack))
    } else if let Some(text) = of_picking(table, is_deal_slow, wording) {
        return Some(text);
    } else if is_deal_slow {
        (wording.global::<Words>().get_dealing(), None)
    } else {
        let day = table.game().awaited_start().and(table.game().record().daily)?;
        (wording.global::<Words>().invoke_start_at_mark(day.to_string().into()), None)
    };
    Some(Text::new(Topic::Notice, sentence, offer))
}

fn of_picking(table: &Table, is_slow: bool, wording: &Wording) -> Option<Text> {
    let filter = table.game().record().rules.filter?;
    match table.picking()? {
        Picking::Searching if is_slow => {
            Some(Text::new(Topic::Notice, picking::searching(wording, filter), [Offer::FilterOff]))
        }
        Picking::Unmet(unmet) => {
            let reason = picking::reason(wording, filter, unmet);
            let text = Text::new(Topic::Notice, reason, [Offer::ChangeFilter, Offer::FilterOff]);
            Some(Text { title: wording.global::<Picks>().get_unmet(), ..text })
        }
        Picking::Searching | Picking::Ready(_) => None,
    }
}

pub fn question(parts: &Parts, wording: &Wording) -> Option<Text> {
    let ask = wording.global::<Questions>();
    let (title, cost, action) = if parts.table.has_a_question() {
        (ask.get_give_up_daily(), ask.get_cost_of_leaving(), ask.get_give_up())
    } else {
        let (cost, action) = match parts.coach.question()? {
            ToCoach::ToggleOverlay => (ask.get_cost_of_help(), ask.get_odds()),
            ToCoach::ToggleSolver => (ask.get_cost_of_help(), ask.get_solver()),
            ToCoach::Undo => (ask.get_cost_of_help(), ask.get_undo()),
            ToCoach::Analyse => (ask.get_cost_of_help(), ask.get_analyse()),
            ToCoach::RevealCode | ToCoach::RevealLink => (ask.get_cost_of_mines(), ask.get_copy()),
            _ => (ask.get_cost_of_help(), ask.get_hint()),
        };
        let is_daily = parts.table.game().record().daily.is_some();
        (if is_daily { ask.get_give_up_medal() } else { ask.get_give_up_score() }, cost, action)
    };
    Some(Text { title, action, ..Text::new(Topic::Question, cost, [Offer::Decline, Offer::Agree]) })
}

/// A player who wants no card is told only what is news, and in a line. A daily board always has one.
pub fn of_win(won: &Won, parts: &Parts, wording: &Wording) -> Text {
    let card = won.card(wording, parts);
    let is_in_the_scores = won.win.standing.is_some_and(|it| it.rank <= TOP);
    let offers = match won.daily {
        Some(DailyWin { next_board: Some(_), .. }) => [Offer::NextDaily, Offer::CopyResult],
        Some(_) => [Offer::CopyResult, Offer::Calendar],
        None if !parts.library.settings().win_dialog => {
            return Text::new(Topic::Hint, card.in_brief(wording), None);
        }
        None if parts.table.race().is_some() => [Offer::SecondTry, Offer::NewGame],
        None if is_in_the_scores => [Offer::PlayAgain, Offer::Scores],
        None => [Offer::PlayAgain, Offer::Watch],
    };
    let next = won.daily.and_then(|daily| daily.next_board).map(|board| {
        wording.global::<Wins>().invoke_next_board(wording.category(Some(Category::classic(board))))
    });
    Text {
        action: next.unwrap_or_default(),
        ..Text::new(Topic::Win, card.in_full(wording), offers)
    }
}

fn proof_offers(proof: &Proof, walk: ProofCursor) -> Vec<Offer> {
    let back = walk.0.filter(|_| ProofCursor::length(proof) > 1).map(|_| Offer::Back);
    let on = match walk.0 {
        None => Offer::Why,
        Some(_) if walk.is_at_end(proof) => Offer::Dismiss,
        Some(_) => Offer::Next,
    };
    back.into_iter().chain([on]).collect()
}

fn of_loss(table: &Table, lost: &Moment, walk: ProofCursor, wording: &Wording) -> Text {
    let game = table.game();
    let undo = game.can_undo().then_some(Offer::Undo);
    let keeps_its_board = game.record().daily.is_some() || table.race().is_some();
    let again = if keeps_its_board { Offer::SecondTry } else { Offer::NewGame };
    let (title, verdict) = loss::message(wording, lost, game.record().rules.guesses);
    let (sentence, offers) = match (&lost.proof, walk.0) {
        (_, None) => {
            let why = (lost.proof.is_some() || lost.compares_guesses()).then_some(Offer::Why);
            (verdict, [Some(again), why, undo].into_iter().flatten().collect())
        }
        (Some(proof), _) if !walk.is_at_end(proof) => {
            (reasons::moment(wording, lost, walk), vec![Offer::Back, Offer::Next])
        }
        _ => {
            let offers = [Some(again), Some(Offer::Back), undo];
            (reasons::moment(wording, lost, walk), offers.into_iter().flatten().collect())
        }
    };
    let lesson = lost.lesson().map(|lesson| lessons::name(wording, lesson)).unwrap_or_default();
    Text { title, lesson, ..Text::new(Topic::Loss, sentence, offers) }
}

/// The solver's buttons stay between its steps, so that no click or key misses them.
pub fn of_advice(picture: Picture, wording: &Wording) -> Option<Text> {
    let text = advice(picture, wording);
    let Some(pace) = picture.coach.solver_pace().filter(|_| !picture.table.phase().is_paused())
    else {
        return text;
    };
    let hold = if pace.is_held { Offer::Resume } else { Offer::Hold };
    let offers = [hold, Offer::Step, Offer::Slower, Offer::Faster];
    let sentence = text.unwrap_or_default().sentence;
    Some(Text {
        speed: pace.speed().to_string().into(),
        ..Text::new(Topic::Hint, sentence, offers)
    })
}

fn advice(picture: Picture, wording: &Wording) -> Option<Text> {
    let (say, game) = (wording.global::<Sayings>(), picture.table.game());
    let guesses = game.record().rules.guesses;
    let sentence = match picture.advice()? {
        Advice::Start => match Start::of(game).promise {
            Deal::Classic => say.get_start_in_corner(),
            Deal::Opening => say.get_start_inside(),
            Deal::NoGuess => say.get_start_anywhere(),
        },
        Advice::Thinking => say.get_thinking(),
        Advice::TooHard => say.get_too_hard(),
        Advice::Hint(Hint::Cleared, _) => say.get_cleared(),
        Advice::Hint(Hint::Guess(_), _) if guesses != Guesses::Classic => say.get_safe_guess(),
        Advice::Hint(Hint::Guess(guess), _) => reasons::guess(wording, guess),
        Advice::Hint(Hint::Proof(proof), walk) => {
            let has_wrong_flag = proof.safe.iter().any(|&cell| game.square(cell) == Square::Flag);
            let sentence = reasons::hint(wording, proof, *walk, has_wrong_flag);
            return Some(Text::new(Topic::Hint, sentence, proof_offers(proof, *walk)));
        }
        Advice::Verdict(lost, walk) => return Some(of_loss(picture.table, lost, *walk, wording)),
    };
    Some(Text::new(Topic::Hint, sentence, None))
}
