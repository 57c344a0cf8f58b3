//! Seeded random input, of every kind that the windows can give.

use super::*;
use crate::analysis::LESSONS;
use crate::rules::{Dice, Square};

const INPUTS: usize = 100_000;
const BOARDS: [&str; 6] = ["2x2/1", "3x3/8", "5x4/4", "9x9/10", "2x30/9", "12x9/14"];

impl Table {
    fn play_at_random(&mut self, dice: &mut Dice, cell: Cell) {
        let button = [Button::Left, Button::Left, Button::Right, Button::Middle][dice.below(4)];
        let is_mine = self.app.game().layout().is_some_and(|layout| layout.is_mine(cell));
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
        self.app.point_exactly((16 * i32::from(cell.x), 16 * i32::from(cell.y)));
        self.input(input);
    }

    fn command_at_random(&mut self, dice: &mut Dice, cell: Cell) {
        let (app, now, coin) = (&mut self.app, self.now, dice.below(2) == 0);
        let players: Vec<_> = app.ledger().players().iter().map(|player| player.id).collect();
        let player = players[dice.below(players.len())];
        match dice.below(40) {
            0 => app.new_game(BOARDS[dice.below(BOARDS.len())].parse().unwrap(), now),
            1 => app.retry(now),
            2 => app.toggle_pause(now),
            3 => app.set_hidden(coin, now),
            4..8 => app.hint(now),
            8 => app.toggle_overlay(now),
            9 | 10 => app.undo(now),
            11 => app.toggle_solver(now),
            12 => app.dismiss_advice(),
            13 => app.reveal_code(now).into_iter().for_each(|code| app.play_code(code, now)),
            14 => app.set_no_guess((dice.below(8) == 0).then_some(None)),
            15 => app.configure(|all| (all.marks, all.win_by_flags) = (coin, dice.below(4) == 0)),
            16 => app.configure(|all| {
                (all.click_chords, all.wheel_flags, all.opening) = (coin, !coin, coin)
            }),
            17 => app.watch_last_game(),
            18 => app.play_watched(coin, now),
            19 if coin => app.open_drills(),
            19 => app.close_drills(),
            20 => app.pick_drill(dice.below(LESSONS.len() + 1)),
            21 => app.next_drill(),
            22..26 => app.answer_drill(cell, coin),
            26 => app.give_up_drill(),
            27 if dice.below(10) == 0 => match dice.below(4) {
                0 => drop(app.add_player(["A", "B", ""][dice.below(3)])),
                1 => app.switch_player(player, now),
                2 => app.remove_player(player, now),
                _ => app.reset_statistics(player),
            },
            28 => app.drilling_mut().into_iter().for_each(|drilling| drilling.step(1, -1)),
            choice => app.watching_mut().into_iter().for_each(|watching| match choice % 5 {
                0 => watching.toggle(now),
                1 => watching.step(coin),
                2 => watching.seek(dice.below(9000) as u32, now),
                3 => watching.change_speed(if coin { 1 } else { -1 }, now),
                _ => watching.visit_neighbour(coin),
            }),
        }
    }

    /// Looks at all that a window would draw.
    fn check(&mut self) {
        let (game, picture) = (self.app.game(), self.picture());
        let count =
            |square| game.size().cells().filter(|&cell| game.square(cell) == square).count();
        assert_eq!(game.mines_left(), game.board().mines() as i32 - count(Square::Flag) as i32);
        assert_eq!(game.status() == Status::Lost, count(Square::Hit) > 0);
        assert!(game.status().is_over() || !picture.contains(['*', 'X', 'x']), "{picture}");
        assert!(self.app.marks().iter().all(|&(cell, _)| game.size().contains(cell)));
        if let Some(watching) = self.app.watching_mut() {
            watching.advance(self.now);
            assert!(watching.ms() <= watching.replay().time_ms);
            assert!(
                watching.marks().iter().all(|&(cell, _)| watching.game().size().contains(cell))
            );
        }
    }
}

#[test]
fn a_hundred_thousand_random_inputs_break_nothing() {
    let (mut table, mut dice) = (Table::launch(None, Some(1)), Dice::seeded(1, 0));
    for input in 1..=INPUTS {
        let size = table.app.game().size();
        let cell =
            Cell::new(dice.below(size.width.into()) as u8, dice.below(size.height.into()) as u8);
        match dice.below(8) {
            0 => table.command_at_random(&mut dice, cell),
            _ => table.play_at_random(&mut dice, cell),
        }
        table.wait(dice.below(300) as u64);
        table.app.tick(table.now);
        table.app.take_effects(table.now);
        table.check();
        if input % 10_000 == 0 {
            let (player, played) = (table.app.player().id, table.app.last_game());
            table = table.restart();
            table.app.refresh();
            table.think(|table| table.app.is_loaded());
            let history = table.app.ledger().history(player);
            assert!(played.is_none_or(|played| history.iter().any(|game| game.id == played)));
            table.app.new_game(Board::BEGINNER, table.now);
            table.right(0, 0);
            assert!(table.picture().starts_with('F'));
        }
    }
}
