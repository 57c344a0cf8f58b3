//! The parts, which facts each is given, and what follows from each one's outcomes.

mod ending;
mod learning;
mod players;
mod side_panel;

use std::convert::Infallible;
use std::time::Instant;

use engine::analysis::Summary;
use engine::rules::{Dice, Game, Status, Track};

use super::coach::{self, Coach};
use super::library::reading;
use super::table::{self, Guard, Practice, Sighting, starting, stock};
use super::turn::{Part, Turn};
use super::{
    Dailies, Digests, Drills, Editor, Launch, Library, Path, Picture, PositionSource, Scoreboard,
    Table, ToCoach, ToDailies, ToDigests, ToDrills, ToEditor, ToExports, ToLibrary, ToPath,
    ToTable, ToTransfers, ToViewer, Transfers, Viewer, library, transfers, viewer,
};
use crate::store::{Change, Notice, Player, Seen, Settings, StoredGame};

macro_rules! commands {
    ($($part:ident($command:ty)),*) => {
        /// All that a player can ask for. What a job answers is no command, so no window can send it.
        pub enum Command {
            $($part($command),)*
            /// Saves, and cues [`Cue::ReadyToExit`].
            PrepareToExit,
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$part(command)
            }
        })*
    };
}

commands!(
    Table(ToTable),
    Coach(ToCoach),
    Library(ToLibrary),
    Dailies(ToDailies),
    Transfers(ToTransfers),
    Viewer(ToViewer),
    Drills(ToDrills),
    Path(ToPath),
    Editor(ToEditor),
    Exports(ToExports),
    Digests(ToDigests)
);

pub struct Parts {
    pub table: Table,
    pub coach: Coach,
    pub library: Library,
    pub dailies: Dailies,
    pub transfers: Transfers,
    pub viewer: Viewer,
    pub drills: Drills,
    pub path: Path,
    pub editor: Editor,
    pub digests: Digests,
    pub scoreboard: Scoreboard,
}

impl Part for Parts {
    type Facts<'a> = ();
    type Outcome = Infallible;
}

impl Parts {
    pub(super) fn new(
        launch: &Launch,
        players: Vec<Player>,
        player: Player,
        settings: Settings,
        dice: &mut Dice,
    ) -> Self {
        let library = Library::new(players, player, settings, launch);
        let board = library.settings().board;
        let table = Table::new(Game::new(board, library.rules()), launch.seed, dice);
        let (coach, transfers, viewer, drills, editor, digests) = Default::default();
        let (dailies, path, scoreboard) = Default::default();
        Self {
            table,
            coach,
            library,
            dailies,
            transfers,
            viewer,
            drills,
            path,
            editor,
            digests,
            scoreboard,
        }
    }

    /// Takes up the saved game, and does what the command line asked.
    pub(super) fn launch(
        &mut self,
        launch: &Launch,
        saved: Option<StoredGame>,
        track: Track,
        turn: &mut Turn<Self>,
    ) {
        self.with_library(turn, Library::launch);
        if let Some(saved) = saved {
            self.with_table(turn, |table, turn| match launch.wants_new_game() {
                true => starting::pass_over(table, saved, track, turn),
                false => starting::resume_saved(table, &saved, track, turn),
            });
        }
        if let Some(file) = &launch.replay {
            self.obey(ToViewer::WatchFile(file.clone()).into(), turn);
        }
        if let Some(code) = launch.code {
            self.obey(ToTable::PlayCode(code).into(), turn);
        }
    }

    pub(super) fn obey(&mut self, command: Command, turn: &mut Turn<Self>) {
        match command {
            Command::Table(it) => self.with_table(turn, |part, turn| part.obey(it, turn)),
            Command::Coach(_) if self.table.is_frozen() => {}
            Command::Coach(it) => self.with_coach(turn, |part, turn| part.obey(it, turn)),
            Command::Library(it) => self.with_library(turn, |part, turn| part.obey(it, turn)),
            Command::Dailies(it) => self.with_dailies(turn, |part, turn| part.obey(it, turn)),
            Command::Transfers(it) => {
                if matches!(it, ToTransfers::BackUp { .. }) {
                    self.with_table(turn, |table, turn| _ = table.save_with_track(turn));
                    self.with_library(turn, Library::write_now);
                }
                self.with_transfers(turn, |part, turn| part.obey(it, turn))
            }
            Command::Viewer(it) => self.with_viewer(turn, |part, turn| part.obey(it, turn)),
            Command::Drills(it) => self.with_drills(turn, |part, turn| part.obey(it, turn)),
            Command::Path(it) => self.with_path(turn, |part, turn| part.obey(it, turn)),
            Command::Editor(it) => self.with_editor(turn, |part, turn| part.obey(it, turn)),
            Command::Exports(it) => it.obey(turn),
            Command::Digests(it) => self.with_digests(turn, |part, turn| part.obey(it, turn)),
            Command::PrepareToExit => {
                self.with_drills(turn, Drills::forfeit);
                self.with_table(turn, Table::leave);
                self.with_library(turn, Library::prepare_to_exit);
            }
        }
    }

