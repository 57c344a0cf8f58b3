//! The game in play: its start, its moves, its clock and its end.

mod clock;
mod controls;
mod ending;
mod moves;
mod phase;
mod race;
mod round;
mod xyzzy;

use std::time::Instant;

use engine::analysis::{Ghost, Id};
use engine::generate::daily;
use engine::rules::{
    Action, Board, Cell, Credit, Day, Deal, Dice, Game, Origin, Pressed, Recipe, Record, Rules,
    Status, Track,
};

use super::effect::{Effect, Lane};
use super::{Cue, Input, SaveReport, ToCoach, ToLibrary, ToTable};
use crate::audio::Sound;
use crate::store::{Change, Settings, StoredGame};
use controls::Controls;
pub use controls::WHEEL_GAP;
use ending::Replaced;
pub use phase::Phase;
pub use race::Race;
use round::Round;
use xyzzy::Xyzzy;

/// A game left to itself is saved this often, so that a crash takes little off its clock.
const SAVE_SECONDS: u32 = 5;
/// Its track is far larger.
const TRACK_SECONDS: u32 = 30;

pub struct Facts<'a> {
    pub settings: &'a Settings,
    /// For a new game.
    pub rules: Rules,
}

type Turn<'a> = super::turn::Turn<'a, Facts<'a>>;

pub struct Table {
    round: Round,
    /// Absent until the window is first shown.
    in_sight: Option<bool>,
    replaced: Replaced,
    /// The seed from the command line, until it has dealt a board.
    seed: Option<u64>,
    controls: Controls,
    /// In sixteenths of a cell.
    exact_pointer: Option<(i32, i32)>,
    xyzzy: Xyzzy,
    /// The second that was last ticked.
    ticked: u32,
}

