//! How the player is told what the application has to say.

use std::io::Write;

use engine::formats;
use markup::{Notices, Sayings, Words};

use super::copying::copy;
use super::dialogs::message::{self, Ask, Question};
use super::dialogs::names::NamesPane;
use super::dialogs::practice;
use super::mailbox::{self, ToMain, send};
use super::windows::analysis;
use super::windows::viewer::ViewerPane;
use super::wording::{Wording, positions};
use crate::app::{Cue, Exported, Library, SaveReport, ToLibrary, ToTable};
use crate::store::Notice;

/// Each of these questions has its own window, so that no other takes its place unanswered.
struct LostKey;
struct NoBoard;

pub fn tell(cue: Cue, library: &Library, wording: &Wording) {
    let (words, notices) = (wording.global::<Words>(), wording.global::<Notices>());
    let toast = |text| mailbox::to_main(ToMain::Toast(text));
    match cue {
        Cue::Code(recipe) => toast(copy(&recipe.to_string(), words.get_code_copied(), wording)),
        Cue::Link(layout) => toast(copy(&formats::link(&layout), words.get_link_copied(), wording)),
        Cue::BoardSeen => toast(notices.get_board_seen()),
        Cue::AskAboutNames => mailbox::open::<NamesPane>(()),
        Cue::SafeStart => toast(words.get_safe_start()),
        Cue::Forgiven => toast(words.get_forgiven()),
        Cue::Unruled => toast(words.get_unruled()),
        Cue::SolverPlays => toast(wording.global::<Sayings>().get_solver_plays()),
        Cue::Saved(SaveReport::Saved) => toast(notices.get_saved()),
        Cue::Saved(SaveReport::Nothing) => toast(notices.get_nothing_to_save()),
        Cue::Saved(SaveReport::Failed) => toast(notices.get_not_saved()),
        Cue::Watch => mailbox::open::<ViewerPane>(()),
        Cue::Analyse => analysis::open(),
        Cue::PositionRefused(error) => message::show(positions::refusal(wording, &error)),
        Cue::Practice => practice::show(wording),
        Cue::ReplayMissing => message::show(notices.get_replay_missing()),
        Cue::ReplayRefused(path, error) => message::show(wording.refusal(&path, &error)),
        Cue::Exported(_, Exported::Failed(failure)) => {
            message::show(wording.write_failure(failure.cause))
        }
        Cue::Exported(_, Exported::Unsuitable(error)) => {
            message::show(wording.write_refusal(&error))
        }
        Cue::NoBoard(failed) => mailbox::open::<Question<NoBoard>>(Ask::new(
            words.invoke_no_board(failed.grade.is_some()),
            words.get_deal_ordinary(),
            move || send(ToTable::DealOrdinary(failed)),
        )),
        Cue::Notice(notice) => {
            // The window tells it too, so nothing is lost if there is no terminal.
            writeln!(std::io::stderr(), "warning: {notice}").ok();
            let text = wording.notice(&notice, library.results().players());
            match notice {
                Notice::KeyLost { .. } => {}
                // It passes by itself, so it must not take the keys from a game.
                Notice::Locked { .. } => return toast(text),
                _ => return message::show(text),
            }
            let ask = Ask::new(text, notices.get_start_afresh(), || send(ToLibrary::StartAfresh));
            let refusal = Some(notices.get_play_unsaved());
            mailbox::open::<Question<LostKey>>(Ask { refusal, ..ask });
        }
        Cue::Sound(_)
        | Cue::NewGame
        | Cue::ReadyToExit { .. }
        | Cue::Asked
        | Cue::NothingToPlay
        | Cue::Replaced
        | Cue::PassedOver
        | Cue::Won(_)
        | Cue::Exported(
            _,
            Exported::Games(_) | Exported::Replay | Exported::Partly { .. } | Exported::Refused,
        ) => {}
    }
}
