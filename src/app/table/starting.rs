//! Every way in which a game comes onto the table.

use engine::analysis::{GameId, Ghost};
use engine::generate::daily;
use engine::rules::{Action, Board, Day, Deal, Game, Origin, Recipe, Record, Status, Track};

use super::ending::{self, Replaced};
use super::round::Round;
use super::{Outcome, Phase, Practice, Race, Table, ToTable, Turn, moves};
use crate::app::Cue;
use crate::audio::Sound;
use crate::store::{Change, StoredGame};

pub fn new_game(table: &mut Table, board: Option<Board>, turn: &mut Turn) {
    abandon(table, turn);
    let board = board.or(table.round.next_board).unwrap_or(table.game().board());
    begin(table, Game::new(board, turn.facts.rules), turn);
    table.save(turn);
}

/// Beginner was `before`, and now has its other size. A board that is in use changes with the next game.
pub fn follow_beginner(table: &mut Table, before: Board, turn: &mut Turn) {
    let beginner = turn.facts.settings.board_for(Board::BEGINNER);
    table.round.next_board = (table.game().board() == before).then_some(beginner);
    if table.round.next_board.is_some() && table.round.is_unused() {
        table.obey(ToTable::NewGame(None), turn);
    }
}

pub fn retry(table: &mut Table, turn: &mut Turn) {
    if table.game().awaited_start().is_some() {
        return;
    }
    let next_board = table.round.next_board;
    match (table.round.race.take(), table.game().record().daily) {
        (Some(race), _) => race_against(table, race.ghost, turn),
        // A second try at a daily board can still fill its day in the calendar.
        (None, Some(day)) => play_daily(table, day, table.game().board(), false, turn),
        (None, None) => play_again(table, table.game().record().clone(), turn),
    }
    table.round.next_board = next_board;
}

pub fn practise(table: &mut Table, practice: Practice, turn: &mut Turn) {
    match practice {
        Practice::Again(record) => play_again(table, record, turn),
        Practice::Race(ghost) => race_against(table, *ghost, turn),
        Practice::From { mut record, time_ms } => {
            // The moves so far replay alike under any rule for guesses.
            record.rules.guesses = turn.facts.rules.guesses;
            let game = StoredGame::new(GameId(turn.dice.any()), time_ms, record);
            abandon(table, turn);
            resume(table, &game, false, turn);
            table.save_or_end(turn);
        }
    }
    turn.cue(Cue::Practice);
}

pub fn play_code(table: &mut Table, recipe: Recipe, turn: &mut Turn) {
    abandon(table, turn);
    let game = Game::new(recipe.board, turn.facts.rules);
    table.seed = None;
    put_on_table(table, Round::new(game, Some(recipe.seed), turn.dice), turn);
    turn.cue(Cue::Sound(Sound::Start));
    table.make_move(turn, |round, turn| moves::deal(round, recipe, turn));
}

/// Deals an ordinary board in place of a no-guess one that was not found, if that game still waits.
pub fn deal_ordinary(table: &mut Table, failed: Recipe, turn: &mut Turn) {
    let waits = table.game().needs_layout(Action::Open(Some(failed.start))).is_some();
    if waits && table.round.phase == Phase::Fresh && table.game().board() == failed.board {
        let deal = Deal::chosen(false, turn.facts.settings.opening);
        let recipe = Recipe { deal, grade: None, ..failed };
        table.make_move(turn, |round, turn| moves::deal(round, recipe, turn));
    }
}

/// A first try that was set aside goes on.
pub fn play_daily(table: &mut Table, day: Day, board: Board, is_first_try: bool, turn: &mut Turn) {
    if table.daily_set_aside() == Some((day, board)) {
        return take_back(table, turn);
    }
    let Some(recipe) = daily::recipe(day, board) else { return };
    abandon(table, turn);
    let game = Game::daily(day, recipe, turn.facts.rules.marks);
    let mut round = Round::new(game, Some(recipe.seed), turn.dice);
    round.origin = if is_first_try { Origin::Daily } else { Origin::Seed };
    table.seed = None;
    put_on_table(table, round, turn);
    table.save(turn);
    table.controls.put_cursor_at(recipe.start);
    table.make_move(turn, |round, turn| moves::deal(round, recipe, turn));
}