impl Table {
    pub(super) fn new(game: Game, seed: Option<u64>, dice: &mut Dice) -> Self {
        Self {
            controls: Controls::new(game.size()),
            round: Round::new(game, seed, dice),
            in_sight: None,
            replaced: Replaced::Nothing,
            seed,
            exact_pointer: None,
            xyzzy: Xyzzy::default(),
            ticked: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn id(&self) -> Id {
        self.round.id
    }

    pub fn phase(&self) -> Phase {
        self.round.phase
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

    pub(super) fn update(&mut self, message: ToTable, turn: &mut Turn) {
        match message {
            ToTable::Input(Input::OpenKey) if self.round.phase == Phase::Over => {
                turn.send(ToTable::NewGame(None))
            }
            ToTable::Input(input) => self.input(input, turn),
            ToTable::PointExactly(at) => self.exact_pointer = Some(at),
            ToTable::Typed(letter) => self.xyzzy.typed(letter),
            ToTable::Shift => {
                self.xyzzy.shift();
                self.note_peek(turn);
            }
            ToTable::NewGame(board) => {
                self.abandon(turn);
                self.begin(Game::new(board.unwrap_or(self.game().board()), turn.facts.rules), turn);
                self.save(turn);
            }
            ToTable::Retry if self.game().awaited_start().is_some() => {}
            ToTable::Retry => match self.round.race.take() {
                Some(race) => self.race_against(race.ghost, turn),
                None => self.play_again(self.game().record().clone(), turn),
            },
            ToTable::Race(ghost) => {
                self.race_against(*ghost, turn);
                turn.cue(Cue::Practice);
            }
            ToTable::PlayAgain(record) => {
                self.play_again(record, turn);
                turn.cue(Cue::Practice);
            }
            ToTable::PlayFrom(record, time_ms) => {
                self.abandon(turn);
                self.resume(
                    &StoredGame { id: Id(turn.dice.any()), time_ms, ended: None, record },
                    false,
                    turn,
                );
                self.keep(turn);
                turn.cue(Cue::Practice);
            }
            ToTable::PlayCode(recipe) => {
                self.abandon(turn);
                let game = Game::new(recipe.board, turn.facts.rules);
                self.seed = None;
                self.seat(Round::new(game, Some(recipe.seed), turn.dice), turn);
                turn.cue(Cue::Sound(Sound::Start));
                self.make(turn, |round, turn| moves::deal(round, recipe, turn));
            }
            ToTable::PlayDaily { day, board, counts } => self.play_daily(day, board, counts, turn),
            ToTable::TakeBack => self.take_back(turn),
            ToTable::DealOrdinary(failed) => {
                let waits = self.game().needs_layout(Action::Open(Some(failed.start))).is_some();
                if waits && self.round.phase == Phase::Fresh && self.game().board() == failed.board
                {
                    let deal = Deal::chosen(false, turn.facts.settings.opening);
                    self.make(turn, |round, turn| {
                        moves::deal(round, Recipe { deal, grade: None, ..failed }, turn)
                    });
                }
            }
            ToTable::Dealt(recipe, dealt) => {
                self.make(turn, |round, turn| moves::dealt(round, recipe, dealt, turn))
            }
            ToTable::Ruled(action, ruling) => {
                let since = self.round.waiting.take().unwrap_or_default();
                self.make(turn, |round, turn| moves::play(round, action, ruling, turn));
                since.into_iter().for_each(|action| self.perform(action, turn));
            }
            ToTable::Pause if self.round.phase != Phase::Playing => {}
            ToTable::TogglePause | ToTable::Pause => {
                self.input(Input::LetGo, turn);
                self.settle(self.round.phase == Phase::Playing, turn.time.now);
                self.save_with_track(turn);
            }
            ToTable::InSight(in_sight) => {
                self.in_sight = Some(in_sight);
                self.settle(self.round.phase == Phase::Paused, turn.time.now);
            }
            ToTable::Leave => {
                self.replaced.give_up(turn);
                self.save_with_track(turn);
            }
            ToTable::SaveAndReport => match self.save_with_track(turn) {
                true => turn.send(ToLibrary::Flush { report: true }),
                false => turn.cue(Cue::Saved(SaveReport::Nothing)),
            },
            ToTable::Launch { saved: Some(saved), wants_new_game: false } => {
                self.resume(&saved, true, turn)
            }
            ToTable::Launch { saved, .. } => {
                let is_in_play = |saved: &StoredGame| {
                    Game::from_record(&saved.record).status() == Status::Playing
                };
                let kept = |saved| Replaced::Saved(saved, Track::default());
                self.replaced = saved.filter(is_in_play).map_or(Replaced::Nothing, kept);
            }
            ToTable::Resume(saved) => {
                self.replaced = Replaced::Nothing;
                match saved {
                    Some(saved) => self.resume(&saved, true, turn),
                    None => {
                        self.begin(Game::new(turn.facts.settings.board, turn.facts.rules), turn)
                    }
                }
            }
            ToTable::Retrace(id, track) => match &mut self.replaced {
                Replaced::Saved(game, own) if game.id == id => *own = track,
                _ if self.round.id == id => self.round.retrace(track, turn.time.now),
                _ => {}
            },
            ToTable::RulesChanged => self.round.follow(turn.facts.rules),
            ToTable::Note(help) => self.note(help, turn),
            ToTable::Undo => {
                // The loss is on record under the old id, and what follows is another game.
                if self.game().status() == Status::Lost {
                    self.round.id = Id(turn.dice.any());
                }
                self.perform(Action::Undo, turn);
            }
            ToTable::Solve { safe, mines } => {
                self.make(turn, |round, turn| moves::take_steps(round, &safe, &mines, turn))
            }
            ToTable::Tick => self.tick(turn),
        }
    }

    /// Brings the phase and the clock into line with the game.
    fn settle(&mut self, wants_pause: bool, now: Instant) {
        let phase = match self.game().status() {
            Status::Ready if self.round.phase == Phase::Dealing => Phase::Dealing,
            Status::Ready => Phase::Fresh,
            Status::Playing if wants_pause => Phase::Paused,
            Status::Playing if self.in_sight == Some(false) => Phase::Hidden,
            Status::Playing => Phase::Playing,
            Status::Won | Status::Lost => Phase::Over,
        };
        if !std::mem::replace(&mut self.round.phase, phase).is_paused() && phase.is_paused() {
            self.round.perform(Action::Pause, now);
        }
        let has_been_shown = self.in_sight.is_some();
        self.round.clock.set_running(phase == Phase::Playing && has_been_shown, now);
    }

    fn seat(&mut self, round: Round, turn: &mut Turn) {
        let board = round.game.board();
        self.round = round;
        self.round.follow(turn.facts.rules);
        self.settle(false, turn.time.now);
        self.controls.reset(board.size());
        turn.effects.push(Effect::Cancel(Lane::Deal));
        turn.send(ToCoach::NewGame);
        turn.send(ToLibrary::configure(move |settings| settings.board = board));
        turn.cue(Cue::NewGame);
    }

    fn begin(&mut self, game: Game, turn: &mut Turn) {
        self.seed = self.seed.filter(|_| self.game().layout().is_none());
        self.seat(Round::new(game, self.seed, turn.dice), turn);
        turn.cue(Cue::Sound(Sound::Start));
    }

    fn resume(&mut self, saved: &StoredGame, is_paused: bool, turn: &mut Turn) {
        self.seed = None;
        self.seat(Round::resume(saved, turn.dice), turn);
        self.settle(is_paused, turn.time.now);
    }

    fn take_back(&mut self, turn: &mut Turn) {
        let Some((game, track, handed_over)) = self.replaced.take_back(turn) else { return };
        if self.game().status() == Status::Playing {
            ending::end(&mut self.round, turn);
        }
        self.resume(&game, true, turn);
        self.round.retrace(track, turn.time.now);
        self.save_with_track(turn);
        turn.send(ToLibrary::Store(Change::Withdraw(handed_over)));
    }

    /// A first try that is under way goes on.
    fn play_daily(&mut self, day: Day, board: Board, counts: bool, turn: &mut Turn) {
        let is_it =
            |it: &Record| (it.origin, it.daily, it.board) == (Origin::Daily, Some(day), board);
        if self.replaced.game().is_some_and(|game| is_it(&game.record)) {
            return self.take_back(turn);
        }
        let is_on = self.daily_in_play() == Some((day, board));
        let Some(recipe) = daily::recipe(day, board).filter(|_| !is_on) else { return };
        self.abandon(turn);
        let mut game = Game::new(
            board,
            Rules { deal: recipe.deal, marks: turn.facts.rules.marks, ..Rules::default() },
        );
        game.note_day(day);
        let mut round = Round::new(game, Some(recipe.seed), turn.dice);
        round.origin = if counts { Origin::Daily } else { Origin::Seed };
        self.seed = None;
        self.seat(round, turn);
        self.save(turn);
        self.controls.put_cursor_at(recipe.start);
        self.make(turn, |round, turn| moves::deal(round, recipe, turn));
    }

    fn play_again(&mut self, record: Record, turn: &mut Turn) {
        let start = Game::from_record(&record).start().or(record.recipe.map(|recipe| recipe.start));
        let Some(layout) = record.layout else { return };
        let start = start.or(layout.safe_start());
        let mut game = Game::new(record.board, turn.facts.rules);
        game.lay(layout, Origin::Retry);
        game.note_deal(record.recipe, record.rules);
        self.abandon(turn);
        self.begin(game, turn);
        self.save(turn);
        if let Some(start) = start {
            self.controls.anchor_cursor_at(start);
            turn.cue(Cue::SafeStart);
        }
    }

    fn race_against(&mut self, ghost: Ghost, turn: &mut Turn) {
        self.play_again(ghost.record().clone(), turn);
        self.round.race = Some(Race::new(ghost));
    }

    fn input(&mut self, input: Input, turn: &mut Turn) {
        let (settings, now) = (turn.facts.settings, turn.time.now);
        if self.round.phase == Phase::Paused && input.is_deliberate() {
            return turn.send(ToTable::TogglePause);
        }
        let is_locked = self.round.phase.is_paused() || self.round.phase == Phase::Dealing;
        if (is_locked && !matches!(input, Input::Point(_) | Input::LetGo))
            || (input == Input::Wheel && !settings.wheel_flags)
        {
            return;
        }
        let action = self.controls.read(input, &self.round.game, settings, now);
        if let Some(at) =
            self.exact_pointer.filter(|_| self.round.phase.is_live() && self.cursor().is_none())
        {
            self.round.sample(at, self.pressed(settings), now);
        }
        if let Some(action) = action {
            turn.send(ToCoach::StopSolver);
            self.perform(action, turn);
        }
    }

    fn perform(&mut self, action: Action, turn: &mut Turn) {
        self.note_peek(turn);
        self.make(turn, |round, turn| moves::attempt(round, action, turn));
    }

    /// Makes a move, and sees to all that follows if it changed the board.
    fn make(
        &mut self,
        turn: &mut Turn,
        step: impl FnOnce(&mut Round, &mut Turn) -> Option<Action>,
    ) {
        let Some(action) = step(&mut self.round, turn) else { return };
        let has_opened = !matches!(action, Action::Mark(_) | Action::FlagAround(_) | Action::Undo);
        let (settings, ms) = (turn.facts.settings, self.ms(turn.time.now));
        let may_flag = settings.auto_flags && !settings.no_flags;
        if has_opened && may_flag && self.game().status() == Status::Playing {
            self.round.flag_certain_mines(turn.time.now);
        }
        self.round.race.iter_mut().for_each(|race| race.follow(&self.round.game, ms));
        self.settle(self.round.phase == Phase::Paused, turn.time.now);
        self.keep(turn);
        let sounds: &[Sound] = match self.game().status() {
            Status::Lost => &[Sound::Explosion, Sound::Loss],
            Status::Won => &[Sound::Win],
            _ if has_opened => &[Sound::Open],
            _ => &[Sound::Flag],
        };
        sounds.iter().for_each(|&sound| turn.cue(Cue::Sound(sound)));
        turn.send(ToCoach::Moved(action));
    }

    fn note(&mut self, help: Action, turn: &mut Turn) {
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

    fn tick(&mut self, turn: &mut Turn) {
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
            if second.is_multiple_of(TRACK_SECONDS) {
                self.save_with_track(turn);
            } else if second.is_multiple_of(SAVE_SECONDS) {
                self.save(turn);
            }
        }
    }

    /// Saves or ends the game, after its board has changed.
    fn keep(&mut self, turn: &mut Turn) {
        self.replaced.follow(&self.round, turn);
        match self.round.phase {
            Phase::Over => ending::end(&mut self.round, turn),
            _ => _ = self.save(turn),
        }
    }

    /// Tells whether there was a game to save.
    fn save(&self, turn: &mut Turn) -> bool {
        if matches!(self.replaced, Replaced::Saved(..)) || self.round.phase == Phase::Over {
            return false;
        }
        let is_touched = self.round.is_touched();
        turn.send(ToLibrary::Store(Change::Save(
            is_touched.then(|| self.round.stored(turn.time.now)),
        )));
        is_touched
    }

    fn save_with_track(&self, turn: &mut Turn) -> bool {
        let is_saved = self.save(turn);
        if let Some(track) = self.round.track().filter(|_| is_saved) {
            turn.send(ToLibrary::Store(Change::Track(self.id(), track.clone())));
        }
        is_saved
    }

    fn abandon(&mut self, turn: &mut Turn) {
        if self.game().status() == Status::Playing {
            self.replaced.add(&mut self.round, turn);
        }
    }
}
