//! All that happens when a game ends.

use engine::analysis::{Outcome, Plan, Summary};

use super::Parts;
use crate::app::library::{Loss, reading};
use crate::app::table::Ended;
use crate::app::turn::{Lane, QuickAccess, Turn};
use crate::app::{Cue, Fewest, Phase, Win};
use crate::store::Change;

const VERDICTS: Lane = Lane::every("verdicts");
const FEWEST_CLICKS: Lane = Lane::latest_only("fewest clicks");

impl Parts {
    pub(super) fn end_game(&mut self, Ended { game, played, track }: Ended, turn: &mut Turn<Self>) {
        let (id, player, now) = (game.id, self.library.player().id, turn.time.now);
        let summary = Summary::of(&played, id, game.time_ms, game.ended.unwrap_or_default());
        let loss = (summary.result == Outcome::Lost).then(|| Loss::new(game.record.clone()));

        // A game that goes on after an undone loss has that loss as its line in the history.
        if !played.outlived_a_loss() {
            // If the clock runs, this is a replaced game. It is on disk as that, and a busy disk
            // must not hold up the game in play.
            if self.table.phase() != Phase::Playing {
                turn.access_disk(QuickAccess::HandOver { player, game: game.clone() });
            }
            self.library.add_to_history(game.clone(), summary, loss.clone(), &track, now);
        } else if summary.result == Outcome::Abandoned {
            return;
        } else {
            self.library.store(Change::Save(None), now);
        }

        let is_won = matches!(summary.result, Outcome::Won | Outcome::Helped);
        if is_won {
            self.with_dailies(turn, |dailies, turn| dailies.note_win(&game.record, turn));
            turn.cue(Cue::Won(Win::new(summary, game.forgiven, &self.library)));
        }

        let shows_figures =
            is_won || (loss.is_some() && (self.library.settings().has_panel() || summary.practice));
        if let Some(layout) = played.layout().filter(|_| shows_figures).cloned() {
            turn.start(FEWEST_CLICKS, move |job| {
                let fewest = Fewest::from(&Plan::fewest(&layout));
                job.answer(move |parts, _| {
                    parts.library.note_fewest(id, fewest);
                    parts.scoreboard.note_fewest(id, fewest);
                });
            });
        }

        if let Some(loss) = loss {
            turn.start(VERDICTS, move |job| {
                let Some(mut verdict) = loss.verdict().cloned() else { return };
                job.answer(move |parts, _| {
                    parts.library.note_verdict(player, summary.judged(Some(&verdict)));
                    if parts.library.settings().fishing {
                        verdict.excuse_fishing();
                    }
                    if parts.table.id() == id {
                        parts.coach.take_verdict(verdict);
                    }
                });
            });
        }

        self.library.set_latest_game(game, track);
        if summary.result != Outcome::Abandoned {
            self.keep_finished_game(id);
        }
        self.with_library(turn, reading::refresh);
    }
}
