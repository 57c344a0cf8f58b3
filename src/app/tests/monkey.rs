//! Seeded random input, of every kind that the windows can give.

use std::collections::{HashMap, HashSet};

use engine::analysis::Theme;
use engine::rules::{Credit, Guesses, Sketch, Square};

use super::*;
use crate::store::Switch::{AutoFlags, ChordFlags, DimNumbers, HoldToFlag, NoFlags, ReduceNumbers};

const INPUTS: usize = 100_000;
const BOARDS: [&str; 6] = ["2x2/1", "3x3/8", "5x4/4", "9x9/10", "2x30/9", "12x9/14"];

impl App {
    fn play_at_random(&mut self, dice: &mut Dice, cell: Cell) {
        let button = [Button::Left, Button::Left, Button::Right, Button::Middle][dice.below(4)];
        let is_mine = self.game().layout().is_some_and(|layout| layout.is_mine(cell));
        let input = match dice.below(14) {
            // Mostly past the mines, so that games get somewhere.
            0..5 if is_mine => return self.right(cell.x, cell.y),
            0..5 => return self.left(cell.x, cell.y),
            5 => Input::Point(Some(cell).filter(|_| dice.below(9) > 0)),
            6 => Input::Press { button, shift: dice.below(5) == 0 },
            7 | 8 => Input::Release(button),
            9 => {
                Input::Step(dice.below(7) as i32 - 3, [i32::MIN, -1, 0, 1, i32::MAX][dice.below(5)])
            }
            10 => [Input::Wheel, Input::LetGo][dice.below(2)],
            _ => [Input::OpenKey, Input::MarkKey, Input::ChordKey][dice.below(3)],
        };
        self.send(ToTable::PointExactly(Place {
            x: 16 * i32::from(cell.x),
            y: 16 * i32::from(cell.y),
            cell: 16,
        }));
        self.input(input);
    }

