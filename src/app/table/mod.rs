//! The game in play: its start, its moves, its clock and its end.

mod clock;
mod command;
mod controls;
mod ending;
mod guard;
mod moves;
mod outlook;
mod phase;
mod race;
mod restart;
mod round;
mod saving;
mod secrecy;
pub mod starting;
pub mod stock;
mod xyzzy;

use std::time::Instant;

use engine::analysis::{GameId, PlayerId};
use engine::generate::fair::Ruling;
use engine::rules::{
    Action, Board, Cell, Credit, Day, Dice, Game, Origin, Place, Pressed, Rules, Status,
};

use super::turn::{self, Part};
use super::{Cue, SaveReport};
use crate::audio::Sound;
use crate::store::{Change, Settings};
pub use command::{Input, Practice, ToTable};
use controls::Controls;
pub use controls::WHEEL_GAP;
pub use ending::Ended;
use ending::Replaced;
pub use guard::Guard;
pub use outlook::Outlook;
pub use phase::Phase;
pub use race::Race;
use round::Round;
use secrecy::Secrecy;
pub use secrecy::Sighting;
pub use stock::Picking;
use stock::Stock;
use xyzzy::Xyzzy;

pub enum Outcome {
    /// Another game is on the table, on this board.
    Began(Board),
    /// This action changed the board.
    Moved(Action),
    /// The player has taken over from the solver, or the solver has no move.
    SolverMustStop,
    Store(Box<Change>),
    /// The player asked for the save that was just reported, and waits to hear how it went.
    SavedOnRequest,
    /// This game was under way when another took its place.
    Left {
        game: Box<Game>,
        time_ms: u32,
    },
    Ended(Box<Ended>),
}

pub struct Facts<'a> {
    pub settings: &'a Settings,
    /// The rules for a new game.
    pub rules: Rules,
    pub player: PlayerId,
}

impl Outcome {
    fn store(change: Change) -> Self {
        Self::Store(Box::new(change))
    }
}

type Turn<'a> = turn::Turn<'a, Table>;

pub struct Table {
    round: Round,
    /// Whether the board is on the screen. That is not known until the window is first shown.
    in_sight: Option<bool>,
    has_focus: bool,
    replaced: Replaced,
    /// The seed from the command line, until it has dealt a board.
    seed: Option<u64>,
    controls: Controls,
    exact_pointer: Option<Place>,
    xyzzy: Xyzzy,
    /// The second that was last ticked.
    ticked: u32,
    secrecy: Secrecy,
    stock: Stock,
    /// How many changes of player are waiting for the disk. Until all are done, nothing is played.
    freezes: u32,
}

impl Part for Table {
    type Facts<'a> = Facts<'a>;
    type Outcome = Outcome;
}

