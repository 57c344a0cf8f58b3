use super::*;
use crate::analysis::{Finding, LESSONS, Outcome, Pattern, Verdict};

/// Opening the bottom row leaves a 1-2-1 below the top one.
const WALL: &str = ".*.*./...../.....";

impl Table {
    fn lose_by_mistake() -> Self {
        let mut table = Self::warned(WALL);
        table.left(0, 2);
        table.wait(400);
        table.left(1, 0);
        table
    }

    fn has_verdict(&self) -> bool {
        matches!(self.app.advice(), Some(Advice::Verdict { .. }))
    }

    fn card(&self) -> Option<&str> {
        self.app.drilling().map(|drilling| drilling.card.as_str())
    }

    fn watch_the_solver(&mut self) {
        self.app.toggle_solver(self.now);
        while self.app.is_solver_playing() {
            self.app.take_effects(self.now);
            self.wait(100);
            self.app.tick(self.now);
        }
    }
}

#[test]
fn a_loss_gets_its_verdict_its_proof_and_a_place_in_the_history() {
    let mut table = Table::lose_by_mistake();
    table.think(Table::has_verdict);
    assert_eq!(table.app.marks(), []);
    table.app.hint(table.now);
    assert!(table.app.marks().contains(&(Cell::new(1, 0), Mark::Mine)));
    assert_eq!(table.picture(), ".X.../11211/00000");
    let recorded = |table: &Table| table.app.ledger().history(table.app.player().id).to_vec();
    table.think(|table| recorded(table)[0].verdict.is_some());
    let [game] = recorded(&table)[..] else { panic!() };
    assert_eq!((game.verdict, game.missed), (Some(Verdict::Mistake), Some(Pattern::OneTwoOne)));

    table.app.undo(table.now);
    assert_eq!((table.picture().as_str(), table.app.marks()), ("...../11211/00000", vec![]));
    assert!(table.app.game().record().practice);
}

#[test]
fn a_verdict_that_is_off_or_late_stays_away() {
    let mut table = Table::lose_by_mistake();
    table.app.retry(table.now);
    table.configure(|settings| settings.verdict = false);
    table.left(0, 2);
    table.left(1, 0);
    // The thinker answers in order, so whatever it had to say comes before this.
    table.app.thinker.ask(thinker::Question::Odds(table.app.game().view()));
    let answer = std::iter::repeat_with(|| table.app.thinker.next_answer()).flatten().next();
    assert!(matches!(answer, Some(Answer::Odds(_))) && table.app.advice().is_none());
    table.app.hint(table.now);
    table.think(Table::has_verdict);
}

#[test]
fn the_review_of_a_loss_opens_just_before_the_fatal_move() {
    let mut table = Table::lose_by_mistake();
    table.app.watch_last_game();
    table.think(|table| table.app.watching().is_some_and(|watching| watching.review.is_some()));
    let watching = table.app.watching_mut().unwrap();
    assert_eq!(watching.moment().map(|moment| &moment.finding), Some(&Finding::Mistake));
    assert_eq!((watching.game().status(), watching.ms()), (Status::Playing, 400));
    watching.step(false);
    assert_eq!(watching.next(), Some(Next::First));
    watching.visit_neighbour(true);
    assert!(watching.marks().contains(&(Cell::new(3, 0), Mark::Mine)));
}

#[test]
fn the_solver_wins_past_wrong_flags_and_that_is_help() {
    let mut table = Table::warned(WALL);
    table.configure(|settings| settings.marks = true);
    table.left(0, 2);
    table.right(0, 0);
    table.watch_the_solver();
    assert_eq!(table.app.ledger().history(table.app.player().id)[0].result, Outcome::Helped);
}

#[test]
fn the_solver_begins_a_game_and_stops_at_a_click() {
    let mut table = Table::launch(Some(Board::BEGINNER), Some(3));
    table.configure(|settings| settings.warned_of_help = true);
    table.app.set_no_guess(Some(None));
    table.app.toggle_solver(table.now);
    table.think(|table| !table.app.marks().is_empty());
    table.left(3, 3);
    let before = table.picture();
    table.wait(5000);
    table.app.tick(table.now);
    assert_eq!((table.app.is_solver_playing(), table.picture()), (false, before));
    table.watch_the_solver();
    assert_eq!(table.app.game().status(), Status::Won);
}

#[test]
fn a_death_comes_back_as_a_drill_and_progress_is_kept() {
    let mut table = Table::lose_by_mistake().restart();
    table.app.refresh();
    table.app.open_drills();
    table.think(|table| table.card().is_some() && table.app.deck().unwrap().own().count() == 1);
    assert_eq!(table.card(), Some("full"));
    for cell in table.app.drilling().unwrap().puzzle.proof.mines.clone() {
        table.app.answer_drill(cell, true);
    }
    assert_eq!(table.app.drilling().unwrap().attempt(), Attempt::Solved);

    table.app.next_drill();
    table.think(|table| table.card() != Some("full"));
    let own = table.card().unwrap().to_string();
    assert!(LESSONS.iter().all(|lesson| lesson.name != own));
    table.app.answer_drill(Cell::new(1, 0), false);
    table.app.answer_drill(Cell::new(0, 0), false);
    let drilling = table.app.drilling().unwrap();
    assert_eq!(drilling.attempt(), Attempt::Wrong(Cell::new(1, 0), Some(true)));
    assert!(drilling.marks().contains(&(Cell::new(2, 1), Mark::Number)));

    let mut table = table.restart();
    table.app.open_drills();
    table.think(|table| table.app.deck().is_some());
    let progress =
        |card| table.app.deck().map(|deck| (deck.progress(card).tries, deck.progress(card).misses));
    assert_eq!((progress("full"), progress(&own)), (Some((1, 0)), Some((1, 1))));

    let other = table.app.add_player("Other").unwrap();
    table.app.switch_player(other, table.now);
    table.think(|table| table.app.deck().is_some_and(|deck| deck.own().count() == 0));
}
