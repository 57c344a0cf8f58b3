//! Playing the ladder's levels.

use engine::analysis::{Claim, Climb, LevelPlay, Station};
use engine::solver::Hint;

use super::*;

impl App {
    fn open_level(&mut self, number: u32) {
        self.send(ToPath::Open(Some(Station::Level(number))));
        self.think();
    }

    fn at_level(number: u32) -> Self {
        let mut app = Self::launch(None, None);
        app.load();
        app.open_level(number);
        app
    }

    fn level(&self) -> &LevelRun {
        let Page::Level(run) = self.parts().path.page() else { panic!("no level is open") };
        run
    }

    fn level_play(&self) -> &LevelPlay {
        self.level().play().unwrap()
    }

    fn climb(&self) -> &Climb {
        &self.parts().path.deck().unwrap().climb
    }

    fn in_level(&mut self, command: ToLevel) -> Vec<Sound> {
        self.send(ToPath::Level(command));
        self.sounds()
    }

    fn play_claim(&mut self, Claim { cell, is_mine }: Claim) -> Vec<Sound> {
        let target = Target::Clicked(cell);
        self.in_level(if is_mine { ToLevel::Flag(target) } else { ToLevel::Open(target) })
    }

    /// Finds a claim that is true, and is proved or not.
    fn true_claim(&self, is_mine: bool, is_proved: bool) -> Option<Claim> {
        let play = self.level_play();
        let covered = play.size().cells().filter(|&cell| play.is_covered(cell));
        let mut claims = covered.map(|cell| Claim { cell, is_mine }).filter(|&it| play.is_true(it));
        claims.find(|&it| play.proves(it) == Ok(is_proved))
    }

    fn clear_level(&mut self) -> Vec<Sound> {
        let mut sounds = Vec::new();
        while let Some(claim) = self.true_claim(false, true) {
            sounds = self.play_claim(claim);
        }
        sounds
    }

    fn ask_for_hint(&mut self) -> Vec<Claim> {
        self.in_level(ToLevel::Explain { forwards: true });
        let LevelHint::Shown(Hint::Proof(proof), _) = self.level().hint() else {
            panic!("no hint in level {}", self.level().number())
        };
        proof.cells().map(|cell| Claim { cell, is_mine: proof.mines.contains(&cell) }).collect()
    }
}

#[test]
fn a_lucky_move_and_a_wrong_one_are_refused_alike() {
    let mut app = App::at_level(1);
    let (lucky, before) = (app.true_claim(false, false).unwrap(), app.level_play().view());
    let wrong = Claim { is_mine: true, ..lucky };
    for (claim, mistakes) in [(lucky, 1), (lucky, 1), (wrong, 2)] {
        assert_eq!(app.play_claim(claim), [Sound::Wrong]);
        assert_eq!(
            (app.level().refused(), app.level().tile(claim.cell)),
            (Some(claim), Tile::Covered)
        );
        assert_eq!(app.level_play().save().mistakes, mistakes);
    }
    assert_eq!(app.level_play().view(), before);
}

#[test]
fn a_level_outlasts_a_kill_and_only_a_restart_wipes_its_mistakes() {
    let mut app = App::at_level(2);
    app.play_claim(app.true_claim(false, false).unwrap());
    app.ask_for_hint();
    app.play_claim(app.true_claim(false, true).unwrap());
    let save = app.level_play().save();
    assert_eq!((save.mistakes, save.hints), (1, 1));

    let mut app = app.kill();
    app.open_level(1);
    assert_eq!((app.climb().under_way(), app.level_play().is_begun()), (Some(2), false));
    app.open_level(2);
    assert_eq!(app.level_play().save(), save);
    app.in_level(ToLevel::Restart);
    let mut app = app.kill();
    app.open_level(2);
    assert!(!app.level_play().is_begun());
}

#[test]
fn a_cleared_level_keeps_its_best_stars_and_stays_out_of_the_history() {
    let mut app = App::at_level(1);
    for (slips, best) in [(true, 2), (false, 3), (true, 3)] {
        if slips {
            app.play_claim(app.true_claim(true, false).unwrap());
        }
        assert_eq!(app.clear_level(), [Sound::Win]);
        assert_eq!((app.climb().stars(1), app.climb().save(1)), (best, None));
        app.in_level(ToLevel::Restart);
    }
    let mut app = app.kill();
    app.open_level(1);
    assert_eq!((app.climb().stars(1), app.climb().under_way(), app.results()), (3, None, vec![]));
}

#[test]
fn a_hint_counts_once_however_far_it_is_walked_and_even_after_a_kill() {
    let mut app = App::at_level(1);
    let claims = app.ask_for_hint();
    assert!(!app.level().marks().is_empty());
    for forwards in [true, false, false, true, true, true, true] {
        app.in_level(ToLevel::Explain { forwards });
    }
    let mut app = app.kill();
    app.open_level(1);
    assert_eq!(app.ask_for_hint(), claims);
    app.play_claim(claims[0]);
    assert_eq!((app.level_play().save().hints, app.level().marks()), (1, vec![]));
}

#[test]
fn a_move_drops_the_hint_that_was_being_worked_out() {
    let mut app = App::at_level(1);
    app.send(ToPath::Level(ToLevel::Explain { forwards: true }));
    app.play_claim(app.true_claim(false, true).unwrap());
    assert_eq!((app.level().hint(), app.level_play().save().hints), (&LevelHint::None, 0));
}

#[test]
fn moves_that_come_while_one_is_judged_are_made_after_it() {
    let mut app = App::at_level(1);
    let [guess, proved] = [false, true].map(|it| app.true_claim(false, it).unwrap().cell);
    for cell in [guess, proved] {
        app.send(ToPath::Level(ToLevel::Open(Target::Clicked(cell))));
    }
    assert!(!app.level_play().is_begun());
    assert_eq!(app.sounds(), [Sound::Wrong, Sound::Open]);
    assert_eq!([guess, proved].map(|cell| app.level_play().is_covered(cell)), [true, false]);
}

#[test]
fn hints_alone_clear_a_level_without_a_mistake() {
    for number in [1, 40, 100] {
        let mut app = App::at_level(number);
        while !app.level_play().is_cleared() {
            for claim in app.ask_for_hint() {
                app.play_claim(claim);
            }
            assert_eq!(app.level_play().save().mistakes, 0);
        }
        assert_eq!(app.climb().stars(number), 1);
    }
}

#[test]
fn a_key_makes_no_move_on_a_cell_that_is_not_pointed_out() {
    let mut app = App::at_level(1);
    assert_eq!(app.in_level(ToLevel::Open(Target::Key { pointer: None })), []);
    assert_eq!(app.level().cursor(), Some(app.level_play().size().centre()));
    assert_eq!(app.in_level(ToLevel::Flag(Target::Clicked(Cell::new(200, 200)))), []);
    assert!(!app.level_play().is_begun());
}

#[test]
fn there_is_no_level_0() {
    let mut app = App::at_level(0);
    assert!(app.level().is_missing());
    assert_eq!(app.in_level(ToLevel::Restart), []);
}

#[test]
fn pencil_marks_are_saved_with_their_level_and_stay_rubbed_out() {
    let mut app = App::at_level(1);
    let marks = [0, 2].map(|pencil| (app.true_claim(false, false).unwrap().cell, pencil));
    for kept in [&marks[..], &marks[1..], &[]] {
        let kept = engine::analysis::PencilMarks::of(kept.iter().copied());
        app.in_level(ToLevel::Pencil(kept));
        app = app.restart();
        app.load();
        app.open_level(1);
        assert_eq!(app.level_play().save().pencil, kept);
    }
}