pub fn take_back(table: &mut Table, turn: &mut Turn) {
    let Some((game, track)) = table.replaced.take_back() else { return };
    if table.game().status() == Status::Playing {
        ending::end(&mut table.round, turn);
    }
    resume_saved(table, &game, track, turn);
    table.save_with_track(turn);
    turn.report(Outcome::store(Change::KeepReplaced(None)));
}

/// Keeps the saved game to be taken back, as the command line asked for a new one.
pub fn pass_over(table: &mut Table, saved: StoredGame, track: Track, turn: &mut Turn) {
    if Game::from_record(&saved.record).status() == Status::Playing {
        if ending::is_long(&saved) {
            turn.cue(Cue::PassedOver);
        }
        table.replaced = Replaced::Saved(saved, track);
    }
}

/// Takes up a game where it was left, paused.
pub fn resume_saved(table: &mut Table, saved: &StoredGame, track: Track, turn: &mut Turn) {
    resume(table, saved, true, turn);
    table.round.continue_track(track, turn.time.now);
}

/// Thaws the table with the new player's saved game, or else with a new one.
pub fn start_players_game(
    table: &mut Table,
    saved: Option<StoredGame>,
    track: Track,
    turn: &mut Turn,
) {
    table.replaced = Replaced::Nothing;
    table.secrecy.change_player();
    match saved {
        Some(saved) => resume_saved(table, &saved, track, turn),
        None => begin(table, Game::new(turn.facts.settings.board, turn.facts.rules), turn),
    }
    table.thaw(turn);
}

fn play_again(table: &mut Table, record: Record, turn: &mut Turn) {
    let start = Game::from_record(&record).start().or(record.intended_start());
    let Some(retry) = record.for_retry(turn.facts.rules) else { return };
    let game = Game::before(&retry);
    let start = start.or_else(|| game.layout()?.safe_start());
    abandon(table, turn);
    begin(table, game, turn);
    table.save(turn);
    if let Some(start) = start {
        table.controls.anchor_cursor_at(start);
        turn.cue(Cue::SafeStart);
    }
}

fn race_against(table: &mut Table, ghost: Ghost, turn: &mut Turn) {
    play_again(table, ghost.record().clone(), turn);
    table.round.race = Some(Race::new(ghost));
}

/// Sets aside the game in play, which can be taken back for a while. A daily try ends at once, as
/// the player has just agreed to that.
fn abandon(table: &mut Table, turn: &mut Turn) {
    if table.daily_in_play().is_some() {
        ending::end(&mut table.round, turn);
    } else if table.game().status() == Status::Playing {
        table.replaced.add(&mut table.round, turn);
    }
}

fn begin(table: &mut Table, game: Game, turn: &mut Turn) {
    table.seed = table.seed.filter(|_| table.game().layout().is_none());
    put_on_table(table, Round::new(game, table.seed, turn.dice), turn);
    turn.cue(Cue::Sound(Sound::Start));
}

fn resume(table: &mut Table, saved: &StoredGame, is_paused: bool, turn: &mut Turn) {
    table.seed = None;
    put_on_table(table, Round::resume(saved, turn.dice), turn);
    table.update_phase(is_paused, turn.time.now);
}

fn put_on_table(table: &mut Table, round: Round, turn: &mut Turn) {
    let board = round.game.board();
    let Round { game, clock, .. } = std::mem::replace(&mut table.round, round);
    if game.status() == Status::Playing {
        turn.report(Outcome::Left { game: Box::new(game), time_ms: clock.ms(turn.time.now) });
    }
    table.round.adopt_rules(turn.facts.rules);
    table.update_phase(false, turn.time.now);
    table.controls.reset(board.size());
    turn.cancel(&[moves::DEALS]);
    turn.report(Outcome::Began(board));
    turn.cue(Cue::NewGame);
}