    fn command_at_random(&mut self, dice: &mut Dice, cell: Cell) {
        let (coin, rare, players) =
            (dice.below(2) == 0, dice.below(8) == 0, self.parts().library.results().players());
        let player = players[dice.below(players.len())].id;
        let name = self.parts().library.free_name(["A", "B", ""][dice.below(3)], None);
        let command: Command = match (dice.below(52), name) {
            (0, _) => ToTable::NewGame(BOARDS[dice.below(BOARDS.len())].parse().ok()).into(),
            (1, _) => ToTable::Retry.into(),
            (2, _) => ToTable::TogglePause.into(),
            (3, _) => ToTable::InSight(!rare).into(),
            (4..8, _) => ToCoach::Hint.into(),
            (8, _) => ToCoach::ToggleOverlay.into(),
            (9 | 10, _) => ToCoach::Undo.into(),
            (11, _) => ToCoach::ToggleSolver.into(),
            (12, _) if rare => ToTable::Answer { gives_up: coin }.into(),
            (12, _) => if coin { ToCoach::Agree } else { ToCoach::Dismiss }.into(),
            (13, _) => if coin { ToCoach::RevealCode } else { ToCoach::RevealLink }.into(),
            (14, _) => ToLibrary::SetNoGuess(NoGuess::new(rare, None)).into(),
            (15, _) => {
                ToLibrary::configure(move |all| (all.marks, all.win_by_flags) = (coin, rare)).into()
            }
            (16, _) => ToLibrary::configure(move |all| {
                (all.click_chords, all.wheel_flags, all.opening) = (coin, !coin, coin)
            })
            .into(),
            (17, _) if rare => ToLibrary::configure(move |all| {
                (all.custom, all.filter) = (Some(Board::BEGINNER), "3bv=10+".parse().ok());
                all.filtered = coin;
            })
            .into(),
            (17, _) => ToViewer::WatchLast.into(),
            (18, _) => ToViewer::Play { from_here: coin }.into(),
            (19, _) => if coin { ToDrills::Open } else { ToDrills::Close }.into(),
            (20, _) => match rare {
                true => ToDrills::Review(dice.below(3)),
                false => ToDrills::Choose(
                    [Drill::Own, Drill::Own, Drill::Rush, Drill::Rated(Some(Theme::Pair))]
                        [dice.below(4)],
                ),
            }
            .into(),
            (21, _) => ToDrills::Next.into(),
            (22..26, _) => ToDrills::Exercise(ToExercise::Answer {
                cell: Some(cell).filter(|_| !rare),
                is_mine: coin,
            })
            .into(),
            (26, _) => ToDrills::Exercise(ToExercise::Explain { forwards: !rare }).into(),
            (27, name) if rare => match (dice.below(4), name) {
                (0, Ok(name)) => ToLibrary::AddPlayer(name),
                (0 | 1, _) => ToLibrary::SwitchTo(player),
                (2, _) => ToLibrary::RemovePlayer(player),
                _ => ToLibrary::ResetStatistics(player, Origins::Both),
            }
            .into(),
            (28, _) => ToDrills::Exercise(ToExercise::Step(1, -1)).into(),
            (29, _) => ToTable::TakeBack.into(),
            (30, _) => ToLibrary::SetGuesses(
                [Guesses::Classic, Guesses::Forgiving, Guesses::Strict][dice.below(3)],
            )
            .into(),
            (31, _) => {
                let switch =
                    [ChordFlags, AutoFlags, ReduceNumbers, DimNumbers, HoldToFlag, NoFlags]
                        [dice.below(6)];
                ToLibrary::configure(move |all| all.set(switch, rare)).into()
            }
            (32, _) if rare => {
                self.wait(DAY_MS * dice.below(2) as u64);
                let day = day_of(self.time().date - (DAY_MS * (dice.below(4) as u64 / 3)) as i64);
                ToLibrary::PlayDaily { day, board: Board::BEGINNER }.into()
            }
            (41, _) if (rare && coin) || self.parts().table.peek().is_some() => {
                "xyzzy".chars().for_each(|letter| self.send(ToTable::Typed(letter)));
                ToTable::Shift.into()
            }
            (42, _) if rare => ToEditor::Load(Sketch::of(self.game())).into(),
            (33, _) => ToViewer::Race.into(),
            (34 | 35, _) => ToViewer::Look(
                [Lens::Review, Lens::Waste, Lens::Plan, Lens::Compare][dice.below(4)],
            )
            .into(),
            (36, _) => ToViewer::KeepToCompare(coin).into(),
            (37, _) => if coin { ToCoach::StepBack } else { ToCoach::Analyse }.into(),
            (38, _) => ToViewer::Explain { forwards: coin }.into(),
            (39 | 40, _) => match dice.below(6) {
                0 => ToEditor::Point(cell),
                1 => ToEditor::Resize(engine::rules::Size { width: cell.x, height: cell.y }),
                2 => ToEditor::Explain { forwards: !rare },
                3 if rare => ToEditor::Play,
                3 => ToEditor::Undo,
                _ => ToEditor::Put {
                    shown: engine::rules::Shown::Open(dice.below(4) as u8),
                    moves_on: coin,
                },
            }
            .into(),
            (choice, _) => match choice % 5 {
                0 => ToViewer::Toggle,
                1 => ToViewer::Step { forwards: coin },
                2 => ToViewer::Seek(dice.below(120) as f32 / 100.0),
                3 => ToViewer::ChangeSpeed(if coin { 1 } else { -1 }),
                _ => ToViewer::VisitNeighbour { later: coin },
            }
            .into(),
        };
        self.send(command);
    }

    /// Looks at all that a window would draw.
    fn check(&self) {
        let (game, picture) = (self.game(), self.picture());
        let count =
            |square| game.size().cells().filter(|&cell| game.square(cell) == square).count();
        assert_eq!(game.mines_left(), game.board().mines() as i32 - count(Square::Flag) as i32);
        assert_eq!(game.status() == Status::Lost, count(Square::Hit) > 0);
        assert!(game.status().is_over() || !picture.contains(['*', 'X', 'x']), "{picture}");
        assert!(self.parts().picture().marks().iter().all(|&(cell, _)| game.size().contains(cell)));
        if game.status().is_over() {
            let again = Game::from_record(game.record());
            assert!(game.size().cells().all(|cell| again.square(cell) == game.square(cell)));
        }
        if let Some(watching) = self.parts().viewer.playback() {
            assert!(watching.ms() <= watching.length_ms());
            assert!(
                watching.marks().iter().all(|&(cell, _)| watching.game().size().contains(cell))
            );
        }
    }
}

/// Remembers every layout that has been on the screen or the clipboard. It looks only at what the
/// windows would show, and knows nothing of how the table keeps track.
#[derive(Default)]
struct Onlooker {
    /// By player and layout, the game that showed some of it, or `None` if all of it was shown.
    seen: HashMap<(PlayerId, Vec<String>), HashSet<Option<GameId>>>,
    /// The games whose position has been on the analysis board.
    analysed: HashSet<GameId>,
    last_position: Option<Sketch>,
    /// The game that was on the table at the last look.
    last_game: Option<GameId>,
    /// How often a game came to the table with its mines known.
    known_boards: usize,
}

