//! What each job does.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use engine::analysis::{
    Course, DeckChange, Digest, Id, Moment, Plan, Puzzle, Replay, Review, Study, game_from,
    own_positions, wasted_clicks,
};
use engine::formats::position;
use engine::rules::Dice;
use engine::solver::Budget;
use engine::{formats, generate, solver};

use super::lanes::Reply;
use super::progress::Progress;
use crate::app::effect::{Effect, Job, Writes};
use crate::app::{
    Cue, Destination, Exported, Message, PositionSource, Rival, ToCoach, ToDrills, ToEditor,
    ToLedger, ToLibrary, ToTable, ToViewer,
};
use crate::store::{self, Change, Notice, Player, Reader, Writer};

/// The data folder, as this window has it open.
pub struct Data {
    pub folder: PathBuf,
    pub writer: Mutex<Writer>,
    pub reader: Mutex<Reader>,
}

impl Data {
    /// What waits is still worth writing after a panic.
    pub fn writer(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn send(reply: &Reply, message: impl Into<Message>) {
    reply.give(Effect::Send(message.into()));
}

/// `at_hand` is the game that the job names, if that may not be on disk yet.
pub fn run(job: Job, at_hand: Option<Replay>, data: &Data, reply: &Reply) {
    let tell = |notices: Vec<Notice>| {
        notices.into_iter().for_each(|one| send(reply, ToLibrary::Notice(one)))
    };
    let own = |player: Player, game: Id| {
        let mut notices = Vec::new();
        let replay =
            at_hand.or_else(|| store::read_own_replay(&data.folder, &player, game, &mut notices));
        tell(notices);
        replay
    };
    let course = |replay: &Replay| Course::new(&replay.record, &replay.track);
    let show = |replay: Result<Replay, Cue>| match replay.map(|replay| (course(&replay), replay)) {
        Ok((course, replay)) => send(reply, ToViewer::Fetched(Box::new((replay, course)))),
        Err(cue) => reply.give(Effect::Cue(cue)),
    };
    let mut notices = Vec::new();
    match job {
        Job::Deal(recipe) => {
            send(reply, ToTable::Dealt(recipe, generate::deal(&recipe, &|| reply.is_wanted())))
        }
        Job::Rule(game, action) => send(
            reply,
            ToTable::Ruled(action, generate::fair::rule(&game, action, Budget::POSITION)),
        ),
        Job::Judge(game, record) => Moment::of_loss(&record)
            .into_iter()
            .for_each(|loss| send(reply, ToCoach::Judged(game, loss))),
        Job::Odds(view) => send(reply, ToCoach::Solved(solver::solve(&view))),
        Job::Hint { view, marked, near } => {
            send(reply, ToCoach::Hinted(solver::hint(&view, &marked, near)))
        }
        Job::Write(writes) => write(writes, &mut data.writer(), reply),
        Job::ReadResults(written) => {
            let read =
                data.reader.lock().unwrap_or_else(PoisonError::into_inner).read(&mut notices);
            let additions = read.map_err(|notice| notices.push(notice)).unwrap_or_default();
            send(reply, ToLibrary::Read(additions, written));
        }
        Job::Fetch(player, game) => show(own(player, game).ok_or(Cue::ReplayMissing)),
        Job::FetchFile(path) => {
            show(store::read_replay_file(&path).map_err(|error| Cue::ReplayRefused(path, error)))
        }
        Job::FetchRival(player, game, is_chosen) => match own(player, game) {
            Some(it) => send(reply, ToViewer::Rival(Rival::of(&it, &course(&it), is_chosen))),
            None if is_chosen => reply.give(Effect::Cue(Cue::ReplayMissing)),
            None => {}
        },
        Job::Study(record) => {
            send(reply, ToViewer::Wasted(wasted_clicks(&record)));
            record.layout.inspect(|layout| send(reply, ToViewer::Planned(Plan::fewest(layout))));
        }
        Job::Plan(game, layout) => send(reply, ToLibrary::Planned(game, Plan::fewest(&layout))),
        Job::Import(player, paths) => {
            let progress = Progress::new(reply);
            let ended = store::import(&data.folder, &player, &paths, &progress, &mut notices);
            progress.end(ended);
        }
        Job::Review(record) => send(reply, ToViewer::Reviewed(Review::of(&record))),
        Job::ReadDeck(player) => {
            send(reply, ToDrills::DeckRead(store::read_deck(&data.folder, player, &mut notices)))
        }
        Job::Search(player, game) => {
            let found = own(player, game).map(|replay| own_positions(&replay.record));
            send(reply, ToDrills::Searched(DeckChange::Searched(game, found.unwrap_or_default())));
        }
        Job::SetUp { card, position, way } => {
            send(reply, ToDrills::SetUp(Some(card), Puzzle::of(&position, way).map(Box::new)))
        }
        Job::DealPuzzle(wish, seed) => {
            send(reply, ToDrills::SetUp(None, wish.deal(&mut Dice::seeded(seed, 0)).map(Box::new)))
        }
        Job::Weigh(sketch, mines, cell) => {
            send(reply, ToEditor::Studied(Study::of(&sketch, mines, cell)))
        }
        Job::ReadPosition(source) => reply.give(read_position(source)),
        Job::PlayOn(sketch, seed) => match game_from(&sketch, sketch.mines.unwrap_or(0), seed) {
            Some(record) => send(reply, ToTable::PlayFrom(record, 0)),
            None => reply.give(Effect::Cue(Cue::NothingToPlay)),
        },
        Job::ReadDigests(player) => send(
            reply,
            ToLedger::Digested {
                digests: store::read_digests(&data.folder, player),
                lost: Vec::new(),
            },
        ),
        Job::Digest(player, games) => send(reply, digest(&player, games, data)),
        Job::ExportHistory(name, games, to) => {
            let mut bytes = Vec::new();
            let rows = games.iter().map(|(game, program)| (&name, game, program.as_deref()));
            let made = store::write_csv(&mut bytes, rows);
            export(made.map(|()| bytes), to, Exported::Games(games.len()), reply);
        }
        Job::ExportReplay(replay, to) => {
            let made =
                formats::write(&replay, &to.path.extension().unwrap_or_default().to_string_lossy());
            export(made.map_err(io::Error::other), to, Exported::Replay, reply);
        }
    }
    tell(notices);
}

fn read_position(source: PositionSource) -> Effect {
    let read = match source {
        PositionSource::Text(text) => position::read_text(&text),
        PositionSource::Pixels { width, height, rgba } => {
            position::read_pixels(width, height, &rgba)
        }
        PositionSource::File(path) => match store::read_bytes(&path) {
            Ok(bytes) => position::read(&bytes),
            Err(error) => return Effect::Cue(Cue::ReplayRefused(path, error)),
        },
    };
    match read {
        Ok(sketch) => Effect::Send(ToEditor::Load(sketch).into()),
        Err(error) => Effect::Cue(Cue::PositionRefused(error)),
    }
}

/// Nothing is said of a replay that is damaged until it is watched, nor of digests that cannot be kept.
fn digest(player: &Player, games: Vec<Id>, data: &Data) -> ToLedger {
    let (mut digests, mut lost) = (Vec::new(), Vec::new());
    for game in games {
        match store::read_own_replay(&data.folder, player, game, &mut Vec::new()) {
            Some(replay) => digests.push(Digest::of(game, &replay.record)),
            None => lost.push(game),
        }
    }
    let _ = store::keep_digests(&data.folder, player.id, &digests);
    ToLedger::Digested { digests, lost }
}

/// A loss is solved here, once, for both its line in the history and the coach.
fn write(Writes { number, changes, settings, report }: Writes, writer: &mut Writer, reply: &Reply) {
    for (player, mut change) in changes {
        if let Change::Finish(game, summary) = &mut change
            && let Some(loss) = Moment::of_loss(&game.record)
        {
            *summary = summary.judged(Some(&loss));
            send(reply, ToLibrary::Judged(player.id, *summary));
            send(reply, ToCoach::Judged(game.id, loss));
        }
        writer.push(player, change);
    }
    writer.set_settings(settings);
    let is_whole = writer.flush();
    writer.notices.drain(..).for_each(|notice| send(reply, ToLibrary::Notice(notice)));
    send(reply, ToLibrary::Written { number, is_whole, report });
}

fn export(bytes: io::Result<Vec<u8>>, to: Destination, done: Exported, reply: &Reply) {
    let outcome = bytes.and_then(|bytes| match to.path.is_file() && !to.may_replace {
        true => Ok(Exported::Refused),
        false => store::replace_file(&to.path, &bytes).map(|()| done),
    });
    let outcome = outcome.unwrap_or_else(|error| Exported::Failed(error.to_string()));
    reply.give(Effect::Cue(Cue::Exported(to.path, outcome)));
}