    /// Does all that the passing of time has made due.
    pub(super) fn tick(&mut self, turn: &mut Turn<Self>) {
        self.with_coach(turn, Coach::tick);
        self.with_table(turn, Table::tick);
        self.with_viewer(turn, Viewer::tick);
        self.with_drills(turn, Drills::tick);
        self.with_digests(turn, Digests::tick);
        self.with_library(turn, Library::tick);
        self.with_scoreboard(turn, Scoreboard::tick);
    }

    /// When a tick next has something to do.
    pub(super) fn next_due(&self, now: Instant) -> Option<Instant> {
        let all = [
            self.table.next_due(now),
            self.coach.next_due().filter(|_| self.table.phase().is_live()),
            self.library.next_due(),
            self.viewer.next_due(now),
            self.drills.next_due(now),
        ];
        all.into_iter().flatten().min()
    }

    pub(super) fn save_everything(&mut self, turn: &mut Turn<Self>) {
        self.with_table(turn, Table::leave);
        self.with_library(turn, Library::write_now);
    }

    pub(super) fn tell(&mut self, notice: Notice, turn: &mut Turn<Self>) {
        self.with_library(turn, |library, turn| library.tell(notice, turn));
    }

    /// Whether the command may be a move on a board that another window may have shown.
    pub(super) fn must_know_what_others_saw(&self, command: &Command, now: Instant) -> bool {
        let may_move = match command {
            Command::Table(command) => command.may_move(),
            Command::Coach(_) => true,
            _ => false,
        };
        may_move && self.table.may_have_been_shown_elsewhere(now)
    }

    pub(super) fn learn_seen(&mut self, seen: Vec<Seen>, turn: &mut Turn<Self>) {
        self.with_guard(turn, |guard, turn| guard.learn_seen(seen, turn));
    }

    pub(super) fn log_seen_later(&mut self, seen: Seen, turn: &mut Turn<Self>) {
        self.library.store(Change::Seen(seen), turn.time.now);
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture { table: &self.table, coach: &self.coach, settings: self.library.settings() }
    }