impl Onlooker {
    fn watch(&mut self, app: &App, cues: &[Cue]) {
        let (parts, game) = (app.parts(), app.game());
        let (player, id) = (parts.library.player().id, parts.table.id());
        let mut see = |layout: Option<&Layout>, by: Option<GameId>| {
            if let Some(layout) = layout {
                self.seen.entry((player, layout.rows())).or_default().insert(by);
            }
        };
        for cue in cues {
            match cue {
                Cue::Link(layout) => see(Some(layout), None),
                Cue::Code(code) => {
                    see(game.layout().filter(|_| game.record().recipe == Some(*code)), None)
                }
                _ => {}
            }
        }
        see(parts.viewer.compared().and_then(|it| it.replay().record.layout.as_ref()), None);
        see(parts.viewer.game().and_then(|it| it.replay().record.layout.as_ref()), None);
        see(game.layout().filter(|_| parts.table.peek().is_some()), None);
        see(game.layout().filter(|_| game.status() != Status::Ready), Some(id));

        let position = parts.editor.sketch();
        let has_a_number = position.rows().concat().contains(|sign| ('1'..='8').contains(&sign));
        if self.last_position.replace(position.clone()).as_ref() != Some(position)
            && has_a_number
            && game.status() == Status::Playing
            && position.cells == Sketch::of(game).cells
            && position.size == game.size()
        {
            self.analysed.insert(id);
        }
        if self.last_game.replace(id) != Some(id) && self.knows_the_board(app) {
            self.known_boards += 1;
        }
    }

    fn knows_the_board(&self, app: &App) -> bool {
        let (player, id) = (app.parts().library.player().id, app.parts().table.id());
        let sightings =
            app.game().layout().and_then(|layout| self.seen.get(&(player, layout.rows())));
        self.analysed.contains(&id)
            || sightings.is_some_and(|all| all.iter().any(|&by| by != Some(id)))
    }

    /// A board that could be known never counts. A small one is dealt twice by chance alone.
    fn check(&self, app: &App) {
        let game = app.game();
        if game.credit() == Credit::Full && !game.status().is_over() && game.size().area() > 60 {
            assert!(!self.knows_the_board(app), "{:?}", game.record());
        }
    }
}

/// Returns the games that were played.
fn walk(seed: u64, inputs: usize) -> Vec<engine::analysis::Summary> {
    // Shown only if the test fails.
    println!("repeat this walk with SUREFOOT_WALK={seed}");
    let (mut app, mut dice) = (App::launch(None, Some(1)), Dice::seeded(seed, 0));
    let mut onlooker = Onlooker::default();
    for input in 1..=inputs {
        let size = app.game().size();
        let cell =
            Cell::new(dice.below(size.width.into()) as u8, dice.below(size.height.into()) as u8);
        match dice.below(8) {
            0 => app.command_at_random(&mut dice, cell),
            _ => app.play_at_random(&mut dice, cell),
        }
        app.wait(dice.below(300) as u64);
        // Answers come late, as they do from threads. A search on the narrow board is given up.
        let is_hopeless = app.parts().table.phase() == Phase::Dealing && size.height == 30;
        let cues =
            if dice.below(4) == 0 && !is_hopeless { app.think() } else { app.runner.catch_up() };
        onlooker.watch(&app, &cues);
        onlooker.check(&app);
        for cue in cues {
            match cue {
                Cue::Code(code) if dice.below(2) == 0 => app.send(ToTable::PlayCode(code)),
                cue => assert!(!matches!(cue, Cue::Notice(_)), "{cue:?}"),
            }
        }
        app.check();
        if input % 10_000 == 0 || input == inputs {
            app.think();
            app.send(ToTable::GiveUpReplaced);
            app.think();
            let played = app.parts().library.history().to_vec();
            app = app.restart();
            app.load();
            assert_eq!(app.parts().library.history(), played);
            app.send(ToTable::NewGame(Some(Board::BEGINNER)));
            app.right(0, 0);
            assert!(app.picture().starts_with('F'));
        }
    }
    assert!(onlooker.known_boards > inputs / 1000, "the walk meets boards that it knows");
    app.parts().library.history().to_vec()
}

#[test]
fn a_hundred_thousand_random_inputs_break_nothing() {
    walk(std::env::var("SUREFOOT_WALK").map_or(1, |seed| seed.parse().unwrap()), INPUTS);
}

#[test]
fn a_walk_repeats_from_its_seed() {
    let games = walk(2, 3000);
    assert!(games.len() > 5 && games == walk(2, 3000));
}
