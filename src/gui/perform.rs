//! What each command does.

use engine::rules::Status;
use markup::{Action, Offer, SettingsPage, Words};

use super::command::Command;
use super::dialogs::export::{self, Subject};
use super::mailbox::{self, Request, ToMain, ToStrip, ZoomStep, send};
use super::windows;
use super::wording::Wording;
use crate::app::{Input, Parts, ToCoach, ToLibrary, ToTable};
use crate::store::{Settings, Switch};

pub fn perform(command: Command, parts: &Parts, wording: &Wording) {
    fn configure(change: impl FnOnce(&mut Settings) + Send + 'static) {
        send(ToLibrary::configure(change));
    }
    match command {
        _ if !command.is_enabled(parts) => {}
        Command::Do(action) => act(action, parts),
        Command::Show(name) => windows::open(name),
        Command::Toggle(switch) => {
            if switch == Switch::KeepPointer && !parts.library.settings().keep_pointer {
                mailbox::to_main(ToMain::Toast(wording.global::<Words>().invoke_pointer_kept()));
            }
            let change = ToLibrary::SetSwitch(switch, !parts.library.settings().is_on(switch));
            match switch {
                Switch::Opening | Switch::WinByFlags => change_rules(change, parts, wording),
                _ => send(change),
            }
        }
        Command::Board(board) => {
            configure(|all| all.filtered = false);
            send(ToTable::NewGame(Some(parts.library.settings().board_for(board))))
        }
        Command::NoGuess(asked) => change_rules(ToLibrary::SetNoGuess(asked), parts, wording),
        Command::Guesses(guesses) => change_rules(ToLibrary::SetGuesses(guesses), parts, wording),
        Command::Style(style) => {
            let mut styled = parts.library.settings().clone();
            style.apply(&mut styled);
            match styled.rules() == parts.library.settings().rules() {
                true => send(ToLibrary::SetStyle(style)),
                false => change_rules(ToLibrary::SetStyle(style), parts, wording),
            }
        }
        Command::Volume(percent) => configure(move |all| (all.volume, all.mute) = (percent, false)),
        Command::Skin(skin) => configure(move |all| all.skin = skin.name().into()),
        Command::Language(locale) => configure(move |all| all.language = locale.into()),
    }
}

fn change_rules(change: ToLibrary, parts: &Parts, wording: &Wording) {
    send(change);
    if parts.table.game().status() == Status::Playing {
        mailbox::to_main(ToMain::Toast(wording.global::<Words>().get_from_next_game()));
    }
}

fn act(action: Action, parts: &Parts) {
    match action {
        Action::NewGame => send(ToTable::NewGame(None)),
        Action::Retry => send(ToTable::Retry),
        Action::Pause => send(ToTable::TogglePause),
        Action::Save => send(ToTable::SaveAndReport),
        Action::Exit => mailbox::post(Request::Quit),
        Action::CopyCode => send(ToCoach::RevealCode),
        Action::CopyLink => send(ToCoach::RevealLink),
        Action::ExportGame => {
            if let Some(replay) = parts.library.replay(parts.table.id()) {
                export::open_over_board(Subject::game(replay, &parts.library, "gif"));
            }
        }
        Action::OpenCell => mailbox::at_cursor(Input::OpenKey),
        Action::Flag => mailbox::at_cursor(Input::MarkKey),
        Action::Chord => mailbox::at_cursor(Input::ChordKey),
        Action::Agree => mailbox::to_main(ToMain::Strip(ToStrip::Accept(Offer::Agree))),
        Action::Hint => send(ToCoach::Hint),
        Action::StepBack => send(ToCoach::StepBack),
        Action::Analyse => send(ToCoach::Analyse),
        Action::Overlay => send(ToCoach::ToggleOverlay),
        Action::Solver => send(ToCoach::ToggleSolver),
        Action::Slower => send(ToCoach::ChangeSpeed(-1)),
        Action::Faster => send(ToCoach::ChangeSpeed(1)),
        Action::Lesson => mailbox::to_main(ToMain::Strip(ToStrip::Accept(Offer::Lesson))),
        Action::Undo if parts.table.game().can_undo() => send(ToCoach::Undo),
        Action::Undo | Action::TakeBack => send(ToTable::TakeBack),
        Action::WhereILose => windows::statistics::open_losses(),
        Action::CustomStyle => windows::settings::open_at(SettingsPage::Rules),
        Action::Keys => windows::settings::open_at(SettingsPage::Keys),
        Action::FullScreen => mailbox::to_main(ToMain::FullScreen),
        Action::Left
        | Action::Right
        | Action::Up
        | Action::Down
        | Action::LeftEdge
        | Action::RightEdge
        | Action::TopEdge
        | Action::BottomEdge => {
            let (across, down) = Command::Do(action).step().unwrap_or_default();
            mailbox::at_cursor(Input::Step(across, down));
        }
        Action::ZoomIn => mailbox::to_main(ToMain::Zoom(ZoomStep::Larger)),
        Action::ZoomOut => mailbox::to_main(ToMain::Zoom(ZoomStep::Smaller)),
        Action::ZoomReset => mailbox::to_main(ToMain::Zoom(ZoomStep::Normal)),
    }
}
