//! A step of a proof as a sentence. It names each mark that `app/marks.rs` lays.

use engine::solver::{Amount, Clue, LETTERS, Part, Pattern, Proof, Reason, Source, Step};
use markup::{Bound, Steps};
use slint::SharedString;

use super::Wording;
use crate::app::Walk;

struct Speaker<'a> {
    wording: &'a Wording,
    say: Steps<'a>,
    step: &'a Step,
}

/// Absent if no step is shown.
pub fn sentence(wording: &Wording, proof: &Proof, walk: Walk) -> Option<SharedString> {
    let (slide, say) = (walk.step(proof)?, wording.global::<Steps>());
    let (step, speaker) =
        (slide.step, Speaker { wording, say: wording.global(), step: slide.step });
    let text = if slide.is_conclusion {
        say.invoke_conclusion(speaker.finding())
    } else if step.refutes {
        say.invoke_contradiction(speaker.grounds())
    } else {
        let follows = step.supposed.is_some() && step.reason != Reason::Suppose;
        say.invoke_sentence(speaker.grounds(), speaker.finding(), follows)
    };
    let mut letters = text.chars();
    let text: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    Some(say.invoke_numbered(walk.0? as i32 + 1, Walk::length(proof) as i32, text.into()))
}

fn bound(amount: Amount) -> Bound {
    match amount {
        Amount::Exactly(_) => Bound::Exactly,
        Amount::AtLeast(_) => Bound::AtLeast,
        Amount::AtMost(_) => Bound::AtMost,
    }
}

pub fn letter(letter: u8) -> SharedString {
    LETTERS[usize::from(letter)].into()
}

impl Speaker<'_> {
    fn number(&self, clue: Clue) -> SharedString {
        let frame = self.step.clues().iter().position(|&own| own == clue).unwrap_or(0);
        self.say.invoke_number(frame as i32, clue.shown.into())
    }

    fn needs(&self, clue: Clue) -> SharedString {
        self.say.invoke_needs(self.number(clue), clue.need.into(), clue.need != clue.shown as i8)
    }

    fn mines(&self, amount: Amount) -> SharedString {
        self.say.invoke_mines(bound(amount), amount.number())
    }

    fn name(&self, part: &Part) -> SharedString {
        match part.source {
            Source::Number(clue) => self.number(clue),
            Source::Group(group) => self.say.invoke_group(letter(group)),
        }
    }

    fn holds(&self, part: &Part) -> SharedString {
        match part.source {
            Source::Number(clue) => self.needs(clue),
            Source::Group(_) => self.say.invoke_holds(self.name(part), self.mines(part.mines)),
        }
    }

    fn all(&self, mut names: Vec<SharedString>) -> SharedString {
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last
        } else {
            self.say.invoke_pair(self.wording.list(names.into_iter()), last)
        }
    }

    fn named(&self, grounds: SharedString) -> SharedString {
        let name = match self.step.pattern {
            Pattern::OneOne => "1-1",
            Pattern::OneTwo => "1-2",
            Pattern::OneTwoOne => "1-2-1",
            Pattern::OneTwoTwoOne => "1-2-2-1",
            _ => return grounds,
        };
        self.say.invoke_pattern(name.into(), self.step.is_reduced(), grounds)
    }

    fn tally(&self, left: i32, parts: &[Part], taken: Amount, others: i32) -> SharedString {
        if parts.is_empty() {
            return self.say.invoke_count(left, others);
        }
        let (terms, sum) =
            (parts.iter().map(|part| part.mines.number().to_string()), taken.number());
        let figure = if parts.len() > 1 {
            format!("{} = {sum}", terms.collect::<Vec<_>>().join(" + "))
        } else {
            sum.to_string()
        };
        let term = |(own, part): (u8, &Part)| match part.source {
            Source::Number(clue) => self.say.invoke_term(self.needs(clue), letter(own)),
            Source::Group(_) => self.holds(part),
        };
        let terms = self.all(self.step.lettered().into_iter().map(term).collect());
        let (taken, goes_on) = (
            self.say.invoke_bounded(bound(taken), figure.into()),
            !self.step.counted_before().is_empty(),
        );
        let tally = self.say.invoke_tally(terms, taken, left, goes_on);
        match left - sum {
            ..0 if self.step.refutes => self.say.invoke_too_many(tally),
            rest => {
                self.say.invoke_leaving(tally, format!("{left} − {sum} = {rest}").into(), others)
            }
        }
    }

    fn grounds(&self) -> SharedString {
        let (say, step) = (&self.say, self.step);
        match &step.reason {
            &Reason::Single(clue) if clue.need == 0 => {
                say.invoke_satisfied(self.number(clue), clue.shown.into())
            }
            &Reason::Single(clue) => say.invoke_full(self.needs(clue), clue.room.into()),
            Reason::Wall(clues) => self.named(say.invoke_wall(
                self.all(clues.iter().map(|&it| self.number(it)).collect()),
                clues.len() > 3,
            )),
            Reason::Overlap { limit, shared, whole, .. } => self.named(say.invoke_overlap(
                self.holds(limit),
                self.mines(*shared),
                step.dotted.len() as i32,
                self.holds(whole),
            )),
            Reason::Tally { left, parts, taken, others } => {
                self.tally(*left, parts, *taken, *others as i32)
            }
            Reason::Suppose => say.invoke_suppose(step.supposed.is_some_and(|it| it.1)),
            &Reason::Broken(clue) if clue.need < 0 => {
                say.invoke_overfull(self.number(clue), i32::from(clue.shown) - i32::from(clue.need))
            }
            &Reason::Broken(clue) => say.invoke_cramped(self.needs(clue), clue.room.into()),
            Reason::Ways { left } => say.invoke_ways(left.unwrap_or(-1)),
        }
    }

    fn finding(&self) -> SharedString {
        let (step, safe, mines) = (self.step, self.step.safe.len(), self.step.mines.len());
        let verdict =
            |safe, mines| self.say.invoke_verdict(safe as i32, mines as i32, step.is_supposed());
        match &step.reason {
            Reason::Overlap {
                rest: Some(Part { source: Source::Group(group), mines, .. }),
                ..
            } => self.say.invoke_rest(letter(*group), self.mines(*mines)),
            Reason::Overlap { limit, .. } if safe > 0 && mines > 0 => {
                self.say.invoke_spent(verdict(0, mines), self.name(limit), verdict(safe, 0))
            }
            _ => verdict(safe, mines),
        }
    }
}
