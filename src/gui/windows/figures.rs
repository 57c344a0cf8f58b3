//! Working out a window's figures from the results, by a job if there are many.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use engine::analysis::PlayerId;

use super::results::ResultsVersion;
use crate::app::{Library, Parts, ToLibrary};
use crate::gui::mailbox::{self, Request, send};
use crate::gui::pane::{Context, FromParts};
use crate::results::Results;

/// So many games take well under a frame, and a window that has its figures at once does not flicker.
const FEW_GAMES: usize = 5000;

/// What figures are worked out from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub library: &'a Library,
    is_playing: bool,
}

impl<'a> FromParts<'a> for Source<'a> {
    fn of(parts: &'a Parts) -> Self {
        Self { library: &parts.library, is_playing: parts.table.is_being_played() }
    }
}

/// A window's choices, and how to answer them.
pub trait Query: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    fn answer(&self, results: &Results, player: PlayerId) -> Self::Answer;
}

pub struct Figures<Q: Query> {
    asked: Option<(ResultsVersion, Q)>,
    awaited: Option<Receiver<Q::Answer>>,
}

impl<Q: Query> Default for Figures<Q> {
    fn default() -> Self {
        Self { asked: None, awaited: None }
    }
}

impl<Q: Query> Figures<Q> {
    /// Gives an answer to `query` whenever there is a new one to draw.
    pub fn update(&mut self, query: &Q, source: Source, cx: &Context) -> Option<Q::Answer> {
        let Source { library, is_playing } = source;
        let version = ResultsVersion::of(library, cx);
        let is_same_question = (self.asked.as_ref()).is_some_and(|(before, asked)| {
            asked == query && before.differs_only_in_games(&version)
        });
        match self.awaited.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return None,
            Some(Ok(answer)) if is_same_question => {
                self.awaited = None;
                // More games may have come meanwhile.
                mailbox::post(Request::Render);
                return Some(answer);
            }
            Some(Ok(_)) => (self.asked, self.awaited) = (None, None),
            Some(Err(TryRecvError::Disconnected)) | None => self.awaited = None,
        }
        // Drawing a window anew takes time, which is not to be charged to a game.
        let is_fresh = self.asked.as_ref().is_some_and(|(before, _)| *before == version);
        if is_same_question && (is_fresh || is_playing) {
            return None;
        }
        self.asked = Some((version, query.clone()));
        let (query, player) = (query.clone(), library.player().id);
        if library.results().count() <= FEW_GAMES {
            return Some(query.answer(library.results(), player));
        }
        let (tell, awaited) = mpsc::channel();
        self.awaited = Some(awaited);
        send(ToLibrary::WorkOut(Box::new(move |results| {
            // The window may have closed.
            let _ = tell.send(query.answer(results, player));
        })));
        None
    }
}
