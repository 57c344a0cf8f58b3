use engine::analysis::{Finding, Pattern, Verdict};
use engine::rules::{Action, Deal, Entry, Rules, View};
use engine::solver::{self, Chance, Hint, Proof, Prover};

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
            self.wait(1000);
        }
        assert!(!self.parts().coach.is_solver_playing());
    }
}

#[test]
fn a_loss_gets_its_verdict_its_proof_and_a_place_in_the_history() {
    let mut app = App::lose_by_mistake();
    app.think();
    assert!(app.has_verdict());
    assert_eq!(app.parts().picture().marks(), [0, 2].map(|x| (Cell::new(x, 0), Mark::Safe)));
    for _ in 0..3 {
        app.send(ToCoach::Hint);
    }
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
    for _ in 0..3 {
        app.send(ToViewer::Explain { forwards: true });
    }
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
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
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

#[test]
fn the_solver_leaves_time_to_read_and_can_be_held_stepped_and_hurried() {
    let mut app = App::launch(Some(Board::INTERMEDIATE), Some(3));
    app.configure(|settings| settings.warned_of_help = true);
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
    app.send(ToCoach::ToggleSolver);
    app.think();
    let moves_on = |app: &mut App, commands: &[ToCoach], ms| {
        let before = app.parts().picture().advice().cloned();
        for &command in commands {
            app.send(command);
        }
        app.wait(ms);
        app.think();
        assert!(app.parts().coach.is_solver_playing());
        app.parts().picture().advice() != before.as_ref()
    };
    assert!(!moves_on(&mut app, &[], 2900));
    assert!(moves_on(&mut app, &[], 3100));
    assert!(!moves_on(&mut app, &[ToCoach::ToggleHold], 60_000));
    assert!(moves_on(&mut app, &[ToCoach::StepSolver], 0));
    assert!(!moves_on(&mut app, &[], 60_000));
    assert!(moves_on(&mut app, &[ToCoach::ToggleHold], 0));
    assert!(!moves_on(&mut app, &[ToCoach::ChangeSpeed(-9)], 5900));
    assert!(moves_on(&mut app, &[ToCoach::ChangeSpeed(9)], 0));
    assert!(moves_on(&mut app, &[], 400));
}

/// Checks the marks of each slide against the exact odds, and tells whether anything was supposed.
fn check_slides(view: &View, proof: &Proof) -> bool {
    let odds = solver::solve(view).unwrap();
    let lead = marks::of_hint(&Hint::Proof(proof.clone()), ProofCursor(None));
    let gives_away = |it: &(Cell, Mark)| matches!(it.1, Mark::Safe | Mark::Mine);
    assert!(!lead.is_empty() && !lead.iter().any(gives_away), "{proof:?}");
    let (mut supposed_before, mut found, mut has_supposed) = (Vec::new(), Vec::new(), false);
    for place in 0..ProofCursor::length(proof) {
        let slide = ProofCursor(Some(place)).step(proof).unwrap();
        let marks = marks::of_step(slide.clone());
        let (mut supposed, mut middles) = (Vec::new(), Vec::new());
        for &(cell, mark) in &marks {
            match mark {
                Mark::Safe => assert_eq!(odds.chance(cell), Some(Chance::Safe)),
                Mark::Mine | Mark::Found => assert_eq!(odds.chance(cell), Some(Chance::Mine)),
                Mark::WouldBe(is_mine) => supposed.push((cell, is_mine)),
                Mark::Group(_) | Mark::Groups(..) => {}
                _ => continue,
            }
            assert!(!middles.contains(&cell), "one mark hides another in {marks:?}");
            middles.push(cell);
        }
        for &(letter, cells) in &slide.groups {
            let is_accounted_for = |&(cell, mark): &(Cell, Mark)| match mark {
                Mark::Group(shown) => shown == letter || !cells.contains(&cell),
                _ => true,
            };
            assert!(marks.iter().all(is_accounted_for), "a group hides another in {marks:?}");
        }
        assert!(found.iter().all(|it| marks.contains(it)), "{slide:?}");
        found = marks.iter().copied().filter(gives_away).collect();

        if slide.is_conclusion {
            assert!(marks.iter().all(gives_away), "{slide:?}");
        } else {
            assert!(supposed_before.iter().all(|it| supposed.contains(it)));
        }
        has_supposed |= !supposed.is_empty();
        supposed_before = supposed;
    }
    assert_eq!((supposed_before, found.len()), (vec![], proof.cells().count()));
    has_supposed
}

/// Hints, verdicts, the viewer, the drills and the analysis board all draw a proof by these marks.
#[test]
fn a_tick_or_a_mine_is_only_ever_drawn_on_a_certain_cell() {
    let (mut proofs, mut suppositions) = (0, 0);
    for seed in 0..400 {
        let (board, start) = (Board::new(9, 9, 22).unwrap(), Cell::new(4, 4));
        let layout = Deal::Opening.lay(board, start, &mut Dice::seeded(seed, 0));
        let mut game = Game::on(layout.clone(), Rules::default(), Origin::Seed);
        let mut safe = vec![start];
        while !safe.is_empty() {
            for cell in safe.drain(..) {
                game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
            }
            let view = game.view();
            let is_safe = |cell| view.number(cell).is_none() && !layout.is_mine(cell);
            match Prover::new(&view, &[], start).unwrap().any(is_safe) {
                Some(proof) => {
                    suppositions += usize::from(check_slides(&view, &proof));
                    proofs += 1;
                    safe = proof.safe;
                }
                None => safe.extend(board.size().cells().find(|&cell| is_safe(cell))),
            }
        }
    }
    assert!(proofs > 5000 && suppositions >= 10, "{suppositions} in {proofs}");
}

#[test]
fn a_supposition_is_wiped_before_the_one_safe_cell_is_ticked() {
    let mut app = App::launch(None, None);
    app.configure(|settings| settings.warned_of_help = true);
    let recipe = "50F100331W4DQ9TGEEPMX22TT9".parse().unwrap();
    let mut app = app.restart_with(Launch { code: Some(recipe), ..Launch::default() });
    app.load();
    let mut has_supposed = false;
    for _ in 0..10 {
        app.send(ToCoach::Hint);
        app.think();
        let Some(Advice::Hint(Hint::Proof(proof), _)) = app.parts().picture().advice() else {
            panic!()
        };
        has_supposed |= check_slides(&app.game().view(), proof);
    }
    assert!(has_supposed && matches!(app.parts().picture().marks()[..], [(_, Mark::Safe)]));
}