    pub(super) fn with_table(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Table, &mut Turn<Table>),
    ) {
        let library = &self.library;
        let facts = table::Facts {
            settings: library.settings(),
            rules: library.rules(),
            player: library.player().id,
        };
        let act = |turn: &mut Turn<Table>| {
            act(&mut self.table, turn);
            stock::follow(&mut self.table, turn);
            self.table.guard(turn, |guard, turn| guard.check(turn));
        };
        for outcome in turn.lend(facts, act, |parts, turn, answer| parts.with_table(turn, answer)) {
            self.follow_table(outcome, turn);
        }
    }

    /// Tells the guard what the viewer, the editor, the coach or another instance has shown.
    fn with_guard(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Guard, &mut Turn<Table>),
    ) {
        self.with_table(turn, |table, turn| table.guard(turn, act));
    }

    fn follow_table(&mut self, outcome: table::Outcome, turn: &mut Turn<Self>) {
        match outcome {
            table::Outcome::Began(board) => {
                self.with_coach(turn, Coach::start_over);
                self.obey(ToLibrary::configure(move |all| all.board = board).into(), turn);
            }
            table::Outcome::Moved(action) => {
                self.with_coach(turn, |coach, turn| coach.follow_move(action, turn))
            }
            table::Outcome::SolverMustStop => self.coach.stop_solver(),
            table::Outcome::Store(change) => self.library.store(*change, turn.time.now),
            table::Outcome::SavedOnRequest => self.library.report_next_write(turn.time.now),
            table::Outcome::Left { game, time_ms } => self.keep_left_game(&game, time_ms),
            table::Outcome::Ended(ended) => self.end_game(*ended, turn),
        }
    }

    fn with_coach(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Coach, &mut Turn<Coach>),
    ) {
        let (table, settings) = (&self.table, self.library.settings());
        let last = self.library.history().iter().rfind(|game| !game.practice);
        let facts = coach::Facts {
            game: table.game(),
            phase: table.phase(),
            time_ms: table.ms(turn.time.now),
            has_streak: last.is_some_and(Summary::is_win),
            cursor: table.cursor(),
            settings,
        };
        for outcome in turn.lend(
            facts,
            |turn| act(&mut self.coach, turn),
            |parts, turn, answer| parts.with_coach(turn, answer),
        ) {
            self.follow_coach(outcome, turn);
        }
    }

    fn follow_coach(&mut self, outcome: coach::Outcome, turn: &mut Turn<Self>) {
        match outcome {
            coach::Outcome::Warned => {
                self.obey(ToLibrary::configure(|all| all.warned_of_help = true).into(), turn)
            }
            coach::Outcome::Helped(help) => self.with_table(turn, |it, turn| it.note(help, turn)),
            coach::Outcome::ShowedMines => {
                self.with_guard(turn, |guard, turn| guard.show_own_mines(turn))
            }
            coach::Outcome::Undo => self.with_table(turn, Table::undo),
            coach::Outcome::SolverMoved { safe, mines } => {
                self.with_table(turn, |table, turn| table.take_solvers_move(&safe, &mines, turn))
            }
            coach::Outcome::Analyse(position) => self.obey(ToEditor::Load(position).into(), turn),
        }
    }

    pub(super) fn with_library(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Library, &mut Turn<Library>),
    ) {
        for outcome in turn.lend(
            library::Facts { is_playing: self.table.is_being_played() },
            |turn| act(&mut self.library, turn),
            |parts, turn, answer| parts.with_library(turn, answer),
        ) {
            self.follow_library(outcome, turn);
        }
        self.dailies.follow(self.library.results().dailies(self.library.player().id));
    }

    fn with_dailies(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Dailies, &mut Turn<Dailies>),
    ) {
        turn.lend(
            (),
            |turn| act(&mut self.dailies, turn),
            |parts, turn, answer| parts.with_dailies(turn, answer),
        );
    }

    fn follow_library(&mut self, outcome: library::Outcome, turn: &mut Turn<Self>) {
        match outcome {
            library::Outcome::RulesChanged => self.with_table(turn, Table::follow_rules),
            library::Outcome::BeginnerChanged { from } => {
                self.with_table(turn, |table, turn| starting::follow_beginner(table, from, turn))
            }
            library::Outcome::PlayDaily { day, board, is_first_try } => self
                .with_table(turn, |table, turn| {
                    table.obey(ToTable::PlayDaily { day, board, is_first_try }, turn)
                }),
            library::Outcome::SwitchTo(player) => self.switch_player(player, turn),
            library::Outcome::Reload(player) if self.table.is_empty() => {
                self.switch_player(player, turn)
            }
            library::Outcome::Reload(_) => {}
            library::Outcome::Remove(player) => self.remove_player(player, turn),
            library::Outcome::HistoryRead { is_first_time } => {
                self.with_drills(turn, Drills::follow_player);
                // A file from the command line is shown before the history is read.
                if is_first_time {
                    self.with_viewer(turn, Viewer::find_rival);
                }
            }
        }
    }

    fn with_transfers(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Transfers, &mut Turn<Transfers>),
    ) {
        let (player, settings) = (self.library.player(), self.library.settings());
        let facts = transfers::Facts { player, settings };
        for outcome in turn.lend(
            facts,
            |turn| act(&mut self.transfers, turn),
            |parts, turn, answer| parts.with_transfers(turn, answer),
        ) {
            match outcome {
                transfers::Outcome::Imported => self.with_library(turn, reading::refresh_and_ask),
                transfers::Outcome::Restored { last_player } => self
                    .with_library(turn, |it, turn| {
                        reading::take_up_restored(it, last_player, turn)
                    }),
            }
        }
    }

    fn with_viewer(
        &mut self,
        turn: &mut Turn<Self>,
        act: impl FnOnce(&mut Viewer, &mut Turn<Viewer>),
    ) {
        let (library, table) = (&self.library, &self.table);
        let facts = viewer::Facts {
            results: library.results(),
            player: library.player(),
            language: &library.settings().language,
            latest: library.latest(),
            on_table: table.id(),
            is_lost: table.game().status() == Status::Lost,
            excuses_fishing: library.settings().fishing,
        };
        for outcome in turn.lend(
            facts,
            |turn| act(&mut self.viewer, turn),
            |parts, turn, answer| parts.with_viewer(turn, answer),
        ) {
            match outcome {
                viewer::Outcome::Showing => self.report_the_viewers_board(turn),
                viewer::Outcome::Practise(practice) => self.practise(practice, turn),
                viewer::Outcome::FoundPosition(file) => {
                    self.obey(ToEditor::Read(PositionSource::File(file)).into(), turn)
                }
                viewer::Outcome::Analyse(it) => self.obey(ToEditor::Load(it).into(), turn),
            }
        }
    }

    fn report_the_viewers_board(&mut self, turn: &mut Turn<Self>) {
        let shown = [self.viewer.game(), self.viewer.compared()];
        for sighting in shown.map(|game| Sighting::mines_of(&game?.replay().record)) {
            self.with_guard(turn, |guard, turn| guard.see(sighting, turn));
        }
    }

    fn practise(&mut self, practice: Practice, turn: &mut Turn<Self>) {
        self.obey(ToTable::Practise(practice).into(), turn);
    }
}
