use engine::rules::{Deal, Grade};

use super::*;

impl App {
    fn hint(&mut self) -> Vec<Mark> {
        self.send(ToCoach::Hint);
        self.think();
        assert!(self.parts().picture().advice() != Some(&Advice::Thinking));
        self.parts().picture().marks().into_iter().map(|(_, mark)| mark).collect()
    }

    pub(super) fn warned(rows: &str) -> Self {
        let mut app = Self::on(rows);
        app.configure(|settings| settings.warned_of_help = true);
        app
    }
}

#[test]
fn the_first_help_ever_only_warns_and_costs_nothing() {
    let mut app = App::on("..*/...");
    app.left(0, 0);
    assert_eq!((app.hint(), app.parts().coach.question()), (vec![], Some(ToCoach::Hint)));
    app.left(2, 1);
    assert_eq!(app.results(), [(Outcome::Won, false)]);
}

#[test]
fn a_hint_says_where_to_look_before_its_steps_and_remembers_the_mines_it_showed() {
    let mut app = App::warned(".*../..../....");
    app.left(3, 2);
    assert_eq!(app.hint(), [Mark::Number(0)]);
    assert_eq!(app.hint(), [Mark::Number(0), Mark::Mine]);
    app.send(ToCoach::StepBack);
    assert_eq!(app.parts().picture().marks().len(), 1);
    app.hint();
    app.hint();
    assert_eq!(app.hint(), [Mark::Number(0), Mark::Safe, Mark::Found]);
    app.send(ToTable::TogglePause);
    assert_eq!(app.parts().picture().marks(), []);
    app.send(ToTable::TogglePause);
    app.left(0, 0);
    assert_eq!(
        (app.parts().picture().marks(), app.results()),
        (vec![], vec![(Outcome::Helped, false)])
    );
}

#[test]
fn the_overlay_follows_the_game_and_makes_it_helped() {
    let mut app = App::warned(".*../..../....");
    app.send(ToCoach::ToggleOverlay);
    app.left(0, 1);
    app.think();
    assert!(app.picture() == "%%ss/1%ss/%%ss");
    app.left(3, 2);
    app.think();
    assert!(app.picture() == "sm10/1110/0000");
    app.send(ToCoach::ToggleOverlay);
    assert_eq!(app.picture(), "..10/1110/0000");
    app.left(0, 0);
    assert_eq!(app.results(), [(Outcome::Helped, false)]);
}

#[test]
fn undo_takes_back_moves_but_not_the_first_opening_nor_the_help() {
    let mut app = App::warned("*../.../...");
    app.left(1, 1);
    app.left(1, 0);
    app.right(2, 2);
    for picture in [".1./.1./...", ".../.1./...", ".../.1./..."] {
        app.send(ToCoach::Undo);
        assert_eq!((app.picture().as_str(), app.game().mines_left()), (picture, 1));
    }
    app.left(2, 2);
    assert_eq!(app.results(), [(Outcome::Helped, false)]);
}

#[test]
fn a_loss_that_is_undone_counts_once_and_the_rest_is_practice() {
    let mut app = App::on("*../.../...");
    app.left(1, 1);
    app.wait(2000);
    app.left(0, 0);
    app.wait(9000);
    app.send(ToCoach::Undo);
    let mut app = app.restart();
    app.load();
    app.send(ToTable::TogglePause);
    assert_eq!((app.picture().as_str(), app.seconds()), (".../.1./...", 3));
    app.left(2, 2);
    assert!(app.think().iter().any(|cue| matches!(cue, Cue::Won(win) if win.game.practice)));
    assert_eq!(app.results(), [(Outcome::Lost, false)]);
    assert_eq!(app.restart().game().status(), Status::Ready);
}

#[test]
fn what_follows_an_undone_loss_is_judged_and_has_no_line_of_its_own() {
    let mut app = App::on("*../.../...");
    app.left(1, 1);
    for _ in 0..2 {
        app.left(0, 0);
        app.think();
        assert!(matches!(app.parts().picture().advice(), Some(Advice::Verdict { .. })));
        app.send(ToCoach::Undo);
    }
    app.send(ToTable::NewGame(None));
    let mut app = app.restart();
    app.load();
    assert_eq!((app.results(), app.game().status()), (vec![(Outcome::Lost, false)], Status::Ready));
}

#[test]
fn two_quick_first_clicks_deal_one_no_guess_board_whose_code_plays_it_again() {
    let mut app = App::launch(Some(Board::EXPERT), None);
    app.configure(|settings| settings.warned_of_help = true);
    app.send(ToLibrary::SetNoGuess(NoGuess::Graded(Grade::Chain)));
    app.left(0, 0);
    app.left(29, 15);
    app.wait(5000);
    assert_eq!(app.seconds(), 0);
    app.think();
    assert_eq!(app.game().record().rules.grade, Some(Grade::Chain));
    assert_eq!((app.game().start(), app.seconds()), (Some(Cell::new(0, 0)), 1));

    let (picture, layout) = (app.picture(), app.game().layout().cloned());
    app.send(ToCoach::RevealCode);
    let [Cue::Code(code)] = app.think()[..] else { panic!() };
    assert!(app.game().was_helped());
    let mut other = App::launch(None, None);
    other.send(ToTable::PlayCode(code.to_string().parse().unwrap()));
    other.think();
    assert_eq!((other.picture(), other.game().layout().cloned()), (picture, layout));
    assert_eq!(other.game().record().origin, Origin::Seed);
}

#[test]
fn without_a_no_guess_board_an_ordinary_one_is_only_offered() {
    let mut app = App::launch("2x2/1".parse().ok(), None);
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
    app.left(0, 0);
    let [Cue::NoBoard(failed)] = app.think()[..] else { panic!() };
    assert_eq!(app.picture(), "../..");
    app.send(ToTable::DealOrdinary(failed));
    assert_eq!((app.picture().as_str(), app.game().record().rules.deal), ("1./..", Deal::Classic));
}

#[test]
fn a_hint_on_a_fresh_board_marks_where_to_start_by_its_rules_and_costs_nothing() {
    let mut app = App::launch(Some(Board::EXPERT), None);
    let marks = |app: &App| app.parts().picture().marks();
    app.hint();
    assert_eq!(marks(&app), [(Cell::new(0, 0), Mark::Safe)]);
    app.send(ToLibrary::SetNoGuess(NoGuess::AnyGrade));
    app.hint();
    assert_eq!(marks(&app), [(Cell::new(3, 3), Mark::Safe)]);
    app.left(3, 3);
    app.think();
    assert_eq!((app.game().credit(), marks(&app)), (engine::rules::Credit::Full, vec![]));
}

#[test]
fn no_opening_is_promised_where_the_mines_leave_no_room() {
    let rules = engine::rules::Rules { deal: Deal::Opening, ..Default::default() };
    let promise = |mines| Start::of(&Game::new(Board::new(5, 5, mines).unwrap(), rules)).promise;
    assert_eq!([16, 17].map(promise), [Deal::Opening, Deal::Classic]);
}
