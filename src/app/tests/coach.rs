use engine::analysis::{Finding, Pattern, Verdict};

use super::*;

/// Opening the bottom row leaves a 1-2-1 below the top one.
const WALL: &str = ".*.*./...../.....";

impl App {
    pub(super) fn lose_by_mistake() -> Self {
        let mut app = Self::warned(WALL);
        app.left(0, 2);
        app.wait(400);
        app.left(1, 0);
        app
    }

    fn has_verdict(&self) -> bool {
        matches!(self.parts().picture().advice(), Some(Advice::Verdict(..)))
    }

    fn watch_the_solver(&mut self) {
        self.send(ToCoach::ToggleSolver);
        for _ in 0..1000 {
            self.think();
            self.wait(100);
        }
        assert!(!self.parts().coach.is_solver_playing());
    }
}

#[test]
fn a_loss_gets_its_verdict_its_proof_and_a_place_in_the_history() {
    let mut app = App::lose_by_mistake();
    app.think();
    assert!(app.has_verdict());
    assert_eq!(app.parts().picture().marks(), []);
    app.send(ToCoach::Hint);
    assert!(app.parts().picture().marks().contains(&(Cell::new(1, 0), Mark::Mine)));
    assert_eq!(app.picture(), ".X.../11211/00000");
    let recorded = |app: &App| app.parts().library.history().to_vec();
    app.think();
    assert!(recorded(&app)[0].verdict.is_some());
    let [game] = recorded(&app)[..] else { panic!() };
    assert_eq!((game.verdict, game.missed), (Some(Verdict::Mistake), Some(Pattern::OneTwoOne)));

    app.send(ToCoach::Undo);
    assert_eq!(
        (app.picture().as_str(), app.parts().picture().marks()),
        ("...../11211/00000", vec![])
    );
    assert_eq!(app.game().credit(), engine::rules::Credit::Practice);
}

#[test]
fn a_verdict_that_is_off_or_late_stays_away() {
    let mut app = App::lose_by_mistake();
    app.send(ToTable::Retry);
    app.configure(|settings| settings.verdict = false);
    app.left(0, 2);
    app.left(1, 0);
    app.think();
    assert_eq!(app.parts().picture().advice(), None);
    app.send(ToCoach::Hint);
    app.think();
    assert!(app.has_verdict());
}

#[test]
fn the_review_of_a_loss_opens_just_before_the_fatal_move() {
    let mut app = App::lose_by_mistake();
    app.send(ToViewer::WatchLast);
    app.think();
    assert!(app.parts().viewer.playback().is_some_and(|watching| watching.review.is_some()));
    let watching = app.playback();
    assert_eq!(watching.moment().map(|moment| &moment.finding), Some(&Finding::Mistake));
    assert_eq!((watching.game().status(), watching.ms()), (Status::Playing, 400));
    app.send(ToViewer::Step { forwards: false });
    assert_eq!(app.playback().next(), Some(Next::First));
    app.send(ToViewer::VisitNeighbour { later: true });
    assert_eq!(app.playback().marks(), [(Cell::new(1, 0), Mark::Risk)]);
    app.send(ToViewer::Explain { forwards: true });
    assert!(app.playback().marks().contains(&(Cell::new(3, 0), Mark::Mine)));
}

#[test]
fn the_solver_wins_past_wrong_flags_and_that_is_help() {
    let mut app = App::warned(WALL);
    app.configure(|settings| settings.marks = true);
    app.left(0, 2);
    app.right(0, 0);
    app.watch_the_solver();
    assert_eq!(app.parts().library.history()[0].result, Outcome::Helped);
}

#[test]
fn the_solver_begins_a_game_and_stops_at_a_click() {
    let mut app = App::launch(Some(Board::BEGINNER), Some(3));
    app.configure(|settings| settings.warned_of_help = true);
    app.send(ToLibrary::SetNoGuess(Some(None)));
    app.send(ToCoach::ToggleSolver);
    app.think();
    assert!(!app.parts().picture().marks().is_empty());
    app.left(3, 3);
    let before = app.picture();
    app.wait(5000);
    app.think();
    assert_eq!((app.parts().coach.is_solver_playing(), app.picture()), (false, before));
    app.watch_the_solver();
    assert_eq!(app.game().status(), Status::Won);
}