impl Table {
    pub(super) fn new(game: Game, seed: Option<u64>, dice: &mut Dice) -> Self {
        Self {
            controls: Controls::new(game.size()),
            round: Round::new(game, seed, dice),
            in_sight: None,
            has_focus: false,
            replaced: Replaced::Nothing,
            seed,
            exact_pointer: None,
            xyzzy: Xyzzy::default(),
            ticked: 0,
            secrecy: Secrecy::default(),
            stock: Stock::default(),
            freezes: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn id(&self) -> GameId {
        self.round.id
    }

    pub fn phase(&self) -> Phase {
        self.round.phase
    }

    /// Whether the clock runs with the player at the board, and not in another window.
    pub fn is_being_played(&self) -> bool {
        self.round.phase == Phase::Playing && self.has_focus
    }

    pub fn ms(&self, now: Instant) -> u32 {
        self.round.clock.ms(now)
    }

    /// What the time counter shows: 1 from the moment the clock starts, as the original does.
    pub fn seconds(&self, now: Instant) -> u32 {
        if self.game().status() == Status::Ready { 0 } else { self.ms(now) / 1000 + 1 }
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.controls.cursor().filter(|_| !self.round.phase.is_paused())
    }

    /// With `xyzzy` on, whether the pointer is over a mine.
    pub fn peek(&self) -> Option<bool> {
        let under = self.pointer().zip(self.game().layout());
        let mine = under.is_some_and(|(cell, layout)| layout.is_mine(cell));
        self.xyzzy.is_on().then_some(mine && !self.round.phase.is_paused())
    }

    pub fn pointer(&self) -> Option<Cell> {
        self.controls.pointer()
    }

    pub fn race(&self) -> Option<&Race> {
        self.round.race.as_ref()
    }

    /// Returns `None` unless the game is still to get a board that passes a filter.
    pub fn picking(&self) -> Option<Picking> {
        self.stock.picking().filter(|_| self.round.needs_a_pick())
    }

    pub fn can_take_back(&self) -> bool {
        self.replaced.game().is_some()
    }

    /// The first try at a daily board that is in play.
    pub fn daily_in_play(&self) -> Option<(Day, Board)> {
        let record = self.game().record();
        let is_on =
            self.game().status() == Status::Playing && self.game().credit() != Credit::Practice;
        record.daily.filter(|_| is_on).map(|day| (day, record.board))
    }

    /// The first try at a daily board that the command line has put another game in front of.
    pub fn daily_set_aside(&self) -> Option<(Day, Board)> {
        let record = &self.replaced.game()?.record;
        record.daily.filter(|_| record.origin == Origin::Daily).map(|day| (day, record.board))
    }

    /// Whether the player is being asked to give up the daily try in play.
    pub fn has_a_question(&self) -> bool {
        self.round.question.is_some()
    }

    pub(super) fn awaits_a_ruling(&self) -> bool {
        self.round.waiting.is_some()
    }

    pub(super) fn pressed(&self, settings: &Settings) -> Pressed {
        match self.round.phase.is_live() {
            true => self.controls.pressed(self.game(), settings.click_chords),
            false => Pressed::Nothing,
        }
    }

    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        let second = self.round.clock.until_next_second(now).map(|wait| now + wait);
        second.into_iter().chain(self.controls.next_due()).min()
    }

    /// Whether nothing has been done on the table that another game would take the place of.
    pub(super) fn is_empty(&self) -> bool {
        !self.can_take_back() && self.round.is_unused()
    }

    pub(super) fn may_have_been_shown_elsewhere(&self, now: Instant) -> bool {
        guard::may_have_been_shown_elsewhere(&self.round, now)
    }

    /// Lets the guard of the scores act, and saves the game if that has cost it its score.
    pub(super) fn guard(&mut self, turn: &mut Turn, act: impl FnOnce(&mut Guard, &mut Turn)) {
        let was_helped = self.game().was_helped();
        let Self { round, replaced, secrecy, xyzzy, .. } = self;
        act(&mut Guard { round, replaced, secrecy, is_xyzzy_on: xyzzy.is_on() }, turn);
        if self.game().was_helped() != was_helped {
            self.save(turn);
        }
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.freezes > 0
    }

    /// A command that would give up a daily try waits for the player's answer.
    pub(super) fn obey(&mut self, command: ToTable, turn: &mut Turn) {
        match (command, self.daily_in_play()) {
            (ToTable::PlayDaily { day, board, .. }, Some(daily)) if daily == (day, board) => {
                self.round.question = None
            }
            (ToTable::TakeBack, _) if !self.can_take_back() => {}
            (command, Some(_)) if command.replaces_the_game() => {
                self.round.question = Some(command);
                turn.cue(Cue::Asked);
            }
            (command, _) => self.carry_out(command, turn),
        }
    }

    fn carry_out(&mut self, command: ToTable, turn: &mut Turn) {
        match command {
            ToTable::PointExactly(at) => self.exact_pointer = Some(at),
            ToTable::HasFocus(has_focus) => self.has_focus = has_focus,
            ToTable::InSight(in_sight) => {
                self.in_sight = Some(in_sight);
                self.update_phase(self.round.phase == Phase::Paused, turn.time.now);
            }
            _ if self.is_frozen() => {}
            ToTable::Input(Input::OpenKey) if self.round.phase == Phase::Over => {
                starting::new_game(self, None, turn)
            }
            ToTable::Input(input) if restart::is_asked_for(self, input, turn) => {
                starting::new_game(self, None, turn)
            }
            ToTable::Input(input) => self.input(input, turn),
            ToTable::Answer { gives_up } => {
                if let Some(command) = self.round.question.take().filter(|_| gives_up) {
                    self.carry_out(command, turn);
                }
            }
            ToTable::PlayDaily { day, board, is_first_try } => {
                starting::play_daily(self, day, board, is_first_try, turn)
            }
            ToTable::Typed(letter) => self.xyzzy.typed(letter),
            ToTable::Shift => {
                self.xyzzy.shift();
                self.note_peek(turn);
            }
            ToTable::NewGame(board) => starting::new_game(self, board, turn),
            ToTable::Retry => starting::retry(self, turn),
            ToTable::Practise(practice) => starting::practise(self, practice, turn),
            ToTable::PlayCode(recipe) => starting::play_code(self, recipe, turn),
            ToTable::TakeBack => starting::take_back(self, turn),
            ToTable::GiveUpReplaced => self.replaced.give_up(turn),
            ToTable::DealOrdinary(failed) => starting::deal_ordinary(self, failed, turn),
            ToTable::Pause if self.round.phase != Phase::Playing => {}
            ToTable::TogglePause | ToTable::Pause => self.toggle_pause(turn),
            ToTable::SaveAndReport if self.save_with_track(turn) => {
                turn.report(Outcome::SavedOnRequest)
            }
            ToTable::SaveAndReport => turn.cue(Cue::Saved(SaveReport::Nothing)),
        }
    }

    /// Stops the game until [`Self::thaw`], and saves nothing meanwhile.
    pub(super) fn freeze(&mut self, turn: &mut Turn) {
        self.freezes += 1;
        self.update_phase(self.round.phase == Phase::Paused, turn.time.now);
    }

    pub(super) fn thaw(&mut self, turn: &mut Turn) {
        self.freezes -= 1;
        self.update_phase(self.round.phase == Phase::Paused, turn.time.now);
    }

    pub(super) fn follow_rules(&mut self, turn: &mut Turn) {
        self.round.adopt_rules(turn.facts.rules);
    }

    pub(super) fn undo(&mut self, turn: &mut Turn) {
        // The loss is on record under the old id, and what follows is another game.
        if self.game().status() == Status::Lost {
            self.round.id = GameId(turn.dice.any());
        }
        self.perform(Action::Undo, turn);
    }

    pub(super) fn take_solvers_move(&mut self, safe: &[Cell], mines: &[Cell], turn: &mut Turn) {
        self.make_move(turn, |round, turn| moves::take_steps(round, safe, mines, turn));
    }

    /// Plays a guess that had to be thought about, and then the actions that came meanwhile.
    fn take_ruling(&mut self, action: Action, ruling: Ruling, turn: &mut Turn) {
        let since = self.round.waiting.take().unwrap_or_default();
        self.make_move(turn, |round, turn| moves::play(round, action, ruling, turn));
        for action in since {
            self.perform(action, turn);
        }
    }

    fn toggle_pause(&mut self, turn: &mut Turn) {
        self.input(Input::LetGo, turn);
        self.update_phase(self.round.phase == Phase::Playing, turn.time.now);
        self.save_with_track(turn);
    }

    /// Brings the phase and the clock into line with the game.
    fn update_phase(&mut self, wants_pause: bool, now: Instant) {
        let phase = match self.game().status() {
            Status::Ready if self.round.phase == Phase::Dealing => Phase::Dealing,
            Status::Ready => Phase::Fresh,
            Status::Playing if wants_pause => Phase::Paused,
            Status::Playing if self.in_sight == Some(false) || self.is_frozen() => Phase::Hidden,
            Status::Playing => Phase::Playing,
            Status::Won | Status::Lost => Phase::Over,
        };
        if !std::mem::replace(&mut self.round.phase, phase).is_paused() && phase.is_paused() {
            self.round.perform(Action::Pause, now);
        }
        let has_been_shown = self.in_sight.is_some();
        self.round.clock.set_running(phase == Phase::Playing && has_been_shown, now);
    }

    fn input(&mut self, input: Input, turn: &mut Turn) {
        let (settings, now) = (turn.facts.settings, turn.time.now);
        if self.round.phase == Phase::Paused && input.is_deliberate() {
            return self.toggle_pause(turn);
        }
        let is_locked = self.round.phase.is_paused() || self.round.phase == Phase::Dealing;
        if (is_locked && !matches!(input, Input::Point(_) | Input::LetGo))
            || (input == Input::Wheel && !settings.wheel_flags)
        {
            return;
        }
        let before = self.controls.mouse();
        let action = self.controls.read(input, &self.round.game, settings, now);
        // Buttons that the controls ignore are left out, so that the track plays the same game.
        let change = self.controls.mouse().changes_since(before).next();
        let is_pointing =
            self.round.phase.is_live() && (change.is_some() || self.cursor().is_none());
        if let Some(at) = self.exact_pointer.filter(|_| is_pointing) {
            self.round.sample(at, self.pressed(settings), change, now);
        }
        if let Some(action) = action {
            turn.report(Outcome::SolverMustStop);
            self.perform(action, turn);
        }
    }

    fn perform(&mut self, action: Action, turn: &mut Turn) {
        self.note_peek(turn);
        self.make_move(turn, |round, turn| moves::attempt(round, action, turn));
    }

    /// Makes a move, and sees to all that follows if it changed the board.
    fn make_move(
        &mut self,
        turn: &mut Turn,
        step: impl FnOnce(&mut Round, &mut Turn) -> Option<Action>,
    ) {
        if self.is_frozen() {
            return;
        }
        self.guard(turn, |guard, turn| guard.expire_daily(turn));
        let Some(action) = step(&mut self.round, turn) else { return };
        self.round.question = None;
        let has_opened = !matches!(action, Action::Mark(_) | Action::FlagAround(_) | Action::Undo);
        let (settings, ms) = (turn.facts.settings, self.ms(turn.time.now));
        let may_flag = settings.auto_flags && !settings.no_flags;
        if has_opened && may_flag && self.game().status() == Status::Playing {
            self.round.flag_certain_mines(turn.time.now);
        }
        if let Some(race) = &mut self.round.race {
            race.follow(&self.round.game, ms);
        }
        self.update_phase(self.round.phase == Phase::Paused, turn.time.now);
        self.save_or_end(turn);
        let sounds: &[Sound] = match self.game().status() {
            Status::Lost => &[Sound::Explosion, Sound::Loss],
            Status::Won => &[Sound::Win],
            _ if has_opened => &[Sound::Open],
            _ => &[Sound::Flag],
        };
        for &sound in sounds {
            turn.cue(Cue::Sound(sound));
        }
        turn.report(Outcome::Moved(action));
    }

    /// Puts help on the game's record.
    pub(super) fn note(&mut self, help: Action, turn: &mut Turn) {
        self.round.perform(help, turn.time.now);
        self.save(turn);
    }

    /// Puts it on record, once, that the `xyzzy` pixel was on.
    fn note_peek(&mut self, turn: &mut Turn) {
        if self.xyzzy.is_on()
            && self.round.phase != Phase::Over
            && !self.game().record().has(Action::Peek)
        {
            self.note(Action::Peek, turn);
        }
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        if let Some(flag) = self.controls.held(turn.time.now).filter(|_| self.round.phase.is_live())
        {
            self.perform(flag, turn);
        }
        if self.round.phase == Phase::Playing
            && turn.facts.settings.assists_numbers()
            && !self.game().was_assisted()
        {
            self.note(Action::Assist, turn);
        }
        self.replaced.follow(&self.round, turn);
        let second = self.seconds(turn.time.now);
        let advanced = std::mem::replace(&mut self.ticked, second) < second;
        if advanced && second > 1 && self.round.phase == Phase::Playing && self.in_sight.is_some() {
            if turn.facts.settings.tick {
                turn.cue(Cue::Sound(Sound::Tick));
            }
            self.save_if_due(second, turn);
        }
    }
}
